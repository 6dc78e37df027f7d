//! The marble game's data: surfaces, things, and its feel.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::level::{Mark, Symbol};
use super::values::{Factor, Fraction, Speed};
use super::{Name, Number, Paint, Rgb, Seconds, Texture};

/// In tiles a second, each second.
pub type Acceleration = Number<0, 100>;
/// In tiles.
pub type Length = Number<0, 64>;
/// In balls.
pub type Mass = Number<0, 20>;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SurfaceKind {
    /// How firmly spin and travel are tied together: the most sideways force for each unit of weight.
    pub grip: Factor,
    /// The share of its weight that slows a rolling ball.
    pub friction: Fraction,
    /// The share of a hit's speed that comes back, on top of it and at its walls.
    pub bounce: Option<Fraction>,
    /// The speed that it drives a ball to, towards its facing.
    pub boosts: Option<Speed>,
    /// The speed at which it moves under the ball.
    pub conveys: Option<Speed>,
    pub crumbles: Option<Crumbling>,
    #[serde(default)]
    pub deadly: bool,
    #[serde(default)]
    pub checkpoint: bool,
    #[serde(default)]
    pub goal: bool,
    pub color: Paint,
    pub texture: Option<Texture>,
    #[serde(default)]
    pub glow: Fraction,
    /// A model that is laid on each tile, and slides along if the surface boosts or conveys.
    #[schemars(extend("x-names" = "models"))]
    pub model: Option<Name>,
}

impl SurfaceKind {
    /// Whether a ball that is put on it can stay there.
    pub fn is_calm(&self) -> bool {
        !self.deadly && self.boosts.is_none() && self.conveys.is_none() && self.crumbles.is_none()
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Crumbling {
    /// From the first touch.
    pub after: Seconds,
    /// From when it has gone.
    pub back: Seconds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Behaviour {
    Ball,
    Rival,
    Hopper,
    Creeper,
    Hammer,
    Fan,
    Catapult,
    Platform,
}

impl Behaviour {
    /// Whether it goes by the clock alone, and so needs no master.
    pub fn is_machine(self) -> bool {
        matches!(self, Self::Hammer | Self::Fan | Self::Catapult | Self::Platform)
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

/// `data/things.yaml` explains each number. Those that are left out are zero.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ThingKind {
    pub behaviour: Behaviour,
    #[schemars(extend("x-names" = "models"))]
    pub model: Name,
    pub color: Rgb,
    #[serde(default)]
    pub mass: Mass,
    #[serde(default)]
    pub speed: Speed,
    #[serde(default)]
    pub reach: Length,
    #[serde(default)]
    pub period: Seconds,
    #[serde(default)]
    pub pause: Seconds,
    #[serde(default)]
    pub force: Acceleration,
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

/// `data/marble.yaml` explains each number.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MarbleTuning {
    pub gravity: Number<1, 100>,
    pub push: Acceleration,
    pub speed: Speed,
    pub turn: Number<0, 60>,
    pub spin_fade: Number<0, 60>,
    pub boost: Acceleration,
    pub haste: Factor,
    pub landing_bounce: Fraction,
    pub wall_bounce: Fraction,
    pub ball_bounce: Fraction,
    pub magnet_radius: Number<0, 8>,
    pub seconds: Seconds,
    pub ready_seconds: Seconds,
    pub lan_ready_seconds: Seconds,
    pub return_seconds: Seconds,
    pub safe_seconds: Seconds,
    pub checkpoint_seconds: Seconds,
    pub second_score: u16,
    #[schemars(extend("x-names" = "surfaces"))]
    pub surface: Name,
    #[schemars(extend("x-names" = "models"))]
    pub model: Name,
    #[schemars(extend("x-names" = "models"))]
    pub pennant: Name,
    #[schemars(extend("x-names" = "themes"))]
    pub theme: Name,
    pub(super) legend: BTreeMap<Symbol, Mark>,
}
