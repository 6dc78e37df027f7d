//! Saves a world as it is played. The writing happens on a thread of its own, from a copy that costs nothing to take.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use anyhow::{Result, anyhow};
use specs::{Join, World, WorldExt};

use super::Worlds;
use crate::content::{
    Level, NoRestorePoint, RestorePoint, SaveKind, Saved, is_write_protected, plain, take_turn, unused_file,
};
use crate::sandbox::{self, Globe, Player};
use crate::sim::{Mode, Tick};

#[derive(Clone, Debug, Default)]
pub struct Keeping {
    /// Between two saves; zero for none but the last.
    pub seconds: u32,
    /// Where a world that came from no save goes, once somebody has built in it or asked for that.
    pub shelf: Option<Worlds>,
}

/// A world could not be saved to its own file, but is safe in another.
#[derive(Debug, thiserror::Error)]
#[error("{cause:#}; the world is saved to {} from now on", file.display())]
pub struct Diverted {
    cause: anyhow::Error,
    file: PathBuf,
}

/// The file, its fingerprint, and why that is not the file that was asked for.
type Written = (PathBuf, u64, Option<anyhow::Error>);

pub(super) struct Keeper {
    keeping: Keeping,
    file: Option<PathBuf>,
    /// Of the file, as this game last read or wrote it.
    fingerprint: u64,
    next_save: SaveKind,
    /// When the last save was begun, unless it has failed, and when the last one was due.
    saved: Option<Tick>,
    due: Tick,
    writing: Option<JoinHandle<Result<Written>>>,
}

impl Keeper {
    /// For any world but that of a duel, whose board is cleared for it.
    pub fn new(level: &Level, mode: Mode, keeping: &Keeping) -> Option<Self> {
        let Level::Sandbox(world) = level else { return None };
        let (keeping, file) = (keeping.clone(), world.file.clone());
        (mode != Mode::Versus).then_some(Self {
            keeping,
            file,
            fingerprint: world.fingerprint(),
            next_save: SaveKind::First,
            saved: Some(Tick(0)),
            due: Tick(0),
            writing: None,
        })
    }

    /// Call this after each tick. It saves if that is due, and tells of a save that has failed.
    pub fn watch(&mut self, world: &World) -> Result<()> {
        let finished = if self.writing.as_ref().is_none_or(JoinHandle::is_finished) {
            self.wait()
        } else {
            return Ok(());
        };
        let (now, gap) = (*world.fetch(), self.keeping.seconds.saturating_mul(Tick::PER_SECOND));
        if gap > 0 && now >= self.due.plus(gap) {
            self.due = now;
            self.begin(world, false);
        }
        finished
    }

    /// Returns once the world as it is now is on disk.
    pub fn save(&mut self, world: &World) -> Result<Option<PathBuf>> {
        self.save_now(world, true).map(|()| self.file.clone())
    }

    pub fn finish(&mut self, world: &World) -> Result<()> {
        self.save_now(world, false)
    }

    pub fn sequel(&self, world: &World) -> Result<Level> {
        Ok(sandbox::saved(world).into_level(self.file.as_deref())?)
    }

    fn save_now(&mut self, world: &World, is_asked: bool) -> Result<()> {
        // What an earlier save failed to write is in this one too.
        _ = self.wait();
        self.begin(world, is_asked);
        self.wait()
    }

    fn begin(&mut self, world: &World, is_asked: bool) {
        if self.file.is_none()
            && (is_asked || world.read_storage::<Player>().join().any(|player| player.score > 0))
        {
            self.file = self
                .keeping
                .shelf
                .as_ref()
                .map(|shelf| shelf.fresh_file(&world.fetch::<Globe>().level.heading.title));
            self.saved = None;
            self.file.iter().for_each(|file| log::info!("saving to {}", plain(&file.to_string_lossy())));
        }
        let now = *world.fetch();
        if let Some(file) = self.file.clone().filter(|_| self.saved.replace(now) != Some(now)) {
            let (saved, known, shelf) = (sandbox::saved(world), self.fingerprint, self.keeping.shelf.clone());
            let kind = self.next_save;
            self.writing = Some(std::thread::spawn(move || write(saved, file, known, kind, shelf)));
        }
    }

    fn wait(&mut self) -> Result<()> {
        let Some(writing) = self.writing.take() else { return Ok(()) };
        let written = writing.join().unwrap_or_else(|_| Err(anyhow!("saving has failed")));
        let (file, fingerprint, cause) = written.inspect_err(|_| self.saved = None)?;
        self.next_save = self.next_save.followed_by(fingerprint != self.fingerprint);
        (self.file, self.fingerprint) = (Some(file.clone()), fingerprint);
        cause.map_or(Ok(()), |cause| Err(Diverted { cause, file }.into()))
    }
}

/// Saves beside a file rather than over it where that would lose something: if another running game has saved to it
/// since, if it is write-protected, or if it is a restore point. Where it cannot save at all, it tries the shelf.
fn write(
    saved: Saved,
    mut file: PathBuf,
    known: u64,
    kind: SaveKind,
    shelf: Option<Worlds>,
) -> Result<Written> {
    let _turn = take_turn();
    let original = RestorePoint::original_of(&file);
    let beside = original.clone().unwrap_or_else(|| file.clone());
    let stem = beside.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = || unused_file(beside.parent().unwrap_or(Path::new(".")), &stem, "orb");
    let reason = if original.is_some() {
        Some("a restore point stays as it is")
    } else if is_write_protected(&file) {
        Some("the file is write-protected")
    } else if std::fs::read(&file).is_ok_and(|there| xxhash_rust::xxh3::xxh3_64(&there) != known) {
        Some("something else has saved to it since")
    } else {
        None
    };
    if let Some(reason) = reason {
        let other = numbered();
        log::warn!(
            "{}",
            plain(&format!("{}: {reason}; saving to {} from now on", file.display(), other.display()))
        );
        file = other;
    }
    let error = match saved.clone().save(&file, kind) {
        Ok(fingerprint) => return Ok((file, fingerprint, None)),
        Err(error) => error,
    };
    let other = if error.get_ref().is_some_and(|cause| cause.is::<NoRestorePoint>()) {
        Some(numbered())
    } else {
        shelf.map(|shelf| shelf.fresh_file(&stem)).filter(|it| it.parent() != file.parent())
    };
    let cause = anyhow::Error::from(error).context(failure(&file));
    match other.and_then(|other| Some((saved.write(&other).ok()?, other))) {
        Some((fingerprint, other)) => Ok((other, fingerprint, Some(cause))),
        None => Err(cause),
    }
}

pub(super) fn failure(file: &Path) -> String {
    format!("cannot save to {}", file.display())
}
