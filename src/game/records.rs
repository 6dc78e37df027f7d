//! The best run on each course. A record is a replay whose name says all that a list needs:
//! `NAME_FINGERPRINT_TICKS.replay`. So it comes into being in one step, and two running games cannot lose each other's.

use std::fs::File;
use std::io::{self, Seek};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::Ghost;
use crate::content::Course;
use crate::sim::Tick;

#[derive(Clone, Debug)]
pub struct Records {
    folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    pub time: Tick,
    pub replay: PathBuf,
}

impl Records {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The name of a record's course and its time, by the name of its file.
    pub fn describe(replay: &std::path::Path) -> Option<(String, Tick)> {
        parts(replay).map(|(name, _, time)| (name.to_owned(), time))
    }

    /// On the course with this fingerprint.
    pub fn best(&self, fingerprint: u64) -> Option<Record> {
        self.all(fingerprint).min()
    }

    /// Keeps a run if it is the best so far, in place of those that it beats.
    pub fn offer(&self, course: &Course, time: Tick, replay: &mut File) -> Result<()> {
        let fingerprint = course.fingerprint();
        if self.best(fingerprint).is_some_and(|best| best.time <= time) {
            return Ok(());
        }
        let name: String =
            course.name.chars().filter(|c| c.is_alphanumeric() || *c == '-').take(40).collect();
        let mut keep = || -> Result<()> {
            std::fs::create_dir_all(&self.folder)?;
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            replay.rewind()?;
            io::copy(replay, &mut file)?;
            file.as_file().sync_all()?;
            ensure!(Ghost::open(file.path())?.time == Some(time.seconds()), "its replay was cut short");
            file.persist(self.folder.join(format!("{name}_{fingerprint:016x}_{}.replay", time.0)))?;
            Ok(self
                .all(fingerprint)
                .filter(|it| it.time > time)
                .try_for_each(|beaten| std::fs::remove_file(beaten.replay))?)
        };
        keep().with_context(|| format!("the best time cannot be saved in {}", self.folder.display()))
    }

    fn all(&self, fingerprint: u64) -> impl Iterator<Item = Record> {
        self.folder.read_dir().into_iter().flatten().filter_map(move |entry| {
            let replay = entry.ok()?.path();
            let time = parts(&replay).filter(|parts| parts.1 == fingerprint)?.2;
            Some(Record { time, replay })
        })
    }
}

fn parts(replay: &std::path::Path) -> Option<(&str, u64, Tick)> {
    let (rest, ticks) = replay.file_name()?.to_str()?.strip_suffix(".replay")?.rsplit_once('_')?;
    let (name, fingerprint) = rest.rsplit_once('_')?;
    Some((name, u64::from_str_radix(fingerprint, 16).ok()?, Tick(ticks.parse().ok()?)))
}
