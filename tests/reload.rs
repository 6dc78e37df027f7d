//! Files that change under a running game.

use std::path::Path;
use std::time::Instant;

use orbarium::content::{Files, Level, Library, Tweak, Watch, replace_file};
use orbarium::game::lan::{Attendance, Party};
use orbarium::game::{self, Controls, Revised};
use orbarium::sim::{Mode, Tick};
use orbarium::world::Direction::{East, West};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::lan::network::{Lan, Network, Weather, attendance, hosting};
use crate::lan::streams::assert_one_hash;
use crate::sandbox::support::{self as sandbox, SLAB};
use crate::support::{Game, LIBRARY, level, program, setup};
use crate::window::until;

fn tweaked(level: &Level, data: Value) -> Level {
    LIBRARY.again(level, &Tweak { data: data.as_object().unwrap().clone(), level: None }).unwrap()
}

/// A level of each game, with two changes that its match can feel. The second renumbers what it can.
fn cases() -> [(Level, [Value; 2]); 3] {
    let moss = json!({"blocks": {"algae": {"admits": "nobody", "look": {"block": true}}, "stone": {"rules": [{"when": {"above": "air"}, "becomes": "algae", "chance": 0.01}]}}});
    [
        (
            LIBRARY.level("hedgerow").unwrap(),
            [json!({"maze": {"speed": 3}}), json!({"legend": {"o": "melon", "h": "wall"}})],
        ),
        (
            LIBRARY.level("clockwork").unwrap(),
            [json!({"marble": {"gravity": 15}}), json!({"marble": {"legend": {"R": "gem"}}})],
        ),
        (
            sandbox::read("sandbox", "size: [32, 32, 32]").unwrap(),
            [json!({"sandbox": {"day_seconds": 20}}), moss],
        ),
    ]
}

/// Whether a guest has just what its host would send of a level.
fn is_copy_of(guests: &Level, hosts: &Level) -> bool {
    guests.whole_bundle() == hosts.bundle(orbarium::content::Audience::Anyone)
}

#[test]
fn a_replay_that_spans_changes_verifies_and_can_be_sought_through() {
    for (level, [first, second]) in cases() {
        let (folder, mut hashes) = (tempdir().unwrap(), Vec::new());
        let (file, mut live) =
            (folder.path().join("run"), game::start(level.clone(), setup(1, None), Controls::Bot));
        live.record(&file).unwrap();
        assert_eq!(live.revise(tweaked(&level, json!({}))), Revised::Unchanged);
        // The last change is followed by no tick.
        for change in [first.clone(), second, json!({}), first] {
            (0..250).for_each(|_| live.step().unwrap());
            hashes.push((live.tick(), live.report().hash, live.report().state_hash));
            assert_eq!(live.revise(tweaked(&level, change)), Revised::Carried, "{}", level.name);
        }
        live.finish().unwrap();

        let mut replay = game::open_replay(&file).unwrap();
        assert_eq!(replay.verify().unwrap().hash, hashes[3].1);
        for (tick, hash, _) in [2, 0, 3, 1].map(|place| &hashes[place]) {
            replay.seek(*tick);
            assert_eq!(&replay.report().hash, hash, "{} at {tick:?}", level.name);
        }
        let mut unchanged = game::start(level.clone(), setup(1, None), Controls::Bot);
        unchanged.run(Some(750)).unwrap();
        assert_ne!(unchanged.report().state_hash, hashes[2].2, "{}", level.name);
    }
}

#[test]
fn the_hosts_change_reaches_every_guest_and_whoever_comes_later() {
    for (level, changes) in cases() {
        let folder = tempdir().unwrap();
        let recorded = |who: &str| Attendance {
            record: Some(folder.path().join(who)),
            ..attendance(who, Some(Controls::Bot))
        };
        let network = Network::new(Weather { loss: 0.03, duplicates: 0.0, delay: 1, jitter: 1 }, 1);
        let mut lan = Lan::new(network, hosting(level.clone(), Mode::Coop, 2, Some(800)), recorded("host"));
        lan.join(1, recorded("guest"), "");
        for (change, tick) in changes.into_iter().zip([250, 450]) {
            lan.until(|lan| lan.host.game().is_some_and(|game| game.tick().0 == tick));
            if tick == 450 {
                lan.join(2, recorded("late"), "");
                (0..12).for_each(|_| lan.tick());
            }
            let changed = tweaked(&level, change);
            assert_eq!(lan.host.revise(changed.clone()), Revised::Carried);
            let shown = lan.guests[&1].game().unwrap().level();
            let waited = lan.until(|lan| !lan.guests[&1].game().unwrap().level().is(&shown));
            assert!(
                waited < 24 && is_copy_of(&lan.guests[&1].game().unwrap().level(), &changed),
                "{waited} ticks"
            );
        }
        assert_one_hash(&mut lan);
        for who in ["host", "guest", "late"] {
            assert_eq!(
                game::open_replay(&folder.path().join(who)).unwrap().verify().unwrap().hash,
                lan.host.report().unwrap().hash
            );
        }
        lan.until(|lan| {
            lan.guests.values().all(|guest| is_copy_of(&guest.level().unwrap(), &lan.host.hosting.level))
        });
    }
}

