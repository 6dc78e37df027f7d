//! Makes a world's terrain from its seed, with Perlin noise.

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use rayon::prelude::*;

use super::{Land, Ledger, Sandbox};
use crate::content::{Biome, Name, TerrainKind};
use crate::world::rules::{Engine, Occasion, mix, share};
use crate::world::{BlockId, CHUNK, CHUNK_CELLS, Extent, Grid, Pos, within_chunk};

/// In blocks: the mean depth of the rock under the surface, and how far its own noise moves it.
const SOIL: (f32, f32) = (4.0, 9.0);
/// Room for trees and clouds over the highest peak, as a share of the world's height.
const HEADROOM: f32 = 0.2;

/// The blocks from one cave to the next, and how many times closer they lie upwards.
const CAVES: (f32, f32) = (22.0, 1.6);
/// Perlin noise changes by no more than this along one side of its lattice.
const STEEPEST_NOISE: f32 = 2.8;
const LUMPS: i32 = CHUNK / 2;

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
    /// The data's blocks that the terrain names.
    ids: Vec<(&'a Name, BlockId)>,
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
        noise.set_fractal_type((octaves > 1).then_some(FractalType::FBm));
        noise.set_fractal_octaves(Some(octaves));
        noise
    };
    let (hills, rock, wetness) = (noise(0, *terrain.span, 4), noise(1, 17.0, 2), noise(2, 46.0, 2));
    let biomes = terrain.biomes.iter().chain([&terrain.seabed]);
    let named = biomes.flat_map(|biome| biome.scatter.keys().chain([&biome.top, &biome.under]));
    let generator = Generator {
        world,
        terrain,
        seed,
        ids: named
            .chain(terrain.veins.keys())
            .chain([&terrain.rock, &terrain.liquid])
            .map(|it| (it, world.nature.block_id(it).unwrap_or_default()))
            .collect(),
        hills,
        rock,
        wetness,
        gorges: noise(3, 70.0, 2),
        caves: [4, 5].map(|it| noise(it, CAVES.0, 1)),
    };
    let columns: Vec<Column> = (0..extent.0.x * extent.0.z)
        .into_par_iter()
        .map(|at| generator.column(at % extent.0.x, at / extent.0.x))
        .collect();
    let (rock, liquid) = (generator.id(&terrain.rock), generator.id(&terrain.liquid));
    let veins: Vec<_> = terrain.veins.iter().map(|(name, share)| (generator.id(name), **share)).collect();
    let fill = |low: Pos, cells: &mut [BlockId; CHUNK_CELLS]| {
        // Veins lie in lumps of two blocks a side.
        let lump = |at| Extent::new(LUMPS, LUMPS, LUMPS).node(at).index();
        let mut lumps = [None; LUMPS.pow(3) as usize];
        for foot in extent.between(low, low + Pos::new(CHUNK - 1, 0, CHUNK - 1)) {
            let (column, mut solid) = (&columns[(foot.z * extent.0.x + foot.x) as usize], 0);
            for y in low.y..(low.y + CHUNK).min(extent.0.y).min((column.height + 1).max(world.sea_level) + 1)
            {
                let cell = Pos::new(foot.x, y, foot.z);
                if y >= solid && y <= column.height {
                    solid = y + generator.rock_ahead(cell, column);
                }
                cells[within_chunk(cell)] = match y - column.height {
                    1.. => column
                        .plant
                        .filter(|_| y == column.height + 1)
                        .unwrap_or(if y <= world.sea_level { liquid } else { BlockId(0) }),
                    _ if y >= solid => BlockId(0),
                    _ if y <= column.rock => *lumps[lump((cell - low) / 2)].get_or_insert_with(|| {
                        pick(veins.iter().copied(), generator.chance(cell / 2)).unwrap_or(rock)
                    }),
                    0 => column.top,
                    _ => column.under,
                };
            }
        }
    };
    let grid = Grid::from_par_chunks(extent, fill);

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
    /// Of a name in the terrain, which is known by its address.
    fn id(&self, name: &Name) -> BlockId {
        self.ids.iter().find(|it| std::ptr::eq(it.0, name)).map(|it| it.1).unwrap_or_default()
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
        let gorge = || (2.0 - 2.0 * at(&self.gorges).abs() / (*terrain.gorges * 0.12 + 1e-6)).clamp(0.0, 1.0);
        let cut = if *terrain.gorges > 0.0 { gorge() } else { 0.0 };
        let height = (ground - (ground - sea as f32 + 1.5).max(0.0) * cut)
            .min(tall * (1.0 - HEADROOM))
            .max(0.0) as i32;
        let wetness = std::cell::LazyCell::new(|| 0.5 + at(&self.wetness));
        let fits = |biome: &&Biome| {
            biome.above.is_none_or(|it| height - sea >= it.into())
                && biome.below.is_none_or(|it| height - sea < it.into())
                && biome.wetter.is_none_or(|it| *wetness >= *it)
                && biome.drier.is_none_or(|it| *wetness < *it)
        };
        let on_land = terrain.biomes.iter().find(fits).or(terrain.biomes.last()).filter(|_| height >= sea);
        let (biome, rock) =
            (on_land.unwrap_or(&terrain.seabed), (ground - SOIL.0 + SOIL.1 * at(&self.rock)) as i32);
        let scattered = biome.scatter.iter().map(|(name, share)| (self.id(name), **share));
        let plant = pick(scattered, self.chance(Pos::new(x, height + 1, z))).filter(|_| rock < height);
        let column = Column { height, rock, top: self.id(&biome.top), under: self.id(&biome.under), plant };
        Column { plant: plant.filter(|_| self.rock_ahead(Pos::new(x, height, z), &column) > 0), ..column }
    }

    /// How many blocks from this one up are sure to be no cave; none, if it is one.
    ///
    /// Tunnels run where two noises are both near zero. They keep clear of the sea, which would flood them.
    fn rock_ahead(&self, cell: Pos, column: &Column) -> i32 {
        let (width, sea) = (*self.terrain.caves * 0.14, self.world.sea_level);
        if width == 0.0 || cell.y <= 1 || (column.height.min(sea) - 7..=sea + 1).contains(&cell.y) {
            return 1;
        }
        let beyond = |noise: &FastNoiseLite| {
            noise.get_noise_3d(cell.x as f32 + 0.5, cell.y as f32 * CAVES.1 + 0.5, cell.z as f32 + 0.5).abs()
                - width
        };
        let found = self.caves.iter().map(beyond).find(|&beyond| beyond >= 0.0);
        found.map_or(0, |beyond| 1 + (beyond / (STEEPEST_NOISE * CAVES.1 / CAVES.0)) as i32)
    }
}
