//! Patterns that are drawn with a character for each cell: `.cells` files, and the blocks of Life 1.05.

use std::fmt::{self, Write};

use super::shape::{Point, parse_point};
use super::{Mistake, Pattern, filled_lines, has_tag, read_lines};
use crate::world::Pos;
use crate::world::life::Board;

const ALIVE: [char; 3] = ['*', 'O', 'o'];

/// Whether a text that does not name its format is a drawing, rather than RLE.
pub fn is_drawing(text: &str) -> bool {
    if filled_lines(text).next().is_some_and(|first| first.starts_with('!')) {
        return true;
    }
    let Some(row) = filled_lines(text).find(|line| !line.starts_with(['#', '!'])) else { return false };
    row.starts_with(['.', '*'])
        || (row.chars().all(|cell| cell == '.' || ALIVE.contains(&cell)) && !text.contains(['$', '!', '=']))
}

/// In a `.cells` file an empty line is a dead row. In Life 1.05, which begins with `#`, it is nothing.
pub fn read(pattern: &mut Pattern, text: &str) -> Result<(), Mistake> {
    let has_blocks = filled_lines(text).next().is_some_and(|first| first.starts_with('#'));
    let mut row_start = Point::zeros();
    let mut first_indent = None;
    read_lines(text, |whole| {
        let line = whole.trim();
        if line.is_empty() {
            row_start.y += i64::from(!has_blocks);
        } else if has_tag(line, "#P") {
            row_start = block_corner(&line["#P".len()..])?;
        } else if line.starts_with('#') {
            pattern.read_comment(line)?;
        } else if !line.starts_with('!') {
            let indent = whole.len() - whole.trim_start().len();
            if *first_indent.get_or_insert(indent) != indent {
                return Err(
                    "this row is indented differently from the first; write a dead cell as `.`".into()
                );
            }
            read_row(pattern, line, row_start)?;
            row_start.y += 1;
        }
        Ok(())
    })
}

fn block_corner(numbers: &str) -> Result<Point, &'static str> {
    if numbers.is_empty() {
        return Ok(Point::zeros());
    }
    parse_point(numbers.split_whitespace()).ok_or("`#P` takes two whole numbers")
}

fn read_row(pattern: &mut Pattern, row: &str, start: Point) -> Result<(), String> {
    for (x, cell) in (0..).zip(row.chars()) {
        if ALIVE.contains(&cell) {
            pattern.shape.add_run(start + Point::new(x, 0), 1);
        } else if cell != '.' {
            return Err(format!("`{cell}` is neither dead (`.`) nor alive (`O` or `*`)"));
        }
    }
    Ok(())
}

/// As a `.cells` file.
pub fn write(board: &Board, title: &str, out: &mut impl Write) -> fmt::Result {
    writeln!(out, "!Name: {title}")?;
    let (low, high) = board.bounds().unwrap_or_default();
    for z in low.z..=high.z {
        for x in low.x..=high.x {
            out.write_char(if board.get(Pos::new(x, 0, z)) { 'O' } else { '.' })?;
        }
        out.write_char('\n')?;
    }
    Ok(())
}
