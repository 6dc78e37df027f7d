//! Resolves a drawing's symbols into grids, blocks, items and starts.

use std::collections::BTreeMap;

use super::{Base, Block, Draft, Drawing, Entry, Item, ItemId, Maze, MonsterStart, Opened, Start};
use crate::content::{Admits, Catalog, Name, Problems, Rgb, Texture};
use crate::world::{BlockId, Direction, Grid, Node, Pos};

const MOST_MONSTERS: usize = 1000;
/// The most different blocks, and the most different items, in one level.
const MOST_KINDS: usize = 4096;

/// The level's lists of blocks and items, grown as the drawing asks for them.
struct Palette<'a> {
    catalog: &'a Catalog,
    blocks: Vec<Block>,
    block_ids: BTreeMap<(Name, Direction, Option<Rgb>, Option<Texture>), BlockId>,
    items: Vec<Item>,
}

impl Palette<'_> {
    fn block(&mut self, name: &Name, facing: Direction, entry: &Entry) -> BlockId {
        let next = BlockId(self.blocks.len().min(MOST_KINDS) as u16);
        let key = (name.clone(), facing, entry.color, entry.texture.clone());
        let id = *self.block_ids.entry(key).or_insert(next);
        if usize::from(id.0) == self.blocks.len() {
            let mut kind = self.catalog.cells[name].clone();
            let picture = entry.texture.as_ref().and_then(Texture::file).map(|_| Rgb::WHITE);
            let color = entry.color.or(picture);
            kind.look.texture = entry.texture.clone().or(kind.look.texture);
            self.blocks.push(Block { name: name.clone(), kind, facing, color, opened: None, crumbled: None });
        }
        id
    }

    /// Adds what each block can turn into, and what those can turn into in their turn.
    fn add_successors(&mut self) {
        let mut index = 0;
        while let Some(Block { kind, facing, .. }) = self.blocks.get(index).cloned() {
            let mut add = |name: Name| self.block(&name, facing, &Entry::default());
            let successors = (kind.opens.map(|it| add(it.into)), kind.crumbles.map(|it| add(it.into)));
            (self.blocks[index].opened, self.blocks[index].crumbled) = successors;
            index += 1;
        }
    }

    fn item(&mut self, name: &Name, facing: Direction, entry: &Entry) -> ItemId {
        let id = ItemId(self.items.len().min(MOST_KINDS) as u16);
        if self.items.len() <= MOST_KINDS {
            let mut kind = self.catalog.items[name].clone();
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
        let directed = kind.look.model.is_some() || kind.ladder || kind.one_way || kind.conveys.is_some();
        Self {
            solid: kind.admits == Admits::Nobody || kind.look.block,
            ladder: kind.ladder,
            turns: (directed, item.is_some_and(|item| item.fixed)),
            teleports: item.is_some_and(|item| item.teleports()),
            entry,
            cell,
        }
    }
}

