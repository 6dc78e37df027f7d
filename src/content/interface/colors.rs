//! The colours of plans, and for players who see colours differently.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::{Number, Rgb};

/// The colours of a floor's plan, in the editor and in an SVG file. Items, monsters and surfaces have their
/// own.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanColors {
    /// The colour where there is nothing: air, or the void.
    pub empty: Rgb,
    /// The colour of a cell that can be walked on, and of a tile with no surface of its own.
    pub floor: Rgb,
    /// The colour of a cell that nobody can enter, and of the line of a step between tiles.
    pub wall: Rgb,
    /// The colour of a ladder, a door or any other cell that does something.
    pub special: Rgb,
    /// The colour of a cell that kills.
    pub danger: Rgb,
    /// The colour of the items that must be eaten.
    pub pellet: Rgb,
    /// The colour of the arrow where a player starts.
    pub start: Rgb,
    /// The colour of a thing's path, and of a leap.
    pub path: Rgb,
}

/// Mixes every colour anew, so that those which somebody would confuse move apart. Each row holds the shares
/// of the old red, green and blue; where they add up to 1, greys stay as they are.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    /// What the new red is made of.
    pub red: [Number<-2, 2>; 3],
    /// What the new green is made of.
    pub green: [Number<-2, 2>; 3],
    /// What the new blue is made of.
    pub blue: [Number<-2, 2>; 3],
}

impl Palette {
    pub fn matrix(&self) -> nalgebra::Matrix3<f32> {
        nalgebra::Matrix3::from_fn(|row, column| *[self.red, self.green, self.blue][row][column])
    }
}
