//! Proves pellets of a living maze out of reach, by what its rules can and must do.
//!
//! Every doubt goes the orb's way: each cell is whichever of its futures suits a step, and nothing harms the orb.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::Survey;
use super::futures::{self, Future};
use crate::content::{Effect, Item, Maze, Name, Problems, Status};
use crate::maze::{Labyrinth, Mode, Mover};
use crate::sim::Tick;
use crate::world::{Direction, Node, Pos};

/// The most combinations of blocks that are tried before it gives up.
const MOST_TRIES: usize = 32 << 20;
/// A cell waits for an orb that is this few steps away before it closes.
const HEAD_START: u32 = 3;

/// Names each cell at which the rules cut the orb off from pellets that the drawing alone would let it reach.
pub fn cut_off_pellets(level: &Arc<Maze>) -> Problems {
    let mut problems = Problems::default();
    let Some(reach) = Reach::of(level) else { return problems };
    let extent = level.extent();
    let survey = Survey::new(level);
    // For each cell of the survey, the first step on the way to it that the orb cannot take.
    let mut barriers: Vec<Option<[Node; 2]>> = Vec::new();
    let mut lost: BTreeMap<[Node; 2], usize> = BTreeMap::new();
    let has_magnet = reach.items().flat_map(|item| &item.kind.effects).any(is_magnet);
    for at in survey.reached.reached() {
        let cell = extent.pos(at.node);
        let parent = at.parent as usize;
        let step = [survey.reached.reached()[parent].node, at.node];
        let barrier =
            if reach.has(cell) { None } else { barriers.get(parent).copied().flatten().or(Some(step)) };
        barriers.push(barrier);
        let is_pellet = survey.labyrinth.item(cell).is_some_and(|item| item.kind.pellet);
        if let Some(barrier) = barrier
            && is_pellet
            && !(has_magnet && reach.attracts(cell))
        {
            *lost.entry(barrier).or_default() += 1;
        }
    }
    for (step, count) in lost {
        let (cell, cause) = reach.blame(&survey.labyrinth, step.map(|node| extent.pos(node)));
        let pellets = if count == 1 { "a pellet is".to_owned() } else { format!("{count} pellets are") };
        problems.add(|| level.problem_at(cell, &format!("{cause}, so {pellets} unreachable from the start")));
    }
    problems
}

fn is_magnet(effect: &Effect) -> bool {
    matches!(effect, Effect::Grant { status: Status::Magnet, .. })
}

/// Everywhere that an orb may get to.
struct Reach<'a> {
    level: &'a Maze,
    /// Its cells are set to whatever is being tried.
    scratch: Labyrinth,
    /// Both by node.
    futures: Vec<Vec<Future>>,
    is_reached: Vec<bool>,
    /// The fewest that any step takes.
    ticks_a_step: f32,
    tries: usize,
}

impl<'a> Reach<'a> {
    /// Nothing, where nothing can be proved: without rules, over a world, or with too much work.
    fn of(level: &'a Arc<Maze>) -> Option<Self> {
        let living = level.living.as_ref().filter(|living| living.world.is_none())?;
        let mut reach = Self {
            level,
            scratch: Labyrinth::new(level.clone(), Mode::Solo),
            futures: Vec::new(),
            is_reached: Vec::new(),
            ticks_a_step: ticks_a_step(level),
            tries: 0,
        };
        let mut tools = BTreeSet::new();
        loop {
            reach.futures = futures::of_cells(level, living, &tools)?;
            reach.flood();
            if reach.tries > MOST_TRIES {
                return None;
            }
            let known = tools.len();
            tools.extend(reach.tools());
            if tools.len() == known {
                return Some(reach);
            }
        }
    }

    fn has(&self, cell: Pos) -> bool {
        self.is_reached[self.scratch.node(cell).index()]
    }

    fn items(&self) -> impl Iterator<Item = &Item> {
        self.level.extent().cells().filter(|&cell| self.has(cell)).filter_map(|cell| self.scratch.item(cell))
    }

    fn tools(&self) -> impl Iterator<Item = Name> {
        self.items().flat_map(|item| &item.kind.effects).filter_map(|effect| match effect {
            Effect::Open(tool) => Some(tool.clone()),
            _ => None,
        })
    }

