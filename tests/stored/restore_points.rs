//! Nothing that the game replaces is lost, and what is write-protected is not replaced.

use std::path::Path;

use orbarium::app::{Desk, Opening};
use orbarium::content::{Kept, Library, Progress, RestorePoint, Settings, Unreadable, replace_file};
use orbarium::editor::Folio;
use orbarium::game::Worlds;
use tempfile::tempdir;
use winit::keyboard::KeyCode;

use super::{read, released, stderr, write};
use crate::console::support::Player;
use crate::sandbox::support::{Game, SLAB};
use crate::support::{LIBRARY, json, level_text, program, run};

/// The newest first.
fn kept(file: &Path) -> Vec<Vec<u8>> {
    RestorePoint::earlier_than(file).iter().map(|point| read(&point.path)).collect()
}

/// Each with the file that it replaces, and something that the file may hold.
fn commands() -> [(&'static str, &'static str, Vec<u8>); 7] {
    [
        ("life gun.rle --generations 9 -o gun.rle", "gun.rle", b"#C Mine\nx = 3, y = 3\nbo$2bo$3o!".into()),
        ("new sandbox --size 8x8x8 -o castle.vox", "castle.vox", b"a week's work".into()),
        ("shot hedgerow --window 32x32 -o stone.png", "stone.png", b"a drawing".into()),
        ("manual .", "orbarium-play.1", b"notes".into()),
        ("convert hedgerow plan.svg", "plan.svg", b"<svg/>".into()),
        (
            "play hedgerow --headless --ticks 9 --record run.replay",
            "run.replay",
            read(released("maze.replay")),
        ),
        ("play art.orb --headless --bot --ticks 600 --autosave 1", "art.orb", read(released("board.orb"))),
    ]
}

#[test]
fn every_command_keeps_what_it_replaces_and_restore_brings_it_back() {
    for (command, name, original) in commands() {
        let folder = tempdir().unwrap();
        let file = folder.path().join(name);
        write(&file, &original);
        for _ in 0..2 {
            json(&run(folder.path(), &format!("{command} --json")));
        }
        let (replaced, listed) = (read(&file), json(&run(folder.path(), &format!("restore {name} --json"))));
        let oldest = listed.as_array().unwrap().last().unwrap();
        let point = Path::new(oldest["file"].as_str().unwrap());
        assert!(replaced != original && read(point) == original, "{command}");
        assert!(point.extension() == file.extension() && oldest["before_opening"] == true, "{oldest}");

        json(&run(folder.path(), &format!("restore {name} {} --json", oldest["number"])));
        assert!(read(&file) == original && kept(&file)[0] == replaced, "{command}");
    }
}

#[test]
fn the_first_restore_point_is_what_was_replaced_last_whatever_its_date() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("it.rle");
    ["first", "copied in"].into_iter().for_each(|text| replace_file(&file, text.as_bytes()).unwrap());
    std::fs::File::options().write(true).open(&file).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    replace_file(&file, b"last").unwrap();
    assert_eq!(kept(&file), ["copied in", "first"].map(str::as_bytes));
}

#[test]
fn restore_knows_a_world_by_its_name_even_among_the_deleted_ones() {
    let home = tempdir().unwrap();
    let shelf = Worlds::at(home.path().join("orbarium/worlds"));
    let file = shelf.fresh_file("art");
    write(&file, read(released("board.orb")));
    shelf.rename(&file, "My Gun").and_then(|()| shelf.shift(&file, true)).unwrap();
    let restore = || {
        program().env("XDG_DATA_HOME", home.path()).args(["restore", "my gun", "--json"]).output().unwrap()
    };
    assert_eq!(read(json(&restore())[0]["file"].as_str().unwrap()), read(released("board.orb")));

    write(home.path().join("orbarium/levels/my gun.yaml"), level_text("", &["P."]));
    let told = stderr(&restore());
    assert!(
        told.contains("several files") && told.contains("my gun.yaml") && told.contains("art.orb"),
        "{told}"
    );
}

#[test]
fn no_command_replaces_a_file_that_is_write_protected() {
    for (command, name, original) in commands() {
        let folder = tempdir().unwrap();
        let file = folder.path().join(name);
        write(&file, &original);
        let mut permissions = file.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(&file, permissions).unwrap();
        let output = run(folder.path(), command);
        assert!(
            read(&file) == original && stderr(&output).contains("write-protected"),
            "{}",
            stderr(&output)
        );
        // What was played in a world is not lost either.
        assert_eq!(
            [output.status.success(), folder.path().join("art-2.orb").exists()],
            [name == "art.orb"; 2]
        );
    }
}

