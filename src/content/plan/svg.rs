//! Plans side by side in one SVG picture.

use svg::Node;
use svg::node::element::{Circle, Group, Line, Polygon, Rectangle, Text};

use super::{Figure, Floor, triangle};
use crate::content::{Rgb, plain};

/// The pixels along a cell, unless that would make the picture wider than this many.
const SCALE: (f32, f32) = (20.0, 1600.0);

pub fn svg(floors: &[Floor]) -> String {
    let (size, columns) =
        (floors[0].size.cast::<f32>(), (floors.len() as f32).sqrt().ceil().max(floors.len().min(3) as f32));
    let gap = (size.max() / 14.0).max(1.0);
    let (step, rows) = ([size.x + gap, size.y + 2.0 * gap], (floors.len() as f32 / columns).ceil());
    let (width, height) = (columns * step[0] + gap, rows * step[1] + gap);
    let scale = SCALE.0.min(SCALE.1 / width).floor().max(2.0);
    let mut picture = svg::Document::new()
        .set("viewBox", (0.0, 0.0, (width * scale).round(), (height * scale).round()))
        .set("stroke", "none")
        .set("width", (width * scale).round())
        .set("height", (height * scale).round())
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "#f6f3ec"));
    for (place, floor) in floors.iter().enumerate() {
        let corner =
            [place as f32 % columns * step[0] + gap, (place as f32 / columns).floor() * step[1] + 2.0 * gap];
        let name = Text::new(plain(&floor.name))
            .set("y", (-0.4 * gap * scale).round())
            .set("font-size", (0.8 * gap * scale).round())
            .set("font-family", "sans-serif");
        let ground = Rectangle::new()
            .set("width", size.x * scale)
            .set("height", size.y * scale)
            .set("fill", String::from(floor.ground));
        let group = Group::new()
            .set(
                "transform",
                format!("translate({} {})", (corner[0] * scale).round(), (corner[1] * scale).round()),
            )
            .add(name)
            .add(ground);
        picture.append(
            floor
                .figures
                .iter()
                .fold(group, |group, &(figure, color)| group.add(element(figure, color, scale))),
        );
    }
    format!("{picture}\n")
}

/// In whole pixels a cell, as some programs draw small units badly.
fn element(figure: Figure, color: Rgb, scale: f32) -> Box<dyn Node> {
    let color = String::from(color);
    match figure {
        Figure::Run(first, length) => {
            let (at, length) = (first.cast::<f32>() * scale, length as f32 * scale);
            let run =
                Rectangle::new().set("x", at.x).set("y", at.y).set("width", length).set("height", scale);
            run.set("fill", color).set("shape-rendering", "crispEdges").into()
        }
        Figure::Dot(at, radius) => Circle::new()
            .set("cx", at.x * scale)
            .set("cy", at.y * scale)
            .set("r", radius * scale)
            .set("fill", color)
            .into(),
        Figure::Arrow(at, size, way) => {
            let corners = triangle(at * scale, size * scale, way)
                .map(|corner| format!("{:.2},{:.2}", corner.x, corner.y));
            Polygon::new().set("points", corners.join(" ")).set("fill", color).into()
        }
        Figure::Line(ends, width) => {
            let ([from, to], width) = (ends.map(|end| end * scale), width * scale);
            let line = Line::new().set("x1", from.x).set("y1", from.y).set("x2", to.x).set("y2", to.y);
            line.set("stroke", color).set("stroke-width", width).into()
        }
    }
}
