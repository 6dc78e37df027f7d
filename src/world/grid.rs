//! A box of cells, stored in 16³ chunks that know when they last changed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use nalgebra::Vector3;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

/// A cell's coordinates.
pub type Pos = Vector3<i32>;

/// The side of a chunk, in cells.
pub const CHUNK: i32 = 16;
pub const CHUNK_CELLS: usize = (CHUNK * CHUNK * CHUNK) as usize;

/// No two changes share a revision, even in two copies of a grid, so whatever is worked out from one stays right
/// when a grid is put back to an earlier state. The numbers differ from run to run, and mean nothing else.
static REVISIONS: AtomicU64 = AtomicU64::new(1);

pub(super) fn next_revision() -> u64 {
    REVISIONS.fetch_add(1, Ordering::Relaxed)
}

/// A place in a level's list of blocks. The default is air.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BlockId(pub u16);

/// A cell's number within an [`Extent`]: x counts fastest, then z, then y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Node(pub u32);

impl Node {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The size of a box whose lowest corner is the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent(pub Pos);

impl Extent {
    pub fn new(x: i32, y: i32, z: i32) -> Self {
        Self(Pos::new(x, y, z))
    }

    pub fn volume(self) -> usize {
        self.0.x as usize * self.0.y as usize * self.0.z as usize
    }

    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        // A negative number becomes a great one.
        ((pos.x as u32) < self.0.x as u32)
            & ((pos.y as u32) < self.0.y as u32)
            & ((pos.z as u32) < self.0.z as u32)
    }

    /// Brings a cell beyond one face back in through the opposite face.
    pub fn wrap(self, pos: Pos) -> Pos {
        pos.zip_map(&self.0, i32::rem_euclid)
    }

    /// The cell must lie inside.
    #[inline]
    pub fn node(self, pos: Pos) -> Node {
        Node((pos.x + self.0.x * (pos.z + self.0.z * pos.y)) as u32)
    }

    #[inline]
    pub fn pos(self, node: Node) -> Pos {
        let (row, x) = (node.0 as i32 / self.0.x, node.0 as i32 % self.0.x);
        Pos::new(x, row / self.0.z, row % self.0.z)
    }

    /// Every cell, in node order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        self.between(Pos::zeros(), self.0)
    }

    /// The cells from `low` to `high`, both included, as far as they lie inside.
    pub fn between(self, low: Pos, high: Pos) -> impl Iterator<Item = Pos> {
        let (low, high) = (low.sup(&Pos::zeros()), high.add_scalar(1).inf(&self.0));
        // Counting by hand is several times as fast as ranges within ranges.
        let mut at = if low.x < high.x && low.z < high.z { low } else { high };
        std::iter::from_fn(move || {
            let cell = (at.y < high.y).then_some(at)?;
            at.x += 1;
            if at.x == high.x {
                (at.x, at.z) = (low.x, at.z + 1);
                if at.z == high.z {
                    (at.z, at.y) = (low.z, at.y + 1);
                }
            }
            Some(cell)
        })
    }
}

#[derive(Clone, Debug)]
struct Chunk<T> {
    /// Absent while every cell holds the default.
    cells: Option<Arc<[T; CHUNK_CELLS]>>,
    revision: u64,
}

/// One value for each cell of a box. Outside it everything reads as the default. Copies share their chunks until they change.
#[derive(Clone, Debug)]
pub struct Grid<T = BlockId> {
    extent: Extent,
    chunk_extent: Extent,
    chunks: Vec<Chunk<T>>,
    revision: u64,
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    pub fn new(extent: Extent) -> Self {
        let chunk_extent = Extent(extent.0.map(|side| (side + CHUNK - 1) / CHUNK));
        let chunks = vec![Chunk { cells: None, revision: 0 }; chunk_extent.volume()];
        Self { extent, chunk_extent, chunks, revision: 0 }
    }

    /// Asks for the cells in node order.
    pub fn from_fn(extent: Extent, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut grid = Self::new(extent);
        extent.cells().for_each(|pos| _ = grid.store(pos, value(pos)));
        grid
    }

    /// Asks for the cells on all threads.
    pub fn from_par_fn(extent: Extent, value: impl Fn(Pos) -> T + Sync) -> Self
    where
        T: Send + Sync,
    {
        Self::from_par_chunks(extent, |low, cells| {
            extent
                .between(low, low.add_scalar(CHUNK - 1))
                .for_each(|pos| cells[within_chunk(pos)] = value(pos))
        })
    }

