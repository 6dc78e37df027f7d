//! The sandbox: a block world that lives by its rules, with weather and animals; or else a board for Life.

mod animals;
mod board;
mod bot;
mod follow;
mod globe;
mod hand;
mod job;
mod life;
mod message;
mod referee;
mod revise;
mod rules;
mod setup;
mod snapshot;
mod time;
mod v1;

use specs::{DispatcherBuilder, Join, World, WorldExt};

pub use animals::{Animal, Habitat, Stage as WalkStage};
pub use board::Player;
pub use globe::{AIR, Globe};
pub use hand::Hand;
pub use life::{Duel, team};
pub use message::{Command, End, Event, Message, Pace};
pub use snapshot::{Snapshot, saved};

use crate::sim::News;

pub type Simulation = crate::sim::Simulation<Message>;
type Post = crate::sim::PostOffice<Message>;

/// The ticks of a world's own time from one step of its rules to the next. Animals decide at the same beat.
pub const BEAT: u64 = 10;

/// What the host has decreed in the last tick.
pub fn events(world: &World) -> Vec<Event> {
    let event =
        |message: &Message| if let Message::Event(event) = message { Some(event.clone()) } else { None };
    world.fetch::<News<Message>>().0.iter().filter_map(event).collect()
}

pub fn is_host(world: &World) -> bool {
    world.system_data::<board::Board>().is_host()
}

/// How many animals live, by species.
pub fn census(world: &World) -> Vec<usize> {
    let mut counts = vec![0; world.fetch::<Globe>().level.nature.species.len()];
    world.read_storage::<Animal>().join().for_each(|animal| counts[usize::from(animal.0.species)] += 1);
    counts
}

/// The systems of a tick, in order. Time passes last, so that shadows, which get all of a tick's events at its start,
/// step the rules from the same state as the host.
fn systems() -> DispatcherBuilder<'static, 'static> {
    DispatcherBuilder::new()
        .with_thread_local(follow::Follow)
        .with_thread_local(hand::Reach)
        .with_thread_local(referee::Settle)
        .with_thread_local(animals::Think)
        .with_thread_local(referee::Vouch)
        .with_thread_local(time::Pass::default())
}
