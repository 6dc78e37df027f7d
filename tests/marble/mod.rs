//! The marble game.

mod physics;
pub mod support;
