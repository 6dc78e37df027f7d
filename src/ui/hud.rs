//! What is drawn over a running match.

use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::canvas::{ACCENT, BODY, DARK, FAINT, GAP, HUGE, INK, LARGE, MUTED, ROUND, SMALL, color};
use super::{Canvas, RosterRow};
use crate::content::{Action, Interface};
use crate::scene::{Hud, HudSlot, Posture, Scene, Standing};

const MARGIN: f32 = 2.0 * GAP;
const SLOT: f32 = 56.0;
/// The most inventory slots shown at once.
const SLOTS: usize = 6;
const HURT: Color32 = Color32::from_rgba_premultiplied(150, 10, 24, 200);
const STAMINA: Color32 = Color32::from_rgb(110, 235, 170);

/// Names keys as the player has bound them.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    pub interface: &'a Interface,
    pub sets: &'a [&'a str],
}

impl Hints<'_> {
    fn key(&self, action: Action) -> Option<String> {
        self.interface
            .bindings(self.sets)
            .find(|binding| binding.0 == action)
            .map(|binding| binding.1.label())
    }
}

pub fn draw_hud(canvas: &Canvas, hud: &Hud, hints: Hints) {
    let screen = canvas.screen().shrink(MARGIN);
    if hud.hurt > 0.0 {
        canvas.vignette(HURT.gamma_multiply(hud.hurt.min(1.0).sqrt()));
    }
    if let Some(tool) = &hud.lacking {
        canvas.pill(
            screen.center() + vec2(0.0, 90.0),
            Align2::CENTER_TOP,
            &canvas.texts.fill("hud_lacking", &[tool]),
            BODY,
            INK,
        );
    }
    let mut below = standing(canvas, screen.left_top(), hud).left_bottom();
    let rows: Vec<RosterRow> = standings(canvas, hud)
        .into_iter()
        .enumerate()
        .filter(|it| it.0 < 8 || it.1.own)
        .map(|it| it.1)
        .collect();
    if !rows.is_empty() {
        let board = Rect::from_min_size(
            below + vec2(0.0, GAP / 2.0),
            vec2(200.0, rows.len() as f32 * 21.0 + 1.5 * GAP),
        );
        canvas.panel(board);
        canvas.roster(board.min + vec2(GAP, 0.75 * GAP), (200.0 - 2.5 * GAP, 21.0), &rows, SMALL);
        below = board.left_bottom();
    }
    if hud.chaser || hud.standings.iter().any(|it| it.own && it.hunted) {
        let role = canvas.texts.get(if hud.chaser { "hud_chaser" } else { "hud_hunted" });
        below = canvas.pill(below + vec2(0.0, GAP / 2.0), Align2::LEFT_TOP, role, BODY, ACCENT).left_bottom();
    }
    for (status, seconds) in &hud.statuses {
        let name = format!("status_{status:?}").to_lowercase();
        let text = format!("{}  {}", canvas.texts.get(&name), seconds.ceil());
        below =
            canvas.pill(below + vec2(0.0, GAP / 2.0), Align2::LEFT_TOP, &text, SMALL, ACCENT).left_bottom();
    }
    canvas.map(screen.right_top(), hud);
    if !hud.chaser {
        inventory(canvas, screen.left_bottom(), hud, hints);
    }
    if let Some(found) = hud.found.as_ref().filter(|found| !found.about.is_empty()) {
        let card = Align2::CENTER_TOP.anchor_size(screen.center_top(), vec2(400.0, 72.0));
        canvas.panel(card);
        icon(canvas, Rect::from_center_size(card.left_center() + vec2(36.0, 0.0), Vec2::splat(42.0)), found);
        let title = canvas.fitted(
            card.min + vec2(72.0, GAP - 2.0),
            Align2::LEFT_TOP,
            &found.title,
            BODY,
            ACCENT,
            (316.0, 1),
        );
        canvas.fitted(title.left_bottom(), Align2::LEFT_TOP, &found.about, SMALL, INK, (316.0, 2));
    }
}

/// The scoreboard: deaths and score.
pub fn standings(canvas: &Canvas, hud: &Hud) -> Vec<RosterRow> {
    let deaths =
        |deaths| if deaths > 0 { canvas.texts.fill("hud_deaths", &[&deaths]) } else { String::new() };
    let row = |it: &Standing| RosterRow {
        name: it.name.clone(),
        color: it.color,
        columns: [deaths(it.deaths), it.score.to_string()],
        good: it.hunted,
        own: it.own,
    };
    hud.standings.iter().map(row).collect()
}

