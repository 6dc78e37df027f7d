//! The main menu. Behind it the bot plays the chosen level.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::{Frame, Next, Screen, Shared};
use crate::app::Options;
use crate::app::keyboard::Stroke;
use crate::app::viewer::Viewer;
use crate::content::{Action, Level, Problems, Texts, View};
use crate::game::{self, Controls, Live, Match, Summary};
use crate::scene::{Quality, Scene};
use crate::ui::{self, LevelCard, MenuClick, MenuView};

/// The rows after the levels.
const ORB: usize = 0;
const QUALITY: usize = 1;
const QUIT: usize = 2;
const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Low, "quality_low"), (Quality::Medium, "quality_medium"), (Quality::High, "quality_high")];

pub struct Menu {
    title: String,
    names: Vec<String>,
    cards: Vec<LevelCard>,
    level: usize,
    row: usize,
    /// The chosen level, unless it cannot be played. The show then goes on with the one before.
    playable: Option<Arc<Level>>,
    show: (Live, Viewer),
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
        let (title, show) = (shared.texts.get("title").to_owned(), show(shared, opened.clone())?);
        Ok(Self { title, names, cards, level, row: level, playable: Some(opened), show })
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
        if let Ok(show) = show(shared, self.playable.clone().unwrap_or_else(|| self.show.0.level())) {
            self.show = show;
        }
    }

    /// On a level's row it is the orb that changes.
    fn change(&mut self, by: isize, shared: &mut Shared) {
        let next =
            |at: Option<usize>, count: usize| (at.unwrap_or(0) + count).saturating_add_signed(by) % count;
        match self.row.saturating_sub(self.names.len()) {
            ORB => {
                let orbs: Vec<_> = shared.library.catalog.orbs.keys().collect();
                shared.options.orb =
                    orbs[next(orbs.iter().position(|&it| *it == shared.options.orb), orbs.len())].clone();
            }
            QUALITY => shared.quality = QUALITIES[next(Some(shared.quality as usize), QUALITIES.len())].0,
            _ => return,
        }
        self.restart_show(shared);
    }

    fn confirm(&mut self, shared: &mut Shared) {
        shared.next = if self.row == self.names.len() + QUIT {
            Some(Next::Quit)
        } else {
            self.playable.clone().map(Next::Play)
        };
    }
}

impl Screen for Menu {
    fn title(&self) -> &str {
        &self.title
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
        if self.show.0.is_over() {
            self.restart_show(shared);
        }
        let (live, viewer) = &mut self.show;
        let (moment, _) = viewer.run(live, frame.elapsed, 1.0);
        let scene = viewer.stage.overview(
            &live.simulation().world,
            moment,
            frame.canvas.aspect(),
            frame.canvas.sidebar_share() / 2.0,
        );
        let orb = &shared.library.catalog.orbs[&shared.options.orb];
        let orb = (&*orb.title, viewer.stage.wardrobe.figure(&orb.model).map(|it| &**it), orb.color);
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

fn show(shared: &Shared, level: Arc<Level>) -> Result<(Live, Viewer)> {
    let (controls, camera) = (Controls::Bot, Some(View::Tracker));
    let options = Options { controls, camera, record: None, ticks: None, ..shared.options.clone() };
    let live = options.start(&shared.library, level)?;
    let viewer = Viewer::new(&live, &shared.library.interface, &options, shared.quality);
    Ok((live, viewer))
}

fn card(name: &str, summary: &Result<Summary, Problems>, texts: &Texts) -> LevelCard {
    match summary {
        Ok(Summary { title, about, size: [x, y, z], pellets, monsters, .. }) => LevelCard {
            title: title.clone(),
            about: about.clone(),
            facts: texts.fill("menu_facts", &[pellets, monsters]),
            size: format!("{x}×{y}×{z}"),
        },
        Err(problems) => LevelCard {
            title: name.to_owned(),
            about: problems.to_string(),
            facts: String::new(),
            size: texts.get("menu_broken").to_owned(),
        },
    }
}
