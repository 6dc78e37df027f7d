//! Playing together.

mod modes;
mod network;
mod processes;
mod seats;
mod streams;
mod trust;
