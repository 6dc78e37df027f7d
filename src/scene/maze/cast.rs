//! Orbs and monsters: where they are between ticks, and how they look.

use std::collections::BTreeMap;

use specs::prelude::*;

use super::{Moment, Wardrobe};
use crate::content::{Maze, Name, Pose, Rgb, Status, View};
use crate::maze::{Condition, Labyrinth, Life, Monster, Mood, Motion, Player};
use crate::scene::stage::Spotlight;
use crate::scene::terrain::Terrain;
use crate::scene::tints::{self, SHIELD};
use crate::scene::{
    Label, Mat4, Pass, Posture, Scene, Sprite, SpriteKind, Target, Vec3, ease, placed, turn_between,
};
use crate::sim::{SubjectId, Tick};
use crate::world::Pos;

/// The height of an actor's middle, and the time constant of its turns in seconds.
pub const HEART: f32 = 0.38;
const TURN_SECONDS: f32 = 0.055;
/// A shield flickers for this many seconds before it ends.
const WARNING: f32 = 2.0;
const FRIGHT: Vec3 = Vec3::new(0.86, 0.93, 1.0);

/// The model that is drawn over every monster to show its mood.
pub const MOODS: &str = "moods";

struct Actor {
    motion: Motion,
    /// Where it was a tick ago, and where it is drawn.
    before: Vec3,
    position: Vec3,
    bearing: f32,
    /// From 1 down to 0 after it has eaten.
    squash: f32,
}

pub struct Cast {
    actors: BTreeMap<SubjectId, Actor>,
    pub spotlight: Spotlight,
    /// A monster that the camera follows for now.
    pub watched: Option<SubjectId>,
}

/// What the actors are drawn with and among.
pub struct Set<'a> {
    pub terrain: &'a Terrain,
    pub wardrobe: &'a Wardrobe,
    pub floor: f32,
    pub view: View,
    pub time: f32,
    pub flashes: f32,
}

impl Set<'_> {
    /// Whether a shield that is about to end is dim now. Without flashes it stays so.
    fn flickers(&self, seconds_left: f32) -> bool {
        seconds_left < WARNING && (self.flashes == 0.0 || (self.time * 2.5).fract() < 0.4)
    }
}

impl Cast {
    pub fn new(world: &World, own: Option<SubjectId>) -> Self {
        let actor = |(&id, &motion): (&SubjectId, &Motion)| {
            let position = motion.position();
            (id, Actor { motion, before: position, position, bearing: motion.facing.bearing(), squash: 0.0 })
        };
        let actors = (&world.read_storage(), &world.read_storage()).join().map(actor).collect();
        let mut cast = Self { actors, spotlight: Spotlight::default(), watched: None };
        cast.follow(world, own);
        cast
    }

    fn star(&self) -> &Actor {
        self.watched
            .and_then(|id| self.actors.get(&id))
            .unwrap_or_else(|| &self.actors[&self.spotlight.followed])
    }

    /// Of whom the camera follows.
    pub fn cell(&self) -> Pos {
        self.star().motion.cell
    }

    pub fn position(&self, id: SubjectId) -> Vec3 {
        self.actors.get(&id).map_or(Vec3::zeros(), |actor| actor.motion.position())
    }

    pub fn squash(&mut self, id: SubjectId) {
        self.actors.entry(id).and_modify(|actor| actor.squash = 1.0);
    }

    /// Takes in a tick, and says whether the followed orb has jumped.
    pub fn follow(&mut self, world: &World, own: Option<SubjectId>) -> bool {
        let (ids, players) = (world.read_storage::<SubjectId>(), world.read_storage::<Player>());
        let present = (&ids, &players).join().filter(|it| it.1.life != Life::Absent);
        self.spotlight.update(present.map(|it| *it.0).collect(), own);
        let mut jumped = false;
        for (id, motion) in (&ids, &world.read_storage::<Motion>()).join() {
            let Some(actor) = self.actors.get_mut(id) else { continue };
            let before = std::mem::replace(&mut actor.motion, *motion).position();
            let far = (motion.position() - before).norm() > 0.9;
            actor.before = if far { motion.position() } else { before };
            jumped |= far && *id == self.spotlight.followed;
        }
        jumped
    }

