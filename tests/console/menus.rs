//! The intro, the menus, lessons, and what the window does to a game.

use egui::{PointerButton, pos2};
use orbarium::app::Opening;
use orbarium::content::{Kept, Progress, View};
use winit::keyboard::KeyCode;

use super::support::{Player, corridor, lane};
use crate::support::LIBRARY;

#[test]
fn the_intro_ends_by_itself_on_a_bridge_with_three_games_in_its_globes() {
    let mut player = Player::new(Opening::Intro, |_| {});
    player.wait(3.0).is_at("Intro").wait(4.5).is_at("Orbarium").sees("Single player");
    let layers = &player.shown.as_ref().unwrap().scene.layers;
    assert!(layers.len() == 3 && layers.iter().all(|globe| !globe.draws.is_empty()) && layers[2].time > 5.0);
    player.keys("Up*2 Enter").is_at("Intro");
}

#[test]
fn mashing_keys_skips_the_intro_and_does_nothing_else() {
    let keys = ["Enter", "Escape", "Space", "Down", "Up", "Enter", "KeyQ", "F8", "Right"];
    for seed in 0..4 {
        let (mut player, mut random) = (Player::new(Opening::Intro, |_| {}), fastrand::Rng::with_seed(seed));
        player.wait(seed as f32);
        (0..25).for_each(|_| {
            _ = player.keys(random.choice(keys).unwrap()).is_at("Orbarium").wait(random.f32() * 0.2)
        });
        player.wait(0.5).keys("Enter").is_at("Maze");
    }
}

#[test]
fn the_mouse_alone_leads_through_the_menus_into_a_level_and_back() {
    let mut player = Player::in_the_menu(|_| {});
    player.click("Settings").is_at("Settings").click("Back").click("Replays").is_at("Replays").click("Back");
    player.click("Credits").sees("The typeface").click_at(pos2(900.0, 100.0)).wait(0.5);
    player
        .click("Single player")
        .click("Marble")
        .click("Normal")
        .sees("Hard")
        .click("Dogleg")
        .is_at("Dogleg");
    player.wait(0.5).click_at(pos2(36.0, 424.0)).sees("Paused").click("Choose a level").is_at("Marble");
    player.click("Back").click("Quit");
    assert!(player.console.is_done());
}

#[test]
fn a_click_hits_what_is_drawn_there_at_every_density_and_scale() {
    for (density, scale) in [(1.0, 1.0), (1.5, 0.7), (2.0, 1.25)] {
        let mut player = Player::in_the_menu(|it| it.settings.scale = scale.try_into().unwrap());
        player.window = (((1280.0 * density) as u32, (720.0 * density) as u32), density);
        player.wait(0.3).click("Credits").is_at("Credits");
    }
}

#[test]
fn left_alone_the_menu_plays_a_demo_that_any_key_ends() {
    let mut player = Player::in_the_menu(|_| {});
    (0..200).for_each(|_| _ = player.frame(0.25));
    player.is_at("Demo").keys("KeyQ").is_at("Orbarium");
}

#[test]
fn a_dropped_file_is_opened_and_a_useless_one_is_told_of() {
    let mut player = Player::in_the_menu(|_| {});
    let [maze, junk] = ["dropped.lay", "notes.txt"].map(|name| player.home.path().join(name));
    std::fs::write(&maze, "%%%%%\n%P..%\n%%%%%").and(std::fs::write(&junk, "hello")).unwrap();
    player.console.drop_file(&junk);
    player.wait(0.1).is_at("Orbarium").sees("must end in").console.drop_file(&maze);
    player.wait(0.1).is_at("dropped");
}

#[test]
fn a_kept_replay_is_listed_and_plays() {
    let mut player = Player::playing(corridor(4));
    player.hold(KeyCode::ArrowUp).wait(2.5).console.release(KeyCode::ArrowUp);
    player.sees("Cleared!").click("Keep the replay").click("Choose a level").keys("Escape").click("Replays");
    player.click("test").is_at("Corridor").wait(2.0).sees("Cleared!");
}

