//! Animals, weathers, terrains and the sandbox's tuning, as the data writes them.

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

/// How an animal gets about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    /// Walks on the blocks in `walks_on`, stepping at most one block up or two down.
    Walk,
    /// Hops on the blocks in `walks_on`, at most one block up or two down.
    Hop,
    /// Swims in any direction through the blocks in `lives_in`.
    Swim,
    /// Flies in any direction through the blocks in `lives_in`, and by choice keeps within about three
    /// blocks of the ground.
    Fly,
}

/// A kind of sandbox animal. It flees hunters, sleeps at night, eats when hungry, and otherwise breeds or
/// roams.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AnimalKind {
    /// The name that the player reads.
    pub title: String,
    /// A line about it, shown in the journal; none if left out.
    #[serde(default)]
    pub about: String,
    /// How to come by it. The journal tells it once the block named in `after` has been dug.
    #[serde(default)]
    pub hint: String,
    /// The block that must be dug before the journal gives its hint. If left out, the hint shows from the
    /// start.
    #[schemars(extend("x-names" = "blocks"))]
    pub after: Option<Name>,
    /// The model that it is drawn with, in the poses `idle`, `moving` and `asleep`.
    #[schemars(extend("x-names" = "models"))]
    pub model: Name,
    /// The colour of its model's `own` parts.
    pub color: Rgb,
    /// How it gets about.
    pub gait: Gait,
    /// The blocks, tags or groups that it can stand on. An animal that walks or hops needs this, and no
    /// other can have it.
    pub(super) walks_on: Option<Names>,
    /// The blocks, tags or groups that it can be in. They must include its food and its nest.
    pub(super) lives_in: Names,
    /// Each block that it eats, with the block that is left; none if left out.
    #[serde(default)]
    pub(super) eats: Table<Name>,
    /// The animals that it eats; none if left out. One that sleeps is safe.
    #[serde(default)]
    pub(super) hunts: Vec<Name>,
    /// The block that it sleeps in. If left out, or with none in sight, it goes to where it last grazed, was
    /// put down or was born.
    #[schemars(extend("x-names" = "blocks"))]
    pub(super) nest: Option<Name>,
    /// How many blocks away it sees food, prey, nests and mates. It finds food and nests at most six blocks
    /// above or below it.
    pub sight: Number<1, 32>,
    /// How fast it goes, in blocks a second.
    pub speed: Number<1, 12>,
    /// Seconds that a full stomach lasts before it starves. Asleep, it uses up a fifth as much.
    pub stomach: Number<1, 3600>,
    /// Seconds that one meal adds to its stomach, until that is full.
    pub meal: Seconds,
    /// Seconds that it takes to grow up. Each animal's own time is within 30% of this.
    pub youth: Seconds,
    /// Seconds until it dies of age. Each animal's own time is within 30% of this.
    pub lifespan: Number<1, 36000>,
    /// Seconds between births, at least. It breeds only when it is grown, well fed and has another of its
    /// kind in sight.
    pub breeding: Number<1, 3600>,
    /// How many young it has in one birth, rounded down.
    pub litter: Number<0, 8>,
}

/// A value through the day: a list of at least one `[hour, value]`, with the hours in order. Straight lines
/// join the points, over midnight too.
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

/// What falls from the sky. It is only a look; rules go by the weather's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fall {
    /// Raindrops fall.
    Rain,
    /// Snowflakes fall.
    Snow,
}

