//! What comes of items. A ball has no inventory, so each takes effect at once.

use super::Court;
use crate::content::{Effect, Seconds, Status};
use crate::marble::Event;
use crate::sim::{Mode, SubjectId, Tick};

impl Court<'_, '_> {
    pub(super) fn take(&mut self, ball: SubjectId, item: u16) -> Option<()> {
        let track = &self.board.track;
        track
            .course
            .pickups
            .get(usize::from(item))
            .filter(|it| !it.kind.fixed && !track.taken.contains(&item))?;
        self.decree(Event::Took { ball, item });
        self.take_effect(ball, item)
    }

    pub(super) fn take_effect(&mut self, ball: SubjectId, item: u16) -> Option<()> {
        let (course, now) = (self.board.track.course.clone(), self.now);
        let pickup = &course.pickups[usize::from(item)];
        for effect in &pickup.kind.effects {
            let player = self.board.player(ball)?;
            match *effect {
                Effect::Score(points) => self.decree(Event::Scored {
                    ball,
                    points: u32::from(points) << u8::from(player.has(Status::Double, now)),
                }),
                Effect::Time(seconds) => self.gain_time(ball, seconds),
                Effect::Grant { status, seconds } => {
                    let from = player.statuses.get(&status).map_or(now, |&until| until.max(now));
                    self.decree(Event::Granted { ball, status, until: from.after(seconds) })
                }
                Effect::Stun { seconds, .. } => self.decree(Event::Stunned { until: now.after(seconds) }),
                Effect::Teleport => self.decree(Event::Placed { ball, spot: pickup.link? }),
                Effect::Checkpoint if player.checkpoint != pickup.spot => {
                    if self.is_death_trap(pickup.spot) {
                        continue;
                    }
                    self.decree(Event::Checkpoint { ball, spot: pickup.spot })
                }
                Effect::Recall => self.decree(Event::Placed { ball, spot: player.checkpoint }),
                Effect::Checkpoint
                | Effect::Life
                | Effect::Reverse(_)
                | Effect::Open(_)
                | Effect::SwitchLights => None,
            };
        }
        Some(())
    }

    pub(super) fn gain_time(&mut self, ball: SubjectId, seconds: Seconds) -> Option<()> {
        let (ticks, shared) = (Tick::count(seconds), self.board.track.mode == Mode::Coop);
        (ticks > 0).then(|| self.decree(Event::GainedTime { ball, ticks, shared }))?
    }
}
