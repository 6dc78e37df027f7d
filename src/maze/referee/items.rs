//! What comes of touching and using items.

use specs::Join;

use super::Court;
use crate::content::{Effect, ItemId, Reach, Status};
use crate::maze::{Event, Mover};
use crate::sim::SubjectId;
use crate::world::{Direction, Pos};

/// Who uses an item, where, and which way.
#[derive(Clone, Copy)]
struct User {
    orb: SubjectId,
    cell: Pos,
    toward: Direction,
}

/// How much good an effect would do now.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Benefit {
    /// It cannot be used.
    None,
    /// It can be used, if the player insists.
    Doubtful,
    Certain,
}

impl Court<'_, '_> {
    /// The orb has entered a cell.
    pub(super) fn touch(&mut self, orb: SubjectId, cell: Pos) -> Option<()> {
        let (labyrinth, toward) = (&self.board.labyrinth, self.board.motion(orb)?.facing);
        let mut cells = vec![cell];
        if self.board.player(orb)?.has(Status::Magnet, self.now) {
            let reach = Pos::new(1, 0, 1) * i32::from(labyrinth.level.tuning().magnet_radius);
            let around = labyrinth.extent().between(cell - reach, cell + reach);
            cells.extend(around.filter(|&at| labyrinth.item(at).is_some_and(|item| item.kind.pellet)));
        }
        cells.into_iter().for_each(|cell| _ = self.take(User { orb, cell, toward }));
        Some(())
    }

    fn take(&mut self, user @ User { orb, cell, .. }: User) -> Option<()> {
        let (level, item) = (self.board.labyrinth.level.clone(), self.board.labyrinth.items.get(cell)?);
        let kind = &level.item(item).kind;
        let used = self.benefit(user, item) == Benefit::Certain;
        if !kind.fixed {
            self.decree(Event::Took { orb, cell, item });
            let count = kind.charges.unwrap_or(1).saturating_sub(u8::from(used && !kind.lasting));
            if count > 0 && !kind.effects.is_empty() {
                self.decree(Event::Stored { orb, item: level.item(item).stack, count });
            }
        }
        if used {
            self.take_effect(user, item, false);
        }
        Some(())
    }

    pub(super) fn use_stored(&mut self, orb: SubjectId, item: ItemId, toward: Direction) -> Option<()> {
        self.board.player(orb)?.inventory.iter().find(|slot| slot.item == item)?;
        let user = User { orb, cell: self.board.motion(orb)?.cell, toward };
        if self.benefit(user, item) > Benefit::None {
            self.take_effect(user, item, !self.board.labyrinth.level.item(item).kind.lasting);
        }
        Some(())
    }

    /// An item is as useful as its least useful effect, so that no part of it is wasted.
    fn benefit(&self, user: User, item: ItemId) -> Benefit {
        let effects = &self.board.labyrinth.level.item(item).kind.effects;
        effects.iter().filter_map(|effect| self.effect_benefit(user, effect)).min().unwrap_or(Benefit::None)
    }

    fn effect_benefit(&self, user: User, effect: &Effect) -> Option<Benefit> {
        let (labyrinth, player) = (&self.board.labyrinth, self.board.player(user.orb)?);
        let certain_if = |certain, otherwise| if certain { Benefit::Certain } else { otherwise };
        Some(match effect {
            Effect::Score(_) | Effect::SwitchLights | Effect::Teleport | Effect::Reverse(_) => {
                Benefit::Certain
            }
            Effect::Life => certain_if(player.lives < labyrinth.level.tuning().most_lives, Benefit::None),
            Effect::Grant { status, .. } => certain_if(!player.has(*status, self.now), Benefit::Doubtful),
            Effect::Stun { reach, .. } => {
                certain_if(!self.targets(user, *reach).is_empty(), Benefit::Doubtful)
            }
            Effect::Open(tool) => {
                let ahead = &labyrinth.block(user.cell + user.toward.vector()).kind;
                certain_if(ahead.opens.as_ref().is_some_and(|opens| opens.with == *tool), Benefit::None)
            }
            Effect::Checkpoint => certain_if(player.start.cell != user.cell, Benefit::None),
            Effect::Recall => Benefit::Doubtful,
            Effect::Time(_) => return None,
        })
    }

    fn take_effect(&mut self, user: User, item: ItemId, spent: bool) {
        let level = self.board.labyrinth.level.clone();
        if spent || !level.item(item).kind.pellet {
            self.decree(Event::Used { orb: user.orb, item, spent });
        }
        level.item(item).kind.effects.iter().for_each(|effect| _ = self.effect(user, effect));
    }

    fn effect(&mut self, user @ User { orb, cell, toward }: User, effect: &Effect) -> Option<()> {
        let (labyrinth, player) = (&self.board.labyrinth, self.board.player(orb)?);
        let event = match *effect {
            Effect::Score(points) => return self.score(orb, points.into(), cell),
            Effect::Life => Event::GainedLife { orb },
            Effect::Grant { status, seconds } => {
                let from = player.statuses.get(&status).map_or(self.now, |&until| until.max(self.now));
                Event::Granted { orb, status, until: from.after(seconds) }
            }
            Effect::Stun { reach, seconds } => {
                if reach == Reach::Corridor {
                    self.decree(Event::Fired {
                        from: cell,
                        toward,
                        length: self.corridor(user).len() as u16 - 1,
                    });
                }
                for target in self.targets(user, reach) {
                    match self.board.monster(target) {
                        Some(_) => {
                            self.decree(Event::Stunned { monster: target, until: self.now.after(seconds) })
                        }
                        None => _ = self.catch_player(orb, target),
                    }
                }
                return Some(());
            }
            Effect::Open(_) => {
                let cell = cell + toward.vector();
                Event::Block { cell, block: labyrinth.block(cell).opened? }
            }
            Effect::Teleport => {
                Event::Sent { orb, from: cell, to: *labyrinth.level.links.get(&labyrinth.node(cell))? }
            }
            Effect::Reverse(seconds) => Event::Reversed { until: self.now.after(seconds) },
            Effect::SwitchLights => Event::Lights { on: !labyrinth.lights_on },
            Effect::Checkpoint => Event::Checkpoint { orb, cell },
            Effect::Recall => Event::Sent { orb, from: cell, to: player.start.cell },
            Effect::Time(_) => return None,
        };
        self.decree(event);
        Some(())
    }

    /// The user's cell and those straight ahead of it.
    fn corridor(&self, user: User) -> Vec<Pos> {
        let next = |&cell: &Pos| {
            let to = self.board.labyrinth.step(cell, user.toward, Mover::Orb);
            to.filter(|&to| to == cell + user.toward.vector())
        };
        std::iter::successors(Some(user.cell), next).collect()
    }

    fn targets(&self, user: User, reach: Reach) -> Vec<SubjectId> {
        let corridor = (reach == Reach::Corridor).then(|| self.corridor(user));
        let in_reach = |cell| corridor.as_ref().is_none_or(|cells| cells.contains(&cell));
        let monsters = (&self.board.ids, &self.board.monsters, &self.board.motions).join();
        // A shot catches rivals too.
        let exposed = |id| {
            corridor.is_some() && self.rival(user.orb, id).is_some_and(|rival| rival.can_be_harmed(self.now))
        };
        let rivals = (&self.board.ids, &self.board.motions).join().filter(|it| exposed(*it.0));
        let all = monsters.filter(|it| it.1.is_free(self.now)).map(|it| (it.0, it.2)).chain(rivals);
        all.filter(|it| in_reach(it.1.cell)).map(|it| *it.0).collect()
    }
}
