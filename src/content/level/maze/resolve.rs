//! Says what a drawing has in one cell, and grows the level's lists of blocks and items as it goes.

use std::collections::BTreeMap;

use super::{Block, Entry, Item, ItemId, MonsterStart, Start};
use crate::content::nature::Stock;
use crate::content::{Admits, Catalog, CellKind, Living, Name, Rgb, Texture};
use crate::world::{BlockId, Direction, Pos};

/// The most different blocks, and the most different items, in one level.
pub(super) const MOST_KINDS: usize = 4096;

pub(super) struct Resolver {
    pub palette: Palette,
    meanings: BTreeMap<char, Meaning>,
    blocks: BTreeMap<(char, Direction), BlockId>,
    items: BTreeMap<(char, Direction), ItemId>,
}

pub(super) struct Resolved {
    pub block: BlockId,
    pub item: Option<ItemId>,
    pub start: Option<Start>,
    pub monster: Option<MonsterStart>,
    pub teleports: bool,
}

impl Resolver {
    pub fn new(catalog: &Catalog) -> Self {
        let (mut palette, meanings, blocks, items): (Palette, _, _, _) = Default::default();
        palette.block(catalog, &"air".into(), Direction::North, &Entry::default());
        Self { palette, meanings, blocks, items }
    }

    pub fn knows(&self, symbol: char) -> bool {
        self.meanings.contains_key(&symbol)
    }

    pub fn learn(&mut self, symbol: char, entry: &Entry, catalog: &Catalog, gravity: bool) {
        self.meanings.insert(symbol, Meaning::new(entry, catalog, gravity));
    }

    /// The cell must lie inside the drawing, all of whose symbols must be known.
    pub fn resolve(
        &mut self,
        catalog: &Catalog,
        cell: Pos,
        drawing: impl Fn(Pos) -> Option<char>,
    ) -> Resolved {
        let Self { palette, meanings, blocks, items } = self;
        let symbol = drawing(cell).unwrap_or_default();
        let meaning @ Meaning { entry, .. } = &meanings[&symbol];
        // With no facing given, ladders and fixed items lean on a wall, and the rest look along the passage.
        let facing = |turns: bool, to_wall: bool| {
            let solid = |way: &Direction| drawing(cell + way.vector()).map(|it| meanings[&it].solid);
            let fitting = || Direction::LEVEL.into_iter().find(|way| solid(way) == Some(to_wall));
            if turns { entry.facing.or_else(fitting).unwrap_or_default() } else { Direction::North }
        };
        let (start, own) =
            (|| Start { cell, facing: facing(true, false) }, facing(meaning.turns.0, meaning.ladder));
        Resolved {
            block: *blocks
                .entry((symbol, own))
                .or_insert_with(|| palette.block(catalog, &meaning.cell, own, entry)),
            item: entry.item.as_ref().map(|name| {
                let facing = facing(meaning.turns.1, true);
                *items.entry((symbol, facing)).or_insert_with(|| palette.item(catalog, name, facing, entry))
            }),
            start: entry.start.then(start),
            monster: entry.monster_kind(catalog).map(|kind| MonsterStart { start: start(), kind }),
            teleports: meaning.teleports,
        }
    }
}

/// The level's lists of blocks and items, grown as the drawing asks for them.
#[derive(Default)]
pub(super) struct Palette {
    pub blocks: Vec<Block>,
    block_ids: BTreeMap<(Name, Direction, Option<Rgb>, Option<Texture>), BlockId>,
    pub items: Vec<Item>,
}

impl Palette {
    fn block(&mut self, catalog: &Catalog, name: &Name, facing: Direction, entry: &Entry) -> BlockId {
        let next = BlockId(self.blocks.len().min(MOST_KINDS) as u16);
        let key = (name.clone(), facing, entry.color, entry.texture.clone());
        let id = *self.block_ids.entry(key).or_insert(next);
        if usize::from(id.0) == self.blocks.len() {
            let mut kind = catalog.cell_or_block(name).cloned().unwrap_or_default();
            let picture = entry.texture.as_ref().and_then(Texture::file).map(|_| Rgb::WHITE);
            let color = entry.color.or(picture);
            kind.look.texture = entry.texture.clone().or(kind.look.texture);
            self.blocks.push(Block { facing, color, ..Block::plain(name.clone(), kind) });
        }
        id
    }

    /// Adds what each block can turn into, and what those can turn into in their turn.
    pub fn add_successors(&mut self, catalog: &Catalog) {
        let mut index = 0;
        while let Some(Block { kind, facing, .. }) = self.blocks.get(index).cloned() {
            let mut add = |name: Name| self.block(catalog, &name, facing, &Entry::default());
            let successors = (kind.opens.map(|it| add(it.into)), kind.crumbles.map(|it| add(it.into)));
            (self.blocks[index].opened, self.blocks[index].crumbled) = successors;
            index += 1;
        }
    }

    /// Adds what rules can bring, and says which block stands for each of the kinds that they work on.
    pub fn add_growth(&mut self, catalog: &Catalog, living: &Living) -> Vec<Option<BlockId>> {
        let mut add = |name: &Name| self.block(catalog, name, Direction::North, &Entry::default());
        let kinds = living.nature.blocks.iter();
        if living.world.is_some() {
            return kinds.map(|block| block.kind.walks_as.as_ref().map(&mut add)).collect();
        }
        let grown = kinds.map(|block| living.kinds.contains(&block.name).then(|| add(&block.name))).collect();
        for index in 0..self.blocks.len() {
            let name = self.blocks[index].name.clone();
            let is_passage = |name: &&Name| catalog.cell_or_block(name).is_some_and(CellKind::is_passage);
            let passage = Stock::Cells.lineage(catalog, [&name].into_iter()).into_iter().find(is_passage);
            let passage = passage.filter(|passage| **passage != name);
            self.blocks[index].yielded =
                passage.map(|name| self.block(catalog, name, Direction::North, &Entry::default()));
        }
        grown
    }

    fn item(&mut self, catalog: &Catalog, name: &Name, facing: Direction, entry: &Entry) -> ItemId {
        let id = ItemId(self.items.len().min(MOST_KINDS) as u16);
        if self.items.len() <= MOST_KINDS {
            let mut kind = catalog.items[name].clone();
            kind.color = entry.tint.unwrap_or(kind.color);
            let stack = self.items.iter().find(|item| item.name == *name).map_or(id, |item| item.stack);
            self.items.push(Item { name: name.clone(), kind, facing, stack });
        }
        id
    }
}

/// A legend entry with the questions that every cell asks answered once.
struct Meaning {
    entry: Entry,
    cell: Name,
    solid: bool,
    ladder: bool,
    /// Whether the cell, and the item, look or act differently when turned.
    turns: (bool, bool),
    teleports: bool,
}

impl Meaning {
    fn new(entry: &Entry, catalog: &Catalog, gravity: bool) -> Self {
        let entry = entry.spelt_out(catalog);
        let cell = entry.cell.clone().unwrap_or_else(|| Name::from(if gravity { "floor" } else { "air" }));
        let (kind, item) = (&catalog.cells[&cell], entry.item.as_ref().map(|name| &catalog.items[name]));

        Self {
            solid: kind.admits == Admits::Nobody || kind.look.block,
            ladder: kind.ladder,
            turns: (kind.turns(), item.is_some_and(|item| item.fixed)),
            teleports: item.is_some_and(|item| item.teleports()),
            entry,
            cell,
        }
    }
}
