//! Whether a course can be finished, and whether all on it can do its work.

use std::sync::Arc;

use super::{MOST_SPEED, RADIUS, Track, Vec3, machines};
use crate::content::{Behaviour, Course, Effect, Problems, Status};
use crate::sim::Mode;

/// None of these keeps a course from being played, as a person may find a way that the check cannot.
pub fn problems(course: &Arc<Course>) -> Problems {
    let (track, mut problems) = (Track::new(course.clone(), Mode::Solo), Problems::default());
    let mut refuse = |spot, cause| problems.add(|| course.problem_at(spot, cause));
    if !track.is_restful(course.start) || course.gate_at(course.start).is_some() {
        refuse(
            course.start,
            "the start must be a level tile where a ball can rest, and no checkpoint or goal",
        );
    } else if track.routes().cost(course.start).is_none() {
        let connected = course.field.tiles().map(|it| it.0).filter(|&it| track.routes().cost(it).is_some());
        let nearest = connected.min_by_key(|it| (it - course.start).abs().sum()).unwrap_or(course.start);
        refuse(
            nearest,
            "no way leads from the start to here, and so to the goal: a ball crosses no acid and climbs no step, and a jump must be listed in `leaps`",
        );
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
