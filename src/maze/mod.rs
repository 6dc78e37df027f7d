//! The maze game: an orb clears a labyrinth of pellets while monsters hunt it.

mod actors;
mod board;
mod bot;
mod check;
mod escort;
mod follow;
mod garden;
mod labyrinth;
mod message;
mod monsters;
mod motion;
mod orb;
mod referee;
mod revise;
mod rules;
mod setup;
mod snapshot;
mod starts;
mod v1;

use specs::{DispatcherBuilder, World};

pub use actors::{Condition, Life, Monster, Mood, Player, Slot};
pub use bot::Bot;
pub use check::{cut_off_pellets, misplaced, traps, unreachable_pellets};
pub use escort::Escort;
pub use labyrinth::{Labyrinth, Mover};
pub use message::{Call, Claim, Command, Event, Message, Move};
pub use monsters::{Mind, Path, Probe};
pub use motion::Motion;
pub use orb::Pilot;
pub use snapshot::Snapshot;

use crate::sim::{Mode, Outcome, Seat, Seating};

pub type Simulation = crate::sim::Simulation<Message>;
type Post = crate::sim::PostOffice<Message>;

/// What the host has decreed in the last tick.
pub fn events(world: &World) -> Vec<Event> {
    let event = |message: &Message| if let Message::Event(event) = message { Some(*event) } else { None };
    world.fetch::<crate::sim::News<Message>>().0.iter().filter_map(event).collect()
}

/// The systems of a tick. They are added as thread-local ones, which specs runs in exactly this order.
fn systems() -> DispatcherBuilder<'static, 'static> {
    DispatcherBuilder::new()
        .with_thread_local(follow::Follow)
        .with_thread_local(orb::Drive)
        .with_thread_local(monsters::Think::default())
        .with_thread_local(monsters::Listen)
        .with_thread_local(monsters::Walk)
        .with_thread_local(orb::Meet)
        .with_thread_local(referee::Settle)
        .with_thread_local(monsters::TurnBack)
        .with_thread_local(garden::Tend)
}
