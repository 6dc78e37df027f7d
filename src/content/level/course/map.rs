//! A course's map as it is written: rows of words, each a height or a ramp followed by symbols.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::legend::{Legend, Relief};
use crate::content::yaml::Document;
use crate::content::{Problem, Problems, Source};
use crate::world::{Direction, Pos, Spot};

/// The longest side in tiles, the greatest height, the most symbols on a tile, and the most different sets of them.
const MOST_SIDE: usize = 1024;
const HIGHEST: f32 = 500.0;
pub const MOST_SYMBOLS: usize = 8;
const MOST_SETS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Height {
    Void,
    Given([f32; 5]),
    /// From the tile before the ramp to the one after it, going south or east.
    Ramp(Direction),
}

impl Height {
    /// To the thousandth, and within the limits. A centre that is as good as the mean of the corners becomes that.
    pub fn rounded(heights: [f32; 5]) -> Self {
        let [a, b, c, d, centre] =
            heights.map(|height| (height.clamp(0.0, HIGHEST) * 1000.0).round() / 1000.0);
        let mean = (a + b + c + d) / 4.0;
        Self::Given([a, b, c, d, if (centre - mean).abs() < 0.002 { mean } else { centre }])
    }
}

impl fmt::Display for Height {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let heights = match *self {
            Self::Void => return out.write_str("."),
            Self::Ramp(way) => return out.write_str(if way == Direction::South { "|" } else { "-" }),
            Self::Given(heights) => heights,
        };
        let count = match heights {
            [first, ..] if heights == [first; 5] => 1,
            [a, b, c, d, centre] if centre == (a + b + c + d) / 4.0 => 4,
            _ => 5,
        };
        out.write_str(
            &heights[..count].iter().map(|height| (height + 0.0).to_string()).collect::<Vec<_>>().join("/"),
        )
    }
}

pub fn can_be(width: usize, depth: usize) -> Result<(), String> {
    let refusal = || format!("{width}×{depth} is over the limit of {MOST_SIDE} tiles a side");
    (width.max(depth) <= MOST_SIDE).then_some(()).ok_or_else(refusal)
}

/// The way back from a tile to its line.
#[derive(Debug, Default)]
pub struct Places {
    file: String,
    /// Of each row.
    pub lines: Vec<usize>,
}

impl Places {
    pub fn problem_at(&self, spot: Spot, cause: &str) -> Problem {
        let cause = format!("{cause} (column {}, row {})", spot.x + 1, spot.y + 1);
        Problem::new(&self.file, self.lines.get(spot.y as usize).copied(), cause)
            .at(Pos::new(spot.x, 0, spot.y))
    }

    /// A problem with the map as a whole.
    pub fn problem(&self, cause: &str) -> Problem {
        Problem::new(&self.file, self.lines.first().copied(), cause)
    }
}

pub struct Map {
    pub size: Spot,
    /// Row by row, each with its place in `sets`.
    pub words: Vec<(Height, u16)>,
    pub sets: Vec<Vec<char>>,
    pub places: Places,
}

