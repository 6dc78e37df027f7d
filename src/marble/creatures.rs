//! The masters of loose balls, rivals, hoppers and creepers.

use serde::Serialize;
use specs::Component;
use specs::prelude::*;

use super::board::Board;
use super::{Body, Clockwork, RADIUS, Roller, TICK, Track, Vec2, Vec3, flat, machines, unit};
use crate::content::{Behaviour, Status, Thing};
use crate::sim::{Beat, Random, Tick};
use crate::world::{middle, spot, spots};

/// A ball that lies still is left out of the physics while no player is within this many tiles.
const WAKEFUL: f32 = 24.0;
/// The ticks that a fallen ball stays away, and the height that it drops back from.
const AWAY: u32 = 2 * Tick::PER_SECOND;
const DROP: f32 = 3.0;
/// How far a hopper can hop and how high it does, in tiles, and the share of its period that it is in the air.
const HOP: (i32, f32) = (2, 1.3);
const FLIGHT: f32 = 0.5;

#[derive(Component, Clone, Debug, Default, Serialize)]
pub struct Mind {
    /// Of a ball, since it fell; of a hopper, into its period.
    ticks: u32,
    /// Where a hopper's hop begins and ends.
    hop: Option<(Vec3, Vec3)>,
}

/// Where a creature's centre is at home.
pub fn home(thing: &Thing, track: &Track) -> Vec3 {
    track.resting(thing.spot).unwrap_or(thing.position)
}

pub struct Think;

impl<'a> System<'a> for Think {
    type SystemData = (
        Board<'a>,
        WriteStorage<'a, Mind>,
        WriteExpect<'a, Random>,
        ReadExpect<'a, Clockwork>,
        ReadExpect<'a, Beat>,
    );

    fn run(&mut self, (mut board, mut minds, mut random, clockwork, beat): Self::SystemData) {
        if *beat == Beat::Shadows {
            return;
        }
        let (track, now) = (&*board.track, *board.now);
        let players = (&board.players, &board.motions).join().filter(|it| it.0.is_rolling());
        let players: Vec<(Body, bool)> = players
            .map(|(it, motion)| {
                (motion.body(), now > track.go && it.can_be_harmed(now) && !it.has(Status::Cloak, now))
            })
            .collect();
        for (creature, mind, body, roller) in
            (&board.creatures, &mut minds, &mut board.bodies, (&mut board.rollers).maybe()).join()
        {
            let (thing, is_free) = (&track.course.things[creature.0], track.stunned <= now);
            let distance = |player: &Body| (player.position - body.position).norm();
            let in_reach = players
                .iter()
                .filter(|it| it.1 && (it.0.position - thing.position).norm() <= *thing.kind.reach);
            let prey = in_reach.map(|it| it.0).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let is_watched = players.iter().any(|player| distance(&player.0) < WAKEFUL);
            match (thing.kind.behaviour, roller) {
                (behaviour, Some(roller)) => {
                    let rams = behaviour == Behaviour::Rival && is_free;
                    roller.steering = if rams { ram(thing, body, prey, track) } else { Vec2::zeros() };
                    roller.still =
                        !is_watched && body.velocity.norm() < 0.01 && roller.steering == Vec2::zeros();
                    come_back(thing, mind, body, roller, track);
                }
                (Behaviour::Hopper, _) if mind.hop.is_some() || (is_free && is_watched) => {
                    hop(thing, mind, body, prey, track, &mut random)
                }
                (Behaviour::Creeper, _) if is_free => creep(thing, body, prey, track, clockwork.seconds()),
                _ => body.velocity = Vec3::zeros(),
            }
        }
    }
}

