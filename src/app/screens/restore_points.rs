//! A saved world's restore points, to go back to or to keep as a world of their own.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::form::{Form, Input, button, cycle, field};
use super::show::Show;
use super::worlds::{card, preview};
use super::{Frame, Listener, Next, Screen, Shared};
use crate::app::buttons::Stroke;
use crate::content::{Cover, Level, RestorePoint, Texts};
use crate::game::{Shelved, Worlds};
use crate::scene::Scene;
use crate::ui::{self, Field, Value, WorldCard};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Point,
    Restore,
    Copy,
    Back,
}

pub struct RestorePointList {
    form: Form<Row>,
    show: Show,
    shelf: Worlds,
    world: PathBuf,
    /// Each with the world that it holds. There is at least one.
    points: Vec<(RestorePoint, Shelved)>,
    cards: Vec<WorldCard>,
    chosen: usize,
    /// The one that shows behind the list.
    shown: Option<usize>,
}

impl RestorePointList {
    /// Nothing, for a world that has none.
    pub fn new(shared: &Shared, shelf: Worlds, world: PathBuf, backdrop: Level) -> Option<Self> {
        let (mut points, mut cards) = (Vec::new(), Vec::new());
        for point in RestorePoint::earlier_than(&world) {
            let saved = Shelved { file: point.path.clone(), cover: Cover::read(&point.path) };
            let mut shown = card(&saved, &shared.texts);
            shown.card.title = point.date();
            shown.card.note = point.is_before_opening.then(|| shared.texts.get("restore_opening").to_owned());
            cards.push(shown);
            points.push((point, saved));
        }
        if points.is_empty() {
            return None;
        }
        let (form, show) = (Form::new(Row::Point), Show::new(backdrop, shared));
        Some(Self { form, show, shelf, world, points, cards, chosen: 0, shown: None })
    }

    fn take(&mut self, input: Input<Row>, shared: &mut Shared) {
        match input {
            Input::Back | Input::Confirm(Row::Back) => shared.next = Some(Next::Worlds(self.show.level())),
            Input::Change(_, by) => self.chosen = cycle(self.chosen, by, self.points.len()),
            Input::Confirm(Row::Point) => self.form.chosen = Row::Restore,
            Input::Confirm(row) => {
                let done = self.bring_back(row, &shared.texts);
                if let Some(notice) = shared.mention(done) {
                    (shared.notice, shared.next) = (Some(notice), Some(Next::Worlds(self.show.level())));
                }
            }
            Input::Erase(_) => {}
        }
    }

    /// Returns what to tell the player.
    fn bring_back(&self, row: Row, texts: &Texts) -> Result<String> {
        let (point, saved) = &self.points[self.chosen];
        let name = &saved.cover.as_ref().map_err(|error| anyhow::anyhow!("{error}"))?.name;
        if row == Row::Copy {
            let name = format!("{name}, {}", point.date());
            self.shelf.copy(&point.path, &name)?;
            return Ok(texts.fill("restore_copied", &[&name]));
        }
        point.restore_to(&self.world).with_context(|| format!("cannot write {}", self.world.display()))?;
        Ok(texts.fill("restore_done", &[name, &point.date()]))
    }

    fn rows(&self, texts: &Texts) -> Vec<(Row, Field)> {
        let explained = |key: &str| {
            let note = Some((texts.get(&format!("{key}_about")).to_owned(), false));
            Field { note, ..button(texts.get(key)) }
        };
        let (point, saved) = &self.points[self.chosen];
        let name = saved.cover.as_ref().map_or(texts.get("world_damaged"), |cover| &cover.name);
        let place = Value::Choice(format!("{} / {}", self.chosen + 1, self.points.len()));
        let note = Some((format!("{name}, {}", point.date()), false));
        vec![
            (Row::Point, Field { note, ..field(texts.get("restore_saved"), place) }),
            (Row::Restore, explained("restore_go_back")),
            (Row::Copy, explained("restore_copy")),
            (Row::Back, button(texts.get("form_back"))),
        ]
    }
}

impl Listener for RestorePointList {
    fn title(&self) -> &str {
        "restore_points"
    }

    fn keys(&self) -> &'static [&'static str] {
        &["form"]
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        if let Stroke::Start(action) = stroke
            && let Some(input) = self.form.act(action)
        {
            self.take(input, shared);
        }
    }
}

impl Screen for RestorePointList {
    fn show(&mut self) -> Option<&mut Show> {
        Some(&mut self.show)
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        let (rows, title) = (self.rows(&shared.texts), shared.texts.get(self.title()).to_owned());
        if let Some(input) = self.form.draw(&frame.canvas, &title, rows) {
            self.take(input, shared);
        }
        self.chosen = ui::draw_gallery(&frame.canvas, &mut self.cards, self.chosen).unwrap_or(self.chosen);
        let (_, saved) = &self.points[self.chosen];
        if self.shown.replace(self.chosen) != Some(self.chosen)
            && let Some(show) = preview(saved, shared)
        {
            self.show = show;
        }
        self.show.scene(frame, shared, frame.canvas.form_share())
    }
}
