//! Masters speak up when coasting would leave their shadows too far off.

use specs::Component;
use specs::prelude::*;

use super::board::Board;
use super::{Message, Motion, Post, TICK, Vec3};
use crate::sim::{Beat, Master};

/// How far a shadow may be off: in tiles, tiles a second, and radians a second.
const TOLERANCE: [f32; 3] = [0.04, 1.2, 6.0];
/// A sharper change of speed than this, in tiles a second each second, is a hit and will not go on.
const SHARPEST: f32 = 50.0;

/// A master's velocity a tick ago.
#[derive(Component, Default)]
pub struct Before(Vec3);

pub struct Announce;

impl<'a> System<'a> for Announce {
    type SystemData = (
        Board<'a>,
        Entities<'a>,
        ReadStorage<'a, Master>,
        WriteStorage<'a, Before>,
        WriteExpect<'a, Post>,
        ReadExpect<'a, Beat>,
    );

    fn run(&mut self, (mut board, entities, masters, mut before, mut post, beat): Self::SystemData) {
        if *beat == Beat::Shadows {
            return;
        }
        for (entity, &id, motion, body, _) in
            (&entities, &board.ids, &mut board.motions, board.bodies.maybe(), &masters).join()
        {
            motion.coast();
            let Some(body) = body else { continue };
            let earlier = before.insert(entity, Before(body.velocity)).ok().flatten().unwrap_or_default();
            let shown = motion.body();
            let errors =
                [shown.position - body.position, shown.velocity - body.velocity, shown.spin - body.spin];
            let has_stopped = body.velocity.norm() < 0.01 && shown.velocity.norm() >= 0.01;
            if has_stopped || errors.iter().zip(TOLERANCE).any(|(error, most)| error.norm() > most) {
                let acceleration = (body.velocity - earlier.0) / TICK;
                let goes_on = acceleration.norm() < SHARPEST && !has_stopped;
                *motion = Motion::of(body, acceleration * f32::from(goes_on));
                post.send(id, id, Message::Moved(*motion));
            }
        }
    }
}
