//! Puts a sandbox world or a Life board on stage.

mod cells;
mod heavens;
mod herd;
mod hud;
mod pointer;
mod sounds;

use std::rc::Rc;
use std::sync::Arc;

use specs::{Join, World, WorldExt};

use self::cells::Cells;
use self::heavens::Heavens;
use self::herd::Herd;
pub use self::hud::{SandboxHud, Status};
pub use self::pointer::{Aim, Marking};
use super::blocks::Blocks;
use super::mesh::{Surface, Workshop};
use super::particles::Particles;
use super::stage::circling;
use super::{
    Camera, Figure, Hud, Mesh, Moment, Quality, Rig, Scene, Stage, Target, Textures, Vec3, Wardrobe, foot,
};
use crate::content::{Sandbox, View};
use crate::game::Match;
use crate::sandbox::{self, AIR, End, Event, Globe, Hand};
use crate::sim::SubjectId;
use crate::world::{BlockId, Direction, Pos};

pub struct SandboxStage {
    /// What the player's tool would do, for this frame.
    pub marking: Option<Marking>,
    /// An animal in the net, and where it is held.
    pub carried: Option<(SubjectId, Vec3)>,
    /// Where the player has marked a start and a goal.
    pub flags: [Option<Pos>; 2],
    rig: Rig,
    wardrobe: Wardrobe,
    level: Arc<Sandbox>,
    textures: Rc<Textures>,
    blocks: Blocks,
    cells: Cells,
    heavens: Heavens,
    herd: Herd,
    particles: Particles,
    mix: super::Mix,
    own: Option<SubjectId>,
    /// What the camera orbits, unless it follows an animal.
    pivot: Vec3,
    followed: Option<SubjectId>,
}

/// The longest side of a board that is first seen whole.
const WHOLE_BOARD: i32 = 160;

/// Of a globe in whose place a flat board would fill the view.
fn flat_radius(size: Vec3) -> f32 {
    (size.x * 0.46).max(size.z * 0.76)
}

/// The middle and the radius of the globe around a world.
fn globe_around(level: &Sandbox) -> (Vec3, f32) {
    let size = level.size.cast::<f32>();
    let middle = Vec3::new(
        size.x / 2.0,
        if level.is_life { (size.y / 2.0).floor() } else { size.y * 0.36 },
        size.z / 2.0,
    );
    (
        middle,
        if size.y == 1.0 {
            flat_radius(size)
        } else {
            (size - middle).norm().max(middle.norm() * if level.is_life { 1.2 } else { 1.04 })
        },
    )
}

/// Adds the faces of a box that `shows` asks for.
fn cuboid(mesh: &mut Mesh, low: Vec3, high: Vec3, surface: Surface, shows: impl Fn(Direction) -> bool) {
    Direction::ALL
        .into_iter()
        .filter(|&way| shows(way))
        .for_each(|way| mesh.face(low, high, way, surface.sample(), [255; 4]));
}

impl SandboxStage {
    pub fn new(level: Arc<Sandbox>, game: &dyn Match, rig: Rig, quality: Quality) -> Self {
        let (mut workshop, (middle, radius)) = (Workshop::new(&level, quality), globe_around(&level));
        let models = level.nature.species.iter().map(|species| &species.kind.model);
        let models = models.chain(level.catalog.marble.as_ref().map(|tuning| &tuning.pennant));
        let mut stage = Self {
            marking: None,
            carried: None,
            flags: [None; 2],
            rig: rig.for_globe(radius),
            wardrobe: Wardrobe::new(models, &mut workshop),
            blocks: Blocks::new(
                if level.is_life { &[] } else { &level.nature.blocks },
                &level.land().grid,
                &mut workshop,
            ),
            cells: Cells::new(&level, &mut workshop),
            heavens: Heavens::new(&level, &mut workshop),
            textures: Rc::new(workshop.textures),
            herd: Herd::default(),
            particles: Particles::default(),
            mix: Default::default(),
            own: game.own_orb(),
            pivot: middle,
            followed: None,
            level,
        };
        // A large board opens on its pattern.
        let board = stage
            .level
            .land()
            .board
            .as_ref()
            .filter(|_| stage.is_flat() && stage.level.size.max() > WHOLE_BOARD);
        if let Some((low, high)) = board.and_then(|board| board.bounds()) {
            stage.pivot = (foot(low) + foot(high)) / 2.0;
            stage
                .rig
                .zoom_by((radius / flat_radius((high - low).add_scalar(WHOLE_BOARD / 2).cast())).max(1.0));
        }
        stage.catch_up(game);
        stage
    }

