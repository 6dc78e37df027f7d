//! How much light reaches the corners of a face, by the eight blocks around the one before it.

use super::excerpt::{COLUMNS, Columns, INNER};

/// The light at a corner with none to three blocks around it.
pub const OPENNESS: [u8; 4] = [255, 208, 182, 160];

/// By a bit for each of the eight blocks, row by row. The two corners of the first row come first.
static LIGHTS: [[u8; 4]; 256] = {
    let (mut lights, mut bits) = ([[0; 4]; 256], 0);
    while bits < 256 {
        let mut corner = 0;
        while corner < 4 {
            let [side, other, between] = [[1, 3, 0], [1, 4, 2], [6, 3, 5], [6, 4, 7]][corner];
            let sides = (bits >> side & 1) + (bits >> other & 1);
            lights[bits][corner] = OPENNESS[if sides == 2 { 3 } else { sides + (bits >> between & 1) }];
            corner += 1;
        }
        bits += 1;
    }
    lights
};

/// For the faces that look one way. Each word has the bits of two of the blocks: the first and the fifth, and so on.
pub struct Shading([Columns; 4]);

impl Shading {
    pub const EMPTY: Self = Self([[0; COLUMNS]; 4]);

    #[inline(always)]
    pub fn set(&mut self, column: usize, around: [u32; 8]) {
        (0..4).for_each(|pair| self.0[pair][column] = around[pair] & 0xffff | around[pair + 4] << 16);
    }

    /// As if no block, or else one, lay at every corner.
    #[inline(always)]
    pub fn even(&mut self, is_dim: bool) {
        let all = if is_dim { u32::MAX } else { 0 };
        INNER.for_each(|column| self.set(column, [all, 0, all, 0, 0, all, 0, all]));
    }

    /// For each of the two axes, the faces that can be stretched along it, as what shades them does not change.
    #[inline(always)]
    pub fn steady(&self, column: usize) -> [u32; 2] {
        let [a, b, c, d] = [self.0[0][column], self.0[1][column], self.0[2][column], self.0[3][column]];
        let [e, f, g, h] = [a >> 16, b >> 16, c >> 16, d >> 16];
        [!((a ^ b) | (b ^ c) | d | e | (f ^ g) | (g ^ h)), !((a ^ d) | (d ^ f) | b | g | (c ^ e) | (e ^ h))]
    }

    #[inline(always)]
    pub fn light(&self, column: usize, y: i32) -> [u8; 4] {
        let pair = |pair: usize| self.0[pair][column] >> y & 0x1_0001;
        let bits = pair(0) + 2 * pair(1) + 4 * (pair(2) + 2 * pair(3));
        LIGHTS[usize::from((bits | bits >> 12) as u8)]
    }
}
