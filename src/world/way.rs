//! A shortest way to a known goal over ground whose steps are worked out as they are needed.
//!
//! This is Hadlock's search. Every step brings one nearer to the goal or takes one further from it, so a stack does the
//! work of A*'s queue: it holds the steps with the fewest detours so far, and only when it runs out come those with one
//! more. Which of the two a step is follows from its direction, so the ground is looked at only for the steps whose turn comes.

use std::hint::select_unpredictable;

use super::{Direction, Pos};

/// Cells this far apart along each axis count as one. No world is larger.
const SIDE: usize = 512;
const WORDS: usize = SIDE.pow(3) / 64;

/// Reuse it: a search then costs only as much as it reaches.
#[derive(Default)]
pub struct Wayfinder {
    /// Each with the place here of the one that it was found from.
    reached: Vec<(Pos, u32)>,
    /// A bit for each cell of `reached`. The pages that no search has come to take no memory.
    marks: Vec<u64>,
    /// Room for a stack of places in `reached`, each with a direction to try from there.
    open: Vec<(u32, Direction)>,
}

/// Writes a step in any case, and counts it only if it is due: a branch would be guessed wrong half of the time.
#[inline(always)]
fn push_if(is_due: bool, open: &mut [(u32, Direction)], count: &mut usize, step: (u32, Direction)) {
    open[*count] = step;
    *count += usize::from(is_due);
}

impl Wayfinder {
    /// With both ends. `step` gives the cell that a step in some direction leads to, which lies higher or
    /// lower only if no way leads to the level one. Who `climbs` tries Up and Down too. It gives up after `most` cells.
    pub fn find(
        &mut self,
        [from, to]: [Pos; 2],
        (climbs, most): (bool, usize),
        step: impl Fn(Pos, Direction) -> Option<Pos>,
    ) -> Option<Vec<Pos>> {
        let Self { reached, marks, open } = self;
        if marks.is_empty() {
            *marks = vec![0; WORDS];
        }
        let marks = &mut marks[..WORDS];
        reached.drain(..).for_each(|(cell, _)| marks[mark(cell).0] = 0);
        let (mut cell, mut parent, mut exhausted, mut count) = (from, 0, 0, 0);
        while reached.len() < most {
            let place = reached.len();
            marks[mark(cell).0] |= mark(cell).1;
            reached.push((cell, parent));
            if cell == to {
                let back = std::iter::successors(Some(place), |&at| (at > 0).then(|| reached[at].1 as usize));
                let mut way: Vec<Pos> = back.map(|at| reached[at].0).collect();
                way.reverse();
                return Some(way);
            }
            let is_new = |&next: &Pos| marks[mark(next).0] & mark(next).1 == 0;
            // A walker's step into the ground under a known place can lead only to that place.
            let span: u64 = if climbs { 1 } else { 3 };
            let may_be_new = |next: &Pos| marks[mark(*next).0] & span << (next.y as u32 % 64) == 0;
            if open.len() < 6 * reached.len() + 1 {
                open.resize(12 * reached.len(), Default::default());
            }
            let [short, middle, long] = towards(to - cell, climbs);
            let mut gain = |(length, way)| push_if(length > 0, open, &mut count, (place as u32, way));
            gain(short);
            if climbs {
                gain(middle);
            }
            gain(long);
            (cell, parent) = loop {
                if count == 0 {
                    for (place, &(cell, _)) in (exhausted as u32..).zip(&reached[exhausted..]) {
                        let off = to - cell;
                        let mut detour = |way: Direction, gain: i32| {
                            push_if(
                                (gain <= 0) & may_be_new(&(cell + way.vector())),
                                open,
                                &mut count,
                                (place, way),
                            )
                        };
                        if climbs {
                            detour(Direction::Down, -off.y);
                            detour(Direction::Up, off.y);
                        }
                        detour(Direction::West, -off.x);
                        detour(Direction::South, off.z);
                        detour(Direction::East, off.x);
                        detour(Direction::North, -off.z);
                    }
                    exhausted = reached.len();
                }
                count = count.checked_sub(1)?;
                let (parent, way) = open[count];
                let origin = reached[parent as usize].0;
                if may_be_new(&(origin + way.vector()))
                    && let Some(next) = step(origin, way).filter(is_new)
                {
                    break (next, parent);
                }
            };
        }
        None
    }
}

/// A cell's word among the marks, which covers a part of its column; and its bit in that.
#[inline(always)]
fn mark(cell: Pos) -> (usize, u64) {
    let [x, y, z] = [cell.x as usize % SIDE, cell.y as usize % SIDE, cell.z as usize % SIDE];
    ((y / 64 * SIDE + z) * SIDE + x, 1 << (y % 64))
}

/// The directions that shorten an offset, and how far each has to go. The longest is last, so that it is tried first,
/// which keeps a way near to the straight line.
#[inline(always)]
fn towards(off: Pos, climbs: bool) -> [(i32, Direction); 3] {
    let side = |length: i32, more: Direction| {
        (length.abs(), select_unpredictable(length > 0, more, more.opposite()))
    };
    let ordered = |a: (i32, Direction), b: (i32, Direction)| select_unpredictable(a.0 > b.0, [b, a], [a, b]);
    let [short, long] = ordered(side(off.x, Direction::East), side(off.z, Direction::South));
    let [middle, long] =
        if climbs { ordered(side(off.y, Direction::Up), long) } else { [(0, Direction::Up), long] };
    [short, middle, long]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{Extent, Grid};

    #[test]
    fn a_walkers_ways_over_steps_and_under_overhangs_are_as_short_as_any() {
        let (mut finder, extent) = (Wayfinder::default(), Extent::new(12, 7, 12));
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let solid = Grid::from_fn(extent, |cell| random.i32(0..7) >= cell.y);
            let stands = |cell: &Pos| !solid.get(*cell) && solid.get(cell - Pos::y());
            let step = |cell: Pos, way: Direction| {
                [0, 1, -1, -2].map(|rise| cell + way.vector() + Pos::y() * rise).into_iter().find(stands)
            };
            let places: Vec<Pos> = extent.cells().filter(stands).collect();
            let ends = [(); 2].map(|()| *random.choice(&places).unwrap());
            let next = |&cell: &Pos| Direction::LEVEL.into_iter().filter_map(move |way| step(cell, way));
            let shortest = pathfinding::prelude::bfs(&ends[0], next, |&cell| cell == ends[1]);
            assert_eq!(finder.find(ends, (false, 999), step).map(|it| it.len()), shortest.map(|it| it.len()));
        }
    }

    #[test]
    fn it_finds_a_way_wherever_there_is_one_and_none_is_shorter() {
        let (mut finder, extent) = (Wayfinder::default(), Extent::new(12, 3, 12));
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let open = Grid::from_fn(extent, |_| random.u8(..5) > 1);
            let ends = [(); 2].map(|()| extent.0.map(|side| random.i32(0..side)));
            let next = |cell: Pos| {
                Direction::ALL.map(|way| cell + way.vector()).into_iter().filter(|&it| open.get(it))
            };
            let way = finder
                .find(ends, (true, 999), |cell, way| Some(cell + way.vector()).filter(|&it| open.get(it)));
            let shortest = pathfinding::prelude::bfs(&ends[0], |&cell| next(cell), |&cell| cell == ends[1]);
            assert_eq!(way.as_ref().map(Vec::len), shortest.map(|it| it.len()));
            assert!(
                way.iter().flat_map(|it| it.windows(2)).all(|step| next(step[0]).any(|it| it == step[1]))
            );
        }
    }
}
