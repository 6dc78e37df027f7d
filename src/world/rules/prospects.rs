//! What each cell can ever come to be, found without running the rules.
//!
//! This is abstract interpretation: a cell holds every kind that it may have at some step, and a rule fires wherever
//! its condition may hold. The result errs on one side only. What it leaves out can never happen.

use std::collections::{BTreeMap, VecDeque};

use super::{Action, Condition, FULL, Rule, Rulebook};
use crate::world::{BlockId, Grid, Pos};

/// The most rules that are tried, over all cells, before it gives up.
const MOST_TRIES: usize = 8 << 20;
/// In a cell that can have more kinds than this, all count as lasting.
const MOST_TIMED_KINDS: usize = 16;
const CERTAIN: u64 = 1 << 32;

/// The bits of [`super::Occasion::facts`] that are set in some step, and those that are clear in some step.
#[derive(Clone, Copy, Debug, Default)]
pub struct PossibleFacts {
    pub set: u64,
    pub clear: u64,
}

impl FromIterator<u64> for PossibleFacts {
    fn from_iter<I: IntoIterator<Item = u64>>(occasions: I) -> Self {
        let add = |so_far: Self, facts: u64| Self { set: so_far.set | facts, clear: so_far.clear | !facts };
        occasions.into_iter().fold(Self::default(), add)
    }
}

/// A kind that a cell may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub kind: BlockId,
    /// The step by which the rules have certainly taken it away for good, if there is one.
    pub gone_by: Option<u32>,
}

#[derive(Clone, Copy)]
struct Truth {
    may_hold: bool,
    may_fail: bool,
}

impl Truth {
    fn of(holds: bool) -> Self {
        Self { may_hold: holds, may_fail: !holds }
    }

    fn not(self) -> Self {
        Self { may_hold: self.may_fail, may_fail: self.may_hold }
    }

    fn and(self, other: Self) -> Self {
        Self { may_hold: self.may_hold && other.may_hold, may_fail: self.may_fail || other.may_fail }
    }

    fn or(self, other: Self) -> Self {
        self.not().and(other.not()).not()
    }
}

/// The rules that may apply to one kind in one cell.
struct Applicable<'a> {
    rules: Vec<&'a Rule>,
    /// One of them applies in every step.
    is_certain: bool,
}

impl Applicable<'_> {
    /// The most steps until the block turns into something, unless it may stay for ever.
    fn lifetime(&self) -> Option<u32> {
        let must_turn =
            self.is_certain && self.rules.iter().all(|rule| matches!(rule.action, Action::Become(_)));
        let slowest = self.rules.iter().map(|rule| rule.step).min().filter(|_| must_turn)?;
        Some(FULL.div_ceil(slowest.max(1)).into())
    }

    fn may_become(&self, kind: BlockId) -> bool {
        self.rules.iter().any(|rule| rule.action == Action::Become(kind))
    }
}

pub struct Prospects<'a> {
    book: &'a Rulebook,
    rules_of: BTreeMap<BlockId, Vec<&'a Rule>>,
    facts: PossibleFacts,
    first: &'a Grid,
    /// By node: the kinds that may follow the first.
    later: Vec<Vec<BlockId>>,
    /// By node: a swap or the game may put a kind there, so none is ever gone for good.
    is_disturbed: Vec<bool>,
}

impl<'a> Prospects<'a> {
    /// `by_game` names what the game itself may put in place of a kind in a cell. Gives nothing if that is too much work.
    pub fn new(
        book: &'a Rulebook,
        first: &'a Grid,
        facts: PossibleFacts,
        by_game: impl Fn(Pos, BlockId) -> Vec<BlockId>,
    ) -> Option<Self> {
        let extent = first.extent();
        let mut rules_of: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for rule in book.rules.iter().filter(|rule| rule.chance > 0) {
            rules_of.entry(rule.of).or_default().push(rule);
        }
        let later = vec![Vec::new(); extent.volume()];
        let is_disturbed = vec![false; extent.volume()];
        let mut prospects = Self { book, rules_of, facts, first, later, is_disturbed };

        let mut queue: VecDeque<Pos> = extent.cells().collect();
        let mut is_queued = vec![true; extent.volume()];
        let mut tries = 0;
        while let Some(cell) = queue.pop_front() {
            is_queued[extent.node(cell).index()] = false;
            tries += prospects.kinds(cell).map(|kind| prospects.rules_of(kind).len()).sum::<usize>();
            if tries > MOST_TRIES {
                return None;
            }
            for changed in prospects.widen(cell, &by_game) {
                for near in extent.between(changed.add_scalar(-1), changed.add_scalar(1)) {
                    if !std::mem::replace(&mut is_queued[extent.node(near).index()], true) {
                        queue.push_back(near);
                    }
                }
            }
        }
        Some(prospects)
    }

    /// The cell must lie inside. The kind that it begins with comes first.
    pub fn of(&self, cell: Pos) -> Vec<Prospect> {
        let mut prospects: Vec<Prospect> =
            self.kinds(cell).map(|kind| Prospect { kind, gone_by: None }).collect();
        if !self.is_disturbed[self.index(cell)] && (2..=MOST_TIMED_KINDS).contains(&prospects.len()) {
            self.set_deadlines(cell, &mut prospects);
        }
        prospects
    }

