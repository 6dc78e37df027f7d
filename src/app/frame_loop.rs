//! The window's event loop: passes input to the present screen, and draws its frames at the display's rate.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use glium::backend::Facade;
use glutin::surface::WindowSurface;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::{Window, WindowId};

use super::clock::LONGEST_FRAME;
use super::keyboard::{Keyboard, Stroke};
use super::screens::{self, Frame, Screen, Shared, Trouble};
use super::{Opening, Options, window};
use crate::content::{Files, Library, Watch, plain};
use crate::game::Report;
use crate::render::{Overlay, Renderer};
use crate::ui::{self, Canvas};

const NOTICE: Duration = Duration::from_secs(6);

/// Runs until the player leaves. Returns how the last match stood, if there was one.
pub fn run(library: Library, options: Options, opening: Opening) -> Result<Option<Report>> {
    let events = EventLoop::new().map_err(|error| {
        log::info!("{error}");
        anyhow!("there is no display to open a window on; `--headless` and `shot` work without one")
    })?;
    let mut app = App { waiting: Some((library, options, opening)), running: None, result: Ok(None) };
    events.run_app(&mut app)?;
    app.result
}

struct App {
    waiting: Option<(Library, Options, Opening)>,
    running: Option<Running>,
    result: Result<Option<Report>>,
}

