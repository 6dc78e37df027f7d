//! Stars, which keep their directions wherever the camera goes.

use std::f32::consts::TAU;

use super::{Camera, Sprite, SpriteKind, Vec3};

/// The direction and size of each.
pub fn stars(count: usize, random: &mut fastrand::Rng) -> Vec<(Vec3, f32)> {
    let star = |_| {
        let (height, (sin, cos)) = (random.f32() * 2.0 - 1.0, (random.f32() * TAU).sin_cos());
        let across = (1.0 - height * height).sqrt();
        (Vec3::new(sin * across, height, cos * across), 0.4 + random.f32().powi(4))
    };
    (0..count).map(star).collect()
}

pub fn star_sprites(
    stars: impl Iterator<Item = (Vec3, f32)>,
    camera: &Camera,
) -> impl Iterator<Item = Sprite> {
    let (eye, forward, far) = (camera.eye(), camera.forward(), (camera.reach * 0.8).max(500.0));
    let scale = (camera.field / 2.0).tan() * far * 0.014;
    stars.filter(move |star| star.0.dot(&forward) > 0.4).map(move |(direction, size)| Sprite {
        kind: SpriteKind::Spark,
        position: eye + direction * far,
        radius: size * scale,
        color: Vec3::new(0.85, 0.9, 1.0),
        opacity: size.min(1.0),
    })
}
