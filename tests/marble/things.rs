//! Loose balls, creatures and machines.

use orbarium::marble::{Body, Event, Fate, RADIUS};
use orbarium::sim::SubjectId;

use super::support::*;

/// A yard within walls, with a thing on one tile.
fn yard(head: &str, symbol: &str, at: (i32, i32)) -> Run {
    Run::new(
        head,
        &drawn(20, 15, |x, z| {
            if (x, z) == at {
                format!("1{symbol}")
            } else if x % 19 == 0 || z % 14 == 0 {
                "5".into()
            } else {
                "1".into()
            }
        }),
    )
}

fn creature(run: &Run) -> Body {
    of(run.live.world(), SubjectId::creature(0))
}

fn first_fate(run: &Run) -> Option<Fate> {
    run.events.iter().find_map(|event| if let Event::Lost { fate, .. } = event { Some(*fate) } else { None })
}

#[test]
fn a_loose_ball_takes_its_share_of_the_momentum() {
    let mut run = yard(IDEAL, "o", (8, 7));
    let (own, other) =
        (run.roll([5.5, 7.5], [6.0, 0.0]).wait(50).body().velocity.x, creature(&run).velocity.x);
    // On paper it leaves at (1 + e) · 6 / (1 + m), and then settles into rolling.
    assert!(
        (other / (1.8 * 6.0 / 1.5 * 5.0 / 7.0) - 1.0).abs() < 0.05 && (own + other * 0.5 - 6.0).abs() < 0.1,
        "{own}, {other}"
    );
}

#[test]
fn a_loose_ball_that_has_fallen_comes_back() {
    let mut run = Run::new("", "1P 1 1o . . . . . . . . . . . . 1G");
    run.roll([0.5, 0.5], [3.0, 0.0]).wait(100);
    assert!(creature(&run).position.y < 0.0);
    run.roll([0.5, 0.5], [0.0, 0.0]);
    assert!((creature(run.wait(200)).position.y - 1.0 - RADIUS).abs() < 0.05);
}

#[test]
fn a_rival_rams_a_ball_in_its_reach_and_keeps_off_the_edge() {
    let mut run = yard("", "R", (10, 7));
    assert!(run.roll([5.5, 7.5], [0.0, 0.0]).trace(120).iter().any(|body| body.velocity.x < -4.0));
    let mut run = yard("", "R", (16, 7));
    assert!(
        run.roll([2.5, 7.5], [0.0, 0.0]).wait(120).body().velocity.norm() < 0.01
            && creature(&run).velocity.norm() < 0.01
    );
    let mut run = Run::new("", "1P . . 1 1 1 1 1R . 1G");
    assert!((0..600).all(|_| creature(run.wait(1)).position.y > 1.0));
}

#[test]
fn a_hopper_swallows_and_a_creeper_dissolves_a_ball_that_waits() {
    for (symbol, fate) in [("h", Fate::Swallowed), ("x", Fate::Dissolved)] {
        let mut run = yard("", symbol, (10, 7));
        assert_eq!(first_fate(run.roll([7.5, 9.5], [0.0, 0.0]).wait(400)), Some(fate));
        let mut run = yard("", symbol, (16, 7));
        assert_eq!(first_fate(run.roll([2.5, 9.5], [0.0, 0.0]).wait(900)), None, "it has left its reach");
    }
}

#[test]
fn an_hourglass_stops_the_creatures() {
    let mut run = Run::new("legend: {Z: hourglass}", "1PZ 1 1 1x 1G");
    let before = creature(run.wait(5)).position;
    assert_eq!(creature(run.wait(280)).position, before);
    assert_eq!(first_fate(run.wait(200)), Some(Fate::Dissolved));
}

#[test]
fn a_hammer_knocks_the_ball_across_its_facing() {
    let mut run = yard("legend: {H: {thing: hammer, phase: 0.75}}", "H", (10, 7));
    let fastest = run
        .roll([10.5, 7.5], [0.0, 0.0])
        .trace(60)
        .into_iter()
        .map(|it| it.velocity)
        .max_by(|a, b| a.x.total_cmp(&b.x))
        .unwrap();
    assert!(fastest.x > 7.0 && fastest.z.abs() < 0.1, "{fastest}");
}

#[test]
fn a_fan_blows_a_ball_in_front_of_it_and_no_other() {
    for (at, moves) in [([6.5, 7.5], true), ([6.5, 10.5], false), ([2.5, 7.5], false), ([14.5, 7.5], false)] {
        let speed = yard("legend: {F: {thing: fan, facing: east}}", "F", (4, 7))
            .roll(at, [0.0, 0.0])
            .wait(30)
            .body()
            .velocity
            .x;
        assert_eq!(speed > 3.0, moves, "{speed} at {at:?}");
    }
}

#[test]
fn a_ball_never_comes_back_where_a_machine_would_get_it_again() {
    let run = yard("legend: {F: {thing: fan, facing: east}}", "F", (4, 7));
    assert!(
        (4..=12).all(|x| !run.track().is_restful([x, 8].into())) && run.track().is_restful([8, 9].into())
    );
    let run = yard("legend: {H: hammer}", "H", (9, 7));
    assert!(
        (5..=13).all(|x| !run.track().is_restful([x, 8].into())) && run.track().is_restful([9, 9].into())
    );
}

#[test]
fn a_catapult_lands_the_ball_on_its_target_however_fast_it_came() {
    for speed in [2.0, 9.0, 20.0] {
        let mut run = yard("legend: {T: {thing: catapult, to: [10, -4]}}", "T", (4, 9));
        let trace = run.roll([3.5, 9.5], [speed, 0.0]).trace(150);
        let landing =
            trace.windows(2).find(|pair| pair[0].velocity.y < -5.0 && pair[1].velocity.y > -5.0).unwrap()[1];
        assert!((landing.position.xz() - Vec2::new(14.5, 5.5)).norm() < 0.25, "{landing:?}");
    }
}

#[test]
fn a_long_throw_downhill_is_no_fall() {
    let mut run = Run::new(
        "legend: {T: {thing: catapult, to: [40, 0]}}",
        &format!("30P 30T {}0G 0 0 0 0", ". ".repeat(39)),
    );
    assert!(run.steer(1.0, 0.0).wait(400).player().time.is_some() && run.player().deaths == 0);
}

#[test]
fn a_platform_carries_a_ball_there_and_back_and_its_edges_give_no_bump() {
    let rows = "1P 1 1A 1A 1 1 1 1 1G; . . 1A 1A . . . . .";
    for path in ["[0, 0, 9]", "[0, 5, 0]", "[0, -3, 6], [7, 0, 6]"] {
        let mut run =
            Run::new(&format!("legend: {{A: {{thing: platform, path: [{path}], phase: 0}}}}"), rows);
        let (start, trace) =
            (run.set(Body::at(Vec3::new(3.0, 1.0 + RADIUS, 1.0))).wait(5).body().position, run.trace(800));
        let farthest = trace.iter().map(|it| (it.position - start).norm()).fold(0.0, f32::max);
        assert!(
            farthest > 4.9
                && trace[300..].iter().any(|it| (it.position - start).norm() < 0.1)
                && run.player().deaths == 0,
            "{path}: {farthest}"
        );
    }
    let mut run = Run::new(&format!("{IDEAL}\nlegend: {{A: {{thing: platform, path: [[0, 0, 9]]}}}}"), rows);
    assert!(
        run.roll([0.5, 0.5], [7.0, 0.0])
            .trace(50)
            .iter()
            .all(|it| (it.position.y - 1.0 - RADIUS).abs() < 0.003 && it.velocity.x > 6.9)
    );
}
