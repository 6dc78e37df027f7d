//! Meshes one chunk of a grid: visible faces only, shaded by their neighbours, and merged where they match.
//!
//! Which faces show, and how dark their corners are, is worked out on rows of bits, one for each cell along x.

use super::excerpt::{CUBE, Excerpt, FLOOR, MODEL, OPAQUE, PADDED, ROOF, place};
use super::{Material, Mesh, Surface, axes};
use crate::scene::{Vec3, foot};
use crate::world::{BlockId, CHUNK, Direction, Grid, Pos};

/// A floor's slab hangs this far under its cell.
const SLAB: f32 = 0.1;
/// The light at a corner with none to three blocks around it.
const OPENNESS: [u8; 4] = [255, 208, 182, 160];
/// Few chunks have more quads than this.
const ROOM: usize = 1024;
const SIDE: usize = CHUNK as usize;

/// What to mesh of a chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    pub lowest: i32,
    /// Everything above this floor is cut away, and its cubes are capped.
    pub cut: Option<i32>,
    /// A bit for each direction that faces may look in.
    pub ways: u8,
    /// Blocks are so small on the screen that each face is shaded evenly, which lets more of them merge.
    pub is_far: bool,
}

impl Slice {
    pub const WHOLE: Self = Self { lowest: 0, cut: None, ways: 0b11_1111, is_far: false };

    pub fn without(self, way: Direction) -> Self {
        Self { ways: self.ways & !(1 << way as u8), ..self }
    }
}

/// A block, and under it two bits for the shade of each corner. Faces merge where this is the same.
type Face = u32;

/// The shades of a face's corners, by the bits of the nine blocks before it, row by row: first the two corners of the lower row.
static SHADES: [u8; 512] = {
    let (mut shades, mut bits) = ([0; 512], 0);
    while bits < 512 {
        let mut corner = 0;
        while corner < 4 {
            let (along, row) = (corner % 2 * 2, corner / 2 * 6);
            let sides = (bits >> (3 + along) & 1) + (bits >> (row + 1) & 1);
            shades[bits] |=
                (if sides == 2 { 3 } else { sides + (bits >> (row + along) & 1) } << (2 * corner)) as u8;
            corner += 1;
        }
        bits += 1;
    }
    shades
};

struct Mesher<'a, Seen> {
    excerpt: &'a Excerpt,
    materials: &'a [Material],
    origin: Pos,
    slice: Slice,
    /// The corners of what is meshed, within the chunk.
    bounds: (Pos, Pos),
    seen: Seen,
    faces: [[Face; SIDE]; SIDE],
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
    if grid.chunk(chunk).is_none() && materials[0].traits() == 0 {
        return Default::default();
    }
    let (origin, size) = (chunk * CHUNK, grid.extent().0);
    let top = slice.cut.unwrap_or(i32::MAX).min(size.y - 1);
    let high = (Pos::new(size.x - 1, top, size.z - 1) - origin).inf(&Pos::repeat(CHUNK - 1));
    let bounds = (Pos::new(0, (slice.lowest - origin.y).max(0), 0), high);
    let mut excerpt = Excerpt::EMPTY;
    excerpt.fill(grid, materials, chunk, bounds.0.y - 1..=(top - origin.y).min(CHUNK));
    let seen = |cell: Pos| cell.y + origin.y > top || seen(cell + origin);
    let (faces, meshes) = Default::default();
    let mut mesher = Mesher { excerpt: &excerpt, materials, origin, slice, bounds, seen, faces, meshes };
    mesher.meshes[0].vertices.reserve(ROOM * 4);
    mesher.meshes[0].indices.reserve(ROOM * 6);
    mesher.way::<0>().way::<1>().way::<2>().way::<3>().way::<4>().way::<5>().models();
    for mesh in &mut mesher.meshes {
        mesh.vertices.shrink_to_fit();
        mesh.indices.shrink_to_fit();
    }
    mesher.meshes
}

/// The solid triangles of all chunks in one mesh, moved by `shift`.
pub fn mesh_grid(grid: &Grid, materials: &[Material], shift: Vec3) -> Mesh {
    let mut mesh = Mesh::default();
    for chunk in grid.chunk_extent().cells() {
        mesh.add(&mesh_chunk(grid, materials, chunk, Slice::WHOLE, |_| true)[0], shift);
    }
    mesh
}

/// The places of the bits that are set.
#[inline(always)]
fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A plane of faces is gone through along the first of these axes, and row by row along the second.
const fn sweep(way: usize) -> (usize, usize) {
    [(0, 1), (2, 1), (0, 1), (2, 1), (0, 2), (0, 2)][way]
}

