//! Every event and every hit answers at once in the picture.

use specs::World;

use super::MarbleStage;
use super::cast::Hit;
use crate::content::Status;
use crate::marble::{Event, Fate, RADIUS, Soundness, Track};
use crate::scene::Vec3;
use crate::scene::tints::{GOLD, SHIELD, WHITE};
use crate::sim::Tick;

const ACID: Vec3 = Vec3::new(0.6, 1.0, 0.2);
const GREEN: Vec3 = Vec3::new(0.3, 1.0, 0.6);

impl MarbleStage {
    /// As many sparks as the hit was hard.
    pub(super) fn show_hit(&mut self, Hit { subject, position, change }: Hit, world: &World) {
        let (strength, at) = (change.norm().min(20.0), position - change.normalize() * RADIUS);
        let count = if subject.is_seat() { strength * 1.2 } else { strength * 0.3 };
        self.particles.burst(at, WHITE, count as usize, 0.6 + strength * 0.15);
        if change.y > 0.5 * change.norm() {
            self.props
                .throw_from(position - change / Tick::PER_SECOND as f32, world.fetch::<Tick>().seconds());
        }
    }

    pub(super) fn react(&mut self, event: Event, world: &World) {
        let (particles, cast, me) = (&mut self.particles, &self.cast, self.cast.spotlight.followed);
        let foot = |ball| cast.position(ball) - Vec3::y() * RADIUS;
        match event {
            Event::Took { item, .. } => {
                let Some(pickup) = self.course.pickups.get(usize::from(item)) else { return };
                particles.burst(pickup.position + Vec3::y() * RADIUS, pickup.kind.color.vector(), 18, 2.2);
            }
            Event::Scored { ball, points } if ball == me && points > 0 => {
                particles.label(cast.position(ball) + Vec3::y() * 1.7, format!("+{points}"))
            }
            Event::GainedTime { ball, ticks, shared } if ball == me || shared => {
                self.gained = Some((ticks, *world.fetch()))
            }
            Event::Granted { ball, status, .. } if status != Status::Safe => {
                particles.ripple(foot(ball), SHIELD, 3.0)
            }
            Event::Checkpoint { ball, .. } => {
                particles.ripple(foot(ball), GREEN, 3.5);
                particles.burst(cast.position(ball), GREEN, 24, 3.0);
            }
            Event::Lost { ball, fate, .. } if fate != Fate::Fell => {
                particles.burst(
                    cast.position(ball),
                    if fate == Fate::Dissolved { ACID } else { WHITE },
                    48,
                    2.6,
                );
                if ball == me && fate != Fate::Recalled {
                    self.rig.shake();
                }
            }
            Event::Placed { ball, .. } => {
                particles.ripple(foot(ball), WHITE, 2.0);
                if ball == me {
                    self.rig.jump();
                }
            }
            Event::Finished { ball, time: Some(_) } => particles.burst(cast.position(ball), GOLD, 140, 5.0),
            Event::Tile { spot, soundness } if soundness != Soundness::Whole => {
                let count = if soundness == Soundness::Gone { 10 } else { 3 };
                let color =
                    self.course.ground_at(spot).and_then(|it| self.course.theme().swatch(it.kind.color));
                let place = self.course.field.top(spot).zip(color);
                place
                    .into_iter()
                    .for_each(|(top, swatch)| particles.burst(top, swatch.color.vector(), count, 1.2));
            }
            Event::Grew { spot, .. } if world.fetch::<Track>().field.get(spot).is_none() => {
                if let Some((top, ground)) = self.course.field.top(spot).zip(self.course.ground_at(spot)) {
                    particles.burst(top, ground.own_color(self.course.theme()).vector(), 6, 1.0);
                    self.hear_crumbling(top);
                }
            }
            _ => {}
        }
    }
}
