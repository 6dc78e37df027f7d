//! An orb's own master reports what it meets, by what its player sees.

use specs::prelude::*;

use crate::content::Status;
use crate::maze::{Claim, Labyrinth, Message, Monster, Motion, Player, Post};
use crate::sim::{Beat, Master, SubjectId, Tick};
use crate::world::Extent;

pub struct Meet;

impl<'a> System<'a> for Meet {
    type SystemData = (
        ReadExpect<'a, Beat>,
        ReadExpect<'a, Tick>,
        ReadExpect<'a, Labyrinth>,
        WriteExpect<'a, Post>,
        ReadStorage<'a, SubjectId>,
        ReadStorage<'a, Master>,
        ReadStorage<'a, Player>,
        ReadStorage<'a, Monster>,
        ReadStorage<'a, Motion>,
    );

    fn run(
        &mut self,
        (beat, now, labyrinth, mut post, ids, masters, players, monsters, motions): Self::SystemData,
    ) {
        for (&id, _, player, orb) in
            (&ids, &masters, &players, &motions).join().filter(|it| *beat != Beat::Shadows && !it.2.chaser)
        {
            let (exposed, shielded) = (player.can_be_harmed(*now), player.has(Status::Shield, *now));
            let claim = if shielded { Claim::Caught } else { Claim::Met };
            for (&other, monster, motion) in (&ids, &monsters, &motions).join() {
                let matters = (exposed && monster.is_free(*now)) || (shielded && !monster.is_caught());
                if matters && meet(orb, motion, labyrinth.extent()) {
                    post.send(id, SubjectId::HOST, Message::Claim(claim(other)));
                }
            }
            for (&other, rival, motion) in (&ids, &players, &motions).join().filter(|it| *it.0 != id) {
                let matters = (exposed && rival.chaser) || (shielded && rival.can_be_harmed(*now));
                if matters && rival.is_rival(labyrinth.mode) && meet(orb, motion, labyrinth.extent()) {
                    post.send(id, SubjectId::HOST, Message::Claim(claim(other)));
                }
            }
            if exposed && labyrinth.block(orb.cell).kind.deadly {
                post.send(id, SubjectId::HOST, Message::Claim(Claim::Burnt));
            }
        }
    }
}

/// In one cell, or having swapped cells in this tick.
fn meet(a: &Motion, b: &Motion, extent: Extent) -> bool {
    a.cell == b.cell || (a.previous_cell(extent) == b.cell && b.previous_cell(extent) == a.cell)
}