#[test]
fn a_changed_maze_keeps_what_was_eaten_and_carried_and_frees_a_buried_orb() {
    let mut game = Game::new("legend: {k: stunner}", &["P.k.."]);
    game.walk(&[East, East]);
    game.live.revise(level("legend: {k: stunner, m: melon}", &["P.k..m/mmmmmm"]).into());
    let (held, level_now) = (game.player().inventory[0].item, game.labyrinth().level.clone());
    assert!(
        game.cell() == [2, 0, 0]
            && game.labyrinth().pellets_left() == 2
            && level_now.item(held).name.as_str() == "stunner"
    );
    game.live.revise(level("", &["P.#.."]).into());
    assert!(
        game.walk(&[West]).cell() == [0, 0, 0]
            && game.player().inventory.is_empty()
            && game.player().score == 10
    );
}

#[test]
fn a_world_keeps_its_blocks_and_animals_by_name_but_an_untouched_one_follows_its_recipe() {
    let mut game = sandbox::Game::new("sandbox", "size: [48, 32, 48]");
    let (level, first_bees) = (game.0.level(), game.animals("bee"));
    let grass = game.all("grass").len();
    game.0.revise(tweaked(&level, json!({"terrains": {"hilly": {"relief": 0.05}}})));
    assert_ne!(game.all("grass").len(), grass);
    game.0.revise(level.clone());

    game.put([3, 30, 3], "glass");
    let bees = game.animals("bee");
    let renamed = json!({"animals": {"ant": level.written(&["animals", "bee"])}, "terrains": {"hilly": {"relief": 0.05}}});
    assert_eq!(game.0.revise(tweaked(&level, renamed)), Revised::Carried);
    assert!(
        first_bees > 0
            && (game.at([3, 30, 3]), game.animals("bee"), game.animals("ant")) == ("glass".into(), bees, 0)
    );
    assert_eq!(game.0.revise(sandbox::read("sandbox", SLAB).unwrap()), Revised::Refused);
    assert_eq!(game.at([3, 30, 3]), "glass");
}

#[test]
fn every_way_of_saving_is_noticed_and_other_files_are_not() {
    let folder = tempdir().unwrap();
    let (mut watch, data) =
        (Watch::new(&Files::new(Some(folder.path().into())).unwrap()).unwrap(), folder.path().join("data"));
    let saves: [&dyn Fn(&Path); 6] = [
        &|data| replace_file(&data.join("a.yaml"), b"").unwrap(),
        &|data| std::fs::write(data.join("a.yaml"), "#").unwrap(),
        &|data| std::fs::rename(data.join("a.yaml"), data.join("a.yaml~")).unwrap(),
        &|data| replace_file(&data.join("deep/er/b.YML"), b"").unwrap(),
        &|data| std::fs::remove_dir_all(data).unwrap(),
        &|data| replace_file(&data.join("a.yaml"), b"").unwrap(),
    ];
    let is_quiet = |watch: &mut Watch| {
        (0..8)
            .filter(|_| {
                (std::thread::sleep(std::time::Duration::from_millis(25)), watch.poll(Instant::now())).1
            })
            .count()
            == 0
    };
    for save in saves.iter().chain(&saves[1..2]) {
        save(&data);
        until("the change to be noticed", || watch.poll(Instant::now()).then_some(()));
        until("quiet", || is_quiet(&mut watch).then_some(()));
    }
    std::fs::write(data.join(".a.yaml.swp"), "x").unwrap();
    std::fs::read(data.join("a.yaml")).unwrap();
    assert!(is_quiet(&mut watch));
}