/// Score, lives, pellets and stamina.
fn standing(canvas: &Canvas, corner: Pos2, hud: &Hud) -> Rect {
    let second_row = if hud.lives.is_some() || hud.time_left.is_some() { 24.0 } else { 0.0 };
    let panel = Rect::from_min_size(corner, vec2(200.0, 84.0 + second_row));
    let inner = panel.shrink2(vec2(1.5 * GAP, GAP));
    canvas.panel(panel);
    canvas.text(inner.left_top(), Align2::LEFT_TOP, hud.score, LARGE, INK);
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
        canvas.bar(track.shrink(4.0), stamina, STAMINA);
    }
    panel
}

fn inventory(canvas: &Canvas, corner: Pos2, hud: &Hud, hints: Hints) {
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
        &in_hand.title,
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

/// Rows of keys with what they do, in the lower right corner. Each row is its actions and the key of its text.
pub fn draw_hints(canvas: &Canvas, hints: Hints, rows: &[(&[Action], &str)]) {
    let row_of = |&(actions, text): &(&[Action], &str)| {
        let keys: Vec<String> = actions.iter().filter_map(|&action| hints.key(action)).collect();
        (!keys.is_empty()).then(|| (keys, canvas.texts.get(text).to_owned()))
    };
    let rows: Vec<_> = rows.iter().filter_map(row_of).collect();
    let (background, mut covered) = (canvas.painter().add(egui::Shape::Noop), Rect::NOTHING);
    let column =
        rows.iter().map(|row| canvas.layout(&row.1, SMALL, INK, (300.0, 1)).size().x).fold(0.0, f32::max);
    for (place, (keys, text)) in rows.iter().rev().enumerate() {
        let at = canvas.screen().right_bottom()
            - vec2(MARGIN + 1.5 * GAP + column, MARGIN + GAP + 10.0 + place as f32 * 25.0);
        covered |= canvas.text(at, Align2::LEFT_CENTER, text, SMALL, INK).expand2(vec2(GAP / 2.0, 0.0));
        keys.iter().rev().fold(at.x - GAP, |right, key| {
            let cap = canvas.key(pos2(right, at.y), Align2::RIGHT_CENTER, key);
            covered |= cap;
            cap.left() - 3.0
        });
    }
    if !rows.is_empty() {
        canvas
            .painter()
            .set(background, egui::Shape::rect_filled(covered.expand(GAP), ROUND, super::canvas::PANEL));
    }
}

/// The level's name, as a match begins.
pub fn draw_banner(canvas: &Canvas, title: &str) {
    canvas.pill(
        canvas.screen().center_top() + vec2(0.0, MARGIN),
        Align2::CENTER_TOP,
        &title.chars().take(24).collect::<String>(),
        LARGE,
        ACCENT,
    );
}

pub fn draw_notice(canvas: &Canvas, text: &str) {
    canvas.pill(canvas.screen().center_top() + vec2(0.0, 100.0), Align2::CENTER_TOP, text, BODY, INK);
}

/// From the program rather than the match: in the corner that no menu uses.
pub fn draw_message(canvas: &Canvas, text: &str) {
    canvas.pill(canvas.screen().right_top() + vec2(-MARGIN, MARGIN), Align2::RIGHT_TOP, text, BODY, ACCENT);
}

pub fn draw_labels(canvas: &Canvas, scene: &Scene) {
    for label in &scene.labels {
        let Some(at) = scene.camera.project(label.position) else { continue };
        let at = canvas.screen().lerp_inside(vec2(at.x, at.y));
        for (shift, color) in [(1.5, DARK), (0.0, INK)] {
            let (size, color) =
                (if label.small { SMALL } else { HUGE / 2.0 }, color.gamma_multiply(label.opacity));
            canvas.fitted(
                at + Vec2::splat(shift),
                Align2::CENTER_CENTER,
                &label.text,
                size,
                color,
                (200.0, 1),
            );
        }
    }
}

/// Blacks out all but two joined circles.
pub fn draw_binoculars(canvas: &Canvas) {
    let (screen, mut mask) = (canvas.screen(), egui::Mesh::default());
    let (radius, apart) = (screen.height() * 0.47, screen.height() * 0.24);
    const STEPS: u32 = 96;
    for step in 0..STEPS {
        let way = Vec2::angled(step as f32 / STEPS as f32 * std::f32::consts::TAU);
        let edge = apart * way.x.abs() + (radius * radius - (apart * way.y).powi(2)).sqrt();
        for (distance, color) in [
            (edge - 18.0, Color32::TRANSPARENT),
            (edge, Color32::BLACK),
            (screen.size().length(), Color32::BLACK),
        ] {
            mask.colored_vertex(screen.center() + way * distance, color);
        }
        for (here, next) in (0..2).map(|band| (step * 3 + band, (step + 1) % STEPS * 3 + band)) {
            mask.indices.extend([here, here + 1, next + 1, here, next + 1, next]);
        }
    }
    canvas.painter().add(mask);
}
