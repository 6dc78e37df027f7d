//! The list of saved worlds, and of deleted ones.

use anyhow::Result;

use super::form::{Form, Input, append, button, cycle, field};
use super::show::Show;
use super::{Frame, Listener, Next, Screen, Shared};
use crate::app::buttons::Stroke;
use crate::content::{Level, RestorePoint, Texts};
use crate::game::{Shelved, Worlds};
use crate::scene::Scene;
use crate::ui::{self, Card, Field, Value, WorldCard};

pub const MOST_NAME: usize = 40;
/// A world of more blocks would make browsing slow, and shows only on its card.
const MOST_SHOWN: i64 = 1 << 22;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    World,
    Play,
    Host,
    Name,
    Copy,
    RestorePoints,
    Shift,
    New,
    Bin,
    Back,
}

pub struct WorldList {
    form: Form<Row>,
    show: Show,
    shelf: Worlds,
    shows_bin: bool,
    worlds: Vec<Shelved>,
    cards: Vec<WorldCard>,
    chosen: usize,
    name: String,
    /// How many the chosen world has.
    restore_points: usize,
    /// The file that was last chosen to show behind the list.
    shown: Option<std::path::PathBuf>,
}

impl WorldList {
    pub fn new(shared: &Shared, shelf: Worlds, backdrop: Level) -> Self {
        let (worlds, cards, name) = Default::default();
        let mut list = Self {
            form: Form::new(Row::World),
            show: Show::new(backdrop, shared),
            shelf,
            shows_bin: false,
            worlds,
            cards,
            chosen: 0,
            name,
            restore_points: 0,
            shown: None,
        };
        list.read(&shared.texts);
        list
    }

    fn read(&mut self, texts: &Texts) {
        self.worlds = self.shelf.list(self.shows_bin);
        self.cards = self.worlds.iter().map(|world| card(world, texts)).collect();
        self.choose(0);
    }

    fn choose(&mut self, index: usize) {
        (self.chosen, self.name) =
            (index, self.cards.get(index).map(|card| card.card.title.clone()).unwrap_or_default());
        self.restore_points =
            self.worlds.get(index).map_or(0, |world| RestorePoint::earlier_than(&world.file).len());
    }

    fn take(&mut self, input: Input<Row>, shared: &mut Shared) {
        match input {
            Input::Back | Input::Confirm(Row::Back) => shared.next = Some(Next::Menu),
            Input::Confirm(Row::New) => {
                shared.next = Some(Next::NewWorld(self.shelf.clone(), self.show.level()))
            }
            Input::Confirm(Row::Bin) => {
                self.shows_bin ^= true;
                self.read(&shared.texts);
            }
            Input::Erase(Row::Name) => _ = self.name.pop(),
            Input::Change(row, by) if row != Row::Name => {
                self.choose(cycle(self.chosen, by, self.worlds.len()))
            }
            Input::Confirm(row) => {
                let done = self.confirm(row, shared);
                shared.mention(done);
            }
            _ => {}
        }
    }

    fn confirm(&mut self, row: Row, shared: &mut Shared) -> Result<()> {
        let Some(file) = self.worlds.get(self.chosen).map(|world| &world.file) else { return Ok(()) };
        let title = &self.cards[self.chosen].card.title;
        match row {
            Row::World | Row::Play if !self.shows_bin => {
                shared.next = Some(Next::Play(shared.library.level(file)?))
            }
            Row::Host => shared.next = Some(Next::Host(shared.library.level(file)?)),
            Row::Name if !self.name.trim().is_empty() => self.shelf.rename(file, self.name.trim())?,
            Row::Copy => self.shelf.copy(file, &shared.texts.fill("world_copy_of", &[title]))?,
            Row::RestorePoints => {
                shared.next = Some(Next::RestorePoints(self.shelf.clone(), file.clone(), self.show.level()))
            }
            Row::Shift => {
                self.shelf.shift(file, !self.shows_bin)?;
                shared.notice = Some(
                    shared
                        .texts
                        .fill(if self.shows_bin { "world_restored" } else { "world_deleted" }, &[title]),
                );
                // So that pressing again does not take the next one too.
                self.form.chosen = Row::Bin;
            }
            _ => return Ok(()),
        }
        self.read(&shared.texts);
        Ok(())
    }

