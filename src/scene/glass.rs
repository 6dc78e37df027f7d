//! The glass of a globe, and the sky inside it, as they look from outside.

use std::f32::consts::TAU;
use std::rc::Rc;

use super::mesh::Surface;
use super::{Camera, Draw, Lighting, Mat4, Mesh, Pass, Vec3};
use crate::content::Rgb;

const STEPS: u16 = 96;

/// Its rim, in the unit circle.
pub struct Glass(Rc<Mesh>);

impl Default for Glass {
    /// A rim that fades inwards, and a gleam in the upper left.
    fn default() -> Self {
        let mut mesh = Mesh::default();
        let mut band = |steps: std::ops::Range<u16>, edges: [(f32, u8); 2]| {
            let corner = |(step, edge): (u16, usize)| {
                let (radius, opacity) = edges[edge];
                Surface { opacity, glow: 200, ..Surface::plain(Rgb::WHITE) }.vertex(
                    on_rim(step) * radius,
                    Vec3::z(),
                    255,
                )
            };
            steps
                .for_each(|step| mesh.quad([(step, 0), (step, 1), (step + 1, 1), (step + 1, 0)].map(corner)));
        };
        band(0..STEPS, [(0.93, 0), (0.992, 50)]);
        band(0..STEPS, [(0.992, 50), (1.0, 150)]);
        band(33..41, [(0.86, 10), (0.9, 100)]);
        band(42..43, [(0.86, 10), (0.9, 100)]);
        Self(Rc::new(mesh))
    }
}

impl Glass {
    /// Nothing from inside it.
    pub fn draw(&self, camera: &Camera, middle: Vec3, radius: f32) -> Option<Draw> {
        let far = (camera.eye() - middle).norm() / radius;
        (far > 1.1 && !camera.flat).then(|| Draw {
            transform: outline(camera, middle, radius, -1.0 / far),
            opacity: (far - 1.1).min(1.0),
            ..Draw::new(&self.0, Pass::Clear)
        })
    }
}

/// A disc behind all that a globe holds.
pub fn sky(light: &Lighting, camera: &Camera, middle: Vec3, radius: f32) -> Draw {
    let vertex = |at: Vec3| {
        let color =
            light.horizon.lerp(if at.y > 0.0 { &light.zenith } else { &light.nadir }, at.y.abs().powf(0.7));
        let surface = Surface::plain(Rgb(color.map(|it| (it * 243.0) as u8).into()));
        Surface { glow: 255, shadow: false, ..surface }.vertex(at, Vec3::z(), 255)
    };
    let mut mesh = Mesh::default();
    for step in STEPS * 3 / 4..STEPS * 5 / 4 {
        let ([low, high], mirrored) = ([step, step + 1].map(on_rim), |at: Vec3| Vec3::new(-at.x, at.y, 0.0));
        mesh.quad([mirrored(low), low, high, mirrored(high)].map(vertex));
    }
    Draw { transform: outline(camera, middle, radius, 0.95), ..Draw::new(&Rc::new(mesh), Pass::Terrain) }
}

fn on_rim(step: u16) -> Vec3 {
    let (y, x) = (f32::from(step) / f32::from(STEPS) * TAU).sin_cos();
    Vec3::new(x, y, 0.0)
}

/// Makes the unit circle cover a ball exactly, from so many radii behind its middle.
fn outline(camera: &Camera, middle: Vec3, radius: f32, behind: f32) -> Mat4 {
    let (to_eye, far) = ((camera.eye() - middle).normalize(), (camera.eye() - middle).norm() / radius);
    let facing =
        Mat4::face_towards(&(middle - to_eye * radius * behind).into(), &camera.eye().into(), &camera.up());
    facing * Mat4::new_scaling(radius * (far + behind) / (far * far - 1.0).max(1e-3).sqrt())
}
