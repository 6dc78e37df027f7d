//! Pure data structures and algorithms: directions, the voxel grid with its rules, Life, the tile field and the path finder.

mod direction;
mod field;
mod graph;
mod grid;
pub mod life;
mod ray;
pub mod rules;
mod search;
mod way;

pub use direction::Direction;
pub use field::{Field, GroundId, PATCH, Spot, Tile, Triangle, middle, normal, spot, spots};
pub use graph::Graph;
pub use grid::{BlockId, CHUNK, CHUNK_CELLS, Extent, Grid, Node, Pos, within_chunk};
pub use search::{Flow, Reached, Search, Visit};
pub use way::Wayfinder;
