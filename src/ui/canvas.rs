//! The interface's look: one typeface, one spacing scale, one accent colour, and the pieces made of them.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Pos2, Rect, Response, Sense, Ui, Vec2,
    vec2,
};

use crate::content::{Files, Problem, Rgb, Texts};

pub const GAP: f32 = 8.0;
/// From the edge of the screen to a panel.
pub const MARGIN: f32 = 2.0 * GAP;
pub const ROUND: f32 = 10.0;
pub const ACCENT: Color32 = Color32::from_rgb(255, 196, 61);
pub const INK: Color32 = Color32::from_rgb(246, 243, 236);
pub const GOOD: Color32 = Color32::from_rgb(110, 235, 170);
pub const WRONG: Color32 = Color32::from_rgb(255, 140, 130);
pub const MUTED: Color32 = Color32::from_rgb(168, 174, 200);
pub const DARK: Color32 = Color32::from_rgb(22, 24, 44);
pub const PANEL: Color32 = Color32::from_rgba_premultiplied(18, 20, 37, 214);
/// Of a menu, which has more to read on it.
pub const SIDE: Color32 = Color32::from_rgba_premultiplied(21, 23, 42, 243);
pub const FAINT: Color32 = Color32::from_rgba_premultiplied(30, 30, 34, 34);
/// A pane is scaled down until it has this many points.
const LEAST_PANE: Vec2 = vec2(720.0, 540.0);
/// A line shrinks to this share of its size before it is cut short.
const LEAST_TEXT: f32 = 0.7;

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 18.0;
pub const LARGE: f32 = 28.0;
pub const HUGE: f32 = 46.0;

pub fn context(files: &Files) -> Result<egui::Context, Problem> {
    let context = egui::Context::default();
    context.all_styles_mut(super::widgets::dress);
    set_font(&context, files).map(|()| context)
}

pub fn set_font(context: &egui::Context, files: &Files) -> Result<(), Problem> {
    let (mut fonts, file) = (FontDefinitions::empty(), files.read("data", "fonts/Quicksand-Bold.ttf")?);
    // egui would panic.
    skrifa::FontRef::from_index(&file.bytes, 0)
        .map_err(|_| Problem::new(&file.name, None, "this is not a font"))?;
    fonts.font_data.insert("text".into(), Arc::new(FontData::from_owned(file.bytes)));
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["text".into()]);
    }
    context.set_fonts(fonts);
    Ok(())
}

/// Pixels a point for a window, such that the interface always has at least 960×720 points.
pub fn zoom_for((width, height): (u32, u32)) -> f32 {
    (width as f32 / 960.0).min(height as f32 / 720.0).max(0.25)
}

pub fn color(Rgb([r, g, b]): Rgb) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub struct Canvas<'a> {
    pub ui: &'a Ui,
    pub texts: &'a Texts,
    /// The points that a pane of a split screen is laid out in.
    pub pane: Option<Vec2>,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a Ui, texts: &'a Texts) -> Self {
        Self { ui, texts, pane: None }
    }

    /// Draws into a pane, given by its corner and size from 0 to 1, as if that were the screen.
    pub fn within<T>(&self, (corner, size): ([f32; 2], [f32; 2]), draw: impl FnOnce(&Self) -> T) -> T {
        let (screen, layer) = (self.screen(), self.painter().layer_id());
        let area =
            Rect::from_min_size(screen.lerp_inside(Vec2::from(corner)), screen.size() * Vec2::from(size));
        let scale = (area.size() / LEAST_PANE).min_elem().min(0.85);
        let first = self.ui.ctx().graphics_mut(|layers| layers.entry(layer).next_idx());
        let drawn = draw(&Self { pane: Some(area.size() / scale), ..*self });
        self.ui.ctx().graphics_mut(|layers| {
            let list = layers.entry(layer);
            for index in (first.0..list.next_idx().0).map(egui::layers::ShapeIdx) {
                list.mutate_shape(index, |clipped| {
                    clipped.shape.transform(egui::emath::TSTransform::new(area.min.to_vec2(), scale));
                    clipped.clip_rect = clipped.clip_rect.intersect(area);
                });
            }
        });
        drawn
    }
}

