//! The panel on the left: the tools, and the palette.

use egui::{Rect, ScrollArea, TextEdit, Ui, UiBuilder};

use super::deeds::TOOLS;
use super::side::Tab;
use super::{Studio, Surroundings};
use crate::editor::{Brush, Swatch, Tool};
use crate::scene::Posture;
use crate::ui::Canvas;
use crate::ui::canvas::{GAP, color};
use crate::ui::widgets::{self, spaced};

const BUTTON: f32 = 34.0;

impl Studio {
    pub(super) fn draw_shelf(&mut self, around: &Surroundings, rect: Rect) {
        around.canvas.pane("shelf", rect, |ui| {
            let room = ui.max_rect();
            for (tool, action, glyph) in
                TOOLS.into_iter().filter(|tool| Tool::all(self.editor.sketch().kind).contains(&tool.0))
            {
                if tool == Tool::Corner {
                    ui.add_space(GAP);
                }
                let button = widgets::glyph(ui, glyph, BUTTON, self.hand.tool() == tool);
                self.actions.extend(around.with_tip(button, action).clicked().then_some(action));
            }
            let mut rest =
                ui.new_child(UiBuilder::new().max_rect(room.with_min_x(room.left() + BUTTON + GAP)));
            self.draw_palette(around, &mut rest);
        });
    }

    /// Enter takes the best match of what has been typed.
    fn draw_palette(&mut self, around: &Surroundings, ui: &mut Ui) {
        let hint =
            format!("{}   {}", around.text("editor_search"), around.key(crate::content::Action::Search));
        let field =
            ui.add(TextEdit::singleline(&mut self.search).hint_text(hint).desired_width(f32::INFINITY));
        if std::mem::take(&mut self.searches) {
            self.search.clear();
            field.request_focus();
        }
        let wanted = spaced(self.search.trim()).to_lowercase();
        let matches = |swatch: &&Swatch| spaced(swatch.name.as_str()).contains(&wanted);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let best = self
            .swatches
            .iter()
            .filter(matches)
            .min_by_key(|it| (!spaced(it.name.as_str()).starts_with(&wanted), it.name.as_str().len()));
        let mut chosen = best.filter(|_| is_entered && !wanted.is_empty());
        let (mut group, entered) = ("", chosen.is_some());

        let list = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for swatch in self.swatches.iter().filter(matches) {
                if std::mem::replace(&mut group, swatch.role) != group && group != "start" {
                    ui.add_space(GAP);
                    widgets::caption(ui, around.text(&format!("editor_group_{group}")));
                }
                let first =
                    swatch.keys.iter().find(|key| ["start", "cell", swatch.role].contains(&key.0.as_str()));
                let is_held = !self.hand.brush.is_whole
                    && first
                        .is_some_and(|(key, value)| self.hand.brush.signs[0].keys.get(key) == Some(value));
                let (row, picture) = widgets::entry(ui, &spaced(swatch.name.as_str()), "", is_held);
                if ui.is_rect_visible(picture) {
                    match self.stage.1.icon(swatch.role, &swatch.name) {
                        _ if swatch.role == "shape" => {
                            widgets::drawing(ui, picture.shrink(2.0), &format!("shape_{}", swatch.name))
                        }
                        (_, tint) if swatch.role == "surface" => {
                            _ = ui.painter().rect_filled(picture.shrink(2.0), 3, color(tint))
                        }
                        _ if swatch.name.as_str() == "air" => {}
                        (figure, tint) => Canvas { ui, ..*around.canvas }.icon(
                            picture,
                            figure.as_deref(),
                            tint,
                            3.6,
                            Posture::idle(0.0),
                        ),
                    }
                }
                let row = if swatch.about.is_empty() { row } else { row.on_hover_text(&swatch.about) };
                chosen = chosen.or(row.clicked().then_some(swatch));
            }
        };
        ScrollArea::vertical().auto_shrink(false).show(ui, list);
        if let Some(swatch) = chosen {
            self.hand.take_brush(Brush::of(swatch.keys.clone()));
            self.tab = Tab::Brush;
        }
        if entered {
            self.search.clear();
        }
    }
}
