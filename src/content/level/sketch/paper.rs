//! The text that a sketch came from, and the fewest changes that make it say what the sketch does now.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Cell, Sheet, Sketch};
use crate::content::schema::Keys;
use crate::content::yaml::Patch;
use crate::content::{Kind, Source};

/// Columns are lined up as far as this many characters.
const WIDEST_COLUMN: usize = 7;

pub(super) struct Paper {
    pub source: Source,
    head: Keys,
    sheet: Sheet,
    /// The line of each row, counted from zero.
    lines: Vec<usize>,
}

impl Paper {
    /// `lines` count from one.
    pub fn new(source: Source, head: Keys, sheet: Sheet, lines: Vec<usize>) -> Self {
        Self { source, head, sheet, lines: lines.into_iter().map(|line| line - 1).collect() }
    }

    pub fn write(&self, sketch: &Sketch) -> Vec<u8> {
        let text = self.source.text();
        let (mut patch, drawing) =
            (Patch::new(&text), if sketch.kind == Kind::Maze { "floors" } else { "map" });
        for key in sketch
            .settings()
            .iter()
            .map(|key| key.name)
            .filter(|&it| self.head.get(it) != sketch.head.get(it))
        {
            patch.set(key, sketch.head.get(key), &["legend", "leaps", "data", drawing]);
        }

        let mut used = vec![false; sketch.signs.sets.len()];
        sketch.sheet.cells.iter().for_each(|cell| used[usize::from(cell.set)] = true);
        let spelling = sketch.signs.spelling((0..).zip(used).filter(|it| it.1).map(|it| it.0));
        let entry = |(symbol, spelt): (&char, &char)| {
            (spelt.to_string(), Value::Object(sketch.signs.legend[symbol].clone()))
        };
        patch.extend("legend", spelling.iter().map(entry).collect(), &[drawing]);

        let pen = Pen::new(sketch, &spelling);
        if self.sheet.extent == sketch.sheet.extent {
            let rows =
                self.sheet.rows().zip(sketch.sheet.rows()).zip(&self.lines).filter(|it| it.0.0 != it.0.1);
            rows.for_each(|((old, new), &line)| {
                patch.replace(line..line + 1, vec![pen.amend(patch.line(line), old, new)])
            });
        } else {
            self.redraw(&mut patch, &sketch.sheet, &pen);
        }
        patch.apply(&self.source.bytes)
    }

    /// What stands between the floors stays, as far as the floors do.
    fn redraw(&self, patch: &mut Patch, sheet: &Sheet, pen: &Pen) {
        let old: Vec<&[usize]> = self.lines.chunks(self.sheet.extent.0.z as usize).collect();
        let (rows, last) = (pen.rows(sheet), old[old.len() - 1]);
        let mut floors = rows.chunks(sheet.extent.0.z as usize);
        let indented = |rows: &[String], like: usize| {
            rows.iter().map(|row| format!("{}{row}", patch.indent(like))).collect()
        };
        let opening =
            |rows: &[usize]| (0..rows[0]).rfind(|&line| !patch.line(line).trim().is_empty()).unwrap_or(0);
        let mut changes: Vec<(_, Vec<String>)> = Vec::new();
        for lines in &old {
            let end = lines[lines.len() - 1] + 1;
            changes.push(
                floors.next().map_or((opening(lines)..end, Vec::new()), |rows| {
                    (lines[0]..end, indented(rows, lines[0]))
                }),
            );
        }
        let end = last[last.len() - 1] + 1;
        for rows in floors {
            changes.extend(
                [vec![format!("{}- |", patch.indent(opening(last)))], indented(rows, last[0])]
                    .map(|it| (end..end, it)),
            );
        }
        changes.into_iter().for_each(|(range, lines)| patch.replace(range, lines));
    }
}

/// Writes cells as a file has them.
struct Pen {
    is_maze: bool,
    /// The symbols of each set.
    sets: Vec<String>,
}

impl Pen {
    fn new(sketch: &Sketch, spelling: &BTreeMap<char, char>) -> Self {
        let spelt =
            |set: &Vec<char>| set.iter().map(|symbol| spelling.get(symbol).unwrap_or(symbol)).collect();
        Self { is_maze: sketch.kind == Kind::Maze, sets: sketch.signs.sets.iter().map(spelt).collect() }
    }

    fn word(&self, cell: &Cell) -> String {
        let symbols = &self.sets[usize::from(cell.set)];
        if self.is_maze { symbols.clone() } else { format!("{}{symbols}", cell.height) }
    }

    /// The words that have not changed stay as they were typed, and in their columns where there is room.
    fn amend(&self, line: &str, old: &[Cell], new: &[Cell]) -> String {
        let mut text = line[..line.len() - line.trim_start().len()].to_owned();
        if self.is_maze {
            return text + &new.iter().map(|cell| self.word(cell)).collect::<String>();
        }
        for (at, (typed, (old, new))) in line.split_whitespace().zip(old.iter().zip(new)).enumerate() {
            let column = typed.as_ptr() as usize - line.as_ptr() as usize;
            text.extend(std::iter::repeat_n(' ', column.saturating_sub(text.len()).max((at > 0).into())));
            if old == new { text += typed } else { text += &self.word(new) }
        }
        text
    }

    fn rows(&self, sheet: &Sheet) -> Vec<String> {
        let words: Vec<Vec<String>> =
            sheet.rows().map(|row| row.iter().map(|cell| self.word(cell)).collect()).collect();
        let width = |column: usize| match self.is_maze {
            true => 1,
            false => words
                .iter()
                .map(|row| row[column].chars().count())
                .filter(|&it| it <= WIDEST_COLUMN)
                .max()
                .unwrap_or(0),
        };
        let widths: Vec<usize> = (0..sheet.extent.0.x as usize).map(width).collect();
        let padded = |row: &Vec<String>| {
            row.iter().zip(&widths).map(|(word, &width)| format!("{word:width$}")).collect::<Vec<_>>()
        };
        words
            .iter()
            .map(|row| padded(row).join(if self.is_maze { "" } else { " " }).trim_end().to_owned())
            .collect()
    }
}
