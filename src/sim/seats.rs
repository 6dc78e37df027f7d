//! Who plays a match, in which mode, and how it ends. Replays store all of these by name.

use serde::{Deserialize, Serialize};

use super::SubjectId;

/// Who sits at an orb.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// A name in the data's `orbs`. An unknown one is drawn as the default.
    pub orb: String,
    /// Without one, the orb's own.
    pub color: Option<[u8; 3]>,
}

/// In all but the first, lives are unlimited and players can come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Solo,
    Coop,
    /// In a maze, a shielded or armed orb catches other orbs; on a course, a race.
    Versus,
    /// In a maze only: all but one play monsters, and whoever catches the orb becomes it.
    Chase,
}

impl Mode {
    /// Whether the highest score wins, against a clock.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Versus | Self::Chase)
    }
}

/// What makes one match differ from another on the same level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub seed: u64,
    /// At most this many of the level's monsters take part.
    pub monsters: Option<u32>,
    /// Who has the first seat from the start. Everyone else is seated by a message.
    pub first: Option<Seat>,
}

impl Setup {
    pub fn solo(mut seat: Seat, seed: u64, monsters: Option<u32>) -> Self {
        // A seat without a name counts as one that nobody has had.
        if seat.name.is_empty() {
            seat.name.push('?');
        }
        Self { mode: Mode::Solo, seed, monsters, first: Some(seat) }
    }
}

/// Somebody takes a seat, or leaves it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub orb: SubjectId,
    pub seat: Option<Seat>,
    /// The seat's score and inventory stay as they are.
    pub keep: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Won,
    Lost,
}
