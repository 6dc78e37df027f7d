//! The host of a LAN game: keeps the lobby, and starts and ends its matches.

mod members;
mod pause;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use super::round::{Identity, Round};
use super::{Advert, Attendance, Chat, Line, Lobby, MOST_NAME, Member, Party, relay, tidy};
use crate::content::{Level, plain};
use crate::game::{Command, Controls, Keeping, Match, Report, Revised, modes, next_recording};
use crate::net::{Arrival, Beacon, Parting, PeerId, Server, Wire, local_addresses};
use crate::sim::{Mode, Seat, Setup, SubjectId};

/// The longest message from a builder: room for two of the largest stamps.
const MOST_EDITS: usize = 2 << 20;

/// What the host has chosen.
pub struct Hosting {
    pub level: Level,
    pub mode: Mode,
    pub password: String,
    /// A match starts by itself once so many players are in, and all are ready.
    pub wait_for: Option<usize>,
    /// Without one, each match gets a new one.
    pub seed: Option<u64>,
    pub monsters: Option<u32>,
    pub ticks: Option<u32>,
    /// Whether the game shows in other machines' lists.
    pub announce: bool,
    /// For players who have chosen no colour, and would look like another.
    pub colors: Vec<[u8; 3]>,
    pub keeping: Keeping,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Own(Controls),
    Bot,
    Remote(PeerId),
}

struct Attendee {
    member: Member,
    identity: Identity,
    place: Place,
    orb: Option<SubjectId>,
    /// The number of the last match that it was let into.
    round: u32,
    last_said: Option<Instant>,
}

/// A guest who has said hello, and is let in when it is `due`.
struct Caller {
    peer: PeerId,
    seat: Seat,
    identity: Identity,
    watching: bool,
    ready: bool,
    due: Instant,
}

pub struct Host {
    pub hosting: Hosting,
    server: Server,
    beacon: Beacon,
    own: Seat,
    reached_at: String,
    record: Option<PathBuf>,
    attendees: Vec<Attendee>,
    callers: Vec<Caller>,
    /// Counts the levels that have been chosen.
    level_number: u32,
    round: Option<Round>,
    chat: Chat,
    lobby: Lobby,
    /// When the lobby and the pings last went out.
    told: [Option<Instant>; 2],
}

impl Host {
    pub fn new(wire: Wire, hosting: Hosting, own: Attendance) -> Self {
        let bound = wire.local_addr().ok();
        let first = bound
            .filter(|it| it.ip().is_unspecified())
            .and_then(|it| Some((*local_addresses().first()?, it.port()).into()));
        let mut host = Self {
            reached_at: first.or(bound).map(|address| address.to_string()).unwrap_or_default(),
            server: Server::new(wire, hosting.password.clone()),
            lobby: Lobby { level: String::new(), mode: hosting.mode, members: Vec::new(), you: None },
            beacon: Beacon::default(),
            own: own.seat.clone(),
            record: own.record,
            attendees: Vec::new(),
            callers: Vec::new(),
            level_number: 0,
            round: None,
            chat: Chat::default(),
            told: [None; 2],
            hosting,
        };
        own.controls.into_iter().for_each(|controls| {
            host.add(own.seat.clone(), Identity::of(&own.seat, None, own.token), Place::Own(controls), false)
        });
        host
    }

    /// What a guest could type to get here.
    pub fn reached_at(&self) -> &str {
        &self.reached_at
    }

    /// For the next match. A mode that its game lacks gives way to one that it has.
    pub fn set_level(&mut self, level: Level) {
        let modes = modes(level.kind());
        self.hosting.mode = if modes.contains(&self.hosting.mode) { self.hosting.mode } else { modes[0] };
        (self.hosting.level, self.level_number) = (level, self.level_number + 1);
        self.peers().into_iter().for_each(|peer| self.send_level(peer));
    }

