//! Balls on the course, by rapier. Its types, which are glam's, go no further than this module.

mod contacts;
mod patches;

use std::collections::BTreeMap;

use rapier3d::prelude::*;

use self::contacts::{Judge, Role};
use self::patches::Patches;
use super::machines::{self, PLATFORM_THICKNESS};
use super::{Body, Footing, MOST_SPEED, RADIUS, Roller, TICK, Track, Vec3};
use crate::content::{Behaviour, Thing};
use crate::sim::SubjectId;

/// Physics steps in a tick, and the seconds of one.
pub const STEPS: u8 = 2;
pub const STEP: f32 = TICK / STEPS as f32;
/// A machine has a collider while a ball is within this many tiles of it.
const NEAR: f32 = 3.0;
/// Ground carries a ball that is no further from it than this, if its normal points upwards by at least that.
const TOUCHING: f32 = 0.02;
const UPWARDS: f32 = 0.25;

/// Within a step, rapier measures a contact's gap at a point that turns with the body, so a fast ball would sink into
/// the ground. Our balls therefore turn this many times slower than they spin, and meet everything at the end of
/// a lever that is this many times longer. All forces and speeds come out the same, and the error is this much smaller.
const GEARING: f32 = 24.0;

pub struct Ball<'a> {
    pub id: SubjectId,
    pub body: &'a mut Body,
    pub roller: &'a mut Roller,
}

pub struct Physics {
    world: PhysicsWorld,
    patches: Patches,
    balls: BTreeMap<SubjectId, (RigidBodyHandle, ColliderHandle)>,
    /// By their place in the course's list of things.
    machines: BTreeMap<usize, RigidBodyHandle>,
}

impl Default for Physics {
    fn default() -> Self {
        let integration_parameters = IntegrationParameters {
            dt: STEP,
            // Each contact is judged by itself, and fast balls get their contacts ahead of time.
            contact_clustering: false,
            max_ccd_substeps: 0,
            normalized_max_linear_velocity: MOST_SPEED,
            friction_model: FrictionModel::Coulomb,
            ..IntegrationParameters::default()
        };
        let world = PhysicsWorld { integration_parameters, ..PhysicsWorld::default() };
        Self { world, patches: Patches::default(), balls: BTreeMap::new(), machines: BTreeMap::new() }
    }
}

