//! Small pictures of models, drawn as part of the interface.

use egui::{Color32, Pos2, Rect, vec2};

use super::Canvas;
use crate::content::Rgb;
use crate::scene::{Figure, Mat4, Pass, Posture, Vec3};

/// A model with more triangles than this would slow every frame, and shows as a disc of its colour.
const MOST_TRIANGLES: usize = 6000;

impl Canvas<'_> {
    /// Fills `rect` with a figure turned by `turn` radians, or else with a bead.
    pub fn icon(&self, rect: Rect, figure: Option<&Figure>, tint: Rgb, turn: f32, posture: Posture) {
        let view = Mat4::from_euler_angles(0.35, 0.0, 0.0) * Mat4::from_euler_angles(0.0, turn, 0.0);
        let draws: Vec<_> =
            figure.into_iter().flat_map(|it| it.draws(view, tint.vector(), Pass::Figure, posture)).collect();
        if !(1..=MOST_TRIANGLES * 3).contains(&draws.iter().map(|draw| draw.mesh.indices.len()).sum()) {
            self.painter().circle_filled(rect.center(), rect.height() * 0.28, super::canvas::color(tint));
            return;
        }
        // The figure at rest decides the framing, so that moving does not change its size.
        let at_rest =
            draws.iter().flat_map(|draw| &draw.mesh.vertices).map(|vertex| Vec3::from(vertex.position));
        let (low, high, reach) = at_rest.fold((f32::MAX, f32::MIN, 0.0_f32), |it, at| {
            (it.0.min(at.y), it.1.max(at.y), it.2.max(at.xz().norm()))
        });
        let (middle, scale) = (
            view.transform_vector(&(Vec3::y() * (low + high) / 2.0)),
            rect.height() / (high - low).max(reach * 1.8).max(0.01),
        );

        let (mut mesh, mut triangles) = (egui::Mesh::default(), Vec::new());
        for draw in &draws {
            let first = mesh.vertices.len() as u32;
            let placed: Vec<Vec3> = draw
                .mesh
                .vertices
                .iter()
                .map(|it| draw.transform.transform_point(&it.position.into()).coords - middle)
                .collect();
            for (vertex, at) in draw.mesh.vertices.iter().zip(&placed) {
                let light = 0.72
                    + 0.4
                        * draw
                            .transform
                            .transform_vector(&vertex.facing())
                            .normalize()
                            .dot(&Vec3::new(-0.4, 0.7, 0.6));
                let tint = if vertex.extra[3] > 0 { draw.tint } else { Vec3::repeat(1.0) };
                let [r, g, b] =
                    [0, 1, 2].map(|channel| (f32::from(vertex.color[channel]) * tint[channel] * light) as u8);
                let position: Pos2 = rect.center() + vec2(at.x, -at.y) * scale;
                mesh.colored_vertex(position, Color32::from_rgb(r, g, b));
            }
            for corners in draw.mesh.indices.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|corner| placed[corners[corner] as usize]);
                if (b - a).cross(&(c - a)).z > 0.0 {
                    triangles.push((a.z.min(b.z).min(c.z), [0, 1, 2].map(|corner| first + corners[corner])));
                }
            }
        }
        triangles.sort_by(|a, b| a.0.total_cmp(&b.0));
        mesh.indices = triangles.into_iter().flat_map(|triangle| triangle.1).collect();
        self.painter().add(mesh);
    }
}
