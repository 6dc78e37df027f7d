//! Everything that subjects say to each other in a sandbox. What the rules change is never among it.
//! Replays store these by name; [`crate::content::frame`] says how they may change.

use serde::{Deserialize, Serialize};

use crate::content::{Age, Creature, PackedChunk, Stamp, Walk};
use crate::sim::{Outcome, Seating, SubjectId};
use crate::world::life::{LifeRule, PackedBoard};
use crate::world::{BlockId, Node, Pos};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// From the controls to a player's hand.
    Command(Command),
    /// From a hand to the host.
    Claim(Command),
    /// To a hand's shadows.
    Pointing(Option<Pos>),
    /// To an animal's shadows.
    Walking(Walk),
    /// From the host to everyone.
    Event(Event),
    /// From the controls to the host. A remote hand's master is on another machine.
    Seat { seating: Seating, remote: bool },
    /// From the host to everyone.
    Seated(Seating),
    /// From the host to everyone: the level has changed just before this tick.
    Revised(Box<crate::content::Revision>),
}

/// How fast a world's own time runs, from standing still to [`Pace::FASTEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pace(pub u8);

impl Pace {
    pub const STILL: Self = Self(0);
    pub const PLAIN: Self = Self(1);
    pub const FASTEST: Self = Self(4);

    /// The world's ticks in one of the match's. Never more than a beat.
    pub fn ticks(self) -> Age {
        [0, 1, 2, 4, 8][usize::from(self.min(Self::FASTEST).0)]
    }

    /// On a Life board, in a second.
    pub fn generations(self) -> u32 {
        [0, 4, 12, 60, 240][usize::from(self.min(Self::FASTEST).0)]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Point(Option<Pos>),
    /// Air digs. On a Life board, any other block is a living cell.
    Put {
        cells: Vec<Pos>,
        block: BlockId,
    },
    /// With its lowest corner at a cell.
    Stamp {
        at: Pos,
        stamp: Stamp,
    },
    Replant {
        from: Pos,
        to: Pos,
    },
    Carry {
        animal: SubjectId,
        to: Pos,
    },
    Undo,
    Redo,
    Pace(Pace),
    Weather(u16),
    Hour(u8),
    /// One generation on, or one back.
    Step,
    Back,
    /// Back to the board as it was last built.
    Rewind,
    Clear,
    Law {
        rule: LifeRule,
        wraps: bool,
    },
    /// Asks for a chunk whose hash differs from the host's.
    Mend(Node),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Starved,
    Old,
    Eaten,
    /// It has no place left to be.
    Stranded,
}

/// A change to what all machines must agree on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// By a hand, or by an animal.
    Blocks {
        by: SubjectId,
        cells: Vec<(Pos, BlockId)>,
    },
    /// More kinds of the world's own.
    Locals(Vec<String>),
    Stock {
        block: BlockId,
        count: u32,
    },
    Discovered(BlockId),
    Born {
        animal: SubjectId,
        creature: Creature,
    },
    Gone {
        animal: SubjectId,
        end: End,
    },
    Carried {
        animal: SubjectId,
        walk: Walk,
    },
    Weather {
        to: u16,
        until: Age,
    },
    Clock(u32),
    Pace(Pace),
    Step,
    Board {
        board: PackedBoard,
        rivals: Option<PackedBoard>,
        generation: u64,
    },
    Scored {
        hand: SubjectId,
        score: u32,
    },
    /// The hashes of some chunks in a row, as they are at this point in the tick.
    Hashes {
        first: Node,
        hashes: Vec<u32>,
    },
    Chunk(PackedChunk),
    Ended(Outcome),
}
