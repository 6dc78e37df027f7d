//! Meshes one chunk of a grid: visible faces only, shaded by their neighbours, and merged where they match.

use std::cell::RefCell;

use multiversion::multiversion;

use super::excerpt::{self, COLUMNS, Columns, Excerpt, FLOOR, INNER, MODEL, ones};
use super::faces::{Faces, find, survey};
use super::shading::Shading;
use super::sheet::{Rectangle, Sheet};
use super::{Mesh, Palette, axes};
use crate::scene::{Vec3, foot};
use crate::world::{CHUNK, Direction, Grid, Pos};

/// A floor's slab hangs this far under its cell.
const SLAB: f32 = 0.1;
/// Few chunks have more quads than this.
const ROOM: usize = 1024;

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
    /// Whether the grid can be seen from below.
    pub has_underside: bool,
}

impl Slice {
    pub const WHOLE: Self =
        Self { lowest: 0, cut: None, ways: 0b11_1111, is_far: false, has_underside: true };

    pub fn without(self, way: Direction) -> Self {
        Self { ways: self.ways & !(1 << way as u8), ..self }
    }
}

/// Tells the cells that can be looked into, unless all can.
pub type Seen<'a> = Option<&'a dyn Fn(Pos) -> bool>;

/// Where a chunk is, what of it is meshed, and with what.
struct Job<'a> {
    excerpt: &'a Excerpt,
    palette: &'a Palette,
    origin: Pos,
    slice: Slice,
    cells: &'a Columns,
}

struct Mesher<'a> {
    job: Job<'a>,
    seen: Seen<'a>,
    sheet: &'a mut Sheet,
    shading: &'a mut Shading,
    meshes: [Mesh; 3],
}

/// The chunk's solid triangles, its see-through ones, and its solid caps.
/// Faces that look into a cell that is not `seen` are left out.
pub fn mesh_chunk(grid: &Grid, palette: &Palette, chunk: Pos, slice: Slice, seen: Seen) -> [Mesh; 3] {
    thread_local!(static ROOMS: RefCell<(Sheet, Shading)> = const { RefCell::new((Sheet::EMPTY, Shading::EMPTY)) });
    if grid.chunk(chunk).is_none() && palette.kinds[0].traits == 0 {
        return Default::default();
    }
    let (origin, mut cells) = (chunk * CHUNK, [0; COLUMNS]);
    let top = slice.cut.unwrap_or(i32::MAX).min(grid.extent().0.y - 1);
    let [low, high] = [slice.lowest, top + 1].map(|y| (y - origin.y).clamp(0, CHUNK));
    for first in (0..CHUNK).map(|z| excerpt::column(Pos::new(0, 0, z))) {
        cells[first..][..CHUNK as usize].fill(u32::MAX << low & !(u32::MAX << high));
    }
    let mut excerpt = Excerpt::empty();
    excerpt.fill(grid, palette, chunk, low - 1..=(top - origin.y).min(CHUNK));
    let job = Job { excerpt: &excerpt, palette, origin, slice, cells: &cells };
    let within = seen.map(|seen| move |cell: Pos| cell.y + origin.y > top || seen(cell + origin));
    let seen = within.as_ref().map(|it| it as _);
    ROOMS.with_borrow_mut(|(sheet, shading)| {
        let mut mesher = Mesher { job, seen, sheet, shading, meshes: Default::default() };
        mesher.meshes[0].vertices.reserve(ROOM * 4);
        mesher.meshes[0].indices.reserve(ROOM * 6);
        mesher.way::<0>().way::<1>().way::<2>().way::<3>().way::<4>().way::<5>().models();
        for mesh in &mut mesher.meshes {
            mesh.vertices.shrink_to_fit();
            mesh.indices.shrink_to_fit();
        }
        mesher.meshes
    })
}

/// The solid triangles of all chunks in one mesh, moved by `shift`.
pub fn mesh_grid(grid: &Grid, palette: &Palette, shift: Vec3) -> Mesh {
    let mut mesh = Mesh::default();
    for chunk in grid.chunk_extent().cells() {
        mesh.add(&mesh_chunk(grid, palette, chunk, Slice::WHOLE, None)[0], shift);
    }
    mesh
}

