//! The window's event loop: passes input to the console, and draws and plays its frames at the display's rate.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use image::RgbImage;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::WindowId;

use super::clock::LONGEST_FRAME;
use super::console::{Console, Shown};
use super::screens::{PORTRAIT, Trouble};
use super::window::Window;
use super::{Opening, Options};
use crate::audio::{Bank, Speaker};
use crate::content::{Files, Library, Watch, replace_file, unused_file};
use crate::game::{Report, crash};
use crate::render::{Overlay, Renderer, photograph};
use crate::ui;

/// While nothing is drawn, pads and files are looked at this often.
const DOZE: Duration = Duration::from_millis(50);

/// Runs until the player leaves. Returns how the last match stood, if there was one.
pub fn run(library: Library, options: Options, opening: Opening) -> Result<Option<Report>> {
    crate::scene::Textures::prepare();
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
        let is_over = |it: &Running| it.console.is_done() || it.is_gone || crash::must_stop();
        if outcome.is_err() || self.running.as_ref().is_some_and(is_over) {
            let report = self.running.take().map_or(Ok(None), |running| running.console.close());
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
        let waited = self.running.as_mut().map_or(Ok(()), |running| running.wait(events));
        self.settle(events, waited);
    }
}

/// The fields are dropped in order, so the window outlives all that draws into it.
struct Running {
    console: Console,
    watch: Option<Watch>,
    speaker: Speaker,
    #[cfg(feature = "pads")]
    pads: super::pad_driver::PadDriver,
    /// Where each screenshot has gone, once it is written.
    pictures: (Sender<Result<std::path::PathBuf>>, Receiver<Result<std::path::PathBuf>>),
    renderer: Renderer,
    pointer: egui_winit::State,
    window: Window,
    ctrl: bool,
    is_focused: bool,
    is_covered: bool,
    /// Something has happened that the last frame does not show.
    is_stale: bool,
    is_muted: bool,
    is_gone: bool,
    last_frame: Option<Instant>,
    next_frame: Instant,
}

impl Running {
    fn open(events: &ActiveEventLoop, library: Library, options: Options, opening: Opening) -> Result<Self> {
        let window = Window::open(events, &options)?;
        let renderer = Renderer::new(window.gl().clone(), &library.files, options.settings.quality)?;
        Files::make_own_folders()
            .unwrap_or_else(|error| log::info!("cannot make the user's folders: {error}"));
        let watch = Watch::new(&library.files)
            .inspect_err(|error| log::warn!("saved files will not be noticed: {error}"));
        let mut console = Console::new(library, options, opening, renderer.quality)?;
        console.shared.suitable_quality = renderer.suitable_quality();
        console.shared.resolutions = window.resolutions();
        let mut running = Self {
            pointer: egui_winit::State::new(
                console.context().clone(),
                egui::ViewportId::ROOT,
                window.frame(),
                None,
                None,
                None,
            ),
            watch: watch.ok(),
            speaker: Speaker::open(),
            #[cfg(feature = "pads")]
            pads: super::pad_driver::PadDriver::open(),
            pictures: channel(),
            ctrl: false,
            is_focused: false,
            is_covered: false,
            is_stale: true,
            is_muted: false,
            is_gone: false,
            last_frame: None,
            next_frame: Instant::now(),
            console,
            renderer,
            window,
        };
        running.stock_sounds();
        running
            .console
            .shared
            .troubles
            .note(Trouble::Shaders, running.renderer.stale_shaders().into_result());
        Ok(running)
    }

    fn handle(&mut self, event: WindowEvent) -> Result<()> {
        self.is_stale = true;
        match event {
            WindowEvent::RedrawRequested => return self.frame(),
            WindowEvent::CloseRequested => self.console.ask_to_close(),
            WindowEvent::Destroyed => self.is_gone = true,
            WindowEvent::DroppedFile(file) => self.console.drop_file(&file),
            WindowEvent::Occluded(is_covered) => self.is_covered = is_covered,
            WindowEvent::Resized(size) => self.window.resize(size.into()),
            WindowEvent::Focused(is_focused) => {
                if std::mem::replace(&mut self.is_focused, is_focused) && !is_focused {
                    self.console.look_away();
                }
            }
            WindowEvent::KeyboardInput { event: ref key, is_synthetic, .. } => {
                if !self.take_key(key, is_synthetic) {
                    _ = self.pointer.on_window_event(self.window.frame(), &event);
                }
            }
            _ => {
                if let WindowEvent::ModifiersChanged(held) = event {
                    self.ctrl = held.state().control_key();
                }
                _ = self.pointer.on_window_event(self.window.frame(), &event);
            }
        }
        Ok(())
    }

    /// Says whether the key was for the game rather than for a text field.
    fn take_key(&mut self, event: &KeyEvent, is_synthetic: bool) -> bool {
        let key = if let PhysicalKey::Code(key) = event.physical_key { key } else { KeyCode::Fn };
        let is_text = self.console.is_writing(key, self.ctrl)
            && !matches!(key, KeyCode::ControlLeft | KeyCode::ControlRight);
        if !event.state.is_pressed() {
            self.console.release(key);
        } else if !is_text && !is_synthetic {
            self.console.press(key, event.text.as_deref(), event.repeat);
        }
        !is_text
    }

