//! The marble game's data: surfaces, things, and its feel.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::level::{Mark, Symbol};
use super::values::{Factor, Fraction, Speed};
use super::{Name, Number, Paint, Rgb, RuleEntry, Seconds, Texture};

/// In tiles a second, each second.
pub type Acceleration = Number<0, 100>;
/// In tiles.
pub type Length = Number<0, 64>;
/// In balls.
pub type Mass = Number<0, 20>;

/// What a course's tile is made of.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SurfaceKind {
    /// How firmly a ball's spin and travel are tied together: the most sideways force for each unit of
    /// weight; 1 if left out. With little grip the ball spins and hardly turns.
    #[serde(default = "Factor::one")]
    pub grip: Factor,
    /// The share of its weight that slows a rolling ball; 0 if left out.
    #[serde(default)]
    pub friction: Fraction,
    /// The share of a hit's speed that comes back, on its top and at its walls. If left out,
    /// `landing_bounce` and `wall_bounce` of the `marble` section hold.
    pub bounce: Option<Fraction>,
    /// The speed that it drives a ball up to, towards its facing, in tiles a second. No boost if left out.
    pub boosts: Option<Speed>,
    /// The speed at which it moves under a ball, towards its facing, in tiles a second. It lies still if
    /// left out.
    pub conveys: Option<Speed>,
    /// Makes the tile vanish for a while after a player's ball touches it. It stays if left out.
    pub crumbles: Option<Crumbling>,
    /// It dissolves a player's ball that rolls on it, unless that is shielded or safe. Off if left out.
    #[serde(default)]
    pub deadly: bool,
    /// It is a checkpoint, which a ball passes on the ground or up to three tiles above. Off if left out.
    #[serde(default)]
    pub checkpoint: bool,
    /// It is a goal, which a ball reaches on the ground or up to three tiles above. Off if left out.
    #[serde(default)]
    pub goal: bool,
    /// The paint of the tile's top; `floor` if left out or `own`.
    #[serde(default)]
    pub color: Paint,
    /// The pattern or PNG file that multiplies its paint. If left out, the paint keeps any texture that the
    /// theme gives it.
    pub texture: Option<Texture>,
    /// How much it shines by itself; 0 if left out.
    #[serde(default)]
    pub glow: Fraction,
    /// A model that is laid on each tile, and slides along if the surface boosts or conveys. None if left
    /// out.
    #[schemars(extend("x-names" = "models"))]
    pub model: Option<Name>,
    /// The tile is not there, until a rule turns it into something else. Off if left out.
    #[serde(default)]
    pub gone: bool,
    /// Words by which rules can name many surfaces at once.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// How it changes by itself. Its neighbours are the tiles beside it, and `air` for the void; `above` it is a
    /// `ball` if one has rolled on it since the last step.
    #[serde(default)]
    pub rules: Vec<RuleEntry>,
}

impl SurfaceKind {
    /// Whether a ball that is put on it can stay there.
    pub fn is_calm(&self) -> bool {
        let lasts = self.crumbles.is_none() && self.rules.is_empty() && !self.gone;
        lasts && !self.deadly && self.boosts.is_none() && self.conveys.is_none()
    }
}

/// How a tile vanishes after a player's ball touches it, and comes back.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Crumbling {
    /// Seconds from the first touch until it vanishes.
    pub after: Seconds,
    /// Seconds from vanishing until it comes back.
    pub back: Seconds,
}