    fn rows(&self, texts: &Texts) -> Vec<(Row, Field)> {
        let (mut rows, card) = (Vec::new(), self.cards.get(self.chosen));
        let named = |row, key| (row, button(texts.get(key)));
        rows.extend(card.map(|card| {
            (Row::World, field(texts.get("world_chosen"), Value::Choice(card.card.title.clone())))
        }));
        if let Some(card) = card.filter(|_| !self.shows_bin) {
            let note = (card.card.title != self.name).then(|| (texts.get("world_rename").to_owned(), false));
            let name = Field { note, ..field(texts.get("form_name"), Value::Text(self.name.clone())) };
            if self.worlds[self.chosen].cover.is_ok() {
                rows.extend([
                    named(Row::Play, "menu_play"),
                    named(Row::Host, "menu_host"),
                    (Row::Name, name),
                    named(Row::Copy, "world_copy"),
                ]);
            }
            if self.restore_points > 0 {
                let count = Value::Button(self.restore_points.to_string());
                rows.push((Row::RestorePoints, field(texts.get("restore_points"), count)));
            }
        }
        rows.extend(
            card.map(|_| named(Row::Shift, if self.shows_bin { "world_restore" } else { "world_delete" })),
        );
        rows.extend([
            named(Row::New, "world_new"),
            named(Row::Bin, if self.shows_bin { "worlds" } else { "worlds_deleted" }),
            named(Row::Back, "form_back"),
        ]);
        rows
    }
}

/// A world to show behind a list, unless it is too large for that.
pub(super) fn preview(world: &Shelved, shared: &Shared) -> Option<Show> {
    let cover = world.cover.as_ref().ok()?;
    let is_small = cover.size.cast::<i64>().product() <= MOST_SHOWN;
    let level = is_small.then(|| shared.library.level(&world.file))?.ok()?;
    Some(Show::new(level, shared))
}

pub(super) fn card(Shelved { file, cover }: &Shelved, texts: &Texts) -> WorldCard {
    match cover {
        Ok(cover) => {
            let mode = match () {
                () if file.to_string_lossy().ends_with(".bak.orb") => "world_backup".to_owned(),
                () if cover.is_life => "world_life".to_owned(),
                () => freedom_key(cover.freedom),
            };
            let mode = texts.get(&mode);
            let age = if cover.is_life {
                String::new()
            } else {
                texts.fill("world_minutes", &[&(cover.age / u64::from(60 * crate::sim::Tick::PER_SECOND))])
            };
            world_card(
                cover.name.clone(),
                format!("{mode}   {}×{}×{}   {age}", cover.size.x, cover.size.y, cover.size.z),
                Some(cover.portrait.clone()),
            )
        }
        Err(error) => world_card(
            file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            texts
                .get(if error.kind() == std::io::ErrorKind::Unsupported {
                    "world_newer"
                } else {
                    "world_damaged"
                })
                .to_owned(),
            None,
        ),
    }
}

fn world_card(title: String, size: String, portrait: Option<crate::content::Portrait>) -> WorldCard {
    WorldCard { card: Card { title, size, ..Card::default() }, portrait }
}

pub fn freedom_key(freedom: crate::content::Freedom) -> String {
    format!("world_{freedom:?}").to_lowercase()
}

impl Listener for WorldList {
    fn title(&self) -> &str {
        if self.shows_bin { "worlds_deleted" } else { "worlds" }
    }

    fn keys(&self) -> &'static [&'static str] {
        &["form"]
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        let Stroke::Start(action) = stroke else { return };
        self.form.act(action).into_iter().for_each(|input| self.take(input, shared));
    }

    fn typed(&mut self, text: &str, _: &mut Shared) {
        if self.form.chosen == Row::Name {
            append(&mut self.name, text, MOST_NAME);
        }
    }
}

impl Screen for WorldList {
    fn show(&mut self) -> Option<&mut Show> {
        Some(&mut self.show)
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        let (rows, title) = (self.rows(&shared.texts), shared.texts.get(self.title()).to_owned());
        self.form.draw(&frame.canvas, &title, rows).into_iter().for_each(|input| self.take(input, shared));
        match ui::draw_gallery(&frame.canvas, &mut self.cards, self.chosen) {
            Some(index) if index == self.chosen => self.take(Input::Confirm(Row::Play), shared),
            Some(index) => self.choose(index),
            None => {}
        }
        if let Some(world) = self
            .worlds
            .get(self.chosen)
            .filter(|it| self.shown.replace(it.file.clone()).as_ref() != Some(&it.file))
            && let Some(show) = preview(world, shared)
        {
            self.show = show;
        }
        self.show.scene(frame, shared, frame.canvas.form_share())
    }
}
