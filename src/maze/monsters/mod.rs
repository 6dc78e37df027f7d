//! A monster's master: it notices orbs, talks, plans by its strategy, and walks.

mod mind;
mod path;
mod probe;
mod retreat;
mod sight;
mod strategy;
mod think;
mod voice;
mod walk;

pub use mind::Mind;
pub use path::{Path, walk};
pub use probe::Probe;
pub use retreat::TurnBack;
pub use think::Think;
pub use voice::Listen;
pub use walk::Walk;
