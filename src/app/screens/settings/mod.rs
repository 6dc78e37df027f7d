//! The settings, which lie over whatever screen they were called from. A change holds at once.

mod dials;
mod keys;

use self::dials::dials;
use self::keys::KeyList;
use super::form::{Form, Input, button, cycle, field};
use super::{Frame, Listener, Shared};
use crate::app::buttons::Stroke;
use crate::content::{Action, Chord};
use crate::ui::{Field, Value};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Game,
    Picture,
    Sound,
    Controls,
    Keys,
}

const PAGES: [(Page, &str); 5] = [
    (Page::Game, "settings_game"),
    (Page::Picture, "settings_picture"),
    (Page::Sound, "settings_sound"),
    (Page::Controls, "settings_controls"),
    (Page::Keys, "settings_keys"),
];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Page,
    Dial(usize),
    Lessons,
    Set,
    Binding(Action),
    Reset,
    Back,
}

pub struct SettingsForm {
    form: Form<Row>,
    page: usize,
    keys: KeyList,
}

impl Default for SettingsForm {
    fn default() -> Self {
        Self { form: Form::new(Row::Page), page: 0, keys: KeyList::default() }
    }
}

impl SettingsForm {
    fn take(&mut self, input: Input<Row>, shared: &mut Shared) {
        match input {
            Input::Back | Input::Confirm(Row::Back) => shared.shows_settings = false,
            Input::Confirm(Row::Lessons) => {
                shared.progress.learnt.clear();
                shared.notice = Some(shared.texts.get("settings_lessons_reset").to_owned());
            }
            Input::Confirm(Row::Binding(action)) => self.keys.listen(action),
            Input::Confirm(Row::Reset) => self.keys.reset(None, shared),
            Input::Erase(Row::Binding(action)) => self.keys.reset(Some(action), shared),
            Input::Confirm(row) => self.take(Input::Change(row, 1), shared),
            Input::Change(Row::Page, by) => self.page = cycle(self.page, by, PAGES.len()),
            Input::Change(Row::Set, by) => self.keys.change_set(by),
            Input::Change(Row::Dial(at), by) => {
                let dials = dials(PAGES[self.page].0, shared);
                dials
                    .get(at)
                    .into_iter()
                    .for_each(|dial| shared.change_settings(|settings| (dial.turn)(settings, by)));
            }
            _ => {}
        }
        shared.save();
    }

    fn rows(&self, shared: &Shared) -> Vec<(Row, Field)> {
        let ((page, name), texts) = (PAGES[self.page], &shared.texts);
        let mut rows =
            vec![(Row::Page, field(texts.get("settings_page"), Value::Choice(texts.get(name).to_owned())))];
        rows.extend(dials(page, shared).into_iter().enumerate().map(|(at, dial)| {
            let note = texts.find(&format!("{}_about", dial.label)).map(|note| (note.to_owned(), false));
            (Row::Dial(at), Field { note, ..field(texts.get(dial.label), Value::Choice(dial.shown)) })
        }));
        match page {
            Page::Game => rows.push((Row::Lessons, button(texts.get("settings_lessons")))),
            Page::Keys => rows.extend(self.keys.rows(shared)),
            _ => {}
        }
        rows.push((Row::Back, button(texts.get("form_back"))));
        rows
    }
}

impl Listener for SettingsForm {
    fn title(&self) -> &str {
        "menu_settings"
    }

    fn keys(&self) -> &'static [&'static str] {
        &["menu"]
    }

    fn repeats_keys(&self) -> bool {
        true
    }

    fn intercepts(&mut self, chord: Option<Chord>, shared: &mut Shared) -> bool {
        self.keys.hear(chord, shared)
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        let input = match stroke {
            Stroke::Start(Action::NextItem) => Some(Input::Change(Row::Page, 1)),
            Stroke::Start(Action::PreviousItem) => Some(Input::Change(Row::Page, -1)),
            Stroke::Start(action) => self.form.act(action),
            Stroke::End(_) => None,
        };
        input.into_iter().for_each(|input| self.take(input, shared));
    }
}

impl SettingsForm {
    pub fn frame(&mut self, frame: &Frame, shared: &mut Shared) {
        self.keys.pass(frame.elapsed, shared);
        let input = self.form.draw(&frame.canvas, shared.texts.get("menu_settings"), self.rows(shared));
        input.into_iter().for_each(|input| self.take(input, shared));
    }
}
