//! What monsters search and say, noted while somebody is looking. Nothing in the match depends on it.

use std::collections::BTreeMap;

use crate::maze::Call;
use crate::sim::{SubjectId, Tick};
use crate::world::Node;

#[derive(Default)]
pub struct Probe {
    pub is_on: bool,
    pub notes: BTreeMap<SubjectId, Notes>,
}

#[derive(Default)]
pub struct Notes {
    /// The cells of its last search.
    pub searched: Vec<Node>,
    /// The latest call of each sort from each monster, its own among them; the newest last.
    pub calls: Vec<(Tick, SubjectId, Call)>,
}

impl Probe {
    const MOST_CALLS: usize = 16;

    pub(super) fn note_call(&mut self, monster: SubjectId, now: Tick, from: SubjectId, call: &Call) {
        if self.is_on {
            let calls = &mut self.notes.entry(monster).or_default().calls;
            calls.retain(|old| {
                old.1 != from || std::mem::discriminant(&old.2) != std::mem::discriminant(call)
            });
            calls.drain(..calls.len().saturating_sub(Self::MOST_CALLS));
            calls.push((now, from, call.clone()));
        }
    }

    /// A monster that has only gone on its way keeps its last search.
    pub(super) fn note_search(&mut self, monster: SubjectId, cells: impl Iterator<Item = Node>) {
        let mut cells = cells.peekable();
        if self.is_on && cells.peek().is_some() {
            self.notes.entry(monster).or_default().searched = cells.collect();
        }
    }
}
