//! Tells whether two times were run under the same conditions.

use xxhash_rust::xxh3::Xxh3;

use super::Course;
use crate::content::{Climate, Effect, MarbleTuning};

impl Course {
    /// Covers the ground, how it lives, what stands on it and the physics, but no looks and no words. Users' best times are filed
    /// under it, so what goes in must never change: a new number may join only where it differs from its default.
    pub fn fingerprint(&self) -> u64 {
        let (mut hash, tuning) = (Xxh3::new(), self.tuning());
        let mut add = |numbers: &[f32]| {
            numbers.iter().for_each(|it| hash.update(&((it * 1024.0).round() as i32).to_le_bytes()))
        };
        let MarbleTuning {
            gravity,
            push,
            speed,
            turn,
            spin_fade,
            boost,
            haste,
            landing_bounce,
            wall_bounce,
            ball_bounce,
            magnet_radius,
            ready_seconds,
            return_seconds,
            safe_seconds,
            surface,
            seconds: _,
            clock: _,
            lan_ready_seconds: _,
            checkpoint_seconds: _,
            second_score: _,
            model: _,
            pennant: _,
            theme: _,
            legend: _,
        } = tuning;
        add(&[**gravity, **push, **speed, **turn, **spin_fade, **boost, **haste, **magnet_radius]);
        add(&[
            **landing_bounce,
            **wall_bounce,
            **ball_bounce,
            **ready_seconds,
            **return_seconds,
            **safe_seconds,
        ]);
        add(&[*self.catalog.surfaces[surface].grip, *self.catalog.surfaces[surface].friction]);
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
            add(&[
                kind.crumbles.map_or(-1.0, |it| *it.back),
                kind.deadly.into(),
                kind.goal.into(),
                kind.checkpoint.into(),
            ]);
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
        for (pickup, effect) in
            self.pickups.iter().flat_map(|it| it.kind.effects.iter().map(move |effect| (it, effect)))
        {
            let link = pickup.link.unwrap_or_default().cast();
            let numbers = match *effect {
                Effect::Grant { status, seconds } => [0.0, (status as u8).into(), *seconds],
                Effect::Stun { seconds, .. } => [1.0, 0.0, *seconds],
                Effect::Teleport => [2.0, link.x, link.y],
                Effect::Checkpoint => [3.0; 3],
                Effect::Recall => [4.0; 3],
                // These make no ball faster.
                Effect::Score(_)
                | Effect::Time(_)
                | Effect::Reverse(_)
                | Effect::Life
                | Effect::Open(_)
                | Effect::SwitchLights => continue,
            };
            add(&numbers);
            add(&[pickup.spot.x as f32, pickup.spot.y as f32, pickup.kind.fixed.into()]);
        }
        if let Some(living) = &self.living {
            let Climate { beat, first_hour, day, .. } = living.climate;
            add(&[beat as f32, first_hour, day.unwrap_or(0) as f32 / 60.0]);
            for kind in self.grounds.iter().map(|ground| &ground.kind) {
                add(&[*kind.grip, *kind.friction, kind.deadly.into(), kind.gone.into()]);
            }
            let weathers = living
                .climate
                .spells
                .iter()
                .map(|it| (living.nature.weathers[usize::from(it.0)].0.as_str(), it.1));
            let rules = living.kinds.iter().map(|name| self.written(&["surfaces", name.as_str(), "rules"]));
            let facts = (living.world, weathers.collect::<Vec<_>>(), rules.collect::<Vec<_>>());
            hash.update(&serde_json::to_vec(&facts).unwrap_or_default());
        }
        hash.digest()
    }
}
