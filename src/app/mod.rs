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

use crate::content::Level;
use crate::game::Playback;
use crate::game::lan::Party;

/// What the window opens on.
pub enum Opening {
    Menu,
    Play(Level),
    Watch(Box<dyn Playback>),
    Party(Box<dyn Party>),
}
