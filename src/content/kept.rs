//! The small YAML files that the game keeps for a player.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::yaml::{self, Document};
use super::{Problem, Source, replace_file, unused_file};

#[derive(Clone, Debug)]
pub enum Unreadable {
    /// It made no sense, and has been moved to this file.
    SetAside(Problem, PathBuf),
    /// It is from a newer version, or cannot be got at, and is left as it is.
    Left(Problem),
}

impl Unreadable {
    pub fn problem(&self) -> &Problem {
        let (Self::SetAside(problem, _) | Self::Left(problem)) = self;
        problem
    }
}

pub trait Kept: Default + Serialize + DeserializeOwned {
    const VERSION: u16;

    /// A file that is not there holds the defaults.
    fn read(path: &Path) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Head {
            version: Option<u16>,
        }
        if !path.exists() {
            return Ok(Self::default());
        }
        let set_aside = |problem: Problem| {
            let name = format!("{} damaged", path.file_stem().unwrap_or_default().display());
            let aside = unused_file(path.parent().unwrap_or(path), &name, "yaml");
            match std::fs::rename(path, &aside) {
                Ok(()) => Unreadable::SetAside(problem, aside),
                Err(_) => Unreadable::Left(problem),
            }
        };
        let mut document =
            Document::parse(&Source::read(path).map_err(Unreadable::Left)?).map_err(set_aside)?;
        let Head { version } = document.split_off(&["version"]).read().map_err(set_aside)?;
        if version.is_some_and(|version| version > Self::VERSION) {
            let cause = "this file is from a newer version of Orbarium";
            return Err(Unreadable::Left(document.problem(&["version"], cause)));
        }
        document.read().map_err(set_aside)
    }

    /// Writes only what has changed since `before`, so that another running copy's changes stay.
    fn save(&self, before: &Self, path: &Path) -> Result<(), Unreadable> {
        let [now, before] = [self, before].map(keys);
        if now == before {
            return Ok(());
        }
        let (stored, set_aside) = match Self::read(path) {
            Ok(stored) => (keys(&stored), Ok(())),
            Err(unreadable @ Unreadable::SetAside(..)) => (now.clone(), Err(unreadable)),
            Err(unreadable) => return Err(unreadable),
        };
        let (mut kept, defaults) = (merged(&before, now, stored), keys(&Self::default()));
        kept.retain(|key, value| defaults.get(key) != Some(value));
        kept.shift_insert(0, "version".to_owned(), Self::VERSION.into());
        let failed = |error| Unreadable::Left(Problem::new(path.display(), None, error));
        replace_file(path, yaml::to_text(&kept).as_bytes()).map_err(failed).and(set_aside)
    }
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
