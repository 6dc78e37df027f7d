//! The medals that a time can earn.

use serde::Serialize;

use crate::content::Seconds;
use crate::content::catalog::References;

/// Of the time limit, where a course names no medal times.
const SHARES: [f32; 3] = [0.5, 0.65, 0.8];
/// Of the time that an orb takes to cross one cell for each pellet, where a maze names none.
const DETOURS: [f32; 3] = [2.0, 2.8, 4.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    /// For a course with so many seconds on its clock, if it names none.
    pub fn usual_times(seconds: f32) -> [f32; 3] {
        SHARES.map(|share| share * seconds)
    }

    /// The same for a maze with so many pellets, and an orb of this speed.
    pub(super) fn usual_maze_times(pellets: u32, speed: f32) -> [f32; 3] {
        DETOURS.map(|share| (share * pellets as f32 / speed.max(0.5)).ceil())
    }

    pub(super) fn check(times: Option<[Seconds; 3]>, check: &mut References) {
        if times.is_some_and(|times| !times.map(|it| *it).is_sorted()) {
            check.refuse(&["medals"], "list the times for gold, silver and bronze, the shortest first");
        }
    }

    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// The best one whose limit a time keeps to. Times count in hundredths, as they are shown.
    pub fn earned(limits: [f32; 3], seconds: f32) -> Option<Self> {
        let hundredths = |seconds: f32| (seconds * 100.0).round();
        Self::ALL.into_iter().find(|&medal| hundredths(seconds) <= hundredths(limits[medal as usize]))
    }
}