/// What a thing on a course does, and so which of its numbers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Behaviour {
    /// Rolls where it is knocked, and drops back onto its tile after a fall. It needs a `mass`.
    Ball,
    /// A ball that rams any player within `reach` of its tile, at up to its `speed`, and brakes for edges.
    /// It needs a `mass`.
    Rival,
    /// Hops up to two tiles once in each `period`, within `reach` of its tile, and swallows a player's ball.
    Hopper,
    /// Follows its `path` at its `speed`, or else any player within `reach` of its tile, and dissolves the
    /// ball. It crosses no step or void.
    Creeper,
    /// Swings across its facing, there and back in each `period`, on an arm `reach` long.
    Hammer,
    /// Blocks its tile, and blows with its `force` along its facing, over a strip three tiles wide and
    /// `reach` long. With a `period`, it rests for half of each.
    Fan,
    /// Throws a ball that rolls onto it, in an arc that peaks `height` over the higher end. Its legend entry
    /// must name the tile to land on, in `to`.
    Catapult,
    /// Goes to and fro at its mean `speed`, with a `pause` at each stop. Its legend entry must give it a
    /// `path`.
    Platform,
}

impl Behaviour {
    /// Whether it goes by the clock alone, and so needs no master.
    pub fn is_machine(self) -> bool {
        matches!(self, Self::Hammer | Self::Fan | Self::Catapult | Self::Platform)
    }

    pub fn turns(self) -> bool {
        self.keys().contains(&"facing")
    }

    /// The keys that mean something to it.
    pub(super) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Ball => &["mass"],
            Self::Rival => &["mass", "speed", "reach"],
            Self::Hopper => &["period", "reach"],
            Self::Creeper => &["speed", "reach", "phase", "path"],
            Self::Hammer => &["period", "phase", "reach", "facing"],
            Self::Fan => &["period", "phase", "reach", "force", "facing"],
            Self::Catapult => &["height", "to"],
            Self::Platform => &["speed", "pause", "phase", "path"],
        }
    }
}

/// A kind of ball, creature or machine on a course, whose numbers a legend entry can change. Numbers that
/// are left out are 0; leave out those that its behaviour does not use.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ThingKind {
    /// What it does, which decides the numbers that it takes.
    pub behaviour: Behaviour,
    /// The model that it is drawn with. A hammer's is made with an arm three tiles long, and is scaled to
    /// its `reach`.
    #[schemars(extend("x-names" = "models"))]
    pub model: Name,
    /// The colour of its model's `own` parts.
    pub color: Rgb,
    /// How heavy a ball or rival is, as a multiple of a player's ball. Both need at least 0.1.
    #[serde(default)]
    pub mass: Mass,
    /// In tiles a second: a rival's top speed, or a creeper's or platform's mean speed. It is 0 if left out,
    /// and a platform needs at least 0.1.
    #[serde(default)]
    pub speed: Speed,
    /// In tiles: how far from its tile a rival, hopper or creeper hunts, the length of a hammer's arm, or
    /// how far a fan blows. It is 0 if left out, and a hammer needs at least 1.
    #[serde(default)]
    pub reach: Length,
    /// Seconds for a hopper's hop and rest (at least 0.4), a hammer's swing there and back (at least 0.3
    /// times its `reach`), or a fan's gust and rest (at least 0.1). A fan with 0 or none never rests.
    #[serde(default)]
    pub period: Seconds,
    /// Seconds that a platform waits at each stop; 0 if left out.
    #[serde(default)]
    pub pause: Seconds,
    /// What a fan's wind adds to a player's speed each second, in tiles a second; 0 if left out. It moves
    /// heavier balls less.
    #[serde(default)]
    pub force: Acceleration,
    /// How far a catapult's arc peaks over its higher end, in tiles. A catapult needs at least 1.
    #[serde(default)]
    pub height: Length,
}

