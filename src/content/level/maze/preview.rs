//! A maze for the editor: read without asking whether it can be played, and resolved cell by cell as it changes.

use std::collections::BTreeMap;

use super::resolve::Resolver;
use super::{Base, Block, Item, ItemId, MonsterStart, Opened, Start, build, lay, native};
use crate::content::level::Height;
use crate::content::level::sketch::{Cell, Sheet, Sketch, Tracing, entry};
use crate::content::schema::Keys;
use crate::content::{Name, Problems};
use crate::world::{Direction, Extent, Grid, Node, Pos};

pub struct MazePreview {
    pub grid: Grid,
    pub placed: Grid<Option<ItemId>>,
    pub starts: BTreeMap<Node, Start>,
    pub monsters: BTreeMap<Node, MonsterStart>,
    resolver: Resolver,
    /// How many blocks and items it began with.
    first: usize,
}

impl MazePreview {
    pub fn new(sketch: &Sketch) -> Self {
        let (extent, (starts, monsters)) = (sketch.sheet.extent, Default::default());
        let resolver = Resolver::new(&sketch.base.catalog);
        let mut preview =
            Self { grid: Grid::new(extent), placed: Grid::new(extent), starts, monsters, resolver, first: 0 };
        preview.resolve(sketch, extent.cells());
        preview.first = preview.blocks().len() + preview.items().len();
        preview
    }

    /// Whether it has come by so many kinds that a new one should replace it.
    pub fn is_worn(&self) -> bool {
        self.blocks().len() + self.items().len() > self.first + 1000
    }

    /// These only grow.
    pub fn blocks(&self) -> &[Block] {
        &self.resolver.palette.blocks
    }

    pub fn items(&self) -> &[Item] {
        &self.resolver.palette.items
    }

    pub fn block(&self, cell: Pos) -> &Block {
        &self.blocks()[usize::from(self.grid.get(cell).0)]
    }

    pub fn item(&self, cell: Pos) -> Option<&Item> {
        self.placed.get(cell).map(|item| &self.items()[usize::from(item.0)])
    }

    /// A cell's neighbours may turn with it.
    pub fn update(&mut self, sketch: &Sketch, cells: &[Pos]) {
        let around = cells.iter().flat_map(|&cell| Direction::LEVEL.map(|way| cell + way.vector()));
        self.resolve(
            sketch,
            cells.iter().copied().chain(around).filter(|&cell| sketch.sheet.extent.contains(cell)),
        );
    }

    fn resolve(&mut self, sketch: &Sketch, cells: impl Iterator<Item = Pos>) {
        let (catalog, sheet) = (&sketch.base.catalog, &sketch.sheet);
        for (&symbol, keys) in &sketch.signs.legend {
            if !self.resolver.knows(symbol) {
                // Undoing can bring back what the data no longer has.
                self.resolver.learn(
                    symbol,
                    &entry(keys, catalog).unwrap_or_default(),
                    catalog,
                    sketch.has_gravity(),
                );
            }
        }
        let drawing = |cell| Some(sketch.signs.sets[usize::from(sheet.get(cell)?.set)][0]);
        for cell in cells {
            let (resolved, node) = (self.resolver.resolve(catalog, cell, drawing), sheet.extent.node(cell));
            self.grid.set(cell, resolved.block);
            self.placed.set(cell, resolved.item);
            _ = (self.starts.remove(&node), self.monsters.remove(&node));
            self.starts.extend(resolved.start.map(|start| (node, start)));
            self.monsters.extend(resolved.monster.map(|monster| (node, monster)));
        }
    }
}

pub(in crate::content::level) fn trace(file: Opened) -> Result<Tracing, Problems> {
    let draft = native::read(&file)?;
    build::check_symbols(&draft)?;
    let symbols: Vec<char> = draft.legend.keys().map(|symbol| symbol.0).collect();
    let cell = |symbol| Cell { height: Height::Void, set: symbols.binary_search(symbol).unwrap_or(0) as u16 };
    let sheet =
        Sheet { extent: draft.drawing.extent, cells: draft.drawing.symbols.iter().map(cell).collect() };
    let base = Base::new(file, draft.heading, draft.catalog, &build::pictures(&draft.legend))?;
    Ok(Tracing {
        base,
        sheet,
        sets: symbols.iter().map(|&symbol| vec![symbol]).collect(),
        lines: draft.drawing.lines,
    })
}

/// The entry of each cell of a `.lay` maze, in node order.
pub(in crate::content::level) fn lay_cells(
    file: &Opened,
) -> Result<(Extent, impl Iterator<Item = Keys>), Problems> {
    let draft = lay::read(&file.source, &file.data)?;
    let keys = move |symbol| {
        let entry = &draft.legend[&super::Symbol(symbol)];
        let names = [("cell", &entry.cell), ("item", &entry.item), ("monster", &entry.monster)];
        let names =
            names.into_iter().filter_map(|(key, name)| Some((key, name.as_ref().map(Name::as_str)?.into())));
        names
            .chain(entry.start.then_some(("start", true.into())))
            .map(|(key, value)| (key.to_owned(), value))
            .collect()
    };
    Ok((draft.drawing.extent, draft.drawing.symbols.into_iter().map(keys)))
}
