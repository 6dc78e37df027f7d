//! A replay of a course as something to race against.

use std::path::Path;

use anyhow::{Context, Result, bail};
use specs::WorldExt;

use super::{Playback, open_replay};
use crate::content::{Course, Level, plain};
use crate::marble::{Body, Life, Motion, Player, Track};
use crate::sim::{Directory, SubjectId, Tick};

/// No more than an hour of it is followed.
const LONGEST: u32 = 3600 * Tick::PER_SECOND;

#[derive(Debug)]
pub struct Ghost {
    /// Its course's name and fingerprint.
    course: (String, u64),
    /// In seconds, if it arrived.
    pub time: Option<f32>,
    /// By the ticks since the clock started. It is absent while its ball is.
    path: Vec<Option<Body>>,
}

impl Ghost {
    /// Of the replay's players it follows the fastest, or else the first.
    pub fn open(path: &Path) -> Result<Self> {
        let playback = open_replay(path)?;
        Self::of(playback).with_context(|| path.display().to_string())
    }

    pub(super) fn of(mut playback: Box<dyn Playback>) -> Result<Self> {
        let Level::Marble(course) = playback.level() else {
            bail!("only a replay of a marble course can be a ghost")
        };
        playback.seek(Tick(LONGEST));
        let player = |world: &specs::World, ball| {
            world.read_storage::<Player>().get(world.fetch::<Directory>().entity(ball)?).cloned()
        };
        let seated = (0..SubjectId::MOST_SEATS).map(SubjectId::seat).filter_map(|ball| {
            Some((ball, player(playback.world(), ball).filter(|it| !it.seat.name.is_empty())?.time))
        });
        let Some((ball, time)) = seated.min_by_key(|it| it.1.unwrap_or(u32::MAX)) else {
            bail!("nobody plays in it")
        };

        let go = playback.world().fetch::<Track>().go;
        playback.seek(go);
        let mut path = vec![None; (playback.tick().0.saturating_sub(go.0)).min(LONGEST) as usize];
        while !playback.is_over() && playback.tick().0 < LONGEST {
            let world = playback.world();
            let entity = world
                .fetch::<Directory>()
                .entity(ball)
                .filter(|_| player(world, ball).is_some_and(|it| it.life != Life::Absent));
            path.push(entity.and_then(|entity| Some(world.read_storage::<Motion>().get(entity)?.body())));
            playback.step()?;
        }
        Ok(Self {
            course: (course.name.clone(), course.fingerprint()),
            time: time.map(|it| Tick(it).seconds()),
            path,
        })
    }

    /// A course that has been edited since, or renamed, still counts.
    pub fn is_of(&self, course: &Course) -> bool {
        self.course.0 == course.name || self.course.1 == course.fingerprint()
    }

    /// Refuses a level that it cannot race on.
    pub fn check(&self, level: &Level) -> Result<()> {
        match level {
            Level::Marble(course) if self.is_of(course) => Ok(()),
            _ => {
                bail!("the ghost is a replay of `{}`, not of `{}`", plain(&self.course.0), plain(&level.name))
            }
        }
    }

    pub fn at(&self, ticks: u32) -> Option<Body> {
        *self.path.get(ticks as usize)?
    }
}
