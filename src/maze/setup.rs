//! Sets a maze match up.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use specs::{Builder, World, WorldExt};

use super::referee::Referee;
use super::{Condition, Labyrinth, Life, Mind, Monster, Mood, Motion, Pilot, Player, Simulation};
use crate::content::Level;
use crate::sim::{Directory, Master, Role, Shadow, SubjectId, Tick, spawn};

/// Monsters wake one after another, starting over after this many, so that a crowd does not take for ever.
const WAKING_ORDER: usize = 6;

/// Who sits at an orb.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// A name in the data's `orbs`. An unknown one is drawn as the default.
    pub orb: String,
    /// Without one, the orb's own.
    pub color: Option<[u8; 3]>,
}

/// In all but the first, lives are unlimited and players can come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Solo,
    Coop,
    /// A shielded or armed orb catches other orbs.
    Versus,
    /// All but one play monsters, and whoever catches the orb becomes it.
    Chase,
}

impl Mode {
    /// Whether the highest score wins, against a clock.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Versus | Self::Chase)
    }
}

/// What makes one match differ from another on the same level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub seed: u64,
    /// At most this many of the level's monsters take part.
    pub monsters: Option<u32>,
    /// Who has the first seat from the start. Everyone else is seated by a message.
    pub first: Option<Seat>,
}

impl Setup {
    pub fn solo(seat: Seat, seed: u64, monsters: Option<u32>) -> Self {
        Self { mode: Mode::Solo, seed, monsters, first: Some(seat) }
    }
}

/// A match at tick zero, in which every subject has the given role.
pub fn start(level: Arc<Level>, setup: &Setup, role: Role) -> Simulation {
    let mut simulation = Simulation::new(super::systems(), setup.seed);
    let (world, tuning) = (&mut simulation.world, level.tuning());
    let labyrinth = Labyrinth::new(level.clone(), setup.mode);
    spawn(world, SubjectId::HOST, role, |host| host.with(Referee::default()));
    for index in 0..if setup.mode == Mode::Solo { 1 } else { SubjectId::MOST_SEATS } {
        let mut player = Player::absent(&labyrinth, index);
        if let Some(seat) = setup.first.clone().filter(|_| index == 0) {
            (player.seat, player.life) = (seat, Life::Alive);
        }
        let (motion, pilot) = (Motion::at(player.start), (role == Role::Master).then(Pilot::default));
        spawn(world, SubjectId::seat(index), role, |orb| orb.with(player).with(motion).maybe_with(pilot));
    }
    let count = if setup.mode == Mode::Chase { 0 } else { setup.monsters.unwrap_or(u32::MAX) };
    for (index, monster) in level.monsters.iter().take(count as usize).enumerate() {
        let wake =
            Tick(Tick::count(tuning.wake_gap) * (index % WAKING_ORDER) as u32).after(tuning.wake_seconds);
        let state = Monster {
            index: index as u16,
            mood: Mood::Asleep,
            condition: Condition::Free,
            path: Default::default(),
        };
        let mind = (role == Role::Master).then(|| Mind::waking_at(wake));
        spawn(world, SubjectId::creature(index), role, |it| {
            it.with(state).with(Motion::at(monster.start)).maybe_with(mind)
        });
    }
    world.insert(labyrinth);
    simulation
}

/// Makes this machine hold an orb's master, or only its shadow.
pub fn hand_over(world: &World, orb: SubjectId, role: Role) -> Option<()> {
    let entity = world.read_resource::<Directory>().entity(orb)?;
    world.read_storage::<Player>().get(entity)?;
    let (mut masters, mut shadows) = (world.write_storage::<Master>(), world.write_storage::<Shadow>());
    let mut pilots = world.write_storage::<Pilot>();
    _ = (masters.remove(entity), shadows.remove(entity), pilots.remove(entity));
    match role {
        Role::Master => masters.insert(entity, Master).and(pilots.insert(entity, Pilot::default())).map(drop),
        Role::Shadow => shadows.insert(entity, Shadow).map(drop),
    }
    .ok()
}
