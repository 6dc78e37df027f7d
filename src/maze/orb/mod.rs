//! An orb's master: it takes commands, moves, and tells the host what it has run into.

mod drive;
mod meet;
mod pilot;

pub use drive::Drive;
pub use meet::Meet;
pub use pilot::Pilot;
