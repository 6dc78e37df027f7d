//! What a game must provide to be played, recorded, replayed and shared on a LAN.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use specs::World;

use super::{Envelope, History, Outcome, Role, Seating, Setup, Simulation, Stride, SubjectId};
use crate::content::Revision;
use crate::world::Pos;

/// Implemented by each game's kind of level. Every `world` is one that [`Game::start`] has made.
pub trait Game: 'static {
    type Message: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// All that shadows know.
    type Snapshot: PartialEq + Serialize + DeserializeOwned;
    /// The same two as replays of version 1 have them.
    type MessageV1: Serialize + DeserializeOwned;
    type SnapshotV1: Serialize + DeserializeOwned;
    type Bot: Default;
    /// The host's check on one guest's orb.
    type Escort: Default;

    /// A match at tick zero, in which every subject has the given role.
    fn start(self: Arc<Self>, setup: &Setup, role: Role) -> Simulation<Self::Message>;

    /// Makes this machine hold a seat's master, or only its shadow. Fails if there is no such seat.
    fn hand_over(world: &World, orb: SubjectId, role: Role) -> Option<()>;

    /// What tells the host to fill or empty a seat. A remote one's master is on another machine.
    fn seating(seating: Seating, remote: bool) -> Self::Message;

    /// The reverse of [`Game::seating`].
    fn seat_in(message: &Self::Message) -> Option<(SubjectId, bool)>;

    /// What tells everyone that the level has changed.
    fn revising(revision: Revision) -> Self::Message;

    /// The reverse of [`Game::revising`].
    fn revision_in(message: &Self::Message) -> Option<&Revision>;

    /// Makes a match that has just been started on a changed level go on from where an `old` one is, which is then of no
    /// more use. Masters and shadows must come to the same. Fails, and leaves the old one whole, if it cannot be done.
    fn carry_over(world: &World, old: &World) -> Option<()>;

    /// The bot's commands for the next tick.
    fn play(bot: &mut Self::Bot, world: &World, orb: SubjectId) -> Vec<Self::Message>;

    fn outcome(world: &World) -> Outcome;

    /// A number that goes on changing while the match is coming nearer to an end.
    fn progress(world: &World) -> u32;

    fn snapshot(world: &World) -> Self::Snapshot;

    /// Puts a world of shadows, whose clock has been set, into a state. Whatever does not fit its level is left out.
    fn restore(world: &World, snapshot: &Self::Snapshot);

    /// Covers everything that this machine holds, down to positions, plans and the random state.
    fn state_hash(world: &World) -> u64;

    /// Counts the times that the host has stopped an orb or put it somewhere.
    fn placed(world: &World, orb: SubjectId) -> u8;

    /// The mail that makes a guest's shadow take those of its master's strides that are possible, in the next tick.
    fn escort(
        escort: &mut Self::Escort,
        orb: SubjectId,
        strides: Vec<Stride<Self::Message>>,
        world: &World,
        history: &History,
    ) -> Vec<Envelope<Self::Message>>;

    /// The cell of everyone who is in the match, in order of id.
    fn whereabouts(world: &World) -> Vec<(SubjectId, Pos)>;

    /// Whether a guest can do without this message, if it gets the sender's [`Game::news`] later.
    fn can_wait(message: &Self::Message) -> bool;

    /// What a subject's shadows need to go on from here.
    fn news(world: &World, subject: SubjectId) -> Option<Self::Message>;

    /// Runs a tick on the host. A seat that changes hands gets its master or its shadow first.
    fn step(simulation: &mut Simulation<Self::Message>, incoming: Vec<Envelope<Self::Message>>) {
        for (orb, remote) in incoming.iter().filter_map(|envelope| Self::seat_in(&envelope.message)) {
            Self::hand_over(&simulation.world, orb, if remote { Role::Shadow } else { Role::Master });
        }
        simulation.step(incoming);
    }
}

/// Writes [`Game::seating`], [`Game::revising`] and their reverses, for messages with a `Seat` and a `Revised` variant.
macro_rules! common_messages {
    ($message:ident) => {
        fn seating(seating: $crate::sim::Seating, remote: bool) -> $message {
            $message::Seat { seating, remote }
        }

        fn seat_in(message: &$message) -> Option<($crate::sim::SubjectId, bool)> {
            if let $message::Seat { seating, remote } = message { Some((seating.orb, *remote)) } else { None }
        }

        fn revising(revision: $crate::content::Revision) -> $message {
            $message::Revised(revision.into())
        }

        fn revision_in(message: &$message) -> Option<&$crate::content::Revision> {
            if let $message::Revised(revision) = message { Some(revision) } else { None }
        }
    };
}
pub(crate) use common_messages;

/// Writes `hear` for a referee at work that has a `post`, a `settle` and a `seat`, and whose messages have a `Claim`
/// and a `Seat` variant.
macro_rules! hear_inbox {
    ($message:ident) => {
        /// Deals with the host's mail, in the order that it was sent.
        fn hear(&mut self) {
            let inbox = self.post.inbox($crate::sim::SubjectId::HOST, $crate::sim::Group::Everyone);
            for envelope in inbox.cloned().collect::<Vec<_>>() {
                match envelope.message {
                    $message::Claim(claim) => self.settle(envelope.from, claim),
                    $message::Seat { seating, .. } => self.seat(seating),
                    _ => None,
                };
            }
        }
    };
}
pub(crate) use hear_inbox;
