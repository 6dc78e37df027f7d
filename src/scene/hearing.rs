//! What can be heard: sounds at their places in a level, and as they reach a listener.

use super::{Camera, Vec3};

/// A sound is half as loud this many cells from the listener, and is not heard from this far.
const REACH: (f32, f32) = (4.0, 26.0);
/// A floor between muffles as much as this many cells do.
const STOREY: f32 = 2.5;
/// However fast a replay runs, no more than this many wait for a frame.
const MOST_WAITING: usize = 64;

/// Which of the player's volumes a sound goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Effects,
    Ambience,
    Music,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heard {
    /// Where the data has no such sound, that without the name's last word is played.
    pub name: String,
    /// Tells apart two that go on with the same sound.
    pub source: u16,
    pub channel: Channel,
    pub volume: f32,
    /// Times its own.
    pub pitch: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// It has happened to the player, whose pad shakes.
    pub is_felt: bool,
    /// Absent for one that is heard alike everywhere.
    pub place: Option<Vec3>,
}

impl Heard {
    pub fn new(name: impl Into<String>) -> Self {
        let (name, channel) = (name.into(), Channel::Effects);
        Self { name, source: 0, channel, volume: 1.0, pitch: 1.0, pan: 0.0, is_felt: false, place: None }
    }

    pub fn at(name: impl Into<String>, place: Vec3) -> Self {
        Self { place: Some(place), ..Self::new(name) }
    }

    pub fn felt(self, is_felt: bool) -> Self {
        Self { is_felt, ..self }
    }

    pub fn ambience(name: impl Into<String>, volume: f32) -> Self {
        Self { channel: Channel::Ambience, volume, ..Self::new(name) }
    }
}

/// One frame's sounds.
#[derive(Clone, Debug, Default)]
pub struct Mix {
    /// These begin now, and play once.
    pub cues: Vec<Heard>,
    /// These go on for as long as each frame names them.
    pub drones: Vec<Heard>,
}

impl Mix {
    pub fn cue(&mut self, heard: Heard) {
        self.cues.extend((self.cues.len() < MOST_WAITING).then_some(heard));
    }

    /// A game's music, with its second layer as loud as the danger is, from 0 to 1.
    pub fn music(&mut self, game: &str, danger: f32) {
        for (name, volume) in
            [(format!("music_{game}"), 1.0), (format!("danger_{game}"), danger.clamp(0.0, 1.0))]
        {
            self.drones.push(Heard { channel: Channel::Music, volume, ..Heard::new(name) });
        }
    }

    /// Takes out all that is in it, as it reaches a listener who faces as a camera does. In a wide view, all is
    /// `scale` times nearer.
    pub fn heard_from(&mut self, ear: Vec3, camera: &Camera, scale: f32) -> Self {
        let mut mix = std::mem::take(self);
        for heard in mix.cues.iter_mut().chain(&mut mix.drones) {
            let Some(off) = heard.place.take().map(|place| (place - ear) / scale) else { continue };
            let distance = off.xz().norm().hypot(off.y * STOREY);
            heard.volume *= (1.0 - distance / REACH.1).max(0.0) / (1.0 + (distance / REACH.0).powi(2));
            heard.pan = 0.85 * off.dot(&camera.right()) / (off.norm() + 1.0);
        }
        mix
    }

    /// For a match that stands still.
    pub fn hush(&mut self) {
        self.drones.retain(|drone| drone.channel == Channel::Music);
        self.drones.iter_mut().for_each(|drone| drone.volume *= 0.4);
    }
}
