//! The labyrinth as it stands now, and the rules of moving through it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Mode, Outcome, starts};
use crate::content::{Admits, Block, Item, ItemId, Maze, Start};
use crate::sim::Tick;
use crate::world::{BlockId, Direction, Extent, Graph, Grid, Node, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Orb,
    Monster,
}

pub struct Labyrinth {
    pub level: Arc<Maze>,
    pub mode: Mode,
    /// By seat, starting over if there are too few: for orbs, and for players who steer monsters.
    pub starts: Vec<Start>,
    pub dens: Vec<Start>,
    pub grid: Grid,
    pub items: Grid<Option<ItemId>>,
    pub pellets_by_floor: Vec<u32>,
    pub lights_on: bool,
    pub outcome: Outcome,
    /// The cells that differ from the level.
    pub(super) changed: BTreeMap<Node, BlockId>,
    /// By [`Mover`].
    graphs: [Graph; 2],
}

impl Labyrinth {
    pub fn new(level: Arc<Maze>, mode: Mode) -> Self {
        let extent = level.extent();
        let mut labyrinth = Self {
            starts: level.starts.clone(),
            dens: level.starts.clone(),
            grid: level.grid.clone(),
            items: level.placed.clone(),
            pellets_by_floor: vec![0; extent.0.y as usize],
            lights_on: !level.dark,
            outcome: Outcome::Running,
            changed: BTreeMap::new(),
            graphs: [Graph::new(extent), Graph::new(extent)],
            level,
            mode,
        };
        for cell in extent.cells() {
            labyrinth.pellets_by_floor[cell.y as usize] += labyrinth.pellets_in(cell);
            if labyrinth.block(cell).kind.admits != Admits::Nobody {
                labyrinth.link(cell);
            }
        }
        if mode != Mode::Solo {
            labyrinth.starts = starts::spread(&labyrinth);
            labyrinth.dens = starts::dens(&labyrinth);
        }
        labyrinth
    }

    pub fn extent(&self) -> Extent {
        self.grid.extent()
    }

    pub fn node(&self, cell: Pos) -> Node {
        self.extent().node(cell)
    }

    /// Outside the level, air.
    pub fn block(&self, cell: Pos) -> &Block {
        self.level.block(self.grid.get(cell))
    }

    pub fn item(&self, cell: Pos) -> Option<&Item> {
        self.items.get(cell).map(|id| self.level.item(id))
    }

    /// Whether there is something to see under a cell, for a shadow to fall on.
    pub fn has_ground(&self, cell: Pos) -> bool {
        let bottom = cell.y == 0 && self.level.theme().base.is_some();
        bottom || self.block(cell).kind.look.floor.is_some() || self.block(cell - Pos::y()).kind.look.block
    }

    /// The steps that are worth planning with: an orb's lead through teleporters and never into deadly cells.
    pub fn graph(&self, mover: Mover) -> &Graph {
        &self.graphs[mover as usize]
    }

    /// When a contest ends or the level's time is up, if the pellets last that long.
    pub fn deadline(&self) -> Option<Tick> {
        let contest = self.mode.is_contest().then(|| *self.level.tuning().contest_seconds);
        self.level.seconds.or(contest).map(Tick::at)
    }

    pub fn pellets_left(&self) -> u32 {
        self.pellets_by_floor.iter().sum()
    }

    /// The cell must lie inside.
    pub(super) fn set_item(&mut self, cell: Pos, item: Option<ItemId>) {
        self.pellets_by_floor[cell.y as usize] -= self.pellets_in(cell);
        self.items.set(cell, item);
        self.pellets_by_floor[cell.y as usize] += self.pellets_in(cell);
    }

    fn pellets_in(&self, cell: Pos) -> u32 {
        self.item(cell).is_some_and(|item| item.kind.pellet).into()
    }

    pub(super) fn set_block(&mut self, cell: Pos, block: BlockId) {
        self.grid.set(cell, block);
        if block == self.level.grid.get(cell) {
            self.changed.remove(&self.node(cell));
        } else {
            self.changed.insert(self.node(cell), block);
        }
        self.link(cell);
        Direction::ALL.into_iter().for_each(|way| self.link(self.extent().wrap(cell + way.vector())));
    }

