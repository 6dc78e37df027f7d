//! Meshes one chunk of a grid: visible faces only, shaded by their neighbours, and merged where they match.

use super::{Mesh, Surface, axes};
use crate::scene::{Vec3, foot};
use crate::world::{BlockId, CHUNK, Direction, Grid, Pos};

/// A floor's slab hangs this far under its cell.
const SLAB: f32 = 0.1;
/// The light at a corner with none to three blocks around it.
const OPENNESS: [u8; 4] = [255, 208, 182, 160];
/// A chunk with a border of one cell.
const PADDED: i32 = CHUNK + 2;

/// How a block is drawn.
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
}

impl Material {
    pub fn is_opaque(&self) -> bool {
        self.cube.is_some_and(Surface::is_opaque)
    }

    /// As [`Mesher::rows`] holds them.
    fn traits(&self) -> [u32; 4] {
        [self.cube.is_some(), self.is_opaque(), self.floor.is_some(), !self.model.iter().all(Mesh::is_empty)]
            .map(u32::from)
    }

    pub fn has_opaque_floor(&self) -> bool {
        self.floor.is_some_and(Surface::is_opaque)
    }
}

/// The floors to mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    pub lowest: i32,
    /// Everything above this floor is cut away, and its cubes are capped.
    pub cut: Option<i32>,
    /// Whether it can be seen from below.
    pub undersides: bool,
}

impl Slice {
    pub const WHOLE: Self = Self { lowest: 0, cut: None, undersides: true };
}

/// What decides whether two faces can merge.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    surface: Surface,
    /// Anticlockwise from the lowest corner.
    light: [u8; 4],
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Cube,
    Slab,
}

struct Mesher<'a> {
    materials: &'a [Material],
    origin: Pos,
    slice: Slice,
    /// The padded chunk's blocks, and whether each cell can be looked into.
    cells: Vec<(BlockId, bool)>,
    /// For each row of it along x, a bit for each cell that has a cube, an opaque one, a floor, and a model.
    rows: [[u32; 4]; (PADDED * PADDED) as usize],
    meshes: [Mesh; 3],
}

/// The chunk's solid triangles, its see-through ones, and its solid caps.
/// Faces that look into a cell that is not `seen` are left out.
pub fn mesh_chunk(
    grid: &Grid,
    materials: &[Material],
    chunk: Pos,
    slice: Slice,
    seen: impl Fn(Pos) -> bool,
) -> [Mesh; 3] {
    let origin = chunk * CHUNK;
    if grid.chunk(chunk).is_none() && materials[0].traits() == [0; 4] {
        return Default::default();
    }
    let top = slice.cut.unwrap_or(i32::MAX).min(grid.extent().0.y - 1);
    let low = Pos::new(0, (slice.lowest - origin.y).max(0), 0);
    let high =
        (Pos::new(grid.extent().0.x - 1, top, grid.extent().0.z - 1) - origin).inf(&Pos::repeat(CHUNK - 1));
    let cells = vec![(BlockId::default(), true); (PADDED * PADDED * PADDED) as usize];
    let mut mesher =
        Mesher { materials, origin, slice, cells, rows: [[0; 4]; _], meshes: Default::default() };
    let (first, last) = (
        (origin + low).add_scalar(-1).sup(&Pos::zeros()),
        (origin + high).add_scalar(1).inf(&grid.extent().0.add_scalar(-1)),
    );
    let mut known = (BlockId(0), materials[0].traits());
    for (y, z) in (first.y..=last.y.min(top)).flat_map(|y| (first.z..=last.z).map(move |z| (y, z))) {
        let (start, mut bits) = (place(Pos::new(-1, y - origin.y, z - origin.z)), [0; 4]);
        for x in first.x..=last.x {
            let (block, at) = (grid.get(Pos::new(x, y, z)), (x - origin.x + 1) as usize);
            if block != known.0 {
                known = (block, materials[usize::from(block.0)].traits());
            }
            mesher.cells[start + at] = (block, seen(Pos::new(x, y, z)));
            bits = std::array::from_fn(|which| bits[which] | known.1[which] << at);
        }
        mesher.rows[start / PADDED as usize] = bits;
    }
    for way in Direction::ALL.into_iter().filter(|&way| slice.undersides || way != Direction::Down) {
        let [cubes, slabs] = [Piece::Cube, Piece::Slab].map(|piece| mesher.candidates(piece, way, low, high));
        // From the top down, as upper floors hide lower ones.
        for depth in (0..CHUNK as usize).rev() {
            mesher.merge_plane(Piece::Cube, way, depth as i32, cubes[depth]);
            mesher.merge_plane(Piece::Slab, way, depth as i32, slabs[depth]);
        }
    }
    let mut modelled = Vec::new();
    mesher.visit(low, high, |row| mesher.row(row)[3], |cell| modelled.push(cell));
    for cell in modelled {
        let (block, seen) = mesher.cells[place(cell)];
        for (mesh, model) in
            mesher.meshes.iter_mut().zip(&materials[usize::from(block.0)].model).filter(|_| seen)
        {
            mesh.add(model, foot(origin + cell));
        }
    }
    mesher.meshes
}

