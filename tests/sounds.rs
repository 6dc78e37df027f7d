//! Sounds as they are written to files, and as the mixer plays them.

use kira::backend::{Backend, Renderer};
use orbarium::app::Opening;
use orbarium::audio::{Bank, Mixer, RATE, synthesise};
use orbarium::content::{Library, Number, Volumes};
use orbarium::game::Controls;
use orbarium::scene::{Heard, Mix};
use rustfft::FftPlanner;
use rustfft::num_complex::Complex;
use tempfile::{TempDir, tempdir};
use winit::keyboard::KeyCode;

use crate::console::support::{Player, corridor, lane};
use crate::support::{LIBRARY, json, level, run};

/// The power in each band of one hertz.
fn spectrum(samples: &[f32]) -> Vec<f32> {
    let mut power = vec![0.0; RATE as usize / 2];
    let transform = FftPlanner::new().plan_fft_forward(RATE as usize);
    for second in samples.chunks(RATE as usize).take(6) {
        let mut bins: Vec<Complex<f32>> = second.iter().map(Complex::from).collect();
        bins.resize(RATE as usize, Complex::default());
        transform.process(&mut bins);
        power.iter_mut().zip(bins).for_each(|(power, bin)| *power += bin.norm_sqr());
    }
    power
}

fn strongest(samples: &[f32]) -> usize {
    spectrum(samples).into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
}

fn with(data: &str) -> (Result<Library, String>, TempDir) {
    let folder = tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("data/sounds")).unwrap();
    std::fs::write(folder.path().join("data/own.yaml"), data).unwrap();
    (Library::open(Some(folder.path().into())).map_err(|it| it.to_string()), folder)
}

#[test]
fn every_shipped_sound_is_audible_and_neither_clips_nor_clicks_nor_hisses() {
    let folder = tempdir().unwrap();
    assert_eq!(
        json(&run(folder.path(), "data sounds . --json")).as_array().unwrap().len(),
        LIBRARY.interface.sounds.len()
    );
    for (name, sound) in &LIBRARY.interface.sounds {
        let file = hound::WavReader::open(folder.path().join(format!("{name}.wav"))).unwrap();
        let left: Vec<f32> =
            file.into_samples::<i16>().step_by(2).map(|it| f32::from(it.unwrap()) / 32767.0).collect();
        let (power, steepest) =
            (spectrum(&left), peak(&left.windows(2).map(|it| it[1] - it[0]).collect::<Vec<_>>()));
        let share =
            |band: std::ops::Range<usize>| power[band].iter().sum::<f32>() / power.iter().sum::<f32>();
        let seam = if sound.period.is_some() {
            (left[0] - left[left.len() - 1]).abs() / steepest
        } else {
            left[0].abs().max(left[left.len() - 1].abs()) * 100.0
        };
        assert!(
            (0.04..=0.61).contains(&peak(&left)) && seam <= 1.0,
            "{name}: peak {}, seam {seam}",
            peak(&left)
        );
        assert!(
            share(0..15) < 0.03 && share(9000..power.len()) < 0.02,
            "{name}: {} rumble, {} hiss",
            share(0..15),
            share(9000..power.len())
        );
    }
    for game in ["maze", "marble", "sandbox"] {
        let [music, danger] = ["music", "danger"]
            .map(|layer| LIBRARY.interface.sounds[&format!("{layer}_{game}").into()].period);
        assert!(music.is_some() && music == danger);
    }
}

#[test]
fn a_note_has_its_pitch_in_every_wave_and_a_mistake_is_named() {
    for (wave, note, hertz) in
        [("sine", "A4", 440), ("triangle", "C#5", 554), ("square", "Bb2", 117), ("saw", "1000", 1000)]
    {
        let library = with(&format!(
            "sounds: {{own: {{volume: 1, voices: [{{wave: {wave}, notes: {note}, step: 1}}]}}}}"
        ))
        .0
        .unwrap();
        let left: Vec<f32> =
            synthesise(library.interface.sound("own").unwrap()).iter().map(|it| it.left).collect();
        assert_eq!(strongest(&left), hertz, "{wave}");
    }
    let refusal = |voice: &str| {
        with(&format!("sounds:\n  own: {{volume: 1, loop: 60, voices: [{{wave: saw, {voice}}}]}}"))
            .0
            .err()
            .unwrap()
    };
    assert!(
        refusal("notes: C4 H4, step: 1").contains("own.yaml:2: sounds.own.voices.0.notes: `H4` is no note")
    );
    assert!(refusal("step: 0, release: 60").contains("own.yaml:2: a sound lasts at most"));
}

/// A sound device that plays only when it is asked to.
struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// A second of the left and the right channel, from when something can first be heard.
fn listen(mix: &Mix, volumes: Volumes, library: &Library) -> [Vec<f32>; 2] {
    let (mut mixer, mut bank, mut mix) = (Mixer::<Tape>::new(()).unwrap(), Bank::new(library).0, mix.clone());
    let mut frame = || {
        mixer.play(&mix, volumes, &mut bank);
        mix.cues.clear();
        let (renderer, mut samples) = (mixer.backend().0.as_mut().unwrap(), vec![0.0; RATE as usize / 30]);
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        samples
    };
    let first = if *volumes.all > 0.0 {
        crate::window::until("a sound", || Some(frame()).filter(|it| peak(it) > 0.0))
    } else {
        frame()
    };
    let all: Vec<f32> = first.into_iter().chain((1..60).flat_map(|_| frame())).collect();
    [0, 1].map(|channel| all.iter().skip(channel).step_by(2).copied().collect())
}

