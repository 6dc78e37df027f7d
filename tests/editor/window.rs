//! The editor in the real window, with mouse and keys only.
#![cfg(target_os = "linux")]

use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::support::{json, program};
use crate::window::{Desktop, Running, until};

/// The middle of the plan and its side, in a window of 480×360, which shows two points as one pixel.
const PLAN: (f32, f32, f32) = (407.0, 114.0, 130.0);

struct User {
    desktop: Desktop,
    home: TempDir,
}

impl User {
    fn new() -> Self {
        Self { desktop: Desktop::new(), home: tempdir().unwrap() }
    }

    fn start(&self, arguments: &str, title: &str) -> Running {
        let mut program = program();
        program.env("XDG_DATA_HOME", self.home.path());
        let running = self.desktop.start(program, self.home.path(), arguments);
        self.desktop.focus(title);
        self.act("sleep 1");
        running
    }

    /// A person is slower than any frame.
    fn act(&self, steps: &str) {
        steps.split(", ").for_each(|step| _ = self.desktop.xdotool(&format!("{} sleep 0.35", step)).unwrap());
    }

    fn write(&self, text: &str) {
        self.desktop.xdotool(&format!("type {text}")).unwrap();
        self.act("sleep 0.1, key Return");
    }

    fn take(&self, name: &str) {
        self.act("key slash");
        self.write(name);
    }

    /// On the plan of a level of some size, with the tool of a key.
    fn drag(&self, key: &str, size: [f32; 2], from: [u8; 2], to: [u8; 2]) {
        let cell = PLAN.2 / size[0].max(size[1]);
        let [from, to] = [from, to].map(|[x, z]| {
            let [x, y] = [(PLAN.0, x, size[0]), (PLAN.1, z, size[1])]
                .map(|(middle, at, side)| middle + (f32::from(at) + 0.5 - side / 2.0) * cell);
            format!("mousemove {x:.0} {y:.0}")
        });
        self.act(&format!("key {key}, {from} mousedown 1 {to} mouseup 1"));
    }

    fn saved(&self, name: &str) -> String {
        until("the level to be saved", || {
            std::fs::read_to_string(self.home.path().join(format!("orbarium/levels/{name}.yaml"))).ok()
        })
    }

    fn bot_wins(&self, name: &str) -> bool {
        let output = program()
            .env("XDG_DATA_HOME", self.home.path())
            .args(["play", name, "--bot", "--headless", "--json"])
            .output();
        json(&output.unwrap())["outcome"] == "won"
    }
}

fn copies(folder: &Path) -> Vec<String> {
    let files = folder.join("orbarium/unsaved").read_dir().into_iter().flatten().flatten();
    files
        .filter(|file| file.file_name().to_string_lossy().ends_with(".yaml"))
        .filter_map(|file| std::fs::read_to_string(file.path()).ok())
        .collect()
}

#[test]
fn a_maze_and_a_course_are_built_and_saved_and_the_bot_wins_both() {
    let user = User::new();
    let mut editor = user.start("edit", "^Untitled");
    user.write("Yard");
    user.drag("l", [15.0; 2], [3, 7], [11, 7]);
    user.take("pellet");
    user.drag("x", [15.0; 2], [2, 2], [5, 4]);
    user.take("wanderer");
    // In the 3D view, in the maze's north-eastern quarter.
    user.act("key b, mousemove 300 125 click 1, key ctrl+s, key Return");
    let maze = user.saved("yard");
    assert!(
        maze.contains("#--#########--#") && maze.matches("#-....-").count() == 3 && maze.contains("w-"),
        "{maze}"
    );

    user.act("key F8");
    user.desktop.focus("^Yard");
    user.act("key F8");
    user.desktop.focus("^yard");

    user.act("key ctrl+n, mousemove 183 149 click 1");
    user.write("Gap");
    user.drag("e", [16.0, 24.0], [0, 12], [15, 12]);
    user.drag("g", [16.0, 24.0], [6, 15], [10, 9]);
    user.take("goal");
    user.drag("x", [16.0, 24.0], [6, 1], [9, 2]);
    user.drag("u", [16.0, 24.0], [2, 5], [2, 5]);
    // Leaving asks, and the first answer saves.
    user.act("key Escape, mousemove 215 191 click 1, key Return, key Return");
    let course = user.saved("gap");
    assert!(
        course.matches("4G").count() == 8 && course.matches(" . ").count() >= 9 && course.contains("4.25"),
        "{course}"
    );
    editor.report();
    assert!(user.bot_wins("yard") && user.bot_wins("gap") && copies(user.home.path()).is_empty());
}

#[test]
fn work_that_a_crash_has_left_is_recovered() {
    let user = User::new();
    let editor = user.start("edit", "^Untitled");
    user.write("Lost");
    user.drag("l", [15.0; 2], [3, 7], [11, 7]);
    until("a copy", || copies(user.home.path()).into_iter().find(|copy| copy.contains("#--#########--#")));
    drop(editor);

    let _editor = user.start("edit", "^Untitled");
    user.act("key Return, key ctrl+s, key Return");
    assert!(user.saved("lost").contains("#--#########--#"));
    until("the copy to go", || copies(user.home.path()).is_empty().then_some(()));
}
