//! The marble as one game among others.

use std::sync::Arc;

use specs::prelude::*;

use super::board::Board;
use super::{Bot, Escort, Life, Message, Simulation, Snapshot, Track};
use crate::content::Course;
use crate::sim::{Envelope, Game, History, Outcome, Role, Setup, Stride, SubjectId, Tick};
use crate::world::{Pos, spot};

impl Game for Course {
    type Message = Message;
    type Snapshot = Snapshot;
    type MessageV1 = super::v1::Message;
    type SnapshotV1 = super::v1::Snapshot;
    type Bot = Bot;
    type Escort = Escort;

    fn start(self: Arc<Self>, setup: &Setup, role: Role) -> Simulation {
        super::setup::start(self, setup, role)
    }

    fn hand_over(world: &World, ball: SubjectId, role: Role) -> Option<()> {
        super::setup::hand_over(world, ball, role)
    }

    crate::sim::common_messages!(Message);

    fn carry_over(world: &World, old: &World) -> Option<()> {
        super::revise::carry_over(world, old);
        Some(())
    }

    fn play(bot: &mut Bot, world: &World, ball: SubjectId) -> Vec<Message> {
        bot.play(world, ball).into_iter().map(Message::Command).collect()
    }

    fn outcome(world: &World) -> Outcome {
        world.fetch::<Track>().outcome
    }

    /// The clock ends every match, unless a fixed item keeps winding it back; so only its first hour counts.
    fn progress(world: &World) -> u32 {
        world.fetch::<Tick>().0.min(3600 * Tick::PER_SECOND)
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

    fn placed(world: &World, ball: SubjectId) -> u8 {
        world.system_data::<Board>().player(ball).map_or(0, |player| player.placed)
    }

    fn escort(
        escort: &mut Escort,
        ball: SubjectId,
        strides: Vec<Stride<Message>>,
        world: &World,
        history: &History,
    ) -> Vec<Envelope<Message>> {
        escort.follow(ball, strides, world, history)
    }

    /// All on one floor, as nothing on a course hides what is under it.
    fn whereabouts(world: &World) -> Vec<(SubjectId, Pos)> {
        let board: Board = world.system_data();
        let all = (&board.ids, &board.motions, board.players.maybe()).join();
        let present = all.filter(|it| it.2.is_none_or(|player| player.life != Life::Absent));
        let cell = |at: super::Vec3| spot(at.xz().map(|part| part.clamp(-5000.0, 5000.0)));
        present
            .map(|(&id, motion, _)| (id, cell(motion.position())))
            .map(|(id, at)| (id, Pos::new(at.x, 0, at.y)))
            .collect()
    }

    fn can_wait(message: &Message) -> bool {
        matches!(message, Message::Moved(_))
    }

    fn news(world: &World, subject: SubjectId) -> Option<Message> {
        world.system_data::<Board>().motion(subject).copied().map(Message::Moved)
    }
}
