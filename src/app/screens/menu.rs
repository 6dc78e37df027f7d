//! The main menu. Behind it the bot plays the chosen level.

use anyhow::{Context, Result};

use super::form::cycle;
use super::show::Show;
use super::{Frame, Next, Screen, Shared};
use crate::app::keyboard::Stroke;
use crate::content::{Action, Kind, Level, Medal, Problems, Rgb};
use crate::game::lan::tidy;
use crate::game::{self, Facts, Summary};
use crate::scene::{Quality, Scene};
use crate::sim::stopwatch;
use crate::ui::{self, LevelCard, MenuClick, MenuView};

/// The rows after the levels.
const ORB: usize = 0;
const QUALITY: usize = 1;
const EDIT: usize = 2;
const HOST: usize = 3;
const JOIN: usize = 4;
const QUIT: usize = 5;
const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Low, "quality_low"), (Quality::Medium, "quality_medium"), (Quality::High, "quality_high")];

/// With the keys of their names.
const GAMES: ([&[Kind]; 3], [&str; 3]) = (
    [&[Kind::Maze], &[Kind::Marble], &[Kind::Sandbox, Kind::Life]],
    ["game_maze", "game_marble", "game_sandbox"],
);
/// In place of a level's name, for the row that leads to the saved worlds.
const WORLDS: &str = "";

pub struct Menu {
    listing: Vec<(String, Result<Summary, Problems>)>,
    /// A place in `GAMES`, and that game's levels. Those that cannot be read are listed under every game.
    game: usize,
    names: Vec<String>,
    cards: Vec<LevelCard>,
    level: usize,
    row: usize,
    /// The chosen level, unless it cannot be played. The show then goes on with the one before.
    playable: Option<Level>,
    show: Show,
}

impl Menu {
    pub fn new(shared: &Shared) -> Result<Self> {
        let listing = game::listing(&shared.library);
        let last =
            listing.iter().filter(|it| shared.report.as_ref().is_some_and(|report| it.0 == report.level));
        let was_a_world = |it: &&(_, Result<Summary, _>)| {
            it.1.as_ref().is_ok_and(|it| it.living)
                && shared.report.as_ref().is_some_and(|it| it.rule_steps.is_some())
        };
        let opened = last
            .chain(listing.iter().filter(was_a_world))
            .chain(&listing)
            .find_map(|it| game::playable(&shared.library, &it.0).ok());
        let opened = opened.context("no level can be played; run `orbarium check`")?;
        let (show, (names, cards)) = (Show::new(opened.clone(), shared), Default::default());
        let mut menu =
            Self { listing, game: 0, names, cards, level: 0, row: 0, playable: Some(opened.clone()), show };
        menu.list(GAMES.0.iter().position(|kinds| kinds.contains(&opened.kind())).unwrap_or(0), shared);
        menu.level = menu.names.iter().position(|name| *name == opened.name).unwrap_or(0);
        menu.level *= usize::from(!matches!(opened, Level::Sandbox(_)));
        menu.row = menu.level;
        Ok(menu)
    }

    fn list(&mut self, game: usize, shared: &Shared) {
        let own = self
            .listing
            .iter()
            .filter(|it| it.1.as_ref().map_or(true, |it| GAMES.0[game].contains(&it.kind)));
        (self.names, self.cards) =
            own.map(|(name, summary)| (name.clone(), card(name, summary, shared))).unzip();
        self.game = game;
        if GAMES.0[game].contains(&Kind::Sandbox) {
            let [title, about] = ["worlds", "worlds_about"].map(|key| shared.texts.get(key).to_owned());
            self.names.insert(0, WORLDS.to_owned());
            self.cards.insert(
                0,
                LevelCard { title, about, facts: String::new(), note: "…".to_owned(), medal: None },
            );
        }
    }

    fn change_game(&mut self, game: usize, shared: &Shared) {
        if game != self.game {
            self.list(game, shared);
            (self.level, self.playable) = (usize::MAX, None);
            self.go_to(0, shared);
        }
    }

    fn go_to(&mut self, row: usize, shared: &Shared) {
        self.row = row;
        if row < self.names.len() && row != self.level {
            self.level = row;
            let opened = game::playable(
                &shared.library,
                self.names[row..].iter().find(|name| *name != WORLDS).map_or(WORLDS, String::as_str),
            );
            self.playable = opened.map_err(|problems| self.cards[row].about = problems.to_string()).ok();
            self.restart_show(shared);
        }
    }

    fn restart_show(&mut self, shared: &Shared) {
        self.show = Show::new(self.playable.clone().unwrap_or_else(|| self.show.level()), shared);
    }

    /// On a level's row it is the game that changes.
    fn change(&mut self, by: isize, shared: &mut Shared) {
        match self.row.checked_sub(self.names.len()) {
            None => return self.change_game(cycle(self.game, by, GAMES.0.len()), shared),
            Some(ORB) => shared.change_orb(by),
            Some(QUALITY) => {
                shared.quality = QUALITIES[cycle(shared.quality as usize, by, QUALITIES.len())].0
            }
            _ => return,
        }
        self.restart_show(shared);
    }