    /// Whether a magnet can pull a pellet in.
    fn attracts(&self, pellet: Pos) -> bool {
        let radius = Pos::new(1, 0, 1) * i32::from(self.level.tuning().magnet_radius);
        self.level.extent().between(pellet - radius, pellet + radius).any(|cell| self.has(cell))
    }

    /// Breadth first, as a cell that is reached earlier has no fewer futures left.
    fn flood(&mut self) {
        let level = self.level;
        self.is_reached = vec![false; level.extent().volume()];
        let mut queue: VecDeque<(Pos, u32)> = level.starts.iter().map(|start| (start.cell, 0)).collect();
        while let Some((from, steps)) = queue.pop_front() {
            if std::mem::replace(&mut self.is_reached[self.scratch.node(from).index()], true) {
                continue;
            }
            let earliest = Tick((steps.saturating_sub(HEAD_START) as f32 * self.ticks_a_step) as u32);
            for way in Direction::ALL {
                let to = level.extent().wrap(from + way.vector());
                let far_end = level.links.get(&self.scratch.node(to)).copied();
                if (!self.has(to) || far_end.is_some()) && self.may_step(from, way, earliest) {
                    queue.push_back((to, steps + 1));
                    queue.extend(far_end.map(|cell| (cell, steps + 1)));
                }
            }
        }
    }

    fn may_step(&mut self, from: Pos, way: Direction, earliest: Tick) -> bool {
        // What is above and below decides whether the orb rises or falls.
        let mut involved = vec![from];
        for side in [way, Direction::Down, Direction::Up] {
            let cell = self.level.extent().wrap(from + side.vector());
            if !involved.contains(&cell) {
                involved.push(cell);
            }
        }
        self.any_combination(&involved, earliest, &|maze| maze.step(from, way, Mover::Orb).is_some())
    }

    /// Whether the cells can be such, at or after a tick, that something holds.
    fn any_combination(&mut self, cells: &[Pos], earliest: Tick, holds: &dyn Fn(&Labyrinth) -> bool) -> bool {
        let Some((&cell, others)) = cells.split_first() else {
            self.tries += 1;
            return holds(&self.scratch);
        };
        let node = self.scratch.node(cell).index();
        for index in 0..self.futures[node].len() {
            let Future { block, until } = self.futures[node][index];
            if until >= earliest && self.tries <= MOST_TRIES {
                self.scratch.grid.set(cell, block);
                if self.any_combination(others, earliest, holds) {
                    return true;
                }
            }
        }
        false
    }

    /// The cell that keeps the orb from a step which it could take in the `hoped` maze, and why.
    fn blame(&self, hoped: &Labyrinth, [from, to]: [Pos; 2]) -> (Pos, String) {
        for cell in [to, from, self.level.extent().wrap(from - Pos::y())] {
            let drawn = self.level.block(self.level.grid.get(cell));
            let needed = hoped.block(cell);
            let futures = &self.futures[self.scratch.node(cell).index()];
            let needed_futures =
                futures.iter().filter(|future| self.level.block(future.block).name == needed.name);
            match needed_futures.map(|future| future.until).max() {
                None if drawn.opened.is_some() => {
                    return (cell, format!("the rules keep the orb from the tool for this `{}`", drawn.name));
                }
                None => return (cell, format!("no rule can ever open this `{}`", drawn.name)),
                Some(futures::FOR_EVER) => {}
                Some(_) => {
                    return (
                        cell,
                        format!("the rules take this `{}` away before an orb can get here", needed.name),
                    );
                }
            }
        }
        (to, "the rules never let an orb get here".to_owned())
    }
}

/// At the greatest speed that anything in the level gives, and cutting every corner, which halves the way.
fn ticks_a_step(level: &Maze) -> f32 {
    let tuning = level.tuning();
    let kinds = || level.blocks.iter().map(|block| &block.kind);
    let pace = kinds().filter_map(|kind| kind.pace).fold(1.0, |most, pace| f32::max(most, *pace));
    let belt = kinds().filter_map(|kind| kind.conveys).fold(0.0, |most, speed| f32::max(most, *speed));
    let factors: f32 =
        [*tuning.run, *tuning.haste, *tuning.climb, pace].map(|factor| factor.max(1.0)).iter().product();
    let fastest = (*tuning.speed * factors).max(*tuning.fall_speed).max(1.0) + belt;
    Tick::PER_SECOND as f32 / fastest / 2.0
}
