//! The panel on the right: the plan of the floor, and the forms for the brush, the selection and the level.

use egui::{Rect, ScrollArea, Sense, Slider, StrokeKind, Ui, Vec2};
use serde_json::{Value, json};

use super::dialogs::Dialog;
use super::{Studio, Surroundings};
use crate::content::schema::{Key, Keys, Schema, number};
use crate::content::{Action, Height, Kind, PlanColors, Sign, Sketch, plan};
use crate::editor::{Area, Tool};
use crate::ui::canvas::{ACCENT, INK, WRONG};
use crate::ui::widgets::{self, LINE, spaced};
use crate::ui::{Fields, PlanView};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Brush,
    Selection,
    Level,
    Colors,
}

impl Tab {
    pub fn for_tool(tool: Tool) -> Self {
        if matches!(tool, Tool::Select | Tool::Path) { Self::Selection } else { Self::Brush }
    }
}

impl Studio {
    pub(super) fn draw_side(&mut self, around: &Surroundings, rect: Rect) {
        around.canvas.pane("side", rect, |ui| {
            self.draw_floors(around, ui);
            self.draw_plan(around, ui);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                let tabs = [
                    (Tab::Brush, "editor_tab_tool"),
                    (Tab::Selection, "editor_tab_selection"),
                    (Tab::Level, "editor_tab_level"),
                    (Tab::Colors, "editor_tab_plan"),
                ];
                for (tab, name) in tabs {
                    if widgets::button(ui, around.text(name), self.tab == tab).clicked() {
                        self.tab = tab;
                    }
                }
            });
            ui.add_space(2.0);
            let base = self.editor.sketch().base.clone();
            let fields = Fields { catalog: &base.catalog, texts: around.canvas.texts };
            ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false).show(ui, |ui| match self.tab {
                Tab::Brush => self.draw_tool(around, ui, fields),
                Tab::Selection => self.draw_selection(around, ui, fields),
                Tab::Level => self.draw_level(around, ui, fields),
                Tab::Colors => self.draw_colors(around, ui, fields),
            });
        });
    }

    fn draw_floors(&mut self, around: &Surroundings, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let (size, texts) = (self.editor.extent().0, around.canvas.texts);
            if self.editor.course().is_some() {
                return drop(ui.label(texts.fill("editor_tiles", &[&size.x, &size.z])));
            }
            for (action, is_open) in
                [(Action::Descend, self.floor > 0), (Action::Climb, self.floor + 1 < size.y)]
            {
                let button =
                    ui.add_enabled_ui(is_open, |ui| widgets::glyph(ui, &action.word(), LINE, false)).inner;
                self.actions.extend(around.with_tip(button, action).clicked().then_some(action));
            }
            ui.label(texts.fill("hud_floor", &[&(self.floor + 1), &size.y]));
        });
    }

    fn draw_plan(&mut self, around: &Surroundings, ui: &mut Ui) {
        let (rect, widget) =
            ui.allocate_exact_size(Vec2::splat(ui.available_width()), Sense::click_and_drag());
        let wheel = ui.input(|input| input.smooth_scroll_delta.y) * f32::from(widget.hovered());
        self.plan_zoom = (self.plan_zoom * (wheel / 300.0).exp()).clamp(1.0, 8.0);
        let view =
            PlanView::new(rect, self.editor.extent().0.xz(), self.eye.wanted.focus.xz(), self.plan_zoom);
        self.work(around, &widget, |_, at| Some((view.point(at), 0.0)));
        if let Some(at) =
            widget.interact_pointer_pos().filter(|_| widget.middle_clicked()).map(|at| view.point(at))
        {
            (self.eye.wanted.focus.x, self.eye.wanted.focus.z) = (at.x, at.y);
        }

        let colors = self.plan_colors.unwrap_or(around.library.interface.plan);
        view.draw(
            ui.painter(),
            colors.empty,
            &plan::figures(self.editor.preview(), self.floor, view.window(), &colors),
        );
        let wrong =
            self.survey.problems.0.iter().filter_map(|it| Some((Area::between(it.place?, it.place?), WRONG)));
        let pointed = self
            .pointer
            .filter(|it| self.editor.extent().contains(it.cell))
            .map(|it| (self.hand.reach(it), INK));
        for (area, ink) in wrong.chain(self.editor.selection.map(|area| (area, ACCENT))).chain(pointed) {
            if (area.low.y..=area.high.y).contains(&self.floor) {
                ui.painter_at(rect).rect_stroke(
                    view.cells(area.low.xz(), area.high.xz()),
                    0,
                    (1.5, ink),
                    StrokeKind::Middle,
                );
            }
        }
    }

    fn draw_tool(&mut self, around: &Surroundings, ui: &mut Ui, fields: Fields) {
        let (tool, sketch, hand) = (self.hand.tool(), self.editor.sketch(), &mut self.hand);
        ui.spacing_mut().slider_width = 96.0;
        if sketch.kind == Kind::Marble && (tool.paints() || tool == Tool::Ramp) {
            ui.add(
                Slider::new(&mut hand.height, 0.0..=30.0)
                    .step_by(0.25)
                    .clamping(egui::SliderClamping::Never)
                    .text(around.text("editor_height")),
            );
            hand.height = if hand.height.is_finite() { hand.height.clamp(0.0, 500.0) } else { 0.0 };
        }
        if matches!(tool, Tool::Raise | Tool::Smooth) {
            ui.add(Slider::new(&mut hand.radius, 0..=12).text(around.text("editor_radius")));
        }
        if matches!(tool, Tool::Raise | Tool::Corner) {
            ui.checkbox(&mut hand.apart, around.text("editor_apart"));
        }
        if tool == Tool::Raise {
            ui.checkbox(&mut hand.sinks, around.text("editor_sinks"));
        }
        for place in (0..hand.brush.signs.len()).filter(|_| tool.paints()) {
            let keys = hand.brush.keys(sketch, &hand.brush.signs[place]);
            let changed =
                ui.push_id(place, |ui| sign_form(ui, fields, sketch, &hand.brush.signs[place], &keys)).inner;
            changed.into_iter().for_each(|keys| hand.brush.signs[place] = sketch.tidied(keys).into());
        }
        if !tool.paints() {
            let action =
                super::deeds::TOOLS.into_iter().find(|it| it.0 == tool).map_or(Action::Paste, |it| it.1);
            widgets::aside(ui, &around.name(action)[1]);
        }
    }

    fn draw_selection(&mut self, around: &Surroundings, ui: &mut Ui, fields: Fields) {
        let Some(area) = self.editor.selection else {
            return drop(widgets::aside(ui, around.text("editor_nothing_selected")));
        };
        let (at, size) = (self.editor.keystone(area), area.size());
        let piece = self.editor.solid_piece(at);
        if size.product() > 1 {
            widgets::aside(ui, &around.canvas.texts.fill("editor_selected", &[&size.x, &size.y, &size.z]));
        }
        if let Height::Given(heights) = piece.height {
            let mut height = heights[4];
            let field = egui::DragValue::new(&mut height).speed(0.02).max_decimals(3).range(0.0..=500.0);
            if ui
                .horizontal(|ui| (ui.label(around.text("editor_tile_height")), ui.add(field)).1)
                .inner
                .changed()
            {
                self.editor.shift_heights(area, height - heights[4]);
            }
        }
        for (place, sign) in piece.signs.iter().enumerate() {
            let sketch = self.editor.sketch();
            let keys = crate::editor::Brush { signs: Vec::new(), is_whole: true }.keys(sketch, sign);
            if let Some(keys) = ui.push_id(place, |ui| sign_form(ui, fields, sketch, sign, &keys)).inner {
                let done = self.editor.amend(area.cells().collect(), sign, keys);
                self.tell_refusal(done);
            }
        }
    }

    fn draw_level(&mut self, around: &Surroundings, ui: &mut Ui, fields: Fields) {
        let (sketch, size) = (self.editor.sketch(), self.editor.extent().0);
        let label = around.canvas.texts.fill("editor_resize_button", &[&size.x, &size.y, &size.z]);
        if ui.button(label).clicked() {
            self.dialog = Some(Dialog::Resize { size, before: [false; 3] });
        }
        let (mut head, section) = (sketch.head.clone(), sketch.kind.word());
        let inherited = |key: &str| match key {
            "camera" => Some("tracker".into()),
            "medals" => {
                let seconds = sketch
                    .head
                    .get("seconds")
                    .cloned()
                    .or_else(|| sketch.base.written(&["marble", "seconds"]))?;
                Some(
                    crate::content::Medal::usual_times(seconds.as_f64()? as f32)
                        .map(|it| number((f64::from(it) * 10.0).round() / 10.0))
                        .into(),
                )
            }
            "theme" | "gravity" | "seconds" => sketch.base.written(&[&section, key]),
            _ => None,
        };
        fields.all(ui, &sketch.settings(), &mut head, inherited);
        self.editor.set_head(head);
    }

    /// They are kept in the user's data once the mouse lets go of them.
    fn draw_colors(&mut self, around: &Surroundings, ui: &mut Ui, fields: Fields) {
        let kept = around.library.interface.plan;
        let Value::Object(before) = json!(self.plan_colors.unwrap_or(kept)) else { return };
        let mut colors = before.clone();
        fields.all(ui, &Schema::of("PlanColors").keys(), &mut colors, |_| None);
        if colors != before {
            self.plan_colors = serde_json::from_value::<PlanColors>(colors.into()).ok();
            self.has_new_colors = true;
        } else if !around.canvas.is_in_use() && std::mem::take(&mut self.has_new_colors) {
            colors.retain(|key, color| json!(kept)[key] != *color);
            let keys = Keys::from_iter([("plan".to_owned(), colors.into())]);
            around.library.keep("plan", &keys).err().into_iter().for_each(|problem| self.tell(problem, true));
        }
    }
}

/// Returns the sign's keys if they have been changed.
fn sign_form(ui: &mut Ui, fields: Fields, sketch: &Sketch, sign: &Sign, keys: &[Key]) -> Option<Keys> {
    let named = ["monster", "thing", "item", "shape", "surface", "cell"]
        .into_iter()
        .filter_map(|role| Some((role, sign.name(role)?)));
    let named: Vec<_> = named.collect();
    let plain = if sign.keys.contains_key("start") {
        "start"
    } else if sketch.has_gravity() {
        "floor"
    } else {
        "air"
    };
    widgets::caption(ui, &spaced(named.first().map_or(plain, |it| it.1.as_str())));
    let inherited = |key: &str| {
        let of_kind = |(role, name): &(&str, crate::content::Name)| {
            let own = match (*role, key) {
                ("monster" | "thing" | "item", "tint") => "color",
                (_, "color" | "texture") => return None,
                _ => key,
            };
            sketch.base.written(&[&format!("{role}s"), name.as_str(), own])
        };
        named.iter().find_map(of_kind).or((key == "phase").then(|| number(0.0)))
    };
    let mut values = sign.keys.clone();
    fields.all(ui, keys, &mut values, inherited);
    (values != sign.keys).then_some(values)
}
