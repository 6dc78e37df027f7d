//! Kinds of cell. What a cell does and how it looks are independent of each other.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::{Factor, Fraction, Speed};
use super::{Name, Number, Paint, Rgb, RuleEntry, Seconds, Texture, Theme};

/// Who may enter a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Admits {
    #[default]
    Everyone,
    Orbs,
    Monsters,
    Nobody,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CellKind {
    pub admits: Admits,
    /// Nothing passes through the bottom.
    pub floor: bool,
    /// Can be climbed. The rungs close the side that it faces.
    pub ladder: bool,
    /// Carries whoever is in it upwards.
    pub updraft: bool,
    /// Can be crossed only the way that it faces.
    pub one_way: bool,
    /// At the edge of the level, leads to the tunnel at the opposite edge.
    pub tunnel: bool,
    /// Monsters do not notice an orb in it.
    pub hides: bool,
    /// Kills an unshielded orb; monsters keep out.
    pub deadly: bool,
    /// An orb cannot stop on it.
    pub slippery: bool,
    pub pace: Option<Factor>,
    /// Carries an orb the way that it faces.
    pub conveys: Option<Speed>,
    pub opens: Option<Opens>,
    pub crumbles: Option<Crumbles>,
    pub look: Look,
    /// The rest is for the sandbox. A block with no title is in no journal, and cannot be built with.
    pub title: String,
    pub about: String,
    /// How to come by it, which the journal tells once the block `after` has been dug.
    pub hint: String,
    #[schemars(extend("x-names" = "blocks"))]
    pub after: Option<Name>,
    /// Words by which rules can name many kinds at once.
    pub tags: Vec<Name>,
    /// A shovel moves it.
    pub plant: bool,
    /// The pointer looks through it, except when digging.
    pub liquid: bool,
    /// What digging it yields, if not itself.
    #[schemars(extend("x-names" = "blocks"))]
    pub gives: Option<Name>,
    pub rules: Vec<RuleEntry>,
}

impl CellKind {
    pub fn is_solid(&self) -> bool {
        self.admits == Admits::Nobody
    }
}

/// The cell becomes another when an item with the effect `open: <with>` is used on it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Opens {
    pub with: Name,
    #[schemars(extend("x-names" = "cells"))]
    pub into: Name,
}

/// The cell becomes another soon after an orb has entered it, and later comes back.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Crumbles {
    #[schemars(extend("x-names" = "cells"))]
    pub into: Name,
    pub after: Seconds,
    pub back: Seconds,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// A cube fills the cell.
    pub block: bool,
    /// The paint of a slab under the cell.
    pub floor: Option<Paint>,
    #[schemars(extend("x-names" = "models"))]
    pub model: Option<Name>,
    /// The cell's own paint, which a level can change: that of the block, and of whatever is painted `own`.
    pub color: Paint,
    /// Of a block's upper face, if that differs.
    pub top: Option<Rgb>,
    pub texture: Option<Texture>,
    pub glow: Fraction,
    pub opacity: Fraction,
    /// The model keeps its height where the walls around it are cut down for the view.
    pub tall: bool,
    /// Whether it casts one.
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
