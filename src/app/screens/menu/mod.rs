//! The menu, which is the bridge of a ship, and the flight that leads there.

mod levels;
mod replays;
mod room;

use self::levels::LevelPicker;
use self::replays::ReplayList;
pub use self::room::Room;
use super::form::cycle;
use super::{Frame, Listener, Next, Screen, Shared};
use crate::app::Desk;
use crate::app::buttons::Stroke;
use crate::content::{Action, Chord, Kind};
use crate::scene::{Heard, Scene, Station};
use crate::ui::{self, MainClick};

/// In the order of their globes, with the keys of their names.
const GAMES: [(&[Kind], &str); 3] = [
    (&[Kind::Maze], "game_maze"),
    (&[Kind::Marble], "game_marble"),
    (&[Kind::Sandbox, Kind::Life], "game_sandbox"),
];
/// After the intro has been skipped, keys count again once none has been pressed for this many seconds.
const BREATH: f32 = 0.35;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Alone,
    Split,
    Host,
    Join,
    Edit,
    Replays,
    Settings,
    Credits,
    Intro,
    Quit,
}

const ROWS: [(Row, &str); 10] = [
    (Row::Alone, "menu_alone"),
    (Row::Split, "menu_split"),
    (Row::Host, "menu_host"),
    (Row::Join, "menu_join"),
    (Row::Edit, "menu_edit"),
    (Row::Replays, "menu_replays"),
    (Row::Settings, "menu_settings"),
    (Row::Credits, "menu_credits"),
    (Row::Intro, "menu_intro"),
    (Row::Quit, "menu_quit"),
];

/// The first and the last are so many seconds old.
enum Page {
    Intro(f32),
    Main,
    /// The chosen row needs the list of levels, which is being read.
    Waiting,
    Levels(LevelPicker),
    Replays(ReplayList),
    Credits(f32),
}

pub struct Menu {
    page: Page,
    row: usize,
    game: usize,
    /// Seconds for which keys still mean nothing.
    deaf: f32,
}

impl Menu {
    /// It opens on the level that was last played, if the player comes from one.
    pub fn new(shared: &mut Shared, with_intro: bool) -> Self {
        let last = shared.last_level.take();
        let game = last.as_ref().and_then(|last| GAMES.iter().position(|game| game.0.contains(&last.0)));
        let page = match (last, game) {
            (Some((_, name)), Some(game)) => Page::Levels(LevelPicker::new(game, Some(name), shared)),
            _ if with_intro => Page::Intro(0.0),
            _ => Page::Main,
        };
        Self { page, row: shared.menu_row, game: game.unwrap_or(0), deaf: 0.0 }
    }

    fn go_back(&mut self, shared: &mut Shared) {
        if matches!(std::mem::replace(&mut self.page, Page::Main), Page::Levels(_)) {
            shared.options.players = 1;
        }
    }

    fn confirm(&mut self, shared: &mut Shared) {
        let backdrop = |shared: &mut Shared, next: fn(_) -> Next| {
            let level = shared.first_of(GAMES[self.game].0);
            shared.next = shared.mention(level).map(next);
        };
        shared.menu_row = self.row;
        let needs_levels =
            matches!(ROWS[self.row].0, Row::Alone | Row::Split | Row::Host | Row::Join | Row::Replays);
        let waits = needs_levels && shared.listing_progress().is_some();
        self.page = if waits { Page::Waiting } else { Page::Main };
        match ROWS[self.row].0 {
            _ if waits => {}
            row @ (Row::Alone | Row::Split) => {
                shared.options.players = if row == Row::Split { shared.options.players.max(2) } else { 1 };
                self.game = if row == Row::Split { self.game % 2 } else { self.game };
                self.page = Page::Levels(LevelPicker::new(self.game, None, shared));
            }
            Row::Host => backdrop(shared, Next::Host),
            Row::Join => backdrop(shared, Next::Join),
            Row::Edit => shared.next = Some(Next::Edit(Desk::New(None))),
            Row::Replays => self.page = Page::Replays(ReplayList::new(shared)),
            Row::Settings => shared.shows_settings = true,
            Row::Credits => self.page = Page::Credits(0.0),
            Row::Intro => self.page = Page::Intro(0.0),
            Row::Quit => shared.next = Some(Next::Quit),
        }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Forward => self.row = cycle(self.row, -1, ROWS.len()),
            Action::Back => self.row = cycle(self.row, 1, ROWS.len()),
            Action::Left | Action::PreviousItem => self.game = cycle(self.game, -1, GAMES.len()),
            Action::Right | Action::NextItem => self.game = cycle(self.game, 1, GAMES.len()),
            Action::Confirm => self.confirm(shared),
            Action::Pause => self.row = ROWS.len() - 1,
            _ => {}
        }
    }

    fn draw_main(&mut self, frame: &Frame, globes: [[f32; 3]; 3], shared: &mut Shared) {
        let names = GAMES.map(|game| game.1);
        match ui::draw_main(
            &frame.canvas,
            &ROWS.map(|row| row.1),
            &mut self.row,
            (&names, &globes, self.game),
        ) {
            Some(MainClick::Row) => self.confirm(shared),
            Some(MainClick::Globe(game)) => {
                (self.game, self.row) = (game, 0);
                self.confirm(shared);
            }
            None if shared.idle > *shared.library.interface.bridge.idle_seconds && !shared.shows_settings => {
                shared.next = shared.any_level().map(Next::Demo);
            }
            // Not at once, as the first frame needs the cores.
            None if shared.idle > 0.1 => shared.list_ahead(),
            None => {}
        }
    }
}

