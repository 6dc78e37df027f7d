//! Finds the animal nearest to a cell without looking at the others, however densely they stand.

use crate::sim::SubjectId;
use crate::world::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub id: SubjectId,
    pub cell: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    pub distance_squared: u64,
    pub animal: Sighting,
}

#[derive(Clone, Copy)]
pub struct Query {
    pub centre: Pos,
    /// In blocks.
    pub radius: f32,
    /// The one who looks.
    pub except: Option<SubjectId>,
}

/// The middle of each slice parts the rest of it, along x and z by turns. Herds are flat, so height parts nothing.
pub struct KdTree(Vec<Sighting>);

const X: usize = 0;
const Z: usize = 2;

impl KdTree {
    pub fn new(mut animals: Vec<Sighting>) -> Self {
        // The lowest id wins a tie, and a query leaves out one at most. So a cell needs only its first two.
        animals.sort_unstable_by_key(|animal| (animal.cell.x, animal.cell.z, animal.cell.y, animal.id));
        let cells = animals.chunk_by(|one, other| one.cell == other.cell);
        let mut nodes: Vec<Sighting> = cells.flat_map(|cell| cell.iter().take(2)).copied().collect();
        split(&mut nodes, X);
        Self(nodes)
    }

    /// Of several that are as near, the one with the lowest id.
    pub fn nearest(&self, query: Query) -> Option<Neighbour> {
        let mut search = Search { query, bound: (query.radius * query.radius) as u64, best: None };
        search.visit(&self.0, X);
        search.best
    }
}

fn other_axis(axis: usize) -> usize {
    if axis == X { Z } else { X }
}

fn split(nodes: &mut [Sighting], axis: usize) {
    if nodes.len() > 1 {
        let (before, _, after) = nodes.select_nth_unstable_by_key(nodes.len() / 2, |node| node.cell[axis]);
        split(before, other_axis(axis));
        split(after, other_axis(axis));
    }
}

struct Search {
    query: Query,
    /// The greatest squared distance that can still count.
    bound: u64,
    best: Option<Neighbour>,
}

impl Search {
    fn visit(&mut self, nodes: &[Sighting], axis: usize) {
        let (before, rest) = nodes.split_at(nodes.len() / 2);
        let Some((&middle, after)) = rest.split_first() else { return };
        self.consider(middle);
        let is_before = self.query.centre[axis] < middle.cell[axis];
        let (near, far) = if is_before { (before, after) } else { (after, before) };
        self.visit(near, other_axis(axis));
        if self.gap_squared(middle.cell, axis) <= self.bound {
            self.visit(far, other_axis(axis));
        }
    }

    fn consider(&mut self, animal: Sighting) {
        let distance_squared =
            (0..3).map(|axis| self.gap_squared(animal.cell, axis)).fold(0, u64::saturating_add);
        if distance_squared > self.bound || self.query.except == Some(animal.id) {
            return;
        }
        if self.best.is_none_or(|best| distance_squared < best.distance_squared || animal.id < best.animal.id)
        {
            self.best = Some(Neighbour { distance_squared, animal });
            self.bound = distance_squared;
        }
    }

    fn gap_squared(&self, cell: Pos, axis: usize) -> u64 {
        u64::from(cell[axis].abs_diff(self.query.centre[axis])).pow(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_same_animal_as_a_look_at_every_one() {
        let mut random = fastrand::Rng::with_seed(1);
        for (count, side) in [(0, 4), (1, 4), (300, 3), (300, 12), (300, 80)] {
            let mut cell = || Pos::new(random.i32(0..side), random.i32(0..3), random.i32(0..side));
            let animals: Vec<Sighting> =
                (0..count).map(|index| Sighting { id: SubjectId::creature(index), cell: cell() }).collect();
            let tree = KdTree::new(animals.clone());
            let strangers = (0..50).map(|_| (cell(), None));
            let members = animals.iter().map(|animal| (animal.cell, Some(animal.id)));
            for (centre, except) in strangers.chain(members) {
                for radius in [0.0, 1.5, 4.0, 30.0] {
                    let distance = |animal: &Sighting| (animal.cell - centre).dot(&(animal.cell - centre));
                    let expected = animals
                        .iter()
                        .filter(|animal| {
                            except != Some(animal.id) && distance(animal) as f32 <= radius * radius
                        })
                        .min_by_key(|animal| (distance(animal), animal.id));
                    let found = tree.nearest(Query { centre, radius, except });
                    assert_eq!(found.map(|neighbour| neighbour.animal), expected.copied());
                }
            }
        }
    }
}
