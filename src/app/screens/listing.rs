//! The list of all levels, which is made when it is first needed, or ahead of that on another thread.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};

use super::Shared;
use super::form::cycle;
use crate::content::{Kind, Level, Problems};
use crate::game::{self, Summary};

/// These take about a tenth of a second to read.
const FEW_LEVELS: usize = 80;

type Listing = Arc<Vec<(String, Result<Summary, Problems>)>>;
/// With the number of levels that have been read for it so far.
pub type Reading = (OnceLock<Listing>, AtomicUsize);

impl Shared {
    /// It is read once, and again when files have been saved.
    pub fn listing(&mut self) -> Listing {
        self.listing
            .get_or_insert_default()
            .0
            .get_or_init(|| game::listing(&self.library, || ()).into())
            .clone()
    }

    /// So that no frame has to wait for the listing.
    pub fn list_ahead(&mut self) {
        if self.listing.is_none() {
            let (listing, library) = (self.listing.insert(Arc::default()).clone(), self.library.clone());
            std::thread::spawn(move || {
                listing.0.get_or_init(|| {
                    game::listing(&library, || _ = listing.1.fetch_add(1, Ordering::Relaxed)).into()
                });
            });
        }
    }

    /// How many levels have been read and how many there are, while so many are left that no frame should wait for them.
    pub fn listing_progress(&mut self) -> Option<(usize, usize)> {
        self.list_ahead();
        let (read, all) =
            (self.listing.as_ref()?.1.load(Ordering::Relaxed), self.library.level_names().count());
        (self.listing.as_ref()?.0.get().is_none() && all > read + FEW_LEVELS).then_some((read, all))
    }

    /// The first level that can be played, of these kinds if there is one.
    pub fn first_of(&mut self, kinds: &[Kind]) -> Result<Level> {
        let listing = self.listing();
        let wanted = listing.iter().filter(|it| it.1.as_ref().is_ok_and(|it| kinds.contains(&it.kind)));
        let mut names = wanted.chain(&*listing).map(|it| &it.0);
        names
            .find_map(|name| game::playable(&self.library, name).ok())
            .context("no level can be played; run `orbarium check`")
    }

    /// A maze or a course, by chance.
    pub fn any_level(&mut self) -> Option<Level> {
        let listing = self.listing();
        let games = listing
            .iter()
            .filter(|it| it.1.as_ref().is_ok_and(|it| matches!(it.kind, Kind::Maze | Kind::Marble)));
        self.idle = 0.0;
        game::playable(&self.library, &fastrand::choice(games.collect::<Vec<_>>())?.0).ok()
    }

    /// The playable level before or after one, in the order of the menu.
    pub fn next_level(&mut self, level: Level, by: isize) -> Level {
        let names = self.listing();
        let place = names.iter().position(|it| it.0 == level.name).unwrap_or(0);
        let others = std::iter::successors(Some(place), |&place| Some(cycle(place, by, names.len())));
        others
            .skip(1)
            .take(names.len())
            .find_map(|place| game::playable(&self.library, &names[place].0).ok())
            .unwrap_or(level)
    }
}
