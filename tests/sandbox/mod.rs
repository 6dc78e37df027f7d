//! The sandbox and Life.

mod animals;
mod crowds;
mod engine;
mod files;
mod lan;
mod life;
mod nature;
mod playing;
mod saves;
pub mod support;
mod window;
