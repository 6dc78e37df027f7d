//! Triangles: from voxel chunks, and from the parts of models.

mod chunk;
mod excerpt;
mod exposure;
mod faces;
mod material;
mod palette;
mod parts;
mod shading;
mod shapes;
mod sheet;

pub use chunk::{Seen, Slice, mesh_chunk, mesh_grid};
pub use exposure::Exposure;
pub use material::Material;
pub use palette::Palette;
pub use parts::Workshop;

use super::{Mat4, Vec3};
use crate::content::Rgb;
use crate::world::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    /// The last is how much it glows.
    pub normal: [i8; 4],
    /// The last is its opacity.
    pub color: [u8; 4],
    /// How much light reaches it; its texture layer; 1 if a cut lowers it, and 2 more if it casts no shadow;
    /// whether it takes the draw's tint.
    pub extra: [u8; 4],
}

/// How a face is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Surface {
    pub color: Rgb,
    pub layer: u8,
    pub glow: u8,
    pub opacity: u8,
    pub tinted: bool,
    pub lowered: bool,
    pub shadow: bool,
}

impl Surface {
    pub fn plain(color: Rgb) -> Self {
        Self { color, layer: 0, glow: 0, opacity: 255, tinted: false, lowered: true, shadow: true }
    }

    pub fn is_opaque(self) -> bool {
        self.opacity == 255
    }

    /// A vertex that still lacks its place, direction and light.
    pub fn sample(self) -> Vertex {
        self.vertex(Vec3::zeros(), Vec3::zeros(), 0)
    }

    #[inline(always)]
    pub fn vertex(self, position: Vec3, normal: Vec3, light: u8) -> Vertex {
        let ([r, g, b], [x, y, z]) =
            (self.color.0, [(normal.x * 127.0) as i8, (normal.y * 127.0) as i8, (normal.z * 127.0) as i8]);
        let extra =
            [light, self.layer, u8::from(self.lowered) + 2 * u8::from(!self.shadow), self.tinted.into()];
        Vertex {
            position: position.into(),
            normal: [x, y, z, (self.glow / 2) as i8],
            color: [r, g, b, self.opacity],
            extra,
        }
    }
}

/// Triangles wind anticlockwise as seen from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Mesh {
    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    /// Adds another mesh, moved by `shift`.
    pub fn add(&mut self, other: &Self, shift: Vec3) {
        let first = self.vertices.len() as u32;
        self.indices.extend(other.indices.iter().map(|index| index + first));
        let moved =
            |vertex: &Vertex| Vertex { position: (Vec3::from(vertex.position) + shift).into(), ..*vertex };
        self.vertices.extend(other.vertices.iter().map(moved));
    }

    pub fn transformed(mut self, transform: &Mat4) -> Self {
        let linear = transform.fixed_view::<3, 3>(0, 0).into_owned();
        let for_normals = linear.try_inverse().unwrap_or(linear).transpose();
        for vertex in &mut self.vertices {
            vertex.position = transform.transform_point(&vertex.position.into()).into();
            let normal = (for_normals * vertex.facing()).normalize() * 127.0;
            vertex.normal[..3].copy_from_slice(&normal.data.0[0].map(|part| part as i8));
        }
        if linear.determinant() < 0.0 {
            self.indices.reverse();
        }
        self
    }

    /// One side of a box, painted like a [`Surface::sample`]. The light at its corners goes round anticlockwise from the lowest.
    #[inline(always)]
    pub fn face(&mut self, low: Vec3, high: Vec3, way: Direction, like: Vertex, light: [u8; 4]) {
        let ((u, v), side) = (axes(way), if way.vector().sum() > 0 { high } else { low });
        let facing = |axis: usize| way.vector()[axis] as i8 * 127;
        let normal = [facing(0), facing(1), facing(2), like.normal[3]];
        let mut corners = [Vertex { position: side.into(), normal, ..like }; 4];
        for (corner, vertex) in corners.iter_mut().enumerate() {
            vertex.position[u] = if corner == 1 || corner == 2 { high[u] } else { low[u] };
            (vertex.position[v], vertex.extra[0]) =
                (if corner < 2 { low[v] } else { high[v] }, light[corner]);
        }
        self.quad(corners);
    }

    /// The corners go round anticlockwise.
    #[inline(always)]
    pub fn quad(&mut self, corners: [Vertex; 4]) {
        // Split along the brighter diagonal, a dark corner shades one triangle and leaves no streak.
        static SPLITS: [[u32; 6]; 2] = [[0, 1, 2, 0, 2, 3], [1, 2, 3, 1, 3, 0]];
        let (light, first) =
            (|corner: usize| u16::from(corners[corner].extra[0]), self.vertices.len() as u32);
        self.indices
            .extend(SPLITS[usize::from(light(0) + light(2) < light(1) + light(3))].map(|it| first + it));
        self.vertices.extend_from_slice(&corners);
    }
}

/// The axes across a face, such that the first crossed with the second points out of it.
#[inline(always)]
fn axes(way: Direction) -> (usize, usize) {
    let (first, second) = ((way.axis() + 1) % 3, (way.axis() + 2) % 3);
    if way.vector().sum() > 0 { (first, second) } else { (second, first) }
}

impl Vertex {
    pub fn facing(&self) -> Vec3 {
        Vec3::new(self.normal[0].into(), self.normal[1].into(), self.normal[2].into()) / 127.0
    }
}
