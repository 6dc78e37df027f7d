//! The marble game.

mod checkpoints;
mod files;
mod lan;
mod physics;
mod records;
mod rules;
mod shipped;
pub mod support;
mod things;
