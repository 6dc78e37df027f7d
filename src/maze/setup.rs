//! Sets a maze match up.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use specs::Builder;

use super::referee::Referee;
use super::{Condition, Labyrinth, Life, Mind, Monster, Mood, Motion, Pilot, Player, Simulation};
use crate::content::Level;
use crate::sim::{Role, SubjectId, Tick, spawn};

/// Monsters wake one after another, starting over after this many, so that a crowd does not take for ever.
const WAKING_ORDER: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// A name in the data's `orbs`. An unknown one is drawn as the default.
    pub orb: String,
}

/// What makes one match differ from another on the same level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// At most this many of the level's monsters take part.
    pub monsters: Option<u32>,
    pub seats: Vec<Seat>,
}

/// A match at tick zero, in which every subject has the given role.
pub fn start(level: Arc<Level>, setup: &Setup, role: Role) -> Simulation {
    let mut simulation = Simulation::new(super::systems(), setup.seed);
    let (world, tuning) = (&mut simulation.world, level.tuning());
    spawn(world, SubjectId::HOST, role, |host| host.with(Referee::default()));
    for (index, &start) in level.starts.iter().cycle().take(setup.seats.len()).enumerate() {
        let player = Player {
            life: Life::Alive,
            lives: tuning.lives,
            deaths: 0,
            score: 0,
            catches: 0,
            start,
            inventory: Vec::new(),
            selected: 0,
            statuses: Default::default(),
        };
        let pilot = (role == Role::Master).then(Pilot::default);
        spawn(world, SubjectId::seat(index), role, |orb| {
            orb.with(player).with(Motion::at(start)).maybe_with(pilot)
        });
    }
    for (index, monster) in
        level.monsters.iter().take(setup.monsters.unwrap_or(u32::MAX) as usize).enumerate()
    {
        let wake =
            Tick(Tick::count(tuning.wake_gap) * (index % WAKING_ORDER) as u32).after(tuning.wake_seconds);
        let state = Monster { index: index as u16, mood: Mood::Asleep, condition: Condition::Free };
        let mind = (role == Role::Master).then(|| Mind::waking_at(wake));
        spawn(world, SubjectId::creature(index), role, |it| {
            it.with(state).with(Motion::at(monster.start)).maybe_with(mind)
        });
    }
    world.insert(Labyrinth::new(level));
    simulation
}
