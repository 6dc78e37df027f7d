//! The maze as one game among others.

use std::sync::Arc;

use specs::prelude::*;

use super::board::Board;
use super::{Bot, Escort, Labyrinth, Life, Message, Simulation, Snapshot};
use crate::content::Maze;
use crate::sim::{Envelope, Game, History, Outcome, Role, Setup, Stride, SubjectId};
use crate::world::Pos;

impl Game for Maze {
    type Message = Message;
    type Snapshot = Snapshot;
    type MessageV1 = super::v1::Message;
    type SnapshotV1 = super::v1::Snapshot;
    type Bot = Bot;
    type Escort = Escort;

    fn start(self: Arc<Self>, setup: &Setup, role: Role) -> Simulation {
        super::setup::start(self, setup, role)
    }

    fn hand_over(world: &World, orb: SubjectId, role: Role) -> Option<()> {
        super::setup::hand_over(world, orb, role)
    }

    crate::sim::common_messages!(Message);

    fn carry_over(world: &World, old: &World) -> Option<()> {
        super::revise::carry_over(world, old);
        Some(())
    }

    fn play(bot: &mut Bot, world: &World, orb: SubjectId) -> Vec<Message> {
        bot.play(world, orb).into_iter().map(Message::Command).collect()
    }

    fn outcome(world: &World) -> Outcome {
        world.fetch::<Labyrinth>().outcome
    }

    fn progress(world: &World) -> u32 {
        world.fetch::<Labyrinth>().pellets_left()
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

    fn placed(world: &World, orb: SubjectId) -> u8 {
        world.system_data::<Board>().player(orb).map_or(0, |player| player.placed)
    }

    fn escort(
        escort: &mut Escort,
        orb: SubjectId,
        strides: Vec<Stride<Message>>,
        world: &World,
        history: &History,
    ) -> Vec<Envelope<Message>> {
        escort.follow(orb, strides, world, history)
    }

    fn whereabouts(world: &World) -> Vec<(SubjectId, Pos)> {
        let board: Board = world.system_data();
        let all = (&board.ids, &board.motions, board.players.maybe()).join();
        all.filter(|it| it.2.is_none_or(|player| player.life != Life::Absent))
            .map(|it| (*it.0, it.1.cell))
            .collect()
    }

    fn can_wait(message: &Message) -> bool {
        matches!(message, Message::Walking { .. })
    }

    fn news(world: &World, subject: SubjectId) -> Option<Message> {
        let board: Board = world.system_data();
        Some(board.monster(subject)?.news(*board.motion(subject)?))
    }
}
