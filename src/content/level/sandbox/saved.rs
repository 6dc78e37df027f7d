//! A world on its way into a file and out of it, where numbers become names and names become today's numbers.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
use std::sync::Arc;

use super::orb::{self, Body, Cover, Names};
use super::{Beast, Land, Ledger, Portrait, Sandbox};
use crate::content::nature::MOST_BLOCKS;
use crate::content::{Level, Name, Nature, Problem, Problems, SaveKind, Source};
use crate::world::life::Board;
use crate::world::{BlockId, Extent, Grid, Pos};

/// A world as it stands, ready to be written by any thread.
#[derive(Clone)]
pub struct Saved {
    pub level: Arc<Sandbox>,
    pub land: Land,
    pub beasts: Vec<Beast>,
    pub strays: Vec<(String, Beast)>,
    pub is_played: bool,
}

/// With its animals, and those that the data has lost.
type Unpacked = (Land, Vec<Beast>, Vec<(String, Beast)>);

impl Saved {
    /// Replaces the file in one step, and keeps what was there as a restore point. Returns the new file's fingerprint.
    pub fn write(self, path: &Path) -> io::Result<u64> {
        self.save(path, SaveKind::First)
    }

    pub fn save(self, path: &Path, kind: SaveKind) -> io::Result<u64> {
        let bytes = self.bytes()?;
        orb::write(path, &bytes, kind).map(|()| xxhash_rust::xxh3::xxh3_64(&bytes))
    }

    /// The level that goes on from here, and is saved to a file.
    pub fn into_level(self, file: Option<&Path>) -> Result<Level, Problems> {
        let (name, mut bundle) = (format!("{}.orb", self.level.name), self.level.whole_bundle());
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
        let (used_blocks, first_local) = (land.kinds_in_use(), level.nature.blocks.len());
        let mut body = self.body();
        // What else its player's data has is no part of the world.
        body.blocks.retain(|&id, _| used_blocks.contains(&BlockId(id)) || usize::from(id) >= first_local);
        let arriving = body.ledger.arrivals.iter().map(|&(_, species)| species);
        let used_species: BTreeSet<u16> =
            body.beasts.iter().map(|it| it.creature.species).chain(arriving).collect();
        body.species.retain(|id, _| used_species.contains(id));
        body.weathers.retain(|id, _| [body.ledger.weather.before, body.ledger.weather.now].contains(id));
        orb::encode(&cover, &body)
    }

    /// With the name of every animal and weather, and in a world of every block.
    fn body(self) -> Body {
        let Self { level, land, mut beasts, strays, .. } = self;
        let (nature, ledger) = (&level.nature, land.ledger.clone());
        let mut species: Vec<String> = nature.species.iter().map(|it| it.name.to_string()).collect();
        for (name, mut beast) in strays {
            species.extend((!species.contains(&name)).then(|| name.clone()));
            beast.creature.species = species.iter().position(|it| *it == name).unwrap_or(0) as u16;
            beasts.push(beast);
        }
        let mut blocks =
            numbered(nature.blocks.iter().map(|it| it.name.to_string()).chain(ledger.locals.clone()));
        if level.is_life {
            // A board has no blocks to lose, whatever the data does.
            let used = land.kinds_in_use();
            blocks.retain(|&id, _| used.contains(&BlockId(id)));
        }
        // While its own data lies idle, the level has not loaded the files that this names.
        let files = level.carried.iter().chain(&level.asset_files);
        let own_files = files.filter(|(name, _)| level.mentions.contains(&Name::from(name)));
        Body {
            blocks,
            species: numbered(species),
            weathers: numbered(nature.weathers.iter().map(|(name, _)| name.to_string())),
            chunks: land.grid.chunk_extent().cells().map(|chunk| land.pack(chunk)).collect(),
            board: land.board.as_ref().map(Board::pack),
            ledger,
            beasts,
            data: level.own_data.clone(),
            files: own_files.map(|(name, bytes)| (name.clone(), bytes.clone())).collect(),
        }
    }
}

fn numbered(names: impl IntoIterator<Item = String>) -> Names {
    (0..=u16::MAX).zip(names).collect()
}

impl Body {
    /// Gives everything the ids that today's data does. A block that it lacks becomes one of the world's own.
    pub fn unpack(self, size: Pos, nature: &Nature) -> Option<Unpacked> {
        if self.blocks.len() > 2 * MOST_BLOCKS {
            return None;
        }
        let mut ledger = Ledger { locals: Vec::new(), ..self.ledger };
        let mut ids = BTreeMap::new();
        for (&stored, name) in &self.blocks {
            let id = nature.block_id(&name.into()).unwrap_or_else(|| {
                ledger.locals.push(name.clone());
                BlockId((nature.blocks.len() + ledger.locals.len() - 1) as u16)
            });
            ids.insert(BlockId(stored), id);
        }
        let id = |stored: BlockId| ids.get(&stored).copied();
        let species = |stored: u16| nature.species_id(&self.species.get(&stored)?.into());
        let weather = |stored: u16| {
            self.weathers.get(&stored).and_then(|it| nature.weather_id(&it.into())).unwrap_or(0)
        };
        ledger.inventory = ledger
            .inventory
            .iter()
            .map(|(&block, &count)| Some((id(block)?, count)))
            .collect::<Option<_>>()?;
        ledger.discovered = ledger.discovered.iter().map(|&block| id(block)).collect::<Option<_>>()?;
        ledger.arrivals =
            ledger.arrivals.iter().filter_map(|&(cell, stored)| Some((cell, species(stored)?))).collect();
        (ledger.weather.before, ledger.weather.now) =
            (weather(ledger.weather.before), weather(ledger.weather.now));

        let kinds = nature.blocks.len() + ledger.locals.len();
        let mut land = match &self.board {
            Some(board) => Land::of_board(Board::unpack(board).filter(|it| it.extent().0 == size)?, ledger),
            None => Land::of_grid(Land::can_be(size).then(|| Grid::new(Extent(size)))?, ledger),
        };
        for mut chunk in self.chunks {
            for (_, block) in &mut chunk.blocks {
                *block = id(*block)?;
            }
            land.unpack(&chunk, kinds)?;
        }
        let (mut beasts, mut strays) = (Vec::new(), Vec::new());
        for mut beast in self.beasts {
            match species(beast.creature.species) {
                Some(species) => {
                    beast.creature.species = species;
                    beasts.push(beast);
                }
                None => strays.push((self.species.get(&beast.creature.species)?.clone(), beast)),
            }
        }
        Some((land, beasts, strays))
    }
}
