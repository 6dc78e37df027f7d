//! A level as it travels, in replays and over the LAN: whole, or as what has changed in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Audience, Base, Level, Opened, dependencies};
use crate::content::assets::Shelf;
use crate::content::yaml::{self, Document};
use crate::content::{Problems, Source, extension};

/// What messages call the data of a bundle.
const DATA: &str = "data.yaml";

/// Everything that a level was made from, so that it can be made again with no other file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

impl Bundle {
    pub fn revision_to(&self, Self { level, data, assets }: Self) -> Revision {
        Revision {
            level: Some(level).filter(|level| *level != self.level),
            data: Some(data).filter(|data| *data != self.data),
            assets: Some(assets).filter(|assets| *assets != self.assets),
        }
    }
}

impl Base {
    /// With all the data and files that it was given. For others to see, take [`Level::bundle`].
    pub fn whole_bundle(&self) -> Bundle {
        Bundle {
            level: self.source_without_folder(),
            data: self.data.to_source(DATA),
            assets: self.asset_files.clone(),
        }
    }

    /// The folder that the level came from is nobody else's business.
    fn source_without_folder(&self) -> Source {
        Source::new(format!("{}.{}", self.name, extension(&self.source.name)), self.source.bytes.clone())
    }

    /// Whether both were made from the same file, data, pictures and models.
    pub fn has_sources_of(&self, other: &Self) -> bool {
        self.whole_bundle() == other.whole_bundle()
    }

    /// The level after some revisions, the earliest first.
    pub fn revised<'a>(
        &self,
        revisions: impl DoubleEndedIterator<Item = &'a Revision> + Clone,
    ) -> Result<Level, Problems> {
        let (old, latest) = (self.whole_bundle(), revisions.rev());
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
        let mut bundle =
            Bundle { level: Source::new(format!("{}.yaml", self.name), text), ..self.whole_bundle() };
        bundle.assets.insert(file.name.clone(), file.bytes.clone());
        Level::from_bundle(&bundle)
    }
}

impl Level {
    /// With only the data, pictures and models that the level can reach. It plays just as the level does.
    pub fn bundle(&self, audience: Audience) -> Bundle {
        let (data, assets) = dependencies::trimmed(self, audience);
        Bundle { level: self.source_without_folder(), data: Source::new(DATA, yaml::to_text(&data)), assets }
    }

    pub fn from_bundle(bundle: &Bundle) -> Result<Self, Problems> {
        let data = Document::parse(&bundle.data)?;
        Self::read(Opened::new(bundle.level.clone(), &data, Shelf::Bundled(&bundle.assets)))
    }
}
