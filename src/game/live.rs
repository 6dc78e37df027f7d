//! A match whose host is here: a game alone, or the middle of one on the LAN.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use specs::WorldExt;

use super::tape::Tape;
use super::{Header, Match};
use crate::content::Level;
use crate::maze::{self, Bot, Command, Labyrinth, Message, Outcome, Seating, Setup, Simulation};
use crate::sim::{Envelope, Role, SubjectId, Tick};

/// Ten minutes, in ticks.
const STALEMATE: u32 = 10 * 60 * Tick::PER_SECOND;

/// Who plays a seat on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Person,
    Bot,
}

pub struct Live {
    simulation: Simulation,
    setup: Setup,
    /// The orb that this machine's window is about.
    pub(super) own: Option<SubjectId>,
    bots: BTreeMap<SubjectId, Bot>,
    /// For the next tick.
    inbox: Vec<Envelope<Message>>,
    tape: Tape,
}

impl Live {
    /// `controls` is for the seat that the setup fills, if it does.
    pub fn new(level: Arc<Level>, setup: Setup, controls: Controls) -> Self {
        let own = setup.first.as_ref().map(|_| SubjectId::seat(0));
        let bots =
            own.filter(|_| controls == Controls::Bot).map(|orb| (orb, Bot::default())).into_iter().collect();
        Self {
            simulation: maze::start(level, &setup, Role::Master),
            setup,
            own,
            bots,
            inbox: Vec::new(),
            tape: Tape::default(),
        }
    }

    /// Writes the match to a file as it goes. Call this before the first tick.
    pub fn record(&mut self, path: &Path) -> Result<()> {
        self.tape = Tape::start(path, &self.header(), &self.simulation)?;
        Ok(())
    }

    /// A person's command, which is ignored while the bot has the seat.
    pub fn command(&mut self, command: Command) {
        self.inbox.extend(self.own.filter(|orb| !self.bots.contains_key(orb)).map(|orb| command.to(orb)));
    }

    /// Mail from another machine, for the next tick.
    pub fn deliver(&mut self, mail: Vec<Envelope<Message>>) {
        self.inbox.extend(mail);
    }

    /// Fills or empties a seat in the next tick. With no controls, its master is on another machine.
    pub fn seat(&mut self, seating: Seating, controls: Option<Controls>) {
        self.bots.remove(&seating.orb);
        self.bots.extend((controls == Some(Controls::Bot)).then(|| (seating.orb, Bot::default())));
        let message = Message::Seat { seating, remote: controls.is_none() };
        self.inbox.push(Envelope { from: SubjectId::CONTROLS, to: SubjectId::HOST.into(), message });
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

    /// Writes the last of the replay, if there is one.
    pub fn finish(&mut self) -> Result<()> {
        self.tape.finish(&self.simulation)
    }

    pub(super) fn header(&self) -> Header {
        Header::Maze { level: self.level().bundle(), setup: self.setup.clone(), hosted: true }
    }
}

impl Match for Live {
    fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn own_orb(&self) -> Option<SubjectId> {
        self.own
    }

    /// After an error the match can go on, but is no longer recorded.
    fn step(&mut self) -> Result<()> {
        if self.is_over() {
            return Ok(());
        }
        for (&orb, bot) in &mut self.bots {
            self.inbox
                .extend(bot.play(&self.simulation.world, orb).into_iter().map(|command| command.to(orb)));
        }
        maze::step(&mut self.simulation, self.inbox.drain(..));
        self.tape.record(&self.simulation)?;
        if self.is_over() { self.finish() } else { Ok(()) }
    }

    fn is_over(&self) -> bool {
        self.outcome() != Outcome::Running
    }
}
