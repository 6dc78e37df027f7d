//! A guest's end: knocks until the host answers, then keeps the link to it.

use std::hash::{BuildHasher, RandomState};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::datagram::{Greeting, PROTOCOL, Port, proof};
use super::link::Link;
use super::{Parting, Traffic, Wire};

const KNOCK_GAP: Duration = Duration::from_millis(150);
const PATIENCE: Duration = Duration::from_secs(10);
/// The longest message from a host, which is a level with its files.
const MOST_MESSAGE: usize = 64 << 20;

pub struct Client {
    port: Port,
    host: SocketAddr,
    password: String,
    nonce: [u8; 16],
    key: Option<u64>,
    /// When it first knocked, and when it will next.
    knocking: Option<(Instant, Instant)>,
    link: Option<Link>,
    parting: Option<Parting>,
}

impl Client {
    pub fn new(wire: Wire, host: SocketAddr, password: String) -> Self {
        let nonce = (u128::from(RandomState::new().hash_one(0)) << 64
            | u128::from(RandomState::new().hash_one(1)))
        .to_le_bytes();
        Self {
            port: Port::new(wire),
            host,
            password,
            nonce,
            key: None,
            knocking: None,
            link: None,
            parting: None,
        }
    }

    pub fn traffic(&self) -> Traffic {
        self.port.traffic
    }

    pub fn is_linked(&self) -> bool {
        self.link.is_some()
    }

    /// Whether the host has missed several of its turns to speak.
    pub fn is_unheard(&self, now: Instant) -> bool {
        self.link.as_ref().is_some_and(|link| link.silence(now) > Duration::from_millis(1200))
    }

    pub fn parting(&self) -> Option<Parting> {
        self.parting
    }

    /// How much of a long message has come, from 0 to 1.
    pub fn progress(&self) -> Option<f32> {
        self.link.as_ref()?.progress().map(|(have, length)| have as f32 / length.max(1) as f32)
    }

    /// Does nothing before the host has answered.
    pub fn send(&mut self, message: &impl Serialize) {
        self.link.iter_mut().for_each(|link| link.send(message));
    }

    pub fn part(&mut self, why: Parting) {
        self.parting.get_or_insert(why);
    }

    /// What came before a goodbye is still handed over.
    pub fn poll<M: DeserializeOwned>(&mut self, now: Instant) -> Vec<M> {
        self.port.drain(|_, from, datagram| match (Greeting::decode(datagram), &mut self.link) {
            _ if from != self.host => {}
            (None, Some(link)) => link.hear(datagram, now),
            (Some(Greeting::Challenge { nonce, key }), None) if nonce == self.nonce => {
                self.key = Some(key);
                self.knocking = self.knocking.map(|(first, _)| (first, now));
            }
            (Some(Greeting::Welcome { key }), None) if Some(key) == self.key => {
                self.link = Some(Link::new(from, key, now))
            }
            (Some(Greeting::Refused { nonce, why }), None) if nonce == self.nonce => {
                _ = self.parting.get_or_insert(why)
            }
            (Some(Greeting::Goodbye { key, why }), _) if Some(key) == self.key => {
                _ = self.parting.get_or_insert(why)
            }
            _ => {}
        });
        // Before the link stands, nothing listening only means that the host has not started yet.
        if std::mem::take(&mut self.port.refused) && self.link.is_some() {
            self.part(Parting::Left);
        }
        let received = std::iter::from_fn(|| self.link.as_mut()?.receive(MOST_MESSAGE).transpose());
        let mut failure = None;
        let messages =
            received.map_while(|message| message.map_err(|why| failure = Some(why)).ok()).collect();
        self.parting = self.parting.or(failure);
        messages
    }

    /// Sends what is due. Call this every tick.
    pub fn flush(&mut self, now: Instant) {
        let (first, next) = *self.knocking.get_or_insert((now, now));
        match &mut self.link {
            _ if self.parting.is_some() => {}
            Some(link) => self.parting = link.flush(&mut self.port, now).err(),
            None if now - first > PATIENCE => self.part(Parting::NoAnswer),
            None if now >= next => {
                let nonce = self.nonce;
                let proven = |key| Greeting::Proof { nonce, key, proof: proof(key, &self.password) };
                self.port.send(
                    self.host,
                    &self.key.map_or(Greeting::Hello { protocol: PROTOCOL, nonce }, proven).encode(),
                );
                self.knocking = Some((first, now + KNOCK_GAP));
            }
            None => {}
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // Who has lost the link has not left, and wants the seat held.
        if self.parting == Some(Parting::Silent) {
            return;
        }
        for key in self.key.into_iter().cycle().take(3) {
            self.port.send(self.host, &Greeting::Goodbye { key, why: Parting::Left }.encode());
        }
    }
}