    /// A picture of a kind of block, for the interface.
    pub fn icon(&self, block: BlockId) -> Option<&Rc<Figure>> {
        self.blocks.icons.get(usize::from(block.0))
    }

    /// Whether it is a Life board of one layer.
    pub fn is_flat(&self) -> bool {
        self.level.is_life && self.level.size.y == 1
    }

    pub fn cell_of(&self, animal: SubjectId) -> Option<Pos> {
        Some((self.herd.place(animal)?.0 + Vec3::y() * 0.5).map(|it| it.floor() as i32))
    }

    /// Orbits an animal, or else a block, or else the whole world again.
    pub fn focus_on(&mut self, aim: Option<Aim>) {
        self.followed = aim.and_then(|aim| aim.animal);
        if matches!(self.rig.view(), View::Free | View::Ego) {
            self.rig.set_view(View::Tracker);
        }
        self.pivot = aim.map_or(globe_around(&self.level).0, |aim| foot(aim.cell) + Vec3::y());
    }

    /// The next look through an animal's eyes is through this one's.
    pub fn choose(&mut self, animal: Option<SubjectId>) {
        self.followed = animal.or(self.followed);
    }

    pub fn pivot(&self) -> Pos {
        self.pivot.map(|it| it as i32)
    }

    /// One that stands there already is taken away.
    pub fn move_flag(&mut self, flag: usize, cell: Pos) {
        self.flags[flag] = Some(cell).filter(|&cell| self.flags[flag] != Some(cell));
    }

    /// Moves what is orbited, but not out of the world.
    pub fn pan(&mut self, by: Vec3) {
        self.pivot = (self.pivot + by).sup(&Vec3::zeros()).inf(&self.level.size.cast());
    }

    /// Zooming in keeps what is pointed at where it is on the screen, and zooming out leads back to the middle.
    pub fn zoom(&mut self, factor: f32, towards: Option<Pos>) {
        let (changed, (middle, radius)) = (self.rig.zoom_by(factor), globe_around(&self.level));
        if factor > 1.0 {
            self.pan(
                towards.map_or(Vec3::zeros(), |cell| {
                    (foot(cell + Pos::y()) - self.pivot) * (1.0 - 1.0 / changed)
                }),
            );
        } else if factor < 1.0 && self.rig.camera().distance > radius {
            self.pan((middle - self.pivot) * (1.0 - factor * factor));
        }
    }

    fn target(&mut self) -> Target {
        let is_riding = self.rig.view() == View::Ego;
        self.followed = self.followed.filter(|&it| self.herd.place(it).is_some());
        self.followed = self.followed.or_else(|| self.herd.nearest(self.pivot).filter(|_| is_riding));
        let Some((position, bearing)) = self.followed.and_then(|animal| self.herd.place(animal)) else {
            self.rig.set_view(if is_riding { View::Tracker } else { self.rig.view() });
            return Target { position: self.pivot, ..Target::default() };
        };
        self.pivot = position + Vec3::y() * 0.75;
        Target { position: self.pivot, bearing, ..Target::default() }
    }

    fn scene_from(&mut self, world: &World, moment: Moment, camera: Camera) -> Scene {
        let (globe, hands) = (world.fetch::<Globe>(), world.read_storage::<Hand>());
        let provisional: Vec<(Pos, BlockId)> =
            hands.join().flat_map(|hand| &hand.provisional).map(|edit| (edit.0, edit.1)).collect();
        self.particles.update(moment.played);
        let mut scene = Scene {
            sprites: self.particles.sprites().collect(),
            globe: Some(globe_around(&self.level)),
            time: moment.time(world),
            ..Scene::new(camera, self.heavens.lighting(&globe, moment), self.textures.clone())
        };
        // The chunks' meshes are many, and none of them is empty.
        let mut sure = 0;
        if self.level.is_life {
            scene.draws = self.cells.draws(&globe, &camera, &provisional);
        } else {
            self.blocks.learn(&globe.land.ledger.locals, self.level.theme());
            scene.draws = self.blocks.draws(&globe.land.grid, &camera, &provisional);
            sure = scene.draws.len();
            let ridden = self.followed.filter(|_| self.rig.view() == View::Ego && camera.distance < 1.5);
            self.herd.add_to(&mut scene, &self.level, &self.wardrobe, ridden, self.blocks.is_far(&camera));
        }
        self.add_markings(&mut scene, world);
        self.add_flags(&mut scene);
        self.heavens.add_to(&mut scene, &globe);
        scene.draws.extract_if(sure.., |draw| draw.mesh.is_empty()).for_each(drop);
        scene
    }

