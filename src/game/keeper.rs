//! Saves a world as it is played. The writing happens on a thread of its own, from a copy that costs nothing to take.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use anyhow::{Context, Result, anyhow};
use specs::{Join, World, WorldExt};

use super::Worlds;
use crate::content::Level;
use crate::sandbox::{self, Globe, Player};
use crate::sim::{Mode, Tick};

#[derive(Clone, Debug, Default)]
pub struct Keeping {
    /// Between two saves; zero for none but the last.
    pub seconds: u32,
    /// Where a world that came from no save goes, once somebody has built in it or asked for that.
    pub shelf: Option<Worlds>,
}

pub(super) struct Keeper {
    keeping: Keeping,
    file: Option<PathBuf>,
    /// When the last save was begun, unless it has failed, and when the last one was due.
    saved: Option<Tick>,
    due: Tick,
    writing: Option<JoinHandle<Result<()>>>,
}

impl Keeper {
    /// For any world but that of a duel, whose board is cleared for it.
    pub fn new(level: &Level, mode: Mode, keeping: &Keeping) -> Option<Self> {
        let Level::Sandbox(world) = level else { return None };
        let (keeping, file) = (keeping.clone(), world.file.clone());
        (mode != Mode::Versus).then_some(Self {
            keeping,
            file,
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
        }
        let now = *world.fetch();
        if let Some(file) = self.file.clone().filter(|_| self.saved.replace(now) != Some(now)) {
            let saved = sandbox::saved(world);
            self.writing =
                Some(std::thread::spawn(move || saved.write(&file).with_context(|| failure(&file))));
        }
    }

    fn wait(&mut self) -> Result<()> {
        let written = self
            .writing
            .take()
            .map_or(Ok(()), |it| it.join().unwrap_or_else(|_| Err(anyhow!("saving has failed"))));
        written.inspect_err(|_| self.saved = None)
    }
}

pub(super) fn failure(file: &Path) -> String {
    format!("cannot save to {}", file.display())
}
