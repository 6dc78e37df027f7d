//! One match on the host, and who has which seat in it.

use std::net::IpAddr;

use anyhow::Result;

use super::protocol::{Down, MOST_NAME, tidy};
use super::relay::Relay;
use crate::game::Controls;
use crate::net::{PeerId, Server};
use crate::sim::{Seat, Seating, SubjectId};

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
    /// Who has had each seat, and whether they are still in it.
    seats: Vec<(Identity, bool)>,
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
            seats: Vec::new(),
        }
    }

    fn own_seat(&self, who: &Identity) -> Option<usize> {
        let left = self.seats.iter().enumerate().filter(|(_, (had, taken))| !taken && had.is_namesake(who));
        left.min_by_key(|(_, (had, _))| had.token != who.token).map(|seat| seat.0)
    }

    /// Whether they can be seated without taking the seat of somebody who may come back.
    pub fn has_room_for(&self, who: &Identity) -> bool {
        let spare = self.seats.iter().any(|(had, taken)| !taken && had.machine.is_none());
        spare || self.seats.len() < SubjectId::MOST_SEATS || self.own_seat(who).is_some()
    }

    /// Their own seat if they have had one, or else a new one, or else one that a bot or at last a person has left.
    pub fn seat(&mut self, who: &Identity, seat: Seat, controls: Option<Controls>) -> Option<SubjectId> {
        let own = self.own_seat(who);
        let unused = Some(self.seats.len()).filter(|&count| own.is_none() && count < SubjectId::MOST_SEATS);
        self.seats.extend(unused.map(|_| (who.clone(), false)));
        let left = self.seats.iter().enumerate().filter(|(_, (_, taken))| !taken);
        let index =
            own.or(unused).or(left.min_by_key(|(_, (had, _))| had.machine.is_some()).map(|seat| seat.0))?;
        self.seats[index] = (who.clone(), true);
        let orb = SubjectId::seat(index);
        self.relay.live_mut().seat(Seating { orb, seat: Some(seat), keep: own.is_some() }, controls);
        Some(orb)
    }

    pub fn unseat(&mut self, orb: SubjectId) {
        (0..self.seats.len())
            .filter(|&index| SubjectId::seat(index) == orb)
            .for_each(|index| self.seats[index].1 = false);
        self.relay.live_mut().seat(Seating { orb, seat: None, keep: true }, None);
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
