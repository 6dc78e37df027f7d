//! The map of the present floor, and the pellets left on each floor beside it.

use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, DARK, FAINT, GAP, GOOD, INK, MUTED, color};
use crate::scene::{Marker, MazeHud};

/// The longer side of the map, in points.
const SIDE: f32 = 174.0;
const LEAST_WIDTH: f32 = 130.0;
const WALL: Color32 = Color32::from_rgb(104, 114, 160);
const DANGER: Color32 = Color32::from_rgb(220, 80, 50);

impl Canvas<'_> {
    pub(super) fn map(&self, corner: Pos2, hud: &MazeHud) {
        let (map, floors) = (&hud.map, hud.pellets_by_floor.len());
        let cell = (SIDE / map.size.max() as f32).floor().min(12.0).max(if map.size.min() < 10 {
            10.0
        } else {
            0.0
        });
        let size = vec2(map.size.x as f32, map.size.y as f32) * cell;
        let gauge = if floors > 1 { 2.5 * GAP } else { 0.0 };
        let inner = vec2(size.x.max(LEAST_WIDTH), size.y.max(if floors > 1 { 40.0 } else { 0.0 }));
        let panel = Align2::RIGHT_TOP.anchor_size(corner, inner + vec2(3.0 * GAP + gauge, 6.0 * GAP + 2.0));
        self.panel(panel);
        let title = self.texts.fill("hud_floor", &[&(hud.floor + 1), &floors]);
        self.text(panel.min + vec2(1.5 * GAP, GAP), Align2::LEFT_TOP, title, BODY, INK);
        let frame = Rect::from_min_size(panel.min + vec2(1.5 * GAP, 4.5 * GAP + 2.0), inner);
        let area = Rect::from_min_size((frame.center() - size / 2.0).round(), size);
        let place = |at: nalgebra::Vector2<f32>| area.min + vec2(at.x, at.y) * cell;

        let mut squares = egui::Mesh::default();
        let cells = || {
            (0..)
                .map(|index| {
                    place(
                        nalgebra::Vector2::new(index % map.size.x, index / map.size.x).cast().add_scalar(0.5),
                    )
                })
                .zip(&map.cells)
        };
        for (centre, marker) in cells() {
            let mut square = |share: f32, fill| {
                squares.add_colored_rect(Rect::from_center_size(centre, Vec2::splat(cell * share)), fill)
            };
            match *marker {
                Marker::Wall => square(1.0, WALL),
                Marker::Danger => square(1.0, DANGER),
                Marker::Floor | Marker::Up => square(1.0, FAINT),
                Marker::Pellet => {
                    [(1.0, FAINT), (0.34, ACCENT)].into_iter().for_each(|(share, fill)| square(share, fill))
                }
                Marker::Item(tint) => square(0.7, color(tint)),
                Marker::Nothing | Marker::Down => {}
            }
        }
        self.painter().add(squares);
        for (centre, marker) in cells().filter(|it| matches!(it.1, Marker::Up | Marker::Down)) {
            self.arrow(centre, vec2(0.0, if *marker == Marker::Up { -0.6 } else { 0.6 }) * cell, GOOD);
        }
        for &(at, tint) in &map.others {
            self.painter().circle(area.clamp(place(at)), cell.max(8.0) * 0.48, color(tint), (1.0, DARK));
        }
        let (orb, facing) = (place(map.orb.0), map.orb.1.vector());
        if let Some(pellet) = map.beyond.map(place) {
            self.arrow(area.clamp(pellet), (pellet - orb).normalized() * 7.0, ACCENT);
        }
        self.arrow(orb, vec2(facing.x as f32, facing.z as f32) * cell.max(8.0) * 0.7, INK);

        let step = (frame.height() / floors as f32).min(14.0);
        for (floor, &pellets) in hud.pellets_by_floor.iter().enumerate().filter(|_| floors > 1) {
            let centre = pos2(frame.right() + 1.75 * GAP, frame.bottom() - (floor as f32 + 0.5) * step);
            let rung = Rect::from_center_size(centre, vec2(10.0, step * 0.5));
            if floor == hud.floor {
                self.painter().rect_filled(rung.expand(2.5), 3.0, INK);
            }
            self.painter().rect_filled(
                rung,
                2.0,
                if pellets > 0 { ACCENT } else { MUTED.gamma_multiply(0.4) },
            );
        }
    }
}
