//! Keeps the meshes of a grid's chunks up to date, cut at the floor that the player is on.

use std::collections::HashMap;
use std::rc::Rc;

use super::mesh::{Exposure, Palette, Seen, Slice, mesh_chunk};
use super::{Camera, Cut, Draw, Mesh, Pass, Vec3};
use crate::world::{CHUNK, Direction, Grid, Pos};

/// Where the grid is seen from, which decides what needs a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vantage {
    /// From above this floor, with the higher ones gone.
    Above(i32),
    /// From this floor, with all of them there.
    Within(i32),
    /// From anywhere, with the floors over this one gone, if one is given.
    Anywhere(Option<i32>),
}

impl Vantage {
    pub fn cut(self) -> Option<i32> {
        match self {
            Self::Above(floor) => Some(floor),
            Self::Within(_) => None,
            Self::Anywhere(cut) => cut,
        }
    }
}

struct Meshed {
    /// The chunk's revision, and the slice and exposure that it was meshed for.
    made_from: (u64, Slice, u64),
    /// The outlook for which that was last compared.
    checked: Option<(u64, Vantage)>,
    meshes: [Rc<Mesh>; 3],
}

pub struct Terrain {
    pub materials: Palette,
    /// The grid revision and the vantage that `exposure` is for.
    outlook: Option<(u64, Vantage)>,
    exposure: Option<Exposure>,
    /// By chunk, and by whether it is the fading floor.
    chunks: HashMap<(Pos, bool), Meshed>,
}

impl Terrain {
    pub fn new(materials: Palette) -> Self {
        Self { materials, outlook: None, exposure: None, chunks: HashMap::new() }
    }

    /// Call this once a frame, before the rest.
    pub fn look(&mut self, grid: &Grid, vantage: Vantage) {
        if self.outlook.replace((grid.revision(), vantage)) != self.outlook {
            let exposure = |open, top| Some(Exposure::new(grid, &self.materials, open, top));
            self.exposure = match vantage {
                Vantage::Above(floor) => exposure(floor..=floor, floor),
                Vantage::Within(floor) => exposure(floor - 1..=floor + 1, grid.extent().0.y - 1),
                Vantage::Anywhere(_) => None,
            };
        }
    }

    /// Whether something standing in this cell could show.
    pub fn sees(&self, cell: Pos) -> bool {
        let under_cut = self.outlook.and_then(|outlook| outlook.1.cut()).is_none_or(|cut| cell.y <= cut);
        under_cut && self.exposure.as_ref().is_none_or(|exposure| exposure.sees(cell))
    }

    /// The chunks in view, nearest first; only those that have changed are meshed again.
    /// `fade` is how much of the floor over the cut still shows, and `wall_height` what the cut leaves of a wall.
    pub fn draws(&mut self, grid: &Grid, camera: &Camera, fade: f32, wall_height: f32) -> Vec<Draw> {
        let Some((_, vantage)) = self.outlook else { return Vec::new() };
        let slice = Slice { cut: vantage.cut(), ..Slice::WHOLE };
        let slice = if matches!(vantage, Vantage::Above(_)) { slice.without(Direction::Down) } else { slice };
        let cut = |floor: i32, height| Cut { floor: floor as f32, height };
        let lowered =
            slice.cut.map_or(Cut::NONE, |floor| cut(floor, wall_height + (1.0 - wall_height) * fade.sqrt()));
        let mut draws = Vec::new();
        for meshes in self.meshes(grid, camera, slice, false) {
            let passes = meshes.iter().zip([Pass::Terrain, Pass::Clear, Pass::Cap]);
            draws.extend(passes.map(|(mesh, pass)| Draw { cut: lowered, ..Draw::new(mesh, pass) }));
        }
        if let Some(floor) = slice.cut.map(|floor| floor + 1).filter(|_| fade > 0.0) {
            let meshes = self.meshes(grid, camera, Slice { lowest: floor, cut: Some(floor), ..slice }, true);
            let fading =
                |mesh| Draw { cut: cut(floor, wall_height), opacity: fade, ..Draw::new(mesh, Pass::Clear) };
            draws.extend(meshes.iter().flatten().map(fading));
        }
        draws.retain(|draw| !draw.mesh.is_empty());
        draws
    }

