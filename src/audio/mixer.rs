//! Starts sounds, keeps those that go on at the strength and pitch that they should have, and stops them.

use std::collections::BTreeMap;
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Easing, Panning, StartTime, Tween};

use super::Bank;
use crate::content::Volumes;
use crate::scene::{Channel, Heard, Mix};

/// Milliseconds in which a sound follows a change, and in which music does.
const GLIDE: (u64, u64) = (60, 900);
/// The loudest of those that go on are played, and of those that begin in one frame.
const MOST: (usize, usize) = (12, 6);

struct Playing {
    handle: StaticSoundHandle,
    data: StaticSoundData,
    channel: Channel,
}

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    /// By sound and source.
    playing: BTreeMap<(String, u16), Playing>,
}

impl<B: Backend> Mixer<B> {
    pub fn new(backend_settings: B::Settings) -> Result<Self, B::Error> {
        // However much happens at once, this keeps the sum from clipping.
        let limiter = CompressorBuilder::new().threshold(-5.0).ratio(30.0);
        let limiter =
            limiter.attack_duration(Duration::from_micros(10)).release_duration(Duration::from_millis(250));
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            internal_buffer_size: 128,
            backend_settings,
        };
        Ok(Self { manager: AudioManager::new(settings)?, playing: BTreeMap::new() })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    /// Call this once a frame.
    pub fn play(&mut self, mix: &Mix, volumes: Volumes, bank: &mut Bank) {
        for cue in loudest(&mix.cues, MOST.1) {
            let Some(data) = bank.get(&cue.name) else { continue };
            _ = self.manager.play(placed(&data, cue).volume(level(cue, volumes)));
        }

        let drones = loudest(&mix.drones, MOST.0);
        let found: Vec<_> = drones.into_iter().map(|drone| (drone, bank.get(&drone.name))).collect();
        // The layers of a piece of music must begin together.
        let music_waits = found.iter().any(|(drone, data)| {
            drone.channel == Channel::Music && data.is_none() && bank.is_making(&drone.name)
        });
        let mut stale = std::mem::take(&mut self.playing);
        let is_new = |drone: &Heard, data: &StaticSoundData, stale: &BTreeMap<_, Playing>| {
            let old = stale.get(&(drone.name.clone(), drone.source));
            old.is_none_or(|old| !std::sync::Arc::ptr_eq(&old.data.frames, &data.frames))
        };
        let ready: Vec<_> = found.into_iter().filter_map(|(drone, data)| Some((drone, data?))).collect();
        let music_restarts =
            ready.iter().any(|(drone, data)| drone.channel == Channel::Music && is_new(drone, data, &stale));
        for (drone, data) in ready {
            let (key, is_music) = ((drone.name.clone(), drone.source), drone.channel == Channel::Music);
            if is_music && music_waits {
                continue;
            }
            let kept = if is_new(drone, &data, &stale) || (is_music && music_restarts) {
                None
            } else {
                stale.remove(&key)
            };
            let begin = || {
                let handle =
                    self.manager.play(placed(&data, drone).volume(Decibels::SILENCE).loop_region(..)).ok()?;
                Some(Playing { handle, data, channel: drone.channel })
            };
            let Some(mut playing) = kept.or_else(begin) else { continue };
            playing.handle.set_volume(level(drone, volumes), glide(GLIDE.0));
            playing.handle.set_playback_rate(f64::from(drone.pitch), glide(GLIDE.0));
            playing.handle.set_panning(Panning(drone.pan), glide(GLIDE.0));
            self.playing.insert(key, playing);
        }
        for ((name, _), mut playing) in stale {
            playing.handle.stop(glide(if playing.channel == Channel::Effects { GLIDE.0 } else { GLIDE.1 }));
            if mix.drones.iter().all(|drone| drone.name != name) {
                bank.release(&name);
            }
        }
    }
}

/// Music always counts. Of one sound from one source, as several players hear it, only the loudest does.
fn loudest(all: &[Heard], most: usize) -> Vec<&Heard> {
    let (mut ranked, mut chosen): (Vec<&Heard>, Vec<&Heard>) = (all.iter().collect(), Vec::new());
    ranked.retain(|it| it.channel == Channel::Music || it.volume > 0.003);
    ranked.sort_by(|a, b| {
        (b.channel == Channel::Music).cmp(&(a.channel == Channel::Music)).then(b.volume.total_cmp(&a.volume))
    });
    for heard in ranked {
        if chosen.len() < most && chosen.iter().all(|it| (&it.name, it.source) != (&heard.name, heard.source))
        {
            chosen.push(heard);
        }
    }
    chosen
}

fn placed(data: &StaticSoundData, heard: &Heard) -> StaticSoundData {
    data.playback_rate(f64::from(heard.pitch)).panning(Panning(heard.pan))
}

/// A slider is squared, so that its steps sound about even.
fn level(heard: &Heard, volumes: Volumes) -> Decibels {
    let channel = match heard.channel {
        Channel::Effects => volumes.effects,
        Channel::Ambience => volumes.ambience,
        Channel::Music => volumes.music,
    };
    let gain = heard.volume * (*volumes.all * *channel).powi(2);
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

fn glide(milliseconds: u64) -> Tween {
    Tween {
        start_time: StartTime::Immediate,
        duration: Duration::from_millis(milliseconds),
        easing: Easing::Linear,
    }
}
