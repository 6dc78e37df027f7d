//! Kinds of cell. What a cell does and how it looks are independent of each other.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::{Factor, Fraction, Speed};
use super::{Name, Number, Paint, Rgb, RuleEntry, Seconds, Texture, Theme};

/// Who may enter a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Admits {
    /// Both orbs and monsters may enter.
    #[default]
    Everyone,
    /// Only orbs may enter.
    Orbs,
    /// Only monsters may enter.
    Monsters,
    /// It is solid: nobody may enter.
    Nobody,
}

/// A kind of maze cell or sandbox block. Every key is optional, and flags are off if left out.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CellKind {
    /// Who may enter it; everyone if left out. In the sandbox `nobody` makes a block solid, and building
    /// replaces any block that is not.
    pub admits: Admits,
    /// In a maze, nothing passes through its bottom.
    pub floor: bool,
    /// In a maze, it can be climbed. The rungs close the side that it faces.
    pub ladder: bool,
    /// In a maze, it carries whoever is in it up into the cell above.
    pub updraft: bool,
    /// In a maze, it can be crossed only the way that it faces.
    pub one_way: bool,
    /// At the edge of a maze, it leads to the tunnel at the opposite edge.
    pub tunnel: bool,
    /// In a maze, monsters do not notice an orb in it.
    pub hides: bool,
    /// In a maze, it kills an orb that is neither shielded nor safe. Monsters keep out.
    pub deadly: bool,
    /// In a maze, an orb cannot stop on it.
    pub slippery: bool,
    /// In a maze, multiplies the speed of orbs and monsters in it; 1 if left out. An orb never goes slower
    /// than half a cell a second.
    pub pace: Option<Factor>,
    /// In a maze, the speed at which it carries an orb the way that it faces, in cells a second. If left
    /// out, it carries nothing.
    pub conveys: Option<Speed>,
    /// Lets an item's tool turn it into another cell, as a key opens a door. A sandbox block cannot have
    /// this.
    pub opens: Option<Opens>,
    /// Makes it become another cell for a while after an orb enters. A sandbox block cannot have this.
    pub crumbles: Option<Crumbles>,
    /// How it is drawn, which has no effect on what it does. If left out, it is not drawn.
    pub look: Look,
    /// The name that the player reads for a sandbox block. One with no title is in neither the journal nor
    /// the list of blocks.
    pub title: String,
    /// A line about a sandbox block, shown in the journal and the list of blocks.
    pub about: String,
    /// How to come by a sandbox block. The journal tells it once the block named in `after` has been dug.
    pub hint: String,
    /// The sandbox block that must be dug before the journal gives this one's hint. If left out, the hint
    /// shows from the start.
    #[schemars(extend("x-names" = "blocks"))]
    pub after: Option<Name>,
    /// Words by which rules and animals can name many kinds at once.
    pub tags: Vec<Name>,
    /// In the sandbox, the shovel moves it, and a brush sows it on the ground.
    pub plant: bool,
    /// In the sandbox, the pointer looks through it, except to dig.
    pub liquid: bool,
    /// The block that digging it yields in a sandbox adventure; itself if left out.
    #[schemars(extend("x-names" = "blocks"))]
    pub gives: Option<Name>,
    /// Where a level is laid over a world, this solid block stands on the ground as a tree does, and is not
    /// smoothed into it.
    pub stands: bool,
    /// Where a course is laid over a world, the surface of this block, or of the ground that it covers. If left
    /// out, the `surface` of the `marble` section.
    #[schemars(extend("x-names" = "surfaces"))]
    pub rolls_as: Option<Name>,
    /// Where a maze is laid over a world, the cell that a passage becomes on this block, or where it covers the
    /// ground. If left out, the passage stays as it is drawn.
    #[schemars(extend("x-names" = "cells"))]
    pub walks_as: Option<Name>,
    /// How it changes by itself, in the sandbox and in a living maze. All kinds together have at most 8192
    /// rules, and one with `turns` counts as four.
    pub rules: Vec<RuleEntry>,
}

impl CellKind {
    /// Whether it looks or acts differently when it is turned.
    pub fn turns(&self) -> bool {
        self.look.model.is_some() || self.ladder || self.one_way || self.conveys.is_some()
    }

    /// Whether orbs and monsters alike can pass, and live.
    pub fn is_passage(&self) -> bool {
        self.admits == Admits::Everyone && !self.deadly
    }

    pub fn is_solid(&self) -> bool {
        self.admits == Admits::Nobody
    }
}

/// How a cell opens: it becomes another when an item with the right tool is used on it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Opens {
    /// The tool that opens it. Some item must have an `open` effect with this word.
    pub with: Name,
    /// The cell that it becomes when opened.
    #[schemars(extend("x-names" = "cells"))]
    pub into: Name,
}

/// How a cell crumbles: it becomes another after an orb enters, and later comes back.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Crumbles {
    /// The cell that it becomes when it crumbles.
    #[schemars(extend("x-names" = "cells"))]
    pub into: Name,
    /// Seconds from an orb entering until it crumbles.
    pub after: Seconds,
    /// Seconds from crumbling until it comes back.
    pub back: Seconds,
}

/// How a cell or block is drawn, which has no effect on what it does. It can have a cube, a slab and a model
/// together.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// A cube fills the cell. Off if left out.
    pub block: bool,
    /// The paint of a slab under the cell; no slab if left out.
    pub floor: Option<Paint>,
    /// A model that stands in the cell, turned to its facing and not animated; none if left out.
    #[schemars(extend("x-names" = "models"))]
    pub model: Option<Name>,
    /// The cell's own paint, which a level can change: that of the cube, and of whatever is painted `own`.
    /// It is `wall` if left out.
    pub color: Paint,
    /// The colour of the cube's upper face; the cell's own paint if left out.
    pub top: Option<Rgb>,
    /// The pattern or PNG file that multiplies the cell's own paint. If left out, the paint keeps any
    /// texture that the theme gives it.
    pub texture: Option<Texture>,
    /// How much the cell's own paint shines by itself; 0 if left out.
    pub glow: Fraction,
    /// How opaque the cell's own paint is, where 0 is invisible; 1 if left out.
    pub opacity: Fraction,
    /// It keeps its height where the walls around it are cut down for the view. Off if left out.
    pub tall: bool,
    /// It casts a shadow. On if left out.
    pub shadow: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            block: false,
            floor: None,
            model: None,
            color: Paint::Wall,
            texture: None,
            glow: Number::default(),
            opacity: Number::one(),
            tall: false,
            top: None,
            shadow: true,
        }
    }
}

impl Look {
    pub fn own_color(&self, theme: &Theme) -> Rgb {
        theme.swatch(self.color).map_or(theme.wall.color, |swatch| swatch.color)
    }

    /// Whether it is a cube that nothing shows through.
    pub fn is_opaque(&self) -> bool {
        self.block && *self.opacity >= 1.0
    }
}
