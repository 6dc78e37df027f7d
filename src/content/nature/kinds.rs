//! Animals, weathers, terrains and the sandbox's tuning, as the data writes them. The shipped files explain each key.

use schemars::JsonSchema;
use serde::Deserialize;

use super::rules::Names;
use crate::content::values::Fraction;
use crate::content::{Name, Number, Rgb, Seconds, Table};
use crate::world::life::LifeRule;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct WrittenRule(pub LifeRule);

impl TryFrom<String> for WrittenRule {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map(Self)
    }
}

pub type Hour = Number<0, 24>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    Walk,
    Hop,
    Swim,
    Fly,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AnimalKind {
    pub title: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub hint: String,
    #[schemars(extend("x-names" = "blocks"))]
    pub after: Option<Name>,
    #[schemars(extend("x-names" = "models"))]
    pub model: Name,
    pub color: Rgb,
    pub gait: Gait,
    pub(super) walks_on: Option<Names>,
    pub(super) lives_in: Names,
    #[serde(default)]
    pub(super) eats: Table<Name>,
    #[serde(default)]
    pub(super) hunts: Vec<Name>,
    #[schemars(extend("x-names" = "blocks"))]
    pub(super) nest: Option<Name>,
    pub sight: Number<1, 32>,
    pub speed: Number<1, 12>,
    pub stomach: Number<1, 3600>,
    pub meal: Seconds,
    pub youth: Seconds,
    pub lifespan: Number<1, 36000>,
    pub breeding: Number<1, 3600>,
    pub litter: Number<0, 8>,
}

/// Values at hours of the day, with straight lines between them and over midnight.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<(Hour, T)>")]
pub struct Curve<T>(Vec<(Hour, T)>);

impl<T> TryFrom<Vec<(Hour, T)>> for Curve<T> {
    type Error = &'static str;

    fn try_from(points: Vec<(Hour, T)>) -> Result<Self, Self::Error> {
        let is_good = !points.is_empty() && points.is_sorted_by(|a, b| a.0 < b.0);
        is_good.then_some(Self(points)).ok_or("list at least one [hour, value], with the hours in order")
    }
}

impl<T: Copy> Curve<T> {
    /// The values before and after an hour, and how far it is from the one to the other.
    pub fn around(&self, hour: f32) -> (T, T, f32) {
        let (count, next) = (self.0.len(), self.0.partition_point(|point| *point.0 <= hour));
        let (before, after) = (self.0[(next + count - 1) % count], self.0[next % count]);
        let span = (*after.0 - *before.0).rem_euclid(24.0);
        (before.1, after.1, if span > 0.0 { (hour - *before.0).rem_euclid(24.0) / span } else { 0.0 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fall {
    Rain,
    Snow,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeatherKind {
    pub title: String,
    pub odds: Number<0, 100>,
    pub seconds: [Number<1, 3600>; 2],
    pub falls: Option<Fall>,
    pub zenith: Curve<Rgb>,
    pub horizon: Curve<Rgb>,
    pub sun: Curve<Rgb>,
    pub shade: Curve<Rgb>,
    pub cloud: Curve<Rgb>,
    pub cover: Curve<Fraction>,
    pub stars: Curve<Fraction>,
}

/// The first one whose limits a place keeps to is its biome, or else the last.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Biome {
    #[schemars(extend("x-names" = "blocks"))]
    pub top: Name,
    #[schemars(extend("x-names" = "blocks"))]
    pub under: Name,
    /// Blocks over the sea.
    pub above: Option<u16>,
    pub below: Option<u16>,
    pub wetter: Option<Fraction>,
    pub drier: Option<Fraction>,
    #[serde(default)]
    pub scatter: Table<Fraction>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TerrainKind {
    pub title: String,
    pub ground: Fraction,
    pub relief: Fraction,
    pub sea: Fraction,
    pub span: Number<4, 1000>,
    pub caves: Fraction,
    pub gorges: Fraction,
    #[schemars(extend("x-names" = "blocks"))]
    pub rock: Name,
    #[schemars(extend("x-names" = "blocks"))]
    pub liquid: Name,
    #[serde(default)]
    pub veins: Table<Fraction>,
    pub seabed: Biome,
    pub biomes: Vec<Biome>,
    #[serde(default)]
    pub animals: Table<Number<0, 100>>,
    #[schemars(extend("x-names" = "weathers"))]
    pub weather: Name,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SandboxTuning {
    pub day_seconds: Number<10, 86400>,
    pub first_hour: Hour,
    pub night: [Hour; 2],
    pub blend_seconds: Seconds,
    pub ripening: u8,
    pub hungry: Fraction,
    pub thriving: Fraction,
    pub birth_cost: Fraction,
    pub alarm: Number<0, 32>,
    pub flight: Number<1, 4>,
    pub duel_building_seconds: Seconds,
    pub duel_running_seconds: Seconds,
    pub duel_cells: u16,
    pub duel_cells_a_second: Number<0, 100>,
    pub cell_colors: [Rgb; 2],
    pub board_color: Rgb,
    pub hotbar: Vec<Name>,
    pub sizes: Vec<[u16; 3]>,
    pub board_sizes: Vec<[u16; 3]>,
    /// For a board of one layer, and for one of more.
    pub life_rules: [Vec<WrittenRule>; 2],
    #[schemars(extend("x-names" = "animals"))]
    pub first_animal: Name,
    #[schemars(extend("x-names" = "models"))]
    pub plinth: Name,
    #[schemars(extend("x-names" = "terrains"))]
    pub terrain: Name,
    #[schemars(extend("x-names" = "themes"))]
    pub theme: Name,
}
