//! Kinds of item, and the vocabulary of effects that they are made from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::Fraction;
use super::{Name, Number, Rgb, Seconds};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ItemKind {
    /// What the player reads; the item's name if absent.
    pub title: Option<String>,
    /// One line on what it does, shown when it is found.
    pub about: String,
    /// The level is won when no such item is left.
    pub pellet: bool,
    /// Stays where it is, and is used there.
    pub fixed: bool,
    /// Is not used up.
    pub lasting: bool,
    /// How many uses one of them gives; one if absent.
    pub charges: Option<u8>,
    pub effects: Vec<Effect>,
    #[schemars(extend("x-names" = "models"))]
    pub model: Option<Name>,
    /// The radius of a shining bead, in cells: a look that is cheap enough to stand in every cell.
    pub bead: Option<Fraction>,
    pub color: Rgb,
    pub light: Option<Light>,
}

impl ItemKind {
    /// Whether it opens cells that ask for this tool.
    pub fn opens(&self, tool: &Name) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Open(name) if name == tool))
    }

    pub fn teleports(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Teleport))
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Score(u16),
    Life,
    Grant {
        status: Status,
        seconds: Seconds,
    },
    Stun {
        reach: Reach,
        seconds: Seconds,
    },
    /// Opens the cell ahead, if it asks for this tool.
    Open(Name),
    /// Sends the orb to the next item drawn with the same symbol.
    Teleport,
    SwitchLights,
    /// The orb comes back here from now on.
    Checkpoint,
    /// Sends the orb to where it would come back.
    Recall,
    /// Adds to a course's clock.
    Time(Seconds),
    /// Every monster turns round, and goes back for this many seconds at most.
    Reverse(Seconds),
}

/// Something that an orb is for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Catches the monsters that it meets, and nothing harms it.
    Shield,
    /// Nothing harms or notices it.
    Safe,
    Haste,
    /// Monsters do not notice it.
    Cloak,
    /// Collects the pellets around it.
    Magnet,
    /// Scores twice the points.
    Double,
    /// Lights its surroundings.
    Glow,
    /// Its map shows every monster, near or far.
    Radar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    /// Straight ahead, as far as the orb could go.
    Corridor,
    Everywhere,
}

/// Shines in the item's colour while the level's lights are on.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Light {
    /// In cells.
    pub radius: Number<1, 8>,
    #[serde(default)]
    pub flicker: Fraction,
    /// Turns a second of a rotating beam; without it the light shines all round.
    pub sweep: Option<Number<-5, 5>>,
}
