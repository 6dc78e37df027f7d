//! A match whose host is here: a game alone, or the middle of one on the LAN.

use std::collections::{BTreeMap, VecDeque};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::games::{Playable, as_its_game};
use super::keeper::Keeper;
use super::playback::Replayed;
use super::table::Table;
use super::tape::Tape;
use super::{Command, Keeping, Match, Playback, State, Verification, crash};
use crate::content::Level;
use crate::replay::{Keyframe, Recorder, Version};
use crate::sim::{Envelope, Group, Outcome, Role, Seating, Setup, SubjectId, Tick};

/// Ten minutes, in ticks: the longest that a match with no limit may get nowhere, and the longest demo.
const PATIENCE: u32 = 10 * 60 * Tick::PER_SECOND;

/// Who plays a seat on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Person,
    Bot,
}

/// What has come of changing a running match's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revised {
    Unchanged,
    Carried,
    /// It is for another game, or would cost a world its blocks, so only a new match can have it.
    Refused,
}

pub trait Live: Match {
    /// Goes on with a changed level at once. Replays and guests hear of it with the next tick.
    fn revise(&mut self, level: Level) -> Revised;

    /// Writes the match to a file as it goes. Call this before the first tick.
    fn record(&mut self, path: &Path) -> Result<()>;

    /// The same for a file that is open already, which messages call by a name.
    fn record_into(&mut self, file: File, name: &Path) -> Result<()>;

    /// Saves a sandbox world as it goes, and when the match is finished.
    fn keep(&mut self, keeping: &Keeping);

    /// Saves a world that is kept, and says where.
    fn save(&mut self) -> Result<Option<PathBuf>>;

    /// The level that a next match must begin from, if this one has changed a world that is kept.
    fn sequel(&self) -> Result<Option<Level>>;

    /// Fills or empties a seat in the next tick. With no controls, its master is on another machine.
    fn seat(&mut self, seating: Seating, controls: Option<Controls>);

    /// Makes every bot's commands take so many ticks to arrive, as a person's do.
    fn slow_bots(&mut self, ticks: u8);
    /// Runs flat out for so many ticks. With no number it runs to the end, or until it has got nowhere for
    /// ten minutes, as happens with nobody at the controls.
    fn run(&mut self, ticks: Option<u32>) -> Result<()>;

    /// Plays to the end, and makes a recording of it in memory.
    fn demo(&mut self) -> Result<Box<dyn Playback>>;
}

/// `controls` is for the seat that the setup fills, if it does.
pub fn start(level: impl Into<Level>, setup: Setup, controls: Controls) -> Box<dyn Live> {
    as_its_game!(level.into(), |level| Box::new(Hosted::new(level, setup, controls)))
}

pub(super) struct Hosted<G: Playable> {
    pub table: Table<G>,
    /// For the next tick.
    pub inbox: Vec<Envelope<G::Message>>,
    own: Option<SubjectId>,
    bots: BTreeMap<SubjectId, G::Bot>,
    /// The bots' commands that are on their way, by tick.
    lagging: VecDeque<Vec<Envelope<G::Message>>>,
    tapes: Vec<Tape<G>>,
    keeper: Option<Keeper>,
}

impl<G: Playable> Hosted<G> {
    pub fn new(level: Arc<G>, setup: Setup, controls: Controls) -> Self {
        let own = setup.first.as_ref().map(|_| SubjectId::seat(0));
        let bots = own.filter(|_| controls == Controls::Bot).map(|orb| (orb, G::Bot::default()));
        let table = Table::new(level, setup, Role::Master);
        Self {
            table,
            own,
            bots: bots.into_iter().collect(),
            inbox: Vec::new(),
            lagging: VecDeque::new(),
            tapes: Vec::new(),
            keeper: None,
        }
    }
}

impl<G: Playable> Drop for Hosted<G> {
    fn drop(&mut self) {
        crash::on_panic(|| self.keeper.as_mut().map_or(Ok(()), |keeper| keeper.finish(self.table.world())));
    }
}

impl<G: Playable> Live for Hosted<G> {
    fn revise(&mut self, level: Level) -> Revised {
        if self.table.level.has_sources_of(&level) {
            return Revised::Unchanged;
        }
        let audience = self.table.audience();
        let revision = self.level().bundle(audience).revision_to(level.bundle(audience));
        self.tapes.iter_mut().for_each(|tape| tape.mark(&self.table));
        if self.is_over() || self.table.revise(level).is_none() {
            return Revised::Refused;
        }
        let message = G::revising(revision);
        self.inbox.push(Envelope { from: SubjectId::HOST, to: Group::Everyone.into(), message });
        Revised::Carried
    }