#[test]
fn the_first_level_teaches_the_players_own_keys_once_and_keeps_the_best_score() {
    let own = |options: &mut orbarium::app::Options| options.settings.preset = Some("wasd".to_owned());
    let mut player = Player::in_the_menu(own);
    player
        .keys("Enter Enter")
        .wait(2.0)
        .sees("W | Hold this to move")
        .keys("Up")
        .wait(30.0)
        .sees("Hold this to move")
        .sees("115 pellets left");
    player
        .hold(KeyCode::KeyW)
        .wait(2.0)
        .sees("A | D | Turn into")
        .keys("KeyA")
        .console
        .release(KeyCode::KeyW);
    for key in ["ShiftLeft", "KeyZ", "KeyJ", "KeyV", "KeyE", "KeyF"] {
        player.wait(2.0).keys(key).wait(if key == "KeyZ" { 4.5 } else { 0.0 });
    }
    while !player.screen().contains("Game over") {
        player.frame(0.25);
    }
    player.click("Start again").wait(2.0);
    assert!(!player.screen().contains("Hold this"));
    let progress = Progress::read(&player.home.path().join("progress.yaml")).unwrap();
    let [record] = &progress.mazes["hedgerow"][..] else { panic!("{progress:?}") };
    assert!(progress.learnt.contains("hedgerow") && record.score > 0 && progress.mazes.len() == 1);
}

#[test]
fn the_same_taps_give_the_same_state_at_any_frame_rate() {
    let play = |rate: f32| {
        let mut player = Player::new(Opening::Play(corridor(30)), |it| it.ticks = Some(400));
        for _ in 0..6 {
            player.hold(KeyCode::ArrowUp).console.release(KeyCode::ArrowUp);
            player.frame(0.25);
            (0..rate as u32 / 2).for_each(|_| _ = player.frame(1.0 / rate));
        }
        let report = {
            player.wait(3.0);
            player.report()
        };
        (report.players[0].score, report.state_hash)
    };
    assert_eq!(play(10.0).0, 60);
    assert!(play(10.0) == play(60.0) && play(60.0) == play(144.0));
}

#[test]
fn losing_the_focus_pauses_and_leaves_nothing_held() {
    let mut player = Player::playing(corridor(30));
    player.hold(KeyCode::ArrowUp).wait(0.5).console.look_away();
    player.wait(0.1).sees("Paused").keys("Escape").wait(3.0);
    assert!((10..=30).contains(&player.report().players[0].score));
}

#[test]
fn a_paused_game_comes_to_rest_and_a_key_wakes_it() {
    let mut player = Player::playing(lane());
    assert!(!player.wait(3.0).console.is_still());
    assert!(player.keys("Escape").wait(2.0).console.is_still());
    assert!(!player.keys("Down").console.is_still());
}

#[test]
fn a_window_without_area_does_no_harm() {
    for mut player in [
        Player::in_the_menu(|_| {}),
        Player::playing(corridor(5)),
        Player::playing(LIBRARY.level("meadow").unwrap()),
    ] {
        let before = player.wait(0.2).words().len();
        for size in [(0, 0), (0, 600), (1, 1), (1280, 720)] {
            player.window.0 = size;
            player.frame(0.0).frame(0.0);
        }
        assert!(
            player.words().len() == before
                && player.shown.unwrap().scene.camera.matrix().iter().all(|it| it.is_finite())
        );
    }
}

#[test]
fn looking_around_needs_no_grab_of_the_cursor() {
    let mut player = Player::new(Opening::Play(corridor(5)), |it| it.camera = Some(View::Ego));
    let before = player.wait(0.5).shown.as_ref().unwrap().scene.camera.bearing;
    player.mouse(pos2(600.0, 300.0), None).mouse(pos2(600.0, 300.0), Some((PointerButton::Secondary, true)));
    (1..10).for_each(|step| _ = player.mouse(pos2(600.0 + 20.0 * step as f32, 300.0), None));
    let shown = player.wait(0.5).shown.as_ref().unwrap();
    assert!((shown.scene.camera.bearing - before).abs() > 0.5);
    assert!(shown.interface.viewport_output.values().all(|viewport| viewport.commands.is_empty()));
}

#[test]
fn a_key_that_is_let_go_in_the_settings_is_not_held_afterwards() {
    let mut player = Player::playing(corridor(30));
    player.hold(KeyCode::ArrowUp).wait(0.5).keys("Escape Down*2 Enter").console.release(KeyCode::ArrowUp);
    player.keys("Escape Escape").wait(3.0);
    assert!(player.report().players[0].score <= 30);
}

#[test]
fn the_lessons_go_on_when_a_level_begins_again_and_a_player_needs_no_name() {
    let mut player =
        Player::new(Opening::Play(LIBRARY.level("greenway").unwrap()), |it| it.seat.name.clear());
    player.wait(2.0).keys("KeyW").wait(2.0).sees("to brake").keys("KeyR").wait(2.0).sees("to brake");
    player.wait(10.0).sees("starts the course again").keys("KeyR").wait(2.0);
    assert!(!player.screen().contains("course"), "{}", player.screen());
    player.wait(32.0).sees("Time is up");
}
