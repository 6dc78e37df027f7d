//! The whole public state of a match, for keyframes and hashes.

use serde::{Deserialize, Serialize};
use specs::prelude::*;

use super::board::Board;
use super::referee::Referee;
use super::{Event, Labyrinth, Mind, Monster, Motion, Outcome, Pilot, Player};
use crate::sim::{Random, SubjectId, Tick, Wilds, digest, digest_all};
use crate::world::{BlockId, Node};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub tick: Tick,
    outcome: Outcome,
    lights_on: bool,
    /// The cells that differ from the level.
    blocks: Vec<(Node, BlockId)>,
    /// A bit for each cell whose item is gone.
    taken: Vec<u8>,
    players: Vec<(SubjectId, Player, Motion)>,
    monsters: Vec<(SubjectId, Monster, Motion)>,
}

impl Snapshot {
    pub fn take(world: &World) -> Self {
        let board: Board = world.system_data();
        let (labyrinth, extent) = (&board.labyrinth, board.labyrinth.extent());
        let mut taken = vec![0; extent.volume().div_ceil(8)];
        for (index, cell) in extent.cells().enumerate() {
            taken[index / 8] |=
                u8::from(labyrinth.items.get(cell) != labyrinth.level.placed.get(cell)) << (index % 8);
        }
        Self {
            tick: *board.now,
            outcome: labyrinth.outcome,
            lights_on: labyrinth.lights_on,
            blocks: labyrinth.changed.iter().map(|(&node, &block)| (node, block)).collect(),
            taken,
            players: (&board.ids, &board.players, &board.motions)
                .join()
                .map(|it| (*it.0, it.1.clone(), *it.2))
                .collect(),
            monsters: (&board.ids, &board.monsters, &board.motions)
                .join()
                .map(|it| (*it.0, *it.1, *it.2))
                .collect(),
        }
    }

    /// Puts a world of shadows into this state. Whatever does not fit its level is left out.
    pub fn restore(&self, world: &World) {
        let mut board: Board = world.system_data();
        let (level, extent) = (board.labyrinth.level.clone(), board.labyrinth.extent());
        if let (Some(living), Some(mut wilds)) = (&level.living, world.try_fetch_mut::<Wilds>()) {
            wilds.keep_up(living, *board.now);
        }
        let undone = board.labyrinth.changed.keys().map(|&node| (node, level.grid.get(extent.pos(node))));
        for (node, block) in undone.collect::<Vec<_>>().into_iter().chain(self.blocks.iter().copied()) {
            board.apply(Event::Block { cell: extent.pos(node), block });
        }
        let labyrinth = &mut *board.labyrinth;
        (labyrinth.outcome, labyrinth.lights_on) = (self.outcome, self.lights_on);
        for (index, cell) in extent.cells().enumerate() {
            let taken = self.taken.get(index / 8).is_some_and(|bits| bits >> (index % 8) & 1 == 1);
            labyrinth.set_item(cell, level.placed.get(cell).filter(|_| !taken));
        }
        for (id, saved, _) in &self.players {
            let known = saved.inventory.iter().all(|slot| usize::from(slot.item.0) < level.items.len());
            if let Some(player) = board.player_mut(*id).filter(|_| known && extent.contains(saved.start.cell))
            {
                *player = saved.clone();
            }
        }
        for &(id, saved, _) in &self.monsters {
            if let Some(monster) = board.monster_mut(id) {
                *monster = Monster { index: monster.index, ..saved };
            }
        }
        for (id, saved) in
            self.players.iter().map(|it| (it.0, it.2)).chain(self.monsters.iter().map(|it| (it.0, it.2)))
        {
            if let Some(motion) = board.motion_mut(id).filter(|_| saved.fits(extent)) {
                *motion = saved;
            }
        }
    }

    /// Covers what all machines must agree on: blocks, items, scores and the outcome.
    pub fn hash(&self) -> u64 {
        let players =
            self.players.iter().map(|(id, it, _)| (id, it.score, it.lives, it.deaths, &it.inventory));
        digest(&(self.outcome, self.lights_on, &self.blocks, &self.taken, players.collect::<Vec<_>>()))
    }
}

/// Covers everything that this machine holds, down to positions, plans and the random state.
pub fn state_hash(world: &World) -> u64 {
    let level = world.fetch::<Labyrinth>().level.clone();
    let random = world.read_resource::<Random>().0.get_seed();
    digest(&(
        Snapshot::take(world),
        digest_all::<Pilot>(world),
        digest_all::<Mind>(world),
        digest_all::<Referee>(world),
        random,
    )) ^ Wilds::hash_in(world, level.living.as_ref())
}