    /// Finds the longest chain of lifetimes that leads to each kind. One that a loop leads to has none.
    fn set_deadlines(&self, cell: Pos, prospects: &mut [Prospect]) {
        let rules: Vec<Applicable> =
            prospects.iter().map(|prospect| self.applicable(cell, prospect.kind)).collect();
        // Each round settles at least one more kind, and those in or after a loop never.
        for _ in 0..prospects.len() {
            for index in 0..prospects.len() {
                let kind = prospects[index].kind;
                let mut sources = prospects.iter().zip(&rules).filter(|(_, rules)| rules.may_become(kind));
                let comes_by = sources.try_fold(0, |latest, (source, _)| Some(source.gone_by?.max(latest)));
                prospects[index].gone_by =
                    comes_by.zip(rules[index].lifetime()).map(|(comes, stays)| comes + stays);
            }
        }
    }

    /// Adds all that may come of one cell's kinds in a step, and returns the cells that have gained a kind.
    fn widen(&mut self, cell: Pos, by_game: &impl Fn(Pos, BlockId) -> Vec<BlockId>) -> Vec<Pos> {
        let mut gains = Vec::new();
        let mut disturbed = Vec::new();
        for kind in self.kinds(cell) {
            for put in by_game(cell, kind) {
                gains.push((cell, put));
                disturbed.push(cell);
            }
            for rule in self.applicable(cell, kind).rules {
                match rule.action {
                    Action::Become(next) => gains.push((cell, next)),
                    Action::Swap(offset) if self.first.extent().contains(cell + offset) => {
                        gains.push((cell + offset, kind));
                        gains.extend(self.kinds(cell + offset).map(|theirs| (cell, theirs)));
                        disturbed.extend([cell, cell + offset]);
                    }
                    Action::Swap(_) | Action::Stay => {}
                }
            }
        }
        for cell in disturbed {
            let index = self.index(cell);
            self.is_disturbed[index] = true;
        }
        let mut changed = Vec::new();
        for (cell, kind) in gains {
            if self.kinds(cell).all(|known| known != kind) {
                let index = self.index(cell);
                self.later[index].push(kind);
                changed.push(cell);
            }
        }
        changed.dedup();
        changed
    }

    /// A block takes the first rule that applies, so one that always does hides those after it.
    fn applicable(&self, cell: Pos, kind: BlockId) -> Applicable<'a> {
        let mut rules = Vec::new();
        for &rule in self.rules_of(kind) {
            let truth = self.judge(&rule.when, cell);
            if truth.may_hold {
                rules.push(rule);
                if !truth.may_fail && rule.chance >= CERTAIN {
                    return Applicable { rules, is_certain: true };
                }
            }
        }
        Applicable { rules, is_certain: false }
    }

    fn judge(&self, condition: &Condition, cell: Pos) -> Truth {
        let judge_part = |part| self.judge(part, cell);
        match *condition {
            Condition::All(ref parts) => parts.iter().map(judge_part).fold(Truth::of(true), Truth::and),
            Condition::Any(ref parts) => parts.iter().map(judge_part).fold(Truth::of(false), Truth::or),
            Condition::Not(ref inner) => self.judge(inner, cell).not(),
            Condition::At { offset, kinds } => self.is_among(cell + offset, kinds),
            Condition::Count { around, kinds, least, most } => {
                let mut fewest_found = 0;
                let mut most_found = 0;
                for neighbour in around.offsets().map(|offset| self.is_among(cell + offset, kinds)) {
                    fewest_found += u8::from(!neighbour.may_fail);
                    most_found += u8::from(neighbour.may_hold);
                }
                Truth {
                    may_hold: most_found >= least && fewest_found <= most,
                    may_fail: fewest_found < least || most_found > most,
                }
            }
            Condition::Height(low, high) => Truth::of((low..=high).contains(&cell.y)),
            Condition::Fact(bit) => {
                Truth { may_hold: self.facts.set >> bit & 1 == 1, may_fail: self.facts.clear >> bit & 1 == 1 }
            }
        }
    }

    fn is_among(&self, cell: Pos, set: usize) -> Truth {
        if !self.first.extent().contains(cell) {
            return Truth::of(false);
        }
        let set = &self.book.sets[set];
        Truth {
            may_hold: self.kinds(cell).any(|kind| set.has(kind)),
            may_fail: self.kinds(cell).any(|kind| !set.has(kind)),
        }
    }

    fn kinds(&self, cell: Pos) -> impl Iterator<Item = BlockId> {
        std::iter::once(self.first.get(cell)).chain(self.later[self.index(cell)].iter().copied())
    }

    fn rules_of(&self, kind: BlockId) -> &[&'a Rule] {
        self.rules_of.get(&kind).map_or(&[], Vec::as_slice)
    }

    fn index(&self, cell: Pos) -> usize {
        self.first.extent().node(cell).index()
    }
}
