//! Lists of players, in the lobby and on the scoreboard; the chat; and the bar that shows a level arriving.

use egui::{Align2, Pos2, Rect, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, GAP, GOOD, INK, MUTED, SMALL, color};
use super::form::FORM;
use crate::content::Rgb;

#[derive(Clone)]
pub struct RosterRow {
    pub name: String,
    pub color: Rgb,
    /// Two columns on the right. The last is lit if `good`.
    pub columns: [String; 2],
    pub good: bool,
    pub own: bool,
}

impl Canvas<'_> {
    /// The rows one under the other, from a top left corner.
    pub(super) fn roster(&self, corner: Pos2, (width, step): (f32, f32), rows: &[RosterRow], size: f32) {
        for (index, row) in rows.iter().enumerate() {
            let (y, right) = (corner.y + (index as f32 + 0.5) * step, corner.x + width);
            self.painter().circle_filled(pos2(corner.x + 7.0, y), size * 0.36, color(row.color));
            let last = self.text(
                pos2(right, y),
                Align2::RIGHT_CENTER,
                &row.columns[1],
                size,
                if row.good { GOOD } else { INK },
            );
            let edge = (last.left() - GAP).min(right - width * 0.27);
            let first = self.text(pos2(edge, y), Align2::RIGHT_CENTER, &row.columns[0], SMALL, MUTED);
            let room = (first.left() - corner.x - 26.0, 1);
            self.fitted(
                pos2(corner.x + 20.0, y),
                Align2::LEFT_CENTER,
                &row.name,
                size,
                if row.own { ACCENT } else { INK },
                room,
            );
        }
    }

    /// How much of the screen's width a form covers.
    pub fn form_share(&self) -> f32 {
        FORM / self.screen().width()
    }
}

/// Beside a form: the members at the top, and as much of the chat as fits below.
pub fn draw_lobby(canvas: &Canvas, rows: &[RosterRow], chat: &[(String, bool)]) {
    let room = Rect::from_min_max(pos2(FORM, 0.0), canvas.screen().max).shrink(3.0 * GAP);
    let (width, step) = (room.width().min(440.0), (440.0 / rows.len().max(1) as f32).min(32.0));
    let members =
        Align2::RIGHT_TOP.anchor_size(room.right_top(), vec2(width, rows.len() as f32 * step + 2.0 * GAP));
    canvas.panel(members);
    canvas.roster(members.min + vec2(2.0 * GAP, GAP), (width - 4.0 * GAP, step), rows, BODY.min(step * 0.7));

    let (background, mut top) = (canvas.painter().add(egui::Shape::Noop), room.bottom() - GAP);
    for (line, spoken) in chat.iter().rev().take(9) {
        let galley =
            canvas.layout(line, SMALL + 1.0, if *spoken { INK } else { MUTED }, (width - 4.0 * GAP, 3));
        if top - galley.size().y < members.bottom() + 3.0 * GAP {
            break;
        }
        top -= galley.size().y + 2.0;
        canvas.painter().galley(pos2(members.left() + 2.0 * GAP, top), galley, INK);
    }
    let log = Rect::from_min_max(pos2(members.left(), top - GAP), room.max);
    canvas
        .painter()
        .set(background, egui::Shape::rect_filled(log, super::canvas::ROUND, super::canvas::PANEL));
}

pub fn draw_progress(canvas: &Canvas, text: &str, share: f32) {
    let panel = Rect::from_center_size(
        pos2((FORM + canvas.screen().right()) / 2.0, canvas.screen().center().y),
        vec2(340.0, 68.0),
    );
    canvas.panel(panel);
    canvas.text(panel.center_top() + vec2(0.0, GAP + 2.0), Align2::CENTER_TOP, text, BODY, INK);
    canvas.bar(
        Rect::from_center_size(panel.center_bottom() - vec2(0.0, 2.0 * GAP + 2.0), vec2(300.0, 8.0)),
        share,
        ACCENT,
    );
}
