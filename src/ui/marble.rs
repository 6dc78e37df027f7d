//! The head-up display of a course.

use egui::{Align2, Color32, Pos2, Rect, Stroke, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, DARK, GAP, GOOD, HUGE, INK, LARGE, MARGIN, MUTED, SMALL, color};
use super::hud::{hurt, outlook, scoreboard, statuses};
use crate::scene::MarbleHud;
use crate::sim::stopwatch;

/// The clock turns red with this many seconds left, and the word to go stays for this many.
const URGENT: f32 = 5.0;
const GO_SECONDS: f32 = 0.6;
const RED: Color32 = Color32::from_rgb(255, 110, 100);

pub(super) fn draw(canvas: &Canvas, hud: &MarbleHud) {
    let screen = canvas.screen().shrink(MARGIN);
    hurt(canvas, hud.hurt);
    let corner = clock(canvas, screen.right_top(), hud);
    hud.to_goal.into_iter().for_each(|off| signpost(canvas, corner, off.into()));
    let below = scoreboard(canvas, times(canvas, screen.left_top(), hud), &hud.standings);
    statuses(canvas, outlook(canvas, below, hud.outlook.as_ref()), &hud.statuses);
    let call = match hud.elapsed {
        ..-1.0 => Some((-hud.elapsed).ceil().to_string()),
        ..0.0 => Some(canvas.texts.get("hud_ready").to_owned()),
        ..GO_SECONDS => Some(canvas.texts.get("hud_go").to_owned()),
        _ => None,
    };
    // Under the ball, as the way ahead is above it.
    let under = screen.center() + vec2(0.0, (screen.height() / 2.0 - 200.0).clamp(24.0, 90.0));
    if let Some(call) = call {
        let title = canvas.pill(
            under,
            Align2::CENTER_TOP,
            &canvas.texts.phrase(&hud.title).chars().take(24).collect::<String>(),
            BODY,
            INK,
        );
        canvas.pill(title.center_bottom() + vec2(0.0, GAP), Align2::CENTER_TOP, &call, HUGE, ACCENT);
    } else if let Some(news) = hud.news {
        canvas.pill(under, Align2::CENTER_TOP, canvas.texts.get(news), LARGE, ACCENT);
    }
}

/// The seconds left, over a line that shows how far everyone has come. Returns the corner under them.
fn clock(canvas: &Canvas, corner: Pos2, hud: &MarbleHud) -> Pos2 {
    let panel = Align2::RIGHT_TOP.anchor_size(corner, vec2(200.0, 82.0));
    canvas.panel(panel);
    let (tenths, ink) = ((hud.left * 10.0).ceil() as u32, if hud.left < URGENT { RED } else { INK });
    // The point stays where it is, so that the digits do not dance.
    let point = panel.center_top() + vec2(2.0 * GAP, 58.0);
    canvas.text(point, Align2::RIGHT_BOTTOM, tenths / 10, HUGE, ink);
    canvas.text(point - vec2(0.0, 4.5), Align2::LEFT_BOTTOM, format!(".{}", tenths % 10), LARGE, ink);
    if let Some(gained) = hud.gained {
        canvas.pill(
            panel.left_center() - vec2(GAP, 0.0),
            Align2::RIGHT_CENTER,
            &format!("+{gained}"),
            LARGE,
            GOOD,
        );
    }
    let line = Rect::from_center_size(
        panel.center_bottom() - vec2(0.0, 2.0 * GAP - 2.0),
        vec2(panel.width() - 5.0 * GAP, 4.0),
    );
    canvas.bar(line, hud.progress.last().map_or(0.0, |own| own.0), MUTED);
    for (place, &(share, tint)) in hud.progress.iter().enumerate() {
        let radius = if place + 1 == hud.progress.len() { 6.5 } else { 4.5 };
        canvas.painter().circle(
            line.lerp_inside(vec2(share, 0.5)),
            radius,
            color(tint),
            Stroke::new(1.0, DARK),
        );
    }
    panel.right_bottom()
}

/// The way to the goal and how far it is, under a corner.
fn signpost(canvas: &Canvas, corner: Pos2, off: egui::Vec2) {
    let panel = Align2::RIGHT_TOP.anchor_size(corner + vec2(0.0, GAP / 2.0), vec2(200.0, 48.0));
    let (inner, way) = (panel.shrink2(vec2(1.5 * GAP, 0.0)), off.normalized());
    canvas.panel(panel);
    let needle = inner.left_center() + vec2(16.0, 0.0);
    canvas.painter().line_segment([needle - way * 14.0, needle + way * 4.0], Stroke::new(4.0, ACCENT));
    canvas.arrow(needle + way * 7.0, way * 8.0, ACCENT);
    canvas.text(
        needle + vec2(3.5 * GAP, 0.0),
        Align2::LEFT_CENTER,
        canvas.texts.get("hud_goal"),
        BODY,
        MUTED,
    );
    canvas.text(inner.right_center(), Align2::RIGHT_CENTER, off.length().round(), LARGE, INK);
}

/// The time so far, the times to beat, and the score. Returns the corner under them.
fn times(canvas: &Canvas, corner: Pos2, hud: &MarbleHud) -> Pos2 {
    let medal = hud.medal.map(|(medal, time)| (super::medal_key(medal), stopwatch(time)));
    let ghost = hud.ghost_time.map(|time| ("hud_ghost".to_owned(), stopwatch(time)));
    let rows: Vec<_> =
        medal.into_iter().chain(ghost).chain([("result_score".to_owned(), hud.score.to_string())]).collect();
    let panel = Rect::from_min_size(corner, vec2(200.0, 52.0 + rows.len() as f32 * 21.0));
    let inner = panel.shrink2(vec2(1.5 * GAP, GAP));
    canvas.panel(panel);
    let time = canvas.text(inner.left_top(), Align2::LEFT_TOP, stopwatch(hud.elapsed.max(0.0)), LARGE, INK);
    canvas.medal(pos2(inner.right() - 12.0, time.center().y), 12.0, hud.medal.map(|it| it.0));
    for (place, (key, value)) in rows.iter().enumerate() {
        let y = time.bottom() + 10.0 + place as f32 * 21.0;
        canvas.text(pos2(inner.left(), y), Align2::LEFT_CENTER, canvas.texts.get(key), SMALL, MUTED);
        canvas.text(pos2(inner.right(), y), Align2::RIGHT_CENTER, value, SMALL, INK);
    }
    panel.left_bottom()
}

impl Canvas<'_> {
    /// Shows the pull of the mouse on the ball. Both points are shares of the screen.
    pub fn leash(&self, from: [f32; 2], to: [f32; 2]) {
        let [from, to] = [from, to].map(|point| self.screen().lerp_inside(egui::Vec2::from(point)));
        let way = (to - from).normalized();
        if (to - from).length() > 5.0 * GAP {
            self.painter().line_segment(
                [from + way * 4.0 * GAP, to - way * GAP],
                Stroke::new(3.0, INK.gamma_multiply(0.6)),
            );
            self.arrow(to - way * GAP, way * 9.0, INK);
        }
    }
}
