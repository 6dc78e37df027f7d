//! Hammers, fans, catapults and platforms. They go by the clock alone, so every machine works them out for itself.

use std::f32::consts::TAU;

use specs::prelude::*;

use super::ball::Pilot;
use super::{RADIUS, TICK, Track, Vec2, Vec3, flat};
use crate::content::Thing;
use crate::sim::{Beat, Tick};

/// How far a hammer swings to each side, in radians, and the radius of its head as a share of its arm.
const SWING: f32 = 1.1;
const HEAD: f32 = 0.19;
/// How far a fan's wind reaches to each side, and up and down, in tiles.
pub const DRAUGHT: f32 = 1.5;
/// In tiles.
pub const PLATFORM_THICKNESS: f32 = 0.4;

/// The machines' time, in ticks from the start of the clock. A guest's ball must find them moving evenly, so there
/// it goes by the ball's ticks, and is drawn gently towards the host's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clockwork(pub f32);

impl Clockwork {
    pub fn at(now: Tick, track: &Track) -> Self {
        Self(now.0 as f32 - track.go.0 as f32)
    }

    pub fn seconds(self) -> f32 {
        self.0 * TICK
    }
}

pub(super) struct KeepTime;

impl<'a> System<'a> for KeepTime {
    type SystemData = (
        Write<'a, Clockwork>,
        ReadExpect<'a, Tick>,
        ReadExpect<'a, Beat>,
        ReadExpect<'a, Track>,
        ReadStorage<'a, Pilot>,
    );

    fn run(&mut self, (mut clockwork, now, beat, track, pilots): Self::SystemData) {
        let hosts = Clockwork::at(*now, &track);
        let behind = hosts.0 - (clockwork.0 + 1.0);
        match *beat {
            Beat::Shadows if !pilots.is_empty() => {}
            Beat::Masters if behind.abs() < 120.0 => clockwork.0 += 1.0 + (behind * 0.02).clamp(-0.25, 0.25),
            _ => *clockwork = hosts,
        }
    }
}

/// Where something is that goes to and fro along its path, easing in and out and pausing at each stop,
/// and the stop that it is pausing at.
pub fn along_path(thing: &Thing, seconds: f32) -> (Vec3, Option<usize>) {
    let (path, last, pause) = (&thing.path, thing.path.len() - 1, *thing.kind.pause);
    let legs = (0..last).map(|from| (from, from + 1)).chain((0..last).rev().map(|to| (to + 1, to)));
    let legs = legs.map(|(from, to)| (from, to, (path[to] - path[from]).norm() / thing.kind.speed.max(0.01)));
    let cycle: f32 = legs.clone().map(|leg| leg.2 + pause).sum();
    let mut left = (seconds + thing.phase * cycle).rem_euclid(cycle.max(1e-3));
    for (from, to, duration) in legs {
        if left < pause {
            return (path[from], Some(from));
        } else if left < pause + duration {
            let share = (left - pause) / duration;
            return (path[from].lerp(&path[to], share * share * (3.0 - 2.0 * share)), None);
        }
        left -= pause + duration;
    }
    (path[0], Some(0))
}

/// A hammer swings across the way that it faces.
pub struct Swing {
    pub pivot: Vec3,
    /// In radians, towards its right.
    pub angle: f32,
    pub head: Vec3,
    pub radius: f32,
}

pub fn swing(hammer: &Thing, seconds: f32) -> Swing {
    let (arm, right) = (*hammer.kind.reach, hammer.facing.turned(1).vector().cast::<f32>());
    let angle = SWING * libm::sinf((seconds / *hammer.kind.period + hammer.phase).rem_euclid(1.0) * TAU);
    let pivot = hammer.position + Vec3::y() * (arm + (arm * HEAD).max(RADIUS));
    let head = pivot + (right * libm::sinf(angle) - Vec3::y() * libm::cosf(angle)) * arm;
    Swing { pivot, angle, head, radius: arm * HEAD }
}

/// How hard a fan blows, from 0 to 1. With a period, it rests for half of each.
pub fn gust(fan: &Thing, seconds: f32) -> f32 {
    if *fan.kind.period == 0.0 {
        return 1.0;
    }
    (libm::sinf((seconds / *fan.kind.period + fan.phase).rem_euclid(1.0) * TAU) * 3.0).clamp(0.0, 1.0)
}

/// What a fan's wind adds to a ball's velocity each second. It dies down over its last tile.
pub fn wind(fan: &Thing, seconds: f32, at: Vec3) -> Vec3 {
    let (way, off): (Vec2, _) = (fan.facing.vector().xz().cast(), at - fan.position);
    let along = off.xz().dot(&way);
    if along <= 0.0
        || along >= *fan.kind.reach
        || off.xz().perp(&way).abs().max((off.y - RADIUS).abs()) > DRAUGHT
    {
        return Vec3::zeros();
    }
    flat(way) * *fan.kind.force * gust(fan, seconds) * (*fan.kind.reach - along).min(1.0)
}

/// The velocity that takes a ball from where it is to a catapult's target.
pub fn throw(catapult: &Thing, from: Vec3, gravity: f32) -> Vec3 {
    let target = catapult.path[catapult.path.len() - 1] + Vec3::y() * RADIUS;
    let peak = from.y.max(target.y) + *catapult.kind.height;
    let [up, down] = [from.y, target.y].map(|end| (2.0 * (peak - end) / gravity).sqrt());
    flat((target - from).xz() / (up + down)) + Vec3::y() * (gravity * up)
}
