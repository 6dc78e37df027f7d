//! Everything that subjects say to each other on a course.
//! Replays store these by name; [`crate::content::frame`] says how they may change.

use serde::{Deserialize, Serialize};

use super::{Fate, Motion, Vec2, Vec3};
use crate::content::Status;
use crate::sim::{Outcome, Seating, SubjectId, Tick};
use crate::world::Spot;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// From the controls to a ball.
    Command(Command),
    /// To a subject's shadows, whenever coasting would no longer keep them with their master.
    Moved(Motion),
    /// From a ball to the host.
    Claim(Claim),
    /// From the host to everyone.
    Event(Event),
    /// From the controls to the host. A remote ball's master is on another machine.
    Seat { seating: Seating, remote: bool },
    /// From the host to everyone.
    Seated(Seating),
    /// From the host to everyone: the level has changed just before this tick.
    Revised(Box<crate::content::Revision>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// East and south, with 127 for full strength. It holds until the next.
    Steer([i8; 2]),
    /// Gives up, and goes back to the last checkpoint.
    Recall,
}

impl Command {
    /// A length of one or more is full strength.
    pub fn steer(way: Vec2) -> Self {
        Self::Steer(way.cap_magnitude(1.0).map(|part| (part * 127.0).round() as i8).into())
    }
}

/// A change of momentum, in 256ths of a ball's mass times a tile a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Impulse([i16; 3]);

impl Impulse {
    pub fn new(impulse: Vec3) -> Self {
        Self(impulse.cap_magnitude(127.0).map(|part| (part * 256.0).round() as i16).into())
    }

    pub fn vector(self) -> Vec3 {
        self.0.map(|part| f32::from(part) / 256.0).into()
    }
}

/// What a ball says has happened to it. The host decides what comes of it.
/// `at` is the host's tick as the ball's machine knew it, which for a guest is a little in the past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// It has come to a tile with a gate, a fixed item, or a surface that crumbles.
    Entered { spot: Spot, at: Tick },
    /// By its place in the course's list of items.
    Touched(u16),
    /// `rest` is the last level tile that it touched.
    Lost { fate: Fate, rest: Spot },
    /// It has run into a ball whose master is elsewhere, and has taken this impulse.
    Bumped { other: SubjectId, impulse: Impulse, at: Tick },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Soundness {
    Whole,
    Cracking,
    Gone,
    /// Rules have given it another ground: the one with this place in the course's list.
    Turned(u16),
}

/// A change to what all machines must agree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Took {
        ball: SubjectId,
        item: u16,
    },
    Scored {
        ball: SubjectId,
        points: u32,
    },
    /// A `shared` gain goes on everyone's clock.
    GainedTime {
        ball: SubjectId,
        ticks: u32,
        shared: bool,
    },
    Granted {
        ball: SubjectId,
        status: Status,
        until: Tick,
    },
    /// Every creature stands still.
    Stunned {
        until: Tick,
    },
    Checkpoint {
        ball: SubjectId,
        spot: Spot,
    },
    /// It comes `back` to a tile when the time is up.
    Lost {
        ball: SubjectId,
        fate: Fate,
        until: Tick,
        back: Spot,
    },
    /// It lies at rest on a tile.
    Placed {
        ball: SubjectId,
        spot: Spot,
    },
    /// It has arrived after so many ticks, or else its time has run out.
    Finished {
        ball: SubjectId,
        time: Option<u32>,
    },
    /// The ball takes the impulse, and the other its opposite.
    Bumped {
        ball: SubjectId,
        other: SubjectId,
        impulse: Impulse,
    },
    Tile {
        spot: Spot,
        soundness: Soundness,
    },
    Ended(Outcome),
    /// A tile has changed by the rules.
    Grew {
        spot: Spot,
        soundness: Soundness,
    },
}
