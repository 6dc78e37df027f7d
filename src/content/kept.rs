//! The small YAML files that the game keeps for a player.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::storing::resolved;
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

pub trait Kept: Clone + Default + Serialize + DeserializeOwned {
    const VERSION: u16;
    /// Then a file that has only lost some whole lines at its end is taken as meant.
    const IS_EDITED_BY_HAND: bool;

    /// Takes over what another running copy has stored, where that is not simply a matter of different keys.
    fn absorb(&mut self, _stored: &Self) {}

    /// A file that is not there holds the defaults, and a damaged one is set aside.
    fn read(path: &Path) -> Result<Self, Unreadable> {
        parse(path).map_err(|Failure { problem, is_damaged }| {
            // A link stays, and leads to what takes the damaged file's place.
            let path = &resolved(path).unwrap_or_else(|_| path.to_owned());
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
        parse(path).map_err(|failure| Unreadable::Left(failure.problem))
    }

    /// Writes only what has changed since `before`, so that another running copy's changes stay.
    fn save(&self, before: &Self, path: &Path) -> Result<(), Unreadable> {
        let before = keys(before);
        if keys(self) == before {
            return Ok(());
        }
        let _turn = take_turn();
        let (stored, set_aside) = match Self::read(path) {
            Ok(stored) => (stored, Ok(())),
            Err(unreadable @ Unreadable::Left(_)) => return Err(unreadable),
            Err(unreadable @ Unreadable::Restored(..)) => (Self::look(path)?, Err(unreadable)),
            Err(unreadable) => (self.clone(), Err(unreadable)),
        };
        let mut own = self.clone();
        own.absorb(&stored);
        let (now, stored) = (keys(&own), keys(&stored));
        let (mut kept, defaults) = (merged(&before, now, stored), keys(&Self::default()));
        kept.retain(|key, value| defaults.get(key) != Some(value));
        kept.shift_insert(0, "version".to_owned(), Self::VERSION.into());
        let failed = |error| Unreadable::Left(Problem::new(path.display(), None, error));
        let text = yaml::to_text(&kept);
        save_file(path, text.as_bytes(), SaveKind::Routine).map_err(failed)?;
        RestorePoint::keep_present(path);
        set_aside
    }
}

struct Failure {
    problem: Problem,
    /// Otherwise it is from a newer version, or cannot be got at.
    is_damaged: bool,
}

fn parse<K: Kept>(path: &Path) -> Result<K, Failure> {
    if !path.exists() {
        return Ok(K::default());
    }
    let source = Source::read(path).map_err(|problem| Failure { problem, is_damaged: false })?;
    if RestorePoint::all_of(path).first().is_some_and(|newest| is_cut_short::<K>(&source.bytes, newest)) {
        let problem = Problem::new(path.display(), None, "the file has been cut short");
        return Err(Failure { problem, is_damaged: true });
    }
    from_source(&source)
}

fn from_source<K: Kept>(source: &Source) -> Result<K, Failure> {
    let damaged = |problem| Failure { problem, is_damaged: true };
    let mut document = Document::parse(source).map_err(damaged)?;
    document
        .take_version(K::VERSION)
        .map_err(|it| Failure { problem: it.problem, is_damaged: !it.is_newer })?;
    document.read().map_err(damaged)
}

/// The beginning of a YAML file is mostly sound YAML too, so only what was last saved can tell.
fn is_cut_short<K: Kept>(bytes: &[u8], newest: &RestorePoint) -> bool {
    if bytes.is_empty() {
        return true;
    }
    // `orbarium restore` has replaced that one on purpose, perhaps by a shorter one.
    if newest.is_before_opening {
        return false;
    }
    let last_saved = std::fs::read(&newest.path).unwrap_or_default();
    let Some(lost) = last_saved.strip_prefix(bytes).filter(|lost| !lost.trim_ascii().is_empty()) else {
        return false;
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
