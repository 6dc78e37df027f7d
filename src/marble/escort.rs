//! The host's check on a guest's ball: it follows the master's ticks one by one, and passes on only what is possible.

use std::collections::BTreeSet;

use specs::prelude::*;

use super::board::Board;
use super::{Claim, Fate, MOST_SPEED, Message, Motion, TICK, Vec3};
use crate::content::Status;
use crate::sim::{Envelope, History, Stride, SubjectId, Tick};
use crate::world::{Spot, spot, spots};

/// What a motion may be off by, in tiles, and how far from something a ball may say that it has met it.
const SLACK: f32 = 0.2;
const NEAR: f32 = 4.0;
const MOST_CLAIMS: usize = 64;

#[derive(Default)]
pub struct Escort {
    /// The master's motion after the last stride that counted, and the placing that it follows from.
    known: Option<(u8, Motion)>,
    /// Every tile that the ball has been over.
    trail: BTreeSet<[i32; 2]>,
}

impl Escort {
    pub fn follow(
        &mut self,
        ball: SubjectId,
        strides: Vec<Stride<Message>>,
        world: &World,
        history: &History,
    ) -> Vec<Envelope<Message>> {
        let board: Board = world.system_data();
        let (Some(player), Some(&shown)) = (board.player(ball), board.motion(ball)) else {
            return Vec::new();
        };
        let mut motion = self.known.filter(|known| known.0 == player.placed).map_or(shown, |known| known.1);
        let (mut claims, mut strode) = (Vec::new(), false);
        for stride in strides.iter().filter(|stride| stride.placed == player.placed) {
            let mut next = motion;
            next.coast();
            let announced = stride
                .messages
                .iter()
                .find_map(|it| if let Message::Moved(to) = it { Some(*to) } else { None });
            let next = announced.unwrap_or(next);
            let (from, to) = (motion.position(), next.position());
            let farthest = if *board.now > board.track.go { MOST_SPEED * TICK + SLACK } else { 0.0 };
            let is_too_fast = (to - from).norm() > farthest || next.body().velocity.norm() > 2.0 * MOST_SPEED;
            if is_too_fast || (player.is_rolling() && board.track.buries(to + Vec3::y() * SLACK)) {
                claims.push(Claim::Lost { fate: Fate::Fell, rest: spot(from.xz()) });
                break;
            }
            self.trail
                .extend(board.track.field.index(spot(to.xz())).map(|_| <[i32; 2]>::from(spot(to.xz()))));
            let made = stride
                .messages
                .iter()
                .filter_map(|it| if let Message::Claim(claim) = it { Some(*claim) } else { None });
            claims.extend(made.take(MOST_CLAIMS).filter_map(|claim| {
                self.believe(claim, ball, (to, motion.body().velocity), &board, history)
            }));
            (motion, strode) = (next, true);
        }
        self.known = Some((player.placed, motion));

        let mut coasted = shown;
        coasted.coast();
        let wanted = if strode { motion } else { Motion::at(motion.position()) };
        let moved = (wanted != coasted).then_some((ball, Message::Moved(wanted)));
        let claims = claims.into_iter().map(|claim| (SubjectId::HOST, Message::Claim(claim)));
        moved
            .into_iter()
            .chain(claims)
            .map(|(to, message)| Envelope { from: ball, to: to.into(), message })
            .collect()
    }

    fn believe(
        &self,
        claim: Claim,
        ball: SubjectId,
        (position, velocity): (Vec3, Vec3),
        board: &Board,
        history: &History,
    ) -> Option<Claim> {
        let course = &board.track.course;
        let within = |spot: Spot, reach: f32| (crate::world::middle(spot) - position.xz()).norm() <= reach;
        let is_likely = match claim {
            Claim::Entered { spot, .. } => within(spot, 1.0),
            Claim::Touched(item) => {
                // A magnet runs out here a moment before it does for the guest.
                let pulls = board.player(ball)?.has(Status::Magnet, board.now.minus(Tick::PER_SECOND));
                let reach = if pulls { course.tuning().magnet_radius.max(1.0) } else { 1.0 };
                within(course.pickups.get(usize::from(item))?.spot, reach + SLACK)
            }
            Claim::Bumped { other, impulse, .. } => {
                let hardest = 2.0
                    * (velocity.norm()
                        + board.motion(other)?.body().velocity.norm()
                        + *course.tuning().speed);
                impulse.vector().norm() <= hardest
                    && history.places_of(other).any(|cell| within(cell.xz(), NEAR))
            }
            Claim::Lost { fate, rest } => {
                let known = course.field.index(rest).is_some()
                    && spots(rest.add_scalar(-1), rest.add_scalar(1))
                        .any(|near| self.trail.contains(&<[i32; 2]>::from(near)));
                return Some(Claim::Lost {
                    fate,
                    rest: if known { rest } else { board.player(ball)?.checkpoint },
                });
            }
        };
        is_likely.then_some(claim)
    }
}
