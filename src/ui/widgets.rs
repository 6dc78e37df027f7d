//! egui's own widgets in the game's look, for panels with more to set than a menu has.

use egui::{Color32, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Visuals, vec2};

use super::canvas::{ACCENT, BODY, DARK, GAP, INK, MUTED, ROUND, SMALL};

/// Of a panel, of what is raised on it, and of that while it is pointed at.
pub(super) const PLATE: Color32 = Color32::from_rgb(27, 30, 54);
pub(super) const RAISED: Color32 = Color32::from_rgb(46, 51, 84);
const POINTED: Color32 = Color32::from_rgb(68, 75, 118);
/// The height of a row.
pub(super) const LINE: f32 = 24.0;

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
