//! The small YAML files that the game keeps for a player.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::yaml::{self, Document};
use super::{Problem, Source, backup_of, replace_file, take_turn, unused_file};

#[derive(Clone, Debug)]
pub enum Unreadable {
    /// It made no sense, and has been moved to this file.
    SetAside(Problem, PathBuf),
    /// The same, and its backup has taken its place.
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

    /// A file that is not there holds the defaults, and a damaged one is set aside.
    fn read(path: &Path) -> Result<Self, Unreadable> {
        parse(path).map_err(|(problem, is_damaged)| {
            let name = format!("{} damaged", path.file_stem().unwrap_or_default().display());
            let (aside, backup) =
                (unused_file(path.parent().unwrap_or(path), &name, "yaml"), backup_of(path));
            if !is_damaged || std::fs::rename(path, &aside).is_err() {
                Unreadable::Left(problem)
            } else if Self::look(&backup).is_ok() && std::fs::copy(backup, path).is_ok() {
                Unreadable::Restored(problem, aside)
            } else {
                Unreadable::SetAside(problem, aside)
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
            Err(unreadable) => (now.clone(), Err(unreadable)),
        };
        let (mut kept, defaults) = (merged(&before, now, stored), keys(&Self::default()));
        kept.retain(|key, value| defaults.get(key) != Some(value));
        kept.shift_insert(0, "version".to_owned(), Self::VERSION.into());
        let failed = |error| Unreadable::Left(Problem::new(path.display(), None, error));
        let text = yaml::to_text(&kept);
        [path, &backup_of(path)]
            .iter()
            .try_for_each(|it| replace_file(it, text.as_bytes()))
            .map_err(failed)
            .and(set_aside)
    }
}

/// A problem comes with whether it is the file that is damaged.
fn parse<K: Kept>(path: &Path) -> Result<K, (Problem, bool)> {
    if !path.exists() {
        return Ok(K::default());
    }
    let damaged = |problem| (problem, true);
    let mut document =
        Document::parse(&Source::read(path).map_err(|problem| (problem, false))?).map_err(damaged)?;
    document.take_version(K::VERSION).map_err(|it| (it.problem, !it.is_newer))?;
    document.read().map_err(damaged)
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
