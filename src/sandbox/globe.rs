//! The world as it stands now.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::life::Dish;
use super::{BEAT, Pace};
use crate::content::{Beast, Block, Conditions, Freedom, Land, Sandbox, is_between};
use crate::sim::{Mode, Outcome, digest};
use crate::world::rules::Rule;
use crate::world::{BlockId, Node, Pos};

pub const AIR: BlockId = BlockId(0);

pub struct Globe {
    pub level: Arc<Sandbox>,
    pub mode: Mode,
    pub land: Land,
    pub pace: Pace,
    pub outcome: Outcome,
    /// The animals whose species the data has lost, with its name.
    pub(super) strays: Vec<(String, Beast)>,
    /// What a Life board has beside its cells.
    pub(super) dish: Dish,
    /// The chunks whose hashes have differed from the host's.
    pub(super) suspects: BTreeSet<Node>,
}

impl Globe {
    /// A Life board begins still, to be built on.
    pub fn new(level: Arc<Sandbox>, mode: Mode) -> Self {
        let (mut land, pace) = (level.land().clone(), if level.is_life { Pace::STILL } else { Pace::PLAIN });
        let dish = Dish::new(&mut land, mode);
        Self {
            strays: level.strays.clone(),
            level,
            mode,
            land,
            pace,
            outcome: Outcome::Running,
            dish,
            suspects: BTreeSet::new(),
        }
    }

    pub fn is_free(&self) -> bool {
        self.level.freedom == Freedom::Creative && self.mode != Mode::Versus
    }

    /// How many kinds of block there are. A Life board has the dead, the living, and those of a duel's second team.
    pub fn kinds(&self) -> usize {
        if self.level.is_life { 3 } else { self.level.nature.blocks.len() + self.land.ledger.locals.len() }
    }

    pub fn block(&self, id: BlockId) -> Cow<'_, Block> {
        self.level.nature.block(id, &self.land.ledger.locals)
    }

    pub fn get(&self, cell: Pos) -> BlockId {
        match &self.land.board {
            Some(board) => {
                BlockId(u16::from(board.get(cell)) + u16::from(self.rivals().is_some_and(|it| it.get(cell))))
            }
            None => self.land.grid.get(cell),
        }
    }

    /// Does nothing outside the world, or with a block that it does not have.
    pub(super) fn set(&mut self, cell: Pos, block: BlockId) {
        match &mut self.land.board {
            Some(board) => self.dish.set(board, cell, block),
            None if usize::from(block.0) < self.level.nature.blocks.len() + self.land.ledger.locals.len() => {
                self.land.grid.set(cell, block);
                self.land.progress.set(cell, 0);
            }
            None => {}
        }
    }

    /// The ticks in a day.
    pub fn day(&self) -> u32 {
        self.level.tuning().day()
    }

    pub fn hour(&self) -> f32 {
        self.land.ledger.hour(self.level.tuning())
    }

    pub fn is_night(&self) -> bool {
        is_between(self.hour(), self.level.tuning().night.map(|hour| *hour))
    }

    pub fn conditions(&self) -> Conditions {
        Conditions { weather: self.land.ledger.weather.now, hour: self.hour() }
    }

    /// The rules whose conditions hold for a block, each with its place among those that the data gives its kind.
    pub fn working(&self, cell: Pos) -> Vec<(usize, &Rule)> {
        let (book, block) = (&self.level.nature.book, self.get(cell));
        let Some(first) = book
            .rules
            .iter()
            .position(|rule| rule.of == block)
            .filter(|_| self.land.grid.extent().contains(cell) && !self.level.is_life)
        else {
            return Vec::new();
        };
        let entries = self.level.nature.blocks[usize::from(block.0)].kind.rules.iter().enumerate();
        let places: Vec<usize> =
            entries.flat_map(|(place, entry)| (0..entry.turns()).map(move |_| place)).collect();
        let holding = book.holding(&self.land.grid, cell, self.land.ledger.facts).into_iter();
        let mut rules: Vec<_> = holding.map(|rule| (places[rule - first], &book.rules[rule])).collect();
        rules.dedup_by_key(|rule| rule.0);
        rules
    }

    /// Whether the rules take a step in this tick.
    pub(super) fn is_beat(&self) -> bool {
        !self.level.is_life && self.land.ledger.age % BEAT + self.pace.ticks() >= BEAT
    }

    /// A Life board counts as one chunk.
    pub(super) fn chunk_hash(&self, chunk: Node) -> Option<u32> {
        let chunks = self.land.grid.chunk_extent();
        (chunk.index() < chunks.volume()).then(|| match &self.land.board {
            Some(board) => digest(&board.pack()) as u32,
            None => digest(&self.land.pack(chunks.pos(chunk))) as u32,
        })
    }
}
