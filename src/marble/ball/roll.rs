//! Moves every ball whose master is here: steering and the ground work on its spin, machines on its travel,
//! and the physics does the rest.

use specs::prelude::*;

use crate::content::{Behaviour, Thing};
use crate::marble::board::Board;
use crate::marble::physics::{Ball, Physics, STEP, STEPS};
use crate::marble::{Clockwork, RADIUS, TICK, Track, Vec3, flat, machines, unit};
use crate::sim::Beat;
use crate::world::spot;

/// The spin to add, in radians a second, for each tile a second that a rolling ball is to gain. Of what is added to
/// a solid ball's spin alone, friction turns two sevenths into travel.
const SPIN_PER_SPEED: f32 = 3.5 / RADIUS;
/// The share of its spin about the ground's normal that a ball loses each second.
const TWIST_FADE: f32 = 6.0;

#[derive(Default)]
pub struct Roll(Physics);

impl<'a> System<'a> for Roll {
    type SystemData = (Board<'a>, ReadExpect<'a, Clockwork>, ReadExpect<'a, Beat>);

    fn run(&mut self, (mut board, clockwork, beat): Self::SystemData) {
        if *beat == Beat::Shadows {
            return;
        }
        let (track, began) = (&*board.track, clockwork.seconds() - TICK);
        let all = (&board.ids, &mut board.bodies, &mut board.rollers).join();
        let mut balls: Vec<Ball> =
            all.filter(|it| !it.2.still).map(|(&id, body, roller)| Ball { id, body, roller }).collect();
        self.0.prepare(track, &balls, began);
        let workers: Vec<&Thing> = track
            .course
            .things
            .iter()
            .filter(|it| matches!(it.kind.behaviour, Behaviour::Fan | Behaviour::Catapult))
            .collect();
        for seconds in (0..STEPS).map(|step| began + f32::from(step) * STEP) {
            for ball in &mut balls {
                spin(ball, track);
                ride(ball, track, seconds);
                workers.iter().for_each(|machine| work(machine, ball, track, seconds));
            }
            self.0.step(track, &mut balls, seconds);
        }
    }
}

/// Steering turns the spin at any time, but adds to it only on the ground, and less the nearer it is to its top speed.
fn spin(Ball { body, roller, .. }: &mut Ball, track: &Track) {
    let (course, tuning) = (&track.course, track.course.tuning());
    let up = roller.footing.map_or(Vec3::y(), |footing| footing.normal);
    let (axis, strength) = (unit(up.cross(&flat(roller.steering))), roller.steering.norm());
    let twist = up * body.spin.dot(&up);
    let mut rolling = body.spin - twist;
    rolling += (axis * rolling.norm() - rolling) * (*tuning.turn * strength * STEP);
    let Some(footing) = roller.footing else {
        return body.spin = (rolling + twist) * (1.0 - *tuning.spin_fade * STEP);
    };
    let effort = (strength - rolling.dot(&axis) * RADIUS / roller.speed.max(0.01)).clamp(0.0, strength);
    rolling += axis * (*tuning.push * effort * SPIN_PER_SPEED * STEP);
    let surface = footing
        .spot
        .and_then(|spot| track.ground(spot))
        .map_or_else(|| &course.catalog.surfaces[&tuning.surface], |it| &it.kind);
    rolling -= rolling.cap_magnitude(*surface.friction * *tuning.gravity * up.y * SPIN_PER_SPEED * STEP);
    body.spin = rolling + twist * (1.0 - TWIST_FADE * STEP);
}

/// A booster drives a ball on, and a platform takes it along as it starts and stops.
fn ride(Ball { body, roller, .. }: &mut Ball, track: &Track, seconds: f32) {
    let Some(footing) = roller.footing else { return };
    if let Some(platform) = footing.platform.map(|index| &track.course.things[index]) {
        let [before, now, next] =
            [-STEP, 0.0, STEP].map(|later| machines::along_path(platform, seconds + later).0);
        body.velocity += ((next - now) - (now - before)) / STEP;
    }
    if let Some(ground) = footing.spot.and_then(|spot| track.ground(spot))
        && let Some(speed) = ground.kind.boosts
    {
        let axis = unit(footing.normal.cross(&ground.facing.vector().cast()));
        let along = axis.cross(&footing.normal);
        let gain = (*speed - body.velocity.dot(&along)).clamp(0.0, *track.course.tuning().boost * STEP);
        body.velocity += along * gain;
        body.spin += axis * (gain / RADIUS);
    }
}

fn work(machine: &Thing, Ball { body, roller, .. }: &mut Ball, track: &Track, seconds: f32) {
    if machine.kind.behaviour == Behaviour::Fan {
        body.velocity += machines::wind(machine, seconds, body.position) * (STEP / roller.mass);
    } else if spot(body.position.xz()) == machine.spot
        && body.velocity.y < 2.0
        && roller.footing.take().is_some()
    {
        (body.velocity, body.spin) =
            (machines::throw(machine, body.position, *track.course.tuning().gravity), Vec3::zeros());
    }
}
