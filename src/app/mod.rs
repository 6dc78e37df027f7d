//! The program with a window: its frame loop, input and screens; and pictures taken without one.

mod building;
mod buttons;
mod clock;
mod console;
mod frame_loop;
mod lessons;
mod options;
#[cfg(feature = "pads")]
mod pad_driver;
mod pads;
mod roaming;
mod screens;
mod shot;
mod split;
mod steering;
mod viewer;
mod walking;
mod window;

pub use console::{Console, MOST_PLAYERS, Shown};
pub use frame_loop::run;
pub use options::Options;
pub use pads::PadEvent;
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
    /// And then the menu.
    Intro,
    Play(Level),
    Edit(Desk),
    Watch(Box<dyn Playback>),
    Party(Box<dyn Party>),
}
