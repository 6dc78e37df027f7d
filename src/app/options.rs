//! What the command line, the settings and the menus have chosen, and the games that follow from it.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::content::{Level, Problem, Stamp, View};
use crate::game::lan::{Attendance, Guest, Host, Hosting};
use crate::game::{Controls, Ghost, Keeping, Live};
use crate::net::Udp;
use crate::scene::Quality;
use crate::sim::{Mode, Seat, Setup};

#[derive(Clone, Debug)]
pub struct Options {
    pub seat: Seat,
    pub token: u64,
    pub colors: Vec<[u8; 3]>,
    pub controls: Controls,
    pub ticks: Option<u32>,
    /// Without one, each match gets a new one.
    pub seed: Option<u64>,
    pub monsters: Option<u32>,
    pub record: Option<PathBuf>,
    /// To race against, in place of the best run.
    pub ghost: Option<Arc<Ghost>>,
    pub keeping: Keeping,
    /// Named on the command line, each with its name.
    pub stamps: Vec<(String, Stamp)>,
    pub port: u16,
    pub password: String,
    /// Without one, the level's own.
    pub camera: Option<View>,
    pub wireframe: bool,
    pub window: (u32, u32),
    pub quality: Option<Quality>,
    pub uncapped: bool,
    pub exit_at_end: bool,
    pub unreadable_settings: Option<Problem>,
}

impl Options {
    /// Refuses a ghost that cannot race on the level that the command line names.
    pub fn check(&self, level: &Level) -> Result<()> {
        self.ghost.iter().try_for_each(|ghost| ghost.check(level))
    }

    /// A match alone, recorded if that was asked for.
    pub fn start(&self, level: Level) -> Result<Box<dyn Live>> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let mut live =
            crate::game::start(level, Setup::solo(self.seat.clone(), seed, self.monsters), self.controls);
        self.record.iter().try_for_each(|path| live.record(path))?;
        Ok(live)
    }

    /// A host that does not `play` is a dedicated server.
    pub fn host(
        &self,
        level: Level,
        mode: Mode,
        address: SocketAddr,
        wait_for: Option<usize>,
        play: bool,
    ) -> Result<Host> {
        let wire = Udp::listen(address).with_context(|| format!("cannot listen on {address}"))?;
        let Self { seed, monsters, ticks, .. } = *self;
        let hosting = Hosting {
            level,
            mode,
            password: self.password.clone(),
            wait_for,
            seed,
            monsters,
            ticks,
            announce: true,
            colors: self.colors.clone(),
            keeping: self.keeping.clone(),
        };
        Ok(Host::new(wire, hosting, self.attendance(play)))
    }

    pub fn join(&self, host: SocketAddr, watch: bool) -> Result<Guest> {
        let wire = Udp::towards(host).with_context(|| format!("cannot reach {host}"))?;
        Ok(Guest::new(wire, host, self.password.clone(), self.attendance(!watch)))
    }

    fn attendance(&self, play: bool) -> Attendance {
        Attendance {
            seat: self.seat.clone(),
            token: self.token,
            controls: play.then_some(self.controls),
            record: self.record.clone(),
        }
    }
}
