//! The state that all machines agree on, and the one place where events change it.

use serde::{Deserialize, Serialize};
use specs::Component;
use specs::prelude::*;

use super::animals::{Animal, Mind};
use super::{Event, Globe, Message, Post};
use crate::content::{Beast, Creature, Forecast, MOST_BLOCKS, Needs};
use crate::sim::{Directory, Group, Master, Seat, Seating, Shadow, SubjectId, Tick};
use crate::world::life::Board as LifeBoard;
use crate::world::{Node, Pos};

/// What every machine knows of a player.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub is_present: bool,
    /// The blocks that it has changed; in a duel, its team's cells at the end.
    pub score: u32,
    /// The cells that it has placed, less those that it has taken back.
    pub spent: u32,
    pub pointer: Option<Pos>,
}

#[derive(SystemData)]
pub struct Board<'a> {
    pub now: ReadExpect<'a, Tick>,
    pub globe: WriteExpect<'a, Globe>,
    pub directory: WriteExpect<'a, Directory>,
    entities: Entities<'a>,
    pub ids: WriteStorage<'a, SubjectId>,
    pub masters: WriteStorage<'a, Master>,
    pub shadows: WriteStorage<'a, Shadow>,
    pub players: WriteStorage<'a, Player>,
    pub animals: WriteStorage<'a, Animal>,
    /// Only masters have one.
    pub minds: WriteStorage<'a, Mind>,
}

