//! What each tool marks, and what a click with it does.

use specs::World;

use super::{BRUSHES, Builder};
use crate::content::{Rgb, View};
use crate::sandbox::{AIR, Command, Globe};
use crate::scene::{Aim, Marking, SandboxStage, Stage, Vec3};
use crate::sim::SubjectId;
use crate::ui::Mouse;
use crate::world::{BlockId, Pos};

/// Of a mark where a click would do something, and where it would not.
const READY: Rgb = Rgb::WHITE;
const IDLE: Rgb = Rgb([110, 114, 130]);
/// A larger stamp shows only its outline.
const MOST_GHOSTS: usize = 3000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Build,
    Net,
    Shovel,
    Stamp,
    /// The start's, or the goal's.
    Flag(usize),
}

#[derive(Clone, Copy)]
pub enum Held {
    Animal(SubjectId),
    Plant(Pos),
}

impl Builder {
    pub(super) fn wield(&mut self, world: &World, stage: &mut SandboxStage, mouse: Mouse) {
        let is_looking = mouse.looked != [0.0; 2] || mouse.swung != [0.0; 2];
        let aims =
            mouse.at.filter(|_| !is_looking).map(|at| [false, true].map(|dig| stage.aim(world, at, dig)));
        self.stroke = self.stroke.filter(|_| mouse.held && !mouse.pressed);
        let Some([aim, Some(first)]) = aims else { return stage.carried = None };
        // At the world's edge there may be nothing behind the water.
        let aim = aim.unwrap_or(first);
        let globe = &*world.fetch::<Globe>();
        if mouse.right_clicked && self.held.take().is_none() {
            let radius = if self.tool == Tool::Build { BRUSHES[self.brush] } else { 0 };
            self.put(ball(globe, first.cell, radius).filter(|&cell| globe.get(cell) != AIR).collect(), AIR);
        }
        let cell = |cell: Pos, is_ready| Marking {
            outline: (cell, cell),
            ghosts: Vec::new(),
            color: if is_ready { READY } else { IDLE },
        };
        let marking = match (self.tool, self.held) {
            (_, Some(held)) => {
                self.commands.extend(self.held.take_if(|_| mouse.pressed).map(|_| match held {
                    Held::Animal(animal) => Command::Carry { animal, to: aim.room },
                    Held::Plant(from) => Command::Replant { from, to: aim.room },
                }));
                Marking {
                    ghosts: if let Held::Plant(from) = held { vec![(from, READY)] } else { Vec::new() },
                    ..cell(aim.room, true)
                }
            }
            (Tool::Net, None) => {
                self.held = aim.animal.filter(|_| mouse.pressed).map(Held::Animal);
                aim.animal
                    .and_then(|animal| stage.cell_of(animal))
                    .map_or(cell(aim.cell, false), |at| cell(at, true))
            }
            (Tool::Shovel, None) => {
                let is_plant = |at: &Pos| globe.block(globe.get(*at)).kind.plant;
                let plant = [first.cell, aim.cell, aim.cell + Pos::y()].into_iter().find(is_plant);
                self.held = plant.filter(|_| mouse.pressed).map(Held::Plant);
                cell(plant.unwrap_or(aim.cell), plant.is_some())
            }
            (Tool::Flag(flag), None) => {
                if mouse.pressed {
                    stage.move_flag(flag, aim.room);
                }
                cell(aim.room, true)
            }
            (Tool::Stamp, None) => {
                let stamp = &self.stamps[self.stamp].stamp;
                let (size, ghosts) =
                    (stamp.size(), stamp.cells.iter().filter(|_| stamp.cells.len() <= MOST_GHOSTS));
                let at = aim.room - (size / 2).component_mul(&Pos::new(1, 0, 1));
                self.commands.extend(mouse.pressed.then(|| Command::Stamp { at, stamp: stamp.clone() }));
                Marking {
                    outline: (at, at + size.add_scalar(-1)),
                    ghosts: ghosts.map(|it| (at + it.0, stamp.colors[usize::from(it.1)])).collect(),
                    color: READY,
                }
            }
            (Tool::Build, None) => {
                if stage.is_flat() {
                    self.paint(globe, aim.cell, mouse)
                } else {
                    self.build(globe, aim, mouse)
                }
                let reach = Pos::new(1, (!stage.is_flat()).into(), 1) * BRUSHES[self.brush];
                Marking { outline: (first.cell - reach, first.cell + reach), ..cell(first.cell, true) }
            }
        };
        let lifted = aim.room.cast() + Vec3::new(0.5, 1.2, 0.5);
        stage.carried =
            if let Some(Held::Animal(animal)) = self.held { Some((animal, lifted)) } else { None };
        stage.marking = Some(marking).filter(|_| stage.rig().view() != View::Ego);
    }

    /// Water is built on the surface of water, and all else on the ground under it.
    fn build(&mut self, globe: &Globe, aim: Aim, mouse: Mouse) {
        let Some(block) = if globe.level.is_life { Some(BlockId(1)) } else { self.slots[self.slot] }
            .filter(|_| mouse.pressed)
        else {
            return;
        };
        let is_room = |cell: Pos| {
            globe.get(cell) == AIR || (!globe.level.is_life && !globe.block(globe.get(cell)).kind.is_solid())
        };
        let room = (0..globe.level.size.y)
            .map(|up| aim.room + Pos::y() * up)
            .find(|&cell| globe.get(cell) != block)
            .unwrap_or(aim.room);
        let cells = ball(globe, room, BRUSHES[self.brush]).filter(|&cell| is_room(cell));
        // A brush of plants covers the ground, rather than filling the air.
        let is_sown = !globe.level.is_life && globe.block(block).kind.plant && self.brush > 0;
        self.put(cells.filter(|&cell| !is_sown || !is_room(cell - Pos::y())).collect(), block);
    }

    /// A stroke that begins on a living cell erases.
    fn paint(&mut self, globe: &Globe, cell: Pos, mouse: Mouse) {
        let begun = mouse.pressed.then(|| (cell, BlockId((globe.get(cell) == AIR).into())));
        let Some((from, block)) = begun.or(self.stroke.filter(|stroke| stroke.0 != cell)) else { return };
        let steps = (cell - from).abs().max();
        let line = (steps.min(1)..=steps).map(|step| {
            from + ((cell - from).cast::<f32>() * step as f32 / steps.max(1) as f32)
                .map(|it| it.round() as i32)
        });
        self.put(
            line.flat_map(|at| ball(globe, at, BRUSHES[self.brush]))
                .take(crate::content::Stamp::MOST_CELLS)
                .collect(),
            block,
        );
        self.stroke = Some((cell, block));
    }

    fn put(&mut self, cells: Vec<Pos>, block: BlockId) {
        self.commands.extend((!cells.is_empty()).then_some(Command::Put { cells, block }));
    }
}

/// As far as it lies in the world.
fn ball(globe: &Globe, centre: Pos, radius: i32) -> impl Iterator<Item = Pos> {
    let cells = globe.land.extent().between(centre.add_scalar(-radius), centre.add_scalar(radius));
    cells.filter(move |cell| (cell - centre).dot(&(cell - centre)) <= radius * radius + radius)
}
