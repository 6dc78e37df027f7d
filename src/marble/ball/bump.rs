//! Bumps between balls whose masters are on different machines, which no physics sees together.
//!
//! Whoever notices first takes its share at once and claims the bump. The host passes on one claim for each bump,
//! and both masters end up with exactly that impulse and its opposite.

use specs::prelude::*;

use crate::marble::board::Board;
use crate::marble::message::Impulse;
use crate::marble::{Body, Claim, Message, Post, RADIUS, Roller, TICK, Vec3, unit};
use crate::sim::{Beat, Shadow, SubjectId};

/// After a bump, the ticks until the other's shadow can be trusted to show it.
const QUIET: u32 = 18;
/// The ticks that a claim waits for the host's word, which never comes if it was refused.
const PENDING: u32 = 90;
/// Balls that overlap are pushed apart at this many tiles a second for each tile of overlap.
const PARTING: f32 = 2.0;
/// Slower than this, in tiles a second, it is no bump.
const SOFTEST: f32 = 0.2;

impl Roller {
    pub(in crate::marble) fn settle_bump(&mut self, body: &mut Body, other: SubjectId, impulse: Vec3) {
        let taken = self.bumps.insert(other, (Vec3::zeros(), QUIET)).map_or(Vec3::zeros(), |bump| bump.0);
        body.velocity += (impulse - taken) / self.mass;
    }
}

pub struct Bump;

impl<'a> System<'a> for Bump {
    type SystemData = (Board<'a>, ReadStorage<'a, Shadow>, WriteExpect<'a, Post>, ReadExpect<'a, Beat>);

    fn run(&mut self, (mut board, shadows, mut post, beat): Self::SystemData) {
        if *beat == Beat::Shadows {
            return;
        }
        let others = (&board.ids, &board.motions, &shadows).join();
        let others: Vec<_> =
            others.filter_map(|(&id, motion, _)| Some((id, motion.body(), board.mass(id)?))).collect();
        let (at, bounce) = (*board.now, *board.track.course.tuning().ball_bounce);
        for (&id, body, roller) in (&board.ids, &mut board.bodies, &mut board.rollers).join() {
            roller.bumps.retain(|_, bump| {
                bump.1 -= 1;
                bump.1 > 0
            });
            for &(other, shadow, mass) in others.iter().filter(|_| roller.solid) {
                let Some(change) =
                    parting(body, &shadow, bounce).filter(|_| !roller.bumps.contains_key(&other))
                else {
                    continue;
                };
                let impulse = Impulse::new(change * (roller.mass * mass / (roller.mass + mass)));
                body.velocity += impulse.vector() / roller.mass;
                roller.bumps.insert(other, (impulse.vector(), PENDING));
                post.send(id, SubjectId::HOST, Message::Claim(Claim::Bumped { other, impulse, at }));
            }
        }
    }
}

/// How much one ball's velocity must change against another's, if they have met in this tick.
fn parting(own: &Body, other: &Body, bounce: f32) -> Option<Vec3> {
    let (apart, velocity) = (own.position - other.position, own.velocity - other.velocity);
    let overlap = Some(2.0 * RADIUS - apart.norm()).filter(|&overlap| overlap > 0.0)?;
    // Back to the moment that they touched, which decides the direction.
    let (speed, along) = (velocity.norm_squared().max(1e-6), apart.dot(&velocity));
    let since =
        (along + (along * along + speed * (4.0 * RADIUS * RADIUS - apart.norm_squared())).sqrt()) / speed;
    let normal = unit(apart - velocity * since.min(TICK));
    let closing = -velocity.dot(&normal);
    let change = closing + (closing * bounce).max(overlap * PARTING);
    (change > SOFTEST).then(|| normal * change)
}
