//! A reliable, ordered stream of messages to one peer.
//!
//! laminar orders, acknowledges and in the end resends. This adds what it lacks: a resend timer, a bound on what
//! it buffers, and messages of any size, since its own fragments arrive damaged.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use laminar::{
    Config, Connection, ConnectionMessenger, OrderingGuarantee, Packet, SocketEvent, VirtualConnection,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Parting;
use super::datagram::{Port, seal, unseal};

const PAYLOAD: usize = 1000;
/// The most packets that may be unconfirmed, and the most that are sent new or again in one flush.
const WINDOW: usize = 256;
const BURST: usize = 16;
/// The window shrinks to this while confirmations take `QUEUED` longer than the quickest, as on a slow line.
const LEAST_WINDOW: usize = 12;
const QUEUED: Duration = Duration::from_millis(70);
/// The most datagrams taken from the peer between two flushes.
const MOST_HEARD: u32 = 512;
const TIMEOUT: Duration = Duration::from_secs(8);
const PING_GAP: Duration = Duration::from_millis(500);
/// A confirmation waits this long for a packet to ride on.
const CONFIRM_DELAY: Duration = Duration::from_millis(40);

/// The first byte of a datagram; a greeting's is zero.
const WHOLE: u8 = 1;
const GAP: u8 = 2;
/// The payloads of packets outside the stream.
const PING: u8 = 1;
const PONG: u8 = 2;
const NOTHING: u8 = 0;

/// Collects what laminar wants sent and what it has delivered.
struct Exchange {
    config: Config,
    outgoing: Vec<Vec<u8>>,
    delivered: Vec<Packet>,
}

impl ConnectionMessenger<SocketEvent> for Exchange {
    fn config(&self) -> &Config {
        &self.config
    }

    fn send_event(&mut self, _: &SocketAddr, event: SocketEvent) {
        if let SocketEvent::Packet(packet) = event {
            self.delivered.push(packet);
        }
    }

    fn send_packet(&mut self, _: &SocketAddr, payload: &[u8]) {
        self.outgoing.push(payload.to_vec());
    }
}

struct Unconfirmed {
    packet: Vec<u8>,
    sent: Instant,
    repeats: u32,
}

pub struct Link {
    pub address: SocketAddr,
    pub key: u64,
    pub round_trip: Duration,
    connection: VirtualConnection,
    exchange: Exchange,
    outbox: VecDeque<u8>,
    unconfirmed: VecDeque<Unconfirmed>,
    inbox: VecDeque<u8>,
    /// Packets of the stream that the peer has confirmed, that have been delivered here, and that have been seen.
    confirmed: u16,
    delivered: u16,
    seen: u16,
    peer_has_gap: bool,
    window: usize,
    /// How long the quickest confirmation took, and the recent ones.
    quickest: Duration,
    usual: Duration,
    /// Since when the peer is owed a confirmation, and how many packets laminar has yet to acknowledge.
    owed: Option<Instant>,
    unacknowledged: u32,
    heard: (Instant, u32),
    ping: (Instant, u8),
    pong: Option<u8>,
}

impl Link {
    pub fn new(address: SocketAddr, key: u64, now: Instant) -> Self {
        let config = Config { fragment_reassembly_buffer_size: 1, ..Config::default() };
        Self {
            connection: VirtualConnection::new(address, &config, now),
            exchange: Exchange { config, outgoing: Vec::new(), delivered: Vec::new() },
            round_trip: Duration::from_millis(30),
            outbox: VecDeque::new(),
            unconfirmed: VecDeque::new(),
            inbox: VecDeque::new(),
            confirmed: 0,
            delivered: 0,
            seen: 0,
            peer_has_gap: false,
            window: 2 * LEAST_WINDOW,
            quickest: TIMEOUT,
            usual: Duration::ZERO,
            owed: None,
            unacknowledged: 0,
            heard: (now, 0),
            ping: (now, 0),
            pong: None,
            address,
            key,
        }
    }

