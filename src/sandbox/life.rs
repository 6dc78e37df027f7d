//! What Life needs beyond its board: a way back, and the two teams of a duel.

use std::collections::VecDeque;

use super::{Event, Globe, Player};
use crate::content::Land;
use crate::sim::{Mode, SubjectId, Tick};
use crate::world::life::{Board, LifeRule, Scratch};
use crate::world::rules::Around;
use crate::world::{BlockId, Pos};

/// A board is remembered every so many generations, and those between are worked out again.
const GAP: u64 = 16;
/// The oldest are forgotten when there are more than this many, or more than this many tiles in them.
const MOST_REMEMBERED: (usize, usize) = (2048, 1 << 16);

#[derive(Default)]
pub struct Dish {
    /// In a duel, which of the living are the second team's.
    pub rivals: Option<Board>,
    /// Each with its generation.
    past: VecDeque<(u64, Board)>,
    built: Option<(u64, Board)>,
    is_unchanged: bool,
    scratch: Scratch,
}

/// The block of a seat's cells in a duel.
pub fn team(hand: SubjectId) -> BlockId {
    BlockId(1 + hand.seat_index() as u16 % 2)
}

impl Dish {
    /// A duel begins on an empty board.
    pub fn new(land: &mut Land, mode: Mode) -> Self {
        let board = land.board.as_mut().filter(|_| mode == Mode::Versus);
        let cleared = |board: &mut Board| {
            let rule = LifeRule { birth: board.layout().rule.birth & !1, ..board.layout().rule };
            *board = Board::new(crate::world::life::Layout { rule, ..board.layout() });
            board.clone()
        };
        Self { rivals: board.map(cleared), ..Self::default() }
    }

    pub fn set(&mut self, board: &mut Board, cell: Pos, block: BlockId) {
        board.set(cell, block.0 > 0);
        self.rivals.iter_mut().for_each(|rivals| rivals.set(cell, block.0 == 2));
        self.is_unchanged = false;
    }

    fn remember(&mut self, generation: u64, board: &Board) {
        while self.past.back().is_some_and(|it| it.0 >= generation) {
            self.past.pop_back();
        }
        self.past.push_back((generation, board.clone()));
        let mut tiles: usize = self.past.iter().map(|it| it.1.weight()).sum();
        while self.past.len() > MOST_REMEMBERED.0 || (tiles > MOST_REMEMBERED.1 && self.past.len() > 1) {
            tiles -= self.past.pop_front().map_or(0, |it| it.1.weight());
        }
    }
}

impl Globe {
    pub fn rivals(&self) -> Option<&Board> {
        self.dish.rivals.as_ref()
    }

    pub(super) fn step_life(&mut self) {
        let (Some(board), dish, generation) =
            (&mut self.land.board, &mut self.dish, &mut self.land.ledger.steps)
        else {
            return;
        };
        let was_built = !std::mem::replace(&mut dish.is_unchanged, true);
        if was_built {
            dish.built = Some((*generation, board.clone()));
        }
        if dish.rivals.is_none() && (was_built || generation.is_multiple_of(GAP)) {
            dish.remember(*generation, board);
        }
        let before = dish.rivals.take().map(|rivals| (board.clone(), rivals));
        board.step(&mut dish.scratch);
        *generation = generation.saturating_add(1);
        dish.rivals = before.map(|(before, rivals)| inherit(board, &before, &rivals));
    }

    /// What puts the board back by a generation, if that is still remembered.
    pub(super) fn step_back(&mut self) -> Option<Event> {
        let generation = self.land.ledger.steps.checked_sub(1)?;
        let (first, mut board) = self.dish.past.iter().rfind(|it| it.0 <= generation)?.clone();
        (first..generation).for_each(|_| board.step(&mut self.dish.scratch));
        Some(Event::Board { board: board.pack(), rivals: None, generation })
    }

    /// The cells as they were built, under the rule and edges that the board has now.
    pub(super) fn rewind(&self) -> Option<Event> {
        let ((generation, built), now) = (self.dish.built.as_ref()?, self.land.board.as_ref()?.layout());
        Some(Event::Board {
            board: built.with(now.rule, now.wraps).pack(),
            rivals: None,
            generation: *generation,
        })
    }

    /// Going back is no building, but a new board at the same generation is.
    pub(super) fn replace_board(&mut self, board: Board, rivals: Option<Board>, generation: u64) {
        self.dish.is_unchanged = generation < self.land.ledger.steps
            && self.dish.built.as_ref().is_some_and(|it| it.0 <= generation);
        // A board too full for its clearing to be undone counts as what was built.
        if let Some(old) =
            self.land.board.take().filter(|old| {
                generation == self.land.ledger.steps && board.weight() == 1 && old.population() > 0
            })
        {
            self.dish.built = Some((generation, old));
        }
        self.dish.past.retain(|it| it.0 <= generation);
        (self.land.board, self.dish.rivals, self.land.ledger.steps) = (Some(board), rivals, generation);
    }
}

/// The second team's cells after a step. A survivor keeps its team, and a newborn takes that of most of its parents.
fn inherit(board: &Board, before: &Board, rivals: &Board) -> Board {
    let (mut next, layout) = (Board::new(board.layout()), board.layout());
    let around: Vec<Pos> = if layout.size.y == 1 { Around::Plane } else { Around::All }.offsets().collect();
    let wrapped = |cell: Pos| {
        Pos::from_fn(|axis, _| {
            if [layout.wraps[0], false, layout.wraps[1]][axis] {
                cell[axis].rem_euclid(layout.size[axis])
            } else {
                cell[axis]
            }
        })
    };
    let is_rival = |cell: &Pos| {
        let count = |board: &Board| around.iter().filter(|&offset| board.get(wrapped(cell + offset))).count();
        // An even split goes by the colour of the square, which favours neither.
        if before.get(*cell) {
            rivals.get(*cell)
        } else {
            2 * count(rivals) + (cell.sum() % 2) as usize > count(before)
        }
    };
    board.cells().filter(is_rival).for_each(|cell| next.fill(cell, 1));
    next
}

/// How a duel stands.
pub struct Duel {
    /// Until then each team builds on its own half.
    pub runs: Tick,
    pub ends: Tick,
}

impl Duel {
    pub fn of(globe: &Globe) -> Option<Self> {
        let tuning = globe.level.tuning();
        let runs = Tick(0).after(tuning.duel_building_seconds);
        globe.rivals().map(|_| Self { runs, ends: runs.after(tuning.duel_running_seconds) })
    }

    /// How many more cells a player can place.
    pub fn cells_left(&self, globe: &Globe, player: &Player, now: Tick) -> u32 {
        let tuning = globe.level.tuning();
        (u32::from(tuning.duel_cells) + (self.runs.seconds_until(now) * *tuning.duel_cells_a_second) as u32)
            .saturating_sub(player.spent)
    }

    pub fn allows(&self, globe: &Globe, hand: SubjectId, cell: Pos, now: Tick) -> bool {
        now >= self.runs || (cell.x < globe.level.size.x / 2) == (team(hand) == BlockId(1))
    }

    /// Of the first team and of the second.
    pub fn counts(globe: &Globe) -> [u32; 2] {
        let [all, rivals] =
            [globe.land.board.as_ref(), globe.rivals()].map(|it| it.map_or(0, Board::population) as u32);
        [all.saturating_sub(rivals), rivals]
    }
}
