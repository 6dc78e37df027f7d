//! A match stands still while all of its players are cut off, so that it is still there when one comes back.

use std::time::{Duration, Instant};

use super::{Attendee, Host, Place};

/// A player who has been silent for this long counts as cut off, though the link is not given up yet.
const CUT_OFF: Duration = Duration::from_secs(1);

impl Host {
    /// Pauses or resumes the running match, and says whether it skips this tick. A change of level gets its tick
    /// even so, or whoever comes back to the new level would be told of the change again.
    pub(super) fn pause_for_dropouts(&mut self, now: Instant) -> bool {
        let must_wait = self.must_wait(now);
        let Some(round) = self.round.as_mut().filter(|round| round.running) else { return false };
        if must_wait != round.is_paused {
            log::info!("{}", if must_wait { "the match waits for its players" } else { "the wait is over" });
            round.is_paused = must_wait;
        }
        round.is_paused && !round.has_untold_revision
    }

    fn must_wait(&self, now: Instant) -> bool {
        // A match of so many ticks runs them, whoever is there.
        if self.hosting.ticks.is_some() {
            return false;
        }
        let mut seated = self.attendees.iter().filter(|attendee| attendee.orb.is_some()).peekable();
        let holds_a_seat = self.round.as_ref().is_some_and(|round| round.holds_a_seat(now));
        let expects_somebody = holds_a_seat || seated.peek().is_some();
        expects_somebody && seated.all(|attendee| self.is_silent(attendee, now))
    }

    fn is_silent(&self, attendee: &Attendee, now: Instant) -> bool {
        let Place::Remote(peer) = attendee.place else { return false };
        self.server.silence(peer, now).is_none_or(|silence| silence > CUT_OFF)
    }
}