#[test]
fn the_mix_follows_place_pitch_and_volumes_and_never_clips() {
    let one = |heard: Heard| Mix { cues: vec![heard], ..Mix::default() };
    let [left, right] =
        listen(&one(Heard { pan: 0.85, pitch: 2.0, ..Heard::new("pellet") }), Volumes::default(), &LIBRARY);
    assert!(peak(&right) > 2.0 * peak(&left) && strongest(&right).abs_diff(1046) < 12);
    assert_eq!(
        peak(
            &listen(
                &one(Heard::new("die")),
                Volumes { all: Number::near(0.0), ..Volumes::default() },
                &LIBRARY
            )[0]
        ),
        0.0
    );

    let same = |source| Heard { source, ..Heard::new("die") };
    let drone = |source| Heard { source, ..Heard::new("roll") };
    let loudest = peak(
        &listen(
            &Mix { cues: (0..40).map(same).collect(), drones: (0..40).map(drone).collect() },
            Volumes::default(),
            &LIBRARY,
        )[0],
    );
    assert!((0.4..0.99).contains(&loudest), "{loudest}");
}

#[test]
fn a_users_file_replaces_a_sound_even_the_first_time_and_a_broken_one_is_named() {
    let (library, folder) = with("");
    let (library, file) = (library.unwrap(), folder.path().join("data/sounds/Take.WAV"));
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 48_000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::create(&file, spec).unwrap();
    (0..200_000).for_each(|at| {
        writer.write_sample(((at as f32 * std::f32::consts::TAU / 40.0).sin() * 9000.0) as i16).unwrap()
    });
    writer.finalize().unwrap();
    let mix = Mix { cues: vec![Heard::new("take_pear")], ..Mix::default() };
    assert_eq!(strongest(&listen(&mix, Volumes::default(), &library)[0]), 1200);
    std::fs::write(&file, "not a sound").unwrap();
    assert!(
        String::from_utf8(run(folder.path(), "check --data .").stderr)
            .unwrap()
            .contains("Take.WAV: this is no sound")
    );
    assert_ne!(strongest(&listen(&mix, Volumes::default(), &library)[0]), 1200);
}

fn drone(player: &Player, name: &str) -> Option<Heard> {
    player.shown.as_ref().unwrap().mix.drones.iter().find(|it| it.name.starts_with(name)).cloned()
}

#[test]
fn a_monster_is_heard_coming_from_its_side_and_the_music_rises() {
    let head = format!(
        "{}\nlegend: {{P: {{start: true, facing: north}}, h: {{monster: hunter, search_radius: 30}}}}",
        crate::support::EAGER
    );
    let mut player =
        Player::playing(level(&head, &["#.################/#P--------------h#/##################"]));
    let mut heard = |seconds| {
        (drone(player.wait(seconds), "monster").unwrap(), drone(&player, "danger_maze").unwrap().volume)
    };
    let (far, near) = (heard(0.3), heard(2.5));
    assert!(
        near.0.volume > 3.0 * far.0.volume && far.0.pan > 0.5 && near.1 > far.1 + 0.3,
        "{far:?} {near:?}"
    );
}

#[test]
fn pellets_climb_a_scale_and_rolling_follows_the_speed() {
    let (mut player, mut pitches) = (Player::playing(corridor(6)), Vec::new());
    player.hold(KeyCode::ArrowUp);
    for _ in 0..100 {
        pitches.extend(
            player
                .frame(0.02)
                .shown
                .as_ref()
                .unwrap()
                .mix
                .cues
                .iter()
                .filter(|it| it.name == "pellet")
                .map(|it| it.pitch),
        );
    }
    assert!(pitches.len() == 6 && pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");

    let mut player = Player::playing(lane());
    player.hold(KeyCode::ArrowUp);
    let [slow, fast] = [1.1, 2.0].map(|seconds| drone(player.wait(seconds), "roll_stone").unwrap());
    assert!(
        fast.volume > slow.volume
            && fast.pitch > slow.pitch
            && player.heard.starts_with(&["ready".into(), "go".into()])
    );
}

#[test]
fn whatever_a_match_asks_for_is_in_the_data() {
    for name in ["switchback", "clockwork", "meadow"] {
        let mut player =
            Player::new(Opening::Play(LIBRARY.level(name).unwrap()), |it| it.controls = Controls::Bot);
        let mut asked = std::collections::BTreeSet::new();
        (0..140).for_each(|_| {
            asked.extend(
                player.frame(0.25).shown.as_ref().unwrap().mix.drones.iter().map(|it| it.name.clone()),
            )
        });
        asked.extend(player.heard);
        assert!(asked.len() > 8, "{asked:?}");
        asked.retain(|name| {
            !["thing_ball", "thing_catapult"].contains(&name.as_str())
                && LIBRARY.interface.sound(name).is_none()
        });
        assert_eq!(asked, [].into(), "{name}");
    }
}
