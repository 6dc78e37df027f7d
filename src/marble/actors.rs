//! The components of balls and creatures.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use specs::{Component, DenseVecStorage};

use super::{Vec2, Vec3};
use crate::content::Status;
use crate::sim::{Seat, SubjectId, Tick};
use crate::world::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Fell,
    Dissolved,
    Swallowed,
    Recalled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    /// Nobody has the seat.
    Absent,
    Rolling,
    Lost {
        fate: Fate,
        until: Tick,
        back: Spot,
    },
    /// It has arrived, or run out of time.
    Finished,
}

/// What every machine knows of a player's ball.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    /// Counts the times that the host has put it somewhere.
    pub placed: u8,
    pub life: Life,
    /// The ticks that it took to the goal.
    pub time: Option<u32>,
    /// Ticks on its own clock, beyond everyone's.
    pub bonus: u32,
    pub score: u32,
    pub deaths: u32,
    /// Where it comes back, unless it has only fallen.
    pub checkpoint: Spot,
    /// The gates that it has been through.
    pub gates: BTreeSet<u16>,
    /// When each runs out.
    pub statuses: BTreeMap<Status, Tick>,
}

impl Player {
    /// A seat that nobody has had yet.
    pub fn absent(start: Spot) -> Self {
        let (seat, gates, statuses) = Default::default();
        Self {
            seat,
            placed: 0,
            life: Life::Absent,
            time: None,
            bonus: 0,
            score: 0,
            deaths: 0,
            checkpoint: start,
            gates,
            statuses,
        }
    }

    pub fn is_rolling(&self) -> bool {
        self.life == Life::Rolling
    }

    pub fn has(&self, status: Status, now: Tick) -> bool {
        self.statuses.get(&status).is_some_and(|&until| until > now)
    }

    pub fn can_be_harmed(&self, now: Tick) -> bool {
        self.is_rolling() && !self.has(Status::Shield, now) && !self.has(Status::Safe, now)
    }

    /// Whether other balls knock into it.
    pub fn is_solid(&self, now: Tick) -> bool {
        self.is_rolling() && !self.has(Status::Safe, now)
    }
}

/// A thing that has a master: its place in the course's list of things.
#[derive(Component, Clone, Copy, Debug)]
pub struct Creature(pub usize);

/// Exactly where a master is. Its shadows have only its [`super::Motion`].
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Body {
    pub position: Vec3,
    pub velocity: Vec3,
    /// In radians a second.
    pub spin: Vec3,
}

impl Body {
    pub fn at(position: Vec3) -> Self {
        Self { position, ..Self::default() }
    }
}

/// What a ball is rolling on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Footing {
    pub normal: Vec3,
    /// The tile, unless it is on a platform.
    pub spot: Option<Spot>,
    /// The platform's place in the course's list of things.
    pub platform: Option<usize>,
}

/// A master that the physics moves.
#[derive(Component, Clone, Debug, Default, Serialize)]
pub struct Roller {
    pub mass: f32,
    /// East and south, at most one long.
    pub steering: Vec2,
    /// The most that steering can bring it to, in tiles a second.
    pub speed: f32,
    pub solid: bool,
    /// It is out of the physics for now.
    pub still: bool,
    pub footing: Option<Footing>,
    /// For each ball with a master elsewhere that it has bumped into lately: the impulse that it has taken ahead
    /// of the host's word, and the ticks until it can bump into that one again.
    pub bumps: BTreeMap<SubjectId, (Vec3, u32)>,
}
