//! Tiles that change by rules, under a ball.

use orbarium::marble::{Event, Fate};
use orbarium::world::Spot;

use crate::marble::support::*;

const SURFACES: &str = "legend: {f: floe, k: slab, t: tread}
data:
  surfaces:
    floe: {rules: [{when: {weather: clear}, becomes: thawed}]}
    thawed: {gone: true, rules: [{when: {weather: snow}, becomes: floe}]}
    slab: {grip: 1.3, rules: [{when: {weather: rain}, becomes: soaked}]}
    soaked: {grip: 0.02}
    tread: {rules: [{when: {above: ball}, becomes: trodden}]}
    trodden: {rules: [{becomes: air, step: 0.34}]}";

fn run(weathers: [&str; 2], word: &str) -> Run {
    let spells = weathers.map(|it| format!("{{kind: {it}, seconds: 3}}")).join(", ");
    Run::new(&format!("nature: {{weather: [{spells}]}}\n{SURFACES}"), &drawn(40, 5, |_, _| word.to_owned()))
}

fn has_fallen(run: &Run) -> bool {
    run.events.iter().any(|event| matches!(event, Event::Lost { fate: Fate::Fell, .. }))
}

#[test]
fn ice_carries_a_ball_until_the_sun_comes_and_again_after_snow() {
    let mut run = run(["snow", "clear"], "9f");
    assert!(run.roll([20.5, 2.5], [0.0; 2]).wait(120).body().position.y > 9.0);
    assert!(has_fallen(run.wait(170)));
    run.wait(60).roll([20.5, 2.5], [0.0; 2]);
    assert!(run.wait(100).body().position.y > 9.0);
}

#[test]
fn rain_takes_the_grip_from_stone() {
    let speed = |weather| {
        let mut run = run([weather; 2], "0k");
        run.roll([2.5, 2.5], [0.0; 2]).steer(1.0, 0.0).wait(30).body().velocity.x
    };
    assert!(speed("rain") < speed("clear") / 5.0, "{} {}", speed("rain"), speed("clear"));
}

#[test]
fn sand_goes_behind_a_rolling_ball_and_under_a_resting_one() {
    let mut run = run(["clear"; 2], "9t");
    run.roll([2.5, 2.5], [8.0, 0.0]).steer(1.0, 0.0).wait(120);
    let (ball, is_there) =
        (run.body().position, |run: &Run, x, z| run.track().field.get(Spot::new(x, z)).is_some());
    assert!(
        ball.y > 9.0 && (3..ball.x as i32 - 8).all(|x| !is_there(&run, x, 2) && is_there(&run, x, 0)),
        "{ball}"
    );
    assert!(has_fallen(run.steer(0.0, 0.0).roll([38.5, 0.5], [0.0; 2]).wait(200)));
}

#[test]
fn a_best_time_belongs_to_its_weather_and_rules_but_not_to_other_surfaces() {
    let print = |head: &str| course(head, "0P 0f 0G").fingerprint();
    let others = [
        format!("nature: {{weather: [{{kind: snow, seconds: 3}}]}}\n{SURFACES}"),
        SURFACES.replace("weather: clear", "weather: rain"),
    ];
    assert!(others.iter().all(|other| print(other) != print(SURFACES)));
    assert_eq!(print(&SURFACES.replace("step: 0.34", "step: 0.5")), print(SURFACES));
}
