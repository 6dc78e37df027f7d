//! Balls, creatures and the ghost: where they are between ticks, and how they look.

use std::collections::BTreeMap;
use std::sync::Arc;

use nalgebra::UnitQuaternion;
use specs::prelude::*;

use super::Set;
use crate::content::{Behaviour, Course, Name, Pose, Rgb, Status, Thing};
use crate::game::Ghost;
use crate::marble::{Body, Creature, Fate, Life, Motion, Player, RADIUS, TICK, Track};
use crate::scene::stage::Spotlight;
use crate::scene::tints::{self, SHIELD};
use crate::scene::{
    Draw, Label, Mat4, Moment, Pass, Posture, Sprite, SpriteKind, Target, Vec3, ease, placed, turn_between,
};
use crate::sim::{SubjectId, Tick};

/// A move of more than this many tiles in a tick is a jump.
const JUMP: f32 = 1.5;
/// The share of a shadow's error that is made up for in each tick.
const CORRECTION: f32 = 0.3;
/// A change of velocity by more than this in a tick, in tiles a second, is a hit.
const HIT: f32 = 3.0;
/// The camera looks ahead by this many seconds of travel, eased with this time constant.
const LEAD: (f32, f32) = (0.3, 0.5);
/// Cameras that turn with the ball do so by this share a second for each tile a second, unless it rolls back by more
/// than this many radians.
const CHASE: (f32, f32) = (0.25, 1.9);
pub const GHOST: Rgb = Rgb([235, 245, 255]);

#[derive(Clone, Copy)]
struct Actor {
    body: Body,
    /// Where it was a tick ago, and where it is drawn.
    before: Vec3,
    position: Vec3,
    turn: UnitQuaternion<f32>,
    /// The way that it faces, if it has a face.
    bearing: f32,
    /// The last hit's direction, as long as the share that it is squashed by.
    squash: Vec3,
    /// How far along the course it is, from 0 to 1.
    progress: f32,
}

impl Actor {
    fn new(body: Body) -> Self {
        let (before, turn) = (body.position, UnitQuaternion::from_euler_angles(0.5, 0.0, 0.6));
        Self { body, before, position: before, turn, bearing: 2.6, squash: Vec3::zeros(), progress: 0.0 }
    }

    /// Takes in a tick, and returns how its velocity has changed. A shadow's corrections are smoothed over.
    fn follow(&mut self, body: Body, is_exact: bool, track: &Track) -> Vec3 {
        let (old, expected) = (self.body, self.body.position + body.velocity * TICK);
        let has_jumped = (body.position - old.position).norm() > JUMP;
        let position =
            if is_exact || has_jumped { body.position } else { expected.lerp(&body.position, CORRECTION) };
        (self.before, self.body) =
            (if has_jumped { position } else { old.position }, Body { position, ..body });
        let cost = |spot| track.routes().cost(spot).map(|cost| cost as f32);
        let costs = cost(crate::world::spot(position.xz())).zip(cost(track.course.start));
        self.progress = costs.map_or(self.progress, |(left, all)| (1.0 - left / all.max(1.0)).max(0.0));
        if has_jumped { Vec3::zeros() } else { body.velocity - old.velocity }
    }

    fn update(&mut self, moment: Moment) {
        self.position = self.before.lerp(&self.body.position, moment.between);
        self.turn = UnitQuaternion::new(self.body.spin * moment.played) * self.turn;
        self.turn.renormalize_fast();
        self.squash *= 1.0 - ease(moment.played, 0.07);
        if self.body.velocity.xz().norm() > 0.1 {
            self.bearing +=
                turn_between(self.bearing, bearing(self.body.velocity)) * ease(moment.played, 0.08);
        }
    }

    /// Of a model that stands on the origin and is one tile high.
    fn rolled(&self, size: f32) -> Mat4 {
        let flattened = nalgebra::Matrix3::identity()
            - self.squash * self.squash.transpose() / self.squash.norm().max(1e-4);
        Mat4::new_translation(&self.position)
            * (flattened * size).to_homogeneous()
            * self.turn.to_homogeneous()
            * Mat4::new_translation(&(Vec3::y() * -0.5))
    }
}

/// Something has run into something.
pub struct Hit {
    pub subject: SubjectId,
    pub position: Vec3,
    /// Of its velocity.
    pub change: Vec3,
}