    /// Asks for a frame when one is due. While the game is paused or out of sight, none is.
    fn wait(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let now = Instant::now();
        #[cfg(feature = "pads")]
        for (pad, event) in self.pads.poll() {
            let is_plug = matches!(event, super::PadEvent::Connected | super::PadEvent::Gone);
            if self.is_focused || is_plug {
                self.console.pad(pad, event);
            }
        }
        self.reload(now);
        let is_hidden = self.is_hidden();
        if (is_hidden && !self.console.is_needed()) || (self.console.is_still() && !self.is_stale) {
            self.last_frame = None;
            if is_hidden && !std::mem::replace(&mut self.is_muted, true) {
                self.speaker.play(Default::default(), Default::default());
            }
            events.set_control_flow(ControlFlow::WaitUntil(now + DOZE));
        } else if now < self.next_frame {
            events.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
        } else if is_hidden {
            // A hidden window may never be asked to draw.
            self.frame()?;
            events.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
        } else {
            self.window.frame().request_redraw();
            events.set_control_flow(ControlFlow::WaitUntil(now + DOZE));
        }
        Ok(())
    }

    fn is_hidden(&self) -> bool {
        self.is_covered || self.window.has_no_area() || (!self.is_focused && self.window.is_put_away())
    }

    fn frame(&mut self) -> Result<()> {
        let (now, shared) = (Instant::now(), &mut self.console.shared);
        let last = self.last_frame.replace(now).filter(|_| !std::mem::take(&mut shared.has_stalled));
        let elapsed = last.map_or(0.0, |last| (now - last).as_secs_f32().min(LONGEST_FRAME));
        let frame_time = if shared.options.uncapped { Duration::ZERO } else { self.window.frame_time };
        (self.next_frame, self.is_stale) =
            ((self.next_frame + frame_time).clamp(now, now + frame_time), false);
        for saved in self.pictures.1.try_iter() {
            shared.notice = shared
                .mention(saved)
                .map(|file| shared.texts.fill("world_saved", &[&file.display()]))
                .or(shared.notice.take());
        }

        self.console.fit(self.window.size(), self.window.frame().scale_factor() as f32);
        let shown = self.console.frame(self.pointer.take_egui_input(self.window.frame()), elapsed);
        if now.elapsed() > self.window.frame_time {
            log::debug!(
                "a frame of {} took {} ms before drawing",
                self.console.title(),
                now.elapsed().as_millis()
            );
        }
        let Shown { scene, interface, mix, rumbles: _rumbles } = shown;
        #[cfg(feature = "pads")]
        _rumbles.into_iter().for_each(|(pad, strength)| _ = self.pads.rumble(pad, strength));
        let shared = &self.console.shared;
        self.speaker.play(mix, shared.options.settings.volumes);
        self.is_muted = false;
        self.window.follow(&self.console.title(), &shared.options);
        (self.renderer.quality, self.renderer.palette) =
            (shared.quality, shared.options.palette(&shared.library));

        let overlay = Overlay::new(self.console.context(), interface);
        if self.is_hidden() {
            return self.renderer.skip(overlay);
        }
        let drawn = if std::mem::take(&mut self.console.wants_picture) {
            photograph(&mut self.renderer, self.window.size(), &scene, overlay)
                .map(|picture| self.keep(picture))
        } else {
            let mut target = self.window.draw();
            let drawn = self.renderer.draw(&mut target, &scene, overlay);
            target.finish()?;
            drawn
        };
        if let Err(error) = drawn.and_then(|()| self.portray()) {
            self.console.shared.troubles.note(Trouble::Shaders, Err::<(), _>(self.renderer.recover(error)?));
        }
        Ok(())
    }

    fn portray(&mut self) -> Result<()> {
        let Some(scene) = self.console.sitter() else { return Ok(()) };
        photograph(&mut self.renderer, PORTRAIT, &scene, Overlay::default())
            .map(|it| self.console.portray(&it))
    }

    /// Writes a screenshot, on another thread.
    fn keep(&self, picture: RgbImage) {
        let (folder, done) = (self.console.shared.folder("screenshots"), self.pictures.0.clone());
        let write = move || {
            static NAMING: std::sync::Mutex<()> = std::sync::Mutex::new(());
            let (_turn, mut bytes) = (NAMING.lock(), Vec::new());
            let file = unused_file(&folder.context("there is no folder for pictures")?, "orbarium", "png");
            picture.write_to(&mut std::io::Cursor::new(&mut bytes), image::ImageFormat::Png)?;
            replace_file(&file, &bytes)
                .with_context(|| format!("cannot write {}", file.display()))
                .map(|()| file)
        };
        std::thread::spawn(move || done.send(write()));
    }

    fn stock_sounds(&mut self) {
        let shared = &mut self.console.shared;
        let (bank, problems) = Bank::new(&shared.library);
        shared.troubles.note(Trouble::Sounds, problems.into_result());
        self.speaker.stock(bank);
    }

    /// Takes in whatever has been saved since the last look.
    fn reload(&mut self, now: Instant) -> Option<()> {
        let (watch, context) = (self.watch.as_mut()?, self.console.context().clone());
        let Console { shared, screen, .. } = &mut self.console;
        watch.follow(screen.file().as_deref());
        let files = watch.poll(now).then(|| shared.library.files.clone())?;
        shared.troubles.note(Trouble::Shaders, self.renderer.reload(&files));
        shared.troubles.note(Trouble::Font, ui::set_font(&context, &files));
        shared
            .troubles
            .note(Trouble::Data, Library::read(files))
            .into_iter()
            .for_each(|library| shared.adopt(library));
        screen.reload(shared);
        shared.idle = 0.0;
        self.stock_sounds();
        log::info!("reloaded in {} ms", now.elapsed().as_millis());
        Some(())
    }
}
