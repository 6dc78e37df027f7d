//! A seeded network in memory, with a host and guests on it and a clock of its own. The benchmark uses it too.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use orbarium::content::Level;
use orbarium::game::Controls;
use orbarium::game::lan::{Attendance, Guest, Host, Hosting, Party};
use orbarium::net::Wire;
use orbarium::sim::{Mode, Seat};

/// Times are in ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weather {
    pub loss: f32,
    pub duplicates: f32,
    pub delay: u32,
    /// Up to this much more delay, which also reorders.
    pub jitter: u32,
}

#[derive(Debug)]
struct Air {
    weather: Weather,
    random: fastrand::Rng,
    tick: u32,
    sent: u64,
    /// By receiver, arrival and order of sending.
    flying: BTreeMap<(SocketAddr, u32, u64), (SocketAddr, Vec<u8>)>,
    /// Until when each address is cut off.
    outages: BTreeMap<SocketAddr, u32>,
}

#[derive(Debug)]
struct Plug(SocketAddr, Rc<RefCell<Air>>);

impl laminar::DatagramSocket for Plug {
    fn send_packet(&mut self, to: &SocketAddr, payload: &[u8]) -> io::Result<usize> {
        assert!(payload.len() <= 1472, "a datagram would be split on its way");
        let air = &mut *self.1.borrow_mut();
        let cut = [self.0, *to].iter().any(|end| air.outages.get(end).is_some_and(|&until| air.tick < until));
        for _ in 0..1 + u8::from(air.random.f32() < air.weather.duplicates) {
            if !cut && air.random.f32() >= air.weather.loss {
                let arrival = air.tick + air.weather.delay + air.random.u32(..=air.weather.jitter);
                air.sent += 1;
                air.flying.insert((*to, arrival, air.sent), (self.0, payload.to_vec()));
            }
        }
        Ok(payload.len())
    }

    fn receive_packet<'a>(&mut self, buffer: &'a mut [u8]) -> io::Result<(&'a [u8], SocketAddr)> {
        let air = &mut *self.1.borrow_mut();
        let arrived =
            air.flying.extract_if((self.0, 0, 0)..=(self.0, air.tick, u64::MAX), |_, _| true).next();
        let (_, (from, bytes)) = arrived.ok_or(io::ErrorKind::WouldBlock)?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        Ok((&buffer[..bytes.len()], from))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.0)
    }

    fn is_blocking_mode(&self) -> bool {
        false
    }
}

/// Machine 0 is the host's.
pub fn machine(number: usize) -> SocketAddr {
    ([127, 0, 0, number as u8 + 1], 10001).into()
}

pub struct Network {
    air: Rc<RefCell<Air>>,
    pub now: Instant,
}

impl Network {
    pub fn new(weather: Weather, seed: u64) -> Self {
        let (random, flying, outages) = (fastrand::Rng::with_seed(seed), BTreeMap::new(), BTreeMap::new());
        Self {
            air: Rc::new(RefCell::new(Air { weather, random, tick: 0, sent: 0, flying, outages })),
            now: Instant::now(),
        }
    }

    pub fn wire(&self, number: usize) -> Wire {
        self.wire_at(machine(number))
    }

    pub fn wire_at(&self, address: SocketAddr) -> Wire {
        Box::new(Plug(address, self.air.clone()))
    }

    pub fn cut(&self, number: usize, ticks: u32) {
        let air = &mut *self.air.borrow_mut();
        air.outages.insert(machine(number), air.tick + ticks);
    }

    pub fn tick(&mut self) {
        self.air.borrow_mut().tick += 1;
        self.now += Duration::from_secs(1) / 60;
    }
}

pub fn hosting(level: impl Into<Level>, mode: Mode, wait_for: usize, ticks: Option<u32>) -> Hosting {
    Hosting {
        level: level.into(),
        mode,
        password: String::new(),
        wait_for: Some(wait_for),
        seed: Some(1),
        monsters: None,
        ticks,
        announce: false,
        colors: vec![[1, 2, 3]],
        keeping: Default::default(),
    }
}

pub fn attendance(name: &str, controls: Option<Controls>) -> Attendance {
    Attendance {
        token: fastrand::u64(..),
        seat: Seat { name: name.to_owned(), ..Seat::default() },
        controls,
        record: None,
    }
}

pub struct Lan {
    pub network: Network,
    pub host: Host,
    /// By machine.
    pub guests: BTreeMap<usize, Guest>,
}

impl Lan {
    pub fn new(network: Network, hosting: Hosting, own: Attendance) -> Self {
        Self { host: Host::new(network.wire(0), hosting, own), network, guests: BTreeMap::new() }
    }

    /// A host and so many guests, all of them bots.
    pub fn of_bots(network: Network, hosting: Hosting, guests: usize) -> Self {
        let mut lan = Self::new(network, hosting, attendance("Host", Some(Controls::Bot)));
        (1..=guests).for_each(|number| {
            lan.join(number, attendance(&format!("Guest {number}"), Some(Controls::Bot)), "")
        });
        lan
    }

    pub fn join(&mut self, number: usize, own: Attendance, password: &str) {
        let mut guest = Guest::new(self.network.wire(number), machine(0), password.to_owned(), own);
        guest.set_ready(self.host.hosting.wait_for.is_some());
        self.guests.insert(number, guest);
    }

    pub fn tick(&mut self) {
        self.network.tick();
        self.host.tick(self.network.now).unwrap();
        self.guests.values_mut().for_each(|guest| guest.tick(self.network.now).unwrap());
    }

    /// Returns how many ticks it took.
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        let waited = (0..20_000).find(|_| done(self) || (self.tick(), false).1);
        waited.expect("it never happened")
    }

    pub fn all_are(&self, progress: (u32, bool)) -> bool {
        self.host.progress() == progress && self.guests.values().all(|guest| guest.progress() == progress)
    }
}
