//! A player at a console, who can read the screen.

use egui::epaint::{ClippedShape, Shape};
use egui::{Event, PointerButton, Pos2, Rect};
use orbarium::app::{Console, Opening, Options, PadEvent, Shown};
use orbarium::content::{Button, Level, Quality, Settings};
use orbarium::game::Report;
use tempfile::TempDir;
use winit::keyboard::KeyCode;

use crate::support::LIBRARY;

/// A piece of text on the screen.
#[derive(Debug)]
pub struct Words {
    pub text: String,
    pub rect: Rect,
    pub clip: Rect,
    pub is_cut: bool,
}

pub struct Player {
    pub console: Console,
    pub home: TempDir,
    /// The window's pixels, and how many of them make one of the desktop's points.
    pub window: ((u32, u32), f32),
    pub shown: Option<Shown>,
    /// Every sound that has begun, and every rumble.
    pub heard: Vec<String>,
    pub felt: Vec<(usize, f32)>,
    events: Vec<Event>,
    time: f64,
}

impl Player {
    pub fn new(opening: Opening, change: impl FnOnce(&mut Options)) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut options = Options {
            seed: Some(1),
            home: Some(home.path().into()),
            settings_file: Some(home.path().join("settings.yaml")),
            ..Options::new(&LIBRARY)
        };
        options.settings.language = Some("en".to_owned());
        change(&mut options);
        let console =
            Console::new(LIBRARY.personalised(&options.settings), options, opening, Quality::Low).unwrap();
        let (heard, felt, events) = Default::default();
        let mut player =
            Self { console, home, window: ((1280, 720), 1.0), shown: None, heard, felt, events, time: 0.0 };
        player.frame(0.0);
        player
    }

    pub fn playing(level: impl Into<Level>) -> Self {
        Self::new(Opening::Play(level.into()), |_| {})
    }

    pub fn in_the_menu(change: impl FnOnce(&mut Options)) -> Self {
        let mut player = Self::new(Opening::Intro, change);
        player.keys("Space").wait(1.0);
        player
    }

    pub fn frame(&mut self, elapsed: f32) -> &mut Self {
        let (size, density) = self.window;
        self.console.fit(size, density);
        self.time += f64::from(elapsed);
        let points =
            egui::vec2(size.0 as f32, size.1 as f32) / (self.console.context().zoom_factor() * density);
        let mut input = egui::RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, points)),
            events: std::mem::take(&mut self.events),
            time: Some(self.time),
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(density);
        let mut shown = self.console.frame(input, elapsed);
        shown.interface.textures_delta.clear();
        self.heard.extend(shown.mix.cues.iter().map(|cue| cue.name.clone()));
        self.felt.extend(&shown.rumbles);
        self.shown = Some(shown);
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds * 10.0).round() as u32).fold(self, |player, _| player.frame(0.1))
    }

    pub fn hold(&mut self, key: KeyCode) -> &mut Self {
        self.console.press(key, None, false);
        self
    }

    /// Taps them one after the other. `Down*3` is three taps within one frame.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for word in keys.split(' ') {
            let (name, count) =
                word.split_once('*').map_or((word, 1), |(name, count)| (name, count.parse().unwrap()));
            let arrow = ["Up", "Down", "Left", "Right"].contains(&name);
            let key =
                serde_json::from_value(format!("{}{name}", if arrow { "Arrow" } else { "" }).into()).unwrap();
            for _ in 0..count {
                self.hold(key).console.release(key);
            }
            self.frame(0.02).frame(0.02);
        }
        self
    }

    pub fn buttons(&mut self, pad: usize, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            [true, false]
                .into_iter()
                .for_each(|is_down| self.console.pad(pad, PadEvent::Button(button, is_down)));
            self.frame(0.02).frame(0.02);
        }
        self
    }

    pub fn lean(&mut self, pad: usize, at: [f32; 2]) -> &mut Self {
        self.console.pad(pad, PadEvent::Stick { is_right: false, at });
        self
    }

    pub fn mouse(&mut self, pos: Pos2, button: Option<(PointerButton, bool)>) -> &mut Self {
        let modifiers = Default::default();
        self.events.push(button.map_or(Event::PointerMoved(pos), |(button, pressed)| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        }));
        self.frame(0.02)
    }

    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        let first = |pressed| Some((PointerButton::Primary, pressed));
        self.mouse(at, None)
            .mouse(at, None)
            .mouse(at, first(true))
            .mouse(at, first(false))
            .frame(0.02)
            .frame(0.02)
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        let words = self.words();
        let at = words
            .iter()
            .find(|it| it.text == text)
            .unwrap_or_else(|| panic!("no {text} in {}", self.screen()))
            .rect
            .center();
        self.click_at(at)
    }

    pub fn words(&self) -> Vec<Words> {
        fn read(shape: &Shape, clip: Rect, words: &mut Vec<Words>) {
            match shape {
                Shape::Vec(shapes) => shapes.iter().for_each(|shape| read(shape, clip, words)),
                Shape::Text(text) if !text.galley.text().trim().is_empty() && text.opacity_factor > 0.0 => {
                    let rect = text.galley.mesh_bounds.translate(text.pos.to_vec2());
                    words.push(Words {
                        text: text.galley.text().to_owned(),
                        rect,
                        clip,
                        is_cut: text.galley.elided,
                    });
                }
                _ => {}
            }
        }
        let mut words = Vec::new();
        for ClippedShape { clip_rect, shape, .. } in &self.shown.as_ref().unwrap().interface.shapes {
            read(shape, *clip_rect, &mut words);
        }
        words.retain(|it| it.clip.intersects(it.rect));
        words
    }

    pub fn screen(&self) -> String {
        self.words().iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" | ")
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text} in {}", self.screen());
        self
    }

    #[track_caller]
    pub fn is_at(&mut self, title: &str) -> &mut Self {
        assert_eq!(self.console.title().split(" – ").next(), Some(title), "{}", self.screen());
        self
    }

    pub fn stored_settings(&self) -> Settings {
        orbarium::content::Kept::read(&self.home.path().join("settings.yaml")).unwrap()
    }

    pub fn report(self) -> Report {
        self.console.close().unwrap().unwrap()
    }
}

/// A corridor with the start at its western end, and pellets to the east of it.
pub fn corridor(pellets: usize) -> Level {
    let wall = "#".repeat(pellets + 3);
    crate::support::level(
        "title: Corridor\nlegend: {P: {start: true, facing: east}}",
        &[&format!("{wall}/#P{}#/{wall}", ".".repeat(pellets))],
    )
    .into()
}

/// A long level lane to the north.
pub fn lane() -> Level {
    let rows = ["1G 1G 1G 1G 1G"].into_iter().chain(["1 1 1 1 1"; 80]).chain(["1 1 1P 1 1", "1 1 1 1 1"]);
    let text = crate::marble::support::text(
        "title: Lane\nlegend: {P: {start: true, facing: north}}",
        &rows.collect::<Vec<_>>().join(";"),
    );
    LIBRARY.level_from(orbarium::content::Source::new("lane.yaml", text), None).unwrap()
}
