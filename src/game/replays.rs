//! The replays that a player has chosen to keep, and those of the best times.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use crate::content::{extension, replace_file, unused_file};

/// Copies a finished replay into a folder, under a name that no other has there.
pub fn keep_replay(replay: &mut File, folder: &Path, name: &str) -> Result<PathBuf> {
    let (file, mut bytes) = (unused_file(folder, name, "replay"), Vec::new());
    let kept = replay
        .rewind()
        .and_then(|()| replay.read_to_end(&mut bytes))
        .and_then(|_| replace_file(&file, &bytes));
    kept.with_context(|| format!("cannot write {}", file.display())).map(|()| file)
}

/// The newest first, each with when it was written.
pub fn replays_in(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let dated = |file: PathBuf| Some((file.metadata().ok()?.modified().ok()?, file));
    let mut replays: Vec<_> = files.filter(|file| extension(file) == "replay").filter_map(dated).collect();
    replays.sort_by(|a, b| b.cmp(a));
    replays
}
