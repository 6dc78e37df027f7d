//! Shows on a terminal that a command is still at work, once it has taken a second.

use std::io::IsTerminal;
use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

static BAR: LazyLock<ProgressBar> = LazyLock::new(ProgressBar::hidden);

/// For a command that opens no window and prints nothing until it is done.
pub fn begin() {
    if !std::io::stderr().is_terminal() {
        return;
    }
    restyle("{spinner} {elapsed}");
    std::thread::spawn(|| {
        std::thread::sleep(Duration::from_secs(1));
        if !BAR.is_finished() {
            BAR.set_draw_target(ProgressDrawTarget::stderr());
            BAR.enable_steady_tick(Duration::from_millis(120));
        }
    });
}

/// Where the command knows how much there is to do. Call the result after each piece.
pub fn count(pieces: usize) -> impl Fn() + Sync {
    BAR.set_length(pieces as u64);
    restyle("{spinner} {wide_bar} {pos}/{len}, {eta} left");
    || BAR.inc(1)
}

/// Call this before anything is printed.
pub fn end() {
    BAR.finish_and_clear();
}

fn restyle(template: &str) {
    BAR.set_style(ProgressStyle::with_template(template).expect("the templates above are sound"));
}