impl Physics {
    /// Gives these balls, and the ground and machines around them, their colliders for the tick that starts at `seconds`.
    pub fn prepare(&mut self, track: &Track, balls: &[Ball], seconds: f32) {
        let world = &mut self.world;
        world.gravity = Vector::NEG_Y * *track.course.tuning().gravity;
        self.balls.retain(|id, handles| {
            balls.iter().any(|ball| ball.id == *id) || world.remove_body(handles.0).is_none()
        });
        for ball in balls {
            self.balls.entry(ball.id).or_insert_with(|| {
                let body = RigidBodyBuilder::dynamic()
                    .can_sleep(false)
                    .gyroscopic_forces_enabled(false)
                    .soft_ccd_prediction(RADIUS);
                let inertia = Vector::splat(0.4 * ball.roller.mass * (RADIUS * GEARING) * (RADIUS * GEARING));
                let shape = ColliderBuilder::ball(RADIUS)
                    .mass_properties(MassProperties::new(Vector::ZERO, ball.roller.mass, inertia))
                    .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);
                world.insert(
                    body.translation(ball.body.position.into()),
                    shape.user_data(Role::Ball(ball.id).into()),
                )
            });
        }
        self.patches.keep_around(world, &track.field, balls.iter().map(|ball| ball.body.position));
        for (index, thing) in track.course.things.iter().enumerate() {
            let Some((centre, reach)) = solid(thing, seconds) else { continue };
            let is_near = balls.iter().any(|ball| (ball.body.position - centre).norm() < reach + NEAR);
            if !is_near {
                self.machines.remove(&index).map(|handle| world.remove_body(handle));
                continue;
            }
            self.machines.entry(index).or_insert_with(|| {
                let half = thing.size.cast::<f32>() / 2.0;
                let shape = match thing.kind.behaviour {
                    Behaviour::Platform => ColliderBuilder::cuboid(half.x, PLATFORM_THICKNESS / 2.0, half.y),
                    _ => ColliderBuilder::ball(reach),
                };
                let body = RigidBodyBuilder::kinematic_position_based().translation(centre.into());
                world.insert(body, shape.user_data(Role::Machine(index).into())).0
            });
        }
    }

    /// One step, which starts at `seconds`. The balls must be those that were prepared.
    pub fn step(&mut self, track: &Track, balls: &mut [Ball], seconds: f32) {
        if balls.is_empty() {
            return;
        }
        for Ball { id, body, .. } in &*balls {
            let own = &mut self.world.bodies[self.balls[id].0];
            if Vec3::from(own.translation()) != body.position {
                own.set_translation(body.position.into(), true);
            }
            own.set_linvel(body.velocity.cap_magnitude(MOST_SPEED).into(), true);
            own.set_angvel((body.spin / GEARING).into(), true);
        }
        let mut platforms = Vec::new();
        for (&index, &handle) in &self.machines {
            let (thing, body) = (&track.course.things[index], &mut self.world.bodies[handle]);
            solid(thing, seconds + STEP)
                .into_iter()
                .for_each(|it| body.set_next_kinematic_translation(it.0.into()));
            let top = Vec3::from(body.translation()) + Vec3::y() * (PLATFORM_THICKNESS / 2.0);
            platforms.extend((thing.kind.behaviour == Behaviour::Platform).then_some((thing, top)));
        }
        self.world.step_with_events(&Judge { track, balls, platforms }, &());
        for Ball { id, body, roller } in balls {
            let (own, collider) = (&self.world.bodies[self.balls[id].0], self.balls[id].1);
            **body = Body {
                position: own.translation().into(),
                velocity: own.linvel().into(),
                spin: (own.angvel() * GEARING).into(),
            };
            roller.footing = self.footing(track, collider);
        }
    }

    /// In a groove or a pit, the normal is the mean of all that carry the ball.
    fn footing(&self, track: &Track, ball: ColliderHandle) -> Option<Footing> {
        let (mut sum, mut found) = (Vec3::zeros(), None);
        for pair in self.world.contact_pairs_with(ball) {
            let (other, sign) =
                if pair.collider1 == ball { (pair.collider2, -1.0) } else { (pair.collider1, 1.0) };
            for manifold in pair.manifolds() {
                let normal = Vec3::from(manifold.data.normal) * sign;
                let carries = normal.y > UPWARDS && manifold.data.friction > 0.0;
                let touches =
                    manifold.points.iter().any(|point| point.data.impulse > 0.0 || point.dist < TOUCHING);
                if carries && touches && !manifold.data.solver_contacts.is_empty() {
                    sum += normal;
                    found = Some(match Role::from(self.world.colliders[other].user_data) {
                        Role::Machine(index) => (None, Some(index)),
                        _ => (Some(track.field.spot(manifold.data.user_data as usize)), None),
                    });
                }
            }
        }
        found.map(|(spot, platform)| Footing { normal: sum.normalize(), spot, platform })
    }
}

/// The centre of a machine's solid part, and how far that reaches from there.
fn solid(thing: &Thing, seconds: f32) -> Option<(Vec3, f32)> {
    match thing.kind.behaviour {
        Behaviour::Platform => {
            let top = machines::along_path(thing, seconds).0;
            Some((top - Vec3::y() * (PLATFORM_THICKNESS / 2.0), thing.size.cast::<f32>().norm() / 2.0))
        }
        Behaviour::Hammer => Some(machines::swing(thing, seconds)).map(|swing| (swing.head, swing.radius)),
        Behaviour::Fan => Some((thing.position + Vec3::y() * RADIUS, RADIUS)),
        _ => None,
    }
}
