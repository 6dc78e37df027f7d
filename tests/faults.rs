//! Full disks, read-only folders, signals, panics and old drivers lose nothing, and are told of.

#![cfg(target_os = "linux")]

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use orbarium::app::{Desk, Opening};
use orbarium::content::{Kept, Progress, RestorePoint, Settings, Unreadable};
use orbarium::editor::{Editor, Folio, Rescue};
use orbarium::game::{self, Diverted, Keeping, Worlds};
use tempfile::tempdir;

use crate::console::support::Player;
use crate::sandbox::support::{Game, SLAB};
use crate::support::{LIBRARY, bot_match, level_text, program, run};
use crate::window::{Desktop, Running, until};

/// Names the folder of a test that runs in a process of its own.
const OWN_FOLDER: &str = "ORBARIUM_TEST_FOLDER";

/// Runs the calling test again as `body`, with mounts and limits of its own, and with a folder as its home.
/// Gives nothing in that process, or where there can be no such mounts.
fn apart(folder: &Path, body: impl FnOnce(&Path)) -> Option<Output> {
    if let Some(folder) = std::env::var_os(OWN_FOLDER) {
        body(Path::new(&folder));
        return None;
    }
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-c", "trap '' XFSZ; exec \"$@\"", "-"]);
    command.arg(std::env::current_exe().unwrap()).args([
        std::thread::current().name()?,
        "--exact",
        "--nocapture",
    ]);
    let output = command
        .envs([OWN_FOLDER, "XDG_DATA_HOME", "XDG_CACHE_HOME"].map(|it| (it, folder)))
        .output()
        .unwrap();
    let has_run = String::from_utf8_lossy(&output.stdout).contains("running 1 test");
    assert!(has_run || std::env::var_os("CI").is_none(), "cannot make a mount namespace");
    has_run.then_some(output)
}

fn succeeds_apart(body: impl FnOnce(&Path)) {
    let output = apart(tempdir().unwrap().path(), body);
    output.iter().for_each(|it| assert!(it.status.success(), "{}", String::from_utf8_lossy(&it.stderr)));
}

fn mount(options: &str, from: &Path, to: &Path) {
    assert!(Command::new("mount").args(options.split(' ')).args([from, to]).status().unwrap().success());
}

/// A world that is saved to a file, and has changed since.
fn built_on(file: &Path, shelf: Option<Worlds>) -> Game {
    orbarium::sandbox::saved(Game::new("sandbox", SLAB).0.world()).write(file).unwrap();
    let mut game = Game::of(LIBRARY.level(file).unwrap());
    game.0.keep(&Keeping { seconds: 0, shelf });
    game.put([3, 9, 3], "crystal");
    game
}

fn has_crystal(file: &Path) -> bool {
    Game::of(LIBRARY.level(file).unwrap()).at([3, 9, 3]) == "crystal"
}

fn retitled(file: &Path) -> (Folio, Editor) {
    std::fs::write(file, level_text("title: Old", &["P."])).unwrap();
    let (folio, sketch) = Folio::open(&LIBRARY, file).unwrap();
    let (mut head, mut editor) = (sketch.head.clone(), Editor::new(sketch));
    head["title"] = "A longer title".into();
    editor.set_head(head);
    (folio, editor)
}

/// Says whether it has saved.
type Save = Box<dyn FnMut() -> bool>;

/// A file of each format in a folder, and what would replace it.
fn stored(folder: &Path) -> Vec<(PathBuf, Save)> {
    let files =
        ["it.orb", "it.yaml", "it.replay", "settings.yaml", "progress.yaml"].map(|it| folder.join(it));
    let [world, level, replay, settings, progress] = files.clone();
    let (mut game, (mut folio, mut editor)) = (built_on(&world, None), retitled(&level));
    let [mut recorded, mut next] =
        [1, 2].map(|seed| bot_match(&crate::support::level("", &["P."]), seed, None));
    recorded.record(&replay).and_then(|()| recorded.run(Some(9))).unwrap();
    [&settings, &progress].iter().for_each(|file| std::fs::write(file, "version: 1").unwrap());
    let learnt = Progress { learnt: ["hedgerow".to_owned()].into(), ..Progress::default() };
    let saves: [Save; 5] = [
        Box::new(move || game.0.save().is_ok()),
        Box::new(move || folio.save(&mut editor, &LIBRARY, &level, false).is_ok()),
        Box::new(move || next.record(&replay).is_ok()),
        Box::new(move || {
            Settings { vsync: false, ..Settings::default() }.save(&Settings::default(), &settings).is_ok()
        }),
        Box::new(move || learnt.save(&Progress::default(), &progress).is_ok()),
    ];
    files.into_iter().zip(saves).collect()
}

