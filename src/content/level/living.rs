//! What makes a maze or a course live: rules on its own cells or tiles, or else a world that it is laid over.

use std::collections::BTreeSet;

use super::Opened;
use crate::content::catalog::References;
use crate::content::nature::{Climate, NatureEntry, Stock};
use crate::content::{Catalog, Land, Ledger, Name, Nature, Problem, Problems, extension};
use crate::world::{BlockId, Grid, Spot};

#[derive(Debug)]
pub struct Living {
    /// Of a world, its blocks. Otherwise all cells or surfaces, with the rules of those that can come to be here.
    pub nature: Nature,
    pub climate: Climate,
    /// As it is before the first tick. A course's has its tiles in the lower layer, and room for balls in the upper.
    pub land: Land,
    /// The kinds that are drawn, and all that they can turn into; none on a world.
    pub kinds: BTreeSet<Name>,
    /// The hash of the file of the world that the level is laid over.
    pub world: Option<u64>,
}

/// A level's drawing, as far as rules care.
pub(super) struct Drawn<'a> {
    pub stock: Stock,
    /// Columns and rows.
    pub size: Spot,
    /// Of the ids in the grid.
    pub names: Vec<&'a Name>,
    pub grid: &'a dyn Fn() -> Grid,
}

impl Living {
    /// The longest side of a world that a level is laid over.
    pub const MOST_SIDE: i32 = 256;

    /// Nothing, for a level that does not live.
    pub(super) fn read(
        entry: Option<NatureEntry>,
        drawn: &Drawn,
        opened: &Opened,
        catalog: &Catalog,
    ) -> Result<Option<Self>, Problems> {
        let has_rules = drawn.names.iter().any(|name| drawn.stock.has_own_rules(catalog, name));
        let Some(entry) = entry.or(has_rules.then(NatureEntry::default)) else { return Ok(None) };
        let mut check = References { document: &opened.document, problems: Problems::default() };
        for (index, spell) in entry.weather.iter().enumerate() {
            check.need("weather", &catalog.weathers, &spell.kind, &["nature", "weather", &index.to_string()]);
        }
        check.problems.into_result()?;
        let no_tuning =
            || opened.data.problem(&["sandbox"], "a living level needs the data's `sandbox` section");
        let tuning = catalog.sandbox.as_ref().ok_or_else(no_tuning)?;
        // The data has been checked as a whole.
        let unheard = &mut References { document: &opened.data, problems: Problems::default() };
        let (nature, land, kinds, world) = match &entry.world {
            Some(name) => {
                let refuse =
                    |cause| opened.document.problem(&["nature", "world"], format!("{name}: {cause}"));
                let (nature, land, hash) =
                    world(name, drawn.size, opened, catalog, unheard).map_err(refuse)?;
                (nature, land, BTreeSet::new(), Some(hash))
            }
            None => {
                let kinds = drawn.stock.descendants(catalog, drawn.names.iter().copied());
                let (nature, grid) = (drawn.stock.nature(catalog, &kinds, unheard), (drawn.grid)());
                let ids: Vec<BlockId> =
                    drawn.names.iter().map(|name| nature.block_id(name).unwrap_or_default()).collect();
                let grid = Grid::from_par_fn(grid.extent(), |cell| ids[usize::from(grid.get(cell).0)]);
                (nature, Land::of_grid(grid, Ledger::default()), kinds, None)
            }
        };
        let climate = Climate::new(&entry, &nature, tuning, &catalog.terrains[&tuning.terrain].weather);
        Ok(Some(Self { nature, climate, land, kinds, world }))
    }

    /// By id: the data's, and then the world's own.
    pub fn block_names(&self) -> Vec<Name> {
        let locals = self.land.ledger.locals.iter().map(Name::from);
        self.nature.blocks.iter().map(|block| block.name.clone()).chain(locals).collect()
    }

    /// Why a level cannot be laid over a world as it is drawn.
    pub(super) fn misfit(opened: &Opened, cause: &str) -> Problem {
        opened.document.problem(&["nature", "world"], cause)
    }
}

fn world(
    name: &str,
    size: Spot,
    opened: &Opened,
    catalog: &Catalog,
    check: &mut References,
) -> Result<(Nature, Land, u64), String> {
    if extension(name) != "orb" {
        return Err("a world's file ends in .orb".to_owned());
    }
    let bytes = opened.fetch(name)?;
    let (cover, body) = super::sandbox::read_orb(&bytes).map_err(|error| error.to_string())?;
    let [x, z] = [cover.size.x, cover.size.z];
    if cover.is_life {
        return Err("this is a Life board, and no world".to_owned());
    } else if x.max(z) > Living::MOST_SIDE {
        return Err(format!("a level's world has at most {} blocks a side", Living::MOST_SIDE));
    } else if cover.size.xz() != size {
        return Err(format!("the world has {x}×{z} columns, but the drawing {}×{}", size.x, size.y));
    }
    let nature = Nature::new(catalog, cover.sea_level, check);
    let (land, ..) = body.unpack(cover.size, &nature).ok_or("this world is damaged")?;
    Ok((nature, land, xxhash_rust::xxh3::xxh3_64(&bytes)))
}
