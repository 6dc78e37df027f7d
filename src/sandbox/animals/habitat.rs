//! Where an animal can be, and the ways that it finds, on the blocks as they are.

use pathfinding::directed::astar::astar;

use crate::content::{Doing, Gait, Species, Walk};
use crate::world::{BlockId, Direction, Grid, Pos};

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

#[derive(Clone, Copy)]
pub struct Habitat<'a> {
    pub grid: &'a Grid,
    pub species: &'a Species,
}

impl Habitat<'_> {
    pub fn fits(self, cell: Pos) -> bool {
        self.has_room(cell)
            && self
                .species
                .walks_on
                .as_ref()
                .is_none_or(|ground| cell.y > 0 && ground.has(self.grid.get(cell - Pos::y())))
    }

    fn has_room(self, cell: Pos) -> bool {
        self.grid.extent().contains(cell) && self.species.lives_in.has(self.grid.get(cell))
    }

    /// The nearest place for it, in the columns around a cell.
    pub fn refuge(self, cell: Pos) -> Option<Pos> {
        let (extent, reach) = (self.grid.extent(), Pos::new(REFUGE, i8::MAX.into(), REFUGE));
        let cell = Some(cell).filter(|cell| cell.abs().max() < 1 << 20)?;
        let near = Some(cell).filter(|&cell| self.fits(cell));
        near.or_else(|| {
            extent
                .between(cell - reach, cell + reach)
                .filter(|&it| self.fits(it))
                .min_by_key(|it| (it - cell).abs().dot(&Pos::new(2, 1, 2)))
        })
    }

    /// On foot it takes one block up and two down.
    fn steps(self, from: Pos) -> impl Iterator<Item = Pos> {
        let on_foot = self.species.walks_on.is_some();
        Direction::ALL.into_iter().filter(move |way| way.is_level() || !on_foot).filter_map(move |way| {
            let (next, rises): (_, &[i32]) =
                (from + way.vector(), if on_foot { &[0, 1, -1, -2] } else { &[0] });
            let is_open = |rise: i32| {
                if rise > 0 {
                    self.has_room(from + Pos::y())
                } else {
                    (rise..=0).all(|it| self.has_room(next + Pos::y() * it))
                }
            };
            rises
                .iter()
                .find(|&&rise| self.fits(next + Pos::y() * rise) && is_open(rise))
                .map(|&rise| next + Pos::y() * rise)
        })
    }

    /// By A*, with both ends.
    pub fn way(self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        let (mut searched, weights) = (0, Pos::new(1, self.species.walks_on.is_none().into(), 1));
        let onward = |&cell: &Pos| {
            searched += 1;
            self.steps(cell).take(if searched > MOST_SEARCHED { 0 } else { usize::MAX }).map(|next| (next, 8))
        };
        // The slight overestimate keeps it from trying every one of many equal ways.
        Some(astar(&from, onward, |cell| (cell - to).abs().dot(&weights) * 9, |&cell| cell == to)?.0)
    }

    /// The way to one of the nearest few cells in sight that hold something.
    fn seek(
        self,
        from: Pos,
        wanted: impl Fn(BlockId) -> bool,
        random: &mut fastrand::Rng,
    ) -> Option<Vec<Pos>> {
        let sight = *self.species.kind.sight as i32;
        let found = [3, 7, sight].into_iter().find_map(|radius| {
            let reach = Pos::new(radius.min(sight), radius.min(LOOK), radius.min(sight));
            let cells: Vec<Pos> = self
                .grid
                .extent()
                .between(from - reach, from + reach)
                .filter(|&it| wanted(self.grid.get(it)) && self.fits(it))
                .collect();
            Some(cells).filter(|cells| !cells.is_empty())
        })?;
        (0..2).find_map(|_| self.way(from, found[random.u32(..found.len() as u32) as usize]))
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
            Wish::Food => self
                .seek(from, |block| self.species.eats.contains_key(&block), random)
                .map(|way| (way, Doing::Foraging)),
            Wish::Chase(prey) => self.way(from, prey).map(|way| (way, Doing::Hunting)),
            Wish::Home(home) => {
                let nest = self.species.nest.and_then(|nest| self.seek(from, |block| block == nest, random));
                let way = nest
                    .or_else(|| self.way(from, home))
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
