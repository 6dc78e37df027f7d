//! Keeps a living course's tiles in step with its rules, or with the world that it is laid over.

use specs::prelude::*;

use super::board::Board;
use super::{Body, Event, Motion, Post, RADIUS, Soundness, Track};
use crate::content::BALL;
use crate::sim::{Master, SubjectId, Wilds};
use crate::world::{BlockId, Pos, Spot, spot, spots};

/// A ball treads on the tiles within this far of its centre, if it is no higher over them than that.
const TREAD: (f32, f32) = (0.3, 0.2);

/// Holds the tiles that have been trodden on since the rules' last step.
#[derive(Default)]
pub struct Grow(Vec<Pos>);

impl<'a> System<'a> for Grow {
    type SystemData = (Board<'a>, WriteExpect<'a, Post>, Option<Write<'a, Wilds>>, ReadStorage<'a, Master>);

    fn run(&mut self, (mut board, mut post, wilds, masters): Self::SystemData) {
        let (course, now) = (board.track.course.clone(), *board.now);
        let (Some(living), Some(mut wilds)) = (&course.living, wilds) else { return };
        if living.world.is_some() {
            return follow_world(&mut board, &mut wilds);
        } else if !board.directory.entity(SubjectId::HOST).is_some_and(|host| masters.contains(host)) {
            return;
        }
        let ball = living.nature.block_id(&BALL.into()).unwrap_or_default();
        for cell in trodden(&board).into_iter().map(|spot| Pos::new(spot.x, 1, spot.y)) {
            self.0.push(cell);
            wilds.put(cell, ball);
        }
        for cell in wilds.keep_up(living, now) {
            let (spot, ground) = (cell.xz(), course.grown(cell.xz(), wilds.grid().get(cell)));
            let soundness = match ground {
                _ if course.gate_at(spot).is_some() => continue,
                Some(ground) if course.field.get(spot).is_some_and(|it| it.ground == ground) => {
                    Soundness::Whole
                }
                Some(ground) => Soundness::Turned(ground.0),
                None => Soundness::Gone,
            };
            board.decree(&mut post, Event::Grew { spot, soundness });
        }
        if Wilds::steps(living, now) != Wilds::steps(living, now.minus(1)) {
            self.0.drain(..).for_each(|cell| wilds.put(cell, BlockId(0)));
        }
    }
}

/// By the players' balls, once the clock runs.
fn trodden(board: &Board) -> Vec<Spot> {
    let track: &Track = &board.track;
    let balls =
        (&board.players, &board.motions).join().filter(|it| it.0.is_rolling() && *board.now > track.go);
    let is_down = |at: &super::Vec3| {
        track.field.at(at.xz()).is_some_and(|(height, up)| at.y - RADIUS / up.y < height + TREAD.1)
    };
    let under =
        |at: super::Vec3| spots(spot(at.xz().add_scalar(-TREAD.0)), spot(at.xz().add_scalar(TREAD.0)));
    balls.map(|it| it.1.position()).filter(is_down).flat_map(under).collect()
}

/// A world goes by the clock alone, so every machine lays the tiles for itself.
pub fn follow_world(board: &mut Board, wilds: &mut Wilds) {
    let course = board.track.course.clone();
    let Some(living) = course.living.as_ref().filter(|living| living.world.is_some()) else { return };
    let changed = wilds.keep_up(living, *board.now);
    let Some(country) = wilds.country().filter(|_| !changed.is_empty()) else { return };
    for spot in changed.iter().flat_map(|cell| spots(cell.xz().add_scalar(-1), cell.xz().add_scalar(1))) {
        let tile = course.laid(country, spot);
        if tile.as_ref() != board.track.field.get(spot) && board.track.soundness(spot) != Soundness::Gone {
            board.track.field.set(spot, tile);
        }
    }
    for body in (&mut board.bodies).join() {
        body.position.y = unburied(&board.track, body).unwrap_or(body.position.y);
    }
}

/// The height of a ball that the ground has risen around, once it is lifted out.
fn unburied(track: &Track, body: &Body) -> Option<f32> {
    let (ground, _) = track.field.at(body.position.xz())?;
    (body.position.y < ground + RADIUS / 2.0).then_some(ground + RADIUS)
}

/// Lifts all such balls, and stops them.
pub fn unbury(board: &mut Board) {
    (&mut board.rollers).join().for_each(|roller| roller.footing = None);
    for (motion, body) in (&mut board.motions, (&mut board.bodies).maybe()).join() {
        if let Some(height) = unburied(&board.track, &motion.body()) {
            let position = super::Vec3::new(motion.position().x, height, motion.position().z);
            *motion = Motion::at(position);
            body.into_iter().for_each(|body| *body = Body::at(position));
        }
    }
}