    /// Changes the level of the running match if that can be done, and in any case that of the next.
    pub fn revise(&mut self, level: Level) -> Revised {
        let round = self.round.as_mut().filter(|round| round.running);
        let Some(round) = round.filter(|round| round.relay.live().level().is(&self.hosting.level)) else {
            if self.hosting.level.has_sources_of(&level) {
                return Revised::Unchanged;
            }
            self.set_level(level);
            return Revised::Carried;
        };
        let (revised, number) = (round.relay.live_mut().revise(level.clone()), round.number);
        round.successor = None;
        if revised == Revised::Carried {
            // Those in the match hear of it there, and get all of the level again afterwards.
            (self.hosting.level, self.level_number, round.is_revised) = (level, self.level_number + 1, true);
            round.has_untold_revision = true;
            let outside =
                |peer: &PeerId| self.find(*peer).is_some_and(|it| self.attendees[it].round != number);
            let outside: Vec<PeerId> = self.peers().into_iter().filter(outside).collect();
            outside.into_iter().for_each(|peer| self.send_level(peer));
        } else if revised == Revised::Refused {
            round.successor = Some(level);
        }
        revised
    }

    /// One more player at this machine.
    pub fn add_companion(&mut self, seat: Seat, controls: Controls) {
        let identity = Identity::of(&seat, None, 0);
        self.add(seat, identity, Place::Own(controls), false);
    }

    fn here(&self) -> impl Iterator<Item = &Attendee> {
        self.attendees.iter().filter(|attendee| matches!(attendee.place, Place::Own(_)))
    }

    pub fn add_bot(&mut self, seat: Seat) {
        if self.players().count() < SubjectId::MOST_SEATS {
            let identity = Identity::of(&seat, None, 0);
            self.add(seat, identity, Place::Bot, false);
        }
    }

    /// By place in the lobby. The host cannot remove itself.
    pub fn remove(&mut self, index: usize) {
        match self.attendees.get(index).map(|attendee| attendee.place) {
            Some(Place::Remote(peer)) => self.server.dismiss(peer, Parting::Removed),
            Some(Place::Bot) => self.leave(index, Parting::Removed),
            _ => {}
        }
    }

    /// Whether there are players, and all have the level and are ready.
    pub fn can_start(&self) -> bool {
        self.players().count() > 0
            && self.players().all(|player| player.member.ready && !player.member.loading)
    }

    pub fn start(&mut self) -> Result<()> {
        let Hosting { mode, seed, monsters, .. } = self.hosting;
        let setup =
            Setup { mode, seed: seed.unwrap_or_else(|| fastrand::u32(..).into()), monsters, first: None };
        log::info!(
            "{mode:?} on {} starts; players: {}",
            plain(&self.hosting.level.name),
            self.players().count()
        );
        let mut relay = relay::begin(self.hosting.level.clone(), setup);
        if matches!(self.hosting.level, Level::Sandbox(_)) {
            self.server.most_message = MOST_EDITS;
        }
        relay.live_mut().keep(&self.hosting.keeping);
        let recording = self.record.take().map_or(Ok(()), |path| {
            relay.live_mut().record(&path).map(|()| self.record = next_recording(&path))
        });
        self.round = Some(Round::new(self.progress().0 + 1, relay));
        self.let_in();
        recording
    }

    /// Ends the match for everyone, as it stands.
    pub fn stop(&mut self) -> Result<()> {
        let Some(round) = self.round.as_mut().filter(|round| round.running) else { return Ok(()) };
        let ended = round.end(&mut self.server);
        log::info!("the match is over");
        round.relay.live().report().to_string().lines().for_each(|line| log::info!("{line}"));
        for attendee in self.attendees.iter_mut().filter(|attendee| attendee.round == round.number) {
            (attendee.orb, attendee.member.ready) = (None, !matches!(attendee.place, Place::Remote(_)));
        }
        let is_same = round.relay.live().level().is(&self.hosting.level);
        let revised = round.is_revised.then(|| self.hosting.level.clone());
        round
            .successor
            .take()
            .or(round.relay.live().sequel()?)
            .or(revised)
            .filter(|_| is_same)
            .into_iter()
            .for_each(|level| self.set_level(level));
        ended
    }

    /// Saves the world of the running match, and says where.
    pub fn save(&mut self) -> Result<Option<PathBuf>> {
        self.round.as_mut().map_or(Ok(None), |round| round.relay.live_mut().save())
    }

    /// Everyone who has the level and is not in the running match yet joins it.
    fn let_in(&mut self) {
        let Some(round) = self.round.as_mut().filter(|round| round.running) else { return };
        let number = round.number;
        for attendee in self.attendees.iter_mut().filter(|it| it.round != number && !it.member.loading) {
            let controls = match attendee.place {
                Place::Own(controls) => Some(controls),
                Place::Bot => Some(Controls::Bot),
                Place::Remote(_) => None,
            };
            let seat = (!attendee.member.watching).then(|| attendee.member.seat.clone());
            (attendee.orb, attendee.round) =
                (seat.and_then(|seat| round.seat(&attendee.identity, seat, controls)), number);
            match attendee.place {
                Place::Own(_) => round.own.extend(attendee.orb),
                Place::Remote(peer) => round.admit(peer, attendee.orb, &mut self.server),
                Place::Bot => {}
            }
        }
        self.turn_to(0);
    }