impl App {
    /// Ends the loop after an error, or once the screens are done.
    fn settle(&mut self, events: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() || self.running.as_ref().is_some_and(|running| running.done) {
            let report = self.running.take().map_or(Ok(None), Running::close);
            self.result = outcome.and(report);
            events.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some((library, options, opening)) = self.waiting.take() {
            let opened =
                Running::open(events, library, options, opening).map(|running| self.running = Some(running));
            self.settle(events, opened);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let handled = self.running.as_mut().map_or(Ok(()), |running| running.handle(event));
        self.settle(events, handled);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(running) = &self.running else { return };
        if Instant::now() >= running.next_frame {
            running.window.request_redraw();
            events.set_control_flow(ControlFlow::Wait);
        } else {
            events.set_control_flow(ControlFlow::WaitUntil(running.next_frame));
        }
    }
}

/// The fields are dropped in order, so the window outlives all that draws into it.
struct Running {
    shared: Shared,
    screen: Box<dyn Screen>,
    keyboard: Keyboard,
    watch: Option<Watch>,
    renderer: Renderer,
    pointer: egui_winit::State,
    display: glium::Display<WindowSurface>,
    window: Window,
    title: Option<String>,
    /// With when it goes.
    notice: Option<(String, Instant)>,
    focused: bool,
    done: bool,
    /// The shortest time between frames.
    frame_time: Duration,
    last_frame: Option<Instant>,
    next_frame: Instant,
}

impl Running {
    fn open(events: &ActiveEventLoop, library: Library, options: Options, opening: Opening) -> Result<Self> {
        let (display, window) = window::open(events, options.window, !options.uncapped)?;
        let renderer = Renderer::new(display.get_context().clone(), &library.files, options.quality)?;
        let pointer = egui_winit::State::new(
            ui::context(&library.files)?,
            egui::ViewportId::ROOT,
            &window,
            None,
            None,
            None,
        );
        let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let rate = f64::from(millihertz.unwrap_or(0).max(60_000)) / 1000.0;
        let frame_time = Duration::from_secs_f64(if options.uncapped { 0.0 } else { 1.0 / rate });
        Files::make_own_folders()
            .unwrap_or_else(|error| log::info!("cannot make the user's folders: {error}"));
        let watch = Watch::new(&library.files)
            .inspect_err(|error| log::warn!("saved files will not be noticed: {error}"));
        let mut shared = Shared::new(library, options, renderer.quality);
        Ok(Self {
            screen: screens::open(&mut shared, opening)?,
            keyboard: Keyboard::default(),
            watch: watch.ok(),
            title: None,
            notice: None,
            focused: false,
            done: false,
            last_frame: None,
            next_frame: Instant::now(),
            shared,
            renderer,
            pointer,
            display,
            window,
            frame_time,
        })
    }

    fn close(mut self) -> Result<Option<Report>> {
        self.screen.leave(&mut self.shared);
        self.shared.save_settings();
        self.shared.failure.map_or(Ok(self.shared.report), Err)
    }

    fn handle(&mut self, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested => self.done = self.screen.may_close(&mut self.shared),
            WindowEvent::Destroyed => self.done = true,
            WindowEvent::KeyboardInput { .. } if self.pointer.egui_ctx().text_edit_focused() => {
                let strokes = self.keyboard.release_all();
                self.strike(strokes);
                _ = self.pointer.on_window_event(&self.window, &event);
            }
            WindowEvent::RedrawRequested => self.frame()?,
            WindowEvent::Resized(size) if size.width > 0 && size.height > 0 => {
                self.display.resize(size.into())
            }
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key, state, repeat, text, .. },
                is_synthetic,
                ..
            } => {
                let typing = state.is_pressed() && !is_synthetic && self.screen.keys() == ["form"];
                if let Some(text) = text.filter(|text| typing && !text.contains(char::is_control)) {
                    self.screen.typed(&text, &mut self.shared);
                }
                let PhysicalKey::Code(key) = physical_key else { return Ok(()) };
                self.keyboard.bind(self.shared.library.interface.bindings(self.screen.keys()));
                if !state.is_pressed() || (repeat && self.screen.repeats_keys() && self.keyboard.browses(key))
                {
                    let strokes = self.keyboard.release(key);
                    self.strike(strokes);
                }
                if state.is_pressed() && !is_synthetic {
                    let strokes = self.keyboard.press(key);
                    self.strike(strokes);
                }
            }
            WindowEvent::Focused(focused) => {
                if std::mem::replace(&mut self.focused, focused) && !focused {
                    let strokes = self.keyboard.release_all();
                    self.strike(strokes);
                    self.screen.look_away();
                }
            }
            _ => _ = self.pointer.on_window_event(&self.window, &event),
        }
        Ok(())
    }

    fn strike(&mut self, strokes: Vec<Stroke>) {
        strokes.into_iter().for_each(|stroke| self.screen.strike(stroke, &mut self.shared));
    }

    fn frame(&mut self) -> Result<()> {
        let now = Instant::now();
        let elapsed =
            self.last_frame.replace(now).map_or(0.0, |last| (now - last).as_secs_f32().min(LONGEST_FRAME));
        self.next_frame = (self.next_frame + self.frame_time).clamp(now, now + self.frame_time);
        let size: (u32, u32) = self.window.inner_size().into();
        let strokes = self.keyboard.pass(elapsed);
        self.strike(strokes);
        self.change_screen();
        self.reload(now);

        let fresh = self.shared.notice.take().map(|text| (text, now + NOTICE));
        self.notice = fresh.or(self.notice.take()).filter(|notice| now < notice.1);
        let context = self.pointer.egui_ctx().clone();
        context.options_mut(|options| {
            options.zoom_factor = ui::zoom_for(size) / self.window.scale_factor() as f32
        });
        let (texts, mut scene) = (self.shared.texts.clone(), None);
        let output = context.run_ui(self.pointer.take_egui_input(&self.window), |ui| {
            let frame = Frame { canvas: Canvas { ui, texts: &texts }, keyboard: &self.keyboard, elapsed };
            scene = Some(self.screen.frame(&frame, &mut self.shared));
            self.notice.iter().for_each(|notice| ui::draw_message(&frame.canvas, &notice.0));
            if !self.shared.troubles.is_empty() {
                ui::draw_troubles(&frame.canvas, &self.shared.troubles.lines(&texts));
            }
        });
        let overlay = Overlay::new(&context, output);
        self.renderer.quality = self.shared.quality;
        if size.0 == 0 || size.1 == 0 {
            // Minimised. The game has gone on, as others may depend on it.
            return self.renderer.skip(overlay);
        }
        let mut target = self.display.draw();
        let drawn = scene.map_or(Ok(()), |scene| self.renderer.draw(&mut target, &scene, overlay));
        target.finish()?;
        if let Err(error) = drawn {
            self.shared.troubles.note(Trouble::Shaders, Err::<(), _>(self.renderer.recover(error)?));
        }
        Ok(())
    }

    /// Takes in whatever has been saved since the last frame.
    fn reload(&mut self, now: Instant) -> Option<()> {
        let watch = self.watch.as_mut()?;
        watch.follow(self.screen.file().as_deref());
        let (files, troubles) =
            (watch.poll(now).then(|| self.shared.library.files.clone())?, &mut self.shared.troubles);
        troubles.note(Trouble::Shaders, self.renderer.reload(&files));
        troubles.note(Trouble::Font, ui::set_font(self.pointer.egui_ctx(), &files));
        troubles
            .note(Trouble::Data, Library::read(files))
            .into_iter()
            .for_each(|library| self.shared.adopt(library));
        self.screen.reload(&mut self.shared);
        log::info!("reloaded in {} ms", now.elapsed().as_millis());
        Some(())
    }

    fn change_screen(&mut self) {
        if let Some(next) = self.shared.next.take() {
            self.screen.leave(&mut self.shared);
            self.shared.troubles.forget(Trouble::Level);
            match screens::follow(&mut self.shared, next) {
                Some(screen) => (self.screen, self.last_frame, self.notice) = (screen, None, None),
                None => self.done = true,
            }
        }
        if self.title.as_deref() != Some(self.screen.title()) {
            let parts = [self.title.insert(self.screen.title().to_owned()).as_str(), "title"]
                .map(|part| plain(self.shared.texts.get(part)));
            self.window.set_title(parts.join(" – ").trim_start_matches(" – "));
        }
    }
}
