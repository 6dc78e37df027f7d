//! How many animals live and which ids they have, so that a birth costs the same in any crowd.

use crate::content::SandboxTuning;
use crate::sandbox::board::Board;
use crate::sim::SubjectId;

/// Ids go round this many.
const IDS: usize = SandboxTuning::MOST_ANIMALS as usize;
const WORD: usize = u64::BITS as usize;

pub struct Population {
    /// A bit for each id, set while it is free.
    free: Vec<u64>,
    count: usize,
    limit: usize,
}

impl Population {
    pub fn of(board: &Board) -> Self {
        let mut free = vec![u64::MAX; IDS / WORD];
        free.push((1 << (IDS % WORD)) - 1);
        let mut population =
            Self { free, count: 0, limit: *board.globe.level.tuning().most_animals as usize };
        for (animal, _) in board.directory.creatures() {
            population.add(animal);
        }
        population
    }

    /// A world may have been saved with more animals than the limit. They all stay.
    pub fn is_full(&self) -> bool {
        self.count >= self.limit
    }

    /// The id for the animal that follows so many births: the first free one from its turn on.
    pub fn next_id(&self, births: u32) -> Option<SubjectId> {
        if self.is_full() {
            return None;
        }
        let index = self.first_free(births as usize % IDS).or_else(|| self.first_free(0))?;
        Some(SubjectId::creature(index))
    }

    pub fn add(&mut self, animal: SubjectId) {
        self.count += 1;
        if let Some(index) = index_of(animal) {
            self.free[index / WORD] &= !(1 << (index % WORD));
        }
    }

    pub fn remove(&mut self, animal: SubjectId) {
        self.count -= 1;
        if let Some(index) = index_of(animal) {
            self.free[index / WORD] |= 1 << (index % WORD);
        }
    }

    fn first_free(&self, from: usize) -> Option<usize> {
        let mut wanted = u64::MAX << (from % WORD);
        for (place, word) in self.free.iter().enumerate().skip(from / WORD) {
            if word & wanted != 0 {
                return Some(place * WORD + (word & wanted).trailing_zeros() as usize);
            }
            wanted = u64::MAX;
        }
        None
    }
}

/// Nothing, for an id from a file that no birth could have given.
fn index_of(animal: SubjectId) -> Option<usize> {
    let index = animal.0.checked_sub(SubjectId::creature(0).0)?;
    Some(usize::from(index)).filter(|&index| index < IDS)
}
