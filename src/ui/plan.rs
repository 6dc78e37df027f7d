//! A floor's plan on the screen.

use egui::{Color32, Painter, Pos2, Rect, Shape, Vec2, vec2};

use super::canvas::color;
use crate::content::Rgb;
use crate::content::plan::{Figure, Point, triangle};
use crate::world::Spot;

/// The least and the most points along a cell.
const CELL: (f32, f32) = (2.0, 30.0);

/// Which part of a floor shows where.
#[derive(Clone, Copy)]
pub struct PlanView {
    rect: Rect,
    /// Of the floor's north-western corner.
    origin: Pos2,
    cell: f32,
    size: Spot,
}

impl PlanView {
    /// All of a floor if it fits at this zoom, and otherwise what is around `focus`.
    pub fn new(rect: Rect, size: Spot, focus: Point, zoom: f32) -> Self {
        let cells = vec2(size.x as f32, size.y as f32);
        let cell = ((rect.size() / cells).min_elem().max(CELL.0) * zoom).min(CELL.1);
        let spare = ((cells * cell - rect.size()) / 2.0).max(Vec2::ZERO);
        let off = ((vec2(focus.x, focus.y) - cells / 2.0) * cell).clamp(-spare, spare);
        Self { rect, origin: rect.center() - cells * cell / 2.0 - off, cell, size }
    }

    pub fn place(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.cell
    }

    /// The reverse of [`PlanView::place`].
    pub fn point(&self, at: Pos2) -> Point {
        <[f32; 2]>::from((at - self.origin) / self.cell).into()
    }

    /// The first and the last cell that show.
    pub fn window(&self) -> [Spot; 2] {
        [self.rect.min, self.rect.max]
            .map(|at| crate::world::spot(self.point(at)).sup(&Spot::zeros()).inf(&self.size.add_scalar(-1)))
    }

    pub fn cells(&self, low: Spot, high: Spot) -> Rect {
        Rect::from_min_max(self.place(low.cast()), self.place(high.add_scalar(1).cast()))
    }

    pub fn draw(&self, painter: &Painter, ground: Rgb, figures: &[(Figure, Rgb)]) {
        let (painter, mut squares, mut rest) =
            (painter.with_clip_rect(self.rect), egui::Mesh::default(), Vec::new());
        let whole = self.cells(Spot::zeros(), self.size.add_scalar(-1));
        squares.add_colored_rect(whole, color(ground));
        for (figure, ink) in figures.iter().map(|&(figure, ink)| (figure, color(ink))) {
            match figure {
                Figure::Run(first, length) => {
                    squares.add_colored_rect(self.cells(first, first + Spot::x() * (length - 1)), ink)
                }
                // A circle costs many triangles, and this small looks no different.
                Figure::Dot(at, radius) if radius * self.cell < 2.0 => squares.add_colored_rect(
                    Rect::from_center_size(self.place(at), Vec2::splat(1.8 * radius * self.cell)),
                    ink,
                ),
                Figure::Dot(at, radius) => {
                    rest.push(Shape::circle_filled(self.place(at), radius * self.cell, ink))
                }
                Figure::Arrow(at, size, way) => {
                    let corners = triangle(at, size, way).map(|corner| self.place(corner));
                    rest.push(Shape::convex_polygon(corners.into(), ink, egui::Stroke::NONE))
                }
                Figure::Line(ends, width) => rest.push(Shape::line_segment(
                    ends.map(|end| self.place(end)),
                    ((width * self.cell).max(1.0), ink),
                )),
            }
        }
        for axis in (0..2).filter(|_| self.cell >= 8.0) {
            let ([low, high], line) = (self.window(), Color32::from_rgba_premultiplied(12, 12, 16, 24));
            for at in (low[axis]..=high[axis]).map(|at| self.place(Point::repeat(at as f32))[axis]) {
                let mut rect = whole;
                (rect.min[axis], rect.max[axis]) = (at, at + 1.0);
                squares.add_colored_rect(rect, line);
            }
        }
        painter.add(squares);
        painter.extend(rest);
    }
}
