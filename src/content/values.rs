//! The small values that data files are made of. Each checks itself as it is read.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;

use nalgebra::Vector3;
use schemars::JsonSchema;
use serde::Deserialize;

/// Things of one sort, by name.
pub type Table<T> = BTreeMap<Name, T>;

/// What files call a thing. Letter case does not matter.
#[derive(Clone, Debug, Default, Hash, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl<T: AsRef<str>> From<T> for Name {
    fn from(text: T) -> Self {
        Self(text.as_ref().trim().to_lowercase())
    }
}

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A finite number within a range.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, serde::Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub struct Number<const MIN: i32, const MAX: i32>(f32);

impl<const MIN: i32, const MAX: i32> Number<MIN, MAX> {
    pub fn one() -> Self {
        Self(1.0)
    }

    /// The nearest that is in the range.
    pub fn near(value: f32) -> Self {
        Self(value.max(MIN as f32).min(MAX as f32))
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<f32> for Number<MIN, MAX> {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        let inside = (MIN as f32..=MAX as f32).contains(&value);
        inside.then_some(Self(value)).ok_or_else(|| format!("{value} is outside the range {MIN} to {MAX}"))
    }
}

impl<const MIN: i32, const MAX: i32> Deref for Number<MIN, MAX> {
    type Target = f32;

    fn deref(&self) -> &f32 {
        &self.0
    }
}

pub const TICKS_A_SECOND: u32 = 60;

pub type Seconds = Number<0, 3600>;
/// In cells a second.
pub type Speed = Number<0, 20>;
/// What a speed or a distance is multiplied by.
pub type Factor = Number<0, 4>;
pub type Fraction = Number<0, 1>;

/// Three numbers, `[x, y, z]`: east, up and south.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
pub struct Triple([Number<-3600, 3600>; 3]);

impl Triple {
    pub fn vector(self) -> Vector3<f32> {
        self.0.map(|number| *number).into()
    }
}

/// A colour, written `"#rrggbb"` or `"#rgb"`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self([255; 3]);

    /// Each channel from 0 to 1.
    pub fn vector(self) -> Vector3<f32> {
        self.0.map(|channel| f32::from(channel) / 255.0).into()
    }
}

impl From<Rgb> for String {
    fn from(Rgb([r, g, b]): Rgb) -> Self {
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits: Option<Vec<u8>> = text
            .trim()
            .strip_prefix('#')
            .and_then(|hex| hex.chars().map(|digit| digit.to_digit(16).map(|value| value as u8)).collect());
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(&[r, r2, g, g2, b, b2]) => Ok(Self([r * 16 + r2, g * 16 + g2, b * 16 + b2])),
            _ => Err(format!("`{text}` is not a colour; write it like \"#ffcc00\"")),
        }
    }
}
