//! The main menu. Behind it the bot plays the chosen level.

use anyhow::{Context, Result};

use super::form::cycle;
use super::show::Show;
use super::{Frame, Next, Screen, Shared};
use crate::app::keyboard::Stroke;
use crate::content::{Action, Level, Problems, Rgb, Texts};
use crate::game::{self, Facts, Summary};
use crate::scene::{Quality, Scene};
use crate::ui::{self, LevelCard, MenuClick, MenuView};

/// The rows after the levels.
const ORB: usize = 0;
const QUALITY: usize = 1;
const HOST: usize = 2;
const JOIN: usize = 3;
const QUIT: usize = 4;
const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Low, "quality_low"), (Quality::Medium, "quality_medium"), (Quality::High, "quality_high")];

pub struct Menu {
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
        let cards = listing.iter().map(|(name, summary)| card(name, summary, &shared.texts)).collect();
        let names: Vec<String> = listing.into_iter().map(|it| it.0).collect();
        let last =
            shared.report.as_ref().and_then(|report| names.iter().position(|name| *name == report.level));
        let open = |index: usize| Some((index, game::playable(&shared.library, &names[index]).ok()?));
        let (level, opened) = last
            .into_iter()
            .chain(0..names.len())
            .find_map(open)
            .context("no level can be played; run `orbarium check`")?;
        let show = Show::new(opened.clone(), shared);
        Ok(Self { names, cards, level, row: level, playable: Some(opened), show })
    }

    fn go_to(&mut self, row: usize, shared: &Shared) {
        self.row = row;
        if row < self.names.len() && row != self.level {
            self.level = row;
            let opened = game::playable(&shared.library, &self.names[row]);
            self.playable = opened.map_err(|problems| self.cards[row].about = problems.to_string()).ok();
            self.restart_show(shared);
        }
    }

    fn restart_show(&mut self, shared: &Shared) {
        self.show = Show::new(self.playable.clone().unwrap_or_else(|| self.show.level()), shared);
    }

    /// On a level's row it is the orb that changes.
    fn change(&mut self, by: isize, shared: &mut Shared) {
        match self.row.saturating_sub(self.names.len()) {
            ORB => shared.change_orb(by),
            QUALITY => shared.quality = QUALITIES[cycle(shared.quality as usize, by, QUALITIES.len())].0,
            _ => return,
        }
        self.restart_show(shared);
    }

    fn confirm(&mut self, shared: &mut Shared) {
        shared.next = match self.row.checked_sub(self.names.len()) {
            None => self.playable.clone().map(Next::Play),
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
            Some(MenuClick::Scroll(by)) => {
                self.go_to(self.level.saturating_add_signed(by).min(self.names.len() - 1), shared)
            }
            Some(MenuClick::Play) => shared.next = self.playable.clone().map(Next::Play),
            None => {}
        }
        scene
    }
}

fn card(name: &str, summary: &Result<Summary, Problems>, texts: &Texts) -> LevelCard {
    match summary {
        Ok(Summary { title, about, size: [x, y, z], facts: Facts::Maze { pellets, monsters }, .. }) => {
            LevelCard {
                title: title.clone(),
                about: about.clone(),
                facts: texts.fill("menu_facts", &[pellets, monsters]),
                size: format!("{x}×{y}×{z}"),
            }
        }
        Err(problems) => LevelCard {
            title: name.to_owned(),
            about: problems.to_string(),
            facts: String::new(),
            size: texts.get("menu_broken").to_owned(),
        },
    }
}
