//! A match's message stream on disk. Generic over the game: its header `H`, messages `M` and keyframes `K`.
//!
//! A file is a magic word, a version, the header and then batches, each in a frame with its length and checksum.
//! It is only ever appended to, so whatever stops the writer leaves a replay that plays up to its last whole frame.

mod recorder;
mod recording;
mod v1;

use serde::{Deserialize, Serialize};

pub use recorder::{Recorder, beginning, create};
pub use recording::{Recording, read_header};

use crate::content::frame::{Format, at_most};
use crate::sim::{Envelope, Tick, WorldSnapshot};

const FORMAT: Format = Format { name: "replay", version: 2 };
/// In one tick: two messages for each cell of the largest level.
const MOST_MAIL: usize = 1 << 21;
/// The most that its batches may unpack to.
const MOST_BYTES: usize = 512 << 20;

fn too_long() -> std::io::Error {
    std::io::Error::other(format!("a replay cannot unpack to over {} MiB", MOST_BYTES >> 20))
}

/// Which format a file that is being read has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(u32);

impl Version {
    pub const FIRST: Self = Self(1);
    pub const LATEST: Self = Self(FORMAT.version);
}

/// The mail of one tick. Ticks without any have no entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>"))]
pub struct Entry<M> {
    pub tick: Tick,
    /// What came from outside: enough to run the masters again.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "at_most::<MOST_MAIL, _, _>")]
    pub inputs: Vec<Envelope<M>>,
    /// What the masters made public: enough to run shadows.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "at_most::<MOST_MAIL, _, _>")]
    pub outputs: Vec<Envelope<M>>,
}

/// The whole state after a tick. A guest who joins a match gets one too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Keyframe<K> {
    pub tick: Tick,
    pub state: K,
    /// What a maze or a course is laid over. Without it, the world's rules are run up to the tick.
    pub world: Option<WorldSnapshot>,
    /// Of the masters, for verifying.
    pub state_hash: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>, K: Deserialize<'de>"))]
struct Batch<M, K> {
    /// The match has run at least this far.
    through: Tick,
    #[serde(deserialize_with = "at_most::<{ Tick::PER_SECOND as usize }, _, _>")]
    entries: Vec<Entry<M>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keyframe: Option<Keyframe<K>>,
}
