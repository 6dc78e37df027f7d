//! The host of a LAN game: keeps the lobby, and starts and ends its matches.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::round::{Identity, Round};
use super::{Advert, Attendance, Chat, Down, Line, Lobby, MOST_CHAT, MOST_NAME, Member, Party, Up, tidy};
use crate::content::{Level, plain};
use crate::game::{Controls, Live, Match, Report, next_recording};
use crate::maze::{Command, Mode, Seat, Setup};
use crate::net::{Arrival, Beacon, Parting, PeerId, Server, Wire, local_addresses};
use crate::sim::SubjectId;

/// The shortest time between two lines of one guest's chat, and between two lobbies sent.
const CHAT_GAP: Duration = Duration::from_millis(300);
const LOBBY_GAP: Duration = Duration::from_millis(100);
const PING_GAP: Duration = Duration::from_secs(2);
/// A guest who has been silent for this long gives way to itself, coming back.
const GONE_QUIET: Duration = Duration::from_millis(700);

/// What the host has chosen.
pub struct Hosting {
    pub level: Arc<Level>,
    pub mode: Mode,
    pub password: String,
    /// A match starts by itself once so many players are in; after the first, they must also be ready.
    pub wait_for: Option<usize>,
    /// Without one, each match gets a new one.
    pub seed: Option<u64>,
    pub monsters: Option<u32>,
    pub ticks: Option<u32>,
    /// Whether the game shows in other machines' lists.
    pub announce: bool,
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

pub struct Host {
    pub hosting: Hosting,
    server: Server,
    beacon: Beacon,
    own: Seat,
    reached_at: String,
    record: Option<PathBuf>,
    attendees: Vec<Attendee>,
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
            level_number: 0,
            round: None,
            chat: Chat::default(),
            told: [None; 2],
            hosting,
        };
        own.controls.into_iter().for_each(|controls| host.add(own.seat.clone(), Place::Own(controls), false));
        host
    }

    /// What a guest could type to get here.
    pub fn reached_at(&self) -> &str {
        &self.reached_at
    }

    /// For the next match.
    pub fn set_level(&mut self, level: Arc<Level>) {
        (self.hosting.level, self.level_number) = (level, self.level_number + 1);
        self.peers().into_iter().for_each(|peer| self.send_level(peer));
    }

    pub fn add_bot(&mut self, seat: Seat) {
        if self.players().count() < SubjectId::MOST_SEATS {
            self.add(seat, Place::Bot, false);
        }
    }

    /// By place in the lobby. The host cannot remove itself.
    pub fn remove(&mut self, index: usize) {
        match self.attendees.get(index).map(|attendee| attendee.place) {
            Some(Place::Remote(peer)) => self.server.dismiss(peer, Parting::Removed),
            Some(Place::Bot) => self.leave(index),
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
        let mut live = Live::new(self.hosting.level.clone(), setup, Controls::Person);
        let recording = self
            .record
            .take()
            .map_or(Ok(()), |path| live.record(&path).map(|()| self.record = next_recording(&path)));
        self.round = Some(Round::new(self.progress().0 + 1, live));
        self.let_in();
        recording
    }

    /// Ends the match for everyone, as it stands.
    pub fn stop(&mut self) -> Result<()> {
        let Some(round) = self.round.as_mut().filter(|round| round.running) else { return Ok(()) };
        let ended = round.end(&mut self.server);
        Report::of(round.live.simulation(), round.live.setup())
            .to_string()
            .lines()
            .for_each(|line| log::info!("{line}"));
        for attendee in &mut self.attendees {
            (attendee.orb, attendee.member.ready) = (None, !matches!(attendee.place, Place::Remote(_)));
        }
        ended
    }

    fn players(&self) -> impl Iterator<Item = &Attendee> {
        self.attendees.iter().filter(|attendee| !attendee.member.watching)
    }

    fn peers(&self) -> Vec<PeerId> {
        self.attendees
            .iter()
            .filter_map(|it| if let Place::Remote(peer) = it.place { Some(peer) } else { None })
            .collect()
    }

    fn find(&self, peer: PeerId) -> Option<usize> {
        self.attendees.iter().position(|attendee| attendee.place == Place::Remote(peer))
    }

    /// Two who ask for one name are told apart by a number.
    fn add(&mut self, seat: Seat, place: Place, watching: bool) {
        let asked = Some(tidy(&seat.name, MOST_NAME))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| "?".to_owned());
        let numbered =
            (1..).map(|number| if number == 1 { asked.clone() } else { format!("{asked} {number}") });
        let name = numbered
            .into_iter()
            .find(|name| self.attendees.iter().all(|it| it.member.seat.name != *name))
            .unwrap_or_default();
        let address = if let Place::Remote(peer) = place { self.server.address(peer) } else { None };
        log::info!("{name} joins{}", address.map(|address| format!(" from {address}")).unwrap_or_default());
        let seat = Seat { name: name.clone(), orb: tidy(&seat.orb, 40), ..seat };
        let member =
            Member { seat, ready: address.is_none(), watching, loading: false, ping: address.map(|_| 0) };
        let identity = (address.map(|address| address.ip()), asked);
        self.attendees.push(Attendee { member, identity, place, orb: None, round: 0, last_said: None });
        self.tell(Line::Joined(name));
    }

    fn leave(&mut self, index: usize) {
        let Attendee { member, place, orb, .. } = self.attendees.remove(index);
        if let Some(round) = &mut self.round {
            orb.into_iter().for_each(|orb| round.unseat(orb));
            if let Place::Remote(peer) = place {
                round.forget(peer);
            }
        }
        log::info!("{} leaves", member.seat.name);
        self.tell(Line::Left(member.seat.name));
    }

    fn tell(&mut self, line: Line) {
        self.peers().into_iter().for_each(|peer| self.server.send(peer, &Down::Line(line.clone())));
        self.chat.push(line);
    }

    fn speak(&mut self, name: String, text: &str) {
        let text = tidy(text, MOST_CHAT);
        if !text.is_empty() {
            log::info!("{name} says: {text}");
            self.tell(Line::Said(name, text));
        }
    }

    fn send_level(&mut self, peer: PeerId) {
        self.find(peer).into_iter().for_each(|index| self.attendees[index].member.loading = true);
        self.server.send(peer, &Down::Level(self.level_number, self.hosting.level.bundle()));
    }

    fn welcome(&mut self, peer: PeerId, seat: Seat, watching: bool, now: Instant) {
        let identity = (self.server.address(peer).map(|address| address.ip()), tidy(&seat.name, MOST_NAME));
        let earlier = self.peers().into_iter().find(|&other| {
            let quiet = self.server.silence(other, now).is_none_or(|silence| silence > GONE_QUIET);
            quiet && self.find(other).is_some_and(|index| self.attendees[index].identity == identity)
        });
        if let Some((other, index)) = earlier.and_then(|other| Some((other, self.find(other)?))) {
            self.server.dismiss(other, Parting::Silent);
            self.leave(index);
        }
        if !watching && self.players().count() >= SubjectId::MOST_SEATS {
            let Some(bot) = self.attendees.iter().rposition(|attendee| attendee.place == Place::Bot) else {
                return self.server.dismiss(peer, Parting::Full);
            };
            self.leave(bot);
        }
        self.add(seat, Place::Remote(peer), watching);
        self.server.send(peer, &Down::Lobby(self.describe(Some(self.attendees.len() - 1))));
        self.send_level(peer);
    }

    fn hear(&mut self, peer: PeerId, message: Up, now: Instant) {
        let Some(attendee) = self.find(peer).map(|index| &mut self.attendees[index]) else {
            return match message {
                Up::Hello { seat, watching } if self.server.address(peer).is_some() => {
                    self.welcome(peer, seat, watching, now)
                }
                _ => self.server.dismiss(peer, Parting::Garbled),
            };
        };
        match message {
            Up::Loaded(number) => attendee.member.loading &= number != self.level_number,
            Up::Ready(ready) => attendee.member.ready = ready,
            Up::Say(text) if attendee.last_said.is_none_or(|last| now - last >= CHAT_GAP) => {
                attendee.last_said = Some(now);
                let name = attendee.member.seat.name.clone();
                self.speak(name, &text);
            }
            Up::Strides(number, strides) => {
                let round = self.round.as_mut().filter(|round| round.number == number);
                if round.is_some_and(|round| !round.hear(peer, strides)) {
                    self.server.dismiss(peer, Parting::Garbled);
                }
            }
            Up::Say(_) | Up::Hello { .. } => {}
        }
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
                Place::Own(_) => round.live.own = attendee.orb,
                Place::Remote(peer) => round.admit(peer, attendee.orb, &mut self.server),
                Place::Bot => {}
            }
        }
    }

    fn play(&mut self) -> Result<()> {
        let (matches, running) = self.progress();
        let loaded = self.players().filter(|player| !player.member.loading).count();
        if !running {
            let again = matches == 0
                || (self.can_start() && self.hosting.ticks.is_none() && !self.peers().is_empty());
            return if self.hosting.wait_for.is_some_and(|least| loaded >= least) && again {
                self.start()
            } else {
                Ok(())
            };
        }
        self.let_in();
        let deserted = self.attendees.is_empty() && self.hosting.ticks.is_none();
        let Some(round) = &mut self.round else { return Ok(()) };
        let out_of_ticks =
            |round: &Round| self.hosting.ticks.is_some_and(|ticks| round.live.simulation().tick().0 >= ticks);
        let stepped = if out_of_ticks(round) { Ok(()) } else { round.step(&mut self.server) };
        let over = round.live.is_over() || out_of_ticks(round) || deserted;
        stepped.and(if over { self.stop() } else { Ok(()) })
    }

    fn describe(&self, you: Option<usize>) -> Lobby {
        let members = self.attendees.iter().map(|attendee| attendee.member.clone()).collect();
        Lobby {
            level: tidy(&self.hosting.level.heading.title, 40),
            mode: self.hosting.mode,
            members,
            you: you.map(|it| it as u8),
        }
    }

    fn share_lobby(&mut self, now: Instant) {
        let due = |told: Option<Instant>, gap| told.is_none_or(|told| now - told >= gap);
        let lobby = self.describe(self.attendees.iter().position(|it| matches!(it.place, Place::Own(_))));
        if lobby != self.lobby && due(self.told[0], LOBBY_GAP) {
            (self.lobby, self.told[0]) = (lobby, Some(now));
            self.peers()
                .into_iter()
                .for_each(|peer| self.server.send(peer, &Down::Lobby(self.describe(self.find(peer)))));
        } else if lobby == self.lobby && due(self.told[1], PING_GAP) {
            self.told[1] = Some(now);
            for (attendee, shown) in self.attendees.iter_mut().zip(&mut self.lobby.members) {
                let Place::Remote(peer) = attendee.place else { continue };
                shown.ping = self.server.round_trip(peer).map(|time| time.as_millis() as u16);
                attendee.member.ping = shown.ping;
            }
            let pings =
                Down::Pings(self.lobby.members.iter().map(|member| member.ping.unwrap_or(0)).collect());
            self.peers().into_iter().for_each(|peer| self.server.send(peer, &pings));
        }
    }
}

