//! The GPU's copies of a scene's meshes and textures, kept for as long as the scene keeps the originals.

use std::borrow::Cow;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::{Rc, Weak};

use anyhow::Result;
use glium::backend::Context;
use glium::index::PrimitiveType;
use glium::texture::pixel_buffer::PixelBuffer;
use glium::texture::{ClientFormat, DepthTexture2d, MipmapsOption, RawImage2d, Texture2dArray};
use glium::{IndexBuffer, Rect, Texture2d, VertexBuffer, implement_vertex};

use super::{FORMAT, empty_texture};
use crate::scene::{Mesh, Scene, Textures, Vertex};

implement_vertex!(Vertex, position normalize(false), normal normalize(true), color normalize(true), extra normalize(false));

pub struct Buffers {
    /// Also keeps the address, by which the mesh is known, from being used again.
    original: Weak<Mesh>,
    pub vertices: VertexBuffer<Vertex>,
    pub indices: IndexBuffer<u32>,
}

pub struct Store {
    meshes: HashMap<*const Mesh, Buffers>,
    textures: HashMap<*const Textures, (Weak<Textures>, Texture2dArray)>,
    /// The floors of the light map, one under the other.
    pub lamps: Texture2d,
    /// Bound where there is no shadow map.
    pub no_shadows: DepthTexture2d,
}

impl Store {
    pub fn new(gl: &Rc<Context>) -> Result<Self> {
        let no_shadows = DepthTexture2d::empty(gl, 1, 1)?;
        Ok(Self {
            meshes: HashMap::new(),
            textures: HashMap::new(),
            lamps: Texture2d::empty(gl, 1, 1)?,
            no_shadows,
        })
    }

    pub fn update(&mut self, gl: &Rc<Context>, scene: &Scene) -> Result<()> {
        self.meshes.retain(|_, buffers| buffers.original.strong_count() > 0);
        for mesh in scene.draws.iter().map(|draw| &draw.mesh) {
            if let Entry::Vacant(place) = self.meshes.entry(Rc::as_ptr(mesh)) {
                let vertices = VertexBuffer::immutable(gl, &mesh.vertices)?;
                let indices = IndexBuffer::immutable(gl, PrimitiveType::TrianglesList, &mesh.indices)?;
                place.insert(Buffers { original: Rc::downgrade(mesh), vertices, indices });
            }
        }
        self.textures.retain(|_, kept| kept.0.strong_count() > 0);
        if let Entry::Vacant(place) = self.textures.entry(Rc::as_ptr(&scene.textures)) {
            let array = mipmapped(gl, &scene.textures)?;
            place.insert((Rc::downgrade(&scene.textures), array));
        }
        if let Some(map) = &scene.lightmap {
            let size @ (width, height) = map.size();
            if self.lamps.dimensions() != size {
                self.lamps = empty_texture(gl, size)?;
            }
            self.lamps.write(Rect { left: 0, bottom: 0, width, height }, raw(&map.texels, size));
        }
        Ok(())
    }

    /// Of the scene of the last update.
    pub fn textures(&self, scene: &Scene) -> &Texture2dArray {
        &self.textures[&Rc::as_ptr(&scene.textures)].1
    }

    /// The mesh must be in the scene of the last update.
    pub fn buffers(&self, mesh: &Rc<Mesh>) -> &Buffers {
        &self.meshes[&Rc::as_ptr(mesh)]
    }
}

/// The smaller sizes are made here, as a software renderer would first compile a shader for them.
fn mipmapped(gl: &Rc<Context>, textures: &Textures) -> Result<Texture2dArray> {
    let (mut side, count) = (textures.layers[0].width(), textures.layers.len() as u32);
    let array =
        Texture2dArray::empty_with_format(gl, FORMAT, MipmapsOption::EmptyMipmaps, side, side, count)?;
    let mut texels: Vec<[u8; 4]> =
        textures.layers.iter().flat_map(|it| it.as_raw().as_chunks().0).copied().collect();
    for level in (0..).map_while(|level| array.mipmap(level)) {
        let buffer = PixelBuffer::new_empty(gl, texels.len());
        buffer.write(&texels.iter().map(|&it| it.into()).collect::<Vec<(u8, u8, u8, u8)>>());
        level.raw_upload_from_pixel_buffer(buffer.as_slice(), 0..side, 0..side, 0..count);
        let rows = texels.chunks_exact(2 * side as usize).map(|rows| rows.split_at(side as usize));
        let squares = rows.flat_map(|(upper, lower)| upper.chunks_exact(2).zip(lower.chunks_exact(2)));
        let mean = |(a, b): (&[[u8; 4]], &[[u8; 4]])| {
            std::array::from_fn(|at| {
                ((a.iter().chain(b).map(|it| u16::from(it[at])).sum::<u16>() + 2) / 4) as u8
            })
        };
        (texels, side) = (squares.map(mean).collect(), (side / 2).max(1));
    }
    Ok(array)
}

fn raw(data: &[u8], (width, height): (u32, u32)) -> RawImage2d<'_, u8> {
    RawImage2d { data: Cow::Borrowed(data), width, height, format: ClientFormat::U8U8U8U8 }
}