impl Mesher<'_> {
    fn way<const WAY: usize>(&mut self) -> &mut Self {
        if self.job.slice.ways >> WAY & 1 == 1 {
            self.cover(Faces::<WAY, false>(self.job.excerpt));
            if self.job.excerpt.has(FLOOR) {
                self.cover(Faces::<WAY, true>(self.job.excerpt));
            }
        }
        self
    }

    #[inline(never)]
    fn cover<const WAY: usize, const IS_SLAB: bool>(&mut self, faces: Faces<WAY, IS_SLAB>) {
        let (Self { job, sheet, shading, seen, meshes }, front) = (self, Faces::<WAY, IS_SLAB>::front());
        let [true, has_doubts] = find(faces, job.cells, &mut sheet.shown) else { return };
        let cube = |column, y| job.palette[usize::from(job.excerpt.block(column, y).0)].cube;
        for column in INNER.take_while(|_| has_doubts) {
            for y in ones(sheet.shown[column] & faces.doubtful(column)) {
                let is_within = cube(excerpt::beside(column, front), y + front.y) == cube(column, y);
                sheet.shown[column] &= !(u32::from(is_within) << y);
            }
        }
        if Direction::ALL[WAY] == Direction::Down && job.origin.y == 0 && !job.slice.has_underside {
            sheet.shown.iter_mut().for_each(|bits| *bits &= !1);
        }
        if let Some(seen) = seen {
            for column in INNER {
                for y in ones(sheet.shown[column]) {
                    sheet.shown[column] &= !(u32::from(!seen(excerpt::cell(column, y) + front)) << y);
                }
            }
        }
        survey(faces, job.slice.is_far || (IS_SLAB && Direction::ALL[WAY] != Direction::Up), sheet, shading);
        let rectangles = sheet.cover(Faces::<WAY, IS_SLAB>::AXES);
        if job.excerpt.has(FLOOR) {
            // From the top down, as upper floors hide lower ones.
            rectangles.sort_by_key(|it| !it.y);
        }
        paint::<WAY, IS_SLAB>(job, rectangles, shading, meshes);
    }

    fn models(&mut self) {
        let Job { excerpt, palette, origin, slice, cells } = self.job;
        for column in INNER.take_while(|_| excerpt.has(MODEL)) {
            let heights = ones(cells[column] & excerpt.bits(MODEL, column, Pos::zeros()));
            for cell in heights
                .map(|y| excerpt::cell(column, y))
                .filter(|&cell| self.seen.is_none_or(|seen| seen(cell)))
            {
                let material = &palette[usize::from(excerpt.block(column, cell.y).0)];
                let models = if slice.is_far { &material.speck } else { &material.model };
                for (mesh, model) in self.meshes.iter_mut().zip(models).filter(|it| !it.1.is_empty()) {
                    mesh.add(model, foot(origin + cell));
                }
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn paint<const WAY: usize, const IS_SLAB: bool>(
    job: &Job,
    rectangles: &[Rectangle],
    shading: &Shading,
    meshes: &mut [Mesh; 3],
) {
    let (&Job { excerpt, origin, slice, .. }, kinds, way) =
        (job, &job.palette.kinds[..], Direction::ALL[WAY]);
    let (cut, next) =
        (slice.cut.unwrap_or(-1), if axes(way).0 == Faces::<WAY, IS_SLAB>::AXES[0] { 1 } else { 2 });
    // Nearly all go in the first mesh. With that one at hand, no quad has to wait until the last one's paint is known.
    let mut solid = std::mem::take(&mut meshes[0]);
    for &Rectangle { column, y, size } in rectangles {
        let (column, y) = (usize::from(column), i32::from(y));
        let first = origin + excerpt::cell(column, y);
        let (mut low, mut high): (Vec3, Vec3) =
            (first.cast(), (first + Pos::from(size.map(i32::from))).cast());
        let part = match way {
            _ if IS_SLAB => 3,
            Direction::Up => 1 + usize::from(first.y == cut),
            _ => 0,
        };
        if IS_SLAB {
            (low.y, high.y) = (low.y - SLAB, low.y);
        }
        let (paint, light) =
            (&kinds[usize::from(excerpt.block(column, y).0)].paints[part], shading.light(column, y));
        let light = [light[0], light[next], light[3], light[3 - next]];
        match paint.mesh {
            0 => solid.face(low, high, way, paint.like, light),
            other => meshes[other].face(low, high, way, paint.like, light),
        }
    }
    meshes[0] = solid;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Rgb;
    use crate::scene::mesh::{Material, Surface};
    use crate::world::{BlockId, Extent};

    const CAP: Rgb = Rgb([1, 2, 3]);

    fn mesh(grid: &Grid, slice: Slice) -> Mesh {
        let stone = Material {
            cube: Some(Surface::plain(Rgb::WHITE)),
            cap: Some(Surface::plain(CAP)),
            ..Material::default()
        };
        let (palette, mut all) = (Palette::from_iter([Material::default(), stone]), Mesh::default());
        for chunk in grid.chunk_extent().cells() {
            mesh_chunk(grid, &palette, chunk, slice, None).iter().for_each(|it| all.add(it, Vec3::zeros()));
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
    fn every_point_of_a_merged_face_is_as_dark_as_the_blocks_around_it_make_it() {
        for seed in 0..12 {
            let (mut random, mut grid) = (fastrand::Rng::with_seed(seed), Grid::new(Extent::new(35, 20, 18)));
            for _ in 0..40 {
                let low = grid.extent().0.map(|side| random.i32(-3..side));
                let (high, block) = (low.map(|it| it + random.i32(0..12)), BlockId(random.u16(..2)));
                grid.extent().between(low, high).for_each(|cell| grid.set(cell, block));
            }
            for quad in mesh(&grid, Slice::WHOLE).vertices.chunks(4) {
                let corner = |at: usize| Vec3::from(quad[at].position).map(|it| it as i32);
                let (out, sides) =
                    (quad[0].facing().map(|it| it as i32), [1, 3].map(|at| corner(at) - corner(0)));
                let ([u, v], [width, depth]) =
                    (sides.map(|it| it.map(i32::signum)), sides.map(|it| it.sum()));
                for (a, b) in (0..width).flat_map(|a| (0..depth).map(move |b| (a, b))) {
                    let front = corner(0) + u * a + v * b + out.inf(&Pos::zeros());
                    let solid = |off: Pos| usize::from(grid.get(front + off).0);
                    for (vertex, (u, v)) in quad.iter().zip([(-u, -v), (u, -v), (u, v), (-u, v)]) {
                        let blocks = solid(u) + solid(v) + (solid(u + v) | solid(u) & solid(v));
                        assert_eq!(
                            vertex.extra[0],
                            super::super::shading::OPENNESS[blocks],
                            "seed {seed}, {front}"
                        );
                    }
                }
            }
        }
    }
}
