//! What every game's simulation stands on: ticks, subjects with masters and shadows, and the post office.
//! Nothing here or in a game's systems may depend on the wall clock, on hash-map order or on the machine.

mod post;
mod simulation;
mod subject;
mod tick;

pub use post::{Address, Envelope, Group, PostOffice};
pub use simulation::{Beat, Random, Simulation, digest};
pub use subject::{Directory, Master, Role, Shadow, SubjectId, spawn};
pub use tick::Tick;