impl Listener for Menu {
    fn title(&self) -> &str {
        match &self.page {
            Page::Intro(_) => "menu_intro",
            Page::Main | Page::Waiting => "",
            Page::Levels(_) => GAMES[self.game].1,
            Page::Replays(_) => "menu_replays",
            Page::Credits(_) => "menu_credits",
        }
    }

    fn keys(&self) -> &'static [&'static str] {
        &["menu"]
    }

    fn repeats_keys(&self) -> bool {
        true
    }

    fn intercepts(&mut self, _: Option<Chord>, _: &mut Shared) -> bool {
        let is_film = matches!(self.page, Page::Intro(_) | Page::Credits(_));
        if is_film {
            self.page = Page::Main;
        }
        if is_film || self.deaf > 0.0 {
            self.deaf = BREATH;
        }
        self.deaf > 0.0
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        let Stroke::Start(action) = stroke else { return };
        let goes_back = match &mut self.page {
            Page::Levels(picker) => picker.act(action, &mut self.game, shared),
            Page::Replays(list) => list.act(action, shared),
            Page::Waiting => action == Action::Pause,
            _ => return self.act(action, shared),
        };
        if goes_back {
            self.go_back(shared);
        }
    }
}

impl Screen for Menu {
    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        let (canvas, seconds) = (&frame.canvas, *shared.library.interface.bridge.seconds);
        let (station, covered) = match &self.page {
            _ if shared.shows_settings => (Station::Room, canvas.form_share()),
            Page::Intro(age) => (Station::Flight(age / seconds.max(1e-3)), 0.0),
            Page::Main | Page::Waiting => (Station::Room, canvas.sidebar_share()),
            Page::Levels(_) => (Station::Globe(self.game), canvas.levels_share()),
            Page::Replays(_) | Page::Credits(_) => (Station::Room, canvas.form_share()),
        };
        let mut room = shared.room.take().unwrap_or_else(|| Room::new(shared));
        let mut scene = room.scene(station, covered, frame, shared);
        let globes = room.globes_on_screen(&scene.camera);
        shared.room = Some(room);

        self.deaf -= frame.elapsed;
        let goes_back = match &mut self.page {
            Page::Intro(age) => {
                ui::draw_intro(canvas, *age, seconds);
                scene.mix.drones.push(Heard::ambience("engine", (1.0 - *age / seconds.max(1e-3)).max(0.0)));
                (*age, shared.idle) = (*age + frame.elapsed, 0.0);
                *age > seconds
            }
            Page::Main => {
                self.draw_main(frame, globes, shared);
                false
            }
            Page::Waiting => {
                match shared.listing_progress() {
                    Some((read, all)) => {
                        ui::draw_notice(canvas, &shared.texts.fill("menu_reading", &[&read, &all]))
                    }
                    None => self.confirm(shared),
                }
                false
            }
            Page::Levels(picker) => picker.frame(frame, &mut self.game, shared),
            Page::Replays(list) => list.frame(frame, shared),
            Page::Credits(age) => {
                (*age, shared.idle) = (*age + frame.elapsed, 0.0);
                ui::draw_credits(canvas, *age)
            }
        };
        if goes_back {
            self.go_back(shared);
        }
        scene
    }

    fn reload(&mut self, shared: &mut Shared) {
        if let Page::Levels(picker) = &mut self.page {
            picker.relist(self.game, shared);
        }
    }
}
