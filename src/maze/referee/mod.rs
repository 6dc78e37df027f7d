//! The host's master: it settles claims, keeps the timers and ends the match.

mod items;

use serde::Serialize;
use specs::Component;
use specs::prelude::*;

use super::board::Board;
use super::{Claim, Condition, Event, Life, Message, Outcome, Post};
use crate::content::Status;
use crate::sim::{Group, Master, SubjectId, Tick};
use crate::world::{BlockId, Pos};

/// A caught monster does not come back while an orb is this near its home, in cells.
const CLEARANCE: i32 = 2;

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
            let inbox = post.inbox(SubjectId::HOST, Group::Everyone);
            let claims: Vec<(SubjectId, Claim)> = inbox
                .filter_map(|it| {
                    if let Message::Claim(claim) = it.message { Some((it.from, claim)) } else { None }
                })
                .collect();
            let mut court = Court { now: *board.now, board: &mut board, post: &mut post, referee };
            for (orb, claim) in claims {
                court.settle(orb, claim);
            }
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
    fn decree(&mut self, event: Event) {
        self.board.apply(event);
        self.post.send(SubjectId::HOST, Group::Everyone, Message::Event(event));
    }

    fn settle(&mut self, orb: SubjectId, claim: Claim) -> Option<()> {
        self.board.player(orb).filter(|player| player.is_alive())?;
        match claim {
            Claim::Entered(cell) => {
                self.start_crumbling(cell);
                self.touch(orb, cell)
            }
            Claim::Use { item, toward } => self.use_stored(orb, item, toward),
            Claim::Met(monster) => self.meet(orb, monster),
            Claim::Burnt => self.kill(orb),
        }
    }

    fn meet(&mut self, orb: SubjectId, id: SubjectId) -> Option<()> {
        let (player, monster) =
            (self.board.player(orb)?, self.board.monster(id).filter(|it| !it.is_caught())?);
        if !player.has(Status::Shield, self.now) {
            return if monster.is_free(self.now) { self.kill(orb) } else { None };
        }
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
        let mut events = Vec::new();
        for (&orb, player) in (&board.ids, &board.players).join() {
            if matches!(player.life, Life::Dying { until } if until <= now) && player.lives > 0 {
                let until = now.after(level.tuning().safe_seconds);
                events.extend([
                    Event::Returned { subject: orb },
                    Event::Granted { orb, status: Status::Safe, until },
                ]);
            }
        }
        for (&subject, monster) in (&board.ids, &board.monsters).join() {
            let home = level.monsters[usize::from(monster.index)].start.cell;
            let clear = || {
                (&board.players, &board.motions).join().all(|it| (it.1.cell - home).abs().sum() > CLEARANCE)
            };
            if matches!(monster.condition, Condition::Caught { until } if until <= now) && clear() {
                events.push(Event::Returned { subject });
            }
        }
        events.into_iter().for_each(|event| self.decree(event));
    }

    fn end(&mut self) {
        let out = |life| matches!(life, Life::Dying { until } if until <= self.now);
        if self.board.labyrinth.outcome != Outcome::Running {
        } else if self.board.labyrinth.pellets_left() == 0 {
            self.decree(Event::Ended(Outcome::Won));
        } else if self.board.players.join().all(|player| player.lives == 0 && out(player.life)) {
            self.decree(Event::Ended(Outcome::Lost));
        }
    }
}
