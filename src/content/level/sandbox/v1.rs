//! Version 1 of a saved world, frozen like all in [`crate::content::v1`].

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize, Serializer};

use crate::content::frame::at_most;
use crate::content::v1::{BlockId, Node, Pos};

const MOST_NAMES: usize = 8192;
const MOST_PIECES: usize = 1 << 16;

#[derive(Serialize, Deserialize)]
pub(super) struct Cover {
    name: String,
    freedom: Freedom,
    size: Pos,
    sea_level: i32,
    is_life: bool,
    is_played: bool,
    age: u64,
    portrait: Vec<[u8; 4]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Freedom {
    Adventure,
    Creative,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Body {
    blocks: Names,
    species: Names,
    weathers: Names,
    ledger: Ledger,
    #[serde(deserialize_with = "at_most::<MOST_PIECES, _, _>")]
    chunks: Vec<PackedChunk>,
    board: Option<PackedBoard>,
    #[serde(deserialize_with = "at_most::<MOST_PIECES, _, _>")]
    beasts: Vec<Beast>,
    data: String,
    files: BTreeMap<String, Vec<u8>>,
}

/// A name for every id. Version 2 has a map, so that it can leave out those that are not used.
#[derive(Deserialize)]
struct Names(#[serde(deserialize_with = "at_most::<MOST_NAMES, _, _>")] Vec<String>);

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().enumerate())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Ledger {
    seed: u64,
    age: u64,
    clock: u32,
    weather: Forecast,
    steps: u64,
    facts: u64,
    arrivals: Vec<(Pos, u16)>,
    #[serde(deserialize_with = "at_most::<MOST_NAMES, _, _>")]
    locals: Vec<String>,
    inventory: BTreeMap<BlockId, u32>,
    discovered: BTreeSet<BlockId>,
    sighted: BTreeSet<String>,
    births: u32,
}

#[derive(Serialize, Deserialize)]
struct Forecast {
    before: u16,
    now: u16,
    since: u64,
    until: u64,
}

#[derive(Serialize, Deserialize)]
pub struct PackedChunk {
    chunk: Node,
    blocks: Vec<(u16, BlockId)>,
    progress: Vec<(u16, u8)>,
}

#[derive(Serialize, Deserialize)]
pub struct PackedBoard {
    layout: Layout,
    tiles: Vec<(u32, Vec<u8>)>,
}

#[derive(Serialize, Deserialize)]
struct Layout {
    size: Pos,
    wraps: [bool; 2],
    walled: [bool; 2],
    rule: LifeRule,
}

#[derive(Serialize, Deserialize)]
pub struct LifeRule {
    birth: u32,
    survival: u32,
}

#[derive(Serialize, Deserialize)]
struct Beast {
    id: u16,
    creature: Creature,
    needs: Needs,
}

#[derive(Serialize, Deserialize)]
pub struct Creature {
    species: u16,
    adult: u64,
    walk: Walk,
}

#[derive(Serialize, Deserialize)]
struct Needs {
    home: Pos,
    starves: u64,
    dies: u64,
    breeds: u64,
    rests: u64,
    plan: Option<Walk>,
}

#[derive(Serialize, Deserialize)]
pub struct Walk {
    from: Pos,
    steps: Vec<[i8; 3]>,
    began: u64,
    ticks: u8,
    doing: Doing,
}

#[derive(Serialize, Deserialize)]
enum Doing {
    Roaming,
    Foraging,
    Hunting,
    Fleeing,
    Homing,
    Sleeping,
}
