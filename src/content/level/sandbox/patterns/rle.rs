//! Run-length encoded patterns, with Golly's extensions for the position and the grid.

use std::fmt::{self, Write};

use super::shape::{Point, parse_point};
use super::{Mistake, Pattern, filled_lines, has_tag, read_lines};
use crate::world::Pos;
use crate::world::life::{Board, Edge, Layout};

/// The characters in a line that is written.
const LINE_WIDTH: usize = 70;
/// A longer run is cut to this, which is far beyond any board and cannot overflow a position.
const MOST_COUNT: i64 = 1 << 36;

pub fn is_header(line: &str) -> bool {
    line.starts_with(['x', 'X']) && line.contains('=')
}

pub fn read(pattern: &mut Pattern, text: &str) -> Result<(), Mistake> {
    let mut reader = Reader::default();
    read_lines(text, |line| reader.read_line(pattern, line.trim()))?;
    let cause = if reader.has_ended {
        return Ok(());
    } else if filled_lines(text).all(|line| line.starts_with('#')) {
        "there are only comments here, and no pattern"
    } else if reader.count.is_some() || reader.at != Point::zeros() || reader.corner() != Point::zeros() {
        "the pattern ends without its `!`, so it may have been cut short"
    } else {
        return Ok(());
    };
    Err(Mistake { line: text.lines().count(), cause: cause.to_owned() })
}

#[derive(Default)]
struct Reader {
    /// As the header gives it.
    size: Option<Point>,
    /// Of the first cell, as a `#CXRLE` line gives it.
    position: Option<Point>,
    /// The next cell, counted from the first.
    at: Point,
    /// The digits that have been read since the last symbol.
    count: Option<i64>,
    has_ended: bool,
}

impl Reader {
    /// Where the first cell is if the pattern is centred.
    fn corner(&self) -> Point {
        -self.size.unwrap_or_default() / 2
    }

    fn read_line(&mut self, pattern: &mut Pattern, line: &str) -> Result<(), String> {
        if self.has_ended {
            Ok(())
        } else if has_tag(line, "#CXRLE") {
            self.read_position(line)
        } else if line.starts_with('#') {
            pattern.read_comment(line)
        } else if is_header(line) {
            self.read_header(pattern, line)
        } else {
            self.read_cells(pattern, line)
        }
    }

    fn read_position(&mut self, line: &str) -> Result<(), String> {
        if let Some((_, numbers)) = line.to_ascii_lowercase().split_once("pos=") {
            let position = parse_point(numbers.split([',', ' ']).take(2));
            self.position = Some(position.ok_or("`Pos=` takes two whole numbers")?);
        }
        Ok(())
    }

    fn read_header(&mut self, pattern: &mut Pattern, line: &str) -> Result<(), String> {
        let rule_start = line.to_ascii_lowercase().find("rule");
        let sides = line[..rule_start.unwrap_or(line.len())].split(',');
        let size = parse_point(sides.filter_map(|side| side.split_once('=')).map(|(_, number)| number));
        self.size = Some(size.ok_or("expected a header such as `x = 3, y = 3, rule = B3/S23`")?);
        match rule_start {
            Some(start) => pattern.read_rule(line[start + "rule".len()..].trim_start_matches([' ', '='])),
            None => Ok(()),
        }
    }

    fn read_cells(&mut self, pattern: &mut Pattern, line: &str) -> Result<(), String> {
        let first = self.position.unwrap_or(self.corner());
        // Without a header, any sentence that ends in `!` would pass for a pattern.
        let any_letter_lives = self.size.is_some();
        for symbol in line.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                self.count = Some((self.count.unwrap_or(0) * 10 + i64::from(digit)).min(MOST_COUNT));
                continue;
            }
            let length = self.count.unwrap_or(1);
            match symbol {
                'b' | 'B' | '.' => self.at.x += length,
                _ if matches!(symbol, 'o' | 'O' | 'x' | 'A')
                    || (any_letter_lives && symbol.is_ascii_alphabetic()) =>
                {
                    pattern.shape.add_run(first + self.at, length);
                    self.at.x += length;
                }
                '$' if length == 0 => return Err("`0$` would write a row over itself".to_owned()),
                '$' => self.at = Point::new(0, self.at.y + length),
                '!' => {
                    self.has_ended = true;
                    break;
                }
                _ if symbol.is_whitespace() => continue,
                _ => {
                    return Err(format!(
                        "`{symbol}` means nothing in a pattern of two states: `b` is dead, `o` alive and `$` ends a row"
                    ));
                }
            }
            self.count = None;
        }
        Ok(())
    }
}

/// Where the board has bounds, the grid and the pattern's place on it are written too. A grid's edges all
/// wrap or are all dead, so dead edges beside wrapping ones are left out.
pub fn write(board: &Board, out: &mut impl Write) -> fmt::Result {
    let Layout { size, rule, .. } = board.layout();
    let edges = board.layout().edges();
    let (low, high) = board.bounds().unwrap_or((Pos::zeros(), Pos::repeat(-1)));
    let mut grid = String::new();
    if edges != [Edge::Open; 2] {
        writeln!(out, "#CXRLE Pos={},{}", low.x - size.x / 2, low.z - size.z / 2)?;
        let (letter, kept) =
            if edges.contains(&Edge::Wrapping) { ('T', Edge::Wrapping) } else { ('P', Edge::Dead) };
        let side = |edge, length| if edge == kept { length } else { 0 };
        grid = format!(":{letter}{},{}", side(edges[0], size.x), side(edges[1], size.z));
    }
    writeln!(out, "x = {}, y = {}, rule = {rule}{grid}", high.x - low.x + 1, high.z - low.z + 1)?;
    write_cells(board, low, out)
}

/// All that follows the header, beginning at the cell `low`.
pub fn write_cells(board: &Board, low: Pos, out: &mut impl Write) -> fmt::Result {
    let mut lines = LineWriter { out, column: 0 };
    let mut at = low;
    // Runs that touch are joined, so each is held back until the next is known.
    let mut living = 0;
    for (first, length) in board.sorted_runs() {
        if first != at {
            lines.write_run(std::mem::take(&mut living), 'o')?;
            lines.write_run(first.z - at.z, '$')?;
            lines.write_run(first.x - if first.z == at.z { at.x } else { low.x }, 'b')?;
        }
        living += length;
        at = first + Pos::new(length, 0, 0);
    }
    lines.write_run(living, 'o')?;
    lines.write_run(1, '!')?;
    out.write_char('\n')
}

/// Breaks the lines between runs.
struct LineWriter<'a, W> {
    out: &'a mut W,
    column: usize,
}

impl<W: Write> LineWriter<'_, W> {
    fn write_run(&mut self, count: i32, symbol: char) -> fmt::Result {
        let width = match count {
            ..=0 => return Ok(()),
            1 => 1,
            _ => count.ilog10() as usize + 2,
        };
        if self.column + width > LINE_WIDTH {
            self.out.write_char('\n')?;
            self.column = 0;
        }
        self.column += width;
        if count > 1 {
            write!(self.out, "{count}")?;
        }
        self.out.write_char(symbol)
    }
}
