//! What every game's simulation stands on: ticks, subjects with masters and shadows, and the post office.
//! Nothing here or in a game's systems may depend on the wall clock, on hash-map order or on the machine.

mod game;
mod post;
mod seats;
mod simulation;
mod stride;
mod subject;
mod tick;
mod wilds;

pub use game::Game;
pub(crate) use game::{common_messages, hear_inbox};
pub use post::{Address, Envelope, Group, PostOffice};
pub use seats::{Mode, Outcome, Seat, Seating, Setup};
pub use simulation::{Beat, News, Random, Simulation, digest, digest_all};
pub use stride::{History, Stride};
pub use subject::{Directory, Master, Role, Shadow, SubjectId, inherit, recast, role, spawn};
pub use tick::{Tick, stopwatch};
pub use wilds::{Wilds, WorldSnapshot};
