//! The ground's colliders: one mesh for each patch of tiles, built when a ball comes near and again when it changes.

use std::collections::BTreeMap;

use rapier3d::prelude::*;

use super::contacts::Role;
use crate::marble::Vec3;
use crate::world::{Direction, Field, Spot, Triangle, spot, spots};

/// How far from a ball's centre the ground is needed, in tiles: more than it can touch within a tick.
const REACH: f32 = 1.5;
/// A patch that no ball has needed for this many ticks is dropped.
const KEPT: u32 = 120;
/// How far under the lowest tile the walls beside the void are solid.
const SKIRT: f32 = 8.0;

struct Patch {
    revision: u64,
    collider: Option<ColliderHandle>,
    idle: u32,
}

#[derive(Default)]
pub struct Patches(BTreeMap<[i32; 2], Patch>);

impl Patches {
    pub fn keep_around(
        &mut self,
        world: &mut PhysicsWorld,
        field: &Field,
        balls: impl Iterator<Item = Vec3>,
    ) {
        self.0.retain(|&at, patch| {
            patch.idle += 1;
            let is_good = patch.idle <= KEPT && patch.revision == field.revision(at.into());
            patch.collider.filter(|_| !is_good).map(|collider| world.remove_collider(collider));
            is_good
        });
        for position in balls {
            let [low, high] =
                [-REACH, REACH].map(|reach| Field::patch(spot(position.xz().add_scalar(reach))));
            for at in spots(low, high) {
                let build = || Patch {
                    revision: field.revision(at),
                    collider: mesh(field, at).map(|mesh| world.insert_collider(mesh, None)),
                    idle: 0,
                };
                self.0.entry(at.into()).or_insert_with(build).idle = 0;
            }
        }
    }
}

fn mesh(field: &Field, patch: Spot) -> Option<ColliderBuilder> {
    let faces = field
        .patch_tiles(patch)
        .flat_map(|(spot, tile)| tile.faces(spot).into_iter().chain(walls(field, spot)));
    let vertices: Vec<Vector> = faces.flatten().map(Into::into).collect();
    let indices = (0..vertices.len() as u32).step_by(3).map(|first| [first, first + 1, first + 2]).collect();
    Some(ColliderBuilder::trimesh(vertices, indices).ok()?.user_data(Role::Ground.into()))
}

pub fn walls(field: &Field, spot: Spot) -> impl Iterator<Item = Triangle> {
    let sides =
        Direction::LEVEL.into_iter().filter_map(move |way| field.wall(spot, way, field.heights().0 - SKIRT));
    let halves = sides.flat_map(|[a, b, under_a, under_b]| [[a, b, under_b], [a, under_b, under_a]]);
    halves.filter(|[a, b, c]| (b - a).cross(&(c - a)).norm_squared() > 1e-10)
}