impl ThingKind {
    /// What is wrong with its numbers, if anything.
    pub(super) fn flaw(&self) -> Option<String> {
        let numbers = [
            ("mass", *self.mass),
            ("speed", *self.speed),
            ("reach", *self.reach),
            ("period", *self.period),
            ("pause", *self.pause),
            ("force", *self.force),
            ("height", *self.height),
        ];
        if let Some((key, _)) =
            numbers.iter().find(|(key, value)| *value != 0.0 && !self.behaviour.keys().contains(key))
        {
            return Some(format!("`{key}` would change nothing for this thing"));
        }
        let (key, value, least) = match self.behaviour {
            Behaviour::Ball | Behaviour::Rival => ("mass", *self.mass, 0.1),
            Behaviour::Hopper => ("period", *self.period, 0.4),
            Behaviour::Hammer if *self.reach < 1.0 => ("reach", *self.reach, 1.0),
            Behaviour::Hammer => ("period", *self.period, *self.reach * 0.3),
            Behaviour::Catapult => ("height", *self.height, 1.0),
            Behaviour::Platform => ("speed", *self.speed, 0.1),
            Behaviour::Fan if *self.period > 0.0 => ("period", *self.period, 0.1),
            Behaviour::Creeper | Behaviour::Fan => return None,
        };
        (value < least).then(|| format!("this thing needs a `{key}` of at least {least:.1}"))
    }
}

/// The marble game's feel and balance, and what every course starts from.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MarbleTuning {
    /// What falling adds to a ball's speed each second, in tiles a second. A course can set its own.
    pub gravity: Number<1, 100>,
    /// What steering adds to the speed each second from rest, in tiles a second. It falls to nothing at the
    /// top speed.
    pub push: Acceleration,
    /// The top speed by steering alone, in tiles a second.
    pub speed: Speed,
    /// How quickly steering swings a ball's spin round to the new direction, as a share of the spin each
    /// second. It works in the air too.
    pub turn: Number<0, 60>,
    /// How quickly a ball loses its spin in the air, as a share of the spin each second.
    pub spin_fade: Number<0, 60>,
    /// What a boosting surface adds to a ball's speed each second, in tiles a second.
    pub boost: Acceleration,
    /// Multiplies the top speed of a ball with the status `haste`.
    pub haste: Factor,
    /// The share of a ball's speed that comes back after a hard landing, where the surface has no `bounce`.
    pub landing_bounce: Fraction,
    /// The share of a ball's speed that comes back after a knock against a wall, where the surface has no
    /// `bounce`.
    pub wall_bounce: Fraction,
    /// The share of the speed that comes back after a bump between two balls.
    pub ball_bounce: Fraction,
    /// Tiles within which a ball with the status `magnet` collects items.
    pub magnet_radius: Number<0, 8>,
    /// Seconds on the clock at the start of a course that names none.
    pub seconds: Seconds,
    /// Multiplies the seconds on every course's clock, but not its medals' times; 1 if left out.
    #[serde(default = "Factor::one")]
    pub clock: Factor,
    /// Seconds before the clock starts, when playing alone.
    pub ready_seconds: Seconds,
    /// Seconds before the clock starts, on a LAN.
    pub lan_ready_seconds: Seconds,
    /// Seconds until a lost ball is back.
    pub return_seconds: Seconds,
    /// Seconds after a lost ball is back in which nothing harms or bumps it.
    pub safe_seconds: Seconds,
    /// Seconds that each checkpoint adds to the clock, the first time that it is passed.
    pub checkpoint_seconds: Seconds,
    /// Points for each whole second left on the clock at the goal.
    pub second_score: u16,
    /// The surface of tiles that name none, and of platforms.
    #[schemars(extend("x-names" = "surfaces"))]
    pub surface: Name,
    /// The model of a player's ball.
    #[schemars(extend("x-names" = "models"))]
    pub model: Name,
    /// The model that stands beside checkpoints and goals.
    #[schemars(extend("x-names" = "models"))]
    pub pennant: Name,
    /// The theme of a course that names none.
    #[schemars(extend("x-names" = "themes"))]
    pub theme: Name,
    /// The symbols that every course can use, each one character in quotes, other than a digit, a space or
    /// one of `.,/|-`. A course's own legend adds to these or replaces them.
    pub(super) legend: BTreeMap<Symbol, Mark>,
}
