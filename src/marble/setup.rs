//! Sets a match on a course up.

use std::sync::Arc;

use specs::{Builder, World, WorldExt};

use super::ball::Pilot;
use super::creatures::{Mind, home};
use super::referee::Referee;
use super::{Body, Clockwork, Creature, Life, Motion, Player, Roller, Simulation, Track};
use crate::content::{Behaviour, Course};
use crate::sim::{Directory, Role, Setup, SubjectId, Tick, Wilds, recast, spawn};

pub fn start(course: Arc<Course>, setup: &Setup, role: Role) -> Simulation {
    let mut simulation = Simulation::new(super::systems(), setup.seed);
    let (world, track, is_master) =
        (&mut simulation.world, Track::new(course.clone(), setup.mode), role == Role::Master);
    spawn(world, SubjectId::HOST, role, |host| host.with(Referee::default()));
    for (index, start) in track.starts().into_iter().enumerate() {
        let mut player = Player::absent(start);
        if let Some(seat) = setup.first.clone().filter(|_| index == 0) {
            (player.seat, player.life) = (seat, Life::Rolling);
        }
        let motion = Motion::at(track.resting(start).unwrap_or_default());
        spawn(world, SubjectId::seat(index), role, |it| {
            it.with(player).with(motion).maybe_with(is_master.then(Pilot::default))
        });
    }
    // Loose balls are part of the course; the rest count as monsters.
    let mut monsters = 0..setup.monsters.unwrap_or(u32::MAX);
    for (index, thing) in course.things.iter().enumerate().filter(|it| !it.1.kind.behaviour.is_machine()) {
        if thing.kind.behaviour != Behaviour::Ball && monsters.next().is_none() {
            continue;
        }
        let (position, rolls) =
            (home(thing, &track), matches!(thing.kind.behaviour, Behaviour::Ball | Behaviour::Rival));
        let roller =
            Roller { mass: *thing.kind.mass, speed: *thing.kind.speed, solid: true, ..Roller::default() };
        spawn(world, SubjectId::creature(index), role, |it| {
            let it = it.with(Creature(index)).with(Motion::at(position));
            if is_master {
                it.with(Mind::default()).with(Body::at(position)).maybe_with(rolls.then_some(roller))
            } else {
                it
            }
        });
    }
    world.insert(Clockwork::at(Tick(0), &track));
    world.insert(track);
    if let Some(living) = course.living.as_ref().filter(|it| is_master || it.world.is_some()) {
        // The same for every run, so that times can be compared.
        world.insert(Wilds::new(living, 0));
    }
    simulation
}

pub fn hand_over(world: &World, ball: SubjectId, role: Role) -> Option<()> {
    let entity = world.fetch::<Directory>().entity(ball)?;
    world.read_storage::<Player>().get(entity)?;
    _ = (world.write_storage::<Body>().remove(entity), world.write_storage::<Roller>().remove(entity));
    recast(world, entity, role, Pilot::default)
}
