//! Whether a level can be won: every pellet within reach, and no place that the orb cannot leave.

mod futures;
mod living;

use std::sync::Arc;

pub use self::living::cut_off_pellets;
use super::{Labyrinth, Mode, Mover};
use crate::content::{Admits, Effect, Maze, Name, Problems};
use crate::world::{Direction, Flow, Graph, Node, Pos, Search, Visit};

/// Where an orb can get to from the first start, opening whatever it finds the tools for, and waiting for
/// whatever rules can remove.
struct Survey {
    labyrinth: Labyrinth,
    /// The orb's steps, and the falls through floors that crumble.
    graph: Graph,
    reached: Search,
}

impl Survey {
    fn new(level: &Arc<Maze>) -> Self {
        let (mut labyrinth, mut reached) = (Labyrinth::new(level.clone(), Mode::Solo), Search::default());
        labyrinth.clear_growth();
        let (extent, start) = (level.extent(), level.extent().node(level.starts[0].cell));
        loop {
            let graph = with_crumbled_floors(&mut labyrinth);
            reached.flood(&graph, Flow::Outward, [start], u32::MAX);
            let items = reached.reached().iter().filter_map(|at| labyrinth.item(extent.pos(at.node)));
            let effects = items.flat_map(|item| &item.kind.effects);
            let tools: std::collections::BTreeSet<Name> = effects
                .filter_map(|it| if let Effect::Open(tool) = it { Some(tool.clone()) } else { None })
                .collect();
            // Only the level's own cells are opened, so that doors that open into each other cannot go on for ever.
            let opened = |cell| {
                let block = labyrinth.block(cell);
                let has_tool = block.kind.opens.as_ref().is_some_and(|opens| tools.contains(&opens.with));
                Some((
                    cell,
                    block.opened.filter(|&to| {
                        has_tool
                            && to != level.grid.get(cell)
                            && !labyrinth.changed.contains_key(&extent.node(cell))
                    })?,
                ))
            };
            let opened: Vec<_> = extent.cells().filter(|_| !tools.is_empty()).filter_map(opened).collect();
            if opened.is_empty() {
                return Self { labyrinth, graph, reached };
            }
            opened.into_iter().for_each(|(cell, block)| labyrinth.set_block(cell, block));
        }
    }
}

fn with_crumbled_floors(labyrinth: &mut Labyrinth) -> Graph {
    let mut graph = labyrinth.graph(Mover::Orb).clone();
    for cell in labyrinth.extent().cells() {
        if let Some(crumbled) = labyrinth.block(cell).crumbled {
            let (node, whole) = (labyrinth.node(cell), labyrinth.grid.get(cell));
            labyrinth.set_block(cell, crumbled);
            if let Some(below) = labyrinth.graph(Mover::Orb).step(node, Direction::Down) {
                graph.set_step(node, Direction::Down, Some(below));
            }
            labyrinth.set_block(cell, whole);
        }
    }
    graph
}

/// Names one pellet of each group that no orb can get to. Such a level cannot be played.
pub fn unreachable_pellets(level: &Arc<Maze>) -> Problems {
    let (Survey { labyrinth, graph, reached }, extent) = (Survey::new(level), level.extent());
    let is_pellet = |node: Node| labyrinth.item(extent.pos(node)).is_some_and(|item| item.kind.pellet);
    let (mut problems, mut group, mut named) =
        (Problems::default(), Search::default(), vec![false; extent.volume()]);
    for node in (0..extent.volume() as u32).map(Node) {
        if reached.get(node).is_none() && !named[node.index()] && is_pellet(node) {
            let fresh = |at: Node, _| Visit::enter_if(reached.get(at).is_none() && !named[at.index()]);
            group.run(&graph, Flow::Outward, [node], u32::MAX, fresh);
            group.reached().iter().for_each(|at| named[at.node.index()] = true);
            let cause = match group.reached().iter().filter(|at| is_pellet(at.node)).count() {
                1 => "this pellet is unreachable from the start".to_owned(),
                count => {
                    format!("this pellet and {} more beside it are unreachable from the start", count - 1)
                }
            };
            let covers_a_ladder =
                |cell: Pos| labyrinth.block(cell).kind.floor && labyrinth.block(cell - Pos::y()).kind.ladder;
            let lacks_a_hatch = group.reached().iter().any(|at| covers_a_ladder(extent.pos(at.node)));
            let cause = if lacks_a_hatch { cause + "; the floor over a ladder needs a hatch" } else { cause };
            problems.add(|| level.problem_at(extent.pos(node), &cause));
        }
    }
    problems
}

/// Names the first place that an orb can get into but neither leave nor die in.
pub fn traps(level: &Arc<Maze>) -> Problems {
    let (Survey { labyrinth, graph, reached }, extent) = (Survey::new(level), level.extent());
    let deadly_beside = |node: &Node| {
        let mut steps =
            Direction::ALL.into_iter().filter_map(|way| labyrinth.step(extent.pos(*node), way, Mover::Orb));
        steps.any(|to| labyrinth.block(to).kind.deadly)
    };
    let ways_home = reached.reached().iter().map(|at| at.node).filter(deadly_beside);
    let mut home = Search::default();
    home.flood(&graph, Flow::Inward, ways_home.chain([extent.node(level.starts[0].cell)]), u32::MAX);
    let trap = reached.reached().iter().find(|at| home.get(at.node).is_none());
    let cause = "an orb that gets here can never get back to the start";
    Problems(trap.map(|at| level.problem_at(extent.pos(at.node), cause)).into_iter().collect())
}

/// Names the starts, monsters, items and tunnels that are drawn where they cannot work.
pub fn misplaced(level: &Maze) -> Problems {
    let (extent, kind) = (level.extent(), |cell| &level.block(level.grid.get(cell)).kind);
    let mut problems = Problems::default();
    let starts = level.starts.iter().map(|it| (it.cell, Admits::Orbs, "an orb cannot start in this cell"));
    let homes = level
        .monsters
        .iter()
        .map(|it| (it.start.cell, Admits::Monsters, "a monster cannot start in this cell"));
    for (cell, own, cause) in starts.chain(homes) {
        if kind(cell).deadly || ![Admits::Everyone, own].contains(&kind(cell).admits) {
            problems.add(|| level.problem_at(cell, cause));
        }
    }
    let is_idle =
        |effects: &[Effect]| !effects.is_empty() && effects.iter().all(|it| matches!(it, Effect::Time(_)));
    for cell in extent
        .cells()
        .filter(|&cell| level.placed.get(cell).is_some_and(|it| is_idle(&level.item(it).kind.effects)))
    {
        problems.add(|| level.problem_at(cell, "this item does nothing in a maze"));
    }
    for cell in extent.cells().filter(|&cell| kind(cell).tunnel) {
        let mut across =
            Direction::ALL.into_iter().map(|way| cell + way.vector()).filter(|&it| !extent.contains(it));
        if !across.any(|beyond| extent.wrap(beyond) != cell && kind(extent.wrap(beyond)).tunnel) {
            problems.add(|| {
                level.problem_at(cell, "this tunnel needs another at the opposite edge of the level")
            });
        }
    }
    problems
}
