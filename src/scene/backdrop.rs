//! What surrounds a level: the rock that it stands on, scenery and stars.

use std::f32::consts::TAU;
use std::rc::Rc;

use super::mesh::{Material, Workshop, mesh_grid};
use super::stars::{star_sprites, stars};
use super::{Camera, Draw, Mat4, Mesh, Pass, Sprite, Vec3, placed};
use crate::world::{BlockId, Extent, Field, Grid, Spot, spots};

/// The rock is this many voxels deep, and at most this many across.
const ROCK: (i32, f32) = (7, 24.0);
const SCENERY: usize = 21;
const MOST_STARS: f32 = 900.0;

pub struct Backdrop {
    rock: Rc<Mesh>,
    scenery: Rc<Mesh>,
    /// The direction and size of each.
    stars: Vec<(Vec3, f32)>,
}

impl Backdrop {
    pub fn new(level: Extent, workshop: &mut Workshop) -> Self {
        let (mut random, size) = (fastrand::Rng::with_seed(7), level.0.cast::<f32>());
        let rock = rock(size, workshop, &mut random);
        // Beside and below the level, where it cannot get between the camera and the play.
        let place = |index: usize| {
            let (sin, cos) = (index as f32 / SCENERY as f32 * TAU).sin_cos();
            let out = Vec3::new(sin, 0.0, cos) / sin.abs().max(cos.abs());
            let gap = 3.0 + (index % 3) as f32 * 7.0 + random.f32() * 5.0;
            let mut position = size / 2.0 + out.component_mul(&(size / 2.0).add_scalar(gap));
            position.y = -5.0 - random.f32() * 7.0;
            placed(position, random.f32() * TAU) * Mat4::new_scaling(0.5 + random.f32() * 0.5 + gap / 30.0)
        };
        let places: Vec<Mat4> = (0..SCENERY).map(place).collect();
        Self::with(rock, &places, workshop, random)
    }

    /// With scenery in the void beside a course's tiles, and a little under them.
    pub fn beside(field: &Field, workshop: &mut Workshop) -> Self {
        let (mut random, tiles) = (fastrand::Rng::with_seed(7), field.tiles().count());
        let mut places: Vec<Mat4> = Vec::new();
        for (at, tile) in field.tiles().step_by(tiles / (8 * SCENERY) + 1) {
            let at = at + Spot::from_fn(|_, _| random.i32(-20..=20));
            let position = Vec3::new(at.x as f32, tile.centre() - 4.0 - random.f32() * 7.0, at.y as f32);
            let is_clear = spots(at.add_scalar(-5), at.add_scalar(5)).all(|near| field.get(near).is_none());
            if is_clear && places.iter().all(|other| (other.column(3).xz() - position.xz()).norm() > 15.0) {
                places
                    .push(placed(position, random.f32() * TAU) * Mat4::new_scaling(0.7 + random.f32() * 0.6));
            }
        }
        places.truncate(2 * SCENERY);
        Self::with(Mesh::default(), &places, workshop, random)
    }

    fn with(rock: Mesh, places: &[Mat4], workshop: &mut Workshop, mut random: fastrand::Rng) -> Self {
        let scenery = scenery(places, workshop);
        let stars = stars((*workshop.theme.stars * MOST_STARS) as usize, &mut random);
        Self { rock: Rc::new(rock), scenery: Rc::new(scenery), stars }
    }

    pub fn draws(&self, time: f32) -> impl Iterator<Item = Draw> {
        let transform =
            Mat4::new_translation(&(Vec3::new((time * 0.11).sin(), (time * 0.3).sin() * 0.2, 0.0) * 0.8));
        let draws = [
            Draw::new(&self.rock, Pass::Terrain),
            Draw { transform, ..Draw::new(&self.scenery, Pass::Backdrop) },
        ];
        draws.into_iter().filter(|draw| !draw.mesh.is_empty())
    }

    pub fn sprites(&self, camera: &Camera) -> impl Iterator<Item = Sprite> {
        star_sprites(self.stars.iter().copied(), camera)
    }
}

/// An island that narrows downwards, with a rim around the level.
fn rock(size: Vec3, workshop: &mut Workshop, random: &mut fastrand::Rng) -> Mesh {
    let Some(base) = &workshop.theme.base else { return Mesh::default() };
    let span = size.add_scalar(1.0);
    let voxel = (span.xz().max() / ROCK.1).max(1.0);
    let extent = Extent::new((span.x / voxel).ceil() as i32, ROCK.0, (span.z / voxel).ceil() as i32);
    let ragged: Vec<i32> = (0..extent.0.x * extent.0.z).map(|_| random.i32(0..3)).collect();
    let grid = Grid::from_fn(extent, |cell| {
        let inset = cell.x.min(cell.z).min(extent.0.x - 1 - cell.x).min(extent.0.z - 1 - cell.z);
        BlockId((ROCK.0 - 1 - cell.y <= inset + ragged[(cell.x + cell.z * extent.0.x) as usize]).into())
    });
    let stone =
        Material { cube: Some(workshop.surface(base.color, base.texture.as_ref())), ..Material::default() };
    let mesh =
        mesh_grid(&grid, &[Material::default(), stone].into_iter().collect(), Vec3::y() * -ROCK.0 as f32);
    let scale = Vec3::new(span.x / extent.0.x as f32, voxel * 0.8, span.z / extent.0.z as f32);
    mesh.transformed(
        &(Mat4::new_translation(&Vec3::new(-0.5, -0.05, -0.5)) * Mat4::new_nonuniform_scaling(&scale)),
    )
}

fn scenery(places: &[Mat4], workshop: &mut Workshop) -> Mesh {
    let (one, mut all) =
        (workshop.still(workshop.theme.scenery.as_ref(), workshop.theme.horizon, 1.0), Mesh::default());
    places.iter().for_each(|place| all.add(&one.clone().transformed(place), Vec3::zeros()));
    all
}
