//! The framing of replays and saved worlds: compressed values, each behind its length and checksum.
//!
//! A value is MessagePack, with every field and variant under its name. So a stored type can gain a variant, or a field
//! with `#[serde(default)]`, at any place; one that is renamed keeps its stored name with `#[serde(rename)]`.

use std::io::{self, Read, Seek};

use rmp_serde::config::BytesMode;
use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// The most bytes in one frame, packed or unpacked.
pub(super) const MOST_BYTES: usize = 128 << 20;
/// Of values within each other.
const MOST_DEPTH: usize = 64;

/// What a file begins with, before its frames.
pub struct Format {
    /// It follows `Orbarium` in the magic word.
    pub name: &'static str,
    /// The one that is written. All earlier ones are read too.
    pub version: u32,
}

impl Format {
    /// The magic word and the version.
    pub fn start(&self) -> Vec<u8> {
        [format!("Orbarium {}\n", self.name).as_bytes(), &self.version.to_le_bytes()].concat()
    }

    /// Reads past the start, and returns the file's version. A newer one gives [`io::ErrorKind::Unsupported`].
    pub fn read_version(&self, file: &mut impl Read) -> io::Result<u32> {
        let own = self.start();
        let start = exactly(file, own.len())?.unwrap_or_default();
        let version = match start.split_last_chunk() {
            Some((magic, version)) if own.starts_with(magic) => u32::from_le_bytes(*version),
            _ => 0,
        };
        match version {
            0 => Err(io::Error::other(format!("this is not an Orbarium {}", self.name))),
            _ if version > self.version => Err(newer()),
            _ => Ok(version),
        }
    }
}

/// For a list whose items take far more room in memory than in a frame.
pub fn at_most<'de, const MOST: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    list: D,
) -> Result<Vec<T>, D::Error> {
    struct Bounded<T>(usize, Vec<T>);
    impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
        type Value = Vec<T>;

        fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
            write!(out, "at most {} items", self.0)
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Vec<T>, A::Error> {
            while let Some(item) = list.next_element()? {
                if self.1.len() == self.0 {
                    return Err(A::Error::invalid_length(self.0 + 1, &self));
                }
                self.1.push(item);
            }
            Ok(self.1)
        }
    }
    list.deserialize_seq(Bounded(MOST, Vec::new()))
}

pub fn encode(value: &impl Serialize) -> io::Result<Vec<u8>> {
    wrap(&by_name(value)?)
}

/// A frame around bytes that are encoded already.
pub fn wrap(plain: &[u8]) -> io::Result<Vec<u8>> {
    let packed = lz4_flex::block::compress_prepend_size(plain);
    if plain.len().max(packed.len()) > MOST_BYTES {
        return Err(io::Error::other(format!("there is too much to store: over {} MiB", MOST_BYTES >> 20)));
    }
    let length = (packed.len() as u32).to_le_bytes();
    Ok([&length[..], &checksum(&length), &checksum(&packed), &packed].concat())
}

fn by_name(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut plain = Vec::new();
    let mut serializer =
        rmp_serde::Serializer::new(&mut plain).with_struct_map().with_bytes(BytesMode::ForceIterables);
    value.serialize(&mut serializer).map_err(io::Error::other)?;
    Ok(plain)
}

/// What to do about a field that only a newer version knows. A variant that only such a one knows is always refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnknownFields {
    Skip,
    /// For what will be written again, and would lose them.
    Refuse,
}

pub fn unpack<T: DeserializeOwned>(packed: &[u8], unknown_fields: UnknownFields) -> io::Result<T> {
    decode(&decompress(packed)?, unknown_fields)
}

/// Reads a frame of version 1, which holds an `Old` in postcard, by position. Written out by name, that is what
/// version 2 would hold.
pub fn unpack_v1<Old: DeserializeOwned + Serialize, T: DeserializeOwned>(packed: &[u8]) -> io::Result<T> {
    let old: Old = postcard::from_bytes(&decompress(packed)?).map_err(|_| damaged())?;
    decode(&by_name(&old)?, UnknownFields::Skip)
}

fn decompress(packed: &[u8]) -> io::Result<Vec<u8>> {
    lz4_flex::block::decompress_size_prepended(packed).map_err(|_| damaged())
}

fn decode<T: DeserializeOwned>(plain: &[u8], unknown_fields: UnknownFields) -> io::Result<T> {
    let mut deserializer = rmp_serde::Deserializer::from_read_ref(plain);
    deserializer.set_max_depth(MOST_DEPTH);
    let mut has_skipped = false;
    let value = match unknown_fields {
        UnknownFields::Skip => T::deserialize(&mut deserializer),
        UnknownFields::Refuse => serde_ignored::deserialize(&mut deserializer, |_| has_skipped = true),
    };
    match value {
        Ok(_) if has_skipped => Err(newer()),
        Ok(value) => Ok(value),
        Err(rmp_serde::decode::Error::Syntax(cause)) if cause.starts_with("unknown variant") => Err(newer()),
        Err(_) => Err(damaged()),
    }
}

/// The next frame's content, checked but not unpacked.
/// The length has a checksum of its own, so that damage to it cannot pass for the end of the file.
pub fn packed(file: &mut impl Read) -> io::Result<Option<Vec<u8>>> {
    let Some(head) = exactly(file, 12)? else { return Ok(None) };
    let length = u32::from_le_bytes([head[0], head[1], head[2], head[3]]) as usize;
    if head[4..8] != checksum(&head[..4]) || length > MOST_BYTES {
        return Err(damaged());
    }
    let Some(packed) = exactly(file, length)? else { return Ok(None) };
    let (size, _) = lz4_flex::block::uncompressed_size(&packed).map_err(|_| damaged())?;
    if head[8..] == checksum(&packed) && size <= MOST_BYTES { Ok(Some(packed)) } else { Err(damaged()) }
}

fn newer() -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, "this file is from a newer version of Orbarium")
}

pub fn damaged() -> io::Error {
    io::Error::other("the file is damaged")
}

/// What an encoded frame unpacks to, by its first 16 bytes.
pub fn unpacked_size(frame: &[u8]) -> usize {
    u32::from_le_bytes([frame[12], frame[13], frame[14], frame[15]]) as usize
}

/// Whether the frames from here on say that they unpack to more than a limit. It reads only their heads, as far as
/// those are whole, and goes back.
pub fn exceed(file: &mut (impl Read + Seek), most: usize) -> io::Result<bool> {
    let (start, mut total, mut head) = (file.stream_position()?, 0, [0; 16]);
    while total <= most && file.read_exact(&mut head).is_ok() && head[4..8] == checksum(&head[..4]) {
        total += unpacked_size(&head).clamp(head.len(), MOST_BYTES);
        file.seek_relative(i64::from(u32::from_le_bytes([head[0], head[1], head[2], head[3]])) - 4)?;
    }
    file.seek(io::SeekFrom::Start(start)).map(|_| total > most)
}

fn exactly(file: &mut impl Read, length: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    file.take(length as u64).read_to_end(&mut bytes)?;
    Ok((bytes.len() == length).then_some(bytes))
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}
