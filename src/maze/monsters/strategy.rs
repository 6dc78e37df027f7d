//! The ways in which a monster plans a route. Each is a question put to the one breadth-first search.

use std::collections::{BTreeMap, BTreeSet};

use super::mind::{Partner, Route, Rumour};
use super::sight::Trail;
use crate::maze::{Labyrinth, Mover};
use crate::sim::Tick;
use crate::world::{Direction, Flow, Node, Reached, Search, Visit};

/// How many steps a fleeing monster looks ahead. It will not run into a dead end shorter than this.
pub const FORESIGHT: u32 = 12;

pub struct Planner<'a> {
    pub labyrinth: &'a Labyrinth,
    pub here: Node,
    pub search: &'a mut Search,
    /// For searching from the orb's side.
    pub other: &'a mut Search,
}

impl Planner<'_> {
    fn explore(&mut self, radius: u32, visit: impl FnMut(Node, u32) -> Visit) -> Option<Route> {
        let goal =
            self.search.run(self.labyrinth.graph(Mover::Monster), Flow::Outward, [self.here], radius, visit);
        goal.map(|goal| self.search.trace(goal).collect())
    }

    fn survey(&mut self, radius: u32) {
        self.explore(radius, |_, _| Visit::Enter);
    }

    /// To a random cell among the further half of those within the radius.
    pub fn wander(&mut self, radius: u32, random: &mut fastrand::Rng) -> Route {
        self.survey(radius);
        let count = self.search.reached().len() as u32;
        self.search.trace(self.search.reached()[random.u32(count / 2..count) as usize].node).collect()
    }

    /// To the nearest cell that it has never been in, or else the one that it has neglected longest.
    pub fn patrol(&mut self, radius: u32, visited: &BTreeMap<Node, Tick>) -> Route {
        self.explore(radius, |node, _| Visit::goal_if(!visited.contains_key(&node))).unwrap_or_else(|| {
            let stalest = self.search.reached().iter().min_by_key(|at| visited.get(&at.node));
            self.search.trace(stalest.map_or(self.here, |at| at.node)).collect()
        })
    }

    pub fn shortest(&mut self, target: Node, radius: u32) -> Option<Route> {
        self.explore(radius, |node, _| Visit::goal_if(node == target))
    }

    /// The shortest way to an orb in sight, read off its trail without a search.
    pub fn follow(&self, trail: &Trail) -> Route {
        let graph = self.labyrinth.graph(Mover::Monster);
        let steps =
            trail.search.trace(self.here).filter_map(|at| Some((graph.step(at.node, at.via)?, at.via)));
        let mut route = Route(steps.collect());
        route.0.reverse();
        route
    }

    /// The route that shares least with those of the partners who go first: none of their cells if that can be
    /// had for a fair detour, or else at least not their last few.
    pub fn pince(&mut self, target: Node, direct: Route, partners: &[&Partner]) -> Route {
        let radius = direct.0.len() as u32 + u32::from(self.labyrinth.level.tuning().detour);
        let apart = [usize::MAX, 8, 3, 1].into_iter().filter(|_| !partners.is_empty()).find_map(|last| {
            let taken: BTreeSet<Node> =
                partners.iter().flat_map(|it| it.cells.iter().skip(1).take(last)).copied().collect();
            self.explore(radius, |node, _| {
                if node == target { Visit::Goal } else { Visit::enter_if(!taken.contains(&node)) }
            })
        });
        apart.unwrap_or(direct)
    }

    /// To the junction that it can reach before the orb and that cuts off most of where the orb could go
    /// in the time that the direct route would take.
    pub fn ambush(&mut self, orb: Rumour, direct: Route, speed: f32) -> Route {
        /// Turning round costs a player about this many steps.
        const TURNING: u32 = 2;
        let (graph, distance) = (self.labyrinth.graph(Mover::Orb), direct.0.len() as u32);
        let lead = *self.labyrinth.level.tuning().speed / speed.max(0.1);
        let horizon = ((distance as f32 * lead) as u32).min(2 * distance);
        self.other.flood(graph, Flow::Outward, [orb.cell], horizon);
        self.survey(distance + TURNING);
        let cut_off = self.other.gather(|_| 1u32, |a, b| a + b);
        let in_time = |at: &Reached| {
            let behind =
                self.other.trace(at.node).last().is_some_and(|first| first.via == orb.heading.opposite());
            let theirs = at.distance + if behind { TURNING } else { 0 };
            self.search.distance(at.node).is_some_and(|mine| mine > 0 && mine as f32 * lead <= theirs as f32)
        };
        let junctions =
            self.other.reached().iter().zip(cut_off).skip(1).filter(|it| graph.exit_count(it.0.node) > 2);
        let best = junctions.filter(|it| in_time(it.0)).max_by_key(|it| it.1);
        best.map_or(direct, |(junction, _)| self.search.trace(junction.node).collect())
    }

    /// As far as it can get by first stepping back the way that it has come.
    pub fn retreat(&mut self, heading: Direction, radius: u32) -> Route {
        let behind = self.labyrinth.graph(Mover::Monster).step(self.here, heading.opposite());
        self.explore(radius, |node, steps| Visit::enter_if(steps > 1 || behind.is_none_or(|it| it == node)));
        self.search.trace(self.search.reached().last().map_or(self.here, |at| at.node)).collect()
    }

    /// To the cell furthest from the orb among those that it can get to first.
    pub fn flee(&mut self, trail: &Trail) -> Route {
        let gap = |node| trail.search.distance(node).unwrap_or(u32::MAX);
        self.explore(FORESIGHT, |node, steps| Visit::enter_if(steps < gap(node)));
        let safest = self.search.reached().iter().max_by_key(|at| (gap(at.node), at.distance));
        self.search.trace(safest.map_or(self.here, |at| at.node)).collect()
    }
}
