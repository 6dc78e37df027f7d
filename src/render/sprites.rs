//! Draws all of a scene's sprites and decals at once.

use std::rc::Rc;

use anyhow::Result;
use glium::backend::Context;
use glium::index::{NoIndices, PrimitiveType};
use glium::{
    Depth, DepthTest, DrawParameters, LinearBlendingFactor, Surface, VertexBuffer, implement_vertex, uniform,
};

use super::blend;
use super::programs::Programs;
use crate::scene::{Scene, Sprite, SpriteKind, Vec3};

#[derive(Clone, Copy)]
struct Corner {
    position: [f32; 3],
    corner: [f32; 3],
    color: [f32; 4],
}

implement_vertex!(Corner, position, corner, color);

pub fn draw(
    gl: &Rc<Context>,
    programs: &Programs,
    target: &mut impl Surface,
    scene: &Scene,
    palette: nalgebra::Matrix3<f32>,
) -> Result<()> {
    let (right, up, eye) = (scene.camera.right(), scene.camera.up(), scene.camera.eye());
    let corners = |sprite: &Sprite| {
        let (mut position, mut radius) = (sprite.position, sprite.radius);
        let (across, along) = match sprite.kind {
            SpriteKind::Shadow | SpriteKind::Ripple => (Vec3::x(), Vec3::z()),
            _ => (right, up),
        };
        match sprite.kind {
            // Half of it is halo.
            SpriteKind::Bead => radius *= 2.0,
            // In front of what it encloses and of the walls beside that, at the same size on the screen.
            SpriteKind::Bubble if scene.camera.flat => position -= scene.camera.forward() * 2.0 * radius,
            SpriteKind::Bubble => {
                let share = (2.0 * radius / (eye - position).norm()).min(0.5);
                (position, radius) = (position.lerp(&eye, share), radius * (1.0 - share));
            }
            // These shrink away before they fill the view.
            SpriteKind::Spark | SpriteKind::Glow => {
                radius *= ((eye - position).norm() / 3.0).min(1.0).powi(2)
            }
            _ => {}
        }
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(
            |(x, y): (f32, f32)| Corner {
                position: (position + (across * x + along * y) * radius).into(),
                corner: [x, y, f32::from(sprite.kind as u8)],
                color: sprite.color.push(sprite.opacity).into(),
            },
        )
    };
    // Shadows first, and then from far to near.
    let mut sprites: Vec<&Sprite> = scene.sprites.iter().collect();
    sprites.sort_by_cached_key(|it| {
        (it.kind != SpriteKind::Shadow, std::cmp::Reverse((it.position - eye).norm().to_bits()))
    });
    let decals = scene.decals.iter().flat_map(|decal| {
        decal.triangle.map(|vertex| Corner {
            position: (vertex + Vec3::y() * 0.02).into(),
            corner: ((vertex.xz() - decal.centre) / decal.radius)
                .push(f32::from(SpriteKind::Shadow as u8))
                .into(),
            color: [0.0, 0.0, 0.0, decal.opacity],
        })
    });
    let vertices: Vec<Corner> = decals.chain(sprites.into_iter().flat_map(corners)).collect();
    if vertices.is_empty() {
        return Ok(());
    }
    let depth = Depth { test: DepthTest::IfLess, ..Depth::default() };
    let parameters =
        DrawParameters { depth, blend: blend(LinearBlendingFactor::One), ..DrawParameters::default() };
    let (vertices, uniforms) = (
        VertexBuffer::new(gl, &vertices)?,
        uniform! { view: scene.camera.matrix().data.0, palette: palette.data.0 },
    );
    Ok(target.draw(
        &vertices,
        NoIndices(PrimitiveType::TrianglesList),
        &*programs.get("sprite", &[])?,
        &uniforms,
        &parameters,
    )?)
}