#[test]
fn the_users_folder_needs_no_flag_an_overlay_goes_over_it_and_a_base_replaces_what_is_built_in() {
    let home = tempdir().unwrap();
    let lives = |flags: &[&str]| {
        let mut program = program();
        program
            .env("XDG_DATA_HOME", home.path())
            .current_dir(home.path())
            .args("play hedgerow --headless --ticks 1 --json".split(' '));
        crate::support::json(&program.args(flags).output().unwrap())["players"][0]["lives"].clone()
    };
    Files::export(&home.path().join("base")).unwrap();
    replace_file(&home.path().join("base/data/zz.yaml"), b"maze: {lives: 2}").unwrap();
    assert_eq!(lives(&["--base", "base"]), 2);
    replace_file(&home.path().join("orbarium/data/mine.yaml"), b"maze: {lives: 7}").unwrap();
    replace_file(&home.path().join("mod/data/a.yaml"), b"maze: {lives: 8}").unwrap();
    assert_eq!([lives(&[]), lives(&["--base", "base"]), lives(&["--data", "mod"])], [7, 7, 8]);

    // What the game keeps is read last.
    let library = Library::open(Some(home.path().join("base"))).unwrap();
    library.keep("x", json!({"maze": {"lives": 3}}).as_object().unwrap()).unwrap();
    assert_eq!(Library::read(library.files).unwrap().catalog.maze.lives, 3);
}

#[cfg(target_os = "linux")]
mod window {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use super::*;
    use crate::window::Desktop;

    #[test]
    fn a_running_game_takes_in_a_saved_file_and_carries_on_when_files_are_broken() {
        let (desktop, home, mut program) = (Desktop::new(), tempdir().unwrap(), program());
        program.env("XDG_DATA_HOME", home.path()).stderr(Stdio::piped());
        let write = |name: &str, text: &str| replace_file(&home.path().join(name), text.as_bytes()).unwrap();
        write("mine.yaml", &crate::support::level_text("", &["P-----."]));
        let mut game = desktop.start(program, home.path(), "play mine.yaml --record run");
        let mut log = BufReader::new(game.0.stderr.take().unwrap()).lines().map(Result::unwrap);
        desktop.focus("^mine");
        let now = || {
            let mut replay = game::open_replay(&home.path().join("run")).ok()?;
            replay.play_to(None);
            Some((replay.tick(), replay.report()))
        };
        let seen =
            |what, holds: &dyn Fn(&game::Report) -> bool| until(what, || now().filter(|now| holds(&now.1))).0;
        seen("the match", &|report| report.ticks > 0);

        write("orbarium/data/mine.yaml", "maze: {lives: 9}");
        seen("more lives", &|report| report.players[0].lives == Some(9));
        write("mine.yaml", &crate::support::level_text("", &["P...-.."]));
        let mut tick = seen("more pellets", &|report| report.pellets_left == Some(5));
        for (file, text, told) in [
            (
                "orbarium/data/mine.yaml",
                "maze:\n  lives: 2\n  sped: 3",
                "mine.yaml:3: maze.sped: unknown key `sped`; did you mean `speed`?",
            ),
            ("orbarium/shaders/sky.frag", "void main() {\n  oops;\n}", "sky.frag:2:"),
            ("orbarium/data/fonts/Quicksand-Bold.ttf", "no font", "this is not a font"),
            ("mine.yaml", "kind: maze\nfloors:\n  - |\n    P#.", "mine.yaml:4: this pellet is unreachable"),
        ] {
            write(file, text);
            assert!(log.any(|line| line.contains(told)), "{told}");
            tick = seen("the game to go on", &|report| Tick(report.ticks) > tick.plus(30));
        }
        desktop.xdotool("key Escape Up Return");
        let report = game.report();
        assert!(report["players"][0]["lives"] == 9 && report["pellets_left"] == 5, "{report}");
        game::open_replay(&home.path().join("run")).unwrap().verify().unwrap();
    }

    #[test]
    fn a_run_that_spans_a_change_of_physics_sets_no_best_time() {
        let (desktop, home, mut program) = (Desktop::new(), tempdir().unwrap(), program());
        program.env("XDG_DATA_HOME", home.path());
        let course = crate::marble::support::text("legend: {P: {start: true, facing: north}}", "3;1G;1;1P;3");
        std::fs::write(home.path().join("lane.yaml"), course).unwrap();
        let mut game = desktop.start(program, home.path(), "play lane.yaml --record run");
        desktop.focus("^lane");
        let gravity = || {
            let mut replay = game::open_replay(&home.path().join("run")).ok()?;
            replay.play_to(None);
            Some(*crate::marble::support::as_course(replay.level()).tuning().gravity)
                .filter(|_| replay.tick().0 > 0)
        };
        until("the match", gravity);
        replace_file(&home.path().join("orbarium/data/moon.yaml"), b"marble: {gravity: 12}").unwrap();
        until("less gravity", || gravity().filter(|&it| it == 12.0));
        desktop.xdotool("keydown Up");
        assert!(game.report()["outcome"] == "won" && !home.path().join("orbarium/records").exists());
    }
}
