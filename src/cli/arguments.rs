//! The commands and their options.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};

use crate::app::Options;
use crate::content::{Library, Name, View, unknown};
use crate::game::Controls;
use crate::scene::Quality;

/// The longest side of a window or a picture, in pixels.
const MOST_PIXELS: u32 = 8192;

/// Games about an orb in a small world. With no command, opens the menu.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A folder whose data/, levels/ and shaders/ are laid over the shipped ones
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// off, error, warn, info, debug or trace
    #[arg(long, global = true, default_value = "warn", value_name = "LEVEL")]
    pub log_level: log::LevelFilter,
    /// Print the result as one JSON value, and exit when a match ends
    #[arg(long, global = true)]
    pub json: bool,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a level
    Play {
        /// A level's name, or a .yaml or .lay file
        level: PathBuf,
    },
    /// Watch a recording, or a level's demo
    Replay {
        /// A recording, or a level's name
        file: PathBuf,
        /// Run the match again from its inputs, with no window, and fail if anything differs
        #[arg(long)]
        verify: bool,
    },
    /// Report every problem in the files, or in all data and levels
    Check {
        /// Levels, by name or file, and data files
        files: Vec<PathBuf>,
    },
    /// Draw a picture of a level, with no display needed
    Shot {
        /// A level's name, or a .yaml or .lay file
        level: PathBuf,
        /// The PNG file to write
        #[arg(short, long, value_name = "FILE.png")]
        output: PathBuf,
        /// Draw the score, map and inventory too
        #[arg(long)]
        hud: bool,
    },
    /// List the shipped and the user's levels
    List,
}

#[derive(Args)]
#[command(next_help_heading = "Where a match runs")]
pub struct Play {
    /// No window; run flat out
    #[arg(long, global = true)]
    pub headless: bool,
    /// The computer plays
    #[arg(long, global = true)]
    bot: bool,
    /// End after N ticks, of which there are 60 a second
    #[arg(long, global = true, value_name = "N")]
    ticks: Option<u32>,
    /// The random seed [default: a new one in a window, otherwise 0]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// At most N of the level's monsters
    #[arg(long, global = true, value_name = "N")]
    monsters: Option<u32>,
    /// Write a replay
    #[arg(long, global = true, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Which orb to play
    #[arg(long, global = true, value_name = "NAME")]
    orb: Option<String>,
    /// The first view
    #[arg(long, global = true)]
    camera: Option<View>,
    /// Outlines only
    #[arg(long, global = true)]
    wireframe: bool,
    /// The size of the window or picture
    #[arg(long, global = true, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    window: (u32, u32),
    /// Detail [default: to suit the graphics driver]
    #[arg(long, global = true)]
    quality: Option<Quality>,
    /// No frame limit
    #[arg(long, global = true)]
    uncapped: bool,
}

impl Play {
    /// A run that nobody watches is repeatable unless it is given a seed.
    pub fn options(&self, library: &Library, watched: bool, exit_at_end: bool) -> Result<Options> {
        let (orbs, orb) = (
            &library.catalog.orbs,
            self.orb.as_ref().map_or_else(|| library.catalog.maze.orb.clone(), Name::from),
        );
        ensure!(orbs.contains_key(&orb), unknown("orb", orb.as_str(), orbs.keys().map(Name::as_str)));
        Ok(Options {
            controls: if self.bot { Controls::Bot } else { Controls::Person },
            ticks: self.ticks,
            seed: self.seed.or((!watched).then_some(0)),
            monsters: self.monsters,
            record: self.record.clone(),
            camera: self.camera,
            wireframe: self.wireframe,
            window: self.window,
            quality: self.quality,
            uncapped: self.uncapped,
            orb,
            exit_at_end,
        })
    }
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MOST_PIXELS).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| format!("write it like 1280x720, with each side from 1 to {MOST_PIXELS}"))
}
