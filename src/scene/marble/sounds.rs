//! Every event and hit answers at once in sound, and balls roll as fast as they go, on what they are on.

use specs::prelude::*;

use super::MarbleStage;
use super::cast::Hit;
use crate::content::Status;
use crate::marble::{Creature, Event, Player, RADIUS, Soundness, Track};
use crate::scene::{Camera, Heard, Mix, Moment, ease};
use crate::sim::{SubjectId, Tick};
use crate::world::spot;

/// In tiles a second: rolling and a hit are at their loudest from here on.
const LOUDEST: f32 = 14.0;
/// The music is at its height with this many seconds left, and calm with this many. The last ones tick.
const URGENT: (f32, f32) = (5.0, 20.0);
/// A course is seen from further away than a maze.
const SCALE: f32 = 1.6;

#[derive(Default)]
pub struct Ear {
    mix: Mix,
    /// The whole seconds that were last counted down, to the start and to the end.
    counted: Option<[i32; 2]>,
    danger: f32,
}

impl MarbleStage {
    pub(super) fn hear_hit(&mut self, hit: &Hit) {
        let volume = (hit.change.norm() / LOUDEST).min(1.0);
        let heard = Heard::at(format!("bump_{}", self.surface_under(hit.position)), hit.position);
        self.ear.mix.cue(Heard {
            volume,
            pitch: 1.15 - 0.3 * volume,
            ..heard.felt(hit.subject == self.cast.spotlight.followed)
        });
    }

    pub(super) fn hear(&mut self, event: Event) {
        let me = self.cast.spotlight.followed;
        let of = |ball: SubjectId, name: &str| Heard::at(name, self.cast.position(ball)).felt(ball == me);
        let heard = match event {
            Event::Took { ball, .. } => of(ball, "take"),
            Event::GainedTime { ball, .. } => of(ball, "time"),
            Event::Granted { ball, status, .. } if status != Status::Safe => of(ball, "shield"),
            Event::Stunned { .. } => Heard::new("stun"),
            Event::Checkpoint { ball, .. } => of(ball, "checkpoint"),
            Event::Lost { ball, fate, .. } => {
                let heard = of(ball, &format!("die_{fate:?}").to_lowercase());
                Heard { place: heard.place.filter(|_| ball != me), ..heard }
            }
            Event::Placed { ball, .. } => of(ball, "return"),
            Event::Finished { ball, time } => of(ball, if time.is_some() { "won" } else { "lost" }),
            Event::Tile { spot, soundness } if let Some(top) = self.course.field.top(spot) => match soundness
            {
                Soundness::Cracking => Heard::at("crack", top),
                Soundness::Gone => Heard::at("crumble", top),
                Soundness::Whole | Soundness::Turned(_) => return,
            },
            _ => return,
        };
        self.ear.mix.cue(heard);
    }

    fn surface_under(&self, position: crate::scene::Vec3) -> &str {
        self.course
            .ground_at(spot(position.xz()))
            .map_or(&self.course.tuning().surface, |it| &it.name)
            .as_str()
    }

    /// Of a tile that rules have taken away. Many go at once, so each is quiet.
    pub(super) fn hear_crumbling(&mut self, top: crate::scene::Vec3) {
        self.ear.mix.cue(Heard { volume: 0.35, ..Heard::at("crumble", top) });
    }

    pub(super) fn listen(&mut self, world: &World, moment: Moment, camera: &Camera) -> Mix {
        let (ids, track, me) =
            (world.read_storage::<SubjectId>(), world.fetch::<Track>(), self.cast.spotlight.followed);
        let (players, mut drones, mut speed) = (world.read_storage::<Player>(), Vec::new(), 0.0);
        for (&id, _) in (&ids, &players).join().filter(|it| it.1.is_rolling()) {
            let Some(body) = self.cast.body(id) else { continue };
            let height = track.field.at(body.position.xz()).map(|ground| body.position.y - ground.0);
            // Over the void, a ball that keeps its height is on a platform.
            let touches = height.map_or(body.velocity.y.abs() < 0.2, |height| height < RADIUS * 1.5);
            let share =
                (if touches { body.spin.norm() * RADIUS } else { body.velocity.norm() } / LOUDEST).min(1.0);
            let name = if touches {
                format!("roll_{}", self.surface_under(body.position))
            } else {
                "flight".to_owned()
            };
            drones.push(Heard {
                source: id.0,
                volume: share,
                pitch: 0.65 + 0.8 * share,
                ..Heard::at(name, body.position)
            });
            speed = if id == me { share } else { speed };
        }
        let creatures = world.read_storage::<Creature>();
        let creatures = (&ids, &creatures).join().map(|(&id, it)| (it.0, self.cast.position(id)));
        let machines = self.course.things.iter().enumerate().filter(|it| it.1.kind.behaviour.is_machine());
        for (index, place) in creatures.chain(machines.map(|(index, thing)| (index, thing.position))) {
            let name = format!("thing_{:?}", self.course.things[index].kind.behaviour).to_lowercase();
            drones.push(Heard { source: index as u16, ..Heard::at(name, place) });
        }

        let (now, ear) = (*world.fetch::<Tick>(), &mut self.ear);
        let own =
            (&ids, &players).join().find(|it| *it.0 == me).map(|it| it.1).filter(|it| it.time.is_none());
        let left = own.map_or(f32::MAX, |own| now.seconds_until(track.deadline(Some(own))));
        let counts @ [to_go, to_end] = [now.seconds_until(track.go), left].map(|it| it.ceil() as i32);
        match ear.counted.replace(counts).unwrap_or([if now < track.go { -1 } else { 0 }, to_end]) {
            [before, _] if before != to_go => {
                ear.mix.cue(Heard::new(if to_go == 0 { "go" } else { "ready" }))
            }
            [_, before] if before > to_end && (1..=URGENT.0 as i32).contains(&to_end) => {
                ear.mix.cue(Heard::new("hurry"))
            }
            _ => {}
        }
        let danger = ((URGENT.1 - left) / (URGENT.1 - URGENT.0)).max(speed - 0.4).clamp(0.0, 1.0);
        ear.danger += (danger - ear.danger) * ease(moment.elapsed, 1.0);
        ear.mix.drones.extend(drones);
        ear.mix.music(&format!("marble_{}", self.course.heading.theme), ear.danger);
        self.outdoors.sound(&mut ear.mix);
        ear.mix.heard_from(self.cast.position(me), camera, SCALE)
    }
}
