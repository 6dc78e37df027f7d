//! Monsters hear what others in earshot have called out.

use specs::prelude::*;

use super::mind::{Mind, Partner, Rumour};
use crate::content::Strategy;
use crate::maze::{Call, Labyrinth, Message, Monster, Motion, Post, Probe};
use crate::sim::{Group, Master, SubjectId, Tick};

/// An announced route counts for this many ticks; its monster announces a new one in every cell.
const ROUTE_LIFE: u32 = 40;

pub struct Listen;

impl<'a> System<'a> for Listen {
    type SystemData = (
        ReadExpect<'a, Tick>,
        ReadExpect<'a, Labyrinth>,
        ReadExpect<'a, Post>,
        ReadStorage<'a, SubjectId>,
        ReadStorage<'a, Master>,
        ReadStorage<'a, Monster>,
        ReadStorage<'a, Motion>,
        WriteStorage<'a, Mind>,
        Write<'a, Probe>,
    );

    fn run(
        &mut self,
        (now, labyrinth, post, ids, masters, monsters, motions, mut minds, mut probe): Self::SystemData,
    ) {
        let level = &labyrinth.level;
        for (&id, _, monster, motion, mind) in (&ids, &masters, &monsters, &motions, &mut minds).join() {
            let strategy = level.monsters[usize::from(monster.index)].kind.strategy;
            for envelope in post.inbox(id, Group::Monsters) {
                let Message::Call { from, radius, call } = &envelope.message else { continue };
                let gap = from.cast::<i64>() - motion.cell.cast();
                if gap.dot(&gap) > i64::from(*radius).pow(2) || !monster.is_free(*now) {
                    continue;
                }
                probe.note_call(id, *now, envelope.from, call);
                match call {
                    &Call::Sighted { cell, heading } => {
                        mind.rumour =
                            Some(Rumour { cell, heading, forget: now.after(level.tuning().memory_seconds) });
                    }
                    Call::Route { distance, cells } if strategy == Strategy::Pincer => {
                        let partner = Partner {
                            distance: *distance,
                            cells: cells.clone(),
                            forget: now.plus(ROUTE_LIFE),
                        };
                        mind.partners.insert(envelope.from, partner);
                    }
                    Call::Route { .. } => {}
                }
            }
        }
    }
}
