//! A match's message stream on disk. Generic over the game: its header `H`, messages `M` and keyframes `K`.
//!
//! A file is a magic word, a version, the header and then batches, each in a frame with its length and checksum.
//! It is only ever appended to, so whatever stops the writer leaves a replay that plays up to its last whole frame.

mod recorder;
mod recording;

use serde::{Deserialize, Serialize};

pub use recorder::{Recorder, beginning, create};
pub use recording::{Recording, read_header};

use crate::content::frame::{Format, at_most};
use crate::sim::{Envelope, Tick};

const FORMAT: Format = Format { name: "replay", version: 1 };
/// Far more than any tick has.
const MOST_MAIL: usize = 1 << 16;
/// The most that its batches may unpack to.
const MOST_BYTES: usize = 512 << 20;

fn too_long() -> std::io::Error {
    std::io::Error::other(format!("a replay cannot unpack to over {} MiB", MOST_BYTES >> 20))
}

/// The mail of one tick. Ticks without any have no entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>"))]
pub struct Entry<M> {
    pub tick: Tick,
    /// What came from outside: enough to run the masters again.
    #[serde(deserialize_with = "at_most::<MOST_MAIL, _, _>")]
    pub inputs: Vec<Envelope<M>>,
    /// What the masters made public: enough to run shadows.
    #[serde(deserialize_with = "at_most::<MOST_MAIL, _, _>")]
    pub outputs: Vec<Envelope<M>>,
}

/// The whole state after a tick.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Keyframe<K> {
    pub tick: Tick,
    pub state: K,
    /// Of the masters, for verifying.
    pub state_hash: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>, K: Deserialize<'de>"))]
struct Batch<M, K> {
    /// The match has run at least this far.
    through: Tick,
    #[serde(deserialize_with = "at_most::<{ Tick::PER_SECOND as usize }, _, _>")]
    entries: Vec<Entry<M>>,
    keyframe: Option<Keyframe<K>>,
}
