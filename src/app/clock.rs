//! Turns the time that frames take into whole ticks.

use crate::sim::Tick;

/// After a longer stall the game does not catch up, but goes on from where it was.
pub const LONGEST_FRAME: f32 = 0.25;

#[derive(Default)]
pub struct Clock {
    /// In ticks, less than one.
    owed: f32,
}

impl Clock {
    /// The ticks to run for this much time in the game.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        let owed = self.owed + seconds * Tick::PER_SECOND as f32;
        self.owed = owed.fract();
        owed as u32
    }

    /// How far the time is between the last tick and the next.
    pub fn between(&self) -> f32 {
        self.owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_frame_rate_gives_sixty_ticks_a_second() {
        for rate in [10, 60, 144, 1000] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..rate * 10).map(|_| clock.advance(1.0 / rate as f32)).sum();
            assert!((599..=600).contains(&ticks), "{ticks} ticks at {rate} frames a second");
        }
    }
}