impl Board<'_> {
    pub fn is_host(&self) -> bool {
        self.directory.entity(SubjectId::HOST).is_some_and(|host| self.masters.contains(host))
    }

    pub fn player(&self, hand: SubjectId) -> Option<&Player> {
        self.players.get(self.directory.entity(hand)?)
    }

    pub fn player_mut(&mut self, hand: SubjectId) -> Option<&mut Player> {
        self.players.get_mut(self.directory.entity(hand)?)
    }

    pub fn creature(&self, animal: SubjectId) -> Option<&Creature> {
        Some(&self.animals.get(self.directory.entity(animal)?)?.0)
    }

    pub fn creature_mut(&mut self, animal: SubjectId) -> Option<&mut Creature> {
        Some(&mut self.animals.get_mut(self.directory.entity(animal)?)?.0)
    }

    pub fn needs(&mut self, animal: SubjectId) -> Option<&mut Needs> {
        Some(&mut self.minds.get_mut(self.directory.entity(animal)?)?.0)
    }

    /// In order of id, which unlike that of entities is the same after a world has been saved and opened.
    pub fn creatures(&self) -> impl Iterator<Item = (SubjectId, &Creature)> {
        self.directory.creatures().filter_map(|(id, entity)| Some((id, &self.animals.get(entity)?.0)))
    }

    pub fn seat(&mut self, Seating { orb, seat, keep }: &Seating) -> Option<()> {
        let player = self.player_mut(*orb)?;
        *player = Player {
            is_present: seat.is_some(),
            pointer: None,
            ..if *keep { player.clone() } else { Player::default() }
        };
        seat.iter().for_each(|seat| player.seat = seat.clone());
        Some(())
    }

    /// For the host: makes something so, and tells everyone.
    pub fn decree(&mut self, post: &mut Post, event: Event) -> Option<()> {
        self.apply(&event)?;
        post.send(SubjectId::HOST, Group::Everyone, Message::Event(event));
        Some(())
    }

    /// Gives an animal its master, if this is the host, and otherwise a shadow.
    pub fn add(&mut self, animal: SubjectId, creature: Creature) -> Option<()> {
        self.globe.level.nature.species.get(usize::from(creature.species))?;
        let entity = (animal >= SubjectId::creature(0) && self.directory.entity(animal).is_none())
            .then(|| self.entities.create())?;
        _ = (self.ids.insert(entity, animal), self.animals.insert(entity, Animal(creature)));
        match self.is_host() {
            true => {
                _ = (self.masters.insert(entity, Master), self.minds.insert(entity, Mind(Needs::default())))
            }
            false => _ = self.shadows.insert(entity, Shadow),
        }
        self.directory.enter(animal, Some(entity));
        Some(())
    }

    pub fn replace_animals(&mut self, beasts: &[Beast]) {
        self.creatures()
            .map(|it| it.0)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|animal| _ = self.remove(animal));
        for Beast { id, creature, needs } in beasts {
            let own = self.add(SubjectId(*id), creature.clone()).and_then(|()| self.needs(SubjectId(*id)));
            own.into_iter().for_each(|own| own.clone_from(needs));
        }
    }

    pub fn remove(&mut self, animal: SubjectId) -> Option<()> {
        let entity = self.directory.entity(animal).filter(|&entity| self.animals.remove(entity).is_some())?;
        _ = (self.ids.remove(entity), self.entities.delete(entity));
        self.directory.enter(animal, None);
        Some(())
    }

    /// An event may come from a file, so one that names something unknown does nothing and gives `None`.
    pub fn apply(&mut self, event: &Event) -> Option<()> {
        let (globe, kinds) = (&mut *self.globe, 0..MOST_BLOCKS);
        match *event {
            Event::Blocks { by, ref cells } => {
                cells.iter().for_each(|&(cell, block)| globe.set(cell, block));
                let placed = cells.iter().filter(|cell| cell.1.0 > 0).count() as u32;
                if let Some(player) = self.player_mut(by) {
                    player.score = player.score.saturating_add(cells.len() as u32);
                    player.spent =
                        player.spent.saturating_add(placed).saturating_sub(cells.len() as u32 - placed);
                }
            }
            Event::Locals(ref names) => kinds
                .contains(&(globe.kinds() + names.len()))
                .then(|| globe.land.ledger.locals.extend(names.clone()))?,
            Event::Stock { block, count } => _ = globe.land.ledger.inventory.insert(block, count),
            Event::Discovered(block) => _ = globe.land.ledger.discovered.insert(block),
            Event::Born { animal, ref creature } => {
                let name = globe.level.nature.species.get(usize::from(creature.species))?.name.to_string();
                self.add(animal, creature.clone())?;
                let ledger = &mut self.globe.land.ledger;
                ledger.sighted.insert(name);
                ledger.births = ledger.births.wrapping_add(1);
            }
            Event::Gone { animal, .. } => self.remove(animal)?,
            Event::Carried { animal, ref walk } => self.creature_mut(animal)?.walk.clone_from(walk),
            Event::Weather { to, until } => {
                let ledger =
                    globe.level.nature.weathers.get(usize::from(to)).map(|_| &mut globe.land.ledger)?;
                ledger.weather = Forecast { before: ledger.weather.now, now: to, since: ledger.age, until };
            }
            Event::Clock(clock) => globe.land.ledger.clock = clock % globe.day(),
            Event::Pace(pace) => globe.pace = pace.min(super::Pace::FASTEST),
            Event::Step => globe.step_life(),
            Event::Board { ref board, ref rivals, generation } => {
                let unpack = |board| {
                    LifeBoard::unpack(board)
                        .filter(|it| globe.level.is_life && it.extent().0 == globe.level.size)
                };
                let (board, rivals) = (unpack(board)?, rivals.as_ref().and_then(unpack));
                globe.replace_board(board, rivals, generation);
            }
            Event::Scored { hand, score } => self.player_mut(hand)?.score = score,
            Event::Hashes { first, ref hashes } => {
                let differs =
                    |(chunk, hash): &(Node, &u32)| globe.chunk_hash(*chunk).is_some_and(|own| own != **hash);
                let suspects: Vec<Node> =
                    (first.0..u32::MAX).map(Node).zip(hashes).filter(differs).map(|it| it.0).collect();
                globe.suspects.extend(suspects);
            }
            Event::Chunk(ref chunk) => {
                let kinds = globe.kinds();
                globe.land.unpack(chunk, kinds)?
            }
            Event::Ended(outcome) => globe.outcome = outcome,
        }
        Some(())
    }
}
