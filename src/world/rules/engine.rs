//! Finds the rules that apply in a step. It remembers, for each chunk, where each rule's condition holds, so a chunk
//! that has not changed costs only its dice, and one where no rule can apply costs nothing.

use std::sync::Arc;

use rayon::prelude::*;

use super::masks::{Census, Mask, Vicinity};
use super::{Occasion, Rulebook};
use crate::world::{CHUNK, Grid, Node, Pos};

/// Fewer chunks than this are not worth sharing between threads.
const SHARE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Firing {
    pub node: Node,
    /// A place in the rulebook.
    pub rule: u16,
}

/// Each part is kept with what it was worked out for.
#[derive(Default)]
struct Memory {
    judged: Option<(u64, u64)>,
    candidates: Vec<(u16, Box<Mask>)>,
    rolled: Option<Occasion>,
    firings: Vec<Firing>,
}

pub struct Engine {
    book: Arc<Rulebook>,
    /// The places of each kind's rules.
    by_kind: Vec<Vec<u16>>,
    /// By chunk.
    censuses: Vec<(Option<u64>, Census)>,
    memories: Vec<Memory>,
}

impl Engine {
    /// It must always be given the same grid, or a later state of it.
    pub fn new(book: Arc<Rulebook>) -> Self {
        let mut by_kind =
            vec![Vec::new(); book.rules.iter().map(|rule| usize::from(rule.of.0) + 1).max().unwrap_or(0)];
        (0..).zip(&book.rules).for_each(|(place, rule)| by_kind[usize::from(rule.of.0)].push(place));
        Self { book, by_kind, censuses: Vec::new(), memories: Vec::new() }
    }

    /// Does a step's work ahead of time. Blocks that change before [`Engine::firings`] only cost their own chunks again.
    pub fn prepare(&mut self, grid: &Grid, occasion: Occasion) {
        let chunks = grid.chunk_extent();
        self.censuses.resize_with(chunks.volume(), Default::default);
        self.memories.resize_with(chunks.volume(), Default::default);
        let stale = chunks
            .cells()
            .zip(&mut self.censuses)
            .filter(|(chunk, it)| it.0 != Some(grid.chunk_revision(*chunk)));
        share(stale.collect(), |(chunk, census)| {
            *census = (Some(grid.chunk_revision(chunk)), Census::of(grid, chunk))
        });

        let (book, by_kind, censuses) = (&*self.book, &self.by_kind, &self.censuses);
        let census = |chunk: Pos| chunks.contains(chunk).then(|| &censuses[chunks.node(chunk).index()].1);
        let key = |chunk| Some((grid.chunk_revision(chunk), occasion.facts));
        let is_stale = |(chunk, it): &(Pos, &mut Memory)| {
            it.judged != key(*chunk) || (it.rolled != Some(occasion) && !it.candidates.is_empty())
        };
        share(chunks.cells().zip(&mut self.memories).filter(is_stale).collect(), |(chunk, memory)| {
            if std::mem::replace(&mut memory.judged, key(chunk)) != memory.judged {
                let vicinity = Vicinity::new(chunk, census, &book.sets, occasion.facts);
                let kinds = census(chunk).into_iter().flat_map(|it| &it.0);
                let rules = kinds.flat_map(|(block, mask)| {
                    by_kind.get(usize::from(block.0)).into_iter().flatten().map(move |&it| (it, mask))
                });
                let holding = |(place, mask): (u16, _)| {
                    Some((place, vicinity.judge(&book.rules[usize::from(place)].when).within(mask)?))
                };
                memory.candidates = rules.filter_map(holding).collect();
            }
            memory.roll(book, grid, chunk, occasion);
        });
    }

    /// In node order.
    pub fn firings(&mut self, grid: &Grid, occasion: Occasion) -> Vec<Firing> {
        self.prepare(grid, occasion);
        let mut all: Vec<Firing> = self.memories.iter().flat_map(|memory| &memory.firings).copied().collect();
        all.sort_unstable();
        all
    }
}

impl Rulebook {
    /// The places of the rules whose conditions hold for one block.
    pub fn holding(&self, grid: &Grid, cell: Pos, facts: u64) -> Vec<usize> {
        let (chunk, within, mut mask): (_, _, Mask) = (cell / CHUNK, cell.map(|it| it % CHUNK), [0; _]);
        mask[(within.z * CHUNK + within.x) as usize] = 1 << within.y;
        let near = grid.chunk_extent().between(chunk.add_scalar(-1), chunk.add_scalar(1));
        let censuses: Vec<(Pos, Census)> = near.map(|chunk| (chunk, Census::of(grid, chunk))).collect();
        let vicinity = Vicinity::new(
            chunk,
            |chunk| censuses.iter().find(|it| it.0 == chunk).map(|it| &it.1),
            &self.sets,
            facts,
        );
        let own = self.rules.iter().enumerate().filter(|it| it.1.of == grid.get(cell));
        own.filter(|it| vicinity.judge(&it.1.when).within(&mask).is_some()).map(|it| it.0).collect()
    }
}

impl Memory {
    fn roll(&mut self, book: &Rulebook, grid: &Grid, chunk: Pos, occasion: Occasion) {
        let (extent, mut taken): (_, Mask) = (grid.extent(), [0; _]);
        let layer = extent.node(Pos::y()).0;
        self.firings.clear();
        self.rolled = Some(occasion);
        for (rule, mask) in &self.candidates {
            let (dice, chance) = (occasion.dice((*rule).into()), book.rules[usize::from(*rule)].chance);
            for (column, (&bits, taken)) in (0..).zip(mask.iter().zip(&mut taken)).filter(|it| *it.1.0 != 0) {
                let (first, mut left) = (
                    extent.node(chunk * CHUNK + Pos::new(column % CHUNK, 0, column / CHUNK)),
                    bits & !*taken,
                );
                while left != 0 {
                    let (node, bit) =
                        (Node(first.0 + left.trailing_zeros() * layer), left & left.wrapping_neg());
                    if dice(node) < chance {
                        *taken |= bit;
                        self.firings.push(Firing { node, rule: *rule });
                    }
                    left ^= bit;
                }
            }
        }
    }
}

fn share<T: Send>(work: Vec<T>, each: impl Fn(T) + Sync + Send) {
    if work.len() < SHARE { work.into_iter().for_each(each) } else { work.into_par_iter().for_each(each) }
}