#[test]
fn a_board_that_is_cleared_survives_any_number_of_saves_and_visits() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("art.orb");
    write(&file, read(released("board.orb")));
    let visit = |saves| {
        let mut game = Game::of(LIBRARY.level(&file).unwrap());
        game.0.keep(&Default::default());
        for x in 0..saves {
            game.send(orbarium::sandbox::Command::Clear);
            game.send(orbarium::sandbox::Command::Put {
                cells: vec![[x, 0, 0].into()],
                block: orbarium::world::BlockId(1),
            });
            game.0.save().unwrap();
        }
    };
    [30, 3, 4].into_iter().for_each(visit);
    let points = RestorePoint::all_of(&file);
    let population =
        |point: &RestorePoint| Game::of(LIBRARY.level(&point.path).unwrap()).0.report().population;
    let openings: Vec<_> = points.iter().filter(|point| point.is_before_opening).map(population).collect();
    assert_eq!(openings, [Some(1), Some(1), Some(306)]);
    assert!(points.len() < 12, "{} are not thinned out", points.len());
}

#[test]
fn a_restore_point_that_is_played_stays_as_it_is() {
    let folder = tempdir().unwrap();
    let (file, original) = (folder.path().join("art.orb"), read(released("board.orb")));
    write(&file, &original);
    json(&run(folder.path(), "play art.orb --headless --bot --ticks 60 --json"));
    let point = RestorePoint::all_of(&file).remove(0).path;
    json(&run(folder.path(), &format!("play {} --headless --bot --ticks 60 --json", point.display())));
    assert!(kept(&file) == [original] && folder.path().join("art-2.orb").exists());
}

#[test]
fn where_no_restore_point_can_be_kept_a_world_is_saved_beside_its_file() {
    let folder = tempdir().unwrap();
    let (file, original) = (folder.path().join("art.orb"), read(released("board.orb")));
    write(&file, &original);
    write(folder.path().join("restore-points"), "in the way");
    let told = stderr(&run(folder.path(), "play art.orb --headless --bot --ticks 60"));
    assert!(told.contains("cannot be kept in `restore-points`") && told.contains("art-2.orb"), "{told}");
    assert!(read(&file) == original && LIBRARY.level(folder.path().join("art-2.orb")).is_ok());
}

#[test]
#[cfg(unix)]
fn damaged_settings_behind_a_link_are_restored_behind_it() {
    let folder = tempdir().unwrap();
    let (link, target) = (folder.path().join("settings.yaml"), folder.path().join("synced/settings.yaml"));
    write(&target, "");
    std::os::unix::fs::symlink(&target, &link).unwrap();
    let changed = Settings { vsync: false, ..Settings::default() };
    changed.save(&Settings::default(), &link).unwrap();
    write(&target, "\0\0");
    assert!(Settings::recover(&link).0 == changed && link.is_symlink());
}

#[test]
#[cfg(unix)]
fn a_private_file_that_was_deleted_comes_back_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let file = folder.path().join("it.rle");
    write(&file, "mine");
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o600)).unwrap();
    replace_file(&file, b"other").and_then(|()| std::fs::remove_file(&file)).unwrap();
    RestorePoint::all_of(&file)[0].restore_to(&file).unwrap();
    assert_eq!(
        (read(&file), file.metadata().unwrap().permissions().mode() & 0o777),
        (b"mine".to_vec(), 0o600)
    );
}

#[test]
fn restore_points_are_read_neither_as_levels_nor_as_data_and_find_their_pictures() {
    let folder = tempdir().unwrap();
    let (level, data) = (folder.path().join("levels/it.yaml"), folder.path().join("data/zz.yaml"));
    write(&level, level_text("legend: {W: {cell: wall, texture: p.png}}", &["P.W"]));
    image::RgbImage::new(2, 2).save(level.with_file_name("p.png")).unwrap();
    write(&data, "maze: {speed: 1}");
    replace_file(&level, level_text("", &["P."]).as_bytes())
        .and(replace_file(&data, b"maze: {lives: 2}"))
        .unwrap();
    let library = Library::open(Some(folder.path().into())).unwrap();
    assert_eq!(library.level_names().count(), LIBRARY.level_names().count() + 1);
    assert_eq!(library.catalog.maze.speed, LIBRARY.catalog.maze.speed);
    assert_eq!(library.level(&RestorePoint::all_of(&level)[0].path).unwrap().assets.len(), 1);
}

#[test]
fn what_a_killed_save_has_left_goes_with_the_next_one_but_a_running_save_is_left_alone() {
    let folder = tempdir().unwrap();
    let [left, running] =
        [".orbarium-saving-left", ".orbarium-saving-running"].map(|name| folder.path().join(name));
    [&left, &running].into_iter().for_each(|file| write(file, "half a wor"));
    let lock = std::fs::File::open(&running).unwrap();
    lock.lock().unwrap();
    replace_file(&folder.path().join("it.orb"), b"whole").unwrap();
    assert!(!left.exists() && running.exists());
}

