//! Finding games: a host calls out once a second on the networks that it listens on, and browsers listen.

use std::collections::BTreeMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use socket2::{Domain, Socket, Type};

use super::Server;
use super::address::interfaces;

const PORT: u16 = 10000;
const MAGIC: &[u8] = b"\0orbarium game 1";
const GAP: Duration = Duration::from_secs(1);
const MOST_GAMES: usize = 64;

/// Calls from the game's own socket, so that the sender's address is the one to join.
pub struct Beacon {
    /// Tells a browser that calls on several networks are one game.
    id: u64,
    due: Option<Instant>,
}

impl Default for Beacon {
    fn default() -> Self {
        Self { id: fastrand::u64(..), due: None }
    }
}

impl Beacon {
    pub fn call<A: Serialize>(&mut self, server: &mut Server, now: Instant, about: impl FnOnce() -> A) {
        let Some(own) = server.local_address().filter(|_| self.due.is_none_or(|due| now >= due)) else {
            return;
        };
        self.due = Some(now + GAP);
        let datagram =
            [MAGIC, &postcard::to_stdvec(&(self.id, about())).expect("an advert can be encoded")].concat();
        for interface in interfaces().filter(|it| own.ip().is_unspecified() || own.ip() == it.ip) {
            server.broadcast((interface.ip | !interface.netmask, PORT).into(), &datagram);
        }
    }
}

pub struct Browser<A> {
    socket: UdpSocket,
    games: BTreeMap<u64, (SocketAddr, A, Instant)>,
}

impl<A: DeserializeOwned> Browser<A> {
    /// Any number can be open on one machine.
    pub fn open() -> io::Result<Self> {
        let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
        socket.set_reuse_address(true)?;
        #[cfg(target_vendor = "apple")]
        socket.set_reuse_port(true)?;
        socket.set_nonblocking(true)?;
        socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, PORT)).into())?;
        Ok(Self { socket: socket.into(), games: BTreeMap::new() })
    }

    pub fn poll(&mut self, now: Instant) {
        self.games.retain(|_, game| now - game.2 < 4 * GAP);
        let mut buffer = [0; 512];
        for _ in 0..256 {
            let Ok((length, from)) = self.socket.recv_from(&mut buffer) else { break };
            let call = buffer[..length]
                .strip_prefix(MAGIC)
                .and_then(|call| postcard::from_bytes::<(u64, A)>(call).ok());
            if let Some((id, about)) =
                call.filter(|call| self.games.len() < MOST_GAMES || self.games.contains_key(&call.0))
            {
                let address = self.games.get(&id).map_or(from, |known| known.0);
                self.games.insert(id, (address, about, now));
            }
        }
    }

    pub fn games(&self) -> impl Iterator<Item = (SocketAddr, &A)> {
        self.games.values().map(|(address, about, _)| (*address, about))
    }
}
