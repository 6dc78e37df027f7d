//! The sandbox as one game among others.

use std::sync::Arc;

use specs::prelude::*;

use super::board::Board;
use super::{Command, Globe, Message, Simulation, Snapshot, WalkStage};
use crate::content::{Sandbox, Stamp};
use crate::sim::{Envelope, Game, History, Outcome, Role, Setup, Stride, SubjectId};
use crate::world::Pos;

/// Of one tick of a guest's hand.
const MOST_MESSAGES: usize = 32;

impl Game for Sandbox {
    type Message = Message;
    type Snapshot = Snapshot;
    type MessageV1 = super::v1::Message;
    type SnapshotV1 = super::v1::Snapshot;
    type Bot = ();
    type Escort = ();

    fn start(self: Arc<Self>, setup: &Setup, role: Role) -> Simulation {
        super::setup::start(self, setup, role)
    }

    fn hand_over(world: &World, hand: SubjectId, role: Role) -> Option<()> {
        super::setup::hand_over(world, hand, role)
    }

    crate::sim::common_messages!(Message);

    fn carry_over(world: &World, old: &World) -> Option<()> {
        super::revise::carry_over(world, old)
    }

    fn play((): &mut (), world: &World, hand: SubjectId) -> Vec<Message> {
        super::bot::play(world, hand).into_iter().map(Message::Command).collect()
    }

    fn outcome(world: &World) -> Outcome {
        world.fetch::<Globe>().outcome
    }

    /// It has no end to come nearer to.
    fn progress(_: &World) -> u32 {
        0
    }

    fn snapshot(world: &World) -> Snapshot {
        Snapshot::take(world)
    }

    fn restore(world: &World, snapshot: &Snapshot) {
        snapshot.restore(world);
    }

    fn state_hash(world: &World) -> u64 {
        super::snapshot::state_hash(world)
    }

    fn placed(_: &World, _: SubjectId) -> u8 {
        0
    }

    /// A hand has no body to check, and the referee judges every claim. But only the host sets a living world's pace.
    fn escort(
        (): &mut (),
        hand: SubjectId,
        strides: Vec<Stride<Message>>,
        world: &World,
        _: &History,
    ) -> Vec<Envelope<Message>> {
        let is_life = world.fetch::<Globe>().level.is_life;
        let address = |message: Message| {
            let to = match &message {
                Message::Claim(Command::Pace(_)) if !is_life => None,
                Message::Claim(Command::Put { cells, .. }) if cells.len() > Stamp::MOST_CELLS => None,
                Message::Claim(_) => Some(SubjectId::HOST),
                Message::Pointing(_) => Some(hand),
                _ => None,
            };
            Some(Envelope { from: hand, to: to?.into(), message })
        };
        strides
            .into_iter()
            .flat_map(|stride| stride.messages.into_iter().take(MOST_MESSAGES))
            .filter_map(address)
            .collect()
    }

    fn whereabouts(world: &World) -> Vec<(SubjectId, Pos)> {
        let board: Board = world.system_data();
        let (middle, age) = (board.globe.level.size / 2, board.globe.land.ledger.age);
        let hands = (&board.ids, &board.players)
            .join()
            .filter(|it| it.1.is_present)
            .map(|it| (*it.0, it.1.pointer.unwrap_or(middle)));
        let animals = board.creatures().map(|(id, creature)| (id, WalkStage::of(&creature.walk, age).cell()));
        hands
            .chain(animals)
            .map(|(id, cell)| (id, Pos::new(cell.x.clamp(0, 8192), 0, cell.z.clamp(0, 8192))))
            .collect()
    }

    fn can_wait(message: &Message) -> bool {
        matches!(message, Message::Walking(_) | Message::Pointing(_))
    }

    fn news(world: &World, subject: SubjectId) -> Option<Message> {
        let board: Board = world.system_data();
        let pointing = board.player(subject).map(|player| Message::Pointing(player.pointer));
        pointing.or_else(|| Some(Message::Walking(board.creature(subject)?.walk.clone())))
    }
}
