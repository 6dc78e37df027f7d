//! Saved worlds.

use std::path::Path;

use orbarium::content::{Library, RestorePoint, Source};
use orbarium::game::{self, Worlds};
use orbarium::sandbox;
use tempfile::tempdir;

use super::support::*;
use crate::support::{LIBRARY, json, program, run};
#[cfg(target_os = "linux")]
use crate::window::{Running, until};

#[test]
fn six_hundred_ticks_are_three_hundred_a_save_a_load_and_three_hundred_more() {
    for (made, first) in [
        ("sandbox", 300),
        ("sandbox", 295),
        ("life --soup 0.2", 303),
        ("sandbox --mode adventure --terrain barren", 300),
    ] {
        let folder = tempdir().unwrap();
        let said = |arguments: &str| json(&run(folder.path(), &format!("{arguments} --json")));
        ["whole", "parts"].iter().for_each(|name| _ = said(&format!("new {made} -o {name}.orb --seed 5")));
        let play =
            |name: &str, ticks: u32| said(&format!("play {name}.orb --headless --bot --ticks {ticks}"));
        let (whole, half, parts) = (play("whole", 600), play("parts", first), play("parts", 600 - first));
        assert_eq!(
            (&parts["state_hash"], &parts["rule_steps"]),
            (&whole["state_hash"], &whole["rule_steps"]),
            "{made}"
        );
        assert_ne!(half["state_hash"], whole["state_hash"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn killing_the_game_while_it_saves_loses_nothing_that_was_saved_before() {
    let folder = tempdir().unwrap();
    let (file, mut last) = (folder.path().join("w.orb"), 0);
    json(&run(folder.path(), "new sandbox -o w.orb --seed 1 --size 32x32x32 --json"));
    let age = || Game::of(LIBRARY.level(&file).unwrap()).globe().land.ledger.age;
    for round in 0..6 {
        let game = Running(
            program()
                .current_dir(folder.path())
                .args("play w.orb --headless --bot --ticks 999999999 --autosave 1".split(' '))
                .spawn()
                .unwrap(),
        );
        last = until("a save", || Some(age()).filter(|&age| age > last));
        std::thread::sleep(std::time::Duration::from_micros(round * 1700));
        drop(game);
        assert!(age() >= last && LIBRARY.level(&RestorePoint::all_of(&file)[0].path).is_ok());
    }
}

#[test]
fn blocks_and_animals_that_the_data_has_lost_survive_until_it_has_them_again() {
    let folder = tempdir().unwrap();
    let (file, data) = (folder.path().join("w.orb"), folder.path().join("data"));
    std::fs::create_dir(&data).unwrap();
    let yak = "{title: Yak, model: sheep, color: '#fff', gait: walk, walks_on: solid, lives_in: open, sight: 9, speed: 1, stomach: 900, meal: 9, youth: 9, lifespan: 900, breeding: 900, litter: 1}";
    std::fs::write(data.join("mod.yaml"), format!("blocks: {{amber: {{admits: nobody}}}}\nanimals: {{ayak: {yak}}}\nterrains: {{barren: {{animals: {{ayak: 8}}}}}}")).unwrap();
    let modded = Library::open(Some(folder.path().into())).unwrap();
    let mut game = Game::of(
        modded
            .level_from(Source::new("w.yaml", "kind: sandbox\nterrain: barren\nsize: [16, 30, 16]"), None)
            .unwrap(),
    );
    game.put([3, 28, 3], "amber");
    let yaks = game.animals("ayak");
    for library in [&*LIBRARY, &modded] {
        sandbox::saved(game.0.world()).write(&file).unwrap();
        game = Game::of(library.level(&file).unwrap());
        game.run(60);
        assert_eq!((game.at([3, 28, 3]), game.at([3, 29, 3])), ("amber".into(), "air".into()));
    }
    assert!(yaks > 0 && game.animals("ayak") == yaks);
}

#[test]
fn a_level_s_own_data_and_the_files_that_it_names_go_into_its_save() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let data = "data: {sandbox: {day_seconds: 77}, blocks: {stone: {look: {texture: p.png}}}}";
    image::RgbImage::new(2, 2).save(folder.path().join("p.png")).unwrap();
    let level = LIBRARY
        .level_from(
            Source::new("w.yaml", format!("kind: sandbox\nsize: [8, 8, 8]\n{data}")),
            Some(&folder.path().join("w.yaml")),
        )
        .unwrap();
    game::export(game::unplayed(level).unwrap(), &elsewhere.path().join("w.orb")).unwrap();
    let game = Game::of(LIBRARY.level(elsewhere.path().join("w.orb")).unwrap());
    assert!(game.globe().day() == 77 * 60 && game.0.level().assets.contains_key("p.png"));
}

#[test]
fn neither_a_second_game_nor_a_command_saves_over_a_world_that_has_been_played() {
    let folder = tempdir().unwrap();
    json(&run(folder.path(), "new sandbox -o w.orb --size 16x30x16 --json"));
    let open = |name: &str| Game::of(LIBRARY.level(folder.path().join(name)).unwrap());
    for (mut game, block) in [open("w.orb"), open("w.orb")].into_iter().zip(["brick", "lamp"]) {
        game.0.keep(&Default::default());
        for _ in 0..3 {
            game.put([1, 29, 1], block);
            game.0.save().unwrap();
        }
    }
    for command in ["new sandbox -o w.orb", "convert meadow w.orb", "convert w.orb w.orb"] {
        assert_eq!(run(folder.path(), command).status.code(), Some(1));
    }
    assert_eq!(["w.orb", "w-2.orb"].map(|name| open(name).at([1, 29, 1])), ["brick", "lamp"]);
}

#[test]
fn a_damaged_or_newer_world_is_refused_and_no_other_file_is_saved_over() {
    let folder = tempdir().unwrap();
    let (file, save) = (folder.path().join("w.orb"), |file: &Path| {
        sandbox::saved(Game::new("sandbox", SLAB).0.world()).write(file)
    });
    save(&file).unwrap();
    let (whole, mut random) = (std::fs::read(&file).unwrap(), fastrand::Rng::with_seed(1));
    for _ in 0..40 {
        let (mut bytes, at) = (whole.clone(), random.usize(..whole.len()));
        if random.bool() {
            bytes.truncate(at)
        } else {
            bytes[at] ^= 1 << random.u8(..8)
        }
        assert!(LIBRARY.level_from(Source::new("w.orb", bytes), None).is_err());
    }
    for other in [b"notes".to_vec(), [&whole[..15], &[3], &whole[16..]].concat()] {
        std::fs::write(&file, &other).unwrap();
        assert!(save(&file).is_err() && std::fs::read(&file).unwrap() == other);
    }
    assert!(LIBRARY.level(&file).unwrap_err().to_string().contains("newer version"));
}

#[test]
fn worlds_are_copied_renamed_deleted_and_brought_back() {
    let folder = tempdir().unwrap();
    let shelf = Worlds::at(folder.path().join("worlds"));
    let file = shelf.fresh_file("../My: Isle");
    assert_eq!(file, folder.path().join("worlds/my-isle.orb"));
    game::export(game::unplayed(read("sandbox", SLAB).unwrap()).unwrap(), &file).unwrap();
    let names = |deleted| {
        shelf
            .list(deleted)
            .into_iter()
            .map(|it| it.cover.unwrap().name)
            .collect::<std::collections::BTreeSet<_>>()
    };
    shelf.rename(&file, "Isle").and(shelf.copy(&file, "Twin")).and(shelf.shift(&file, true)).unwrap();
    assert_eq!([names(false), names(true)], [["Twin".to_owned()].into(), ["Isle".to_owned()].into()]);
    shelf.shift(&shelf.list(true)[0].file, false).unwrap();
    assert_eq!((names(false).len(), LIBRARY.level(&file).unwrap().heading.title.as_str()), (2, "Isle"));
}

#[test]
fn a_world_and_a_replay_of_format_1_open_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let game = Game::of(LIBRARY.level(fixtures.join("world-1.orb")).unwrap());
    let blocks = |game: &Game| ["grass", "stone", "water", "carrot"].map(|name| game.all(name).len());
    assert_eq!(
        (game.globe().land.ledger.steps, game.animals("rabbit"), blocks(&game)),
        (60, 6, [740, 7819, 653, 17])
    );
    let board = Game::of(LIBRARY.level(fixtures.join("board-1.orb")).unwrap());
    assert_eq!((board.0.report().rule_steps, board.0.report().population), (Some(40), Some(249)));
    let mut replay = game::open_replay(&fixtures.join("world-1.replay")).unwrap();
    replay.play_to(None);
    assert_eq!(replay.report().hash, "e98e6aa065287cc3");
}
