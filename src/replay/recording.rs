//! A replay read into memory. It stays packed there but for the batch that is playing, as mail takes many times the room.

use std::io::{self, Read, Seek};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Batch, Entry, FORMAT, Keyframe, MOST_BYTES, Version, too_long, v1};
use crate::content::frame::{self, UnknownFields};
use crate::sim::Tick;

pub struct Recording<M, K> {
    /// In order, each with the tick that it goes up to.
    batches: Vec<(Tick, Vec<u8>)>,
    /// For the file's version.
    unpack: fn(&[u8]) -> io::Result<Batch<M, K>>,
    /// The places of those that have a keyframe.
    keyframes: Vec<usize>,
    /// The one that was last asked for, and its place.
    open: Option<(usize, Batch<M, K>)>,
    /// Later than zero for who joined a running match; there is a keyframe then.
    pub start: Tick,
    pub end: Tick,
}

/// Reads as far as the header, which says what game the rest is of.
pub fn read_header<H: DeserializeOwned>(file: &mut impl Read) -> io::Result<(H, Version)> {
    let version = Version(FORMAT.read_version(file)?);
    let packed = frame::packed(file)?.ok_or_else(|| io::Error::other("the replay is cut short"))?;
    let header = match version {
        Version::FIRST => frame::unpack_v1::<v1::Header, _>(&packed)?,
        _ => frame::unpack(&packed, UnknownFields::Skip)?,
    };
    Ok((header, version))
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

impl<M: DeserializeOwned, K: DeserializeOwned> Recording<M, K> {
    /// Reads all that follows the header, and shows each entry to `note` on the way. `M1` and `K1` are the game's
    /// messages and keyframes as version 1 has them.
    pub fn read<M1, K1>(
        mut file: impl Read + Seek,
        version: Version,
        mut note: impl FnMut(&Entry<M>),
    ) -> io::Result<Self>
    where
        M1: Serialize + DeserializeOwned,
        K1: Serialize + DeserializeOwned,
    {
        if frame::exceed(&mut file, MOST_BYTES)? {
            return Err(too_long());
        }
        let unpack: fn(&[u8]) -> _ = match version {
            Version::FIRST => frame::unpack_v1::<v1::Batch<M1, K1>, _>,
            _ => |packed| frame::unpack(packed, UnknownFields::Skip),
        };
        let mut recording = Self {
            batches: Vec::new(),
            unpack,
            keyframes: Vec::new(),
            open: None,
            start: Tick(0),
            end: Tick(0),
        };
        let placed = |error: io::Error, end: Tick| match error.kind() {
            io::ErrorKind::Unsupported => error,
            _ => io::Error::other(format!("{error} after {:.1} seconds", end.seconds())),
        };
        loop {
            let packed = match frame::packed(&mut file) {
                Ok(Some(packed)) => packed,
                Err(error) if !ends_in_zeros(&mut file)? => return Err(placed(error, recording.end)),
                _ => return Ok(recording),
            };
            let batch: Batch<M, K> = unpack(&packed).map_err(|error| placed(error, recording.end))?;
            if recording.end == Tick(0) && batch.entries.is_empty() && batch.keyframe.is_some() {
                (recording.start, recording.end) = (batch.through, batch.through);
            }
            if !batch.follows(recording.end) {
                return Err(placed(io::Error::other("a part of the replay is missing"), recording.end));
            }
            batch.entries.iter().for_each(&mut note);
            recording.end = batch.through;
            recording.keyframes.extend(batch.keyframe.map(|_| recording.batches.len()));
            recording.batches.push((batch.through, packed));
        }
    }

    pub fn entry(&mut self, tick: Tick) -> Option<&Entry<M>> {
        let place = self.batches.partition_point(|batch| batch.0 < tick);
        self.open.take_if(|open| open.0 != place);
        if self.open.is_none() {
            self.open = Some((place, self.batch(place)?));
        }
        self.open.as_ref()?.1.entries.iter().find(|entry| entry.tick == tick)
    }

    /// The tick of the last keyframe at or before one.
    pub fn keyframe_by(&self, tick: Tick) -> Option<Tick> {
        self.keyframe_place(tick).map(|place| self.batches[place].0)
    }

    /// The keyframe of just this tick.
    pub fn keyframe(&self, tick: Tick) -> Option<Keyframe<K>> {
        self.batch(self.keyframe_place(tick).filter(|&place| self.batches[place].0 == tick)?)?.keyframe
    }

    fn keyframe_place(&self, tick: Tick) -> Option<usize> {
        self.keyframes[..self.keyframes.partition_point(|&place| self.batches[place].0 <= tick)]
            .last()
            .copied()
    }

    fn batch(&self, place: usize) -> Option<Batch<M, K>> {
        let (_, packed) = self.batches.get(place)?;
        (self.unpack)(packed).ok()
    }
}
