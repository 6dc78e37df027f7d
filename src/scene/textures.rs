//! The textures of a level: built-in patterns, worked out here, and the level's own pictures.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use std::sync::OnceLock;

use image::RgbaImage;

use crate::content::{Asset, Pattern, Texture};

/// Each layer spans two cells each way, so that neighbouring cells differ.
#[derive(Clone)]
pub struct Textures {
    pub layers: Vec<RgbaImage>,
    known: Vec<Texture>,
}

impl Default for Textures {
    /// Layer zero is plain.
    fn default() -> Self {
        Self { layers: vec![draw(Pattern::Plain)], known: vec![Texture::Pattern(Pattern::Plain)] }
    }
}

const SIDE: u32 = Asset::PICTURE_SIDE;

impl Textures {
    /// Works out on another thread the patterns that take longest, for whoever needs them next.
    pub fn prepare() {
        let slowest = [Pattern::Leaves, Pattern::Speckle, Pattern::Tiles, Pattern::Cracks, Pattern::Bricks];
        rayon::spawn(move || slowest.into_iter().for_each(|pattern| _ = greys(pattern)));
    }

    /// The layer of the waves, which drift.
    pub fn flowing(&self) -> Option<usize> {
        self.known.iter().position(|known| *known == Texture::Pattern(Pattern::Waves))
    }

    pub(super) fn layer(&mut self, texture: &Texture, assets: &BTreeMap<String, Asset>) -> u8 {
        let layer = self.known.iter().position(|known| known == texture).unwrap_or_else(|| {
            self.known.push(texture.clone());
            self.layers.push(match (texture, texture.file().and_then(|file| assets.get(file))) {
                (_, Some(Asset::Picture(picture))) => {
                    let half = image::imageops::thumbnail(picture, SIDE / 2, SIDE / 2);
                    RgbaImage::from_fn(SIDE, SIDE, |x, y| half[(x % half.width(), y % half.height())])
                }
                (Texture::Pattern(pattern), _) => draw(*pattern),
                (Texture::Picture(_), _) => draw(Pattern::Plain),
            });
            self.known.len() - 1
        });
        layer as u8
    }
}

fn draw(pattern: Pattern) -> RgbaImage {
    let texels = greys(pattern).iter().flat_map(|&grey| [grey, grey, grey, 255]);
    RgbaImage::from_raw(SIDE, SIDE, texels.collect()).unwrap_or_default()
}

/// Each is worked out once.
fn greys(pattern: Pattern) -> &'static [u8] {
    static GREYS: [OnceLock<Vec<u8>>; Pattern::Grid as usize + 1] = [const { OnceLock::new() }; _];
    let middle = |texel: u32| (texel as f32 + 0.5) / SIDE as f32;
    let grey = |at| (shade(pattern, middle(at % SIDE), middle(at / SIDE)) * 255.0) as u8;
    GREYS[pattern as usize].get_or_init(|| (0..SIDE * SIDE).map(grey).collect())
}

/// The brightness at a point of the unit square. Every pattern repeats without a seam.
fn shade(pattern: Pattern, x: f32, y: f32) -> f32 {
    match pattern {
        Pattern::Plain => 1.0,
        Pattern::Bricks => masonry(x, y, 4.0, 8.0, 0.5, 0.76),
        Pattern::Tiles => masonry(x, y, 2.0, 2.0, 0.0, 0.84),
        Pattern::Grid => {
            1.0 - 0.3
                * (1.0
                    - ramp(
                        0.03,
                        0.06,
                        (0.5 - ((x * 2.0).fract() - 0.5).abs()).min(0.5 - ((y * 2.0).fract() - 0.5).abs()),
                    ))
        }
        Pattern::Planks => masonry(x, y, 1.0, 8.0, 0.375, 0.72) - 0.06 * scatter(0, (y * 64.0) as i32, 64, 1),
        Pattern::Panels => {
            let rivet = ((x * 2.0).fract() - 0.5).abs() - 0.39;
            let rivet = rivet.hypot(((y * 2.0).fract() - 0.5).abs() - 0.39);
            masonry(x, y, 2.0, 2.0, 0.0, 0.7) - 0.22 * (1.0 - ramp(0.02, 0.035, rivet))
        }
        Pattern::Leaves => {
            let (nearest, _, tone) = cells(x, y, 14);
            1.0 - 0.2 * tone - 0.22 * nearest * nearest
        }
        Pattern::Speckle => {
            1.0 - 0.06 * cells(x, y, 7).2 - 0.04 * scatter((x * 64.0) as i32, (y * 64.0) as i32, 64, 2)
        }
        Pattern::Cracks => {
            let (nearest, second, tone) = cells(x, y, 5);
            0.4 + (0.6 - 0.12 * tone) * ramp(0.02, 0.11, second - nearest)
        }
        Pattern::Stripes => 0.7 + 0.3 * ramp(-0.1, 0.1, ((x + y) * TAU * 4.0).sin()),
        Pattern::Checks => [1.0, 0.2][((x * 4.0) as usize + (y * 4.0) as usize) % 2],
        Pattern::Waves => 0.92 + 0.08 * (y * TAU * 6.0 + 1.6 * (x * TAU * 2.0).sin()).sin(),
    }
}

/// Rows of stones, each row shifted against the last, each stone with a tone of its own.
fn masonry(x: f32, y: f32, across: f32, down: f32, shift: f32, joint: f32) -> f32 {
    let (u, v) = (x * across + (y * down).floor() * shift, y * down);
    let edge = ((0.5 - (u.fract() - 0.5).abs()) / across).min((0.5 - (v.fract() - 0.5).abs()) / down);
    let tone = 1.0 - 0.09 * scatter(u as i32 % across as i32, v as i32, 64, 3);
    joint + (tone - joint) * ramp(0.003, 0.011, edge)
}

/// Among points scattered one to a square: the distances to the two nearest, and a tone for the nearest.
fn cells(x: f32, y: f32, count: i32) -> (f32, f32, f32) {
    let (u, v) = (x * count as f32, y * count as f32);
    let mut found = (f32::MAX, f32::MAX, 0.0);
    for (i, j) in (0..9).map(|square| (u as i32 + square % 3 - 1, v as i32 + square / 3 - 1)) {
        let (du, dv) = (i as f32 + scatter(i, j, count, 4) - u, j as f32 + scatter(i, j, count, 5) - v);
        let squared = du * du + dv * dv;
        found = if squared < found.0 {
            (squared, found.0, scatter(i, j, count, 6))
        } else {
            (found.0, found.1.min(squared), found.2)
        };
    }
    (found.0.sqrt(), found.1.sqrt(), found.2)
}

/// A steady random number from 0 to 1 for a square, repeating after `period` squares.
fn scatter(x: i32, y: i32, period: i32, salt: u64) -> f32 {
    fastrand::Rng::with_seed((x.rem_euclid(period) as u64) << 40 | (y.rem_euclid(period) as u64) << 20 | salt)
        .f32()
}

fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
