//! A card in the middle of the screen with a few facts and choices: the pause and the results.

use egui::{Align2, Color32, Rect, pos2, vec2};

use super::canvas::{ACCENT, BODY, GAP, HUGE, INK, LARGE, MUTED};
use super::{Canvas, RosterRow};
use crate::content::Medal;

const WIDTH: f32 = 380.0;
/// The room that it leaves on its right.
pub(super) const HINTS: f32 = 380.0;
const ROW: f32 = 46.0;
const FACT: f32 = 28.0;

/// All of its words are keys of texts.
pub struct Dialog<'a> {
    pub title: &'a str,
    pub medal: Option<Medal>,
    pub facts: &'a [(String, String)],
    pub standings: Vec<RosterRow>,
    pub choices: Vec<&'a str>,
}

impl Dialog<'_> {
    /// Returns the choice that was clicked. Pointing at one makes it the chosen one.
    pub fn draw(&self, canvas: &Canvas, chosen: &mut usize) -> Option<usize> {
        canvas.painter().rect_filled(canvas.screen(), 0.0, Color32::from_black_alpha(90));
        let lines = self.facts.len() + self.standings.len();
        let facts = lines as f32 * FACT + if lines == 0 { 0.0 } else { 2.0 * GAP };
        // A pause leaves room for the list of keys.
        let aside =
            if lines == 0 { (HINTS + WIDTH / 2.0 - canvas.screen().width() / 2.0).max(0.0) } else { 0.0 };
        let card = Rect::from_center_size(
            canvas.screen().center() - vec2(aside, 0.0),
            vec2(WIDTH, 120.0 + facts + self.choices.len() as f32 * ROW),
        );
        let inner = card.shrink(3.0 * GAP);
        let title = canvas.texts.get(self.title);
        canvas.panel(card);
        self.medal
            .into_iter()
            .for_each(|medal| canvas.medal(card.center_top() - vec2(0.0, 2.0 * GAP), 36.0, Some(medal)));
        canvas.fitted(
            inner.center_top(),
            Align2::CENTER_TOP,
            title,
            if title.chars().count() > 13 { LARGE } else { HUGE },
            ACCENT,
            (inner.width(), 1),
        );
        let top = inner.top() + 76.0;
        for (index, (name, value)) in self.facts.iter().enumerate() {
            let y = top + index as f32 * FACT;
            canvas.text(
                pos2(inner.left() + 2.0 * GAP, y),
                Align2::LEFT_TOP,
                canvas.texts.get(name),
                BODY,
                MUTED,
            );
            canvas.text(pos2(inner.right() - 2.0 * GAP, y), Align2::RIGHT_TOP, value, BODY, INK);
        }
        canvas.roster(
            pos2(inner.left() + GAP, top),
            (inner.width() - 2.0 * GAP, FACT),
            &self.standings,
            BODY,
        );
        let mut clicked = None;
        for (index, choice) in self.choices.iter().enumerate() {
            let rect = Rect::from_min_size(
                pos2(inner.left(), top + facts + index as f32 * ROW),
                vec2(inner.width(), ROW - 4.0),
            );
            let (response, ink) = canvas.button(rect, index == *chosen);
            canvas.fitted(
                rect.center(),
                Align2::CENTER_CENTER,
                canvas.texts.get(choice),
                BODY,
                ink,
                (rect.width() - GAP, 1),
            );
            if canvas.is_pointed(&response) {
                *chosen = index;
            }
            clicked = clicked.or(response.clicked().then_some(index));
        }
        clicked
    }
}
