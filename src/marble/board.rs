//! The state that all machines agree on, and the one place where events change it.

use specs::prelude::*;

use super::{Body, Creature, Event, Life, Message, Motion, Player, Post, Roller, Track, Vec3};
use crate::content::{Behaviour, Thing};
use crate::sim::{Directory, Group, Seating, SubjectId, Tick};

#[derive(SystemData)]
pub struct Board<'a> {
    pub now: ReadExpect<'a, Tick>,
    pub track: WriteExpect<'a, Track>,
    pub directory: ReadExpect<'a, Directory>,
    pub ids: ReadStorage<'a, SubjectId>,
    pub motions: WriteStorage<'a, Motion>,
    pub players: WriteStorage<'a, Player>,
    pub creatures: ReadStorage<'a, Creature>,
    /// Only masters have these two.
    pub bodies: WriteStorage<'a, Body>,
    pub rollers: WriteStorage<'a, Roller>,
}

impl Board<'_> {
    pub fn player(&self, ball: SubjectId) -> Option<&Player> {
        self.players.get(self.directory.entity(ball)?)
    }

    pub fn player_mut(&mut self, ball: SubjectId) -> Option<&mut Player> {
        self.players.get_mut(self.directory.entity(ball)?)
    }

    pub fn motion(&self, subject: SubjectId) -> Option<&Motion> {
        self.motions.get(self.directory.entity(subject)?)
    }

    pub fn motion_mut(&mut self, subject: SubjectId) -> Option<&mut Motion> {
        self.motions.get_mut(self.directory.entity(subject)?)
    }

    pub fn thing(&self, creature: SubjectId) -> Option<&Thing> {
        Some(&self.track.course.things[self.creatures.get(self.directory.entity(creature)?)?.0])
    }

    /// Of a subject that other balls knock into.
    pub fn mass(&self, subject: SubjectId) -> Option<f32> {
        match self.player(subject) {
            Some(player) => player.is_solid(*self.now).then_some(1.0),
            None => self
                .thing(subject)
                .map(|it| &it.kind)
                .filter(|it| matches!(it.behaviour, Behaviour::Ball | Behaviour::Rival))
                .map(|it| *it.mass),
        }
    }

    pub fn seat(&mut self, Seating { orb, seat, keep }: &Seating) -> Option<()> {
        let fresh = Player::absent(*self.track.starts().get(orb.seat_index())?);
        let player = self.player_mut(*orb)?;
        if !keep {
            *player = Player { placed: player.placed, ..fresh };
        }
        (player.life, player.placed) = (Life::Absent, player.placed.wrapping_add(1));
        player.statuses.clear();
        seat.iter().for_each(|seat| player.seat = seat.clone());
        Some(())
    }

    /// For the host: applies an event, and tells everyone if it has taken effect.
    pub fn decree(&mut self, post: &mut Post, event: Event) -> Option<()> {
        self.apply(event)?;
        post.send(SubjectId::HOST, Group::Everyone, Message::Event(event));
        Some(())
    }

    /// An event may come from a file, so one that names something unknown does nothing and gives `None`.
    pub fn apply(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Took { item, .. } => {
                self.track.course.pickups.get(usize::from(item))?;
                self.track.taken.insert(item);
            }
            Event::Scored { ball, points } => {
                let player = self.player_mut(ball)?;
                player.score = player.score.saturating_add(points);
            }
            Event::GainedTime { ball, ticks, shared } => {
                let bonus = if shared { &mut self.track.bonus } else { &mut self.player_mut(ball)?.bonus };
                *bonus = bonus.saturating_add(ticks);
            }
            Event::Granted { ball, status, until } => {
                _ = self.player_mut(ball)?.statuses.insert(status, until)
            }
            Event::Stunned { until } => self.track.stunned = until,
            Event::Checkpoint { ball, spot } => {
                let gate = self.track.course.field.get(spot).map(|_| self.track.course.gate_at(spot))?;
                let player = self.player_mut(ball)?;
                player.checkpoint = spot;
                player.gates.extend(gate);
            }
            Event::Lost { ball, fate, until, back } => {
                let player = self.player_mut(ball)?;
                (player.life, player.deaths) =
                    (Life::Lost { fate, until, back }, player.deaths.saturating_add(1));
                player.statuses.clear();
            }
            Event::Placed { ball, spot } => {
                let position = self.track.resting(spot)?;
                let player = self.player_mut(ball)?;
                player.life = if player.time.is_some() { Life::Finished } else { Life::Rolling };
                player.placed = player.placed.wrapping_add(1);
                *self.motion_mut(ball)? = Motion::at(position);
            }
            Event::Finished { ball, time } => {
                let player = self.player_mut(ball)?;
                (player.life, player.time) = (Life::Finished, time);
            }
            Event::Bumped { ball, other, impulse } => {
                self.bump(ball, other, impulse.vector());
                self.bump(other, ball, -impulse.vector());
            }
            Event::Tile { spot, soundness } | Event::Grew { spot, soundness } => {
                self.track.set_soundness(spot, soundness)?
            }
            Event::Ended(outcome) => self.track.outcome = outcome,
        }
        Some(())
    }

    /// Gives a master its share of a bump, less what it has already taken.
    fn bump(&mut self, ball: SubjectId, other: SubjectId, impulse: Vec3) -> Option<()> {
        let entity = self.directory.entity(ball)?;
        self.rollers.get_mut(entity)?.settle_bump(self.bodies.get_mut(entity)?, other, impulse);
        Some(())
    }
}
