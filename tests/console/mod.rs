//! The game as a player has it, worked with injected keys, pads and clicks, and with no window.

mod menus;
mod pads;
mod settings;
mod split;
pub mod support;
mod texts;
