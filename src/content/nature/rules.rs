//! Rules as the data writes them, and their way into a rulebook.

use std::fmt;

use schemars::JsonSchema;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::kinds::Hour;
use super::{Fact, GROUPS};
use crate::content::catalog::References;
use crate::content::values::Fraction;
use crate::content::{Block, Catalog, Name};
use crate::world::rules::{Action, Around, Condition, FULL, Rule, Rulebook};
use crate::world::{BlockId, Direction, Pos};

/// With each turn of a rule counted.
const MOST_RULES: usize = 8192;
const MOST_FACTS: usize = 64;

/// One name, or a list of them.
#[derive(Clone, Debug)]
pub struct Names(pub Vec<Name>);

/// One way in which a block, a cell or a surface changes; it needs `becomes`, `swaps` or `spawns`. Six times a second
/// each block takes the first of its rules whose condition holds and whose chance comes up.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RuleEntry {
    /// The condition under which it applies, judged by the world as it was before the step. If left out, it
    /// always holds.
    #[serde(default)]
    when: When,
    /// The block that it turns into. A rule cannot have both this and `swaps`.
    #[schemars(extend("x-names" = "blocks"))]
    pub(super) becomes: Option<Name>,
    /// The neighbour that it changes places with, as `[east, up, south]` and not all 0; a rule cannot have
    /// both this and `becomes`. A swap that conflicts with another change, or would leave the world, is
    /// dropped.
    #[schemars(inner(range(min = -1, max = 1)), extend("x-first" = [0, -1, 0]))]
    pub(super) swaps: Option<[i8; 3]>,
    /// An animal of which a grown pair comes, unless one of their kind is within its `sight` of the block.
    /// At most one pair of a kind comes in a step.
    #[schemars(extend("x-names" = "animals"))]
    pub(super) spawns: Option<Name>,
    /// The share of full progress that it adds each time it applies: above 0, rounded up to 240ths, and 1 if
    /// left out. A block has one progress for all its rules; the rule that fills it takes effect, and
    /// empties it.
    #[serde(default = "Fraction::one")]
    #[schemars(extend("default" = 1))]
    step: Fraction,
    /// The chance that it applies in a step, of which there are six a second; 1 if left out.
    #[serde(default = "Fraction::one")]
    #[schemars(extend("default" = 1))]
    chance: Fraction,
    /// The whole rule, its swap included, is tried in all four turns about the vertical, each with its own
    /// chance. Off if left out.
    #[serde(default)]
    turns: bool,
}

/// A condition, which holds where all of its keys do. A neighbour is named by a block, a tag, or the groups
/// `anything`, `something` (all but air) and `solid`, with `not` in front for every other kind; beyond the
/// world's edge nothing fits.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct When {
    /// Holds if the weather is one of these. All rules together can name at most 64 different lists of
    /// weathers and spans of hours.
    #[schemars(extend("x-names" = "weathers"))]
    weather: Option<Names>,
    /// Holds from the first hour of the day until the second. The span may run over midnight.
    #[schemars(extend("x-first" = [6, 18]))]
    hours: Option<[Hour; 2]>,
    /// Holds if the block is this many blocks over the sea, as `[lowest, highest]` with both included. The
    /// sea's top layer is 0, and a maze's lowest floor is 1.
    #[schemars(extend("x-first" = [0, 12]))]
    height: Option<[i16; 2]>,
    /// Holds if the block above is one of these blocks, tags or groups.
    above: Option<Names>,
    /// Holds if the block below is one of these blocks, tags or groups.
    below: Option<Names>,
    /// Holds if the block to the north is one of these blocks, tags or groups.
    north: Option<Names>,
    /// Holds if the block to the east is one of these blocks, tags or groups.
    east: Option<Names>,
    /// Holds if the block to the south is one of these blocks, tags or groups.
    south: Option<Names>,
    /// Holds if the block to the west is one of these blocks, tags or groups.
    west: Option<Names>,
    /// Holds if any of the four level neighbours is one of these blocks, tags or groups.
    beside: Option<Names>,
    /// Holds if any of the six neighbours that share a face is one of these blocks, tags or groups.
    touching: Option<Names>,
    /// Holds if several neighbours are each of the kind given for their place.
    pattern: Option<Pattern>,
    /// Holds if the number of neighbours of some kinds is within limits.
    count: Option<Count>,
    /// Holds if every one of these conditions does.
    all: Vec<When>,
    /// Holds if at least one of these conditions does.
    any: Option<Vec<When>>,
    /// Holds if this condition does not.
    not: Option<Box<When>>,
}

