//! The header and the batches in replays of version 1, frozen like all in [`crate::content::v1`].

use serde::{Deserialize, Serialize};

use super::MOST_MAIL;
use crate::content::frame::at_most;
use crate::content::v1::{Bundle, Seat, SubjectId, Tick};

#[derive(Serialize, Deserialize)]
pub struct Header {
    kind: Kind,
    level: Bundle,
    setup: Setup,
    hosted: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Maze,
    Marble,
    Sandbox,
    Life,
}

#[derive(Serialize, Deserialize)]
struct Setup {
    mode: Mode,
    seed: u64,
    monsters: Option<u32>,
    first: Option<Seat>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mode {
    Solo,
    Coop,
    Versus,
    Chase,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>, K: Deserialize<'de>"))]
pub struct Batch<M, K> {
    through: Tick,
    #[serde(deserialize_with = "at_most::<60, _, _>")]
    entries: Vec<Entry<M>>,
    keyframe: Option<Keyframe<K>>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>"))]
struct Entry<M> {
    tick: Tick,
    #[serde(deserialize_with = "at_most::<MOST_MAIL, _, _>")]
    inputs: Vec<Envelope<M>>,
    #[serde(deserialize_with = "at_most::<MOST_MAIL, _, _>")]
    outputs: Vec<Envelope<M>>,
}

#[derive(Serialize, Deserialize)]
struct Envelope<M> {
    from: SubjectId,
    to: Address,
    message: M,
}

#[derive(Serialize, Deserialize)]
enum Address {
    Subject(SubjectId),
    Group(Group),
}

#[derive(Serialize, Deserialize)]
enum Group {
    Everyone,
    Players,
    Monsters,
}

#[derive(Serialize, Deserialize)]
struct Keyframe<K> {
    tick: Tick,
    state: K,
    state_hash: u64,
}
