//! Where each of many players starts, in a level that was drawn for fewer.

use super::{Labyrinth, Mover};
use crate::content::Start;
use crate::sim::SubjectId;
use crate::world::{Direction, Flow, Search};

/// Further starts are at most this many steps from the first, and at least this many from a monster.
const RANGE: u32 = 30;
const CLEARANCE: u32 = 4;

/// Where players who steer monsters start: the homes from which a monster can get to the orb's start,
/// or else the starts of the other seats.
pub fn dens(labyrinth: &Labyrinth) -> Vec<Start> {
    let mut search = Search::default();
    search.flood(
        labyrinth.graph(Mover::Monster),
        Flow::Inward,
        [labyrinth.node(labyrinth.starts[0].cell)],
        3 * RANGE,
    );
    let homes = labyrinth.level.monsters.iter().map(|monster| monster.start);
    let homes: Vec<Start> = homes.filter(|home| search.get(labyrinth.node(home.cell)).is_some()).collect();
    if homes.is_empty() { labyrinth.starts.iter().rev().copied().collect() } else { homes }
}

/// The level's own starts, and then plain cells that are each as far as can be from those before.
pub fn spread(labyrinth: &Labyrinth) -> Vec<Start> {
    let (level, graph, mut starts) =
        (&labyrinth.level, labyrinth.graph(Mover::Orb), labyrinth.level.starts.clone());
    let (first, [mut out, mut back, mut danger, mut taken]) =
        (labyrinth.node(starts[0].cell), <[Search; 4]>::default());
    out.flood(graph, Flow::Outward, [first], RANGE);
    back.flood(graph, Flow::Inward, [first], 2 * RANGE);
    let dens = level.monsters.iter().map(|monster| labyrinth.node(monster.start.cell));
    danger.flood(labyrinth.graph(Mover::Monster), Flow::Outward, dens, CLEARANCE - 1);
    let is_plain = |&node: &_| {
        let cell = labyrinth.extent().pos(node);
        let (kind, bare) =
            (&labyrinth.block(cell).kind, labyrinth.item(cell).is_none_or(|item| item.kind.pellet));
        let steady =
            labyrinth.pull(cell, Mover::Orb).is_none() && kind.crumbles.is_none() && kind.conveys.is_none();
        bare && steady
            && kind.look.model.is_none()
            && !kind.look.block
            && back.get(node).is_some()
            && danger.get(node).is_none()
    };
    let places: Vec<_> = out.reached().iter().map(|at| at.node).filter(is_plain).collect();
    while starts.len() < SubjectId::MOST_SEATS {
        taken.flood(graph, Flow::Outward, starts.iter().map(|start| labyrinth.node(start.cell)), RANGE);
        let Some(&node) = places.iter().max_by_key(|&&node| taken.distance(node)) else { break };
        let facing =
            Direction::LEVEL.into_iter().find(|&way| graph.step(node, way).is_some()).unwrap_or_default();
        starts.push(Start { cell: labyrinth.extent().pos(node), facing });
    }
    starts
}
