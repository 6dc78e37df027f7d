//! Working a form with keys or the mouse. Its rows are known by a key, so they may come and go meanwhile.

use crate::content::Action;
use crate::ui::{self, Canvas, Field, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<K> {
    Confirm(K),
    Change(K, isize),
    Erase(K),
    Back,
}

pub struct Form<K> {
    pub chosen: K,
    rows: Vec<(K, Field)>,
}

pub fn field(label: &str, value: Value) -> Field {
    Field { label: label.to_owned(), value, note: None }
}

pub fn button(label: &str) -> Field {
    field(label, Value::Button(String::new()))
}

/// The place `by` steps from another in a ring of `count`.
pub fn cycle(at: usize, by: isize, count: usize) -> usize {
    (at + count).saturating_add_signed(by) % count.max(1)
}

/// Adds typed text to a line, up to a number of characters.
pub fn append(line: &mut String, typed: &str, most: usize) {
    line.extend(typed.chars().filter(|c| !c.is_control()).take(most.saturating_sub(line.chars().count())));
}

impl<K: Copy + PartialEq> Form<K> {
    pub fn new(chosen: K) -> Self {
        Self { chosen, rows: Vec::new() }
    }

    pub fn act(&mut self, action: Action) -> Option<Input<K>> {
        let place = self.place();
        match action {
            Action::Forward | Action::Back => {
                let by = if action == Action::Back { 1 } else { -1 };
                self.chosen = self.rows.get(cycle(place, by, self.rows.len()))?.0;
                None
            }
            Action::Left => Some(Input::Change(self.chosen, -1)),
            Action::Right => Some(Input::Change(self.chosen, 1)),
            Action::Confirm => Some(Input::Confirm(self.chosen)),
            Action::Erase => Some(Input::Erase(self.chosen)),
            Action::Pause => Some(Input::Back),
            _ => None,
        }
    }

    /// There must be at least one row.
    pub fn draw(&mut self, canvas: &Canvas, title: &str, rows: Vec<(K, Field)>) -> Option<Input<K>> {
        self.rows = rows;
        self.chosen = self.rows[self.place()].0;
        let click = ui::draw_form(
            canvas,
            title,
            &self.rows.iter().map(|row| &row.1).collect::<Vec<_>>(),
            self.place(),
        )?;
        let (index, by) = match click {
            ui::FormClick::Row(index, by) => (index, by),
            ui::FormClick::Point(index) => {
                self.chosen = self.rows[index].0;
                return None;
            }
        };
        let was_chosen = std::mem::replace(&mut self.chosen, self.rows[index].0) == self.chosen;
        match self.rows[index].1.value {
            Value::Text(_) => None,
            _ if by != 0 => Some(Input::Change(self.chosen, by)),
            Value::Button(_) => Some(Input::Confirm(self.chosen)),
            _ => was_chosen.then_some(Input::Confirm(self.chosen)),
        }
    }

    fn place(&self) -> usize {
        self.rows.iter().position(|row| row.0 == self.chosen).unwrap_or(0)
    }
}
