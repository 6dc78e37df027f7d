//! Sets a sandbox match up.

use std::sync::Arc;

use specs::{Builder, World, WorldExt};

use super::board::Board;
use super::referee::Referee;
use super::{Globe, Hand, Player, Simulation, animals};
use crate::content::Sandbox;
use crate::sim::{Directory, Mode, Role, Setup, SubjectId, recast, spawn};

/// A world that has never been played takes the match's seed into its own.
pub fn start(level: Arc<Sandbox>, setup: &Setup, role: Role) -> Simulation {
    let mut simulation = Simulation::new(super::systems(), setup.seed);
    let (world, is_master) = (&mut simulation.world, role == Role::Master);
    spawn(world, SubjectId::HOST, role, |host| host.maybe_with(is_master.then(Referee::default)));
    for index in 0..if setup.mode == Mode::Solo { 1 } else { SubjectId::MOST_SEATS } {
        let seat = setup.first.clone().filter(|_| index == 0);
        let player =
            Player { is_present: seat.is_some(), seat: seat.unwrap_or_default(), ..Player::default() };
        spawn(world, SubjectId::seat(index), role, |hand| {
            hand.with(player).maybe_with(is_master.then(Hand::default))
        });
    }
    world.insert(Globe::new(level.clone(), setup.mode));
    let mut board: Board = world.system_data();
    if level.beasts.is_none() {
        board.globe.land.ledger.seed ^= setup.seed;
        animals::stock(&mut board);
    }
    level.beasts.iter().for_each(|beasts| board.replace_animals(beasts));
    drop(board);
    simulation
}

pub fn hand_over(world: &World, hand: SubjectId, role: Role) -> Option<()> {
    let entity = world.fetch::<Directory>().entity(hand)?;
    world.read_storage::<Player>().get(entity)?;
    recast(world, entity, role, Hand::default)
}
