//! A world's surface, smoothed: what a maze or a course that is laid over the world goes by.

use super::Nature;
use crate::world::{BlockId, Extent, Grid, Pos, Spot, spots};

/// Columns whose heights differ by more than this many blocks meet in a cliff, and the rest in a slope.
pub const STEEPEST: i32 = 2;
/// How many blocks of a tree count as in the way.
pub const POST: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// Of the ground's top.
    pub height: i32,
    /// That of whatever liquid lies on it, or else the same.
    pub level: i32,
    /// The ground's top block.
    pub under: BlockId,
    /// What one meets there: the ground, or else what stands or lies on it.
    pub block: BlockId,
    /// That block is solid, and stands on the ground.
    pub is_post: bool,
}

#[derive(Clone, Debug)]
pub struct Country {
    /// One layer, with a column wherever there is ground.
    columns: Grid<Option<Column>>,
}

impl Country {
    pub fn new(grid: &Grid, nature: &Nature) -> Self {
        let size = grid.extent().0;
        Self {
            columns: Grid::from_par_fn(Extent::new(size.x, 1, size.z), |at| survey(grid, nature, at.xz())),
        }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        spots(Spot::zeros(), self.columns.extent().0.xz().add_scalar(-1))
    }

    pub fn column(&self, spot: Spot) -> Option<Column> {
        self.columns.get(Pos::new(spot.x, 0, spot.y))
    }

    /// Looks at a column again, and says whether it has changed. The slopes beside it then have too.
    pub fn update(&mut self, grid: &Grid, nature: &Nature, spot: Spot) -> bool {
        let (before, column) = (self.column(spot), survey(grid, nature, spot));
        self.columns.set(Pos::new(spot.x, 0, spot.y), column);
        before != column
    }

    pub fn changes_since(&self, earlier: &Self) -> impl Iterator<Item = Spot> + use<> {
        self.columns.changes_since(&earlier.columns).into_iter().map(|cell| cell.xz())
    }

    /// A tile's five heights. Each corner is the mean of the columns around it that no cliff parts from this one.
    pub fn heights(&self, spot: Spot) -> Option<[f32; 5]> {
        let own = self.column(spot)?.height;
        let corner = |corner: [i32; 2]| {
            let around = spots(spot + Spot::from(corner).add_scalar(-1), spot + Spot::from(corner));
            let mut columns: Vec<Column> = around.filter_map(|it| self.column(it)).collect();
            columns.sort_unstable_by_key(|it| it.height);
            let mut groups = columns.chunk_by(|low, high| high.height - low.height <= STEEPEST);
            let joined = groups.find(|group| group.iter().any(|it| it.height == own)).unwrap_or_default();
            let (heights, wet) =
                (joined.iter().map(|it| it.height), joined.iter().filter(|it| it.level > it.height));
            // A bank holds its water.
            let bank = wet.map(|it| it.level).max().filter(|&level| heights.clone().any(|it| it >= level));
            (heights.sum::<i32>() as f32 / joined.len() as f32).max(bank.unwrap_or(0) as f32)
        };
        let [a, b, c, d] = [[0, 0], [1, 0], [1, 1], [0, 1]].map(corner);
        Some([a, b, c, d, (a + b + c + d) / 4.0])
    }
}

/// A world's own kinds of block are solid ground.
fn survey(grid: &Grid, nature: &Nature, spot: Spot) -> Option<Column> {
    let at = |y| grid.get(Pos::new(spot.x, y, spot.y));
    let kind = |y| nature.blocks.get(usize::from(at(y).0)).map(|block| &block.kind);
    let top = (0..grid.extent().0.y).rfind(|&y| kind(y).is_none_or(|it| it.is_solid() && !it.stands))?;
    let cover = kind(top + 1).filter(|it| it.is_solid() || it.rolls_as.is_some() || it.walks_as.is_some());
    Some(Column {
        height: top + 1,
        level: (top + 1..).find(|&y| {
            !kind(y).is_some_and(|it| it.look.block && !it.is_solid()) || y >= grid.extent().0.y
        })?,
        under: at(top),
        block: at(top + i32::from(cover.is_some())),
        is_post: cover.is_some_and(|it| it.is_solid()),
    })
}