/// A condition on how many of a block's neighbours are of some kinds. With neither limit, it asks for at
/// least one.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Count {
    /// The blocks, tags or groups that are counted.
    of: Names,
    /// Which neighbours are looked at: the 6 that share a face, the 8 at the block's height, or all 26.
    #[schemars(extend("enum" = [6, 8, 26]))]
    among: u8,
    /// The fewest that there may be, no more than `among` or `most`. If left out it is 1, or 0 where `most`
    /// is given.
    #[schemars(range(max = 26))]
    least: Option<u8>,
    /// The most that there may be; no limit if left out.
    #[schemars(range(max = 26))]
    most: Option<u8>,
}

/// A condition that several of a block's neighbours are each of a given kind.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Pattern {
    /// The neighbours that must all fit, each as `[[east, up, south], kinds]`. The three numbers are -1, 0
    /// or 1 and not all 0, and the kinds are blocks, tags or groups.
    #[schemars(extend("x-first" = [[[0, -1, 0], "air"]]))]
    cells: Vec<([i8; 3], Names)>,
    /// The pattern may fit in any of the four turns about the vertical. Off if left out.
    #[serde(default)]
    turns: bool,
}

impl RuleEntry {
    /// How many of a rulebook's rules it becomes.
    pub fn turns(&self) -> i32 {
        if self.turns { 4 } else { 1 }
    }
}

pub(super) struct Compiler<'a, 'd> {
    pub catalog: &'a Catalog,
    /// Where the data has the blocks.
    pub section: &'a str,
    pub blocks: &'a [Block],
    pub sea_level: i32,
    pub check: &'a mut References<'d>,
    pub book: Rulebook,
    pub facts: Vec<Fact>,
}

impl Compiler<'_, '_> {
    pub fn block(&mut self, of: BlockId, Block { name, kind, .. }: &Block) {
        if GROUPS.contains(&name.as_str())
            || name.as_str().starts_with('#')
            || name.as_str().starts_with("not ")
        {
            self.check.refuse(
                &[self.section, name.as_str()],
                "this name means something else in rules; choose another",
            );
        }
        for (index, entry) in kind.rules.iter().enumerate() {
            let path = [self.section, name.as_str(), "rules", &index.to_string()];
            match (&entry.becomes, entry.swaps, &entry.spawns) {
                (Some(_), Some(_), _) => {
                    self.check.refuse(&path, "a rule either `becomes` or `swaps`, not both")
                }
                (None, None, None) => self.check.refuse(&path, "a rule needs `becomes`, `swaps` or `spawns`"),
                _ if *entry.step == 0.0 => {
                    self.check.refuse(&path, "with a `step` of 0 this rule would never take effect")
                }
                _ if self.book.rules.len() > MOST_RULES => {
                    return self.check.refuse(&path, &format!("there are over {MOST_RULES} rules"));
                }
                _ => {}
            }
            // Only the first turn is checked, so that a mistake is told once.
            let sound = self.check.problems.0.len();
            for turn in 0..entry.turns() {
                let action = match (&entry.becomes, entry.swaps) {
                    (Some(target), _) => Action::Become(self.id(target, &path)),
                    (_, Some(offset)) => Action::Swap(self.offset(offset, turn, &path)),
                    _ => Action::Stay,
                };
                let (when, spawns) = (
                    self.condition(&entry.when, turn, &path),
                    entry.spawns.as_ref().map(|it| self.animal(it, &path)),
                );
                let (chance, step) = (
                    (f64::from(*entry.chance) * 4_294_967_296.0) as u64,
                    (*entry.step * f32::from(FULL) - 1e-3).ceil().max(1.0) as u8,
                );
                self.book.rules.push(Rule { of, when, chance, step, action, spawns });
                if self.check.problems.0.len() > sound {
                    break;
                }
            }
        }
    }

