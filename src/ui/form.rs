//! A sidebar of rows to fill in: buttons, choices and lines of text.

use egui::{Align2, Rect, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, DARK, FAINT, GAP, INK, LARGE, MUTED, PANEL, ROUND, SMALL, WRONG, color};
use crate::content::Rgb;

/// Its width in points.
pub(super) const FORM: f32 = 440.0;
const ROW: f32 = 42.0;
const NOTE: f32 = 26.0;
const VALUE: f32 = 250.0;

pub struct Field {
    pub label: String,
    pub value: Value,
    /// A line under the row, and whether it tells of a mistake.
    pub note: Option<(String, bool)>,
}

pub enum Value {
    /// With a word on its right.
    Button(String),
    Choice(String),
    Swatch(Rgb),
    Text(String),
}

/// Returns the row that was clicked, and which of its arrows: -1, 1, or 0 for neither.
pub fn draw_form(canvas: &Canvas, title: &str, fields: &[&Field], chosen: usize) -> Option<(usize, isize)> {
    let side = Rect::from_min_size(canvas.screen().min, vec2(FORM, canvas.screen().height()));
    let inner = side.shrink(3.0 * GAP);
    canvas.painter().rect_filled(side, 0.0, PANEL);
    let heading = canvas.fitted(
        inner.min + vec2(1.5 * GAP, GAP),
        Align2::LEFT_TOP,
        title,
        LARGE,
        ACCENT,
        (inner.width(), 1),
    );
    let height = |field: &&Field| ROW + field.note.as_ref().map_or(0.0, |_| NOTE);
    let room = inner.bottom() - heading.bottom() - 2.0 * GAP;
    let first = (0..=chosen)
        .find(|&first| fields[first..=chosen].iter().map(height).sum::<f32>() + ROW <= room)
        .unwrap_or(chosen);

    let (mut top, mut click) = (heading.bottom() + 2.0 * GAP, None);
    for (index, field) in fields.iter().enumerate().skip(first) {
        if top + ROW > side.bottom() {
            break;
        }
        let rect = Rect::from_min_size(pos2(inner.left(), top), vec2(inner.width(), ROW - 4.0));
        let (response, ink) = canvas.button(rect, index == chosen);
        let text = rect.shrink2(vec2(1.5 * GAP, 0.0));
        let cell =
            Rect::from_min_max(pos2(rect.right() - VALUE - 4.0, rect.top() + 4.0), rect.max - vec2(4.0, 4.0));
        let taken = match &field.value {
            Value::Button(aside) => canvas.fitted(
                text.right_center(),
                Align2::RIGHT_CENTER,
                aside,
                SMALL,
                if ink == INK { MUTED } else { ink },
                (170.0, 1),
            ),
            Value::Choice(choice) => {
                canvas.fitted(cell.center(), Align2::CENTER_CENTER, choice, BODY, ink, (VALUE - 48.0, 1));
                cell
            }
            Value::Swatch(swatch) => {
                canvas.painter().circle(cell.center(), 11.0, color(*swatch), (2.0, ink));
                cell
            }
            Value::Text(typed) => {
                line_of_text(canvas, cell, typed, index == chosen);
                cell
            }
        };
        canvas.fitted(
            text.left_center(),
            Align2::LEFT_CENTER,
            &field.label,
            BODY,
            ink,
            (taken.left() - text.left() - GAP, 1),
        );
        let has_arrows = matches!(field.value, Value::Choice(_) | Value::Swatch(_));
        for way in [-1.0, 1.0].into_iter().filter(|_| has_arrows) {
            canvas.arrow(cell.center() + vec2((VALUE / 2.0 - 12.0) * way, 0.0), vec2(6.0 * way, 0.0), ink);
        }
        if let Some((note, wrong)) = &field.note {
            canvas.fitted(
                text.left_bottom() + vec2(0.0, 3.0),
                Align2::LEFT_TOP,
                note,
                SMALL,
                if *wrong { WRONG } else { MUTED },
                (text.width(), 1),
            );
        }
        if let Some(x) = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())
            .map(|pointer| pointer.x - cell.left())
        {
            click = Some((
                index,
                isize::from(has_arrows)
                    * (isize::from(x > VALUE - 40.0) - isize::from((0.0..40.0).contains(&x))),
            ));
        }
        top += height(field);
    }
    click
}

/// Too long a line shows its end, where the typing is.
fn line_of_text(canvas: &Canvas, cell: Rect, typed: &str, chosen: bool) {
    canvas.painter().rect_filled(cell, ROUND - 3.0, if chosen { DARK } else { FAINT });
    let (inner, galley) = (cell.shrink2(vec2(GAP, 0.0)), canvas.layout(typed, BODY, INK, (f32::INFINITY, 1)));
    let end = (inner.left() + galley.size().x).min(inner.right() - 2.0);
    canvas.painter().with_clip_rect(inner).galley(
        pos2(end - galley.size().x, inner.center().y - galley.size().y / 2.0),
        galley,
        INK,
    );
    if chosen && canvas.time().fract() < 0.6 {
        canvas.painter().vline(end + 1.5, inner.shrink(5.0).y_range(), (1.5, ACCENT));
    }
}
