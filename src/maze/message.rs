//! Everything that subjects say to each other in a maze.
//! Replays store these by name; [`crate::content::frame`] says how they may change.

use serde::{Deserialize, Serialize};

use super::{Mood, Motion, Outcome, Path, Seating};
use crate::content::{ItemId, Status};
use crate::sim::{SubjectId, Tick};
use crate::world::{BlockId, Direction, Node, Pos};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// From the controls to an orb.
    Command(Command),
    /// To an orb's shadows, whenever coasting would no longer keep them with their master.
    Moved(Motion),
    /// To a monster's shadows, whenever its plan has changed.
    Walking { motion: Motion, mood: Mood, path: Path },
    /// To an orb's shadows: the inventory slot in hand.
    Selected(u16),
    /// From an orb to the host.
    Claim(Claim),
    /// From the host to everyone.
    Event(Event),
    /// From a monster to the others, who hear it if they are near enough to `from`.
    Call { from: Pos, radius: u8, call: Call },
    /// From the controls to the host. A remote orb's master is on another machine.
    Seat { seating: Seating, remote: bool },
    /// From the host to everyone.
    Seated(Seating),
    /// From the host to everyone: the level has changed just before this tick.
    Revised(Box<crate::content::Revision>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// The move goes on until it is released.
    Press(Move),
    Release(Move),
    Run(bool),
    /// Moves along the inventory by this many slots.
    Browse(i8),
    Use,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Without turning, this many quarters clockwise from where the orb faces.
    Step(i8),
    /// By this many quarters clockwise.
    Turn(i8),
    /// In a direction of the level, turning to face it.
    Toward(Direction),
}

impl Move {
    pub const FORWARD: Self = Self::Step(0);
    pub const BACK: Self = Self::Step(2);
    pub const LEFT: Self = Self::Turn(-1);
    pub const RIGHT: Self = Self::Turn(1);
}

/// What an orb says has happened to it, or asks for. The host decides what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    Entered(Pos),
    Use {
        item: ItemId,
        toward: Direction,
    },
    Met(SubjectId),
    /// It is in a deadly cell.
    Burnt,
    /// Made for it by the host: it has moved as it cannot, and is to be put back.
    Strayed,
    /// It has met somebody while shielded.
    Caught(SubjectId),
}

/// A change to what all machines must agree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Took {
        orb: SubjectId,
        cell: Pos,
        item: ItemId,
    },
    Scored {
        orb: SubjectId,
        points: u32,
        cell: Pos,
    },
    Stored {
        orb: SubjectId,
        item: ItemId,
        count: u8,
    },
    /// The item took effect; `spent` says whether that cost one from the inventory.
    Used {
        orb: SubjectId,
        item: ItemId,
        spent: bool,
    },
    GainedLife {
        orb: SubjectId,
    },
    Granted {
        orb: SubjectId,
        status: Status,
        until: Tick,
    },
    Fired {
        from: Pos,
        toward: Direction,
        length: u16,
    },
    Stunned {
        monster: SubjectId,
        until: Tick,
    },
    Caught {
        monster: SubjectId,
        by: SubjectId,
        until: Tick,
    },
    Died {
        orb: SubjectId,
        until: Tick,
    },
    /// An orb is back at its start, or a monster at its home.
    Returned {
        subject: SubjectId,
    },
    Sent {
        orb: SubjectId,
        from: Pos,
        to: Pos,
    },
    Checkpoint {
        orb: SubjectId,
        cell: Pos,
    },
    Block {
        cell: Pos,
        block: BlockId,
    },
    Lights {
        on: bool,
    },
    Ended(Outcome),
    /// In a chase, a player becomes a monster or the orb.
    Cast {
        orb: SubjectId,
        chaser: bool,
    },
    /// Every monster turns round.
    Reversed {
        until: Tick,
    },
    /// A cell has changed by the rules.
    Grew {
        cell: Pos,
        block: BlockId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Call {
    Sighted {
        cell: Node,
        heading: Direction,
    },
    /// The caller is `distance` steps from the orb, and will take these cells, listed from the orb backwards.
    Route {
        distance: u32,
        cells: Vec<Node>,
    },
}
