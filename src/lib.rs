//! Orbarium: games about an orb in a small world. `docs/architecture.md` tells how the modules stack.

pub mod app;
pub mod audio;
pub mod cli;
pub mod content;
pub mod editor;
pub mod game;
pub mod marble;
pub mod maze;
pub mod net;
pub mod render;
pub mod replay;
pub mod sandbox;
pub mod scene;
pub mod sim;
pub mod ui;
pub mod world;
