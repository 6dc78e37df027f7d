//! Pure data structures and algorithms: directions, the voxel grid and the path finder.

mod direction;
mod graph;
mod grid;
mod search;

pub use direction::Direction;
pub use graph::Graph;
pub use grid::{BlockId, CHUNK, Extent, Grid, Node, Pos};
pub use search::{Flow, Reached, Search, Visit};
