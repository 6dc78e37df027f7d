//! The primitives that models are made of, each filling a unit cube around the origin.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{Mesh, Surface};
use crate::scene::Vec3;
use crate::world::Direction;

/// A point of an outline that is turned about the y axis: its radius and height, and the slope of its normal.
type Point = (f32, f32, f32);

pub fn cuboid(surface: Surface) -> Mesh {
    let mut mesh = Mesh::default();
    for way in Direction::ALL {
        let normal: Vec3 = way.vector().cast();
        let across = Vec3::new(normal.y, normal.z, normal.x);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        mesh.quad(corners.map(|(u, v)| {
            surface.vertex((normal + across * u + normal.cross(&across) * v) / 2.0, normal, 255)
        }));
    }
    mesh
}

pub fn ball(surface: Surface, sides: usize) -> Mesh {
    let outline =
        arc(-FRAC_PI_2, PI, sides * 2 / 3).map(|angle| (angle.cos() / 2.0, angle.sin() / 2.0, angle));
    lathe(surface, sides, outline)
}

pub fn dome(surface: Surface, sides: usize) -> Mesh {
    let round = arc(0.0, FRAC_PI_2, sides / 3).map(|angle| (angle.cos() / 2.0, angle.sin() - 0.5, angle));
    lathe(surface, sides, BASE.into_iter().chain(round))
}

pub fn cylinder(surface: Surface, sides: usize) -> Mesh {
    let rest = [(0.5, -0.5, 0.0), (0.5, 0.5, 0.0), (0.5, 0.5, FRAC_PI_2), (0.0, 0.5, FRAC_PI_2)];
    lathe(surface, sides, BASE.into_iter().chain(rest))
}

pub fn cone(surface: Surface, sides: usize) -> Mesh {
    lathe(surface, sides, BASE.into_iter().chain([(0.5, -0.5, 0.46), (0.0, 0.5, 0.46)]))
}

pub fn ring(surface: Surface, sides: usize) -> Mesh {
    lathe(surface, sides, arc(0.0, TAU, 5).map(|angle| (0.41 + angle.cos() * 0.09, angle.sin() / 2.0, angle)))
}

pub fn gem(surface: Surface) -> Mesh {
    lathe(surface, 4, [(0.0, -0.5, -0.8), (0.5, 0.0, -0.8), (0.5, 0.0, 0.8), (0.0, 0.5, 0.8)].into_iter())
}

const BASE: [Point; 2] = [(0.0, -0.5, -FRAC_PI_2), (0.5, -0.5, -FRAC_PI_2)];

fn arc(start: f32, sweep: f32, steps: usize) -> impl Iterator<Item = f32> {
    (0..=steps).map(move |step| start + sweep * step as f32 / steps as f32)
}

/// The outline runs from the bottom up. A point given twice makes a sharp edge.
fn lathe(surface: Surface, sides: usize, outline: impl Iterator<Item = Point>) -> Mesh {
    let (mut mesh, mut previous, sides) = (Mesh::default(), None::<Point>, sides as u32);
    for point @ (radius, height, slope) in outline {
        let ring = mesh.vertices.len() as u32;
        for side in 0..sides {
            let (sin, cos) = (TAU * side as f32 / sides as f32).sin_cos();
            let normal = Vec3::new(sin * slope.cos(), slope.sin(), cos * slope.cos());
            mesh.vertices.push(surface.vertex(Vec3::new(sin * radius, height, cos * radius), normal, 255));
        }
        if let Some((lower_radius, ..)) =
            previous.replace(point).filter(|it| (it.0, it.1) != (radius, height))
        {
            for (side, next) in (0..sides).map(|side| (ring + side, ring + (side + 1) % sides)) {
                mesh.indices
                    .extend([side - sides, next - sides, next].into_iter().filter(|_| lower_radius > 1e-4));
                mesh.indices.extend([side - sides, next, side].into_iter().filter(|_| radius > 1e-4));
            }
        }
    }
    mesh
}
