//! Small worlds to test in.

use orbarium::content::{Level, Problems, Source};
use orbarium::game::{self, Controls, Live};
use orbarium::sandbox::{self, Command, Globe};
use orbarium::world::{BlockId, Pos};
use specs::shred::Fetch;

use crate::support::{LIBRARY, setup};

/// Bare stone up to a height of 3, with no sea and nothing on it.
pub const SLAB: &str = "size: [16, 16, 16]\nterrain: barren\ndata: {terrains: {barren: {ground: 0.2, relief: 0, sea: 0, caves: 0, weather: clear, veins: {coal: 0, gravel: 0, crystal: 0}}}}";

pub fn read(kind: &str, keys: &str) -> Result<Level, Problems> {
    LIBRARY.level_from(Source::new("test.yaml", format!("kind: {kind}\n{keys}")), None)
}

pub struct Game(pub Box<dyn Live>);

impl Game {
    pub fn new(kind: &str, keys: &str) -> Self {
        Self::of(read(kind, keys).unwrap_or_else(|problems| panic!("{problems}")))
    }

    pub fn of(level: Level) -> Self {
        Self(game::start(level, setup(0, None), Controls::Person))
    }

    pub fn globe(&self) -> Fetch<'_, Globe> {
        self.0.world().fetch()
    }

    pub fn id(&self, name: &str) -> BlockId {
        self.globe().level.nature.block_id(&name.into()).unwrap()
    }

    pub fn at(&self, cell: [i32; 3]) -> String {
        self.globe().block(self.globe().get(cell.into())).name.to_string()
    }

    pub fn all(&self, name: &str) -> Vec<Pos> {
        let (id, globe) = (self.id(name), self.globe());
        globe.land.extent().cells().filter(|&cell| globe.get(cell) == id).collect()
    }

    pub fn animals(&self, name: &str) -> usize {
        sandbox::census(self.0.world())
            [usize::from(self.globe().level.nature.species_id(&name.into()).unwrap())]
    }

    /// And runs the tick in which it takes effect.
    pub fn send(&mut self, command: Command) {
        self.0.command(game::Command::Sandbox(command));
        self.run(1);
    }

    pub fn put(&mut self, cell: [i32; 3], name: &str) {
        self.send(Command::Put { cells: vec![cell.into()], block: self.id(name) });
    }

    pub fn weather(&mut self, name: &str) {
        let weather = self.globe().level.nature.weather_id(&name.into()).unwrap();
        self.send(Command::Weather(weather));
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.step().unwrap());
    }

    /// Looks once a second, and returns how many that took.
    pub fn until(&mut self, what: &str, most_seconds: u32, done: impl Fn(&Self) -> bool) -> u32 {
        (0..most_seconds)
            .find(|_| done(self) || (self.run(60), false).1)
            .unwrap_or_else(|| panic!("{what} did not happen"))
    }
}
