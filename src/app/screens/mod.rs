//! What the window can show, one screen at a time.

mod choices;
mod menu;
mod play;
mod watch;

use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;

use super::keyboard::{Keyboard, Stroke};
use super::{Opening, Options};
use crate::content::{Level, Library, Texts, plain};
use crate::game::{Match, Report};
use crate::scene::{Quality, Scene};
use crate::ui::Canvas;

pub trait Screen {
    /// For the window.
    fn title(&self) -> &str;

    /// The sets of bindings that hold now. Where two bind one key, the first counts.
    fn keys(&self) -> &'static [&'static str];

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared);

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene;

    /// Whether holding a key goes on moving through a list.
    fn repeats_keys(&self) -> bool {
        false
    }

    /// The window has lost the keyboard.
    fn look_away(&mut self) {}

    /// The screen is about to go, perhaps with the whole program. It may be told twice.
    fn leave(&mut self, _: &mut Shared) {}
}

pub struct Frame<'a> {
    pub canvas: Canvas<'a>,
    pub keyboard: &'a Keyboard,
    /// Seconds since the last one.
    pub elapsed: f32,
}

pub enum Next {
    Menu,
    Play(Arc<Level>),
    Quit,
}

/// What outlasts a screen.
pub struct Shared {
    pub library: Library,
    pub texts: Rc<Texts>,
    pub options: Options,
    pub quality: Quality,
    pub next: Option<Next>,
    /// Of the last match.
    pub report: Option<Report>,
    /// What went wrong without stopping the game; the program ends with it.
    pub failure: Option<anyhow::Error>,
}

impl Shared {
    pub fn new(library: Library, options: Options, quality: Quality) -> Self {
        let texts = Rc::new(library.interface.texts.clone());
        Self { library, texts, options, quality, next: None, report: None, failure: None }
    }

    fn title_for(&self, game: &dyn Match) -> String {
        format!("{} – {}", plain(&game.level().heading.title), self.texts.get("title"))
    }
}

pub fn open(shared: &mut Shared, opening: Opening) -> Result<Box<dyn Screen>> {
    Ok(match opening {
        Opening::Menu => Box::new(menu::Menu::new(shared)?),
        Opening::Play(level) => Box::new(play::Play::new(shared, level)?),
        Opening::Watch(playback) => Box::new(watch::Watch::new(shared, *playback)),
    })
}

/// The screen that comes next, or none if the program should end.
pub fn follow(shared: &mut Shared, next: Next) -> Option<Box<dyn Screen>> {
    let opening = match next {
        Next::Menu => Opening::Menu,
        Next::Play(level) => Opening::Play(level),
        Next::Quit => return None,
    };
    open(shared, opening).map_err(|error| shared.failure = Some(error)).ok()
}
