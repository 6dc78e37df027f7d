//! Writes a Life board as a pattern, or as a level.

use std::fmt::Write;

use crate::world::Pos;
use crate::world::life::{Board, Layout, LifeRule};

const RLE_WIDTH: usize = 70;

/// The most characters in a format that spends one or more on each cell.
const MOST_TEXT: i64 = 16 << 20;

/// A board of one layer in the format that an extension names, and what that cannot hold.
pub fn write_pattern(board: &Board, title: &str, extension: &str) -> Result<(String, Vec<String>), String> {
    let (layout, (low, high)) = (board.layout(), board.bounds().unwrap_or_default());
    let (size, title) = ((high - low).add_scalar(1), crate::content::plain(title));
    let beyond = [
        (layout.rule != LifeRule::CONWAY, format!("the rule {}", layout.rule)),
        (layout.bounds().contains(&true), "the board's edges".to_owned()),
    ];
    let lost = beyond.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    let fits = |characters: i64| {
        (characters <= MOST_TEXT)
            .then_some(())
            .ok_or("the pattern is too large for this format; write it as .rle")
    };
    match extension {
        _ if layout.size.y > 1 => {
            Err("only a Life board of one layer can be written as a pattern".to_owned())
        }
        "rle" => Ok((write_rle(board), Vec::new())),
        "cells" => {
            fits(i64::from(size.x + 1) * i64::from(size.z))?;
            let row = |z| {
                (low.x..=high.x)
                    .map(move |x| if board.get(Pos::new(x, 0, z)) { 'O' } else { '.' })
                    .chain(['\n'])
            };
            Ok((format!("!Name: {title}\n{}", (low.z..=high.z).flat_map(row).collect::<String>()), lost))
        }
        "lif" | "life" => {
            fits(board.population() as i64 * 12)?;
            let cells = board.cells().map(|cell| format!("{} {}\n", cell.x - low.x, cell.z - low.z));
            Ok((format!("#Life 1.06\n{}", cells.collect::<String>()), lost))
        }
        _ => {
            let Layout { size, wraps, rule, .. } = layout;
            let mut plain =
                Board::new(Layout { wraps: [false; 2], walled: [false; 2], rule: LifeRule::CONWAY, size });
            board.runs().for_each(|(first, length)| plain.fill(first, length));
            let (title, pattern) = (
                crate::content::yaml::inline(&title.into()),
                write_rle(&plain).trim_end().replace('\n', "\n  "),
            );
            let head = format!(
                "kind: life\ntitle: {title}\nsize: [{}, 1, {}]\nrule: {rule}\nwrap: {}",
                size.x,
                size.z,
                wraps.contains(&true)
            );
            let is_centred = (low + high - size).xz().abs().max() <= 2;
            let text = format!("{head}\npattern: |\n  {pattern}\n");
            // A level's file has a limit on its lines too.
            fits(text.len() as i64 * 3 / 2)?;
            let lost = [
                (!is_centred, "where the pattern lies on its board"),
                (wraps[0] != wraps[1], "that only two of its edges wrap"),
            ];
            Ok((text, lost.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect()))
        }
    }
}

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
