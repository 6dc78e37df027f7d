//! A match whose masters run here.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use specs::WorldExt;

use super::{Header, Match};
use crate::content::Level;
use crate::maze::{self, Bot, Command, Labyrinth, Message, Outcome, Setup, Simulation, Snapshot};
use crate::replay::{Keyframe, Recorder};
use crate::sim::{Envelope, Role, SubjectId, Tick};

/// Ten minutes, in ticks.
const STALEMATE: u32 = 10 * 60 * Tick::PER_SECOND;

/// Who plays the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Person,
    Bot,
}

pub struct Live {
    simulation: Simulation,
    setup: Setup,
    bot: Option<Bot>,
    /// For the next tick.
    commands: Vec<Command>,
    recorder: Option<(Recorder<Message>, PathBuf)>,
}

impl Live {
    pub fn new(level: Arc<Level>, setup: Setup, controls: Controls) -> Self {
        let (simulation, bot) =
            (maze::start(level, &setup, Role::Master), (controls == Controls::Bot).then(Bot::default));
        Self { simulation, setup, bot, commands: Vec::new(), recorder: None }
    }

    /// Writes the match to a file as it goes. Call this before the first tick.
    pub fn record(&mut self, path: &Path) -> Result<()> {
        let recorder = Recorder::create(path, &self.header()).with_context(|| cannot_record(path))?;
        self.recorder = Some((recorder, path.to_owned()));
        Ok(())
    }

    /// A person's command, which is ignored while the bot has the seat.
    pub fn command(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Runs flat out for so many ticks. With no number it runs to the end, or until no pellet has been eaten for
    /// ten minutes, as happens with nobody at the controls.
    pub fn run(&mut self, ticks: Option<u32>) -> Result<()> {
        let (mut pellets, mut limit) = (0, Tick(ticks.unwrap_or(u32::MAX)));
        while !self.is_over() && self.simulation.tick() < limit {
            self.step()?;
            let left = self.simulation.world.read_resource::<Labyrinth>().pellets_left();
            if ticks.is_none() && std::mem::replace(&mut pellets, left) != left {
                limit = self.simulation.tick().plus(STALEMATE);
            }
        }
        self.finish()
    }

    /// Writes the last of the replay, if there is one. Without this it ends up to half a second early.
    pub fn finish(&mut self) -> Result<()> {
        let Some((recorder, path)) = self.recorder.take() else { return Ok(()) };
        recorder.finish(keyframe(&self.simulation)).with_context(|| cannot_record(&path))
    }

    pub(super) fn header(&self) -> Header {
        Header::Maze { level: self.level().bundle(), setup: self.setup.clone() }
    }
}

impl Match for Live {
    fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    /// After an error the match can go on, but is no longer recorded.
    fn step(&mut self) -> Result<()> {
        if self.is_over() {
            return Ok(());
        }
        let orb = SubjectId::seat(0);
        if let Some(bot) = &mut self.bot {
            self.commands = bot.play(&self.simulation.world, orb);
        }
        let address = |command| Envelope {
            from: SubjectId::CONTROLS,
            to: orb.into(),
            message: Message::Command(command),
        };
        self.simulation.step(self.commands.drain(..).map(address));
        if let Some((mut recorder, path)) = self.recorder.take() {
            let simulation = &self.simulation;
            let written = recorder.record(simulation.tick(), &simulation.post(), || keyframe(simulation));
            written.with_context(|| cannot_record(&path))?;
            self.recorder = Some((recorder, path));
        }
        if self.is_over() { self.finish() } else { Ok(()) }
    }

    fn is_over(&self) -> bool {
        self.outcome() != Outcome::Running
    }
}

pub(super) fn keyframe(simulation: &Simulation) -> Keyframe<Snapshot> {
    let (state, state_hash) = (Snapshot::take(&simulation.world), maze::state_hash(&simulation.world));
    Keyframe { tick: simulation.tick(), state, state_hash }
}

fn cannot_record(path: &Path) -> String {
    format!("cannot record to {}", path.display())
}
