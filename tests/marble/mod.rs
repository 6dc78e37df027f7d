//! The marble game.

mod files;
mod lan;
mod physics;
mod records;
mod rules;
mod shipped;
pub mod support;
mod things;
