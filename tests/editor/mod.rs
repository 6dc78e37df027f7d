//! Editing levels.

mod files;
mod random;
mod support;
mod tools;
mod window;
