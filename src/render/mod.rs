//! Draws scenes and the interface with glium, into a window or with no display at all.

mod headless;
mod interface;
mod lens;
mod programs;
mod shadows;
mod sky;
mod sprites;
mod store;
mod surfaces;

use std::rc::Rc;

use anyhow::Result;
use glium::backend::Context;
use glium::framebuffer::{DepthRenderBuffer, RenderBuffer, SimpleFrameBuffer};
use glium::texture::{DepthFormat, MipmapsOption, UncompressedFloatFormat};
use glium::uniforms::MagnifySamplerFilter;
use glium::{Blend, BlendingFunction, LinearBlendingFactor, Surface, Texture2d};

pub use headless::{headless_context, photograph};
pub use interface::Overlay;

use self::programs::Programs;
use self::store::Store;
use crate::content::{Files, Problem};
use crate::scene::{Pass, Quality, Scene};

const SAMPLES: u32 = 4;

pub struct Renderer {
    gl: Rc<Context>,
    pub quality: Quality,
    is_software: bool,
    programs: Programs,
    store: Store,
    sky: sky::Sky,
    shadows: Option<shadows::ShadowMap>,
    smooth: Option<SmoothTarget>,
    interface: interface::Painter,
}

/// Where a scene is drawn with multisampling, and resolved.
struct SmoothTarget {
    color: RenderBuffer,
    depth: DepthRenderBuffer,
    resolved: Texture2d,
    lens: lens::Lens,
}

impl Renderer {
    /// With no quality given, the GL renderer's name decides.
    pub fn new(gl: Rc<Context>, files: &Files, quality: Option<Quality>) -> Result<Self> {
        let quality = quality.unwrap_or_else(|| quality_for(gl.get_opengl_renderer_string()));
        log::info!("drawing with {} at {quality:?} quality", gl.get_opengl_renderer_string());
        Ok(Self {
            is_software: quality_for(gl.get_opengl_renderer_string()) == Quality::Low,
            programs: Programs::new(gl.clone(), files)?,
            store: Store::new(&gl)?,
            sky: sky::Sky::new(&gl)?,
            shadows: None,
            smooth: None,
            interface: interface::Painter::default(),
            quality,
            gl,
        })
    }

    pub fn draw(&mut self, target: &mut impl Surface, scene: &Scene, overlay: Overlay) -> Result<()> {
        self.interface.upload(&self.gl, &overlay)?;
        self.store.update(&self.gl, scene)?;
        if self.quality == Quality::Low {
            (self.shadows, self.smooth) = (None, None);
            self.draw_scene(target, scene)?;
        } else {
            self.draw_shadows(scene)?;
            let smooth = match self.smooth.take() {
                Some(smooth) if smooth.resolved.dimensions() == target.get_dimensions() => smooth,
                _ => SmoothTarget::new(&self.gl, target.get_dimensions())?,
            };
            let mut buffer = SimpleFrameBuffer::with_depth_buffer(&self.gl, &smooth.color, &smooth.depth)?;
            self.draw_scene(&mut buffer, scene)?;
            buffer.fill(&smooth.resolved.as_surface(), MagnifySamplerFilter::Nearest);
            match scene.globe {
                Some(_) => smooth.lens.draw(&self.programs, &smooth.resolved, target)?,
                None => smooth.resolved.as_surface().fill(target, MagnifySamplerFilter::Nearest),
            }
            self.smooth = Some(smooth);
        }
        self.interface.draw(&self.gl, &self.programs, target, overlay)
    }

    /// Takes in changed shaders. If they do not compile, the last good ones stay.
    pub fn reload(&mut self, files: &Files) -> Result<(), Problem> {
        self.programs.reload(files)
    }

    /// After drawing has failed: goes back to the shaders before and blames the user's, if there are any.
    pub fn recover(&mut self, error: anyhow::Error) -> Result<Problem> {
        match self.programs.roll_back() {
            Some(file) => Ok(error.downcast().unwrap_or_else(|error| Problem::new(file, None, error))),
            None => Err(error),
        }
    }

    /// For a frame that is not drawn: the interface's textures must still be kept up.
    pub fn skip(&mut self, overlay: Overlay) -> Result<()> {
        self.interface.upload(&self.gl, &overlay)
    }

    /// Near things come first and the sky late, so that a software renderer shades few pixels twice.
    fn draw_scene(&self, target: &mut impl Surface, scene: &Scene) -> Result<()> {
        target.clear_depth(1.0);
        if scene.wireframe {
            target.clear_color_srgb(0.04, 0.05, 0.09, 1.0);
            self.draw_outlines(target, scene)?;
        } else {
            if !scene.sky {
                let [red, green, blue] = scene.lighting.nadir.into();
                target.clear_color_srgb(red, green, blue, 1.0);
            }
            self.draw_pass(target, scene, Pass::Cap)?;
            self.draw_pass(target, scene, Pass::Terrain)?;
            self.draw_silhouettes(target, scene)?;
            for pass in [Pass::Hero, Pass::Figure, Pass::Backdrop] {
                self.draw_pass(target, scene, pass)?;
            }
            if scene.sky {
                self.sky.draw(&self.programs, target, scene)?;
            }
        }
        sprites::draw(&self.gl, &self.programs, target, scene)?;
        if scene.wireframe { Ok(()) } else { self.draw_pass(target, scene, Pass::Clear) }
    }
}

impl SmoothTarget {
    fn new(gl: &Rc<Context>, (width, height): (u32, u32)) -> Result<Self> {
        let format = UncompressedFloatFormat::U8U8U8U8;
        Ok(Self {
            color: RenderBuffer::new_multisample(gl, format, width, height, SAMPLES)?,
            depth: DepthRenderBuffer::new_multisample(gl, DepthFormat::I24, width, height, SAMPLES)?,
            lens: lens::Lens::new(gl, (width, height))?,
            resolved: Texture2d::empty_with_format(gl, format, MipmapsOption::NoMipmap, width, height)?,
        })
    }
}

/// Lays a colour over what is there. `source` is `One` for premultiplied colours. The target stays opaque.
fn blend(source: LinearBlendingFactor) -> Blend {
    let over = |source| BlendingFunction::Addition {
        source,
        destination: LinearBlendingFactor::OneMinusSourceAlpha,
    };
    Blend { color: over(source), alpha: over(LinearBlendingFactor::One), constant_value: Default::default() }
}

fn quality_for(renderer: &str) -> Quality {
    let name = renderer.to_lowercase();
    let any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    if any(&["llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic"]) {
        Quality::Low
    } else if any(&["nvidia", "geforce", "radeon", "apple m", "arc("]) {
        Quality::High
    } else {
        Quality::Medium
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_quality_follows_the_renderer() {
        assert_eq!(quality_for("llvmpipe (LLVM 15.0.6, 256 bits)"), Quality::Low);
        assert_eq!(quality_for("Mesa Intel(R) UHD Graphics 620"), Quality::Medium);
        assert_eq!(quality_for("NVIDIA GeForce RTX 3060/PCIe/SSE2"), Quality::High);
    }
}
