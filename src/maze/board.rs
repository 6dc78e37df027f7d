//! The state that all machines agree on, and the one place where events change it.

use specs::prelude::*;

use super::{
    Condition, Event, Labyrinth, Life, Message, Mode, Monster, Mood, Motion, Path, Player, Post, Seating,
    Slot,
};
use crate::content::{Start, Status};
use crate::sim::{Directory, Group, SubjectId, Tick};

#[derive(SystemData)]
pub struct Board<'a> {
    pub now: ReadExpect<'a, Tick>,
    pub labyrinth: WriteExpect<'a, Labyrinth>,
    pub directory: ReadExpect<'a, Directory>,
    pub ids: ReadStorage<'a, SubjectId>,
    pub motions: WriteStorage<'a, Motion>,
    pub players: WriteStorage<'a, Player>,
    pub monsters: WriteStorage<'a, Monster>,
}

impl Board<'_> {
    pub fn player(&self, orb: SubjectId) -> Option<&Player> {
        self.players.get(self.directory.entity(orb)?)
    }

    pub fn monster(&self, monster: SubjectId) -> Option<&Monster> {
        self.monsters.get(self.directory.entity(monster)?)
    }

    pub fn motion(&self, subject: SubjectId) -> Option<&Motion> {
        self.motions.get(self.directory.entity(subject)?)
    }

    pub fn player_mut(&mut self, orb: SubjectId) -> Option<&mut Player> {
        self.players.get_mut(self.directory.entity(orb)?)
    }

    pub fn monster_mut(&mut self, monster: SubjectId) -> Option<&mut Monster> {
        self.monsters.get_mut(self.directory.entity(monster)?)
    }

    pub fn motion_mut(&mut self, subject: SubjectId) -> Option<&mut Motion> {
        self.motions.get_mut(self.directory.entity(subject)?)
    }

    pub fn seat(&mut self, Seating { orb, seat, keep }: &Seating) -> Option<()> {
        let fresh = Player::absent(&self.labyrinth, orb.seat_index());
        let player = self.player_mut(*orb)?;
        if !keep {
            *player = Player { placed: player.placed, ..fresh };
        }
        player.life = Life::Absent;
        player.statuses.clear();
        seat.iter().for_each(|seat| player.seat = seat.clone());
        self.stop(*orb)
    }

    /// Whatever a remote master did before it heard of this no longer counts.
    fn stop(&mut self, subject: SubjectId) -> Option<()> {
        self.player_mut(subject).into_iter().for_each(|player| player.placed = player.placed.wrapping_add(1));
        self.motion_mut(subject)?.speed = 0;
        Some(())
    }

    /// For the host: applies an event, and tells everyone.
    pub fn decree(&mut self, post: &mut Post, event: Event) {
        self.apply(event);
        post.send(SubjectId::HOST, Group::Everyone, Message::Event(event));
    }

    /// An event may come from a file, so one that names something unknown does nothing and gives `None`.
    pub fn apply(&mut self, event: Event) -> Option<()> {
        let (now, level) = (*self.now, self.labyrinth.level.clone());
        let inside = |cell| level.extent().contains(cell).then_some(cell);
        match event {
            Event::Took { cell, .. } => self.labyrinth.set_item(inside(cell)?, None),
            Event::Scored { orb, points, .. } => {
                let player = self.player_mut(orb)?;
                player.score = player.score.saturating_add(points);
            }
            Event::Stored { orb, item, count } => {
                level.items.get(usize::from(item.0))?;
                let inventory = &mut self.player_mut(orb)?.inventory;
                match inventory.iter_mut().find(|slot| slot.item == item) {
                    Some(slot) => slot.count = slot.count.saturating_add(count.into()),
                    None => inventory.push(Slot { item, count: count.into() }),
                }
            }
            Event::Used { orb, item, spent: true } => self.player_mut(orb)?.inventory.retain_mut(|slot| {
                slot.count = slot.count.saturating_sub(u16::from(slot.item == item));
                slot.count > 0
            }),
            Event::Used { .. } | Event::Fired { .. } | Event::Reversed { .. } => {}
            Event::GainedLife { orb } => {
                let player = self.player_mut(orb)?;
                player.lives = player.lives.saturating_add(1);
            }
            Event::Granted { orb, status, until } => {
                let player = self.player_mut(orb)?;
                if status == Status::Shield && !player.has(status, now) {
                    player.catches = 0;
                }
                player.statuses.insert(status, until);
            }
            Event::Stunned { monster, until } => {
                self.monster_mut(monster)?.condition = Condition::Stunned { until };
                self.stop(monster)?;
            }
            Event::Caught { monster, by, until } => {
                self.monster_mut(monster)?.condition = Condition::Caught { until };
                self.stop(monster)?;
                let player = self.player_mut(by)?;
                player.catches = player.catches.saturating_add(1);
            }
            Event::Died { orb, until } => {
                let limited = self.labyrinth.mode == Mode::Solo;
                let player = self.player_mut(orb)?;
                player.life = Life::Dying { until };
                player.lives = player.lives.saturating_sub(limited.into());
                player.deaths = player.deaths.saturating_add(1);
                player.statuses.clear();
                self.stop(orb)?;
            }
            Event::Returned { subject } => {
                let start = if let Some(player) = self.player_mut(subject) {
                    player.life = Life::Alive;
                    player.start
                } else {
                    let monster = self.monster_mut(subject)?;
                    (monster.condition, monster.mood, monster.path) =
                        (Condition::Free, Mood::Roaming, Path::default());
                    level.monsters[usize::from(monster.index)].start
                };
                self.stop(subject)?;
                *self.motion_mut(subject)? = Motion::at(start);
            }
            Event::Sent { orb, to, .. } => {
                self.stop(orb)?;
                let motion = self.motion_mut(orb)?;
                *motion = Motion::at(Start { cell: inside(to)?, facing: motion.facing });
            }
            Event::Checkpoint { orb, cell } => {
                self.player_mut(orb)?.start = Start { cell: inside(cell)?, facing: self.motion(orb)?.facing };
            }
            Event::Block { cell, block } | Event::Grew { cell, block } => {
                level.blocks.get(usize::from(block.0))?;
                self.labyrinth.set_block(inside(cell)?, block);
            }
            Event::Cast { orb, chaser } => {
                let start = Player::home(&self.labyrinth, orb.seat_index(), chaser);
                let player = self.player_mut(orb)?;
                (player.chaser, player.start) = (chaser, start);
            }
            Event::Lights { on } => self.labyrinth.lights_on = on,
            Event::Ended(outcome) => self.labyrinth.outcome = outcome,
        }
        Some(())
    }
}
