//! One match on the host, and who has which seat in it.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::protocol::{Down, MOST_NAME, tidy};
use super::relay::Relay;
use crate::game::Controls;
use crate::net::{PeerId, Server};
use crate::sim::{Seat, Seating, SubjectId};

/// How long a match with nobody left in it waits for a player who has dropped out.
const SEAT_HOLD: Duration = Duration::from_secs(60);

/// How a player is known again. A program that has started afresh has a new token, and goes by machine and name.
#[derive(Clone, PartialEq)]
pub struct Identity {
    pub machine: Option<IpAddr>,
    pub name: String,
    pub token: u64,
}

impl Identity {
    pub fn of(seat: &Seat, machine: Option<IpAddr>, token: u64) -> Self {
        let name = Some(tidy(&seat.name, MOST_NAME))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| "?".to_owned());
        Self { machine, name, token }
    }

    pub fn is_namesake(&self, other: &Self) -> bool {
        (self.machine, &self.name) == (other.machine, &other.name)
    }
}

/// Who has had a seat last.
struct Occupant {
    who: Identity,
    presence: Presence,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Seated,
    /// The link was lost at this time, with no goodbye.
    DroppedOut(Instant),
    Left,
}

impl Occupant {
    fn is_away(&self) -> bool {
        self.presence != Presence::Seated
    }
}

pub struct Round {
    pub number: u32,
    pub relay: Box<dyn Relay>,
    pub running: bool,
    /// Its level has changed since it began.
    pub is_revised: bool,
    /// A change of level that has to wait for the next match.
    pub successor: Option<crate::content::Level>,
    /// The orbs of the players at the host's own machine.
    pub own: Vec<SubjectId>,
    /// It stands still, and waits for a player to come back.
    pub is_paused: bool,
    /// Its level has changed since the last tick, which the next one must tell.
    pub has_untold_revision: bool,
    seats: Vec<Occupant>,
}

impl Round {
    pub fn new(number: u32, relay: Box<dyn Relay>) -> Self {
        Self {
            number,
            relay,
            running: true,
            is_revised: false,
            successor: None,
            own: Vec::new(),
            is_paused: false,
            has_untold_revision: false,
            seats: Vec::new(),
        }
    }

    /// The empty seats by index, each with who has had it last.
    fn empty_seats(&self) -> impl Iterator<Item = (usize, &Identity)> {
        let empty = self.seats.iter().enumerate().filter(|(_, occupant)| occupant.is_away());
        empty.map(|(index, occupant)| (index, &occupant.who))
    }

    fn own_seat(&self, who: &Identity) -> Option<usize> {
        let of_namesakes = self.empty_seats().filter(|(_, had)| had.is_namesake(who));
        of_namesakes.min_by_key(|(_, had)| had.token != who.token).map(|(index, _)| index)
    }

    /// Whether they can be seated without taking the seat of somebody who may come back.
    pub fn has_room_for(&self, who: &Identity) -> bool {
        let spare = self.empty_seats().any(|(_, had)| had.machine.is_none());
        spare || self.seats.len() < SubjectId::MOST_SEATS || self.own_seat(who).is_some()
    }

    /// Their own seat if they have had one, or else a new one, or else one that a bot or at last a person has left.
    pub fn seat(&mut self, who: &Identity, seat: Seat, controls: Option<Controls>) -> Option<SubjectId> {
        let own = self.own_seat(who);
        let unused = Some(self.seats.len()).filter(|&count| count < SubjectId::MOST_SEATS);
        let abandoned =
            self.empty_seats().min_by_key(|(_, had)| had.machine.is_some()).map(|(index, _)| index);
        let index = own.or(unused).or(abandoned)?;
        let occupant = Occupant { who: who.clone(), presence: Presence::Seated };
        match self.seats.get_mut(index) {
            Some(earlier) => *earlier = occupant,
            None => self.seats.push(occupant),
        }
        let orb = SubjectId::seat(index);
        self.relay.live_mut().seat(Seating { orb, seat: Some(seat), keep: own.is_some() }, controls);
        Some(orb)
    }

    pub fn unseat(&mut self, orb: SubjectId) {
        self.set_presence(orb, Presence::Left);
        self.relay.live_mut().seat(Seating { orb, seat: None, keep: true }, None);
    }

    /// Marks an empty seat as one whose player did not mean to go.
    pub fn hold(&mut self, orb: SubjectId, now: Instant) {
        self.set_presence(orb, Presence::DroppedOut(now));
    }

    /// Whether somebody has dropped out so lately that they are still waited for.
    pub fn holds_a_seat(&self, now: Instant) -> bool {
        let is_held = |presence| matches!(presence, Presence::DroppedOut(since) if now < since + SEAT_HOLD);
        self.seats.iter().any(|occupant| is_held(occupant.presence))
    }

    fn set_presence(&mut self, orb: SubjectId, presence: Presence) {
        if let Some(occupant) = self.seats.get_mut(orb.seat_index()) {
            occupant.presence = presence;
        }
    }

    /// Lets a guest follow the match from here on.
    pub fn admit(&mut self, peer: PeerId, orb: Option<SubjectId>, server: &mut Server) {
        let (snapshot, setup) = (self.relay.admit(peer, orb), self.relay.live().setup().clone());
        server.send(peer, &Down::Start { number: self.number, setup, snapshot, orb });
    }

    pub fn end(&mut self, server: &mut Server) -> Result<()> {
        self.relay.end(server);
        self.running = false;
        self.relay.live_mut().finish()
    }
}
