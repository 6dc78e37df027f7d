//! The bar along the top, and the context menu.

use egui::{Align, Layout, Rect, Response, RichText, Ui};

use super::side::Tab;
use super::{Studio, Surroundings};
use crate::content::Action::{self, *};
use crate::content::plain;
use crate::editor::{Area, Layer, Tool};
use crate::ui::canvas::{BODY, MUTED};
use crate::ui::widgets;

pub const GROUPS: [&[Action]; 4] =
    [&[New, Open, Save, SaveAs, Restore], &[Undo, Redo], &[Cut, Copy, Paste, Erase], &[Turn, Mirror, Flip]];
const BUTTON: f32 = 30.0;

impl Surroundings<'_> {
    /// What an action is called, and a line on it.
    pub(super) fn name(&self, action: Action) -> [String; 2] {
        ["", "_about"].map(|end| self.text(&format!("editor_{}{end}", action.word())).to_owned())
    }

    pub(super) fn with_tip(&self, button: Response, action: Action) -> Response {
        let tip = |ui: &mut Ui| {
            let [name, about] = self.name(action);
            ui.label(format!("{name}   {}", self.key(action)));
            widgets::aside(ui, &about);
        };
        button.on_hover_ui(tip).on_disabled_hover_ui(tip)
    }
}

impl Studio {
    pub(super) fn draw_toolbar(&mut self, around: &Surroundings, rect: Rect) {
        let button = |studio: &mut Self, ui: &mut Ui, action: Action, glyph: &str| {
            let button =
                ui.add_enabled_ui(studio.can(action), |ui| widgets::glyph(ui, glyph, BUTTON, false)).inner;
            studio.actions.extend(around.with_tip(button, action).clicked().then_some(action));
        };
        let bar = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for group in GROUPS {
                group.iter().for_each(|&action| button(self, ui, action, &action.word()));
                ui.separator();
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                button(self, ui, Pause, "leave");
                button(self, ui, Help, "help");
                ui.spacing_mut().item_spacing.x = 6.0;
                ui.separator();
                for action in [Edit, Try] {
                    let button = widgets::button(ui, &around.name(action)[0], action == Edit);
                    self.actions.extend(around.with_tip(button, action).clicked().then_some(action));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add_space(6.0);
                    let unsaved =
                        (!self.folio.is_saved(&self.editor)).then(|| around.text("editor_unsaved_mark"));
                    let name = egui::Label::new(
                        RichText::new(plain(&self.folio.name.chars().take(24).collect::<String>()))
                            .size(BODY),
                    )
                    .truncate();
                    let file = self
                        .folio
                        .file()
                        .map_or(around.text("editor_no_file").to_owned(), |file| file.display().to_string());
                    ui.add(name).on_hover_text(file);
                    unsaved.map(|mark| ui.add(egui::Label::new(RichText::new(mark).color(MUTED)).truncate()));
                });
            });
        };
        around.canvas.pane("toolbar", rect, |ui| ui.horizontal_centered(bar));
    }

    /// About the selection if the click was in it, and otherwise about the cell that it was on.
    pub(super) fn draw_menu(&mut self, around: &Surroundings, ui: &mut Ui) {
        let (cell, is_inside) = (self.menu_cell, self.editor.extent().contains(self.menu_cell));
        let area =
            self.editor.selection.filter(|area| area.contains(cell)).unwrap_or(Area::between(cell, cell));
        let entry = |ui: &mut Ui, label: &str, key: String, is_enabled| {
            ui.add_enabled(is_enabled, egui::Button::new(label).shortcut_text(key)).clicked()
        };
        let plain = |ui: &mut Ui, text| entry(ui, around.text(text), String::new(), is_inside);
        let select = |studio: &mut Self| {
            studio.hand.take_tool(Tool::Select);
            (studio.editor.selection, studio.tab) = (Some(area), Tab::Selection);
        };
        if plain(ui, "editor_menu_settings") {
            select(self);
        }
        if plain(ui, "editor_menu_pick") {
            self.hand.pick(&self.editor, cell);
            self.tab = Tab::Brush;
        }
        if plain(ui, "editor_menu_paint") {
            let done = self.editor.paint(area.cells().collect(), &self.hand.brush, self.hand.height);
            self.tell_refusal(done);
        }
        if plain(ui, "editor_menu_empty") {
            let done = self.editor.erase(area.cells(), Layer::Occupant);
            self.tell_refusal(done);
        }
        for group in &GROUPS[2..] {
            ui.separator();
            for &action in *group {
                if entry(
                    ui,
                    &around.name(action)[0],
                    around.key(action),
                    if action == Paste { self.can(Paste) } else { is_inside },
                ) {
                    if action != Paste {
                        select(self);
                    }
                    self.actions.push(action);
                }
            }
        }
    }
}
