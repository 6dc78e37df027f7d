//! The best runs on each course. A record is a replay whose name says all that a list needs:
//! `NAME_FINGERPRINT_TICKS.replay`, with `@PERCENT` after the ticks if the game was slowed down. So it comes into being
//! in one step, and two running games cannot lose each other's.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Ghost, read_replay, replays_in};
use crate::content::{Course, GameSpeed, is_write_protected, replace_file};
use crate::sim::Tick;

#[derive(Clone, Debug)]
pub struct Records {
    folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    pub time: Tick,
    pub speed: GameSpeed,
    pub fingerprint: u64,
    /// As much of the course's name as a file's can have.
    pub name: String,
    pub replay: PathBuf,
}

impl Record {
    fn named(replay: &Path) -> Option<Self> {
        let (rest, result) = replay.file_name()?.to_str()?.strip_suffix(".replay")?.rsplit_once('_')?;
        let (name, fingerprint) = rest.rsplit_once('_')?;
        let (ticks, speed) = match result.split_once('@') {
            Some((ticks, percent)) => (ticks, GameSpeed(percent.parse().ok()?)),
            None => (result, GameSpeed::FULL),
        };
        Some(Self {
            time: Tick(ticks.parse().ok()?),
            speed,
            fingerprint: u64::from_str_radix(fingerprint, 16).ok()?,
            name: name.to_owned(),
            replay: replay.to_owned(),
        })
    }

    /// Whether it was set on any version of a course.
    pub fn is_named_after(&self, course: &str) -> bool {
        self.name.to_lowercase() == short_name(course).to_lowercase()
    }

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

    /// The newest first.
    pub fn all(&self) -> impl Iterator<Item = Record> {
        replays_in(&self.folder).into_iter().filter_map(|(_, replay)| Record::named(&replay))
    }

    /// On the course with this fingerprint, for a player at some speed.
    pub fn best(&self, fingerprint: u64, speed: GameSpeed) -> Option<Record> {
        speed.comparable(self.on(fingerprint), |record| record.speed).into_iter().min()
    }

    /// The last that was set on another version of a course.
    pub fn earlier(&self, course: &str, fingerprint: u64) -> Option<Record> {
        self.all().find(|record| record.is_named_after(course) && record.fingerprint != fingerprint)
    }

    /// Keeps a run unless one in a game that was as fast is as good, in place of those that it beats.
    pub fn offer(&self, course: &Course, time: Tick, speed: GameSpeed, replay: &mut File) -> Result<()> {
        let fingerprint = course.fingerprint();
        if self.on(fingerprint).any(|record| record.time <= time && record.speed >= speed) {
            return Ok(());
        }
        let slowed = if speed == GameSpeed::FULL { String::new() } else { format!("@{}", speed.0) };
        let file = self.folder.join(format!(
            "{}_{fingerprint:016x}_{}{slowed}.replay",
            short_name(&course.name),
            time.0
        ));
        let mut keep = || -> Result<()> {
            let mut bytes = Vec::new();
            replay.rewind().and_then(|()| replay.read_to_end(&mut bytes))?;
            let ghost = Ghost::of(read_replay(io::Cursor::new(&bytes))?)?;
            ensure!(ghost.time == Some(time.seconds()), "its replay was cut short");
            replace_file(&file, &bytes)?;
            for record in self.on(fingerprint).filter(|record| record.replay != file) {
                if record.time >= time && record.speed <= speed && !is_write_protected(&record.replay) {
                    std::fs::remove_file(record.replay)?;
                }
            }
            Ok(())
        };
        keep().with_context(|| format!("the best time cannot be saved in {}", self.folder.display()))
    }

    fn on(&self, fingerprint: u64) -> impl Iterator<Item = Record> {
        self.all().filter(move |record| record.fingerprint == fingerprint)
    }
}

fn short_name(course: &str) -> String {
    course.chars().filter(|c| c.is_alphanumeric() || *c == '-').take(40).collect()
}
