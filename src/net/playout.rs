//! Plays another machine's ticks in order at a steady pace, however unevenly they arrive.
//! When none has come it waits, and afterwards it catches up at double speed, so nothing is guessed or skipped.

use std::collections::VecDeque;

/// After running dry it starts again once it holds this many ticks, and it hurries while it holds more than this.
const RESERVE: usize = 3;
const SURPLUS: usize = 6;
/// So far behind, it hurries more.
const BACKLOG: usize = 90;

pub struct Playout<T> {
    queue: VecDeque<T>,
    flowing: bool,
}

impl<T> Default for Playout<T> {
    fn default() -> Self {
        Self { queue: VecDeque::new(), flowing: false }
    }
}

impl<T> Playout<T> {
    pub fn waiting(&self) -> usize {
        self.queue.len()
    }

    pub fn extend(&mut self, ticks: impl IntoIterator<Item = T>) {
        self.queue.extend(ticks);
    }

    /// The ticks to run in this one of ours, but no more than `most`.
    pub fn due(&mut self, most: usize) -> Vec<T> {
        let waiting = self.queue.len();
        self.flowing = waiting >= if self.flowing { 1 } else { RESERVE };
        let count = usize::from(self.flowing) + usize::from(waiting > SURPLUS) + waiting / BACKLOG;
        self.queue.drain(..count.min(most)).collect()
    }

    /// All that is left, for when no more will come.
    pub fn rest(&mut self) -> Vec<T> {
        self.queue.drain(..).collect()
    }
}
