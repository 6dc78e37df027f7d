//! Keeps the meshes of a living world's chunks up to date, a few in each frame.

use std::rc::Rc;

use rayon::prelude::*;

use crate::content::{Block, Nature, Theme};
use crate::scene::mesh::{Material, Palette, Slice, Surface, Workshop, mesh_chunk};
use crate::scene::terrain::chunks_in_view;
use crate::scene::{Camera, Draw, Figure, Mesh, Pass, Quality, Vec3};
use crate::world::{BlockId, CHUNK, Direction, Grid, Pos};

/// The most chunks that are meshed again in one frame because the rules have changed them.
const BUDGET: usize = 8;
/// A block is far when more than this many would fit into the view's height: at low quality, and otherwise.
const FAR: [f32; 2] = [230.0, 600.0];
/// In blocks that the eye can move before a chunk needs other faces.
const MARGIN: f32 = 6.0;
/// A cave's roof is within so many blocks over a cell, and so many thick.
const ROOF: (i32, i32) = (12, 5);

#[derive(Clone)]
struct Meshed {
    revision: u64,
    slice: Slice,
    /// The frame that it was made in, or zero if a player is waiting for the next.
    frame: u64,
    /// Solid, and see-through, unless they are empty.
    meshes: [Option<Rc<Mesh>>; 2],
}

pub struct Blocks {
    pub icons: Vec<Rc<Figure>>,
    materials: Palette,
    /// The same for [`Pass::Far`], with each solid texture's mean in the colour.
    plain: Palette,
    /// The names of the world's own kinds, whose materials follow the data's.
    locals: Vec<String>,
    /// As it was in the last frame.
    grid: Grid,
    chunks: Vec<Option<Meshed>>,
    frame: u64,
    quality: Quality,
    was_changed: bool,
}

impl Blocks {
    pub fn new(kinds: &[Block], grid: &Grid, workshop: &mut Workshop) -> Self {
        let materials: Palette = kinds.iter().map(|block| workshop.material(block)).collect();
        Self {
            icons: materials.iter().map(|material| Figure::of_material(material).into()).collect(),
            chunks: vec![None; grid.chunk_extent().volume()],
            plain: materials.iter().map(|material| material.untextured(&workshop.textures)).collect(),
            materials,
            locals: Vec::new(),
            grid: grid.clone(),
            frame: 0,
            was_changed: false,
            quality: workshop.quality,
        }
    }

    pub fn shown(&self, cell: Pos) -> BlockId {
        self.grid.get(cell)
    }

    /// Whether a block at some place covers only a pixel or two.
    pub fn is_far(&self, camera: &Camera) -> impl Fn(Vec3) -> bool + use<> {
        let least = FAR[usize::from(self.quality != Quality::Low)] / 2.0 / (camera.field / 2.0).tan();
        let (eye, fixed) = (camera.eye(), camera.flat.then_some(camera.distance > least));
        move |place| fixed.unwrap_or_else(|| (place - eye).norm_squared() > least * least)
    }

    /// With no shadows to cast, a chunk needs only the faces that look towards an eye within a margin of this one.
    fn slice(
        &self,
        camera: &Camera,
        (eye, is_far): (Vec3, &impl Fn(Vec3) -> bool),
        chunk: Pos,
        margin: f32,
    ) -> Slice {
        let (middle, half) = ((chunk * CHUNK).add_scalar(CHUNK / 2).cast(), CHUNK as f32 / 2.0);
        let whole = Slice { is_far: is_far(middle), has_underside: false, ..Slice::WHOLE };
        if self.quality != Quality::Low || camera.flat {
            return whole;
        }
        let off = eye - middle;
        let ways = [
            (Direction::East, Direction::West),
            (Direction::Up, Direction::Down),
            (Direction::South, Direction::North),
        ];
        ways.into_iter()
            .zip(&off)
            .filter(|it| it.1.abs() > half + margin)
            .fold(whole, |slice, ((more, less), &off)| slice.without(if off > 0.0 { less } else { more }))
    }

    /// Makes a change to a cell show in the next frame.
    pub fn hurry(&mut self, cell: Pos) {
        let (chunks, cell) = (self.grid.chunk_extent(), cell.map(|it| it.clamp(-CHUNK, 1 << 20)));
        for chunk in chunks.between(cell.add_scalar(-1) / CHUNK, cell.add_scalar(1) / CHUNK) {
            self.chunks[chunks.node(chunk).index()].iter_mut().for_each(|meshed| meshed.frame = 0);
        }
    }

