//! `.lay` text mazes: `%` wall, `.` pellet, `o` power pill, `G` monster, `P` or a digit for a player.

use std::collections::{BTreeMap, BTreeSet};

use super::{Draft, Drawing, Entry, Heading, Maze, Symbol};
use crate::content::catalog::References;
use crate::content::yaml::Document;
use crate::content::{Catalog, Problem, Problems, Source, View};
use crate::world::{Direction, Flow, Graph, Node, Pos, Search};

/// Symbols that the file cannot hold, for cells that need an entry of their own.
const PRIVATE: u32 = 0xF0000;

pub(super) fn read(source: &Source, data: &Document) -> Result<Draft, Problems> {
    let (catalog, mut drawing) = (Catalog::read(data)?, drawing(source)?);
    if !drawing.symbols.contains(&'.') {
        return Err(drawing.problem("this maze has no pellets (`.`), so there is nothing to win").into());
    }
    let (start, extent) = (chosen_start(&drawing), drawing.extent);
    let mut monsters = catalog.maze.lay_monsters.iter().cycle();
    let (mut legend, mut symbols) = (BTreeMap::new(), BTreeMap::new());
    let mut resolved = drawing.symbols.clone();
    for cell in extent.cells() {
        let node = extent.node(cell);
        let drawn = drawing.symbols[node.index()];
        let open_across = |way: Direction| {
            let beyond = cell + way.vector();
            let across = extent.wrap(beyond);
            !extent.contains(beyond) && across != cell && drawing.symbol(across) != Some('%')
        };
        let tunnel = drawn != '%' && Direction::LEVEL.into_iter().any(open_across);
        let monster = if drawn == 'G' { monsters.next() } else { None };
        let starts = is_start(drawn) || start == Some(node);
        let next = char::from_u32(PRIVATE + symbols.len() as u32).unwrap_or(char::MAX);
        let symbol = *symbols.entry((drawn, tunnel, monster, starts)).or_insert(next);
        legend.entry(Symbol(symbol)).or_insert_with(|| Entry {
            cell: if drawn == '%' { Some("wall".into()) } else { tunnel.then(|| "tunnel".into()) },
            item: [('.', "pellet"), ('o', "power_pill")]
                .iter()
                .find(|it| it.0 == drawn)
                .map(|it| it.1.into()),
            monster: monster.cloned(),
            start: starts,
            ..Entry::default()
        });
        resolved[node.index()] = symbol;
    }
    drawing.symbols = resolved;

    // The data may have deleted a kind that this format needs.
    let mut check = References { document: data, problems: Problems::default() };
    legend.iter().for_each(|(symbol, entry)| entry.check(*symbol, &catalog, &mut check));
    check.problems.into_result()?;
    let heading = Heading {
        title: source.stem(),
        author: String::new(),
        about: String::new(),
        order: u16::MAX,
        difficulty: None,
        theme: catalog.maze.theme.clone(),

        camera: View::default(),
    };
    Ok(Draft {
        heading,
        seconds: None,
        gravity: true,
        dark: false,
        nature: None,
        medals: None,
        legend,
        drawing,
        catalog,
    })
}

/// A maze's lowest floor, and what the format cannot hold of the maze.
pub fn write_lay(maze: &Maze) -> (Vec<u8>, Vec<String>) {
    let (size, mut lost) = (maze.extent().0, BTreeSet::new());
    let mut symbol = |cell: Pos| {
        let (block, item) = (maze.block(maze.grid.get(cell)), maze.placed.get(cell).map(|it| maze.item(it)));
        let is_wall = block.kind.is_solid() && block.kind.opens.is_none();
        let is_plain = ["wall", "floor", "tunnel"].contains(&block.name.as_str());
        lost.extend(
            (!is_plain).then(|| {
                format!("`{}`, which becomes {}", block.name, if is_wall { "wall" } else { "floor" })
            }),
        );
        lost.extend(block.color.map(|_| "colours".to_owned()));
        lost.extend(
            item.filter(|it| !["pellet", "power_pill"].contains(&it.name.as_str()))
                .map(|it| format!("`{}`", it.name)),
        );
        match item {
            _ if is_wall => '%',
            _ if maze.starts.iter().any(|start| start.cell == cell) => 'P',
            _ if maze.monsters.iter().any(|monster| monster.start.cell == cell) => 'G',
            Some(item) if item.kind.pellet => '.',
            Some(item) if item.name.as_str() == "power_pill" => 'o',
            _ => ' ',
        }
    };
    let mut rows: Vec<String> =
        (0..size.z).map(|z| (0..size.x).map(|x| symbol(Pos::new(x, 0, z))).collect()).collect();
    // The format reads an open edge as a tunnel, and cannot tell spaces there from none.
    let rim = maze
        .extent()
        .cells()
        .filter(|at| at.y == 0 && (at.x % (size.x - 1).max(1) == 0 || at.z % (size.z - 1).max(1) == 0));
    let is_open =
        rim.map(|at| &maze.block(maze.grid.get(at)).kind).any(|kind| !kind.is_solid() && !kind.tunnel);
    if is_open || rows[0].ends_with(' ') || rows[0].starts_with(' ') {
        let wall = "%".repeat(size.x as usize + 2);
        rows = [vec![wall.clone()], rows.iter().map(|row| format!("%{row}%")).collect(), vec![wall]].concat();
        lost.insert("the open edge, which gets a wall".to_owned());
    }
    let others = [
        (size.y > 1, "all floors but the lowest"),
        (!maze.monsters.is_empty(), "the monsters' kinds and numbers"),
        (true, "the title, the theme and the other settings"),
    ];
    let others = others.into_iter().filter(|it| it.0).map(|it| it.1.to_owned());
    ((rows.join("\n") + "\n").into(), others.chain(lost).collect())
}

