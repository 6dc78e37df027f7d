//! Where all animals are as a beat begins, for those that look for a mate, for prey or for danger.

use std::cell::OnceCell;

use super::Stage;
use super::kd_tree::{KdTree, Query, Sighting};
use crate::content::Doing;
use crate::sandbox::board::Board;
use crate::sim::SubjectId;

/// Which animals of a species a search counts.
#[derive(Clone, Copy)]
pub enum Among {
    All,
    Awake,
    Hunting,
}

impl Among {
    fn includes(self, doing: Doing) -> bool {
        match self {
            Self::All => true,
            Self::Awake => doing != Doing::Sleeping,
            Self::Hunting => doing == Doing::Hunting,
        }
    }
}

/// The animals of one species.
#[derive(Default)]
struct Herd {
    /// In order of id.
    members: Vec<(Sighting, Doing)>,
    /// By [`Among`]. Each is built when it is first searched.
    trees: [OnceCell<KdTree>; 3],
}

impl Herd {
    fn tree(&self, among: Among) -> &KdTree {
        self.trees[among as usize].get_or_init(|| {
            let counted = self.members.iter().filter(|(_, doing)| among.includes(*doing));
            KdTree::new(counted.map(|(sighting, _)| *sighting).collect())
        })
    }
}

pub struct Crowd {
    /// By species.
    herds: Vec<Herd>,
}

impl Crowd {
    pub fn of(board: &Board) -> Self {
        let mut herds: Vec<Herd> = board.globe.level.nature.species.iter().map(|_| Herd::default()).collect();
        for (id, creature) in board.creatures() {
            let cell = Stage::of(&creature.walk, board.globe.land.ledger.age).cell();
            herds[usize::from(creature.species)].members.push((Sighting { id, cell }, creature.walk.doing));
        }
        Self { herds }
    }

    /// In order of id.
    pub fn members(&self, species: u16) -> impl Iterator<Item = SubjectId> {
        self.herds[usize::from(species)].members.iter().map(|(sighting, _)| sighting.id)
    }

    /// Of several that are as near, one of the species that is listed first.
    pub fn nearest(&self, species: &[u16], among: Among, query: Query) -> Option<Sighting> {
        species
            .iter()
            .filter_map(|&species| self.herds[usize::from(species)].tree(among).nearest(query))
            .min_by_key(|neighbour| neighbour.distance_squared)
            .map(|neighbour| neighbour.animal)
    }
}
