//! A match played back from its recording, by shadows alone.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::tape::keyframe;
use super::{Header, Live, Match, Report};
use crate::content::Level;
use crate::maze::{self, Message, Setup, Simulation, Snapshot};
use crate::replay::{Entry, Recording};
use crate::sim::{Role, Tick};

/// A demo ends after this many ticks at the latest.
const LONGEST_DEMO: u32 = 10 * 60 * Tick::PER_SECOND;

pub struct Playback {
    simulation: Simulation,
    recording: Recording<Header, Message, Snapshot>,
    beginning: Snapshot,
}

impl Playback {
    pub fn open(path: &Path) -> Result<Self> {
        let read = || Self::new(Recording::read(BufReader::new(File::open(path)?))?);
        read().with_context(|| path.display().to_string())
    }

    /// Plays a match to its end, and makes a recording of it in memory.
    pub fn of(mut live: Live) -> Result<Self> {
        let mut recording = Recording::new(live.header());
        while !live.is_over() && recording.end.0 < LONGEST_DEMO {
            live.step()?;
            recording.end = live.simulation().tick();
            recording.entries.extend(Entry::of(recording.end, &live.simulation().post()));
        }
        recording.keyframes.push(keyframe(live.simulation()));
        Self::new(recording)
    }

    fn new(recording: Recording<Header, Message, Snapshot>) -> Result<Self> {
        let Header::Maze { level, setup, .. } = &recording.header;

        let simulation = maze::start(Arc::new(Level::from_bundle(level)?), setup, Role::Shadow);
        if let Some(opening) = recording.keyframe(recording.start).filter(|_| recording.start > Tick(0)) {
            opening.state.restore(&simulation.world);
        }
        Ok(Self { beginning: Snapshot::take(&simulation.world), simulation, recording })
    }

    pub fn start(&self) -> Tick {
        self.recording.start
    }

    pub fn end(&self) -> Tick {
        self.recording.end
    }

    /// Goes to any tick, by way of the last keyframe before it.
    pub fn seek(&mut self, target: Tick) {
        let (target, now) = (target.clamp(self.start(), self.end()), self.simulation.tick());
        let from = self.recording.keyframe(target).map_or(&self.beginning, |keyframe| &keyframe.state);
        if target < now || from.tick > now {
            from.restore(&self.simulation.world);
        }
        self.play_to(Some(target.0));
    }

    /// Plays every tick, without the help of keyframes, up to a number of them or to the end.
    pub fn play_to(&mut self, ticks: Option<u32>) {
        while self.simulation.tick() < ticks.map_or(self.end(), Tick).min(self.end()) {
            self.follow();
        }
    }

    /// Runs the masters afresh on the recorded inputs, and checks that they do all that the recording says,
    /// and that the shadows end where the masters do. A guest's replay has no masters to run, so its shadows
    /// are checked against its keyframes.
    pub fn verify(&mut self) -> Result<Report> {
        self.seek(Tick(0));
        if let Header::Maze { hosted: false, .. } = self.recording.header {
            for index in 0..self.recording.keyframes.len() {
                self.play_to(Some(self.recording.keyframes[index].tick.0));
                let same = Snapshot::take(&self.simulation.world) == self.recording.keyframes[index].state;
                ensure!(
                    same,
                    "the recording plays differently from its keyframe at tick {}",
                    self.simulation.tick().0
                );
            }
            self.play_to(None);
            return Ok(Report::of(&self.simulation, self.setup()));
        }
        let mut masters = maze::start(self.level(), self.setup(), Role::Master);
        for tick in (1..=self.end().0).map(Tick) {
            let entry = self.recording.entry(tick);
            maze::step(&mut masters, entry.into_iter().flat_map(|entry| entry.inputs.iter().cloned()));
            let same_mail = masters.post().published().eq(entry.into_iter().flat_map(|entry| &entry.outputs));
            let keyframe = self.recording.keyframe(tick).filter(|keyframe| keyframe.tick == tick);
            let same_state =
                keyframe.is_none_or(|keyframe| keyframe.state_hash == maze::state_hash(&masters.world));
            ensure!(
                same_mail && same_state,
                "the match runs differently from its recording at tick {}",
                tick.0
            );
            self.follow();
        }
        let agree = Snapshot::take(&masters.world) == Snapshot::take(&self.simulation.world);
        ensure!(agree, "the recording plays to a different end than the match");
        Ok(Report::of(&masters, self.setup()))
    }

    fn follow(&mut self) {
        let entry = self.recording.entry(self.simulation.tick().plus(1));
        self.simulation.step(entry.into_iter().flat_map(|entry| entry.outputs.iter().cloned()));
    }
}

impl Match for Playback {
    fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    fn setup(&self) -> &Setup {
        let Header::Maze { setup, .. } = &self.recording.header;
        setup
    }

    fn step(&mut self) -> Result<()> {
        if !self.is_over() {
            self.follow();
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.simulation.tick() >= self.end()
    }
}
