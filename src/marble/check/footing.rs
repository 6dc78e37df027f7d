//! Which tiles may carry a ball when it gets there, once the course's rules are counted in.

use crate::content::{BALL, Living, SurfaceKind};
use crate::marble::{MOST_SPEED, Track};
use crate::sim::Tick;
use crate::world::rules::{Prospect, Prospects};
use crate::world::{Pos, Spot};

/// A ball touches a tile whose middle is this far off, in tiles, with some to spare.
const TOUCH: f32 = 2.0;

pub fn carries(surface: &SurfaceKind) -> bool {
    !surface.gone && !surface.deadly
}

/// By the index of a tile. Every doubt goes the ball's way.
pub fn usable_tiles(track: &Track) -> Vec<bool> {
    let course = &*track.course;
    let size = course.field.size();
    let spots = (0..(size.x * size.y) as usize).map(|index| course.field.spot(index));
    let is_drawn_usable = |spot| course.ground_at(spot).is_some_and(|ground| carries(&ground.kind));
    let Some(living) = course.living.as_ref().filter(|living| living.world.is_none()) else {
        return spots.map(is_drawn_usable).collect();
    };
    let Some(prospects) = prospects(living) else {
        return spots.map(|spot| course.field.get(spot).is_some()).collect();
    };
    let has_teleporters = course.pickups.iter().any(|pickup| pickup.link.is_some());
    let is_usable = |spot: Spot| {
        let Some(drawn) = course.ground_at(spot) else { return false };
        // Rules change no gate, and a tile that crumbles comes back as it was drawn.
        if course.gate_at(spot).is_some() || (drawn.kind.crumbles.is_some() && carries(&drawn.kind)) {
            return carries(&drawn.kind);
        }
        let distance = if has_teleporters { 0.0 } else { (spot - course.start).cast::<f32>().norm() };
        let earliest = track.go.plus(Tick::at((distance - TOUCH).max(0.0) / MOST_SPEED).0);
        let serves = |prospect: &Prospect| {
            let lasts =
                prospect.gone_by.is_none_or(|step| step.saturating_mul(living.climate.beat) >= earliest.0);
            lasts
                && course
                    .grown(spot, prospect.kind)
                    .is_some_and(|ground| carries(&course.ground(ground).kind))
        };
        prospects.of(Pos::new(spot.x, 0, spot.y)).iter().any(serves)
    };
    spots.map(is_usable).collect()
}

/// A ball may roll over any tile, and the clock may be wound back without end.
fn prospects(living: &Living) -> Option<Prospects<'_>> {
    let ball = living.nature.block_id(&BALL.into()).unwrap_or_default();
    let facts = living.climate.possible_facts(&living.nature, None);
    Prospects::new(&living.nature.book, &living.land.grid, facts, |cell, _| {
        if cell.y == 1 { vec![ball] } else { Vec::new() }
    })
}
