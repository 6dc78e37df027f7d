//! Checkpoints to which no ball should come back.

use std::sync::Arc;

use orbarium::content::Course;
use orbarium::game::{self, Controls};
use orbarium::marble::{Command, Event};
use orbarium::sim::Outcome;
use orbarium::world::Spot;

use super::support::*;
use crate::support::setup;

const START: Spot = Spot::new(0, 4);
const CHECKPOINT: Spot = Spot::new(3, 4);
/// The checkpoint as a surface, and as an item.
const SYMBOLS: [&str; 2] = ["C", "K"];

/// A fan blows from the checkpoint towards acid. The southern row leads round it.
fn windy(force: u32, symbol: &str) -> Arc<Course> {
    let head = format!(
        "legend: {{F: {{thing: fan, facing: north, force: {force}}}, K: flag}}
data: {{items: {{flag: {{fixed: true, effects: [checkpoint]}}}}}}"
    );
    let acid = ". . . 1a . .;".repeat(4);
    course(&head, &format!("{acid}1P 1 1 1{symbol} 1 1G;1 1 1 1F 1 1G;1 1 1 1 1 1G"))
}

#[test]
fn check_names_a_checkpoint_that_is_certain_death_and_no_other() {
    for symbol in SYMBOLS {
        let deadly = windy(40, symbol);
        let cause = "a ball that comes back to this checkpoint is lost again however it is steered";
        assert_eq!(game::problems(&deadly.clone().into()).0, [deadly.problem_at(CHECKPOINT, cause)]);
        assert_eq!(game::problems(&windy(5, symbol).into()).0, []);
    }
    assert_eq!(game::problems(&course("", "5P - -C - 1 1G").into()).0, []);
}

#[test]
fn a_ball_keeps_its_earlier_checkpoint_rather_than_one_that_is_certain_death() {
    for symbol in SYMBOLS {
        let mut run = Run::on(&windy(40, symbol));
        run.roll([3.5, 4.5], [0.0, 0.0]).wait(600);
        assert_eq!((run.player().deaths, run.player().checkpoint), (1, START), "{symbol}");

        let mut run = Run::on(&windy(5, symbol));
        assert_eq!(run.roll([3.5, 4.5], [0.0, 0.0]).wait(5).player().checkpoint, CHECKPOINT, "{symbol}");
    }
}

#[test]
fn a_deadly_checkpoint_gives_its_time_once() {
    let mut run = Run::on(&windy(40, "C"));
    for _ in 0..2 {
        run.roll([3.5, 4.5], [0.0, 0.0]).wait(300);
    }
    assert_eq!(run.events.iter().filter(|event| matches!(event, Event::GainedTime { .. })).count(), 1);
}

#[test]
fn the_bot_goes_round_a_gale() {
    let mut live = game::start(windy(40, "C"), setup(1, None), Controls::Bot);
    live.run(None).unwrap();
    assert_eq!((live.outcome(), live.report().players[0].deaths), (Outcome::Won, 0));
}

#[test]
fn no_ball_comes_back_to_a_checkpoint_whose_tile_has_vanished() {
    let head = "legend: {K: flag, m: melting}
data:
  items: {flag: {fixed: true, effects: [checkpoint]}}
  surfaces: {gap: {gone: true}, melting: {rules: [{becomes: gap, step: 0.05}]}}";
    let mut run = Run::new(head, "1P 1 1 1 1G;1 1 1mK 1 1G");
    assert_eq!(run.roll([2.5, 1.5], [0.0, 0.0]).wait(5).player().checkpoint, Spot::new(2, 1));
    run.roll([1.5, 0.5], [0.0, 0.0]).wait(300).command(Command::Recall).wait(600);
    assert!(run.player().is_rolling());
    assert_eq!(run.player().deaths, 1);
}
