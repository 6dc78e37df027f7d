//! Sets a maze match up.

use std::sync::Arc;

use specs::{Builder, World, WorldExt};

use super::garden::Garden;
use super::referee::Referee;
use super::{Condition, Labyrinth, Life, Mind, Monster, Mood, Motion, Pilot, Player, Simulation};
use crate::content::Maze;
use crate::sim::{Directory, Mode, Role, Setup, SubjectId, Tick, Wilds, spawn};

/// Monsters wake one after another, starting over after this many, so that a crowd does not take for ever.
const WAKING_ORDER: usize = 6;

/// A match at tick zero, in which every subject has the given role.
pub fn start(level: Arc<Maze>, setup: &Setup, role: Role) -> Simulation {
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
    if let Some(living) = level.living.as_ref().filter(|it| role == Role::Master || it.world.is_some()) {
        world.insert(Wilds::new(living, setup.seed));
    }
    if level.living.is_some() && role == Role::Master {
        world.insert(Garden::new(level.clone()));
    }
    simulation
}

/// Makes this machine hold an orb's master, or only its shadow.
pub fn hand_over(world: &World, orb: SubjectId, role: Role) -> Option<()> {
    let entity = world.read_resource::<Directory>().entity(orb)?;
    world.read_storage::<Player>().get(entity)?;
    crate::sim::recast(world, entity, role, Pilot::default)
}
