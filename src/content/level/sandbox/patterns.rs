//! Reads Life patterns: RLE, `.cells`, and Life 1.05 and 1.06. The content says which it is.

use nalgebra::Vector2;

use crate::content::{Problem, Source};
use crate::world::Pos;
use crate::world::life::{Board, Layout, LifeRule};

/// The longest side of a board that a pattern is run on without being shown.
const MOST_RUN_SIDE: i64 = 32_768;
/// The least room around a pattern that is played with, and the smallest such board.
const ROOM: (i64, i64) = (48, 128);

type Point = Vector2<i64>;

pub struct Pattern {
    file: String,
    pub rule: LifeRule,
    /// A living cell, and a bit for it and for each of the 63 after it along x.
    words: Vec<(Point, u64)>,
    /// The runs that are longer than that, by their first cell and their length.
    runs: Vec<(Point, i64)>,
    /// The lowest corner of what holds its life, and the one beyond the highest.
    span: Option<(Point, Point)>,
    /// A side of zero has no bounds; and whether the bounded sides wrap. It is centred on the origin.
    bounds: (Point, bool),
}

impl Pattern {
    pub fn is_named_like(file: &std::path::Path) -> bool {
        crate::content::level::PATTERNS.contains(&&*crate::content::extension(file))
    }

    pub fn read(source: &Source) -> Result<Self, Problem> {
        let text = source.text();
        let lines = || text.lines().map(str::trim).zip(1..);
        let mut pattern = Self {
            file: source.name.clone(),
            rule: LifeRule::CONWAY,
            words: Vec::new(),
            runs: Vec::new(),
            span: None,
            bounds: Default::default(),
        };
        let first = lines().find(|it| !it.0.is_empty()).map_or("", |it| it.0);
        let first: String = first.chars().take(10).flat_map(char::to_lowercase).collect();
        let body = lines()
            .map(|it| it.0)
            .find(|it| !it.is_empty() && !it.starts_with(['#', '!']))
            .unwrap_or_default();
        let is_drawn = first.starts_with('!')
            || body.starts_with(['.', '*'])
            || (!body.is_empty()
                && !text.contains(['$', '!', '='])
                && body.chars().all(|c| ".Oo*".contains(c)));
        let read = match () {
            () if first.is_empty() => Err((1, "the file is empty".to_owned())),
            () if first.starts_with("#life 1.06") => pattern.read_list(lines()),
            () if first.starts_with("#life 1.05") || is_drawn => {
                pattern.read_drawing(text.lines().map(str::trim_end).zip(1..), first.starts_with('#'))
            }
            () => pattern.read_rle(lines()),
        };
        read.map_err(|(line, cause)| Problem::new(&source.name, Some(line), cause)).map(|()| pattern)
    }

    fn read_list<'a>(
        &mut self,
        lines: impl Iterator<Item = (&'a str, usize)>,
    ) -> Result<(), (usize, String)> {
        for (line, number) in lines.filter(|it| !it.0.is_empty()) {
            if !self.read_remark(line).map_err(|cause| (number, cause))? {
                self.add(
                    point(line.split_whitespace())
                        .ok_or((number, "expected two whole numbers, x and y".to_owned()))?,
                    1,
                );
            }
        }
        Ok(())
    }

    /// In `.cells` an empty line is a dead row; in Life 1.05, which has `blocks`, it is nothing.
    fn read_drawing<'a>(
        &mut self,
        lines: impl Iterator<Item = (&'a str, usize)>,
        blocks: bool,
    ) -> Result<(), (usize, String)> {
        let (mut at, mut indent) = (Point::zeros(), None);
        for (whole, number) in
            lines.filter(|it| !(it.0.trim().starts_with('!') || (blocks && it.0.is_empty())))
        {
            let (line, spaces) = (whole.trim(), whole.len() - whole.trim().len());
            if let Some(corner) = line.strip_prefix("#P").or(line.strip_prefix("#p")).map(str::trim) {
                let given =
                    if corner.is_empty() { Some(Point::zeros()) } else { point(corner.split_whitespace()) };
                at = given.ok_or((number, "`#P` takes two whole numbers".to_owned()))?;
            } else if !self.read_remark(line).map_err(|cause| (number, cause))? {
                if !line.is_empty() && *indent.get_or_insert(spaces) != spaces {
                    return Err((
                        number,
                        "this row is indented differently from the first; write a dead cell as `.`"
                            .to_owned(),
                    ));
                }
                for (x, cell) in (0..).zip(line.chars()).filter(|it| it.1 != '.') {
                    "*Oo"
                        .contains(cell)
                        .then_some(())
                        .ok_or((number, format!("`{cell}` is neither dead (`.`) nor alive (`O` or `*`)")))?;
                    self.add(at + Point::x() * x, 1);
                }
                at.y += 1;
            }
        }
        Ok(())
    }

