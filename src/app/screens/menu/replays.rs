//! The list of replays: those that the player has kept, the best times, and a demo of every level.

use std::path::PathBuf;

use crate::app::screens::form::{Form, Input, button, field};
use crate::app::screens::records::at_speed;
use crate::app::screens::{Frame, Next, Shared};
use crate::content::{Action, Kind};
use crate::game::{self, Facts, Records, Summary, replays_in};
use crate::sim::stopwatch;
use crate::ui::Value;

enum Film {
    File(PathBuf),
    Demo(String),
}

pub struct ReplayList {
    /// A place in `films`, or none for going back.
    form: Form<Option<usize>>,
    /// Each with its name and what it is.
    films: Vec<(Film, String, String)>,
}

impl ReplayList {
    pub fn new(shared: &mut Shared) -> Self {
        let (listing, texts) = (shared.listing(), &shared.texts);
        let kept = shared.folder("replays").map(|folder| replays_in(&folder)).unwrap_or_default();
        let kept = kept.into_iter().map(|(when, file)| {
            let days = when.elapsed().unwrap_or_default().as_secs() / 86_400;
            let age = if days == 0 {
                texts.get("replay_today").to_owned()
            } else {
                texts.fill("replay_days", &[&days])
            };
            let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            (Film::File(file), name, age)
        });
        let bests = shared.records.iter().flat_map(Records::all).map(|record| {
            // A course from outside the menu has no title, and no version to differ from.
            let mut courses = listing.iter().filter(|(name, _)| record.is_named_after(name));
            let course = courses.find_map(|(_, summary)| match summary {
                Ok(Summary { title, facts: Facts::Marble { fingerprint, .. }, .. }) => {
                    Some((title, *fingerprint))
                }
                _ => None,
            });
            let is_earlier = course.is_some_and(|(_, fingerprint)| fingerprint != record.fingerprint);
            let title = course.map_or(record.name, |(title, _)| texts.phrase(title).to_owned());
            let label = texts.get(if is_earlier { "result_earlier" } else { "result_best" });
            let time = at_speed(stopwatch(record.time.seconds()), record.speed, texts);
            (Film::File(record.replay), title, format!("{label} {time}"))
        });
        let levels = listing.iter().filter_map(|(name, summary)| Some((name, summary.as_ref().ok()?)));
        let demos =
            levels.filter(|it| matches!(it.1.kind, Kind::Maze | Kind::Marble)).map(|(name, summary)| {
                (
                    Film::Demo(name.clone()),
                    texts.phrase(&summary.title).to_owned(),
                    texts.get("replay_demo").to_owned(),
                )
            });
        Self { form: Form::new(Some(0)), films: kept.chain(bests).chain(demos).collect() }
    }

    /// These two say whether the player wants to go back.
    pub fn act(&mut self, action: Action, shared: &mut Shared) -> bool {
        self.form.act(action).is_some_and(|input| self.take(input, shared))
    }

    pub fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> bool {
        let films = self
            .films
            .iter()
            .enumerate()
            .map(|(at, film)| (Some(at), field(&film.1, Value::Button(film.2.clone()))));
        let rows = std::iter::once((None, button(shared.texts.get("form_back")))).chain(films).collect();
        self.form
            .draw(&frame.canvas, shared.texts.get("menu_replays"), rows)
            .is_some_and(|input| self.take(input, shared))
    }

    fn take(&self, input: Input<Option<usize>>, shared: &mut Shared) -> bool {
        let Input::Confirm(Some(at)) = input else {
            return matches!(input, Input::Back | Input::Confirm(None));
        };
        let playback = match self.films.get(at).map(|film| &film.0) {
            Some(Film::File(file)) => game::open_replay(file),
            Some(Film::Demo(name)) => shared.options.demo(&shared.library, name.as_ref()),
            None => return true,
        };
        shared.next = shared.mention(playback).map(Next::Watch);
        false
    }
}