    pub fn update(&mut self, moment: Moment) -> Target {
        for actor in self.actors.values_mut() {
            actor.position = actor.before.lerp(&actor.motion.position(), moment.between);
            actor.bearing += turn_between(actor.bearing, actor.motion.facing.bearing())
                * ease(moment.played, TURN_SECONDS);
            actor.squash = (actor.squash - moment.played * 6.0).max(0.0);
        }
        let followed = self.star();
        Target {
            position: followed.position + Vec3::y() * 0.48,
            bearing: followed.bearing,
            lead: Vec3::zeros(),
        }
    }

    /// Adds the actors in view, and returns the lights that they carry: position, radius and colour.
    pub fn add_to(&self, scene: &mut Scene, world: &World, set: &Set) -> Vec<(Vec3, f32, Vec3)> {
        let (labyrinth, now) = (world.read_resource::<Labyrinth>(), *world.read_resource::<Tick>());
        let (ids, players) = (world.read_storage::<SubjectId>(), world.read_storage::<Player>());
        // Monsters look afraid only to an orb that could catch them.
        let own = (&ids, &players).join().find(|it| *it.0 == self.spotlight.followed);
        let shield = own.map_or(0.0, |own| own.1.seconds_of(Status::Shield, now));
        let mut painter = Painter { frustum: scene.camera.frustum(), scene, labyrinth: &labyrinth, set, now };
        for (id, monster) in (&ids, &world.read_storage::<Monster>()).join() {
            painter.monster(&self.actors[id], monster, shield);
        }
        let mut lanterns = Vec::new();
        for (id, player) in (&ids, &players).join().filter(|it| it.1.life != Life::Absent) {
            let (actor, own) = (&self.actors[id], *id == self.spotlight.followed);
            if (own && set.view != View::Ego) || (!own && painter.shows(actor)) {
                painter.orb(actor, player, *id, own);
            }
            let radius = if player.has(Status::Glow, now) { 6.5 } else { 2.6 };
            if player.has(Status::Glow, now) || !labyrinth.lights_on {
                lanterns.push((actor.position, radius, Vec3::new(0.95, 0.82, 0.55)));
            }
        }
        lanterns
    }
}

struct Painter<'a> {
    scene: &'a mut Scene,
    frustum: crate::scene::Frustum,
    labyrinth: &'a Labyrinth,
    set: &'a Set<'a>,
    now: Tick,
}

