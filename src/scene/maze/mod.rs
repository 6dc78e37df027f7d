//! Puts a maze match on stage.

mod cast;
mod draft;
mod effects;
mod hud;
mod map;
mod props;
mod relief;
mod sounds;

use std::rc::Rc;
use std::sync::Arc;

use specs::{World, WorldExt};

pub use draft::MazeDraft;
pub use hud::{HudSlot, MazeHud};
pub use map::Marker;

use self::cast::{Cast, MOODS};
use self::props::{Props, Stock};
use self::relief::Relief;
use super::backdrop::Backdrop;
use super::lightmap::Lamps;
use super::mesh::Workshop;
use super::outdoors::Outdoors;
use super::particles::Particles;
use super::stage::circling;
use super::terrain::{Terrain, Vantage};
use super::{
    Camera, Hud, Lighting, Lightmap, Moment, Quality, Rig, Scene, Stage, Textures, Vec3, Wardrobe, ease,
};
use crate::content::{Action, Column, ItemId, Maze, POST, View};
use crate::game::Match;
use crate::maze::{self, Labyrinth};
use crate::sim::{Tick, Wilds};
use crate::world::{BlockId, Pos};

/// The time constants with which a floor fades and the lights come on, in seconds.
const FADE_SECONDS: f32 = 0.1;
const DUSK_SECONDS: f32 = 0.25;

/// Of a level whose diagonal is longer than this many cells, an overview shows only the middle of its top.
const WIDEST: f32 = 44.0;

pub struct MazeStage {
    rig: Rig,
    wardrobe: Wardrobe,
    level: Arc<Maze>,
    textures: Rc<Textures>,
    terrain: Terrain,
    backdrop: Backdrop,
    outdoors: Outdoors,
    relief: Option<Relief>,
    cast: Cast,
    props: Props,
    particles: Particles,
    ear: sounds::Ear,
    lamps: Lamps,
    /// The floor that is cut at, eased; a fraction is how much of the next one shows.
    floor: f32,
    brightness: f32,
    /// The highest floor that has any item.
    top: i32,
    /// Nothing shows through the lowest floor, nor ever will.
    paved: bool,
    /// The item that the player last came by, and when.
    found: Option<(ItemId, Tick)>,
}

impl MazeStage {
    pub fn new(level: Arc<Maze>, game: &dyn Match, rig: Rig, quality: Quality) -> Self {
        let mut workshop = Workshop::new(&level, quality);
        let terrain = Terrain::new(level.blocks.iter().map(|block| workshop.material(block)).collect());
        let monsters = level.monsters.iter().map(|it| &it.kind).chain(level.catalog.monsters.values());
        let (items, moods) = (level.items.iter().filter_map(|item| item.kind.model.as_ref()), MOODS.into());
        let wardrobe =
            Wardrobe::new(monsters.map(|kind| &kind.model).chain(items).chain([&moods]), &mut workshop);
        let backdrop = Backdrop::new(level.extent(), &mut workshop);
        let world = game.world();
        let seals = |cell: Pos| {
            let (id, kind) = (level.grid.get(cell), &level.block(level.grid.get(cell)).kind);
            let material = &terrain.materials[usize::from(id.0)];
            (material.is_opaque() || material.has_opaque_floor())
                && kind.crumbles.is_none()
                && kind.opens.is_none()
        };
        let paved =
            level.living.is_none() && level.extent().cells().take_while(|cell| cell.y == 0).all(seals);
        let cast = Cast::new(world, game.own_orb());
        Self {
            outdoors: Outdoors::new(&level, game.tick(), &mut workshop),
            relief: Relief::new(&level, &mut workshop),
            textures: Rc::new(workshop.textures),
            floor: cast.cell().y as f32,
            brightness: world.read_resource::<Labyrinth>().lights_on.into(),
            top: level
                .extent()
                .cells()
                .filter(|&cell| level.placed.get(cell).is_some())
                .last()
                .map_or(0, |cell| cell.y),
            level: level.clone(),
            props: Props::default(),
            particles: Particles::default(),
            ear: sounds::Ear::default(),
            lamps: Lamps::default(),
            found: None,
            paved,
            rig,
            wardrobe,
            terrain,
            backdrop,
            cast,
        }
    }

