//! A maze that is being edited.

use super::props::{Props, Stock};
use crate::content::{MazePreview, Start};
use crate::scene::draft::Setting;
use crate::scene::mesh::Workshop;
use crate::scene::terrain::{Terrain, Vantage};
use crate::scene::{Pass, Posture, foot, placed};

pub struct MazeDraft {
    terrain: Terrain,
    props: Props,
}

impl Default for MazeDraft {
    fn default() -> Self {
        Self { terrain: Terrain::new(Default::default()), props: Props::default() }
    }
}

impl MazeDraft {
    /// Whether it has a material for every block.
    pub fn knows(&self, maze: &MazePreview) -> bool {
        self.terrain.materials.len() == maze.blocks().len()
    }

    pub fn learn(&mut self, maze: &MazePreview, workshop: &mut Workshop) {
        let new = &maze.blocks()[self.terrain.materials.len()..];
        let known = self.terrain.materials.iter().cloned();
        self.terrain.materials = known.chain(new.iter().map(|block| workshop.material(block))).collect();
    }

    pub(in crate::scene) fn add_to(
        &mut self,
        setting: &mut Setting,
        maze: &MazePreview,
        floor: i32,
        wall_height: f32,
    ) {
        let Setting { scene, marks, wardrobe, base, time } = setting;
        self.terrain.look(&maze.grid, Vantage::Above(floor));
        scene.draws = self.terrain.draws(&maze.grid, &scene.camera, 0.0, wall_height);
        scene.spotlight = (floor > 0).then_some(floor as f32);
        let has_ground = |cell| maze.block(cell).kind.look.floor.is_some();
        let stock =
            Stock { placed: &maze.placed, kinds: maze.items(), has_ground: &has_ground, lights_on: true };
        self.props.add_to(scene, &stock, &self.terrain, wardrobe, *time);

        let (orb, frustum) = (&base.catalog.orbs[&base.catalog.maze.orb], scene.camera.frustum());
        let orbs = maze.starts.values().map(|&start| (start, &orb.model, orb.color));
        let actors = orbs.chain(maze.monsters.values().map(|it| (it.start, &it.kind.model, it.kind.color)));
        for (Start { cell, facing }, model, color) in
            actors.filter(|it| self.terrain.sees(it.0.cell) && frustum.shows_cell(foot(it.0.cell)))
        {
            let (place, posture) = (placed(foot(cell), facing.bearing()), Posture::idle(*time));
            scene.draws.extend(wardrobe.draws(model, place, color.vector(), Pass::Figure, posture));
            marks.arrow(foot(cell), facing.vector().cast(), color);
        }
    }
}
