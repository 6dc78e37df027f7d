//! What the window can show, one screen at a time.

mod choices;
mod demo;
mod edit;
mod endless;
mod errands;
mod form;
mod hints;
mod host;
mod join;
mod listing;
mod lobby;
mod menu;
mod new_world;
mod outing;
mod party;
mod play;
mod portraits;
mod profile;
mod race;
mod records;
mod restore_points;
mod results;
mod settings;
mod shared;
mod show;
mod troubles;
mod watch;
mod worlds;

use std::path::{Path, PathBuf};

use anyhow::Result;

pub use self::portraits::PORTRAIT;
pub use self::settings::SettingsForm;
pub use self::shared::Shared;
use self::show::Show;
pub use self::troubles::Trouble;
use super::buttons::{Buttons, Stroke};
use super::{Desk, Opening};
use crate::content::{Chord, Level};
use crate::game::lan::Party;
use crate::game::{Playback, Worlds};
use crate::scene::Scene;
use crate::ui::Canvas;

/// What has the keys and the pads: a screen, or the settings over it.
pub trait Listener {
    /// For the window: a level's title or the key of a text, or nothing.
    fn title(&self) -> &str;

    /// The sets of bindings that hold now. Where two bind one key, the first counts.
    fn keys(&self) -> &'static [&'static str];

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared);

    /// How many are steering now, on a split screen.
    fn players(&self) -> usize {
        1
    }

    /// For each of them but the first.
    fn strike_for(&mut self, _player: usize, _: Stroke, _: &mut Shared) {}

    /// Sees every key and button as it goes down, or with none a click, and says whether that is the end of it.
    fn intercepts(&mut self, _: Option<Chord>, _: &mut Shared) -> bool {
        false
    }

    /// Text by the keyboard's own layout. It comes only while the set `form` holds.
    fn typed(&mut self, _: &str, _: &mut Shared) {}

    /// Whether holding a key goes on moving through a list, or erasing.
    fn repeats_keys(&self) -> bool {
        self.keys() == ["form"]
    }
}

pub trait Screen: Listener {
    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene;

    /// The largest scale of the interface that it has room for.
    fn most_scale(&self) -> f32 {
        1.25
    }

    /// Whether it changes only when the player does something.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether other machines depend on it.
    fn is_shared(&self) -> bool {
        false
    }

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

    /// A file has been dropped on the window.
    fn dropped(&mut self, file: &Path, shared: &mut Shared) {
        if self.may_close(shared) {
            shared.open(file);
        }
    }

    /// The window has lost the keyboard, or a pad has gone.
    fn look_away(&mut self) {}

    /// The screen is about to go, perhaps with the whole program. It may be told twice.
    fn leave(&mut self, _: &mut Shared) {}
}

pub struct Frame<'a> {
    pub canvas: Canvas<'a>,
    /// For what must be laid out, but not seen.
    pub hidden: &'a Canvas<'a>,
    /// The first player's, and everyone's.
    pub buttons: &'a Buttons,
    pub players: &'a [Buttons],
    /// Seconds since the last one.
    pub elapsed: f32,
}

/// A level that comes with a list, a form or a lobby is what shows behind it.
pub enum Next {
    Menu,
    Quit,
    Edit(Desk),
    Play(Level),
    Demo(Level),
    Watch(Box<dyn Playback>),
    Host(Level),
    Join(Level),
    Worlds(Level),
    NewWorld(Worlds, Level),
    /// Of the world in this file.
    RestorePoints(Worlds, PathBuf, Level),
    Party(Box<dyn Party>, Level),
}

pub fn open(shared: &mut Shared, opening: Opening) -> Result<Box<dyn Screen>> {
    let next = match opening {
        Opening::Intro => return Ok(Box::new(menu::Menu::new(shared, true))),
        Opening::Play(level) => Next::Play(level),
        Opening::Edit(desk) => Next::Edit(desk),
        Opening::Watch(playback) => Next::Watch(playback),
        Opening::Party(party) => {
            let backdrop = party.level().map_or_else(|| shared.first_of(&[]), Ok)?;
            Next::Party(party, backdrop)
        }
    };
    make(shared, next)
}

/// The screen that comes next, or none if the program should end.
pub fn follow(shared: &mut Shared, next: Next) -> Option<Box<dyn Screen>> {
    shared.save();
    shared.troubles.forget(Trouble::Level);
    match next {
        Next::Quit => return None,
        Next::Host(_) | Next::Join(_) => shared.options.password.clear(),
        _ => {}
    }
    make(shared, next).map_err(|error| shared.failure = Some(error)).ok()
}

fn make(shared: &mut Shared, next: Next) -> Result<Box<dyn Screen>> {
    Ok(match next {
        Next::Edit(desk) => Box::new(edit::Edit::new(shared, desk)?),
        Next::Play(level @ Level::Sandbox(_)) => {
            Box::new(outing::World::new(play::Play::new(shared, level)?))
        }
        Next::Play(level) => Box::new(play::Play::new(shared, level)?),
        Next::Demo(level) => Box::new(demo::Demo::new(shared, level)),
        Next::Watch(playback) => Box::new(watch::Watch::new(shared, playback)),
        Next::Host(level) => Box::new(host::HostForm::new(shared, level)),
        Next::Join(level) => Box::new(join::JoinForm::new(shared, level)),
        Next::Party(party, level) => Box::new(party::PartyScreen::new(shared, party, level)),
        Next::Worlds(level) if let Some(folder) = shared.folder("worlds") => {
            Box::new(worlds::WorldList::new(shared, Worlds::at(folder), level))
        }
        Next::NewWorld(shelf, level) => Box::new(new_world::NewWorld::new(shared, shelf, level)),
        Next::RestorePoints(shelf, world, level) => {
            match restore_points::RestorePointList::new(shared, shelf, world, level.clone()) {
                Some(list) => Box::new(list),
                None => return make(shared, Next::Worlds(level)),
            }
        }
        Next::Menu | Next::Quit | Next::Worlds(_) => Box::new(menu::Menu::new(shared, false)),
    })
}