    /// Takes away every obstacle that rules can.
    pub(super) fn clear_growth(&mut self) {
        for cell in self.extent().cells().filter(|_| self.level.living.is_some()).collect::<Vec<_>>() {
            self.block(cell).yielded.into_iter().for_each(|yielded| self.set_block(cell, yielded));
        }
    }

    /// Whether the lights are off, or it is night.
    pub fn is_dark(&self, now: Tick) -> bool {
        !self.lights_on || self.level.living.as_ref().is_some_and(|living| living.climate.is_night(now.0))
    }

    /// Where one step leads, if it can be taken.
    pub fn step(&self, from: Pos, way: Direction, mover: Mover) -> Option<Pos> {
        self.pulled_step(from, way, mover, self.pull(from, mover))
    }

    /// The way that a fall or an updraft takes whoever is in the cell.
    pub fn pull(&self, cell: Pos, mover: Mover) -> Option<Direction> {
        let here = &self.block(cell).kind;
        if here.updraft {
            return self.passage(cell, Direction::Up, mover).map(|_| Direction::Up);
        }
        let loose = self.level.gravity && !here.ladder && !here.floor;
        let below = if loose { self.passage(cell, Direction::Down, mover) } else { None };
        below.filter(|&below| !self.block(below).kind.ladder).map(|_| Direction::Down)
    }

    /// How fast a mover of this speed goes this way from a cell, in cells a second.
    pub fn speed(&self, cell: Pos, way: Direction, pull: Option<Direction>, own: f32) -> f32 {
        let tuning = self.level.tuning();
        let pace = self.block(cell).kind.pace.map_or(1.0, |pace| *pace);
        let on_ladder = |cell| self.block(cell).kind.ladder;
        match way {
            _ if way.is_level() => own * pace,
            _ if !self.level.gravity => own * pace * *tuning.climb,
            _ if pull.is_none() && (on_ladder(cell) || on_ladder(cell - Pos::y())) => own * *tuning.climb,
            _ => *tuning.fall_speed,
        }
    }

    fn pulled_step(&self, from: Pos, way: Direction, mover: Mover, pull: Option<Direction>) -> Option<Pos> {
        let allowed = match pull {
            Some(pull) => pull == way,
            None => way != Direction::Up || !self.level.gravity || self.block(from).kind.ladder,
        };
        if allowed { self.passage(from, way, mover) } else { None }
    }

    /// The next cell, if nothing stands between; gravity is not considered.
    fn passage(&self, from: Pos, way: Direction, mover: Mover) -> Option<Pos> {
        let beyond = from + way.vector();
        let inside = self.extent().contains(beyond);
        let to = if inside { beyond } else { self.extent().wrap(beyond) };
        let (here, there) = (self.block(from), self.block(to));
        let admitted = match mover {
            Mover::Orb => matches!(there.kind.admits, Admits::Everyone | Admits::Orbs),
            Mover::Monster => {
                matches!(there.kind.admits, Admits::Everyone | Admits::Monsters) && !there.kind.deadly
            }
        };
        let closed = |block: &Block, side: Direction| {
            (block.kind.floor && side == Direction::Down)
                || (block.kind.ladder && side == block.facing)
                || (block.kind.one_way && way.is_level() && way != block.facing)
                || (block.kind.updraft && way == Direction::Down)
        };
        let joined = inside || (here.kind.tunnel && there.kind.tunnel && to != from);
        (admitted && joined && !closed(here, way) && !closed(there, way.opposite())).then_some(to)
    }

    /// Brings the steps out of a cell up to date in both graphs.
    fn link(&mut self, cell: Pos) {
        for mover in [Mover::Orb, Mover::Monster] {
            let (from, pull) = (self.node(cell), self.pull(cell, mover));
            for way in Direction::ALL {
                let to = self.pulled_step(cell, way, mover, pull).filter(|&to| !self.block(to).kind.deadly);
                let to = to.map(|to| match self.level.links.get(&self.node(to)) {
                    Some(&far) if mover == Mover::Orb => self.node(far),
                    _ => self.node(to),
                });
                self.graphs[mover as usize].set_step(from, way, to);
            }
        }
    }
}
