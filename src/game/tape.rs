//! A match's way to disk.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::State;
use super::games::Playable;
use super::table::Table;
use crate::content::{Bundle, Kind};
use crate::replay::{self, Keyframe, Recorder};
use crate::sim::Setup;

/// What a replay begins with.
#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    kind: Kind,
    pub level: Bundle,
    pub setup: Setup,
    /// A guest's replay is not: it lacks the inputs that the masters ran on.
    hosted: bool,
    /// Of the program that has recorded it.
    source_hash: Option<String>,
}

const SOURCE_HASH: &str = env!("ORBARIUM_SOURCE_HASH");

impl Header {
    /// Whether this program's masters must do just as the recorded ones did. Those of any other version may roll and
    /// think differently.
    pub fn can_be_run_again(&self) -> bool {
        self.hosted && self.source_hash.as_deref() == Some(SOURCE_HASH)
    }
}

/// Does nothing more after it has failed or finished.
pub(super) struct Tape<G: Playable> {
    recorder: Option<(Recorder<G::Message>, PathBuf)>,
    /// The match after its last tick, if it has been changed since.
    marked: Option<Keyframe<G::Snapshot>>,
}

impl<G: Playable> Tape<G> {
    pub fn create(path: &Path, table: &Table<G>, hosted: bool) -> Result<Self> {
        Self::open(|beginning| replay::create(path, beginning), path, table, hosted)
    }

    /// Into an empty file that is open already.
    pub fn start(mut file: File, name: &Path, table: &Table<G>, hosted: bool) -> Result<Self> {
        Self::open(|beginning| file.write_all(beginning).map(|()| file), name, table, hosted)
    }

    /// A match that is already under way begins with a keyframe.
    fn open(
        begin: impl FnOnce(&[u8]) -> io::Result<File>,
        path: &Path,
        table: &Table<G>,
        hosted: bool,
    ) -> Result<Self> {
        let header = Header {
            kind: table.level().kind(),
            // The host's revisions build on all that it has sent.
            level: if hosted { table.level().bundle(table.audience()) } else { table.level.whole_bundle() },
            setup: table.setup.clone(),
            hosted,
            source_hash: Some(SOURCE_HASH.to_owned()),
        };
        let opening = (table.simulation.tick().0 > 0).then(|| table.keyframe());
        let file = replay::beginning(&header).and_then(|beginning| begin(&beginning));
        let recorder = file.and_then(|file| Recorder::new(file, opening)).with_context(|| failure(path))?;
        Ok(Self { recorder: Some((recorder, path.to_owned())), marked: None })
    }

    pub fn record(&mut self, table: &Table<G>) -> Result<()> {
        let Some((mut recorder, path)) = self.recorder.take() else { return Ok(()) };
        let simulation = &table.simulation;
        recorder
            .record(simulation.tick(), &simulation.post(), || table.keyframe())
            .with_context(|| failure(&path))?;
        (self.recorder, self.marked) = (Some((recorder, path)), None);
        Ok(())
    }

    /// Call this before the match is changed between two ticks, as no further tick may come to tell of that.
    pub fn mark(&mut self, table: &Table<G>) {
        self.marked.get_or_insert_with(|| table.keyframe());
    }

    /// Without this the replay ends up to half a second early.
    pub fn finish(&mut self, table: &Table<G>) -> Result<()> {
        let Some((recorder, path)) = self.recorder.take() else { return Ok(()) };
        recorder
            .finish(self.marked.take().unwrap_or_else(|| table.keyframe()))
            .with_context(|| failure(&path))
    }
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
