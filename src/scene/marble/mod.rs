//! Puts a match on a course on stage.

mod cast;
mod draft;
mod effects;
mod hud;
mod props;
mod sounds;

use std::rc::Rc;
use std::sync::Arc;

use specs::{World, WorldExt};

pub use draft::CourseDraft;
pub use hud::MarbleHud;

use self::cast::Cast;
use self::props::Props;
use super::backdrop::Backdrop;
use super::ground::Landscape;
use super::mesh::Workshop;
use super::outdoors::Outdoors;
use super::particles::Particles;
use super::stage::circling;
use super::{
    Camera, Decal, Hud, Lighting, Moment, Quality, Rig, Scene, Stage, Textures, Vec3, Wardrobe, ease,
};
use crate::content::{Action, Behaviour, Column, Course, POST, Status, View};
use crate::game::{Ghost, Match};
use crate::marble::{self, Clockwork, Life, Player, Track, machines};
use crate::sim::{Directory, Mode, SubjectId, Tick};
use crate::world::{Field, Pos, spot, spots};

/// Mist begins and is complete this many tiles under the focus.
const MIST: [f32; 2] = [3.0, 24.0];
/// How many tiles across an overview shows, and the time constant with which it follows the ball.
const OVERVIEW: (f32, f32) = (28.0, 0.9);

/// The most that the camera tilts to see over the ground, in radians, and the time constant of that.
const LIFT: (f32, f32) = (0.6, 0.25);

pub struct MarbleStage {
    rig: Rig,
    wardrobe: Wardrobe,
    course: Arc<Course>,
    textures: Rc<Textures>,
    landscape: Landscape,
    backdrop: Backdrop,
    outdoors: Outdoors,
    cast: Cast,
    props: Props,
    particles: Particles,
    ear: sounds::Ear,
    /// What the camera is tilted by to see over the ground behind the ball, in radians.
    lift: f32,
    /// The ball that is played here, and whether the camera may leave it.
    own: (Option<SubjectId>, bool),
    /// Where an overview looks.
    drift: Option<Vec3>,
    /// The ticks that the followed ball has last gained, and when.
    gained: Option<(u32, Tick)>,
}

impl MarbleStage {
    pub fn new(course: Arc<Course>, game: &dyn Match, rig: Rig, quality: Quality) -> Self {
        let (mut workshop, tuning, world) = (Workshop::new(&course, quality), course.tuning(), game.world());
        let items = course.pickups.iter().filter_map(|it| it.kind.model.as_ref());
        let models = course
            .things
            .iter()
            .map(|it| &it.kind.model)
            .chain(items)
            .chain([&tuning.model, &tuning.pennant]);
        let bearing = world.fetch::<Track>().facing().bearing();
        Self {
            rig: rig.for_course(bearing),
            wardrobe: Wardrobe::new(models, &mut workshop),
            landscape: Landscape::new(&course.grounds, &mut workshop),
            backdrop: Backdrop::beside(&course.field, &mut workshop),
            outdoors: Outdoors::new(&course, game.tick(), &mut workshop),
            textures: Rc::new(workshop.textures),
            cast: Cast::new(world, game.own_orb(), bearing),
            props: Props::new(&course),
            particles: Particles::default(),
            ear: sounds::Ear::default(),
            lift: 0.0,
            own: (game.own_orb(), game.own_orb().is_none()),
            drift: None,
            gained: None,
            course,
        }
    }

    fn scene_from(&mut self, world: &World, moment: Moment, camera: Camera, shows_own: bool) -> Scene {
        let (track, time) = (world.fetch::<Track>(), moment.time(world));
        let seconds = Clockwork(world.fetch::<Clockwork>().0 - 1.0 + moment.between).seconds();
        self.particles.update(moment.played);
        let mut scene = Scene {
            draws: self.landscape.draws(&track.field, &camera, time),
            sprites: self.backdrop.sprites(&camera).chain(self.particles.sprites()).collect(),
            labels: self.particles.labels(),
            time,
            mist: Some(
                MIST.map(|depth| camera.focus.y.min(self.cast.height()) - depth - camera.distance * 0.1),
            ),
            ..Scene::new(camera, Lighting::of(self.course.theme()), self.textures.clone())
        };
        scene.draws.extend(self.backdrop.draws(time));
        let is_no_tile = |cell: Pos, column: Column, _| !column.is_post || cell.y >= column.height + POST;
        self.outdoors.add_to(&mut scene, (&self.course, world, moment), is_no_tile);
        let platforms = self.course.things.iter().filter(|it| it.kind.behaviour == Behaviour::Platform);
        let decks = platforms.map(|it| (machines::along_path(it, seconds).0, it.size.cast() / 2.0));
        let frustum = camera.frustum();
        let decks = decks.filter(|(top, half)| frustum.shows(*top, Vec3::new(half.x, 0.0, half.y))).collect();
        let mut set = Set {
            frustum,
            decks,
            scene: &mut scene,
            track: &track,
            wardrobe: &self.wardrobe,
            seconds,
            time,
            flashes: *self.rig.tuning().flashes,
        };
        self.props.add_to(&mut set);
        self.cast.add_to(&mut set, world, shows_own);
        scene
    }
}

