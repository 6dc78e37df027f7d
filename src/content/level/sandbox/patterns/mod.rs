//! Life patterns in other programs' formats, and the boards that they are laid on. A file's content says
//! which format it is in.

mod dialects;
mod gzip;
mod life_105;
mod life_106;
mod macrocell;
mod plaintext;
mod recipe;
mod rle;
mod shape;
mod writing;

use std::path::Path;

use self::shape::{Point, Shape, parse_point};
pub use self::writing::{PatternFormat, write_pattern};
use crate::content::level::PATTERNS;
use crate::content::{Problem, Source, extension, foreign, plain};
use crate::world::Pos;
use crate::world::life::{Board, Edge, Layout, LifeRule};

/// The own data of a level whose board is only a part of an endless plane.
/// Saves hold this very text, and are known by it.
pub(super) const OPEN_EDGES: &str = "sandbox:\n  open_edges: true\n";

/// The longest side of a board that a pattern is run on without being shown.
const MOST_RUN_SIDE: i64 = 32_768;
/// The least room on each side of a pattern that is played with.
const LEAST_MARGIN: i64 = 48;
/// The shortest side of the board that it is played on.
const LEAST_SIDE: i64 = 128;

pub struct Pattern {
    file: String,
    pub rule: LifeRule,
    /// From its first `#N` line.
    pub title: Option<String>,
    /// From its first `#C` line.
    pub about: Option<String>,
    shape: Shape,
    /// The size of its grid, which is centred on the origin. A side of zero has no bounds.
    grid: Point,
    /// Whether the sides with bounds wrap.
    wraps: bool,
}

/// What is wrong with a line of a pattern's text.
struct Mistake {
    line: usize,
    cause: String,
}

/// Gives each line to a reader, and stops at the first that it refuses.
fn read_lines(text: &str, mut read: impl FnMut(&str) -> Result<(), String>) -> Result<(), Mistake> {
    for (index, line) in text.lines().enumerate() {
        read(line).map_err(|cause| Mistake { line: index + 1, cause })?;
    }
    Ok(())
}

/// The lines that are not blank, trimmed.
fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Whether a line begins with an ASCII tag, in any letter case.
fn has_tag(line: &str, tag: &str) -> bool {
    line.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag))
}

impl Pattern {
    pub fn is_named_like(file: &Path) -> bool {
        PATTERNS.contains(&&*extension(file))
    }

    /// The name of a pattern's file as it would be without gzip.
    pub fn unpacked_name(name: &str) -> String {
        let inner = Path::new(name).with_extension("");
        if extension(name) == "gz" && Self::is_named_like(&inner) {
            inner.display().to_string()
        } else {
            name.to_owned()
        }
    }

    pub fn read(source: &Source) -> Result<Self, Problem> {
        let source = gzip::unpack(source)?;
        let text = source.text();
        if let Some(name) = dialects::that_would_be_misread(&text) {
            return Err(Problem::new(&source.name, None, dialects::refusal(name)));
        }
        let mut pattern = Self::empty(&source.name);
        let Err(Mistake { line, cause }) = pattern.read_text(&text) else { return Ok(pattern) };
        if let Some(problem) = foreign::refusal(&source) {
            return Err(problem);
        }
        Err(match dialects::that_cannot_be_read(&text) {
            Some(name) => Problem::new(&source.name, None, dialects::refusal(name)),
            None => Problem::new(&source.name, Some(line), cause),
        })
    }

    /// A board's cells, rule and edges, unless it has layers, or both dead edges and wrapping ones.
    pub fn of_board(name: &str, board: &Board) -> Option<Self> {
        let layout = board.layout();
        let edges = layout.edges();
        let wraps = edges.contains(&Edge::Wrapping);
        if layout.size.y > 1 || (wraps && edges.contains(&Edge::Dead)) {
            return None;
        }
        let size: Point = layout.size.xz().cast();
        let grid = Point::from_fn(|axis, _| if edges[axis] == Edge::Open { 0 } else { size[axis] });
        let mut pattern = Self { rule: layout.rule, grid, wraps, ..Self::empty(name) };
        for (first, bits) in board.words() {
            pattern.shape.add_word(first.xz().cast() - size / 2, bits);
        }
        Some(pattern)
    }

    fn empty(file: &str) -> Self {
        Self {
            file: file.to_owned(),
            rule: LifeRule::CONWAY,
            title: None,
            about: None,
            shape: Shape::default(),
            grid: Point::zeros(),
            wraps: false,
        }
    }

    fn read_text(&mut self, text: &str) -> Result<(), Mistake> {
        let Some(first) = filled_lines(text).next() else {
            return Err(Mistake { line: 1, cause: "the file is empty".to_owned() });
        };
        if has_tag(first, macrocell::TAG) {
            macrocell::read(self, text)
        } else if has_tag(first, life_106::TAG) {
            life_106::read(self, text)
        } else if has_tag(first, life_105::TAG) || plaintext::is_drawing(text) {
            plaintext::read(self, text)
        } else {
            rle::read(self, text)
        }
    }