impl<Seen: Fn(Pos) -> bool> Mesher<'_, Seen> {
    /// The direction is a constant, so that each gets its own code.
    fn way<const WAY: usize>(&mut self) -> &mut Self {
        if self.slice.ways >> WAY & 1 == 1 {
            self.pieces::<WAY, false>();
            if self.excerpt.has(FLOOR) {
                self.pieces::<WAY, true>();
            }
        }
        self
    }

    /// The faces of either the cubes or the floors' slabs.
    fn pieces<const WAY: usize, const IS_SLAB: bool>(&mut self) {
        let (way, excerpt, (low, high)) = (Direction::ALL[WAY], self.excerpt, self.bounds);
        let (step, inside, mut planes) = (way.vector(), (2 << high.x) - 1, [[0u16; SIDE]; SIDE]);
        for y in low.y..=high.y {
            for z in 0..=high.z {
                let row = |sort, off: Pos| {
                    excerpt.row(sort, place(Pos::new(0, y + off.y, z + off.z))) >> (1 + off.x)
                };
                let (here, down) = (Pos::new(0, 0, 0), Pos::new(0, -1, 0));
                let shown = inside
                    & match (IS_SLAB, way) {
                        (false, Direction::Up) => row(CUBE, here) & !row(OPAQUE, step) & !row(FLOOR, step),
                        (false, _) => row(CUBE, here) & !row(OPAQUE, step),
                        (true, Direction::Up) => row(FLOOR, here) & !row(OPAQUE, here),
                        (true, Direction::Down) => row(FLOOR, here) & !row(OPAQUE, down),
                        (true, _) => {
                            row(FLOOR, here)
                                & !(row(FLOOR, step) | row(OPAQUE, down) | row(OPAQUE, step + down))
                        }
                    };
                let (y, z) = (y as usize % SIDE, z as usize % SIDE);
                match sweep(WAY) {
                    (0, 1) => planes[z][y] = shown as u16,
                    (0, _) => planes[y][z] = shown as u16,
                    _ => ones(shown).for_each(|x| planes[x % SIDE][y] |= 1 << z),
                }
            }
        }
        // From the top down, as upper floors hide lower ones.
        for (depth, plane) in planes.into_iter().enumerate().rev().filter(|it| it.1 != [0; SIDE]) {
            self.merge::<WAY, IS_SLAB>(depth as i32, plane);
        }
    }

    /// Nothing, for one that turns out to be hidden.
    #[inline(always)]
    fn face<const WAY: usize, const IS_SLAB: bool>(&self, cell: Pos) -> Option<Face> {
        let (way, excerpt) = (Direction::ALL[WAY], self.excerpt);
        let (block, mut front) = (excerpt.block(place(cell), cell.x as usize + 1), cell + way.vector());
        front.y -= i32::from(IS_SLAB && way != Direction::Down);
        let (line, x) = (place(front), (front.x + 1) as usize);
        let cube = |block: BlockId| self.materials[usize::from(block.0)].cube;
        let is_within =
            !IS_SLAB && excerpt.row(CUBE, line) >> x & 1 == 1 && cube(excerpt.block(line, x)) == cube(block);
        if is_within || !(self.seen)(front) {
            return None;
        }
        let shades = match (IS_SLAB || self.slice.is_far, way) {
            (true, Direction::Up) if self.slice.is_far => 0,
            (false, _) | (_, Direction::Up) => SHADES[self.around::<WAY>(line, x) as usize % 512],
            _ => 0b0101_0101,
        };
        Some(u32::from(self.materials[usize::from(block.0)].twin.unwrap_or(block).0) << 8 | u32::from(shades))
    }

    /// The nine bits for [`SHADES`]. Seen from a wall, a floor or a ceiling shades like a block.
    #[inline(always)]
    fn around<const WAY: usize>(&self, line: usize, x: usize) -> u32 {
        let (excerpt, mut bits) = (self.excerpt, 0);
        for row in 0..3 {
            for along in 0..if sweep(WAY).0 == 0 { 1 } else { 3 } {
                let line = if sweep(WAY).0 == 0 { line } else { line + along - 1 };
                let blocks = match (sweep(WAY).1, row) {
                    (2, _) => excerpt.row(OPAQUE, line + row - 1),
                    (_, 0) => excerpt.row(OPAQUE, line - PADDED) | excerpt.row(ROOF, line),
                    (_, 1) => excerpt.row(OPAQUE, line),
                    _ => excerpt.row(OPAQUE, line + PADDED) | excerpt.row(ROOF, line + PADDED),
                };
                bits |= if sweep(WAY).0 == 0 { blocks >> (x - 1) & 7 } else { (blocks >> x & 1) << along }
                    << (3 * row);
            }
        }
        bits
    }

    /// Covers the faces of one plane with as few rectangles as a greedy sweep finds.
    fn merge<const WAY: usize, const IS_SLAB: bool>(&mut self, depth: i32, mut plane: [u16; SIDE]) {
        let (along, across) = sweep(WAY);
        let cell = |at: usize, row: usize| {
            let mut cell = Pos::repeat(depth);
            (cell[along], cell[across]) = (at as i32, row as i32);
            cell
        };
        for (row, bits) in plane.iter_mut().enumerate() {
            for at in ones((*bits).into()) {
                match self.face::<WAY, IS_SLAB>(cell(at, row)) {
                    Some(face) => self.faces[row][at % SIDE] = face,
                    None => *bits &= !(1 << at),
                }
            }
        }
        for row in 0..SIDE {
            while plane[row] != 0 {
                let at = plane[row].trailing_zeros() as usize;
                let (face, run) = (self.faces[row][at], (plane[row] >> at).trailing_ones() as usize);
                // A face can be stretched only along an axis in which its shading does not change.
                let widens = (face ^ face >> 2) & 0b0011_0011 == 0;
                let deepens = (face ^ face >> 4) & 0b1111 == 0 && !(IS_SLAB && across == 1);
                let same = self.faces[row][at..].iter().take(if widens { run } else { 1 });
                let width = same.take_while(|&&it| it == face).count();
                let (span, mut last) = ((((1u32 << width) - 1) << at) as u16, row);
                while deepens
                    && plane.get(last + 1).is_some_and(|bits| bits & span == span)
                    && self.faces[last + 1][at..at + width].iter().all(|&it| it == face)
                {
                    last += 1;
                }
                plane[row..=last].iter_mut().for_each(|bits| *bits &= !span);
                self.emit::<WAY, IS_SLAB>(face, cell(at, row), cell(at + width - 1, last));
            }
        }
    }

    #[inline(always)]
    fn emit<const WAY: usize, const IS_SLAB: bool>(&mut self, face: Face, first: Pos, last: Pos) {
        let (way, material) = (Direction::ALL[WAY], &self.materials[face as usize >> 8]);
        let (mut low, mut high): (Vec3, Vec3) =
            ((self.origin + first).cast(), (self.origin + last).add_scalar(1).cast());
        if IS_SLAB {
            (low.y, high.y) = (low.y - SLAB, low.y);
        }
        let is_cap = !IS_SLAB && way == Direction::Up && self.slice.cut == Some(self.origin.y + first.y);
        let surface: Option<Surface> = match IS_SLAB {
            true => material.floor,
            false => material
                .cap
                .filter(|_| is_cap)
                .or(material.top.filter(|_| way == Direction::Up))
                .or(material.cube),
        };
        let (shade, next) = (
            |corner: u32| OPENNESS[(face >> (2 * corner) & 3) as usize],
            if axes(way).0 == sweep(WAY).0 { 1 } else { 2 },
        );
        let light = [shade(0), shade(next), shade(3), shade(3 - next)];
        if let Some(surface) = surface {
            self.meshes[if surface.is_opaque() { 2 * usize::from(is_cap) } else { 1 }]
                .face(low, high, way, surface, light);
        }
    }

    fn models(&mut self) {
        let (low, high) = self.bounds;
        let firsts = (low.y..=high.y).flat_map(|y| (0..=high.z).map(move |z| Pos::new(0, y, z)));
        for first in firsts.take_while(|_| self.excerpt.has(MODEL)) {
            let cells = ones(self.excerpt.row(MODEL, place(first)) >> 1 & ((2 << high.x) - 1))
                .map(|x| first + Pos::x() * x as i32);
            for cell in cells.filter(|&cell| (self.seen)(cell)) {
                let material =
                    &self.materials[usize::from(self.excerpt.block(place(cell), cell.x as usize + 1).0)];
                let models = if self.slice.is_far { &material.speck } else { &material.model };
                for (mesh, model) in self.meshes.iter_mut().zip(models).filter(|it| !it.1.is_empty()) {
                    mesh.add(model, foot(self.origin + cell));
                }
            }
        }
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
