//! A match's message stream on disk. Generic over the game: its header `H`, messages `M` and keyframes `K`.
//!
//! A file is a magic word, a version, the header and then batches, each in a frame with its length and checksum.
//! It is only ever appended to, so whatever stops the writer leaves a replay that plays up to its last whole frame.

mod recorder;
mod recording;

use serde::{Deserialize, Serialize};

pub use recorder::{Recorder, create};
pub use recording::{Recording, read_header};

use crate::sim::{Envelope, Tick};

const MAGIC: &[u8; 16] = b"Orbarium replay\n";
const VERSION: u32 = 1;

/// The mail of one tick. Ticks without any have no entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry<M> {
    pub tick: Tick,
    /// What came from outside: enough to run the masters again.
    pub inputs: Vec<Envelope<M>>,
    /// What the masters made public: enough to run shadows.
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
struct Batch<M, K> {
    /// The match has run at least this far.
    through: Tick,
    entries: Vec<Entry<M>>,
    keyframe: Option<Keyframe<K>>,
}