#[test]
fn a_write_that_fails_at_any_length_leaves_the_old_file_and_the_next_one_succeeds() {
    succeeds_apart(|home| {
        let folder = &home.join("files");
        let limit = |bytes| rlimit::Resource::FSIZE.set(bytes, rlimit::INFINITY).unwrap();
        for (file, mut save) in stored(folder) {
            let (before, files) = (std::fs::read(&file).unwrap(), folder.read_dir().unwrap().count());
            let lengths = (0..).step_by(1 + before.len() / 200);
            let enough = lengths.inspect(|&length| limit(length)).find(|_| {
                let is_saved = save();
                assert_eq!(std::fs::read(&file).unwrap() != before, is_saved, "{}", file.display());
                is_saved
            });
            limit(rlimit::INFINITY);
            assert!(
                enough > Some(9) && folder.read_dir().unwrap().count() <= files + 1,
                "only the restore points are left over"
            );
        }
    });
}

#[test]
fn a_full_disk_a_read_only_folder_and_a_failed_rename_leave_every_file_as_it_was() {
    succeeds_apart(|home| {
        for fault in ["full", "read-only", "busy"] {
            let folder = home.join(fault);
            std::fs::create_dir(&folder).unwrap();
            mount("-t tmpfs -o size=1m", Path::new("none"), &folder);
            let stored = stored(&folder);
            match fault {
                "full" => _ = std::fs::write(folder.join("filling"), vec![1; 1 << 20]).unwrap_err(),
                "read-only" => mount("--bind -o ro", &folder, &folder),
                _ => stored.iter().for_each(|(file, _)| mount("--bind", file, file)),
            }
            for (file, mut save) in stored {
                let before = std::fs::read(&file).unwrap();
                assert!(!save() && std::fs::read(&file).unwrap() == before, "{}", file.display());
            }
        }
    });
}

#[test]
fn a_world_from_a_read_only_folder_is_saved_among_the_players_own() {
    succeeds_apart(|home| {
        let (folder, shelf) = (home.join("disc"), Worlds::at(home.join("worlds")));
        let mut game = built_on(&folder.join("it.orb"), Some(shelf.clone()));
        mount("--bind -o ro", &folder, &folder);
        let told = game.0.save().unwrap_err().downcast::<Diverted>().unwrap().to_string();
        assert!(told.contains("Read-only") && told.contains("worlds/it.orb from now on"), "{told}");
        assert!(has_crystal(&shelf.list(false)[0].file) && game.0.finish().is_ok());
    });
}

#[test]
fn games_that_save_one_world_at_the_same_moment_each_keep_theirs() {
    let (folder, ready) = (tempdir().unwrap(), std::sync::Barrier::new(4));
    let file = folder.path().join("it.orb");
    drop(built_on(&file, None));
    let play = |x| {
        let mut game = Game::of(LIBRARY.level(&file).unwrap());
        game.0.keep(&Keeping::default());
        game.put([x, 9, 3], "crystal");
        ready.wait();
        game.0.save().unwrap().unwrap()
    };
    let files = std::thread::scope(|scope| {
        [0, 1, 2, 3].map(|x| scope.spawn(move || play(x))).map(|it| it.join().unwrap())
    });
    for (x, file) in (0..).zip(files) {
        assert_eq!(Game::of(LIBRARY.level(file).unwrap()).at([x, 9, 3]), "crystal");
    }
}

