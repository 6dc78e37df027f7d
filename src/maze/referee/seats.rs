//! Players among themselves: coming and going, catching each other, and who is the orb in a chase.

use specs::Join;

use super::Court;
use crate::content::Status;
use crate::maze::{Event, Life, Message, Mode, Player, Seating};
use crate::sim::{Group, SubjectId};

impl Court<'_, '_> {
    pub(super) fn seat(&mut self, seating: Seating) -> Option<()> {
        let (orb, arrives) = (seating.orb, seating.seat.is_some());
        self.board.seat(&seating)?;
        self.post.send(SubjectId::HOST, Group::Everyone, Message::Seated(seating));
        if arrives {
            if self.board.labyrinth.mode == Mode::Chase {
                self.decree(Event::Cast { orb, chaser: true });
            }
            self.send_home(orb);
        }
        Some(())
    }

    pub(super) fn send_home(&mut self, orb: SubjectId) {
        self.decree(Event::Returned { subject: orb });
        let until = self.now.after(self.board.labyrinth.level.tuning().safe_seconds);
        self.decree(Event::Granted { orb, status: Status::Safe, until });
    }

    /// A chase needs an orb, also when the last one has left.
    pub(super) fn find_an_orb(&mut self) {
        let present = || (&self.board.ids, &self.board.players).join().filter(|it| it.1.life != Life::Absent);
        let first = present().next().map(|it| *it.0).filter(|_| present().all(|it| it.1.chaser));
        first.into_iter().for_each(|orb| self.make_orb(orb));
    }

    fn make_orb(&mut self, orb: SubjectId) {
        self.decree(Event::Cast { orb, chaser: false });
        self.send_home(orb);
    }

    pub(super) fn meet_chaser(&mut self, orb: SubjectId, other: SubjectId) -> Option<()> {
        self.rival(orb, other).filter(|rival| rival.chaser)?;
        self.catch_player(other, orb)?;
        self.decree(Event::Cast { orb, chaser: true });
        self.make_orb(other);
        Some(())
    }

    /// The other player, if the two are on different sides.
    pub(super) fn rival(&self, orb: SubjectId, other: SubjectId) -> Option<&Player> {
        self.board.player(other).filter(|it| other != orb && it.is_rival(self.board.labyrinth.mode))
    }

    pub(super) fn catch_player(&mut self, catcher: SubjectId, caught: SubjectId) -> Option<()> {
        self.kill(caught)?;
        let points = self.board.labyrinth.level.tuning().catch_score;
        self.score(catcher, points.into(), self.board.motion(caught)?.cell)
    }
}
