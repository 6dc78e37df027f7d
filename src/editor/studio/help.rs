//! The help page, with the keys as they are bound.

use egui::{RichText, Ui};

use super::Surroundings;
use super::deeds::TOOLS;
use super::toolbar::GROUPS;
use crate::content::Action::*;
use crate::content::Kind;
use crate::editor::Tool;
use crate::ui::canvas::{INK, SMALL};
use crate::ui::widgets;

pub fn draw(around: &Surroundings, ui: &mut Ui, kind: Kind) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let top = ui.cursor().min;
    let column = |ui: &mut Ui, left: f32, width: f32, contents: &dyn Fn(&mut Ui)| {
        let rect = egui::Rect::from_min_size(top + egui::vec2(left, 0.0), egui::vec2(width, 0.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(rect), contents).response.rect.bottom()
    };
    let tools = column(ui, 0.0, 520.0, &|ui| {
        widgets::caption(ui, around.text("editor_help_tools"));
        for (_, action, glyph) in TOOLS.into_iter().filter(|tool| Tool::all(kind).contains(&tool.0)) {
            let [name, about] = around.name(action);
            ui.horizontal_top(|ui| {
                let room = ui.allocate_space(egui::vec2(124.0, 24.0)).1;
                widgets::drawing(
                    ui,
                    egui::Rect::from_min_size(room.min + egui::vec2(0.0, 1.0), egui::Vec2::splat(15.0)),
                    glyph,
                );
                for (left, text) in [(26.0, name), (100.0, around.key(action))] {
                    ui.painter().text(
                        room.min + egui::vec2(left, 0.0),
                        egui::Align2::LEFT_TOP,
                        text,
                        egui::FontId::proportional(SMALL),
                        INK,
                    );
                }
                ui.vertical(|ui| widgets::aside(ui, &about));
            });
        }
        widgets::caption(ui, around.text("editor_help_view"));
        widgets::aside(ui, around.text("editor_help_mouse"));
    });
    let keys = column(ui, 560.0, 290.0, &|ui| {
        widgets::caption(ui, around.text("editor_help_keys"));
        let others = [Edit, Try, Search, SelectAll, Climb, Descend, ResetView, Pause];
        egui::Grid::new("keys").min_row_height(17.0).spacing([14.0, 3.0]).show(ui, |ui| {
            for &action in others.iter().chain(GROUPS.into_iter().flatten()) {
                ui.label(RichText::new(around.key(action)));
                widgets::aside(ui, &around.name(action)[0]);
                ui.end_row();
            }
        });
    });
    ui.add_space((tools - keys).max(0.0));
}
