//! Best times and ghosts.

use std::fs::File;
use std::path::Path;

use orbarium::content::GameSpeed;
use orbarium::game::{Ghost, Records};
use orbarium::sim::Tick;
use tempfile::tempdir;

use super::support::*;

const ROWS: &str = "1P 1 1 1 1 1G 1 1 1";

/// Waits so many ticks before it sets off. Returns its time and the ball on every tick.
fn record(path: &Path, dawdle: u32) -> (Tick, Vec<Vec3>) {
    let mut live = orbarium::game::start(
        course("", ROWS),
        crate::support::setup(1, None),
        orbarium::game::Controls::Person,
    );
    live.record(path).unwrap();
    let mut run = Run { live, course: course("", ROWS), events: Vec::new() };
    let waiting = run.wait(48).trace(dawdle);
    let trace = [waiting, run.steer(1.0, 0.0).trace(200)].concat();
    (Tick(run.player().time.unwrap()), trace.iter().map(|body| body.position).collect())
}

#[test]
fn only_the_best_run_is_kept_and_it_is_a_ghost_that_goes_where_the_ball_went() {
    let (folder, course) = (tempdir().unwrap(), course("", ROWS));
    let (records, path) = (Records::at(folder.path().join("new/records")), folder.path().join("run"));
    let runs = [20, 5, 40].map(|dawdle| {
        let run = record(&path, dawdle);
        records.offer(&course, run.0, GameSpeed::FULL, &mut File::open(&path).unwrap()).unwrap();
        run
    });
    let whole = std::fs::read(&path).unwrap();
    std::fs::write(&path, &whole[..whole.len() - 400]).unwrap();
    assert!(
        records.offer(&course, Tick(1), GameSpeed::FULL, &mut File::open(&path).unwrap()).is_err(),
        "a replay that is cut short"
    );
    let (best, (time, trace)) = (records.best(course.fingerprint(), GameSpeed::FULL).unwrap(), &runs[1]);
    assert_eq!((best.time, folder.path().join("new/records").read_dir().unwrap().count()), (*time, 1));
    let ghost = Ghost::open(&best.replay).unwrap();
    assert!(ghost.is_of(&course) && ghost.time == Some(time.seconds()));
    assert!(
        (1..time.0).all(|tick| (ghost.at(tick).unwrap().position - trace[tick as usize - 1]).norm() < 0.05)
    );
}

#[test]
fn a_run_in_a_slower_game_never_takes_the_place_of_one_at_full_speed() {
    let (folder, course) = (tempdir().unwrap(), course("", ROWS));
    let (records, path, half) =
        (Records::at(folder.path().join("records")), folder.path().join("run"), GameSpeed(50));
    let offer = |dawdle, speed| {
        let (time, _) = record(&path, dawdle);
        records.offer(&course, time, speed, &mut File::open(&path).unwrap()).unwrap();
        (time, speed)
    };
    let best = |speed| records.best(course.fingerprint(), speed).map(|it| (it.time, it.speed)).unwrap();
    let slowed = offer(10, half);
    assert_eq!(best(GameSpeed::FULL), slowed);
    let full = offer(30, GameSpeed::FULL);
    assert_eq!([best(GameSpeed::FULL), best(half)], [full, slowed]);
    let better = offer(5, GameSpeed::FULL);
    assert_eq!((best(half), records.all().count()), (better, 1));
}

#[test]
fn times_are_kept_apart_by_ground_and_physics_but_not_by_looks() {
    let fingerprint = |head, rows| course(head, rows).fingerprint();
    let plain = fingerprint("", "1P 1 1G");
    assert_eq!(fingerprint("title: New\ntheme: marsh\nmedals: [1, 2, 3]", "1P 1* 1G"), plain);
    for (head, rows) in [
        ("", "1P 1i 1G"),
        ("", "1P 1o 1G"),
        ("", "1P 0.9 1G"),
        ("data: {marble: {push: 30}}", "1P 1 1G"),
        ("data: {marble: {safe_seconds: 99}}", "1P 1 1G"),
        ("legend: {B: boots}", "1P 1B 1G"),
    ] {
        assert_ne!(fingerprint(head, rows), plain, "{head} {rows}");
    }
}
/// Users' records are filed under these. Whatever changes one hides their best time on that course.
#[test]
fn the_shipped_courses_keep_their_fingerprints() {
    let fingerprints: Vec<String> = crate::support::names(orbarium::content::Kind::Marble)
        .map(|name| {
            format!("{name} {:016x}", as_course(crate::support::LIBRARY.level(name).unwrap()).fingerprint())
        })
        .collect();
    assert_eq!(
        fingerprints,
        [
            "ammonite e0fd1c2a8cc614fe",
            "carillon b7f2905296e5f91b",
            "clockwork 40558ae9955bc68a",
            "cloudburst 5daa95a67724bc65",
            "crucibles 687bb6384c095d8a",
            "dogleg 746c5dde6423fb06",
            "flume d32ca0ba12857a3e",
            "furrows a4a3f0b3a12b74a0",
            "greenway 751dc8d794a7e42b",
            "heatherfire d7be7b3b2cbd7f90",
            "hourglass 9ca8a87f354f85b2",
            "lilypond 02fb0d627736d862",
            "mirebridge 119d3429682d406e",
            "morningthaw 48d9d49e8dba2ba0",
            "paddies d4bf14e3b48a433a",
            "parcelpost 68d4484f1d361dbe",
            "ricochet c70596ab62a34324",
            "rimefall 12e423be47979d17",
            "sevenmesas 2a6693472c72816d",
            "starfall 97f226a9d7c69e9b",
            "tailwind 55e462411adc5139",
            "waningmoons acee27751e5bba89",
            "windfall e253f5f79f75a3be",
            "zodiac de11cf37a9323a7f"
        ]
    );
}

/// What a released version wrote must play in every later one. Never record it again.
#[test]
fn a_courses_replay_of_format_1_is_still_a_ghost() {
    let ghost =
        Ghost::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/course-1.replay")).unwrap();
    assert!(ghost.time.is_some_and(|time| (time - 28.7).abs() < 0.1) && ghost.at(1000).is_some());
}
