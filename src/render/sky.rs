//! The sky, drawn wherever nothing else was.

use std::rc::Rc;

use anyhow::Result;
use glium::backend::Context;
use glium::index::{NoIndices, PrimitiveType};
use glium::{Depth, DepthTest, DrawParameters, Surface, VertexBuffer, implement_vertex, uniform};

use super::programs::Programs;
use super::surfaces::triple;
use crate::scene::Scene;

/// The colour is worked out at the corners of this many columns and rows.
const GRID: (u8, u8) = (6, 12);

#[derive(Clone, Copy)]
struct Corner {
    position: [f32; 2],
}

implement_vertex!(Corner, position);

pub struct Sky(VertexBuffer<Corner>);

impl Sky {
    pub fn new(gl: &Rc<Context>) -> Result<Self> {
        let squares = (0..GRID.0).flat_map(|x| (0..GRID.1).map(move |y| (x, y)));
        let corners = squares
            .flat_map(|(x, y)| [(x, y), (x + 1, y), (x + 1, y + 1), (x, y), (x + 1, y + 1), (x, y + 1)]);
        let across = |at: u8, of: u8| f32::from(at) / f32::from(of) * 2.0 - 1.0;
        let corners: Vec<Corner> =
            corners.map(|(x, y)| Corner { position: [across(x, GRID.0), across(y, GRID.1)] }).collect();
        Ok(Self(VertexBuffer::immutable(gl, &corners)?))
    }

    pub fn draw(&self, programs: &Programs, target: &mut impl Surface, scene: &Scene) -> Result<()> {
        let (camera, light, spread) = (&scene.camera, &scene.lighting, (scene.camera.field / 2.0).tan());
        let uniforms = uniform! {
            forward: triple(camera.forward()),
            right: triple(camera.right() * spread * camera.aspect),
            up: triple(camera.up() * spread),
            zenith: triple(light.zenith),
            horizon: triple(light.horizon),
            nadir: triple(light.nadir),
        };
        let depth = Depth { test: DepthTest::IfLessOrEqual, ..Depth::default() };
        let parameters = DrawParameters { depth, ..DrawParameters::default() };
        Ok(target.draw(
            &self.0,
            NoIndices(PrimitiveType::TrianglesList),
            &*programs.get("sky", &[])?,
            &uniforms,
            &parameters,
        )?)
    }
}