/// A kind of sandbox weather. Its colours and shares are each a list of `[hour, value]` with the hours in
/// order, joined by straight lines and over midnight.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeatherKind {
    /// The name that the player reads.
    pub title: String,
    /// Its weight against the others when a different weather ends and the next is drawn. With 0 it is never
    /// drawn.
    pub odds: Number<0, 100>,
    /// The shortest and the longest that it lasts, in seconds. A world's first weather lasts the longest.
    pub seconds: [Number<1, 3600>; 2],
    /// What falls from the sky; nothing if left out. It is only a look, as rules go by the weather's name.
    pub falls: Option<Fall>,
    /// The colour of the sky overhead, as a list of `[hour, colour]` with the hours in order.
    pub zenith: Curve<Rgb>,
    /// The colour of the sky at the horizon, as a list of `[hour, colour]` with the hours in order.
    pub horizon: Curve<Rgb>,
    /// The colour of sunlight, as a list of `[hour, colour]` with the hours in order.
    pub sun: Curve<Rgb>,
    /// The colour of the light that falls everywhere, as a list of `[hour, colour]` with the hours in order.
    pub shade: Curve<Rgb>,
    /// The colour of the clouds, as a list of `[hour, colour]` with the hours in order.
    pub cloud: Curve<Rgb>,
    /// The share of the sky that has clouds, as a list of `[hour, share]` with the hours in order.
    pub cover: Curve<Fraction>,
    /// How brightly the stars shine, as a list of `[hour, brightness]` with the hours in order.
    pub stars: Curve<Fraction>,
}

/// A kind of ground in a terrain, and the limits of where it is found.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Biome {
    /// The block at the surface.
    #[schemars(extend("x-names" = "blocks"))]
    pub top: Name,
    /// The block of the soil between the surface and the rock.
    #[schemars(extend("x-names" = "blocks"))]
    pub under: Name,
    /// It is found only where the ground is at least this many blocks over the sea. No limit if left out.
    pub above: Option<u16>,
    /// It is found only where the ground is less than this many blocks over the sea. No limit if left out.
    pub below: Option<u16>,
    /// It is found only where the wetness, which varies over the land from 0 to 1, is at least this. No
    /// limit if left out.
    pub wetter: Option<Fraction>,
    /// It is found only where the wetness, which varies over the land from 0 to 1, is less than this. No
    /// limit if left out.
    pub drier: Option<Fraction>,
    /// Blocks that stand on its surface, each with the share of columns that it stands on; none if left out.
    #[serde(default)]
    pub scatter: Table<Fraction>,
}

/// A landscape that a new sandbox world is generated as.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TerrainKind {
    /// The name that the player reads.
    pub title: String,
    /// The land's mean height, as a share of the world's. No ground rises above 0.8 of the world's height.
    pub ground: Fraction,
    /// How far the land rises and falls, as a share of the world's height.
    pub relief: Fraction,
    /// The sea level, as a share of the world's height.
    pub sea: Fraction,
    /// Blocks from one hill to the next.
    pub span: Number<4, 1000>,
    /// How wide the caves are; 0 for none.
    pub caves: Fraction,
    /// How wide the gorges are; 0 for none.
    pub gorges: Fraction,
    /// The block under the soil, which breaks through it in places.
    #[schemars(extend("x-names" = "blocks"))]
    pub rock: Name,
    /// The block that fills the sea.
    #[schemars(extend("x-names" = "blocks"))]
    pub liquid: Name,
    /// Blocks that lie in the rock, each with its share of it; none if left out.
    #[serde(default)]
    pub veins: Table<Fraction>,
    /// The biome under the sea. Its limits of height and wetness are ignored.
    pub seabed: Biome,
    /// The kinds of ground on land. Each column takes the first whose limits it keeps to, or else the last.
    pub biomes: Vec<Biome>,
    /// The animals that a new world starts with, each with how many for each 1000 columns; none if left out.
    #[serde(default)]
    pub animals: Table<Number<0, 100>>,
    /// The weather that a new world starts with.
    #[schemars(extend("x-names" = "weathers"))]
    pub weather: Name,
}

