//! A level of any game, and what all levels have: a heading, the data that they run on, and the files that they name.

mod bundle;
mod course;
mod dependencies;
mod living;
mod maze;
mod medal;
mod named_files;
pub(super) mod sandbox;
mod sketch;
mod symbols;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::bundle::{Bundle, Revision};
pub use self::course::{Course, CoursePreview, Gate, Ground, Height, Leap, Pickup, Thing};
pub use self::dependencies::Audience;
pub use self::living::Living;
pub use self::maze::{Block, Item, ItemId, Maze, MazePreview, MonsterStart, Start, write_lay};
pub use self::medal::Medal;
use self::sandbox::Sandbox;
pub use self::sketch::{Cell, Piece, Preview, Sheet, Sign, Sketch};
pub(super) use self::{
    course::{CourseFile, Mark},
    maze::{Entry, MazeFile},
    sandbox::RecipeFile,
    symbols::Symbol,
};
use super::assets::Shelf;
use super::files::extension;
use super::yaml::Document;
use super::{
    Asset, Catalog, Files, Name, Problem, Problems, RestorePoint, Source, Theme, View, replace_file,
};

/// The extensions of Life patterns.
pub(super) const PATTERNS: [&str; 6] = ["rle", "cells", "lif", "life", "mc", "gz"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Maze,
    Marble,
    Sandbox,
    Life,
}

impl Kind {
    /// As files write it.
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Debug)]
pub enum Level {
    Maze(Arc<Maze>),
    Marble(Arc<Course>),
    /// A Life board too.
    Sandbox(Arc<Sandbox>),
}

/// What a level says about itself beside its drawing.
#[derive(Clone, Debug)]
pub struct Heading {
    pub title: String,
    pub author: String,
    pub about: String,
    /// Levels are listed by this, then by name.
    pub order: u16,
    /// From 1 to 5, if the level says.
    pub difficulty: Option<u8>,
    pub theme: Name,
    pub camera: View,
}

/// Where a level was read from.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// The name or path that it was asked for by, unless it was in no file.
    pub wanted: Option<PathBuf>,
    /// Its pictures and models may lie beside this.
    pub file: Option<PathBuf>,
}

/// The part of a level that is the same in every game.
#[derive(Debug)]
pub struct Base {
    pub name: String,
    pub heading: Heading,
    pub catalog: Catalog,
    /// Holds every file that the level and the data name.
    pub assets: BTreeMap<String, Asset>,
    pub origin: Origin,
    /// Of a maze or a course that lives.
    pub living: Option<Living>,
    source: Source,
    /// As it was given, and with the level's own changes.
    data: Document,
    own: Document,
    asset_files: BTreeMap<String, Vec<u8>>,
    /// The words in its own YAML that may name a file, or something in the data.
    mentions: BTreeSet<Name>,
}

/// A level's file, before its game has read it.
pub(super) struct Opened<'a> {
    source: Source,
    /// Its own YAML, if it is written in that.
    document: Document,
    /// The data as it was given, and with the level's own changes.
    given: &'a Document,
    data: Document,
    /// Those changes, as YAML.
    own_data: String,
    /// The files that a saved world holds, for when no folder does.
    carried: BTreeMap<String, Vec<u8>>,
    origin: Origin,
    shelf: Shelf<'a>,
}

impl<'a> Opened<'a> {
    pub(super) fn new(source: Source, data: &'a Document, shelf: Shelf<'a>) -> Self {
        let (document, own_data, carried, origin) = Default::default();
        Self { source, document, given: data, data: data.clone(), own_data, carried, origin, shelf }
    }

    pub(super) fn from(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// A level that is in no folder keeps the files that it came with.
    pub(super) fn carrying(self, earlier: &Base) -> Self {
        Self {
            carried: if self.origin.file.is_none() { earlier.asset_files.clone() } else { self.carried },
            ..self
        }
    }

    /// A file that it names.
    fn fetch(&self, name: &str) -> Result<Vec<u8>, String> {
        self.shelf.fetch(name).or_else(|cause| self.carried.get(name).cloned().ok_or(cause))
    }

    /// Reads its YAML as far as the game that it is for. A file that is not even so far whole may have earlier saves.
    fn unfold(&mut self) -> Result<Kind, Problem> {
        self.kind().map_err(|mut problem| {
            if self.origin.file.as_deref().is_some_and(|file| !RestorePoint::all_of(file).is_empty()) {
                problem.cause += " (`orbarium restore` lists this file's earlier saves)";
            }
            problem
        })
    }

    fn kind(&mut self) -> Result<Kind, Problem> {
        #[derive(Deserialize)]
        struct Head {
            kind: Kind,
        }
        self.document = Document::parse_content(&self.source)?;
        if let Some(own) = self.document.take("data")? {
            self.own_data = own.to_source("").text();
            self.data.merge(own)?;
        }
        Ok(self.document.split_off(&["kind"]).read::<Head>()?.kind)
    }
}

impl Level {
    pub(super) fn read(file: Opened) -> Result<Self, Problems> {
        // A pattern's reader unpacks its file first, and so knows better what it is.
        let is_pattern = PATTERNS.contains(&&*extension(&file.source.name));
        let refusal = super::foreign::refusal(&file.source).filter(|_| !is_pattern);
        Self::read_by_extension(file).map_err(|problems| refusal.map_or(problems, Problems::from))
    }