impl Stage for MarbleStage {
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
        // Who has finished a LAN match can watch the others.
        let is_done = |ball| {
            game.setup().mode != Mode::Solo && player(world, ball).is_some_and(|it| it.life == Life::Finished)
        };
        self.own = (game.own_orb(), game.own_orb().is_none_or(is_done));
        let hits = self.cast.follow(world, game.own_orb().filter(|_| !self.own.1));
        for hit in hits {
            self.hear_hit(&hit);
            self.show_hit(hit, world);
        }
        for event in marble::events(world) {
            self.react(event, world);
            self.hear(event);
        }
    }

    fn catch_up(&mut self, game: &dyn Match) {
        self.cast.catch_up(game.world());
        self.outdoors.catch_up(&self.course, game.tick());
        (self.particles, self.gained, self.props) = (Particles::default(), None, Props::new(&self.course));
    }

    fn follow_next(&mut self) {
        if self.own.1 {
            self.cast.spotlight.next();
        }
    }

    fn race(&mut self, ghost: Option<Arc<Ghost>>) {
        self.cast.ghost = ghost.filter(|ghost| ghost.is_of(&self.course));
    }

    fn scene(&mut self, world: &World, moment: Moment, aspect: f32) -> Scene {
        let camera = self.rig.update(self.cast.update(moment), moment.elapsed, aspect);
        let needed = if camera.distance > 2.0 && !camera.flat {
            clearance(&camera, &world.fetch::<Track>().field)
        } else {
            0.0
        };
        self.lift += (needed - self.lift) * ease(moment.elapsed, LIFT.1);
        let camera = Camera { pitch: (camera.pitch + self.lift).min(1.55), ..camera };
        Scene {
            mix: self.listen(world, moment, &camera),
            ..self.scene_from(world, moment, camera, self.rig.view() != View::Ego)
        }
    }

    fn overview(&mut self, world: &World, moment: Moment, aspect: f32, shift: f32) -> Scene {
        let ball = self.cast.update(moment).position;
        let focus =
            *self.drift.insert(self.drift.unwrap_or(ball).lerp(&ball, ease(moment.elapsed, OVERVIEW.1)));
        self.scene_from(world, moment, circling(focus, OVERVIEW.0, moment.time(world), aspect, shift), true)
    }

    fn bounds(&self) -> (Vec3, f32) {
        let (heights, [x, _, z]) =
            (self.course.field.tiles().map(|it| it.1.centre()), self.course.size().map(|it| it as f32));
        let (low, high) = heights.fold((f32::MAX, f32::MIN), |(low, high), it| (low.min(it), high.max(it)));
        (Vec3::new(x, low + high, z) / 2.0, Vec3::new(x, high - low + 4.0, z).norm() / 2.0)
    }

    fn seen_by(&mut self, world: &World, moment: Moment, camera: Camera) -> Scene {
        self.cast.update(moment);
        self.scene_from(world, moment, camera, true)
    }

    fn hud(&self, world: &World) -> Option<Hud> {
        self.display(world).map(Hud::Marble)
    }

    fn prompts(&self, world: &World) -> Vec<Action> {
        let is_back = self
            .own
            .0
            .and_then(|ball| player(world, ball))
            .is_some_and(|it| it.has(Status::Safe, *world.fetch()));
        [(self.own.1, Action::NextItem), (is_back, Action::Recall)]
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1)
            .collect()
    }
}

fn player(world: &World, ball: SubjectId) -> Option<Player> {
    world.read_storage::<Player>().get(world.fetch::<Directory>().entity(ball)?).cloned()
}

/// How much steeper a camera must look down to clear the ground on the outer half of its way to the focus.
fn clearance(camera: &Camera, field: &Field) -> f32 {
    let back = (camera.eye() - camera.focus).xz();
    let needed = [0.5, 0.65, 0.8, 1.0].into_iter().filter_map(|share| {
        let ground = field.at(camera.focus.xz() + back * share)?.0;
        Some((ground + 3.0 - camera.focus.y).atan2(back.norm() * share) - camera.pitch)
    });
    needed.fold(0.0, f32::max).min(LIFT.0)
}

/// What actors and props are drawn into and with.
struct Set<'a> {
    scene: &'a mut Scene,
    frustum: super::Frustum,
    track: &'a Track,
    wardrobe: &'a Wardrobe,
    /// The middle of the top of each platform in view, and half its size.
    decks: Vec<(Vec3, nalgebra::Vector2<f32>)>,
    /// By the machines' clock, and by the match's.
    seconds: f32,
    time: f32,
    flashes: f32,
}

impl Set<'_> {
    fn shows(&self, centre: Vec3, radius: f32) -> bool {
        self.frustum.shows(centre, Vec3::repeat(radius))
    }

    /// Straight under something, on whatever tiles and platforms are there.
    fn shadow(&mut self, above: Vec3, radius: f32, opacity: f32) {
        let field: &Field = &self.track.field;
        let tiles = spots(spot(above.xz().add_scalar(-radius)), spot(above.xz().add_scalar(radius)));
        let faces = tiles.filter_map(|spot| Some(field.get(spot)?.faces(spot))).flatten();
        let decks = self.decks.iter().flat_map(|&(top, half)| {
            let [low, high] = [-radius, radius]
                .map(|reach| above.xz().add_scalar(reach).sup(&(top.xz() - half)).inf(&(top.xz() + half)));
            let corner = |x, z| Vec3::new(x, top.y, z);
            let halves = [corner(low.x, high.y), corner(high.x, low.y)]
                .map(|third| [corner(low.x, low.y), third, corner(high.x, high.y)]);
            halves.into_iter().filter(move |_| low < high)
        });
        let under = faces.chain(decks).filter(|triangle| triangle.iter().any(|vertex| vertex.y < above.y));
        self.scene.decals.extend(under.map(|triangle| Decal {
            triangle,
            centre: above.xz(),
            radius,
            opacity,
        }));
    }
}
