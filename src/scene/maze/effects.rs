//! Every event answers at once in the picture.

use specs::{World, WorldExt};

use super::MazeStage;
use super::cast::HEART;
use super::props::BEAD_HEIGHT;
use crate::content::Status;
use crate::maze::Event;
use crate::scene::tints::{GOLD, SHIELD, WHITE};
use crate::scene::{Vec3, foot};
use crate::sim::{Outcome, Tick};

/// Smaller scores get no floating number.
const NOTABLE: u32 = 50;
const EMBER: Vec3 = Vec3::new(1.0, 0.55, 0.2);

impl MazeStage {
    pub(super) fn react(&mut self, event: Event, world: &World) {
        let (particles, up, me) = (&mut self.particles, Vec3::y() * HEART, self.cast.spotlight.followed);
        match event {
            Event::Took { orb, item, .. } | Event::Used { orb, item, .. } => {
                let Some(kind) = self.level.items.get(usize::from(item.0)).map(|item| &item.kind) else {
                    return;
                };
                if let Event::Took { cell, .. } = event {
                    let (count, speed) = if kind.pellet { (4, 1.0) } else { (16, 1.8) };
                    particles.burst(foot(cell) + Vec3::y() * BEAD_HEIGHT, kind.color.vector(), count, speed);
                    self.cast.squash(orb);
                } else {
                    particles.ripple(self.cast.position(orb), kind.color.vector(), 1.2);
                }
                if orb == me && !kind.pellet && (kind.fixed || matches!(event, Event::Took { .. })) {
                    self.found = Some((item, *world.read_resource::<Tick>()));
                }
            }
            Event::Scored { points, cell, .. } if points >= NOTABLE => {
                particles.label(foot(cell) + Vec3::y(), format!("+{points}"));
            }
            Event::Granted { orb, status: Status::Shield, .. } => {
                particles.ripple(self.cast.position(orb), SHIELD, 4.0)
            }
            Event::Fired { from, toward, length } => {
                let reach = toward.vector().cast() * (f32::from(length) + 0.4);
                particles.beam(foot(from) + up, foot(from) + up + reach, SHIELD);
            }
            Event::Stunned { monster, .. } => {
                particles.burst(self.cast.position(monster) + up, SHIELD, 8, 1.4)
            }
            Event::Caught { monster, .. } => {
                particles.burst(self.cast.position(monster) + up, WHITE, 36, 2.8);
                particles.ripple(self.cast.position(monster), WHITE, 1.8);
            }
            Event::Died { orb, .. } => {
                particles.burst(self.cast.position(orb) + up, EMBER, 48, 2.6);
                if orb == me {
                    self.rig.shake();
                }
            }
            Event::Returned { subject } => particles.ripple(self.cast.position(subject), WHITE, 1.5),
            Event::Sent { from, to, .. } => {
                [from, to].into_iter().for_each(|at| particles.burst(foot(at) + up, SHIELD, 20, 1.8))
            }
            Event::Block { cell, .. } if self.level.extent().contains(cell) => {
                particles.burst(foot(cell) + up * 0.5, self.level.theme().cap.color.vector(), 14, 1.4);
                self.lamps.forget_near(cell);
            }
            Event::Grew { cell, .. } if self.level.extent().contains(cell) => self.lamps.forget_near(cell),
            Event::Ended(Outcome::Won) => particles.burst(self.cast.position(me) + up, GOLD, 160, 4.0),
            _ => {}
        }
    }
}
