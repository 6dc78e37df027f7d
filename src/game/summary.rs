//! What lists and checks say about a level.

use serde::Serialize;

use crate::content::{Level, Library, Problems};

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub name: String,
    pub kind: &'static str,
    pub title: String,
    pub about: String,
    pub size: [i32; 3],
    pub pellets: u32,
    pub monsters: usize,
    /// Whether block rules run in it.
    pub living: bool,
    #[serde(skip)]
    order: u16,
}

impl Summary {
    pub fn of(level: &Level) -> Self {
        Self {
            name: level.name.clone(),
            kind: "maze",
            title: level.heading.title.clone(),
            about: level.heading.about.clone(),
            size: level.extent().0.into(),
            pellets: level.pellets,
            monsters: level.monsters.len(),
            living: false,
            order: level.heading.order,
        }
    }
}

/// Every level that has a name, in the order of play, with those that cannot be read last.
pub fn listing(library: &Library) -> Vec<(String, Result<Summary, Problems>)> {
    let read = |name: &str| {
        let summary = library.level(name).map(|level| Summary::of(&level));
        (summary.as_ref().map_or(name, |summary| &summary.name).to_owned(), summary)
    };
    let mut levels: Vec<_> = library.level_names().map(read).collect();
    levels.sort_by_key(|(_, summary)| summary.as_ref().map_or(u32::MAX, |summary| summary.order.into()));
    levels
}
