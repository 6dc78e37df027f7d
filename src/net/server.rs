//! The host's end: lets guests in, and keeps a link to each.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::datagram::{Greeting, PROTOCOL, Port, proof};
use super::link::Link;
use super::{Parting, Traffic, Wire};

const MOST_LINKS: usize = 32;
/// The longest message from a guest unless more is allowed, and the most that a guest may leave unconfirmed.
const MOST_MESSAGE: usize = 4096;
const MOST_BACKLOG: usize = 96 << 20;
/// The most greetings answered, and messages taken from one guest, in a poll.
const MOST_GREETINGS: usize = 64;
const MOST_MESSAGES: usize = 1024;
/// How many ended links are remembered, so that a late datagram cannot bring one back.
const REMEMBERED: usize = 256;

/// Never used twice by one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId(u64);

pub enum Arrival<M> {
    Message(PeerId, M),
    Gone(PeerId, Parting),
}

pub struct Server {
    pub most_message: usize,
    port: Port,
    password: String,
    secret: RandomState,
    links: BTreeMap<PeerId, Link>,
    /// With when each began, until its first message: a link that never speaks must not hold a place.
    mute: BTreeMap<PeerId, Instant>,
    ended: VecDeque<(u64, Parting)>,
    gone: Vec<(PeerId, Parting)>,
    peers_so_far: u64,
}

impl Server {
    pub fn new(wire: Wire, password: String) -> Self {
        let (links, mute, ended, gone) = Default::default();
        Self {
            most_message: MOST_MESSAGE,
            port: Port::new(wire),
            password,
            secret: RandomState::new(),
            links,
            mute,
            ended,
            gone,
            peers_so_far: 0,
        }
    }

    pub fn traffic(&self) -> Traffic {
        self.port.traffic
    }

    pub fn local_address(&self) -> Option<SocketAddr> {
        self.port.wire.local_addr().ok()
    }

    pub fn address(&self, peer: PeerId) -> Option<SocketAddr> {
        self.links.get(&peer).map(|link| link.address)
    }

    pub fn round_trip(&self, peer: PeerId) -> Option<Duration> {
        self.links.get(&peer).map(|link| link.round_trip)
    }

    pub fn silence(&self, peer: PeerId, now: Instant) -> Option<Duration> {
        self.links.get(&peer).map(|link| link.silence(now))
    }

    /// Whether every guest has confirmed all that was sent.
    pub fn is_flushed(&self) -> bool {
        self.links.values().all(|link| link.backlog() == 0)
    }

    pub fn send(&mut self, peer: PeerId, message: &impl Serialize) {
        self.links.entry(peer).and_modify(|link| link.send(message));
    }

    /// Sends a datagram that belongs to no link.
    pub fn broadcast(&mut self, to: SocketAddr, datagram: &[u8]) {
        self.port.send(to, datagram);
    }

    /// Ends a link, and tells its peer why. The next poll reports it as gone.
    pub fn dismiss(&mut self, peer: PeerId, why: Parting) {
        let Some(link) = self.links.remove(&peer) else { return };
        (0..3).for_each(|_| self.port.send(link.address, &Greeting::Goodbye { key: link.key, why }.encode()));
        self.mute.remove(&peer);
        self.ended.truncate(REMEMBERED);
        self.ended.push_front((link.key, why));
        self.gone.push((peer, why));
    }

    pub fn poll<M: DeserializeOwned>(&mut self, now: Instant) -> Vec<Arrival<M>> {
        let mut greetings = Vec::new();
        self.port.drain(|_, from, datagram| {
            let link = self.links.values_mut().find(|link| link.address == from);
            match (Greeting::decode(datagram), link) {
                (Some(greeting), link)
                    if greetings.len() < MOST_GREETINGS * (1 + usize::from(link.is_some())) =>
                {
                    greetings.push((from, greeting))
                }
                (None, Some(link)) => link.hear(datagram, now),
                _ => {}
            }
        });
        let (mut arrivals, mut garbled) = (Vec::new(), Vec::new());
        for (&peer, link) in &mut self.links {
            for (count, received) in
                std::iter::from_fn(|| link.receive(self.most_message).transpose()).enumerate()
            {
                let Some(message) = received.ok().filter(|_| count < MOST_MESSAGES) else {
                    garbled.push(peer);
                    break;
                };
                self.mute.remove(&peer);
                arrivals.push(Arrival::Message(peer, message));
            }
        }
        garbled.into_iter().for_each(|peer| self.dismiss(peer, Parting::Garbled));
        for (from, greeting) in greetings {
            if let Some(answer) = self.greet(from, greeting, now) {
                self.port.send(from, &answer.encode());
            }
        }
        arrivals.extend(self.gone.drain(..).map(|(peer, why)| Arrival::Gone(peer, why)));
        arrivals
    }

    /// Sends what is due. Call this every tick.
    pub fn flush(&mut self, now: Instant) {
        let mut failed = Vec::new();
        for (&peer, link) in &mut self.links {
            let mute = self.mute.get(&peer).is_some_and(|&since| now - since > Duration::from_secs(10));
            if link.flush(&mut self.port, now).is_err() || mute || link.backlog() > MOST_BACKLOG {
                failed.push(peer);
            }
        }
        failed.into_iter().for_each(|peer| self.dismiss(peer, Parting::Silent));
    }

    fn greet(&mut self, from: SocketAddr, greeting: Greeting, now: Instant) -> Option<Greeting> {
        let known =
            self.links.iter().find(|(_, link)| link.address == from).map(|(&peer, link)| (peer, link.key));
        Some(match greeting {
            Greeting::Hello { protocol: PROTOCOL, nonce } => {
                Greeting::Challenge { nonce, key: self.secret.hash_one((from, nonce)) }
            }
            Greeting::Hello { nonce, .. } => Greeting::Refused { nonce, why: Parting::Version },
            Greeting::Proof { nonce, key, proof: given } if key == self.secret.hash_one((from, nonce)) => {
                let ended = self.ended.iter().find(|ended| ended.0 == key).map(|ended| ended.1);
                let wrong = (!self.password.is_empty() && given != proof(key, &self.password))
                    .then_some(Parting::Password);
                let full = (known.is_none() && self.links.len() >= MOST_LINKS).then_some(Parting::Full);
                if let Some(why) = ended.or(wrong).or(full) {
                    return Some(Greeting::Refused { nonce, why });
                }
                if known.is_none_or(|known| known.1 != key) {
                    // The same address with a new key is a program that has started again.
                    known.into_iter().for_each(|(old, _)| self.dismiss(old, Parting::Silent));
                    self.peers_so_far += 1;
                    self.links.insert(PeerId(self.peers_so_far), Link::new(from, key, now));
                    self.mute.insert(PeerId(self.peers_so_far), now);
                }
                Greeting::Welcome { key }
            }
            Greeting::Goodbye { key, .. } => {
                self.dismiss(known.filter(|known| known.1 == key)?.0, Parting::Left);
                return None;
            }
            _ => return None,
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        while let Some(&peer) = self.links.keys().next() {
            self.dismiss(peer, Parting::Left);
        }
    }
}
