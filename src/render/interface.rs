//! Paints what egui has laid out.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context as _, Result};
use egui::epaint::{ImageData, Primitive, WHITE_UV};
use egui::{ClippedPrimitive, TextureId, TexturesDelta};
use glium::backend::Context;
use glium::index::PrimitiveType;
use glium::texture::{ClientFormat, MipmapsOption, RawImage2d};
use glium::uniforms::{MinifySamplerFilter, SamplerWrapFunction};
use glium::{
    DrawParameters, IndexBuffer, LinearBlendingFactor, Rect, Surface, Texture2d, VertexBuffer,
    implement_vertex, uniform,
};

use super::programs::Programs;
use super::{FORMAT, blend};

/// One frame of the interface.
#[derive(Clone, Default)]
pub struct Overlay {
    primitives: Vec<ClippedPrimitive>,
    textures: TexturesDelta,
    pixels_per_point: f32,
}

impl Overlay {
    pub fn new(context: &egui::Context, output: egui::FullOutput) -> Self {
        let pixels_per_point = output.pixels_per_point;
        Self {
            primitives: context.tessellate(output.shapes, pixels_per_point),
            textures: output.textures_delta,
            pixels_per_point,
        }
    }
}

/// egui insists that its changes are acknowledged, also when an error keeps them from being drawn.
impl Drop for Overlay {
    fn drop(&mut self) {
        self.textures.clear();
    }
}

#[derive(Clone, Copy)]
struct Corner {
    position: [f32; 2],
    uv: [f32; 2],
    color: [u8; 4],
}

implement_vertex!(Corner, position normalize(false), uv normalize(false), color normalize(true));

#[derive(Default)]
pub struct Painter {
    textures: HashMap<TextureId, Texture2d>,
}

impl Painter {
    /// Its textures must have been uploaded.
    pub fn draw(
        &mut self,
        gl: &Rc<Context>,
        programs: &Programs,
        target: &mut impl Surface,
        overlay: Overlay,
        palette: nalgebra::Matrix3<f32>,
    ) -> Result<()> {
        let ((width, height), scale) = (target.get_dimensions(), overlay.pixels_per_point);
        for ClippedPrimitive { clip_rect, primitive } in &overlay.primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(atlas) = self.textures.get(&mesh.texture_id) else { continue };
            let corner = |it: &egui::epaint::Vertex| Corner {
                position: it.pos.into(),
                uv: it.uv.into(),
                color: it.color.to_array(),
            };
            let vertices = VertexBuffer::new(gl, &mesh.vertices.iter().map(corner).collect::<Vec<_>>())?;
            let indices = IndexBuffer::new(gl, PrimitiveType::TrianglesList, &mesh.indices)?;
            let atlas = atlas
                .sampled()
                .minify_filter(MinifySamplerFilter::Linear)
                .wrap_function(SamplerWrapFunction::Clamp);
            let uniforms = uniform! { screen: [width as f32 / scale, height as f32 / scale], atlas: atlas, palette: palette.data.0 };
            let [left, right] =
                [clip_rect.left(), clip_rect.right()].map(|x| ((x * scale).round() as u32).min(width));
            let [top, bottom] =
                [clip_rect.top(), clip_rect.bottom()].map(|y| ((y * scale).round() as u32).min(height));
            let scissor = Rect {
                left,
                bottom: height - bottom,
                width: right.saturating_sub(left),
                height: bottom.saturating_sub(top),
            };
            let parameters = DrawParameters {
                blend: blend(LinearBlendingFactor::One),
                scissor: Some(scissor),
                ..Default::default()
            };
            // Panels cover most of the interface and need no texture, which a software renderer would pay for.
            let is_plain = |triangle: &[u32; 3]| {
                triangle.iter().all(|&index| mesh.vertices[index as usize].uv == WHITE_UV)
            };
            let mut first = 0;
            for run in mesh.indices.as_chunks::<3>().0.chunk_by(|a, b| is_plain(a) == is_plain(b)) {
                let program = programs.get("interface", if is_plain(&run[0]) { &["PLAIN"] } else { &[] })?;
                let slice =
                    indices.slice(first..first + run.len() * 3).context("the run lies within the mesh")?;
                target.draw(&vertices, slice, &program, &uniforms, &parameters)?;
                first += run.len() * 3;
            }
        }
        self.free(&overlay);
        Ok(())
    }

    /// Drops the textures that egui has no more use for after this frame.
    pub fn free(&mut self, overlay: &Overlay) {
        self.textures.retain(|id, _| !overlay.textures.free.contains(id));
    }

    pub fn upload(&mut self, gl: &Rc<Context>, overlay: &Overlay) -> Result<()> {
        for (id, change) in overlay
            .textures
            .set
            .iter()
            .flat_map(|(id, changes)| changes.iter().map(move |change| (id, change)))
        {
            let ImageData::Color(image) = &change.image;
            let [width, height] = image.resolution().map(|side| side as u32);
            let raw = RawImage2d {
                data: Cow::Owned(image.pixels().iter().flat_map(egui::Color32::to_array).collect()),
                width,
                height,
                format: ClientFormat::U8U8U8U8,
            };
            match (change.pos, self.textures.get(id)) {
                (Some([x, y]), Some(texture)) => {
                    texture.write(Rect { left: x as u32, bottom: y as u32, width, height }, raw)
                }
                _ => {
                    let texture = Texture2d::with_format(gl, raw, FORMAT, MipmapsOption::NoMipmap)?;
                    self.textures.insert(*id, texture);
                }
            }
        }
        Ok(())
    }
}
