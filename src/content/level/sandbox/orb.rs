//! The `.orb` file of a saved world: a magic word, a version, and then its cover and its body, each in a frame with
//! a checksum. Blocks, animals and weathers are stored by name, so that changing the data never ruins a world.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Age, Beast, Freedom, Ledger, PackedChunk, Portrait, v1};
use crate::content::frame::{Format, UnknownFields};
use crate::content::{SaveKind, Source, frame, save_file};
use crate::world::Pos;
use crate::world::life::PackedBoard;

const FORMAT: Format = Format { name: "world", version: 2 };
/// More chunks than any world has, and more animals.
const MOST_PIECES: usize = 1 << 17;
pub const DAMAGED: &str = "this world is damaged; `orbarium restore` lists its earlier saves";

/// What a list of worlds shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cover {
    pub name: String,
    pub freedom: Freedom,
    pub size: Pos,
    pub sea_level: i32,
    pub is_life: bool,
    pub is_played: bool,
    pub age: Age,
    pub portrait: Portrait,
}

/// By the ids that the rest of a body uses.
pub(super) type Names = BTreeMap<u16, String>;

/// Each field is a section that a file may lack.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::content::level) struct Body {
    pub(super) blocks: Names,
    pub(super) species: Names,
    pub(super) weathers: Names,
    pub(super) ledger: Ledger,
    #[serde(deserialize_with = "frame::at_most::<MOST_PIECES, _, _>")]
    pub(super) chunks: Vec<PackedChunk>,
    pub(super) board: Option<PackedBoard>,
    #[serde(deserialize_with = "frame::at_most::<MOST_PIECES, _, _>")]
    pub(super) beasts: Vec<Beast>,
    /// The YAML of what the level that it began as changes in the data.
    pub data: String,
    /// The pictures and models that those changes name.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Cover {
    /// Fails unless all of the world is whole.
    pub fn read(path: &Path) -> io::Result<Self> {
        let bytes = bytes_of(path)?;
        let mut rest = &bytes[..];
        let (cover, _) = Self::read_from(&mut rest)?;
        next_frame(&mut rest).map(|_| cover)
    }

    /// Writes a saved world again under another name, to the same file or to another.
    pub fn rename(from: &Path, to: &Path, name: &str) -> io::Result<()> {
        let (cover, body) = read(&bytes_of(from)?)?;
        write(to, &encode(&Self { name: name.to_owned(), ..cover }, &body)?, SaveKind::Routine)
    }

    /// With the file's version.
    fn read_from(file: &mut impl Read) -> io::Result<(Self, u32)> {
        let version = FORMAT.read_version(file)?;
        let cover: Self = read_part::<v1::Cover, _>(file, version)?;
        let is_sound = cover.size.min() > 0 && (-1..=cover.size.y).contains(&cover.sea_level);
        if is_sound { Ok((cover, version)) } else { Err(damaged()) }
    }
}

pub(in crate::content::level) fn read(mut bytes: &[u8]) -> io::Result<(Cover, Body)> {
    let (cover, version) = Cover::read_from(&mut bytes)?;
    let body: Body = read_part::<v1::Body, _>(&mut bytes, version)?;
    if body.board.is_some() == cover.is_life { Ok((cover, body)) } else { Err(damaged()) }
}

/// Refuses a world that could not be read again.
pub(super) fn encode(cover: &Cover, body: &Body) -> io::Result<Vec<u8>> {
    let bytes = [FORMAT.start(), frame::encode(cover)?, frame::encode(body)?].concat();
    if bytes.len() > frame::MOST_BYTES || body.beasts.len() > MOST_PIECES {
        return Err(io::Error::other("the world is too large for a file"));
    }
    Ok(bytes)
}

/// Only a world replaces a world.
pub(super) fn write(path: &Path, bytes: &[u8], kind: SaveKind) -> io::Result<()> {
    if path.metadata().is_ok_and(|it| it.len() > 0) && FORMAT.read_version(&mut File::open(path)?).is_err() {
        return Err(io::Error::other(
            "this file is no world that this version can read, and saving would overwrite it",
        ));
    }
    save_file(path, bytes, kind)
}

/// `V1` is what the frame holds in version 1.
fn read_part<V1: Serialize + DeserializeOwned, T: DeserializeOwned>(
    file: &mut impl Read,
    version: u32,
) -> io::Result<T> {
    let packed = next_frame(file)?;
    let part = match version {
        1 => frame::unpack_v1::<V1, T>(&packed),
        _ => frame::unpack(&packed, UnknownFields::Refuse),
    };
    part.map_err(|error| if error.kind() == io::ErrorKind::Unsupported { error } else { damaged() })
}

fn next_frame(file: &mut impl Read) -> io::Result<Vec<u8>> {
    frame::packed(file).ok().flatten().ok_or_else(damaged)
}

fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    Ok(Source::read(path).map_err(|problem| io::Error::other(problem.cause))?.bytes)
}

fn damaged() -> io::Error {
    io::Error::other(DAMAGED)
}
