//! A course's messages and keyframes in replays of version 1, frozen like all in [`crate::content::v1`].

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::v1::{Outcome, Revision, Seat, Seating, Status, SubjectId, Tick};

type Spot = [i32; 2];

type Impulse = [i16; 3];

#[derive(Serialize, Deserialize)]
pub enum Message {
    Command(Command),
    Moved(Motion),
    Claim(Claim),
    Event(Event),
    Seat { seating: Seating, remote: bool },
    Seated(Seating),
    Revised(Box<Revision>),
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    Steer([i8; 2]),
    Recall,
}

#[derive(Serialize, Deserialize)]
pub struct Motion {
    position: [i32; 3],
    velocity: [i16; 3],
    gain: [i8; 3],
    spin: [i8; 3],
    age: u8,
}

#[derive(Serialize, Deserialize)]
pub enum Claim {
    Entered { spot: Spot, at: Tick },
    Touched(u16),
    Lost { fate: Fate, rest: Spot },
    Bumped { other: SubjectId, impulse: Impulse, at: Tick },
}

#[derive(Serialize, Deserialize)]
pub enum Fate {
    Fell,
    Dissolved,
    Swallowed,
    Recalled,
}

#[derive(Serialize, Deserialize)]
pub enum Soundness {
    Whole,
    Cracking,
    Gone,
    Turned(u16),
}

#[derive(Serialize, Deserialize)]
pub enum Event {
    Took { ball: SubjectId, item: u16 },
    Scored { ball: SubjectId, points: u32 },
    GainedTime { ball: SubjectId, ticks: u32, shared: bool },
    Granted { ball: SubjectId, status: Status, until: Tick },
    Stunned { until: Tick },
    Checkpoint { ball: SubjectId, spot: Spot },
    Lost { ball: SubjectId, fate: Fate, until: Tick, back: Spot },
    Placed { ball: SubjectId, spot: Spot },
    Finished { ball: SubjectId, time: Option<u32> },
    Bumped { ball: SubjectId, other: SubjectId, impulse: Impulse },
    Tile { spot: Spot, soundness: Soundness },
    Ended(Outcome),
    Grew { spot: Spot, soundness: Soundness },
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    tick: Tick,
    outcome: Outcome,
    bonus: u32,
    stunned: Tick,
    taken: BTreeSet<u16>,
    unsound: Vec<(Spot, Soundness)>,
    players: Vec<(SubjectId, Player)>,
    motions: Vec<(SubjectId, Motion)>,
}

#[derive(Serialize, Deserialize)]
struct Player {
    seat: Seat,
    placed: u8,
    life: Life,
    time: Option<u32>,
    bonus: u32,
    score: u32,
    deaths: u32,
    checkpoint: Spot,
    gates: BTreeSet<u16>,
    statuses: BTreeMap<Status, Tick>,
}

#[derive(Serialize, Deserialize)]
enum Life {
    Absent,
    Rolling,
    Lost { fate: Fate, until: Tick, back: Spot },
    Finished,
}
