//! What the player has achieved, but for the best times on courses, which are kept as replays.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Difficulty, Files, Kept, Level, Library, Name, Settings, TICKS_A_SECOND};

/// The records of version 2 of the file say only a maze's name.
static SHIPPED_THEN: LazyLock<BTreeMap<String, ShippedMaze>> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("progress_v2.yaml")).expect("the table is well formed")
});
/// For a record that is known only to be of some other maze by the same name.
const UNKNOWN_FINGERPRINT: u64 = 0;

#[derive(Deserialize)]
struct ShippedMaze {
    gold_seconds: f32,
    fingerprints: BTreeMap<Difficulty, u64>,
}

impl ShippedMaze {
    /// Gold takes a little longer than the bot, and nobody is four times as fast.
    fn is_too_fast(&self, ticks: u32) -> bool {
        (ticks as f32) < self.gold_seconds * TICKS_A_SECOND as f32 / 4.0
    }
}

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
    pub fn comparable<T>(self, records: impl Iterator<Item = T>, speed: impl Fn(&T) -> Self) -> Vec<T> {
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

    /// Moves the records that go by name alone into `mazes`. A shipped maze's are of that maze as it was shipped, and a
    /// player's own are taken to be of it as it is. They wait while their maze is away, or lies under a mod.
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
                let mut record = MazeRecord { fingerprint, difficulty, speed: GameSpeed::FULL, score, ticks };
                let shipped =
                    SHIPPED_THEN.get(&name).filter(|maze| maze.fingerprints[&difficulty] == fingerprint);
                if shipped.zip(ticks).is_some_and(|(maze, ticks)| maze.is_too_fast(ticks)) {
                    // The score may still be from the real one.
                    self.note(&name, MazeRecord { fingerprint: UNKNOWN_FINGERPRINT, ..record.clone() });
                    record.ticks = None;
                }
                self.note(&name, record);
            }
        }
        self.scores.retain(|_, by_name| !by_name.is_empty());
        self.times.retain(|_, by_name| !by_name.is_empty());
    }
}

fn fingerprint_by_name(name: &str, difficulty: Difficulty, library: &Library) -> Option<u64> {
    let uppermost = library.files.top("levels");
    let file = library.has_level(name).then(|| library.source(name.as_ref()).ok()?.1).flatten();
    let is_uppermost = file.zip(uppermost.as_ref()).is_some_and(|(file, folder)| file.starts_with(folder));
    let is_players_own = is_uppermost && uppermost == Files::own_folder().map(|own| own.join("levels"));
    if let Some(shipped) = SHIPPED_THEN.get(name).filter(|_| !is_players_own) {
        return shipped.fingerprints.get(&difficulty).copied();
    }
    let settings = Settings { difficulty, ..Settings::default() };
    match is_uppermost.then(|| library.personalised(&settings).level(name))? {
        Ok(Level::Maze(maze)) => Some(maze.fingerprint()),
        _ => None,
    }
}

impl Kept for Progress {
    const VERSION: u16 = 3;
    const IS_EDITED_BY_HAND: bool = false;

    fn absorb(&mut self, stored: &Self) {
        for (maze, records) in &stored.mazes {
            records.iter().for_each(|record| self.note(maze, record.clone()));
        }
    }
}
