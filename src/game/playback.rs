//! A match played back from its recording, by shadows alone.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::games::{Playable, as_its_game};
use super::table::{Table, revisions};
use super::tape::Header;
use super::{Match, Report, State};
use crate::content::{Level, Library, frame};
use crate::replay::{Keyframe, Recording, Version, read_header};
use crate::sim::{Role, Tick};

/// What a replay's messages are checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verification {
    /// The masters run afresh on the recorded inputs. They must do all that the recording says, and end where the
    /// shadows do.
    Inputs,
    /// The shadows must come to each keyframe. A guest's replay has no inputs, and another version's masters are gone.
    Keyframes,
}

pub trait Playback: Match {
    fn start(&self) -> Tick;

    fn end(&self) -> Tick;

    /// Goes to any tick, by way of the last keyframe before it.
    fn seek(&mut self, target: Tick);

    /// Plays every tick, without the help of keyframes, up to a number of them or to the end.
    fn play_to(&mut self, ticks: Option<u32>);

    /// The tick up to which keyframes can vouch for it.
    fn last_keyframe(&self) -> Tick;

    /// The most thorough one that this replay allows.
    fn verification(&self) -> Verification;

    fn verify(&mut self) -> Result<Report>;
}

pub fn open_replay(path: &Path) -> Result<Box<dyn Playback>> {
    let read = || read_replay(BufReader::new(File::open(path)?));
    read().with_context(|| path.display().to_string())
}

/// The recording that comes with a level, unless the level has been changed since.
pub fn recorded_demo(library: &Library, level: &Path) -> Option<Box<dyn Playback>> {
    let (demo, (source, _)) =
        (read_replay(Cursor::new(library.demo(level)?.bytes)).ok()?, library.source(level).ok()?);
    (demo.level().source().text() == source.text()).then_some(demo)
}

pub fn read_replay(mut file: impl Read + Seek) -> Result<Box<dyn Playback>> {
    let (header, version): (Header, _) = read_header(&mut file)?;
    let verification = if header.can_be_run_again() { Verification::Inputs } else { Verification::Keyframes };
    Ok(as_its_game!(Level::from_bundle(&header.level)?, |level| {
        Box::new(Replayed::read(Table::new(level, header.setup, Role::Shadow), file, version, verification)?)
    }))
}

pub(super) struct Replayed<G: Playable> {
    table: Table<G>,
    recording: Recording<G::Message, G::Snapshot>,
    /// The level and the state that it begins with.
    first: Arc<G>,
    beginning: Keyframe<G::Snapshot>,
    /// The ticks before which the level changes.
    revised: Vec<Tick>,
    verification: Verification,
}

impl<G: Playable> Replayed<G> {
    /// The file is past its header.
    pub fn read(
        mut table: Table<G>,
        file: impl Read + Seek,
        version: Version,
        verification: Verification,
    ) -> Result<Self> {
        table.reruns_world = version == Version::FIRST;
        let mut revised = Vec::new();
        let recording = Recording::read::<G::MessageV1, G::SnapshotV1>(file, version, |entry| {
            revised.extend(revisions::<G>(&entry.outputs).next().map(|_| entry.tick))
        })?;
        if let Some(opening) = recording.keyframe(recording.start).filter(|it| it.tick > Tick(0)) {
            ensure!(version == Version::FIRST || table.is_complete(&opening), frame::damaged());
            table.restore(&opening);
        }
        Ok(Self {
            first: table.level.clone(),
            beginning: table.public_keyframe(),
            revised,
            table,
            recording,
            verification,
        })
    }

    fn follow(&mut self) {
        let entry = self.recording.entry(self.tick().plus(1));
        entry.and_then(|entry| self.table.heed(&entry.outputs));
        self.table.simulation.step(entry.into_iter().flat_map(|entry| entry.outputs.iter().cloned()));
    }

    fn verify_keyframes(&mut self) -> Result<Report> {
        while !self.is_over() {
            self.follow();
            let Some(recorded) = self.recording.keyframe(self.tick()) else { continue };
            let played = self.table.public_keyframe();
            let same = recorded.state == played.state
                && (recorded.world.is_none() || recorded.world == played.world);
            ensure!(same, "the recording plays differently from its keyframe at tick {}", self.tick().0);
        }
        Ok(self.report())
    }
}

impl<G: Playable> Playback for Replayed<G> {
    fn start(&self) -> Tick {
        self.recording.start
    }

    fn end(&self) -> Tick {
        self.recording.end
    }

    fn seek(&mut self, target: Tick) {
        let (target, now) = (target.clamp(self.start(), self.end()), self.tick());
        let tick = self.recording.keyframe_by(target).unwrap_or(self.start());
        if target < now || tick > now {
            let until = |tick: Tick| &self.revised[..self.revised.partition_point(|&it| it <= tick)];
            if until(tick).len() != until(now).len() {
                let mut changes = Vec::new();
                for &tick in until(tick) {
                    let entry = self.recording.entry(tick);
                    changes.extend(entry.into_iter().flat_map(|it| revisions::<G>(&it.outputs)).cloned());
                }
                let level = self.first.revised(changes.iter());
                let level = level.ok().and_then(G::own).unwrap_or_else(|| self.first.clone());
                let fresh = Table::new(level, self.table.setup.clone(), Role::Shadow);
                self.table = Table { reruns_world: self.table.reruns_world, ..fresh };
            }
            let keyframe = self.recording.keyframe(tick).filter(|_| tick > self.start());
            self.table.restore(keyframe.as_ref().unwrap_or(&self.beginning));
        }
        self.play_to(Some(target.0));
    }

    fn play_to(&mut self, ticks: Option<u32>) {
        while self.tick() < ticks.map_or(self.end(), Tick).min(self.end()) {
            self.follow();
        }
    }

    fn last_keyframe(&self) -> Tick {
        self.recording.keyframe_by(self.end()).unwrap_or(self.start())
    }

    fn verification(&self) -> Verification {
        self.verification
    }

    fn verify(&mut self) -> Result<Report> {
        self.seek(Tick(0));
        if self.verification == Verification::Keyframes {
            return self.verify_keyframes();
        }
        let mut masters = self.table.afresh(Role::Master);
        for tick in (1..=self.end().0).map(Tick) {
            let entry = self.recording.entry(tick);
            entry.and_then(|entry| masters.heed(&entry.inputs));
            G::step(&mut masters.simulation, entry.map(|entry| entry.inputs.clone()).unwrap_or_default());
            let outputs = entry.into_iter().flat_map(|entry| &entry.outputs);
            let same_mail = masters.simulation.post().published().eq(outputs);
            let keyframe = self.recording.keyframe(tick);
            let same_state = keyframe.is_none_or(|it| it.state_hash == Some(G::state_hash(masters.world())));
            ensure!(
                same_mail && same_state,
                "the match runs differently from its recording at tick {}",
                tick.0
            );
            self.follow();
        }
        ensure!(
            masters.snapshot() == self.table.snapshot(),
            "the recording plays to a different end than the match"
        );
        Ok(masters.report())
    }
}

impl<G: Playable> Match for Replayed<G> {
    fn state(&self) -> &dyn State {
        &self.table
    }

    fn step(&mut self) -> Result<()> {
        if !self.is_over() {
            self.follow();
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.tick() >= self.end()
    }
}