impl Map {
    pub fn read(source: &Source, document: &Document, text: &str, legend: &Legend) -> Result<Self, Problems> {
        let (first, opening) = document.line(&["map"]).unwrap_or((1, ""));
        let refuse = |line, cause: &str| Problems::from(Problem::new(&source.name, Some(line), cause));
        let rows = || text.lines().zip(first + 1..).filter(|(row, _)| !row.trim().is_empty());
        let is_block = opening
            .split(" #")
            .next()
            .is_some_and(|code| code.trim_end().trim_end_matches(['-', '+']).ends_with('|'));
        let Some((width, _)) =
            rows().next().map(|(row, line)| (row.split_whitespace().count(), line)).filter(|_| is_block)
        else {
            return Err(refuse(first, "write `map: |`, and indent the rows on the lines below it"));
        };
        let depth = rows().count();
        can_be(width, depth).map_err(|cause| refuse(first, &cause))?;
        let places = Places { file: source.name.clone(), lines: rows().map(|it| it.1).collect() };
        let mut map =
            Self { size: Spot::new(width as i32, depth as i32), words: Vec::new(), sets: Vec::new(), places };
        let (mut problems, mut told, mut sets) = (Problems::default(), BTreeSet::new(), BTreeMap::new());
        for (z, (row, line)) in (0..).zip(rows()) {
            let length = row.split_whitespace().count();
            if row.split_whitespace().any(|word| word.starts_with('#')) {
                problems.add(|| {
                    Problem::new(
                        &source.name,
                        Some(line),
                        "a `#` needs a height before it, and a map holds no comments",
                    )
                });
                continue;
            }
            if length != width {
                let cause = format!(
                    "this row has {length} tiles, but the first has {width}; part them by spaces, and write `.` for the void"
                );
                problems.add(|| Problem::new(&source.name, Some(line), cause));
                continue;
            }
            for (x, word) in (0..).zip(row.split_whitespace()) {
                let read = split(word).and_then(|(height, symbols)| {
                    if !sets.contains_key(symbols) {
                        map.sets.push(checked(symbols, legend, sets.len())?);
                        sets.insert(symbols, sets.len() as u16);
                    }
                    Ok((height, sets[symbols]))
                });
                match read {
                    Ok(word) => map.words.push(word),
                    Err(cause) if told.len() < 100 && told.insert(cause.clone()) => {
                        problems.add(|| map.places.problem_at(Spot::new(x, z), &cause))
                    }
                    Err(_) => {}
                }
            }
        }
        problems.into_result().map(|()| map)
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        crate::world::spots(Spot::zeros(), self.size.add_scalar(-1))
    }

    pub fn index(&self, spot: Spot) -> Option<usize> {
        (spot.min() >= 0 && spot < self.size).then(|| (spot.y * self.size.x + spot.x) as usize)
    }

    pub fn height(&self, spot: Spot) -> Height {
        self.index(spot).map_or(Height::Void, |index| self.words[index].0)
    }

    /// The place in `sets` of a tile's symbols.
    pub fn set(&self, spot: Spot) -> Option<usize> {
        Some(self.words[self.index(spot)?].1.into())
    }

    pub fn symbols(&self, spot: Spot) -> &[char] {
        self.set(spot).map_or(&[], |set| &self.sets[set])
    }

    /// Every group of touching tiles that share a wanted symbol, with that symbol. Each starts with its first tile.
    pub fn regions(&self, wanted: impl Fn(char) -> bool) -> Vec<(char, Vec<Spot>)> {
        let (mut regions, mut seen) = (Vec::new(), vec![[false; MOST_SYMBOLS]; self.words.len()]);
        let mut is_new = |spot, symbol| {
            let place = self.symbols(spot).iter().position(|&it| it == symbol).zip(self.index(spot));
            place.is_some_and(|(place, index)| !std::mem::replace(&mut seen[index][place], true))
        };
        for spot in self.spots() {
            for &symbol in self.symbols(spot).iter().filter(|&&symbol| wanted(symbol)) {
                regions.extend(flood(spot, |spot| is_new(spot, symbol)).map(|tiles| (symbol, tiles)));
            }
        }
        regions
    }
}

/// All that can be reached from a tile over those that `claim` takes, if it takes that one.
pub fn flood(first: Spot, mut claim: impl FnMut(Spot) -> bool) -> Option<Vec<Spot>> {
    let (mut tiles, mut next) = (claim(first).then(|| vec![first])?, 0);
    while let Some(&spot) = tiles.get(next) {
        tiles
            .extend(Direction::LEVEL.map(|way| spot + way.vector().xz()).into_iter().filter(|&it| claim(it)));
        next += 1;
    }
    Some(tiles)
}

