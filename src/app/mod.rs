//! The program with a window: its frame loop, input and screens; and pictures taken without one.

mod clock;
mod frame_loop;
mod keyboard;
mod options;
mod screens;
mod shot;
mod steering;
mod viewer;
mod window;

use std::sync::Arc;

pub use frame_loop::run;
pub use options::Options;
pub use shot::shot;

use crate::content::Level;
use crate::game::Playback;
use crate::game::lan::Party;

/// What the window opens on.
pub enum Opening {
    Menu,
    Play(Arc<Level>),
    Watch(Box<Playback>),
    Party(Box<dyn Party>),
}
