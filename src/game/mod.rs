//! A running match, live or replayed: its seats, where its messages come from and go, and its result.

mod live;
mod playback;
mod report;
mod summary;

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use specs::WorldExt;

pub use live::{Controls, Live};
pub use playback::Playback;
pub use report::Report;
pub use summary::{Summary, listing};

use crate::content::{Bundle, Level, Library, Problems};
use crate::maze::{self, Labyrinth, Outcome, Setup, Simulation};

/// What a replay begins with. Stored by position, so a new game is a new variant at the end.
#[derive(Serialize, Deserialize)]
enum Header {
    Maze { level: Bundle, setup: Setup },
}

/// A match as whoever runs or draws it sees it.
pub trait Match {
    fn simulation(&self) -> &Simulation;

    fn setup(&self) -> &Setup;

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

/// Opens a level by name or path, if it can be won.
pub fn playable(library: &Library, wanted: impl AsRef<Path>) -> Result<Arc<Level>, Problems> {
    let level = Arc::new(library.level(wanted)?);
    maze::unreachable_pellets(&level).into_result().map(|()| level)
}

/// Everything that is wrong with a level that could be read.
pub fn problems(level: &Arc<Level>) -> Problems {
    Problems([maze::unreachable_pellets(level).0, maze::traps(level).0, maze::misplaced(level).0].concat())
}
