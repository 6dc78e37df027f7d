//! A shortest way to a known goal over ground whose steps are worked out as they are needed.
//!
//! This is Hadlock's search. Every step brings one nearer to the goal or takes one further from it, so two stacks do the
//! work of A*'s queue: the steps with the fewest detours so far, and those with one more. Which of the two a step is
//! follows from its direction, so the ground is looked at only for the steps whose turn comes.

use super::{Direction, Pos};

/// Cells this far apart along each axis count as one. No world is larger.
const SIDE: usize = 512;

/// Reuse it: a search then costs only as much as it reaches.
#[derive(Default)]
pub struct Wayfinder {
    /// Each with the place here of the one that it was found from.
    reached: Vec<(Pos, u32)>,
    /// A bit for each cell of `reached`. The pages that no search has come to take no memory.
    marks: Vec<u64>,
    /// A place in `reached`, and a bit for each direction that is still to be tried from there.
    open: [Vec<(u32, u8)>; 2],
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
        let Self { reached, marks, open: [nearer, further] } = self;
        if marks.is_empty() {
            *marks = vec![0; SIDE.pow(3) / 64];
        }
        reached.drain(..).for_each(|(cell, _)| marks[mark(cell).0] = 0);
        further.clear();
        nearer.clear();
        let (mut cell, mut parent) = (from, 0);
        while reached.len() < most {
            let place = reached.len() as u32;
            marks[mark(cell).0] |= mark(cell).1;
            reached.push((cell, parent));
            if cell == to {
                let back = std::iter::successors(Some(place), |&at| (at > 0).then(|| reached[at as usize].1));
                let mut way: Vec<Pos> = back.map(|at| reached[at as usize].0).collect();
                way.reverse();
                return Some(way);
            }
            let all = if climbs { 0b11_1111 } else { 0b1111 };
            let [best, gaining] = towards(to - cell, climbs);
            further.push((place, all & !gaining));
            if gaining != best {
                nearer.push((place, gaining & !best));
            }
            if best != 0 {
                nearer.push((place, best));
            }
            (cell, parent) = loop {
                if nearer.is_empty() {
                    std::mem::swap(nearer, further);
                }
                let (parent, ways) = nearer.last_mut()?;
                let (parent, way) = (*parent, Direction::ALL[ways.trailing_zeros() as usize]);
                *ways &= *ways - 1;
                nearer.pop_if(|it| it.1 == 0);
                let origin = reached[parent as usize].0;
                let is_new = |&next: &Pos| marks[mark(next).0] & mark(next).1 == 0;
                if is_new(&(origin + way.vector()))
                    && let Some(next) = step(origin, way).filter(is_new)
                {
                    break (next, parent);
                }
            };
        }
        None
    }
}

/// A word for each layer of a cube of 8×8×8 cells, so that neighbours are near in memory too; and a bit in that.
#[inline(always)]
fn mark(cell: Pos) -> (usize, u64) {
    let [x, y, z] = [cell.x, cell.y, cell.z].map(|it| it as usize % SIDE);
    (((y / 8 * (SIDE / 8) + z / 8) * (SIDE / 8) + x / 8) * 8 + y % 8, 1 << (z % 8 * 8 + x % 8))
}

/// Bits for the directions that shorten an offset: for that along its longest side, which keeps a way near to the
/// straight line, and for all.
fn towards(off: Pos, climbs: bool) -> [u8; 2] {
    let side = |length: i32, more: Direction| {
        (length.abs(), u8::from(length != 0) << if length > 0 { more } else { more.opposite() } as u8)
    };
    let sides = [
        side(off.x, Direction::East),
        side(off.z, Direction::South),
        side(off.y * i32::from(climbs), Direction::Up),
    ];
    [sides[0].max(sides[1]).max(sides[2]).1, sides[0].1 | sides[1].1 | sides[2].1]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{Extent, Grid};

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
