//! The framing of replays and saved worlds: compressed values, each behind its length and checksum.

use std::io::{self, Read, Seek};

use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// The most bytes in one frame, packed or unpacked.
pub(super) const MOST_BYTES: usize = 128 << 20;

/// What a file begins with, before its frames.
pub struct Format {
    /// It follows `Orbarium` in the magic word.
    pub name: &'static str,
    pub version: u32,
}

impl Format {
    /// The magic word and the version.
    pub fn start(&self) -> Vec<u8> {
        [format!("Orbarium {}\n", self.name).as_bytes(), &self.version.to_le_bytes()].concat()
    }

    /// Reads past the start. A file from a newer version gives [`io::ErrorKind::Unsupported`].
    pub fn check(&self, file: &mut impl Read) -> io::Result<()> {
        let (own, name) = (self.start(), self.name);
        let start = exactly(file, own.len())?.unwrap_or_default();
        match start.split_last_chunk().filter(|it| own.starts_with(it.0)).map(|it| u32::from_le_bytes(*it.1))
        {
            Some(version) if version == self.version => Ok(()),
            Some(version) if version > self.version => Err(io::Error::new(
                io::ErrorKind::Unsupported,
                format!("this {name} is from a newer version of Orbarium"),
            )),
            _ => Err(io::Error::other(format!("this is not an Orbarium {name}"))),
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
    let plain = postcard::to_stdvec(value).map_err(io::Error::other)?;
    let packed = lz4_flex::block::compress_prepend_size(&plain);
    if plain.len().max(packed.len()) > MOST_BYTES {
        return Err(io::Error::other(format!("there is too much to store: over {} MiB", MOST_BYTES >> 20)));
    }
    let length = (packed.len() as u32).to_le_bytes();
    Ok([&length[..], &checksum(&length), &checksum(&packed), &packed].concat())
}

/// The next value; nothing if the file ends before the frame does.
pub fn decode<T: DeserializeOwned>(file: &mut impl Read) -> io::Result<Option<T>> {
    packed(file)?.map(|packed| unpack(&packed)).transpose()
}

pub fn unpack<T: DeserializeOwned>(packed: &[u8]) -> io::Result<T> {
    let plain = lz4_flex::block::decompress_size_prepended(packed).map_err(|_| damaged())?;
    postcard::from_bytes(&plain).map_err(|_| damaged())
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

fn damaged() -> io::Error {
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
