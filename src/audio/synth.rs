//! Works a sound's recipe out into samples.

use std::f32::consts::{FRAC_PI_4, PI, TAU};
use std::sync::Arc;

use kira::Frame;

use crate::content::{Note, Sound, Voice, Waveform};

/// Samples a second. More would cost memory for pitches that hardly anyone hears.
pub const RATE: u32 = 32_000;
const SAMPLE: f32 = 1.0 / RATE as f32;
/// A quicker attack would click.
const LEAST_ATTACK: f32 = 0.002;
/// Pitch and strength are worked out once for this many samples.
const BLOCK: usize = 16;

/// What rings on past the end of a loop is heard at its beginning, so it has no seam.
pub fn synthesise(sound: &Sound) -> Arc<[Frame]> {
    let mut whole: Arc<[Frame]> = std::iter::repeat_n(Frame::ZERO, samples(sound.seconds()).max(1)).collect();
    let frames = Arc::make_mut(&mut whole);
    for (voice, seed) in sound.voices.iter().zip(1..) {
        let (right, left) = ((*voice.pan + 1.0) * FRAC_PI_4).sin_cos();
        let (played, length) = (perform(voice, sound.period.map(|it| *it), seed), frames.len());
        for (at, sample) in (samples(*voice.start)..).zip(played) {
            frames[at % length] += Frame::new(left, right) * (sample * *voice.volume);
        }
    }
    let peak = frames.iter().map(|it| it.left.abs().max(it.right.abs())).fold(1e-6, f32::max);
    frames.iter_mut().for_each(|frame| *frame *= *sound.volume / peak);
    whole
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

fn perform(voice: &Voice, period: Option<f32>, seed: u64) -> Vec<f32> {
    let (rounds, mut random) = (voice.rounds(period), fastrand::Rng::with_seed(seed));
    let mut track = vec![0.0; samples(rounds as f32 * voice.span() + voice.tail())];
    for (round, note) in (0..rounds).flat_map(|round| voice.notes.notes.iter().map(move |it| (round, it))) {
        let start = round as f32 * voice.span() + note.first as f32 * *voice.step;
        let first = samples(start).min(track.len());
        play(voice, note, start, &mut track[first..], &mut random);
    }
    if let Some(cutoff) = voice.muffle {
        let (mut filter, tuning) = (Filter::default(), Tuning::new(*cutoff, 0.7));
        track.iter_mut().for_each(|sample| *sample = filter.pass(*sample, tuning).0);
    }
    if let Some((gap, share)) = voice.echo.map(|[gap, share]| (samples(*gap).max(1), share.min(0.9))) {
        (gap..track.len()).for_each(|at| track[at] += track[at - gap] * share);
    }
    track
}

/// Adds one note to the beginning of a track. It is `start` seconds into its voice.
fn play(voice: &Voice, note: &Note, start: f32, track: &mut [f32], random: &mut fastrand::Rng) {
    let (held, release) = (note.steps as f32 * *voice.step, voice.release.max(Voice::LEAST_RELEASE));
    let waver = |pair: Option<[crate::content::Number<0, 100>; 2]>, time: f32| {
        pair.map_or((0.0, 0.0), |[rate, depth]| (((start + time) * *rate * TAU).sin(), *depth))
    };
    let decayed = |time: f32| voice.decay.map_or(1.0, |decay| (-time / decay.max(1e-3)).exp());
    let strength = |time: f32| {
        let edges = (time / voice.attack.max(LEAST_ATTACK)).min(1.0)
            * ((held + release - time) / release).clamp(0.0, 1.0);
        let (wave, depth) = waver(voice.tremolo, time);
        // Noise adds up by its power, so this keeps it level where one note fades into the next.
        let edges = if matches!(voice.wave, Waveform::Noise | Waveform::Band) { edges.sqrt() } else { edges };
        edges * decayed(time) * (1.0 - depth.min(1.0) * (0.5 + 0.5 * wave))
    };

    let (mut phase, mut ring_phase, mut filter) = (0.0_f32, 0.0_f32, Filter::default());
    let length = samples(held + release).min(track.len());
    for (index, block) in track[..length].chunks_mut(BLOCK).enumerate() {
        let [time, end] = [index, index + 1].map(|at| (at * BLOCK) as f32 * SAMPLE);
        let (wave, depth) = waver(voice.vibrato, time);
        let semitones = *voice.slide * (time / held.max(1e-3)).min(1.0) + wave * depth;
        let hertz = (note.hertz * (semitones / 12.0).exp2()).min(0.45 * RATE as f32);
        let (advance, tuning) = (hertz * SAMPLE, Tuning::new(hertz, *voice.narrow));
        let ring = voice.ring.map(|[ratio, depth]| (advance * *ratio, *depth * decayed(time) / TAU));
        let (from, to) = (strength(time), strength(end));
        // A band is made about as loud as the whole hiss that it is cut from.
        let band_gain = (1.0 / (advance * PI * *voice.narrow)).sqrt();
        for (at, sample) in block.iter_mut().enumerate() {
            phase = (phase + advance).fract();
            let bent = ring.map_or(phase, |(advance, depth)| {
                ring_phase = (ring_phase + advance).fract();
                (phase + depth * (ring_phase * TAU).sin()).rem_euclid(1.0)
            });
            let value = match voice.wave {
                Waveform::Sine => (bent * TAU).sin(),
                Waveform::Triangle => 4.0 * (((bent + 0.75).fract()) - 0.5).abs() - 1.0,
                Waveform::Saw => saw(bent, advance),
                Waveform::Square => saw(bent, advance) - saw((bent + 0.5).fract(), advance),
                Waveform::Noise => random.f32() * 2.0 - 1.0,
                Waveform::Band => filter.pass(random.f32() * 2.0 - 1.0, tuning).1 * band_gain,
            };
            *sample += value * (from + (to - from) * at as f32 / BLOCK as f32);
        }
    }
}

/// Its jump is rounded off over a sample to each side, which keeps false tones out of high notes.
fn saw(phase: f32, advance: f32) -> f32 {
    let near = |distance: f32| (1.0 - distance / advance).max(0.0).powi(2);
    2.0 * phase - 1.0 + near(phase) - near(1.0 - phase)
}

#[derive(Clone, Copy)]
struct Tuning {
    slope: f32,
    scale: f32,
}

impl Tuning {
    fn new(hertz: f32, narrow: f32) -> Self {
        let slope = (PI * (hertz * SAMPLE).min(0.45)).tan();
        Self { slope, scale: 1.0 / (1.0 + slope * (slope + 1.0 / narrow)) }
    }
}

/// A state-variable filter, which stays stable while its pitch slides.
#[derive(Default)]
struct Filter([f32; 2]);

impl Filter {
    /// Returns what is under its pitch, and what is around it.
    fn pass(&mut self, input: f32, Tuning { slope, scale }: Tuning) -> (f32, f32) {
        let band = (self.0[0] + slope * (input - self.0[1])) * scale;
        let low = self.0[1] + slope * band;
        self.0 = [2.0 * band - self.0[0], 2.0 * low - self.0[1]];
        (low, band)
    }
}
