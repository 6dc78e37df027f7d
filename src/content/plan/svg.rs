//! Plans side by side in one SVG picture.

use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Bitmap, Figure, Floor, triangle};
use crate::content::{Rgb, plain};

/// The pixels along a cell, unless that would make the picture wider than [`USUAL_WIDTH`].
const CELL_PIXELS: f32 = 20.0;
const USUAL_WIDTH: f32 = 1600.0;
const LEAST_CELL_PIXELS: f32 = 2.0;
/// The rows of a bitmap in one image. XML parsers refuse an attribute of over 10 MB.
const STRIP_ROWS: i32 = 2048;

/// The text is written as it goes: a tree of elements would take a kilobyte for each figure.
pub fn svg(floors: &[Floor]) -> String {
    let mut text = String::new();
    write_picture(floors, &mut text).expect("writing to memory cannot fail");
    text
}

fn write_picture(floors: &[Floor], out: &mut String) -> fmt::Result {
    let size = floors[0].size.cast::<f32>();
    let columns = (floors.len() as f32).sqrt().ceil().max(floors.len().min(3) as f32);
    let rows = (floors.len() as f32 / columns).ceil();
    let gap = (size.max() / 14.0).max(1.0);
    let step = [size.x + gap, size.y + 2.0 * gap];
    // In whole pixels a cell, as some programs draw small units badly.
    let scale = CELL_PIXELS.min(USUAL_WIDTH / (columns * step[0] + gap)).floor().max(LEAST_CELL_PIXELS);
    let pixels = |cells: f32| (cells * scale).round();

    let [width, height] = [columns * step[0] + gap, rows * step[1] + gap].map(pixels);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke="none">"#
    )?;
    writeln!(out, r##"<rect width="100%" height="100%" fill="#f6f3ec"/>"##)?;
    for (place, floor) in floors.iter().enumerate() {
        let left = pixels(place as f32 % columns * step[0] + gap);
        let top = pixels((place as f32 / columns).floor() * step[1] + 2.0 * gap);
        writeln!(out, r#"<g transform="translate({left} {top})">"#)?;
        writeln!(
            out,
            r#"<text y="{}" font-size="{}" font-family="sans-serif">{}</text>"#,
            pixels(-0.4 * gap),
            pixels(0.8 * gap),
            escaped(&floor.name)
        )?;
        write_floor(floor, scale, out)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

fn escaped(text: &str) -> String {
    plain(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn write_floor(floor: &Floor, scale: f32, out: &mut String) -> fmt::Result {
    let size = floor.size.cast::<f32>() * scale;
    writeln!(out, r#"<rect width="{}" height="{}" fill="{}"/>"#, size.x, size.y, String::from(floor.ground))?;
    if let Some(bitmap) = &floor.bitmap {
        write_bitmap(bitmap, scale, out)?;
    }
    for &(figure, color) in &floor.figures {
        write_figure(figure, color, scale, out)?;
    }
    Ok(())
}

fn write_bitmap(bitmap: &Bitmap, scale: f32, out: &mut String) -> fmt::Result {
    let size = bitmap.size();
    for top in (0..size.y).step_by(STRIP_ROWS as usize) {
        let rows = top..size.y.min(top + STRIP_ROWS);
        write!(
            out,
            r#"<image y="{}" width="{}" height="{}" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="data:image/png;base64,"#,
            top as f32 * scale,
            size.x as f32 * scale,
            rows.len() as f32 * scale
        )?;
        BASE64_STANDARD.encode_string(bitmap.to_png(rows).map_err(|_| fmt::Error)?, out);
        writeln!(out, r#""/>"#)?;
    }
    Ok(())
}

fn write_figure(figure: Figure, color: Rgb, scale: f32, out: &mut String) -> fmt::Result {
    let color = String::from(color);
    match figure {
        Figure::Run(first, length) => {
            let at = first.cast::<f32>() * scale;
            let width = length as f32 * scale;
            writeln!(
                out,
                r#"<rect x="{}" y="{}" width="{width}" height="{scale}" fill="{color}" shape-rendering="crispEdges"/>"#,
                at.x, at.y
            )
        }
        Figure::Dot(at, radius) => {
            let at = at * scale;
            writeln!(out, r#"<circle cx="{}" cy="{}" r="{}" fill="{color}"/>"#, at.x, at.y, radius * scale)
        }
        Figure::Arrow(at, size, way) => {
            let corners = triangle(at * scale, size * scale, way)
                .map(|corner| format!("{:.2},{:.2}", corner.x, corner.y));
            writeln!(out, r#"<polygon points="{}" fill="{color}"/>"#, corners.join(" "))
        }
        Figure::Line(ends, width) => {
            let [from, to] = ends.map(|end| end * scale);
            writeln!(
                out,
                r#"<line x1="{}" y1="{}" x2="{}" y2="{}" stroke="{color}" stroke-width="{}"/>"#,
                from.x,
                from.y,
                to.x,
                to.y,
                width * scale
            )
        }
    }
}
