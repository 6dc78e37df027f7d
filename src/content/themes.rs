//! A level's palette, sky and light, and the paints that refer to them.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::files::extension;
use super::values::Fraction;
use super::{Name, Rgb, unknown};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub wall: Swatch,
    pub floor: Swatch,
    pub trim: Swatch,
    /// The top of walls that are cut down for the view.
    pub cap: Swatch,
    /// The rock under the level.
    pub base: Option<Swatch>,
    pub zenith: Rgb,
    pub horizon: Rgb,
    pub nadir: Rgb,
    pub sun: Rgb,
    /// The light where the sun does not reach.
    pub shade: Rgb,
    #[serde(default)]
    pub stars: Fraction,
    /// A model scattered around the level.
    #[schemars(extend("x-names" = "models"))]
    pub scenery: Option<Name>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Swatch {
    pub color: Rgb,
    pub texture: Option<Texture>,
}

impl Theme {
    /// The colour and texture of a paint; nothing for `own`, which is not the theme's to say.
    pub fn swatch(&self, paint: Paint) -> Option<Swatch> {
        match paint {
            Paint::Own => None,
            Paint::Wall => Some(self.wall.clone()),
            Paint::Floor => Some(self.floor.clone()),
            Paint::Trim => Some(self.trim.clone()),
            Paint::Color(color) => Some(Swatch { color, texture: None }),
        }
    }

    pub fn swatches(&self) -> impl Iterator<Item = &Swatch> {
        [&self.wall, &self.floor, &self.trim, &self.cap].into_iter().chain(&self.base)
    }
}

/// A colour, one of the theme's swatches, or the own colour of whatever is being drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub enum Paint {
    #[default]
    Own,
    Wall,
    Floor,
    Trim,
    Color(Rgb),
}

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match Name::from(&text).as_str() {
            "own" => Ok(Self::Own),
            "wall" => Ok(Self::Wall),
            "floor" => Ok(Self::Floor),
            "trim" => Ok(Self::Trim),
            _ => {
                Rgb::try_from(text).map(Self::Color).map_err(|cause| cause + ", or own, wall, floor or trim")
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Plain,
    Bricks,
    Tiles,
    Planks,
    Leaves,
    Panels,
    Speckle,
    Cracks,
    Stripes,
    Waves,
    Checks,
    Grid,
}

/// A built-in pattern or a PNG file. Either is multiplied by the colour.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub enum Texture {
    Pattern(Pattern),
    Picture(String),
}

impl Texture {
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::Picture(file) => Some(file),
            Self::Pattern(_) => None,
        }
    }
}

impl TryFrom<String> for Texture {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if extension(Path::new(&text)) == "png" {
            return Ok(Self::Picture(text));
        }
        let pattern = Pattern::deserialize(Name::from(&text).as_str().into_deserializer());
        pattern.map(Self::Pattern).map_err(|error: serde::de::value::Error| {
            unknown("pattern or .png file", &text, error.to_string().split('`').skip(3).step_by(2))
        })
    }
}
