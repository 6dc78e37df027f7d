//! The maze game: an orb clears a labyrinth of pellets while monsters hunt it.

mod actors;
mod board;
mod bot;
mod check;
mod escort;
mod follow;
mod labyrinth;
mod message;
mod monsters;
mod motion;
mod orb;
mod referee;
mod setup;
mod snapshot;
mod starts;

use specs::DispatcherBuilder;

pub use actors::{Condition, Life, Monster, Mood, Player, Slot};
pub use bot::Bot;
pub use check::{misplaced, traps, unreachable_pellets};
pub use escort::{Escort, History, Stride};
pub use labyrinth::{Labyrinth, Mover, Outcome};
pub use message::{Call, Claim, Command, Event, Message, Move, Seating};
pub use monsters::{Mind, Path};
pub use motion::Motion;
pub use orb::Pilot;
pub use setup::{Mode, Seat, Setup, hand_over, start};
pub use snapshot::{Snapshot, state_hash};

use crate::sim::{Envelope, Role};

pub type Simulation = crate::sim::Simulation<Message>;
type Post = crate::sim::PostOffice<Message>;

/// Runs a tick on the host. A seat that changes hands gets its master or its shadow first.
pub fn step(simulation: &mut Simulation, incoming: impl IntoIterator<Item = Envelope<Message>>) {
    let incoming: Vec<_> = incoming.into_iter().collect();
    for envelope in &incoming {
        if let Message::Seat { seating, remote } = &envelope.message {
            hand_over(&simulation.world, seating.orb, if *remote { Role::Shadow } else { Role::Master });
        }
    }
    simulation.step(incoming);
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
}
