//! Recording, playing back by shadows, seeking and verifying.

use std::path::Path;

use orbarium::game::Match;
use orbarium::maze::Snapshot;
use orbarium::sim::Tick;
use tempfile::tempdir;

use crate::support::{LIBRARY, bot_match, setup, shipped};

fn snapshot(game: &dyn Match) -> Snapshot {
    Snapshot::take(game.world())
}

/// Returns the state after every tick, from tick zero.
fn record(level: &str, ticks: u32, path: &Path) -> Vec<Snapshot> {
    let mut live = bot_match(&shipped(level), 5, None);
    live.record(path).unwrap();
    let mut states = vec![snapshot(&*live)];
    while !live.is_over() && states.len() <= ticks as usize {
        live.step().unwrap();
        states.push(snapshot(&*live));
    }
    live.finish().unwrap();
    states
}

#[test]
fn shadows_are_exactly_where_their_masters_were_on_every_tick_and_after_any_seek() {
    let (folder, mut random) = (tempdir().unwrap(), fastrand::Rng::with_seed(1));
    for level in ["hedgerow", "sunstair", "switchback", "driftwheel"] {
        let states = record(level, 3000, &folder.path().join(level));
        let mut playback = orbarium::game::open_replay(&folder.path().join(level)).unwrap();
        for state in &states {
            assert_eq!(&snapshot(&*playback), state, "{level}");
            playback.step().unwrap();
        }
        for tick in (0..20).map(|_| random.usize(..states.len())) {
            playback.seek(Tick(tick as u32));
            assert_eq!(snapshot(&*playback), states[tick], "{level}");
        }
    }
}

#[test]
fn a_demo_that_is_made_on_the_spot_verifies() {
    for name in ["hedgerow", "greenway", "oasis", "petri"] {
        let mut demo = orbarium::game::start(
            LIBRARY.level(name).unwrap(),
            setup(2, None),
            orbarium::game::Controls::Bot,
        )
        .demo()
        .unwrap();

        assert_eq!(demo.verify().unwrap().hash, demo.report().hash);
    }
}

#[test]
fn a_replay_cut_at_any_length_plays_what_is_whole_and_a_damaged_one_is_refused() {
    let (folder, mut random) = (tempdir().unwrap(), fastrand::Rng::with_seed(2));
    let (whole, broken) = (folder.path().join("whole"), folder.path().join("broken"));
    let (states, bytes) = (record("hedgerow", 900, &whole), std::fs::read(&whole).unwrap());
    let mut longest = Tick(0);
    for length in (0..bytes.len()).step_by(bytes.len() / 60) {
        std::fs::write(&broken, &bytes[..length]).unwrap();
        if let Ok(mut playback) = orbarium::game::open_replay(&broken) {
            playback.play_to(None);
            assert_eq!(snapshot(&*playback), states[playback.end().0 as usize]);
            longest = playback.end();
        }
        let mut damaged = bytes.clone();
        damaged[random.usize(..bytes.len())] ^= 1 << random.u8(..8);
        std::fs::write(&broken, damaged).unwrap();
        assert!(orbarium::game::open_replay(&broken).is_err());
    }
    assert!(longest > Tick(700));
}

#[test]
fn a_replay_of_a_few_ticks_in_which_nothing_happens_begins_at_the_start_and_verifies() {
    let folder = tempdir().unwrap();
    for ticks in [0, 2, 5] {
        let petri = LIBRARY.level("petri").unwrap();
        let mut live = orbarium::game::start(petri, setup(1, None), orbarium::game::Controls::Person);
        live.record(&folder.path().join("run")).and_then(|()| live.run(Some(ticks))).unwrap();
        let mut replay = orbarium::game::open_replay(&folder.path().join("run")).unwrap();
        assert_eq!((replay.start(), replay.verify().unwrap()), (Tick(0), live.report()));
    }
}

#[test]
fn a_match_that_is_dropped_unfinished_loses_at_most_half_a_second() {
    let (folder, mut live) = (tempdir().unwrap(), bot_match(&shipped("hedgerow"), 1, None));
    live.record(&folder.path().join("run")).unwrap();
    (0..209).for_each(|_| live.step().unwrap());
    assert_eq!(orbarium::game::open_replay(&folder.path().join("run")).unwrap().end(), Tick(180));
}

#[test]
fn recording_replaces_a_replay_but_no_other_file() {
    let folder = tempdir().unwrap();
    let (replay, level) = (folder.path().join("run"), folder.path().join("level.yaml"));
    record("hedgerow", 100, &replay);
    record("hedgerow", 40, &replay);
    assert_eq!(orbarium::game::open_replay(&replay).unwrap().end(), Tick(40));
    std::fs::write(&level, "kind: maze").unwrap();
    assert!(bot_match(&shipped("hedgerow"), 1, None).record(&level).is_err());
    assert_eq!(std::fs::read_to_string(&level).unwrap(), "kind: maze");
}

#[test]
fn verifying_fails_when_the_inputs_do_not_lead_to_the_recording() {
    let (folder, level) = (tempdir().unwrap(), shipped("hedgerow"));
    let record = |seed, ticks| {
        let (mut live, path) = (bot_match(&level, seed, None), folder.path().join("run"));
        live.record(&path).unwrap();
        (0..ticks).for_each(|_| live.step().unwrap());
        std::fs::read(path).unwrap()
    };
    // One seed's header, followed by another's match.
    let spliced = [record(1, 0), record(2, 600)[record(2, 0).len()..].to_vec()].concat();
    std::fs::write(folder.path().join("run"), spliced).unwrap();
    let error = orbarium::game::open_replay(&folder.path().join("run")).unwrap().verify().err().unwrap();
    assert!(error.to_string().contains("runs differently"), "{error}");
}

/// What a released version wrote must play in every later one. Never record these again.
#[test]
fn replays_of_format_1_still_play_to_their_end() {
    let table = [("alone-1.replay", (1500, 720, 71)), ("versus-1.replay", (660, 760, 29))];
    for (file, expected) in table {
        let mut playback = orbarium::game::open_replay(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(file),
        )
        .unwrap();
        playback.play_to(None);
        let report = playback.report();
        assert_eq!((report.ticks, report.players[0].score, report.pellets_left.unwrap()), expected);
    }
}
