//! Writes a Life board as RLE.

use std::fmt::Write;

use crate::world::Pos;
use crate::world::life::{Board, Layout};

const RLE_WIDTH: usize = 70;

/// Of a board's lowest layer. Where it is bounded, the grid and the pattern's place on it are written too.
pub fn write_rle(board: &Board) -> String {
    let bounded = board.layout().bounds();
    let (Layout { size, wraps, rule, .. }, (low, high)) =
        (board.layout(), board.bounds().unwrap_or((Pos::zeros(), Pos::repeat(-1))));
    let (mut text, mut grid) = (String::new(), String::new());
    if bounded.contains(&true) {
        _ = writeln!(text, "#CXRLE Pos={},{}", low.x - size.x / 2, low.z - size.z / 2);
        grid = format!(
            ":{}{},{}",
            if wraps.contains(&true) { 'T' } else { 'P' },
            size.x * i32::from(bounded[0]),
            size.z * i32::from(bounded[1])
        );
    }
    _ = writeln!(text, "x = {}, y = {}, rule = {rule}{grid}", high.x - low.x + 1, high.z - low.z + 1);
    let mut runs: Vec<_> = board
        .runs()
        .filter(|run| run.0.y == 0)
        .map(|(first, length)| (first.z - low.z, first.x - low.x, length))
        .collect();
    runs.sort_unstable();
    let (mut words, mut at): (Vec<(i32, char)>, _) = (Vec::new(), (0, 0));
    for (z, x, length) in runs {
        for (count, symbol) in [(z - at.0, '$'), (x - if z == at.0 { at.1 } else { 0 }, 'b'), (length, 'o')]
            .into_iter()
            .filter(|it| it.0 > 0)
        {
            match words.last_mut() {
                Some(last) if last.1 == symbol => last.0 += count,
                _ => words.push((count, symbol)),
            }
        }
        at = (z, x + length);
    }
    let mut line = text.len();
    for word in words
        .into_iter()
        .chain([(1, '!')])
        .map(|(count, symbol)| if count > 1 { format!("{count}{symbol}") } else { symbol.into() })
    {
        if text.len() - line + word.len() > RLE_WIDTH {
            text.push('\n');
            line = text.len();
        }
        text += &word;
    }
    text + "\n"
}
