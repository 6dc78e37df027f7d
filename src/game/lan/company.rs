//! Several players at one machine, as guests. To the host each is a guest like any other.

use std::time::Instant;

use anyhow::Result;

use super::{Guest, Line, Lobby, Party};
use crate::content::Level;
use crate::game::{Command, Match, Report};
use crate::net::Parting;

pub struct Company {
    guests: Vec<Guest>,
    /// Whose turn it is.
    at: usize,
}

impl Company {
    pub fn new(first: Guest, others: Vec<Guest>) -> Self {
        Self { guests: std::iter::once(first).chain(others).collect(), at: 0 }
    }

    fn guest(&self) -> &Guest {
        &self.guests[self.at]
    }
}

impl Party for Company {
    fn tick(&mut self, now: Instant) -> Result<()> {
        self.guests.iter_mut().map(|guest| guest.tick(now)).fold(Ok(()), Result::and)
    }

    fn players_here(&self) -> usize {
        self.guests.len()
    }

    fn turn_to(&mut self, player: usize) {
        self.at = player.min(self.guests.len() - 1);
    }

    fn lobby(&self) -> Option<&Lobby> {
        self.guest().lobby()
    }

    fn level(&self) -> Option<Level> {
        self.guest().level()
    }

    fn chat(&self) -> (&[Line], usize) {
        self.guest().chat()
    }

    fn say(&mut self, text: &str) {
        self.guests[self.at].say(text);
    }

    fn set_ready(&mut self, ready: bool) {
        self.guests.iter_mut().for_each(|guest| guest.set_ready(ready));
    }

    fn command(&mut self, command: Command) {
        self.guests[self.at].command(command);
    }

    fn game(&self) -> Option<&dyn Match> {
        self.guest().game()
    }

    fn progress(&self) -> (u32, bool) {
        self.guest().progress()
    }

    fn report(&self) -> Option<Report> {
        self.guest().report()
    }

    fn finish(&mut self) -> Result<()> {
        self.guests.iter_mut().map(Party::finish).fold(Ok(()), Result::and)
    }

    /// They stay or go together. One who is only told first that the host has left waits for the first player's end.
    fn parting(&self) -> Option<Parting> {
        let turned_away = self
            .guests
            .iter()
            .filter_map(Party::parting)
            .find(|it| matches!(it, Parting::Full | Parting::Removed));
        self.guests[0].parting().or(turned_away)
    }

    fn loading(&self) -> Option<f32> {
        self.guests.iter().find_map(Party::loading)
    }

    fn is_cut_off(&self, now: Instant) -> bool {
        self.guests.iter().any(|guest| guest.is_cut_off(now))
    }
}
