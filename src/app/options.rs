//! What the command line, the settings and the menus have chosen, and the games that follow from it.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::content::{Kind, Level, Library, NamedStamp, Problems, Settings, Unreadable, View};
use crate::game::lan::{Attendance, Company, Guest, Host, Hosting};
use crate::game::{Controls, Ghost, Keeping, Live, Playback};
use crate::net::{DEFAULT_PORT, Udp};
use crate::sim::{Mode, Seat, Seating, Setup, SubjectId};

#[derive(Clone, Debug)]
pub struct Options {
    pub seat: Seat,
    pub token: u64,
    pub colors: Vec<[u8; 3]>,
    pub controls: Controls,
    /// In ticks.
    pub bot_lag: u8,
    pub ticks: Option<u32>,
    /// Without one, each match gets a new one.
    pub seed: Option<u64>,
    pub monsters: Option<u32>,
    pub record: Option<PathBuf>,
    /// To race against, in place of the best run.
    pub ghost: Option<Arc<Ghost>>,
    pub keeping: Keeping,
    /// Named on the command line, each with its name.
    pub stamps: Vec<NamedStamp>,
    pub port: u16,
    pub password: String,
    /// Without one, the level's own.
    pub camera: Option<View>,
    pub wireframe: bool,
    /// With what the command line has said in their place.
    pub settings: Settings,
    /// Where they are kept, and the folder of all else that is. Without them nothing is.
    pub settings_file: Option<PathBuf>,
    pub home: Option<PathBuf>,

    /// How many play at this machine, and how they do so away from the LAN.
    pub players: usize,
    pub mode: Mode,
    pub uncapped: bool,
    pub exit_at_end: bool,
    pub unreadable_settings: Option<Unreadable>,
    /// What is wrong with the user's data, if the game has had to start without it.
    pub unreadable_data: Option<Problems>,
}

impl Options {
    /// The longest side of a window or a picture.
    pub const MOST_PIXELS: u32 = 8192;

    /// For a person alone, with every default, and with nothing kept.
    pub fn new(library: &Library) -> Self {
        let (name, orb) =
            (library.interface.texts.get("name_player").to_owned(), library.catalog.maze.orb.to_string());
        Self {
            seat: Seat { name, orb, color: None },
            token: fastrand::u64(..),
            colors: library.interface.colors.iter().map(|color| color.0).collect(),
            controls: Controls::Person,
            ticks: None,
            seed: None,
            monsters: None,
            record: None,
            ghost: None,
            keeping: Keeping { seconds: 0, shelf: None },
            stamps: Vec::new(),
            bot_lag: 0,
            port: DEFAULT_PORT,
            password: String::new(),
            camera: None,
            wireframe: false,
            settings: Settings::default(),
            settings_file: None,
            home: None,
            players: 1,
            mode: Mode::Coop,
            uncapped: false,
            exit_at_end: false,
            unreadable_settings: None,
            unreadable_data: None,
        }
    }

    /// The size of the window or the picture.
    pub fn window(&self) -> (u32, u32) {
        self.settings.resolution.map_or((1280, 720), |sides| {
            sides.map(|side| u32::from(side.get()).min(Self::MOST_PIXELS)).into()
        })
    }

    pub fn palette(&self, library: &Library) -> nalgebra::Matrix3<f32> {
        let palette =
            self.settings.palette.as_ref().and_then(|name| library.interface.palettes.get(&name.into()));
        palette.map_or_else(nalgebra::Matrix3::identity, |palette| palette.matrix())
    }

    /// Whether the command line waits for the match to end.
    pub fn is_scripted(&self) -> bool {
        self.ticks.is_some() || self.controls == Controls::Bot
    }

    /// The players beside the first, away from the LAN: each with a name and a colour that no other has.
    fn companions(&self, level: &Level) -> impl Iterator<Item = Seat> {
        let taken = self.seat.color.unwrap_or(level.catalog.orb(&self.seat.orb).color.0);
        let mut colors = self.colors.iter().copied().filter(move |&color| color != taken);
        (2..=self.players).map(move |number| Seat {
            name: format!("{} {number}", self.seat.name),
            color: colors.next(),
            ..self.seat.clone()
        })
    }

    /// The same on a LAN, where the host tells them apart.
    fn namesakes(&self) -> impl Iterator<Item = Attendance> {
        let seat = Seat { color: None, ..self.seat.clone() };
        (1..self.players as u64).map(move |number| Attendance {
            seat: seat.clone(),
            token: self.token ^ number,
            record: None,
            ..self.attendance(true)
        })
    }

    /// Refuses a ghost that cannot race on the level that the command line names.
    pub fn check(&self, level: &Level) -> Result<()> {
        self.ghost.iter().try_for_each(|ghost| ghost.check(level))
    }

    /// A match on this machine only, recorded if that was asked for.
    pub fn start(&self, level: Level) -> Result<Box<dyn Live>> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let mut setup = Setup::solo(self.seat.clone(), seed, self.monsters);
        let first = setup.first.clone();
        let others: Vec<Seat> =
            self.companions(&level).filter(|_| matches!(level.kind(), Kind::Maze | Kind::Marble)).collect();
        if !others.is_empty() {
            let mode = Some(self.mode).filter(|mode| crate::game::modes(level.kind()).contains(mode));
            (setup.mode, setup.first) = (mode.unwrap_or(Mode::Versus), None);
        }
        let mut live = crate::game::start(level, setup, self.controls);
        let seats = first.into_iter().filter(|_| !others.is_empty()).chain(others.iter().cloned());
        for (index, seat) in seats.enumerate() {
            live.seat(
                Seating { orb: SubjectId::seat(index), seat: Some(seat), keep: false },
                Some(self.controls),
            );
        }
        live.slow_bots(self.bot_lag);
        live.adopt(Some(SubjectId::seat(0)));
        self.record.iter().try_for_each(|path| live.record(path))?;
        Ok(live)
    }

    /// The level's own demo, or else the computer's run through it.
    pub fn demo(&self, library: &Library, level: &std::path::Path) -> Result<Box<dyn Playback>> {
        if let Some(recorded) = crate::game::recorded_demo(library, level).filter(|_| self.monsters.is_none())
        {
            return Ok(recorded);
        }
        let options = Self {
            controls: Controls::Bot,
            record: None,
            players: 1,
            seed: self.seed.or(Some(0)),
            ..self.clone()
        };
        options.start(crate::game::playable(library, level)?)?.demo()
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
        let mut host = Host::new(wire, hosting, self.attendance(play));
        self.namesakes().filter(|_| play).for_each(|it| host.add_companion(it.seat, self.controls));
        Ok(host)
    }

    pub fn join(&self, host: SocketAddr, watch: bool) -> Result<Company> {
        let guest = |own| -> Result<Guest> {
            let wire = Udp::towards(host).with_context(|| format!("cannot reach {host}"))?;
            Ok(Guest::new(wire, host, self.password.clone(), own))
        };
        let others = self.namesakes().filter(|_| !watch).map(guest);
        Ok(Company::new(guest(self.attendance(!watch))?, others.collect::<Result<_>>()?))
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
