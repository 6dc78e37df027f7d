//! Keeps a living maze's cells in step with its rules, as far as that crushes nobody and seals nobody in.
//!
//! The rules never notice: they go on in their own grid, and a cell that has been kept open catches up when it is free.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use specs::prelude::*;

use super::board::Board;
use super::{Event, Labyrinth, Message, Mover, Post};
use crate::content::{CellKind, Effect, ItemKind, Maze};
use crate::sim::{Mode, SubjectId, Tick, Wilds};
use crate::world::{BlockId, Direction, Flow, Node, Pos, Search, Visit};

/// The ticks between two looks at who is sealed in.
const ROUND: u32 = Tick::PER_SECOND / 2;

/// The host's part in a living maze.
pub struct Garden {
    /// The maze with every door open, and every obstacle gone that rules can remove.
    cleared: Labyrinth,
    /// The cells that may differ from what the rules have, each with whether it has been kept from following them.
    due: BTreeMap<Node, bool>,
    /// The cells that have been opened for somebody, and until when.
    opened: BTreeMap<Node, Tick>,
    /// Who is cut off, and since when.
    sealed: BTreeMap<SubjectId, Tick>,
    search: Search,
}

impl Garden {
    pub fn new(level: Arc<Maze>) -> Self {
        let (mut cleared, extent) = (Labyrinth::new(level.clone(), Mode::Solo), level.extent());
        cleared.clear_growth();
        for cell in extent.cells() {
            cleared.block(cell).opened.into_iter().for_each(|opened| cleared.set_block(cell, opened));
        }
        // What is drawn over a world need not be what the world has there.
        let is_laid = level.living.as_ref().is_some_and(|living| living.world.is_some());
        let due = (0..extent.volume() as u32).filter(|_| is_laid).map(|it| (Node(it), false)).collect();
        Self { cleared, due, opened: BTreeMap::new(), sealed: BTreeMap::new(), search: Search::default() }
    }
}

pub struct Tend;

impl<'a> System<'a> for Tend {
    type SystemData = (Board<'a>, WriteExpect<'a, Post>, Option<Write<'a, Wilds>>, Option<Write<'a, Garden>>);

    fn run(&mut self, (mut board, mut post, wilds, garden): Self::SystemData) {
        let level = board.labyrinth.level.clone();
        let (Some(living), Some(mut wilds)) = (&level.living, wilds) else { return };
        // Every machine has a world, to draw it. The rules of a maze's own cells run on the host alone.
        let Some(mut garden) = garden else { return drop(wilds.keep_up(living, *board.now)) };
        for envelope in post.published().filter(|_| living.world.is_none()) {
            if let Message::Event(Event::Block { cell, block }) = envelope.message {
                wilds.put(cell, living.nature.block_id(&level.block(block).name).unwrap_or_default());
            }
        }
        for cell in wilds.keep_up(living, *board.now) {
            garden.due.entry(level.extent().node(cell)).or_default();
        }
        let mut work = Work { board: &mut board, post: &mut post, garden: &mut garden, level: &level };
        if work.board.now.0.is_multiple_of(ROUND) {
            work.free_orbs();
            work.free_monsters();
        }
        work.follow(&wilds);
    }
}

struct Work<'a, 'w> {
    board: &'a mut Board<'w>,
    post: &'a mut Post,
    garden: &'a mut Garden,
    level: &'a Maze,
}

impl Work<'_, '_> {
    fn decree(&mut self, event: Event) {
        self.board.decree(self.post, event);
    }

    fn follow(&mut self, wilds: &Wilds) {
        let (now, level, garden) = (*self.board.now, self.level, &mut *self.garden);
        garden.due.extend(garden.opened.extract_if(.., |_, until| *until <= now).map(|it| (it.0, true)));
        if garden.due.is_empty() {
            return;
        }
        let (occupied, homes) = (self.occupied(), self.homes());
        for (node, was_kept) in std::mem::take(&mut self.garden.due) {
            let cell = level.extent().pos(node);
            let kind = match wilds.country() {
                Some(country) => country.column(cell.xz()).map_or(BlockId(0), |column| column.block),
                None => wilds.grid().get(cell),
            };
            let is_opened = self.garden.opened.contains_key(&node);
            let block = if is_opened { self.garden.cleared.grid.get(cell) } else { level.grown(cell, kind) };
            let wanted = &level.block(block).kind;
            let is_home = homes.contains(&node) || level.links.contains_key(&node);
            // A cell that was kept open gives no warning of what it has become since, and nor does a world's lava.
            let is_sudden = was_kept || wilds.country().is_some();
            if block == self.board.labyrinth.grid.get(cell) || (is_home && !is_footing(wanted, level)) {
                continue;
            } else if (wanted.is_solid() || (wanted.deadly && is_sudden)) && occupied.contains(&node) {
                self.garden.due.insert(node, true);
            } else {
                self.decree(Event::Grew { cell, block });
            }
        }
    }

    /// Where somebody is, or could be before a guest hears that the cell has closed.
    fn occupied(&self) -> BTreeSet<Node> {
        let (board, extent) = (&*self.board, self.level.extent());
        let around = |(motion, player): (&super::Motion, Option<&super::Player>)| {
            let (cell, heading, is_there) =
                (motion.cell, motion.heading, player.is_none_or(|it| it.is_alive()));
            let ways = Direction::ALL
                .into_iter()
                .filter(move |&way| way == heading || (is_there && player.is_some()));
            let cells: Vec<Pos> = ways.map(|way| extent.wrap(cell + way.vector())).chain([cell]).collect();
            cells.into_iter().filter(move |_| is_there)
        };
        (&board.motions, board.players.maybe())
            .join()
            .flat_map(around)
            .map(|cell| extent.node(cell))
            .collect()
    }

