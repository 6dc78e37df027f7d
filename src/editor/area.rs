//! The sets of cells that tools work on: boxes, lines, and whatever hangs together.

use pathfinding::prelude::bfs_reach;

use crate::world::{Direction, Extent, Pos};

/// Both corners are part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub low: Pos,
    pub high: Pos,
}

impl Area {
    pub fn between(one: Pos, other: Pos) -> Self {
        Self { low: one.inf(&other), high: one.sup(&other) }
    }

    pub fn sized(low: Pos, size: Pos) -> Self {
        Self { low, high: low + size.add_scalar(-1) }
    }

    pub fn size(self) -> Pos {
        (self.high - self.low).add_scalar(1)
    }

    pub fn contains(self, cell: Pos) -> bool {
        Extent(self.size()).contains(cell - self.low)
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> + use<> {
        Extent(self.size()).cells().map(move |cell| cell + self.low)
    }

    /// Whether a cell of it lies on one of its four sides.
    pub fn has_on_rim(self, cell: Pos) -> bool {
        [0, 2].into_iter().any(|axis| cell[axis] == self.low[axis] || cell[axis] == self.high[axis])
    }
}

/// Each cell shares a side with the last, so that a line of wall is tight and a line of floor can be walked.
pub fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (way, span) = ((to - from).map(i32::signum), (to - from).abs());
    std::iter::successors(Some(from), move |&at| {
        let share = |axis: usize| (f64::from((at[axis] - from[axis]).abs()) + 0.5) / f64::from(span[axis]);
        let axis =
            (0..3).filter(|&axis| at[axis] != to[axis]).min_by(|&a, &b| share(a).total_cmp(&share(b)))?;
        Some(at + Pos::ith(axis, way[axis]))
    })
}

/// The cells of one floor that belong, and that can be reached from the first through others that do.
pub fn flood(first: Pos, belongs: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let beside =
        |at: &Pos| Direction::LEVEL.map(|way| at + way.vector()).into_iter().filter(|&it| belongs(it));
    bfs_reach(first, beside).collect()
}
