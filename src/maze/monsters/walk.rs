//! Each monster's master walks, and tells its shadows when it has changed its path or its mood.

use specs::prelude::*;

use super::{Mind, walk};
use crate::maze::{Labyrinth, Monster, Motion, Post};
use crate::sim::{Master, SubjectId, Tick};

pub struct Walk;

impl<'a> System<'a> for Walk {
    type SystemData = (
        ReadExpect<'a, Tick>,
        ReadExpect<'a, Labyrinth>,
        WriteExpect<'a, Post>,
        ReadStorage<'a, SubjectId>,
        ReadStorage<'a, Master>,
        WriteStorage<'a, Monster>,
        WriteStorage<'a, Mind>,
        WriteStorage<'a, Motion>,
    );

    fn run(
        &mut self,
        (now, labyrinth, mut post, ids, masters, mut monsters, mut minds, mut motions): Self::SystemData,
    ) {
        for (&id, _, monster, mind, motion) in
            (&ids, &masters, &mut monsters, &mut minds, &mut motions).join()
        {
            walk(monster, motion, &labyrinth, *now);
            if std::mem::take(&mut mind.has_news) {
                post.send(id, id, monster.news(*motion));
            }
        }
    }
}
