//! What is drawn over a running match.

use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::canvas::{ACCENT, DARK, GAP, HUGE, INK, SMALL};
use super::{Canvas, Hints, RosterRow};
use crate::content::Status;
use crate::scene::{Hud, Outlook, Scene, Standing};

const HURT: Color32 = Color32::from_rgba_premultiplied(150, 10, 24, 200);

pub fn draw_hud(canvas: &Canvas, hud: &Hud, hints: Hints) {
    match hud {
        Hud::Maze(hud) => super::maze::draw(canvas, hud, hints),
        Hud::Sandbox(hud) => super::sandbox::draw(canvas, hud),
        Hud::Marble(hud) => super::marble::draw(canvas, hud),
    }
}

/// Reddens the edges of the screen, by an amount from 0 to 1.
pub(super) fn hurt(canvas: &Canvas, amount: f32) {
    if amount > 0.0 {
        canvas.vignette(HURT.gamma_multiply(amount.min(1.0).sqrt()));
    }
}

/// The first players and the own one, under a corner. Returns the corner under that.
pub(super) fn scoreboard(canvas: &Canvas, corner: Pos2, all: &[Standing]) -> Pos2 {
    let rows = standings(canvas, all).into_iter().enumerate().filter(|it| it.0 < 8 || it.1.own);
    let rows: Vec<RosterRow> = rows.map(|it| it.1).collect();
    // A quarter of the screen has no room for it.
    if rows.is_empty() || canvas.pane.is_some_and(|pane| pane.y < 600.0) {
        return corner;
    }
    let board =
        Rect::from_min_size(corner + vec2(0.0, GAP / 2.0), vec2(200.0, rows.len() as f32 * 21.0 + 1.5 * GAP));
    canvas.panel(board);
    canvas.roster(board.min + vec2(GAP, 0.75 * GAP), (200.0 - 2.5 * GAP, 21.0), &rows, SMALL);
    board.left_bottom()
}

/// The hour, the weather and a warning of the next, under a corner. Returns the corner under that.
pub(super) fn outlook(canvas: &Canvas, corner: Pos2, outlook: Option<&Outlook>) -> Pos2 {
    let (Some(Outlook { hour, weather, next }), texts) = (outlook, canvas.texts) else { return corner };
    let next =
        next.as_ref().map(|it| (texts.fill("hud_forecast", &[&texts.phrase(&it.0), &it.1.ceil()]), ACCENT));
    [(hour_and_weather(*hour, texts.phrase(weather)), INK)].into_iter().chain(next).fold(
        corner,
        |corner, line| {
            canvas.pill(corner + vec2(0.0, GAP / 2.0), Align2::LEFT_TOP, &line.0, SMALL, line.1).left_bottom()
        },
    )
}

pub(super) fn hour_and_weather(hour: Option<f32>, weather: &str) -> String {
    hour.map_or(weather.to_owned(), |hour| {
        format!("{}:{}0   {weather}", hour as u32, (hour.fract() * 6.0) as u32)
    })
}

/// Each with its seconds left, under a corner.
pub(super) fn statuses(canvas: &Canvas, corner: Pos2, statuses: &[(Status, f32)]) {
    statuses.iter().fold(corner, |corner, (status, seconds)| {
        let text =
            format!("{}  {}", canvas.texts.get(&format!("status_{status:?}").to_lowercase()), seconds.ceil());
        canvas.pill(corner + vec2(0.0, GAP / 2.0), Align2::LEFT_TOP, &text, SMALL, ACCENT).left_bottom()
    });
}

/// The scoreboard's rows.
pub fn standings(canvas: &Canvas, all: &[Standing]) -> Vec<RosterRow> {
    let deaths =
        |deaths| if deaths > 0 { canvas.texts.fill("hud_deaths", &[&deaths]) } else { String::new() };
    let row = |it: &Standing| RosterRow {
        name: it.name.clone(),
        color: it.color,
        columns: [deaths(it.deaths), it.result.clone()],
        good: it.lit,
        own: it.own,
    };
    all.iter().map(row).collect()
}

pub fn draw_labels(canvas: &Canvas, scene: &Scene) {
    let mut names: Vec<Rect> = Vec::new();
    for label in &scene.labels {
        let Some(at) = scene.camera.project(label.position) else { continue };
        let at = canvas.screen().lerp_inside(vec2(at.x, at.y));
        if label.small {
            let own = Rect::from_center_size(at, canvas.layout(&label.text, SMALL, INK, (200.0, 1)).size());
            if names.iter().any(|other| other.intersects(own)) {
                continue;
            }
            names.push(own);
        }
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