    /// Takes in a line that begins with `#`. An `#R` line that holds no position gives the rule.
    fn read_comment(&mut self, line: &str) -> Result<(), String> {
        let Some((tag, rest)) = line.split_once(char::is_whitespace) else { return Ok(()) };
        match tag {
            "#R" | "#r" if parse_point(rest.split_whitespace()).is_none() => self.read_rule(rest)?,
            "#N" if self.title.is_none() => self.title = Some(plain(rest.trim())),
            "#C" if self.about.is_none() => self.about = Some(plain(rest.trim())),
            _ => {}
        }
        Ok(())
    }

    /// A rule, perhaps with a grid after it, as in `B3/S23:T64,48`. One number stands for both sides.
    fn read_rule(&mut self, text: &str) -> Result<(), String> {
        let Some((rule, grid)) = text.split_once(':') else {
            self.rule = text.parse()?;
            return Ok(());
        };
        self.rule = rule.parse()?;
        let grid = grid.trim();
        let size = grid.strip_prefix(['T', 't', 'P', 'p']).and_then(|sides| {
            let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
            parse_point([width, height])
        });
        self.grid = size.filter(|size| size.min() >= 0).ok_or_else(|| {
            format!("the grid `{grid}` cannot be run: only a plane (`P`) or a torus (`T`) with no shift can")
        })?;
        self.wraps = grid.starts_with(['T', 't']);
        Ok(())
    }

    /// Its file's name, without folders and extensions.
    pub fn file_stem(&self) -> String {
        let name = Self::unpacked_name(&self.file);
        Path::new(&name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Its cells, counted from their lowest corner; none if it is too large to be run.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.shape.cells()
    }

    /// On a board that it cannot outgrow in so many generations, unless it has bounds of its own.
    pub fn to_run(&self, generations: u32) -> Result<Board, Problem> {
        let purpose = format!(" for {generations} generations");
        self.board(|side| side + 2 * i64::from(generations), MOST_RUN_SIDE, &purpose)
    }

    /// With as much room again all round, as far as a board can have it.
    pub fn to_play(&self) -> Result<Board, Problem> {
        let most = i64::from(Layout::MOST_SIDE);
        let with_room = |side: i64| (side + 2 * side.max(LEAST_MARGIN)).clamp(LEAST_SIDE, most).max(side);
        self.board(with_room, most, "")
    }

    /// On a recipe's board, with its north-west corner at a cell, or else in the middle.
    pub fn placed_on(&self, layout: Layout, corner: Option<[u16; 2]>) -> Result<Board, Problem> {
        if ![LifeRule::CONWAY, layout.rule].contains(&self.rule) || self.grid != Point::zeros() {
            return Err(
                self.problem("give the rule and the bounds as `rule`, `size` and `wrap`, not in the pattern")
            );
        }
        let area = self.shape.area();
        let corner = match corner {
            Some([x, z]) => Point::new(x.into(), z.into()),
            None => (layout.size.xz().cast() - area.size()) / 2,
        };
        self.lay(layout, area.low - corner)
    }

    /// `with_room` gives the length of a side without bounds, from the pattern's own.
    fn board(&self, with_room: impl Fn(i64) -> i64, most: i64, purpose: &str) -> Result<Board, Problem> {
        let area = self.shape.area();
        let own = area.size();
        let is_bounded = [self.grid.x > 0, self.grid.y > 0];
        let size =
            self.grid.zip_map(&own, |bound, own| if bound > 0 { bound } else { with_room(own).max(1) });
        if size.max() > most {
            return Err(self.problem(format!(
                "this pattern needs a size of {}×{}{purpose}, and the limit is {most} cells a side",
                size.x, size.y
            )));
        }
        let rule = self.rule;
        if rule.fills() && is_bounded.contains(&false) {
            return Err(self.problem(format!(
                "the rule `{rule}` fills all of an endless board; give it bounds, as in `{rule}:T64,64`"
            )));
        }
        let origin = Point::from_fn(|axis, _| {
            if is_bounded[axis] { -(size[axis] / 2) } else { area.low[axis] - (size[axis] - own[axis]) / 2 }
        });
        let layout = Layout {
            size: Pos::new(size.x as i32, 1, size.y as i32),
            wraps: is_bounded.map(|is_bounded| is_bounded && self.wraps),
            walled: is_bounded,
            rule,
        };
        self.lay(layout, origin)
    }

    /// The board's first cell is at `origin`.
    fn lay(&self, layout: Layout, origin: Point) -> Result<Board, Problem> {
        self.shape.to_board(layout, origin).ok_or_else(|| {
            self.problem(format!(
                "the pattern reaches beyond its grid of {}×{}",
                layout.size.x, layout.size.z
            ))
        })
    }

    fn problem(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::new(&self.file, None, cause)
    }
}