    pub fn send(&mut self, message: &impl Serialize) {
        let framed =
            postcard::to_stdvec(message).and_then(|bytes| Ok((postcard::to_stdvec(&bytes.len())?, bytes)));
        let (length, bytes) = framed.expect("a message can be encoded");
        self.outbox.extend(length.into_iter().chain(bytes));
    }

    /// The bytes that the peer has not confirmed yet, roughly.
    pub fn backlog(&self) -> usize {
        self.outbox.len() + self.unconfirmed.iter().map(|it| it.packet.len()).sum::<usize>()
    }

    pub fn silence(&self, now: Instant) -> Duration {
        now - self.heard.0
    }

    /// The bytes that have come of the next message, and its length.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let head: Vec<u8> = self.inbox.iter().take(10).copied().collect();
        let (length, rest) = postcard::take_from_bytes::<usize>(&head).ok()?;
        Some((self.inbox.len() - (head.len() - rest.len()), length))
    }

    /// The next whole message. One that is announced as longer than `limit` ends the link.
    pub fn receive<M: DeserializeOwned>(&mut self, limit: usize) -> Result<Option<M>, Parting> {
        match self.progress() {
            None if self.inbox.len() >= 10 => Err(Parting::Garbled),
            Some((_, length)) if length > limit => Err(Parting::Garbled),
            Some((have, length)) if have >= length => {
                let head = self.inbox.len() - have;
                let bytes: Vec<u8> = self.inbox.drain(..head + length).skip(head).collect();
                postcard::from_bytes(&bytes).map(Some).map_err(|_| Parting::Garbled)
            }
            _ => Ok(None),
        }
    }

    pub fn hear(&mut self, datagram: &[u8], now: Instant) {
        let Some(&[kind, low, high, ref packet @ ..]) = unseal(self.key, datagram) else { return };
        if self.heard.1 >= MOST_HEARD || !self.admit(packet, now) {
            return;
        }
        self.heard = (now, self.heard.1 + 1);
        let newly = usize::from(u16::from_le_bytes([low, high]).wrapping_sub(self.confirmed));
        if newly <= self.unconfirmed.len() {
            // A gap holds up the confirmation of all behind it, which says nothing about the line.
            let confirmed: Vec<Unconfirmed> = self.unconfirmed.drain(..newly).collect();
            if let Some(last) = confirmed.last().filter(|_| confirmed.iter().all(|it| it.repeats == 0)) {
                self.pace(now - last.sent, newly);
            }
            self.confirmed = self.confirmed.wrapping_add(newly as u16);
            self.peer_has_gap = kind == GAP;
        }
        self.connection.process_packet(&mut self.exchange, packet, now);
        for packet in self.exchange.delivered.drain(..) {
            match (packet.order_guarantee(), packet.payload()) {
                (OrderingGuarantee::Ordered(_), bytes) => {
                    self.inbox.extend(bytes);
                    self.delivered = self.delivered.wrapping_add(1);
                }
                (_, &[PING, number]) => self.pong = Some(number),
                (_, &[PONG, number]) if number == self.ping.1 => {
                    let weight = if number == 1 { 1.0 } else { 0.3 };
                    self.round_trip =
                        self.round_trip.mul_f32(1.0 - weight) + (now - self.ping.0).mul_f32(weight);
                }
                _ => {}
            }
        }
    }

    fn pace(&mut self, took: Duration, packets: usize) {
        (self.quickest, self.usual) = (self.quickest.min(took), (self.usual + took) / 2);
        let window = if took > self.quickest + QUEUED {
            self.window.saturating_sub(packets)
        } else {
            self.window + packets
        };
        self.window = window.clamp(LEAST_WINDOW, WINDOW);
    }

    /// Lets through only the three sorts of packet that a link sends, and none so far ahead that laminar would
    /// keep it for ever. Its header is version (2 bytes), type, delivery, ordering, acknowledgements (8 bytes),
    /// place in the stream (2 bytes) and stream.
    fn admit(&mut self, packet: &[u8], now: Instant) -> bool {
        match *packet {
            [_, _, 0, 0 | 1, 0, ..] => true,
            [_, _, 0, 1, 2, _, _, _, _, _, _, _, _, high, low, 255, ..] => {
                let place = u16::from_be_bytes([high, low]);
                let ahead = place.wrapping_sub(self.delivered) as i16;
                let admitted = (-4096..WINDOW as i16).contains(&ahead);
                if admitted && place.wrapping_sub(self.seen) as i16 >= 0 {
                    self.seen = place.wrapping_add(1);
                }
                self.owed.get_or_insert(now);
                self.unacknowledged += 1;
                admitted
            }
            _ => false,
        }
    }

    /// Sends what is due. Call this every tick.
    pub fn flush(&mut self, port: &mut Port, now: Instant) -> Result<(), Parting> {
        self.heard.1 = 0;
        self.connection.update(&mut self.exchange, now);
        self.repeat(now);
        for _ in 0..BURST
            .min(self.window.saturating_sub(self.unconfirmed.len()))
            .min(self.outbox.len().div_ceil(PAYLOAD))
        {
            let bytes = self.outbox.drain(..self.outbox.len().min(PAYLOAD)).collect();
            self.dispatch(Packet::reliable_ordered(self.address, bytes, None), now);
            let packet = self.exchange.outgoing.last().cloned().unwrap_or_default();
            self.unconfirmed.push_back(Unconfirmed { packet, sent: now, repeats: 0 });
            self.unacknowledged = 0;
        }
        let gap = self.seen != self.delivered;
        self.keep_in_touch(gap, now);
        for packet in self.exchange.outgoing.drain(..) {
            let head = [&[if gap { GAP } else { WHOLE }][..], &self.delivered.to_le_bytes()].concat();
            port.send(self.address, &seal(self.key, [head, packet].concat()));
            self.owed = None;
        }
        let alive =
            self.silence(now) < TIMEOUT && usize::from(self.connection.packets_in_flight()) < 16 * WINDOW;
        if alive { Ok(()) } else { Err(Parting::Silent) }
    }

    /// Sends unconfirmed packets again as they were; laminar drops those that arrive twice.
    /// Only the oldest few go, as the others have most likely arrived and wait behind them.
    fn repeat(&mut self, now: Instant) {
        let (round_trip, most) =
            (self.round_trip.max(self.usual / 2), if self.silence(now) > 2 * PING_GAP { 1 } else { 4 });
        for (place, waiting) in self.unconfirmed.iter_mut().enumerate().take(most) {
            let patience = match place == 0 && self.peer_has_gap {
                true => round_trip * 3 / 4,
                false => (round_trip.max(self.usual) + 2 * CONFIRM_DELAY) * (1 + waiting.repeats.min(2)),
            };
            if now - waiting.sent > patience {
                self.exchange.outgoing.push(waiting.packet.clone());
                (waiting.sent, waiting.repeats) = (now, waiting.repeats + 1);
            }
        }
    }

    fn keep_in_touch(&mut self, gap: bool, now: Instant) {
        if let Some(number) = self.pong.take() {
            self.dispatch(Packet::unreliable(self.address, vec![PONG, number]), now);
        }
        if now - self.ping.0 >= PING_GAP {
            self.ping = (now, self.ping.1.wrapping_add(1));
            self.dispatch(Packet::unreliable(self.address, vec![PING, self.ping.1]), now);
        }
        // Only reliable packets carry laminar's acknowledgements, and each carries only the last 33.
        if self.unacknowledged >= 8 {
            self.dispatch(Packet::reliable_unordered(self.address, vec![NOTHING]), now);
            self.unacknowledged = 0;
        }
        if self.exchange.outgoing.is_empty()
            && self.owed.is_some_and(|since| gap || now - since >= CONFIRM_DELAY)
        {
            self.dispatch(Packet::unreliable(self.address, vec![NOTHING]), now);
        }
    }

    fn dispatch(&mut self, packet: Packet, now: Instant) {
        self.connection.process_event(&mut self.exchange, packet, now);
    }
}
