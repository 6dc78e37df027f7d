//! A maze, read and resolved: its grids, its own lists of blocks and items, and who starts where.

mod build;
mod drawing;
mod fingerprint;
mod lay;
mod legend;
mod native;
mod preview;
mod resolve;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use self::drawing::Drawing;
pub(super) use self::drawing::can_be;
pub use self::lay::write_lay;
pub use self::preview::MazePreview;
pub(super) use self::preview::{lay_cells, trace};
pub(in crate::content) use self::{legend::Entry, native::MazeFile};
use super::{Base, Heading, Opened, Symbol};
use crate::content::nature::NatureEntry;
use crate::content::{Catalog, CellKind, ItemKind, MonsterKind, Name, Problem, Problems, Rgb, Tuning};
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
    /// In a living maze, the passage that its rules can make of an obstacle.
    pub yielded: Option<BlockId>,
}

impl Block {
    pub fn plain(name: Name, kind: CellKind) -> Self {
        Self {
            name,
            kind,
            facing: Direction::North,
            color: None,
            opened: None,
            crumbled: None,
            yielded: None,
        }
    }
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

#[derive(Debug)]
pub struct Maze {
    base: Base,
    pub gravity: bool,
    /// The time limit.
    pub seconds: Option<f32>,
    /// The slowest times that earn each medal.
    pub medals: [f32; 3],
    /// The lights start switched off.
    pub dark: bool,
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
    /// In a living maze, the block that stands for each of the kinds that its rules work on.
    grown: Vec<Option<BlockId>>,
    drawing: Drawing,
}

/// A maze's file of any format, before its symbols are resolved.
struct Draft {
    heading: Heading,
    gravity: bool,
    seconds: Option<f32>,
    dark: bool,
    nature: Option<NatureEntry>,
    medals: Option<[crate::content::Seconds; 3]>,
    catalog: Catalog,
    legend: BTreeMap<Symbol, Entry>,
    drawing: Drawing,
}

impl Deref for Maze {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl Maze {
    pub(super) fn read(file: Opened) -> Result<Self, Problems> {
        build::maze(native::read(&file)?, file)
    }

    pub(super) fn read_lay(file: Opened) -> Result<Self, Problems> {
        build::maze(lay::read(&file.source, &file.data)?, file)
    }

    pub fn extent(&self) -> Extent {
        self.grid.extent()
    }

    pub fn tuning(&self) -> &Tuning {
        &self.catalog.maze
    }

    pub fn block(&self, id: BlockId) -> &Block {
        &self.blocks[usize::from(id.0)]
    }

    pub fn item(&self, id: ItemId) -> &Item {
        &self.items[usize::from(id.0)]
    }

    /// The block that a cell should be, if the rules have one of their kinds there, or on the ground under it.
    pub fn grown(&self, cell: Pos, kind: BlockId) -> BlockId {
        let (drawn, place) = (self.grid.get(cell), usize::from(kind.0));
        let stays = self.living.as_ref().is_none_or(|living| match living.world {
            Some(_) => self.block(drawn).name.as_str() != "floor",
            None => self.block(drawn).name == living.nature.blocks[place].name,
        });
        self.grown.get(place).copied().flatten().filter(|_| !stays).unwrap_or(drawn)
    }

    /// Those that its drawing has.
    pub(super) fn symbols(&self) -> BTreeSet<char> {
        self.drawing.symbols.chunk_by(char::eq).map(|run| run[0]).collect()
    }

    /// A problem with a cell, placed where the file draws it.
    pub fn problem_at(&self, cell: Pos, cause: &str) -> Problem {
        self.drawing.problem_at(cell, cause)
    }
}
