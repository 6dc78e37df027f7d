//! The rules of a living maze or course at work. They run on a grid of their own, which the game then follows.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Tick, digest};
use crate::content::{Country, Land, Living, Name, PackedChunk};
use crate::world::rules::{Engine, Occasion};
use crate::world::{BlockId, Grid, Pos, Spot};

/// A world under a level stands still after this many steps, which bounds the work of catching up with any tick in a
/// replay of version 1.
const MOST_STEPS: u64 = 6 * 3600;

/// The world under a level at one tick, so that nobody has to run its rules up to there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorldSnapshot {
    steps: u64,
    /// Those that differ from the level's.
    chunks: Vec<PackedChunk>,
}

impl WorldSnapshot {
    pub fn is_of(&self, living: &Living, tick: Tick) -> bool {
        self.steps == Wilds::steps(living, tick)
    }
}

pub struct Wilds {
    engine: Engine,
    /// Its ledger holds the seed, and counts the steps.
    land: Land,
    /// Of a world.
    country: Option<Country>,
    /// What the game still goes by, until it is told of the changes.
    grid_before_rewind: Option<Grid>,
}

impl Wilds {
    /// A world keeps its own seed.
    pub fn new(living: &Living, seed: u64) -> Self {
        let mut land = living.land.clone();
        (land.ledger.seed, land.ledger.steps) = (living.world.map_or(seed, |_| land.ledger.seed), 0);
        Self {
            engine: Engine::new(living.nature.book.clone()),
            country: living.world.map(|_| Country::new(&land.grid, &living.nature)),
            grid_before_rewind: None,
            land,
        }
    }

    /// The steps that the rules have taken by a tick.
    pub fn steps(living: &Living, now: Tick) -> u64 {
        u64::from(now.0 / living.climate.beat).min(living.world.map_or(u64::MAX, |_| MOST_STEPS))
    }

    pub fn grid(&self) -> &Grid {
        &self.land.grid
    }

    pub fn country(&self) -> Option<&Country> {
        self.country.as_ref()
    }

    /// Tells the rules of something that the game has done.
    pub fn put(&mut self, cell: Pos, kind: BlockId) {
        self.land.grid.set(cell, kind);
    }

    pub fn snapshot(&self, living: &Living) -> WorldSnapshot {
        WorldSnapshot { steps: self.land.ledger.steps, chunks: self.land.changes_since(&living.land) }
    }

    /// Lets a new world go on at a tick: with the blocks of the one before if both come from the same file, and otherwise
    /// as its file has it. Blocks are known again by name, and one that is gone from the data gives way to what
    /// the file has there.
    pub fn carry_over(&mut self, living: &Living, before: Option<(&Self, &Living)>, now: Tick) {
        self.rewind(living);
        self.land.ledger.steps = Self::steps(living, now);
        let Some((old, earlier)) = before.filter(|(_, earlier)| earlier.world == living.world) else {
            return;
        };
        let names = living.block_names();
        let id = |name: &Name| names.iter().position(|it| it == name).map(|place| BlockId(place as u16));
        let ids: Vec<Option<BlockId>> = earlier.block_names().iter().map(id).collect();
        let block =
            |cell| ids[usize::from(old.grid().get(cell).0)].unwrap_or_else(|| living.land.grid.get(cell));
        self.land.grid = Grid::from_par_fn(old.grid().extent(), block);
        self.land.progress = old.land.progress.clone();
    }

    /// The next [`Wilds::keep_up`] tells what this has changed.
    pub fn restore(&mut self, living: &Living, snapshot: &WorldSnapshot) {
        self.rewind(living);
        self.land.ledger.steps = snapshot.steps;
        let kinds = living.nature.blocks.len() + self.land.ledger.locals.len();
        for chunk in &snapshot.chunks {
            self.land.unpack(chunk, kinds);
        }
    }

    fn rewind(&mut self, living: &Living) {
        let mut first = living.land.clone();
        (first.ledger.seed, first.ledger.steps) = (self.land.ledger.seed, 0);
        let replaced = std::mem::replace(&mut self.land, first);
        self.grid_before_rewind.get_or_insert(replaced.grid);
    }

    /// Goes on to a tick, or back to it, and returns the cells that have changed. For a world, these are the columns
    /// of its country, at a height of 0.
    pub fn keep_up(&mut self, living: &Living, now: Tick) -> Vec<Pos> {
        let due = Self::steps(living, now);
        if due < self.land.ledger.steps {
            self.rewind(living);
        }
        if due == self.land.ledger.steps && self.grid_before_rewind.is_none() {
            return Vec::new();
        }
        let before = self.grid_before_rewind.take().unwrap_or_else(|| self.land.grid.clone());
        while self.land.ledger.steps < due {
            self.step(living);
        }
        let changed = self.land.grid.changes_since(&before);
        let Some(country) = &mut self.country else { return changed };
        let columns: BTreeSet<[i32; 2]> = changed.iter().map(|cell| cell.xz().into()).collect();
        let altered =
            columns.into_iter().filter(|&it| country.update(&self.land.grid, &living.nature, Spot::from(it)));
        altered.map(|[x, z]| Pos::new(x, 0, z)).collect()
    }

    fn step(&mut self, living: &Living) {
        let Land { ledger, grid, progress, .. } = &mut self.land;
        ledger.steps += 1;
        let facts = living.nature.facts_under(living.climate.at(ledger.steps as u32 * living.climate.beat));
        let firings = self.engine.firings(grid, Occasion { seed: ledger.seed, step: ledger.steps, facts });
        living.nature.book.apply(&firings, grid, progress);
    }

    /// Covers every block of a match's rules, and its progress; 0 where none run.
    pub fn hash_in(world: &specs::World, living: Option<&Living>) -> u64 {
        let (Some(wilds), Some(living)) = (world.try_fetch::<Self>(), living) else { return 0 };
        let land = &wilds.land;
        let mut chunks: Vec<PackedChunk> = land.grid.chunk_extent().cells().map(|it| land.pack(it)).collect();
        if living.world.is_none() {
            // A replay's data lacks the kinds that the level cannot reach, so only the others are counted.
            let rank = |name| BlockId(living.kinds.range(..name).count() as u16);
            let ranks: Vec<BlockId> = living.nature.blocks.iter().map(|it| rank(it.name.clone())).collect();
            for (_, block) in chunks.iter_mut().flat_map(|chunk| &mut chunk.blocks) {
                *block = ranks[usize::from(block.0)];
            }
        }
        digest(&chunks)
    }
}
