//! Life 1.06: a line with the coordinates of each living cell.

use std::fmt::{self, Write};

use super::shape::parse_point;
use super::{Mistake, Pattern, read_lines};
use crate::world::life::Board;

pub const TAG: &str = "#Life 1.06";

pub fn read(pattern: &mut Pattern, text: &str) -> Result<(), Mistake> {
    read_lines(text, |line| {
        let line = line.trim();
        if line.starts_with('#') {
            pattern.read_comment(line)?;
        } else if !line.is_empty() {
            let cell = parse_point(line.split_whitespace()).ok_or("expected two whole numbers, x and y")?;
            pattern.shape.add_run(cell, 1);
        }
        Ok(())
    })
}

pub fn write(board: &Board, out: &mut impl Write) -> fmt::Result {
    writeln!(out, "{TAG}")?;
    let (low, _) = board.bounds().unwrap_or_default();
    for (first, length) in board.sorted_runs() {
        for x in first.x..first.x + length {
            writeln!(out, "{} {}", x - low.x, first.z - low.z)?;
        }
    }
    Ok(())
}
