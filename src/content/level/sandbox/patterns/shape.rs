//! The living cells of a pattern, before it is known what board they need.

use nalgebra::Vector2;

use super::MOST_RUN_SIDE;
use crate::world::Pos;
use crate::world::life::{Board, Layout};

/// East and south.
pub type Point = Vector2<i64>;

/// Exactly two whole numbers.
pub fn parse_point<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<Point> {
    let mut words = words.into_iter();
    let x: i32 = words.next()?.trim().parse().ok()?;
    let y: i32 = words.next()?.trim().parse().ok()?;
    words.next().is_none().then(|| Point::new(x.into(), y.into()))
}

/// A rectangle of cells.
#[derive(Clone, Copy, Default)]
pub struct Area {
    pub low: Point,
    /// Just beyond its highest corner.
    pub end: Point,
}

impl Area {
    pub fn of_run(first: Point, length: i64) -> Self {
        Self { low: first, end: first + Point::new(length, 1) }
    }

    pub fn size(self) -> Point {
        self.end - self.low
    }

    pub fn moved(self, by: Point) -> Self {
        Self { low: self.low + by, end: self.end + by }
    }

    /// The smallest that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.inf(&other.low), end: self.end.sup(&other.end) }
    }
}

/// A living cell, and a bit for it and for each of the 63 east of it.
struct Word {
    first: Point,
    bits: u64,
}

/// More living cells in a row than a word holds.
struct Run {
    first: Point,
    length: i64,
}

/// Once it is too large to be run, only its area is kept up.
#[derive(Default)]
pub struct Shape {
    words: Vec<Word>,
    runs: Vec<Run>,
    area: Option<Area>,
}

impl Shape {
    /// Most runs go into the word before them.
    #[inline(always)]
    pub fn add_run(&mut self, first: Point, length: i64) {
        if let Some(word) = self.words.last_mut()
            && let Some(area) = &mut self.area
            && word.first.y == first.y
            && word.first.x <= first.x
            && length > 0
            && first.x + length <= word.first.x + 64
        {
            word.bits |= u64::MAX >> (64 - length) << (first.x - word.first.x);
            area.end.x = area.end.x.max(first.x + length);
        } else if length > 64 {
            self.add_long_run(first, length);
        } else if length > 0 {
            self.add_word(first, u64::MAX >> (64 - length));
        }
    }

    /// A bit for a cell and for each of the 63 east of it.
    pub fn add_word(&mut self, start: Point, bits: u64) {
        if bits == 0 {
            return;
        }
        let first = start + Point::new(bits.trailing_zeros().into(), 0);
        let bits = bits >> bits.trailing_zeros();
        self.cover(Area::of_run(first, (64 - bits.leading_zeros()).into()));
        if self.can_be_run() {
            self.words.push(Word { first, bits });
        }
    }

    fn add_long_run(&mut self, first: Point, length: i64) {
        self.cover(Area::of_run(first, length));
        if self.can_be_run() {
            self.runs.push(Run { first, length });
        }
    }

    fn cover(&mut self, added: Area) {
        self.area = Some(self.area.map_or(added, |area| area.union(added)));
    }

    fn can_be_run(&self) -> bool {
        self.area().size().max() <= MOST_RUN_SIDE
    }

    /// What holds all its life.
    pub fn area(&self) -> Area {
        self.area.unwrap_or_default()
    }

    /// Counted from its lowest corner; none if it is too large to be run.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let low = self.area().low;
        let can_be_run = self.can_be_run();
        let of_words = self.words.iter().flat_map(|word| {
            (0..64).filter(|x| word.bits >> x & 1 == 1).map(|x| word.first + Point::new(x, 0))
        });
        let of_runs = self.runs.iter().flat_map(|run| (0..run.length).map(|x| run.first + Point::new(x, 0)));
        of_words.chain(of_runs).map(move |cell| cell - low).take_while(move |_| can_be_run)
    }

    /// On a board whose first cell is at `origin`, in the middle layer, unless it reaches beyond that board.
    pub fn to_board(&self, layout: Layout, origin: Point) -> Option<Board> {
        let end = origin + layout.size.xz().cast();
        if self.area.is_some_and(|area| (area.low - origin).min() < 0 || (end - area.end).min() < 0) {
            return None;
        }
        let cell =
            |at: Point| Pos::new((at.x - origin.x) as i32, layout.size.y / 2, (at.y - origin.y) as i32);
        let mut board = Board::new(layout);
        for word in &self.words {
            board.sow(cell(word.first), word.bits);
        }
        for run in &self.runs {
            board.fill(cell(run.first), run.length as i32);
        }
        Some(board)
    }
}
