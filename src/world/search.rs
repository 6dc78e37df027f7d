//! The one breadth-first search behind every monster, the bot and the level check.

use super::{Direction, Graph, Node};

/// Whether distances count from the sources or to them. They differ where steps are one-way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Outward,
    Inward,
}

/// What the caller wants done with a cell that the search has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Enter,
    Avoid,
    /// Enter it and stop searching.
    Goal,
}

impl Visit {
    pub fn goal_if(found: bool) -> Self {
        if found { Self::Goal } else { Self::Enter }
    }

    pub fn enter_if(open: bool) -> Self {
        if open { Self::Enter } else { Self::Avoid }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub node: Node,
    /// In steps.
    pub distance: u32,
    /// The place in [`Search::reached`] of the cell that this one was found from; a source names itself.
    pub parent: u32,
    /// The direction in which the step between the two is walked.
    pub via: Direction,
}

/// A search and its result. Reuse it: a run then costs only as much as it reaches.
#[derive(Clone, Debug, Default)]
pub struct Search {
    reached: Vec<Reached>,
    /// For each cell, its place in `reached`. A stale place is told by not pointing back, so nothing is cleared.
    places: Vec<u32>,
    /// 1 for each cell that is not in `reached`. A margin at both ends gives every cell six neighbours to look at.
    unseen: Vec<u8>,
    margin: usize,
}

impl Search {
    /// Searches up to `radius` steps, nearest cells first, and returns the goal if `visit` named one.
    /// `visit` gets a cell and its distance; it is not asked about the sources.
    pub fn run(
        &mut self,
        graph: &Graph,
        flow: Flow,
        sources: impl IntoIterator<Item = Node>,
        radius: u32,
        mut visit: impl FnMut(Node, u32) -> Visit,
    ) -> Option<Node> {
        self.clear();
        self.margin = graph.strides()[Direction::Up as usize] as usize;
        let (volume, margin) = (graph.extent().volume(), self.margin);
        self.places.resize(volume, 0);
        self.unseen.resize(volume + 2 * margin, 1);
        let sign = if flow == Flow::Outward { 1 } else { -1 };
        let sides = graph.strides().map(|stride| (margin as i32 + sign * stride) as usize);
        for node in sources {
            if self.get(node).is_none() {
                self.push(Reached {
                    node,
                    distance: 0,
                    parent: self.reached.len() as u32,
                    via: Direction::North,
                });
            }
        }
        let (mut parent, mut goal) = (0, None);
        while let Some(&from) = self.reached.get(parent as usize).filter(|from| from.distance < radius) {
            let distance = from.distance + 1;
            // Leaving out the known neighbours first saves a branch for each, which would often be guessed wrong.
            let near = &self.unseen[from.node.index()..];
            let ways = (0..6).fold(0, |ways, side| ways | near[sides[side]] << side);
            let consider = |node: Node, via| {
                if goal.is_none() && self.unseen[node.index() + margin] == 1 {
                    let verdict = visit(node, distance);
                    if verdict != Visit::Avoid {
                        self.push(Reached { node, distance, parent, via });
                    }
                    goal = (verdict == Visit::Goal).then_some(node);
                }
            };
            match flow {
                Flow::Outward => graph.exits_among(from.node, ways, consider),
                Flow::Inward => graph.entries_among(from.node, ways, consider),
            }
            if goal.is_some() {
                break;
            }
            parent += 1;
        }
        goal
    }

    /// Forgets the last run.
    pub fn clear(&mut self) {
        self.reached.drain(..).for_each(|it| self.unseen[it.node.index() + self.margin] = 1);
    }

    /// Reaches everything within `radius` steps.
    pub fn flood(&mut self, graph: &Graph, flow: Flow, sources: impl IntoIterator<Item = Node>, radius: u32) {
        self.run(graph, flow, sources, radius, |_, _| Visit::Enter);
    }

    /// The cells of the last run, nearest first.
    pub fn reached(&self) -> &[Reached] {
        &self.reached
    }

    #[inline]
    pub fn get(&self, node: Node) -> Option<&Reached> {
        let place = *self.places.get(node.index())?;
        self.reached.get(place as usize).filter(|reached| reached.node == node)
    }

    pub fn distance(&self, node: Node) -> Option<u32> {
        self.get(node).map(|reached| reached.distance)
    }

    /// The cells from this one back to its source, the source left out.
    pub fn trace(&self, node: Node) -> impl Iterator<Item = &Reached> {
        std::iter::successors(self.get(node), |at| self.reached.get(at.parent as usize))
            .take_while(|at| at.distance > 0)
    }

    /// For each reached cell, its own `value` joined with those of all cells that were found through it.
    pub fn gather<T: Copy>(&self, value: impl FnMut(&Reached) -> T, join: impl Fn(T, T) -> T) -> Vec<T> {
        let mut totals: Vec<T> = self.reached.iter().map(value).collect();
        for (place, at) in self.reached.iter().enumerate().rev().filter(|(_, at)| at.distance > 0) {
            totals[at.parent as usize] = join(totals[at.parent as usize], totals[place]);
        }
        totals
    }

    #[inline]
    fn push(&mut self, reached: Reached) {
        self.places[reached.node.index()] = self.reached.len() as u32;
        self.unseen[reached.node.index() + self.margin] = 0;
        self.reached.push(reached);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Extent;

    /// One-way steps and jumps, many of them set and then replaced.
    fn tangle(seed: u64) -> Graph {
        let (mut random, extent) = (fastrand::Rng::with_seed(seed), Extent::new(5, 3, 4));
        let mut graph = Graph::new(extent);
        for _ in 0..400 {
            let (from, way) = (Node(random.u32(0..60)), Direction::ALL[random.usize(0..6)]);
            let to = match random.u8(0..8) {
                0 => Some(Node(random.u32(0..60))),
                1..=2 => None,
                _ => Some(extent.node(extent.wrap(extent.pos(from) + way.vector()))),
            };
            graph.set_step(from, way, to);
            assert_eq!(graph.step(from, way), to);
        }
        graph
    }

    #[test]
    fn both_flows_find_the_shortest_distances_and_walkable_routes() {
        let (mut outward, mut inward) = (Search::default(), Search::default());
        for seed in 0..30 {
            let graph = tangle(seed);
            let mut expected = [None; 60];
            expected[0] = Some(0);
            for distance in 0..60 {
                for from in (0..60)
                    .map(Node)
                    .filter(|from| expected[from.index()] == Some(distance))
                    .collect::<Vec<_>>()
                {
                    for to in Direction::ALL.into_iter().filter_map(|way| graph.step(from, way)) {
                        expected[to.index()].get_or_insert(distance + 1);
                    }
                }
            }
            outward.flood(&graph, Flow::Outward, [Node(0)], u32::MAX);
            for node in (0..60).map(Node) {
                inward.flood(&graph, Flow::Inward, [node], u32::MAX);
                assert_eq!(outward.distance(node), expected[node.index()]);
                assert_eq!(inward.distance(Node(0)), expected[node.index()]);
                let end = inward.trace(Node(0)).try_fold(Node(0), |at, step| graph.step(at, step.via));
                assert!(expected[node.index()].is_none() || end == Some(node));
            }
        }
    }
}
