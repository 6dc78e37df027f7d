//! A sandbox's messages and keyframes in replays of version 1, frozen like all in [`crate::content::v1`].

use serde::{Deserialize, Serialize};

use crate::content::v1::{
    BlockId, Creature, Ledger, LifeRule, Node, Outcome, PackedBoard, PackedChunk, Pos, Revision, Seat,
    Seating, SubjectId, Tick, Walk,
};

type Pace = u8;

#[derive(Serialize, Deserialize)]
pub enum Message {
    Command(Command),
    Claim(Command),
    Pointing(Option<Pos>),
    Walking(Walk),
    Event(Event),
    Seat { seating: Seating, remote: bool },
    Seated(Seating),
    Revised(Box<Revision>),
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    Point(Option<Pos>),
    Put { cells: Vec<Pos>, block: BlockId },
    Stamp { at: Pos, stamp: Stamp },
    Replant { from: Pos, to: Pos },
    Carry { animal: SubjectId, to: Pos },
    Undo,
    Redo,
    Pace(Pace),
    Weather(u16),
    Hour(u8),
    Step,
    Back,
    Rewind,
    Clear,
    Law { rule: LifeRule, wraps: bool },
    Mend(Node),
}

#[derive(Serialize, Deserialize)]
pub struct Stamp {
    cells: Vec<(Pos, u8)>,
    colors: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum End {
    Starved,
    Old,
    Eaten,
    Stranded,
}

#[derive(Serialize, Deserialize)]
pub enum Event {
    Blocks { by: SubjectId, cells: Vec<(Pos, BlockId)> },
    Locals(Vec<String>),
    Stock { block: BlockId, count: u32 },
    Discovered(BlockId),
    Born { animal: SubjectId, creature: Creature },
    Gone { animal: SubjectId, end: End },
    Carried { animal: SubjectId, walk: Walk },
    Weather { to: u16, until: u64 },
    Clock(u32),
    Pace(Pace),
    Step,
    Board { board: PackedBoard, rivals: Option<PackedBoard>, generation: u64 },
    Scored { hand: SubjectId, score: u32 },
    Hashes { first: Node, hashes: Vec<u32> },
    Chunk(PackedChunk),
    Ended(Outcome),
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    tick: Tick,
    outcome: Outcome,
    pace: Pace,
    ledger: Ledger,
    chunks: Vec<PackedChunk>,
    boards: [Option<PackedBoard>; 2],
    players: Vec<(SubjectId, Player)>,
    animals: Vec<(SubjectId, Creature)>,
}

#[derive(Serialize, Deserialize)]
struct Player {
    seat: Seat,
    is_present: bool,
    score: u32,
    spent: u32,
    pointer: Option<Pos>,
}
