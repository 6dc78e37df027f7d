//! Keeps the meshes of a living world's chunks up to date, on all threads and a few in each frame.

use std::rc::Rc;

use rayon::prelude::*;

use crate::content::{Block, Nature, Theme};
use crate::scene::mesh::{Material, Slice, Surface, Workshop, mesh_chunk};
use crate::scene::terrain::chunks_in_view;
use crate::scene::{Camera, Draw, Figure, Mesh, Pass};
use crate::world::{BlockId, CHUNK, Grid, Pos};

/// The most chunks that are meshed again in one frame because the rules have changed them.
const BUDGET: usize = 16;

#[derive(Clone)]
struct Meshed {
    revision: u64,
    /// The frame that it was made in, or zero if a player is waiting for the next.
    frame: u64,
    /// Solid, and see-through.
    meshes: [Rc<Mesh>; 2],
}

pub struct Blocks {
    pub icons: Vec<Rc<Figure>>,
    materials: Vec<Material>,
    /// The names of the world's own kinds, whose materials follow the data's.
    locals: Vec<String>,
    /// As it was in the last frame.
    grid: Grid,
    chunks: Vec<Option<Meshed>>,
    frame: u64,
}

impl Blocks {
    pub fn new(kinds: &[Block], grid: &Grid, workshop: &mut Workshop) -> Self {
        let materials: Vec<Material> = kinds.iter().map(|block| workshop.material(block)).collect();
        Self {
            icons: materials.iter().map(|material| Figure::of_material(material).into()).collect(),
            chunks: vec![None; grid.chunk_extent().volume()],
            materials,
            locals: Vec::new(),
            grid: grid.clone(),
            frame: 0,
        }
    }

    pub fn shown(&self, cell: Pos) -> BlockId {
        self.grid.get(cell)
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
        if self.grid.revision() != grid.revision() {
            self.grid = grid.clone();
        }
        let kinds = self.materials.len();
        for &(cell, block) in provisional.iter().filter(|edit| usize::from(edit.1.0) < kinds) {
            self.grid.set(cell, block);
            self.hurry(cell);
        }
        self.frame += 1;
        let (grid, index) = (&self.grid, |chunk| self.grid.chunk_extent().node(chunk).index());
        let shown = chunks_in_view(grid, camera, 0, grid.extent().0.y - 1);
        let made = |chunk: &Pos| {
            self.chunks[index(*chunk)].as_ref().map_or((0, None), |it| (it.frame, Some(it.revision)))
        };
        let mut stale: Vec<Pos> = shown
            .iter()
            .filter(|chunk| made(chunk).1 != Some(grid.chunk_revision(**chunk)))
            .copied()
            .collect();
        stale.sort_by_key(|chunk| made(chunk).0);
        stale.truncate(stale.partition_point(|chunk| made(chunk).0 == 0).max(BUDGET));
        let (materials, slice) = (&self.materials, Slice::WHOLE);
        let meshes: Vec<_> = stale
            .par_iter()
            .with_min_len(2)
            .map(|&chunk| mesh_chunk(grid, materials, chunk, slice, |cell| cell.y >= 0))
            .collect();
        for (chunk, [solid, clear, _]) in stale.into_iter().zip(meshes) {
            self.chunks[index(chunk)] = Some(Meshed {
                revision: grid.chunk_revision(chunk),
                frame: self.frame,
                meshes: [solid, clear].map(Rc::new),
            });
        }
        let meshed = shown.iter().filter_map(|&chunk| self.chunks[index(chunk)].as_ref());
        let solid = meshed.clone().map(|it| Draw::new(&it.meshes[0], Pass::Terrain));
        solid.chain(meshed.rev().map(|it| Draw::new(&it.meshes[1], Pass::Clear))).collect()
    }

    /// Call this before drawing, with the names of the world's own kinds.
    pub fn learn(&mut self, locals: &[String], theme: &Theme) {
        if self.locals != locals {
            let cube =
                |name: &String| Some(Surface::plain(Nature::local_block(name).kind.look.own_color(theme)));
            self.materials.truncate(self.materials.len() - self.locals.len());
            self.materials
                .extend(locals.iter().map(|name| Material { cube: cube(name), ..Material::default() }));
            self.locals = locals.to_vec();
        }
    }
}
