//! The cells or tiles of a sketch.

use crate::content::level::course::Height;
use crate::world::{Extent, Pos};

/// A course's tiles all lie at y = 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub extent: Extent,
    /// In node order.
    pub(in crate::content::level) cells: Vec<Cell>,
}

/// It means something only to the sketch that has made it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub height: Height,
    /// The number of its set of symbols.
    pub set: u16,
}

impl Sheet {
    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.cells.iter_mut()
    }

    /// Asks for the cells in node order.
    pub fn from_fn(extent: Extent, cell: impl FnMut(Pos) -> Cell) -> Self {
        Self { extent, cells: extent.cells().map(cell).collect() }
    }

    pub fn get(&self, at: Pos) -> Option<Cell> {
        self.extent.contains(at).then(|| self.cells[self.extent.node(at).index()])
    }

    /// Returns what was there. Does nothing outside.
    pub fn set(&mut self, at: Pos, cell: Cell) -> Option<Cell> {
        let index = self.extent.contains(at).then(|| self.extent.node(at).index())?;
        Some(std::mem::replace(&mut self.cells[index], cell))
    }

    /// Counted through all floors.
    pub(super) fn rows(&self) -> std::slice::Chunks<'_, Cell> {
        self.cells.chunks(self.extent.0.x as usize)
    }
}