    /// Solid chunks from near to far, and see-through ones from far to near. `provisional` edits are shown as done.
    pub fn draws(&mut self, grid: &Grid, camera: &Camera, provisional: &[(Pos, BlockId)]) -> Vec<Draw> {
        // The frame in which the rules step has enough to do.
        let budget = if self.grid.revision() == grid.revision() {
            BUDGET
        } else {
            usize::from(self.was_changed) * BUDGET
        };
        self.was_changed = self.grid.revision() != grid.revision();
        if self.was_changed {
            self.grid = grid.clone();
        }
        let kinds = self.materials.len();
        for &(cell, block) in provisional.iter().filter(|edit| usize::from(edit.1.0) < kinds) {
            self.grid.set(cell, block);
            self.hurry(cell);
        }
        self.frame += 1;
        let (grid, index) = (&self.grid, |chunk| self.grid.chunk_extent().node(chunk).index());
        let (shown, eye) = (
            chunks_in_view(grid, camera, 0..=grid.extent().0.y - 1, false),
            (camera.eye(), &self.is_far(camera)),
        );
        // Those that cannot wait come first, with a frame of zero.
        let stale = |&chunk: &Pos| {
            let (needed, Some(meshed)) = (self.slice(camera, eye, chunk, 0.0), &self.chunks[index(chunk)])
            else {
                return Some((0, chunk));
            };
            let has_spare = || {
                meshed.slice.ways & !needed.ways != 0
                    && meshed.slice.ways & !self.slice(camera, eye, chunk, 3.0 * MARGIN).ways != 0
            };
            if needed.ways & !meshed.slice.ways != 0 {
                Some((0, chunk))
            } else {
                let is_stale = (budget > 0 || meshed.frame == 0)
                    && (meshed.revision != grid.chunk_revision(chunk)
                        || meshed.slice.is_far != needed.is_far
                        || has_spare());
                is_stale.then_some((meshed.frame, chunk))
            }
        };
        let mut stale: Vec<(u64, Pos)> = shown.iter().filter_map(stale).collect();
        stale.sort_by_key(|it| it.0);
        stale.truncate(stale.partition_point(|it| it.0 == 0).max(budget));
        let (is_urgent, is_plain) = (stale.len() > BUDGET, self.quality == Quality::Low);
        let materials = [&self.materials, if is_plain { &self.plain } else { &self.materials }];
        let stale: Vec<_> =
            stale.into_iter().map(|it| (it.1, self.slice(camera, eye, it.1, MARGIN))).collect();
        let mesh = |&(chunk, slice): &(Pos, Slice)| {
            let materials = materials[usize::from(slice.is_far)];
            let is_open = |cell| !is_buried(grid, materials, cell);
            mesh_chunk(grid, materials, chunk, slice, slice.is_far.then_some(&is_open))
        };
        // The other threads may be busy with the rules, and a few chunks are not worth waiting for them.
        let meshes: Vec<_> =
            if is_urgent { stale.par_iter().map(mesh).collect() } else { stale.iter().map(mesh).collect() };
        for ((chunk, slice), [solid, clear, _]) in stale.into_iter().zip(meshes) {
            let (revision, meshes) =
                (grid.chunk_revision(chunk), [solid, clear].map(|it| (!it.is_empty()).then(|| it.into())));
            self.chunks[index(chunk)] = Some(Meshed { revision, slice, frame: self.frame, meshes });
        }
        let meshed = shown.iter().filter_map(|&chunk| self.chunks[index(chunk)].as_ref());
        let solid = meshed
            .clone()
            .map(|it| (&it.meshes[0], if is_plain && it.slice.is_far { Pass::Far } else { Pass::Terrain }));
        let all = solid.chain(meshed.rev().map(|it| (&it.meshes[1], Pass::Clear)));
        let mut draws = Vec::with_capacity(2 * shown.len());
        all.for_each(|(mesh, pass)| draws.extend(mesh.as_ref().map(|mesh| Draw::new(mesh, pass))));
        draws
    }

    /// Call this before drawing, with the names of the world's own kinds.
    pub fn learn(&mut self, locals: &[String], theme: &Theme) {
        if self.locals != locals {
            let cube =
                |name: &String| Some(Surface::plain(Nature::local_block(name).kind.look.own_color(theme)));
            for materials in [&mut self.materials, &mut self.plain] {
                let kept = materials[..materials.len() - self.locals.len()].iter().cloned();
                let own = locals.iter().map(|name| Material { cube: cube(name), ..Material::default() });
                *materials = kept.chain(own).collect();
            }
            self.locals = locals.to_vec();
        }
    }
}

/// Whether a cell is in a cave, too deep to be seen from afar: under a thick roof, and not near the world's side.
fn is_buried(grid: &Grid, materials: &[Material], cell: Pos) -> bool {
    let (inset, mut roof) = (cell.xz().inf(&(grid.extent().0 - cell).xz()).min(), 0);
    inset > ROOF.1
        && (1..=ROOF.0).any(|up| {
            roof = if materials[usize::from(grid.get(cell + Pos::y() * up).0)].is_opaque() {
                roof + 1
            } else {
                0
            };
            roof >= ROOF.1
        })
}
