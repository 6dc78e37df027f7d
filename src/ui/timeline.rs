//! A replay's position and speed.

use egui::{Align2, Rect, Sense, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, GAP, INK, SMALL};
use crate::sim::Tick;

/// Returns the tick that the pointer asks for.
pub fn draw_timeline(canvas: &Canvas, now: Tick, end: Tick, pace: &str) -> Option<Tick> {
    let panel = Align2::CENTER_BOTTOM
        .anchor_size(canvas.screen().center_bottom() - vec2(0.0, 2.0 * GAP), vec2(340.0, 52.0));
    let inner = panel.shrink2(vec2(2.0 * GAP, GAP));
    canvas.panel(panel);
    canvas.text(inner.left_top(), Align2::LEFT_TOP, format!("{} / {}", now.clock(), end.clock()), SMALL, INK);
    canvas.text(inner.right_top(), Align2::RIGHT_TOP, pace, SMALL, ACCENT);
    let (track, share) = (
        Rect::from_min_max(pos2(inner.left(), inner.bottom() - 10.0), inner.max - vec2(0.0, 4.0)),
        now.0 as f32 / end.0.max(1) as f32,
    );
    canvas.bar(track, share, ACCENT);
    canvas.painter().circle_filled(track.lerp_inside(vec2(share, 0.5)), 7.0, INK);
    let pointer = canvas
        .ui
        .interact(panel, egui::Id::unique("timeline"), Sense::click_and_drag())
        .interact_pointer_pos()?;
    Some(Tick((((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0) * end.0 as f32) as u32))
}
