//! Messages between machines, over laminar: the handshake, reliable ordered links, and finding games.
//! Generic over the messages, and driven by a time that the caller passes in.

mod address;
mod client;
mod datagram;
mod discovery;
mod link;
mod playout;
mod server;
mod udp;

pub use address::{Destination, local_addresses};
pub use client::Client;
pub use datagram::Parting;
pub use discovery::{Beacon, Browser};
pub use playout::Playout;
pub use server::{Arrival, PeerId, Server};
pub use udp::Udp;

pub const DEFAULT_PORT: u16 = 10001;

/// Anything that carries datagrams: a UDP socket, or a test's own network.
pub type Wire = Box<dyn laminar::DatagramSocket>;

/// Counts 28 bytes of IP and UDP headers for each datagram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Traffic {
    pub bytes_sent: u64,
    pub bytes_received: u64,
}
