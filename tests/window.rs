//! The real window, on a virtual X server, driven by key presses.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use orbarium::game::Report;
use tempfile::tempdir;

use crate::support::program;

/// Ends its process when the test ends, however that happens.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

impl Running {
    /// Waits for it to end well, and returns the JSON that it printed.
    pub fn report(&mut self) -> serde_json::Value {
        until("the program to end", || self.0.try_wait().unwrap()).success().then_some(()).unwrap();
        let mut printed = String::new();
        self.0.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
        serde_json::from_str(&printed).unwrap()
    }
}

pub fn until<T>(what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        if let Some(value) = ready() {
            return value;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(40));
    }
}

pub struct Desktop {
    pub display: String,
    _server: Running,
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset".split(' '));
        let mut server =
            Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server }
    }

    pub fn start(&self, mut program: Command, folder: &Path, arguments: &str) -> Running {
        program
            .env("DISPLAY", &self.display)
            .current_dir(folder)
            .args(arguments.split(' '))
            .args(["--window", "480x360", "--json"]);
        Running(program.stdout(Stdio::piped()).spawn().unwrap())
    }

    pub fn xdotool(&self, arguments: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments.split(' '))
            .output()
            .expect("xdotool is needed");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn skip_intro(&self) {
        self.focus("Orbarium$");
        until("the menu", || {
            self.xdotool("key q").and(self.xdotool("search --onlyvisible --name ^Orbarium$"))
        });
        self.xdotool("sleep 1");
    }

    /// Waits for a window whose title matches, and gives it the keyboard.
    pub fn focus(&self, title: &str) -> String {
        let window = until(title, || self.xdotool(&format!("search --onlyvisible --name {title}")));
        until("the focus", || self.xdotool(&format!("windowfocus --sync {window}")));
        window
    }
}

/// The match so far, as its replay has it.
fn recorded(path: &Path) -> Option<Report> {
    let mut playback = orbarium::game::open_replay(path).ok()?;
    playback.play_to(None);
    Some(playback.report())
}

#[test]
fn keys_lead_from_the_menu_into_a_level_and_the_score_rises() {
    let (desktop, folder) = (Desktop::new(), tempdir().unwrap());
    let mut game = desktop.start(program(), folder.path(), "--record run --monsters 0");
    desktop.skip_intro();
    desktop.xdotool("key Return Right Left Return");
    let window = desktop.focus("^Hedgerow");
    let score = || recorded(&folder.path().join("run")).map(|report| report.players[0].score);
    assert_eq!(until("the match to start", score), 0);
    desktop.xdotool("keydown Up");
    until("the score to rise", || score().filter(|&score| score > 0));
    desktop.xdotool("keyup Up");
    for size in ["1 1", "640 1", "480 360"] {
        desktop.xdotool(&format!("windowsize --sync {window} {size} sleep 0.2"));
    }
    desktop.xdotool("key Escape Up Return");
    let (report, replay) = (game.report(), recorded(&folder.path().join("run")).unwrap());
    assert!(
        report["level"] == "hedgerow" && report["ticks"] == replay.ticks && report["hash"] == replay.hash,
        "{report}"
    );
}

#[test]
fn the_replay_of_a_killed_game_verifies_and_can_be_sought_through_in_the_window() {
    let (desktop, folder) = (Desktop::new(), tempdir().unwrap());
    let game = desktop.start(program(), folder.path(), "play hedgerow --bot --record run");
    until("two seconds of play", || {
        recorded(&folder.path().join("run")).filter(|report| report.ticks >= 120)
    });
    drop(game);
    orbarium::game::open_replay(&folder.path().join("run")).unwrap().verify().unwrap();

    // The demo is far longer than this test waits, unless seeking works.
    let mut watcher = desktop.start(program(), folder.path(), "replay sunstair --monsters 0");
    desktop.focus("^Sunstair");
    desktop.xdotool("key p key --repeat 40 Right");
    assert_eq!(watcher.report()["outcome"], "won");
}

#[test]
fn keys_and_the_mouse_roll_a_ball_to_the_goal_and_the_best_time_is_kept() {
    let (desktop, folder) = (Desktop::new(), tempdir().unwrap());
    // North up the lane, and east at its end.
    let rows =
        "3 3 3 3 3 3 3;3 1 1 1 1 1G 3;3 1 3 3 3 3 3;3 1 3 . . . .;3 1 3 . . . .;3 1P 3 . . . .;3 3 3 . . . .";
    let text = crate::marble::support::text("title: Hook\nlegend: {P: {start: true, facing: north}}", rows);
    std::fs::write(folder.path().join("hook.yaml"), text).unwrap();
    for controls in
        [["keydown Up keydown Right", "keyup Up keyup Right"], ["mousemove 400 60 mousedown 1", "mouseup 1"]]
    {
        let mut program = program();
        program.env("XDG_DATA_HOME", folder.path());
        let mut game = desktop.start(program, folder.path(), "play hook.yaml");
        desktop.focus("^Hook");
        desktop.xdotool(controls[0]);
        let report = game.report();
        desktop.xdotool(controls[1]);
        assert!(report["outcome"] == "won" && report["players"][0]["time"].is_number(), "{report}");
        let kept: Vec<_> =
            folder.path().join("orbarium/records").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        assert!(
            kept.len() == 1
                && recorded(&kept[0]).unwrap().players[0].time
                    <= report["players"][0]["time"].as_f64().map(|it| it as f32)
        );
    }
}

#[test]
fn on_a_french_keyboard_the_keys_stay_in_their_places_and_without_sound_there_is_one_line_in_the_log() {
    let (desktop, folder, mut program) = (Desktop::new(), tempdir().unwrap(), program());
    assert!(Command::new("setxkbmap").env("DISPLAY", &desktop.display).arg("fr").status().unwrap().success());
    std::fs::write(
        folder.path().join("lane.yaml"),
        crate::marble::support::text("title: Lane\nlegend: {P: {start: true, facing: north}}", "1G;1;1;1P"),
    )
    .unwrap();
    program.stderr(Stdio::piped());
    let mut game = desktop.start(program, folder.path(), "play lane.yaml");
    desktop.focus("^Lane");
    // The key that types a z there is where W is on a US keyboard.
    desktop.xdotool("keydown z");
    assert_eq!(game.report()["outcome"], "won");
    let log = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert_eq!(
        (log.lines().count(), log.contains("without sound")),
        if cfg!(feature = "sound") { (1, true) } else { (0, false) },
        "{log}"
    );
}

#[test]
#[cfg(feature = "sound")]
fn sound_reaches_a_device_and_the_game_goes_on_with_one_line_when_that_is_lost() {
    let (desktop, folder, mut program) = (Desktop::new(), tempdir().unwrap(), program());
    let [device, log, heard] = ["alsa.conf", "log", "heard"].map(|name| folder.path().join(name));
    // It takes so many bytes, and then breaks.
    std::fs::write(&device, r#"pcm.default { type file; slave.pcm { type null }; file "|tr -d '\\000' | head -c 90000 >> heard" }"#).unwrap();
    program.env("ALSA_CONFIG_PATH", device).stderr(std::fs::File::create(&log).unwrap());
    let mut game = desktop.start(program, folder.path(), "play hedgerow --bot");
    let told = || std::fs::read_to_string(&log).unwrap().matches("playing without sound").count();
    until("the device to be lost", || (told() > 0).then_some(()));
    desktop.focus("^Hedgerow");
    desktop.xdotool("key Escape Up Return");
    assert!(
        game.report()["ticks"].as_u64() > Some(0) && told() == 1 && heard.metadata().unwrap().len() >= 90_000
    );
}