pub struct Cast {
    actors: BTreeMap<SubjectId, Actor>,
    pub spotlight: Spotlight,
    pub ghost: Option<Arc<Ghost>>,
    phantom: Option<Actor>,
    /// Where the camera looks: its height stays where a fall began.
    target: Target,
    is_falling: bool,
}

impl Cast {
    pub fn new(world: &World, own: Option<SubjectId>, bearing: f32) -> Self {
        let (actors, spotlight) = Default::default();
        let mut cast = Self {
            actors,
            spotlight,
            ghost: None,
            phantom: None,
            target: Target { bearing, ..Target::default() },
            is_falling: false,
        };
        cast.follow(world, own);
        cast
    }

    pub fn catch_up(&mut self, world: &World) {
        self.actors.clear();
        self.follow(world, Some(self.spotlight.followed));
    }

    pub fn position(&self, id: SubjectId) -> Vec3 {
        self.actors.get(&id).map_or(Vec3::zeros(), |actor| actor.body.position)
    }

    pub fn body(&self, id: SubjectId) -> Option<Body> {
        Some(self.actors.get(&id)?.body)
    }

    /// Of what the camera follows.
    pub fn height(&self) -> f32 {
        self.target.position.y
    }

    pub fn progress(&self, id: SubjectId) -> f32 {
        self.actors.get(&id).map_or(0.0, |actor| actor.progress)
    }

    pub fn ghost_progress(&self) -> Option<f32> {
        self.ghost.as_ref().map(|_| self.phantom.map_or(1.0, |phantom| phantom.progress))
    }

    pub fn follow(&mut self, world: &World, own: Option<SubjectId>) -> Vec<Hit> {
        let (track, now) = (world.fetch::<Track>(), *world.fetch::<Tick>());
        let (ids, players) = (world.read_storage::<SubjectId>(), world.read_storage::<Player>());
        let present = (&ids, &players).join().filter(|it| it.1.life != Life::Absent);
        self.spotlight.update(present.map(|it| *it.0).collect(), own);
        let mut hits = Vec::new();
        for (&subject, motion, exact) in
            (&ids, &world.read_storage::<Motion>(), world.read_storage::<Body>().maybe()).join()
        {
            let body = exact.copied().unwrap_or_else(|| motion.body());
            let actor = self.actors.entry(subject).or_insert_with(|| Actor::new(body));
            let change = actor.follow(body, exact.is_some(), &track);
            if change.norm() > HIT {
                actor.squash = change.cap_magnitude(14.0) * 0.016;
                hits.push(Hit { subject, position: body.position, change });
            }
            if subject == self.spotlight.followed {
                let is_over_void = track.field.at(body.position.xz()).is_none();
                self.is_falling = is_over_void && (self.is_falling || track.has_lost(&body));
            }
        }
        self.phantom =
            self.ghost.as_ref().and_then(|ghost| ghost.at(now.0.saturating_sub(track.go.0))).map(|body| {
                let mut phantom = self.phantom.unwrap_or_else(|| Actor::new(body));
                phantom.follow(body, false, &track);
                phantom
            });
        hits
    }

    pub fn update(&mut self, moment: Moment) -> Target {
        self.actors.values_mut().chain(&mut self.phantom).for_each(|actor| actor.update(moment));
        let (Some(ball), target) = (self.actors.get(&self.spotlight.followed), &mut self.target) else {
            return self.target;
        };
        let travel = Vec3::new(ball.body.velocity.x, 0.0, ball.body.velocity.z).cap_magnitude(12.0);
        let turn = turn_between(target.bearing, bearing(travel));
        if turn.abs() < CHASE.1 {
            target.bearing += turn * ease(moment.played * travel.norm(), 1.0 / CHASE.0);
        }
        target.lead = target.lead.lerp(&(travel * LEAD.0), ease(moment.played, LEAD.1));
        target.position = if self.is_falling { target.position } else { ball.position };
        *target
    }

