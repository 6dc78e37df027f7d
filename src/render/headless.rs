//! Drawing with no display: a GL context on an EGL device, and a picture read back from it.

use std::rc::Rc;

use anyhow::{Context as _, Result};
use glium::backend::Context;
use glium::texture::RawImage2d;
use image::{DynamicImage, RgbImage, RgbaImage};

use super::{Overlay, Renderer};
use crate::scene::Scene;

pub fn photograph(
    renderer: &mut Renderer,
    (width, height): (u32, u32),
    scene: &Scene,
    overlay: Overlay,
) -> Result<RgbImage> {
    let gl = renderer.gl.clone();
    let sheet = super::views::Sheet::new(&gl, (width, height))?;
    renderer.draw(&mut sheet.surface(&gl)?, scene, overlay)?;
    let raw: RawImage2d<u8> = sheet.color.read();
    let picture =
        RgbaImage::from_raw(width, height, raw.data.into_owned()).context("GL returned too few pixels")?;
    Ok(DynamicImage::from(picture).flipv().into_rgb8())
}

#[cfg(target_vendor = "apple")]
pub fn headless_context() -> Result<Rc<Context>> {
    anyhow::bail!("drawing without a window needs EGL, which this system does not have")
}

#[cfg(not(target_vendor = "apple"))]
pub use egl::headless_context;

#[cfg(not(target_vendor = "apple"))]
mod egl {
    use std::ffi::{CString, c_void};

    use glium::backend::Backend;
    use glutin::api::egl::context::PossiblyCurrentContext;
    use glutin::api::egl::device::Device;
    use glutin::api::egl::display::Display;
    use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
    use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
    use glutin::prelude::*;

    use super::*;

    /// On the first device that offers OpenGL 3.3.
    pub fn headless_context() -> Result<Rc<Context>> {
        const NONE: &str = "cannot draw without a window: no EGL device offers OpenGL 3.3";
        let mut devices = Device::query_devices().context(NONE)?;
        devices
            .find_map(|device| open(&device).inspect_err(|error| log::debug!("{error:#}")).ok())
            .context(NONE)
    }

    fn open(device: &Device) -> Result<Rc<Context>> {
        let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty()).build();
        let api = ContextApi::OpenGl(Some(Version::new(3, 3)));
        // SAFETY: no native display or window is involved, and the context is current before glium uses it.
        unsafe {
            let display = Display::with_device(device, None)?;
            let config = display.find_configs(template)?.next().context("the device has no configuration")?;
            let context = display.create_context(
                &config,
                &ContextAttributesBuilder::new().with_context_api(api).build(None),
            )?;
            Ok(Context::new(
                Surfaceless { context: context.make_current_surfaceless()?, display },
                true,
                Default::default(),
            )?)
        }
    }

    struct Surfaceless {
        context: PossiblyCurrentContext,
        display: Display,
    }

    // SAFETY: every method passes on to the one context that this holds.
    unsafe impl Backend for Surfaceless {
        fn swap_buffers(&self) -> Result<(), glium::SwapBuffersError> {
            Ok(())
        }

        unsafe fn get_proc_address(&self, symbol: &str) -> *const c_void {
            CString::new(symbol).map_or(std::ptr::null(), |symbol| self.display.get_proc_address(&symbol))
        }

        fn get_framebuffer_dimensions(&self) -> (u32, u32) {
            (1, 1)
        }

        fn resize(&self, _: (u32, u32)) {}

        fn is_current(&self) -> bool {
            self.context.is_current()
        }

        unsafe fn make_current(&self) {
            if let Err(error) = self.context.make_current_surfaceless() {
                log::error!("the GL context is lost: {error}");
            }
        }
    }
}
