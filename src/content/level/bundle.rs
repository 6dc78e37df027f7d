//! A level as it travels, in replays and over the LAN: whole, or as what has changed in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Base, Level, Opened};
use crate::content::assets::Shelf;
use crate::content::yaml::Document;
use crate::content::{Problems, Source, extension};

/// Everything that a level was made from, so that it can be made again with no other file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bundle {
    pub(super) level: Source,
    data: Source,
    assets: BTreeMap<String, Vec<u8>>,
}

/// The parts of a bundle that have changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Revision {
    level: Option<Source>,
    data: Option<Source>,
    assets: Option<BTreeMap<String, Vec<u8>>>,
}

impl Base {
    /// The folder that the level came from is nobody else's business, and is left out.
    pub fn bundle(&self) -> Bundle {
        let name = format!("{}.{}", self.name, extension(&self.source.name));
        let level = Source::new(name, self.source.bytes.clone());
        Bundle { level, data: self.data.to_source("data.yaml"), assets: self.asset_files.clone() }
    }

    /// Nothing, if the other was made from the same.
    pub fn revision_to(&self, other: &Self) -> Option<Revision> {
        let (old, Bundle { level, data, assets }) = (self.bundle(), other.bundle());
        let revision = Revision {
            level: Some(level).filter(|level| *level != old.level),
            data: Some(data).filter(|data| *data != old.data),
            assets: Some(assets).filter(|assets| *assets != old.assets),
        };
        Some(revision).filter(|revision| *revision != Revision::default())
    }

    /// The level after some revisions, the earliest first.
    pub fn revised<'a>(
        &self,
        revisions: impl DoubleEndedIterator<Item = &'a Revision> + Clone,
    ) -> Result<Level, Problems> {
        let (old, latest) = (self.bundle(), revisions.rev());
        Level::from_bundle(&Bundle {
            level: latest.clone().find_map(|it| it.level.clone()).unwrap_or(old.level),
            data: latest.clone().find_map(|it| it.data.clone()).unwrap_or(old.data),
            assets: latest.clone().find_map(|it| it.assets.clone()).unwrap_or(old.assets),
        })
    }
}

impl super::Sandbox {
    /// Reads a level that runs on this world's data, with the world's own changes, and names one more file.
    pub fn companion(&self, text: &str, file: &Source) -> Result<Level, Problems> {
        let own: String = self.own_data.lines().map(|line| format!("  {line}\n")).collect();
        let text = if own.is_empty() { text.to_owned() } else { format!("{text}data:\n{own}") };
        let mut bundle = Bundle { level: Source::new(format!("{}.yaml", self.name), text), ..self.bundle() };
        bundle.assets.insert(file.name.clone(), file.bytes.clone());
        Level::from_bundle(&bundle)
    }
}

impl Level {
    pub fn from_bundle(bundle: &Bundle) -> Result<Self, Problems> {
        let data = Document::parse(&bundle.data)?;
        Self::read(Opened::new(bundle.level.clone(), &data, Shelf::Bundled(&bundle.assets)))
    }
}
