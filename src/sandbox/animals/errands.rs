//! The ways that animals ask for in one beat, which other threads find by the next.

use rayon::prelude::*;

use super::habitat::{Habitat, Wish};
use crate::content::Walk;
use crate::sandbox::Globe;
use crate::sandbox::board::Board;
use crate::sandbox::job::Job;
use crate::sim::SubjectId;
use crate::world::Pos;

/// The most searches for food, prey or home in one beat. Each costs as much as a hundred strolls.
const MOST_SEARCHES: usize = 1024;

pub struct Request {
    pub animal: SubjectId,
    pub species: u16,
    pub from: Pos,
    pub wish: Wish,
    /// Differs by animal and by beat.
    pub seed: u64,
}

/// The ways that are being found.
#[derive(Default)]
pub struct Errands(Job<Vec<(SubjectId, Walk)>>);

impl Errands {
    pub(super) fn start(&mut self, requests: Vec<Request>, globe: &Globe) {
        if requests.is_empty() {
            return;
        }
        let grid = globe.land.grid.clone();
        let level = globe.level.clone();
        let plan = move |request: Request| {
            let habitat =
                Habitat { grid: &grid, species: &level.nature.species[usize::from(request.species)] };
            (request.animal, habitat.plan(request.from, request.wish, request.seed))
        };
        self.0 = Job::start(move || ration(requests).into_par_iter().with_min_len(8).map(plan).collect());
    }

    /// Hands each animal the way that it has asked for. Doing so early changes nothing.
    pub fn deliver(&mut self, board: &mut Board) {
        for (animal, walk) in self.0.result().take().unwrap_or_default() {
            if let Some(needs) = board.needs(animal) {
                needs.plan = Some(walk);
            }
        }
    }
}

/// Draws lots where too many want a search. Who gets none asks again at the next beat.
fn ration(requests: Vec<Request>) -> Vec<Request> {
    let (mut searches, mut granted): (Vec<_>, Vec<_>) =
        requests.into_iter().partition(|request| request.wish.needs_search());
    if searches.len() > MOST_SEARCHES {
        searches.select_nth_unstable_by_key(MOST_SEARCHES, |request| (request.seed, request.animal));
        searches.truncate(MOST_SEARCHES);
    }
    granted.append(&mut searches);
    granted
}
