//! Whether a course can be finished, and whether all on it can do its work.

mod footing;

use std::sync::Arc;

use super::trial::Trial;
use super::{MOST_SPEED, RADIUS, Routes, Track, Vec3, machines};
use crate::content::{Behaviour, Course, Effect, Problems, Status};
use crate::sim::Mode;
use crate::world::Spot;

/// The most tiles of checkpoints on which a ball is tried out.
const MOST_TRIALS: usize = 256;

/// None of these keeps a course from being played, as a person may find a way that the check cannot.
pub fn problems(course: &Arc<Course>) -> Problems {
    let (track, mut problems) = (Track::new(course.clone(), Mode::Solo), Problems::default());
    let mut refuse = |spot, cause: &str| problems.add(|| course.problem_at(spot, cause));
    if !track.is_restful(course.start) || course.gate_at(course.start).is_some() {
        refuse(
            course.start,
            "the start must be a level tile where a ball can rest, and no checkpoint or goal",
        );
    } else if let Some((spot, cause)) = break_in_the_way(&track) {
        refuse(spot, &cause);
    }
    for spot in deadly_checkpoints(&track) {
        refuse(spot, "a ball that comes back to this checkpoint is lost again however it is steered");
    }
    for pickup in &course.pickups {
        let is_idle = |effect: &Effect| {
            matches!(
                effect,
                Effect::Life
                    | Effect::Reverse(_)
                    | Effect::Open(_)
                    | Effect::SwitchLights
                    | Effect::Grant { status: Status::Glow | Status::Radar, .. }
            )
        };
        if !pickup.kind.effects.is_empty() && pickup.kind.effects.iter().all(is_idle) {
            refuse(pickup.spot, "this item does nothing on a course");
        }
    }
    for catapult in course.things.iter().filter(|it| it.kind.behaviour == Behaviour::Catapult) {
        if machines::throw(catapult, catapult.position + Vec3::y() * RADIUS, *course.tuning().gravity).norm()
            > MOST_SPEED
        {
            refuse(catapult.spot, "this catapult cannot throw that far or that high");
        }
    }
    problems
}

/// Where the way from the start to the goal breaks off, and why, if it does.
fn break_in_the_way(track: &Track) -> Option<(Spot, String)> {
    let course = &*track.course;
    let usable = footing::usable_tiles(track);
    let is_usable = |spot| course.field.index(spot).is_some_and(|index| usable[index]);
    let routes = Routes::over(course, is_usable);
    if routes.cost(course.start).is_some() {
        return None;
    }
    let mut drawn_way = track.routes().way(course.start).map(|(spot, _)| spot);
    if let Some(gap) = drawn_way.find(|&spot| !is_usable(spot))
        && let Some(ground) = course.ground_at(gap)
    {
        let name = &ground.name;
        let cause = if footing::carries(&ground.kind) {
            format!("the rules take this `{name}` away before a ball can get here")
        } else {
            format!("no rule can ever make this `{name}` carry a ball")
        };
        return Some((
            gap,
            format!("{cause}, so no way leads to the goal; a jump must be listed in `leaps`"),
        ));
    }
    let connected = course.field.tiles().map(|(spot, _)| spot).filter(|&spot| routes.cost(spot).is_some());
    let nearest = connected.min_by_key(|spot| (spot - course.start).abs().sum()).unwrap_or(course.start);
    let cause = "no way leads from the start to here, and so to the goal: a ball crosses no acid and climbs no step, and a jump must be listed in `leaps`";
    Some((nearest, cause.to_owned()))
}

/// One tile of each checkpoint, be it a surface or an item, from which no ball can save itself.
fn deadly_checkpoints(track: &Track) -> Vec<Spot> {
    let course = &track.course;
    let gates = course.gates.iter().filter(|gate| !gate.goal).map(|gate| gate.tiles.as_slice());
    let items = course
        .pickups
        .iter()
        .filter(|pickup| pickup.kind.effects.iter().any(|effect| matches!(effect, Effect::Checkpoint)))
        .map(|pickup| std::slice::from_ref(&pickup.spot));
    let mut trial = None;
    let mut trials = 0;
    let mut is_deadly = |&spot: &Spot| {
        if track.is_restful(spot) || trials == MOST_TRIALS {
            return false;
        }
        trials += 1;
        trial.get_or_insert_with(|| Trial::new(course.clone())).is_certain_death(spot)
    };
    gates.chain(items).filter_map(|tiles| tiles.iter().copied().find(&mut is_deadly)).collect()
}
