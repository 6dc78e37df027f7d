//! How a match stands, for the command line.

use std::fmt;

use serde::Serialize;
use specs::{Join, WorldExt};

use crate::content::plain;
use crate::maze::{self, Labyrinth, Outcome, Player, Setup, Simulation, Snapshot};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub level: String,
    pub kind: &'static str,
    pub outcome: Outcome,
    pub ticks: u32,
    pub seed: u64,
    pub hash: String,
    pub state_hash: String,
    pub players: Vec<PlayerReport>,
    pub pellets_left: u32,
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
        let players =
            setup.seats.iter().zip(players.join()).map(|(seat, &Player { score, deaths, lives, .. })| {
                PlayerReport { name: seat.name.clone(), score, deaths, lives }
            });
        Self {
            level: labyrinth.level.name.clone(),
            kind: "maze",
            outcome: labyrinth.outcome,
            ticks: simulation.tick().0,
            seed: setup.seed,
            hash: format!("{hash:016x}"),
            state_hash: format!("{state_hash:016x}"),
            players: players.collect(),
            pellets_left: labyrinth.pellets_left(),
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
