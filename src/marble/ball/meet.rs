//! A player's ball tells the host what it has run into.

use specs::prelude::*;

use super::Pilot;
use crate::content::{Behaviour, Status};
use crate::marble::board::Board;
use crate::marble::{Body, Claim, Fate, Message, Player, Post, RADIUS, Roller, Soundness, Track, Vec3};
use crate::sim::{Beat, SubjectId, Tick};
use crate::world::{spot, spots};

/// In tiles from a ball's centre: to that of an item that it takes, and to that of a creature that gets it.
const GRASP: f32 = 0.95;
const BITE: f32 = 0.75;
/// A ball goes through a gate up to this many tiles above it.
const GATE_HEIGHT: f32 = 3.0;

pub struct Meet;

impl<'a> System<'a> for Meet {
    type SystemData = (Board<'a>, WriteStorage<'a, Pilot>, WriteExpect<'a, Post>, ReadExpect<'a, Beat>);

    fn run(&mut self, (board, mut pilots, mut post, beat): Self::SystemData) {
        let (track, now) = (&*board.track, *board.now);
        for (&id, pilot, player, body, roller) in
            (&board.ids, &mut pilots, &board.players, &board.bodies, &board.rollers).join()
        {
            if *beat == Beat::Shadows || !player.is_rolling() || roller.still {
                continue;
            }
            let under = roller.footing.and_then(|footing| footing.spot);
            pilot.rest = under.filter(|&spot| track.is_restful(spot)).unwrap_or(pilot.rest);
            let lost = fate(&board, player, body, roller).map(|fate| Claim::Lost { fate, rest: pilot.rest });
            for claim in
                items(track, player, body, now).chain(entry(track, pilot, body, roller, now)).chain(lost)
            {
                post.send(id, SubjectId::HOST, Message::Claim(claim));
            }
        }
    }
}

fn items(track: &Track, player: &Player, body: &Body, now: Tick) -> impl Iterator<Item = Claim> {
    let reach =
        if player.has(Status::Magnet, now) { GRASP.max(*track.course.tuning().magnet_radius) } else { GRASP };
    let [low, high] = [-reach, reach].map(|reach| spot(body.position.xz().add_scalar(reach)));
    let is_in_reach = move |&item: &u16| {
        let pickup = &track.course.pickups[usize::from(item)];
        !pickup.kind.fixed && (pickup.position + Vec3::y() * RADIUS - body.position).norm() < reach
    };
    spots(low, high).filter_map(|spot| track.item(spot)).filter(is_in_reach).map(Claim::Touched)
}

/// Only tiles where something comes of it are claimed.
fn entry(track: &Track, pilot: &mut Pilot, body: &Body, roller: &Roller, at: Tick) -> Option<Claim> {
    let (spot, touches) = (spot(body.position.xz()), roller.footing.is_some());
    let (ground, is_low) = (track.ground(spot)?, body.position.y < track.field.top(spot)?.y + GATE_HEIGHT);
    let before = pilot.visited.filter(|it| it.0 == spot).map(|it| it.1);
    pilot.visited = is_low.then_some((spot, touches || before == Some(true)));
    let has_pad = track.item(spot).is_some_and(|item| track.course.pickups[usize::from(item)].kind.fixed);
    let cracks = touches && ground.kind.crumbles.is_some() && track.soundness(spot) == Soundness::Whole;
    let passes = is_low && before.is_none() && track.course.gate_at(spot).is_some();
    (passes || cracks || (has_pad && touches && before != Some(true))).then_some(Claim::Entered { spot, at })
}

fn fate(board: &Board, player: &Player, body: &Body, roller: &Roller) -> Option<Fate> {
    let (track, now) = (&*board.track, *board.now);
    if roller.footing.is_none() && track.has_lost(body) {
        return Some(Fate::Fell);
    } else if !player.can_be_harmed(now) {
        return None;
    } else if roller.footing.and_then(|it| track.ground(it.spot?)).is_some_and(|it| it.kind.deadly) {
        return Some(Fate::Dissolved);
    }
    let mut near = (&board.creatures, &board.motions)
        .join()
        .filter(|it| track.stunned <= now && (it.1.position() - body.position).norm() < BITE);
    near.find_map(|(creature, _)| match track.course.things[creature.0].kind.behaviour {
        Behaviour::Hopper => Some(Fate::Swallowed),
        Behaviour::Creeper => Some(Fate::Dissolved),
        _ => None,
    })
}
