//! What outlasts a screen.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;

use super::Next;
use super::form::cycle;
use super::menu::Room;
use super::portraits::Portraits;
use super::troubles::{Trouble, Troubles};
use crate::app::{Desk, Options};
use crate::content::{
    Kept, Kind, Level, Library, Name, OrbKind, Progress, Rgb, Settings, Texts, Tweak, Unreadable, extension,
};
use crate::editor::{Amendment, Folio, Tinker};
use crate::game::{self, Records, Report};
use crate::scene::Quality;
use crate::ui::Hints;

pub struct Shared {
    /// As the settings have it.
    pub library: Arc<Library>,
    pub texts: Rc<Texts>,
    pub options: Options,
    pub progress: Progress,
    pub records: Option<Records>,
    /// The one in force, and the one that suits the graphics driver.
    pub quality: Quality,
    pub suitable_quality: Quality,
    /// Those that the screen offers.
    pub resolutions: Vec<(u32, u32)>,

    pub next: Option<Next>,
    pub shows_settings: bool,
    /// Of the last match.
    pub report: Option<Report>,
    /// Something to tell the player, on whatever screen is showing.
    pub notice: Option<String>,
    /// What went wrong without stopping the game; the program ends with it.
    pub failure: Option<anyhow::Error>,
    pub troubles: Troubles,

    /// Seconds since anything was pressed or moved.
    pub idle: f32,
    /// The time since the last frame went into opening a screen, and is no time in the game.
    pub has_stalled: bool,
    /// Whether a pad was the last thing used, and who has one on a split screen.
    pub uses_pad: bool,
    pub players_with_pads: Vec<usize>,

    pub room: Option<Room>,
    /// The row of the main menu that was last chosen.
    pub menu_row: usize,
    pub portraits: Portraits,
    pub run: Option<super::endless::Run>,
    /// What the menu opens on: a game, and a level's name.
    pub last_level: Option<(Kind, String)>,
    /// What was being tried out and taught in a match that begins again.
    pub tinker: Option<Tinker>,
    pub teacher: Option<crate::app::lessons::Teacher>,
    /// The player has put the ghost away.
    pub hides_ghost: bool,
    pub last_address: String,
    /// The player has begun to type a name.
    pub named: bool,

    pub(super) listing: Option<Arc<super::listing::Reading>>,
    /// As they were when they were last read or written.
    saved: (Options, Progress),
}

impl Shared {
    pub fn new(library: Library, options: Options, quality: Quality) -> Self {
        let (progress, unreadable_progress) =
            options.home.as_ref().map(|home| Progress::recover(&home.join(PROGRESS))).unwrap_or_default();
        let mut shared = Self {
            texts: Rc::new(library.interface.texts.clone()),
            library: library.into(),
            progress: progress.clone(),
            records: options.home.as_ref().map(|home| Records::at(home.join("records"))),
            quality,
            suitable_quality: quality,
            resolutions: Vec::new(),
            next: None,
            shows_settings: false,
            report: None,
            notice: None,
            failure: None,
            troubles: Troubles::default(),
            idle: 0.0,
            has_stalled: false,
            uses_pad: false,
            players_with_pads: Vec::new(),
            room: None,
            menu_row: 0,
            run: None,
            portraits: Portraits::default(),
            last_level: None,
            tinker: None,
            teacher: None,
            hides_ghost: false,
            last_address: String::new(),
            named: false,
            listing: None,
            saved: (options.clone(), progress.clone()),
            options,
        };
        if shared.options.unreadable_data.is_none() {
            shared.progress.file_by_fingerprint(&shared.library);
        }
        let report = shared.options.home.as_deref().and_then(game::crash::untold_report);
        shared.notice = report.map(|file| shared.texts.fill("crash_report", &[&file.display()]));
        shared.troubles.note(Trouble::Data, shared.options.unreadable_data.clone().map_or(Ok(()), Err));
        shared
            .options
            .unreadable_settings
            .clone()
            .into_iter()
            .chain(unreadable_progress)
            .for_each(|it| shared.tell_of(&it));
        shared
    }

    /// Goes on with data that has been read again.
    pub fn adopt(&mut self, library: Library) {
        self.options.colors = library.interface.colors.iter().map(|color| color.0).collect();
        (self.library, self.listing, self.room, self.portraits) =
            (library.into(), None, None, Portraits::default());
        self.change_settings(|_| {});
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let (settings, quality) = (&mut self.options.settings, self.quality);
        let difficulty = settings.difficulty;
        change(settings);
        // It has the mazes' fingerprints, which differ by difficulty.
        self.listing.take_if(|_| settings.difficulty != difficulty);
        self.library = self.library.personalised(settings).into();
        self.texts = Rc::new(self.library.interface.texts.clone());
        self.quality = settings.quality.unwrap_or(self.suitable_quality);
        self.room = self.room.take().filter(|_| self.quality == quality);
    }

    /// Names keys or buttons, whichever the player is using.
    pub fn hints<'a>(&'a self, sets: &'a [&'a str]) -> Hints<'a> {
        Hints { interface: &self.library.interface, sets, on_pad: self.uses_pad }
    }

    /// One of the user's.
    pub fn folder(&self, name: &str) -> Option<PathBuf> {
        Some(self.options.home.as_ref()?.join(name))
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

    /// Goes to a replay or a level.
    pub fn open(&mut self, file: &Path) {
        let next = match extension(file).as_str() {
            "replay" | "" => game::open_replay(file).map(Next::Watch),
            _ => game::playable(&self.library, file).map(Next::Play).map_err(Into::into),
        };
        self.next = self.mention(next);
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

    /// Writes only what the player has changed here, so that the command line's options are not kept.
    pub fn save(&mut self) {
        let (before, options) = (&self.saved.0, &mut self.options);
        let (seat, settings) = (&options.seat, &mut options.settings);
        settings.name =
            if seat.name == before.seat.name { settings.name.take() } else { Some(seat.name.clone()) };
        settings.orb = if seat.orb == before.seat.orb { settings.orb.take() } else { Some(seat.orb.clone()) };
        settings.color = if seat.color == before.seat.color { settings.color } else { seat.color.map(Rgb) };
        settings.port =
            if options.port == before.port { settings.port } else { options.port.try_into().ok() };
        let results = [
            options.settings_file.as_ref().map(|file| settings.save(&before.settings, file)),
            options.home.as_ref().map(|home| self.progress.save(&self.saved.1, &home.join(PROGRESS))),
        ];
        let failures: Vec<Unreadable> = results.into_iter().flatten().filter_map(Result::err).collect();
        // What could not be written is tried again the next time.
        if failures.iter().all(|it| !matches!(it, Unreadable::Left(_))) {
            self.saved = (self.options.clone(), self.progress.clone());
        }
        failures.iter().for_each(|it| self.tell_of(it));
    }

    fn tell_of(&mut self, unreadable: &Unreadable) {
        let text = match unreadable {
            Unreadable::SetAside(problem, file) => {
                self.texts.fill("settings_set_aside", &[&file.display(), problem])
            }
            Unreadable::Restored(problem, file) => {
                self.texts.fill("settings_restored", &[&file.display(), problem])
            }
            Unreadable::Left(problem) => self.texts.fill("settings_unreadable", &[problem]),
        };
        log::warn!("{}", crate::content::plain(&text));
        self.notice =
            Some(self.notice.take().filter(|it| *it != text).map(|it| it + "\n").unwrap_or_default() + &text);
    }
}

const PROGRESS: &str = "progress.yaml";
