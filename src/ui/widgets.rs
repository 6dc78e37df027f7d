//! egui's own widgets in the game's look, for panels with more to set than a menu has.

use egui::{
    Align2, Color32, CornerRadius, FontId, Id, Margin, Rect, Response, RichText, Sense, Shadow, Stroke,
    Style, TextStyle, Ui, UiBuilder, Vec2, Visuals, vec2,
};

use super::canvas::{ACCENT, BODY, DARK, GAP, INK, LARGE, MUTED, ROUND, SMALL, WRONG};
use super::{Canvas, glyphs};

/// Of a panel, of what is raised on it, and of that while it is pointed at.
pub(super) const PLATE: Color32 = Color32::from_rgb(27, 30, 54);
pub(super) const RAISED: Color32 = Color32::from_rgb(46, 51, 84);
const POINTED: Color32 = Color32::from_rgb(68, 75, 118);
/// The height of a row.
pub const LINE: f32 = 24.0;

pub(super) fn dress(style: &mut Style) {
    let sizes = [
        (TextStyle::Small, SMALL - 2.0),
        (TextStyle::Body, SMALL),
        (TextStyle::Button, SMALL),
        (TextStyle::Monospace, SMALL),
        (TextStyle::Heading, BODY),
    ];
    style.text_styles = sizes.map(|(style, size)| (style, FontId::proportional(size))).into();
    (style.animation_time, style.interaction.tooltip_delay) = (0.0, 0.35);
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(6.0, 4.0), vec2(GAP, 3.0));
    (spacing.interact_size, spacing.indent, spacing.tooltip_width) = (vec2(40.0, LINE), GAP * 1.5, 300.0);
    (spacing.window_margin, spacing.menu_margin) = (Margin::same(16), Margin::same(GAP as i8));
    (spacing.slider_rail_height, spacing.combo_height) = (5.0, 340.0);
    spacing.scroll = egui::style::ScrollStyle { bar_width: 5.0, ..egui::style::ScrollStyle::solid() };

    let mut visuals = Visuals::dark();
    (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) =
        (PLATE, PLATE, Color32::from_rgb(14, 15, 30));
    (visuals.window_stroke, visuals.weak_text_color) = (Stroke::new(1.0, POINTED), Some(MUTED));
    (visuals.window_shadow, visuals.popup_shadow) = (Shadow::NONE, Shadow::NONE);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (ROUND.into(), ROUND.into());
    (visuals.selection.bg_fill, visuals.selection.stroke) = (ACCENT, Stroke::new(1.0, DARK));
    (visuals.slider_trailing_fill, visuals.text_cursor.stroke) = (true, Stroke::new(1.5, ACCENT));
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, PLATE),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, POINTED),
        (&mut widgets.active, POINTED),
        (&mut widgets.open, POINTED),
    ];
    for (state, fill) in states {
        (state.bg_fill, state.weak_bg_fill, state.expansion) = (fill, fill, 0.0);
        (state.fg_stroke, state.bg_stroke) = (Stroke::new(1.5, INK), Stroke::NONE);
        state.corner_radius = CornerRadius::same(6);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, RAISED);
    style.visuals = visuals;
}

impl Canvas<'_> {
    /// A panel that fills a part of the screen, and that clicks do not pass through.
    pub fn pane<T>(&self, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let area = egui::Area::new(Id::unique(name))
            .fixed_pos(rect.min)
            .default_size(rect.size())
            .constrain(false)
            .fade_in(false);
        let fill = |ui: &mut Ui| {
            ui.painter().rect_filled(rect, ROUND, PLATE);
            ui.allocate_rect(rect, Sense::click_and_drag());
            let mut inner = ui.new_child(UiBuilder::new().max_rect(rect.shrink(GAP)));
            inner.set_clip_rect(rect);
            contents(&mut inner)
        };
        area.show(self.ui.ctx(), fill).inner
    }

    /// A question in the middle of the screen, which keeps the mouse from all else.
    pub fn modal<T>(&self, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let fill = |ui: &mut Ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = GAP;
            ui.label(RichText::new(title).size(LARGE - 4.0).color(ACCENT));
            contents(ui)
        };
        let frame = egui::Frame::window(self.ui.style());
        egui::Modal::new(Id::unique(title)).frame(frame).show(self.ui.ctx(), fill).inner
    }

    /// Whether the user is in the middle of dragging or typing something.
    pub fn is_in_use(&self) -> bool {
        self.ui.ctx().text_edit_focused() || self.ui.input(|input| input.pointer.any_down())
    }
}

pub fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(2.0);
    ui.label(RichText::new(text).size(SMALL - 1.0).color(ACCENT));
}

pub fn aside(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).size(SMALL - 1.0).color(MUTED))
}

pub fn warning(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).color(WRONG));
}

/// One that stands out, or one of some choices while it is the chosen one.
pub fn button(ui: &mut Ui, text: &str, is_lit: bool) -> Response {
    let plain = egui::Button::new(RichText::new(text).color(if is_lit { DARK } else { INK }));
    ui.add(if is_lit { plain.fill(ACCENT) } else { plain })
}

/// A square button with a drawing on it.
pub fn glyph(ui: &mut Ui, name: &str, side: f32, is_lit: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    if is_lit || response.hovered() {
        ui.painter().rect_filled(rect, 6, if is_lit { ACCENT } else { POINTED });
    }
    glyphs::draw(
        ui.painter(),
        Rect::from_center_size(rect.center(), Vec2::splat(side * 0.54)),
        name,
        if is_lit { DARK } else { INK },
    );
    response
}

/// A row of a list, with room for a picture on its left.
pub fn entry(ui: &mut Ui, text: &str, aside: &str, is_lit: bool) -> (Response, Rect) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), LINE + 2.0), Sense::click());
    let picture = Rect::from_center_size(rect.left_center() + vec2(15.0, 0.0), Vec2::splat(20.0));
    if ui.is_rect_visible(rect) {
        if is_lit || response.hovered() {
            ui.painter().rect_filled(rect, 6, if is_lit { POINTED } else { RAISED });
        }
        let font = FontId::proportional(SMALL);
        let right = ui.painter().text(
            rect.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            aside,
            font.clone(),
            MUTED,
        );
        let mut job = egui::text::LayoutJob::simple_singleline(
            text.to_owned(),
            font,
            if is_lit { ACCENT } else { INK },
        );
        job.wrap = egui::text::TextWrapping::truncate_at_width(right.left() - rect.left() - 40.0);
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(rect.left_center() + vec2(32.0, -galley.size().y / 2.0), galley, INK);
    }
    (response, picture)
}

/// A name as people read it.
pub fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

/// A panel's heading, with some widgets at its right end.
pub fn title(ui: &mut Ui, text: &str, beside: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(text).size(BODY).color(ACCENT));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), beside);
    });
}

/// One of the buttons' drawings by itself.
pub fn drawing(ui: &Ui, rect: Rect, name: &str) {
    glyphs::draw(ui.painter(), rect, name, MUTED);
}
