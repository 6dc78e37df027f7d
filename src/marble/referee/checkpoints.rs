//! Where a lost ball comes back, which is never a place where it must be lost again.

use super::Court;
use crate::marble::trial::Trial;
use crate::marble::{Event, Fate, Player};
use crate::sim::SubjectId;
use crate::world::Spot;

impl Court<'_, '_> {
    /// The gate counts as passed in any case. If it is a death trap, the ball keeps the checkpoint that it had.
    pub(super) fn pass_checkpoint(&mut self, ball: SubjectId, spot: Spot) {
        let Some(earlier) = self.board.player(ball).map(|player| player.checkpoint) else { return };
        self.decree(Event::Checkpoint { ball, spot });
        if self.is_death_trap(spot) {
            self.decree(Event::Checkpoint { ball, spot: earlier });
        }
    }

    pub(super) fn is_death_trap(&mut self, spot: Spot) -> bool {
        let track = &self.board.track;
        let try_it = || Trial::new(track.course.clone()).is_certain_death(spot);
        !track.is_restful(spot) && *self.referee.death_traps.entry(spot.into()).or_insert_with(try_it)
    }

    /// `rest` is the last tile that the ball has touched where it can rest, or else where it was last put.
    pub(super) fn place_of_return(&self, player: &Player, fate: Fate, rest: Spot) -> Spot {
        let track = &self.board.track;
        // An item can set a checkpoint on a tile that vanishes later.
        let has_vanished = track.ground(player.checkpoint).is_none();
        if (fate == Fate::Fell || has_vanished) && track.is_restful(rest) {
            rest
        } else if has_vanished {
            track.course.start
        } else {
            player.checkpoint
        }
    }
}
