//! The clock, falling, checkpoints, items and surfaces.

use orbarium::content::{Medal, Status};
use orbarium::marble::{Body, Command, Event, Fate, Life, RADIUS, Soundness};
use orbarium::sim::Outcome;
use orbarium::world::Spot;

use super::support::*;

fn fates(run: &Run) -> Vec<Fate> {
    run.events
        .iter()
        .filter_map(|event| if let Event::Lost { fate, .. } = event { Some(*fate) } else { None })
        .collect()
}

/// Steers east until the ball is lost, and lets go until it is back.
fn lose(run: &mut Run) -> Body {
    run.steer(1.0, 0.0);
    assert!((0..600).any(|_| !run.wait(1).player().is_rolling()), "it was never lost");
    run.steer(0.0, 0.0);
    assert!((0..120).any(|_| run.wait(1).player().is_rolling()), "it never came back");
    run.wait(30).body()
}

#[test]
fn the_goal_is_victory_and_zero_is_game_over() {
    let mut run = Run::new("seconds: 3\nmedals: [0.5, 1, 2]", "1P 1 1 1 1G 1 1 1");
    assert_eq!(run.steer(1.0, 0.0).wait(120).live.outcome(), Outcome::Won);
    let player = &run.live.report().players[0];
    assert!(
        (0.7..0.9).contains(&player.time.unwrap())
            && player.medal == Some(Medal::Silver)
            && player.score == 20,
        "{player:?}"
    );

    let mut run = Run::new("seconds: 3", "1P 1 1G");
    assert!(run.wait(179).player().is_rolling() && !run.wait(1).player().is_rolling());
    run.steer(1.0, 0.0).wait(60);
    assert_eq!((run.live.outcome(), run.player().time), (Outcome::Lost, None));
}

#[test]
fn nothing_moves_the_ball_before_the_clock_starts() {
    let mut live = orbarium::game::start(
        course("", "1P 1 1G"),
        crate::support::setup(1, None),
        orbarium::game::Controls::Bot,
    );
    live.run(Some(48)).unwrap();
    assert_eq!(
        of::<Body>(live.world(), BALL),
        Body::at(orbarium::marble::Motion::at(Vec3::new(0.5, 1.0 + RADIUS, 0.5)).position())
    );
    live.run(Some(50)).unwrap();
    assert!(of::<Body>(live.world(), BALL).velocity.x > 0.0);
}

#[test]
fn a_tap_shorter_than_a_tick_still_counts() {
    let mut run = Run::new("", "1P 1 1 1G");
    let speeds: Vec<f32> =
        run.wait(5).steer(1.0, 0.0).steer(0.0, 0.0).trace(3).iter().map(|it| it.velocity.x).collect();
    assert!(speeds[0] > 0.1 && speeds[2] < speeds[0], "{speeds:?}");
}

#[test]
fn a_fallen_ball_returns_at_rest_to_the_last_level_tile() {
    // Neither the slope, the booster nor the tile that crumbles is a place to rest.
    let mut run = Run::new("", "3P 3C 3 3 - 2> 2c . . . . . . . . . . . . . . . . . . . . . . . . . 9G");
    let back = lose(&mut run);
    assert!(
        (back.position - Vec3::new(3.5, 3.0 + RADIUS, 0.5)).norm() < 0.01 && back.velocity.norm() < 0.01,
        "{back:?}"
    );
    assert_eq!((fates(&run), run.player().deaths), (vec![Fate::Fell], 1));
}

#[test]
fn a_long_drop_to_lower_ground_is_no_fall() {
    let mut run = Run::new("", &format!("60P 60 . {} 0G", "0 ".repeat(30)));
    assert_eq!((run.steer(1.0, 0.0).wait(600).live.outcome(), run.player().deaths), (Outcome::Won, 0));
}

#[test]
fn a_checkpoint_gives_time_once_and_is_where_a_dissolved_or_recalled_ball_returns() {
    let mut run = Run::new("", "1P 1 1C 1C 1 1 1a 1a 1G");
    assert_eq!(lose(&mut run).position.x, 2.5);
    assert_eq!(run.roll([4.5, 0.5], [0.0, 0.0]).command(Command::Recall).wait(90).body().position.x, 2.5);
    assert_eq!((fates(&run), run.player().bonus), (vec![Fate::Dissolved, Fate::Recalled], 300));
}

#[test]
fn the_mazes_items_work_on_a_course() {
    let head = "legend: {S: star, p: power_pill, m: magnet, b: boots}";
    let mut run = Run::new(
        head,
        "1P 1* 1+ 1S 1* 1p 1a 1a 1m 1b 1 1 1 1 1 1 1 1 1 1 1G; . . . . . . . . . . . . . . . . . . . . .; . . . . . . . . . . . 1* . . . . . . . . .",
    );
    run.steer(1.0, 0.0);
    assert!((0..300).any(|_| run.wait(1).body().position.x > 17.0));
    let player = run.player();
    assert_eq!((player.score, player.bonus, player.deaths), (100 + 200 + 100 + 200, 300, 0));
    assert!(player.has(Status::Haste, run.live.tick()) && run.track().taken.len() == 8);
}

#[test]
fn a_teleporter_sends_the_ball_once() {
    let mut run = Run::new("legend: {T: teleporter}", "1P 1T . . 5T 5 5G");
    assert!((0..99).any(|_| run.steer(1.0, 0.0).wait(1).body().position.y > 5.0));
    assert_eq!(run.steer(0.0, 0.0).wait(120).body().position.x.floor(), 4.0);
}

#[test]
fn a_tile_crumbles_under_the_ball_and_is_solid_again_when_it_is_back() {
    let (mut run, tile) = (Run::new("", "1P 1c 1 1G"), Spot::new(1, 0));
    assert_eq!(run.roll([1.5, 0.5], [0.0, 0.0]).wait(20).track().soundness(tile), Soundness::Cracking);
    assert!(matches!(run.wait(50).player().life, Life::Lost { fate: Fate::Fell, .. }));
    assert_eq!(run.wait(150).track().soundness(tile), Soundness::Whole);
    assert!(run.roll([1.5, 0.5], [0.0, 0.0]).wait(20).body().position.y > 1.48);
}

#[test]
fn boosters_drive_belts_carry_ice_slips_and_rubber_bounces() {
    let strip = |symbol: &str| {
        Run::new("legend: {E: {surface: conveyor, facing: east}}", &drawn(40, 3, |_, _| format!("1{symbol}")))
    };
    assert!((strip(">").roll([1.5, 1.5], [0.0, 0.0]).wait(60).body().velocity.x - 16.0).abs() < 0.2);
    let carried = strip("E").roll([1.5, 1.5], [0.0, 0.0]).wait(120).body();
    assert!((carried.velocity.x - 4.0).abs() < 0.05 && carried.spin.norm() < 0.1, "{carried:?}");
    let slipping = strip("i").roll([1.5, 1.5], [0.0, 0.0]).steer(1.0, 0.0).wait(30).body();
    assert!(
        (slipping.velocity.x - 0.2 * GRAVITY * 0.5).abs() < 0.15 && -slipping.spin.z * RADIUS > 7.0,
        "{slipping:?}"
    );
    let rebound = |symbol| {
        let trace = strip(symbol).set(Body::at(Vec3::new(1.5, 5.0 + RADIUS, 1.5))).wait(38).trace(60);
        trace.iter().map(|body| body.position.y - 1.0 - RADIUS).fold(0.0, f32::max) / 4.0
    };
    assert!((rebound("r") - 0.81).abs() < 0.05 && rebound("") < 0.07, "{}, {}", rebound("r"), rebound(""));
}
