//! A maze's messages and keyframes in replays of version 1, frozen like all in [`crate::content::v1`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::v1::{BlockId, Node, Outcome, Pos, Revision, Seat, Seating, Status, SubjectId, Tick};

type ItemId = u16;

#[derive(Serialize, Deserialize)]
pub enum Message {
    Command(Command),
    Moved(Motion),
    Walking { motion: Motion, mood: Mood, path: Path },
    Selected(u16),
    Claim(Claim),
    Event(Event),
    Call { from: Pos, radius: u8, call: Call },
    Seat { seating: Seating, remote: bool },
    Seated(Seating),
    Revised(Box<Revision>),
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    Press(Move),
    Release(Move),
    Run(bool),
    Browse(i8),
    Use,
}

#[derive(Serialize, Deserialize)]
pub enum Move {
    Step(i8),
    Turn(i8),
    Toward(Direction),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    North,
    East,
    South,
    West,
    Up,
    Down,
}

#[derive(Serialize, Deserialize)]
pub struct Motion {
    cell: Pos,
    offset: Pos,
    heading: Direction,
    speed: i32,
    facing: Direction,
}

#[derive(Serialize, Deserialize)]
pub enum Mood {
    Asleep,
    Roaming,
    Hunting,
    Calling,
    Fleeing,
}

#[derive(Serialize, Deserialize)]
pub struct Path {
    steps: u64,
    taken: Option<Step>,
}

#[derive(Serialize, Deserialize)]
struct Step {
    way: Option<Direction>,
}

#[derive(Serialize, Deserialize)]
pub enum Claim {
    Entered(Pos),
    Use { item: ItemId, toward: Direction },
    Met(SubjectId),
    Burnt,
    Strayed,
    Caught(SubjectId),
}

#[derive(Serialize, Deserialize)]
pub enum Event {
    Took { orb: SubjectId, cell: Pos, item: ItemId },
    Scored { orb: SubjectId, points: u32, cell: Pos },
    Stored { orb: SubjectId, item: ItemId, count: u8 },
    Used { orb: SubjectId, item: ItemId, spent: bool },
    GainedLife { orb: SubjectId },
    Granted { orb: SubjectId, status: Status, until: Tick },
    Fired { from: Pos, toward: Direction, length: u16 },
    Stunned { monster: SubjectId, until: Tick },
    Caught { monster: SubjectId, by: SubjectId, until: Tick },
    Died { orb: SubjectId, until: Tick },
    Returned { subject: SubjectId },
    Sent { orb: SubjectId, from: Pos, to: Pos },
    Checkpoint { orb: SubjectId, cell: Pos },
    Block { cell: Pos, block: BlockId },
    Lights { on: bool },
    Ended(Outcome),
    Cast { orb: SubjectId, chaser: bool },
    Reversed { until: Tick },
    Grew { cell: Pos, block: BlockId },
}

#[derive(Serialize, Deserialize)]
pub enum Call {
    Sighted { cell: Node, heading: Direction },
    Route { distance: u32, cells: Vec<Node> },
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    tick: Tick,
    outcome: Outcome,
    lights_on: bool,
    blocks: Vec<(Node, BlockId)>,
    taken: Vec<u8>,
    players: Vec<(SubjectId, Player, Motion)>,
    monsters: Vec<(SubjectId, Monster, Motion)>,
}

#[derive(Serialize, Deserialize)]
struct Player {
    seat: Seat,
    chaser: bool,
    placed: u8,
    life: Life,
    lives: u8,
    deaths: u32,
    score: u32,
    catches: u8,
    start: Start,
    inventory: Vec<Slot>,
    selected: u16,
    statuses: BTreeMap<Status, Tick>,
}

#[derive(Serialize, Deserialize)]
enum Life {
    Alive,
    Dying { until: Tick },
    Absent,
}

#[derive(Serialize, Deserialize)]
struct Start {
    cell: Pos,
    facing: Direction,
}

#[derive(Serialize, Deserialize)]
struct Slot {
    item: ItemId,
    count: u16,
}

#[derive(Serialize, Deserialize)]
struct Monster {
    index: u16,
    mood: Mood,
    condition: Condition,
    path: Path,
}

#[derive(Serialize, Deserialize)]
enum Condition {
    Free,
    Stunned { until: Tick },
    Caught { until: Tick },
}
