//! A level seen from outside and slowly circled, as it is behind the menus.

use specs::World;

use super::{Moment, Stage};
use crate::scene::{Camera, Scene, Vec3};

const FIELD: f32 = 0.55;
/// Of a level whose diagonal is longer than this many cells, only the middle of its top shows.
const WIDEST: f32 = 44.0;

impl Stage {
    /// The level's middle is `shift` of the view's width to the right, and a little above the centre.
    pub fn overview(&mut self, world: &World, moment: Moment, aspect: f32, shift: f32) -> Scene {
        self.cast.update(moment);
        self.floor = self.top as f32;
        let size: Vec3 = self.level.extent().0.cast();
        let half_height = size.norm().clamp(10.0, WIDEST) * 0.47 * (1.7 / aspect).max(1.0);
        let focus = Vec3::new(
            size.x / 2.0,
            if size.norm() > WIDEST { self.floor } else { size.y * 0.3 },
            size.z / 2.0,
        );
        let (distance, bearing) = (half_height / (FIELD / 2.0).tan(), -0.5 + moment.time(world) * 0.06);
        let mut camera = Camera { focus, distance, bearing, pitch: 0.72, field: FIELD, aspect };
        camera.focus -= (camera.right() * (shift * 2.0 * aspect) + camera.up() * 0.16) * half_height;
        self.scene_from(world, moment, camera, self.top, None)
    }
}
