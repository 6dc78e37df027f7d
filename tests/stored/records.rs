//! Records belong to the maze or the course that they were set on, as it was then.

use std::path::Path;

use orbarium::app::Opening;
use orbarium::content::{
    Difficulty, Files, GameSpeed, Kept, Level, Library, MazeRecord, Number, Progress, Settings,
};
use tempfile::tempdir;
use winit::keyboard::KeyCode;

use super::{read, released, write};
use crate::console::support::Player;
use crate::support::{LIBRARY, level, level_text};

/// The cards of the first mazes, for a player with this folder.
fn level_cards(home: &Path) -> Player {
    let mut player = Player::in_the_menu(|options| options.home = Some(home.into()));
    player.keys("Enter").wait(1.0);
    player
}

#[test]
fn mazes_are_told_apart_by_what_they_are_to_play_and_score_but_not_by_looks() {
    let fingerprint = |head: &str, row| level(head, &[row]).fingerprint();
    let plain = fingerprint("", "#P.oh#");
    let looks = "title: New\ntheme: marsh\nmedals: [1, 2, 3]\nlegend: {W: {cell: wall, color: '#f00'}}";
    assert_eq!(fingerprint(looks, "WP.oh#"), plain);
    let ruled = |rule| fingerprint(&format!("data: {{cells: {{floor: {{rules: [{rule}]}}}}}}"), "#P.oh#");
    assert_eq!(ruled("{becomes: mud, chance: 1}"), ruled("{chance: 1.0, becomes: Mud}"));
    for (head, row) in [
        ("", "#P.o.#"),
        ("", "#Po.h#"),
        ("", "#P.ow#"),
        ("seconds: 30", "#P.oh#"),
        ("data: {maze: {lives: 9}}", "#P.oh#"),
        ("data: {maze: {catch_score: 9}}", "#P.oh#"),
        ("data: {monsters: {hunter: {speed: 1}}}", "#P.oh#"),
        ("data: {items: {pellet: {effects: [{score: 99}]}}}", "#P.oh#"),
        ("data: {cells: {floor: {rules: [{becomes: mud}]}}}", "#P.oh#"),
    ] {
        assert_ne!(fingerprint(head, row), plain, "{head} {row}");
    }
}

/// Users' records are filed under fingerprints, so how those are worked out must never change.
#[test]
fn records_of_version_2_belong_to_the_mazes_that_were_shipped_then() {
    let then = Library::read(Files::with_base(released("export"))).unwrap();
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        let library = then.personalised(&Settings { difficulty, ..Settings::default() });
        let mut mazes = 0;
        for name in library.level_names() {
            let Level::Maze(maze) = library.level(name).unwrap() else { continue };
            let mut progress = Progress::default();
            progress.scores.insert(difficulty, [(name.to_owned(), 10)].into());
            progress.file_by_fingerprint(&LIBRARY);
            assert_eq!(progress.records(maze.fingerprint(), difficulty).count(), 1, "{name}");
            mazes += 1;
        }
        assert_eq!(mazes, 25);
    }
}

#[test]
fn old_records_are_carried_over_and_wait_for_a_maze_that_is_away() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("progress.yaml");
    write(
        &file,
        "version: 2\nscores: {normal: {hedgerow: 3300, mine: 70}}\ntimes: {normal: {hedgerow: 2519}}",
    );
    level_cards(folder.path()).sees("3300").sees("1 of ").keys("Enter");
    let mut progress = Progress::read(&file).unwrap();
    assert_eq!(
        (progress.mazes["hedgerow"][0].ticks, progress.scores[&Difficulty::Normal].len()),
        (Some(2519), 1)
    );

    write(folder.path().join("levels/mine.yaml"), level_text("", &["P."]));
    progress.file_by_fingerprint(&Library::open(Some(folder.path().into())).unwrap());
    let fingerprint = level("", &["P."]).fingerprint();
    assert_eq!(
        progress.records(fingerprint, Difficulty::Normal).map(|it| it.score).collect::<Vec<_>>(),
        [70]
    );
}

#[test]
fn an_old_time_that_nobody_could_make_in_the_shipped_maze_is_of_another_version() {
    let folder = tempdir().unwrap();
    let old = "version: 2\nscores: {normal: {hedgerow: 20}}\ntimes: {normal: {hedgerow: 326}}";
    write(folder.path().join("progress.yaml"), old);
    level_cards(folder.path()).sees("0 of ").sees("Earlier version\n20 pts in 5.43");
}

/// Wins a maze of two pellets that has the name of the first shipped one.
fn win_namesake(home: &Path, speed: f32) -> Player {
    let file = home.join("hedgerow.yaml");
    write(&file, level_text("legend: {P: {start: true, facing: east}}", &["#####/#P..#/#####"]));
    let mut player = Player::new(Opening::Play(LIBRARY.level(&file).unwrap()), |options| {
        (options.home, options.settings.speed) = (Some(home.into()), Number::near(speed));
    });
    player.keys("Up").hold(KeyCode::ArrowUp).wait(6.0).sees("Start again");
    player
}

#[test]
fn a_win_on_a_namesake_gives_the_shipped_maze_no_medal() {
    let folder = tempdir().unwrap();
    win_namesake(folder.path(), 1.0);
    assert!(!level_cards(folder.path()).sees("0 of ").screen().contains("Earlier version"));
}

#[test]
fn the_record_on_a_maze_that_has_changed_stays_to_be_seen_and_two_running_copies_keep_each_others() {
    let folder = tempdir().unwrap();
    for (score, ticks) in [(2300, None), (900, Some(2519))] {
        let mut progress = Progress::default();
        let record = MazeRecord {
            fingerprint: 1,
            difficulty: Difficulty::Normal,
            speed: GameSpeed::FULL,
            score,
            ticks,
        };
        progress.note("hedgerow", record);
        progress.save(&Progress::default(), &folder.path().join("progress.yaml")).unwrap();
    }
    level_cards(folder.path()).sees("0 of ").sees("Earlier version\n2300 pts in 41.98");
}

#[test]
fn a_result_in_a_slower_game_says_so() {
    let folder = tempdir().unwrap();
    win_namesake(folder.path(), 0.5).sees(" at 50%");
    let file = folder.path().join("progress.yaml");
    let before = Progress::read(&file).unwrap();
    assert_eq!(before.mazes["hedgerow.yaml"][0].speed, GameSpeed(50));

    let (mut progress, fingerprint) = (before.clone(), crate::support::shipped("hedgerow").fingerprint());
    progress.note(
        "hedgerow",
        MazeRecord { fingerprint, score: 1234, ..before.mazes["hedgerow.yaml"][0].clone() },
    );
    progress.save(&before, &file).unwrap();
    level_cards(folder.path()).sees("1234 at 50%");
}

#[test]
fn the_best_run_on_a_course_that_has_changed_stays_to_be_seen() {
    let folder = tempdir().unwrap();
    write(
        folder.path().join("records/greenway_0000000000000001_1086.replay"),
        read(released("course.replay")),
    );
    level_cards(folder.path()).click("Marble").wait(1.0).sees("Earlier version\n18.10").sees("0 of ");
    let mut player = Player::in_the_menu(|options| options.home = Some(folder.path().into()));
    player.click("Replays").wait(1.0).sees("Earlier version 18.10");
}
