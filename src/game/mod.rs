//! A running match, live or replayed: its seats, where its messages come from and go, and its result.

pub mod crash;
mod export;
mod games;
mod generate;
mod ghost;
mod keeper;
pub mod lan;
mod live;
mod playback;
mod records;
mod replays;
mod report;
mod summary;
mod table;
mod tape;
mod worlds;

use anyhow::Result;
use specs::World;

pub use export::{export, life_board, unplayed, write_new};
pub use games::{Command, modes, playable, problems, winnable};
pub use generate::{Commission, Outing, keep_level, write_level};
pub use ghost::Ghost;
pub use keeper::{Diverted, Keeping};
pub use live::{Controls, Live, Revised, start};
pub use playback::{Playback, Verification, open_replay, read_replay, recorded_demo};
pub use records::{Record, Records};
pub use replays::{keep_replay, replays_in};
pub use report::{PlayerReport, Report};
pub use summary::{Facts, Summary, listing};
pub use table::State;
pub use tape::next_recording;
pub use worlds::{Shelved, Worlds};

use crate::content::Level;
use crate::sim::{Outcome, Setup, SubjectId, Tick};

/// A match of any game, as whoever runs or draws it sees it.
pub trait Match {
    fn state(&self) -> &dyn State;

    /// Runs one tick, unless the match is over. After an error it can go on, but is no longer recorded.
    fn step(&mut self) -> Result<()>;

    fn is_over(&self) -> bool;

    /// The orb that is played on this machine.
    fn own_orb(&self) -> Option<SubjectId> {
        None
    }

    /// Makes an orb the own one, where several are played on this machine.
    fn adopt(&mut self, _: Option<SubjectId>) {}

    /// For the own orb, unless a bot has it.
    fn command(&mut self, _: Command) {}

    /// Writes the last of the replay, if one is being recorded, and saves a world that is being kept.
    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    fn world(&self) -> &World {
        self.state().world()
    }

    fn tick(&self) -> Tick {
        *self.world().fetch()
    }

    fn level(&self) -> Level {
        self.state().level()
    }

    fn setup(&self) -> &Setup {
        self.state().setup()
    }

    fn outcome(&self) -> Outcome {
        self.state().outcome()
    }

    fn report(&self) -> Report {
        self.state().report()
    }
}
