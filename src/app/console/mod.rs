//! The game as a player has it, less the window and the devices: input goes in, and frames to draw and play come out.

mod input;
mod pointer;

use std::path::Path;

use anyhow::Result;
use image::RgbImage;

use self::pointer::Pointer;
use super::buttons::Buttons;
use super::pads::Pads;
use super::screens::{self, Frame, Listener, Screen, SettingsForm, Shared};
use super::{Opening, Options};
use crate::content::{Library, Quality, plain};
use crate::game::{Report, crash};
use crate::scene::{Channel, Heard, Mix, Scene};
use crate::ui::{self, Canvas};

/// In seconds: how long a notice stays, a new screen takes to fade in, and a still one to come to rest.
const NOTICE: f32 = 6.0;
const FADE: f32 = 0.3;
const SETTLING: f32 = 1.5;
pub const MOST_PLAYERS: usize = 4;

/// One frame.
pub struct Shown {
    pub scene: Scene,
    pub interface: egui::FullOutput,
    pub mix: Mix,
    /// Pads by their number, each with a strength from 0 to 1.
    pub rumbles: Vec<(usize, f32)>,
}

pub struct Console {
    pub(super) shared: Shared,
    pub(super) screen: Box<dyn Screen>,
    /// The settings, while they lie over the screen.
    over: Option<SettingsForm>,
    context: egui::Context,
    players: [Buttons; MOST_PLAYERS],
    /// How many of them the keys and pads are shared among.
    seated: usize,
    pads: Pads,
    pointer: Pointer,
    /// The place in the alphabet of the letter that a pad is choosing.
    spelt: Option<usize>,
    cues: Mix,
    /// With the seconds left.
    notice: Option<(String, f32)>,
    /// Seconds since the screen came, and since anything was pressed or moved.
    age: f32,
    pub(super) wants_picture: bool,
    is_done: bool,
}

impl Drop for Console {
    fn drop(&mut self) {
        crash::on_panic(|| self.put_away());
    }
}

impl Console {
    pub fn new(library: Library, options: Options, opening: Opening, quality: Quality) -> Result<Self> {
        let (context, mut shared) = (ui::context(&library.files)?, Shared::new(library, options, quality));
        Ok(Self {
            screen: screens::open(&mut shared, opening)?,
            over: None,
            players: Default::default(),
            seated: 1,
            pads: Pads::default(),
            pointer: Pointer::default(),
            spelt: None,
            cues: Mix::default(),
            notice: None,
            age: FADE,
            wants_picture: false,
            is_done: false,
            shared,
            context,
        })
    }

    pub fn context(&self) -> &egui::Context {
        &self.context
    }

