//! A level, read and resolved: its grids, its own lists of blocks and items, and who starts where.

mod build;
mod drawing;
mod lay;
mod legend;
mod named_files;
mod native;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::drawing::Drawing;
pub(super) use self::legend::{Entry, Symbol};
use super::assets::Shelf;
use super::files::extension;
use super::yaml::Document;
use super::{
    Asset, Catalog, CellKind, ItemKind, MonsterKind, Name, Problem, Problems, Rgb, Source, Theme, Tuning,
    View,
};
use crate::world::{BlockId, Direction, Extent, Grid, Node, Pos};

/// A kind of cell as one level uses it: with a facing, and perhaps a colour and texture of its own.
#[derive(Clone, Debug)]
pub struct Block {
    pub name: Name,
    pub kind: CellKind,
    pub facing: Direction,
    /// Replaces the colour of the kind's own paint, and leaves its texture.
    pub color: Option<Rgb>,
    pub opened: Option<BlockId>,
    pub crumbled: Option<BlockId>,
}

/// A place in a level's list of items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ItemId(pub u16);

/// A kind of item as one level uses it.
#[derive(Clone, Debug)]
pub struct Item {
    pub name: Name,
    pub kind: ItemKind,
    pub facing: Direction,
    /// The first item of the level that has this name, under which they stack in an inventory.
    pub stack: ItemId,
}

impl Item {
    pub fn title(&self) -> &str {
        self.kind.title.as_deref().unwrap_or(self.name.as_str())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub cell: Pos,
    pub facing: Direction,
}

#[derive(Clone, Debug)]
pub struct MonsterStart {
    pub start: Start,
    pub kind: MonsterKind,
}

/// What a level says about itself beside its drawing.
#[derive(Clone, Debug)]
pub struct Heading {
    pub title: String,
    pub about: String,
    /// Levels are listed by this, then by name.
    pub order: u16,
    pub theme: Name,
    pub gravity: bool,
    /// The lights start switched off.
    pub dark: bool,
    pub camera: View,
}

/// Everything that a level was made from, so that it can be made again with no other file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bundle {
    level: Source,
    data: Source,
    assets: BTreeMap<String, Vec<u8>>,
}

#[derive(Debug)]
pub struct Level {
    pub name: String,
    pub heading: Heading,
    pub catalog: Catalog,
    pub blocks: Vec<Block>,
    pub items: Vec<Item>,
    pub grid: Grid,
    pub placed: Grid<Option<ItemId>>,
    /// Where each teleporter leads.
    pub links: BTreeMap<Node, Pos>,
    /// Never empty.
    pub starts: Vec<Start>,
    pub monsters: Vec<MonsterStart>,
    pub pellets: u32,
    /// Holds every file that the level and the data name.
    pub assets: BTreeMap<String, Asset>,
    drawing: Drawing,
    source: Source,
    data: Document,
    asset_files: BTreeMap<String, Vec<u8>>,
}

/// A level file of any format, before its symbols are resolved.
struct Draft {
    heading: Heading,
    catalog: Catalog,
    /// The data with the level's own changes.
    data: Document,
    /// The level's own YAML, if it is written in that.
    document: Document,
    legend: BTreeMap<Symbol, Entry>,
    drawing: Drawing,
}

impl Level {
    pub(super) fn read(source: Source, data: &Document, shelf: Shelf) -> Result<Self, Problems> {
        let draft = match extension(&source.name).as_str() {
            "yaml" | "yml" => native::read(&source, data)?,
            "lay" => lay::read(&source, data)?,
            _ => {
                return Err(
                    Problem::new(&source.name, None, "a level's file must end in .yaml or .lay").into()
                );
            }
        };
        build::level(draft, source, data.clone(), shelf)
    }

    pub fn from_bundle(bundle: &Bundle) -> Result<Self, Problems> {
        Self::read(bundle.level.clone(), &Document::parse(&bundle.data)?, Shelf::Bundled(&bundle.assets))
    }

    /// The folder that the level came from is nobody else's business, and is left out.
    pub fn bundle(&self) -> Bundle {
        let name = format!("{}.{}", self.name, extension(&self.source.name));
        let level = Source::new(name, self.source.bytes.clone());
        Bundle { level, data: self.data.to_source("data.yaml"), assets: self.asset_files.clone() }
    }

    pub fn extent(&self) -> Extent {
        self.grid.extent()
    }

    pub fn tuning(&self) -> &Tuning {
        &self.catalog.maze
    }

    pub fn theme(&self) -> &Theme {
        &self.catalog.themes[&self.heading.theme]
    }

    pub fn block(&self, id: BlockId) -> &Block {
        &self.blocks[usize::from(id.0)]
    }

    pub fn item(&self, id: ItemId) -> &Item {
        &self.items[usize::from(id.0)]
    }

    /// A problem with a cell, placed where the file draws it.
    pub fn problem_at(&self, cell: Pos, cause: &str) -> Problem {
        self.drawing.problem_at(cell, cause)
    }
}
