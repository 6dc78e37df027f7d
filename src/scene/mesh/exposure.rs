//! Which cells can be looked into from one floor or from outside. In a tall maze that is a small share of them.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::Material;
use crate::world::{Direction, Extent, Grid, Pos};

/// How many cells sideways a look can reach after passing through a hole or a gap in the outer wall.
const REACH: u8 = 6;

pub struct Exposure {
    extent: Extent,
    /// For each cell, how much further a look that has got there can go.
    reach: Vec<u8>,
}

impl Exposure {
    /// All of the `open` floors can be seen; the others, up to `top`, only through holes.
    pub fn new(grid: &Grid, materials: &[Material], open: RangeInclusive<i32>, top: i32) -> Self {
        let (extent, size) = (grid.extent(), grid.extent().0);
        let material = |cell| &materials[usize::from(grid.get(cell).0)];
        let floor = |y| extent.between(Pos::new(0, y, 0), Pos::new(size.x, y, size.z));
        let mut exposure = Self { extent, reach: vec![0; extent.volume()] };
        open.clone().flat_map(floor).for_each(|cell| exposure.reach[extent.node(cell).index()] = 1);
        let downwards = (0..*open.start()).rev().map(|y| (y, 1));
        for (y, back) in downwards.chain((open.end() + 1..=top).map(|y| (y, -1))) {
            let looked_into = |cell: &Pos| {
                let from = cell + Pos::y() * back;
                let through = exposure.sees(from) && !material(from).is_opaque();
                let at_edge = cell.x == 0 || cell.z == 0 || cell.x == size.x - 1 || cell.z == size.z - 1;
                at_edge || (through && !material(from.sup(cell)).has_opaque_floor())
            };
            let mut pending: VecDeque<(Pos, u8)> =
                floor(y).filter(looked_into).map(|cell| (cell, REACH)).collect();
            while let Some((cell, reach)) = pending.pop_front() {
                if reach > 0 && extent.contains(cell) && !exposure.sees(cell) && !material(cell).is_opaque() {
                    exposure.reach[extent.node(cell).index()] = reach;
                    pending.extend(Direction::LEVEL.map(|way| (cell + way.vector(), reach - 1)));
                }
            }
        }
        exposure
    }

    pub fn sees(&self, cell: Pos) -> bool {
        !self.extent.contains(cell) || self.reach[self.extent.node(cell).index()] > 0
    }

    /// Changes whenever what can be seen between two corners does.
    pub fn fingerprint(&self, low: Pos, high: Pos) -> u64 {
        let seen: Vec<u8> = self.extent.between(low, high).map(|cell| u8::from(self.sees(cell))).collect();
        xxhash_rust::xxh3::xxh3_64(&seen)
    }
}