    pub fn title(&self) -> String {
        let (texts, own) =
            (&self.shared.texts, self.over.as_ref().map_or(self.screen.title(), Listener::title));
        let parts = [texts.phrase(texts.get(own)), texts.get("title")].map(plain);
        parts.join(" – ").trim_start_matches(" – ").to_owned()
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Whether the next frame would look like the last.
    pub fn is_still(&self) -> bool {
        let is_calm = self.shared.idle.min(self.age) > SETTLING
            && self.notice.is_none()
            && self.shared.notice.is_none();
        is_calm && self.screen.is_still() && self.shared.next.is_none() && !self.wants_picture
    }

    /// Whether frames must go on although nobody sees them.
    pub fn is_needed(&self) -> bool {
        self.screen.is_shared() || self.shared.options.is_scripted()
    }

    /// The user wants the window closed.
    pub fn ask_to_close(&mut self) {
        (self.over, self.shared.idle) = (None, 0.0);
        self.is_done = self.screen.may_close(&mut self.shared);
    }

    pub fn drop_file(&mut self, file: &Path) {
        (self.over, self.shared.idle) = (None, 0.0);
        self.screen.dropped(file, &mut self.shared);
    }

    /// Returns how the last match stood, if there was one.
    pub fn close(mut self) -> Result<Option<Report>> {
        self.put_away().map(|()| self.shared.report.take())
    }

    fn put_away(&mut self) -> Result<()> {
        self.screen.leave(&mut self.shared);
        self.shared.save();
        self.shared.failure.take().map_or(Ok(()), Err)
    }

    /// A scene that a level's card needs a picture of. Give that to [`Console::portray`].
    pub fn sitter(&mut self) -> Option<Scene> {
        self.shared.portraits.sitter.take()
    }

    pub fn portray(&mut self, picture: &RgbImage) {
        self.shared.portraits.finish(picture, &self.context);
    }

    /// For a window of so many pixels, and so many of them to each of the desktop's points.
    pub fn fit(&self, size: (u32, u32), density: f32) {
        let scale = self.shared.options.settings.scale.clamp(0.5, self.screen.most_scale());
        self.context.options_mut(|options| options.zoom_factor = ui::zoom_for(size) * scale / density);
    }

    pub fn frame(&mut self, mut input: egui::RawInput, elapsed: f32) -> Shown {
        self.pass(elapsed, &mut input);
        self.change_screen();
        let fresh = self.shared.notice.take().map(|text| (text, NOTICE));
        self.notice =
            fresh.or(self.notice.take().map(|(text, left)| (text, left - elapsed))).filter(|it| it.1 > 0.0);
        (self.age, self.shared.idle) = (self.age + elapsed, self.shared.idle + elapsed);

        let (texts, mut scene) = (self.shared.texts.clone(), None);
        let interface = self.context.run_ui(input, |ui| {
            let mut hidden = ui.new_child(egui::UiBuilder::new().invisible());
            hidden.set_clip_rect(egui::Rect::NOTHING);
            let unseen = Canvas::new(&hidden, &texts);
            let frame = |ui| Frame {
                canvas: Canvas::new(ui, &texts),
                hidden: &unseen,
                buttons: &self.players[0],
                players: &self.players,
                elapsed,
            };
            let (top, under) = (frame(ui), frame(if self.over.is_some() { &hidden } else { ui }));
            scene = Some(self.screen.frame(&under, &mut self.shared));
            self.over.iter_mut().for_each(|over| over.frame(&top, &mut self.shared));
            ui::draw_fade(&top.canvas, 1.0 - self.age / FADE);
            self.notice.iter().for_each(|notice| ui::draw_message(&top.canvas, &notice.0));
            if !self.shared.troubles.is_empty() {
                ui::draw_troubles(&top.canvas, &self.shared.troubles.lines(&texts));
            }
            self.pointer.shown().into_iter().for_each(|at| ui::draw_pointer(&top.canvas, at));
        });
        let mut scene = scene.expect("egui lays every frame out");
        let (mix, rumbles) = self.listen(&mut scene);
        Shown { scene, interface, mix, rumbles }
    }

    /// What all panes hear, and what their players feel.
    fn listen(&mut self, scene: &mut Scene) -> (Mix, Vec<(usize, f32)>) {
        let (mut mix, mut rumbles) = (std::mem::take(&mut self.cues), Vec::new());
        let panes = std::iter::once(&mut scene.mix).chain(scene.beside.iter_mut().map(|pane| &mut pane.mix));
        for (player, heard) in panes.enumerate() {
            let felt =
                |cue: &Heard| Some(*self.shared.library.interface.sound(&cue.name)?.rumble * cue.volume);
            let strength = heard.cues.iter().filter(|cue| cue.is_felt).filter_map(felt).fold(0.0, f32::max);
            let pads = self.pads.numbers().filter(|&pad| self.pads.player_of(pad, self.seated) == player);
            let shakes = strength > 0.0
                && self.shared.options.settings.rumble
                && (self.shared.uses_pad || self.seated > 1);
            rumbles.extend(pads.filter(|_| shakes).map(|pad| (pad, strength)));
            mix.cues.append(&mut heard.cues);
            mix.drones.append(&mut heard.drones);
        }
        if mix.drones.iter().all(|drone| drone.channel != Channel::Music) {
            mix.music("bridge", 0.0);
        }
        (mix, rumbles)
    }

    fn change_screen(&mut self) {
        match (self.shared.shows_settings, &self.over) {
            (true, None) => {
                self.release_all();
                self.over = Some(SettingsForm::default());
            }
            (false, Some(_)) => self.over = None,
            _ => {}
        }
        if let Some(next) = self.shared.next.take() {
            self.screen.leave(&mut self.shared);
            match screens::follow(&mut self.shared, next) {
                Some(screen) => (self.screen, self.age, self.notice) = (screen, 0.0, None),
                None => self.is_done = true,
            }
            (self.over, self.shared.shows_settings, self.shared.idle) = (None, false, 0.0);
            self.shared.has_stalled = true;
        }
    }
}