#[test]
fn progress_that_is_cut_short_at_any_length_comes_back_whole() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("progress.yaml");
    let version_2 = read(released("../progress-2.yaml"));
    write(&file, &version_2);
    write(folder.path().join("progress.yaml.bak"), &version_2);
    let check_every_length = || {
        let (whole, bytes) = (Progress::look(&file).unwrap(), read(&file));
        for length in 0..bytes.trim_ascii_end().len() {
            write(&file, &bytes[..length]);
            let (recovered, told) = Progress::recover(&file);
            assert!(
                recovered == whole && matches!(told, Some(Unreadable::Restored(..))),
                "{length}: {recovered:?}"
            );
        }
        whole
    };
    let before = check_every_length();
    let mut after = before.clone();
    after.file_by_fingerprint(&LIBRARY);
    after.save(&before, &file).unwrap();
    assert_eq!(check_every_length(), after);
}

#[test]
fn settings_whose_last_line_is_deleted_by_hand_are_taken_as_meant() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("settings.yaml");
    Settings { name: Some("Blue".into()), vsync: false, ..Settings::default() }
        .save(&Settings::default(), &file)
        .unwrap();
    write(&file, "version: 2\nname: Blue\n");
    assert!(Settings::read(&file).unwrap().vsync);
    write(&file, "version: 2\nname: Bl");
    assert!(matches!(
        Settings::recover(&file),
        (Settings { vsync: false, .. }, Some(Unreadable::Restored(..)))
    ));
}

#[test]
fn the_world_list_shows_restore_points_and_goes_back_to_one() {
    let mut player = Player::in_the_menu(|_| {});
    let shelf = Worlds::at(player.home.path().join("worlds"));
    let (file, mut game) = (shelf.fresh_file("Isle"), Game::new("sandbox", &format!("title: Isle\n{SLAB}")));
    for block in ["crystal", "brick"] {
        game.put([3, 9, 3], block);
        orbarium::sandbox::saved(game.0.world()).write(&file).unwrap();
    }
    // They follow their world into the bin and out again.
    shelf.shift(&file, true).and_then(|()| shelf.shift(&shelf.list(true)[0].file, false)).unwrap();
    let date = RestorePoint::all_of(&file)[0].date();
    player.keys("Enter").wait(1.0).click("Sandbox").wait(1.0).click("Your worlds").wait(0.2);
    player.click("Restore points").is_at("Restore points").sees(&date).sees("Before opening");
    player.click("Keep as a new world").sees(&format!("Isle, {date} is now among your worlds")).keys("Right");
    player.click("Restore points").keys("Enter Enter").sees(&format!("Isle is as it was at {date} again"));
    let block = |file: &Path| Game::of(LIBRARY.level(file).unwrap()).at([3, 9, 3]);
    let files = [
        file.clone(),
        shelf.list(false).into_iter().map(|world| world.file).find(|other| *other != file).unwrap(),
        RestorePoint::all_of(&file).remove(0).path,
    ];
    assert_eq!(files.map(|file| block(&file)), ["crystal", "crystal", "brick"]);
}

#[test]
fn the_editor_goes_back_to_a_restore_point_as_a_step_that_can_be_undone() {
    let folder = tempdir().unwrap();
    let (file, [old, new]) =
        (folder.path().join("it.yaml"), ["#P.#", "#P...#"].map(|row| level_text("", &[row])));
    write(&file, &old);
    replace_file(&file, new.as_bytes()).unwrap();
    let (folio, sketch) = Folio::open(&LIBRARY, &file).unwrap();
    let mut player = Player::new(Opening::Edit(Desk::Open(folio, sketch.into(), Vec::new())), |_| {});
    let with_ctrl = |player: &mut Player, key: &str| {
        player.hold(KeyCode::ControlLeft).keys(key).console.release(KeyCode::ControlLeft);
        player.wait(0.3);
    };
    with_ctrl(&mut player, "KeyH");
    player.sees(&RestorePoint::all_of(&file)[0].date()).keys("Enter").sees("Save to keep it");
    with_ctrl(&mut player, "KeyS");
    assert_eq!((read(&file), kept(&file).remove(0)), (old.into_bytes(), new.clone().into_bytes()));
    with_ctrl(&mut player, "KeyZ");
    with_ctrl(&mut player, "KeyS");
    assert_eq!(read(&file), new.clone().into_bytes());
    write(&file, "");
    assert_eq!(kept(&file)[0], new.into_bytes(), "the last save outlives damage to the file");
}

#[test]
fn a_backup_of_version_0_1_0_is_a_restore_point() {
    let folder = tempdir().unwrap();
    let (shelf, file) = (Worlds::at(folder.path().into()), folder.path().join("art.orb"));
    write(&file, "damaged");
    write(folder.path().join("art.bak.orb"), read(released("board.orb")));
    assert_eq!((shelf.list(false).len(), kept(&file)), (1, vec![read(released("board.orb"))]));
}
