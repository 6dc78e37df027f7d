//! Choosing a colour: from a chart, or by its number.

use egui::ecolor::HsvaGamma;
use egui::{Color32, Popup, Sense, TextEdit, Ui, Vec2, vec2};

use super::canvas::{INK, color};
use super::widgets::LINE;
use crate::content::Rgb;

const HUES: u8 = 14;
/// The saturation and the value of each row of the chart. Greys come under them.
const SHADES: [(f32, f32); 6] =
    [(0.25, 1.0), (0.5, 1.0), (0.78, 0.98), (0.5, 0.72), (0.82, 0.68), (0.7, 0.4)];

/// Says whether it has been changed.
pub fn swatch(ui: &mut Ui, own: &mut Rgb) -> bool {
    let (before, (rect, button)) = (*own, ui.allocate_exact_size(vec2(LINE, LINE - 4.0), Sense::click()));
    ui.painter().rect_filled(rect, 4, color(*own));
    Popup::menu(&button).show(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        ui.spacing_mut().interact_size.y = 15.0;
        for shade in SHADES.map(Some).into_iter().chain([None]) {
            ui.horizontal(|ui| {
                (0..HUES).for_each(|hue| patch(ui, f32::from(hue) / f32::from(HUES), shade, own))
            });
        }
    });
    // What is half typed is no colour yet.
    let id = ui.scope_id().with("typed");
    let mut typed = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| String::from(*own));
    let field = ui.add(TextEdit::singleline(&mut typed).char_limit(7).desired_width(80.0));
    if field.changed() && typed.len() == 7 {
        *own = Rgb::try_from(typed.clone()).unwrap_or(*own);
    }
    let is_typing = field.has_focus();
    ui.data_mut(|data| if is_typing { _ = data.insert_temp(id, typed) } else { data.remove::<String>(id) });
    *own != before
}

fn patch(ui: &mut Ui, along: f32, shade: Option<(f32, f32)>, own: &mut Rgb) {
    let (s, v) = shade.unwrap_or((0.0, 1.0 - along));
    let (fill, (rect, response)) = (
        Color32::from(HsvaGamma { h: along, s, v, a: 1.0 }),
        ui.allocate_exact_size(Vec2::splat(15.0), Sense::click()),
    );
    ui.painter().rect(rect, 2, fill, (2.0 * f32::from(response.hovered()), INK), egui::StrokeKind::Outside);
    if response.clicked() {
        *own = Rgb([fill.r(), fill.g(), fill.b()]);
    }
}
