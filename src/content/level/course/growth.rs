//! The tiles of a living course: those that its rules can bring, and those of a world that it is laid over.

use super::build::{self, Built};
use super::legend::Legend;
use super::map::Map;
use super::{Course, Ground, Opened};
use crate::content::level::living::Drawn;
use crate::content::nature::{NatureEntry, Stock};
use crate::content::{Block, Catalog, Country, Living, Name, POST, Paint, Problems, SurfaceKind, Theme};
use crate::world::{BlockId, Extent, Field, Grid, GroundId, Spot, Tile};

#[derive(Debug, Default)]
pub struct Growth {
    /// The ground that stands for each of the kinds that the rules work on.
    grounds: Vec<Option<GroundId>>,
    /// On a world: the tiles as they are drawn, and for each drawn ground whether it gives way to the world's.
    plan: Option<(Field, Vec<bool>)>,
}

pub fn build(
    map: &Map,
    legend: &Legend,
    catalog: &Catalog,
    entry: Option<NatureEntry>,
    opened: &Opened,
) -> Result<(Built, Option<Living>, Growth), Problems> {
    let (mut plan, grounds, air) =
        (build::field(map, legend)?, build::grounds(map, legend, catalog), "air".into());
    let kind = |spot| BlockId(plan.get(spot).map_or(0, |tile| tile.ground.0 + 1));
    let extent = Extent::new(map.size.x, 2, map.size.y);
    let drawn = Drawn {
        stock: Stock::Surfaces,
        size: map.size,
        names: [&air].into_iter().chain(grounds.iter().map(|ground| &ground.name)).collect(),
        grid: &|| Grid::from_par_fn(extent, |cell| if cell.y == 0 { kind(cell.xz()) } else { BlockId(0) }),
    };
    let living = Living::read(entry, &drawn, opened, catalog)?;
    let furnish = |field| {
        let (built, problems) = build::furnish(map, legend, catalog, field);
        problems.into_result().map(|()| built)
    };
    let Some(world) = living.as_ref().filter(|living| living.world.is_some()) else {
        let mut built = furnish(plan)?;
        let grounds = living.iter().flat_map(|living| grown(living, catalog, &mut built.grounds)).collect();
        return Ok((built, living, Growth { grounds, plan: None }));
    };

    let (country, mut field) = (Country::new(&world.land.grid, &world.nature), Field::new(map.size));
    country.spots().for_each(|spot| field.set(spot, lifted(&plan, &country, spot)));
    let mut built = furnish(field)?;
    // A platform has taken its tiles.
    let taken =
        country.spots().filter(|&spot| built.field.get(spot).is_none() && country.column(spot).is_some());
    taken.for_each(|spot| plan.set(spot, None));
    let is_bare =
        |set: &Vec<char>| set.iter().all(|it| legend[it].surface.is_none() && legend[it].color.is_none());
    let first = built.grounds.len() as u16;
    built.grounds.extend(Ground::of_world(world, catalog));
    let growth = Growth {
        grounds: (first..built.grounds.len() as u16).map(|id| Some(GroundId(id))).collect(),
        plan: Some((plan, map.sets.iter().map(is_bare).collect())),
    };
    country.spots().for_each(|spot| built.field.set(spot, growth.laid(&country, spot)));
    Ok((built, living, growth))
}

/// Adds a ground for each surface that can come to be.
fn grown(living: &Living, catalog: &Catalog, grounds: &mut Vec<Ground>) -> Vec<Option<GroundId>> {
    let add = |block: &Block| {
        let kind = catalog.surfaces.get(&block.name).filter(|_| living.kinds.contains(&block.name))?;
        grounds.push(Ground::plain(block.name.clone(), kind.clone()));
        Some(GroundId(grounds.len() as u16 - 1))
    };
    living.nature.blocks.iter().map(add).collect()
}

/// A drawn tile, with the ground's heights added to its own.
fn lifted(plan: &Field, country: &Country, spot: Spot) -> Option<Tile> {
    let (tile, heights) = (plan.get(spot)?, country.heights(spot)?);
    Some(Tile { heights: std::array::from_fn(|at| tile.heights[at] + heights[at]), ..*tile })
}

impl Growth {
    fn laid(&self, country: &Country, spot: Spot) -> Option<Tile> {
        let ((plan, bare), column) = (self.plan.as_ref()?, country.column(spot)?);
        let tile = lifted(plan, country, spot)?;
        let ground = self.grounds[usize::from(column.block.0)].filter(|_| bare[usize::from(tile.ground.0)]);
        Some(match ground {
            Some(ground) if column.is_post => Tile { heights: [(column.height + POST) as f32; 5], ground },
            _ => Tile { ground: ground.unwrap_or(tile.ground), ..tile },
        })
    }
}

impl Ground {
    /// One for each kind of block in the world that a level is laid over. A solid one keeps its looks.
    pub fn of_world(world: &Living, catalog: &Catalog) -> Vec<Self> {
        let (locals, usual) =
            (&world.land.ledger.locals, catalog.marble.as_ref().map(|tuning| &tuning.surface));
        let theme: Option<&Theme> = catalog.sandbox.as_ref().map(|tuning| &catalog.themes[&tuning.theme]);
        let ground = |id| {
            let block = world.nature.block(BlockId(id as u16), locals);
            let name: Name = block.kind.rolls_as.as_ref().or(usual).unwrap_or(&block.name).clone();
            let kind = catalog.surfaces.get(&name).cloned().unwrap_or_default();
            // The world's rules change it, and not the surface's.
            let (kind, look) = (SurfaceKind { rules: Vec::new(), ..kind }, &block.kind.look);
            let Some(own) = theme.filter(|_| block.kind.is_solid()).map(|theme| look.own_color(theme)) else {
                return Self::plain(name, kind);
            };
            let (color, texture) = (Paint::Color(look.top.unwrap_or(own)), look.texture.clone());
            let kind = SurfaceKind { color, texture, glow: look.glow, model: None, ..kind };
            Self { sides: Some(own), ..Self::plain(name, kind) }
        };
        (0..world.nature.blocks.len() + locals.len()).map(ground).collect()
    }
}

impl Course {
    /// A tile as the world under the course has it now.
    pub fn laid(&self, country: &Country, spot: Spot) -> Option<Tile> {
        self.growth.laid(country, spot)
    }

    /// The ground that a tile should have, if the rules have one of their kinds there; none for the void.
    pub fn grown(&self, spot: Spot, kind: BlockId) -> Option<GroundId> {
        let (drawn, place) = (self.field.get(spot)?.ground, usize::from(kind.0));
        let stays =
            self.living.as_ref().is_none_or(|it| it.nature.blocks[place].name == self.ground(drawn).name);
        if stays { Some(drawn) } else { self.growth.grounds[place] }
    }
}
