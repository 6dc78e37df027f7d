//! A world and its systems, stepped one tick at a time.

use std::marker::PhantomData;

use serde::Serialize;
use specs::prelude::*;
use specs::shred::Fetch;

use super::{Directory, Envelope, Master, PostOffice, Shadow, SubjectId, Tick};

/// The masters' seeded random numbers. Draw fixed-width integers only: `usize` differs between machines.
pub struct Random(pub fastrand::Rng);

/// Who moves in a step. A guest's shadows go by the host's clock and its own orb by its own, so it steps them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    All,
    Shadows,
    Masters,
}

/// What has been made public since the last tick that was shown. A guest may run several of the host's in one of its own.
pub struct News<M>(pub Vec<M>);

pub struct Simulation<M> {
    pub world: World,
    systems: Dispatcher<'static, 'static>,
    message: PhantomData<M>,
}

impl<M: Clone + Send + Sync + 'static> Simulation<M> {
    pub fn new(systems: DispatcherBuilder<'static, 'static>, seed: u64) -> Self {
        let (mut world, mut systems) = (World::new(), systems.build());
        world.register::<SubjectId>();
        world.register::<Master>();
        world.register::<Shadow>();
        world.insert(Directory::default());
        world.insert(Tick::default());
        world.insert(Beat::All);
        world.insert(PostOffice::<M>::default());
        world.insert(News::<M>(Vec::new()));
        world.insert(Random(fastrand::Rng::with_seed(seed)));
        systems.setup(&mut world);
        Self { world, systems, message: PhantomData }
    }

    /// Runs one tick on everything that came from outside since the last.
    pub fn step(&mut self, incoming: impl IntoIterator<Item = Envelope<M>>) {
        self.forget_news();
        self.step_only(Beat::All, incoming);
    }

    pub fn forget_news(&mut self) {
        self.world.write_resource::<News<M>>().0.clear();
    }

    /// The clock is the host's, so it stands still while only the masters move.
    pub fn step_only(&mut self, beat: Beat, incoming: impl IntoIterator<Item = Envelope<M>>) {
        let now = self.tick().plus((beat != Beat::Masters).into());
        (*self.world.write_resource(), *self.world.write_resource()) = (now, beat);
        self.world.write_resource::<PostOffice<M>>().open(incoming);
        self.systems.dispatch(&self.world);
        self.world.maintain();
        self.world.write_resource::<News<M>>().0.extend(self.post().published().map(|it| it.message.clone()));
    }

    pub fn tick(&self) -> Tick {
        *self.world.read_resource()
    }

    /// Holds the last tick's mail.
    pub fn post(&self) -> Fetch<'_, PostOffice<M>> {
        self.world.read_resource()
    }
}

/// A hash that is the same on every machine.
pub fn digest(state: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(state).expect("game state can always be encoded"))
}

/// The same for every component of one kind.
pub fn digest_all<T: Component + Serialize>(world: &World) -> u64 {
    digest(&world.read_storage::<T>().join().collect::<Vec<_>>())
}
