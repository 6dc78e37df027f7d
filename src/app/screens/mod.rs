//! What the window can show, one screen at a time.

mod choices;
mod edit;
mod errands;
mod form;
mod hints;
mod host;
mod join;
mod lobby;
mod menu;
mod new_world;
mod party;
mod play;
mod profile;
mod race;
mod shared;
mod show;
mod troubles;
mod watch;
mod worlds;

use std::path::PathBuf;

use anyhow::Result;

pub use self::shared::Shared;
use self::show::Show;
pub use self::troubles::Trouble;
use super::keyboard::{Keyboard, Stroke};
use super::{Desk, Opening};
use crate::content::Level;
use crate::game::Worlds;
use crate::game::lan::Party;
use crate::scene::Scene;
use crate::ui::Canvas;

pub trait Screen {
    /// For the window: a level's title or the key of a text, or nothing.
    fn title(&self) -> &str;

    /// The sets of bindings that hold now. Where two bind one key, the first counts.
    fn keys(&self) -> &'static [&'static str];

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared);

    /// Text by the keyboard's own layout. It comes only while the set `form` holds.
    fn typed(&mut self, _: &str, _: &mut Shared) {}

    /// Whether holding a key goes on moving through a list, or erasing.
    fn repeats_keys(&self) -> bool {
        self.keys() == ["form"]
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene;

    /// What goes on behind a form.
    fn show(&mut self) -> Option<&mut Show> {
        None
    }

    /// The file of the level that it is about, which is watched for changes.
    fn file(&mut self) -> Option<PathBuf> {
        self.show()?.level().origin.file.clone()
    }

    /// Some files have been saved, and the library is as new as it can be.
    fn reload(&mut self, shared: &mut Shared) {
        self.show().into_iter().for_each(|show| show.reload(shared));
    }

    /// The user wants the window closed. A screen that would lose work asks first.
    fn may_close(&mut self, _: &mut Shared) -> bool {
        true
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

/// The level in the last five is what shows behind them.
pub enum Next {
    Menu,
    Quit,
    Edit(Desk),
    Play(Level),
    Host(Level),
    Join(Level),
    Worlds(Level),
    NewWorld(Worlds, Level),
    Party(Box<dyn Party>, Level),
}

pub fn open(shared: &mut Shared, opening: Opening) -> Result<Box<dyn Screen>> {
    Ok(match opening {
        Opening::Menu => Box::new(menu::Menu::new(shared)?),
        Opening::Play(level) => Box::new(play::Play::new(shared, level)?),
        Opening::Edit(desk) => Box::new(edit::Edit::new(shared, desk)?),
        Opening::Watch(playback) => Box::new(watch::Watch::new(shared, playback)),
        Opening::Party(party) => Box::new(party::PartyScreen::new(shared, party, shared.first_level()?)),
    })
}

/// The screen that comes next, or none if the program should end.
pub fn follow(shared: &mut Shared, next: Next) -> Option<Box<dyn Screen>> {
    shared.save_settings();
    if let Next::Host(_) | Next::Join(_) = next {
        shared.options.password.clear();
    }
    let opening = match next {
        Next::Menu => Opening::Menu,
        Next::Edit(desk) => Opening::Edit(desk),
        Next::Play(level) => Opening::Play(level),
        Next::Host(level) => return Some(Box::new(host::HostForm::new(shared, level))),
        Next::Join(level) => return Some(Box::new(join::JoinForm::new(shared, level))),
        Next::Party(party, level) => return Some(Box::new(party::PartyScreen::new(shared, party, level))),
        Next::Worlds(level) => match Worlds::of_user() {
            Some(shelf) => return Some(Box::new(worlds::WorldList::new(shared, shelf, level))),
            None => Opening::Menu,
        },
        Next::NewWorld(shelf, level) => {
            return Some(Box::new(new_world::NewWorld::new(shared, shelf, level)));
        }
        Next::Quit => return None,
    };
    open(shared, opening).map_err(|error| shared.failure = Some(error)).ok()
}
