//! What the host gets of a guest's orb, and what it remembers to judge that by.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{SubjectId, Tick};
use crate::world::Pos;

/// How long ago somebody may have been where a guest says it met them.
const MEMORY: usize = 2 * Tick::PER_SECOND as usize;

/// One tick of an orb's master.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stride<M> {
    /// How often the master knew that it had been placed. What it did before it heard of the last time does not count.
    pub placed: u8,
    pub messages: Vec<M>,
}

/// Where everyone has been lately.
#[derive(Default)]
pub struct History(VecDeque<Vec<(SubjectId, Pos)>>);

impl History {
    /// Call this after every tick.
    pub fn note(&mut self, whereabouts: Vec<(SubjectId, Pos)>) {
        self.0.truncate(MEMORY);
        self.0.push_front(whereabouts);
    }

    pub fn latest(&self) -> &[(SubjectId, Pos)] {
        self.0.front().map_or(&[], Vec::as_slice)
    }

    pub fn places_of(&self, subject: SubjectId) -> impl Iterator<Item = Pos> {
        self.0.iter().filter_map(move |all| Some(all[all.binary_search_by_key(&subject, |it| it.0).ok()?].1))
    }
}
