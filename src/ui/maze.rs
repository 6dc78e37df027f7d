//! The head-up display of a maze.

use egui::{Align2, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::canvas::{ACCENT, BODY, DARK, FAINT, GAP, GOOD, INK, LARGE, MARGIN, MUTED, ROUND, SMALL, color};
use super::hud::{hurt, outlook, scoreboard, statuses};
use super::{Canvas, Hints};
use crate::content::Action;
use crate::scene::{HudSlot, MazeHud, Posture};

const SLOT: f32 = 56.0;
/// The most inventory slots shown at once.
const SLOTS: usize = 6;

pub(super) fn draw(canvas: &Canvas, hud: &MazeHud, hints: Hints) {
    let screen = canvas.screen().shrink(MARGIN);
    hurt(canvas, hud.hurt);
    if let Some(tool) = &hud.lacking {
        canvas.pill(
            screen.center() + vec2(0.0, 90.0),
            Align2::CENTER_TOP,
            &canvas.texts.fill("hud_lacking", &[&canvas.texts.phrase(tool)]),
            BODY,
            INK,
        );
    }
    let mut below = standing(canvas, screen.left_top(), hud).left_bottom();
    below = scoreboard(canvas, below, &hud.standings);
    if hud.chaser || hud.standings.iter().any(|it| it.own && it.lit) {
        let role = canvas.texts.get(if hud.chaser { "hud_chaser" } else { "hud_hunted" });
        below = canvas.pill(below + vec2(0.0, GAP / 2.0), Align2::LEFT_TOP, role, BODY, ACCENT).left_bottom();
    }
    statuses(canvas, outlook(canvas, below, hud.outlook.as_ref()), &hud.statuses);
    canvas.map(screen.right_top(), hud);
    if !hud.chaser {
        inventory(canvas, screen.left_bottom(), hud, hints);
    }
    if let Some(found) = hud.found.as_ref().filter(|found| !found.about.is_empty()) {
        let card = Align2::CENTER_TOP
            .anchor_size(screen.center_top(), vec2((screen.width() - 460.0).min(400.0), 72.0));
        canvas.panel(card);
        icon(canvas, Rect::from_center_size(card.left_center() + vec2(36.0, 0.0), Vec2::splat(42.0)), found);
        let title = canvas.fitted(
            card.min + vec2(72.0, GAP - 2.0),
            Align2::LEFT_TOP,
            canvas.texts.phrase(&found.title),
            BODY,
            ACCENT,
            (card.width() - 84.0, 1),
        );
        canvas.fitted(
            title.left_bottom(),
            Align2::LEFT_TOP,
            canvas.texts.phrase(&found.about),
            SMALL,
            INK,
            (card.width() - 84.0, 2),
        );
    }
}

/// Score, lives, pellets and stamina.
fn standing(canvas: &Canvas, corner: Pos2, hud: &MazeHud) -> Rect {
    let second_row = if hud.lives.is_some() || hud.time_left.is_some() { 24.0 } else { 0.0 };
    let panel = Rect::from_min_size(corner, vec2(200.0, 84.0 + second_row));
    let inner = panel.shrink2(vec2(1.5 * GAP, GAP));
    canvas.panel(panel);
    canvas.text(inner.left_top(), Align2::LEFT_TOP, hud.score, LARGE, INK);
    if let Some((time, medal)) = hud.race {
        let corner = inner.right_top() + vec2(0.0, 16.0);
        medal.into_iter().for_each(|medal| canvas.medal(corner - vec2(8.0, 0.0), 8.0, Some(medal)));
        canvas.text(
            corner - vec2(medal.map_or(0.0, |_| 22.0), 0.0),
            Align2::RIGHT_CENTER,
            time.clock(),
            SMALL,
            MUTED,
        );
    }
    let row = inner.top() + 24.0 + second_row;
    let lives = hud.lives.unwrap_or(0);
    let shown = if lives > 8 { 1 } else { lives };
    if let Some(left) = hud.time_left {
        canvas.text(pos2(inner.left(), row), Align2::LEFT_CENTER, left.clock(), BODY, ACCENT);
    }
    for life in 0..shown {
        let centre = pos2(inner.left() + 8.0 + f32::from(life) * 20.0, row);
        canvas.painter().circle_filled(centre, 8.0, color(hud.color));
        [-2.8, 2.8]
            .into_iter()
            .for_each(|eye| _ = canvas.painter().circle_filled(centre + vec2(eye, -1.0), 1.5, DARK));
    }
    if shown < lives {
        canvas.text(pos2(inner.left() + 22.0, row), Align2::LEFT_CENTER, format!("× {lives}"), SMALL, INK);
    }
    let left = canvas
        .texts
        .fill(if hud.pellets_left == 1 { "hud_pellet" } else { "hud_pellets" }, &[&hud.pellets_left]);
    canvas.text(pos2(inner.left(), row + 23.0), Align2::LEFT_CENTER, left, SMALL, MUTED);
    let bar = Rect::from_min_max(
        pos2(inner.left(), inner.bottom() - 8.0),
        pos2(inner.right(), inner.bottom() - 3.0),
    );
    canvas.bar(bar, 1.0 - hud.pellets_left as f32 / hud.pellets as f32, ACCENT);
    if let Some(stamina) = hud.stamina.filter(|&stamina| stamina < 1.0) {
        let track =
            Rect::from_center_size(canvas.screen().center_bottom() - vec2(0.0, 76.0), vec2(140.0, 14.0));
        canvas.panel(track);
        canvas.bar(track.shrink(4.0), stamina, GOOD);
    }
    panel
}

fn inventory(canvas: &Canvas, corner: Pos2, hud: &MazeHud, hints: Hints) {
    let Some(in_hand) = hud.inventory.get(hud.hand) else {
        canvas.pill(corner, Align2::LEFT_BOTTOM, canvas.texts.get("hud_empty"), SMALL, MUTED);
        return;
    };
    let slots = hud.inventory.iter().enumerate().skip((hud.hand + 1).saturating_sub(SLOTS)).take(SLOTS);
    let width = (slots.len() as f32 * (SLOT + GAP / 2.0) + 1.5 * GAP).max(176.0);
    let panel = Align2::LEFT_BOTTOM.anchor_size(corner, vec2(width, SLOT + 5.0 * GAP + 2.0));
    canvas.panel(panel);
    let mut keys = panel.right_top() + vec2(-GAP, GAP);
    let actions = if hud.inventory.len() > 1 {
        &[Action::Use, Action::NextItem, Action::PreviousItem][..]
    } else {
        &[Action::Use]
    };
    for key in actions.iter().filter_map(|&action| hints.key(action)) {
        keys.x = canvas.key(keys, Align2::RIGHT_TOP, &key).left() - 3.0;
    }
    canvas.fitted(
        panel.min + vec2(1.25 * GAP, GAP),
        Align2::LEFT_TOP,
        canvas.texts.phrase(&in_hand.title),
        SMALL,
        INK,
        (keys.x - panel.left() - GAP, 1),
    );
    for (place, (index, slot)) in slots.enumerate() {
        let rect = Rect::from_min_size(
            panel.min + vec2(GAP + place as f32 * (SLOT + GAP / 2.0), 4.0 * GAP + 2.0),
            Vec2::splat(SLOT),
        );
        let edge = if index == hud.hand { Stroke::new(2.0, ACCENT) } else { Stroke::NONE };
        canvas.painter().rect(rect, ROUND - 2.0, FAINT, edge, egui::StrokeKind::Inside);
        icon(canvas, rect.shrink(GAP + 2.0), slot);
        if slot.count > 1 {
            canvas.text(rect.right_bottom() - vec2(5.0, 2.0), Align2::RIGHT_BOTTOM, slot.count, SMALL, INK);
        }
    }
}

fn icon(canvas: &Canvas, rect: Rect, slot: &HudSlot) {
    canvas.icon(
        rect,
        slot.figure.as_deref(),
        slot.color,
        2.8,
        Posture { poses: &[], time: 0.0, progress: 0.0 },
    );
}
