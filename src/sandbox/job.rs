//! Work that is started on another thread, and whose result is taken at a fixed tick, so that timing changes nothing.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{LazyLock, Mutex};

/// They leave a core to the thread that draws the frames.
static WORKERS: LazyLock<rayon::ThreadPool> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // With no handler, a panic would end the program at once, and nothing would be saved.
    rayon::ThreadPoolBuilder::new()
        .num_threads((cores - 1).max(1))
        .panic_handler(drop)
        .build()
        .expect("threads can be started")
});

pub struct Job<T> {
    running: Mutex<Option<Receiver<T>>>,
    done: Option<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (result, running) = channel();
        WORKERS.spawn(move || _ = result.send(work()));
        Self { running: Mutex::new(Some(running)), done: None }
    }

    /// Whether it was never started, or its result has been taken.
    pub fn is_idle(&mut self) -> bool {
        self.done.is_none() && self.running.get_mut().is_ok_and(|running| running.is_none())
    }

    /// Waits for it, if need be. A job that was never started has no result.
    pub fn result(&mut self) -> &mut Option<T> {
        if let Some(running) = self.running.get_mut().ok().and_then(Option::take) {
            self.done = running.recv().ok();
        }
        &mut self.done
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: Mutex::new(None), done: None }
    }
}
