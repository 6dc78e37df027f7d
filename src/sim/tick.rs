//! The simulation's clock.

use serde::{Deserialize, Serialize};

use crate::content::Seconds;

/// As a resource, the tick being run or last run. A match starts at zero and its first tick is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    pub const PER_SECOND: u32 = crate::content::TICKS_A_SECOND;

    /// The number of ticks in a span.
    pub fn count(span: Seconds) -> u32 {
        Self::at(*span).0
    }

    pub fn at(seconds: f32) -> Self {
        Self((seconds * Self::PER_SECOND as f32).round() as u32)
    }

    pub fn after(self, span: Seconds) -> Self {
        self.plus(Self::count(span))
    }

    pub fn plus(self, ticks: u32) -> Self {
        Self(self.0.saturating_add(ticks))
    }

    pub fn minus(self, ticks: u32) -> Self {
        Self(self.0.saturating_sub(ticks))
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / Self::PER_SECOND as f32
    }

    /// Minutes and seconds, as in `2:05`.
    pub fn clock(self) -> String {
        let seconds = self.0 / Self::PER_SECOND;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    /// Zero if the other tick has passed.
    pub fn seconds_until(self, later: Self) -> f32 {
        later.minus(self.0).seconds()
    }
}

/// A time to the hundredth, as in `23.45` or `1:02.50`.
pub fn stopwatch(seconds: f32) -> String {
    let hundredths = (seconds * 100.0).round() as u32;
    match (hundredths / 6000, hundredths / 100 % 60, hundredths % 100) {
        (0, seconds, rest) => format!("{seconds}.{rest:02}"),
        (minutes, seconds, rest) => format!("{minutes}:{seconds:02}.{rest:02}"),
    }
}
