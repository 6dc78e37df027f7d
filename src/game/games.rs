//! The one place that knows which games there are.

use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use specs::World;

use super::Report;
use crate::content::{Base, Course, Kind, Level, Library, Maze, Problems, Sandbox};
use crate::sim::{Game, Mode, Setup};
use crate::{marble, maze, sandbox};

/// Evaluates an expression for a level as whatever kind it is.
macro_rules! as_its_game {
    ($level:expr, |$typed:ident| $body:expr) => {
        match $level {
            $crate::content::Level::Maze($typed) => $body,
            $crate::content::Level::Marble($typed) => $body,
            $crate::content::Level::Sandbox($typed) => $body,
        }
    };
}
pub(super) use as_its_game;

/// From a person, for whichever game is being played.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Maze(maze::Command),
    Marble(marble::Command),
    Sandbox(sandbox::Command),
}

/// What a match needs of a game beyond its simulation.
pub(super) trait Playable: Game + Deref<Target = Base> {
    fn level(self: &Arc<Self>) -> Level;

    /// Nothing, for another game's level.
    fn own(level: Level) -> Option<Arc<Self>>;

    /// Nothing, for another game's command.
    fn message(command: Command) -> Option<Self::Message>;

    fn report(world: &World, setup: &Setup) -> Report;
}

impl Playable for Maze {
    fn level(self: &Arc<Self>) -> Level {
        Level::Maze(self.clone())
    }

    fn own(level: Level) -> Option<Arc<Self>> {
        if let Level::Maze(level) = level { Some(level) } else { None }
    }

    fn message(command: Command) -> Option<maze::Message> {
        if let Command::Maze(command) = command { Some(maze::Message::Command(command)) } else { None }
    }

    fn report(world: &World, setup: &Setup) -> Report {
        Report::of_maze(world, setup)
    }
}

impl Playable for Course {
    fn level(self: &Arc<Self>) -> Level {
        Level::Marble(self.clone())
    }

    fn own(level: Level) -> Option<Arc<Self>> {
        if let Level::Marble(level) = level { Some(level) } else { None }
    }

    fn message(command: Command) -> Option<marble::Message> {
        if let Command::Marble(command) = command { Some(marble::Message::Command(command)) } else { None }
    }

    fn report(world: &World, setup: &Setup) -> Report {
        Report::of_marble(world, setup)
    }
}

impl Playable for Sandbox {
    fn level(self: &Arc<Self>) -> Level {
        Level::Sandbox(self.clone())
    }

    fn own(level: Level) -> Option<Arc<Self>> {
        if let Level::Sandbox(level) = level { Some(level) } else { None }
    }

    fn message(command: Command) -> Option<sandbox::Message> {
        if let Command::Sandbox(command) = command { Some(sandbox::Message::Command(command)) } else { None }
    }

    fn report(world: &World, setup: &Setup) -> Report {
        Report::of_sandbox(world, setup)
    }
}

/// The ways to play a game together. The first is the default.
pub fn modes(kind: Kind) -> &'static [Mode] {
    match kind {
        Kind::Maze => &[Mode::Coop, Mode::Versus, Mode::Chase],
        Kind::Marble | Kind::Life => &[Mode::Coop, Mode::Versus],
        Kind::Sandbox => &[Mode::Coop],
    }
}

/// Opens a level by name or path, unless it can never be won.
pub fn playable(library: &Library, wanted: impl AsRef<Path>) -> Result<Level, Problems> {
    winnable(library.level(wanted)?)
}

/// Refuses a level that can never be won.
pub fn winnable(level: Level) -> Result<Level, Problems> {
    if let Level::Maze(maze) = &level {
        maze::unreachable_pellets(maze).into_result()?;
    }
    Ok(level)
}

/// Everything that is wrong with a level that could be read.
pub fn problems(level: &Level) -> Problems {
    match level {
        Level::Sandbox(_) => Problems::default(),
        Level::Marble(course) => marble::problems(course),
        Level::Maze(maze) => {
            let found = [
                maze::unreachable_pellets(maze),
                maze::cut_off_pellets(maze),
                maze::traps(maze),
                maze::misplaced(maze),
            ];
            Problems(found.into_iter().flat_map(|Problems(problems)| problems).collect())
        }
    }
}