    /// The same a chunk at a time. `fill` gets its lowest cell, and must leave alone what lies outside the box.
    pub fn from_par_chunks(extent: Extent, fill: impl Fn(Pos, &mut [T; CHUNK_CELLS]) + Sync) -> Self
    where
        T: Send + Sync,
    {
        let mut grid = Self::new(extent);
        grid.chunks.par_iter_mut().enumerate().for_each(|(at, chunk)| {
            let (low, mut cells) =
                (grid.chunk_extent.pos(Node(at as u32)) * CHUNK, [T::default(); CHUNK_CELLS]);
            fill(low, &mut cells);
            chunk.cells = stored(&cells);
        });
        grid
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// The size counted in chunks.
    pub fn chunk_extent(&self) -> Extent {
        self.chunk_extent
    }

    /// New after every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// New after every change in the chunk or in a cell that touches it.
    #[inline]
    pub fn chunk_revision(&self, chunk: Pos) -> u64 {
        self.chunks[self.chunk_extent.node(chunk).index()].revision
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> T {
        if !self.extent.contains(pos) {
            return T::default();
        }
        let (chunk, cell) = self.locate(pos);
        self.chunks[chunk].cells.as_ref().map_or_else(T::default, |cells| cells[cell])
    }

    /// Does nothing outside the box.
    pub fn set(&mut self, pos: Pos, value: T) {
        if self.extent.contains(pos) && self.store(pos, value) {
            self.revise(pos.add_scalar(-1) / CHUNK, pos.add_scalar(1) / CHUNK);
        }
    }

    /// Its cells in node order; perhaps nothing, if all hold the default.
    #[inline]
    pub fn chunk(&self, chunk: Pos) -> Option<&[T; CHUNK_CELLS]> {
        self.chunks[self.chunk_extent.node(chunk).index()].cells.as_deref()
    }

    pub fn set_chunk(&mut self, chunk: Pos, cells: &[T; CHUNK_CELLS]) {
        self.chunks[self.chunk_extent.node(chunk).index()].cells = stored(cells);
        self.revise(chunk.add_scalar(-1), chunk.add_scalar(1));
    }

    /// Whether a chunk is the same in another grid of this size.
    pub fn agrees(&self, other: &Self, chunk: Pos) -> bool {
        match (self.chunk(chunk), other.chunk(chunk)) {
            (Some(own), Some(theirs)) => std::ptr::eq(own, theirs) || own == theirs,
            (own, theirs) => own.or(theirs).is_none_or(|cells| *cells == [T::default(); CHUNK_CELLS]),
        }
    }

    /// The cells that differ from those of an earlier state, chunk by chunk.
    pub fn changes_since(&self, earlier: &Self) -> Vec<Pos> {
        let chunks = self.chunk_extent.cells().filter(|&chunk| !self.agrees(earlier, chunk));
        let (blank, mut changed) = ([T::default(); CHUNK_CELLS], Vec::new());
        for chunk in chunks {
            let pairs =
                self.chunk(chunk).unwrap_or(&blank).iter().zip(earlier.chunk(chunk).unwrap_or(&blank));
            let places = (0..).zip(pairs).filter(|(_, (now, before))| now != before);
            changed.extend(places.map(|it| chunk * CHUNK + Extent::new(CHUNK, CHUNK, CHUNK).pos(Node(it.0))));
        }
        changed
    }

    fn revise(&mut self, low: Pos, high: Pos) {
        self.revision = next_revision();
        let (chunks, extent, revision) = (&mut self.chunks, self.chunk_extent, self.revision);
        extent.between(low, high).for_each(|chunk| chunks[extent.node(chunk).index()].revision = revision);
    }

    fn store(&mut self, pos: Pos, value: T) -> bool {
        let changed = self.get(pos) != value;
        if changed {
            let (chunk, cell) = self.locate(pos);
            Arc::make_mut(
                self.chunks[chunk].cells.get_or_insert_with(|| Arc::new([T::default(); CHUNK_CELLS])),
            )[cell] = value;
        }
        changed
    }

    #[inline]
    fn locate(&self, pos: Pos) -> (usize, usize) {
        let [x, y, z] = [pos.x as usize, pos.y as usize, pos.z as usize];
        let (side, chunks) = (CHUNK as usize, self.chunk_extent.0);
        let chunk = x / side + chunks.x as usize * (z / side + chunks.z as usize * (y / side));
        (chunk, within_chunk(pos))
    }
}

/// A cell's place among those of its chunk.
#[inline]
pub fn within_chunk(pos: Pos) -> usize {
    ((pos.x & (CHUNK - 1)) + CHUNK * ((pos.z & (CHUNK - 1)) + CHUNK * (pos.y & (CHUNK - 1)))) as usize
}

fn stored<T: Copy + Default + PartialEq>(cells: &[T; CHUNK_CELLS]) -> Option<Arc<[T; CHUNK_CELLS]>> {
    cells.iter().any(|cell| *cell != T::default()).then(|| Arc::new(*cells))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_marks_exactly_the_chunks_that_touch_it() {
        let mut grid = Grid::new(Extent::new(40, 20, 40));
        grid.set(Pos::new(16, 3, 8), BlockId(1));
        let marked: Vec<Pos> =
            grid.chunk_extent().cells().filter(|&at| grid.chunk_revision(at) > 0).collect();
        assert_eq!(marked, [Pos::new(0, 0, 0), Pos::new(1, 0, 0)]);
        let before = grid.revision();
        grid.set(Pos::new(16, 3, 8), BlockId(1));
        assert_eq!(grid.revision(), before, "writing the same value is no change");
    }

    #[test]
    fn the_cells_between_two_corners_come_in_node_order() {
        let (extent, mut random) = (Extent::new(4, 3, 5), fastrand::Rng::with_seed(1));
        for _ in 0..500 {
            let [low, high] = [(); 2].map(|()| Pos::from_fn(|_, _| random.i32(-2..7)));
            let all = (0..60).map(|node| extent.pos(Node(node)));
            assert!(extent.between(low, high).eq(all.filter(|&cell| low <= cell && cell <= high)));
        }
    }

    #[test]
    fn every_cell_keeps_its_own_value() {
        let extent = Extent::new(33, 17, 18);
        let grid = Grid::from_fn(extent, |pos| extent.node(pos));
        assert!(extent.cells().all(|pos| extent.pos(grid.get(pos)) == pos));
        assert_eq!(grid.get(Pos::new(-1, 0, 0)), Node(0));
    }
}
