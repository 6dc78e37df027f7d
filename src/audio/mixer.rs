//! Starts sounds, keeps those that go on at the strength and pitch that they should have, and stops them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::task::Poll;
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

/// By sound and source.
type Voices = BTreeMap<(String, u16), Playing>;

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    /// Those that were due while they were being made.
    waiting: Vec<Heard>,
    playing: Voices,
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
        Ok(Self { manager: AudioManager::new(settings)?, waiting: Vec::new(), playing: BTreeMap::new() })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    /// Call this once a frame.
    pub fn play(&mut self, mix: &Mix, volumes: Volumes, bank: &mut Bank) {
        let waiting = std::mem::take(&mut self.waiting);
        for cue in loudest(&mix.cues, MOST.1).into_iter().chain(loudest(&waiting, MOST.1)) {
            match bank.get(&cue.name) {
                Some(Poll::Ready(data)) => {
                    _ = self.manager.play(placed(&data, cue).volume(level(cue, volumes)))
                }
                Some(Poll::Pending) => self.waiting.push(cue.clone()),
                None => {}
            }
        }

        let mut stale = std::mem::take(&mut self.playing);
        let (music, others): (Vec<_>, Vec<_>) =
            loudest(&mix.drones, MOST.0).into_iter().partition(|it| it.channel == Channel::Music);
        for together in others.chunks(1).chain([&*music]) {
            self.keep_up(together, &mut stale, volumes, bank);
        }
        for ((name, _), mut playing) in stale {
            playing.handle.stop(glide(if playing.channel == Channel::Effects { GLIDE.0 } else { GLIDE.1 }));
            if mix.drones.iter().all(|drone| drone.name != name) {
                bank.release(&name);
            }
        }
    }

    /// Goes on with some sounds that keep time with each other, or else begins them all at once.
    fn keep_up(&mut self, drones: &[&Heard], stale: &mut Voices, volumes: Volumes, bank: &mut Bank) {
        let found: Vec<_> =
            drones.iter().filter_map(|&drone| Some((drone, bank.get(&drone.name)?))).collect();
        let ready = |(drone, data)| if let Poll::Ready(data) = data { Some((drone, data)) } else { None };
        let Some(all): Option<Vec<(&Heard, StaticSoundData)>> = found.into_iter().map(ready).collect() else {
            return;
        };
        let key = |drone: &Heard| (drone.name.clone(), drone.source);
        let goes_on = all.iter().all(|(drone, data)| {
            stale.get(&key(drone)).is_some_and(|old| Arc::ptr_eq(&old.data.frames, &data.frames))
        });
        for (drone, data) in all {
            let begin = || {
                let handle =
                    self.manager.play(placed(&data, drone).volume(Decibels::SILENCE).loop_region(..)).ok()?;
                Some(Playing { handle, data, channel: drone.channel })
            };
            let Some(mut playing) = (if goes_on { stale.remove(&key(drone)) } else { begin() }) else {
                continue;
            };
            playing.handle.set_volume(level(drone, volumes), glide(GLIDE.0));
            playing.handle.set_playback_rate(f64::from(drone.pitch), glide(GLIDE.0));
            playing.handle.set_panning(Panning(drone.pan), glide(GLIDE.0));
            self.playing.insert(key(drone), playing);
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
