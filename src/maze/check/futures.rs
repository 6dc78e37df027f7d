//! Every block that each cell of a living maze may come to be, and how late.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Block, Effect, Living, Maze, Name, Seconds};
use crate::maze::garden::is_footing;
use crate::sim::Tick;
use crate::world::rules::Prospects;
use crate::world::{BlockId, Pos};

/// Nobody is expected to wait this many seconds for the way that opens for whoever is sealed in.
const PATIENCE: f32 = 600.0;
pub const FOR_EVER: Tick = Tick(u32::MAX);

#[derive(Clone, Copy)]
pub struct Future {
    pub block: BlockId,
    /// The last tick at which the cell may be this.
    pub until: Tick,
}

/// By node, for an orb that gets some tools. Gives nothing if that is too much work.
pub fn of_cells(level: &Maze, living: &Living, tools: &BTreeSet<Name>) -> Option<Vec<Vec<Future>>> {
    let kind_of = |block: &Block| living.nature.block_id(&block.name).unwrap_or_default();
    let mut by_orb: BTreeMap<BlockId, Vec<BlockId>> = BTreeMap::new();
    for block in &level.blocks {
        let kinds = changes_by_orb(block, tools).map(|next| kind_of(level.block(next)));
        by_orb.insert(kind_of(block), kinds.collect());
    }
    let facts = living.climate.possible_facts(&living.nature, level.seconds.map(|limit| Tick::at(limit).0));
    let prospects = Prospects::new(&living.nature.book, &living.land.grid, facts, |_, kind| {
        by_orb.get(&kind).cloned().unwrap_or_default()
    })?;

    let of_cell = |cell: Pos| {
        let mut futures = Vec::new();
        for prospect in prospects.of(cell) {
            let until =
                prospect.gone_by.map_or(FOR_EVER, |step| Tick(step.saturating_mul(living.climate.beat)));
            futures.push(Future { block: level.grown(cell, prospect.kind), until });
        }
        add_kept_open(level, cell, &mut futures);
        add_changes_by_orb(level, tools, &mut futures);
        futures
    };
    Some(level.extent().cells().map(of_cell).collect())
}

fn changes_by_orb(block: &Block, tools: &BTreeSet<Name>) -> impl Iterator<Item = BlockId> {
    let has_tool = block.kind.opens.as_ref().is_some_and(|opens| tools.contains(&opens.with));
    block.opened.filter(|_| has_tool).into_iter().chain(block.crumbled)
}

/// A door that opens and a floor that crumbles keep their facing, which the rules know nothing of.
fn add_changes_by_orb(level: &Maze, tools: &BTreeSet<Name>, futures: &mut Vec<Future>) {
    let mut index = 0;
    while let Some(&Future { block, .. }) = futures.get(index) {
        for block in changes_by_orb(level.block(block), tools) {
            if futures.iter().all(|future| future.block != block) {
                futures.push(Future { block, until: FOR_EVER });
            }
        }
        index += 1;
    }
}

/// What the game does against the rules where they make an obstacle: see [`crate::maze::garden`].
fn add_kept_open(level: &Maze, cell: Pos, futures: &mut Vec<Future>) {
    if futures.iter().all(|future| is_footing(&level.block(future.block).kind, level)) {
        return;
    }
    let may_be_home = level.starts.iter().any(|start| start.cell == cell)
        || level.placed.get(cell).is_some_and(|item| level.item(item).kind.effects.iter().any(makes_a_home));
    if may_be_home || !level.monsters.is_empty() {
        for future in futures.iter_mut() {
            future.until = FOR_EVER;
        }
    }
    if frees_the_sealed_in(level) {
        let drawn = level.grid.get(cell);
        let cleared = level.block(drawn).yielded.unwrap_or(drawn);
        futures.push(Future { block: cleared, until: FOR_EVER });
        if cleared != drawn {
            futures.extend(level.block(cleared).opened.map(|block| Future { block, until: FOR_EVER }));
        }
    }
}

fn makes_a_home(effect: &Effect) -> bool {
    matches!(effect, Effect::Checkpoint | Effect::Teleport)
}

/// The way that opens for a monster is open to the orb too.
fn frees_the_sealed_in(level: &Maze) -> bool {
    let is_in_time = |wait: Seconds| *wait < level.seconds.unwrap_or(PATIENCE).min(PATIENCE);
    let tuning = level.tuning();
    is_in_time(tuning.sealed_seconds) || (!level.monsters.is_empty() && is_in_time(tuning.penned_seconds))
}
