//! Playing together: a host and its guests go from the lobby to a match and back.
//!
//! A guest gets the stream that a replay holds, and plays it a few ticks behind the host. Only its own orb runs
//! by its own clock, and the host plays that orb's ticks a little behind in turn.

mod company;
mod feed;
mod guest;
mod host;
mod protocol;
mod relay;
mod round;
mod visit;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

pub use company::Company;
pub use guest::Guest;
pub use host::{Host, Hosting};
pub use protocol::{Advert, Down, Line, Lobby, MOST_CHAT, MOST_NAME, Member, Packed, Up, tidy};

use super::{Command, Controls, Match, Report};
use crate::content::Level;
use crate::net::Parting;
use crate::sim::Seat;

/// How this machine takes part.
#[derive(Clone, Debug)]
pub struct Attendance {
    pub seat: Seat,
    /// Tells this running program from another of the same name on the same machine.
    pub token: u64,
    /// With none, it only watches.
    pub controls: Option<Controls>,
    pub record: Option<PathBuf>,
}

/// A host or a guest, as its window or its command line sees it.
pub trait Party {
    /// Call this sixty times a second. An error is about the recording, and the party goes on without it.
    fn tick(&mut self, now: Instant) -> Result<()>;

    /// How many people share this machine.
    fn players_here(&self) -> usize {
        1
    }

    /// Makes one of them the one whose match this shows, and whose orb it commands.
    fn turn_to(&mut self, _player: usize) {}

    /// Absent until a guest has been let in.
    fn lobby(&self) -> Option<&Lobby>;

    /// Of the next match, once it is known.
    fn level(&self) -> Option<Level>;

    /// The latest lines, and how many there have been.
    fn chat(&self) -> (&[Line], usize);

    fn say(&mut self, text: &str);

    fn set_ready(&mut self, ready: bool);

    fn command(&mut self, command: Command);

    /// The running match, or else the last one.
    fn game(&self) -> Option<&dyn Match>;

    /// How many matches have begun here, and whether the last one is still running.
    fn progress(&self) -> (u32, bool);

    /// Of the running match, or else the last one.
    fn report(&self) -> Option<Report>;

    /// Writes the last of a replay. Call this before leaving.
    fn finish(&mut self) -> Result<()>;

    /// Why it is over, if it is.
    fn parting(&self) -> Option<Parting> {
        None
    }

    /// While the level is on its way, how much has come, from 0 to 1.
    fn loading(&self) -> Option<f32> {
        None
    }

    /// Whether the host has gone quiet, for now.
    fn is_cut_off(&self, _: Instant) -> bool {
        false
    }

    /// Whether leaving now would keep nothing from anyone.
    fn is_settled(&self) -> bool {
        true
    }

    fn as_host(&mut self) -> Option<&mut Host> {
        None
    }
}

/// The last lines of a chat.
#[derive(Default)]
struct Chat {
    lines: Vec<Line>,
    total: usize,
}

impl Chat {
    fn push(&mut self, line: Line) {
        self.lines.drain(..self.lines.len().saturating_sub(50));
        self.lines.push(line);
        self.total += 1;
    }
}
