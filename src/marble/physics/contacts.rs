//! Judges every contact before rapier solves it: drops those with seams, makes steps into walls, and gives the rest
//! their surface's grip and bounce.
//!
//! Seams are judged by the field rather than by the mesh, so one between two meshes, or between a tile and a platform,
//! is as smooth as any other.

use rapier3d::parry::query::PointQuery;
use rapier3d::parry::shape::Triangle as Solid;
use rapier3d::pipeline::ModifiableManifold;
use rapier3d::prelude::*;

use super::patches::walls;
use super::{Ball, GEARING};
use crate::content::{Behaviour, Thing};
use crate::marble::{RADIUS, Track, Vec2, Vec3, flat, unit};
use crate::sim::SubjectId;
use crate::world::{Spot, Triangle, spot, spots};

/// Points this near to each other, in tiles, are one.
const HAIR: f32 = 0.004;
/// An edge is a step for a ball that has sunk by more than this from the ground behind it, in tiles.
const LIP: f32 = 0.008;
/// A ball that moves away from a step faster than this, in tiles a second, is leaving it.
const LEAVING: f32 = 0.05;
/// Hits slower than these, in tiles a second, do not bounce: against a wall, and on landing.
const SOFTEST_KNOCK: f32 = 1.0;
const SOFTEST_LANDING: f32 = 4.0;
const HAMMER_BOUNCE: f32 = 0.6;

/// What a collider is, as its user data holds it.
#[derive(Clone, Copy)]
pub enum Role {
    Ground,
    Ball(SubjectId),
    Machine(usize),
}

impl From<Role> for u128 {
    fn from(role: Role) -> Self {
        match role {
            Role::Ground => 0,
            Role::Ball(id) => u128::from(id.0) << 2 | 1,
            Role::Machine(index) => (index as u128) << 2 | 2,
        }
    }
}

impl From<u128> for Role {
    fn from(data: u128) -> Self {
        match data & 3 {
            0 => Self::Ground,
            1 => Self::Ball(SubjectId((data >> 2) as u16)),
            _ => Self::Machine((data >> 2) as usize),
        }
    }
}

pub struct Judge<'a> {
    pub track: &'a Track,
    /// In order of id.
    pub balls: &'a [Ball<'a>],
    /// Those that are near a ball, with the middle of each one's top.
    pub platforms: Vec<(&'a Thing, Vec3)>,
}

/// A ball against something that it cannot move.
struct Touch<'a> {
    ball: &'a Ball<'a>,
    /// On the other thing.
    point: Vec3,
    /// Towards the ball.
    normal: Vec3,
    distance: f32,
}

/// What rapier is to make of a touch.
#[derive(Default)]
struct Verdict {
    normal: Vec3,
    distance: f32,
    grip: f32,
    bounce: f32,
    /// The velocity of a belt.
    belt: Vec3,
    tile: usize,
}

impl PhysicsHooks for Judge<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let roles =
            [context.collider1, context.collider2].map(|it| Role::from(context.colliders[it].user_data));
        let Some(manifold) = context.rigid_mut() else { return };
        if self.judge(roles, manifold).is_none() {
            manifold.solver_contacts.clear();
        }
    }
}

