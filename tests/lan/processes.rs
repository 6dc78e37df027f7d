//! Real processes on real sockets, each test in network namespaces of its own so that nothing leaves the machine.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::tempdir;

use crate::support::{json, run};
use crate::window::{Desktop, Running, until};

/// A network with nothing on it but its own loopback.
struct Namespace(Running);

impl Namespace {
    fn new() -> Option<Self> {
        let mut unshare = Command::new("unshare");
        unshare.args(["--map-root-user", "--net"]);
        let namespace = Self::hold(unshare);
        // Some systems let only root make namespaces. CI must be able to.
        assert!(namespace.is_some() || std::env::var_os("CI").is_none(), "cannot make a network namespace");
        namespace.or_else(|| (eprintln!("skipped: cannot make a network namespace"), None).1)
    }

    fn hold(mut maker: Command) -> Option<Self> {
        maker.args([
            "sh",
            "-c",
            "PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && echo up && exec sleep 300",
        ]);
        let mut holder = Running(maker.stdout(Stdio::piped()).spawn().ok()?);
        BufReader::new(holder.0.stdout.take()?).lines().next().map(|_| Self(holder))
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args([
            "--target",
            &self.0.0.id().to_string(),
            "--user",
            "--net",
            "--preserve-credentials",
            program,
        ]);
        command
    }

    /// Another, joined to this one by a cable. This one is 10.9.0.1 and the other 10.9.0.2.
    fn neighbour(&self) -> Self {
        let mut unshare = self.command("unshare");
        unshare.arg("--net");
        let other = Self::hold(unshare).unwrap();
        let cable = format!("ip link add wire type veth peer name wire netns {}", other.0.0.id());
        let plug = |number| format!("ip address add 10.9.0.{number}/24 dev wire && ip link set wire up");
        for (side, script) in [(self, cable), (self, plug(1)), (&other, plug(2))] {
            assert!(
                side.command("sh")
                    .args(["-c", &format!("PATH=$PATH:/usr/sbin:/sbin; {script}")])
                    .status()
                    .unwrap()
                    .success()
            );
        }
        other
    }

    fn game(&self, folder: &Path) -> Command {
        let mut game = self.command(env!("CARGO_BIN_EXE_orbarium"));
        game.current_dir(folder)
            .env("XDG_CONFIG_HOME", folder)
            .env("XDG_DATA_HOME", folder)
            .env("LANGUAGE", "en")
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        game
    }

