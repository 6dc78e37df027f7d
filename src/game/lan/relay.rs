//! The host's match, with each guest's ticks on their way in and out.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;

use super::feed::Feed;
use super::protocol::{Down, Packed};
use crate::content::Level;
use crate::game::games::{Playable, as_its_game};
use crate::game::live::Hosted;
use crate::game::{Controls, Live, Match};
use crate::net::{PeerId, Playout, Server};
use crate::sim::{History, Setup, Stride, SubjectId, Tick};

/// A guest can make up for this many ticks that it has missed, but can never get ahead of the clock by more.
const MOST_OWED: f32 = 9.0 * Tick::PER_SECOND as f32;
/// Clocks differ a little, so a guest's may run this much faster.
const DRIFT: f32 = 1.01;

pub trait Relay {
    fn live(&self) -> &dyn Live;

    fn live_mut(&mut self) -> &mut dyn Live;

    /// Lets a guest follow the match from here on, and returns the keyframe that it starts from.
    fn admit(&mut self, peer: PeerId, orb: Option<SubjectId>) -> Packed;

    fn forget(&mut self, peer: PeerId);

    /// Says whether the strides make sense, and keep within what any clock could have run.
    fn hear(&mut self, peer: PeerId, strides: &Packed) -> bool;

    fn step(&mut self, server: &mut Server, now: Instant) -> Result<()>;

    /// Sends every guest the last of the match.
    fn end(&mut self, server: &mut Server);
}

pub fn begin(level: Level, setup: Setup) -> Box<dyn Relay> {
    as_its_game!(level, |level| Box::new(Relaying::new(level, setup)))
}

struct Follower<G: Playable> {
    feed: Feed<G>,
    orb: Option<SubjectId>,
    escort: G::Escort,
    strides: Playout<Stride<G::Message>>,
    /// The ticks that its orb may still run.
    owed: f32,
}

struct Relaying<G: Playable> {
    live: Hosted<G>,
    followers: BTreeMap<PeerId, Follower<G>>,
    history: History,
    stepped: Option<Instant>,
}

impl<G: Playable> Relaying<G> {
    fn new(level: Arc<G>, setup: Setup) -> Self {
        let live = Hosted::new(level, setup, Controls::Person);
        Self { live, followers: BTreeMap::new(), history: History::default(), stepped: None }
    }
}

impl<G: Playable> Relay for Relaying<G> {
    fn live(&self) -> &dyn Live {
        &self.live
    }

    fn live_mut(&mut self) -> &mut dyn Live {
        &mut self.live
    }

    fn admit(&mut self, peer: PeerId, orb: Option<SubjectId>) -> Packed {
        let (feed, escort, strides) = Default::default();
        self.followers.insert(peer, Follower { feed, orb, escort, strides, owed: 0.0 });
        Packed::of(&self.live.table.public_keyframe())
    }

    fn forget(&mut self, peer: PeerId) {
        self.followers.remove(&peer);
    }

    fn hear(&mut self, peer: PeerId, strides: &Packed) -> bool {
        let Some(follower) = self.followers.get_mut(&peer).filter(|it| it.orb.is_some()) else { return true };
        let Some(strides) = strides.unpack::<Vec<_>>() else { return false };
        follower.strides.extend(strides);
        follower.strides.waiting() as f32 <= 2.0 * MOST_OWED
    }

    /// Guests are owed ticks by the real clock, as the host's own may have stalled.
    fn step(&mut self, server: &mut Server, now: Instant) -> Result<()> {
        let elapsed = self.stepped.replace(now).map_or(0.0, |last| (now - last).as_secs_f32());
        for Follower { orb, escort, strides, owed, .. } in self.followers.values_mut() {
            let Some(orb) = *orb else { continue };
            *owed = (*owed + elapsed * Tick::PER_SECOND as f32 * DRIFT).min(MOST_OWED);
            let due = strides.due(*owed as usize);
            *owed -= due.len() as f32;
            let mail = G::escort(escort, orb, due, self.live.world(), &self.history);
            self.live.inbox.extend(mail);
        }
        let stepped = self.live.step();
        self.history.note(G::whereabouts(self.live.world()));
        for (&peer, Follower { feed, orb, .. }) in &mut self.followers {
            let batch = feed.take(&self.live.table.simulation, self.history.latest(), *orb);
            batch.iter().for_each(|batch| server.send(peer, batch));
        }
        stepped
    }

    fn end(&mut self, server: &mut Server) {
        for (peer, mut follower) in std::mem::take(&mut self.followers) {
            [follower.feed.rest(), Down::End].iter().for_each(|message| server.send(peer, message));
        }
    }
}
