//! Puts a maze match on stage: follows it tick by tick, and makes a scene of it frame by frame.

mod cast;
mod effects;
mod hud;
mod overview;
mod props;
mod wardrobe;

use std::rc::Rc;
use std::sync::Arc;

use specs::{World, WorldExt};

pub use hud::{Hud, HudSlot, Map, Marker, Standing};
pub use wardrobe::Wardrobe;

use self::cast::Cast;
use self::props::Props;
use super::backdrop::Backdrop;
use super::lightmap::Lamps;
use super::mesh::Workshop;
use super::particles::Particles;
use super::terrain::{Terrain, Vantage};
use super::{Camera, Lighting, Lightmap, Quality, Rig, Scene, Textures, ease};
use crate::content::{ItemId, Level, View};
use crate::game::Match;
use crate::maze::Labyrinth;
use crate::sim::Tick;
use crate::world::Pos;

/// The time constants with which a floor fades and the lights come on, in seconds.
const FADE_SECONDS: f32 = 0.1;
const DUSK_SECONDS: f32 = 0.25;

pub struct Stage {
    pub rig: Rig,
    pub wireframe: bool,
    pub wardrobe: Wardrobe,
    level: Arc<Level>,
    textures: Rc<Textures>,
    terrain: Terrain,
    backdrop: Backdrop,
    cast: Cast,
    props: Props,
    particles: Particles,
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

/// Where a frame falls in time.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// From 0 to 1, between the last tick but one and the last.
    pub between: f32,
    /// Seconds since the last frame, on the wall clock and in the game.
    pub elapsed: f32,
    pub played: f32,
}

impl Moment {
    /// Seconds of the match.
    fn time(self, world: &World) -> f32 {
        world.read_resource::<Tick>().seconds() + self.between / Tick::PER_SECOND as f32
    }
}

impl Stage {
    pub fn new(game: &dyn Match, rig: Rig, quality: Quality) -> Self {
        let level = game.level();
        let mut workshop = Workshop::new(&level, quality);
        let terrain = Terrain::new(level.blocks.iter().map(|block| workshop.material(block)).collect());
        let (backdrop, wardrobe) =
            (Backdrop::new(level.extent(), &mut workshop), Wardrobe::new(&level, &mut workshop));
        let world = &game.simulation().world;
        let seals = |cell: Pos| {
            let (id, kind) = (level.grid.get(cell), &level.block(level.grid.get(cell)).kind);
            let material = &terrain.materials[usize::from(id.0)];
            (material.is_opaque() || material.has_opaque_floor())
                && kind.crumbles.is_none()
                && kind.opens.is_none()
        };
        let paved = level.extent().cells().take_while(|cell| cell.y == 0).all(seals);
        let cast = Cast::new(world, game.own_orb());
        Self {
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
            wireframe: false,
            props: Props::default(),
            particles: Particles::default(),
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

    /// Call this after every tick.
    pub fn follow(&mut self, game: &dyn Match) {
        let world = &game.simulation().world;
        if self.cast.follow(world, game.own_orb()) {
            self.rig.jump();
        }
        game.events().into_iter().for_each(|event| self.react(event, world));
    }

    /// Call this when the match has leapt to another tick.
    pub fn catch_up(&mut self, game: &dyn Match) {
        self.cast = Cast::new(&game.simulation().world, Some(self.cast.followed));
        (self.particles, self.lamps, self.found) = Default::default();
    }

    /// For a watcher: turns the camera to the next player.
    pub fn follow_next(&mut self) {
        self.cast.follow_next();
    }

    pub fn scene(&mut self, world: &World, moment: Moment, aspect: f32) -> Scene {
        let target = self.cast.update(moment);
        let camera = self.rig.update(target, moment.elapsed, aspect);
        let spotlight = (self.rig.cuts() && self.floor > 0.0).then_some(self.floor);
        self.scene_from(world, moment, camera, self.cast.cell().y, spotlight)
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
        let time = moment.time(world);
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
            camera,
            lighting: Lighting::of(self.level.theme(), self.brightness),
            draws: self.terrain.draws(
                &labyrinth.grid,
                &camera,
                self.floor.fract(),
                *self.rig.tuning().wall_height,
            ),
            sprites: self.backdrop.sprites(&camera).filter(|_| !indoors).collect(),
            sky: !indoors,
            labels: self.particles.labels(),
            textures: self.textures.clone(),
            lightmap: None,
            spotlight,
            wireframe: self.wireframe,
        };
        scene.draws.extend(self.backdrop.draws(time).filter(|_| !indoors));
        let lamps = self.props.add_to(&mut scene, &labyrinth, &self.terrain, &self.wardrobe, time);
        let set = cast::Set {
            terrain: &self.terrain,
            wardrobe: &self.wardrobe,
            floor: self.floor,
            view: self.rig.view(),
            time,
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
            scene.lightmap = Some(map);
        }
        scene
    }
}
