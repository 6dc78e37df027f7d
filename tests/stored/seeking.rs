//! Nobody runs a world's rules up to a late tick: keyframes and joins hold the world.

use orbarium::content::{Audience, Course, Kind, Level, Maze, Tweak, frame};
use orbarium::game::lan::{Down, Guest, Packed, Party, Up};
use orbarium::game::{self, Controls};
use orbarium::net::{Arrival, Parting, Server};
use orbarium::replay::{Keyframe, Recording, read_header};
use orbarium::sim::{Game, Tick, Wilds};
use tempfile::tempdir;

use super::read;
use crate::lan::network::{Network, Weather, attendance, machine};
use crate::living::outing;
use crate::support::{LIBRARY, setup};

/// The keyframes of a replay in which nobody moves.
fn keyframes<G: Game>(level: Level, ticks: u32) -> Vec<Keyframe<G::Snapshot>> {
    let (folder, mut live) = (tempdir().unwrap(), game::start(level, setup(1, Some(0)), Controls::Person));
    live.record(&folder.path().join("run")).and_then(|()| live.run(Some(ticks))).unwrap();
    let mut file = std::io::Cursor::new(read(folder.path().join("run")));
    let (serde::de::IgnoredAny, version) = read_header(&mut file).unwrap();
    let recording =
        Recording::<G::Message, _>::read::<G::MessageV1, G::SnapshotV1>(file, version, |_| {}).unwrap();
    (0..=ticks).filter_map(|tick| recording.keyframe(Tick(tick))).collect()
}

#[test]
fn keyframes_hold_the_world_under_a_level_and_stay_close_together() {
    let laid = keyframes::<Maze>(outing("oasis", Kind::Maze, None), 9000);
    assert!(laid.iter().all(|keyframe| keyframe.world.is_some()));
    let world = keyframes::<orbarium::content::Sandbox>(LIBRARY.level("oasis").unwrap(), 9000);
    let ticks =
        [laid.iter().map(|it| it.tick.0).collect::<Vec<_>>(), world.iter().map(|it| it.tick.0).collect()];
    for ticks in ticks {
        assert!(ticks.len() > 5 && ticks.windows(2).all(|pair| pair[1] - pair[0] <= 30 * 60), "{ticks:?}");
    }
}

#[test]
fn the_world_under_a_level_goes_on_from_where_it_is_when_its_rules_change() {
    let (folder, level) = (tempdir().unwrap(), outing("oasis", Kind::Marble, None));
    let mut live = game::start(level.clone(), setup(1, Some(0)), Controls::Person);
    live.record(&folder.path().join("run")).unwrap();
    let sands = |live: &dyn game::Match| {
        let (level, wilds) = (live.level(), live.world().fetch::<Wilds>());
        let sand = level.living_world().unwrap().nature.block_id(&"sand".into()).unwrap();
        wilds.grid().extent().cells().filter(|&cell| wilds.grid().get(cell) == sand).count()
    };
    (0..601).for_each(|_| live.step().unwrap());
    let before = sands(&*live);
    // The new block renumbers all others. Run from the start, its rule would have left next to no sand.
    let change = r#"{"blocks": {"agate": {"admits": "nobody"}, "sand": {"rules": [{"becomes": "agate", "chance": 0.2}]}}}"#;
    live.revise(
        LIBRARY.again(&level, &Tweak { data: serde_json::from_str(change).unwrap(), level: None }).unwrap(),
    );
    live.step().unwrap();
    assert!(before > 1000 && sands(&*live) == before);
    (0..900).for_each(|_| live.step().unwrap());
    assert!(sands(&*live) < before / 100, "other rules make a little new sand");
    // With the new block gone from the data again, the world's file says what lies in its place.
    live.revise(level);
    live.run(Some(1503)).unwrap();
    assert!(sands(&*live) > before * 9 / 10);

    let mut replay = game::open_replay(&folder.path().join("run")).unwrap();
    assert_eq!(replay.verify().unwrap().hash, live.report().hash);
    replay.seek(Tick(602));
    assert_eq!(sands(&*replay), before);
}

/// A guest of a host that starts it from a keyframe.
fn joined(level: &Level, keyframe: &Keyframe<<Course as Game>::Snapshot>) -> Guest {
    let mut network = Network::new(Weather::default(), 1);
    let mut server = Server::new(network.wire(0), String::new());
    let mut guest = Guest::new(network.wire(1), machine(0), String::new(), attendance("Guest", None));
    for _ in 0..300 {
        network.tick();
        for arrival in server.poll(network.now) {
            match arrival {
                Arrival::Message(peer, Up::Hello { .. }) => {
                    server.send(peer, &Down::Level(0, level.bundle(Audience::Anyone)))
                }
                Arrival::Message(peer, Up::Loaded(_)) => {
                    let start = Down::Start {
                        number: 1,
                        setup: setup(1, Some(0)),
                        snapshot: Packed::of(keyframe),
                        orb: None,
                    };
                    server.send(peer, &start)
                }
                _ => {}
            }
        }
        server.flush(network.now);
        guest.tick(network.now).unwrap();
    }
    guest
}

#[test]
fn a_guest_takes_the_world_from_its_host_and_leaves_one_that_only_claims_a_late_tick() {
    let level = outing("oasis", Kind::Marble, None);
    let [early, late] = [600, 1200].map(|ticks| keyframes::<Course>(level.clone(), ticks).pop().unwrap());
    let hash = |keyframe| joined(&level, keyframe).report().unwrap().hash;
    // The same world is no more than a look-up at any tick, which running the rules could never come to.
    let mut world = serde_json::to_value(&early.world).unwrap();
    world["steps"] = 21_600.into();
    let after_an_hour =
        Keyframe { tick: Tick(216_000), world: serde_json::from_value(world).unwrap(), ..early.clone() };
    assert!(hash(&after_an_hour) == hash(&early) && hash(&late) != hash(&early));

    for world in [None, early.world.clone()] {
        let claim = Keyframe { tick: Tick(216_000), world, ..early.clone() };
        assert_eq!(joined(&level, &claim).parting(), Some(Parting::Garbled));
    }
}

#[test]
fn a_replay_that_begins_late_without_its_world_is_refused() {
    let (folder, level) = (tempdir().unwrap(), outing("oasis", Kind::Marble, None));
    let mut live = game::start(level, setup(1, None), Controls::Person);
    live.record(&folder.path().join("run")).unwrap();
    #[derive(serde::Serialize)]
    struct Batch<K> {
        through: Tick,
        entries: [(); 0],
        keyframe: Keyframe<K>,
    }
    let keyframe = Keyframe {
        tick: Tick(216_000),
        state: Course::snapshot(live.world()),
        world: None,
        state_hash: None,
    };
    let opening = frame::encode(&Batch { through: keyframe.tick, entries: [], keyframe }).unwrap();
    let file = [read(folder.path().join("run")), opening].concat();
    assert_eq!(
        game::read_replay(std::io::Cursor::new(file)).err().unwrap().to_string(),
        "the file is damaged"
    );
}