/// The sandbox's day, its animals' habits, Life duels, and the choices for a new world.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SandboxTuning {
    /// Seconds that a whole day and night last.
    pub day_seconds: Number<10, 86400>,
    /// The hour of the day at which a new world starts.
    pub first_hour: Hour,
    /// The hours from which and until which animals sleep. The span may run over midnight.
    pub night: [Hour; 2],
    /// Seconds that the sky takes to change from one weather's look to the next.
    pub blend_seconds: Seconds,
    /// Steps of the rules that a new world has already had, so that its trees stand. No weather or span of
    /// hours holds in them.
    pub ripening: u8,
    /// An animal looks for food when its stomach is under this share of full.
    pub hungry: Fraction,
    /// An animal can breed when its stomach is at least this share of full, and it is not hungry.
    pub thriving: Fraction,
    /// The share of a full stomach that giving birth uses up.
    pub birth_cost: Fraction,
    /// The most animals in a world, of all kinds together; 60000 if left out. At this many none is born and
    /// none arrives. A world that was saved with more keeps them.
    #[serde(default = "SandboxTuning::most_animals")]
    pub most_animals: Number<0, { SandboxTuning::MOST_ANIMALS }>,
    /// Blocks within which prey notices a hunter that is on the hunt, and flees.
    pub alarm: Number<0, 32>,
    /// Multiplies an animal's speed while it flees or hunts.
    pub flight: Number<1, 4>,
    /// Seconds in which the players of a Life duel place cells before the board runs.
    pub duel_building_seconds: Seconds,
    /// Seconds that the board runs in a Life duel.
    pub duel_running_seconds: Seconds,
    /// The cells that each player of a Life duel can place at first.
    pub duel_cells: u16,
    /// The further cells that each player of a Life duel gets each second while the board runs.
    pub duel_cells_a_second: Number<0, 100>,
    /// The colour of living cells on a Life board, and then that of a duel's second team.
    pub cell_colors: [Rgb; 2],
    /// The colour of a Life board under its cells.
    pub board_color: Rgb,
    /// A Life board's edges are only the end of its room, unless they wrap: `life` runs past them, and a
    /// pattern is written without them. On for a board that was opened from a pattern with no bounds; off if
    /// left out.
    #[serde(default)]
    pub open_edges: bool,
    /// The blocks that the hotbar starts with in a creative world. Only the first nine have a slot.
    pub hotbar: Vec<Name>,
    /// The sizes that the window offers for a new world, in blocks east, up and south. A world is at most
    /// 512 a side, 256 high, and 512×128×512 in all.
    pub sizes: Vec<[u16; 3]>,
    /// The sizes that the window offers for a new Life board, in cells east, up and south. A board is at
    /// most 8192 a side, 64 layers, and 8192×8192 in all.
    pub board_sizes: Vec<[u16; 3]>,
    /// The rules, such as `B3/S23`, that a Life board's button goes through: a list for boards of one layer,
    /// and then a list for those of more.
    pub life_rules: [Vec<WrittenRule>; 2],
    /// The animal that an adventure's hints lead to first.
    #[schemars(extend("x-names" = "animals"))]
    pub first_animal: Name,
    /// The model under the globe. It is made for a globe with a radius of 1 around the origin.
    #[schemars(extend("x-names" = "models"))]
    pub plinth: Name,
    /// The terrain of a world that names none.
    #[schemars(extend("x-names" = "terrains"))]
    pub terrain: Name,
    /// The theme that gives the paints `wall`, `floor` and `trim` their colours in the sandbox. It also
    /// lights a Life board; a world's sky and light come from its weather.
    #[schemars(extend("x-names" = "themes"))]
    pub theme: Name,
}

impl SandboxTuning {
    /// As many as there are ids for.
    pub const MOST_ANIMALS: i32 = 60_000;

    fn most_animals() -> Number<0, { SandboxTuning::MOST_ANIMALS }> {
        Number::near(Self::MOST_ANIMALS as f32)
    }

    /// The ticks in a day.
    pub fn day(&self) -> u32 {
        (*self.day_seconds * crate::content::TICKS_A_SECOND as f32) as u32
    }
}
