//! One simulation of a match, with what it was set up from.

use std::sync::Arc;

use specs::World;

use super::Report;
use super::games::Playable;
use crate::content::Level;
use crate::replay::Keyframe;
use crate::sim::{Outcome, Role, Setup, Simulation};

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
}

impl<G: Playable> Table<G> {
    pub fn new(level: Arc<G>, setup: Setup, role: Role) -> Self {
        Self { simulation: level.clone().start(&setup, role), level, setup }
    }

    /// The same match from its beginning.
    pub fn afresh(&self, role: Role) -> Self {
        Self::new(self.level.clone(), self.setup.clone(), role)
    }

    pub fn snapshot(&self) -> G::Snapshot {
        G::snapshot(self.world())
    }

    pub fn keyframe(&self) -> Keyframe<G::Snapshot> {
        Keyframe {
            tick: self.simulation.tick(),
            state: self.snapshot(),
            state_hash: G::state_hash(self.world()),
        }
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
