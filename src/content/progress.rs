//! What the player has achieved, but for the best times on courses, which are kept as replays.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Difficulty, Kept, Level, Library, Name, Settings};

/// The fingerprints of the mazes of version 0.1.0, by name and difficulty. Its records say only the name.
const FINGERPRINTS_OF_0_1_0: &str = include_str!("progress_v2.yaml");

/// How fast the game has run, in hundredths of its full speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameSpeed(pub u8);

impl GameSpeed {
    pub const FULL: Self = Self(100);

    pub fn of(settings: &Settings) -> Self {
        Self(((*settings.speed * 100.0).round() as u8).max(10))
    }

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// Of some records, those that a player at this speed has to beat. A slower game is an easier one, so its records
    /// count only where there are no others.
    pub fn rivals<T>(self, records: impl Iterator<Item = T>, speed: impl Fn(&T) -> Self) -> Vec<T> {
        let (fair, slower): (Vec<T>, Vec<T>) = records.partition(|record| speed(record) >= self);
        if fair.is_empty() { slower } else { fair }
    }
}

/// The best on one version of a maze, at one difficulty and speed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MazeRecord {
    pub fingerprint: u64,
    pub difficulty: Difficulty,
    pub speed: GameSpeed,
    pub score: u32,
    /// The fewest in which it has been cleared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticks: Option<u32>,
}

type ByName = BTreeMap<Difficulty, BTreeMap<String, u32>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// By the maze's name in lower case; the first to be set first.
    pub mazes: BTreeMap<String, Vec<MazeRecord>>,
    /// The levels whose lessons have been seen to their end.
    pub learnt: BTreeSet<String>,
    /// Best scores and fewest ticks from version 2 of the file, until [`Progress::file_by_fingerprint`] finds their mazes.
    pub scores: ByName,
    pub times: ByName,
}

impl Progress {
    /// Keeps whichever of a run's score and time is the best so far.
    pub fn note(&mut self, maze: &str, run: MazeRecord) {
        let records = self.mazes.entry(Name::from(maze).to_string()).or_default();
        let conditions = |record: &MazeRecord| (record.fingerprint, record.difficulty, record.speed);
        match records.iter_mut().find(|record| conditions(record) == conditions(&run)) {
            Some(best) => {
                best.score = best.score.max(run.score);
                best.ticks = best.ticks.into_iter().chain(run.ticks).min();
            }
            None => records.push(run),
        }
    }

    /// On the maze with this fingerprint, by whatever name.
    pub fn records(&self, fingerprint: u64, difficulty: Difficulty) -> impl Iterator<Item = &MazeRecord> {
        let all = self.mazes.values().flatten();
        all.filter(move |record| (record.fingerprint, record.difficulty) == (fingerprint, difficulty))
    }

    /// The last that was set on another version of a maze.
    pub fn earlier_record(
        &self,
        maze: &str,
        fingerprint: u64,
        difficulty: Difficulty,
    ) -> Option<&MazeRecord> {
        let records = self.mazes.get(Name::from(maze).as_str())?;
        records.iter().rfind(|record| record.fingerprint != fingerprint && record.difficulty == difficulty)
    }

    /// Another running copy may have done better.
    pub fn keep_best_of(&mut self, other: Self) {
        for (maze, records) in other.mazes {
            records.into_iter().for_each(|record| self.note(&maze, record));
        }
    }

    /// Moves the records that go by name alone into `mazes`. A shipped maze's are of that maze as it was shipped, and a
    /// player's own are taken to be of it as it is. Those of a maze that is not there wait for it.
    pub fn file_by_fingerprint(&mut self, library: &Library) {
        for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
            let names = [&self.scores, &self.times]
                .into_iter()
                .filter_map(|it| it.get(&difficulty))
                .flat_map(BTreeMap::keys);
            for name in names.cloned().collect::<BTreeSet<String>>() {
                let Some(fingerprint) = fingerprint_by_name(&name, difficulty, library) else { continue };
                let take = |table: &mut ByName| table.get_mut(&difficulty)?.remove(&name);
                let (score, ticks) = (take(&mut self.scores).unwrap_or(0), take(&mut self.times));
                self.note(
                    &name,
                    MazeRecord { fingerprint, difficulty, speed: GameSpeed::FULL, score, ticks },
                );
            }
        }
        self.scores.retain(|_, by_name| !by_name.is_empty());
        self.times.retain(|_, by_name| !by_name.is_empty());
    }
}

fn fingerprint_by_name(name: &str, difficulty: Difficulty, library: &Library) -> Option<u64> {
    static SHIPPED: std::sync::LazyLock<BTreeMap<String, BTreeMap<Difficulty, u64>>> =
        std::sync::LazyLock::new(|| {
            serde_yaml::from_str(FINGERPRINTS_OF_0_1_0).expect("the table is well formed")
        });
    if let Some(shipped) = SHIPPED.get(name) {
        return shipped.get(&difficulty).copied();
    }
    let library = library
        .has_level(name)
        .then(|| library.personalised(&Settings { difficulty, ..Settings::default() }))?;
    match library.level(name) {
        Ok(Level::Maze(maze)) => Some(maze.fingerprint()),
        _ => None,
    }
}

impl Kept for Progress {
    const VERSION: u16 = 3;
    const IS_EDITED_BY_HAND: bool = false;
}
