//! A real socket as a wire.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use super::Wire;

/// Room for a few ticks of sixteen guests, or of a level on its way.
const BUFFER: usize = 1 << 20;

#[derive(Debug)]
pub struct Udp {
    socket: UdpSocket,
    connected: bool,
}

impl Udp {
    pub fn listen(address: SocketAddr) -> io::Result<Wire> {
        let socket = Self::bind(address)?;
        socket.set_broadcast(address.is_ipv4())?;
        Ok(Box::new(Self { socket, connected: false }))
    }

    /// From a fresh port. Being connected, it hears at once when the host's program is gone.
    pub fn towards(host: SocketAddr) -> io::Result<Wire> {
        let any = if host.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
        let socket = Self::bind(SocketAddr::new(any, 0))?;
        socket.connect(host)?;
        Ok(Box::new(Self { socket, connected: true }))
    }

    fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
        let socket = UdpSocket::bind(address)?;
        socket.set_nonblocking(true)?;
        socket2::SockRef::from(&socket).set_recv_buffer_size(BUFFER)?;
        Ok(socket)
    }
}

impl laminar::DatagramSocket for Udp {
    fn send_packet(&mut self, to: &SocketAddr, payload: &[u8]) -> io::Result<usize> {
        if self.connected { self.socket.send(payload) } else { self.socket.send_to(payload, to) }
    }

    fn receive_packet<'a>(&mut self, buffer: &'a mut [u8]) -> io::Result<(&'a [u8], SocketAddr)> {
        self.socket.recv_from(buffer).map(|(length, from)| (&buffer[..length], from))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    fn is_blocking_mode(&self) -> bool {
        false
    }
}
