//! Finds the rules that apply in a step. It remembers, for each chunk, where each rule's condition holds, so a chunk
//! that has not changed costs only its dice, and one where no rule can apply costs nothing.

use std::sync::Arc;

use rayon::prelude::*;

use super::masks::{Census, Mask, Summary, Vicinity};
use super::{Kinds, Occasion, Rulebook};
use crate::world::{CHUNK, Grid, Node, Pos};

/// Fewer chunks than this are not worth sharing between threads.
const SHARE: usize = 64;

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
    /// The blocks where a condition holds, rule by rule; and for each rule, how many they are.
    candidates: Vec<Node>,
    rules: Vec<(u16, usize)>,
    rolled: Option<Occasion>,
    firings: Vec<Firing>,
}

pub struct Engine {
    book: Arc<Rulebook>,
    /// The places of each kind's rules.
    by_kind: Vec<Vec<u16>>,
    sets: Vec<(Kinds, Summary)>,
    /// By chunk.
    censuses: Vec<(Option<u64>, Census)>,
    memories: Vec<Memory>,
    /// The grid's revision and the occasion that all of those are for.
    prepared: Option<(u64, Occasion)>,
}

impl Engine {
    /// It must always be given the same grid, or a later state of it.
    pub fn new(book: Arc<Rulebook>) -> Self {
        let mut by_kind =
            vec![Vec::new(); book.rules.iter().map(|rule| usize::from(rule.of.0) + 1).max().unwrap_or(0)];
        (0..).zip(&book.rules).for_each(|(place, rule)| by_kind[usize::from(rule.of.0)].push(place));
        Self {
            sets: book.summarised(),
            book,
            by_kind,
            censuses: Vec::new(),
            memories: Vec::new(),
            prepared: None,
        }
    }

    /// Does a step's work ahead of time. Blocks that change before [`Engine::firings`] only cost their own chunks again.
    pub fn prepare(&mut self, grid: &Grid, occasion: Occasion) {
        if self.prepared.replace((grid.revision(), occasion)) == self.prepared {
            return;
        }
        let chunks = grid.chunk_extent();
        self.censuses.resize_with(chunks.volume(), Default::default);
        self.memories.resize_with(chunks.volume(), Default::default);
        let stale = chunks
            .cells()
            .zip(&mut self.censuses)
            .filter(|(chunk, it)| it.0 != Some(grid.chunk_revision(*chunk)));
        share(stale.collect(), |(chunk, census)| {
            census.0 = Some(grid.chunk_revision(chunk));
            census.1.take(grid, chunk);
        });

        let (book, by_kind, censuses, sets) = (&*self.book, &self.by_kind, &self.censuses, &self.sets);
        let census = |chunk: Pos| chunks.contains(chunk).then(|| &censuses[chunks.node(chunk).index()].1);
        let key = |chunk| Some((grid.chunk_revision(chunk), occasion.facts));
        let is_stale = |(chunk, it): &(Pos, &mut Memory)| {
            it.judged != key(*chunk) || (it.rolled != Some(occasion) && !it.candidates.is_empty())
        };
        share(chunks.cells().zip(&mut self.memories).filter(is_stale).collect(), |(chunk, memory)| {
            if std::mem::replace(&mut memory.judged, key(chunk)) != memory.judged {
                let vicinity = Vicinity::new(chunk, census, sets, occasion.facts);
                let kinds = census(chunk).into_iter().flat_map(|it| &it.kinds);
                let rules = kinds.flat_map(|(block, mask)| {
                    by_kind.get(usize::from(block.0)).into_iter().flatten().map(move |&it| (it, mask))
                });
                let (extent, Memory { candidates, rules: counts, .. }) = (grid.extent(), &mut *memory);
                let [first, row, layer] = [chunk * CHUNK, Pos::z(), Pos::y()].map(|cell| extent.node(cell).0);
                candidates.clear();
                counts.clear();
                for (place, mask) in rules {
                    let (before, side) = (candidates.len(), CHUNK as u32);
                    vicinity.judge(&book.rules[usize::from(place)].when, mask).each_within(
                        mask,
                        |column, y| {
                            candidates.push(Node(first + column % side + column / side * row + y * layer))
                        },
                    );
                    counts.extend((candidates.len() > before).then_some((place, candidates.len() - before)));
                }
            }
            memory.roll(book, occasion);
        });
    }

    /// In node order.
    pub fn firings(&mut self, grid: &Grid, occasion: Occasion) -> Vec<Firing> {
        self.prepare(grid, occasion);
        let mut all: Vec<Firing> = self.memories.iter().flat_map(|memory| &memory.firings).copied().collect();
        all.sort_unstable();
        // A block takes only the first of its rules.
        all.dedup_by_key(|firing| firing.node);
        all
    }
}

impl Rulebook {
    fn summarised(&self) -> Vec<(Kinds, Summary)> {
        self.sets.iter().map(|kinds| (kinds.clone(), kinds.summary())).collect()
    }

    /// The places of the rules whose conditions hold for one block.
    pub fn holding(&self, grid: &Grid, cell: Pos, facts: u64) -> Vec<usize> {
        let (chunk, within, mut mask): (_, _, Mask) = (cell / CHUNK, cell.map(|it| it % CHUNK), [0; _]);
        mask[(within.z * CHUNK + within.x) as usize] = 1 << within.y;
        let near = grid.chunk_extent().between(chunk.add_scalar(-1), chunk.add_scalar(1));
        let censuses: Vec<(Pos, Census)> = near.map(|chunk| (chunk, Census::of(grid, chunk))).collect();
        let sets = self.summarised();
        let vicinity = Vicinity::new(
            chunk,
            |chunk| censuses.iter().find(|it| it.0 == chunk).map(|it| &it.1),
            &sets,
            facts,
        );
        let own = self.rules.iter().enumerate().filter(|it| it.1.of == grid.get(cell));
        let mut holding = Vec::new();
        own.for_each(|(place, rule)| {
            vicinity.judge(&rule.when, &mask).each_within(&mask, |_, _| holding.push(place))
        });
        holding
    }
}

impl Memory {
    fn roll(&mut self, book: &Rulebook, occasion: Occasion) {
        let mut rest = &self.candidates[..];
        self.firings.clear();
        self.rolled = Some(occasion);
        for &(rule, count) in &self.rules {
            let own = rest.split_off(..count).unwrap_or_default();
            lucky(own, occasion, rule, book.rules[usize::from(rule)].chance, &mut self.firings);
        }
    }
}

/// Most chances are small, so whole runs of blocks are ruled out at once.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn lucky(nodes: &[Node], occasion: Occasion, rule: u16, chance: u64, firings: &mut Vec<Firing>) {
    let dice = occasion.dice(rule.into());
    for run in nodes.chunks(128) {
        if run.iter().fold(u64::MAX, |least, &node| least.min(dice(node))) < chance {
            firings
                .extend(run.iter().filter(|&&node| dice(node) < chance).map(|&node| Firing { node, rule }));
        }
    }
}

fn share<T: Send>(work: Vec<T>, each: impl Fn(T) + Sync + Send) {
    if work.len() < SHARE { work.into_iter().for_each(each) } else { work.into_par_iter().for_each(each) }
}
