//! Kinds of item, and the vocabulary of effects that they are made from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::Fraction;
use super::{Name, Number, Rgb, Seconds};

/// A kind of item; every key is optional. In a maze an orb uses it on touch if all of its effects would do
/// some good, and otherwise keeps it in the inventory; on a course it acts at once.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ItemKind {
    /// The name that the player reads; the item's own name if left out.
    pub title: Option<String>,
    /// One line on what it does, shown when it is found.
    pub about: String,
    /// A maze is won when no such item is left. A pellet cannot be `fixed`, and is an ordinary item on a
    /// course.
    pub pellet: bool,
    /// It stays where it is, and acts each time an orb or ball enters. If left out, it is picked up.
    pub fixed: bool,
    /// It stays in the inventory however often it is used. This means nothing on a course.
    pub lasting: bool,
    /// How many uses one of them gives; 1 if left out, and ignored on a course. Those that remain go to the
    /// inventory.
    pub charges: Option<u8>,
    /// What it does when it is used, in order; nothing if left out.
    pub effects: Vec<Effect>,
    /// The model that it is drawn with; none if left out.
    #[schemars(extend("x-names" = "models"))]
    pub model: Option<Name>,
    /// Draws it as a shining bead of this radius in cells, a look that is cheap enough for every cell. No
    /// bead if left out.
    pub bead: Option<Fraction>,
    /// The colour of its bead, its light and its model's `own` parts; black if left out.
    pub color: Rgb,
    /// Makes it shine while a maze's lights are on; it gives no light if left out. This means nothing on a
    /// course.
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

/// One thing that an item does. Each says when, in a maze, it is used on touch rather than kept.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Adds this many points. It is always used on touch.
    Score(u16),
    /// Adds a life, and is used on touch if the orb has fewer than `most_lives`. It does nothing on a
    /// course.
    Life,
    /// Gives the orb a status, or extends it. It is used on touch if the orb lacks that status.
    Grant {
        /// The status that the orb gets.
        status: Status,
        /// How many seconds the status lasts, on top of any that the orb has left of it.
        seconds: Seconds,
    },
    /// Stuns monsters, and is used on touch if one is in reach. On a course it stops every rival, hopper and
    /// creeper, and the last two are harmless meanwhile.
    Stun {
        /// Which monsters are stunned. On a course it makes no difference.
        reach: Reach,
        /// How many seconds they stay stunned.
        seconds: Seconds,
    },
    /// Opens the cell ahead if that asks for this tool, either on touch or from the inventory when the orb
    /// pushes against the cell. It does nothing on a course.
    Open(Name),
    /// Sends the orb to the next item drawn with the same symbol, always on touch. The item must be `fixed`.
    Teleport,
    /// Turns a maze's lights off or on, always on touch. It does nothing on a course.
    SwitchLights,
    /// The orb comes back here from now on. It is used on touch, unless the orb already comes back here.
    Checkpoint,
    /// Sends the orb to where it would come back after dying. In a maze it is never used on touch.
    Recall,
    /// Adds this many seconds to a course's clock. It is ignored in a maze.
    Time(Seconds),
    /// Every monster turns round and goes back, for this many seconds at most. It is always used on touch,
    /// and does nothing on a course.
    Reverse(Seconds),
}

/// Something that an orb or ball is for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Nothing harms the orb, and it catches the monsters that it meets. On a course nothing dissolves,
    /// swallows or chases the ball, but it can still fall.
    Shield,
    /// Nothing harms or notices the orb. On a course other balls pass through it too, but it can still fall.
    Safe,
    /// The orb or ball is faster, by the factor `haste` of the `maze` or `marble` section.
    Haste,
    /// Monsters do not notice the orb, and on a course nothing chases the ball. It can still be harmed.
    Cloak,
    /// The orb collects the pellets within `magnet_radius`, through walls too. On a course the ball collects
    /// every item in reach that is not `fixed`.
    Magnet,
    /// The orb or ball scores twice the points.
    Double,
    /// The orb lights its surroundings. It does nothing on a course.
    Glow,
    /// The orb's map shows the monsters of its floor, however far off. It does nothing on a course.
    Radar,
}

/// Which monsters a stun hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    /// Those straight ahead, as far as the orb could go. It catches a rival player there too.
    Corridor,
    /// Every monster in the level.
    Everywhere,
}

/// A light in the item's colour, which shines while the maze's lights are on.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Light {
    /// How far it shines, in cells.
    pub radius: Number<1, 8>,
    /// How much its brightness wavers, like a flame's; steady if left out.
    #[serde(default)]
    pub flicker: Fraction,
    /// Makes it a beam that goes round this many times a second, anticlockwise if below 0. If left out, it
    /// shines all round.
    pub sweep: Option<Number<-5, 5>>,
}
