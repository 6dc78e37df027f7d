//! Tells whether two times were run under the same conditions.

use xxhash_rust::xxh3::Xxh3;

use super::Course;
use crate::content::Effect;

impl Course {
    /// Covers the ground, what stands on it and the physics, but no looks and no words. Users' best times are filed
    /// under it, so what goes in must never change: a new number may join only where it differs from its default.
    pub fn fingerprint(&self) -> u64 {
        let (mut hash, tuning) = (Xxh3::new(), self.tuning());
        let mut add = |numbers: &[f32]| {
            numbers.iter().for_each(|it| hash.update(&((it * 1024.0).round() as i32).to_le_bytes()))
        };
        add(&[
            *tuning.gravity,
            *tuning.push,
            *tuning.speed,
            *tuning.turn,
            *tuning.spin_fade,
            *tuning.boost,
            *tuning.haste,
        ]);
        add(&[*tuning.landing_bounce, *tuning.wall_bounce, *tuning.ball_bounce, *tuning.return_seconds]);
        add(self.start.cast().as_slice());
        for (spot, tile) in self.field.tiles() {
            let (ground, kind) = (self.ground(tile.ground), &self.ground(tile.ground).kind);
            let drives = [kind.boosts, kind.conveys].map(|speed| speed.map_or(0.0, |it| *it));
            add(&[
                spot.x as f32,
                spot.y as f32,
                *kind.grip,
                *kind.friction,
                kind.bounce.map_or(-1.0, |it| *it),
            ]);
            add(&[
                drives[0],
                drives[1],
                (ground.facing as u8).into(),
                kind.crumbles.map_or(-1.0, |it| *it.after),
            ]);
            add(&[kind.deadly.into(), kind.goal.into(), kind.checkpoint.into()]);
            add(&tile.heights);
        }
        for (thing, kind) in self.things.iter().map(|thing| (thing, &thing.kind)) {
            add(&[
                (kind.behaviour as u8).into(),
                (thing.facing as u8).into(),
                thing.phase,
                thing.size.x as f32,
                thing.size.y as f32,
            ]);
            add(&[
                *kind.mass,
                *kind.speed,
                *kind.reach,
                *kind.period,
                *kind.pause,
                *kind.force,
                *kind.height,
            ]);
            thing.path.iter().for_each(|stop| add(stop.as_slice()));
        }
        // Points and seconds make no ball faster.
        let helps = |effect: &Effect| !matches!(effect, Effect::Score(_) | Effect::Time(_));
        self.pickups
            .iter()
            .filter(|it| it.kind.effects.iter().any(helps))
            .for_each(|it| add(it.position.as_slice()));
        hash.digest()
    }
}
