//! The light of torches and beacons around the player, as a small picture of each floor.
//! Any number of lights then costs a pixel one texture look-up, and walls cast shadows.

use std::collections::HashMap;
use std::f32::consts::TAU;

use nalgebra::Vector2;

use super::{Vec3, foot};
use crate::content::Light;
use crate::world::{Extent, Pos};

/// Texels along a cell.
const FINENESS: i32 = 4;
/// The most cells that a map covers.
const WINDOW: [i32; 3] = [56, 6, 56];

pub struct Lightmap {
    /// The lowest cell that it covers, and how many.
    pub origin: Pos,
    pub cells: Pos,
    /// RGBA, floor by floor. White is twice the light that shows a surface in its own colour.
    pub texels: Vec<u8>,
}

impl Lightmap {
    /// A dark map of the cells around `centre`.
    pub(super) fn around(centre: Pos, level: Extent) -> Self {
        let cells = level.0.inf(&WINDOW.into());
        let wanted = centre - Pos::new(cells.x / 2, cells.y - 2, cells.z / 2);
        let origin = wanted.inf(&(level.0 - cells)).sup(&Pos::zeros());
        Self { origin, cells, texels: vec![0; (cells.product() * FINENESS * FINENESS * 4) as usize] }
    }

    /// In texels, with the floors one under the other.
    pub fn size(&self) -> (u32, u32) {
        ((self.cells.x * FINENESS) as u32, (self.cells.z * self.cells.y * FINENESS) as u32)
    }

    fn add(&mut self, floor: i32, texel: Vector2<i32>, light: Vec3) {
        let extent = Extent::new(self.cells.x * FINENESS, self.cells.y, self.cells.z * FINENESS);
        let at = Pos::new(
            texel.x - self.origin.x * FINENESS,
            floor - self.origin.y,
            texel.y - self.origin.z * FINENESS,
        );
        if extent.contains(at) {
            let channels = &mut self.texels[extent.node(at).index() * 4..][..3];
            channels
                .iter_mut()
                .zip(&light)
                .for_each(|(old, more)| *old = old.saturating_add((more * 127.0) as u8));
        }
    }

    /// Adds a light that moves, and so has no footprint worth keeping.
    pub(super) fn shine(&mut self, position: Vec3, radius: f32, color: Vec3, blocks: impl Fn(Pos) -> bool) {
        for ray in footprint(position, radius, blocks) {
            self.add(position.y.round() as i32, ray.texel, color * ray.strength);
        }
    }
}

/// A texel that a light reaches.
struct Ray {
    texel: Vector2<i32>,
    strength: f32,
    direction: Vector2<f32>,
}

/// Remembers what each fixed light reaches, until the walls change.
#[derive(Default)]
pub(super) struct Lamps {
    footprints: HashMap<Pos, Vec<Ray>>,
}

impl Lamps {
    /// A wall has come or gone here.
    pub fn forget_near(&mut self, cell: Pos) {
        self.footprints.retain(|lamp, _| lamp.y != cell.y || (lamp - cell).abs().max() > 8);
    }

    pub fn shine(
        &mut self,
        map: &mut Lightmap,
        cell: Pos,
        light: Light,
        color: Vec3,
        time: f32,
        blocks: impl Fn(Pos) -> bool,
    ) {
        if !(0..map.cells.y).contains(&(cell.y - map.origin.y)) {
            return;
        }
        let own_time = time + (cell.x * 7 + cell.z * 13) as f32;
        let flame = 1.0 + *light.flicker * ((own_time * 11.0).sin() + (own_time * 17.3).sin()) / 2.0;
        let beam = light
            .sweep
            .map(|sweep| (time * *sweep * TAU).sin_cos())
            .map(|(sin, cos)| Vector2::new(sin, -cos));
        for ray in self.footprints.entry(cell).or_insert_with(|| footprint(foot(cell), *light.radius, blocks))
        {
            let aimed = beam.map_or(1.0, |beam| 0.12 + 9.0 * (beam.dot(&ray.direction).abs() - 0.8).max(0.0));
            map.add(cell.y, ray.texel, color * (ray.strength * flame * aimed));
        }
    }
}

fn footprint(source: Vec3, radius: f32, blocks: impl Fn(Pos) -> bool) -> Vec<Ray> {
    let (centre, floor, reach) = (source.xz(), source.y.round() as i32, (radius * FINENESS as f32) as i32);
    let middle = (centre * FINENESS as f32).map(|it| it as i32);
    let square = (-reach..=reach).flat_map(|z| (-reach..=reach).map(move |x| middle + Vector2::new(x, z)));
    let ray = |texel: Vector2<i32>| {
        let span = texel.cast().add_scalar(0.5) / FINENESS as f32 - centre;
        let (distance, steps) = (span.norm(), (span.norm() * 3.0).ceil() as i32);
        let cell =
            |step: i32| (centre + span * (step as f32 / steps as f32)).map(|it: f32| it.floor() as i32);
        let clear = || (1..=steps).map(cell).all(|at| !blocks(Pos::new(at.x, floor, at.y)));
        let strength = (1.0 - distance / radius).powi(2) * 0.9;
        (distance < radius && clear()).then(|| Ray { texel, strength, direction: span / distance.max(1e-3) })
    };
    square.filter_map(ray).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn light_fades_with_distance_and_stops_at_a_wall() {
        let mut map = Lightmap::around(Pos::zeros(), Extent::new(9, 1, 1));
        map.shine(foot(Pos::new(4, 0, 0)), 5.0, Vec3::repeat(1.0), |cell| cell.x == 3);
        let brightness = |x: i32| map.texels[(x * FINENESS + 2) as usize * 4];
        assert!(brightness(4) > brightness(5) && brightness(5) > brightness(6) && brightness(6) > 0);
        assert_eq!((brightness(2), brightness(3)), (0, 0));
    }
}
