//! The whole public state of a match, for keyframes, hashes and saves.

use serde::{Deserialize, Serialize};
use specs::prelude::*;

use super::animals::Errands;
use super::board::Board;
use super::{Pace, Player};
use crate::content::{Beast, Creature, Ledger, MOST_BLOCKS, PackedChunk, Saved};
use crate::sim::{Outcome, SubjectId, Tick, digest};
use crate::world::life::{Board as LifeBoard, PackedBoard};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    tick: Tick,
    outcome: Outcome,
    pace: Pace,
    ledger: Ledger,
    /// Those that differ from the level's.
    chunks: Vec<PackedChunk>,
    /// All of a Life board's cells, and the second team's.
    boards: [Option<PackedBoard>; 2],
    players: Vec<(SubjectId, Player)>,
    animals: Vec<(SubjectId, Creature)>,
}

impl Snapshot {
    pub fn take(world: &World) -> Self {
        let board: Board = world.system_data();
        let (globe, land, first) = (&*board.globe, &board.globe.land, board.globe.level.land());
        Self {
            tick: *board.now,
            outcome: globe.outcome,
            pace: globe.pace,
            ledger: land.ledger.clone(),
            chunks: land.changes_since(first),
            boards: [land.board.as_ref(), globe.rivals()].map(|board| board.map(LifeBoard::pack)),
            players: (&board.ids, &board.players).join().map(|it| (*it.0, it.1.clone())).collect(),
            animals: board.creatures().map(|it| (it.0, it.1.clone())).collect(),
        }
    }

    pub fn restore(&self, world: &World) {
        let mut board: Board = world.system_data();
        let (level, globe) = (board.globe.level.clone(), &mut *board.globe);
        (globe.outcome, globe.pace, globe.land) =
            (self.outcome, self.pace.min(Pace::FASTEST), level.land().clone());
        globe.land.ledger.clone_from(&self.ledger);
        globe.land.ledger.locals.truncate(MOST_BLOCKS);
        globe
            .land
            .ledger
            .locals
            .extend(level.land().ledger.locals.iter().skip(self.ledger.locals.len()).cloned());
        let kinds = globe.kinds();
        self.chunks.iter().for_each(|chunk| _ = globe.land.unpack(chunk, kinds));
        if let [Some(cells), rivals] = self.boards.clone() {
            board.apply(&super::Event::Board { board: cells, rivals, generation: self.ledger.steps });
        }
        for (id, saved) in &self.players {
            board.player_mut(*id).into_iter().for_each(|player| player.clone_from(saved));
        }
        board.replace_animals(&[]);
        self.animals.iter().for_each(|(animal, creature)| _ = board.add(*animal, creature.clone()));
    }

    /// Covers what all machines must agree on: blocks, time, weather, inventory, which animals live, scores and the outcome.
    pub fn hash(&self) -> u64 {
        let scores: Vec<_> = self.players.iter().map(|(id, player)| (id, player.score)).collect();
        let animals: Vec<_> = self.animals.iter().map(|(id, creature)| (id, creature.species)).collect();
        digest(&(self.outcome, &self.ledger, &self.chunks, &self.boards, scores, animals))
    }
}

/// The world as it would be saved now. This copies no blocks, so it takes no time to speak of.
pub fn saved(world: &World) -> Saved {
    let mut board: Board = world.system_data();
    world.write_resource::<Errands>().deliver(&mut board);
    let beast = |(id, entity): (SubjectId, Entity)| {
        let needs = board.minds.get(entity).map(|mind| mind.0.clone()).unwrap_or_default();
        Some(Beast { id: id.0, creature: board.animals.get(entity)?.0.clone(), needs })
    };
    Saved {
        level: board.globe.level.clone(),
        land: board.globe.land.clone(),
        strays: board.globe.strays.clone(),
        is_played: board.globe.level.is_played || *board.now > Tick(0),
        beasts: board.directory.creatures().filter_map(beast).collect(),
    }
}

/// Covers all that a save holds, and so nothing of the match that has led to it.
pub fn state_hash(world: &World) -> u64 {
    let Saved { land, beasts, .. } = saved(world);
    let chunks: Vec<u64> = land.grid.chunk_extent().cells().map(|chunk| digest(&land.pack(chunk))).collect();
    digest(&(&land.ledger, chunks, land.board.as_ref().map(LifeBoard::pack), beasts))
}
