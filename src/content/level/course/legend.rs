//! What the symbols after a tile's height stand for.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use crate::content::catalog::References;
use crate::content::level::symbols::{Spelt, Symbol, name_or_map};
use crate::content::marble::{Acceleration, Length, Mass};
use crate::content::values::{Fraction, Speed};
use crate::content::{Behaviour, Catalog, Name, Number, Rgb, Seconds, ThingKind, Triple, unknown};
use crate::world::Direction;

pub type Legend = BTreeMap<char, Mark>;

const MOST_STOPS: usize = 16;
/// The widest that a pipe's side can be, in tiles.
pub(super) const WIDEST_BANK: f32 = 8.0;

/// Added to the heights of the touching tiles that are drawn with one symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Relief {
    /// The tiles are higher by `height`, with a step all round.
    Raise,
    /// A round hollow, `height` deep in the middle.
    Bowl,
    /// A round hill, `height` high in the middle.
    Hill,
    /// A jump that curves up to `height` towards its `facing`.
    Kicker,
    /// Ridges of that `height` across its `facing`, about `width` apart.
    Waves,
    /// The ground banks up to `height` over the last `width` tiles before the void.
    Pipe,
}

/// What a symbol after a height stands for. A bare name is short for a mark with only that surface, item or thing.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(remote = "Self", default, deny_unknown_fields)]
#[schemars(rename = "Mark")]
pub struct Mark {
    #[serde(skip)]
    bare: Option<Name>,
    /// What the tile is made of.
    #[schemars(extend("x-names" = "surfaces"))]
    pub surface: Option<Name>,
    /// The item that lies on the tile.
    #[schemars(extend("x-names" = "items"))]
    pub item: Option<Name>,
    /// The creature or machine that stands on the tile. Touching tiles with one platform are one platform.
    #[schemars(extend("x-names" = "things"))]
    pub thing: Option<Name>,
    /// Added to the heights of the touching tiles that have this symbol.
    pub shape: Option<Relief>,
    /// The ball starts here. A course has one start.
    pub start: bool,
    /// Of a surface, a shape, a thing or the start's camera. Without one, north; the camera looks along the way.
    #[schemars(with = "Option<crate::content::schema::Facing>")]
    pub facing: Option<Direction>,
    /// The tile's own colour, in place of its surface's.
    pub color: Option<Rgb>,
    /// The colour of the item or the thing.
    pub tint: Option<Rgb>,
    /// Of a shape, or of a catapult's arc over its higher end, in tiles.
    #[schemars(extend("x-first" = 1))]
    pub height: Option<Length>,
    /// Of a pipe's side, at most 8, or from one wave to the next, in tiles. Without one, 3.
    #[schemars(extend("x-first" = 3))]
    pub width: Option<Number<1, 64>>,
    /// Of a loose ball or a rival, in balls.
    pub mass: Option<Mass>,
    /// Of a rival, a creeper or a platform, in tiles a second.
    pub speed: Option<Speed>,
    /// How far a creature goes from home or a fan blows, or the length of a hammer's arm, in tiles.
    pub reach: Option<Length>,
    /// The seconds of one hop, one swing there and back, or a fan's gust and rest.
    pub period: Option<Seconds>,
    /// The seconds that a platform waits at each stop.
    pub pause: Option<Seconds>,
    /// What a fan adds to a ball's speed each second.
    pub force: Option<Acceleration>,
    /// How far into its cycle the thing starts.
    pub phase: Option<Fraction>,
    /// The stops of a platform or a creeper, each [east, up, south] in tiles from its home; 16 at most.
    #[schemars(extend("x-first" = [[0, 0, -4]]))]
    pub path: Option<Vec<Triple>>,
    /// Where a catapult throws to: [east, south], in tiles from itself.
    #[schemars(extend("x-first" = [0, -4]))]
    pub to: Option<[i16; 2]>,
}

impl Mark {
    /// The same mark with a bare name moved to where it belongs.
    pub(super) fn spelt_out(&self, catalog: &Catalog) -> Self {
        let mut mark = self.clone();
        if let Some(name) = mark.bare.take() {
            *match Self::role(&name, catalog) {
                "surface" => &mut mark.surface,
                "thing" => &mut mark.thing,
                _ => &mut mark.item,
            } = Some(name.clone());
        }
        mark
    }

