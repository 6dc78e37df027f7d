//! Digging and building, by the world's freedom, and the way back from them.

use std::collections::{HashSet, VecDeque};

use super::Court;
use crate::content::{Freedom, MOST_BLOCKS, Rgb, Stamp};
use crate::sandbox::globe::AIR;
use crate::sandbox::{Duel, Event, team};
use crate::sim::SubjectId;
use crate::world::{BlockId, Pos};

/// The most blocks that a hand's undoing remembers.
const MOST_REMEMBERED: usize = 1 << 20;

type Edit = Vec<(Pos, BlockId)>;

#[derive(Default)]
pub struct Memory {
    undone: Vec<Edit>,
    done: VecDeque<Edit>,
}

impl Court<'_, '_> {
    pub(super) fn put(&mut self, hand: SubjectId, mut cells: Edit) -> Option<()> {
        let (globe, mut seen) = (&*self.board.globe, HashSet::new());
        if globe.level.is_life {
            let alive = if globe.rivals().is_some() { team(hand) } else { BlockId(1) };
            cells.iter_mut().filter(|cell| cell.1 != AIR).for_each(|cell| cell.1 = alive);
        }
        let is_change = |&(cell, block): &(Pos, BlockId)| {
            globe.land.extent().contains(cell)
                && usize::from(block.0) < globe.kinds()
                && globe.get(cell) != block
        };
        cells.retain(|edit| is_change(edit) && seen.insert(edit.0));
        if let Some(duel) = Duel::of(globe) {
            // A cell can be taken back only before the board runs, and none can be taken over.
            let is_fair = |&(cell, block): &(Pos, BlockId)| {
                if block == AIR { self.now < duel.runs } else { globe.get(cell) == AIR }
            };
            cells.retain(|edit| duel.allows(globe, hand, edit.0, self.now) && is_fair(edit));
            let placed = cells.iter().filter(|edit| edit.1 != AIR).count();
            (placed <= duel.cells_left(globe, self.board.player(hand)?, self.now) as usize).then_some(())?;
        } else if globe.level.freedom == Freedom::Adventure {
            cells.truncate(1);
            self.trade(*cells.first()?)?;
        } else if !cells.is_empty() {
            let (before, memory) = (self.reverse(&cells), self.referee.memories.entry(hand).or_default());
            memory.undone.clear();
            memory.done.push_back(before);
            let mut size: usize = memory.done.iter().map(Vec::len).sum();
            while size > MOST_REMEMBERED || memory.done.len() > 1000 {
                size -= memory.done.pop_front()?.len();
            }
        }
        (!cells.is_empty()).then(|| self.decree(Event::Blocks { by: hand, cells }))?
    }

    /// In an adventure, what is dug goes into the inventory, and what is built comes out of it.
    fn trade(&mut self, (cell, block): (Pos, BlockId)) -> Option<()> {
        let (globe, ledger) = (&*self.board.globe, &self.board.globe.land.ledger);
        let (there, count) =
            (globe.block(globe.get(cell)), |block| ledger.inventory.get(&block).copied().unwrap_or(0));
        if block != AIR {
            let count = count(block).checked_sub(1).filter(|_| !there.kind.is_solid())?;
            return self.decree(Event::Stock { block, count });
        }
        let block = there
            .kind
            .gives
            .as_ref()
            .map_or(Some(globe.get(cell)), |name| globe.level.nature.block_id(name))?;
        let (count, is_new) = (count(block).saturating_add(1), !ledger.discovered.contains(&block));
        if block != AIR {
            is_new.then(|| self.decree(Event::Discovered(block)));
            self.decree(Event::Stock { block, count });
        }
        Some(())
    }

    /// Its colours become kinds of the world's own, unless they are already. A world with no room for more kinds
    /// lends the nearest that it has.
    pub(super) fn stamp(&mut self, hand: SubjectId, at: Pos, stamp: &Stamp) -> Option<()> {
        let globe = &*self.board.globe;
        let (is_life, names): (_, Vec<String>) =
            (globe.level.is_life, stamp.colors.iter().map(|&color| color.into()).collect());
        (stamp.is_sound() && at.abs().max() < 1 << 20 && (is_life || globe.is_free())).then_some(())?;
        let mut new: Vec<String> = names
            .iter()
            .filter(|name| !is_life && !globe.land.ledger.locals.contains(name))
            .cloned()
            .collect();
        new.sort();
        new.dedup();
        new.truncate((MOST_BLOCKS - 1).saturating_sub(globe.kinds()));
        if !new.is_empty() {
            self.decree(Event::Locals(new))?;
        }
        let (first, locals) =
            (self.board.globe.level.nature.blocks.len(), &self.board.globe.land.ledger.locals);
        let known: Vec<(usize, Rgb)> = (first..)
            .zip(locals)
            .filter_map(|(id, name)| Some((id, name.clone().try_into().ok()?)))
            .collect();
        let nearest = |color: &Rgb| {
            let gap = |it: &&(usize, Rgb)| (it.1.vector() - color.vector()).norm_squared().to_bits();
            BlockId(known.iter().min_by_key(gap).map_or(first, |it| it.0) as u16)
        };
        let ids: Vec<BlockId> = stamp.colors.iter().map(nearest).collect();
        self.put(
            hand,
            stamp.cells.iter().map(|&(cell, color)| (at + cell, ids[usize::from(color)])).collect(),
        )
    }

    /// A plant changes places with the air or water that it is put in.
    pub(super) fn replant(&mut self, hand: SubjectId, from: Pos, to: Pos) -> Option<()> {
        let globe = &*self.board.globe;
        let (plant, there) = (globe.get(from), globe.get(to));
        let has_room =
            globe.land.grid.extent().contains(to) && (there == AIR || globe.block(there).kind.liquid);
        (!globe.level.is_life
            && globe.block(plant).kind.plant
            && has_room
            && globe.block(globe.get(to - Pos::y())).kind.is_solid())
        .then_some(())?;
        let cells = vec![(from, there), (to, plant)];
        if globe.is_free() { self.put(hand, cells) } else { self.decree(Event::Blocks { by: hand, cells }) }
    }

    /// Undoes a hand's last edit, or does again what it has last undone.
    pub(super) fn retrace(&mut self, hand: SubjectId, back: bool) -> Option<()> {
        let memory = self.referee.memories.get_mut(&hand)?;
        let cells = if back { memory.done.pop_back() } else { memory.undone.pop() }?;
        let (reverse, memory) = (self.reverse(&cells), self.referee.memories.get_mut(&hand)?);
        if back {
            memory.undone.push(reverse)
        } else {
            memory.done.push_back(reverse)
        }
        self.decree(Event::Blocks { by: hand, cells })
    }

    fn reverse(&self, edit: &Edit) -> Edit {
        edit.iter().map(|&(cell, _)| (cell, self.board.globe.get(cell))).collect()
    }
}
