//! What lists and checks say about a level.

use rayon::prelude::*;
use serde::Serialize;

use crate::content::{Freedom, Kind, Level, Library, Problems};

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub name: String,
    pub kind: Kind,
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    pub about: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<u8>,
    /// The title of the set that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    pub size: [i32; 3],
    #[serde(flatten)]
    pub facts: Facts,
    /// Whether rules run in it.
    pub living: bool,
    #[serde(skip)]
    order: u16,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Facts {
    Maze {
        pellets: u32,
        monsters: usize,
        medals: [f32; 3],
        #[serde(skip)]
        fingerprint: u64,
    },
    Marble {
        seconds: f32,
        medals: [f32; 3],
        items: usize,
        things: usize,
        #[serde(skip)]
        fingerprint: u64,
    },
    Sandbox {
        mode: Freedom,
    },
    Life {
        rule: String,
    },
}

impl Summary {
    pub fn of(level: &Level) -> Self {
        let (size, facts) = match level {
            Level::Marble(course) => (
                course.size(),
                Facts::Marble {
                    seconds: *course.seconds,
                    medals: course.medals,
                    items: course.pickups.len(),
                    things: course.things.len(),
                    fingerprint: course.fingerprint(),
                },
            ),
            Level::Sandbox(world) => (
                world.size.into(),
                match world.life_rule() {
                    Some(rule) => Facts::Life { rule: rule.to_string() },
                    None => Facts::Sandbox { mode: world.freedom },
                },
            ),
            Level::Maze(maze) => (
                maze.extent().0.into(),
                Facts::Maze {
                    pellets: maze.pellets,
                    monsters: maze.monsters.len(),
                    medals: maze.medals,
                    fingerprint: maze.fingerprint(),
                },
            ),
        };
        Self {
            name: level.name.clone(),
            kind: level.kind(),
            title: level.heading.title.clone(),
            author: level.heading.author.clone(),
            about: level.heading.about.clone(),
            difficulty: level.heading.difficulty,
            set: level
                .theme()
                .title
                .clone()
                .filter(|_| level.heading.order < u16::MAX && !matches!(level, Level::Sandbox(_))),
            size,
            facts,
            living: matches!(level, Level::Sandbox(_)) || level.living.is_some(),
            order: level.heading.order,
        }
    }
}

/// Every level that has a name, by game and in the order of play, with those that cannot be read last.
/// `done` is called after each.
pub fn listing(library: &Library, done: impl Fn() + Sync) -> Vec<(String, Result<Summary, Problems>)> {
    let read = |name: &str| {
        let summary = library.level(name).map(|level| Summary::of(&level));
        (summary.as_ref().map_or(name, |summary| &summary.name).to_owned(), summary)
    };
    let mut levels: Vec<_> =
        library.level_names().collect::<Vec<_>>().into_par_iter().map(read).inspect(|_| done()).collect();
    levels.sort_by_key(|(_, summary)| {
        summary.as_ref().map(|summary| (summary.kind, summary.order)).map_err(drop)
    });
    levels
}
