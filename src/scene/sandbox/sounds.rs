//! A world's sounds: building, its animals, its weather, and its day and night.

use super::SandboxStage;
use crate::sandbox::{AIR, End, Event, Globe};
use crate::scene::{Camera, Heard, Mix, Moment, foot};

/// Some animal near the middle of the view calls about once in this many seconds.
const CALL_SECONDS: f32 = 5.0;
/// From this far away, in blocks, a world sounds as a maze does.
const NEAR: f32 = 12.0;

impl SandboxStage {
    pub(super) fn hear(&mut self, event: &Event, globe: &Globe) {
        let heard = match event {
            Event::Blocks { by, cells } if let Some(&(cell, block)) = cells.first() => {
                let name = match (by.is_seat(), block == AIR) {
                    (false, _) => "graze".to_owned(),
                    _ if self.level.is_life => "sow".to_owned(),
                    (_, true) => format!("dig_{}", globe.block(self.blocks.shown(cell)).name),
                    (_, false) => format!("build_{}", globe.block(block).name),
                };
                let (is_own, pitch) = (Some(*by) == self.own, 0.94 + 0.03 * cell.sum().rem_euclid(5) as f32);
                Heard { pitch, place: (!is_own).then(|| foot(cell)), ..Heard::new(name).felt(is_own) }
            }
            Event::Discovered(_) => Heard::new("discover"),
            Event::Born { creature, .. } => Heard::at("born", foot(creature.walk.from)),
            Event::Gone { animal, end: End::Eaten } if let Some(place) = self.herd.place(*animal) => {
                Heard::at("catch", place.0)
            }
            Event::Carried { .. } => Heard::new("return"),
            Event::Step | Event::Board { .. } | Event::Pace(_) | Event::Clock(_) => Heard::new("menu_move"),
            Event::Ended(_) => Heard::new("won"),
            _ => return,
        };
        self.mix.cue(heard);
    }

    pub(super) fn listen(&mut self, globe: &Globe, moment: Moment, camera: &Camera) -> Mix {
        let danger = if self.level.is_life {
            globe.rivals().is_some().into()
        } else {
            self.heavens.sky.sound(&mut self.mix)
        };
        if let Some((species, place)) =
            self.herd.any_awake().filter(|_| fastrand::f32() < moment.played / CALL_SECONDS)
        {
            self.mix.cue(Heard::at(format!("call_{}", self.level.nature.species[species].name), place));
        }
        self.mix.music("sandbox", danger);
        self.mix.heard_from(camera.focus, camera, (camera.distance / NEAR).max(1.0))
    }
}
