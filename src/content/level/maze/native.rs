//! Our own maze files: YAML with a legend and a drawing of each floor.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Draft, Drawing, Entry, Heading, Opened, Symbol};
use crate::content::catalog::References;
use crate::content::nature::NatureEntry;
use crate::content::yaml::Document;
use crate::content::{Catalog, Name, Number, Problem, Problems, Source, View};

/// A level with `kind: maze`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::content) struct MazeFile {
    /// What lists call the level. Without one, its file's name.
    title: Option<String>,
    /// Who has made the level.
    #[serde(default)]
    author: String,
    /// A line or two on the level, shown in the menu.
    #[serde(default)]
    about: String,
    /// Levels are listed by this, then by name. Without one, a level comes last.
    order: Option<u16>,
    /// How hard it is, from 1 to 5, for its card in the menu.
    difficulty: Option<crate::content::Number<1, 5>>,
    /// The palette, sky and light.
    #[schemars(extend("x-names" = "themes"))]
    theme: Option<Name>,
    /// With it, orbs and monsters fall and need ladders; without, they move freely up and down.
    #[schemars(extend("default" = true))]
    gravity: Option<bool>,
    /// The time limit: the maze is lost, or a contest is over, after this long. Without one, only a contest has a limit.
    seconds: Option<Number<1, 3600>>,
    /// The slowest times for gold, silver and bronze. Without them, they go by the number of pellets.
    medals: Option<[crate::content::Seconds; 3]>,
    /// The lights start switched off.
    #[serde(default)]
    dark: bool,
    /// The view that the level opens in.
    #[serde(default)]
    camera: View,
    /// The weather, the day and the pace of the rules, in a level that lives.
    nature: Option<NatureEntry>,
    /// What each symbol stands for, beside those that every maze has.
    #[serde(default)]
    legend: BTreeMap<Symbol, Entry>,
    /// A drawing of each floor under `- |`, from the bottom up, with north at the top.
    floors: Vec<String>,
    /// Changes to the data that hold in this level only, written as in a data file.
    // Taken out before the rest is read; named here so that a misspelling gets its suggestion.
    #[serde(default, rename = "data")]
    #[schemars(with = "crate::content::schema::Data")]
    _data: (),
}

pub(super) fn read(Opened { source, document, data, .. }: &Opened) -> Result<Draft, Problems> {
    let (file, catalog): (MazeFile, _) = (document.read()?, Catalog::read(data)?);

    let mut check = References { document, problems: Problems::default() };
    check.need("theme", &catalog.themes, &file.theme, &["theme"]);
    file.legend.iter().for_each(|(symbol, entry)| entry.check(*symbol, &catalog, &mut check));
    check.problems.into_result()?;

    let heading = Heading {
        title: file.title.unwrap_or_else(|| source.stem()),
        author: file.author,
        about: file.about,
        order: file.order.unwrap_or(u16::MAX),
        difficulty: file.difficulty.map(|it| it.round() as u8),
        theme: file.theme.unwrap_or_else(|| catalog.maze.theme.clone()),

        camera: file.camera,
    };
    let legend = catalog.legend.clone().into_iter().chain(file.legend).collect();
    let (gravity, dark) = (file.gravity.unwrap_or(true), file.dark);
    Ok(Draft {
        heading,
        seconds: file.seconds.map(|it| *it),
        gravity,
        dark,
        nature: file.nature,
        medals: file.medals,
        drawing: drawing(source, document, &file.floors)?,
        legend,
        catalog,
    })
}

/// Blank lines and the spaces around a row do not count, so no editor's habits can change a level.
fn rows(floor: &str) -> impl Iterator<Item = (usize, &str)> {
    floor.lines().map(str::trim).enumerate().filter(|(_, row)| !row.is_empty())
}

fn drawing(source: &Source, document: &Document, floors: &[String]) -> Result<Drawing, Problems> {
    let (file, text) = (&source.name, source.text());
    let first = floors.first().map_or("", String::as_str);
    let Some(width) = rows(first).next().map(|(_, row)| row.chars().count()) else {
        return Err(document
            .problem(&["floors"], "a level needs a floor whose rows are indented under `- |`")
            .into());
    };
    let start = |index: usize| document.line(&["floors", &index.to_string()]).unwrap_or((1, ""));
    let depth = rows(first).count();
    let mut drawing = Drawing::sized(file, start(0).0, [width, floors.len(), depth])?;
    let mut problems = Problems::default();
    for (index, floor) in floors.iter().enumerate() {
        let (line, opening) = start(index);
        let mut refuse = |line, cause: String| problems.add(|| Problem::new(file, Some(line), cause));
        if !opening.split(" #").next().is_some_and(|code| code.contains("- |")) {
            refuse(line, "start each floor with `- |`, and draw its rows on the lines below".to_owned());
            continue;
        }
        // A row of wall that is indented too little ends the floor, and YAML takes it for a comment.
        let after = text.lines().zip(1..).skip(line + rows(floor).last().map_or(0, |row| row.0 + 1));
        let comments = after
            .map(|(row, line)| (row.trim(), line))
            .take_while(|it| it.0.is_empty() || it.0.starts_with('#'));
        let is_row = |row: &str| {
            row.chars().count() == width
                && !row.split(' ').any(|word| word.len() > 2 && word.chars().all(char::is_alphabetic))
        };
        if let Some((_, line)) = comments.into_iter().find(|it| is_row(it.0)) {
            refuse(line, "this row is indented less than the one that starts its floor".to_owned());
        } else if rows(floor).count() != depth {
            refuse(line, format!("this floor has {} rows, but the first has {depth}", rows(floor).count()));
        }
        for (offset, row) in rows(floor) {
            let (line, length) = (line + 1 + offset, row.chars().count());
            if row.contains('\t') {
                refuse(line, "this row has a tab in it; use spaces".to_owned());
            } else if length != width {
                refuse(line, format!("this row has {length} cells, but the first has {width}"));
            } else {
                drawing.symbols.extend(row.chars());
                drawing.lines.push(line);
            }
        }
    }
    problems.into_result().map(|()| drawing)
}
