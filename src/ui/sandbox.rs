//! The head-up display of a sandbox world and of a Life board.

use egui::{Align2, Rect, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, GAP, INK, LARGE, MARGIN, MUTED, PANEL, ROUND, SMALL, color};
use super::hud::{hour_and_weather, scoreboard};
use crate::scene::{SandboxHud, WorldStatus};
use crate::sim::Tick;

pub(super) const WIDTH: f32 = 200.0;

pub(super) fn draw(canvas: &Canvas, hud: &SandboxHud) {
    let (texts, screen) = (canvas.texts, canvas.screen());
    let lines = match &hud.status {
        WorldStatus::World { hour, weather, animals } => {
            let animals: Vec<String> = animals
                .iter()
                .map(|(title, count)| format!("{}\u{a0}{count}", texts.phrase(title)))
                .collect();
            [hour_and_weather(Some(*hour), texts.phrase(weather)), animals.join("    ")]
        }
        WorldStatus::Life { generation, population, rule } => {
            [texts.fill("hud_generation", &[generation]), texts.fill("hud_population", &[population, rule])]
        }
        WorldStatus::Duel { is_building, seconds, teams, own } => {
            let clock = Tick(seconds.ceil() as u32 * Tick::PER_SECOND).clock();
            let middle =
                canvas.pill(screen.center_top() + vec2(0.0, MARGIN), Align2::CENTER_TOP, &clock, LARGE, INK);
            for ((count, team), (at, anchor)) in teams.iter().zip([
                (middle.left_top() - vec2(GAP, 0.0), Align2::RIGHT_TOP),
                (middle.right_top() + vec2(GAP, 0.0), Align2::LEFT_TOP),
            ]) {
                canvas.pill(at, anchor, &count.to_string(), LARGE, color(*team));
            }
            if let Some((left, team)) = own {
                canvas.pill(
                    screen.center_bottom() - vec2(0.0, MARGIN),
                    Align2::CENTER_BOTTOM,
                    &texts.fill("hud_cells_left", &[left]),
                    BODY,
                    color(*team),
                );
            }
            [
                texts.get(if *is_building { "hud_duel_building" } else { "hud_duel_running" }).to_owned(),
                texts.get("hud_duel_goal").to_owned(),
            ]
        }
    };
    let (background, corner) = (canvas.painter().add(egui::Shape::Noop), screen.min + vec2(MARGIN, MARGIN));
    let rows = [
        (texts.phrase(&hud.title), BODY + 2.0, ACCENT, 1),
        (&lines[0], BODY - 1.0, INK, 1),
        (&lines[1], SMALL, MUTED, 3),
    ];
    let bottom = rows.into_iter().filter(|row| !row.0.is_empty()).fold(
        corner + vec2(1.5 * GAP, GAP),
        |at, (text, size, ink, most)| {
            canvas.fitted(at, Align2::LEFT_TOP, text, size, ink, (WIDTH - 3.0 * GAP, most)).left_bottom()
                + vec2(0.0, 2.0)
        },
    );
    let panel = Rect::from_min_size(corner, vec2(WIDTH, bottom.y - corner.y + GAP));
    canvas.painter().set(background, egui::Shape::rect_filled(panel, ROUND, PANEL));
    scoreboard(canvas, screen.right_top() + vec2(-MARGIN - WIDTH, 120.0), &hud.standings);
}
