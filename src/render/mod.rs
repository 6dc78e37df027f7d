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
mod views;

use std::rc::Rc;

use anyhow::Result;
use glium::backend::Context;
use glium::texture::{MipmapsOption, UncompressedFloatFormat};
use glium::{Blend, BlendingFunction, LinearBlendingFactor, Surface, Texture2d};
use nalgebra::Matrix3;

pub use headless::{headless_context, photograph};
pub use interface::Overlay;

use self::programs::Programs;
use self::store::Store;
use crate::content::{Files, Problem, Problems};
use crate::scene::{Pass, Quality, Scene};

const FORMAT: UncompressedFloatFormat = UncompressedFloatFormat::U8U8U8U8;

pub struct Renderer {
    gl: Rc<Context>,
    pub quality: Quality,
    /// Mixes every colour anew.
    pub palette: Matrix3<f32>,
    is_software: bool,
    programs: Programs,
    store: Store,
    sky: sky::Sky,
    shadows: Option<shadows::ShadowMap>,
    smooth: Option<views::SmoothTarget>,
    pane: Option<views::Sheet>,
    interface: interface::Painter,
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
            pane: None,
            palette: Matrix3::identity(),
            interface: interface::Painter::default(),
            quality,
            gl,
        })
    }

    pub fn draw(&mut self, target: &mut impl Surface, scene: &Scene, overlay: Overlay) -> Result<()> {
        self.interface.upload(&self.gl, &overlay)?;
        self.draw_views(target, scene)?;
        self.interface.draw(&self.gl, &self.programs, target, overlay, self.palette)
    }

    /// The one that suits the graphics driver.
    pub fn suitable_quality(&self) -> Quality {
        quality_for(self.gl.get_opengl_renderer_string())
    }

    /// Takes in changed shaders. If they do not compile, the last good ones stay.
    pub fn reload(&mut self, files: &Files) -> Result<(), Problems> {
        self.programs.reload(files)?;
        self.stale_shaders().into_result()
    }

    /// Those of the user's that have been set aside, being for another version.
    pub fn stale_shaders(&self) -> Problems {
        self.programs.stale()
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
        self.interface.upload(&self.gl, &overlay)?;
        self.interface.free(&overlay);
        Ok(())
    }

    /// Near things come first and the sky late, so that a software renderer shades few pixels twice.
    fn draw_scene(&self, target: &mut impl Surface, scene: &Scene, with_sky: bool) -> Result<()> {
        if scene.wireframe {
            self.draw_outlines(target, scene)?;
        } else {
            for pass in [Pass::Cap, Pass::Terrain, Pass::Far] {
                self.draw_pass(target, scene, pass)?;
            }
            self.draw_silhouettes(target, scene)?;
            for pass in [Pass::Hero, Pass::Figure, Pass::Backdrop] {
                self.draw_pass(target, scene, pass)?;
            }
            if with_sky {
                self.sky.draw(&self.programs, target, scene)?;
            }
        }
        sprites::draw(&self.gl, &self.programs, target, scene, self.palette)?;
        if scene.wireframe { Ok(()) } else { self.draw_pass(target, scene, Pass::Clear) }
    }
}

/// With no mipmaps.
fn empty_texture(gl: &Rc<Context>, (width, height): (u32, u32)) -> Result<Texture2d> {
    Ok(Texture2d::empty_with_format(gl, FORMAT, MipmapsOption::NoMipmap, width, height)?)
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
