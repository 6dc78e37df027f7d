//! Writes Life 1.05: a rule, and blocks of drawn rows. [`plaintext`](super::plaintext) reads it.

use std::fmt::{self, Write};

use crate::world::life::Board;

pub const TAG: &str = "#Life 1.05";

/// Each tile is a block, which keeps the lines within the format's 80 characters.
pub fn write(board: &Board, out: &mut impl Write) -> fmt::Result {
    writeln!(out, "{TAG}\n#R {}", board.layout().rule.survival_first())?;
    let (low, _) = board.bounds().unwrap_or_default();
    for (corner, rows) in board.sorted_tiles() {
        let is_alive = |row: &u64| *row != 0;
        let (Some(top), Some(bottom)) = (rows.iter().position(is_alive), rows.iter().rposition(is_alive))
        else {
            continue;
        };
        let left = rows.iter().map(|row| row.trailing_zeros()).min().unwrap_or_default();
        writeln!(out, "#P {} {}", corner.x + left as i32 - low.x, corner.z + top as i32 - low.z)?;
        for row in &rows[top..=bottom] {
            write_row(row >> left, out)?;
        }
    }
    Ok(())
}

/// Up to its last living cell. A dead row is one dot.
fn write_row(bits: u64, out: &mut impl Write) -> fmt::Result {
    for x in 0..(u64::BITS - bits.leading_zeros()).max(1) {
        out.write_char(if bits >> x & 1 == 1 { '*' } else { '.' })?;
    }
    out.write_char('\n')
}
