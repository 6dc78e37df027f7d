//! Making a world from the data's presets. What has been chosen shows behind the form.

use anyhow::Result;

use super::form::{Form, Input, append, button, cycle, field};
use super::show::Show;
use super::worlds::{MOST_NAME, freedom_key};
use super::{Frame, Listener, Next, Screen, Shared};
use crate::app::buttons::Stroke;
use crate::content::{Freedom, Kind, Level, Order};
use crate::game::{self, Worlds};
use crate::scene::Scene;
use crate::ui::{Field, Value};

/// A Life board has none.
const MODES: [Option<Freedom>; 3] = [Some(Freedom::Creative), Some(Freedom::Adventure), None];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Create,
    Name,
    Mode,
    Size,
    Terrain,
    Rule,
    Seed,
    Back,
}

pub struct NewWorld {
    form: Form<Row>,
    show: Show,
    shelf: Worlds,
    name: String,
    /// Places among the choices.
    mode: usize,
    size: usize,
    terrain: usize,
    rule: String,
    seed: u64,
    failure: Option<String>,
}

impl NewWorld {
    pub fn new(shared: &Shared, shelf: Worlds, backdrop: Level) -> Self {
        let catalog = &shared.library.catalog;
        let terrain = catalog
            .terrains
            .keys()
            .position(|name| catalog.sandbox.as_ref().is_some_and(|it| it.terrain == *name))
            .unwrap_or(0);
        let (form, show, rule) = (
            Form::new(Row::Name),
            Show::new(backdrop, shared),
            crate::world::life::LifeRule::CONWAY.to_string(),
        );
        let mut new = Self {
            form,
            show,
            shelf,
            name: String::new(),
            mode: 0,
            size: 1,
            terrain,
            rule,
            seed: fastrand::u32(..).into(),
            failure: None,
        };
        new.preview(shared);
        new
    }

    fn is_life(&self) -> bool {
        MODES[self.mode].is_none()
    }

    fn sizes<'a>(&self, shared: &'a Shared) -> &'a [[u16; 3]] {
        shared
            .library
            .catalog
            .sandbox
            .as_ref()
            .map_or(&[], |it| if self.is_life() { &it.board_sizes } else { &it.sizes })
    }

    fn level(&self, shared: &Shared) -> Result<Level> {
        let title = Some(self.name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or(shared.texts.get("world_nameless"))
            .to_owned();
        let order = Order {
            kind: if self.is_life() { Kind::Life } else { Kind::Sandbox },
            seed: self.seed,
            size: self.sizes(shared).get(self.size).copied(),
            mode: MODES[self.mode],
            terrain: shared
                .library
                .catalog
                .terrains
                .keys()
                .nth(self.terrain)
                .filter(|_| !self.is_life())
                .map(ToString::to_string),
            rule: self.is_life().then(|| self.rule.clone()),
            wrap: None,
            soup: None,
            title,
        };
        shared
            .library
            .level_from(order.source("world"), None)
            .map_err(|problems| anyhow::anyhow!(problems.causes()))
    }

    fn preview(&mut self, shared: &Shared) {
        self.level(shared).into_iter().for_each(|level| self.show = Show::new(level, shared));
    }

    fn create(&self, shared: &Shared) -> Result<Level> {
        let level = self.level(shared)?;
        let file = self.shelf.fresh_file(&level.heading.title);
        game::export(game::unplayed(level)?, &file)?;
        Ok(shared.library.level(file)?)
    }

    fn take(&mut self, input: Input<Row>, shared: &mut Shared) {
        self.failure = None;
        match input {
            Input::Back | Input::Confirm(Row::Back) => shared.next = Some(Next::Worlds(self.show.level())),
            Input::Confirm(Row::Create | Row::Name | Row::Rule) => match self.create(shared) {
                Ok(level) => shared.next = Some(Next::Play(level)),
                Err(error) => self.failure = Some(format!("{error:#}")),
            },
            Input::Confirm(row) => self.take(Input::Change(row, 1), shared),
            Input::Erase(Row::Name) => _ = self.name.pop(),
            Input::Erase(Row::Rule) => _ = self.rule.pop(),
            Input::Change(row, by) => {
                match row {
                    Row::Mode => self.mode = cycle(self.mode, by, MODES.len()),
                    Row::Size => self.size = cycle(self.size, by, self.sizes(shared).len()),
                    Row::Terrain => {
                        self.terrain = cycle(self.terrain, by, shared.library.catalog.terrains.len())
                    }
                    Row::Seed => self.seed = self.seed.wrapping_add_signed(by as i64),
                    _ => return,
                }
                self.size = self.size.min(self.sizes(shared).len().saturating_sub(1));
                self.preview(shared);
            }
            Input::Erase(_) => {}
        }
    }
}

impl Listener for NewWorld {
    fn title(&self) -> &str {
        "world_new"
    }

    fn keys(&self) -> &'static [&'static str] {
        &["form"]
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        let Stroke::Start(action) = stroke else { return };
        self.form.act(action).into_iter().for_each(|input| self.take(input, shared));
    }

    fn typed(&mut self, text: &str, _: &mut Shared) {
        match self.form.chosen {
            Row::Name => append(&mut self.name, text, MOST_NAME),
            Row::Rule => append(&mut self.rule, text, 80),
            _ => {}
        }
    }
}

impl Screen for NewWorld {
    fn show(&mut self) -> Option<&mut Show> {
        Some(&mut self.show)
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        let (texts, mode) = (&shared.texts, MODES[self.mode].map_or("world_life".to_owned(), freedom_key));
        let choice = |row, key, value: &str| (row, field(texts.get(key), Value::Choice(value.to_owned())));
        let size =
            self.sizes(shared).get(self.size).map(|[x, y, z]| format!("{x}×{y}×{z}")).unwrap_or_default();
        let terrain = shared
            .library
            .catalog
            .terrains
            .values()
            .nth(self.terrain)
            .map_or("", |terrain| texts.phrase(&terrain.title));
        let mut rows = vec![
            (
                Row::Create,
                Field {
                    note: self.failure.clone().map(|failure| (failure, true)),
                    ..button(texts.get("world_create"))
                },
            ),
            (Row::Name, field(texts.get("form_name"), Value::Text(self.name.clone()))),
            (
                Row::Mode,
                Field {
                    note: Some((texts.get(&format!("{mode}_about")).to_owned(), false)),
                    ..choice(Row::Mode, "form_mode", texts.get(&mode)).1
                },
            ),
            choice(Row::Size, "world_size", &size),
        ];
        match self.is_life() {
            true => rows.push((Row::Rule, field(texts.get("world_rule"), Value::Text(self.rule.clone())))),
            false => rows.extend([
                choice(Row::Terrain, "world_terrain", terrain),
                choice(Row::Seed, "world_seed", &self.seed.to_string()),
            ]),
        }
        rows.push((Row::Back, button(texts.get("form_back"))));
        self.form
            .draw(&frame.canvas, texts.get("world_new"), rows)
            .into_iter()
            .for_each(|input| self.take(input, shared));
        self.show.scene(frame, shared, frame.canvas.form_share())
    }
}
