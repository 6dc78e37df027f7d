//! What the pointer is on, and the outlines that show what a click would do.

use std::rc::Rc;

use specs::{Join, World, WorldExt};

use super::{SandboxStage, cuboid};
use crate::content::Rgb;
use crate::sandbox::{AIR, Duel, Globe, Player, team};
use crate::scene::mesh::Surface;
use crate::scene::{Draw, Label, Marks, Mesh, Pass, Posture, Scene, Vec3, foot, placed};
use crate::sim::{SubjectId, Tick};
use crate::world::{BlockId, Direction, Pos};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// The first block that is there, or the floor under the world.
    pub cell: Pos,
    /// Where a block would be built.
    pub room: Pos,
    pub animal: Option<SubjectId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    /// Both corners are part of it.
    pub outline: (Pos, Pos),
    /// Shown as small blocks.
    pub ghosts: Vec<(Pos, Rgb)>,
    pub color: Rgb,
}

/// The start's and the goal's.
const FLAGS: [Rgb; 2] = [Rgb([53, 184, 255]), Rgb([255, 210, 60])];

impl SandboxStage {
    /// They grow with the distance, so as to be seen from anywhere.
    pub(super) fn add_flags(&self, scene: &mut Scene) {
        let pennant =
            self.level.catalog.marble.as_ref().and_then(|tuning| self.wardrobe.figure(&tuning.pennant));
        for (cell, color) in
            self.flags.into_iter().zip(FLAGS).filter_map(|(cell, color)| Some((cell?, color)))
        {
            let size = ((foot(cell) - scene.camera.eye()).norm() / 36.0).max(1.0);
            let place = placed(foot(cell), scene.camera.bearing).prepend_scaling(size);
            let posture = Posture::idle(scene.time);
            scene.draws.extend(
                pennant.into_iter().flat_map(|it| it.draws(place, color.vector(), Pass::Figure, posture)),
            );
        }
    }

    /// At a point of the screen, from 0 to 1 across and down. Unless it is to `dig`, it looks through liquids.
    pub fn aim(&self, world: &World, point: [f32; 2], dig: bool) -> Option<Aim> {
        let (globe, (origin, way)) = (world.fetch::<Globe>(), self.rig.camera().ray(point));
        let (extent, way) = (globe.land.extent(), way.try_normalize(1e-6)?);
        if self.is_flat() {
            let hit = origin + way * (origin.y / -way.y);
            let cell = Some(Pos::new(hit.x.floor() as i32, 0, hit.z.floor() as i32))
                .filter(|&cell| way.y < 0.0 && extent.contains(cell))?;
            return Some(Aim { cell, room: cell, animal: None });
        }
        let is_wet = |block: BlockId| !self.level.is_life && globe.block(block).kind.liquid;
        let is_submerged = is_wet(globe.get(origin.map(|it| it.floor() as i32)));
        let (cell, face) = extent.cast(origin, way, |cell| {
            globe.get(cell) != AIR && ((dig && !is_submerged) || !is_wet(globe.get(cell)))
        })?;
        let gives_way = !self.level.is_life && cell.y >= 0 && !globe.block(globe.get(cell)).kind.is_solid();
        let animal = self.herd.under(origin, way, (foot(cell) - origin).norm() + 1.5);
        Some(Aim { cell, room: if gives_way { cell } else { cell + face.vector() }, animal })
    }

    /// The own tool's, where each of the others points, and in a duel the own half.
    pub(super) fn add_markings(&mut self, scene: &mut Scene, world: &World) {
        let (ids, players, mut mesh) =
            (world.read_storage::<SubjectId>(), world.read_storage::<Player>(), Mesh::default());
        let mut markings: Vec<Marking> = self.marking.take().into_iter().collect();
        for (&id, player) in (&ids, &players).join().filter(|it| Some(*it.0) != self.own && it.1.is_present) {
            let Some(cell) = player.pointer.filter(|cell| cell.abs().max() < 1 << 20) else { continue };
            markings.push(Marking {
                outline: (cell, cell),
                ghosts: Vec::new(),
                color: self.color_of(id, player, &world.fetch()),
            });
            scene.labels.push(Label::name(foot(cell) + Vec3::y() * 3.0, &player.seat.name));
        }
        let mut marks = Marks::new(scene.camera);
        let height = if self.is_flat() { 0.4 } else { 1.0 };
        let corners = |low: Pos, high: Pos| (low.cast::<f32>(), high.cast() + Vec3::new(1.0, height, 1.0));
        for Marking { outline, ghosts, color } in markings {
            let (low, high) = corners(outline.0, outline.1);
            marks.outline(low, high, (color, 1.0, 2.5));
            for ((low, high), color) in ghosts.into_iter().map(|(cell, color)| (corners(cell, cell), color)) {
                let faces = |way: Direction| way.vector().cast().dot(&(scene.camera.eye() - low)) > 0.0;
                cuboid(
                    &mut mesh,
                    low.add_scalar(0.08),
                    high.add_scalar(-0.08),
                    Surface { opacity: 215, ..Surface::plain(color) },
                    faces,
                );
            }
        }
        if let Some(own) = self
            .own
            .filter(|_| Duel::of(&world.fetch()).is_some_and(|duel| *world.fetch::<Tick>() < duel.runs))
        {
            let (size, side) = (self.level.size, usize::from(team(own).0) - 1);
            let [low, high] = [side, side + 1].map(|edge| [0, size.x / 2, size.x][edge] as f32);
            let tint =
                Surface { opacity: 45, glow: 255, ..Surface::plain(self.level.tuning().cell_colors[side]) };
            cuboid(&mut mesh, Vec3::new(low, 0.0, 0.0), Vec3::new(high, 0.02, size.z as f32), tint, |way| {
                way == Direction::Up
            });
        }
        // Before the water, so that it shows under it.
        scene.draws.insert(0, Draw::new(&Rc::new(mesh), Pass::Clear));
        marks.add_to(scene);
    }
}
