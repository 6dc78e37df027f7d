//! Models: primitives or voxel files, grouped into limbs that animations move.
//! A model stands on the origin, faces north, and measures in cells.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::Fraction;
use super::{Name, Number, Paint, Table, Triple};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Model {
    /// What the whole model turns and grows around.
    pub pivot: Triple,
    pub parts: Vec<Part>,
    pub limbs: Table<Limb>,
    pub animations: BTreeMap<Pose, Vec<Movement>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub shape: Shape,
    pub size: Triple,
    /// Where its centre is.
    #[serde(default)]
    pub at: Triple,
    /// Degrees about x, then y, then z.
    #[serde(default)]
    pub turn: Triple,
    #[serde(default)]
    pub color: Paint,
    #[serde(default)]
    pub glow: Fraction,
    /// There is a second one, mirrored from east to west.
    #[serde(default)]
    pub pair: bool,
    pub limb: Option<Name>,
}

/// Each fills a unit cube; the round ones stand on the y axis.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Box,
    Ball,
    Dome,
    Cylinder,
    Cone,
    Ring,
    Gem,
    /// A MagicaVoxel file, scaled to fit with its proportions kept.
    Vox(String),
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Limb {
    pub pivot: Triple,
    /// If any are given, the limb shows only in these poses.
    pub only: Vec<Pose>,
    pub except: Vec<Pose>,
}

/// What a model is doing. Several can hold at once, such as moving and shielded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    Idle,
    Moving,
    Shielded,
    Dying,
    Asleep,
    Hunting,
    Calling,
    Fleeing,
    Stunned,
}

/// Turns, shifts and grows a limb, or the whole model, by its amounts times a wave.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    pub limb: Option<Name>,
    #[serde(default)]
    pub turn: Triple,
    #[serde(default)]
    pub shift: Triple,
    #[serde(default)]
    pub grow: Triple,
    #[serde(default)]
    pub wave: Wave,
    /// Cycles a second.
    #[serde(default = "Number::<0, 60>::one")]
    pub rate: Number<0, 60>,
    /// In cycles.
    #[serde(default)]
    pub phase: Number<-10, 10>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    /// Between -1 and 1.
    #[default]
    Swing,
    /// From 0 to 1 and back.
    Bounce,
    /// From 0 to 1, again and again.
    Loop,
    /// From 0 to 1 when dying, and staying there.
    Once,
    /// Always 1.
    Hold,
}
