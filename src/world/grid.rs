//! A box of cells, stored in 16³ chunks that know when they last changed.

use nalgebra::Vector3;
use serde::{Deserialize, Serialize};

/// A cell's coordinates.
pub type Pos = Vector3<i32>;

/// The side of a chunk, in cells.
pub const CHUNK: i32 = 16;
const CHUNK_CELLS: usize = (CHUNK * CHUNK * CHUNK) as usize;

/// A place in a level's list of blocks. The default is air.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BlockId(pub u16);

/// A cell's number within an [`Extent`]: x counts fastest, then z, then y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Node(pub u32);

impl Node {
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

    pub fn contains(self, pos: Pos) -> bool {
        (0..self.0.x).contains(&pos.x) && (0..self.0.y).contains(&pos.y) && (0..self.0.z).contains(&pos.z)
    }

    /// Brings a cell beyond one face back in through the opposite face.
    pub fn wrap(self, pos: Pos) -> Pos {
        pos.zip_map(&self.0, i32::rem_euclid)
    }

    /// The cell must lie inside.
    pub fn node(self, pos: Pos) -> Node {
        Node((pos.x + self.0.x * (pos.z + self.0.z * pos.y)) as u32)
    }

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
        (low.y..high.y).flat_map(move |y| {
            (low.z..high.z).flat_map(move |z| (low.x..high.x).map(move |x| Pos::new(x, y, z)))
        })
    }
}

#[derive(Clone, Debug)]
struct Chunk<T> {
    /// Absent while every cell holds the default.
    cells: Option<Box<[T; CHUNK_CELLS]>>,
    revision: u64,
}

/// One value for each cell of a box. Outside it everything reads as the default.
#[derive(Clone, Debug)]
pub struct Grid<T = BlockId> {
    extent: Extent,
    chunk_extent: Extent,
    chunks: Vec<Chunk<T>>,
    revision: u64,
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    pub fn new(extent: Extent) -> Self {
        Self::from_fn(extent, |_| T::default())
    }

    /// Asks for the cells in node order.
    pub fn from_fn(extent: Extent, mut value: impl FnMut(Pos) -> T) -> Self {
        let chunk_extent = Extent(extent.0.map(|side| (side + CHUNK - 1) / CHUNK));
        let chunks = vec![Chunk { cells: None, revision: 0 }; chunk_extent.volume()];
        let mut grid = Self { extent, chunk_extent, chunks, revision: 0 };
        extent.cells().for_each(|pos| _ = grid.store(pos, value(pos)));
        grid
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// The size counted in chunks.
    pub fn chunk_extent(&self) -> Extent {
        self.chunk_extent
    }

    /// Rises with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Rises with every change in the chunk or in a cell that touches it.
    pub fn chunk_revision(&self, chunk: Pos) -> u64 {
        self.chunks[self.chunk_extent.node(chunk).index()].revision
    }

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
            self.revision += 1;
            for chunk in self.chunk_extent.between(pos.add_scalar(-1) / CHUNK, pos.add_scalar(1) / CHUNK) {
                self.chunks[self.chunk_extent.node(chunk).index()].revision = self.revision;
            }
        }
    }

    fn store(&mut self, pos: Pos, value: T) -> bool {
        let changed = self.get(pos) != value;
        if changed {
            let (chunk, cell) = self.locate(pos);
            self.chunks[chunk].cells.get_or_insert_with(|| Box::new([T::default(); CHUNK_CELLS]))[cell] =
                value;
        }
        changed
    }

    fn locate(&self, pos: Pos) -> (usize, usize) {
        let [x, y, z] = [pos.x as usize, pos.y as usize, pos.z as usize];
        let (side, chunks) = (CHUNK as usize, self.chunk_extent.0);
        let chunk = x / side + chunks.x as usize * (z / side + chunks.z as usize * (y / side));
        (chunk, x % side + side * (z % side + side * (y % side)))
    }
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
        grid.set(Pos::new(16, 3, 8), BlockId(1));
        assert_eq!(grid.revision(), 1, "writing the same value is no change");
    }

    #[test]
    fn every_cell_keeps_its_own_value() {
        let extent = Extent::new(33, 17, 18);
        let grid = Grid::from_fn(extent, |pos| extent.node(pos));
        assert!(extent.cells().all(|pos| extent.pos(grid.get(pos)) == pos));
        assert_eq!(grid.get(Pos::new(-1, 0, 0)), Node(0));
    }
}
