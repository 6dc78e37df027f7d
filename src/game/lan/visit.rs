//! One match on a guest: shadows that play the host's ticks, and the master of its own orb.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use crate::content::Level;
use crate::game::tape::Tape;
use crate::game::{Controls, Header, Match, events_of};
use crate::maze::{self, Bot, Command, Event, Message, Setup, Simulation, Snapshot, Stride};
use crate::net::Playout;
use crate::sim::{Beat, Envelope, Role, SubjectId};

pub struct Visit {
    pub number: u32,
    pub ticks: Playout<Vec<Envelope<Message>>>,
    /// The host has sent its last tick.
    pub ending: bool,
    pub commands: Vec<Command>,
    /// Of the own orb, not yet sent.
    pub strides: Vec<Stride>,
    simulation: Simulation,
    setup: Setup,
    orb: Option<SubjectId>,
    bot: Option<Bot>,
    events: Vec<Event>,
    /// A replay holds the match as the host told it, so it needs a world in which the own orb is a shadow too.
    recording: Option<(Simulation, Tape)>,
}

impl Visit {
    pub fn new(
        number: u32,
        level: Arc<Level>,
        setup: Setup,
        snapshot: &Snapshot,
        seat: Option<(SubjectId, Controls)>,
    ) -> Self {
        let simulation = shadows(level, &setup, snapshot);
        let orb = seat
            .map(|seat| seat.0)
            .filter(|&orb| maze::hand_over(&simulation.world, orb, Role::Master).is_some());
        let bot = seat.filter(|seat| seat.1 == Controls::Bot).map(|_| Bot::default());
        let (ticks, commands, strides, events) = Default::default();
        Self {
            number,
            ticks,
            ending: false,
            commands,
            strides,
            simulation,
            setup,
            orb,
            bot,
            events,
            recording: None,
        }
    }

    /// Call this before the first tick.
    pub fn record(&mut self, path: &Path) -> Result<()> {
        let simulation = shadows(self.level(), &self.setup, &Snapshot::take(&self.simulation.world));
        let header = Header::Maze { level: self.level().bundle(), setup: self.setup.clone(), hosted: false };
        self.recording =
            Some((Tape::start(path, &header, &simulation)?, simulation)).map(|(tape, world)| (world, tape));
        Ok(())
    }

    pub fn finish(&mut self) -> Result<()> {
        self.recording.as_mut().map_or(Ok(()), |(simulation, tape)| tape.finish(simulation))
    }
}

fn shadows(level: Arc<Level>, setup: &Setup, snapshot: &Snapshot) -> Simulation {
    let simulation = maze::start(level, setup, Role::Shadow);
    snapshot.restore(&simulation.world);
    simulation
}

impl Match for Visit {
    fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn own_orb(&self) -> Option<SubjectId> {
        self.orb
    }

    fn events(&self) -> Vec<Event> {
        self.events.clone()
    }

    /// The own orb takes exactly one tick, however many of the host's are due.
    fn step(&mut self) -> Result<()> {
        let (mut recorded, last) = (Ok(()), self.ending && self.ticks.waiting() <= 3);
        self.events.clear();
        for mail in if last { self.ticks.rest() } else { self.ticks.due(usize::MAX) } {
            if let Some((simulation, tape)) = &mut self.recording {
                simulation.step(mail.iter().cloned());
                recorded = recorded.and(tape.record(simulation));
            }
            self.simulation.step_only(Beat::Shadows, mail);
            self.events.extend(events_of(&self.simulation));
        }
        if let Some(orb) = self.orb.filter(|_| !last) {
            if let Some(bot) = &mut self.bot {
                self.commands = bot.play(&self.simulation.world, orb);
            }
            self.simulation.step_only(Beat::Masters, self.commands.drain(..).map(|command| command.to(orb)));
            self.strides.push(Stride::of(&self.simulation, orb));
        }
        self.commands.clear();
        recorded.and(if last { self.finish() } else { Ok(()) })
    }

    fn is_over(&self) -> bool {
        self.ending && self.ticks.waiting() == 0
    }
}
