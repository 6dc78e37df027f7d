//! Writes a replay as the match goes.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::{Batch, Entry, FORMAT, Keyframe, MOST_BYTES, too_long};
use crate::content::{frame, replace_file};
use crate::sim::{PostOffice, Tick};

/// Ticks between writes, which is the most that a killed process loses.
const BATCH: u32 = Tick::PER_SECOND / 2;
/// The fewest ticks between keyframes.
const KEYFRAME_GAP: u32 = 10 * Tick::PER_SECOND;

pub struct Recorder<M, Out = File> {
    out: Out,
    /// It stops before it would write what cannot be opened again.
    unpacked: usize,
    entries: Vec<Entry<M>>,
    /// The next keyframe waits for this tick, and for as many bytes of mail as the last one took.
    /// So keyframes never make up more than half of a file.
    keyframe_due: (Tick, usize),
}

/// What a replay begins with.
pub fn beginning(header: &impl Serialize) -> io::Result<Vec<u8>> {
    Ok([FORMAT.start(), frame::encode(header)?].concat())
}

/// A file to go on recording into. It replaces an earlier replay once its beginning is written, but no other file.
pub fn create(path: &Path, beginning: &[u8]) -> io::Result<File> {
    if !path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        return File::create(path).and_then(|mut file| file.write_all(beginning).map(|()| file));
    }
    if FORMAT.check(&mut File::open(path)?).is_err() {
        return Err(io::Error::other(
            "this file is not a replay of this version, and recording would overwrite it",
        ));
    }
    replace_file(path, beginning).and_then(|()| File::options().append(true).open(path))
}

impl<M: Clone + Serialize, Out: Write> Recorder<M, Out> {
    /// The file has its [`beginning`]. A replay that does not start at tick zero needs an opening.
    pub fn new<K: Serialize>(out: Out, opening: Option<Keyframe<K>>) -> io::Result<Self> {
        let mut recorder =
            Self { out, unpacked: 0, entries: Vec::new(), keyframe_due: (Tick(KEYFRAME_GAP), 0) };
        opening.map(|opening| recorder.write(opening.tick, Some(opening))).transpose()?;
        Ok(recorder)
    }

    /// Notes the tick that has just run. `keyframe` is called only when one is due.
    pub fn record<K: Serialize>(
        &mut self,
        tick: Tick,
        post: &PostOffice<M>,
        keyframe: impl FnOnce() -> Keyframe<K>,
    ) -> io::Result<()> {
        self.entries.extend(Entry::of(tick, post));
        if !tick.0.is_multiple_of(BATCH) {
            return Ok(());
        }
        let written = self.write::<K>(tick, None)?;
        self.keyframe_due.1 = self.keyframe_due.1.saturating_sub(written);
        if tick >= self.keyframe_due.0 && self.keyframe_due.1 == 0 {
            self.keyframe_due = (tick.plus(KEYFRAME_GAP), self.write(tick, Some(keyframe()))?);
        }
        Ok(())
    }

    pub fn finish<K: Serialize>(mut self, last: Keyframe<K>) -> io::Result<()> {
        self.write(last.tick, Some(last)).map(drop)
    }

    fn write<K: Serialize>(&mut self, through: Tick, keyframe: Option<Keyframe<K>>) -> io::Result<usize> {
        let bytes = frame::encode(&Batch { through, entries: std::mem::take(&mut self.entries), keyframe })?;
        self.unpacked += frame::unpacked_size(&bytes).max(16);
        if self.unpacked > MOST_BYTES {
            return Err(too_long());
        }
        self.out.write_all(&bytes).map(|()| bytes.len())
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