    /// Where somebody may come back to.
    fn homes(&self) -> BTreeSet<Node> {
        let (labyrinth, players) = (&*self.board.labyrinth, self.board.players.join());
        let starts = labyrinth.starts.iter().copied().chain(players.map(|player| player.start));
        starts
            .chain(self.level.monsters.iter().map(|it| it.start))
            .map(|start| labyrinth.node(start.cell))
            .collect()
    }

    /// An orb that has been cut off from all pellets for a while gets a way to the nearest, and to the nearest tool.
    fn free_orbs(&mut self) {
        let orbs = (&self.board.ids, &self.board.players, &self.board.motions).join();
        let orbs =
            orbs.filter(|it| it.1.is_alive() && !it.1.chaser).map(|it| (*it.0, it.2.cell, it.1.start.cell));
        let is_tool: fn(&ItemKind) -> bool =
            |item| item.effects.iter().any(|it| matches!(it, Effect::Open(_)));
        for (orb, cell, start) in orbs.collect::<Vec<_>>() {
            let (labyrinth, garden) = (&*self.board.labyrinth, &mut *self.garden);
            let (here, extent) = (labyrinth.node(cell), labyrinth.extent());
            let mut way = |maze: &Labyrinth, is_goal: &dyn Fn(Node) -> bool| {
                let (graph, visit) = (maze.graph(Mover::Orb), |node, _| Visit::goal_if(is_goal(node)));
                let goal = garden.search.run(graph, Flow::Outward, [here], u32::MAX, visit)?;
                Some(garden.search.trace(goal).map(|at| at.node).collect::<Vec<_>>())
            };
            let holds = |node, is_wanted: fn(&ItemKind) -> bool| {
                labyrinth.item(extent.pos(node)).is_some_and(|item| is_wanted(&item.kind))
            };
            let is_cut_off = way(labyrinth, &|node| holds(node, |item| item.pellet)).is_none();
            if !has_waited(
                &mut garden.sealed,
                orb,
                is_cut_off,
                *self.board.now,
                self.level.tuning().sealed_seconds,
            ) {
                continue;
            }
            let goals: [fn(&ItemKind) -> bool; 2] = [|item| item.pellet, is_tool];
            let ways = goals.map(|is_wanted| way(&garden.cleared, &|node| holds(node, is_wanted)));
            // The rules have brought it somewhere that they cannot open.
            let is_lost = ways[0].is_none()
                && cell != start
                && way(labyrinth, &|it| it == labyrinth.node(start)).is_none();
            ways.into_iter().flatten().for_each(|way| self.open(way));
            if is_lost && self.board.labyrinth.pellets_left() > 0 {
                self.decree(Event::Sent { orb, from: cell, to: start });
            }
        }
    }

    /// The same for a monster that is cut off from all orbs, and for a player who steers one.
    fn free_monsters(&mut self) {
        let (board, garden) = (&*self.board, &mut *self.garden);
        let all = || (&board.ids, &board.motions, board.players.maybe()).join();
        let present = || all().filter(|it| it.2.is_none_or(|player| player.is_alive()));
        let place = |motion: &super::Motion| board.labyrinth.node(motion.cell);
        let orbs = || present().filter(|it| it.2.is_some_and(|player| !player.chaser)).map(|it| place(it.1));
        garden.search.flood(board.labyrinth.graph(Mover::Monster), Flow::Inward, orbs(), u32::MAX);
        let tuning = self.level.tuning();
        let penned = present().filter(|it| it.2.is_none_or(|player| player.chaser)).filter(
            |&(&id, motion, player)| {
                let patience = if player.is_some() { tuning.sealed_seconds } else { tuning.penned_seconds };
                has_waited(
                    &mut garden.sealed,
                    id,
                    garden.search.get(place(motion)).is_none(),
                    *board.now,
                    patience,
                )
            },
        );
        let penned: Vec<Node> = penned.map(|it| place(it.1)).collect();
        if !penned.is_empty() {
            garden.search.flood(garden.cleared.graph(Mover::Monster), Flow::Inward, orbs(), u32::MAX);
            let ways =
                penned.into_iter().flat_map(|node| garden.search.trace(node).map(|at| at.node)).collect();
            self.open(ways);
        }
    }

    /// Doors stay as they are, and so do floors that crumble.
    fn open(&mut self, way: Vec<Node>) {
        let until = self.board.now.after(self.level.tuning().opened_seconds);
        for node in way {
            let cell = self.level.extent().pos(node);
            let drawn = self.level.block(self.level.grid.get(cell));
            let is_clear = is_footing(&self.board.labyrinth.block(cell).kind, self.level);
            if drawn.opened.is_none() && drawn.crumbled.is_none() && !is_clear {
                self.garden.opened.insert(node, until);
                self.garden.due.insert(node, false);
            }
        }
    }
}

/// Whether everyone can stand in it.
pub(super) fn is_footing(kind: &CellKind, level: &Maze) -> bool {
    kind.is_passage() && (kind.floor || !level.gravity)
}

/// Notes whether somebody is cut off, and says if that has now lasted too long.
fn has_waited(
    sealed: &mut BTreeMap<SubjectId, Tick>,
    who: SubjectId,
    is_cut_off: bool,
    now: Tick,
    patience: crate::content::Seconds,
) -> bool {
    let since = sealed.remove(&who).unwrap_or(now);
    sealed.extend(is_cut_off.then_some((who, since)));
    is_cut_off && since.after(patience) <= now
}