    /// The key that a bare name is short for.
    pub fn role(name: &Name, catalog: &Catalog) -> &'static str {
        let known =
            [("surface", catalog.surfaces.contains_key(name)), ("thing", catalog.things.contains_key(name))];
        known.into_iter().find(|it| it.1).map_or("item", |it| it.0)
    }

    /// The thing's kind with this mark's changes.
    pub fn thing_kind(&self, catalog: &Catalog) -> Option<ThingKind> {
        let kind = catalog.things.get(self.thing.as_ref()?)?.clone();
        Some(ThingKind {
            color: self.tint.unwrap_or(kind.color),
            mass: self.mass.unwrap_or(kind.mass),
            speed: self.speed.unwrap_or(kind.speed),
            reach: self.reach.unwrap_or(kind.reach),
            period: self.period.unwrap_or(kind.period),
            pause: self.pause.unwrap_or(kind.pause),
            force: self.force.unwrap_or(kind.force),
            height: self.height.unwrap_or(kind.height),
            ..kind
        })
    }

    /// `within` is the path of its legend.
    pub(in crate::content) fn check(
        &self,
        within: &[&str],
        symbol: Symbol,
        catalog: &Catalog,
        check: &mut References,
    ) {
        let text = symbol.0.to_string();
        let own = [within, &[&text]].concat();
        let at = |key| [&own[..], &[key]].concat();
        if symbol.0.is_ascii_digit() || symbol.0.is_whitespace() || ".,/|-".contains(symbol.0) {
            check.refuse(&own, "digits and . , / | - are for heights, and cannot be symbols");
        }
        let known = || catalog.surfaces.keys().chain(catalog.things.keys()).chain(catalog.items.keys());
        if let Some(name) = self.bare.as_ref().filter(|&name| !known().any(|other| other == name)) {
            return check
                .refuse(&own, &unknown("surface, thing or item", name.as_str(), known().map(Name::as_str)));
        }
        let mark = self.spelt_out(catalog);
        check.need("surface", &catalog.surfaces, &mark.surface, &at("surface"));
        check.need("item", &catalog.items, &mark.item, &at("item"));
        check.need("thing", &catalog.things, &mark.thing, &at("thing"));
        let kind = mark.thing_kind(catalog);
        if mark.thing.is_some() == kind.is_some() {
            let idle: Vec<_> = mark.idle_keys(kind.as_ref()).collect();
            idle.iter().for_each(|key| check.refuse(&at(key), &format!("`{key}` would change nothing here")));
            mark.flaw(kind.as_ref())
                .into_iter()
                .filter(|_| idle.is_empty())
                .for_each(|cause| check.refuse(&own, &cause));
        }
    }

    /// Whether a key would mean anything to what it stands for.
    pub fn takes(&self, key: &str, thing: Option<&ThingKind>) -> bool {
        let shape: &[&str] = match self.shape {
            None => &[],
            Some(Relief::Raise | Relief::Bowl | Relief::Hill) => &["height"],
            Some(Relief::Kicker) => &["height", "facing"],
            Some(Relief::Waves) => &["height", "width", "facing"],
            Some(Relief::Pipe) => &["height", "width"],
        };
        match key {
            "surface" | "item" | "thing" | "shape" | "start" | "color" => true,
            "facing" if self.start || self.surface.is_some() => true,
            "tint" => self.item.is_some() || thing.is_some(),
            _ => shape.contains(&key) || thing.is_some_and(|thing| thing.behaviour.keys().contains(&key)),
        }
    }

    /// Those that are given, but mean nothing.
    fn idle_keys(&self, thing: Option<&ThingKind>) -> impl Iterator<Item = &'static str> {
        let given = [
            ("facing", self.facing.is_some()),
            ("tint", self.tint.is_some()),
            ("height", self.height.is_some()),
            ("width", self.width.is_some()),
            ("mass", self.mass.is_some()),
            ("speed", self.speed.is_some()),
            ("reach", self.reach.is_some()),
            ("period", self.period.is_some()),
            ("pause", self.pause.is_some()),
            ("force", self.force.is_some()),
            ("phase", self.phase.is_some()),
            ("path", self.path.is_some()),
            ("to", self.to.is_some()),
        ];
        given.into_iter().filter(move |(key, given)| *given && !self.takes(key, thing)).map(|it| it.0)
    }

    fn flaw(&self, thing: Option<&ThingKind>) -> Option<String> {
        let stops = self.path.as_ref().map_or(0, Vec::len);
        Some(match thing.map(|thing| thing.behaviour) {
            _ if self.facing.is_some_and(|it| !it.is_level()) => {
                "a facing is north, east, south or west".to_owned()
            }
            _ if self.shape.is_some() && self.height.is_none() => "a shape needs a `height`".to_owned(),
            _ if self.shape == Some(Relief::Pipe) && self.width.is_some_and(|it| *it > WIDEST_BANK) => {
                format!("a pipe's side has a `width` of at most {WIDEST_BANK}")
            }
            _ if self.shape.is_some() && thing.is_some() => {
                "give a shape and a thing a symbol each; a tile can have both".to_owned()
            }
            _ if stops > MOST_STOPS => format!("a path has at most {MOST_STOPS} stops"),
            Some(Behaviour::Catapult) if self.to.is_none() => {
                "a catapult needs `to: [east, south]`, in tiles from itself".to_owned()
            }
            Some(Behaviour::Platform) if stops == 0 => {
                "a platform needs a path, as in `path: [[0, 0, -6]]`".to_owned()
            }
            _ => return thing?.flaw(),
        })
    }
}

impl From<Name> for Mark {
    fn from(name: Name) -> Self {
        Self { bare: Some(name), ..Self::default() }
    }
}

impl<'de> Deserialize<'de> for Mark {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        name_or_map(value, "{surface: booster, facing: north}")
    }
}

impl Spelt for Mark {
    fn from_keys<'de, D: Deserializer<'de>>(keys: D) -> Result<Self, D::Error> {
        Mark::deserialize(keys)
    }
}