fn is_start(symbol: char) -> bool {
    matches!(symbol, 'P' | '1'..='9')
}

fn drawing(source: &Source) -> Result<Drawing, Problems> {
    let text = source.text();
    let drawn = || text.lines().map(str::trim_end).zip(1..).filter(|(row, _)| !row.is_empty());
    let refuse = |line, cause: &str| Problem::new(&source.name, Some(line), cause);
    let indent = drawn().map(|(row, _)| row.len() - row.trim_start_matches([' ', '\t']).len()).min();
    let indent = indent.ok_or_else(|| refuse(1, "the file is empty"))?;
    let (width, first) = drawn().next().map_or((0, 1), |(row, line)| (row[indent..].chars().count(), line));
    let mut drawing = Drawing::sized(&source.name, first, [width, 1, drawn().count()])?;
    let mut problems = Problems::default();
    for (row, line) in drawn() {
        // Word processors put no-break spaces for spaces.
        let mut row = row[indent..].chars().map(|symbol| if symbol == '\u{a0}' { ' ' } else { symbol });
        let symbols: Vec<char> = row.by_ref().chain(std::iter::repeat(' ')).take(width).collect();
        if let Some(odd) = symbols.iter().find(|&&symbol| !"%.oG ".contains(symbol) && !is_start(symbol)) {
            let known = "% wall, . pellet, o power pill, G monster, P or 1 to 9 player, space";
            return Err(refuse(line, &format!("`{odd}` means nothing in a .lay maze ({known})")).into());
        }
        // Surplus wall changes nothing as long as the row is closed without it.
        if row.any(|surplus| surplus != '%' || symbols.last() != Some(&'%')) {
            problems
                .add(|| refuse(line, &format!("this row is longer than the first, which has {width} cells")));
        }
        drawing.symbols.extend(symbols);
        drawing.lines.push(line);
    }
    problems.into_result().map(|()| drawing)
}

/// Where a maze with no player starts: among the cells that lead to its first pellet, as far from monsters as can be.
fn chosen_start(drawing: &Drawing) -> Option<Node> {
    if drawing.symbols.iter().any(|&symbol| is_start(symbol)) {
        return None;
    }
    let (extent, mut graph) = (drawing.extent, Graph::new(drawing.extent));
    for cell in extent.cells() {
        for way in Direction::LEVEL {
            let open = drawing.symbol(cell + way.vector()).is_some_and(|symbol| symbol != '%');
            graph.set_step(extent.node(cell), way, open.then(|| extent.node(cell + way.vector())));
        }
    }
    let all = |wanted| (0..).map(Node).zip(&drawing.symbols).filter(move |it| *it.1 == wanted).map(|it| it.0);
    let (mut maze, mut danger) = (Search::default(), Search::default());
    maze.flood(&graph, Flow::Outward, all('.').take(1), u32::MAX);
    danger.flood(&graph, Flow::Outward, all('G'), u32::MAX);
    let merit =
        |node: &Node| (danger.distance(*node).unwrap_or(u32::MAX), drawing.symbols[node.index()] == ' ');
    maze.reached().iter().map(|at| at.node).max_by_key(merit)
}