/// The north-western corner of what holds all the tiles, and its size.
pub fn bounds(tiles: &[Spot]) -> (Spot, Spot) {
    let (low, high) =
        tiles.iter().fold((tiles[0], tiles[0]), |(low, high), spot| (low.inf(spot), high.sup(spot)));
    (low, (high - low).add_scalar(1))
}

/// A word's height, and its symbols.
fn split(word: &str) -> Result<(Height, &str), String> {
    let shown: String = word.chars().take(40).collect();
    let (number, symbols) =
        word.split_at(word.find(|c: char| !c.is_ascii_digit() && !"./".contains(c)).unwrap_or(word.len()));
    if word.contains(',') {
        return Err(format!("`{shown}` has a comma; write decimals with a point, and part tiles by spaces"));
    } else if word.starts_with('-') && word[1..].starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return Err(format!("`{shown}` is below 0; heights run from 0 to {HIGHEST}"));
    } else if let Some(symbols) = word.strip_prefix(['|', '-']) {
        return Ok((
            Height::Ramp(if word.starts_with('|') { Direction::South } else { Direction::East }),
            symbols,
        ));
    } else if number.chars().all(|c| c == '.') {
        return match symbols.is_empty() {
            true => Ok((Height::Void, "")),
            false => Err(format!(
                "`{shown}` needs a height or a ramp before its symbols, as in `4P` or `|i`; spaces part the tiles, and nothing can be on the void"
            )),
        };
    }
    let heights: Vec<f32> = number.split('/').map(|it| it.parse().unwrap_or(f32::NAN)).take(6).collect();
    if heights.iter().any(|&height| height > HIGHEST) {
        return Err(format!("`{shown}` is over the greatest height, {HIGHEST}"));
    }
    let heights = match heights[..] {
        [level] => [level; 5],
        [a, b, c, d] => [a, b, c, d, (a + b + c + d) / 4.0],
        [a, b, c, d, centre] => [a, b, c, d, centre],
        _ => [f32::NAN; 5],
    };
    match heights.iter().any(|height| height.is_nan()) {
        true => Err(format!("`{shown}` is no height; write one number, or four or five parted by `/`")),
        false => Ok((Height::Given(heights), symbols)),
    }
}

/// `known` counts the sets of symbols so far.
pub fn checked(symbols: &str, legend: &Legend, known: usize) -> Result<Vec<char>, String> {
    let symbols: Vec<char> = symbols.chars().take(MOST_SYMBOLS + 1).collect();
    if let Some(symbol) = symbols.iter().find(|symbol| !legend.contains_key(symbol)) {
        return Err(match symbol.is_ascii_digit() || "./|-".contains(*symbol) {
            true => format!("`{symbol}` follows a symbol or a ramp here; is a space missing?"),
            false => format!("the symbol `{symbol}` is not in the legend"),
        });
    }
    let marks = || symbols.iter().map(|symbol| &legend[symbol]);
    let counts = [
        ("surfaces", marks().filter(|mark| mark.surface.is_some()).count()),
        ("items", marks().filter(|mark| mark.item.is_some()).count()),
        ("pipes", marks().filter(|mark| mark.shape == Some(Relief::Pipe)).count()),
        ("things", marks().filter(|mark| mark.thing.is_some()).count()),
    ];
    match counts.iter().find(|count| count.1 > 1) {
        _ if symbols.len() > MOST_SYMBOLS => Err(format!("a tile has at most {MOST_SYMBOLS} symbols")),
        _ if known >= MOST_SETS => Err(format!("a course has at most {MOST_SETS} different sets of symbols")),
        _ if (1..symbols.len()).any(|at| symbols[..at].contains(&symbols[at])) => {
            Err("this tile has one symbol twice".to_owned())
        }
        Some((what, _)) => Err(format!("`{}` puts two {what} on one tile", String::from_iter(&symbols))),
        None => Ok(symbols),
    }
}
