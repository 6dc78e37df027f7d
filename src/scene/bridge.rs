//! The ship whose bridge is the menu: the flight to it, and the games in its globes.

use std::rc::Rc;

use specs::World;

use super::glass::{self, Glass};
use super::mesh::Workshop;
use super::stars::{star_sprites, stars};
use super::{
    Camera, Figure, Lighting, Mat4, Moment, Pass, Posture, Quality, Scene, Sprite, SpriteKind, Stage,
    Textures, Vec3, ease,
};
use crate::content::{Bridge, Catalog, Waypoint};

const FIELD: f32 = 0.62;
/// How far the camera sees, in cells.
const REACH: f32 = 2500.0;
/// The view is made for a screen of this shape. In a narrower one the camera stands further back.
const ASPECT: f32 = 1.3;
/// Close to one globe, the camera is this many of its radii away, and it glides there with this time constant.
const CLOSE: (f32, f32) = (5.4, 0.22);
/// Radians a second that a game turns in its globe.
const SPIN: f32 = 0.12;
const LEAN: f32 = 0.42;
const SPECKS: usize = 500;

/// Where the camera is to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Station {
    /// So far along its flight, from 0 to 1. It is there at once.
    Flight(f32),
    Room,
    Globe(usize),
}

pub struct BridgeStage {
    bridge: Bridge,
    figures: [Figure; 2],
    textures: Rc<Textures>,
    glass: Glass,
    stars: Vec<(Vec3, f32)>,
    /// Dust along the flight, which shows its speed.
    specks: Vec<Vec3>,
    /// The eye and what it looks at, and the share of the screen that is covered.
    eased: Option<([Vec3; 2], f32)>,
    camera: Camera,
    time: f32,
}

impl BridgeStage {
    pub fn new(bridge: &Bridge, catalog: &Catalog, quality: Quality) -> Self {
        let (mut workshop, mut random) =
            (Workshop::bare(catalog, &bridge.theme, quality), fastrand::Rng::with_seed(5));
        let speck = |index: usize| {
            let near = along(&bridge.flight, index as f32 / SPECKS as f32 * 0.5)[0];
            near + Vec3::from_fn(|_, _| random.f32() - 0.5) * near.norm() * 0.5
        };
        Self {
            specks: (0..SPECKS).map(speck).collect(),
            stars: stars((*bridge.theme.stars * 2400.0) as usize, &mut random),
            figures: [&bridge.ship, &bridge.scenery].map(|model| Figure::new(model, &mut workshop)),
            textures: Rc::new(workshop.textures),
            bridge: bridge.clone(),
            glass: Glass::default(),
            eased: None,
            camera: Camera::default(),
            time: 0.0,
        }
    }

    /// With empty globes. `covered` is the share of the screen's width that the menu takes, on the left.
    pub fn scene(&mut self, station: Station, covered: f32, elapsed: f32, aspect: f32) -> Scene {
        self.time += elapsed;
        let rest @ [eye, focus] = along(&self.bridge.flight, 1.0);
        let wanted = match station {
            Station::Flight(share) => {
                along(&self.bridge.flight, 1.0 - (1.0 - share.clamp(0.0, 1.0)).powf(1.7))
            }
            Station::Room => rest,
            Station::Globe(index) => {
                let (middle, radius) = self.globe(index);
                [middle + (eye - focus).normalize() * radius * CLOSE.0, middle]
            }
        };
        let (before, was_covered) =
            self.eased.filter(|_| !matches!(station, Station::Flight(_))).unwrap_or((wanted, covered));
        let share = ease(elapsed, CLOSE.1);
        let ([eye, focus], covered) = *self.eased.insert((
            [0, 1].map(|at| before[at].lerp(&wanted[at], share)),
            was_covered + (covered - was_covered) * share,
        ));

        let (way, room) = (focus - eye, aspect * (1.0 - covered).max(0.3));
        let needed = ASPECT * (way.norm() / (rest[1] - rest[0]).norm().max(0.1)).min(1.0);
        let mut camera = Camera {
            focus,
            distance: way.norm().max(0.1) * (needed / room).max(1.0),
            bearing: way.x.atan2(-way.z) + (self.time * 0.21).sin() * 0.035,
            pitch: (-way.y).atan2(way.xz().norm()),
            field: FIELD,
            aspect,
            flat: false,
            reach: REACH,
        };
        camera.focus -= camera.right() * covered * aspect * camera.distance * (FIELD / 2.0).tan();
        self.camera = camera;

        let figures = self.figures.iter().flat_map(|it| {
            it.draws(Mat4::identity(), Vec3::repeat(1.0), Pass::Terrain, Posture::idle(self.time))
        });
        let speck = |&position: &Vec3| Sprite {
            kind: SpriteKind::Spark,
            position,
            radius: 0.09,
            color: Vec3::new(0.6, 0.75, 1.0),
            opacity: 0.7,
        };
        let specks = self.specks.iter().filter(|_| matches!(station, Station::Flight(_))).map(speck);
        Scene {
            draws: figures.collect(),
            sprites: star_sprites(self.stars.iter().copied(), &camera).chain(specks).collect(),
            globe: Some((rest[1], 16.0)),
            ..Scene::new(camera, Lighting::of(&self.bridge.theme), self.textures.clone())
        }
    }

