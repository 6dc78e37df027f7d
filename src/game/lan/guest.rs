//! A guest in a LAN game. It needs no files: the host sends the level and the data that it runs on.

use std::net::SocketAddr;
use std::time::Instant;

use anyhow::Result;

use super::visit::{self, Visit};
use super::{Attendance, Chat, Down, Line, Lobby, MOST_CHAT, Party, Up, tidy};
use crate::content::Level;
use crate::game::{Command, Match, Report, next_recording};
use crate::net::{Client, Parting, Wire};

pub struct Guest {
    client: Client,
    own: Attendance,
    introduced: bool,
    ready: bool,
    lobby: Option<Lobby>,
    chat: Chat,
    level: Option<Level>,
    visit: Option<Box<dyn Visit>>,
    visits: u32,
    /// The host's number for the match.
    number: u32,
}

impl Guest {
    pub fn new(wire: Wire, host: SocketAddr, password: String, own: Attendance) -> Self {
        let client = Client::new(wire, host, password);
        Self {
            client,
            own,
            introduced: false,
            ready: false,
            lobby: None,
            chat: Chat::default(),
            level: None,
            visit: None,
            visits: 0,
            number: 0,
        }
    }

    fn hear(&mut self, message: Down) -> Result<()> {
        match message {
            Down::Lobby(mut lobby) => {
                lobby.members.truncate(64);
                self.lobby = Some(lobby);
            }
            Down::Pings(pings) => {
                let members = self.lobby.iter_mut().flat_map(|lobby| &mut lobby.members);
                members.zip(pings).for_each(|(member, ping)| member.ping = member.ping.map(|_| ping));
            }
            Down::Line(line) => self.chat.push(line),
            Down::Level(number, bundle) => match Level::from_bundle(&bundle) {
                Ok(level) => {
                    self.level = Some(level);
                    self.client.send(&Up::Loaded(number));
                }
                Err(problems) => {
                    log::warn!("the host's level cannot be read: {problems}");
                    self.client.part(Parting::Garbled);
                }
            },
            Down::Start { number, setup, snapshot, orb } => {
                let Some(level) = self.level.clone() else { return Ok(()) };
                let finished = self.finish();
                let Some(visit) = visit::begin(level, setup, &snapshot, orb.zip(self.own.controls)) else {
                    self.client.part(Parting::Garbled);
                    return finished;
                };
                (self.visits, self.number) = (self.visits + 1, number);
                let visit = self.visit.insert(visit);
                let Some(path) = self.own.record.take() else { return finished };
                visit.record(&path)?;
                self.own.record = next_recording(&path);
                return finished;
            }
            Down::Ticks(ticks) => {
                if self.visit.as_mut().is_some_and(|visit| visit.hear(&ticks).is_none()) {
                    self.client.part(Parting::Garbled);
                }
            }
            Down::End => {
                self.ready = false;
                self.visit.iter_mut().for_each(|visit| visit.end());
            }
        }
        Ok(())
    }
}

impl Party for Guest {
    fn tick(&mut self, now: Instant) -> Result<()> {
        let mut result = Ok(());
        for message in self.client.poll(now) {
            result = result.and(self.hear(message));
        }
        if self.client.is_linked() && !std::mem::replace(&mut self.introduced, true) {
            self.client.send(&Up::Hello {
                seat: self.own.seat.clone(),
                token: self.own.token,
                watching: self.own.controls.is_none(),
            });
            self.client.send(&Up::Ready(self.ready));
        }
        if let Some(visit) = self.visit.as_mut().filter(|visit| !visit.is_over()) {
            result = result.and(visit.step());
            visit
                .strides()
                .into_iter()
                .for_each(|strides| self.client.send(&Up::Strides(self.number, strides)));
        }
        self.client.flush(now);
        result
    }

    fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    fn level(&self) -> Option<Level> {
        self.level.clone()
    }

    fn chat(&self) -> (&[Line], usize) {
        (&self.chat.lines, self.chat.total)
    }

    fn say(&mut self, text: &str) {
        self.client.send(&Up::Say(tidy(text, MOST_CHAT)));
    }

    fn set_ready(&mut self, ready: bool) {
        self.ready = ready;
        self.client.send(&Up::Ready(ready));
    }

    fn command(&mut self, command: Command) {
        if let Some(visit) = &mut self.visit {
            visit.command(command);
        }
    }

    fn game(&self) -> Option<&dyn Match> {
        Some(self.visit.as_deref()?)
    }

    fn progress(&self) -> (u32, bool) {
        (self.visits, self.visit.as_ref().is_some_and(|visit| !visit.is_over()))
    }

    fn report(&self) -> Option<Report> {
        self.game().map(|game| Report { net: Some(self.client.traffic()), ..game.report() })
    }

    fn finish(&mut self) -> Result<()> {
        self.visit.as_mut().map_or(Ok(()), |visit| visit.finish())
    }

    /// A match that the host has ended is first played to that end.
    fn parting(&self) -> Option<Parting> {
        self.client
            .parting()
            .filter(|_| self.visit.as_ref().is_none_or(|visit| !visit.is_ending() || visit.is_over()))
    }

    fn is_cut_off(&self, now: Instant) -> bool {
        self.client.is_unheard(now)
    }

    fn loading(&self) -> Option<f32> {
        let lobby = self.lobby.as_ref()?;
        let waiting = self.level.is_none() || lobby.members.get(usize::from(lobby.you?))?.loading;
        waiting.then(|| self.client.progress().unwrap_or(0.0))
    }
}
