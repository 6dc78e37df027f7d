//! The framing of replays and saved worlds: compressed values, each behind its length and checksum.

use std::io::{self, Read};

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

/// The most bytes in one frame, packed or unpacked.
pub(super) const MOST_BYTES: usize = 128 << 20;

pub fn encode(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let plain = postcard::to_stdvec(value).map_err(io::Error::other)?;
    let packed = lz4_flex::block::compress_prepend_size(&plain);
    if plain.len().max(packed.len()) > MOST_BYTES {
        return Err(io::Error::other(format!("there is too much to store: over {} MiB", MOST_BYTES >> 20)));
    }
    let length = (packed.len() as u32).to_le_bytes();
    Ok([&length[..], &checksum(&length), &checksum(&packed), &packed].concat())
}

/// The next value and its unpacked size; nothing if the file ends before the frame does.
/// The length has a checksum of its own, so that damage to it cannot pass for such an end.
pub fn decode<T: DeserializeOwned>(file: &mut impl Read) -> io::Result<Option<(T, usize)>> {
    let damaged = || io::Error::other("the file is damaged");
    let Some(head) = exactly(file, 12)? else { return Ok(None) };
    let length = u32::from_le_bytes([head[0], head[1], head[2], head[3]]) as usize;
    if head[4..8] != checksum(&head[..4]) || length > MOST_BYTES {
        return Err(damaged());
    }
    let Some(packed) = exactly(file, length)? else { return Ok(None) };
    let (size, _) = lz4_flex::block::uncompressed_size(&packed).map_err(|_| damaged())?;
    if head[8..] != checksum(&packed) || size > MOST_BYTES {
        return Err(damaged());
    }
    let plain = lz4_flex::block::decompress_size_prepended(&packed).map_err(|_| damaged())?;
    Ok(Some((postcard::from_bytes(&plain).map_err(|_| damaged())?, size)))
}

pub fn exactly(file: &mut impl Read, length: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    file.take(length as u64).read_to_end(&mut bytes)?;
    Ok((bytes.len() == length).then_some(bytes))
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}