    fn react(&mut self, event: Event, globe: &Globe) {
        match event {
            Event::Blocks { by, cells } if by.is_seat() && !self.level.is_life => {
                for &(cell, _) in cells.iter().filter(|cell| cell.1 == AIR).take(6) {
                    let look = &globe.block(self.blocks.shown(cell)).kind.look;
                    self.particles.burst(
                        foot(cell) + Vec3::y() * 0.6,
                        look.own_color(self.level.theme()).vector(),
                        9,
                        1.8,
                    );
                }
                cells.iter().for_each(|cell| self.blocks.hurry(cell.0));
            }
            Event::Born { creature, .. } => {
                self.particles.ripple(foot(creature.walk.from), Vec3::new(1.0, 0.8, 0.85), 1.6)
            }
            Event::Gone { animal, end } => {
                let count = if end == End::Eaten { 12 } else { 4 };
                self.herd.place(animal).into_iter().for_each(|it| {
                    self.particles.burst(it.0 + Vec3::y() * 0.4, Vec3::repeat(0.95), count, 1.4)
                });
            }
            _ => {}
        }
    }
}

impl Stage for SandboxStage {
    fn rig(&self) -> &Rig {
        &self.rig
    }

    fn rig_mut(&mut self) -> &mut Rig {
        &mut self.rig
    }

    fn wardrobe(&self) -> &Wardrobe {
        &self.wardrobe
    }

    fn follow(&mut self, game: &dyn Match) {
        self.own = game.own_orb();
        for mut event in sandbox::events(game.world()) {
            if let Event::Blocks { cells, .. } = &mut event {
                cells.retain(|cell| crate::world::Extent(self.level.size).contains(cell.0));
            }
            self.cells.is_stale |= matches!(event, Event::Blocks { .. } | Event::Board { .. });
            self.hear(&event, &game.world().fetch());
            self.react(event, &game.world().fetch());
        }
    }

    fn catch_up(&mut self, game: &dyn Match) {
        (self.particles, self.cells.is_stale) = (Particles::default(), true);
        self.heavens.sky.catch_up(game.world().fetch::<Globe>().conditions());
    }

    fn take_over(&mut self, old: &mut dyn Stage) {
        if let Some(old) = old.as_sandbox().filter(|old| old.level.size == self.level.size) {
            std::mem::swap(&mut self.rig, &mut old.rig);
            (self.pivot, self.followed, self.flags) = (old.pivot, old.followed, old.flags);
        }
    }

    fn follow_next(&mut self) {
        self.followed = self.herd.after(self.followed);
    }

    fn scene(&mut self, world: &World, moment: Moment, aspect: f32) -> Scene {
        self.herd.update(world, moment, self.carried);
        let target = self.target();
        let camera = self.rig.update(target, moment.elapsed, aspect);
        let scene = self.scene_from(world, moment, camera);
        Scene { mix: self.listen(&world.fetch(), moment, &camera), ..scene }
    }

    fn overview(&mut self, world: &World, moment: Moment, aspect: f32, shift: f32) -> Scene {
        let (middle, radius) = self.bounds();
        let camera = circling(middle, radius * 2.5, moment.time(world), aspect, shift);
        self.seen_by(
            world,
            moment,
            Camera { reach: radius * 10.0, pitch: if self.level.is_life { 0.9 } else { 0.5 }, ..camera },
        )
    }

    fn bounds(&self) -> (Vec3, f32) {
        globe_around(&self.level)
    }

    fn seen_by(&mut self, world: &World, moment: Moment, camera: Camera) -> Scene {
        self.herd.update(world, moment, None);
        self.scene_from(world, moment, camera)
    }

    fn hud(&self, world: &World) -> Option<Hud> {
        Some(Hud::Sandbox(self.display(world)))
    }

    fn as_sandbox(&mut self) -> Option<&mut Self> {
        Some(self)
    }
}
