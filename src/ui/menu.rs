//! What is written on the bridge: the main menu, the intro's title and the credits.

use egui::{Align2, Rect, Sense, Vec2, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, DARK, GAP, HUGE, INK, LARGE, MUTED, PANEL, ROUND, SIDE, SMALL};
use super::form::FORM;

/// Its width in points.
const SIDEBAR: f32 = 300.0;
const ROW: f32 = 44.0;
/// Points a second.
const ROLL: f32 = 38.0;

pub enum MainClick {
    /// The chosen one.
    Row,
    Globe(usize),
}

impl Canvas<'_> {
    /// How much of the screen's width the main menu covers.
    pub fn sidebar_share(&self) -> f32 {
        SIDEBAR / self.screen().width()
    }
}

/// All words are keys of texts. The globes come with their places and which is chosen.
pub fn draw_main(
    canvas: &Canvas,
    rows: &[&str],
    chosen: &mut usize,
    globes: (&[&str], &[[f32; 3]], usize),
) -> Option<MainClick> {
    let screen = canvas.screen();
    let side = Rect::from_min_size(screen.min, vec2(SIDEBAR, screen.height()));
    let (inner, mut click) = (side.shrink(3.0 * GAP), None);
    canvas.painter().rect_filled(side, 0.0, SIDE);
    let room = (inner.width() - 1.5 * GAP, 1);
    let title = canvas.fitted(
        inner.left_top() + vec2(1.5 * GAP, 0.0),
        Align2::LEFT_TOP,
        canvas.texts.get("title"),
        HUGE,
        ACCENT,
        room,
    );
    let heading = canvas.fitted(
        title.left_bottom(),
        Align2::LEFT_TOP,
        canvas.texts.get("menu_tagline"),
        SMALL,
        MUTED,
        (room.0, 2),
    );
    let top = heading.bottom() + 3.0 * GAP;
    let step = ROW.min((inner.bottom() - top) / rows.len() as f32);
    for (index, row) in rows.iter().enumerate() {
        let rect = Rect::from_min_size(
            pos2(inner.left(), top + index as f32 * step),
            vec2(inner.width(), step - 4.0),
        );
        let (response, ink) = canvas.button(rect, index == *chosen);
        canvas.fitted(
            rect.left_center() + vec2(1.5 * GAP, 0.0),
            Align2::LEFT_CENTER,
            canvas.texts.get(row),
            BODY + 1.0,
            ink,
            (room.0 - GAP, 1),
        );
        if canvas.is_pointed(&response) || response.clicked() {
            (*chosen, click) = (index, response.clicked().then_some(MainClick::Row));
        }
    }
    for (index, (name, &[x, y, radius])) in globes.0.iter().zip(globes.1).enumerate() {
        let (middle, radius) = (screen.lerp_inside(vec2(x, y)), radius * screen.height());
        let ball = Rect::from_center_size(middle, Vec2::splat(1.8 * radius.max(1.0)));
        let response = canvas.ui.interact(ball, egui::Id::unique(("globe", index)), Sense::click());
        let is_lit = index == globes.2 || response.hovered();
        let label = canvas.layout(
            canvas.texts.get(name),
            BODY + 2.0,
            if is_lit { DARK } else { INK },
            (2.0 * radius.max(50.0), 1),
        );
        let plate = Align2::CENTER_BOTTOM
            .anchor_size(middle - vec2(0.0, radius + 1.5 * GAP), label.size() + vec2(3.0, 1.25) * GAP);
        // While the camera is on its way, a globe may be anywhere.
        if screen.with_min_x(side.right()).contains_rect(plate) {
            canvas.painter().rect_filled(plate, ROUND, if is_lit { ACCENT } else { PANEL });
            canvas.painter().galley(plate.center() - label.size() / 2.0, label, INK);
            click = click.or(response.clicked().then_some(MainClick::Globe(index)));
        }
    }
    click
}

/// The title comes and goes in the first half of the flight.
pub fn draw_intro(canvas: &Canvas, age: f32, seconds: f32) {
    let share = age / seconds.max(1e-3);
    let opacity = ((share - 0.06) * 7.0).min((0.55 - share) * 7.0).clamp(0.0, 1.0);
    let at = canvas.screen().lerp_inside(vec2(0.5, 0.2));
    let title = canvas.text(
        at,
        Align2::CENTER_CENTER,
        canvas.texts.get("title"),
        2.0 * HUGE,
        ACCENT.gamma_multiply(opacity),
    );
    canvas.text(
        title.center_bottom(),
        Align2::CENTER_TOP,
        canvas.texts.get("menu_tagline"),
        BODY + 2.0,
        INK.gamma_multiply(opacity),
    );
    draw_invitation(canvas, "intro_skip");
}

/// Says at the bottom what any key does.
pub fn draw_invitation(canvas: &Canvas, key: &str) {
    canvas.pill(
        canvas.screen().center_bottom() - vec2(0.0, 2.0 * GAP),
        Align2::CENTER_BOTTOM,
        canvas.texts.get(key),
        SMALL + 1.0,
        MUTED,
    );
}

/// Says whether they have rolled past. The first line of each paragraph is its heading.
pub fn draw_credits(canvas: &Canvas, age: f32) -> bool {
    let side = Rect::from_min_size(canvas.screen().min, vec2(FORM, canvas.screen().height()));
    canvas.painter().rect_filled(side, 0.0, SIDE);
    let mut top = side.center().y - age * ROLL;
    for (at, paragraph) in canvas.texts.get("credits").split("\n\n").enumerate() {
        for (place, line) in paragraph.lines().enumerate() {
            let (size, ink) = match (at, place) {
                (0, 0) => (HUGE, ACCENT),
                (_, 0) => (LARGE - 6.0, ACCENT),
                _ => (BODY, INK),
            };
            let galley = canvas.centred(line, size, FORM - 8.0 * GAP);
            let rect = Align2::CENTER_TOP.anchor_size(pos2(side.center().x, top), galley.size());
            let opacity = ((rect.top() - side.top()).min(side.bottom() - rect.bottom()) / 60.0).min(1.0);
            if opacity > 0.0 {
                canvas.painter().galley(rect.center_top(), galley, ink.gamma_multiply(opacity));
            }
            top = rect.bottom() + GAP / 2.0;
        }
        top += 4.0 * GAP;
    }
    top < side.top()
}
