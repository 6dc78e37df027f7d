//! Small levels to play in tests, and the program to run.

use std::path::{Path, PathBuf};
use std::process::{Command as Process, Output};
use std::sync::{Arc, LazyLock};

use orbarium::content::{Kind, Level, Library, Maze, Problems, Source};
use orbarium::game::{Controls, Live};
use orbarium::maze::{Command, Event, Labyrinth, Monster, Motion, Move, Player};
use orbarium::sim::{Directory, Seat, Setup, SubjectId, Tick};
use orbarium::world::{Direction, Pos};
use specs::{Component, WorldExt};

pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::open(None).unwrap());

/// A folder that holds no settings, so that the tests never touch a person's own.
pub const NO_SETTINGS: &str = env!("CARGO_TARGET_TMPDIR");

/// Monsters that are up at once and never take a break.
pub const EAGER: &str = "data: {maze: {wake_seconds: 0, wake_gap: 0, lull_seconds: 0}}";

pub fn read(name: &str, text: impl Into<Vec<u8>>) -> Result<Arc<Maze>, Problems> {
    LIBRARY.level_from(Source::new(name, text), None).map(maze)
}

pub fn maze(level: Level) -> Arc<Maze> {
    let Level::Maze(maze) = level else { panic!("not a maze") };
    maze
}

/// A level's text from the keys before its floors, and floors whose rows are parted by `/`.
pub fn level_text(head: &str, floors: &[&str]) -> String {
    let floors: String =
        floors.iter().map(|floor| format!("  - |\n    {}\n", floor.replace('/', "\n    "))).collect();
    format!("kind: maze\n{head}\nfloors:\n{floors}")
}

pub fn level(head: &str, floors: &[&str]) -> Arc<Maze> {
    read("test.yaml", level_text(head, floors)).unwrap_or_else(|problems| panic!("{problems}"))
}

/// Of the shipped levels of one game.
pub fn names(kind: Kind) -> impl Iterator<Item = &'static str> {
    LIBRARY.level_names().filter(move |name| LIBRARY.level(name).unwrap().kind() == kind)
}

pub fn shipped(name: &str) -> Arc<Maze> {
    maze(LIBRARY.level(name).unwrap())
}

pub fn seat(name: &str) -> Seat {
    Seat { name: name.into(), orb: "pip".into(), color: None }
}

pub fn setup(seed: u64, monsters: Option<u32>) -> Setup {
    Setup::solo(seat("Test"), seed, monsters)
}

pub fn bot_match(level: &Arc<Maze>, seed: u64, monsters: Option<u32>) -> Box<dyn Live> {
    orbarium::game::start(level.clone(), setup(seed, monsters), Controls::Bot)
}

/// A match that a test plays, and all that the host has decreed in it.
pub struct Game {
    pub live: Box<dyn Live>,
    pub events: Vec<Event>,
}

impl Game {
    pub fn new(head: &str, floors: &[&str]) -> Self {
        Self::on(level(head, floors), 1)
    }

    pub fn on(level: Arc<Maze>, seed: u64) -> Self {
        Self { live: orbarium::game::start(level, setup(seed, None), Controls::Person), events: Vec::new() }
    }

    pub fn command(&mut self, command: Command) -> &mut Self {
        self.live.command(orbarium::game::Command::Maze(command));
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if !self.live.is_over() {
                self.live.step().unwrap();
                self.events.extend(orbarium::maze::events(self.live.world()));
            }
        }
        self
    }

    pub fn tap(&mut self, pressed: Move) -> &mut Self {
        self.command(Command::Press(pressed)).command(Command::Release(pressed))
    }

    pub fn hold(&mut self, way: Direction, ticks: u32) -> &mut Self {
        self.command(Command::Press(Move::Toward(way)))
            .wait(ticks)
            .command(Command::Release(Move::Toward(way)))
    }

    /// Tries one step after the other, and comes to rest after each.
    pub fn walk(&mut self, ways: &[Direction]) -> &mut Self {
        ways.iter().fold(self, |game, &way| game.tap(Move::Toward(way)).wait(30))
    }

    pub fn of<T: Component + Clone>(&self, id: SubjectId) -> T {
        let world = self.live.world();
        world.read_storage::<T>().get(world.read_resource::<Directory>().entity(id).unwrap()).unwrap().clone()
    }

    pub fn player(&self) -> Player {
        self.of(SubjectId::seat(0))
    }

    pub fn motion(&self) -> Motion {
        self.of(SubjectId::seat(0))
    }

    pub fn cell(&self) -> [i32; 3] {
        self.motion().cell.into()
    }

    pub fn monster(&self, index: usize) -> Monster {
        self.of(SubjectId::creature(index))
    }

    pub fn monster_cell(&self, index: usize) -> Pos {
        self.of::<Motion>(SubjectId::creature(index)).cell
    }

    pub fn now(&self) -> Tick {
        self.live.tick()
    }

    pub fn labyrinth(&self) -> specs::shred::Fetch<'_, Labyrinth> {
        self.live.world().read_resource()
    }

    pub fn count(&self, counts: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| counts(event)).count()
    }
}

pub fn program() -> Process {
    let mut program = Process::new(env!("CARGO_BIN_EXE_orbarium"));
    program
        .env("XDG_DATA_HOME", NO_SETTINGS)
        .env("XDG_CACHE_HOME", NO_SETTINGS)
        .env("LANGUAGE", "en")
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("XDG_CONFIG_HOME", NO_SETTINGS);
    program
}

/// Runs the program in a folder, with arguments parted by spaces.
pub fn run(folder: &Path, arguments: &str) -> Output {
    program().current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

pub fn json(output: &Output) -> serde_json::Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The files with an extension in one folder of the corpus, which lies beside the checkout if it is there at all.
pub fn corpus(folder: &str, extension: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus").join(folder);
    let Ok(entries) = folder.read_dir() else {
        eprintln!("skipped: there is no {}", folder.display());
        return Vec::new();
    };
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .collect()
}
