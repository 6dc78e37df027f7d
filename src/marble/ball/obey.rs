//! A ball obeys its player's commands, and the host's word on where it is and whether it may roll.

use serde::Serialize;
use specs::Component;
use specs::prelude::*;

use crate::content::Status;
use crate::marble::board::Board;
use crate::marble::{Body, Claim, Command, Fate, Life, Message, Post, Roller, Vec2};
use crate::sim::{Beat, Group, SubjectId};
use crate::world::{Spot, spot};

/// The share of its speed that a ball keeps in each tick after it has finished.
const BRAKE: f32 = 0.9;

/// What only the master of a player's ball knows.
#[derive(Component, Clone, Debug, Default, Serialize)]
pub struct Pilot {
    /// The placing that its body follows from.
    placed: Option<u8>,
    steering: [i8; 2],
    /// The last level tile that it has touched.
    pub rest: Spot,
    /// The tile that it has last been at, and whether it touched it.
    pub visited: Option<(Spot, bool)>,
}

pub struct Obey;

impl<'a> System<'a> for Obey {
    type SystemData =
        (Board<'a>, Entities<'a>, WriteStorage<'a, Pilot>, WriteExpect<'a, Post>, ReadExpect<'a, Beat>);

    fn run(&mut self, (mut board, entities, mut pilots, mut post, beat): Self::SystemData) {
        if *beat == Beat::Shadows {
            return;
        }
        let (now, track) = (*board.now, &*board.track);
        for (entity, &id, pilot, player, motion) in
            (&entities, &board.ids, &mut pilots, &board.players, &board.motions).join()
        {
            if pilot.placed.replace(player.placed) != Some(player.placed) {
                pilot.rest = spot(motion.position().xz());
                pilot.visited = Some((pilot.rest, true));
                _ = board.bodies.insert(entity, Body::at(motion.position()));
                _ = board.rollers.insert(entity, Roller { mass: 1.0, ..Roller::default() });
            }
            // A tap that begins and ends within one tick counts for that tick.
            let (mut tapped, mut recalls) = (None, false);
            for envelope in post.inbox(id, Group::Players) {
                match envelope.message {
                    Message::Command(Command::Steer(way)) => {
                        (pilot.steering, tapped) = (way, Some(way).filter(|&it| it != [0; 2]).or(tapped))
                    }
                    Message::Command(Command::Recall) => recalls = true,
                    _ => {}
                }
            }
            let is_under_way = player.is_rolling() && now > track.go;
            if recalls && is_under_way {
                post.send(
                    id,
                    SubjectId::HOST,
                    Message::Claim(Claim::Lost { fate: Fate::Recalled, rest: pilot.rest }),
                );
            }
            let (Some(body), Some(roller)) = (board.bodies.get_mut(entity), board.rollers.get_mut(entity))
            else {
                continue;
            };
            let steering = Vec2::from(tapped.unwrap_or(pilot.steering).map(f32::from)) / 127.0;
            let tuning = track.course.tuning();
            roller.steering = steering.cap_magnitude(1.0) * f32::from(is_under_way);
            roller.speed = *tuning.speed * if player.has(Status::Haste, now) { *tuning.haste } else { 1.0 };
            roller.solid = player.is_solid(now);
            roller.still = match player.life {
                Life::Absent => true,
                Life::Rolling => now <= track.go,
                Life::Lost { fate, .. } => fate != Fate::Fell,
                Life::Finished => body.position.y < track.field.heights().0 - 50.0,
            };
            if roller.still {
                *body = Body::at(body.position);
            } else if player.life == Life::Finished {
                (body.velocity.x, body.velocity.z, body.spin) =
                    (body.velocity.x * BRAKE, body.velocity.z * BRAKE, body.spin * BRAKE);
            }
        }
    }
}