impl Judge<'_> {
    fn ball(&self, id: SubjectId) -> Option<&Ball<'_>> {
        Some(&self.balls[self.balls.binary_search_by_key(&id, |ball| ball.id).ok()?])
    }

    /// Gives nothing for a contact that is to be dropped. Against a ball there is never more than one point.
    fn judge(&self, roles: [Role; 2], manifold: &mut ModifiableManifold) -> Option<()> {
        let contact = manifold.solver_contacts.first_mut()?;
        let (ball, other, point, sign) = match roles {
            [Role::Ball(one), Role::Ball(other)] => {
                (*manifold.friction, *manifold.restitution) = (0.0, *self.track.course.tuning().ball_bounce);
                return (self.ball(one)?.roller.solid && self.ball(other)?.roller.solid).then_some(());
            }
            [Role::Ball(id), other] => (id, other, contact.anchor2, -1.0),
            [other, Role::Ball(id)] => (id, other, contact.anchor1, 1.0),
            _ => return None,
        };
        let normal = Vec3::from(*manifold.normal) * sign;
        let touch = Touch { ball: self.ball(ball)?, point: point.into(), normal, distance: contact.dist };
        let verdict = match other {
            Role::Machine(index) => self.machine(&touch, &self.track.course.things[index])?,
            _ => self.ground(&touch)?,
        };
        let own = touch.ball.body.position - verdict.normal * (RADIUS * GEARING);
        let anchors = [
            own - verdict.normal * (verdict.distance / 2.0),
            own + verdict.normal * (verdict.distance / 2.0),
        ]
        .map(Vector::from);
        [contact.anchor1, contact.anchor2] = if sign > 0.0 { anchors } else { [anchors[1], anchors[0]] };
        (contact.dist, contact.tangent_velocity) = (verdict.distance, (verdict.belt * sign).into());
        (*manifold.normal, *manifold.user_data) = ((verdict.normal * sign).into(), verdict.tile as u32);
        (*manifold.friction, *manifold.restitution) = (verdict.grip, verdict.bounce);
        Some(())
    }

    fn machine(&self, touch: &Touch, thing: &Thing) -> Option<Verdict> {
        let (course, plain) = (&self.track.course, touch.as_it_is());
        match thing.kind.behaviour {
            Behaviour::Platform if self.is_seam(touch) => None,
            Behaviour::Platform if touch.normal.y > 0.5 => {
                Some(Verdict { grip: *course.catalog.surfaces[&course.tuning().surface].grip, ..plain })
            }
            Behaviour::Hammer => Some(Verdict { bounce: HAMMER_BOUNCE, ..plain }),
            _ => Some(touch.knock(plain, *course.tuning().wall_bounce)),
        }
    }

    fn ground(&self, touch: &Touch) -> Option<Verdict> {
        let (track, tuning) = (self.track, self.track.course.tuning());
        let spot = self.owner(touch)?;
        let (ground, (top, up)) = (track.ground(spot)?, track.field.get(spot)?.at(spot, touch.point.xz()));
        // A touch straight along the ground's normal is no seam, and most are that.
        if touch.normal.cross(&up).norm() > HAIR / 8.0 && self.is_seam(touch) {
            return None;
        }
        let plain = Verdict { tile: track.field.index(spot)?, ..touch.as_it_is() };
        let knock = |verdict| touch.knock(verdict, *ground.kind.bounce.unwrap_or(tuning.wall_bounce));
        if touch.point.y < top - HAIR || touch.normal.y < HAIR {
            return Some(knock(plain));
        }
        let lower_ground = |towards: Vec3| {
            let (height, lower) = track.field.at(touch.point.xz() + unit(towards.xz()) * 3.0 * HAIR)?;
            (height < top - LIP - 3.0 * HAIR * lower.xz().norm() / lower.y).then_some(lower)
        };
        // A ball that rolls down a slope is already above a low step when it meets it, and is behind it only along the slope.
        let along_slope = unit(touch.normal - up * touch.normal.dot(&up));
        let is_oncoming = touch.ball.body.velocity.dot(&along_slope) <= LEAVING;
        let has_sunk = RADIUS * (1.0 - touch.normal.dot(&up)) > LIP;
        if has_sunk
            && let Some(lower) =
                lower_ground(touch.normal).or_else(|| lower_ground(along_slope).filter(|_| is_oncoming))
        {
            // A step. Only a ball that is on its way down from it feels that the edge is round.
            let normal = unit(touch.normal - lower * touch.normal.dot(&lower));
            let distance = touch.distance.max(touch.distance / normal.dot(&touch.normal).max(HAIR));
            let is_leaving = touch.ball.body.velocity.dot(&normal) > LEAVING;
            return Some(if is_leaving { plain } else { knock(Verdict { normal, distance, ..plain }) });
        }
        let lands = touch.ball.roller.footing.is_none()
            && -touch.ball.body.velocity.dot(&touch.normal) > SOFTEST_LANDING;
        let belt = flat(ground.facing.vector().xz().cast()) * ground.kind.conveys.map_or(0.0, |speed| *speed);
        let bounce = if lands { *ground.kind.bounce.unwrap_or(tuning.landing_bounce) } else { 0.0 };
        Some(Verdict { grip: *ground.kind.grip, bounce, belt, ..plain })
    }

    /// The tiles that a point is on or at the edge of.
    fn around(point: Vec3) -> impl Iterator<Item = Spot> + Clone {
        spots(spot(point.xz().add_scalar(-HAIR)), spot(point.xz().add_scalar(HAIR)))
    }

    /// The tile whose top is touched, or else the lowest of those whose wall is.
    fn owner(&self, touch: &Touch) -> Option<Spot> {
        let above =
            |spot| Some((spot, self.track.field.get(spot)?.at(spot, touch.point.xz()).0 - touch.point.y));
        let reaching = Self::around(touch.point).filter_map(above).filter(|it| it.1 > -4.0 * HAIR);
        reaching.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// Whether the surface goes on from the touched point and comes nearer to the ball, so that the ball can never meet
    /// that point. Left in, such a contact would tilt the ball off level ground.
    fn is_seam(&self, touch: &Touch) -> bool {
        let field = &self.track.field;
        let tiles = Self::around(touch.point).filter_map(|spot| Some((spot, field.get(spot)?)));
        let faces = tiles.flat_map(|(spot, tile)| tile.faces(spot).into_iter().chain(walls(field, spot)));
        let decks = self.platforms.iter().flat_map(|(platform, top)| {
            let corner = |x: f32, z: f32| top + flat(platform.size.cast().component_mul(&Vec2::new(x, z)));
            [-0.5, 0.5].map(|side| [corner(-0.5, -0.5), corner(side, -side), corner(0.5, 0.5)])
        });
        // Measured from the touched point, as far from the origin the difference is lost in rounding.
        let centre = Vector::from(touch.ball.body.position - touch.point);
        faces.chain(decks).any(|triangle: Triangle| {
            let [a, b, c] = triangle.map(|vertex| (vertex - touch.point).into());
            let nearest = |to| Solid::new(a, b, c).project_local_point(to, false).point;
            let (own, other) = (nearest(Vector::ZERO), nearest(centre));
            own.length() < HAIR
                && (other - own).length() > HAIR / 8.0
                && (centre - other).length() < centre.length()
        })
    }
}

impl Touch<'_> {
    fn as_it_is(&self) -> Verdict {
        Verdict { normal: self.normal, distance: self.distance, ..Verdict::default() }
    }

    /// Against a wall, which has no grip: a spinning ball would climb it.
    fn knock(&self, verdict: Verdict, bounce: f32) -> Verdict {
        let is_hard = -self.ball.body.velocity.dot(&verdict.normal) > SOFTEST_KNOCK;
        Verdict { bounce: bounce * f32::from(is_hard), ..verdict }
    }
}
