//! How a match stands, for the command line and the results.

use std::fmt;

use serde::Serialize;
use specs::{Join, WorldExt};

use crate::content::plain;
use crate::maze::{self, Labyrinth, Mode, Outcome, Player, Setup, Simulation, Snapshot};
use crate::net::Traffic;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub level: String,
    pub kind: &'static str,
    pub mode: Mode,
    pub outcome: Outcome,
    pub ticks: u32,
    pub seed: u64,
    pub hash: String,
    pub state_hash: String,
    /// Everyone who has had a seat.
    pub players: Vec<PlayerReport>,
    /// In a contest, who alone has the highest score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<String>,
    pub pellets_left: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub net: Option<Traffic>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlayerReport {
    pub name: String,
    pub score: u32,
    pub deaths: u32,
    pub lives: u8,
}

impl Report {
    pub fn of(simulation: &Simulation, setup: &Setup) -> Self {
        let world = &simulation.world;
        let (hash, state_hash) = (Snapshot::take(world).hash(), maze::state_hash(world));
        let (labyrinth, players) = (world.read_resource::<Labyrinth>(), world.read_storage::<Player>());
        let report = |it: &Player| PlayerReport {
            name: it.seat.name.clone(),
            score: it.score,
            deaths: it.deaths,
            lives: it.lives,
        };
        let players: Vec<PlayerReport> =
            players.join().filter(|player| !player.seat.name.is_empty()).map(report).collect();
        let leads =
            |one: &&PlayerReport| players.iter().filter(|other| other.score >= one.score).count() == 1;
        Self {
            level: labyrinth.level.name.clone(),
            kind: "maze",
            mode: setup.mode,
            outcome: labyrinth.outcome,
            ticks: simulation.tick().0,
            seed: setup.seed,
            hash: format!("{hash:016x}"),
            state_hash: format!("{state_hash:016x}"),
            winner: players
                .iter()
                .find(leads)
                .filter(|_| setup.mode.is_contest())
                .map(|winner| winner.name.clone()),
            pellets_left: labyrinth.pellets_left(),
            net: None,
            players,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { ticks, pellets_left, seed, hash, .. } = self;
        let outcome = format!("{:?}", self.outcome).to_lowercase();
        write!(out, "{}: {outcome} after {ticks} ticks, {pellets_left} pellets left", plain(&self.level))?;
        write!(out, " (seed {seed}, hash {hash})")?;
        self.players
            .iter()
            .try_for_each(|it| write!(out, "\n{}: score {}, deaths {}", plain(&it.name), it.score, it.deaths))
    }
}
