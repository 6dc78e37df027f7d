//! The `.orb` file of a saved world: a magic word, a version, and then its cover and its body, each in a frame with
//! a checksum. Blocks, animals and weathers are stored by name, so that changing the data never ruins a world.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Age, Beast, Freedom, Land, Ledger, PackedChunk, Portrait, Sandbox};
use crate::content::frame::Format;
use crate::content::nature::MOST_BLOCKS;
use crate::content::{Level, Nature, Problem, Problems, Source, frame, replace_file};
use crate::world::life::{Board, PackedBoard};
use crate::world::{BlockId, Extent, Grid, Pos};

const FORMAT: Format = Format { name: "world", version: 1 };
/// More names or chunks than any world has, and the most animals that can have an id.
const MOST_NAMES: usize = 2 * MOST_BLOCKS;
const MOST_PIECES: usize = 1 << 16;
pub const DAMAGED: &str =
    "this world is damaged; the save before it, if there was one, has `.bak` before its extension";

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

#[derive(Serialize, Deserialize)]
pub(in crate::content::level) struct Body {
    /// By the ids used in the rest.
    #[serde(deserialize_with = "frame::at_most::<MOST_NAMES, _, _>")]
    blocks: Vec<String>,
    #[serde(deserialize_with = "frame::at_most::<MOST_NAMES, _, _>")]
    species: Vec<String>,
    #[serde(deserialize_with = "frame::at_most::<MOST_NAMES, _, _>")]
    weathers: Vec<String>,
    ledger: Ledger,
    #[serde(deserialize_with = "frame::at_most::<MOST_PIECES, _, _>")]
    chunks: Vec<PackedChunk>,
    board: Option<PackedBoard>,
    #[serde(deserialize_with = "frame::at_most::<MOST_PIECES, _, _>")]
    beasts: Vec<Beast>,
    /// The YAML of what the level that it began as changes in the data.
    pub data: String,
    /// The pictures and models that those changes may name.
    pub files: BTreeMap<String, Vec<u8>>,
}

/// A world as it stands, ready to be written by any thread.
#[derive(Clone)]
pub struct Saved {
    pub level: Arc<Sandbox>,
    pub land: Land,
    pub beasts: Vec<Beast>,
    pub strays: Vec<(String, Beast)>,
    pub is_played: bool,
}

impl Saved {
    /// Replaces the file in one step, and keeps what was there beside it. Returns the new file's fingerprint.
    pub fn write(self, path: &Path) -> io::Result<u64> {
        let bytes = self.bytes()?;
        replace_world(path, &bytes).map(|()| xxhash_rust::xxh3::xxh3_64(&bytes))
    }

    /// The level that goes on from here, and is saved to a file.
    pub fn into_level(self, file: Option<&Path>) -> Result<Level, Problems> {
        let (name, mut bundle) = (format!("{}.orb", self.level.name), self.level.bundle());
        bundle.level = Source::new(&name, self.bytes().map_err(|error| Problem::new(&name, None, error))?);
        Ok(Level::from_bundle(&bundle)?.kept_in(file))
    }

    /// Without its animals, for a level to be laid over. The name differs from that of any other such file.
    pub fn to_file(&self) -> io::Result<Source> {
        let (level, land) = (self.level.clone(), self.land.clone());
        let bytes = Self { level, land, beasts: Vec::new(), strays: Vec::new(), is_played: self.is_played }
            .bytes()?;
        Ok(Source::new(format!("world-{:016x}.orb", xxhash_rust::xxh3::xxh3_64(&bytes)), bytes))
    }

    /// The world under other data, if it has that level's size and kind.
    pub fn moved_to(self, level: &Sandbox) -> Option<Unpacked> {
        if (level.size, level.is_life) != (self.level.size, self.level.is_life) {
            None
        } else if level.nature.numbers_like(&self.level.nature) {
            Some((self.land, self.beasts, self.strays))
        } else {
            self.body().unpack(level.size, &level.nature)
        }
    }

    fn bytes(self) -> io::Result<Vec<u8>> {
        let Self { level, land, is_played, .. } = &self;
        let cover = Cover {
            name: level.heading.title.clone(),
            freedom: level.freedom,
            size: land.extent().0,
            sea_level: level.sea_level,
            is_life: level.is_life,
            age: land.ledger.age,
            is_played: *is_played,
            portrait: Portrait::of(level, land),
        };
        cover.before(&frame::encode(&self.body())?)
    }

    fn body(self) -> Body {
        let Self { level, land, mut beasts, strays, .. } = self;
        let (nature, ledger) = (&level.nature, land.ledger.clone());
        let mut species: Vec<String> = nature.species.iter().map(|it| it.name.to_string()).collect();
        for (name, mut beast) in strays {
            species.extend((!species.contains(&name)).then(|| name.clone()));
            beast.creature.species = species.iter().position(|it| *it == name).unwrap_or(0) as u16;
            beasts.push(beast);
        }
        Body {
            blocks: nature.blocks.iter().map(|it| it.name.to_string()).chain(ledger.locals.clone()).collect(),
            weathers: nature.weathers.iter().map(|it| it.0.to_string()).collect(),
            chunks: land.grid.chunk_extent().cells().map(|chunk| land.pack(chunk)).collect(),
            board: land.board.as_ref().map(Board::pack),
            species,
            ledger,
            beasts,
            data: level.own_data.clone(),
            // While its own data lies idle, the level has not loaded the files that this names.
            files: level
                .carried
                .clone()
                .into_iter()
                .chain(level.asset_files.clone())
                .filter(|_| !level.own_data.is_empty())
                .collect(),
        }
    }
}

