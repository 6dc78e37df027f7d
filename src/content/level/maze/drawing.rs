//! Floors drawn as rows of symbols, and the way back from a cell to its line.

use crate::content::Problem;
use crate::world::{Extent, Pos};

/// The longest side of a maze, its most floors, and its most cells.
const MOST_SIDE: usize = 1024;
const MOST_FLOORS: usize = 64;
const MOST_CELLS: usize = 1 << 20;

#[derive(Debug)]
pub struct Drawing {
    pub file: String,
    pub extent: Extent,
    /// In node order.
    pub symbols: Vec<char>,
    /// The line of each row.
    pub lines: Vec<usize>,
}

impl Drawing {
    /// An empty drawing, unless the size is past the limits.
    pub fn sized(file: &str, line: usize, [x, y, z]: [usize; 3]) -> Result<Self, Problem> {
        can_be([x, y, z]).map_err(|cause| Problem::new(file, Some(line), cause))?;
        let extent = Extent::new(x as i32, y as i32, z as i32);
        Ok(Self { file: file.to_owned(), extent, symbols: Vec::new(), lines: Vec::new() })
    }

    pub fn symbol(&self, cell: Pos) -> Option<char> {
        self.extent.contains(cell).then(|| self.symbols[self.extent.node(cell).index()])
    }

    pub fn problem_at(&self, cell: Pos, cause: &str) -> Problem {
        let line = self.lines[(cell.y * self.extent.0.z + cell.z) as usize];
        Problem::new(&self.file, Some(line), format!("{cause} (cell {} of the row)", cell.x + 1)).at(cell)
    }

    /// A problem with the drawing as a whole.
    pub fn problem(&self, cause: &str) -> Problem {
        Problem::new(&self.file, self.lines.first().copied(), cause)
    }
}

pub fn can_be([x, y, z]: [usize; 3]) -> Result<(), String> {
    if x.max(z) > MOST_SIDE || y > MOST_FLOORS || x * y * z > MOST_CELLS {
        let limit = format!("{MOST_SIDE} cells a side, {MOST_FLOORS} floors and {MOST_CELLS} cells in all");
        return Err(format!("{x}×{y}×{z} is over the limit of {limit}"));
    }
    Ok(())
}
