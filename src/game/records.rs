//! The best run on each course. A record is a replay whose name says all that a list needs:
//! `NAME_FINGERPRINT_TICKS.replay`. So it comes into being in one step, and two running games cannot lose each other's.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::{Ghost, read_replay};
use crate::content::{Course, replace_file};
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

impl Record {
    /// One that is damaged is set aside, so that it does not stand in the way of every slower run.
    pub fn ghost(&self) -> Result<Ghost> {
        Ghost::open(&self.replay).map_err(|error| {
            let aside = self.replay.with_added_extension("damaged");
            let is_damaged =
                error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::Other);
            match is_damaged && std::fs::rename(&self.replay, &aside).is_ok() {
                true => error.context(format!("the best run has been set aside as {}", aside.display())),
                false => error,
            }
        })
    }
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
            let mut bytes = Vec::new();
            replay.rewind().and_then(|()| replay.read_to_end(&mut bytes))?;
            let ghost = Ghost::of(read_replay(io::Cursor::new(&bytes))?)?;
            ensure!(ghost.time == Some(time.seconds()), "its replay was cut short");
            replace_file(&self.folder.join(format!("{name}_{fingerprint:016x}_{}.replay", time.0)), &bytes)?;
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
