//! Where scenes are drawn: straight into the target, smoothed first, or side by side on a split screen.

use std::rc::Rc;

use anyhow::Result;
use glium::backend::Context;
use glium::framebuffer::{DepthRenderBuffer, RenderBuffer, SimpleFrameBuffer};
use glium::texture::DepthFormat;
use glium::uniforms::MagnifySamplerFilter;
use glium::{BlitTarget, Surface, Texture2d};

use super::lens::Lens;
use super::{FORMAT, Renderer, empty_texture};
use crate::scene::{Quality, Scene, panes};

const SAMPLES: u32 = 4;

/// Something to draw into that is not on the screen.
pub struct Sheet {
    pub color: Texture2d,
    depth: DepthRenderBuffer,
}

impl Sheet {
    pub fn new(gl: &Rc<Context>, (width, height): (u32, u32)) -> Result<Self> {
        Ok(Self {
            color: empty_texture(gl, (width, height))?,
            depth: DepthRenderBuffer::new(gl, DepthFormat::I24, width, height)?,
        })
    }

    pub fn surface(&self, gl: &Rc<Context>) -> Result<SimpleFrameBuffer<'_>> {
        Ok(SimpleFrameBuffer::with_depth_buffer(gl, &self.color, &self.depth)?)
    }
}

/// Where a scene is drawn with multisampling, and resolved.
pub struct SmoothTarget {
    color: RenderBuffer,
    depth: DepthRenderBuffer,
    resolved: Texture2d,
    lens: Lens,
}

impl SmoothTarget {
    fn new(gl: &Rc<Context>, (width, height): (u32, u32)) -> Result<Self> {
        Ok(Self {
            color: RenderBuffer::new_multisample(gl, FORMAT, width, height, SAMPLES)?,
            depth: DepthRenderBuffer::new_multisample(gl, DepthFormat::I24, width, height, SAMPLES)?,
            lens: Lens::new(gl, (width, height))?,
            resolved: empty_texture(gl, (width, height))?,
        })
    }
}

impl Renderer {
    pub(super) fn draw_views(&mut self, target: &mut impl Surface, scene: &Scene) -> Result<()> {
        if scene.beside.is_empty() {
            self.pane = None;
            return self.draw_view(target, scene);
        }
        let (whole, areas) = (target.get_dimensions(), panes(scene.beside.len() + 1));
        let pixels = |shares: [f32; 2]| {
            ((shares[0] * whole.0 as f32).ceil() as u32, (shares[1] * whole.1 as f32).ceil() as u32)
        };
        let size = pixels(areas[0].1);
        let kept = self.pane.take().filter(|pane| pane.color.dimensions() == size);
        let pane = kept.map_or_else(|| Sheet::new(&self.gl, size), Ok)?;
        for (view, (corner, _)) in std::iter::once(scene).chain(&scene.beside).zip(areas) {
            let (mut surface, (left, top)) = (pane.surface(&self.gl)?, pixels(corner));
            self.draw_view(&mut surface, view)?;
            let area = BlitTarget {
                left,
                bottom: whole.1.saturating_sub(top + size.1),
                width: size.0 as i32,
                height: size.1 as i32,
            };
            surface.blit_whole_color_to(target, &area, MagnifySamplerFilter::Nearest);
        }
        self.pane = Some(pane);
        Ok(())
    }

    fn draw_view(&mut self, target: &mut impl Surface, scene: &Scene) -> Result<()> {
        if self.quality == Quality::Low {
            (self.shadows, self.smooth) = (None, None);
            return self.draw_layers(target, scene);
        }
        let kept =
            self.smooth.take().filter(|smooth| smooth.resolved.dimensions() == target.get_dimensions());
        let smooth = kept.map_or_else(|| SmoothTarget::new(&self.gl, target.get_dimensions()), Ok)?;
        let mut buffer = SimpleFrameBuffer::with_depth_buffer(&self.gl, &smooth.color, &smooth.depth)?;
        self.draw_layers(&mut buffer, scene)?;
        buffer.fill(&smooth.resolved.as_surface(), MagnifySamplerFilter::Nearest);
        match scene.globe {
            Some(_) => smooth.lens.draw(&self.programs, &smooth.resolved, target)?,
            None => smooth.resolved.as_surface().fill(target, MagnifySamplerFilter::Nearest),
        }
        self.smooth = Some(smooth);
        Ok(())
    }

    fn draw_layers(&mut self, target: &mut impl Surface, scene: &Scene) -> Result<()> {
        target.clear_depth(1.0);
        if scene.wireframe || !scene.sky {
            let [red, green, blue] =
                if scene.wireframe { [0.04, 0.05, 0.09] } else { scene.lighting.nadir.into() };
            target.clear_color_srgb(red, green, blue, 1.0);
        }
        for (index, layer) in std::iter::once(scene).chain(&scene.layers).enumerate() {
            self.store.update(&self.gl, layer)?;
            if self.quality != Quality::Low {
                self.draw_shadows(layer)?;
            }
            self.draw_scene(target, layer, index == 0 && scene.sky)?;
        }
        Ok(())
    }
}
