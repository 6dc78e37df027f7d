//! Glowing lines and patches that point things out in a scene.

use std::rc::Rc;

use super::mesh::Surface;
use super::{Camera, Draw, Mesh, Pass, Scene, Vec3};
use crate::content::Rgb;

/// A line is drawn this many cells nearer than it is, so that what it lies on does not hide it.
const NEARER: f32 = 0.12;

pub struct Marks {
    camera: Camera,
    mesh: Mesh,
}

/// A colour, an opacity from 0 to 1, and a width in thousandths of the view's height.
pub type Ink = (Rgb, f32, f32);

impl Marks {
    pub fn new(camera: Camera) -> Self {
        Self { camera, mesh: Mesh::default() }
    }

    pub fn line(&mut self, from: Vec3, to: Vec3, (color, opacity, width): Ink) {
        let eye = self.camera.eye();
        let Some(side) = (to - from).cross(&(from - eye)).try_normalize(1e-6) else { return };
        let end = |at: Vec3| {
            let half = side * (at - eye).norm() * (self.camera.field / 2.0).tan() * width / 1000.0;
            [half, -half].map(|off| at + (eye - at).cap_magnitude(NEARER) + off)
        };
        let ([a, b], [d, c]) = (end(from), end(to));
        self.patch([a, b, c, d], color, opacity);
    }

    /// Through some points, and back to the first.
    pub fn ring(&mut self, points: &[Vec3], ink: Ink) {
        points.iter().zip(points.iter().cycle().skip(1)).for_each(|(&from, &to)| self.line(from, to, ink));
    }

    /// The edges of a box.
    pub fn outline(&mut self, low: Vec3, high: Vec3, ink: Ink) {
        let [foot, top] = [low.y, high.y].map(|y| square(Vec3::new(low.x, y, low.z), high - low));
        self.ring(&foot, ink);
        self.ring(&top, ink);
        foot.into_iter().zip(top).for_each(|(foot, top)| self.line(foot, top, ink));
    }

    /// Seen from whichever side the camera is on.
    pub fn patch(&mut self, mut corners: [Vec3; 4], color: Rgb, opacity: f32) {
        if (corners[2] - corners[0]).cross(&(corners[3] - corners[1])).dot(&(self.camera.eye() - corners[0]))
            < 0.0
        {
            corners.reverse();
        }
        let surface = Surface { glow: 255, opacity: (opacity * 255.0) as u8, ..Surface::plain(color) };
        self.mesh.quad(corners.map(|corner| surface.vertex(corner, Vec3::y(), 255)));
    }

    /// On the ground in front of whoever stands at `foot`.
    pub fn arrow(&mut self, foot: Vec3, ahead: Vec3, color: Rgb) {
        let (base, side) = (foot + ahead * 0.45 + Vec3::y() * 0.04, ahead.cross(&Vec3::y()) * 0.28);
        self.patch([base + ahead * 0.42, base + side, base + ahead * 0.08, base - side], color, 1.0);
    }

    /// Before any water, so that they show under it.
    pub fn add_to(self, scene: &mut Scene) {
        if !self.mesh.is_empty() {
            scene.draws.insert(0, Draw::new(&Rc::new(self.mesh), Pass::Clear));
        }
    }
}

/// The corners of a level rectangle.
pub fn square(low: Vec3, size: Vec3) -> [Vec3; 4] {
    [[0.0, 0.0], [size.x, 0.0], [size.x, size.z], [0.0, size.z]].map(|[x, z]| low + Vec3::new(x, 0.0, z))
}
