//! Where an animal can be, and the ways that it finds, on the blocks as they are.

use std::cell::RefCell;

use crate::content::{Doing, Gait, Species, Walk};
use crate::world::{BlockId, CHUNK, Direction, Grid, Pos, Wayfinder, within_chunk};

/// The most cells that one search looks at, and the most steps of one walk.
const MOST_SEARCHED: usize = 1500;
const LONGEST: usize = 20;
/// How far up and down it looks for food and nests, how far aside for a refuge, and how high it flies by choice.
const LOOK: i32 = 6;
const REFUGE: i32 = 3;
const CEILING: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub enum Wish {
    Roam,
    Food,
    /// A nest in sight, or else this place.
    Home(Pos),
    Chase(Pos),
    Flee(Pos),
}

impl Wish {
    /// Whether it takes a search of the surroundings, rather than a few steps by chance.
    pub fn needs_search(self) -> bool {
        matches!(self, Self::Food | Self::Home(_) | Self::Chase(_))
    }
}

#[derive(Clone, Copy)]
pub struct Habitat<'a> {
    pub grid: &'a Grid,
    pub species: &'a Species,
}

impl Habitat<'_> {
    #[inline]
    pub fn fits(self, cell: Pos) -> bool {
        self.has_room(cell)
            && self
                .species
                .walks_on
                .as_ref()
                .is_none_or(|ground| cell.y > 0 && ground.has(self.grid.get(cell - Pos::y())))
    }

    #[inline]
    fn has_room(self, cell: Pos) -> bool {
        self.grid.extent().contains(cell) && self.species.lives_in.has(self.grid.get(cell))
    }

    /// The nearest place for it, in the columns around a cell.
    pub fn refuge(self, cell: Pos) -> Option<Pos> {
        let cell = Some(cell).filter(|cell| cell.abs().max() < 1 << 20)?;
        let cost = |it: &Pos| (it - cell).abs().dot(&Pos::new(2, 1, 2));
        let best_within = |most: i32| {
            let reach = Pos::new(REFUGE.min(most / 2), most, REFUGE.min(most / 2));
            self.grid
                .extent()
                .between(cell - reach, cell + reach)
                .filter(|&it| self.fits(it))
                .min_by_key(cost)
        };
        // Nearly always there is one close by, and then the rest need not be looked at.
        let near = [0, 4, 16].into_iter().find_map(|most| best_within(most).filter(|it| cost(it) <= most));
        near.or_else(|| best_within(i8::MAX.into()))
    }

    #[inline]
    pub fn steps(self, from: Pos) -> impl Iterator<Item = Pos> {
        let (mut steps, mut count) = ([from; 6], 0);
        for way in &Direction::ALL[..if self.species.walks_on.is_some() { 4 } else { 6 }] {
            if let Some(to) = self.step(from, from + way.vector()) {
                (steps[count], count) = (to, count + 1);
            }
        }
        steps.into_iter().take(count)
    }

    /// On foot it takes one block up and two down.
    #[inline(always)]
    fn step(self, from: Pos, next: Pos) -> Option<Pos> {
        let Some(ground) = &self.species.walks_on else { return self.has_room(next).then_some(next) };
        let at = |rise| Pos::new(next.x, next.y + rise, next.z);
        let carries = |rise: i32| next.y + rise >= 0 && ground.has(self.grid.get(at(rise)));
        let is_open = self.has_room(next);
        if is_open && carries(-1) {
            Some(next)
        } else if carries(0) && self.has_room(at(1)) && self.has_room(from + Pos::y()) {
            Some(at(1))
        } else {
            let falls = is_open && self.has_room(at(-1));
            let drop = if falls && carries(-2) { -1 } else { -2 };
            (falls && (drop == -1 || (self.has_room(at(-2)) && carries(-3)))).then(|| at(drop))
        }
    }

    /// A shortest one with both ends, unless it takes more than so many cells to find.
    pub fn way(self, from: Pos, to: Pos, most: usize) -> Option<Vec<Pos>> {
        thread_local!(static FINDER: RefCell<Wayfinder> = RefCell::default());
        let limits = (self.species.walks_on.is_none(), most);
        FINDER.with_borrow_mut(|it| {
            it.find([from, to], limits, |cell, way| self.step(cell, cell + way.vector()))
        })
    }

    /// The way to one of the nearest few cells in sight that hold something.
    fn seek(self, from: Pos, wanted: &[BlockId], random: &mut fastrand::Rng) -> Option<Vec<Pos>> {
        let sight = *self.species.kind.sight as i32;
        let found = [3, 7, sight].into_iter().find_map(|radius| {
            let reach = Pos::new(radius.min(sight), radius.min(LOOK), radius.min(sight));
            let mut cells = find_blocks(self.grid, wanted, from - reach, from + reach);
            cells.retain(|&cell| self.fits(cell));
            Some(cells).filter(|cells| !cells.is_empty())
        })?;
        (0..2).find_map(|_| self.way(from, found[random.u32(..found.len() as u32) as usize], MOST_SEARCHED))
    }

    /// Keeps as near to a heading as it can, and does not turn back.
    fn wander(self, from: Pos, heading: Pos, length: u32, random: &mut fastrand::Rng) -> Vec<Pos> {
        let mut cells = vec![from];
        for _ in 0..length {
            let here = cells[cells.len() - 1];
            let is_high = self.species.kind.gait == Gait::Fly
                && (1..=CEILING).all(|down| self.has_room(here - Pos::y() * down));
            let heading = Pos::new(heading.x, if is_high { -16 } else { 0 }, heading.z);
            let rated: Vec<_> = self
                .steps(here)
                .filter(|it| !cells.contains(it))
                .map(|it| ((it - here).dot(&heading) + random.i32(0..9), it))
                .collect();
            cells.extend(rated.into_iter().max_by_key(|it| it.0).map(|it| it.1));
        }
        cells
    }

    /// A walk that has not begun. Who finds nothing roams further than usual, and who finds no way home sleeps where it is.
    pub fn plan(self, from: Pos, wish: Wish, seed: u64) -> Walk {
        let random = &mut fastrand::Rng::with_seed(seed);
        let heading = Pos::from_fn(|_, _| random.i32(-8..=8));
        let found = match wish {
            Wish::Roam => Some((self.wander(from, heading, random.u32(2..7), random), Doing::Roaming)),
            Wish::Flee(danger) => Some((self.wander(from, (from - danger) * 4, 8, random), Doing::Fleeing)),
            Wish::Food => {
                let food: Vec<BlockId> = self.species.eats.keys().copied().collect();
                self.seek(from, &food, random).map(|way| (way, Doing::Foraging))
            }
            Wish::Chase(prey) => self.way(from, prey, MOST_SEARCHED).map(|way| (way, Doing::Hunting)),
            Wish::Home(home) => {
                let nest = self.species.nest.and_then(|nest| self.seek(from, &[nest], random));
                let way = nest
                    .or_else(|| self.way(from, home, MOST_SEARCHED))
                    .filter(|way| way.len() > 1 && self.species.nest != Some(self.grid.get(from)));
                Some(way.map_or((vec![from], Doing::Sleeping), |way| (way, Doing::Homing)))
            }
        };
        let (cells, doing) =
            found.unwrap_or_else(|| (self.wander(from, heading * 2, 12, random), Doing::Roaming));
        let steps = cells
            .windows(2)
            .take(LONGEST)
            .map(|pair| (pair[1] - pair[0]).map(|it| it as i8).into())
            .collect();
        Walk { from, steps, doing, ..Walk::default() }
    }
}

/// The cells of a box that hold one of some blocks, in node order. Most hold none, so it reads a chunk's row at a time.
fn find_blocks(grid: &Grid, wanted: &[BlockId], low: Pos, high: Pos) -> Vec<Pos> {
    const ROW: usize = CHUNK as usize;
    let low = low.sup(&Pos::zeros());
    let high = high.inf(&grid.extent().0.add_scalar(-1));
    let mut found = Vec::new();
    for y in low.y..=high.y {
        for z in low.z..=high.z {
            for chunk_x in low.x / CHUNK..=high.x.div_euclid(CHUNK) {
                let first = Pos::new(chunk_x * CHUNK, y, z);
                let chunk = grid.chunk(Pos::new(chunk_x, y / CHUNK, z / CHUNK));
                let row = chunk.map_or(&[BlockId(0); ROW][..], |cells| &cells[within_chunk(first)..][..ROW]);
                if wanted.iter().any(|block| row.contains(block)) {
                    let hits = (first.x..).zip(row).filter(|(_, block)| wanted.contains(block));
                    found.extend(
                        hits.filter(|(x, _)| (low.x..=high.x).contains(x)).map(|(x, _)| Pos::new(x, y, z)),
                    );
                }
            }
        }
    }
    found
}
