//! Reminders of which key does what.

use egui::{Align2, Rect, pos2, vec2};

use super::Canvas;
use super::canvas::{GAP, INK, MARGIN, PANEL, ROUND, SMALL};
use crate::content::{Action, Interface};

/// Names keys as the player has bound them.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    pub interface: &'a Interface,
    pub sets: &'a [&'a str],
    /// It names a pad's buttons, and no keys.
    pub on_pad: bool,
}

impl Hints<'_> {
    /// Each name once, as the four ways of a stick have one.
    pub fn keys(&self, actions: &[Action]) -> Vec<String> {
        let mut keys: Vec<String> = actions.iter().filter_map(|&action| self.key(action)).collect();
        keys.dedup();
        keys
    }

    pub fn key(&self, action: Action) -> Option<String> {
        self.interface
            .bindings(self.sets)
            .find(|binding| binding.0 == action && binding.1.key.is_pad() == self.on_pad)
            .map(|binding| binding.1.label(&self.interface.texts))
    }
}

/// Rows of keys with what they do, in the lower right corner. Each row is its actions and the key of its text.
pub fn draw_hints(canvas: &Canvas, hints: Hints, rows: &[(&[Action], &str)]) {
    // In a sandbox it keeps clear of the hotbar.
    hint_rows(canvas, hints, rows, MARGIN + if hints.sets.contains(&"sandbox") { 110.0 } else { 0.0 });
}

/// The same beside the card of a pause.
pub fn draw_all_hints(canvas: &Canvas, hints: Hints, rows: &[(&[Action], &str)]) {
    hint_rows(canvas, hints, rows, MARGIN);
}

fn hint_rows(canvas: &Canvas, hints: Hints, rows: &[(&[Action], &str)], bottom: f32) {
    let row_of = |&(actions, text): &(&[Action], &str)| {
        let keys = hints.keys(actions);
        (!keys.is_empty()).then(|| (keys, canvas.texts.get(text).to_owned()))
    };
    let rows: Vec<_> = rows.iter().filter_map(row_of).collect();
    let (background, mut covered) = (canvas.painter().add(egui::Shape::Noop), Rect::NOTHING);
    let caps =
        rows.iter().map(|row| row.0.iter().map(|key| canvas.key_width(key) + 3.0).sum()).fold(0.0, f32::max);
    let room = ((super::dialog::HINTS - 2.0 * MARGIN - 3.0 * GAP - caps).max(120.0), 1);
    let column = rows.iter().map(|row| canvas.layout(&row.1, SMALL, INK, room).size().x).fold(0.0, f32::max);
    for (place, (keys, text)) in rows.iter().rev().enumerate() {
        let at = canvas.screen().right_bottom()
            - vec2(MARGIN + 1.5 * GAP + column, bottom + GAP + 10.0 + place as f32 * 25.0);
        covered |=
            canvas.fitted(at, Align2::LEFT_CENTER, text, SMALL, INK, room).expand2(vec2(GAP / 2.0, 0.0));
        keys.iter().rev().fold(at.x - GAP, |right, key| {
            let cap = canvas.key(pos2(right, at.y), Align2::RIGHT_CENTER, key);
            covered |= cap;
            cap.left() - 3.0
        });
    }
    if !rows.is_empty() {
        canvas.painter().set(background, egui::Shape::rect_filled(covered.expand(GAP), ROUND, PANEL));
    }
}
