//! A sidebar of rows to fill in: buttons, choices and lines of text.

use egui::{Align2, Rect, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, DARK, FAINT, GAP, INK, LARGE, MUTED, ROUND, SIDE, SMALL, WRONG, color};
use crate::content::Rgb;

/// Its width in points.
pub(super) const FORM: f32 = 440.0;
const ROW: f32 = 42.0;
/// The least and the most width of a row's value.
const VALUE: [f32; 2] = [170.0, 210.0];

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

pub enum FormClick {
    /// With which of its arrows: -1, 1, or 0 for neither.
    Row(usize, isize),
    /// A row is chosen, and no more.
    Point(usize),
}

pub fn draw_form(canvas: &Canvas, title: &str, fields: &[&Field], chosen: usize) -> Option<FormClick> {
    let side = Rect::from_min_size(canvas.screen().min, vec2(FORM, canvas.screen().height()));
    let inner = side.shrink(3.0 * GAP);
    canvas.painter().rect_filled(side, 0.0, SIDE);
    let heading = canvas.fitted(
        inner.min + vec2(1.5 * GAP, GAP),
        Align2::LEFT_TOP,
        title,
        LARGE,
        ACCENT,
        (inner.width(), 1),
    );
    let note = |field: &Field| {
        field.note.as_ref().map(|(note, wrong)| {
            canvas.layout(note, SMALL, if *wrong { WRONG } else { MUTED }, (inner.width() - 3.0 * GAP, 3))
        })
    };
    let height = |field: &&Field| ROW + note(field).map_or(0.0, |note| note.size().y + GAP);
    let room = inner.bottom() - heading.bottom() - 2.0 * GAP;
    let first = (chosen.saturating_sub(30)..=chosen)
        .find(|&first| fields[first..=chosen].iter().map(height).sum::<f32>() + ROW <= room)
        .unwrap_or(chosen);

    // Rows that are out of sight are reached by the wheel, or by an arrow.
    let more = |y: f32, way: f32, to: usize| {
        let rect = Rect::from_center_size(pos2(inner.center().x, y), vec2(120.0, 2.0 * GAP));
        canvas.arrow(rect.center(), vec2(0.0, 5.0 * way), MUTED);
        canvas.button(rect, false).0.clicked().then_some(FormClick::Point(to))
    };
    let turned = canvas.wheel_steps().filter(|_| canvas.ui.rect_contains_pointer(side));
    let mut click = turned.map(|by| FormClick::Point(chosen.saturating_add_signed(by).min(fields.len() - 1)));
    click = click.or(first.checked_sub(1).and_then(|above| more(heading.bottom() + GAP, -1.0, above)));
    let mut top = heading.bottom() + 2.0 * GAP;
    for (index, field) in fields.iter().enumerate().skip(first) {
        if top + height(field) > side.bottom() - 2.0 * GAP {
            click = click.or(more(side.bottom() - GAP - 2.0, 1.0, index));
            break;
        }
        let rect = Rect::from_min_size(pos2(inner.left(), top), vec2(inner.width(), ROW - 4.0));
        let (response, ink) = canvas.button(rect, index == chosen);
        let text = rect.shrink2(vec2(1.5 * GAP, 0.0));
        let label = canvas.layout(&field.label, BODY, ink, (f32::INFINITY, 1)).size().x;
        let value = (text.width() - label - GAP).clamp(VALUE[0], VALUE[1]);
        let cell =
            Rect::from_min_max(pos2(rect.right() - value - 4.0, rect.top() + 4.0), rect.max - vec2(4.0, 4.0));
        let taken = match &field.value {
            Value::Button(aside) => canvas.fitted(
                text.right_center(),
                Align2::RIGHT_CENTER,
                aside,
                SMALL,
                if ink == INK { MUTED } else { ink },
                (value - 10.0, 1),
            ),
            Value::Choice(choice) => {
                canvas.fitted(cell.center(), Align2::CENTER_CENTER, choice, BODY, ink, (value - 44.0, 1));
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
            canvas.arrow(cell.center() + vec2((value / 2.0 - 12.0) * way, 0.0), vec2(6.0 * way, 0.0), ink);
        }
        note(field)
            .into_iter()
            .for_each(|note| canvas.painter().galley(text.left_bottom() + vec2(0.0, 3.0), note, MUTED));
        if let Some(x) = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())
            .map(|pointer| pointer.x - cell.left())
        {
            click = Some(FormClick::Row(
                index,
                isize::from(has_arrows)
                    * (isize::from(x > value - 40.0) - isize::from((0.0..40.0).contains(&x))),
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