    fn meshes(&mut self, grid: &Grid, camera: &Camera, slice: Slice, fading: bool) -> Vec<[Rc<Mesh>; 3]> {
        let top = slice.cut.unwrap_or(i32::MAX).min(grid.extent().0.y - 1);
        let chunks = chunks_in_view(grid, camera, slice.lowest..=top, true);
        let exposure = self.exposure.as_ref().filter(|_| !fading);
        let current = |chunk: Pos| {
            if let Some(meshed) = self.chunks.get(&(chunk, fading)).filter(|it| it.checked == self.outlook) {
                return meshed.meshes.clone();
            }
            let (low, high) = ((chunk * CHUNK).add_scalar(-1), (chunk * CHUNK).add_scalar(CHUNK));
            let slice = Slice { cut: slice.cut.filter(|&cut| cut < high.y), ..slice };
            let made_from =
                (grid.chunk_revision(chunk), slice, exposure.map_or(0, |it| it.fingerprint(low, high)));
            let kept = self.chunks.remove(&(chunk, fading)).filter(|meshed| meshed.made_from == made_from);
            let sees = exposure.map(|exposure| |cell| exposure.sees(cell));
            let seen: Seen = sees.as_ref().map(|it| it as _);
            let meshes = kept.map_or_else(
                || mesh_chunk(grid, &self.materials, chunk, slice, seen).map(Rc::new),
                |it| it.meshes,
            );
            self.chunks
                .insert((chunk, fading), Meshed { made_from, checked: self.outlook, meshes: meshes.clone() });
            meshes
        };
        chunks.into_iter().map(current).collect()
    }
}

/// The chunks of which one of some floors is in view, nearest first.
pub fn chunks_in_view<T: Copy + Default + PartialEq>(
    grid: &Grid<T>,
    camera: &Camera,
    floors: std::ops::RangeInclusive<i32>,
    with_empty: bool,
) -> Vec<Pos> {
    let (lowest, top) = floors.into_inner();
    let (frustum, eye) = (camera.frustum(), camera.eye());
    let bounds = |chunk: Pos| -> (Vec3, Vec3) {
        let low = (chunk * CHUNK).sup(&Pos::new(0, lowest, 0));
        let high =
            (chunk * CHUNK).add_scalar(CHUNK).inf(&Pos::new(grid.extent().0.x, top + 1, grid.extent().0.z));
        ((low + high).cast() / 2.0, (high - low).cast() / 2.0)
    };
    let corner = |sign: f32| {
        camera.focus.add_scalar(sign * camera.range()).map(|it| (it / CHUNK as f32).floor() as i32)
    };
    let near = grid.chunk_extent().between(corner(-1.0), corner(1.0));
    let near =
        near.filter(|&chunk| with_empty || grid.chunk(chunk).is_some()).map(|chunk| (chunk, bounds(chunk)));
    let mut shown = Vec::with_capacity(grid.chunk_extent().volume());
    near.filter(|(_, (centre, half))| half.y > 0.0 && frustum.shows(*centre, half.add_scalar(0.5)))
        .map(|(chunk, (centre, _))| ((centre - eye).norm_squared().to_bits(), chunk))
        .for_each(|it| shown.push(it));
    shown.sort_unstable_by_key(|it| it.0);
    shown.into_iter().map(|it| it.1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Rgb;
    use crate::scene::mesh::{Material, Surface};
    use crate::world::{BlockId, Extent};

    #[test]
    fn only_changed_chunks_are_meshed_again() {
        let stone = Material { cube: Some(Surface::plain(Rgb::WHITE)), ..Material::default() };
        let mut terrain = Terrain::new([Material::default(), stone].into_iter().collect());
        let mut grid = Grid::from_fn(Extent::new(32, 1, 32), |_| BlockId(1));
        let camera = Camera {
            focus: Vec3::new(16.0, 0.0, 16.0),
            distance: 40.0,
            pitch: 1.5,
            field: 1.0,
            aspect: 1.0,
            ..Camera::default()
        };
        let mut frame = |grid: &Grid| {
            terrain.look(grid, Vantage::Above(0));
            terrain.draws(grid, &camera, 0.0, 1.0)
        };
        let before = frame(&grid);
        grid.set(Pos::new(4, 0, 4), BlockId(0));
        grid.set(Pos::new(6, 0, 4), BlockId(0));
        let kept =
            frame(&grid).iter().zip(&before).filter(|(new, old)| Rc::ptr_eq(&new.mesh, &old.mesh)).count();
        assert_eq!((before.len(), kept), (8, 6), "four chunks, each with its sides and its cap");
    }
}
