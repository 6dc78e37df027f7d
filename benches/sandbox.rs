//! Times the sandbox, and counts its animals over an hour. Run with `cargo bench --profile quick --bench sandbox [PART]`.

mod times;

use std::collections::BTreeMap;
use std::time::Instant;

use orbarium::content::{Level, Library, Source, View};
use orbarium::game::{self, Command, Controls, Live};
use orbarium::sandbox::{self, Event, Globe};
use orbarium::scene::{Moment, Quality, stage};
use orbarium::sim::{Seat, Setup, Tick};

const STILL: Moment = Moment { between: 1.0, elapsed: 0.0, played: 0.0 };

fn main() {
    let (library, wanted) =
        (Library::open(None).unwrap(), std::env::args().skip(1).find(|it| !it.starts_with('-')));
    let parts: [(&str, &dyn Fn()); 2] =
        [("worlds", &|| worlds(&library)), ("balance", &|| balance(&library))];
    parts.iter().filter(|part| wanted.as_ref().is_none_or(|it| it == part.0)).for_each(|part| part.1());
}

fn start(library: &Library, keys: &str) -> Box<dyn Live> {
    let level: Level =
        library.level_from(Source::new("bench.yaml", format!("kind: sandbox\n{keys}")), None).unwrap();
    game::start(level, Setup::solo(Seat::default(), 0, None), Controls::Person)
}

fn worlds(library: &Library) {
    for size in ["80, 48, 80", "256, 64, 256", "512, 128, 512"] {
        let began = Instant::now();
        let mut live = start(library, &format!("seed: 11\nsize: [{size}]"));
        let mut stage = stage(&*live, &library.interface.cameras, View::Tracker, Quality::Low);
        stage.scene(live.world(), STILL, 1.78);
        println!(
            "[{size}]: generated and meshed in {:.0} ms, with {} animals",
            began.elapsed().as_secs_f32() * 1e3,
            sandbox::census(live.world()).iter().sum::<usize>()
        );
        let rain = live.world().fetch::<Globe>().level.nature.weather_id(&"rain".into()).unwrap();
        live.command(Command::Sandbox(sandbox::Command::Weather(rain)));
        // In real time, as the rules and the animals' ways are worked out between the ticks.
        let frame = |_| {
            let began = Instant::now();
            live.step().unwrap();
            stage.follow(&*live);
            stage.scene(live.world(), STILL, 1.78);
            let took = began.elapsed();
            std::thread::sleep((std::time::Duration::from_secs(1) / Tick::PER_SECOND).saturating_sub(took));
            took
        };
        times::print("  a tick and its scene, in rain", (0..600).map(frame).collect());
        let (folder, began) = (tempfile::tempdir().unwrap(), Instant::now());
        let (file, saved) = (folder.path().join("bench.orb"), sandbox::saved(live.world()));
        let taken = began.elapsed();
        saved.write(&file).unwrap();
        let written = began.elapsed();
        library.level(&file).unwrap();
        println!(
            "  copied for a save in {taken:.2?}, written in {written:.0?}, opened in {:.0?}; {} kB",
            began.elapsed() - written,
            file.metadata().unwrap().len() / 1000
        );
    }
}

/// The fewest and the most of each species in an hour of a default world, and what they died of.
fn balance(library: &Library) {
    for seed in 1..=4 {
        let mut live = start(library, &format!("seed: {seed}"));
        let level = live.world().fetch::<Globe>().level.clone();
        let (mut ranges, mut ends, mut born) =
            (vec![(usize::MAX, 0); level.nature.species.len()], BTreeMap::new(), BTreeMap::new());
        for _ in 0..3600 * Tick::PER_SECOND {
            live.step().unwrap();
            for event in sandbox::events(live.world()) {
                match event {
                    Event::Born { animal, creature } => {
                        _ = born.insert(animal, usize::from(creature.species))
                    }
                    Event::Gone { animal, end } => {
                        *ends.entry((born.remove(&animal), format!("{end:?}"))).or_insert(0) += 1
                    }
                    _ => {}
                }
            }
            ranges
                .iter_mut()
                .zip(sandbox::census(live.world()))
                .for_each(|(range, now)| *range = (range.0.min(now), range.1.max(now)));
        }
        for (at, (species, (least, most))) in level.nature.species.iter().zip(ranges).enumerate() {
            let ends: Vec<String> = ends
                .iter()
                .filter(|it| it.0.0 == Some(at))
                .map(|((_, end), count)| format!("{end} {count}"))
                .collect();
            println!(
                "seed {seed}, {}: {least} to {most}; of those born here: {}",
                species.name,
                ends.join(", ")
            );
        }
    }
}
