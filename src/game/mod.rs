//! A running match, live or replayed: its seats, where its messages come from and go, and its result.

pub mod lan;
mod live;
mod playback;
mod report;
mod summary;
mod tape;

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use specs::WorldExt;

pub use live::{Controls, Live};
pub use playback::Playback;
pub use report::Report;
pub use summary::{Summary, listing};
pub use tape::next_recording;

use crate::content::{Bundle, Level, Library, Problems};
use crate::maze::{self, Event, Labyrinth, Message, Outcome, Setup, Simulation};
use crate::sim::SubjectId;

/// What a replay begins with. Stored by position, so a new game is a new variant at the end.
#[derive(Serialize, Deserialize)]
enum Header {
    /// A guest's replay is not `hosted`: it lacks the inputs that the masters ran on.
    Maze { level: Bundle, setup: Setup, hosted: bool },
}

/// A match as whoever runs or draws it sees it.
pub trait Match {
    fn simulation(&self) -> &Simulation;

    fn setup(&self) -> &Setup;

    /// The orb that is played on this machine.
    fn own_orb(&self) -> Option<SubjectId> {
        None
    }

    /// What has happened in the last step.
    fn events(&self) -> Vec<Event> {
        events_of(self.simulation())
    }

    /// Runs one tick, unless the match is over.
    fn step(&mut self) -> Result<()>;

    fn is_over(&self) -> bool;

    fn level(&self) -> Arc<Level> {
        self.simulation().world.read_resource::<Labyrinth>().level.clone()
    }

    fn outcome(&self) -> Outcome {
        self.simulation().world.read_resource::<Labyrinth>().outcome
    }
}

fn events_of(simulation: &Simulation) -> Vec<Event> {
    let event = |message: &Message| if let Message::Event(event) = message { Some(*event) } else { None };
    simulation.post().all().iter().filter_map(|envelope| event(&envelope.message)).collect()
}

/// Opens a level by name or path, if it can be won.
pub fn playable(library: &Library, wanted: impl AsRef<Path>) -> Result<Arc<Level>, Problems> {
    let level = Arc::new(library.level(wanted)?);
    maze::unreachable_pellets(&level).into_result().map(|()| level)
}

/// Everything that is wrong with a level that could be read.
pub fn problems(level: &Arc<Level>) -> Problems {
    Problems([maze::unreachable_pellets(level).0, maze::traps(level).0, maze::misplaced(level).0].concat())
}
