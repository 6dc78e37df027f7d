//! A replay read into memory.

use std::io::{self, Read, Seek};

use serde::de::DeserializeOwned;

use super::{Batch, Entry, FORMAT, Keyframe, MOST_BYTES, too_long};
use crate::content::frame;
use crate::sim::Tick;

pub struct Recording<M, K> {
    /// In order of their ticks, as are the keyframes.
    pub entries: Vec<Entry<M>>,
    pub keyframes: Vec<Keyframe<K>>,
    /// Later than zero for who joined a running match; there is a keyframe then.
    pub start: Tick,
    pub end: Tick,
}

/// Reads as far as the header, which says what game the rest is of.
pub fn read_header<H: DeserializeOwned>(file: &mut impl Read) -> io::Result<H> {
    FORMAT.check(file)?;
    frame::decode(file)?.ok_or_else(|| io::Error::other("the replay is cut short"))
}

/// A power cut can leave zeros in place of what was written last. Call this after a frame has failed.
fn ends_in_zeros(file: &mut (impl Read + Seek)) -> io::Result<bool> {
    let mut rest = Vec::new();
    file.seek_relative(-12).and_then(|()| file.take(1 << 20).read_to_end(&mut rest))?;
    Ok(rest.len() < 1 << 20 && rest.iter().all(|&byte| byte == 0))
}

impl<M, K> Batch<M, K> {
    /// Whether all of it lies in order between the batch before it and its own end.
    fn follows(&self, end: Tick) -> bool {
        let ticks = self.entries.iter().map(|it| it.tick);
        (end..=end.plus(Tick::PER_SECOND)).contains(&self.through)
            && [end].into_iter().chain(ticks).chain([self.through]).is_sorted()
            && self.keyframe.as_ref().is_none_or(|it| it.tick == self.through)
    }
}

impl<M, K> Default for Recording<M, K> {
    fn default() -> Self {
        Self { entries: Vec::new(), keyframes: Vec::new(), start: Tick(0), end: Tick(0) }
    }
}

impl<M: DeserializeOwned, K: DeserializeOwned> Recording<M, K> {
    /// Reads all that follows the header.
    pub fn read(mut file: impl Read + Seek) -> io::Result<Self> {
        if frame::exceed(&mut file, MOST_BYTES)? {
            return Err(too_long());
        }
        let mut recording = Self::default();
        let placed =
            |error, end: Tick| io::Error::other(format!("{error} after {:.1} seconds", end.seconds()));
        loop {
            let batch: Batch<M, K> = match frame::decode(&mut file) {
                Ok(Some(batch)) => batch,
                Err(error) if !ends_in_zeros(&mut file)? => return Err(placed(error, recording.end)),
                _ => return Ok(recording),
            };
            if recording.end == Tick(0) && batch.entries.is_empty() && batch.keyframe.is_some() {
                (recording.start, recording.end) = (batch.through, batch.through);
            }
            if !batch.follows(recording.end) {
                return Err(placed(io::Error::other("a part of the replay is missing"), recording.end));
            }
            recording.end = batch.through;
            recording.entries.extend(batch.entries);
            recording.keyframes.extend(batch.keyframe);
        }
    }

    pub fn entry(&self, tick: Tick) -> Option<&Entry<M>> {
        self.entries.binary_search_by_key(&tick, |entry| entry.tick).ok().map(|index| &self.entries[index])
    }

    /// The last keyframe at or before a tick.
    pub fn keyframe(&self, tick: Tick) -> Option<&Keyframe<K>> {
        self.keyframes[..self.keyframes.partition_point(|keyframe| keyframe.tick <= tick)].last()
    }
}
