//! Finds out whether a ball that comes back to a tile can save itself, by trying it on a copy of the course.

use std::sync::Arc;

use specs::WorldExt;

use super::board::Board;
use super::referee::Referee;
use super::{Bot, Claim, Command, Event, Message, Simulation, Track, Vec2, setup};
use crate::content::{Course, Status};
use crate::sim::{Envelope, Role, Seat, Setup, SubjectId, Tick};
use crate::world::{Spot, spots};

/// A ball that is still there after so many ticks has saved itself.
const DURATION: u32 = 5 * Tick::PER_SECOND;
/// Each way of steering is tried this often, so that it meets gusts and hammers at different moments.
const ROUNDS: usize = 4;

#[derive(Clone, Copy)]
enum Steering {
    Bot,
    Held(Vec2),
}

/// A match with no creatures, and no referee to act on what the ball claims.
pub struct Trial(Simulation);

impl Trial {
    pub fn new(course: Arc<Course>) -> Self {
        let simulation = setup::start(course, &Setup::solo(Seat::default(), 0, Some(0)), Role::Master);
        simulation.world.write_storage::<Referee>().clear();
        let go = simulation.world.fetch::<Track>().go;
        *simulation.world.write_resource() = go;
        Self(simulation)
    }

    /// Whether the ball is lost from there, if it is left alone, pushed in any of eight directions, or steered by the bot.
    pub fn is_certain_death(&mut self, spot: Spot) -> bool {
        let held = spots(Spot::repeat(-1), Spot::repeat(1)).map(|way| Steering::Held(way.cast()));
        let steerings: Vec<Steering> = held.chain([Steering::Bot]).collect();
        !(0..ROUNDS).any(|_| steerings.iter().any(|&steering| self.survives(spot, steering)))
    }

    fn survives(&mut self, spot: Spot, steering: Steering) -> bool {
        let ball = SubjectId::seat(0);
        self.bring_back(ball, spot);
        let mut bot = Bot::default();
        for tick in 0..DURATION {
            let commands = match steering {
                // The body follows the placing in the first tick.
                Steering::Bot if tick == 0 => vec![Command::Steer([0; 2])],
                Steering::Bot => bot.play(&self.0.world, ball),
                Steering::Held(way) => vec![Command::steer(way)],
            };
            self.0.step(
                commands.into_iter().map(|command| Envelope::from_controls(ball, Message::Command(command))),
            );
            if self.is_lost() {
                return false;
            } else if self.is_out_of_danger(ball) {
                break;
            }
        }
        true
    }

    fn bring_back(&mut self, ball: SubjectId, spot: Spot) {
        let mut board: Board = self.0.world.system_data();
        let until = board.now.after(board.track.course.tuning().safe_seconds);
        board.apply(Event::Placed { ball, spot });
        board.apply(Event::Granted { ball, status: Status::Safe, until });
    }

    fn is_lost(&self) -> bool {
        self.0
            .post()
            .all()
            .iter()
            .any(|envelope| matches!(envelope.message, Message::Claim(Claim::Lost { .. })))
    }

    /// At the goal, on something that takes it elsewhere, or on a tile that it would come back to after a fall.
    fn is_out_of_danger(&self, ball: SubjectId) -> bool {
        let board: Board = self.0.world.system_data();
        let track = &*board.track;
        let is_way_out = |spot: Spot| {
            let is_goal =
                track.course.gate_at(spot).is_some_and(|gate| track.course.gates[usize::from(gate)].goal);
            is_goal
                || track.item(spot).is_some_and(|item| track.course.pickups[usize::from(item)].link.is_some())
        };
        let has_left = self.0.post().all().iter().any(|envelope| {
            matches!(envelope.message, Message::Claim(Claim::Entered { spot, .. }) if is_way_out(spot))
        });
        let footing = board.directory.entity(ball).and_then(|entity| board.rollers.get(entity)?.footing);
        has_left || footing.and_then(|footing| footing.spot).is_some_and(|spot| track.is_restful(spot))
    }
}
