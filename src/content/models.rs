//! Models: primitives or voxel files, grouped into limbs that animations move.
//! A model stands on the origin, faces north, and measures in cells.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::Fraction;
use super::{Name, Number, Paint, Table, Triple};

/// A figure made of parts, which animations can move. It stands on the origin, faces north, and measures in
/// cells.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Model {
    /// The point that the whole model turns and grows around, in cells east, up and south; the origin if
    /// left out.
    pub pivot: Triple,
    /// The shapes that it is made of; at most 256.
    pub parts: Vec<Part>,
    /// Groups of parts, by name, that move together or show only in some poses.
    pub limbs: Table<Limb>,
    /// A list of movements for each pose; those of all the poses that hold add up. If left out, the model
    /// keeps still.
    #[schemars(with = "super::schema::ByWord<Pose, Vec<Movement>>")]
    pub animations: BTreeMap<Pose, Vec<Movement>>,
}

/// One shape in a model.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// Its form: a built-in shape, or a MagicaVoxel file.
    pub shape: Shape,
    /// The box that it fills before it is turned, in cells east, up and south. Every side must be above 0.
    pub size: Triple,
    /// Where its centre is, in cells east, up and south; the origin if left out.
    #[serde(default)]
    pub at: Triple,
    /// Degrees that it is turned about x (east), then y (up), then z (south); none if left out.
    #[serde(default)]
    pub turn: Triple,
    /// Its paint; if left out `own`, the colour of whatever the model stands for. Only a box shows a paint's
    /// texture.
    #[serde(default)]
    pub color: Paint,
    /// How much it shines by itself; 0 if left out.
    #[serde(default)]
    pub glow: Fraction,
    /// Adds a twin, mirrored from east to west. Off if left out.
    #[serde(default)]
    pub pair: bool,
    /// The limb that it belongs to, from the model's `limbs`. If left out, it moves only with the whole
    /// model.
    pub limb: Option<Name>,
}

/// The form of a model's part, which fills the part's `size`. The round ones stand on the upright axis.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// A box, the only shape that shows a texture.
    Box,
    /// A sphere, or an oval where the sides of its size differ.
    Ball,
    /// The upper half of a ball, with a flat base.
    Dome,
    /// An upright cylinder.
    Cylinder,
    /// A cone with its tip at the top.
    Cone,
    /// A ring that lies flat.
    Ring,
    /// Two four-sided pyramids, base to base.
    Gem,
    /// The visible models of a MagicaVoxel `.vox` file's first frame, in their own colours, scaled to fit
    /// with their proportions kept; its front faces south. The file is looked for in the level's folder,
    /// then in the mod's `data` folder.
    Vox(String),
}

/// A group of a model's parts that move together, or show only in some poses.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Limb {
    /// The point that it turns and grows around, in cells east, up and south; the origin if left out.
    pub pivot: Triple,
    /// It shows only while one of these poses holds. If left out, it shows in all.
    pub only: Vec<Pose>,
    /// It is hidden while any of these poses holds.
    pub except: Vec<Pose>,
}

/// What a model is doing. Several can hold at once, such as moving and shielded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    /// It stands still. Items are always idle.
    Idle,
    /// An orb, monster, hopper, creeper or animal is on the move, or a fan or catapult is at work.
    Moving,
    /// An orb has a shield.
    Shielded,
    /// An orb is dying. No other pose holds meanwhile.
    Dying,
    /// A monster has not woken yet, or an animal sleeps.
    Asleep,
    /// A monster is after an orb.
    Hunting,
    /// A monster sees an orb and calls out, without chasing it.
    Calling,
    /// A monster is afraid of an orb's shield.
    Fleeing,
    /// A monster, hopper or creeper is stunned.
    Stunned,
}

/// Turns, shifts and grows a limb, or the whole model, by its amounts times a wave.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    /// The limb that moves, from the model's `limbs`; the whole model if left out.
    pub limb: Option<Name>,
    /// Degrees that it turns about x (east), y (up) and z (south), times the wave; none if left out.
    #[serde(default)]
    pub turn: Triple,
    /// Cells that it moves east, up and south, times the wave; none if left out.
    #[serde(default)]
    pub shift: Triple,
    /// What is added to its scale of 1 along east, up and south, times the wave; nothing if left out.
    #[serde(default)]
    pub grow: Triple,
    /// How the movement runs over time; `swing` if left out.
    #[serde(default)]
    pub wave: Wave,
    /// Cycles of the wave a second, or for `once` cycles a death; 1 if left out.
    #[serde(default = "Number::<0, 60>::one")]
    pub rate: Number<0, 60>,
    /// The wave's head start, in cycles; 0 if left out.
    #[serde(default)]
    pub phase: Number<-10, 10>,
}

/// How a movement runs over time. Its value multiplies the turn, shift and growth.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    /// Goes smoothly from -1 to 1 and back.
    #[default]
    Swing,
    /// Goes from 0 to 1 and back, like a bouncing ball.
    Bounce,
    /// Goes evenly from 0 to 1, again and again.
    Loop,
    /// Goes from 0 to 1 in the course of dying. On a catapult it goes from 1 to 0 after a throw.
    Once,
    /// Is always 1.
    Hold,
}