    fn start(&self) -> Option<Next> {
        if self.names.get(self.level)? == WORLDS {
            Some(Next::Worlds(self.show.level()))
        } else {
            self.playable.clone().map(Next::Play)
        }
    }

    fn confirm(&mut self, shared: &mut Shared) {
        shared.next = match self.row.checked_sub(self.names.len()) {
            None => self.start(),
            Some(EDIT) => Some(Next::Edit(crate::app::Desk::New(None))),
            Some(HOST) => Some(Next::Host(self.show.level())),
            Some(JOIN) => Some(Next::Join(self.show.level())),
            Some(QUIT) => Some(Next::Quit),
            Some(_) => return self.change(1, shared),
        };
    }
}

impl Screen for Menu {
    fn title(&self) -> &str {
        ""
    }

    fn keys(&self) -> &'static [&'static str] {
        &["menu"]
    }

    fn reload(&mut self, shared: &mut Shared) {
        let (name, option) = (self.names.get(self.level).cloned(), self.row.checked_sub(self.names.len()));
        self.listing = game::listing(&shared.library);
        self.list(self.game, shared);
        let row = self.names.iter().position(|it| Some(it) == name.as_ref()).unwrap_or(0);
        self.level = usize::MAX;
        self.go_to(row, shared);
        self.row = option.map_or(row, |option| self.names.len() + option);
    }

    fn repeats_keys(&self) -> bool {
        true
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        let rows = self.names.len() + QUIT + 1;
        match stroke {
            Stroke::Start(Action::Forward) => self.go_to((self.row + rows - 1) % rows, shared),
            Stroke::Start(Action::Back) => self.go_to((self.row + 1) % rows, shared),
            Stroke::Start(Action::Left) => self.change(-1, shared),
            Stroke::Start(Action::Right) => self.change(1, shared),
            Stroke::Start(Action::Confirm) => self.confirm(shared),
            Stroke::Start(Action::Edit) if self.game != GAMES.0.len() - 1 => {
                self.names.get(self.level).into_iter().for_each(|name| shared.edit(name.as_ref(), &[]))
            }
            Stroke::Start(Action::Pause) => self.row = rows - 1,
            _ => {}
        }
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        let scene = self.show.scene(frame, shared, frame.canvas.sidebar_share());
        let (orb, wardrobe) = (shared.orb(), self.show.viewer.stage.wardrobe());
        let orb = (
            &*orb.title,
            wardrobe.figure(&orb.model).map(|it| &**it),
            shared.options.seat.color.map_or(orb.color, Rgb),
        );
        let view = MenuView {
            games: (&GAMES.1, self.game),
            levels: &self.cards,
            level: self.level,
            row: self.row,
            orb,
            quality: QUALITIES[shared.quality as usize].1,
        };
        match ui::draw_menu(&frame.canvas, &view) {
            Some(MenuClick::Row(row)) if row != self.level && row < self.names.len() => {
                self.go_to(row, shared)
            }
            Some(MenuClick::Row(row)) => {
                self.row = row;
                self.confirm(shared);
            }
            Some(MenuClick::Change(row, by)) => {
                self.row = row;
                self.change(by, shared);
            }
            Some(MenuClick::Scroll(by)) => self
                .go_to(self.level.saturating_add_signed(by).min(self.names.len().saturating_sub(1)), shared),
            Some(MenuClick::Game(game)) => self.change_game(game, shared),
            Some(MenuClick::Play) => shared.next = self.start(),
            None => {}
        }
        scene
    }
}

fn card(name: &str, summary: &Result<Summary, Problems>, shared: &Shared) -> LevelCard {
    let texts = &shared.texts;
    let Summary { title, author, about, size: [x, y, z], facts, .. } = match summary {
        Ok(summary) => summary,
        Err(problems) => {
            let (title, note) = (name.to_owned(), texts.get("menu_broken").to_owned());
            return LevelCard { title, about: problems.to_string(), facts: String::new(), note, medal: None };
        }
    };
    let (facts, note, medal) = match *facts {
        Facts::Maze { pellets, monsters } => {
            (texts.fill("menu_facts", &[&pellets, &monsters]), format!("{x}×{y}×{z}"), None)
        }
        Facts::Sandbox { mode } => {
            (format!("{x}×{y}×{z}"), texts.get(&super::worlds::freedom_key(mode)).to_owned(), None)
        }
        Facts::Life { ref rule } => {
            (format!("{x}×{y}×{z}     {rule}"), texts.get("world_life").to_owned(), None)
        }
        Facts::Marble { medals, fingerprint, .. } => {
            let best =
                shared.records.as_ref().and_then(|it| it.best(fingerprint)).map(|best| best.time.seconds());
            let [gold, silver, bronze] = medals.map(stopwatch);
            let facts = texts.fill("menu_medals", &[&gold, &silver, &bronze]);
            (
                facts,
                best.map(stopwatch).unwrap_or_default(),
                Some(best.and_then(|best| Medal::earned(medals, best))),
            )
        }
    };
    let facts = if author.is_empty() {
        facts
    } else {
        format!("{}     {facts}", texts.fill("menu_author", &[&tidy(author, 24)]))
    };
    LevelCard { title: title.clone(), about: about.clone(), facts, note, medal }
}
