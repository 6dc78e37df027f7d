//! The commands and their options.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::options::Play;
use crate::content::Freedom;
use crate::net::Destination;

/// Games about an orb in a small world. With no command, plays the intro and opens the menu.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A folder whose data/, levels/ and shaders/ are laid over the shipped ones and your own
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// A folder whose data/, levels/ and shaders/ are read in place of the built-in ones, which fill in what it lacks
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
        /// With no window, run the match again from its inputs and fail if anything differs. The replay of a guest or
        /// of another version is checked against its keyframes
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
    /// Generate a maze, a course, a world or a Life board
    New(NewArguments),
    /// Write a level in another format, by extension: .yaml, .lay, .orb, .vox, .svg or a Life pattern
    Convert {
        /// A level's name, or a file
        input: PathBuf,
        output: PathBuf,
    },
    /// Run a Life pattern, with no window
    Life {
        /// An RLE, .cells, Life 1.05, Life 1.06 or macrocell file, also in gzip, or a board by its name or file
        pattern: PathBuf,
        #[arg(long, value_name = "N")]
        generations: u32,
        /// Where to write the result
        #[arg(short, long, value_name = "OUT.rle")]
        output: Option<PathBuf>,
    },
    /// List what a file held before it was replaced, or bring that back
    Restore(RestoreArguments),
    /// Print the script that makes a shell complete these commands
    Completions { shell: clap_complete::Shell },
    /// Write a manual page for each command
    Manual {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum DataCommand {
    /// Write out data/, levels/ and shaders/, to change and then give to --base. No file is replaced
    Export {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Write every sound of the data as a WAV file. No file is replaced
    Sounds {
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
    #[arg(value_parser = ["maze", "marble", "sandbox", "life"])]
    pub kind: String,
    /// A level (.yaml); for a world also a save (.orb), a model (.vox) or a pattern (.rle, .cells, .lif)
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Y is up
    #[arg(long, value_name = "XxYxZ", value_parser = extent)]
    pub size: Option<[u16; 3]>,
    /// How difficult a maze or a course is, from 1 to 5 [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=5))]
    pub rating: Option<u8>,
    /// Lays the maze or the course over this sandbox world, which lives on under it
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ["size", "rating"])]
    pub world: Option<PathBuf>,
    /// The world's column where it starts, counted from 0 [default: the middle]
    #[arg(long, value_name = "X,Z", requires = "world", value_parser = column)]
    pub from: Option<[u16; 2]>,
    /// The column of the goal, or of a maze's monsters [default: far from the start]
    #[arg(long, value_name = "X,Z", requires = "world", value_parser = column)]
    pub to: Option<[u16; 2]>,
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
pub struct RestoreArguments {
    /// Any file that the game has replaced; or the name of one of your levels or worlds, `settings` or `progress`
    pub file: PathBuf,
    /// The restore point to bring back, by its number in the list
    pub number: Option<usize>,
    /// Write it here, and leave the file as it is
    #[arg(short, long, value_name = "FILE", requires = "number")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct HostArguments {
    /// A level's name, or a file: .yaml, .lay, .orb, .vox or a Life pattern
    pub level: PathBuf,
    /// Where to listen [default: every address, on the port in the settings or else 10001]
    #[arg(long, value_name = "ADDR:PORT")]
    pub bind: Option<Destination>,
    /// Start once N players are in, the host's own included
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16))]
    pub wait_for: Option<u8>,
}

fn extent(text: &str) -> Result<[u16; 3], String> {
    let sides: Option<Vec<u16>> =
        text.split(['x', 'X', '×']).map(|side| side.trim().parse::<u16>().ok()).collect();
    sides
        .and_then(|sides| sides.try_into().ok())
        .ok_or("write it like 80x48x80, with each side under 65536".to_owned())
}

fn column(text: &str) -> Result<[u16; 2], &'static str> {
    let numbers =
        text.split_once(',').and_then(|(x, z)| Some([x.trim().parse().ok()?, z.trim().parse().ok()?]));
    numbers.ok_or("write it like 12,40")
}
