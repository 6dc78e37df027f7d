//! The courses that come with the game.

use orbarium::content::Kind;
use orbarium::game::{self, Controls, Live};
use orbarium::marble::{Body, Motion, Snapshot};
use orbarium::sim::{Outcome, Tick};
use tempfile::tempdir;

use super::support::{BALL, of};
use crate::support::{LIBRARY, json, names, run, setup};

fn bot_match(name: &str, seed: u64) -> Box<dyn Live> {
    game::start(LIBRARY.level(name).unwrap(), setup(seed, None), Controls::Bot)
}

#[test]
fn every_course_passes_the_check_and_the_bot_finishes_it_in_time() {
    assert!(names(Kind::Marble).count() >= 20);
    for name in names(Kind::Marble) {
        assert_eq!(game::problems(&LIBRARY.level(name).unwrap()).0, []);
        for seed in 0..5 {
            let mut live = bot_match(name, seed);
            live.run(None).unwrap();
            assert_eq!(live.outcome(), Outcome::Won, "{name} with seed {seed}");
        }
    }
}

#[test]
fn a_seed_decides_the_whole_run() {
    let report = |seed| {
        let mut live = bot_match("mirebridge", seed);
        live.run(Some(700)).unwrap();
        live.report().state_hash
    };
    assert!(report(1) == report(1) && report(1) != report(2));
}

#[test]
fn shadows_keep_close_to_their_masters_on_every_tick_and_after_any_seek() {
    let (folder, mut random) = (tempdir().unwrap(), fastrand::Rng::with_seed(1));
    for name in ["mirebridge", "starfall"] {
        let (mut live, path) = (bot_match(name, 3), folder.path().join(name));
        live.record(&path).unwrap();
        let mut states = vec![Snapshot::take(live.world())];
        while !live.is_over() {
            let placed = of::<orbarium::marble::Player>(live.world(), BALL).placed;
            live.step().unwrap();
            states.push(Snapshot::take(live.world()));
            let off = (of::<Body>(live.world(), BALL).position - of::<Motion>(live.world(), BALL).position())
                .norm();
            assert!(
                off <= 0.04 || placed != of::<orbarium::marble::Player>(live.world(), BALL).placed,
                "{off}"
            );
        }
        let mut playback = game::open_replay(&path).unwrap();
        for state in &states {
            assert_eq!(&Snapshot::take(playback.world()), state);
            playback.step().unwrap();
        }
        for tick in (0..20).map(|_| random.usize(..states.len())) {
            playback.seek(Tick(tick as u32));
            assert_eq!(Snapshot::take(playback.world()), states[tick]);
        }
    }
}

#[test]
fn a_run_its_replay_and_its_verification_agree_on_the_command_line() {
    let folder = tempdir().unwrap();
    let played =
        json(&run(folder.path(), "play clockwork --headless --bot --seed 2 --record run.replay --json"));
    assert!(
        played["kind"] == "marble" && played["outcome"] == "won" && played["players"][0]["time"].is_number(),
        "{played}"
    );
    let replayed = json(&run(folder.path(), "replay run.replay --headless --json"));
    assert!(["hash", "ticks", "outcome", "players"].iter().all(|key| replayed[key] == played[key]));
    assert_eq!(json(&run(folder.path(), "replay run.replay --verify --json")), played);
    let refusal = run(folder.path(), "play flume --headless --ghost run.replay");
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("a replay of `clockwork`, not of `flume`"));
}
