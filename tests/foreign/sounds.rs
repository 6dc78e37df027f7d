//! Ordinary sound files play, and the others are named and replace nothing.

use std::io::Cursor;
use std::task::Poll;

use kira::Frame;
use orbarium::audio::{Bank, RATE, synthesise};
use orbarium::content::Library;

use super::support::{Folder, fixture};
use crate::support::LIBRARY;
use crate::window::until;

/// What plays as `take` with this file among the sounds, and what `check` says of the file.
fn heard(extension: &str, bytes: &[u8]) -> (Vec<Frame>, String) {
    let folder = Folder::new();
    folder.write(&format!("data/sounds/take.{extension}"), bytes);
    let (mut bank, problems) = Bank::new(&Library::open(Some(folder.path(""))).unwrap());
    let sound = until("the sound", || match bank.get("take").unwrap() {
        Poll::Ready(sound) => Some(sound),
        Poll::Pending => None,
    });
    (sound.frames.to_vec(), problems.to_string())
}

fn played(extension: &str, bytes: &[u8]) -> Vec<Frame> {
    let (frames, problems) = heard(extension, bytes);
    assert_eq!(problems, "");
    frames
}

fn recipe(name: &str) -> Vec<Frame> {
    synthesise(LIBRARY.interface.sound(name).unwrap()).to_vec()
}

/// The fixtures hold the sound `pellet` as one channel. This is 1 for the same wave.
fn likeness_to_the_pellet(frames: &[Frame]) -> f32 {
    let product =
        |one: &[Frame], other: &[Frame]| one.iter().zip(other).map(|(a, b)| a.left * b.left).sum::<f32>();
    let pellet = recipe("pellet");
    product(frames, &pellet) / (product(frames, frames) * product(&pellet, &pellet)).sqrt()
}

fn wav<S: hound::Sample>(channels: u16, sample_format: hound::SampleFormat, samples: Vec<S>) -> Vec<u8> {
    let bits_per_sample = 8 * size_of::<S>() as u16;
    let spec = hound::WavSpec { channels, sample_rate: RATE, bits_per_sample, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    for sample in samples {
        writer.write_sample(sample).unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

#[test]
fn each_of_six_channels_is_heard_on_its_side() {
    // Frame `n` has half of full scale in channel `n` alone.
    let samples = (0..36).map(|at| if at % 6 == at / 6 { 1_i16 << 14 } else { 0 }).collect();
    let frames = played("wav", &wav(6, hound::SampleFormat::Int, samples));
    let percent: Vec<_> =
        frames.iter().map(|frame| [frame.left, frame.right].map(|level| (level * 100.0) as i32)).collect();
    assert_eq!(percent, [[50, 0], [0, 50], [35, 35], [35, 35], [35, 0], [0, 35]]);
}

#[test]
fn a_loud_mix_does_not_clip_and_a_sample_that_is_no_number_is_silence() {
    let samples = [[1.0; 8], [f32::NAN; 8], [0.5; 8]].concat();
    let frames = played("wav", &wav(8, hound::SampleFormat::Float, samples));
    assert_eq!(frames, [1.0, 0.0, 0.5].map(Frame::from_mono));
}

#[test]
fn adpcm_plays() {
    for name in ["pellet-ima.wav", "pellet-ms.wav"] {
        assert!(likeness_to_the_pellet(&played("wav", &fixture(name))) > 0.98, "{name}");
    }
}

#[test]
fn a_wav_that_was_written_to_a_pipe_plays_to_its_end() {
    let piped = fixture("pellet-piped.wav");
    assert_eq!(piped[4..8], [0xff; 4]);
    let frames = played("wav", &piped);
    assert_eq!(frames.len(), recipe("pellet").len());
    assert!(likeness_to_the_pellet(&frames) > 0.999);
}

#[test]
fn an_mp3_with_a_large_cover_plays_as_it_does_without() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut cover = b"\0image/jpeg\0\x03\0".to_vec();
    cover.resize_with(1_500_000, || random.u8(..));
    let frame = [b"APIC".as_slice(), &(cover.len() as u32).to_be_bytes(), &[0; 2], &cover].concat();
    let length = [21, 14, 7, 0].map(|shift| (frame.len() >> shift & 0x7f) as u8);
    let tagged = [b"ID3\x03\0\0".as_slice(), &length, &frame, &fixture("pellet.mp3")].concat();
    let frames = played("mp3", &tagged);
    assert_eq!(frames, played("mp3", &fixture("pellet.mp3")));
    assert!(likeness_to_the_pellet(&frames) > 0.95);
}

#[test]
fn a_file_that_is_cut_short_plays_as_far_as_it_is_whole() {
    let whole = wav(1, hound::SampleFormat::Int, vec![1_i16 << 14; 5000]);
    assert_eq!(played("wav", &whole[..whole.len() - 2000]), [Frame::from_mono(0.5); 4000]);
}

#[test]
fn what_cannot_be_played_is_named_and_replaces_nothing() {
    let mut no_rate = wav(1, hound::SampleFormat::Int, vec![1_i16; 100]);
    no_rate[24..32].fill(0);
    for (extension, bytes, cause) in [
        ("ogg", fixture("pellet.opus"), "Opus"),
        ("opus", fixture("pellet.opus"), "Opus"),
        ("mp3", fixture("pellet.m4a"), "M4A"),
        ("wav", wav::<i16>(2, hound::SampleFormat::Int, Vec::new()), "no samples"),
        ("wav", no_rate, "no sound that can be played"),
    ] {
        let (frames, problems) = heard(extension, &bytes);
        assert!(problems.contains(&format!("take.{extension}: ")) && problems.contains(cause), "{problems}");
        assert!(frames == recipe("take"), "{problems}");
    }
}

#[test]
fn a_sound_of_unstated_length_is_measured_against_the_limit() {
    let mut long = wav(1, hound::SampleFormat::Int, vec![0_i8; 2]);
    let data = long.windows(4).position(|window| window == b"data").unwrap();
    long[4..8].fill(0xff);
    long[data + 4..data + 8].fill(0xff);
    long.resize(14_500_000, 0x80);
    let (_, problems) = heard("wav", &long);
    assert!(problems.contains("at most 14400000 samples"), "{problems}");
}

#[test]
fn a_damaged_file_is_named_or_plays_within_full_scale() {
    let mut random = fastrand::Rng::with_seed(1);
    let folder = Folder::new();
    let mut names = Vec::new();
    for sample in ["pellet-ima.wav", "pellet-ms.wav", "pellet-piped.wav", "pellet.mp3"] {
        for _ in 0..100 {
            let mut bytes = fixture(sample);
            for reach in [100, bytes.len()] {
                bytes[random.usize(..reach)] = [0, 0x7f, 0xff, random.u8(..)][random.usize(..4)];
            }
            let name = format!("damaged{}", names.len());
            folder.write(&format!("data/sounds/{name}.wav"), bytes);
            names.push(name);
        }
    }
    let (mut bank, problems) = Bank::new(&Library::open(Some(folder.path(""))).unwrap());
    let problems = problems.to_string();
    for name in names {
        match bank.get(&name) {
            Some(Poll::Ready(sound)) => {
                let is_sound = |frame: &Frame| frame.left.abs() <= 1.0 && frame.right.abs() <= 1.0;
                assert!(!sound.frames.is_empty() && sound.frames.iter().all(is_sound), "{name}");
            }
            _ => assert!(problems.contains(&format!("{name}.wav: ")), "{name}"),
        }
    }
}