impl Painter<'_> {
    fn shows(&self, actor: &Actor) -> bool {
        self.set.terrain.sees(actor.motion.cell) && self.frustum.shows_cell(actor.position)
    }

    fn orb(&mut self, actor: &Actor, player: &Player, id: SubjectId, own: bool) {
        let (model, color) = look(&self.labyrinth.level, player, id);
        if !own {
            self.scene.labels.push(Label::name(actor.position + Vec3::y() * 1.5, &player.seat.name));
        }
        let (time, shield) = (self.set.time, player.seconds_of(Status::Shield, self.now));
        let (mut poses, mut progress) = (vec![gait(actor)], 0.0);
        poses.extend(
            (shield > 0.0)
                .then_some(Pose::Shielded)
                .into_iter()
                .chain(player.chaser.then_some(Pose::Hunting)),
        );
        if let Life::Dying { until } = player.life {
            poses = vec![Pose::Dying];
            progress =
                1.0 - self.now.seconds_until(until) / self.labyrinth.level.tuning().dying_seconds.max(0.01);
        }
        let squash = actor.squash * 0.14;
        let shape = Mat4::new_nonuniform_scaling(&Vec3::new(1.0 + squash, 1.0 - squash, 1.0 + squash));
        let tint =
            if player.has(Status::Cloak, self.now) { tints::cloaked(color.vector()) } else { color.vector() };
        if let Some(figure) = self.set.wardrobe.figure(model) {
            let posture = Posture { poses: &poses, time, progress };
            self.scene.draws.extend(figure.draws(
                placed(actor.position, actor.bearing) * shape,
                tint,
                if own || actor.motion.cell.y == self.set.floor.round() as i32 && self.set.view != View::Ego {
                    Pass::Hero
                } else {
                    Pass::Figure
                },
                posture,
            ));
        }
        self.shadow(actor, 1.0 - progress);
        let mut bubble = |radius, color, opacity| {
            let position = actor.position + Vec3::y() * HEART;
            self.scene.sprites.push(Sprite { kind: SpriteKind::Bubble, position, radius, color, opacity });
        };
        if !own && actor.position.y < self.set.floor - 0.5 && self.set.view != View::Ego {
            // A bubble is drawn well in front of its orb, and would come up through the floor.
        } else if shield > 0.0 {
            bubble(
                0.62 + (time * 9.0).sin() * 0.02,
                SHIELD,
                if self.set.flickers(shield) { 0.3 } else { 1.0 },
            );
        } else if player.has(Status::Safe, self.now) {
            bubble(0.55, Vec3::repeat(1.0), 0.5 + (time * 14.0).sin() * 0.25 * self.set.flashes);
        }
    }

    fn monster(&mut self, actor: &Actor, monster: &Monster, shield: f32) {
        let cell = actor.motion.cell;
        if monster.is_caught() || !self.shows(actor) {
            return;
        }
        let kind = &self.labyrinth.level.monsters[usize::from(monster.index)].kind;
        let time = self.set.time + f32::from(monster.index) * 0.37;
        let mood = match (monster.condition, monster.mood) {
            (Condition::Stunned { until }, _) if until > self.now => Some(Pose::Stunned),
            _ if shield > 0.0 => Some(Pose::Fleeing),
            (_, Mood::Asleep) => Some(Pose::Asleep),
            (_, Mood::Hunting) => Some(Pose::Hunting),
            (_, Mood::Calling) => Some(Pose::Calling),
            (_, Mood::Roaming | Mood::Fleeing) => None,
        };
        let tint = match mood {
            Some(Pose::Fleeing) if !self.set.flickers(shield) => FRIGHT,
            Some(Pose::Stunned) => tints::stunned(kind.color.vector()),
            _ => kind.color.vector(),
        };
        let poses: Vec<Pose> = std::iter::once(gait(actor)).chain(mood).collect();
        let posture = Posture { poses: &poses, time, progress: 0.0 };
        let beside_orb = self.set.view != View::Ego && cell.y == self.set.floor.round() as i32;
        let looks = [
            (kind.model.clone(), actor.bearing, if beside_orb { Pass::Hero } else { Pass::Figure }),
            (MOODS.into(), self.scene.camera.bearing + std::f32::consts::PI, Pass::Figure),
        ];
        for (model, bearing, pass) in looks {
            let place = placed(actor.position, bearing);
            self.scene.draws.extend(self.set.wardrobe.draws(&model, place, tint, pass, posture));
        }
        self.shadow(actor, 1.0);
    }

    /// On the first ground under the actor, so that it shows where a fall will end.
    fn shadow(&mut self, actor: &Actor, strength: f32) {
        let cell = actor.motion.cell;
        let ground = (0..=cell.y).rev().find(|&y| self.labyrinth.has_ground(Pos::new(cell.x, y, cell.z)));
        self.scene.sprites.extend(ground.map(|y| Sprite {
            kind: SpriteKind::Shadow,
            position: Vec3::new(actor.position.x, y as f32 + 0.025, actor.position.z),
            radius: 0.5,
            color: Vec3::zeros(),
            opacity: 0.5 * strength,
        }));
    }
}

/// A player's model and colour. Who plays a monster gets one of the data's monster models, by seat.
pub fn look<'a>(level: &'a Maze, player: &Player, id: SubjectId) -> (&'a Name, Rgb) {
    let costumes = level.tuning().lay_monsters.iter().map(|name| &level.catalog.monsters[name]);
    match costumes.cycle().nth(id.seat_index()).filter(|_| player.chaser) {
        Some(monster) => (&monster.model, monster.color),
        None => (&level.catalog.orb(&player.seat.orb).model, tints::of_seat(&player.seat, &level.catalog)),
    }
}

fn gait(actor: &Actor) -> Pose {
    if actor.motion.speed > 0 { Pose::Moving } else { Pose::Idle }
}
