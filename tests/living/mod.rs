//! Mazes and courses in which rules run.

mod courses;
mod mazes;
mod shared;
mod worlds;

pub use worlds::outing;