    pub fn add_to(&self, set: &mut Set, world: &World, shows_own: bool) {
        let (ids, now, track) = (world.read_storage::<SubjectId>(), *world.fetch::<Tick>(), set.track);
        for (id, creature) in (&ids, &world.read_storage::<Creature>()).join() {
            let thing = &track.course.things[creature.0];
            self.actors
                .get(id)
                .into_iter()
                .for_each(|actor| add_creature(set, actor, thing, track.stunned > now));
        }
        for (id, player) in
            (&ids, &world.read_storage::<Player>()).join().filter(|it| it.1.life != Life::Absent)
        {
            let own = *id == self.spotlight.followed;
            self.actors
                .get(id)
                .filter(|_| shows_own || !own)
                .into_iter()
                .for_each(|actor| add_ball(set, actor, player, own, now));
        }
        // It fades where it would hide the player's own ball.
        if let Some(phantom) = self.phantom.as_ref().filter(|it| set.shows(it.position, 1.0)) {
            let opacity = ((phantom.position - self.target.position).norm() * 0.3 - 0.1).clamp(0.0, 0.5);
            let figure =
                set.wardrobe.figure(&track.course.tuning().model).into_iter().filter(|_| opacity > 0.0);
            let draws = figure.flat_map(|it| {
                it.draws(phantom.rolled(1.0), GHOST.vector(), Pass::Clear, Posture::idle(0.0))
            });
            set.scene.draws.extend(draws.map(|draw| Draw { opacity, ..draw }));
            set.shadow(phantom.position, 0.6, opacity * 0.4);
        }
    }
}

pub fn color(course: &Course, player: &Player) -> Rgb {
    tints::of_seat(&player.seat, &course.catalog)
}

fn bearing(travel: Vec3) -> f32 {
    travel.x.atan2(-travel.z)
}

pub fn add_figure(set: &mut Set, model: &Name, place: Mat4, tint: Vec3, pass: Pass, poses: &[Pose]) {
    let posture = Posture { poses, time: set.time, progress: 0.0 };
    set.scene.draws.extend(set.wardrobe.draws(model, place, tint, pass, posture));
}

fn add_ball(set: &mut Set, actor: &Actor, player: &Player, own: bool, now: Tick) {
    let (course, position) = (&set.track.course, actor.position);
    let size = match player.life {
        Life::Lost { fate, until, .. } if fate != Fate::Fell => {
            (now.seconds_until(until) / course.tuning().return_seconds.max(0.01) * 2.5 - 1.5).max(0.0)
        }
        _ => 1.0,
    };
    if size == 0.0 || !set.shows(position, 1.0) {
        return;
    }
    let mut tint = color(course, player).vector();
    if player.has(Status::Cloak, now) {
        tint = tints::cloaked(tint);
    }
    let place = Mat4::new_translation(&(Vec3::y() * (size - 1.0) * RADIUS)) * actor.rolled(size);
    add_figure(set, &course.tuning().model, place, tint, Pass::Hero, &[Pose::Idle]);
    set.shadow(position, 0.72 * size, 0.6);
    if !own {
        set.scene.labels.push(Label::name(position + Vec3::y() * 1.3, &player.seat.name));
    }
    let bubbles = [
        (Status::Shield, SHIELD, 1.0),
        (Status::Safe, Vec3::repeat(1.0), 0.5 + (set.time * 14.0).sin() * 0.25 * set.flashes),
    ];
    let bubble = bubbles.into_iter().find(|it| player.has(it.0, now));
    set.scene.sprites.extend(bubble.map(|(_, color, opacity)| Sprite {
        kind: SpriteKind::Bubble,
        position,
        radius: 0.68,
        color,
        opacity,
    }));
}

/// A creature at its home.
pub fn add_resting(set: &mut Set, thing: &Thing) {
    add_creature(set, &Actor::new(Body::at(thing.position + Vec3::y() * RADIUS)), thing, false);
}

fn add_creature(set: &mut Set, actor: &Actor, thing: &Thing, is_stunned: bool) {
    if !set.shows(actor.position, 1.5) {
        return;
    }
    let (kind, foot) = (&thing.kind, actor.position - Vec3::y() * RADIUS);
    let own = kind.color.vector();
    let tint = if is_stunned && kind.behaviour != Behaviour::Ball { tints::stunned(own) } else { own };
    let place = match kind.behaviour {
        Behaviour::Hopper => placed(foot, actor.bearing),
        Behaviour::Creeper => {
            let up = set.track.field.at(foot.xz()).map_or(Vec3::y(), |ground| ground.1);
            let lean = UnitQuaternion::rotation_between(&Vec3::y(), &up).unwrap_or_default();
            Mat4::new_translation(&foot) * lean.to_homogeneous() * placed(Vec3::zeros(), actor.bearing)
        }
        _ => actor.rolled(1.0),
    };
    let pose = if actor.body.velocity.norm() > 0.1 { Pose::Moving } else { Pose::Idle };
    add_figure(set, &kind.model, place, tint, Pass::Figure, &[if is_stunned { Pose::Stunned } else { pose }]);
    set.shadow(actor.position, 0.7, 0.5);
}
