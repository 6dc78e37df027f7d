//! The window and its OpenGL context, kept as the settings have them.

use std::ffi::{CString, c_void};
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow};
use glium::backend::{Backend, Context};
use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::HasWindowHandle;
use winit::window::{Fullscreen, Icon};

use super::Options;
use crate::content::WindowMode;

/// The fields are dropped in order, so the frame outlives all that draws into it.
pub struct Window {
    gl: Rc<Context>,
    canvas: Rc<Canvas>,
    frame: winit::window::Window,
    /// The shortest time between two frames.
    pub frame_time: Duration,
    title: String,
    /// As they were last set.
    shape: ((u32, u32), WindowMode),
    vsync: Option<bool>,
}

impl Window {
    pub fn open(events: &ActiveEventLoop, options: &Options) -> Result<Self> {
        let size = LogicalSize::<u32>::from(options.window());
        let icon = image::load_from_memory(include_bytes!("../../data/icon.png"))?.into_rgba8();
        let icon = Icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok();
        let attributes = winit::window::Window::default_attributes()
            .with_title("Orbarium")
            .with_inner_size(size)
            .with_window_icon(icon);
        // A desktop finds the menu entry by this name. It holds on Wayland too.
        #[cfg(all(unix, not(target_vendor = "apple")))]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "orbarium", "orbarium");
        // The renderer does its own multisampling, so the leanest configuration is the best.
        let leanest = |configs: Box<dyn Iterator<Item = Config> + '_>| {
            let best = configs.min_by_key(|it| {
                (it.num_samples(), it.supports_transparency(), it.stencil_size(), it.depth_size())
            });
            best.expect("glutin reports an error if there is no configuration")
        };
        let template =
            ConfigTemplateBuilder::new().with_depth_size(24).with_stencil_size(0).with_alpha_size(0);
        let built =
            DisplayBuilder::new().with_window_attributes(Some(attributes)).build(events, template, leanest);
        let (frame, config) = built.map_err(|error| anyhow!("cannot open a window with OpenGL: {error}"))?;
        let frame = frame.context("cannot open a window")?;

        let api =
            ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))));
        let (api, surface) = (
            api.build(Some(frame.window_handle()?.as_raw())),
            frame.build_surface_attributes(Default::default())?,
        );
        // SAFETY: the frame is dropped last, and the context is current before glium uses it.
        let (canvas, gl) = unsafe {
            let context = config
                .display()
                .create_context(&config, &api)
                .context("Orbarium needs OpenGL 3.3 or newer")?;
            let surface = config.display().create_window_surface(&config, &surface)?;
            let size = <(u32, u32)>::from(frame.inner_size()).into();
            let canvas = Rc::new(Canvas { context: context.make_current(&surface)?, surface, size });
            (canvas.clone(), Context::new(canvas, true, Default::default())?)
        };
        let millihertz = frame.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let frame_time = Duration::from_secs(1000) / millihertz.unwrap_or(0).max(60_000);
        Ok(Self {
            gl,
            canvas,
            frame,
            frame_time,
            title: String::new(),
            shape: (options.window(), WindowMode::Window),
            vsync: None,
        })
    }

    pub fn gl(&self) -> &Rc<Context> {
        &self.gl
    }

    pub fn frame(&self) -> &winit::window::Window {
        &self.frame
    }

    /// In pixels.
    pub fn size(&self) -> (u32, u32) {
        self.canvas.size.get()
    }

    pub fn has_no_area(&self) -> bool {
        self.size().0 == 0 || self.size().1 == 0
    }

    pub fn is_put_away(&self) -> bool {
        self.frame.is_minimized() == Some(true)
    }

    pub fn resize(&self, size: (u32, u32)) {
        self.canvas.resize(size);
    }

    pub fn draw(&self) -> glium::Frame {
        glium::Frame::new(self.gl.clone(), self.size())
    }

    /// Those that its screen offers.
    pub fn resolutions(&self) -> Vec<(u32, u32)> {
        self.frame
            .current_monitor()
            .iter()
            .flat_map(|it| it.video_modes())
            .map(|mode| mode.size().into())
            .collect()
    }

    /// Changes what has changed.
    pub fn follow(&mut self, title: &str, options: &Options) {
        if self.title != title {
            title.clone_into(&mut self.title);
            self.frame.set_title(title);
        }
        let vsync = options.settings.vsync && !options.uncapped;
        if self.vsync.replace(vsync) != Some(vsync) {
            let interval = if vsync { SwapInterval::Wait(NonZeroU32::MIN) } else { SwapInterval::DontWait };
            let set = self.canvas.surface.set_swap_interval(&self.canvas.context, interval);
            set.unwrap_or_else(|error| log::info!("cannot choose vertical sync: {error}"));
        }
        let shape @ (size, mode) = (options.window(), options.settings.window);
        if std::mem::replace(&mut self.shape, shape) != shape {
            let modes = self.frame.current_monitor().into_iter().flat_map(|monitor| monitor.video_modes());
            let exact =
                modes.filter(|it| it.size() == size.into()).max_by_key(|it| it.refresh_rate_millihertz());
            self.frame.set_fullscreen(match (mode, exact) {
                (WindowMode::Window, _) => None,
                (WindowMode::Fullscreen, Some(exact)) => Some(Fullscreen::Exclusive(exact)),
                _ => Some(Fullscreen::Borderless(None)),
            });
            if mode == WindowMode::Window {
                let granted = self.frame.request_inner_size(LogicalSize::<u32>::from(size));
                granted.into_iter().for_each(|size| self.resize(size.into()));
            }
        }
    }
}

/// What glium draws with. Its own kind would keep the surface to itself, and with it the choice of vertical sync.
struct Canvas {
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    size: std::cell::Cell<(u32, u32)>,
}

// SAFETY: every method passes on to the one context and surface that this holds.
unsafe impl Backend for Canvas {
    fn swap_buffers(&self) -> Result<(), glium::SwapBuffersError> {
        self.surface.swap_buffers(&self.context).map_err(|_| glium::SwapBuffersError::ContextLost)
    }

    unsafe fn get_proc_address(&self, symbol: &str) -> *const c_void {
        CString::new(symbol)
            .map_or(std::ptr::null(), |symbol| self.context.display().get_proc_address(&symbol))
    }

    fn get_framebuffer_dimensions(&self) -> (u32, u32) {
        self.size.get()
    }

    fn resize(&self, size: (u32, u32)) {
        self.size.set(size);
        if let Some((width, height)) = NonZeroU32::new(size.0).zip(NonZeroU32::new(size.1)) {
            self.surface.resize(&self.context, width, height);
        }
    }

    fn is_current(&self) -> bool {
        self.context.is_current()
    }

    unsafe fn make_current(&self) {
        self.context
            .make_current(&self.surface)
            .unwrap_or_else(|error| log::error!("the GL context is lost: {error}"));
    }
}
