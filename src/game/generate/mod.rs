//! Makes mazes and courses from a seed. Each is tried out by the bot before it is handed over.

mod course;
mod maze;
mod outing;

pub use outing::{Outing, keep_level, write_level};

use anyhow::{Context, Result, anyhow, ensure};

use super::{Controls, problems, start};
use crate::content::{Kind, Level, Library, Source};
use crate::sim::{Outcome, Seat, Setup, Tick};

/// How many levels are drawn from one seed before it is given up.
const ATTEMPTS: u64 = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Commission {
    /// A maze, or else a course.
    pub kind: Kind,
    pub title: String,
    pub seed: u64,
    /// From 1 to 5.
    pub difficulty: u8,
    /// Without one, the larger the more difficult.
    pub size: Option<[u16; 3]>,
}

impl Commission {
    /// The same for everyone on one day, which begins at midnight in Greenwich.
    pub fn daily(kind: Kind, title: String, now: std::time::SystemTime) -> Self {
        let day = now.duration_since(std::time::UNIX_EPOCH).unwrap_or_default().as_secs() / 86_400;
        Self { kind, title, seed: day, difficulty: 3, size: None }
    }

    /// The level of an endless run with this number, counted from 1. Every second one is more difficult.
    pub fn endless(kind: Kind, title: String, run: u32, number: u32) -> Self {
        Self {
            kind,
            title,
            seed: u64::from(run) << 32 | u64::from(number),
            difficulty: number.div_ceil(2).min(5) as u8,
            size: None,
        }
    }

    /// Only fixed-width numbers are drawn, so that every machine makes the same level.
    pub fn fulfil(&self, library: &Library, name: &str) -> Result<Level> {
        let read = |text: String| library.level_from(Source::new(format!("{name}.yaml"), text), None);
        for attempt in 0..ATTEMPTS {
            let mut random = fastrand::Rng::with_seed(crate::world::rules::mix(
                crate::world::rules::mix(self.seed) ^ attempt,
            ));
            let body = if self.kind == Kind::Maze {
                maze::draw(self, &mut random)
            } else {
                course::draw(self, &mut random)
            }?;
            let text = |times: &str| {
                let (kind, title) = (self.kind.word(), serde_json::Value::from(self.title.as_str()));
                format!("kind: {kind}\ntitle: {title}\ndifficulty: {}\n{times}{body}", self.difficulty)
            };
            let draft = read(text(if self.kind == Kind::Maze { "" } else { "seconds: 900\n" }))
                .map_err(|it| anyhow!(it.causes()))?;
            match (self.kind, trial(&draft)?) {
                (_, None) => {}
                (Kind::Maze, _) => return Ok(draft),
                (_, Some(time)) => return Ok(read(text(&course::times(time, self.difficulty)))?),
            }
        }
        None.context("no level that the bot can win comes of this seed and this data")
    }

    /// `usual` is for the five difficulties.
    fn size(&self, usual: [[u16; 3]; 5], least: [u16; 3], most: [u16; 3]) -> Result<[usize; 3]> {
        let size = self.size.unwrap_or(usual[usize::from(self.difficulty.clamp(1, 5)) - 1]);
        let [from, to] = [least, most].map(|[x, y, z]| format!("{x}x{y}x{z}"));
        ensure!(
            (0..3).all(|at| (least[at]..=most[at]).contains(&size[at])),
            "the size must lie between {from} and {to}"
        );
        Ok(size.map(usize::from))
    }
}

/// The bot's time in seconds, if nothing is wrong with the level and it wins without a fall. A maze has no monsters then.
fn trial(level: &Level) -> Result<Option<f32>> {
    let mut live = start(
        level.clone(),
        Setup::solo(Seat::default(), 0, (level.kind() == Kind::Maze).then_some(0)),
        Controls::Bot,
    );
    let has_died = |live: &dyn super::Live| live.report().players[0].deaths > 0;
    if !problems(level).0.is_empty() {
        return Ok(None);
    } else if level.kind() == Kind::Maze {
        live.run(None)?;
    }
    while !live.is_over() && !has_died(&*live) && level.kind() != Kind::Maze {
        live.run(Some(live.tick().0 + 5 * Tick::PER_SECOND))?;
    }
    let time = live.report().players[0].time.unwrap_or_default();
    Ok((live.outcome() == Outcome::Won && !has_died(&*live)).then_some(time))
}

fn pick<'a, T>(random: &mut fastrand::Rng, among: &'a [T]) -> Option<&'a T> {
    among.get(random.u32(..among.len().max(1) as u32) as usize)
}

fn shuffled<T>(random: &mut fastrand::Rng, mut all: Vec<T>) -> Vec<T> {
    all.sort_by_cached_key(|_| random.u32(..));
    all
}
