//! Monsters walk the way that they have chosen. They turn only at a cell's centre.

use specs::prelude::*;

use super::Mind;
use crate::maze::{Labyrinth, Message, Monster, Mood, Motion, Mover, Post};
use crate::sim::{Master, SubjectId, Tick};

pub struct Walk;

impl<'a> System<'a> for Walk {
    type SystemData = (
        ReadExpect<'a, Tick>,
        ReadExpect<'a, Labyrinth>,
        WriteExpect<'a, Post>,
        ReadStorage<'a, SubjectId>,
        ReadStorage<'a, Master>,
        ReadStorage<'a, Monster>,
        WriteStorage<'a, Mind>,
        WriteStorage<'a, Motion>,
    );

    fn run(
        &mut self,
        (now, labyrinth, mut post, ids, masters, monsters, mut minds, mut motions): Self::SystemData,
    ) {
        let level = &labyrinth.level;
        for (&id, _, monster, mind, motion) in (&ids, &masters, &monsters, &mut minds, &mut motions).join() {
            if !monster.is_free(*now) {
                (mind.decided, mind.way) = (None, None);
                continue;
            }
            let cell = motion.cell;
            let open = |way| labyrinth.step(cell, way, Mover::Monster).is_some();
            let pull = labyrinth.pull(cell, Mover::Monster);
            // In a cell where it has not decided yet, it goes no further than the centre.
            let chosen = mind.way.filter(|_| mind.decided == Some(labyrinth.node(cell)));
            let way = pull.or(chosen).filter(|&way| motion.can_go(way, 0, open));
            let fright = if monster.mood == Mood::Fleeing { *level.tuning().flee_pace } else { 1.0 };
            let own = *level.monsters[usize::from(monster.index)].kind.speed * fright;
            let mut steered = *motion;
            steered.steer(
                way,
                Motion::pace(labyrinth.speed(cell, way.unwrap_or(motion.heading), pull, own)),
                open,
            );
            if steered.heading.is_level() {
                steered.facing = steered.heading;
            }
            if motion.advance(steered, labyrinth.extent()) {
                post.send(id, id, Message::Moved(*motion));
            }
        }
    }
}