    fn scene_from(
        &mut self,
        world: &World,
        moment: Moment,
        camera: Camera,
        floor: i32,
        spotlight: Option<f32>,
    ) -> Scene {
        let labyrinth = world.read_resource::<Labyrinth>();
        let (time, lifted) = (moment.time(world), camera);
        let camera = Camera { focus: camera.focus - self.lift(world, camera.focus), ..camera };
        let gap = floor as f32 - self.floor;
        self.floor = if gap.abs() < 0.03 {
            floor as f32
        } else {
            self.floor + gap * ease(moment.elapsed, FADE_SECONDS)
        };
        self.brightness +=
            (f32::from(labyrinth.lights_on) - self.brightness) * ease(moment.elapsed, DUSK_SECONDS);
        self.particles.update(moment.played);
        let vantage = match self.rig.view() {
            View::Free => Vantage::Anywhere(self.rig.cuts().then_some(self.floor as i32)),
            View::Ego => Vantage::Within(floor),
            _ => Vantage::Above(self.floor as i32),
        };
        self.terrain.look(&labyrinth.grid, vantage);

        let indoors = self.paved
            && matches!(vantage, Vantage::Above(_))
            && camera.sees_only((self.floor - 1.0).max(0.0), self.level.extent().0.xz().cast());
        let mut scene = Scene {
            sprites: self.backdrop.sprites(&camera).filter(|_| !indoors).collect(),
            sky: !indoors,
            labels: self.particles.labels(),
            spotlight,
            time,
            ..Scene::new(camera, Lighting::of(self.level.theme()), self.textures.clone())
        };
        if self.relief.is_none() {
            scene.draws = self.terrain.draws(
                &labyrinth.grid,
                &camera,
                self.floor.fract(),
                *self.rig.tuning().wall_height,
            );
            scene.draws.extend(self.backdrop.draws(time).filter(|_| !indoors));
        }
        let has_ground = |cell| labyrinth.has_ground(cell);
        let stock = Stock {
            placed: &labyrinth.items,
            kinds: &self.level.items,
            has_ground: &has_ground,
            lights_on: labyrinth.lights_on,
        };
        let lamps = self.props.add_to(&mut scene, &stock, &self.terrain, &self.wardrobe, time);
        let set = cast::Set {
            terrain: &self.terrain,
            wardrobe: &self.wardrobe,
            floor: self.floor,
            view: self.rig.view(),
            time,
            flashes: *self.rig.tuning().flashes,
        };
        let lanterns = self.cast.add_to(&mut scene, world, &set);
        scene.sprites.extend(self.particles.sprites());

        if self.level.items.iter().any(|item| item.kind.light.is_some()) || !lanterns.is_empty() {
            let blocks = |cell| labyrinth.block(cell).kind.look.is_opaque();
            let centre = Pos::new(camera.focus.x as i32, floor, camera.focus.z as i32);
            let mut map = Lightmap::around(centre, self.level.extent());
            for (cell, light, color) in lamps {
                self.lamps.shine(&mut map, cell, light, color * self.brightness, time, blocks);
            }
            lanterns
                .into_iter()
                .for_each(|(position, radius, color)| map.shine(position, radius, color, blocks));
            scene.lightmap = Some(map).filter(|_| self.relief.is_none());
        }
        self.relief.iter_mut().for_each(|relief| relief.carry(&mut scene, lifted));
        // Trees are cut down to stumps in the maze, so as not to hide it.
        let (level, kinds) = (&self.level, self.level.living.as_ref().map(|living| &living.nature.blocks));
        let shows = |cell: Pos, column: Column, block: BlockId| {
            let is_tree = kinds.and_then(|it| it.get(usize::from(block.0))).is_some_and(|it| it.kind.stands);
            let drawn = &level.block(level.grid.get(Pos::new(cell.x, 0, cell.z))).kind;
            !drawn.look.block && (!is_tree || drawn.is_solid())
                || (column.is_post && cell.y < column.height + POST)
        };
        self.outdoors.add_to(&mut scene, (level, world, moment), shows);
        scene.lighting = scene.lighting.dimmed(self.brightness);
        scene
    }

    /// From the flat floor up to the ground of the world that the maze is laid over, if it is.
    fn lift(&mut self, world: &World, at: Vec3) -> Vec3 {
        let Some((relief, wilds)) = self.relief.as_mut().zip(world.try_fetch::<Wilds>()) else {
            return Vec3::zeros();
        };
        wilds.country().into_iter().for_each(|country| relief.keep_up(country, &world.fetch()));
        relief.lift(at)
    }
}

impl Stage for MazeStage {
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
        let world = game.world();
        if self.cast.follow(world, game.own_orb()) {
            self.rig.jump();
        }
        for event in maze::events(world) {
            self.react(event, world);
            self.hear(event, game.tick());
        }
    }

    fn catch_up(&mut self, game: &dyn Match) {
        self.cast = Cast::new(game.world(), Some(self.cast.spotlight.followed));
        (self.particles, self.lamps, self.found, self.ear) = Default::default();
        self.outdoors.catch_up(&self.level, game.tick());
    }

    fn watch(&mut self, monster: Option<crate::sim::SubjectId>) {
        self.cast.watched = monster;
    }

    fn follow_next(&mut self) {
        self.cast.spotlight.next();
    }

    fn scene(&mut self, world: &World, moment: Moment, aspect: f32) -> Scene {
        let mut target = self.cast.update(moment);
        target.position += self.lift(world, target.position);
        let camera = self.rig.update(target, moment.elapsed, aspect);
        let spotlight = (self.rig.cuts() && self.floor > 0.0).then_some(self.floor);
        Scene {
            mix: self.listen(world, moment, &camera),
            ..self.scene_from(world, moment, camera, self.cast.cell().y, spotlight)
        }
    }

    fn overview(&mut self, world: &World, moment: Moment, aspect: f32, shift: f32) -> Scene {
        let size: Vec3 = self.level.extent().0.cast();
        let focus = Vec3::new(
            size.x / 2.0,
            if size.norm() > WIDEST { self.top as f32 } else { size.y * 0.3 },
            size.z / 2.0,
        );
        let focus = focus + self.lift(world, focus);
        let camera = circling(focus, size.norm().clamp(10.0, WIDEST), moment.time(world), aspect, shift);
        self.seen_by(world, moment, camera)
    }

    fn bounds(&self) -> (Vec3, f32) {
        let half = self.level.extent().0.cast() / 2.0;
        (half + self.relief.as_ref().map_or(Vec3::zeros(), |it| it.lift(half)), half.add_scalar(0.6).norm())
    }

    fn seen_by(&mut self, world: &World, moment: Moment, camera: Camera) -> Scene {
        self.cast.update(moment);
        self.floor = self.top as f32;
        self.scene_from(world, moment, camera, self.top, None)
    }

    fn hud(&self, world: &World) -> Option<Hud> {
        self.display(world).map(Hud::Maze)
    }

    fn prompts(&self, world: &World) -> Vec<Action> {
        self.ways_up_and_down(world)
    }
}
