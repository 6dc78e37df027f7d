//! The sun's shadow map, for medium and high quality.

use anyhow::Result;
use glium::framebuffer::SimpleFrameBuffer;
use glium::texture::{DepthFormat, DepthTexture2d, MipmapsOption};
use glium::{BackfaceCullingMode, DrawParameters, Surface};

use super::Renderer;
use super::surfaces::solid;
use crate::scene::{Mat4, Pass, Quality, Scene, Vec3};

/// Close to a large world, shadows reach this many blocks from the focus.
const MINIATURE: f32 = 90.0;

pub struct ShadowMap {
    pub depth: DepthTexture2d,
    pub view: Mat4,
}

impl Renderer {
    pub(super) fn draw_shadows(&mut self, scene: &Scene) -> Result<()> {
        let side = if self.quality == Quality::High { 2048 } else { 1024 };
        let depth = match self.shadows.take() {
            Some(map) if map.depth.width() == side => map.depth,
            _ => DepthTexture2d::empty_with_format(
                &self.gl,
                DepthFormat::I24,
                MipmapsOption::NoMipmap,
                side,
                side,
            )?,
        };
        // The map moves by whole texels, so that shadows do not crawl.
        let (focus, half) = match scene.globe {
            Some((middle, radius)) if radius < scene.camera.distance.max(MINIATURE) => (middle, radius),
            Some(_) => (scene.camera.focus, MINIATURE),
            None => (scene.camera.focus, (scene.camera.range() * 0.6).ceil()),
        };
        let depth_range = scene.globe.map_or(80.0, |_| half * 2.0);
        let texel = 2.0 * half / side as f32;
        let turn = Mat4::look_at_rh(&Vec3::zeros().into(), &(-scene.lighting.to_sun).into(), &Vec3::y());
        let middle = turn.transform_vector(&focus).map(|it| (it / texel).round() * texel);
        let view = Mat4::new_orthographic(-half, half, -half, half, -depth_range, depth_range)
            * Mat4::new_translation(&-middle)
            * turn;

        let mut buffer = SimpleFrameBuffer::depth_only(&self.gl, &depth)?;
        buffer.clear_depth(1.0);
        let casters = scene.draws.iter().filter(|draw| !matches!(draw.pass, Pass::Clear | Pass::Backdrop));
        let parameters = DrawParameters { backface_culling: BackfaceCullingMode::CullingDisabled, ..solid() };
        self.draw_flat(&mut buffer, casters, view, None, &parameters)?;
        self.shadows = Some(ShadowMap { depth, view });
        Ok(())
    }
}
