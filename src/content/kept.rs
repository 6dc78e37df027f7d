//! The small YAML files that the game keeps for a player.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::yaml::{self, Document};
use super::{
    Problem, RestorePoint, SaveKind, Source, is_write_protected, replace_scratch_file, save_file, take_turn,
    unused_file,
};

#[derive(Clone, Debug)]
pub enum Unreadable {
    /// It made no sense, and has been moved to this file.
    SetAside(Problem, PathBuf),
    /// The same, and its last whole restore point has taken its place.
    Restored(Problem, PathBuf),
    /// It is from a newer version, or cannot be got at, and is left as it is.
    Left(Problem),
}

impl Unreadable {
    pub fn problem(&self) -> &Problem {
        let (Self::SetAside(problem, _) | Self::Restored(problem, _) | Self::Left(problem)) = self;
        problem
    }
}

pub trait Kept: Default + Serialize + DeserializeOwned {
    const VERSION: u16;
    /// Then a file that has only lost some whole lines at its end is taken as meant.
    const IS_EDITED_BY_HAND: bool;

    /// A file that is not there holds the defaults, and a damaged one is set aside.
    fn read(path: &Path) -> Result<Self, Unreadable> {
        parse(path).map_err(|(problem, is_damaged)| {
            let name = format!("{} damaged", path.file_stem().unwrap_or_default().display());
            let aside = unused_file(path.parent().unwrap_or(path), &name, "yaml");
            if !is_damaged || is_write_protected(path) || std::fs::rename(path, &aside).is_err() {
                return Unreadable::Left(problem);
            }
            let mut saves =
                RestorePoint::all_of(path).into_iter().filter_map(|point| Source::read(&point.path).ok());
            let is_whole = |save: &Source| !save.bytes.is_empty() && from_source::<Self>(save).is_ok();
            match saves.find(is_whole).map(|save| replace_scratch_file(path, &save.bytes)) {
                Some(Ok(())) => Unreadable::Restored(problem, aside),
                _ => Unreadable::SetAside(problem, aside),
            }
        })
    }

    /// What can be had, and what was wrong.
    fn recover(path: &Path) -> (Self, Option<Unreadable>) {
        match Self::read(path) {
            Ok(kept) => (kept, None),
            Err(unreadable) => (Self::look(path).unwrap_or_default(), Some(unreadable)),
        }
    }

    /// The same, but it leaves any file as it is.
    fn look(path: &Path) -> Result<Self, Unreadable> {
        parse(path).map_err(|(problem, _)| Unreadable::Left(problem))
    }

    /// Writes only what has changed since `before`, so that another running copy's changes stay.
    fn save(&self, before: &Self, path: &Path) -> Result<(), Unreadable> {
        let [now, before] = [self, before].map(keys);
        if now == before {
            return Ok(());
        }
        let _turn = take_turn();
        let (stored, set_aside) = match Self::read(path) {
            Ok(stored) => (keys(&stored), Ok(())),
            Err(unreadable @ Unreadable::Left(_)) => return Err(unreadable),
            Err(unreadable @ Unreadable::Restored(..)) => {
                (Self::look(path).map_or(now.clone(), |it| keys(&it)), Err(unreadable))
            }
            Err(unreadable) => (now.clone(), Err(unreadable)),
        };
        let (mut kept, defaults) = (merged(&before, now, stored), keys(&Self::default()));
        kept.retain(|key, value| defaults.get(key) != Some(value));
        kept.shift_insert(0, "version".to_owned(), Self::VERSION.into());
        let failed = |error| Unreadable::Left(Problem::new(path.display(), None, error));
        let text = yaml::to_text(&kept);
        save_file(path, text.as_bytes(), SaveKind::Routine).map_err(failed)?;
        // These files are small, so the present state gets a restore point at once, and damage costs nothing.
        if let Err(error) = RestorePoint::keep_now(path) {
            log::warn!(
                "{}",
                Problem::new(path.display(), None, format!("no restore point can be kept: {error}"))
            );
        }
        set_aside
    }
}

/// A problem comes with whether it is the file that is damaged.
fn parse<K: Kept>(path: &Path) -> Result<K, (Problem, bool)> {
    if !path.exists() {
        return Ok(K::default());
    }
    let source = Source::read(path).map_err(|problem| (problem, false))?;
    // After `restore`, the newest is of what the player has chosen to replace.
    let last_saved = RestorePoint::all_of(path).into_iter().next().filter(|point| !point.is_before_opening);
    if last_saved
        .and_then(|point| std::fs::read(point.path).ok())
        .is_some_and(|last| is_cut_short::<K>(&source.bytes, &last))
    {
        return Err((Problem::new(path.display(), None, "the file has been cut short"), true));
    }
    from_source(&source)
}

fn from_source<K: Kept>(source: &Source) -> Result<K, (Problem, bool)> {
    let damaged = |problem| (problem, true);
    let mut document = Document::parse(source).map_err(damaged)?;
    document.take_version(K::VERSION).map_err(|it| (it.problem, !it.is_newer))?;
    document.read().map_err(damaged)
}

/// The beginning of a YAML file is mostly sound YAML too, so only what was last saved can tell.
fn is_cut_short<K: Kept>(bytes: &[u8], last_saved: &[u8]) -> bool {
    let Some(lost) = last_saved.strip_prefix(bytes).filter(|lost| !lost.trim_ascii().is_empty()) else {
        return bytes.is_empty();
    };
    let ends_with_a_line = bytes.ends_with(b"\n") || lost.starts_with(b"\n");
    !(K::IS_EDITED_BY_HAND && ends_with_a_line)
}

/// By way of text, so that 0.8 stays 0.8.
fn keys(kept: &impl Serialize) -> Map<String, Value> {
    serde_json::to_string(kept).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
}

/// What is `stored`, with the changes from `before` to `now`.
fn merged(
    before: &Map<String, Value>,
    now: Map<String, Value>,
    mut stored: Map<String, Value>,
) -> Map<String, Value> {
    stored.retain(|key, _| now.contains_key(key) || !before.contains_key(key));
    for (key, value) in now.into_iter().filter(|(key, value)| before.get(key) != Some(value)) {
        let value = match (value, stored.get(&key)) {
            (Value::Object(now), Some(Value::Object(theirs))) => {
                let before = before.get(&key).and_then(Value::as_object).cloned().unwrap_or_default();
                merged(&before, now, theirs.clone()).into()
            }
            (value, _) => value,
        };
        stored.insert(key, value);
    }
    stored
}
