//! Resolves a drawing's symbols into grids, blocks, items and starts.

use std::collections::BTreeMap;

use super::resolve::{MOST_KINDS, Palette, Resolver};
use super::{Base, Draft, Drawing, Entry, Maze, Opened, Symbol};
use crate::content::catalog::References;
use crate::content::level::living::Drawn;
use crate::content::nature::Stock;
use crate::content::{Living, Medal, Problems};
use crate::world::{Grid, Node, Pos};

const MOST_MONSTERS: usize = 1000;

pub(super) fn maze(draft: Draft, file: Opened) -> Result<Maze, Problems> {
    let Draft { gravity, catalog, drawing, .. } = &draft;
    check_symbols(&draft)?;
    let (mut resolver, extent) = (Resolver::new(catalog), drawing.extent);
    draft.legend.iter().for_each(|(symbol, entry)| resolver.learn(symbol.0, entry, catalog, *gravity));

    let (mut starts, mut monsters) = (Vec::new(), Vec::new());
    let mut teleporters: BTreeMap<Option<char>, Vec<Pos>> = BTreeMap::new();
    let mut placed = Vec::with_capacity(extent.volume());
    let grid = Grid::from_fn(extent, |cell| {
        let resolved = resolver.resolve(catalog, cell, |cell| drawing.symbol(cell));
        starts.extend(resolved.start);
        monsters.extend(resolved.monster);
        placed.push(resolved.item);
        if resolved.teleports {
            teleporters.entry(drawing.symbol(cell)).or_default().push(cell);
        }
        resolved.block
    });
    resolver.palette.add_successors(catalog);
    let names = resolver.palette.blocks.iter().map(|block| &block.name).collect();
    let drawn = Drawn { stock: Stock::Cells, size: extent.0.xz(), names, grid: &|| grid.clone() };
    let living = Living::read(draft.nature.clone(), &drawn, &file, catalog)?;
    if living.as_ref().is_some_and(|living| living.world.is_some()) && extent.0.y > 1 {
        return Err(Living::misfit(&file, "a maze that is laid over a world has one floor").into());
    }
    let grown = living.iter().flat_map(|living| resolver.palette.add_growth(catalog, living)).collect();
    resolver.palette.add_successors(catalog);
    let Palette { blocks, items, .. } = resolver.palette;
    if blocks.len().max(items.len()) > MOST_KINDS {
        return Err(drawing
            .problem(&format!("a level has at most {MOST_KINDS} different cells or items"))
            .into());
    }

    let pellets = placed.iter().flatten().filter(|id| items[usize::from(id.0)].kind.pellet).count() as u32;
    let mut check = References { document: &file.document, problems: Problems::default() };
    Medal::check(draft.medals, &mut check);
    let usual = Medal::usual_maze_times(pellets, *catalog.maze.speed);
    let mut problems = check.problems;
    if starts.is_empty() {
        problems.add(|| drawing.problem("the level has no start (`P`), where the orb begins"));
    }
    if pellets == 0 {
        problems.add(|| drawing.problem("the level has no pellets (`.`), so there is nothing to win"));
    }
    if monsters.len() > MOST_MONSTERS {
        problems.add(|| drawing.problem(&format!("a level has at most {MOST_MONSTERS} monsters")));
    }
    let links = links(drawing, &teleporters, &mut problems);

    problems.into_result()?;
    Ok(Maze {
        base: Base { living, ..Base::new(file, draft.heading, draft.catalog, &pictures(&draft.legend))? },
        grown,
        medals: draft.medals.map_or(usual, |times| times.map(|it| *it)),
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

/// The picture files that a legend names.
pub(super) fn pictures(legend: &BTreeMap<Symbol, Entry>) -> Vec<(Symbol, &str)> {
    legend.iter().filter_map(|(&symbol, entry)| Some((symbol, entry.texture.as_ref()?.file()?))).collect()
}

/// Names each symbol that has no meaning, once.
pub(super) fn check_symbols(Draft { drawing, legend, .. }: &Draft) -> Result<(), Problems> {
    let (mut problems, mut named) = (Problems::default(), std::collections::BTreeSet::new());
    for (node, symbol) in (0..).map(Node).zip(&drawing.symbols) {
        if !legend.contains_key(&Symbol(*symbol)) && named.insert(symbol) {
            let cell = drawing.extent.pos(node);
            problems.add(|| drawing.problem_at(cell, &format!("the symbol `{symbol}` is not in the legend")));
        }
    }
    problems.into_result()
}

/// Teleporters drawn with one symbol form a ring.
fn links(
    drawing: &Drawing,
    rings: &BTreeMap<Option<char>, Vec<Pos>>,
    problems: &mut Problems,
) -> BTreeMap<Node, Pos> {
    let mut links = BTreeMap::new();
    for ring in rings.values() {
        if let [only] = ring[..] {
            problems.add(|| {
                drawing.problem_at(
                    only,
                    "this teleporter leads nowhere; it needs a second one with the same symbol",
                )
            });
        }
        links.extend(
            ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| (drawing.extent.node(from), to)),
        );
    }
    links
}
