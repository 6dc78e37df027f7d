//! Writes a Life board as a level in YAML.

use std::fmt::{self, Write};

use super::writing::LimitedText;
use super::{OPEN_EDGES, rle};
use crate::content::yaml;
use crate::world::life::{Board, Edge, Layout};

/// The most bytes of RLE that stay within the limit on a level's lines.
pub const MOST_BYTES: u64 = 12 << 20;

/// A recipe's edges are all alike. Where the board's differ, wrapping goes before dead, and dead before open.
pub fn write(board: &Board, title: &str, out: &mut impl Write) -> fmt::Result {
    let Layout { size, rule, .. } = board.layout();
    let edges = board.layout().edges();
    writeln!(out, "kind: life\ntitle: {}", yaml::inline(&title.into()))?;
    writeln!(out, "size: [{}, 1, {}]\nrule: {rule}", size.x, size.z)?;
    writeln!(out, "wrap: {}", edges.contains(&Edge::Wrapping))?;
    if edges == [Edge::Open; 2] {
        writeln!(out, "data:")?;
        write_indented(OPEN_EDGES, out)?;
    }
    let Some((low, high)) = board.bounds() else { return Ok(()) };
    let own = (high - low).add_scalar(1);
    if low != (size - own) / 2 {
        writeln!(out, "corner: [{}, {}]", low.x, low.z)?;
    }
    let mut cells = LimitedText::new(MOST_BYTES);
    rle::write_cells(board, low, &mut cells)?;
    writeln!(out, "pattern: |\n  x = {}, y = {}", own.x, own.z)?;
    write_indented(&cells.text, out)
}

fn write_indented(text: &str, out: &mut impl Write) -> fmt::Result {
    for line in text.lines() {
        writeln!(out, "  {line}")?;
    }
    Ok(())
}
