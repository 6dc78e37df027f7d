//! Settings: how they are changed and kept, and what they do.

use orbarium::app::Opening;
use orbarium::content::{
    Action, Difficulty, Kept, Key, Kind, Level, Number, Progress, Rgb, Settings, Unreadable,
};
use orbarium::game::{self, Controls};
use orbarium::sim::Outcome;
use tempfile::tempdir;
use winit::keyboard::KeyCode;

use super::support::{Player, corridor};
use crate::support::{LIBRARY, names, setup};

fn fixture(name: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn settings_and_progress_of_every_released_version_open() {
    let folder = tempdir().unwrap();
    let copy =
        |name| (folder.path().join(name), std::fs::copy(fixture(name), folder.path().join(name)).unwrap()).0;
    let first = Settings::read(&copy("settings-1.yaml")).unwrap();
    assert_eq!(
        (first.name.as_deref(), first.color, first.port.map(u16::from)),
        (Some("Blue"), Some(Rgb([0x55, 0xb4, 0xff])), Some(4000))
    );
    let second = Settings::read(&copy("settings-2.yaml")).unwrap();
    assert_eq!(
        (second.difficulty, *second.volumes.music, second.keys["maze"][&Action::Run][0].key),
        (Difficulty::Hard, 0.3, Key::Board(KeyCode::KeyR))
    );
    assert_eq!(
        Progress::read(&copy("progress-1.yaml")).unwrap().scores[&Difficulty::Normal]["hedgerow"],
        2150
    );
    assert_eq!(
        Progress::read(&copy("progress-2.yaml")).unwrap().times[&Difficulty::Normal]["hedgerow"],
        2519
    );
}

#[test]
fn any_name_is_kept_and_two_running_copies_keep_each_others_changes() {
    let (folder, before) = (tempdir().unwrap(), Settings::default());
    let path = folder.path().join("settings.yaml");
    let mut quiet = before.clone();
    quiet.volumes.music = Number::near(0.1);
    quiet.save(&before, &path).unwrap();
    for name in ["null", "a: #b", "12", "[[[", "~"] {
        let mut named = Settings { name: Some(name.into()), ..before.clone() };
        named.volumes.all = Number::near(0.7);
        named.save(&before, &path).unwrap();
        named.volumes.music = quiet.volumes.music;
        assert_eq!(Settings::read(&path).unwrap(), named);
    }
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message_and_a_newer_one_is_left_alone() {
    let folder = tempdir().unwrap();
    let (path, changed) =
        (folder.path().join("settings.yaml"), Settings { vsync: false, ..Settings::default() });
    for (text, cause) in
        [("name: Bo\nspeed: 0,5", "settings.yaml:2: speed: `0,5`"), ("\0\0\0", "settings.yaml")]
    {
        std::fs::write(&path, text).unwrap();
        let unreadable = Settings::read(&path).unwrap_err();
        let Unreadable::SetAside(_, aside) = unreadable.clone() else { panic!() };
        assert!(!path.exists() && std::fs::read_to_string(aside).unwrap() == text);
        Player::new(Opening::Intro, |it| it.unreadable_settings = Some(unreadable))
            .sees(cause)
            .sees("has been set aside");
    }
    std::fs::write(&path, "version: 3\nhat: tall").unwrap();
    assert!(changed.save(&Settings::default(), &path).unwrap_err().problem().cause.contains("newer version"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "version: 3\nhat: tall");
}

#[test]
fn every_row_of_the_settings_changes_something_that_is_kept() {
    let (mut player, mut last) = (Player::in_the_menu(|_| {}), Settings::default());
    player.keys("Up*4");
    for (page, rows) in [5, 5, 4, 5].into_iter().enumerate() {
        for row in 1..=rows {
            player.keys(&format!("Enter Right*{page} Down*{row} Left Escape"));
            assert_ne!(
                std::mem::replace(&mut last, player.stored_settings()),
                last,
                "page {page}, row {row}"
            );
        }
    }
}

#[test]
fn a_key_is_bound_anew_from_the_pause_and_what_had_it_gets_the_old_one() {
    let mut player = Player::playing(corridor(30));
    player.keys("Escape Down*2 Enter Left Down*2 Enter").sees("Press it now").keys("KeyD Escape Escape");
    let keys = &player.stored_settings().keys["maze"];
    assert_eq!(
        [Action::Forward, Action::Use].map(|action| keys[&action][0].key),
        [KeyCode::KeyD, KeyCode::ArrowUp].map(Key::Board)
    );
    assert!(keys[&Action::Forward].iter().any(|chord| chord.key.is_pad()));
    player
        .keys("Up")
        .wait(0.5)
        .keys("KeyD")
        .wait(0.5)
        .keys("Escape Down*2 Enter Left Down*2 Backspace Escape");
    assert!(player.stored_settings().keys.is_empty());
    assert_eq!(player.report().players[0].score, 10);
}

#[test]
fn no_action_needs_a_keypad_and_no_key_does_two_things_on_a_split_screen() {
    for preset in [None, Some("wasd".to_owned())] {
        let interface = LIBRARY.personalised(&Settings { preset, ..Settings::default() }).interface;
        for (set, action, chords) in
            interface.keys.iter().flat_map(|(set, it)| it.iter().map(move |it| (set, it.0, it.1)))
        {
            let is_for_pads =
                format!("{action:?}").contains("Point") || chords.iter().all(|it| it.key.is_pad());
            let first = String::from(chords[0]);
            assert!(is_for_pads || !first.contains("Numpad"), "{set} {action:?}");
        }
        for sets in
            [&["player1", "player2", "player3", "player4", "window"][..], &["maze", "camera", "window"]]
        {
            let chords: Vec<String> = interface.bindings(sets).map(|it| it.1.into()).collect();
            assert_eq!(
                chords.iter().collect::<std::collections::BTreeSet<_>>().len(),
                chords.len(),
                "{sets:?}"
            );
        }
    }
}

#[test]
fn a_slower_game_runs_fewer_ticks() {
    let mut player = Player::new(Opening::Play(corridor(5)), |it| it.settings.speed = Number::near(0.5));
    player.wait(4.0);
    assert!((119..=120).contains(&player.report().ticks));
}

#[test]
fn without_shake_and_flashes_a_death_moves_and_reddens_nothing() {
    let upset = |on: bool| {
        let level = crate::support::level(
            "legend: {P: {start: true, facing: east}, X: embers}",
            &["#####/#PX.#/#-###/#.###/#####"],
        );
        let mut player = Player::new(Opening::Play(level.into()), |it| {
            (it.settings.shake, it.settings.flashes) = (on, on)
        });
        player.keys("Up").wait(0.6);
        let heights: Vec<f32> =
            (0..8).map(|_| player.frame(0.03).shown.as_ref().unwrap().scene.camera.focus.y).collect();
        let is_red = |shape: &egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Mesh(it) if it.vertices.len() == 8);
        (
            heights.windows(2).any(|it| (it[0] - it[1]).abs() > 1e-3),
            player.shown.unwrap().interface.shapes.iter().any(is_red),
        )
    };
    assert_eq!([true, false].map(upset), [(true, true), (false, false)]);
}

#[test]
fn the_difficulties_change_lives_and_the_clock_but_the_bot_still_wins_every_course() {
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|difficulty| LIBRARY.personalised(&Settings { difficulty, ..Settings::default() }));
    let maze = |library: &orbarium::content::Library| {
        crate::support::maze(library.level("hedgerow").unwrap()).tuning().clone()
    };
    assert!(
        [&easy, &normal, &hard]
            .map(maze)
            .is_sorted_by(|a, b| a.lives > b.lives && a.monster_pace < b.monster_pace)
    );
    for name in names(Kind::Marble) {
        let courses = [&easy, &normal, &hard]
            .map(|it| if let Level::Marble(course) = it.level(name).unwrap() { course } else { panic!() });
        assert!(courses.is_sorted_by(
            |a, b| a.seconds > b.seconds && (a.medals, a.fingerprint()) == (b.medals, b.fingerprint())
        ));
        let mut live = game::start(courses[2].clone(), setup(1, None), Controls::Bot);
        live.run(None).unwrap();
        assert_eq!(live.outcome(), Outcome::Won, "{name}");
    }
}

#[test]
fn each_palette_moves_the_monsters_colours_apart_for_those_whom_it_is_for() {
    use nalgebra::{Matrix3, Vector3};
    // How full dichromats see linear light, after Machado, Oliveira and Fernandes (2009).
    let sights = [
        ("red", Matrix3::new(0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052)),
        ("green", Matrix3::new(0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969)),
        ("blue", Matrix3::new(1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304)),
    ];
    for (name, sight) in sights {
        let closest = |palette: Matrix3<f32>| {
            let raised = |color: Vector3<f32>, power: f32| color.map(|it| it.clamp(0.0, 1.0).powf(power));
            let seen = |color: Rgb| raised(sight * raised(palette * color.vector(), 2.2), 1.0 / 2.2);
            let all: Vec<_> = LIBRARY.catalog.monsters.values().map(|it| seen(it.color)).collect();
            (0..all.len())
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .map(|(a, b)| (all[a] - all[b]).norm())
                .fold(9.0, f32::min)
        };
        let [plain, own] =
            [Matrix3::identity(), LIBRARY.interface.palettes[&name.into()].matrix()].map(closest);
        assert!(own > 1.15 * plain, "{name}: {plain} becomes {own}");
    }
}

#[test]
fn a_users_keys_leave_the_pad_working_and_no_menu_can_lose_its_last_button() {
    let folder = tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(folder.path().join("data/keys.yaml"), "keys: {maze: {forward: [KeyU], use: [PadUp]}}")
        .unwrap();
    let interface = orbarium::content::Library::open(Some(folder.path().into())).unwrap().interface;
    let forward: Vec<String> =
        interface.bindings(&["maze"]).filter(|it| it.0 == Action::Forward).map(|it| it.1.into()).collect();
    assert_eq!(forward, ["KeyU", "StickUp"]);

    let mut player = Player::in_the_menu(|_| {});
    player
        .keys("Up*4 Enter Left Down Left*3")
        .click("Edit or play")
        .keys("Escape")
        .is_at("Settings")
        .click("Edit or play");
    player.buttons(0, &[orbarium::content::Button::PadSouth]).sees("cannot do without").keys("Escape");
    assert!(player.stored_settings().keys.is_empty());
}
