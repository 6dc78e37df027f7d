//! Writes a replay as the match goes.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::{Batch, Entry, FORMAT, Keyframe, MOST_BYTES, MOST_MAIL, too_long};
use crate::content::{frame, replace_file};
use crate::sim::{PostOffice, Tick};

/// Ticks between writes, which is the most that a killed process loses.
const BATCH: u32 = Tick::PER_SECOND / 2;
/// The fewest ticks between keyframes.
const KEYFRAME_GAP: u32 = 10 * Tick::PER_SECOND;
/// The bytes that each tick saves up for the next keyframe, beside as many as its mail takes. So the gap between
/// keyframes, which is what a seek costs, goes by the size of the level and not by how long the match has run.
const KEYFRAME_ALLOWANCE: usize = 256;
/// With so many messages waiting, a batch is written early, so that it fits into a frame.
const EARLY_BATCH: usize = 1 << 14;

pub struct Recorder<M, Out = File> {
    out: Out,
    /// It stops before it would write what cannot be opened again.
    unpacked: usize,
    entries: Vec<Entry<M>>,
    /// The next keyframe waits for this tick, and until the bytes of the last one have been saved up.
    next_keyframe: Tick,
    keyframe_debt: usize,
}

/// What a replay begins with.
pub fn beginning(header: &impl Serialize) -> io::Result<Vec<u8>> {
    Ok([FORMAT.start(), frame::encode(header)?].concat())
}

/// A file to go on recording into. It replaces an earlier replay once its beginning is written, but no other file.
pub fn create(path: &Path, beginning: &[u8]) -> io::Result<File> {
    let existing = path.metadata().ok();
    // A pipe or a device is written to, not replaced.
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        return File::create(path).and_then(|mut file| file.write_all(beginning).map(|()| file));
    }
    if existing.is_some_and(|it| it.len() > 0) && FORMAT.read_version(&mut File::open(path)?).is_err() {
        return Err(io::Error::other(
            "this file is no replay that this version can read, and recording would overwrite it",
        ));
    }
    replace_file(path, beginning).and_then(|()| File::options().append(true).open(path))
}

impl<M: Clone + Serialize, Out: Write> Recorder<M, Out> {
    /// The file has its [`beginning`]. A replay that does not start at tick zero needs an opening.
    pub fn new<K: Serialize>(out: Out, opening: Option<Keyframe<K>>) -> io::Result<Self> {
        let mut recorder = Self {
            out,
            unpacked: 0,
            entries: Vec::new(),
            next_keyframe: Tick(KEYFRAME_GAP),
            keyframe_debt: 0,
        };
        if let Some(opening) = opening {
            recorder.write(opening.tick, Some(opening))?;
        }
        Ok(recorder)
    }

    /// Notes the tick that has just run. `keyframe` is called only when one is due.
    pub fn record<K: Serialize>(
        &mut self,
        tick: Tick,
        post: &PostOffice<M>,
        keyframe: impl FnOnce() -> Keyframe<K>,
    ) -> io::Result<()> {
        if post.all().len() > MOST_MAIL {
            return Err(io::Error::other(format!(
                "a replay cannot hold over {MOST_MAIL} messages in a tick"
            )));
        }
        self.entries.extend(Entry::of(tick, post));
        self.keyframe_debt = self.keyframe_debt.saturating_sub(KEYFRAME_ALLOWANCE);
        let waiting: usize = self.entries.iter().map(|entry| entry.inputs.len() + entry.outputs.len()).sum();
        if !tick.0.is_multiple_of(BATCH) && waiting < EARLY_BATCH {
            return Ok(());
        }
        let written = self.write::<K>(tick, None)?;
        self.keyframe_debt = self.keyframe_debt.saturating_sub(written);
        if tick >= self.next_keyframe && self.keyframe_debt == 0 {
            self.keyframe_debt = self.write(tick, Some(keyframe()))?;
            self.next_keyframe = tick.plus(KEYFRAME_GAP);
        }
        Ok(())
    }

    pub fn finish<K: Serialize>(mut self, last: Keyframe<K>) -> io::Result<()> {
        // A file whose first batch is only a keyframe would pass for one that begins there.
        self.write::<K>(last.tick, None)?;
        self.write(last.tick, Some(last)).map(drop)
    }

    /// Returns the unpacked size of the batch.
    fn write<K: Serialize>(&mut self, through: Tick, keyframe: Option<Keyframe<K>>) -> io::Result<usize> {
        let bytes = frame::encode(&Batch { through, entries: std::mem::take(&mut self.entries), keyframe })?;
        let size = frame::unpacked_size(&bytes).max(16);
        self.unpacked += size;
        if self.unpacked > MOST_BYTES {
            return Err(too_long());
        }
        self.out.write_all(&bytes).map(|()| size)
    }
}

impl<M: Clone> Entry<M> {
    /// The tick's mail, if it had any.
    fn of(tick: Tick, post: &PostOffice<M>) -> Option<Self> {
        let entry =
            Self { tick, inputs: post.incoming().to_vec(), outputs: post.published().cloned().collect() };
        (!entry.inputs.is_empty() || !entry.outputs.is_empty()).then_some(entry)
    }
}