/// Goes for where its prey is about to be, or else home, and brakes for edges.
fn ram(thing: &Thing, body: &Body, prey: Option<Body>, track: &Track) -> Vec2 {
    let (here, velocity) = (body.position.xz(), body.velocity.xz());
    let is_safe = |off: Vec2| {
        track.field.at(here + off + unit(off) * RADIUS).is_some_and(|ground| ground.0 > body.position.y - 1.5)
    };
    let wanted = match prey {
        _ if velocity.norm() > 0.3 && !is_safe(velocity * 0.3) => return -unit(velocity),
        Some(prey) => unit(prey.position.xz() + prey.velocity.xz() * 0.3 - here),
        None if (thing.position.xz() - here).norm() < 1.0 => Vec2::zeros(),
        None => ((thing.position.xz() - here) * 0.3 - velocity * 0.1).cap_magnitude(0.6),
    };
    wanted * f32::from(is_safe(wanted * 0.2))
}

fn come_back(thing: &Thing, mind: &mut Mind, body: &mut Body, roller: &Roller, track: &Track) {
    mind.ticks += u32::from(mind.ticks > 0 || (roller.footing.is_none() && track.has_lost(body)));
    if mind.ticks > AWAY {
        (mind.ticks, *body) =
            (0, Body { velocity: -Vec3::y(), ..Body::at(home(thing, track) + Vec3::y() * DROP) });
    }
}

/// Sits, and then hops to the tile nearest to where its prey is heading, or to any.
fn hop(
    thing: &Thing,
    mind: &mut Mind,
    body: &mut Body,
    prey: Option<Body>,
    track: &Track,
    random: &mut Random,
) {
    let period = Tick::count(thing.kind.period);
    let flight = (period as f32 * FLIGHT) as u32;
    mind.ticks += 1;
    if mind.ticks == period - flight {
        let here = spot(body.position.xz());
        let is_fit = |to: &Vec3| {
            (to.y - body.position.y).abs() <= 1.0 && (to - thing.position).xz().norm() <= *thing.kind.reach
        };
        let places = spots(here.add_scalar(-HOP.0), here.add_scalar(HOP.0))
            .filter(|&it| track.ground(it).is_some_and(|it| it.kind.is_calm()));
        let wish = match prey {
            Some(prey) => prey.position.xz() + prey.velocity.xz() * (flight as f32 * TICK * 0.6),
            None => middle(here) + Vec2::from_fn(|_, _| random.0.i32(-HOP.0..=HOP.0) as f32),
        };
        let miss = |to: &Vec3| (to.xz() - wish).norm();
        let to = places
            .filter_map(|it| track.resting(it))
            .filter(is_fit)
            .min_by(|a, b| miss(a).total_cmp(&miss(b)));
        mind.hop = Some((body.position, to.unwrap_or(body.position)));
    }
    let Some((from, to)) = mind.hop else { return };
    let (share, seconds) = ((mind.ticks + flight - period) as f32 / flight as f32, flight as f32 * TICK);
    body.position = from.lerp(&to, share) + Vec3::y() * (4.0 * HOP.1 * share * (1.0 - share));
    body.velocity = (to - from + Vec3::y() * (4.0 * HOP.1 * (1.0 - 2.0 * share))) / seconds;
    if mind.ticks >= period {
        // A moment's difference keeps neighbours out of step.
        (mind.ticks, mind.hop, *body) = (random.0.u32(..=(period - flight) / 3), None, Body::at(to));
    }
}

/// Keeps to its path if it has one, and otherwise goes after its prey, over any ground with no step.
fn creep(thing: &Thing, body: &mut Body, prey: Option<Body>, track: &Track, seconds: f32) {
    let (goal, pace) = match prey {
        _ if thing.path.len() > 1 => (machines::along_path(thing, seconds).0, 2.0),
        Some(prey) => (prey.position, 1.0),
        None => (thing.position, 0.5),
    };
    let next =
        body.position + flat((goal - body.position).xz()).cap_magnitude(*thing.kind.speed * pace * TICK);
    let ground = track
        .field
        .at(next.xz())
        .map(|it| it.0 + RADIUS)
        .filter(|height| (height - body.position.y).abs() < 0.2);
    let next = ground.map_or(body.position, |height| Vec3::new(next.x, height, next.z));
    (body.velocity, body.position) = ((next - body.position) / TICK, next);
}
