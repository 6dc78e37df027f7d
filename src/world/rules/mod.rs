//! Cellular-automaton rules on a grid of blocks.
//!
//! In a step, each block takes the first rule of its kind whose condition holds and whose chance comes up, all judged
//! by the state before the step. Chance is a hash of seed, step, rule and place, so neither the order of the work
//! nor what is skipped can change the result.

mod engine;
mod masks;
mod prospects;

pub use engine::{Engine, Firing};
pub use prospects::{PossibleFacts, Prospect, Prospects};

use super::{BlockId, Grid, Node, Pos};

/// The progress at which a rule takes effect.
pub const FULL: u8 = 240;

/// Some kinds of block. Beyond the world's edge there is no block, not even air.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kinds {
    pub listed: Vec<bool>,
    /// Whether the kinds after the listed ones belong to it.
    pub rest: bool,
}

impl Kinds {
    #[inline]
    pub fn has(&self, block: BlockId) -> bool {
        self.listed.get(usize::from(block.0)).copied().unwrap_or(self.rest)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Around {
    /// The six that share a face.
    Faces,
    /// The eight at the same height.
    Plane,
    All,
}

impl Around {
    pub fn offsets(self) -> impl Iterator<Item = Pos> {
        let all = (0..27)
            .map(|at| Pos::new(at % 3 - 1, at / 9 - 1, at / 3 % 3 - 1))
            .filter(|it| *it != Pos::zeros());
        all.filter(move |offset| match self {
            Self::Faces => offset.abs().sum() == 1,
            Self::Plane => offset.y == 0,
            Self::All => true,
        })
    }
}

/// `kinds` is a place in the rulebook's sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    /// No part of the offset is more than one.
    At {
        offset: Pos,
        kinds: usize,
    },
    Count {
        around: Around,
        kinds: usize,
        least: u8,
        most: u8,
    },
    /// Both included.
    Height(i32, i32),
    /// Something that is true of the whole world or not: a bit of [`Occasion::facts`].
    Fact(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Become(BlockId),
    /// With the neighbour at this offset.
    Swap(Pos),
    Stay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub of: BlockId,
    pub when: Condition,
    /// Out of 2³².
    pub chance: u64,
    /// What it adds to the block's progress.
    pub step: u8,
    pub action: Action,
    /// A kind of animal that comes of it.
    pub spawns: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rulebook {
    pub sets: Vec<Kinds>,
    pub rules: Vec<Rule>,
}

/// All that a step depends on beside the blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occasion {
    pub seed: u64,
    pub step: u64,
    pub facts: u64,
}

impl Occasion {
    /// A rule's dice for this step. It applies where they give less than its chance.
    pub fn dice(self, rule: usize) -> impl Fn(Node) -> u64 {
        let salt = mix(mix(self.seed) ^ self.step).wrapping_add((rule as u64) << 32);
        move |node| mix(salt.wrapping_add(node.0.into())) >> 32
    }
}

/// Spreads every bit of a number over all of them.
#[inline]
pub fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 29).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 32
}

/// From 0 to 1, by a seed and something else.
#[inline]
pub fn share(seed: u64, salt: u64) -> f32 {
    (mix(seed ^ salt) >> 40) as f32 / (1 << 24) as f32
}

impl Rulebook {
    /// Carries out a step's firings, which are in node order, and returns the animals that they spawn.
    /// Changes come before swaps, and no block takes part in two, so a swap never makes or loses one.
    pub fn apply(&self, firings: &[Firing], grid: &mut Grid, progress: &mut Grid<u8>) -> Vec<(Pos, u16)> {
        let (extent, mut ripe, mut spawned) = (grid.extent(), Vec::new(), Vec::new());
        for firing in firings {
            let (cell, rule) = (extent.pos(firing.node), &self.rules[usize::from(firing.rule)]);
            let sum = progress.get(cell).saturating_add(rule.step);
            progress.set(cell, if sum < FULL { sum } else { 0 });
            ripe.extend((sum >= FULL).then_some((cell, rule)));
        }
        // Only swaps need to know.
        let (mut changed, has_swaps) =
            (std::collections::HashSet::new(), ripe.iter().any(|it| matches!(it.1.action, Action::Swap(_))));
        for &(cell, rule) in &ripe {
            spawned.extend(rule.spawns.map(|animal| (cell, animal)));
            if let Action::Become(block) = rule.action {
                grid.set(cell, block);
                changed.extend(has_swaps.then_some(cell));
            }
        }
        for (cell, rule) in ripe {
            let Action::Swap(offset) = rule.action else { continue };
            let other = cell + offset;
            if extent.contains(other) && !changed.contains(&cell) && changed.insert(other) {
                changed.insert(cell);
                let (own, theirs) = (grid.get(cell), grid.get(other));
                grid.set(cell, theirs);
                grid.set(other, own);
                progress.set(other, 0);
            }
        }
        spawned
    }
}