    fn start(&self, folder: &Path, arguments: &str) -> Running {
        Running(
            self.game(folder)
                .args(arguments.split(' '))
                .arg("--json")
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }
}

#[test]
fn a_host_and_three_guests_end_with_one_hash_and_so_does_the_replay() {
    let (Some(net), folder) = (Namespace::new(), tempdir().unwrap()) else { return };
    let mut guests = [(); 3].map(|()| net.start(folder.path(), "join 127.0.0.1 --headless --bot"));
    let host = net.start(folder.path(), "host hedgerow --bind 127.0.0.1:10001 --versus --wait-for 4 --headless --bot --ticks 300 --record run").report();
    assert!(
        host["ticks"] == 300
            && host["players"].as_array().unwrap().len() == 4
            && host["net"]["bytes_sent"].as_u64() > Some(0)
    );
    assert!(guests.iter_mut().all(|guest| guest.report()["hash"] == host["hash"]));
    assert_eq!(json(&run(folder.path(), "replay run --headless --json"))["hash"], host["hash"]);
    assert_eq!(json(&run(folder.path(), "replay run --verify --json"))["state_hash"], host["state_hash"]);
}

#[test]
fn a_game_is_found_from_another_machine_and_its_guest_hears_when_it_is_killed() {
    let (Some(net), folder) = (Namespace::new(), tempdir().unwrap()) else { return };
    let other = net.neighbour();
    let host = net.start(folder.path(), "host sunstair --headless --name Den --password pw");
    let game = |wanted: u8| {
        other.start(folder.path(), "games").report().get(0).cloned().filter(|game| game["players"] == wanted)
    };
    let found = until("the game to be found", || game(0));
    assert!(
        found["address"] == "10.9.0.1:10001"
            && found["host"] == "Den"
            && found["level"] == "Sunstair"
            && found["locked"] == true
    );
    let refused = other.game(folder.path()).args("join 10.9.0.1 --headless".split(' ')).output().unwrap();
    assert!(
        refused.status.code() == Some(1)
            && String::from_utf8_lossy(&refused.stderr).contains("password is wrong")
    );
    let mut guest = other.start(folder.path(), "join 10.9.0.1 --headless --password pw");
    until("the guest to be in", || game(1));
    drop(host);
    assert_eq!(until("the guest to end", || guest.0.try_wait().unwrap()).code(), Some(1));
}

#[test]
fn two_windows_go_from_the_menu_to_the_lobby_to_a_match() {
    let (Some(net), folder) = (Namespace::new(), tempdir().unwrap()) else { return };
    let (other, desktops) = (net.neighbour(), [Desktop::new(), Desktop::new()]);
    let mut host = desktops[0].start(net.game(folder.path()), folder.path(), "--ticks 600 --name Red");
    let mut guest = desktops[1].start(other.game(folder.path()), folder.path(), "--name B");
    let press =
        |side: usize, title: &str, keys: &str| (desktops[side].focus(title), desktops[side].xdotool(keys));
    desktops.iter().for_each(Desktop::skip_intro);
    press(0, "^Orbarium$", "key Down Down Return");
    press(0, "^Host", "key Return");
    press(1, "^Orbarium$", "key Down Down Down Return");
    press(1, "^Join", "key Down Down Down l u e Up Up Up");
    let shows =
        |side: usize, title: &str| desktops[side].xdotool(&format!("search --onlyvisible --name {title}"));
    let players = || other.start(folder.path(), "games").report()[0]["players"].as_u64();
    until("the game to be listed", players);
    press(1, "^Join", "key Return");
    until("the guest to be in", || players().filter(|&players| players == 2));
    press(1, "^Lobby", "key Return");
    until("the match to start", || {
        desktops[0].xdotool("key Return sleep 0.3").and_then(|_| shows(0, "^Hedgerow"))
    });
    press(1, "^Hedgerow", "keydown Up");
    let (host, guest) = (host.report(), guest.report());
    assert!(
        host["hash"] == guest["hash"]
            && host["players"][1]["name"] == "Blue"
            && host["players"][1]["score"].as_u64() > Some(0),
        "{host}"
    );
    assert!(
        std::fs::read_to_string(folder.path().join("orbarium/settings.yaml")).unwrap().contains("name: Blue")
    );
}

#[test]
fn the_keyboard_alone_walks_through_every_menu_of_the_real_window() {
    let (Some(net), folder, desktop) = (Namespace::new(), tempdir().unwrap(), Desktop::new()) else { return };
    let mut game = desktop.start(net.game(folder.path()), folder.path(), "--monsters 0");
    desktop.skip_intro();
    // Each is some keys, and the title of the screen that they lead to.
    let walk = "Return > Maze, Tab > Marble, Tab > Sandbox, Left Return > Your, Return > New, Escape > Your, Escape > Sandbox, \
    Escape > Orbarium$, Left Left Down Return > Maze, Return > Hedgerow, Escape Down Down Return > Settings, \
    Right Right Right Right Down Right Escape > Hedgerow, Up Up Up Up Return > Maze, Escape > Orbarium$, \
    Down Return > Host, Return > Lobby, Escape Escape > Orbarium$, \
    Down Return > Join, Escape > Orbarium$, \
    Down Return > Untitled, Escape Escape Return > Orbarium$, \
    Down Return > Replays, Return > Hedgerow, Escape Down Down Return > Orbarium$, \
    Down Return > Settings, Down Right > Optionen, Left Escape > Orbarium$, \
    Down Return > Credits, space > Orbarium$, Down Return > Intro, space > Orbarium$";
    for (keys, title) in walk.split(", ").filter_map(|step| step.split_once(" > ")) {
        desktop.xdotool(&format!("sleep 0.7 key --delay 300 {keys}"));
        desktop.focus(&format!("^{title}"));
    }
    desktop.xdotool("sleep 0.7 key F10");
    let picture =
        until("the screenshot", || image::open(folder.path().join("orbarium/screenshots/orbarium.png")).ok());
    desktop.xdotool("key Down Return");
    assert!(game.report()["level"] == "hedgerow" && (picture.width(), picture.height()) == (480, 360));
}