/// A row of bits for each step along the second of its [`axes`].
type Plane = [u16; CHUNK as usize];

/// The places of the bits that are set.
fn ones(bits: u32) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

fn place(cell: Pos) -> usize {
    (cell.x + 1 + PADDED * (cell.z + 1 + PADDED * (cell.y + 1))) as usize
}

impl Mesher<'_> {
    fn material(&self, cell: Pos) -> &Material {
        &self.materials[usize::from(self.cells[place(cell)].0.0)]
    }

    fn is_open(&self, cell: Pos) -> bool {
        self.cells[place(cell)].1 && !self.material(cell).is_opaque()
    }

    fn cube_face(&self, cell: Pos, way: Direction) -> Option<Face> {
        let (own, front) = (self.material(cell), cell + way.vector());
        let cube = own.cube?;
        let covered = way == Direction::Up && self.material(front).floor.is_some();
        if covered || !self.is_open(front) || self.material(front).cube == Some(cube) {
            return None;
        }
        let capped = way == Direction::Up && self.slice.cut == Some(self.origin.y + cell.y);
        Some(Face {
            surface: own.cap.filter(|_| capped).or(own.top.filter(|_| way == Direction::Up)).unwrap_or(cube),
            light: self.light(front, way),
        })
    }

    fn slab_face(&self, cell: Pos, way: Direction) -> Option<Face> {
        let surface = self.material(cell).floor?;
        let (below, beside) = (cell - Pos::y(), cell + way.vector());
        let shows = match way {
            Direction::Up => {
                return self.is_open(cell).then(|| Face { surface, light: self.light(cell, way) });
            }
            Direction::Down => self.is_open(below),
            _ => {
                let bare = self.material(beside).floor.is_none() && !self.material(below).is_opaque();
                bare && self.is_open(beside - Pos::y())
            }
        };
        shows.then_some(Face { surface, light: [OPENNESS[1]; 4] })
    }

    /// Ambient occlusion at the corners of a face that looks into `front`.
    fn light(&self, front: Pos, way: Direction) -> [u8; 4] {
        let (u, v) = axes(way);
        let blocks = |along_u: i32, along_v: i32| {
            let mut cell = front;
            cell[u] += along_u;
            cell[v] += along_v;
            // Seen from a wall, a floor or a ceiling shades like a block.
            let slab = way.is_level() && cell.y != front.y && {
                self.material(Pos::new(cell.x, cell.y.max(front.y), cell.z)).has_opaque_floor()
            };
            usize::from(slab || self.material(cell).is_opaque())
        };
        [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|(du, dv)| {
            let sides = blocks(du, 0) + blocks(0, dv);
            OPENNESS[if sides == 2 { 3 } else { sides + blocks(du, dv) }]
        })
    }

    fn row(&self, cell: Pos) -> [u32; 4] {
        self.rows[place(cell) / PADDED as usize]
    }

    /// The cells between two corners whose bit is set in their row's `bits`.
    fn visit(&self, low: Pos, high: Pos, bits: impl Fn(Pos) -> u32, mut each: impl FnMut(Pos)) {
        for row in (low.y..=high.y).flat_map(|y| (low.z..=high.z).map(move |z| Pos::new(0, y, z))) {
            ones(bits(row) >> 1 & ((2 << high.x) - 1)).for_each(|x| each(Pos::new(x as i32, row.y, row.z)));
        }
    }

    /// Where a face may be, for each plane across a way. Most cells are ruled out here, a row at a time.
    fn candidates(&self, piece: Piece, way: Direction, low: Pos, high: Pos) -> [Plane; CHUNK as usize] {
        let ((u, v), step, mut planes) = (axes(way), way.vector(), [[0; CHUNK as usize]; CHUNK as usize]);
        let bits = |row: Pos| match piece {
            Piece::Cube => self.row(row)[0] & !(self.row(row + step)[1] << 1 >> (1 + step.x)),
            Piece::Slab => self.row(row)[2],
        };
        self.visit(low, high, bits, |cell| {
            planes[cell[way.axis()] as usize][cell[v] as usize] |= 1 << cell[u]
        });
        planes
    }

    /// Covers the faces of one plane with as few rectangles as a greedy sweep finds.
    fn merge_plane(&mut self, piece: Piece, way: Direction, depth: i32, plane: Plane) {
        if plane == Plane::default() {
            return;
        }
        let (u, v) = axes(way);
        let cell = |at_u: usize, at_v: usize| {
            let mut cell = Pos::repeat(depth);
            (cell[u], cell[v]) = (at_u as i32, at_v as i32);
            cell
        };
        let places =
            || (0..).zip(plane).flat_map(|(at_v, row)| ones(row.into()).map(move |at_u| (at_u, at_v)));
        let mut faces = [[None; CHUNK as usize]; CHUNK as usize];
        for (at_u, at_v) in places() {
            faces[at_v][at_u] = match piece {
                Piece::Cube => self.cube_face(cell(at_u, at_v), way),
                Piece::Slab => self.slab_face(cell(at_u, at_v), way),
            };
        }
        for (at_u, at_v) in places() {
            let Some(face @ Face { light: [a, b, c, d], .. }) = faces[at_v][at_u] else { continue };
            // A face can be stretched only along an axis in which its shading does not change.
            let stretches = |axis: usize, even: bool| even && (piece == Piece::Cube || axis != 1);
            let most = |axis, even| if stretches(axis, even) { CHUNK as usize } else { 1 };
            let width = faces[at_v][at_u..]
                .iter()
                .take(most(u, a == b && c == d))
                .take_while(|it| **it == Some(face))
                .count();
            let matches = |row: &&mut [Option<Face>; CHUNK as usize]| {
                row[at_u..at_u + width].iter().all(|it| *it == Some(face))
            };
            let rows = faces[at_v..].iter_mut().take(most(v, a == d && b == c)).take_while(matches);
            let height = rows.map(|row| row[at_u..at_u + width].fill(None)).count();
            self.emit(piece, way, face, cell(at_u, at_v), cell(at_u + width - 1, at_v + height - 1));
        }
    }

    fn emit(&mut self, piece: Piece, way: Direction, face: Face, first: Pos, last: Pos) {
        let (mut low, mut high): (Vec3, Vec3) =
            ((self.origin + first).cast(), (self.origin + last).add_scalar(1).cast());
        if piece == Piece::Slab {
            (low.y, high.y) = (low.y - SLAB, low.y);
        }
        let is_cap =
            piece == Piece::Cube && way == Direction::Up && self.slice.cut == Some(self.origin.y + first.y);
        self.meshes[if face.surface.is_opaque() { 2 * usize::from(is_cap) } else { 1 }].face(
            low,
            high,
            way,
            face.surface,
            face.light,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Rgb;
    use crate::world::Extent;

    const CAP: Rgb = Rgb([1, 2, 3]);

    fn mesh(grid: &Grid, slice: Slice) -> Mesh {
        let stone = Material {
            cube: Some(Surface::plain(Rgb::WHITE)),
            cap: Some(Surface::plain(CAP)),
            ..Material::default()
        };
        let (materials, mut all) = ([Material::default(), stone], Mesh::default());
        for chunk in grid.chunk_extent().cells() {
            mesh_chunk(grid, &materials, chunk, slice, |_| true)
                .iter()
                .for_each(|it| all.add(it, Vec3::zeros()));
        }
        all
    }

    /// Of the triangles that face a way, by their winding.
    fn area(mesh: &Mesh, way: Direction) -> f32 {
        let corner = |index: u32| Vec3::from(mesh.vertices[index as usize].position);
        let normals = mesh
            .indices
            .chunks(3)
            .map(|it| (corner(it[1]) - corner(it[0])).cross(&(corner(it[2]) - corner(it[0]))));
        normals.map(|normal| normal.dot(&way.vector().cast()).max(0.0) / 2.0).sum()
    }

    #[test]
    fn merged_faces_cover_exactly_the_visible_surface_under_any_cut() {
        for seed in 0..12 {
            let mut random = fastrand::Rng::with_seed(seed);
            let grid =
                Grid::from_fn(Extent::new(19, 18, 17), |_| BlockId((random.u64(0..12) <= seed).into()));
            let cut = random.i32(0..18);
            let solid = |cell: Pos| cell.y <= cut && grid.get(cell) != BlockId(0);
            let mesh = mesh(&grid, Slice { cut: Some(cut), ..Slice::WHOLE });
            for way in Direction::ALL {
                let faces =
                    grid.extent().cells().filter(|&cell| solid(cell) && !solid(cell + way.vector())).count();
                assert_eq!(area(&mesh, way), faces as f32, "seed {seed}, {way:?}");
            }
        }
    }

    #[test]
    fn a_full_chunk_is_six_quads_and_its_cut_is_capped() {
        let grid = Grid::from_fn(Extent::new(16, 16, 16), |_| BlockId(1));
        let mesh = mesh(&grid, Slice { cut: Some(4), ..Slice::WHOLE });
        assert_eq!(mesh.vertices.len(), 6 * 4);
        let capped: Vec<f32> =
            mesh.vertices.iter().filter(|it| it.color[..3] == CAP.0).map(|it| it.position[1]).collect();
        assert_eq!(capped, [5.0; 4]);
    }

    #[test]
    fn the_ground_is_darker_at_the_foot_of_a_block() {
        let grid = Grid::from_fn(Extent::new(5, 2, 5), |cell| {
            BlockId((cell.y == 0 || cell == Pos::new(2, 1, 2)).into())
        });
        for vertex in
            mesh(&grid, Slice::WHOLE).vertices.iter().filter(|it| it.normal[1] > 0 && it.position[1] == 1.0)
        {
            let touches = [0, 2].iter().all(|&axis| (2.0..=3.0).contains(&vertex.position[axis]));
            assert_eq!(vertex.extra[0] < 255, touches, "{vertex:?}");
        }
    }
}
