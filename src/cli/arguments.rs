//! The commands and their options.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};

use crate::app::Options;
use crate::content::{Freedom, Library, Name, Settings, Source, Stamp, View, unknown};
use crate::game::lan::{MOST_NAME, tidy};
use crate::game::{Controls, Ghost, Keeping, Worlds};
use crate::net::{DEFAULT_PORT, Destination};
use crate::scene::Quality;
use crate::sim::Seat;

/// The longest side of a window or a picture, in pixels.
const MOST_PIXELS: u32 = 8192;

/// Games about an orb in a small world. With no command, opens the menu.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A folder whose data/, levels/ and shaders/ are laid over the shipped ones and your own
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// A folder whose data/, levels/ and shaders/ are read in place of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    pub base: Option<PathBuf>,
    /// off, error, warn, info, debug or trace [default: info for a headless host, otherwise warn]
    #[arg(long, global = true, value_name = "LEVEL")]
    pub log_level: Option<log::LevelFilter>,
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
        /// A level's name, or a file: .yaml, .lay, .orb, .vox or a Life pattern
        level: PathBuf,
    },
    /// Open the level editor
    Edit {
        /// A level's name, or a file. One that does not exist yet is made
        level: Option<PathBuf>,
    },
    /// Host a game on the LAN. With --headless and no --bot, a dedicated server
    Host(HostArguments),
    /// Join a game on the LAN, trying for ten seconds
    Join {
        /// An address or host name, perhaps with :PORT
        address: Destination,
        /// Only watch
        #[arg(long)]
        watch: bool,
    },
    /// List the games on the LAN
    Games,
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
        /// A level's name, or a file: .yaml, .lay, .orb, .vox or a Life pattern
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
    /// The game's own files
    #[command(subcommand)]
    Data(DataCommand),
    /// Generate a world or a Life board
    New(NewArguments),
    /// Write a level in another format, by extension: .yaml, .lay, .orb, .vox, .svg or a Life pattern
    Convert {
        /// A level's name, or a file
        input: PathBuf,
        output: PathBuf,
    },
    /// Run a Life pattern, with no window
    Life {
        /// An RLE, .cells, Life 1.05 or Life 1.06 file, or a board by its name or file
        pattern: PathBuf,
        #[arg(long, value_name = "N")]
        generations: u32,
        /// Where to write the result
        #[arg(short, long, value_name = "OUT.rle")]
        output: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub enum DataCommand {
    /// Write out data/, levels/ and shaders/, to change and then give to --data. No file is replaced
    Export {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Print the JSON Schema of data and level files, for text editors
    Schema,
    /// Print the reference page of every key, as Markdown
    Reference,
}

#[derive(Args)]
pub struct NewArguments {
    #[arg(value_parser = ["sandbox", "life"])]
    pub kind: String,
    /// A saved world (.orb), its recipe (.yaml), a model (.vox) or a pattern (.rle)
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Y is up
    #[arg(long, value_name = "XxYxZ", value_parser = extent)]
    pub size: Option<[u16; 3]>,
    /// One of the data's terrains: flat, plain, hilly, mountainous or barren
    #[arg(long, value_name = "NAME")]
    pub terrain: Option<String>,
    #[arg(long)]
    pub mode: Option<Freedom>,
    /// Of a Life board, such as B3/S23
    #[arg(long)]
    pub rule: Option<String>,
    /// A Life board's edges wrap
    #[arg(long)]
    pub wrap: bool,
    /// The share of a Life board that is alive, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    pub soup: Option<f64>,
}

#[derive(Args)]
pub struct HostArguments {
    /// A level's name, or a file: .yaml, .lay, .orb, .vox or a Life pattern
    pub level: PathBuf,
    /// Where to listen [default: every address, on the port in the settings or else 10001]
    #[arg(long, value_name = "ADDR:PORT")]
    pub bind: Option<Destination>,
    /// Play against each other
    #[arg(long)]
    pub versus: bool,
    /// In a maze, all but one play monsters
    #[arg(long, conflicts_with = "versus")]
    pub chase: bool,
    /// Start once N players are in, the host's own included
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16))]
    pub wait_for: Option<u8>,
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
    pub seed: Option<u64>,
    /// At most N of the level's monsters; on a course, of its rivals, hoppers and creepers
    #[arg(long, global = true, value_name = "N")]
    monsters: Option<u32>,
    /// Write a replay
    #[arg(long, global = true, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Race against a replay of the course, in place of the best run
    #[arg(long, global = true, value_name = "FILE")]
    ghost: Option<PathBuf>,
    /// Save a world every so many seconds of game time; with 0, only on request and on leaving
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = 60)]
    autosave: u32,
    /// A .vox model or a Life pattern to stamp with; can be repeated
    #[arg(long, global = true, value_name = "FILE")]
    stamp: Vec<PathBuf>,
    /// The player's name
    #[arg(long, global = true)]
    name: Option<String>,
    /// Of a LAN game
    #[arg(long, global = true)]
    password: Option<String>,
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
    /// A run that nobody watches is repeatable: it has a fixed seed, and ignores the settings.
    pub fn options(&self, library: &Library, watched: bool, exit_at_end: bool) -> Result<Options> {
        let orbs = &library.catalog.orbs;
        for orb in self.orb.iter().map(Name::from) {
            ensure!(orbs.contains_key(&orb), unknown("orb", orb.as_str(), orbs.keys().map(Name::as_str)));
        }
        let read = Settings::path()
            .filter(|_| watched)
            .map_or(Ok(Settings::default()), |path| Settings::read(&path));
        let settings = read.clone().inspect_err(|problem| log::warn!("{problem}")).unwrap_or_default();
        let names = self
            .name
            .iter()
            .chain(settings.name.iter().filter(|_| !self.bot))
            .map(|name| tidy(name, MOST_NAME));
        let nameless = library.interface.texts.get(if self.bot { "name_bot" } else { "name_player" });
        let seat = Seat {
            name: names.into_iter().find(|name| !name.is_empty()).unwrap_or_else(|| nameless.to_owned()),
            orb: self.orb.clone().or(settings.orb).unwrap_or_else(|| library.catalog.maze.orb.to_string()),
            color: settings.color.map(|color| color.0),
        };
        let stamp =
            |path: &PathBuf| Source::read(path).and_then(|source| Ok((source.stem(), Stamp::read(&source)?)));
        let shelf = Worlds::of_user().filter(|_| !self.headless && !self.bot);
        Ok(Options {
            keeping: Keeping { seconds: self.autosave, shelf },
            stamps: self.stamp.iter().map(stamp).collect::<Result<_, _>>()?,
            controls: if self.bot { Controls::Bot } else { Controls::Person },
            ticks: self.ticks,
            seed: self.seed.or((!watched).then_some(0)),
            monsters: self.monsters,
            record: self.record.clone(),
            ghost: self.ghost.as_deref().map(Ghost::open).transpose()?.map(Into::into),
            camera: self.camera,
            wireframe: self.wireframe,
            window: self.window,
            quality: self.quality,
            uncapped: self.uncapped,
            seat,
            colors: library.interface.colors.iter().map(|color| color.0).collect(),
            token: fastrand::u64(..),
            port: settings.port.map_or(DEFAULT_PORT, Into::into),
            password: self.password.clone().unwrap_or_default(),
            unreadable_settings: read.err(),
            exit_at_end,
        })
    }
}

fn extent(text: &str) -> Result<[u16; 3], String> {
    let sides: Option<Vec<u16>> = text.split(['x', 'X', '×']).map(|side| side.trim().parse().ok()).collect();
    sides
        .and_then(|sides| sides.try_into().ok())
        .ok_or("write it like 80x48x80, with each side under 65536".to_owned())
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MOST_PIXELS).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| format!("write it like 1280x720, with each side from 1 to {MOST_PIXELS}"))
}