impl Party for Host {
    fn tick(&mut self, now: Instant) -> Result<()> {
        for arrival in self.server.poll(now) {
            match arrival {
                Arrival::Message(peer, message) => self.hear(peer, message, now),
                Arrival::Gone(peer, _) => self.find(peer).into_iter().for_each(|index| self.leave(index)),
            }
        }
        let played = self.play();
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

    fn lobby(&self) -> Option<&Lobby> {
        Some(&self.lobby)
    }

    fn level(&self) -> Option<Arc<Level>> {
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
        self.round.iter_mut().filter(|round| round.running).for_each(|round| round.live.command(command));
    }

    fn game(&self) -> Option<&dyn Match> {
        Some(&self.round.as_ref()?.live)
    }

    fn progress(&self) -> (u32, bool) {
        self.round.as_ref().map_or((0, false), |round| (round.number, round.running))
    }

    fn report(&self) -> Option<Report> {
        self.game().map(|game| Report {
            net: Some(self.server.traffic()),
            ..Report::of(game.simulation(), game.setup())
        })
    }

    fn finish(&mut self) -> Result<()> {
        self.round.as_mut().map_or(Ok(()), |round| round.live.finish())
    }

    fn is_settled(&self) -> bool {
        self.server.is_flushed()
    }

    fn as_host(&mut self) -> Option<&mut Host> {
        Some(self)
    }
}
