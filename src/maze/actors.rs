//! What every machine knows of an orb and of a monster, whether it holds the master or a shadow.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specs::{Component, DenseVecStorage};

use super::{Labyrinth, Message, Mode, Motion, Mover, Path, Seat};
use crate::content::{ItemId, Start, Status};
use crate::sim::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    Alive,
    /// With no lives left it stays so.
    Dying {
        until: Tick,
    },
    /// Nobody has the seat.
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub item: ItemId,
    pub count: u16,
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    /// It plays a monster.
    pub chaser: bool,
    /// Counts the times that the host has stopped it or put it somewhere.
    pub placed: u8,
    pub life: Life,
    pub lives: u8,
    pub deaths: u32,
    pub score: u32,
    /// Monsters caught under the present shield.
    pub catches: u8,
    /// Where it comes back.
    pub start: Start,
    pub inventory: Vec<Slot>,
    pub selected: u16,
    /// When each runs out.
    pub statuses: BTreeMap<Status, Tick>,
}

impl Player {
    /// A seat that nobody has had yet.
    pub fn absent(labyrinth: &Labyrinth, seat: usize) -> Self {
        Self {
            seat: Seat::default(),
            chaser: false,
            placed: 0,
            life: Life::Absent,
            lives: labyrinth.level.tuning().lives,
            deaths: 0,
            score: 0,
            catches: 0,
            start: Self::home(labyrinth, seat, false),
            inventory: Vec::new(),
            selected: 0,
            statuses: BTreeMap::new(),
        }
    }

    pub(super) fn home(labyrinth: &Labyrinth, seat: usize, chaser: bool) -> Start {
        let starts = if chaser { &labyrinth.dens } else { &labyrinth.starts };
        starts[seat % starts.len()]
    }

    pub fn mover(&self) -> Mover {
        if self.chaser { Mover::Monster } else { Mover::Orb }
    }

    /// Whether an orb that meets it may catch it, or be caught.
    pub fn is_rival(&self, mode: Mode) -> bool {
        self.is_alive() && (self.chaser || mode == Mode::Versus)
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn has(&self, status: Status, now: Tick) -> bool {
        self.seconds_of(status, now) > 0.0
    }

    pub fn seconds_of(&self, status: Status, now: Tick) -> f32 {
        self.statuses.get(&status).map_or(0.0, |&until| now.seconds_until(until))
    }

    pub fn can_be_harmed(&self, now: Tick) -> bool {
        self.is_alive() && !self.has(Status::Shield, now) && !self.has(Status::Safe, now)
    }

    /// The place in the inventory of the slot in hand.
    pub fn hand(&self) -> usize {
        usize::from(self.selected).min(self.inventory.len().saturating_sub(1))
    }
}

/// What a monster is up to, as its master says and its look shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    Asleep,
    Roaming,
    Hunting,
    /// It sees an orb and tells the others.
    Calling,
    Fleeing,
}

/// What has been done to a monster, as the host says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    Free,
    Stunned { until: Tick },
    Caught { until: Tick },
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    /// Its place in the level's list of monsters.
    pub index: u16,
    pub mood: Mood,
    pub condition: Condition,
    pub path: Path,
}

impl Monster {
    /// What its shadows need, to go on from here.
    pub fn news(&self, motion: Motion) -> Message {
        Message::Walking { motion, mood: self.mood, path: self.path }
    }

    pub fn is_caught(&self) -> bool {
        matches!(self.condition, Condition::Caught { .. })
    }

    /// Whether it moves and bites.
    pub fn is_free(&self, now: Tick) -> bool {
        match self.condition {
            Condition::Free => true,
            Condition::Stunned { until } => until <= now,
            Condition::Caught { .. } => false,
        }
    }
}
