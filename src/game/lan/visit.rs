//! One match on a guest: shadows that play the host's ticks, and the master of its own orb.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::protocol::{BATCH, Packed};
use crate::content::Level;
use crate::game::games::{Playable, as_its_game};
use crate::game::table::Table;
use crate::game::tape::Tape;
use crate::game::{Command, Controls, Match, State};
use crate::net::Playout;
use crate::sim::{Beat, Envelope, Role, Setup, Stride, SubjectId, Tick};

/// A host that is this many ticks ahead is not one to keep up with.
const MOST_WAITING: usize = 600 * Tick::PER_SECOND as usize;

pub trait Visit: Match {
    /// Call this before the first tick.
    fn record(&mut self, path: &Path) -> Result<()>;

    /// Takes in some of the host's ticks, and fails if they make no sense.
    fn hear(&mut self, ticks: &Packed) -> Option<()>;

    /// The host has sent its last tick.
    fn end(&mut self);

    fn is_ending(&self) -> bool;

    /// The own orb's ticks, once they fill a batch.
    fn strides(&mut self) -> Option<Packed>;
}

/// Fails if the snapshot makes no sense.
pub fn begin(
    level: Level,
    setup: Setup,
    snapshot: &Packed,
    seat: Option<(SubjectId, Controls)>,
) -> Option<Box<dyn Visit>> {
    Some(as_its_game!(level, |level| Box::new(Visiting::new(level, setup, snapshot, seat)?)))
}

struct Visiting<G: Playable> {
    table: Table<G>,
    ticks: Playout<Vec<Envelope<G::Message>>>,
    ending: bool,
    /// The host has changed the level to something that makes no sense here.
    is_lost: bool,
    orb: Option<SubjectId>,
    bot: Option<G::Bot>,
    commands: Vec<G::Message>,
    /// Not yet sent.
    strides: Vec<Stride<G::Message>>,
    /// A replay holds the match as the host told it, so it needs a world in which the own orb is a shadow too.
    recording: Option<(Table<G>, Tape<G>)>,
}

impl<G: Playable> Visiting<G> {
    fn new(
        level: Arc<G>,
        setup: Setup,
        snapshot: &Packed,
        seat: Option<(SubjectId, Controls)>,
    ) -> Option<Self> {
        let table = Table::new(level, setup, Role::Shadow);
        table.restore(&snapshot.unpack().filter(|keyframe| table.is_complete(keyframe))?);
        let orb = seat.map(|it| it.0).filter(|&orb| G::hand_over(table.world(), orb, Role::Master).is_some());
        let bot = seat.filter(|seat| seat.1 == Controls::Bot).map(|_| G::Bot::default());
        let (ticks, commands, strides) = Default::default();
        Some(Self {
            table,
            ticks,
            ending: false,
            is_lost: false,
            orb,
            bot,
            commands,
            strides,
            recording: None,
        })
    }

    fn stride(&mut self, orb: SubjectId) {
        if let Some(bot) = &mut self.bot {
            self.commands = G::play(bot, self.table.world(), orb);
        }
        let simulation = &mut self.table.simulation;
        simulation
            .step_only(Beat::Masters, self.commands.drain(..).map(|it| Envelope::from_controls(orb, it)));
        let messages =
            simulation.post().all().iter().filter(|it| it.from == orb).map(|it| it.message.clone()).collect();
        self.strides.push(Stride { placed: G::placed(&simulation.world, orb), messages });
    }
}

impl<G: Playable> Visit for Visiting<G> {
    fn record(&mut self, path: &Path) -> Result<()> {
        let shadows = self.table.afresh(Role::Shadow);
        shadows.restore(&self.table.public_keyframe());
        Tape::create(path, &shadows, false).map(|tape| self.recording = Some((shadows, tape)))
    }

    fn hear(&mut self, ticks: &Packed) -> Option<()> {
        self.ticks.extend(ticks.unpack::<Vec<_>>()?);
        (self.ticks.waiting() <= MOST_WAITING && !self.is_lost).then_some(())
    }

    fn end(&mut self) {
        self.ending = true;
    }

    fn is_ending(&self) -> bool {
        self.ending
    }

    fn strides(&mut self) -> Option<Packed> {
        (self.strides.len() >= BATCH).then(|| Packed::of(&std::mem::take(&mut self.strides)))
    }
}

impl<G: Playable> Match for Visiting<G> {
    fn state(&self) -> &dyn State {
        &self.table
    }

    /// The own orb takes exactly one tick, however many of the host's are due.
    fn step(&mut self) -> Result<()> {
        let (mut recorded, last) = (Ok(()), self.ending && self.ticks.waiting() <= 3);
        self.table.simulation.forget_news();
        for mail in if last { self.ticks.rest() } else { self.ticks.due(usize::MAX) } {
            if let Some((shadows, tape)) = &mut self.recording {
                shadows.heed(&mail);
                shadows.simulation.step(mail.iter().cloned());
                recorded = recorded.and(tape.record(shadows));
            }
            self.is_lost |= self.table.heed(&mail).is_none();
            self.table.simulation.step_only(Beat::Shadows, mail);
        }
        self.orb.filter(|_| !last).into_iter().for_each(|orb| self.stride(orb));
        self.commands.clear();
        recorded.and(if last { self.finish() } else { Ok(()) })
    }

    fn is_over(&self) -> bool {
        self.ending && self.ticks.waiting() == 0
    }

    fn own_orb(&self) -> Option<SubjectId> {
        self.orb
    }

    fn command(&mut self, command: Command) {
        self.commands.extend(G::message(command).filter(|_| !self.is_over()));
    }

    fn finish(&mut self) -> Result<()> {
        self.recording.as_mut().map_or(Ok(()), |(shadows, tape)| tape.finish(shadows))
    }
}
