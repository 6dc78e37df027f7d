//! Every event answers at once in sound, and monsters can be heard coming.

use specs::prelude::*;

use super::MazeStage;
use crate::content::{ItemId, Status};
use crate::maze::{Event, Monster, Mood, Motion, Player};
use crate::scene::{Camera, Heard, Mix, Moment, ease, foot};
use crate::sim::{Directory, Outcome, SubjectId, Tick};
use crate::world::Direction;

/// Pellets that are eaten within this many seconds of each other climb a scale, in semitones.
const RUN: (f32, [u8; 8]) = (0.7, [0, 2, 4, 5, 7, 9, 11, 12]);
/// A hunting monster is a danger from this many cells away. The music follows with this time constant.
const DANGER: (f32, f32) = (14.0, 0.8);

#[derive(Default)]
pub struct Ear {
    mix: Mix,
    /// The pellets of the present run, and when the last was eaten.
    run: (usize, Tick),
    hand: usize,
    danger: f32,
}

impl MazeStage {
    pub(super) fn hear(&mut self, event: Event, now: Tick) {
        let (me, cast, ear) = (self.cast.spotlight.followed, &self.cast, &mut self.ear);
        let of = |subject: SubjectId, name: &str| Heard::at(name, cast.position(subject)).felt(subject == me);
        let item = |id: ItemId| self.level.items.get(usize::from(id.0));
        let named = |deed, id| format!("{deed}_{}", item(id).map_or("", |it| it.name.as_str()));
        let heard = match event {
            Event::Took { orb, item: id, .. } if item(id).is_some_and(|it| it.kind.pellet) => {
                if orb == me {
                    ear.run = (if ear.run.1.seconds_until(now) < RUN.0 { ear.run.0 + 1 } else { 0 }, now);
                }
                // Past the top of the scale it goes to and fro between the last two notes.
                let step = ear.run.0.min(RUN.1.len() - 1 - ear.run.0 % 2);
                Heard { pitch: (f32::from(RUN.1[step]) / 12.0).exp2(), ..of(orb, "pellet") }
            }
            Event::Took { orb, item, .. } => of(orb, &named("take", item)),
            Event::Used { orb, item: id, spent } if spent || item(id).is_some_and(|it| it.kind.fixed) => {
                of(orb, &named("use", id))
            }
            Event::GainedLife { orb } => of(orb, "life"),
            Event::Granted { orb, status: Status::Shield, .. } => of(orb, "shield"),
            Event::Fired { from, .. } => Heard::at("fire", foot(from)),
            Event::Stunned { monster, .. } => of(monster, "stun"),
            Event::Caught { by, .. } => of(by, "catch"),
            Event::Died { orb, .. } => of(orb, "die"),
            Event::Returned { subject } => of(subject, "return"),
            Event::Sent { orb, .. } => of(orb, "teleport"),
            Event::Checkpoint { orb, .. } => of(orb, "checkpoint"),
            Event::Block { cell, .. } => Heard::at("crumble", foot(cell)),
            Event::Grew { cell, block }
                if let Some(block) = self.level.blocks.get(usize::from(block.0))
                    && (block.kind.deadly || block.kind.is_solid()) =>
            {
                Heard {
                    volume: 0.3,
                    ..Heard::at(if block.kind.deadly { "fire" } else { "graze" }, foot(cell))
                }
            }
            Event::Lights { .. } => Heard::new("lights"),
            Event::Reversed { .. } | Event::Cast { .. } => Heard::new("reverse"),
            Event::Ended(outcome) => {
                Heard::new(if outcome == Outcome::Won { "won" } else { "lost" }).felt(true)
            }
            _ => return,
        };
        ear.mix.cue(heard);
    }

    pub(super) fn listen(&mut self, world: &World, moment: Moment, camera: &Camera) -> Mix {
        let (me, now, ear) = (self.cast.spotlight.followed, *world.fetch::<Tick>(), &mut self.ear);
        let (here, motions, players) =
            (self.cast.position(me), world.read_storage::<Motion>(), world.read_storage::<Player>());
        let own = world.fetch::<Directory>().entity(me).and_then(|it| players.get(it).zip(motions.get(it)));
        if let Some((player, motion)) = own.filter(|own| own.0.is_alive()) {
            let gait = match motion.heading {
                Direction::Up | Direction::Down => "climb",
                _ => "walk",
            };
            let pace = motion.speed as f32 / Motion::pace(*self.level.tuning().speed).max(1) as f32;
            ear.mix
                .drones
                .extend((pace > 0.0).then(|| Heard { pitch: pace.sqrt().min(2.0), ..Heard::new(gait) }));
            ear.mix.drones.extend(player.has(Status::Shield, now).then(|| Heard::new("shielded")));
            if std::mem::replace(&mut ear.hand, player.hand()) != ear.hand {
                ear.mix.cue(Heard::new("menu_move"));
            }
        }

        let mut danger = 0.0_f32;
        for (monster, motion) in (&world.read_storage::<Monster>(), &motions).join() {
            if !monster.is_free(now) || monster.mood == Mood::Asleep {
                continue;
            }
            let (pitch, threat) = match monster.mood {
                Mood::Hunting | Mood::Calling => (1.12, 1.5),
                Mood::Fleeing => (1.5, 0.0),
                _ => (1.0, 0.6),
            };
            let name = format!("monster_{}", self.level.monsters[usize::from(monster.index)].kind.model);
            ear.mix.drones.push(Heard { source: monster.index, pitch, ..Heard::at(name, motion.position()) });
            danger = danger.max(threat * (1.0 - (motion.position() - here).norm() / DANGER.0));
        }
        ear.danger += (danger - ear.danger) * ease(moment.elapsed, DANGER.1);
        ear.mix.music(&format!("maze_{}", self.level.heading.theme), ear.danger);
        self.outdoors.sound(&mut ear.mix);
        ear.mix.heard_from(here, camera, 1.0)
    }
}