pub(super) fn maze(draft: Draft, file: Opened) -> Result<Maze, Problems> {
    let Draft { gravity, catalog, drawing, .. } = &draft;
    let legend = draft.legend.iter();
    let meanings: BTreeMap<char, Meaning> =
        legend.map(|(symbol, entry)| (symbol.0, Meaning::new(entry, catalog, *gravity))).collect();
    check_symbols(drawing, &meanings)?;

    let mut palette = Palette { catalog, blocks: Vec::new(), block_ids: BTreeMap::new(), items: Vec::new() };
    palette.block(&"air".into(), Direction::North, &Entry::default());
    let extent = drawing.extent;
    let (mut blocks, mut items) = (BTreeMap::new(), BTreeMap::new());
    let (mut starts, mut monsters) = (Vec::new(), Vec::new());
    let mut teleporters: BTreeMap<char, Vec<Pos>> = BTreeMap::new();
    let mut placed = Vec::with_capacity(extent.volume());
    let grid = Grid::from_fn(extent, |cell| {
        let symbol = drawing.symbols[extent.node(cell).index()];
        let meaning @ Meaning { entry, .. } = &meanings[&symbol];
        // With no facing given, ladders and fixed items lean on a wall, and the rest look along the passage.
        let facing = |turns: bool, to_wall: bool| {
            let solid = |way: &Direction| drawing.symbol(cell + way.vector()).map(|it| meanings[&it].solid);
            let fitting = || Direction::LEVEL.into_iter().find(|way| solid(way) == Some(to_wall));
            if turns { entry.facing.or_else(fitting).unwrap_or_default() } else { Direction::North }
        };
        let start = || Start { cell, facing: facing(true, false) };
        starts.extend(entry.start.then(start));
        monsters.extend(entry.monster_kind(catalog).map(|kind| MonsterStart { start: start(), kind }));
        if meaning.teleports {
            teleporters.entry(symbol).or_default().push(cell);
        }
        placed.push(entry.item.as_ref().map(|name| {
            let facing = facing(meaning.turns.1, true);
            *items.entry((symbol, facing)).or_insert_with(|| palette.item(name, facing, entry))
        }));
        let facing = facing(meaning.turns.0, meaning.ladder);
        *blocks.entry((symbol, facing)).or_insert_with(|| palette.block(&meaning.cell, facing, entry))
    });
    palette.add_successors();
    let Palette { blocks, items, .. } = palette;
    if blocks.len().max(items.len()) > MOST_KINDS {
        return Err(drawing
            .problem(&format!("a level has at most {MOST_KINDS} different cells or items"))
            .into());
    }

    let pellets = placed.iter().flatten().filter(|id| items[usize::from(id.0)].kind.pellet).count() as u32;
    let mut problems = Problems::default();
    if starts.is_empty() {
        problems.add(|| drawing.problem("the level has no start; draw a `P` where the orb begins"));
    }
    if pellets == 0 {
        problems.add(|| drawing.problem("the level has no pellets (`.`), so there is nothing to win"));
    }
    if monsters.len() > MOST_MONSTERS {
        problems.add(|| drawing.problem(&format!("a level has at most {MOST_MONSTERS} monsters")));
    }
    let links = links(drawing, &teleporters, &mut problems);

    problems.into_result()?;
    let pictures =
        draft.legend.iter().filter_map(|(&symbol, entry)| Some((symbol, entry.texture.as_ref()?.file()?)));
    Ok(Maze {
        base: Base::new(file, draft.heading, draft.catalog, &pictures.collect::<Vec<_>>())?,
        placed: Grid::from_fn(extent, |cell| placed[extent.node(cell).index()]),
        gravity: draft.gravity,
        seconds: draft.seconds,
        dark: draft.dark,
        drawing: draft.drawing,
        blocks,
        items,
        grid,
        links,
        starts,
        monsters,
        pellets,
    })
}

/// Names each symbol that has no meaning, once.
fn check_symbols(drawing: &Drawing, meanings: &BTreeMap<char, Meaning>) -> Result<(), Problems> {
    let (mut problems, mut named) = (Problems::default(), std::collections::BTreeSet::new());
    for (node, symbol) in (0..).map(Node).zip(&drawing.symbols) {
        if !meanings.contains_key(symbol) && named.insert(symbol) {
            let cell = drawing.extent.pos(node);
            problems.add(|| drawing.problem_at(cell, &format!("the symbol `{symbol}` is not in the legend")));
        }
    }
    problems.into_result()
}

/// Teleporters drawn with one symbol form a ring.
fn links(
    drawing: &Drawing,
    rings: &BTreeMap<char, Vec<Pos>>,
    problems: &mut Problems,
) -> BTreeMap<Node, Pos> {
    let mut links = BTreeMap::new();
    for ring in rings.values() {
        if let [only] = ring[..] {
            problems.add(|| {
                drawing.problem_at(only, "this teleporter leads nowhere; draw its symbol a second time")
            });
        }
        links.extend(
            ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| (drawing.extent.node(from), to)),
        );
    }
    links
}
