//! One simulation of a match, with what it was set up from.

use std::sync::Arc;

use specs::{World, WorldExt};

use super::Report;
use super::games::Playable;
use crate::content::{Audience, Level, Revision};
use crate::replay::Keyframe;
use crate::sim::{
    Envelope, Mode, Outcome, Random, Role, Setup, Simulation, SubjectId, Tick, Wilds, WorldSnapshot, role,
};

/// A [`Table`] of any game.
pub trait State {
    fn world(&self) -> &World;

    fn level(&self) -> Level;

    fn setup(&self) -> &Setup;

    fn outcome(&self) -> Outcome;

    fn report(&self) -> Report;
}

pub(super) struct Table<G: Playable> {
    pub level: Arc<G>,
    pub setup: Setup,
    pub simulation: Simulation<G::Message>,
    /// In a replay of version 1, the world under a level lives all its time again when the level changes.
    pub reruns_world: bool,
}

impl<G: Playable> Table<G> {
    pub fn new(level: Arc<G>, setup: Setup, role: Role) -> Self {
        Self { simulation: level.clone().start(&setup, role), level, setup, reruns_world: false }
    }

    /// A match that is set up the same, on the level as it is now.
    pub fn afresh(&self, role: Role) -> Self {
        Self::new(self.level.clone(), self.setup.clone(), role)
    }

    /// Goes on with another level, if the match can be carried over to it.
    pub fn revise(&mut self, level: Level) -> Option<()> {
        let (level, old) = (G::own(level)?, self.world());
        let mut simulation = level.clone().start(&self.setup, role(old, SubjectId::HOST)?);
        let world = &mut simulation.world;
        *world.write_resource::<Tick>() = *old.fetch();
        for seat in (0..SubjectId::MOST_SEATS).map(SubjectId::seat) {
            role(old, seat).and_then(|role| G::hand_over(world, seat, role));
        }
        G::carry_over(world, old)?;
        world.write_resource::<Random>().0 = old.fetch::<Random>().0.clone();
        world.maintain();
        if let Some(living) = level.living_world().filter(|_| !self.reruns_world) {
            let wilds = old.try_fetch::<Wilds>();
            let before = wilds.as_deref().zip(self.level.living_world());
            world.write_resource::<Wilds>().carry_over(living, before, *old.fetch());
        }
        (self.level, self.simulation) = (level, simulation);
        Some(())
    }

    /// Call this before a tick that is played from mail. It fails if the level that the mail tells of makes no sense.
    pub fn heed(&mut self, mail: &[Envelope<G::Message>]) -> Option<()> {
        revisions::<G>(mail)
            .try_for_each(|revision| self.revise(self.level.revised([revision].into_iter()).ok()?))
    }

    pub fn snapshot(&self) -> G::Snapshot {
        G::snapshot(self.world())
    }

    /// Who can come to see the match's level.
    pub fn audience(&self) -> Audience<'_> {
        match &self.setup.first {
            Some(seat) if self.setup.mode == Mode::Solo => Audience::Alone { orb: &seat.orb },
            _ => Audience::Anyone,
        }
    }

    fn world_snapshot(&self) -> Option<WorldSnapshot> {
        let living = self.level.living_world()?;
        Some(self.world().fetch::<Wilds>().snapshot(living))
    }

    /// Whether a keyframe can be restored without running the rules of a world under the level.
    pub fn is_complete(&self, keyframe: &Keyframe<G::Snapshot>) -> bool {
        self.level
            .living_world()
            .is_none_or(|living| keyframe.world.as_ref().is_some_and(|it| it.is_of(living, keyframe.tick)))
    }

    /// The keyframe's own count of ticks holds, whatever its state says.
    pub fn restore(&self, keyframe: &Keyframe<G::Snapshot>) {
        *self.world().write_resource() = keyframe.tick;
        if let (Some(living), Some(snapshot)) = (self.level.living_world(), &keyframe.world) {
            self.world().write_resource::<Wilds>().restore(living, snapshot);
        }
        G::restore(self.world(), &keyframe.state);
    }

    /// All that shadows need to go on from here.
    pub fn public_keyframe(&self) -> Keyframe<G::Snapshot> {
        Keyframe {
            tick: self.simulation.tick(),
            state: self.snapshot(),
            world: self.world_snapshot(),
            state_hash: None,
        }
    }

    pub fn keyframe(&self) -> Keyframe<G::Snapshot> {
        let public = self.public_keyframe();
        Keyframe { state_hash: Some(G::state_hash(self.world())), ..public }
    }
}

impl<G: Playable> State for Table<G> {
    fn world(&self) -> &World {
        &self.simulation.world
    }

    fn level(&self) -> Level {
        self.level.level()
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn outcome(&self) -> Outcome {
        G::outcome(self.world())
    }

    fn report(&self) -> Report {
        G::report(self.world(), &self.setup)
    }
}

/// The changes to the level that some mail tells of.
pub(super) fn revisions<G: Playable>(
    mail: &[Envelope<G::Message>],
) -> impl DoubleEndedIterator<Item = &Revision> + Clone {
    mail.iter().filter(|it| it.from == SubjectId::HOST).filter_map(|it| G::revision_in(&it.message))
}
