//! The host's master: it settles claims, keeps the timers and ends the match.

mod items;
mod seats;

use serde::Serialize;
use specs::Component;
use specs::prelude::*;

use super::board::Board;
use super::{Claim, Condition, Event, Life, Message, Monster, Motion, Outcome, Player, Post};
use crate::content::Status;
use crate::sim::{Master, SubjectId, Tick};
use crate::world::{BlockId, Pos};

/// A caught monster does not come back while an orb is this near its home, in cells.
const CLEARANCE: i32 = 2;
/// A guest's shield ends a little after the host's, so a catch counts for this many ticks more.
const GRACE: u32 = Tick::PER_SECOND;

#[derive(Component, Clone, Debug, Default, Serialize)]
pub struct Referee {
    /// Cells that will crumble or come back.
    due: Vec<(Tick, Pos, BlockId)>,
}

pub struct Settle;

impl<'a> System<'a> for Settle {
    type SystemData = (Board<'a>, WriteExpect<'a, Post>, WriteStorage<'a, Referee>, ReadStorage<'a, Master>);

    fn run(&mut self, (mut board, mut post, mut referees, masters): Self::SystemData) {
        for (referee, _) in (&mut referees, &masters).join() {
            let mut court = Court { now: *board.now, board: &mut board, post: &mut post, referee };
            court.hear();
            court.find_an_orb();
            court.change_due_cells();
            court.bring_back();
            court.end();
        }
    }
}

/// The referee at work. Each decision takes effect at once, so the next claim is judged by it.
struct Court<'a, 'w> {
    now: Tick,
    board: &'a mut Board<'w>,
    post: &'a mut Post,
    referee: &'a mut Referee,
}

impl Court<'_, '_> {
    crate::sim::hear_inbox!(Message);

    fn decree(&mut self, event: Event) {
        self.board.decree(self.post, event);
    }

    fn settle(&mut self, orb: SubjectId, claim: Claim) -> Option<()> {
        let player = self.board.player(orb).filter(|player| player.is_alive())?;
        match claim {
            Claim::Strayed => {
                let cell = self.board.motion(orb)?.cell;
                self.decree(Event::Sent { orb, from: cell, to: cell });
                Some(())
            }
            _ if player.chaser => None,
            Claim::Caught(other) if player.has(Status::Shield, self.now.minus(GRACE)) => {
                self.catch(orb, other)
            }
            Claim::Caught(_) => None,
            Claim::Met(other) if player.has(Status::Shield, self.now) => self.catch(orb, other),
            Claim::Met(other) if self.board.player(other).is_some() => self.meet_chaser(orb, other),
            Claim::Entered(cell) => {
                self.start_crumbling(cell);
                self.touch(orb, cell)
            }
            Claim::Use { item, toward } => self.use_stored(orb, item, toward),
            Claim::Met(monster) if self.board.monster(monster)?.is_free(self.now) => self.kill(orb),
            Claim::Met(_) => None,
            Claim::Burnt => self.kill(orb),
        }
    }

    fn catch(&mut self, orb: SubjectId, id: SubjectId) -> Option<()> {
        if self.rival(orb, id).is_some() {
            return self.catch_player(orb, id);
        }
        let player =
            self.board.monster(id).filter(|monster| !monster.is_caught()).and(self.board.player(orb))?;
        let tuning = self.board.labyrinth.level.tuning();
        let points = u32::from(tuning.catch_score) << player.catches.min(tuning.catch_doublings).min(15);
        self.decree(Event::Caught { monster: id, by: orb, until: self.now.after(tuning.return_seconds) });
        self.score(orb, points, self.board.motion(id)?.cell)
    }

    fn kill(&mut self, orb: SubjectId) -> Option<()> {
        self.board.player(orb).filter(|player| player.can_be_harmed(self.now))?;
        let until = self.now.after(self.board.labyrinth.level.tuning().dying_seconds);
        self.decree(Event::Died { orb, until });
        Some(())
    }

    fn score(&mut self, orb: SubjectId, points: u32, cell: Pos) -> Option<()> {
        let points = points << u8::from(self.board.player(orb)?.has(Status::Double, self.now));
        self.decree(Event::Scored { orb, points, cell });
        Some(())
    }

    fn start_crumbling(&mut self, cell: Pos) {
        let (block, id) = (self.board.labyrinth.block(cell), self.board.labyrinth.grid.get(cell));
        if let (Some(crumbles), Some(crumbled)) = (&block.kind.crumbles, block.crumbled)
            && !self.referee.due.iter().any(|due| due.1 == cell)
        {
            let gone = self.now.after(crumbles.after);
            self.referee.due.extend([(gone, cell, crumbled), (gone.after(crumbles.back), cell, id)]);
        }
    }

    fn change_due_cells(&mut self) {
        let due: Vec<_> = self.referee.due.extract_if(.., |due| due.0 <= self.now).collect();
        due.into_iter().for_each(|(_, cell, block)| self.decree(Event::Block { cell, block }));
    }

    fn bring_back(&mut self) {
        let (board, now, level) = (&*self.board, self.now, &self.board.labyrinth.level);
        let is_due = |player: &Player| {
            matches!(player.life, Life::Dying { until } if until <= now) && player.lives > 0
        };
        let orbs: Vec<SubjectId> =
            (&board.ids, &board.players).join().filter(|it| is_due(it.1)).map(|it| *it.0).collect();
        let may_return = |monster: &Monster| {
            let home = level.monsters[usize::from(monster.index)].start.cell;
            let near = |(player, motion): (&Player, &Motion)| {
                player.is_alive() && (motion.cell - home).abs().sum() <= CLEARANCE
            };
            matches!(monster.condition, Condition::Caught { until } if until <= now)
                && !(&board.players, &board.motions).join().any(near)
        };
        let monsters: Vec<SubjectId> =
            (&board.ids, &board.monsters).join().filter(|it| may_return(it.1)).map(|it| *it.0).collect();
        orbs.into_iter().for_each(|orb| self.send_home(orb));
        monsters.into_iter().for_each(|subject| self.decree(Event::Returned { subject }));
    }

    fn end(&mut self) {
        let labyrinth = &self.board.labyrinth;
        let out =
            |it: &Player| it.lives == 0 && matches!(it.life, Life::Dying { until } if until <= self.now);
        let is_late = labyrinth.deadline().is_some_and(|deadline| self.now >= deadline);
        let won = labyrinth.pellets_left() == 0 || (is_late && labyrinth.mode.is_contest());
        if labyrinth.outcome == Outcome::Running && (won || is_late || self.board.players.join().all(out)) {
            self.decree(Event::Ended(if won { Outcome::Won } else { Outcome::Lost }));
        }
    }
}
