//! The levels that are made on the spot: an endless run, and today's.

use anyhow::Result;

use super::Shared;
use crate::content::{Kind, Level, Library, Source};
use crate::game::Commission;

/// In place of a level's name. No file can be called so.
pub const ENDLESS: &str = "/endless";
pub const DAILY: &str = "/daily";

pub struct Run {
    seed: u32,
    /// The file of each level so far. One that is played again leads to the same next one.
    levels: Vec<Source>,
}

pub fn daily(kind: Kind, shared: &Shared) -> Result<Level> {
    Commission::daily(kind, shared.texts.get("level_daily").to_owned(), std::time::SystemTime::now())
        .fulfil(&shared.library, "daily")
}

pub fn begin(kind: Kind, shared: &mut Shared) -> Result<Level> {
    let seed = shared.options.seed.map_or_else(|| fastrand::u32(..), |seed| seed as u32);
    shared.run.insert(Run { seed, levels: Vec::new() }).make(kind, 0, &shared.library)
}

/// Nothing, unless the level is one of the run's.
pub fn after(level: &Level, shared: &mut Shared) -> Option<Level> {
    let run = shared.run.as_mut()?;
    let next =
        run.make(level.kind(), run.levels.iter().position(|it| it == level.source())? + 1, &shared.library);
    shared.mention(next)
}

impl Run {
    fn make(&mut self, kind: Kind, place: usize, library: &Library) -> Result<Level> {
        let title = format!("{} {}", library.interface.texts.get("level_endless"), place + 1);
        let level =
            Commission::endless(kind, title, self.seed, place as u32 + 1).fulfil(library, "endless")?;
        self.levels.truncate(place);
        self.levels.push(level.source().clone());
        Ok(level)
    }
}