    /// What holds for the whole world comes first, and counting last, as the first part that fails ends the work.
    fn condition(&mut self, when: &When, turn: i32, path: &[&str]) -> Condition {
        let mut parts = Vec::new();
        if let Some(names) = &when.weather {
            names.0.iter().for_each(|name| self.check.need("weather", &self.catalog.weathers, name, path));
            let places = (0..).zip(self.catalog.weathers.keys()).filter(|it| names.0.contains(it.1));
            parts.push(self.fact(Fact::Weather(places.map(|it| it.0).collect()), path));
        }
        parts.extend(when.hours.map(|[from, to]| self.fact(Fact::Hours(*from, *to), path)));
        parts.extend(when.height.map(|[low, high]| {
            Condition::Height(self.sea_level + i32::from(low), self.sea_level + i32::from(high))
        }));
        for (way, names) in Direction::ALL.into_iter().zip([
            &when.north,
            &when.east,
            &when.south,
            &when.west,
            &when.above,
            &when.below,
        ]) {
            parts.extend(names.as_ref().map(|names| Condition::At {
                offset: way.turned(turn).vector(),
                kinds: self.set(names, path),
            }));
        }
        if let Some(kinds) = when.beside.as_ref().map(|names| self.set(names, path)) {
            parts.push(Condition::Any(
                Direction::LEVEL.map(|way| Condition::At { offset: way.vector(), kinds }).into(),
            ));
        }
        parts.extend(when.touching.as_ref().map(|it| Condition::Count {
            around: Around::Faces,
            kinds: self.set(it, path),
            least: 1,
            most: 6,
        }));
        if let Some(Pattern { cells, turns }) = &when.pattern {
            let turned = |more| {
                let cell = |(offset, names): &_| Condition::At {
                    offset: self.offset(*offset, turn + more, path),
                    kinds: self.set(names, path),
                };
                Condition::All(cells.iter().map(cell).collect())
            };
            parts.push(Condition::Any((0..if *turns { 4 } else { 1 }).map(turned).collect()));
        }
        parts.extend(when.all.iter().map(|part| self.condition(part, turn, path)));
        parts.extend(
            when.any
                .as_ref()
                .map(|any| Condition::Any(any.iter().map(|part| self.condition(part, turn, path)).collect())),
        );
        parts.extend(when.not.as_ref().map(|inner| Condition::Not(self.condition(inner, turn, path).into())));
        parts.extend(when.count.as_ref().map(|count| self.count(count, path)));
        if when.height.is_some_and(|[low, high]| low > high) {
            self.check.refuse(path, "a `height` is [lowest, highest], in blocks over the sea");
        }
        Condition::All(parts)
    }

    fn count(&mut self, &Count { ref of, among, least, most }: &Count, path: &[&str]) -> Condition {
        let around =
            [(6, Around::Faces), (8, Around::Plane), (26, Around::All)].into_iter().find(|it| it.0 == among);
        let (least, most) = (least.unwrap_or(most.is_none().into()), most.unwrap_or(among));
        if around.is_none() || least > most.min(among) {
            self.check.refuse(path, "a count is `among` 6, 8 or 26 neighbours, and its `least` is no more than that or its `most`");
        }
        Condition::Count {
            around: around.map_or(Around::All, |it| it.1),
            kinds: self.set(of, path),
            least,
            most,
        }
    }

    fn offset(&mut self, offset: [i8; 3], turns: i32, path: &[&str]) -> Pos {
        let offset = Pos::from(offset.map(i32::from));
        if offset.abs().max() != 1 {
            self.check.refuse(path, "a neighbour is [east, up, south], each -1, 0 or 1, and not all 0");
        }
        (0..turns).fold(offset.map(i32::signum), |it, _| Pos::new(-it.z, it.y, it.x))
    }

    fn set(&mut self, names: &Names, path: &[&str]) -> usize {
        let kinds = self.kinds(names, path);
        place(&mut self.book.sets, kinds)
    }

    fn fact(&mut self, fact: Fact, path: &[&str]) -> Condition {
        let bit = place(&mut self.facts, fact);
        if bit >= MOST_FACTS {
            self.check.refuse(
                path,
                &format!("the rules name over {MOST_FACTS} different weathers and spans of hours"),
            );
        }
        Condition::Fact(bit.min(MOST_FACTS - 1) as u8)
    }
}

/// Adds a value to a list unless it is there already, and says where it is.
fn place<T: PartialEq>(list: &mut Vec<T>, value: T) -> usize {
    list.iter().position(|it| *it == value).unwrap_or_else(|| {
        list.push(value);
        list.len() - 1
    })
}

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        value.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Names {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a name, or a list of names")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self, E> {
        Ok(Self(vec![name.into()]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Self)
    }
}
