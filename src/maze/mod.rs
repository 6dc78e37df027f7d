//! The maze game: an orb clears a labyrinth of pellets while monsters hunt it.

mod actors;
mod board;
mod bot;
mod check;
mod follow;
mod labyrinth;
mod message;
mod monsters;
mod motion;
mod orb;
mod referee;
mod setup;
mod snapshot;

use specs::DispatcherBuilder;

pub use actors::{Condition, Life, Monster, Mood, Player, Slot};
pub use bot::Bot;
pub use check::{misplaced, traps, unreachable_pellets};
pub use labyrinth::{Labyrinth, Mover, Outcome};
pub use message::{Call, Claim, Command, Event, Message, Move};
pub use monsters::Mind;
pub use motion::Motion;
pub use orb::Pilot;
pub use setup::{Seat, Setup, start};
pub use snapshot::{Snapshot, state_hash};

pub type Simulation = crate::sim::Simulation<Message>;
type Post = crate::sim::PostOffice<Message>;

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
}
