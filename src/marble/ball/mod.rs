//! The master of a player's ball, and what it shares with every other ball.

mod bump;
mod meet;
mod obey;
mod roll;

pub use bump::Bump;
pub use meet::Meet;
pub use obey::{Obey, Pilot};
pub use roll::Roll;
