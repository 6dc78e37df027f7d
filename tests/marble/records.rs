//! Best times and ghosts.

use std::fs::File;
use std::path::Path;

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
        records.offer(&course, run.0, &mut File::open(&path).unwrap()).unwrap();
        run
    });
    let (best, (time, trace)) = (records.best(course.fingerprint()).unwrap(), &runs[1]);
    assert_eq!((best.time, folder.path().join("new/records").read_dir().unwrap().count()), (*time, 1));
    let ghost = Ghost::open(&best.replay).unwrap();
    assert!(ghost.is_of(&course) && ghost.time == Some(time.seconds()));
    assert!(
        (1..time.0).all(|tick| (ghost.at(tick).unwrap().position - trace[tick as usize - 1]).norm() < 0.05)
    );
}

#[test]
fn times_are_kept_apart_by_ground_and_physics_but_not_by_looks() {
    let fingerprint = |head, rows| course(head, rows).fingerprint();
    let plain = fingerprint("", "1P 1 1G");
    assert_eq!(fingerprint("title: New\ntheme: marsh\nmedals: [1, 2, 3]", "1P 1* 1G"), plain);
    for (head, rows) in
        [("", "1P 1i 1G"), ("", "1P 1o 1G"), ("", "1P 0.9 1G"), ("data: {marble: {push: 30}}", "1P 1 1G")]
    {
        assert_ne!(fingerprint(head, rows), plain, "{head} {rows}");
    }
}