    /// Its middle and its radius.
    pub fn globe(&self, index: usize) -> (Vec3, f32) {
        let globe = &self.bridge.globes[index];
        (globe.at.vector(), globe.radius.max(0.1))
    }

    /// Puts a match into a globe of the last scene.
    pub fn fill(
        &self,
        scene: &mut Scene,
        index: usize,
        stage: &mut dyn Stage,
        world: &World,
        moment: Moment,
    ) {
        let ((at, size), (middle, radius)) = (self.globe(index), stage.bounds());
        if !self.camera.frustum().shows(at, Vec3::repeat(size)) {
            return;
        }
        // Every length grows alike, so that both scenes agree on what is in front.
        let (scale, turn) = (radius / size, self.time * SPIN + 0.5);
        // A world stands on its own plinth. The other two lean towards the viewer, to be looked into.
        let (outer, lean) = (self.camera, if stage.as_sandbox().is_some() { 0.0 } else { LEAN });
        let mut camera = Camera {
            distance: outer.distance * scale,
            bearing: outer.bearing + turn,
            pitch: outer.pitch + lean,
            reach: REACH * scale,
            ..outer
        };
        let axes = [Camera::right, Camera::up, Camera::forward];
        camera.focus = middle
            + axes
                .map(|axis| axis(&camera) * axis(&outer).dot(&(outer.focus - at)) * scale)
                .into_iter()
                .sum::<Vec3>();
        let mut inner = stage.seen_by(world, moment, camera);
        inner.draws.retain(|draw| draw.pass != Pass::Backdrop);
        inner.sprites.retain(|sprite| (sprite.position - middle).norm() < radius);
        if inner.globe.replace((middle, radius)).is_none() {
            inner.draws.extend(self.glass.draw(&camera, middle, radius));
        }
        inner.mist = inner.mist.map(|_| [0.15, 0.33].map(|depth| middle.y - depth * radius));
        scene.draws.push(glass::sky(&inner.lighting, &self.camera, at, size));
        scene.layers.push(inner);
    }
}

/// The eye and what it looks at, on a smooth curve through the points.
fn along(flight: &[Waypoint], share: f32) -> [Vec3; 2] {
    let place = share * (flight.len() - 1) as f32;
    let (leg, t) = (place as usize, place.fract());
    let points = [0, 1, 2, 3].map(|at| flight[(leg + at).saturating_sub(1).min(flight.len() - 1)]);
    let weights = [
        -t * (1.0 - t).powi(2),
        2.0 + t * t * (3.0 * t - 5.0),
        t * (1.0 + t * (4.0 - 3.0 * t)),
        t * t * (t - 1.0),
    ];
    let blend = |part: fn(&Waypoint) -> Vec3| {
        points.iter().zip(weights).map(|(it, weight)| part(it) * weight / 2.0).sum()
    };
    [blend(|it| it.from.vector()), blend(|it| it.to.vector())]
}
