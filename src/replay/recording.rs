//! A replay read into memory.

use std::io::{self, Read};

use serde::de::DeserializeOwned;

use super::{Batch, Entry, Keyframe, MAGIC, VERSION};
use crate::content::frame;
use crate::sim::Tick;

/// The most that a replay may unpack to.
const MOST_BYTES: usize = 512 << 20;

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
    let start = frame::exactly(file, MAGIC.len() + 4)?.unwrap_or_default();
    match start.strip_prefix(MAGIC) {
        None => Err(io::Error::other("this is not an Orbarium replay")),
        Some(version) if version != VERSION.to_le_bytes() => {
            Err(io::Error::other("this replay was made by a newer version of Orbarium"))
        }
        Some(_) => Ok(frame::decode(file)?.ok_or_else(|| io::Error::other("the replay is cut short"))?.0),
    }
}

impl<M, K> Default for Recording<M, K> {
    fn default() -> Self {
        Self { entries: Vec::new(), keyframes: Vec::new(), start: Tick(0), end: Tick(0) }
    }
}

impl<M: DeserializeOwned, K: DeserializeOwned> Recording<M, K> {
    /// Reads all that follows the header.
    pub fn read(mut file: impl Read) -> io::Result<Self> {
        let (mut recording, mut size) = (Self::default(), 0);
        let placed =
            |error, end: Tick| io::Error::other(format!("{error} after {:.1} seconds", end.seconds()));
        while let Some((batch, bytes)) =
            frame::decode::<Batch<M, K>>(&mut file).map_err(|it| placed(it, recording.end))?
        {
            size += bytes;
            if size > MOST_BYTES {
                return Err(io::Error::other(format!("the replay unpacks to over {} MiB", MOST_BYTES >> 20)));
            }
            if recording.end == Tick(0) && batch.entries.is_empty() && batch.keyframe.is_some() {
                (recording.start, recording.end) = (batch.through, batch.through);
            }
            if !(recording.end..=recording.end.plus(Tick::PER_SECOND)).contains(&batch.through) {
                return Err(placed(io::Error::other("a part of the replay is missing"), recording.end));
            }
            recording.end = batch.through;
            recording.entries.extend(batch.entries);
            recording.keyframes.extend(batch.keyframe);
        }
        Ok(recording)
    }

    pub fn entry(&self, tick: Tick) -> Option<&Entry<M>> {
        self.entries.binary_search_by_key(&tick, |entry| entry.tick).ok().map(|index| &self.entries[index])
    }

    /// The last keyframe at or before a tick.
    pub fn keyframe(&self, tick: Tick) -> Option<&Keyframe<K>> {
        self.keyframes[..self.keyframes.partition_point(|keyframe| keyframe.tick <= tick)].last()
    }
}
