//! What outlasts a screen.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::Next;
use super::form::cycle;
use super::troubles::{Trouble, Troubles};
use crate::app::{Desk, Options};
use crate::content::{Level, Library, Name, OrbKind, Rgb, Settings, Texts, Tweak};
use crate::editor::{Amendment, Folio};
use crate::game::{self, Records, Report};
use crate::scene::Quality;

pub struct Shared {
    pub library: Arc<Library>,
    pub texts: Rc<Texts>,
    pub options: Options,
    pub quality: Quality,
    pub next: Option<Next>,
    /// Of the last match.
    pub report: Option<Report>,
    /// Something to tell the player, on whatever screen is showing.
    pub notice: Option<String>,
    /// What went wrong without stopping the game; the program ends with it.
    pub failure: Option<anyhow::Error>,
    pub troubles: Troubles,
    pub records: Option<Records>,
    /// The player has put the ghost away.
    pub hides_ghost: bool,
    pub last_address: String,
    /// The player has begun to type a name.
    pub named: bool,
    /// The options as they were when the settings were last read or written.
    saved: Options,
}

impl Shared {
    pub fn new(library: Library, options: Options, quality: Quality) -> Self {
        let (texts, saved) = (Rc::new(library.interface.texts.clone()), options.clone());
        let notice =
            options.unreadable_settings.as_ref().map(|problem| texts.fill("settings_unreadable", &[problem]));
        Self {
            library: library.into(),
            texts,
            options,
            quality,
            next: None,
            report: None,
            notice,
            failure: None,
            troubles: Troubles::default(),
            records: Records::of_user(),
            hides_ghost: false,
            last_address: String::new(),
            named: false,
            saved,
        }
    }

    pub fn adopt(&mut self, library: Library) {
        self.options.colors = library.interface.colors.iter().map(|color| color.0).collect();
        (self.texts, self.library) = (Rc::new(library.interface.texts.clone()), library.into());
    }

    /// A level as its files have it now, unless it could not be played so.
    pub fn again(&mut self, level: &Level, tweak: &Tweak) -> Option<Level> {
        self.troubles.note(Trouble::Level, self.library.again(level, tweak).and_then(game::winnable))
    }

    /// Goes to the editor with a maze or a course, by its name or its file.
    pub fn edit(&mut self, wanted: &Path, amendments: &[Amendment]) {
        let opened = self.mention(Folio::open(&self.library, wanted).map_err(Into::into));
        self.next =
            opened.map(|(folio, sketch)| Next::Edit(Desk::Open(folio, sketch.into(), amendments.into())));
    }

    pub fn note_failure(&mut self, result: Result<()>) {
        if let Err(error) = result {
            (self.notice, self.failure) = (Some(format!("{error:#}")), Some(error));
        }
    }

    /// Tells the player of something that has gone wrong, and that the game can do without.
    pub fn mention<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.notice = Some(format!("{error:#}"))).ok()
    }

    pub fn orb(&self) -> &OrbKind {
        self.library.catalog.orb(&self.options.seat.orb)
    }

    pub fn change_orb(&mut self, by: isize) {
        let orbs: Vec<&Name> = self.library.catalog.orbs.keys().collect();
        let place = orbs.iter().position(|orb| **orb == Name::from(&self.options.seat.orb)).unwrap_or(0);
        self.options.seat.orb = orbs[cycle(place, by, orbs.len())].to_string();
    }

    pub fn first_level(&self) -> Result<Level> {
        let playable = |name| game::playable(&self.library, name).ok();
        game::listing(&self.library)
            .into_iter()
            .map(|it| it.0)
            .find_map(playable)
            .context("no level can be played; run `orbarium check`")
    }

    /// The playable level before or after one, in the order of the menu.
    pub fn next_level(&self, level: Level, by: isize) -> Level {
        let names = game::listing(&self.library);
        let place = names.iter().position(|it| it.0 == level.name).unwrap_or(0);
        let others = std::iter::successors(Some(place), |&place| Some(cycle(place, by, names.len())));
        others
            .skip(1)
            .take(names.len())
            .find_map(|place| game::playable(&self.library, &names[place].0).ok())
            .unwrap_or(level)
    }

    /// Writes only what the player has changed here, so neither the command line's options nor another running
    /// copy's changes are overwritten. A file that cannot be read is left as it is.
    pub fn save_settings(&mut self) {
        let (now, before) = (&self.options, std::mem::replace(&mut self.saved, self.options.clone()));
        let Some(path) = Settings::path().filter(|_| (&now.seat, now.port) != (&before.seat, before.port))
        else {
            return;
        };
        let saved = Settings::read(&path).and_then(|old| {
            let name = if now.seat.name == before.seat.name { old.name } else { Some(now.seat.name.clone()) };
            let orb = if now.seat.orb == before.seat.orb { old.orb } else { Some(now.seat.orb.clone()) };
            let color = if now.seat.color == before.seat.color { old.color } else { now.seat.color.map(Rgb) };
            let port = if now.port == before.port { old.port } else { now.port.try_into().ok() };
            Settings { name, orb, color, port }.write(&path)
        });
        self.notice = saved.err().map(|problem| problem.to_string()).or(self.notice.take());
    }
}
