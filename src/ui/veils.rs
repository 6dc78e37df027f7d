//! What lies over any screen: the fade into it, a pad's pointer, a lesson, and the way to a pause with the mouse.

use egui::{Align2, Pos2, Rect, Stroke, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, DARK, FAINT, GAP, GOOD, INK, PANEL, ROUND};

/// The pause button shows for this many seconds after the mouse has moved.
const BUTTON_SECONDS: f32 = 2.0;

/// From 1, which hides all, down to 0.
pub fn draw_fade(canvas: &Canvas, amount: f32) {
    if amount > 0.0 {
        canvas.foreground().rect_filled(canvas.screen(), 0.0, DARK.gamma_multiply(amount * amount));
    }
}

pub fn draw_pointer(canvas: &Canvas, at: Pos2) {
    for stroke in [Stroke::new(4.5, DARK), Stroke::new(2.0, INK)] {
        canvas.foreground().circle_stroke(at, 8.0, stroke);
    }
}

/// The lines between the panes of a split screen.
pub fn draw_seams(canvas: &Canvas, panes: usize) {
    let (screen, stroke) = (canvas.screen(), Stroke::new(3.0, DARK));
    if panes > 1 {
        canvas.painter().vline(screen.center().x, screen.y_range(), stroke);
    }
    if panes > 2 {
        canvas.painter().hline(screen.x_range(), screen.center().y, stroke);
    }
}

/// Says whether it was clicked.
pub fn draw_pause_button(canvas: &Canvas, is_split: bool) -> bool {
    if canvas.ui.input(|input| {
        input.pointer.time_since_last_movement() > BUTTON_SECONDS || input.pointer.latest_pos().is_none()
    }) {
        return false;
    }
    let aside = canvas.screen().left_center() + vec2(2.0 * GAP + 20.0, 8.0 * GAP);
    let rect =
        Rect::from_center_size(if is_split { canvas.screen().center() } else { aside }, vec2(40.0, 40.0));
    canvas.panel(rect);
    let response = canvas.button(rect, false).0;
    for side in [-5.0, 5.0] {
        canvas.painter().rect_filled(
            Rect::from_center_size(rect.center() + vec2(side, 0.0), vec2(5.0, 17.0)),
            2.0,
            INK,
        );
    }
    response.clicked()
}

/// Some keys and what to do with them, over a dot for each lesson.
pub fn draw_lesson(canvas: &Canvas, keys: &[String], text: &str, (at, count): (usize, usize), is_done: bool) {
    let screen = canvas.screen();
    let galley = canvas.centred(text, BODY + 1.0, (screen.width() - 480.0).clamp(340.0, 520.0));
    let caps = keys.iter().map(|key| canvas.key_width(key) + 4.0).sum::<f32>();
    let above = if keys.is_empty() { 0.0 } else { 28.0 };
    let size = vec2(galley.size().x.max(caps) + 4.0 * GAP, galley.size().y + above + 4.5 * GAP);
    let card = Align2::CENTER_BOTTOM.anchor_size(screen.center_bottom() - vec2(0.0, 128.0), size);
    canvas.painter().rect(
        card,
        ROUND,
        PANEL,
        (2.0, if is_done { GOOD } else { ACCENT }),
        egui::StrokeKind::Inside,
    );
    keys.iter().fold(card.center_top() + vec2(2.0 - caps / 2.0, 1.5 * GAP), |corner, key| {
        canvas.key(corner, Align2::LEFT_TOP, key).right_top() + vec2(4.0, 0.0)
    });
    canvas.painter().galley(card.center_top() + vec2(0.0, 1.5 * GAP + above), galley, INK);
    for dot in 0..count {
        let color = if dot < at || (dot == at && is_done) {
            GOOD
        } else if dot == at {
            ACCENT
        } else {
            FAINT
        };
        let middle = card.center_bottom() + vec2((dot as f32 - (count - 1) as f32 / 2.0) * 12.0, -1.5 * GAP);
        canvas.painter().circle_filled(middle, 3.0, color);
    }
}
