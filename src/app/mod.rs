//! The program with a window: its frame loop, input and screens; and pictures taken without one.

mod clock;
mod frame_loop;
mod keyboard;
mod screens;
mod shot;
mod steering;
mod viewer;
mod window;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

pub use frame_loop::run;
pub use shot::shot;

use crate::content::{Level, Library, Name, View};
use crate::game::{Controls, Live, Playback};
use crate::maze::{Seat, Setup};
use crate::scene::Quality;

/// What the window opens on.
pub enum Opening {
    Menu,
    Play(Arc<Level>),
    Watch(Box<Playback>),
}

/// What the command line or the menu has chosen.
#[derive(Clone, Debug)]
pub struct Options {
    pub controls: Controls,
    pub ticks: Option<u32>,
    /// Without one, each match gets a new one.
    pub seed: Option<u64>,
    pub monsters: Option<u32>,
    pub record: Option<PathBuf>,
    /// A name in the data's `orbs`.
    pub orb: Name,
    /// Without one, the level's own.
    pub camera: Option<View>,
    pub wireframe: bool,
    pub window: (u32, u32),
    pub quality: Option<Quality>,
    pub uncapped: bool,
    pub exit_at_end: bool,
}

impl Options {
    /// A match on a level, recorded if that was asked for.
    pub fn start(&self, library: &Library, level: Arc<Level>) -> Result<Live> {
        let name = library.interface.texts.get(if self.controls == Controls::Bot {
            "name_bot"
        } else {
            "name_player"
        });
        let seats = vec![Seat { name: name.to_owned(), orb: self.orb.to_string() }];
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let mut live = Live::new(level, Setup { seed, monsters: self.monsters, seats }, self.controls);
        self.record.iter().try_for_each(|path| live.record(path))?;
        Ok(live)
    }
}