    fn play(&mut self, now: Instant) -> Result<()> {
        let (matches, running) = self.progress();
        let wanted = matches == 0 || (self.hosting.ticks.is_none() && !self.peers().is_empty());
        let enough = self.hosting.wait_for.is_some_and(|least| self.players().count() >= least);
        if !running && wanted && enough && self.can_start() {
            self.start()?;
        }
        self.let_in();
        if self.pause_for_dropouts(now) {
            return Ok(());
        }
        let Some(round) = self.round.as_mut().filter(|round| round.running) else { return Ok(()) };
        let deserted = self.attendees.is_empty() && self.hosting.ticks.is_none() && !round.is_paused;
        let out_of_ticks =
            |round: &Round| self.hosting.ticks.is_some_and(|ticks| round.relay.live().tick().0 >= ticks);
        round.has_untold_revision = false;
        let stepped = if out_of_ticks(round) { Ok(()) } else { round.relay.step(&mut self.server, now) };
        let over = round.relay.live().is_over() || out_of_ticks(round) || deserted;
        stepped.and(if over { self.stop() } else { Ok(()) })
    }
}

impl Party for Host {
    fn tick(&mut self, now: Instant) -> Result<()> {
        for arrival in self.server.poll(now) {
            match arrival {
                Arrival::Message(peer, message) => self.hear(peer, message, now),
                Arrival::Gone(peer, why) => {
                    self.callers.retain(|caller| caller.peer != peer);
                    match self.find(peer) {
                        Some(index) if why == Parting::Silent => self.drop_out(index, now),
                        Some(index) => self.leave(index, why),
                        None => {}
                    }
                }
            }
        }
        let due: Vec<Caller> = self.callers.extract_if(.., |caller| caller.due <= now).collect();
        due.into_iter().for_each(|caller| self.welcome(caller, now));
        let played = self.play(now);
        self.share_lobby(now);
        let (players, running) = (self.players().count() as u8, self.progress().1);
        if self.hosting.announce {
            let (Lobby { level, mode, .. }, locked) = (&self.lobby, !self.hosting.password.is_empty());
            let advert = || Advert {
                host: tidy(&self.own.name, MOST_NAME),
                level: level.clone(),
                mode: *mode,
                players,
                locked,
                running,
            };
            self.beacon.call(&mut self.server, now, advert);
        }
        self.server.flush(now);
        played
    }

    fn players_here(&self) -> usize {
        self.here().count().max(1)
    }

    fn turn_to(&mut self, player: usize) {
        self.round.iter_mut().for_each(|round| round.relay.live_mut().adopt(round.own.get(player).copied()));
    }

    fn lobby(&self) -> Option<&Lobby> {
        Some(&self.lobby)
    }

    fn level(&self) -> Option<Level> {
        Some(self.hosting.level.clone())
    }

    fn chat(&self) -> (&[Line], usize) {
        (&self.chat.lines, self.chat.total)
    }

    fn say(&mut self, text: &str) {
        self.speak(tidy(&self.own.name, MOST_NAME), text);
    }

    /// The host is always ready.
    fn set_ready(&mut self, _: bool) {}

    fn command(&mut self, command: Command) {
        if let Some(round) = self.round.as_mut().filter(|round| round.running) {
            round.relay.live_mut().command(command);
        }
    }

    fn game(&self) -> Option<&dyn Match> {
        Some(self.round.as_ref()?.relay.live())
    }

    fn progress(&self) -> (u32, bool) {
        self.round.as_ref().map_or((0, false), |round| (round.number, round.running))
    }

    fn report(&self) -> Option<Report> {
        self.game().map(|game| Report { net: Some(self.server.traffic()), ..game.report() })
    }

    fn finish(&mut self) -> Result<()> {
        self.round.as_mut().map_or(Ok(()), |round| round.relay.live_mut().finish())
    }

    fn is_settled(&self) -> bool {
        self.server.is_flushed()
    }

    fn as_host(&mut self) -> Option<&mut Host> {
        Some(self)
    }
}