#[test]
fn damaged_progress_comes_back_from_its_restore_point_and_a_damaged_level_names_its_own() {
    let folder = tempdir().unwrap();
    let (file, level) = (folder.path().join("progress.yaml"), folder.path().join("it.yaml"));
    let learnt = Progress { learnt: ["hedgerow".to_owned()].into(), ..Progress::default() };
    learnt.save(&Progress::default(), &file).unwrap();
    let (mut folio, mut editor) = retitled(&level);
    folio.save(&mut editor, &LIBRARY, &level, false).unwrap();
    [&file, &level].iter().for_each(|file| std::fs::write(file, "\0\0\0").unwrap());

    let (recovered, Some(Unreadable::Restored(_, aside))) = Progress::recover(&file) else { panic!() };
    assert_eq!((recovered, std::fs::read(aside).unwrap()), (learnt, vec![0; 3]));
    assert!(LIBRARY.level(&level).unwrap_err().to_string().contains("`orbarium restore` lists"));
    assert_eq!(
        std::fs::read_to_string(&RestorePoint::all_of(&level)[1].path).unwrap(),
        level_text("title: Old", &["P."])
    );
}

#[test]
fn a_panic_saves_the_world_and_the_level_and_says_where_its_report_is() {
    let folder = tempdir().unwrap();
    let Some(output) = apart(folder.path(), |home| {
        game::crash::report_panics(Some(home.into()));
        let (folio, editor) = retitled(&home.join("it.yaml"));
        let desk = Desk::Open(Folio::unsaved(&folio.name, None), editor.sketch().clone().into(), Vec::new());
        let _open = (built_on(&home.join("it.orb"), None), Player::new(Opening::Edit(desk), |_| {}));
        panic!("on purpose");
    }) else {
        return;
    };
    let (home, report) = (folder.path(), folder.path().join("crashes/report.txt"));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains(&format!("The report is in {}", report.display()))
    );
    assert!(
        std::fs::read_to_string(&report).unwrap().contains("on purpose") && has_crystal(&home.join("it.orb"))
    );
    let (_, sketch) = Rescue::leftovers(&home.join("orbarium/unsaved"))[0].open(&LIBRARY).unwrap();
    assert_eq!(sketch.head["title"], "A longer title");
    let start = || Player::new(Opening::Intro, |it| it.home = Some(home.into())).screen();
    assert!(start().contains("crashes/report.txt") && !start().contains("report"));
}

#[test]
fn a_game_that_is_told_to_end_saves_its_world_first() {
    let (folder, desktop) = (tempdir().unwrap(), Desktop::new());
    for (name, more) in [("seen", ""), ("unseen", " --headless --ticks 999999999")] {
        run(folder.path(), &format!("new sandbox -o {name}.orb --size 16x16x16"));
        let arguments = format!("play {name}.orb --autosave 0 --record {name}.replay{more}");
        let mut game: Running = desktop.start(program(), folder.path(), &arguments);
        until("some ticks", || {
            game::open_replay(&folder.path().join(format!("{name}.replay"))).ok().filter(|it| it.end().0 > 0)
        });
        Command::new("sh").args(["-c", &format!("kill {}", game.0.id())]).status().unwrap();
        let ticks = game.report()["ticks"].as_u64().unwrap();
        assert_eq!(
            Game::of(LIBRARY.level(folder.path().join(format!("{name}.orb"))).unwrap())
                .globe()
                .land
                .ledger
                .age,
            ticks
        );
    }
}

#[test]
fn no_display_and_an_old_driver_are_each_told_in_a_sentence() {
    let desktop = Desktop::new();
    let old = |version| [("DISPLAY", &*desktop.display), ("MESA_GL_VERSION_OVERRIDE", version)].to_vec();
    for (variables, told) in
        [(Vec::new(), "no display"), (old("2.1"), "OpenGL 3.3"), (old("3.2"), "OpenGL 3.3")]
    {
        let output = program().envs(variables).args(["play", "hedgerow", "--ticks", "1"]).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && said.lines().count() == 1 && said.contains(told),
            "{said}"
        );
    }
}