    fn record(&mut self, path: &Path) -> Result<()> {
        Tape::create(path, &self.table, true).map(|tape| self.tapes.push(tape))
    }

    fn record_into(&mut self, file: File, name: &Path) -> Result<()> {
        Tape::start(file, name, &self.table, true).map(|tape| self.tapes.push(tape))
    }

    fn keep(&mut self, keeping: &Keeping) {
        self.keeper = Keeper::new(&self.level(), self.setup().mode, keeping);
    }

    fn save(&mut self) -> Result<Option<PathBuf>> {
        self.keeper.as_mut().map_or(Ok(None), |keeper| keeper.save(self.table.world()))
    }

    fn sequel(&self) -> Result<Option<Level>> {
        self.keeper.as_ref().map(|keeper| keeper.sequel(self.world())).transpose()
    }

    fn seat(&mut self, seating: Seating, controls: Option<Controls>) {
        self.bots.remove(&seating.orb);
        self.bots.extend((controls == Some(Controls::Bot)).then(|| (seating.orb, G::Bot::default())));
        self.inbox.push(Envelope::from_controls(SubjectId::HOST, G::seating(seating, controls.is_none())));
    }

    fn slow_bots(&mut self, ticks: u8) {
        self.lagging.resize_with(ticks.into(), Vec::new);
    }

    fn run(&mut self, ticks: Option<u32>) -> Result<()> {
        let (mut progress, mut limit) = (None, Tick(ticks.unwrap_or(u32::MAX)));
        while !self.is_over() && self.tick() < limit && !crash::must_stop() {
            self.step()?;
            if ticks.is_none() && progress.replace(G::progress(self.world())) != progress {
                limit = self.tick().plus(PATIENCE);
            }
        }
        self.finish()
    }

    fn demo(&mut self) -> Result<Box<dyn Playback>> {
        let (mut batches, shadows) = (Vec::new(), self.table.afresh(Role::Shadow));
        let mut recorder = Recorder::new(&mut batches, None::<Keyframe<G::Snapshot>>)?;
        while !self.is_over() && self.tick().0 < PATIENCE {
            self.step()?;
            recorder.record(self.tick(), &self.table.simulation.post(), || self.table.keyframe())?;
        }
        recorder.finish(self.table.keyframe())?;
        Ok(Box::new(Replayed::read(
            shadows,
            std::io::Cursor::new(batches),
            Version::LATEST,
            Verification::Inputs,
        )?))
    }
}

impl<G: Playable> Match for Hosted<G> {
    fn state(&self) -> &dyn State {
        &self.table
    }

    fn step(&mut self) -> Result<()> {
        if self.is_over() {
            return Ok(());
        }
        let mut given = Vec::new();
        for (&orb, bot) in &mut self.bots {
            let commands = G::play(bot, self.table.world(), orb);
            given.extend(commands.into_iter().map(|command| Envelope::from_controls(orb, command)));
        }
        self.lagging.push_back(given);
        self.inbox.extend(self.lagging.pop_front().into_iter().flatten());
        G::step(&mut self.table.simulation, std::mem::take(&mut self.inbox));
        let recorded = self.tapes.iter_mut().map(|tape| tape.record(&self.table)).fold(Ok(()), Result::and);
        let kept = self.keeper.as_mut().map_or(Ok(()), |keeper| keeper.watch(self.table.world()));
        recorded.and(kept).and(if self.is_over() { self.finish() } else { Ok(()) })
    }

    fn is_over(&self) -> bool {
        self.outcome() != Outcome::Running
    }

    fn own_orb(&self) -> Option<SubjectId> {
        self.own
    }

    fn adopt(&mut self, orb: Option<SubjectId>) {
        self.own = orb;
    }

    fn command(&mut self, command: Command) {
        let orb = self.own.filter(|orb| !self.bots.contains_key(orb));
        self.inbox.extend(orb.zip(G::message(command)).map(|(orb, it)| Envelope::from_controls(orb, it)));
    }

    fn finish(&mut self) -> Result<()> {
        let kept = self.keeper.as_mut().map_or(Ok(()), |keeper| keeper.finish(self.table.world()));
        self.tapes.iter_mut().map(|tape| tape.finish(&self.table)).fold(kept, Result::and)
    }
}
