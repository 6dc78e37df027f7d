//! What travels in a datagram: a step of the handshake, or a link's packet under the link's key.

use std::io;
use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Traffic, Wire};

/// Rises whenever the messages or the game's rules change, as both sides must run the same ones.
pub const PROTOCOL: u16 = 5;
const MAGIC: &[u8] = b"\0orbarium";
const HEADERS: u64 = 28;
/// The most datagrams read in one poll, so that a flood cannot hold up the game.
const MOST_A_POLL: usize = 4096;

/// Why a link has ended, or never began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Parting {
    #[error("the host runs another version of Orbarium")]
    Version,
    #[error("the game is full")]
    Full,
    #[error("the password is wrong")]
    Password,
    #[error("the host has removed you from the game")]
    Removed,
    #[error("the host has left")]
    Left,
    #[error("the connection is lost")]
    Silent,
    #[error("no game answers at that address")]
    NoAnswer,
    #[error("the other side sent something that makes no sense")]
    Garbled,
}

/// `Hello` and `Refused` keep their places and shapes in every version, so that any two can tell each other apart.
#[derive(Debug, Serialize, Deserialize)]
pub enum Greeting {
    /// Longer than any answer, so that a forged sender gains nothing.
    Hello {
        protocol: u16,
        nonce: [u8; 16],
    },
    Refused {
        nonce: [u8; 16],
        why: Parting,
    },
    /// Only who really is at an address learns the key, and the host keeps nothing until it comes back.
    Challenge {
        nonce: [u8; 16],
        key: u64,
    },
    Proof {
        nonce: [u8; 16],
        key: u64,
        proof: [u8; 32],
    },
    Welcome {
        key: u64,
    },
    Goodbye {
        key: u64,
        why: Parting,
    },
}

impl Greeting {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &postcard::to_stdvec(self).expect("a greeting can be encoded")].concat();
        if let Self::Hello { .. } = self {
            bytes.resize(64, 0);
        }
        bytes
    }

    pub fn decode(datagram: &[u8]) -> Option<Self> {
        let greeting = postcard::from_bytes(datagram.strip_prefix(MAGIC)?).ok()?;
        (datagram.len() >= 64 || !matches!(greeting, Self::Hello { .. })).then_some(greeting)
    }
}

/// The password itself never travels.
pub fn proof(key: u64, password: &str) -> [u8; 32] {
    hmac_sha256::HMAC::mac(key.to_le_bytes(), password)
}

/// Adds a checksum that only the link's two ends can make, which keeps out damage, strangers and earlier links.
pub fn seal(key: u64, mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend((xxh3_64_with_seed(&bytes, key) as u32).to_le_bytes());
    bytes
}

pub fn unseal(key: u64, datagram: &[u8]) -> Option<&[u8]> {
    let (bytes, check) = datagram.split_last_chunk()?;
    ((xxh3_64_with_seed(bytes, key) as u32).to_le_bytes() == *check).then_some(bytes)
}

/// A wire that counts what it carries.
pub struct Port {
    pub wire: Wire,
    pub traffic: Traffic,
    /// The other end's machine has said that nothing listens there.
    pub refused: bool,
}

impl Port {
    pub fn new(wire: Wire) -> Self {
        Self { wire, traffic: Traffic::default(), refused: false }
    }

    /// A datagram that cannot be sent is as good as lost, which links can bear.
    pub fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        self.traffic.bytes_sent += datagram.len() as u64 + HEADERS;
        let sent = self.wire.send_packet(&to, datagram);
        self.refused |= sent.is_err_and(|error| is_refusal(&error));
    }

    /// Hands over the datagrams that are waiting.
    pub fn drain(&mut self, mut each: impl FnMut(&mut Self, SocketAddr, &[u8])) {
        let mut buffer = [0; 1500];
        for _ in 0..MOST_A_POLL {
            match self.wire.receive_packet(&mut buffer) {
                Ok((datagram, from)) => {
                    self.traffic.bytes_received += datagram.len() as u64 + HEADERS;
                    each(self, from, datagram);
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                Err(error) => self.refused |= is_refusal(&error),
            }
        }
    }
}

/// Windows calls it a reset.
fn is_refusal(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::ConnectionRefused | io::ErrorKind::ConnectionReset)
}
