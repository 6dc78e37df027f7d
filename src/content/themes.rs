//! A level's palette, sky and light, and the paints that refer to them.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::files::extension;
use super::values::Fraction;
use super::{Name, Rgb, unknown};

/// A level's palette, sky and light. Any theme works in a maze and on a course.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// The name of the set that levels with this theme and an `order` form in the menu; none if left out.
    pub title: Option<String>,
    /// The colour and texture of the paint `wall`: a maze's walls, and a course's cliffs.
    pub wall: Swatch,
    /// The colour and texture of the paint `floor`: a maze's floors, and a course's plain ground.
    pub floor: Swatch,
    /// The colour and texture of the paint `trim`: details in a maze, and a course's rails.
    pub trim: Swatch,
    /// The colour and texture on top of a maze's walls where they are cut down for the view. It is not drawn
    /// on a course.
    pub cap: Swatch,
    /// The colour and texture of the rock under a maze; no rock if left out. It is not drawn on a course.
    pub base: Option<Swatch>,
    /// The colour of the sky straight overhead.
    pub zenith: Rgb,
    /// The colour of the sky at the horizon, and of the scenery's `own` parts.
    pub horizon: Rgb,
    /// The colour of the sky straight below.
    pub nadir: Rgb,
    /// The colour of sunlight. For daylight, it and `shade` add up to about white.
    pub sun: Rgb,
    /// The colour of the light that falls everywhere, in shadow too. For daylight, it and `sun` add up to
    /// about white.
    pub shade: Rgb,
    /// How many stars the sky has, as a share of the most; none if left out.
    #[serde(default)]
    pub stars: Fraction,
    /// A model that is scattered around the level; none if left out.
    #[schemars(extend("x-names" = "models"))]
    pub scenery: Option<Name>,
}

/// A colour and a texture in a theme.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Swatch {
    /// The colour, which multiplies the texture.
    pub color: Rgb,
    /// A built-in pattern or a PNG file; plain if left out.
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

/// A built-in texture, in greys that the colour multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    /// No pattern.
    Plain,
    /// Staggered rows of bricks.
    Bricks,
    /// Square tiles, one to a cell.
    Tiles,
    /// Long boards with a grain.
    Planks,
    /// Small dappled patches, like foliage.
    Leaves,
    /// Square plates with a rivet in each corner.
    Panels,
    /// A faint grain, like stone or earth.
    Speckle,
    /// A web of dark cracks.
    Cracks,
    /// Diagonal stripes.
    Stripes,
    /// Faint wavy lines.
    Waves,
    /// Light and dark squares, as on a chessboard.
    Checks,
    /// Dark lines along the edges of each cell.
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
