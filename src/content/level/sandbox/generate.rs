//! Makes a world's terrain from its seed, with Perlin noise.

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use rayon::prelude::*;

use super::{Land, Ledger, Sandbox};
use crate::content::{Biome, Name, TerrainKind};
use crate::world::rules::{Engine, Occasion, mix, share};
use crate::world::{BlockId, Extent, Grid, Pos};

/// In blocks: the mean depth of the rock under the surface, and how far its own noise moves it.
const SOIL: (f32, f32) = (4.0, 9.0);
/// Room for trees and clouds over the highest peak, as a share of the world's height.
const HEADROOM: f32 = 0.2;

struct Column {
    /// Of the highest block of the ground, and of the rock.
    height: i32,
    rock: i32,
    top: BlockId,
    under: BlockId,
    /// What stands on it.
    plant: Option<BlockId>,
}

struct Generator<'a> {
    world: &'a Sandbox,
    terrain: &'a TerrainKind,
    seed: u64,
    hills: FastNoiseLite,
    rock: FastNoiseLite,
    wetness: FastNoiseLite,
    gorges: FastNoiseLite,
    caves: [FastNoiseLite; 2],
}

pub fn land(world: &Sandbox, ledger: Ledger) -> Land {
    let (extent, seed) = (Extent(world.size), ledger.seed);
    let Some(terrain) = world.terrain() else { return Land::of_grid(Grid::new(extent), ledger) };
    let noise = |salt: u64, span: f32, octaves| {
        let mut noise = FastNoiseLite::with_seed(mix(seed ^ salt << 56) as i32);
        noise.set_noise_type(Some(NoiseType::Perlin));
        noise.set_frequency(Some(1.0 / span));
        noise.set_fractal_type(Some(FractalType::FBm));
        noise.set_fractal_octaves(Some(octaves));
        noise
    };
    let (hills, rock, wetness) = (noise(0, *terrain.span, 4), noise(1, 17.0, 2), noise(2, 46.0, 2));
    let generator = Generator {
        world,
        terrain,
        seed,
        hills,
        rock,
        wetness,
        gorges: noise(3, 70.0, 2),
        caves: [4, 5].map(|it| noise(it, 22.0, 1)),
    };
    let columns: Vec<Column> = (0..extent.0.x * extent.0.z)
        .into_par_iter()
        .map(|at| generator.column(at % extent.0.x, at / extent.0.x))
        .collect();
    let (rock, liquid) = (generator.id(&terrain.rock), generator.id(&terrain.liquid));
    let veins: Vec<_> = terrain.veins.iter().map(|(name, share)| (generator.id(name), **share)).collect();
    let grid = Grid::from_par_fn(extent, |cell| {
        let column = &columns[(cell.z * extent.0.x + cell.x) as usize];
        match cell.y - column.height {
            1 if column.plant.is_some() => column.plant.unwrap_or_default(),
            1.. => {
                if cell.y <= world.sea_level {
                    liquid
                } else {
                    BlockId(0)
                }
            }
            _ if generator.is_cave(cell, column) => BlockId(0),
            _ if cell.y <= column.rock => {
                pick(veins.iter().copied(), generator.chance(cell / 2)).unwrap_or(rock)
            }
            0 => column.top,
            _ => column.under,
        }
    });
    // What was scattered gets a few steps to grow, with no weather and no hour to go by.
    let (mut land, mut engine) = (Land::of_grid(grid, ledger), Engine::new(world.nature.book.clone()));
    for step in 0..world.tuning().ripening {
        let firings = engine.firings(&land.grid, Occasion { seed: !seed, step: step.into(), facts: 0 });
        world.nature.book.apply(&firings, &mut land.grid, &mut land.progress);
    }
    land
}

/// The first whose share, added to those before it, is over a chance.
fn pick(mut shares: impl Iterator<Item = (BlockId, f32)>, mut chance: f32) -> Option<BlockId> {
    shares.find_map(|(block, share)| {
        chance -= share;
        (chance < 0.0).then_some(block)
    })
}

impl Generator<'_> {
    fn id(&self, name: &Name) -> BlockId {
        self.world.nature.block_id(name).unwrap_or_default()
    }

    /// From 0 to 1.
    fn chance(&self, cell: Pos) -> f32 {
        share(self.seed, mix(Extent(self.world.size).node(cell).0.into()))
    }

    fn column(&self, x: i32, z: i32) -> Column {
        let (terrain, sea, tall) = (self.terrain, self.world.sea_level, self.world.size.y as f32);
        // Perlin noise is zero on its lattice, which would otherwise pass through the corner of every world.
        let at = |noise: &FastNoiseLite| noise.get_noise_2d(x as f32 + 1000.5, z as f32 + 300.5);
        let ground = (*terrain.ground + *terrain.relief * 2.0 * at(&self.hills)) * tall;
        let cut = (2.0 - 2.0 * at(&self.gorges).abs() / (*terrain.gorges * 0.12 + 1e-6)).clamp(0.0, 1.0)
            * f32::from(*terrain.gorges > 0.0);
        let height = (ground - (ground - sea as f32 + 1.5).max(0.0) * cut)
            .min(tall * (1.0 - HEADROOM))
            .max(0.0) as i32;
        let wetness = 0.5 + at(&self.wetness);
        let fits = |biome: &&Biome| {
            biome.above.is_none_or(|it| height - sea >= it.into())
                && biome.below.is_none_or(|it| height - sea < it.into())
                && biome.wetter.is_none_or(|it| wetness >= *it)
                && biome.drier.is_none_or(|it| wetness < *it)
        };
        let on_land = terrain.biomes.iter().find(fits).or(terrain.biomes.last()).filter(|_| height >= sea);
        let (biome, rock) =
            (on_land.unwrap_or(&terrain.seabed), (ground - SOIL.0 + SOIL.1 * at(&self.rock)) as i32);
        let scattered = biome.scatter.iter().map(|(name, share)| (self.id(name), **share));
        let plant = pick(scattered, self.chance(Pos::new(x, height + 1, z))).filter(|_| rock < height);
        let column = Column { height, rock, top: self.id(&biome.top), under: self.id(&biome.under), plant };
        Column { plant: plant.filter(|_| !self.is_cave(Pos::new(x, height, z), &column)), ..column }
    }

    /// Tunnels run where two noises are both near zero. They keep clear of the sea, which would flood them.
    fn is_cave(&self, cell: Pos, column: &Column) -> bool {
        let (width, sea) = (*self.terrain.caves * 0.14, self.world.sea_level);
        let is_dry = cell.y > sea + 1 || cell.y < column.height.min(sea) - 7;
        let is_near_zero = |noise: &FastNoiseLite| {
            noise.get_noise_3d(cell.x as f32 + 0.5, cell.y as f32 * 1.6 + 0.5, cell.z as f32 + 0.5).abs()
                < width
        };
        width > 0.0 && cell.y > 1 && is_dry && self.caves.iter().all(is_near_zero)
    }
}
