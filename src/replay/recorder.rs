//! Writes a replay as the match goes.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::{Batch, Entry, Keyframe, MAGIC, VERSION};
use crate::content::frame;
use crate::sim::{PostOffice, Tick};

/// Ticks between writes, which is the most that a killed process loses.
const BATCH: u32 = Tick::PER_SECOND / 2;
/// The fewest ticks between keyframes.
const KEYFRAME_GAP: u32 = 10 * Tick::PER_SECOND;

pub struct Recorder<M> {
    out: File,
    entries: Vec<Entry<M>>,
    /// The next keyframe waits for this tick, and for as many bytes of mail as the last one took.
    /// So keyframes never make up more than half of a file.
    keyframe_due: (Tick, usize),
}

/// A file to record into. It replaces an earlier replay, but no other file.
pub fn create(path: &Path) -> io::Result<File> {
    if path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0)
        && frame::exactly(&mut File::open(path)?, MAGIC.len())?.is_none_or(|start| start != MAGIC)
    {
        return Err(io::Error::other("this file is not a replay, and recording would overwrite it"));
    }
    File::create(path)
}

impl<M: Clone + Serialize> Recorder<M> {
    /// A replay that does not start at tick zero needs an opening.
    pub fn new<K: Serialize>(
        mut out: File,
        header: &impl Serialize,
        opening: Option<Keyframe<K>>,
    ) -> io::Result<Self> {
        let start = [&MAGIC[..], &VERSION.to_le_bytes(), &frame::encode(header)?].concat();
        out.write_all(&start)?;
        let mut recorder = Self { out, entries: Vec::new(), keyframe_due: (Tick(KEYFRAME_GAP), 0) };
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
        self.out.write_all(&bytes).map(|()| bytes.len())
    }
}

impl<M: Clone> Entry<M> {
    /// The tick's mail, if it had any.
    pub fn of(tick: Tick, post: &PostOffice<M>) -> Option<Self> {
        let entry =
            Self { tick, inputs: post.incoming().to_vec(), outputs: post.published().cloned().collect() };
        (!entry.inputs.is_empty() || !entry.outputs.is_empty()).then_some(entry)
    }
}