impl Cover {
    /// Fails unless all of the world is whole.
    pub fn read(path: &Path) -> io::Result<Self> {
        Self::of_whole(&Source::read(path).map_err(|problem| io::Error::other(problem.cause))?.bytes)
    }

    fn of_whole(mut bytes: &[u8]) -> io::Result<Self> {
        let cover = Self::read_from(&mut bytes)?;
        frame::packed(&mut bytes).ok().flatten().map(|_| cover).ok_or_else(|| io::Error::other(DAMAGED))
    }

    /// Writes a saved world again under another name, to the same file or to another.
    pub fn rename(from: &Path, to: &Path, name: &str) -> io::Result<()> {
        let (mut file, mut body) = (File::open(from)?, Vec::new());
        let cover = Self::read_from(&mut file)?;
        file.read_to_end(&mut body)?;
        replace_world(to, &Self { name: name.to_owned(), ..cover }.before(&body)?)
    }

    fn read_from(file: &mut impl Read) -> io::Result<Self> {
        FORMAT.check(file)?;
        let is_sound = |it: &Self| it.size.min() > 0 && (-1..=it.size.y).contains(&it.sea_level);
        frame::decode(file).ok().flatten().filter(is_sound).ok_or_else(|| io::Error::other(DAMAGED))
    }

    fn before(&self, body: &[u8]) -> io::Result<Vec<u8>> {
        Ok([&FORMAT.start(), &frame::encode(self)?, body].concat())
    }
}

/// Only a world replaces a world. The one before is kept only if it is whole, so that it never costs a good copy.
fn replace_world(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match std::fs::read(path) {
        Ok(before) if Cover::of_whole(&before).is_ok() => {
            replace_file(&path.with_extension("bak.orb"), &before)?
        }
        Ok(before) if !before.is_empty() && !before.starts_with(&FORMAT.start()) => {
            return Err(io::Error::other(
                "this file is no world of this version, and saving would overwrite it",
            ));
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    replace_file(path, bytes)
}

pub(in crate::content::level) fn read(mut bytes: &[u8]) -> Result<(Cover, Body), String> {
    let cover = Cover::read_from(&mut bytes).map_err(|error| error.to_string())?;
    let body =
        frame::decode(&mut bytes).ok().flatten().filter(|it: &Body| it.board.is_some() == cover.is_life);
    Ok((cover, body.ok_or(DAMAGED)?))
}

/// With its animals, and those that the data has lost.
type Unpacked = (Land, Vec<Beast>, Vec<(String, Beast)>);

impl Body {
    /// Gives everything the ids that today's data does. A block that it lacks becomes one of the world's own.
    pub fn unpack(self, size: Pos, nature: &Nature) -> Option<Unpacked> {
        let mut ledger = Ledger { locals: Vec::new(), ..self.ledger };
        let id = |name: &String| {
            nature.block_id(&name.into()).unwrap_or_else(|| {
                ledger.locals.push(name.clone());
                BlockId((nature.blocks.len() + ledger.locals.len() - 1) as u16)
            })
        };
        let ids: Vec<BlockId> = self.blocks.iter().map(id).collect();
        let id = |old: BlockId| ids.get(usize::from(old.0)).copied();
        let species = |old: u16| nature.species_id(&self.species.get(usize::from(old))?.into());
        let weather = |old: u16| {
            self.weathers.get(usize::from(old)).and_then(|it| nature.weather_id(&it.into())).unwrap_or(0)
        };
        ledger.inventory = ledger
            .inventory
            .iter()
            .map(|(&block, &count)| Some((id(block)?, count)))
            .collect::<Option<_>>()?;
        ledger.discovered = ledger.discovered.iter().map(|&block| id(block)).collect::<Option<_>>()?;
        ledger.arrivals =
            ledger.arrivals.iter().filter_map(|&(cell, old)| Some((cell, species(old)?))).collect();
        (ledger.weather.before, ledger.weather.now) =
            (weather(ledger.weather.before), weather(ledger.weather.now));

        let kinds = nature.blocks.len() + ledger.locals.len();
        let mut land = match &self.board {
            Some(board) => Land::of_board(Board::unpack(board).filter(|it| it.extent().0 == size)?, ledger),
            None => Land::of_grid(Land::can_be(size).then(|| Grid::new(Extent(size)))?, ledger),
        };
        for mut chunk in self.chunks {
            chunk.blocks.iter_mut().try_for_each(|run| id(run.1).map(|id| run.1 = id))?;
            land.unpack(&chunk, kinds)?;
        }
        let (mut beasts, mut strays) = (Vec::new(), Vec::new());
        for mut beast in self.beasts {
            match species(beast.creature.species) {
                Some(species) => {
                    beast.creature.species = species;
                    beasts.push(beast);
                }
                None => strays.push((self.species.get(usize::from(beast.creature.species))?.clone(), beast)),
            }
        }
        Some((land, beasts, strays))
    }
}