    fn read_by_extension(mut file: Opened) -> Result<Self, Problems> {
        match extension(&file.source.name).as_str() {
            "lay" => return Ok(Self::Maze(Maze::read_lay(file)?.into())),
            "orb" => return Ok(Self::Sandbox(Sandbox::read_saved(file)?.into())),
            "vox" => return Ok(Self::Sandbox(Sandbox::read_vox(file)?.into())),
            pattern if PATTERNS.contains(&pattern) => {
                return Ok(Self::Sandbox(Sandbox::read_pattern(file)?.into()));
            }
            "yaml" | "yml" => {}
            _ => {
                return Err(Problem::new(
                    &file.source.name,
                    None,
                    "a level's file must end in .yaml, .lay, .orb, .vox, .rle, .cells, .lif, .life, .mc or .gz",
                )
                .into());
            }
        }
        Ok(match file.unfold()? {
            Kind::Maze => Self::Maze(Maze::read(file)?.into()),
            Kind::Marble => Self::Marble(Course::read(file)?.into()),
            kind => Self::Sandbox(Sandbox::read(file, kind)?.into()),
        })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Maze(_) => Kind::Maze,
            Self::Marble(_) => Kind::Marble,
            Self::Sandbox(world) => {
                if world.is_life {
                    Kind::Life
                } else {
                    Kind::Sandbox
                }
            }
        }
    }

    /// Makes a world be saved to a file.
    pub(super) fn kept_in(mut self, file: Option<&std::path::Path>) -> Self {
        if let Self::Sandbox(world) = &mut self
            && let Some(world) = Arc::get_mut(world)
        {
            world.file = file.map(Into::into);
        }
        self
    }

    /// Whether both come from one reading of a file.
    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq::<Base>(&**self, &**other)
    }
}

impl Deref for Level {
    type Target = Base;

    fn deref(&self) -> &Base {
        match self {
            Self::Maze(maze) => maze,
            Self::Marble(course) => course,
            Self::Sandbox(world) => world,
        }
    }
}

impl From<Arc<Maze>> for Level {
    fn from(maze: Arc<Maze>) -> Self {
        Self::Maze(maze)
    }
}

impl From<Arc<Course>> for Level {
    fn from(course: Arc<Course>) -> Self {
        Self::Marble(course)
    }
}

impl Base {
    /// `pictures` are those that the level's legend names, by symbol.
    fn new(
        file: Opened,
        heading: Heading,
        catalog: Catalog,
        pictures: &[(Symbol, &str)],
    ) -> Result<Self, Problems> {
        let (assets, asset_files) = named_files::load(&file, &catalog, &heading.theme, pictures)?;
        let mentions = dependencies::mentions(&file);
        let (name, data) = (file.source.stem(), file.given.clone());
        Ok(Self {
            name,
            heading,
            catalog,
            assets,
            origin: file.origin,
            living: None,
            source: file.source,
            data,
            own: file.data,
            asset_files,
            mentions,
        })
    }

    /// Fails if, saved as another file, it would find something else under the name of one of its own files.
    pub fn check_files_beside(&self, files: &Files, file: &Path) -> std::io::Result<()> {
        let shelf = Shelf::Folders { files, beside: file.parent() };
        for (name, bytes) in self.asset_files.iter().filter(|(name, _)| self.mentions.contains(&name.into()))
        {
            if shelf.fetch(name).is_ok_and(|there| there != *bytes) {
                return Err(std::io::Error::other(format!(
                    "the level needs its {name}, and there is another file by that name"
                )));
            }
        }
        Ok(())
    }

    /// Copies the pictures, models and world that it would no longer find to beside another file.
    pub fn bring_files(&self, files: &Files, file: &Path) -> std::io::Result<()> {
        self.check_files_beside(files, file)?;
        let (beside, shelf) =
            (file.parent().unwrap_or(Path::new(".")), Shelf::Folders { files, beside: file.parent() });
        let missing = self
            .asset_files
            .iter()
            .filter(|(name, _)| shelf.fetch(name).is_err() && !beside.join(name).exists());
        missing
            .into_iter()
            .try_for_each(|(name, bytes)| replace_file(&beside.join(name.replace('\\', "/")), bytes))
    }

    /// Of a maze or a course that is laid over a world.
    pub fn living_world(&self) -> Option<&Living> {
        self.living.as_ref().filter(|living| living.world.is_some())
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// A value of the data as it is written, with the level's own changes.
    pub fn written(&self, path: &[&str]) -> Option<serde_json::Value> {
        self.own.value(path)
    }

    /// Whether the level's own data changes a value, so that no data file can.
    pub fn overrides(&self, path: &[&str]) -> bool {
        self.own.value(path) != self.data.value(path)
    }

    pub fn theme(&self) -> &Theme {
        &self.catalog.themes[&self.heading.theme]
    }
}
