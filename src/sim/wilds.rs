//! The rules of a living maze or course at work. They run on a grid of their own, which the game then follows.

use std::collections::BTreeSet;

use super::{Tick, digest};
use crate::content::{Country, Land, Living};
use crate::world::rules::{Engine, Occasion};
use crate::world::{BlockId, Grid, Pos, Spot};

/// A world under a level stands still after this many steps, which bounds the work of catching up with any tick.
const MOST_STEPS: u64 = 6 * 3600;
/// A world is kept as it was after every so many steps, and so many times, for going back to.
const MARKS: (u64, usize) = (120, 32);

pub struct Wilds {
    engine: Engine,
    /// Its ledger holds the seed, and counts the steps.
    land: Land,
    /// Of a world.
    country: Option<Country>,
    marks: Vec<Land>,
}

impl Wilds {
    /// A world keeps its own seed.
    pub fn new(living: &Living, seed: u64) -> Self {
        let mut land = living.land.clone();
        (land.ledger.seed, land.ledger.steps) = (living.world.map_or(seed, |_| land.ledger.seed), 0);
        Self {
            engine: Engine::new(living.nature.book.clone()),
            country: living.world.map(|_| Country::new(&land.grid, &living.nature)),
            marks: vec![land.clone()],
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

    /// Goes on to a tick, or back to it, and returns the cells that have changed. For a world, these are the columns
    /// of its country, at a height of 0.
    pub fn keep_up(&mut self, living: &Living, now: Tick) -> Vec<Pos> {
        let due = Self::steps(living, now);
        if due == self.land.ledger.steps {
            return Vec::new();
        }
        let before = self.land.grid.clone();
        let mark = &self.marks[((due / MARKS.0) as usize).min(self.marks.len() - 1)];
        if due < self.land.ledger.steps || mark.ledger.steps > self.land.ledger.steps {
            self.land = mark.clone();
        }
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
        if self.country.is_some()
            && ledger.steps == self.marks.len() as u64 * MARKS.0
            && self.marks.len() < MARKS.1
        {
            self.marks.push(self.land.clone());
        }
    }

    /// Covers every block of a match's rules, and its progress; 0 where none run.
    pub fn hash_in(world: &specs::World) -> u64 {
        let hash = |land: &Land| {
            digest(&land.grid.chunk_extent().cells().map(|it| land.pack(it)).collect::<Vec<_>>())
        };
        world.try_fetch::<Self>().map_or(0, |wilds| hash(&wilds.land))
    }
}