    fn read_rle<'a>(&mut self, lines: impl Iterator<Item = (&'a str, usize)>) -> Result<(), (usize, String)> {
        let (mut corner, mut given, mut at, mut count) = (Point::zeros(), None, Point::zeros(), None::<i64>);
        let mut last = 0;
        for (line, number) in lines {
            last = number;
            let refuse = |cause: String| (number, cause);
            if let Some((_, position)) = line.strip_prefix("#CXRLE").and_then(|it| it.split_once("Pos=")) {
                given = Some(
                    point(position.split([',', ' ']).take(2))
                        .ok_or(refuse("`Pos=` takes two whole numbers".to_owned()))?,
                );
            } else if line.starts_with(['x', 'X']) && line.contains('=') {
                let (size, rule) = line
                    .to_ascii_lowercase()
                    .find("rule")
                    .map_or((line, None), |at| (&line[..at], Some(&line[at + 4..])));
                let sides = size.split(',').filter_map(|it| Some(it.split_once('=')?.1));
                corner = -point(sides)
                    .ok_or(refuse("expected a header such as `x = 3, y = 3, rule = B3/S23`".to_owned()))?
                    / 2;
                rule.iter()
                    .try_for_each(|rule| self.read_rule(rule.trim_start_matches([' ', '='])))
                    .map_err(refuse)?;
            } else if !self.read_remark(line).map_err(refuse)? {
                for symbol in line.chars() {
                    let length = count.take();
                    match symbol {
                        '0'..='9' => {
                            count =
                                Some((length.unwrap_or(0) * 10 + i64::from(symbol as u8 - b'0')).min(1 << 36))
                        }
                        'b' | 'B' | '.' => at.x += length.unwrap_or(1),
                        'o' | 'O' | 'x' | 'A' => {
                            self.add(given.unwrap_or(corner) + at, length.unwrap_or(1));
                            at.x += length.unwrap_or(1);
                        }
                        '$' if length == Some(0) => {
                            return Err(refuse("`0$` would write a row over itself".to_owned()));
                        }
                        '$' => at = Point::new(0, at.y + length.unwrap_or(1)),
                        '!' => return Ok(()),
                        _ if symbol.is_whitespace() => count = length,
                        _ => {
                            return Err(refuse(format!(
                                "`{symbol}` means nothing in a pattern of two states: `b` is dead, `o` alive and `$` ends a row"
                            )));
                        }
                    }
                }
            }
        }
        let is_bare = count.is_none() && at == Point::zeros() && corner == Point::zeros();
        is_bare
            .then_some(())
            .ok_or((last, "the pattern ends without its `!`, so it may have been cut short".to_owned()))
    }

    /// Says whether the line is a remark. One of `#R` or `#r` that is no position gives the rule.
    fn read_remark(&mut self, line: &str) -> Result<bool, String> {
        let rule = line
            .strip_prefix("#R ")
            .or(line.strip_prefix("#r "))
            .filter(|it| point(it.split_whitespace()).is_none());
        rule.iter().try_for_each(|rule| self.read_rule(rule)).map(|()| line.starts_with('#'))
    }

    fn read_rule(&mut self, text: &str) -> Result<(), String> {
        let (rule, grid) =
            text.split_once(':').map_or((text, None), |(rule, grid)| (rule, Some(grid.trim())));
        self.rule = rule.parse()?;
        let Some(grid) = grid else { return Ok(()) };
        let sides = grid
            .strip_prefix(['T', 't', 'P', 'p'])
            .and_then(|it| point(it.split(',').cycle().take(2.max(it.split(',').count()))));
        let sides = sides.filter(|it| it.min() >= 0).ok_or_else(|| {
            format!("the grid `{grid}` cannot be run: only a plane (`P`) or a torus (`T`) with no shift can")
        })?;
        self.bounds = (sides, grid.starts_with(['T', 't']));
        Ok(())
    }

    /// Most runs go into the word before them.
    #[inline(always)]
    fn add(&mut self, first: Point, length: i64) {
        match (self.words.last_mut(), &mut self.span) {
            (Some((start, bits)), Some((_, high)))
                if start.y == first.y
                    && start.x <= first.x
                    && length > 0
                    && first.x + length <= start.x + 64 =>
            {
                *bits |= u64::MAX >> (64 - length) << (first.x - start.x);
                high.x = high.x.max(first.x + length);
            }
            _ => self.add_words(first, length),
        }
    }

    fn add_words(&mut self, first: Point, length: i64) {
        let end = first + Point::new(length, 1);
        let (low, high) = self.span.map_or((first, end), |(low, high)| (low.inf(&first), high.sup(&end)));
        self.span = self.span.filter(|_| length == 0).or((length > 0).then_some((low, high)));
        match length {
            _ if (high - low).max() > MOST_RUN_SIDE => {}
            1..=64 => self.words.push((first, u64::MAX >> (64 - length))),
            65.. => self.runs.push((first, length)),
            _ => {}
        }
    }

    /// The lowest corner of what holds its life, and the size of that.
    fn area(&self) -> (Point, Point) {
        self.span.map(|(low, end)| (low, end - low)).unwrap_or_default()
    }

    /// Its cells, counted from their lowest corner; none if it is too large to be run.
    pub fn cells(&self) -> impl Iterator<Item = Vector2<i64>> {
        let (low, size) = self.area();
        let cells = move |&(first, bits): &(Point, u64)| {
            (0..64).filter(move |x| bits >> x & 1 == 1).map(move |x| first - low + Point::x() * x)
        };
        let long = self
            .runs
            .iter()
            .flat_map(move |&(first, length)| (0..length).map(move |x| first - low + Point::x() * x));
        self.words.iter().flat_map(cells).chain(long).take_while(move |_| size.max() <= MOST_RUN_SIDE)
    }

    /// On a board that it cannot outgrow in so many generations, unless it has bounds of its own.
    pub fn to_run(&self, generations: u32) -> Result<Board, Problem> {
        self.board(
            |side| side + 2 * i64::from(generations),
            MOST_RUN_SIDE,
            &format!(" for {generations} generations"),
        )
    }

    /// With as much room again all round, as far as a board can have it.
    pub fn to_play(&self) -> Result<Board, Problem> {
        let most = i64::from(Layout::MOST_SIDE);
        self.board(|side| (side + 2 * side.max(ROOM.0)).max(ROOM.1).min(most).max(side), most, "")
    }

    pub fn centred_on(&self, layout: Layout) -> Result<Board, Problem> {
        if ![LifeRule::CONWAY, layout.rule].contains(&self.rule) || self.is_bounded().contains(&true) {
            return Err(Problem::new(
                &self.file,
                None,
                "give the rule and the bounds as `rule`, `size` and `wrap`, not in the pattern",
            ));
        }
        let (low, size) = self.area();
        self.lay(layout, low - (layout.size.xz().cast() - size) / 2)
    }

    fn board(&self, roomy: impl Fn(i64) -> i64, most: i64, purpose: &str) -> Result<Board, Problem> {
        let (refuse, (low, own), (bounds, wraps)) =
            (|cause: String| Problem::new(&self.file, None, cause), self.area(), self.bounds);
        let size = bounds.zip_map(&own, |bound, own| if bound > 0 { bound } else { roomy(own).max(1) });
        if size.max() > most {
            return Err(refuse(format!(
                "this pattern needs a size of {}×{}{purpose}, and the limit is {most} cells a side",
                size.x, size.y
            )));
        } else if self.rule.fills() && bounds.min() == 0 {
            return Err(refuse(format!(
                "the rule `{}` fills all of an endless board; give it bounds, as in `{}:T64,64`",
                self.rule, self.rule
            )));
        }
        let corner = Point::from_fn(|axis, _| {
            if bounds[axis] > 0 { -(size[axis] / 2) } else { low[axis] - (size[axis] - own[axis]) / 2 }
        });
        self.lay(
            Layout {
                size: Pos::new(size.x as i32, 1, size.y as i32),
                wraps: bounds.map(|it| wraps && it > 0).into(),
                walled: self.is_bounded(),
                rule: self.rule,
            },
            corner,
        )
    }

    /// The board's first cell is at `corner`. On a board with layers, the pattern lies in the middle one.
    fn lay(&self, layout: Layout, corner: Point) -> Result<Board, Problem> {
        let ((low, size), sides) = (self.area(), layout.size.xz().cast());
        if self.span.is_some() && ((low - corner).min() < 0 || (corner + sides - low - size).min() < 0) {
            return Err(Problem::new(
                &self.file,
                None,
                format!("the pattern reaches beyond its grid of {}×{}", sides.x, sides.y),
            ));
        }
        let mut board = Board::new(layout);
        let cell = |first: Point| {
            Pos::new((first.x - corner.x) as i32, layout.size.y / 2, (first.y - corner.y) as i32)
        };
        self.words.iter().for_each(|&(first, bits)| board.sow(cell(first), bits));
        self.runs.iter().for_each(|&(first, length)| board.fill(cell(first), length as i32));
        Ok(board)
    }

    /// Which of its sides have bounds.
    fn is_bounded(&self) -> [bool; 2] {
        self.bounds.0.map(|side| side > 0).into()
    }
}

fn point<'a>(words: impl Iterator<Item = &'a str>) -> Option<Point> {
    let numbers: Option<Vec<i32>> = words.take(3).map(|word| word.trim().parse().ok()).collect();
    if let [x, y] = numbers?[..] { Some(Point::new(x.into(), y.into())) } else { None }
}
