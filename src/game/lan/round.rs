//! One match on the host: who has which seat, and each guest's ticks in and out.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Instant;

use anyhow::Result;

use super::feed::Feed;
use super::protocol::{Down, MOST_NAME, tidy};
use crate::game::{Controls, Live, Match};
use crate::maze::{Escort, History, Seat, Seating, Snapshot, Stride};
use crate::net::{PeerId, Playout, Server};
use crate::sim::{SubjectId, Tick};

/// A guest can make up for this many ticks that it has missed, but can never get ahead of the clock by more.
const MOST_OWED: f32 = 9.0 * Tick::PER_SECOND as f32;
/// Clocks differ a little, so a guest's may run this much faster.
const DRIFT: f32 = 1.01;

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

struct Follower {
    feed: Feed,
    orb: Option<(SubjectId, Escort)>,
    strides: Playout<Stride>,
    /// The ticks that its orb may still run.
    owed: f32,
}

pub struct Round {
    pub number: u32,
    pub live: Live,
    pub running: bool,
    /// Who has had each seat, and whether they are still in it.
    seats: Vec<(Identity, bool)>,
    followers: BTreeMap<PeerId, Follower>,
    history: History,
    stepped: Option<Instant>,
}

impl Round {
    pub fn new(number: u32, live: Live) -> Self {
        Self {
            number,
            live,
            running: true,
            seats: Vec::new(),
            followers: BTreeMap::new(),
            history: History::default(),
            stepped: None,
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
        self.live.seat(Seating { orb, seat: Some(seat), keep: own.is_some() }, controls);
        Some(orb)
    }

    pub fn unseat(&mut self, orb: SubjectId) {
        (0..self.seats.len())
            .filter(|&index| SubjectId::seat(index) == orb)
            .for_each(|index| self.seats[index].1 = false);
        self.live.seat(Seating { orb, seat: None, keep: true }, None);
    }

    /// Lets a guest follow the match from here on.
    pub fn admit(&mut self, peer: PeerId, orb: Option<SubjectId>, server: &mut Server) {
        let snapshot = Box::new(Snapshot::take(&self.live.simulation().world));
        server.send(
            peer,
            &Down::Start { number: self.number, setup: self.live.setup().clone(), snapshot, orb },
        );
        let orb = orb.map(|orb| (orb, Escort::new(orb)));
        self.followers
            .insert(peer, Follower { feed: Feed::default(), orb, strides: Playout::default(), owed: 0.0 });
    }

    pub fn forget(&mut self, peer: PeerId) {
        self.followers.remove(&peer);
    }

    /// Says whether the guest has kept within what any clock could have run.
    pub fn hear(&mut self, peer: PeerId, strides: Vec<Stride>) -> bool {
        self.followers.get_mut(&peer).filter(|it| it.orb.is_some()).is_none_or(|follower| {
            follower.strides.extend(strides);
            follower.strides.waiting() as f32 <= 2.0 * MOST_OWED
        })
    }

    /// Guests are owed ticks by the real clock, as the host's own may have stalled.
    pub fn step(&mut self, server: &mut Server, now: Instant) -> Result<()> {
        let elapsed = self.stepped.replace(now).map_or(0.0, |last| (now - last).as_secs_f32());
        for Follower { orb, strides, owed, .. } in self.followers.values_mut() {
            let Some((_, escort)) = orb else { continue };
            *owed = (*owed + elapsed * Tick::PER_SECOND as f32 * DRIFT).min(MOST_OWED);
            let due = strides.due(*owed as usize);
            *owed -= due.len() as f32;
            self.live.deliver(escort.follow(due, &self.live.simulation().world, &self.history));
        }
        let stepped = self.live.step();
        self.history.note(&self.live.simulation().world);
        for (&peer, Follower { feed, orb, .. }) in &mut self.followers {
            feed.take(self.live.simulation(), orb.as_ref().map(|it| it.0))
                .iter()
                .for_each(|batch| server.send(peer, batch));
        }
        stepped
    }

    pub fn end(&mut self, server: &mut Server) -> Result<()> {
        for (peer, mut follower) in std::mem::take(&mut self.followers) {
            [follower.feed.rest(), Down::End].iter().for_each(|message| server.send(peer, message));
        }
        self.running = false;
        self.live.finish()
    }
}
