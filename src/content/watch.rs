//! Notices when the files of the data folders, or a level's own, have been saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::files::FOLDERS;
use super::{Files, extension};

/// An editor saves in several steps, so a change counts once nothing more has happened for this long.
const QUIET: Duration = Duration::from_millis(80);
/// Of the files that are read. Editors' swap files, saved worlds and replays have others.
const WATCHED: [&str; 21] = [
    "yaml", "yml", "lay", "png", "vox", "rle", "cells", "lif", "life", "vert", "frag", "glsl", "ttf", "wav",
    "ogg", "oga", "flac", "mp3", "mc", "gz", "",
];

pub struct Watch {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    roots: Vec<PathBuf>,
    /// The folder of the level in play.
    beside: Option<PathBuf>,
    /// The files that links in the data folders lead to.
    linked: BTreeSet<PathBuf>,
    watched: BTreeSet<PathBuf>,
    changed: Option<Instant>,
}

impl Watch {
    pub fn new(files: &Files) -> notify::Result<Self> {
        let (sender, events) = channel();
        let roots = files.folders().iter().filter_map(|root| root.canonicalize().ok()).collect();
        let watcher = notify::recommended_watcher(sender)?;
        let mut watch = Self {
            watcher,
            events,
            roots,
            beside: None,
            linked: BTreeSet::new(),
            watched: BTreeSet::new(),
            changed: None,
        };
        watch.keep_up().map(|()| watch)
    }

    /// Also watches the folder that a level lies in, in place of the last one.
    pub fn follow(&mut self, file: Option<&Path>) {
        let beside = file.and_then(|file| Some(file.canonicalize().ok()?.parent()?.to_owned()));
        if std::mem::replace(&mut self.beside, beside) != self.beside {
            self.keep_up().unwrap_or_else(|error| log::warn!("cannot watch the level's folder: {error}"));
        }
    }

    /// Whether anything has been saved since this last said so.
    pub fn poll(&mut self, now: Instant) -> bool {
        let events: Vec<Event> = self.events.try_iter().flatten().collect();
        for event in events.iter().filter(|event| !matches!(event.kind, EventKind::Access(_))) {
            // A folder that has gone has taken its watch with it.
            self.watched.retain(|folder| !event.paths.contains(folder));
            if event.need_rescan() || event.paths.iter().any(|path| self.matters(path)) {
                self.changed = Some(now);
            }
        }
        let is_due = self.changed.take_if(|changed| now - *changed >= QUIET).is_some();
        if is_due {
            self.keep_up().unwrap_or_else(|error| log::warn!("cannot watch a data folder: {error}"));
        }
        is_due
    }

    fn trees(&self) -> impl Iterator<Item = PathBuf> {
        self.roots.iter().flat_map(|root| FOLDERS.map(|folder| root.join(folder)))
    }

    fn matters(&self, path: &Path) -> bool {
        let (extension, is_in_tree) = (extension(path), self.trees().any(|tree| path.starts_with(tree)));
        let is_beside = !extension.is_empty() && path.parent() == self.beside.as_deref();
        (WATCHED.contains(&&*extension) && (is_in_tree || is_beside)) || self.linked.contains(path)
    }

    /// Folders come and go, so those around them are watched too.
    fn keep_up(&mut self) -> notify::Result<()> {
        let trees: Vec<PathBuf> = self.trees().filter(|tree| tree.is_dir()).collect();
        let links =
            trees.iter().flat_map(walkdir::WalkDir::new).flatten().filter(walkdir::DirEntry::path_is_symlink);
        self.linked =
            links.filter_map(|link| link.path().canonicalize().ok()).filter(|it| it.is_file()).collect();
        let homes: Vec<PathBuf> =
            self.linked.iter().filter_map(|file| Some(file.parent()?.to_owned())).collect();
        let beside = self
            .beside
            .iter()
            .chain(&homes)
            .filter(|folder| !trees.iter().any(|tree| folder.starts_with(tree)));
        let wanted: BTreeSet<PathBuf> = trees.iter().chain(&self.roots).chain(beside).cloned().collect();
        self.watched.difference(&wanted).for_each(|folder| _ = self.watcher.unwatch(folder));
        let before = std::mem::replace(&mut self.watched, wanted);
        self.watched.difference(&before).try_for_each(|folder| {
            let mode =
                if trees.contains(folder) { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            self.watcher.watch(folder, mode)
        })
    }
}
