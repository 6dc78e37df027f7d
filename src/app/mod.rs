//! The program with a window: its frame loop, input and screens; and pictures taken without one.

mod building;
mod clock;
mod frame_loop;
mod keyboard;
mod options;
mod roaming;
mod screens;
mod shot;
mod steering;
mod viewer;
mod walking;
mod window;

pub use frame_loop::run;
pub use options::Options;
pub use shot::shot;

use crate::content::{Level, Sketch};
use crate::editor::{Amendment, Folio};
use crate::game::Playback;
use crate::game::lan::Party;

/// What the editor opens on.
pub enum Desk {
    /// It asks for the kind and the size. The level is for a file, if one is named.
    New(Option<std::path::PathBuf>),
    /// With what has been changed in it while it was played.
    Open(Folio, Box<Sketch>, Vec<Amendment>),
}

/// What the window opens on.
pub enum Opening {
    Menu,
    Play(Level),
    Edit(Desk),
    Watch(Box<dyn Playback>),
    Party(Box<dyn Party>),
}
