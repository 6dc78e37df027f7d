//! A copy of unsaved work, which outlives a crash. It is an ordinary level's file, with a note beside it that a
//! running editor keeps locked.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Folio;
use crate::content::{Library, Problems, Sketch, Source, replace_scratch_file, user_folders};

/// What a newer version has left is for that one to find.
const VERSION: u16 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Note {
    version: u16,
    name: String,
    file: Option<PathBuf>,
}

pub struct Rescue {
    copy: PathBuf,
    lock: File,
    note: Note,
}

impl Rescue {
    pub fn folder() -> Option<PathBuf> {
        Some(user_folders()?.data_dir().join("unsaved"))
    }

    pub fn new(folder: &Path) -> io::Result<Self> {
        std::fs::create_dir_all(folder)?;
        let (lock, path) =
            tempfile::Builder::new().prefix("level-").suffix(".json").tempfile_in(folder)?.keep()?;
        lock.lock()?;
        Ok(Self { copy: path.with_extension("yaml"), lock, note: Note::default() })
    }

    /// What editors that no longer run have left, the latest first.
    pub fn leftovers(folder: &Path) -> Vec<Self> {
        let adopt = |copy: PathBuf| {
            let mut lock = File::options()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(copy.with_extension("json"))
                .ok()?;
            let mut text = String::new();
            lock.try_lock().ok().and(lock.read_to_string(&mut text).ok())?;
            Some(Self { copy, lock, note: serde_json::from_str(&text).unwrap_or_default() })
                .filter(|it| it.note.version <= VERSION)
        };
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut found: Vec<Self> =
            paths.filter(|path| path.extension().is_some_and(|it| it == "yaml")).filter_map(adopt).collect();
        found
            .sort_by_cached_key(|it| std::cmp::Reverse(it.copy.metadata().and_then(|it| it.modified()).ok()));
        found
    }

    pub fn name(&self) -> &str {
        Some(self.note.name.as_str()).filter(|name| !name.is_empty()).unwrap_or("level")
    }

    /// Its file may have been saved to since, so saving over that asks first.
    pub fn open(&self, library: &Library) -> Result<(Folio, Sketch), Problems> {
        let sketch = Sketch::open(library, Source::read(&self.copy)?, self.note.file.clone())?;
        Ok((Folio::unsaved(self.name(), self.note.file.clone()), sketch))
    }

    pub fn keep(&mut self, folio: &Folio, bytes: &[u8]) -> io::Result<()> {
        self.note = Note { version: VERSION, name: folio.name.clone(), file: folio.file().map(Into::into) };
        self.lock.rewind().and(self.lock.set_len(0))?;
        self.lock.write_all(&serde_json::to_vec(&self.note).unwrap_or_default())?;
        replace_scratch_file(&self.copy, bytes)
    }

    pub fn discard(self) {
        _ = (std::fs::remove_file(&self.copy), std::fs::remove_file(self.copy.with_extension("json")));
    }
}
