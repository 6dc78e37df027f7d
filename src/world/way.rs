//! A shortest way to a known goal over ground whose steps are worked out as they are needed.
//!
//! This is Hadlock's search. Every step brings one nearer to the goal or takes one further from it, so two stacks do the
//! work of A*'s queue: the cells with the fewest detours so far, and those with one more.

use super::Pos;

const PLACES: usize = 1 << 17;

/// Reuse it: a search then costs only as much as it reaches.
#[derive(Default)]
pub struct Wayfinder {
    /// Each with the place here of the one that it was found from.
    reached: Vec<(Pos, u32)>,
    /// By a cell's hash, its place in `reached`. A stale place is told by not pointing back, so nothing is cleared.
    places: Vec<u32>,
    open: [Vec<(Pos, u32)>; 2],
}

impl Wayfinder {
    /// With both ends. `steps` gives the cells that can be stepped to from one. Every step must
    /// change by one the distance to the goal, which is counted along each axis by its weight, 0 or 1.
    /// It gives up after `most` cells.
    pub fn find<Steps: Iterator<Item = Pos>>(
        &mut self,
        [from, to]: [Pos; 2],
        (weights, most): (Pos, usize),
        steps: impl Fn(Pos) -> Steps,
    ) -> Option<Vec<Pos>> {
        let Self { reached, places, open: [nearer, further] } = self;
        let hash = |cell: Pos| {
            ((cell.x & 255 | (cell.z & 255) << 8) ^ cell.y.wrapping_mul(0x1_2345)) as usize % PLACES
        };
        let is_reached = |reached: &[(Pos, u32)], place: u32, cell| {
            reached.get(place as usize).is_some_and(|it| it.0 == cell)
        };
        places.resize(PLACES, 0);
        reached.clear();
        further.clear();
        nearer.clear();
        nearer.push((from, 0));
        while reached.len() < most {
            if nearer.is_empty() {
                std::mem::swap(nearer, further);
            }
            let (cell, parent) = nearer.pop()?;
            if is_reached(reached, places[hash(cell)], cell) {
                continue;
            }
            let (place, off) = (reached.len() as u32, (to - cell).component_mul(&weights));
            places[hash(cell)] = place;
            reached.push((cell, parent));
            if cell == to {
                let back = std::iter::successors(Some(place), |&at| (at > 0).then(|| reached[at as usize].1));
                let mut way: Vec<Pos> = back.map(|at| reached[at as usize].0).collect();
                way.reverse();
                return Some(way);
            }
            let (first, mut best) = (nearer.len(), (0, 0));
            steps(cell).for_each(|next| match (next - cell).dot(&off) {
                _ if is_reached(reached, places[hash(next)], next) => {}
                gain @ 1.. => {
                    best = best.max((gain, nearer.len()));
                    nearer.push((next, place));
                }
                _ => further.push((next, place)),
            });
            // Along the longer side first, which keeps the way near to the straight line.
            if let Some(last) = nearer.len().checked_sub(1).filter(|&last| last > first) {
                nearer.swap(best.1, last);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{Direction, Extent, Grid};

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
            let way = finder.find(ends, (Pos::repeat(1), 999), next);
            let shortest = pathfinding::prelude::bfs(&ends[0], |&cell| next(cell), |&cell| cell == ends[1]);
            assert_eq!(way.as_ref().map(Vec::len), shortest.map(|it| it.len()));
            assert!(
                way.iter().flat_map(|it| it.windows(2)).all(|step| next(step[0]).any(|it| it == step[1]))
            );
        }
    }
}
