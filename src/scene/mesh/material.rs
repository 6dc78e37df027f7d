//! How a block is drawn.

use super::{Mesh, Surface};
use crate::content::Rgb;
use crate::scene::{Textures, Vec3};

#[derive(Clone, Debug, Default)]
pub struct Material {
    pub cube: Option<Surface>,
    /// Its upper face, if that differs.
    pub top: Option<Surface>,
    /// The top of the cube where the world is cut.
    pub cap: Option<Surface>,
    pub floor: Option<Surface>,
    /// Standing on the origin: its solid and its see-through parts.
    pub model: [Mesh; 2],
    /// The same from so far away that it covers a pixel or two.
    pub speck: [Mesh; 2],
}

impl Material {
    pub fn is_opaque(&self) -> bool {
        self.cube.is_some_and(Surface::is_opaque)
    }

    /// Its solid cube as it looks when its texture is too small to see.
    pub fn untextured(&self, textures: &Textures) -> Self {
        let plain = |surface: Surface| {
            let texels = textures.layers[usize::from(surface.layer)].pixels().step_by(7);
            let mean = texels.clone().map(|it| Rgb([it[0], it[1], it[2]]).vector()).sum::<Vec3>()
                / texels.count() as f32;
            let color = Rgb(surface.color.vector().component_mul(&mean).map(|it| (it * 255.0) as u8).into());
            if surface.is_opaque() { Surface { color, ..surface } } else { surface }
        };
        Self { cube: self.cube.map(plain), top: self.top.map(plain), ..self.clone() }
    }

    pub fn has_opaque_floor(&self) -> bool {
        self.floor.is_some_and(Surface::is_opaque)
    }
}

impl Mesh {
    /// Three triangles of about its size, in the colour of its largest part that faces up.
    pub fn speck(&self) -> Self {
        let corners =
            |triangle: &[u32]| [0, 1, 2].map(|at| Vec3::from(self.vertices[triangle[at] as usize].position));
        let showing = |triangle: &&[u32]| {
            let [a, b, c] = corners(triangle);
            ((b - a).cross(&(c - a)).y.max(0.0) * (0.5 + a.y.max(0.0))).to_bits()
        };
        let Some(largest) = self.indices.chunks(3).max_by_key(showing) else { return Self::default() };
        let (like, positions) =
            (self.vertices[largest[0] as usize], self.vertices.iter().map(|it| Vec3::from(it.position)));
        let size = positions.fold(Vec3::zeros(), |size, at| size.sup(&at.abs()));
        let reach = size.xz().max() * 1.2;
        let places = [
            [0.0, size.y, 0.0],
            [0.0, 0.0, reach],
            [0.87 * reach, 0.0, -0.5 * reach],
            [-0.87 * reach, 0.0, -0.5 * reach],
        ];
        let vertices =
            places.map(|position| super::Vertex { position, normal: [0, 127, 0, like.normal[3]], ..like });
        Self { vertices: vertices.into(), indices: vec![0, 1, 2, 0, 2, 3, 0, 3, 1] }
    }
}
