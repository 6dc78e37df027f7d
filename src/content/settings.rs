//! What the player has chosen, kept between runs.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::yaml::{self, Document};
use super::{Problem, Rgb, Source, replace_file};

const VERSION: u16 = 1;

/// Where this platform keeps a user's settings and records.
pub fn user_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "orbarium")
}

/// Whatever is absent has its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub orb: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Rgb>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub port: Option<std::num::NonZeroU16>,
}

impl Settings {
    pub fn path() -> Option<PathBuf> {
        Some(user_folders()?.config_dir().join("settings.yaml"))
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Head {
            version: Option<u16>,
        }
        if !path.exists() {
            return Ok(Self::default());
        }
        let mut document = Document::parse(&Source::read(path)?)?;
        if document.split_off(&["version"]).read::<Head>()?.version.is_some_and(|version| version > VERSION) {
            return Err(document.problem(&["version"], "these settings are from a newer version of Orbarium"));
        }
        document.read()
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        let chosen = if *self == Self::default() { String::new() } else { yaml::to_text(self) };
        replace_file(path, format!("version: {VERSION}\n{chosen}").as_bytes()).map_err(|error| {
            Problem::new(path.display(), None, format!("the settings cannot be saved: {error}"))
        })
    }
}
