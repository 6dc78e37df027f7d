//! How a match stands, for the command line and the results.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use specs::{Join, World, WorldExt};

use super::games::Playable;
use crate::content::{Kind, Medal, plain};
use crate::net::Traffic;
use crate::sim::{Mode, Outcome, Setup, Tick, Wilds};
use crate::{marble, maze, sandbox};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub level: String,
    pub kind: Kind,
    pub mode: Mode,
    pub outcome: Outcome,
    pub ticks: u32,
    pub seed: u64,
    pub hash: String,
    pub state_hash: String,
    /// Everyone who has had a seat.
    pub players: Vec<PlayerReport>,
    /// In a contest, who alone has done best.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pellets_left: Option<u32>,
    /// Since the world was made or the match began; on a Life board, the generation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule_steps: Option<u64>,
    /// How many of each kind of animal live.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub animals: Option<BTreeMap<String, usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub population: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub net: Option<Traffic>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PlayerReport {
    pub name: String,
    pub score: u32,
    pub deaths: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u8>,
    /// The seconds that a ball took to the goal, if it got there; or that an orb alone took to clear a maze.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub medal: Option<Medal>,
}

impl Report {
    pub(super) fn of_maze(world: &World, setup: &Setup) -> Self {
        let hash = maze::Snapshot::take(world).hash();
        let (level, pellets_left) = {
            let labyrinth = world.fetch::<maze::Labyrinth>();
            (labyrinth.level.clone(), Some(labyrinth.pellets_left()))
        };
        let time =
            (pellets_left == Some(0) && setup.mode == Mode::Solo).then(|| world.fetch::<Tick>().seconds());
        let report = |it: &maze::Player| PlayerReport {
            time,
            medal: time.and_then(|time| Medal::earned(level.medals, time)),
            name: it.seat.name.clone(),
            score: it.score,
            deaths: it.deaths,
            lives: Some(it.lives),
        };
        let players = world.read_storage::<maze::Player>().join().map(report).collect();
        Self { pellets_left, ..Self::new(&level, world, setup, hash, players, |it| Some(it.score.into())) }
    }

    pub(super) fn of_marble(world: &World, setup: &Setup) -> Self {
        let (hash, course) =
            (marble::Snapshot::take(world).hash(), world.fetch::<marble::Track>().course.clone());
        let report = |it: &marble::Player| {
            let time = it.time.map(|ticks| Tick(ticks).seconds());
            let (name, medal) = (it.seat.name.clone(), time.and_then(|time| course.medal(time)));
            PlayerReport { name, score: it.score, deaths: it.deaths, lives: None, time, medal }
        };
        let players = world.read_storage::<marble::Player>().join().map(report).collect();
        Self::new(&course, world, setup, hash, players, |it| it.time.map(|time| (-time).into()))
    }

    /// A duel is won by a team.
    pub(super) fn of_sandbox(world: &World, setup: &Setup) -> Self {
        let report = |it: &sandbox::Player| PlayerReport {
            name: it.seat.name.clone(),
            score: it.score,
            ..PlayerReport::default()
        };
        let players = world.read_storage::<sandbox::Player>().join().map(report).collect();
        let (hash, level) =
            (sandbox::Snapshot::take(world).hash(), world.fetch::<sandbox::Globe>().level.clone());
        let (report, globe) =
            (Self::new(&level, world, setup, hash, players, |_| None), world.fetch::<sandbox::Globe>());
        let scores = || report.players.iter().map(|player| player.score);
        let best = scores().max().filter(|_| setup.mode.is_contest() && scores().max() > scores().min());
        let winners: Vec<&str> =
            report.players.iter().filter(|it| Some(it.score) == best).map(|it| it.name.as_str()).collect();
        let names = level.nature.species.iter().map(|species| species.name.to_string());
        Self {
            winner: best.map(|_| winners.join(" & ")),
            rule_steps: Some(globe.land.ledger.steps),
            animals: (!level.is_life).then(|| names.zip(sandbox::census(world)).collect()),
            population: globe.land.board.as_ref().map(|board| board.population()),
            ..report
        }
    }

    /// The player with the highest `merit` wins a contest.
    fn new<G: Playable>(
        level: &std::sync::Arc<G>,
        world: &World,
        setup: &Setup,
        hash: u64,
        mut players: Vec<PlayerReport>,
        merit: impl Fn(&PlayerReport) -> Option<f64>,
    ) -> Self {
        players.retain(|player| !player.name.is_empty());
        let living = level.living.as_ref();
        let leads = |one: &&PlayerReport| {
            merit(one).is_some() && players.iter().filter(|other| merit(other) >= merit(one)).count() == 1
        };
        Self {
            level: level.name.clone(),
            kind: level.level().kind(),
            mode: setup.mode,
            outcome: G::outcome(world),
            ticks: world.fetch::<Tick>().0,
            seed: setup.seed,
            hash: format!("{:016x}", hash ^ Wilds::hash_in(world, level.living_world())),
            state_hash: format!("{:016x}", G::state_hash(world)),
            winner: players.iter().find(leads).filter(|_| setup.mode.is_contest()).map(|it| it.name.clone()),
            pellets_left: None,
            rule_steps: living.map(|it| Wilds::steps(it, *world.fetch())),
            animals: None,
            population: None,
            net: None,
            players,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { ticks, seed, hash, .. } = self;
        let outcome = format!("{:?}", self.outcome).to_lowercase();
        write!(out, "{}: {outcome} after {ticks} ticks", plain(&self.level))?;
        self.pellets_left.iter().try_for_each(|left| write!(out, ", {left} pellets left"))?;
        self.population.iter().try_for_each(|count| write!(out, ", {count} cells alive"))?;
        self.animals
            .iter()
            .flatten()
            .try_for_each(|(name, count)| write!(out, ", {} {count}", plain(name)))?;
        write!(out, " (seed {seed}, hash {hash})")?;
        for player in &self.players {
            write!(out, "\n{}: score {}, deaths {}", plain(&player.name), player.score, player.deaths)?;
            player.time.iter().try_for_each(|time| write!(out, ", time {time:.2} s"))?;
        }
        Ok(())
    }
}
