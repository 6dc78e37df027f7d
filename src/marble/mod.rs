//! The marble game: a ball rolls over a course of tiles to the goal, against the clock.

mod actors;
mod announce;
mod ball;
mod board;
mod bot;
mod check;
mod creatures;
mod escort;
mod follow;
mod growth;
pub mod machines;
mod message;
mod motion;
mod physics;
mod referee;
mod revise;
mod routes;
mod rules;
mod setup;
mod snapshot;
mod track;
mod trial;
mod v1;

use specs::{DispatcherBuilder, World};

pub use actors::{Body, Creature, Fate, Footing, Life, Player, Roller};
pub use bot::Bot;
pub use check::problems;
pub use escort::Escort;
pub use machines::Clockwork;
pub use message::{Claim, Command, Event, Message, Soundness};
pub use motion::Motion;
pub use routes::Routes;
pub use snapshot::Snapshot;
pub use track::Track;

use crate::sim::{News, Tick};

pub type Simulation = crate::sim::Simulation<Message>;
type Post = crate::sim::PostOffice<Message>;
type Vec2 = nalgebra::Vector2<f32>;
type Vec3 = nalgebra::Vector3<f32>;

/// In tiles. A hair under half a tile, as a ball of exactly that jams in gaps one tile wide.
pub const RADIUS: f32 = 0.49;
/// In tiles a second. No ball goes faster, so in one physics step it moves less than its radius.
pub const MOST_SPEED: f32 = 45.0;
/// In seconds.
pub const TICK: f32 = 1.0 / Tick::PER_SECOND as f32;

/// What the host has decreed in the last tick.
pub fn events(world: &World) -> Vec<Event> {
    let event = |message: &Message| if let Message::Event(event) = message { Some(*event) } else { None };
    world.fetch::<News<Message>>().0.iter().filter_map(event).collect()
}

/// The systems of a tick. They are added as thread-local ones, which specs runs in exactly this order.
fn systems() -> DispatcherBuilder<'static, 'static> {
    DispatcherBuilder::new()
        .with_thread_local(machines::KeepTime)
        .with_thread_local(follow::Follow)
        .with_thread_local(ball::Obey)
        .with_thread_local(creatures::Think)
        .with_thread_local(ball::Roll::default())
        .with_thread_local(ball::Bump)
        .with_thread_local(announce::Announce)
        .with_thread_local(ball::Meet)
        .with_thread_local(referee::Settle)
        .with_thread_local(growth::Grow::default())
}

/// A level vector in space.
fn flat(level: Vec2) -> Vec3 {
    Vec3::new(level.x, 0.0, level.y)
}

/// Of length one, or else zero.
fn unit<const N: usize>(vector: nalgebra::SVector<f32, N>) -> nalgebra::SVector<f32, N> {
    vector.try_normalize(1e-6).unwrap_or_else(nalgebra::SVector::zeros)
}
