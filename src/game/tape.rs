//! A match's way to disk.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Header;
use crate::maze::{self, Message, Simulation, Snapshot};
use crate::replay::{Keyframe, Recorder};

/// Does nothing until it is started, and nothing more after it has failed or finished.
#[derive(Default)]
pub struct Tape(Option<(Recorder<Message>, PathBuf)>);

impl Tape {
    /// A match that is already under way begins with a keyframe.
    pub fn start(path: &Path, header: &Header, simulation: &Simulation) -> Result<Self> {
        let opening = (simulation.tick().0 > 0).then(|| keyframe(simulation));
        let recorder = Recorder::create(path, header, opening).with_context(|| failure(path))?;
        Ok(Self(Some((recorder, path.to_owned()))))
    }

    pub fn record(&mut self, simulation: &Simulation) -> Result<()> {
        let Some((mut recorder, path)) = self.0.take() else { return Ok(()) };
        recorder
            .record(simulation.tick(), &simulation.post(), || keyframe(simulation))
            .with_context(|| failure(&path))?;
        self.0 = Some((recorder, path));
        Ok(())
    }

    /// Without this the replay ends up to half a second early.
    pub fn finish(&mut self, simulation: &Simulation) -> Result<()> {
        let Some((recorder, path)) = self.0.take() else { return Ok(()) };
        recorder.finish(keyframe(simulation)).with_context(|| failure(&path))
    }
}

pub fn keyframe(simulation: &Simulation) -> Keyframe<Snapshot> {
    let (state, state_hash) = (Snapshot::take(&simulation.world), maze::state_hash(&simulation.world));
    Keyframe { tick: simulation.tick(), state, state_hash }
}

fn failure(path: &Path) -> String {
    format!("cannot record to {}", path.display())
}

/// Where the next match is recorded, so that it does not replace this one: `run.replay`, then `run-2.replay`.
pub fn next_recording(path: &Path) -> Option<PathBuf> {
    let stem = path.file_stem()?.to_string_lossy();
    let base = stem
        .rsplit_once('-')
        .filter(|(_, number)| number.parse::<u16>().is_ok())
        .map_or(&*stem, |(base, _)| base);
    let extension = path.extension().map(|it| format!(".{}", it.to_string_lossy())).unwrap_or_default();
    (2..).map(|number| path.with_file_name(format!("{base}-{number}{extension}"))).find(|path| !path.exists())
}