impl Canvas<'_> {
    pub fn aspect(&self) -> f32 {
        self.screen().aspect_ratio()
    }

    pub fn screen(&self) -> Rect {
        // A minimised window has no size, and is laid out as if it had one.
        let screen =
            self.pane.map_or(self.ui.ctx().content_rect(), |size| Rect::from_min_size(Pos2::ZERO, size));
        if screen.size().min_elem() >= 1.0 {
            screen
        } else {
            Rect::from_min_size(Pos2::ZERO, vec2(960.0, 720.0))
        }
    }

    pub(super) fn painter(&self) -> &egui::Painter {
        self.ui.painter()
    }

    /// Over all panels.
    pub(super) fn foreground(&self) -> egui::Painter {
        self.ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("foreground")))
    }

    pub fn time(&self) -> f32 {
        self.ui.input(|input| input.time) as f32
    }

    pub(super) fn panel(&self, rect: Rect) {
        self.painter().rect_filled(rect, ROUND, PANEL);
    }

    pub(super) fn text(
        &self,
        at: Pos2,
        anchor: Align2,
        text: impl ToString,
        size: f32,
        color: Color32,
    ) -> Rect {
        self.painter().text(at, anchor, text, FontId::proportional(size), color)
    }

    /// Text that is wrapped to `room`: a width and a number of rows, past which it shrinks a little and is then cut short.
    pub(super) fn layout(
        &self,
        text: &str,
        size: f32,
        color: Color32,
        (width, rows): (f32, usize),
    ) -> Arc<egui::Galley> {
        let lay_out = |size| {
            let mut job = LayoutJob::simple(
                text.chars().take(1000).collect(),
                FontId::proportional(size),
                color,
                width,
            );
            job.wrap = TextWrapping {
                max_width: width,
                max_rows: rows,
                break_anywhere: rows == 1,
                ..TextWrapping::default()
            };
            self.painter().layout_job(job)
        };
        let mut smaller = [1.0, 0.9, 0.8].into_iter().map(|share| lay_out(size * share));
        smaller.find(|galley| !galley.elided).unwrap_or_else(|| lay_out(size * LEAST_TEXT))
    }

    /// Wrapped around an upright line, which is where it is drawn from. It takes its colour then.
    pub(super) fn centred(&self, text: &str, size: f32, width: f32) -> Arc<egui::Galley> {
        let job = LayoutJob::simple(
            text.chars().take(1000).collect(),
            FontId::proportional(size),
            Color32::PLACEHOLDER,
            width,
        );
        self.painter().layout_job(LayoutJob { halign: egui::Align::Center, ..job })
    }

    pub(super) fn fitted(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        size: f32,
        color: Color32,
        room: (f32, usize),
    ) -> Rect {
        let galley = self.layout(text, size, color, room);
        let rect = anchor.anchor_size(at, galley.size());
        self.painter().galley(rect.min, galley, color);
        rect
    }

    /// Text on a panel of its own size.
    pub fn pill(&self, at: Pos2, anchor: Align2, text: &str, size: f32, color: Color32) -> Rect {
        self.pill_on(self.painter(), (at, anchor), text, size, color)
    }

    pub(super) fn pill_on(
        &self,
        painter: &egui::Painter,
        (at, anchor): (Pos2, Align2),
        text: &str,
        size: f32,
        color: Color32,
    ) -> Rect {
        let galley = self.layout(text, size, color, (self.screen().width() * 0.48, 5));
        let rect = anchor.anchor_size(at, galley.size() + vec2(3.0, 1.5) * GAP);
        painter.rect_filled(rect, ROUND, PANEL);
        painter.galley(rect.center() - galley.size() / 2.0, galley, color);
        rect
    }

    pub(super) fn key_width(&self, name: &str) -> f32 {
        (self.layout(name, SMALL - 1.0, DARK, (200.0, 1)).size().x + 1.25 * GAP).max(20.0)
    }

    /// A key's name on a key cap.
    pub(super) fn key(&self, at: Pos2, anchor: Align2, name: &str) -> Rect {
        let galley = self.layout(name, SMALL - 1.0, DARK, (200.0, 1));
        let rect = anchor.anchor_size(at, vec2(self.key_width(name), 20.0));
        self.painter().rect_filled(rect, ROUND / 2.0, INK);
        self.painter().galley(rect.center() - galley.size() / 2.0, galley, DARK);
        rect
    }

    pub(super) fn bar(&self, rect: Rect, share: f32, color: Color32) {
        self.painter().rect_filled(rect, rect.height() / 2.0, FAINT);
        if share > 0.0 {
            let filled = Rect::from_min_size(
                rect.min,
                vec2((rect.width() * share.min(1.0)).max(rect.height()), rect.height()),
            );
            self.painter().rect_filled(filled, rect.height() / 2.0, color);
        }
    }

    /// A colour that creeps in from the edges of the screen.
    pub(super) fn vignette(&self, color: Color32) {
        let (mut mesh, outer) = (egui::Mesh::default(), self.screen());
        for (corner, at) in (0..).zip([vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)]) {
            mesh.colored_vertex(outer.lerp_inside(at), color);
            mesh.colored_vertex(outer.scale_from_center(0.55).lerp_inside(at), Color32::TRANSPARENT);
            mesh.indices.extend([0, 1, 3, 0, 3, 2].map(|index| (corner * 2 + index) % 8));
        }
        self.painter().add(mesh);
    }

    /// A triangle that points along `direction`, whose length is its size.
    pub(super) fn arrow(&self, centre: Pos2, direction: Vec2, color: Color32) {
        let (back, side) = (centre - direction * 0.7, direction.rot90() * 0.85);
        self.painter().add(egui::Shape::convex_polygon(
            vec![centre + direction, back - side, back + side],
            color,
            egui::Stroke::NONE,
        ));
    }

    /// Something to click, lit up while it is chosen or pointed at. Returns the colour for what is written on it.
    pub(super) fn button(&self, rect: Rect, chosen: bool) -> (Response, Color32) {
        let response = self.ui.interact(
            rect,
            egui::Id::unique((rect.min.x as i32, rect.min.y as i32, self.ui.is_visible())),
            Sense::click(),
        );
        if chosen || response.hovered() {
            self.painter().rect_filled(rect, ROUND, if chosen { ACCENT } else { FAINT });
        }
        (response, if chosen { DARK } else { INK })
    }
}
