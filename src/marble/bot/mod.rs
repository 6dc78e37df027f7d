//! The computer at the controls of a ball. It sees what a player sees, and gives a player's commands.

mod plan;

use specs::prelude::*;

use self::plan::{Outlook, Wish};
use super::board::Board;
use super::{Body, Clockwork, Command, Roller, Track, Vec2, Vec3, machines, unit};
use crate::content::Behaviour;
use crate::sim::{SubjectId, Tick};
use crate::world::{Spot, middle, spot};

/// How hard it corrects its velocity: the acceleration for each tile a second of error.
const FIRMNESS: f32 = 6.0;
/// It goes back to the checkpoint after this many ticks with no gain, or this many falls.
const PATIENCE: u32 = 12 * Tick::PER_SECOND;
const MOST_FALLS: u32 = 3;

#[derive(Default)]
pub struct Bot {
    sent: Option<Command>,
    /// Where it is leaping to, and at what speed.
    leap: Option<(Spot, f32)>,
    placed: u8,
    /// The nearest to the goal that it has been, with the tick and its count of deaths then.
    best: Option<(u32, Tick, u32)>,
}

impl Bot {
    pub fn play(&mut self, world: &World, ball: SubjectId) -> Vec<Command> {
        let board: Board = world.system_data();
        let own = board
            .directory
            .entity(ball)
            .and_then(|it| Some((board.players.get(it)?, board.bodies.get(it)?, board.rollers.get(it)?)));
        let Some((player, body, roller)) = own.filter(|own| own.0.is_rolling()) else { return Vec::new() };
        let (track, now, seconds) = (&*board.track, *board.now, world.fetch::<Clockwork>().seconds());
        let cost = track.routes().cost(spot(body.position.xz())).unwrap_or(u32::MAX);
        let best =
            self.best.filter(|best| best.0 <= cost).unwrap_or((cost, now.max(track.go), player.deaths));
        if now > best.1.plus(PATIENCE) || player.deaths >= best.2 + MOST_FALLS {
            self.best = None;
            return vec![Command::Recall];
        }
        self.best = Some(best);

        let has_passed = |to: Spot| (middle(to) - body.position.xz()).dot(&unit(body.velocity.xz())) < 1.0;
        let is_moved = std::mem::replace(&mut self.placed, player.placed) != player.placed;
        self.leap = self.leap.filter(|leap| !is_moved && !has_passed(leap.0));
        let wish = match self.leap {
            Some((to, speed)) => {
                Wish { velocity: unit(middle(to) - body.position.xz()) * speed, leap: self.leap }
            }
            None => Outlook { track, body, roller, seconds }.wish(),
        };
        self.leap = wish.leap;
        let velocity = wish.velocity + shun(&board, body, wish.velocity);
        let command = Command::steer(steering(track, body, roller, velocity, seconds));
        (self.sent.replace(command) != Some(command)).then_some(command).into_iter().collect()
    }
}

/// A swerve around the creatures ahead, to whichever side has ground.
fn shun(board: &Board, body: &Body, wanted: Vec2) -> Vec2 {
    let (way, here) = (unit(wanted), body.position.xz());
    let side = Vec2::new(-way.y, way.x);
    let has_room = |sign: f32| {
        let ground = |ahead: f32| board.track.ground(spot(here + way * ahead + side * sign * 1.3));
        [1.0, 2.5].into_iter().all(|ahead| ground(ahead).is_some_and(|it| !it.kind.deadly))
    };
    let swerve = |(_, motion): (_, &super::Motion)| {
        let off = (motion.position() + motion.body().velocity * 0.25 - body.position).xz();
        let is_in_the_way = (0.0..4.5).contains(&off.dot(&way)) && off.dot(&side).abs() < 1.3;
        let away = -off.dot(&side).signum();
        [away, -away].into_iter().find(|&sign| is_in_the_way && has_room(sign)).map(|sign| side * sign * 4.0)
    };
    (&board.creatures, &board.motions).join().find_map(swerve).unwrap_or_default()
}

/// The steering that brings a ball to a velocity, against slope, wind and friction.
fn steering(track: &Track, body: &Body, roller: &Roller, wanted: Vec2, seconds: f32) -> Vec2 {
    let (tuning, velocity) = (track.course.tuning(), body.velocity.xz());
    let Some(footing) = roller.footing else { return unit(wanted) * 0.5 };
    let fans = track.course.things.iter().filter(|it| it.kind.behaviour == Behaviour::Fan);
    let wind: Vec3 =
        fans.map(|fan| machines::wind(fan, seconds + 0.1, body.position + body.velocity * 0.1)).sum();
    let pull = (footing.normal.xz() * footing.normal.y * *tuning.gravity + wind.xz()) * (5.0 / 7.0);
    let friction =
        footing.spot.and_then(|spot| track.ground(spot)).map_or(0.0, |ground| *ground.kind.friction);
    let push = (wanted - velocity) * FIRMNESS - pull + unit(wanted) * (friction * *tuning.gravity);
    unit(push)
        * (push.norm() / tuning.push.max(1.0) + (velocity.dot(&unit(push)) / roller.speed.max(1.0)).max(0.0))
}
