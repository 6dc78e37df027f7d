//! A user's folder of saved worlds, with its bin.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::keeper::failure;
use crate::content::{Cover, RestorePoint, extension, unused_file, user_folders};

const BIN: &str = "deleted";

#[derive(Clone, Debug)]
pub struct Worlds {
    folder: PathBuf,
}

pub struct Shelved {
    pub file: PathBuf,
    pub cover: io::Result<Cover>,
}

impl Worlds {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn of_user() -> Option<Self> {
        Some(Self::at(user_folders()?.data_dir().join("worlds")))
    }

    /// Those that are kept, or those in the bin; the last saved first.
    pub fn list(&self, deleted: bool) -> Vec<Shelved> {
        let files = self.place(deleted).read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let is_world = |file: &PathBuf| {
            extension(file) == "orb"
                && RestorePoint::original_of(file).is_none_or(|original| !original.exists())
        };
        let mut files: Vec<PathBuf> = files.filter(is_world).collect();
        files.sort_by_cached_key(|file| {
            std::cmp::Reverse((file.metadata().and_then(|it| it.modified()).ok(), file.clone()))
        });
        files.into_iter().map(|file| Shelved { cover: Cover::read(&file), file }).collect()
    }

    /// A file for a world of this name that no other has.
    pub fn fresh_file(&self, name: &str) -> PathBuf {
        unused_file(&self.folder, name, "orb")
    }

    /// The same for something that is exported from it.
    pub fn export_file(&self, name: &str, extension: &str) -> PathBuf {
        unused_file(&self.folder.with_file_name("exports"), name, extension)
    }

    pub fn copy(&self, file: &Path, name: &str) -> Result<()> {
        let copy = self.fresh_file(name);
        Cover::rename(file, &copy, name).with_context(|| failure(&copy))
    }

    pub fn rename(&self, file: &Path, name: &str) -> Result<()> {
        Cover::rename(file, file, name).with_context(|| failure(file))
    }

    /// Moves a world into the bin, or out of it, along with its restore points.
    pub fn shift(&self, file: &Path, into_bin: bool) -> Result<()> {
        let (folder, name) = (self.place(into_bin), file.file_stem().unwrap_or_default().to_string_lossy());
        let to = unused_file(&folder, &name, "orb");
        let shift = || -> io::Result<()> {
            std::fs::create_dir_all(&folder)?;
            std::fs::rename(file, &to)?;
            RestorePoint::move_all(file, &to)
        };
        shift().with_context(|| format!("cannot move {} to {}", file.display(), folder.display()))
    }

    fn place(&self, deleted: bool) -> PathBuf {
        if deleted { self.folder.join(BIN) } else { self.folder.clone() }
    }
}
