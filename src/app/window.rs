//! Opens the window and its OpenGL context.

use std::num::NonZeroU32;

use anyhow::{Context, Result, anyhow};
use glium::Display;
use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::HasWindowHandle;
use winit::window::Window;

pub fn open(
    events: &ActiveEventLoop,
    (width, height): (u32, u32),
    vsync: bool,
) -> Result<(Display<WindowSurface>, Window)> {
    let attributes =
        Window::default_attributes().with_title("Orbarium").with_inner_size(LogicalSize::new(width, height));
    // The renderer does its own multisampling, so the leanest configuration is the best.
    let leanest = |configs: Box<dyn Iterator<Item = Config> + '_>| {
        let best = configs.min_by_key(|it| {
            (it.num_samples(), it.supports_transparency(), it.stencil_size(), it.depth_size())
        });
        best.expect("glutin reports an error if there is no configuration")
    };
    let template = ConfigTemplateBuilder::new().with_depth_size(24).with_stencil_size(0).with_alpha_size(0);
    let built =
        DisplayBuilder::new().with_window_attributes(Some(attributes)).build(events, template, leanest);
    let (window, config) = built.map_err(|error| anyhow!("cannot open a window with OpenGL: {error}"))?;
    let window = window.context("cannot open a window")?;

    let api = ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))));
    let (api, surface) = (
        api.build(Some(window.window_handle()?.as_raw())),
        window.build_surface_attributes(Default::default())?,
    );
    // SAFETY: the window is returned after the display, and whoever keeps the two drops it last.
    let (context, surface) = unsafe {
        let context =
            config.display().create_context(&config, &api).context("Orbarium needs OpenGL 3.3 or newer")?;
        (context, config.display().create_window_surface(&config, &surface)?)
    };
    let context = context.make_current(&surface)?;
    let interval = if vsync { SwapInterval::Wait(NonZeroU32::MIN) } else { SwapInterval::DontWait };
    if let Err(error) = surface.set_swap_interval(&context, interval) {
        log::info!("cannot choose vertical sync: {error}");
    }
    Ok((Display::new(context, surface)?, window))
}
