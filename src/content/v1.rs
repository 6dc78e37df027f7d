//! What version 1 of worlds and replays has in common, frozen: those files are read by position, so nothing here may
//! change. The names are those of version 2, which [`frame::unpack_v1`](super::frame::unpack_v1) converts to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use super::level::sandbox::v1::{Creature, Ledger, LifeRule, PackedBoard, PackedChunk, Walk};

pub type Tick = u32;
pub type SubjectId = u16;
pub type BlockId = u16;
pub type Node = u32;
pub type Pos = [i32; 3];

#[derive(Serialize, Deserialize)]
pub struct Source {
    name: String,
    bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Bundle {
    level: Source,
    data: Source,
    assets: BTreeMap<String, Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
pub struct Revision {
    level: Option<Source>,
    data: Option<Source>,
    assets: Option<BTreeMap<String, Vec<u8>>>,
}

#[derive(Serialize, Deserialize)]
pub struct Seat {
    name: String,
    orb: String,
    color: Option<[u8; 3]>,
}

#[derive(Serialize, Deserialize)]
pub struct Seating {
    orb: SubjectId,
    seat: Option<Seat>,
    keep: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Won,
    Lost,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Shield,
    Safe,
    Haste,
    Cloak,
    Magnet,
    Double,
    Glow,
    Radar,
}
