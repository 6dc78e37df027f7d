//! Writes a Life board in a text format, and says what that cannot hold.

use std::fmt;
use std::path::Path;

use super::{life_105, life_106, plaintext, recipe, rle};
use crate::content::{Source, extension, plain};
use crate::world::life::{Board, Edge, Layout, LifeRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternFormat {
    Rle,
    Cells,
    /// Life 1.06, or Life 1.05 where there is a rule to keep.
    Life,
    /// A level of our own.
    Recipe,
}

impl PatternFormat {
    /// By its extension.
    pub fn of(file: &Path) -> Option<Self> {
        match extension(file).as_str() {
            "rle" => Some(Self::Rle),
            "cells" => Some(Self::Cells),
            "lif" | "life" => Some(Self::Life),
            "yaml" | "yml" => Some(Self::Recipe),
            _ => None,
        }
    }

    /// Of a file that can be opened again.
    fn most_bytes(self) -> u64 {
        match self {
            Self::Rle => Source::MOST_BULKY_BYTES,
            Self::Cells | Self::Life => Source::MOST_BYTES,
            Self::Recipe => recipe::MOST_BYTES,
        }
    }

    /// A rule that fills the void cannot be run without its edges.
    fn holds_rule(self, rule: LifeRule) -> bool {
        match self {
            Self::Rle | Self::Recipe => true,
            Self::Cells => rule == LifeRule::CONWAY,
            Self::Life => !rule.fills(),
        }
    }

    fn losses(self, layout: Layout) -> Vec<String> {
        let mut lost = Vec::new();
        if !self.holds_rule(layout.rule) {
            lost.push(format!("the rule {}", layout.rule));
        }
        let edges = layout.edges();
        let lost_edges = match self {
            Self::Cells | Self::Life if edges != [Edge::Open; 2] => Some("the board's edges"),
            Self::Rle if edges.contains(&Edge::Wrapping) && edges.contains(&Edge::Dead) => {
                Some("the two edges that do not wrap")
            }
            Self::Recipe if edges[0] != edges[1] && edges.contains(&Edge::Wrapping) => {
                Some("that only two of its edges wrap")
            }
            Self::Recipe if edges[0] != edges[1] => Some("that two of its edges are open"),
            _ => None,
        };
        lost.extend(lost_edges.map(String::from));
        lost
    }
}

/// The text for a board of one layer, and what has been left out. Fails as soon as the text is too long to be
/// opened again.
pub fn write_pattern(
    board: &Board,
    title: &str,
    format: PatternFormat,
) -> Result<(String, Vec<String>), String> {
    let layout = board.layout();
    if layout.size.y > 1 {
        return Err("only a Life board of one layer can be written as a pattern".to_owned());
    }
    let title = plain(title);
    let mut out = LimitedText::new(format.most_bytes());
    let written = match format {
        PatternFormat::Rle => rle::write(board, &mut out),
        PatternFormat::Cells => plaintext::write(board, &title, &mut out),
        PatternFormat::Life if layout.rule != LifeRule::CONWAY && format.holds_rule(layout.rule) => {
            life_105::write(board, &mut out)
        }
        PatternFormat::Life => life_106::write(board, &mut out),
        PatternFormat::Recipe => recipe::write(board, &title, &mut out),
    };
    if written.is_err() {
        let advice = if format == PatternFormat::Rle { "" } else { "; write it as .rle" };
        let limit = format.most_bytes() >> 20;
        return Err(format!("the pattern is too large for this format, whose limit is {limit} MiB{advice}"));
    }
    Ok((out.text, format.losses(layout)))
}

/// A text that refuses to grow past a limit.
pub(super) struct LimitedText {
    pub text: String,
    most_bytes: u64,
}

impl LimitedText {
    pub fn new(most_bytes: u64) -> Self {
        Self { text: String::new(), most_bytes }
    }
}

impl fmt::Write for LimitedText {
    #[inline]
    fn write_str(&mut self, more: &str) -> fmt::Result {
        if (self.text.len() + more.len()) as u64 > self.most_bytes {
            return Err(fmt::Error);
        }
        self.text.push_str(more);
        Ok(())
    }
}
