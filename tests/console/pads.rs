//! Pads, by injected events.

use orbarium::app::{Opening, PadEvent};
use orbarium::content::Button::*;

use super::support::{Player, corridor, lane};
use crate::support::LIBRARY;

#[test]
fn a_pad_alone_leads_through_the_menus_and_is_named_in_the_prompts() {
    let mut player = Player::new(Opening::Intro, |_| {});
    player
        .buttons(3, &[PadSouth])
        .wait(0.5)
        .buttons(3, &[PadUp, PadUp, PadUp, PadUp, PadSouth])
        .is_at("Settings");
    player
        .buttons(3, &[PadR1, PadR1, PadDown, PadLeft])
        .sees("90%")
        .buttons(3, &[PadEast, PadDown, PadDown, PadDown, PadDown]);
    player.buttons(3, &[PadSouth, PadR1]).is_at("Marble").buttons(3, &[PadSouth]).is_at("Greenway");
    player
        .wait(2.0)
        .sees("Left stick | Roll to")
        .buttons(3, &[PadStart])
        .sees("Paused")
        .buttons(3, &[PadUp, PadSouth]);
    assert!(player.console.is_done());
}

#[test]
fn a_held_stick_repeats_in_a_menu() {
    let mut player = Player::in_the_menu(|_| {});
    player
        .lean(0, [0.1, -1.0])
        .wait(0.3)
        .lean(0, [0.0, 0.0])
        .buttons(0, &[PadSouth])
        .sees("Co-op")
        .buttons(0, &[PadEast]);
    player
        .lean(0, [0.0, -1.0])
        .frame(0.41)
        .frame(0.12)
        .frame(0.12)
        .lean(0, [0.0, 0.0])
        .buttons(0, &[PadSouth])
        .is_at("Replays");
}

#[test]
fn a_ball_rolls_as_far_as_the_stick_leans_and_not_at_all_in_the_dead_zone() {
    let distance = |lean: f32| {
        let mut player = Player::playing(lane());
        let north = |player: &Player| -player.shown.as_ref().unwrap().scene.camera.focus.z;
        let start = north(player.wait(1.5));
        north(player.lean(0, [0.0, lean]).wait(2.0)) - start
    };
    let [rest, slight, half, full] = [0.19, 0.4, 0.6, 1.0].map(distance);
    assert!(
        rest.abs() < 0.01 && 1.0 < slight && slight + 2.0 < half && half + 2.0 < full,
        "{rest} {slight} {half} {full}"
    );
}

#[test]
fn a_stick_that_wobbles_takes_no_turn_in_a_maze() {
    let mut player = Player::playing(corridor(8));
    for wobble in [0.0, 0.6, -0.7, 0.75, -0.5, 0.3] {
        player.lean(0, [wobble, 0.7]).wait(0.4);
    }
    assert_eq!(player.report().pellets_left, Some(0));
}

#[test]
fn unplugging_pauses_and_lets_go_and_another_pad_carries_on() {
    let mut player = Player::playing(corridor(30));
    player.lean(0, [0.0, 1.0]).wait(0.5).console.pad(0, PadEvent::Gone);
    player.wait(0.1).sees("unplugged").sees("Paused").console.pad(7, PadEvent::Connected);
    player.buttons(7, &[PadSouth]).wait(2.0).lean(7, [0.0, 1.0]).wait(0.5);
    assert!((40..=60).contains(&player.report().players[0].score));
}

#[test]
fn a_death_shakes_the_pad_unless_that_is_off() {
    for rumble in [true, false] {
        let level = crate::support::level(
            "legend: {P: {start: true, facing: east}, X: embers}",
            &["#####/#PX.#/#-###/#.###/#####"],
        );
        let mut player = Player::new(Opening::Play(level.into()), |it| it.settings.rumble = rumble);
        player.lean(2, [0.0, 1.0]).wait(1.0);
        assert!(player.heard.contains(&"die".to_owned()));
        assert_eq!(player.felt.iter().any(|&(pad, strength)| pad == 2 && strength > 0.5), rumble);
    }
}

#[test]
fn a_pad_points_and_digs_in_a_world_and_writes_its_name() {
    let mut player = Player::playing(LIBRARY.level("meadow").unwrap());
    player
        .wait(0.3)
        .lean(0, [0.0, -1.0])
        .wait(0.1)
        .lean(0, [0.0, 0.0])
        .wait(0.1)
        .buttons(0, &[PadWest])
        .wait(0.3);
    assert!(player.heard.iter().any(|name| name.starts_with("dig_")), "{:?}", player.heard);
    player
        .buttons(0, &[PadStart, PadUp, PadUp, PadSouth])
        .is_at("Sandbox")
        .click("Your worlds")
        .click("New world");
    player.buttons(0, &[PadNorth, PadR1, PadR1, PadNorth, PadL1, PadL1, PadNorth, PadR1]).sees("| cab |");
}
