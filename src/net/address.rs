//! Addresses as people type them, and those of this machine.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use if_addrs::{IfAddr, Ifv4Addr};

/// An address or host name, perhaps with a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    host: String,
    port: Option<u16>,
}

impl FromStr for Destination {
    type Err = &'static str;

    /// Checks the spelling, and asks nobody.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if let Ok(address) = text.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>() {
            return Ok(Self { host: address.to_string(), port: None });
        }
        if let Ok(address) = text.parse::<SocketAddr>() {
            return Ok(Self { host: address.ip().to_string(), port: Some(address.port()) });
        }
        let (host, port) = text.split_once(':').map_or((text, None), |(host, port)| (host, Some(port)));
        let port = port.map(|port| {
            port.parse().ok().filter(|&port| port > 0).ok_or("A port is a number from 1 to 65535")
        });
        let port = port.transpose()?;
        let label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        if host.chars().all(|c| c.is_ascii_digit() || c == '.') {
            Err("An address is four numbers up to 255, like 192.168.1.20")
        } else if !host.trim_end_matches('.').split('.').all(label) {
            Err("A host name has only letters, digits, hyphens and dots")
        } else {
            Ok(Self { host: host.to_owned(), port })
        }
    }
}

impl Destination {
    /// May wait for a name server.
    pub fn resolve(&self, default_port: u16) -> io::Result<SocketAddr> {
        let found = (self.host.as_str(), self.port.unwrap_or(default_port)).to_socket_addrs();
        let best = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
        best.ok_or_else(|| io::Error::other(format!("no machine is called {}", self.host)))
    }
}

pub(super) fn interfaces() -> impl Iterator<Item = Ifv4Addr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    all.filter_map(|interface| if let IfAddr::V4(address) = interface.addr { Some(address) } else { None })
}

/// What a host can listen on, with the loopback address last.
pub fn local_addresses() -> Vec<Ipv4Addr> {
    let mut addresses: Vec<Ipv4Addr> = interfaces().map(|interface| interface.ip).collect();
    addresses.sort_by_key(Ipv4Addr::is_loopback);
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_checked_by_their_spelling() {
        for good in ["10.0.0.7", " 10.0.0.7:4000 ", "den-pc", "den.local:1", "::1", "[::1]:9"] {
            assert!(good.parse::<Destination>().is_ok(), "{good}");
        }
        for bad in ["", "10.0.0", "10.0.0.256", "10,0,0,7", "den pc", "den:0", "den:70000", "a..b"] {
            assert!(bad.parse::<Destination>().is_err(), "{bad}");
        }
        assert_eq!(
            "127.0.0.1".parse::<Destination>().unwrap().resolve(7).unwrap().to_string(),
            "127.0.0.1:7"
        );
    }
}
