//! One match on the host: who has which seat, and each guest's ticks in and out.

use std::collections::BTreeMap;
use std::net::IpAddr;

use anyhow::Result;

use super::feed::Feed;
use super::protocol::Down;
use crate::game::{Controls, Live, Match};
use crate::maze::{Escort, History, Seat, Seating, Snapshot, Stride};
use crate::net::{PeerId, Playout, Server};
use crate::sim::{SubjectId, Tick};

/// A guest can make up for this many ticks that it has missed, but can never get ahead of the clock by more.
const MOST_OWED: usize = 9 * Tick::PER_SECOND as usize;
/// Clocks differ a little, so a guest is granted one tick more in this many.
const DRIFT: u32 = 100;

/// Who comes back from the same machine under the same name gets the same seat.
pub type Identity = (Option<IpAddr>, String);

struct Follower {
    feed: Feed,
    orb: Option<(SubjectId, Escort)>,
    strides: Playout<Stride>,
    /// The ticks that its orb may still run.
    owed: usize,
}

pub struct Round {
    pub number: u32,
    pub live: Live,
    pub running: bool,
    /// Who has had each seat, and whether they are still in it.
    seats: Vec<(Identity, bool)>,
    followers: BTreeMap<PeerId, Follower>,
    history: History,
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
        }
    }

    /// Their own seat if they have had one, or else a new one, or else one that somebody has left.
    pub fn seat(&mut self, who: &Identity, seat: Seat, controls: Option<Controls>) -> Option<SubjectId> {
        let own = self.seats.iter().position(|(had, taken)| had == who && !taken);
        if own.is_none() && self.seats.len() < SubjectId::MOST_SEATS {
            self.seats.push((who.clone(), false));
        }
        let index = own.or_else(|| self.seats.iter().rposition(|seat| !seat.1))?;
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
            .insert(peer, Follower { feed: Feed::default(), orb, strides: Playout::default(), owed: 0 });
    }

    pub fn forget(&mut self, peer: PeerId) {
        self.followers.remove(&peer);
    }

    /// Says whether the guest has kept within what any clock could have run.
    pub fn hear(&mut self, peer: PeerId, strides: Vec<Stride>) -> bool {
        self.followers.get_mut(&peer).filter(|it| it.orb.is_some()).is_none_or(|follower| {
            follower.strides.extend(strides);
            follower.strides.waiting() <= 2 * MOST_OWED
        })
    }

    pub fn step(&mut self, server: &mut Server) -> Result<()> {
        let spare = usize::from(self.live.simulation().tick().0.is_multiple_of(DRIFT));
        for Follower { orb, strides, owed, .. } in self.followers.values_mut() {
            let Some((_, escort)) = orb else { continue };
            *owed = (*owed + 1 + spare).min(MOST_OWED);
            let due = strides.due(*owed);
            *owed -= due.len();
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
