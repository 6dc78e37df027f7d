//! Playing together.

mod dropouts;
mod modes;
pub mod network;
mod processes;
mod seats;
pub mod streams;
mod trust;
