//! The six ways out of a cell. East is +x, up is +y and south is +z.

use std::f32::consts::FRAC_PI_2;

use serde::{Deserialize, Serialize};

use super::Pos;

/// The four level directions come first, clockwise as seen from above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    #[default]
    North,
    East,
    South,
    West,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 6] = [Self::North, Self::East, Self::South, Self::West, Self::Up, Self::Down];
    pub const LEVEL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline]
    pub fn vector(self) -> Pos {
        const VECTORS: [[i32; 3]; 6] = [[0, 0, -1], [1, 0, 0], [0, 0, 1], [-1, 0, 0], [0, 1, 0], [0, -1, 0]];
        VECTORS[self as usize].into()
    }

    #[inline]
    pub fn axis(self) -> usize {
        [2, 0, 2, 0, 1, 1][self as usize]
    }

    #[inline]
    pub fn is_level(self) -> bool {
        self.axis() != 1
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[[2, 3, 0, 1, 5, 4][self as usize]]
    }

    /// Turned clockwise about the vertical; up and down stay as they are.
    pub fn turned(self, quarters: i32) -> Self {
        if self.is_level() { Self::LEVEL[(self as i32 + quarters).rem_euclid(4) as usize] } else { self }
    }

    /// Radians clockwise from north.
    pub fn bearing(self) -> f32 {
        (self as u8 % 4) as f32 * FRAC_PI_2
    }
}
