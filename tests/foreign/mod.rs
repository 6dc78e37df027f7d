//! Other programs' files: reading them, refusing them by name, and writing them without a silent loss.

mod conversions;
mod large;
mod models;
mod patterns;
mod sounds;
mod support;
