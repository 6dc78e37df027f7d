//! What happens when the program has to stop early: on a fault of its own, or because it is told to.

use std::backtrace::Backtrace;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::content::{plain, replace_file, unused_file};

/// In the user's folder: the reports, and among them a note of the one that no window has told of yet.
const REPORTS: &str = "crashes";
const UNTOLD: &str = "untold";

static STOP: AtomicBool = AtomicBool::new(false);

/// From now on the first panic is written to a report in this folder, and standard error says where.
pub fn report_panics(home: Option<PathBuf>) {
    let first = Once::new();
    std::panic::set_hook(Box::new(move |panic| {
        first.call_once(|| {
            let (os, chip) = (std::env::consts::OS, std::env::consts::ARCH);
            let report = format!(
                "Orbarium {} on {os} ({chip}) {panic}\n\n{}",
                env!("CARGO_PKG_VERSION"),
                Backtrace::force_capture()
            );
            match home.as_deref().and_then(|home| keep(&home.join(REPORTS), &report)) {
                Some(file) => {
                    eprintln!("Orbarium has run into a fault of its own. The report is in {}", file.display())
                }
                None => report.lines().for_each(|line| eprintln!("{}", plain(line))),
            }
        })
    }));
}

fn keep(folder: &Path, report: &str) -> Option<PathBuf> {
    let file = unused_file(folder, "report", "txt");
    replace_file(&file, report.as_bytes()).ok()?;
    _ = std::fs::write(folder.join(UNTOLD), file.file_name()?.as_encoded_bytes());
    Some(file)
}

/// Gives each report once. Whoever started the game from a desktop has seen no standard error.
pub fn untold_report(home: &Path) -> Option<PathBuf> {
    let note = home.join(REPORTS).join(UNTOLD);
    let name = std::fs::read_to_string(&note).ok()?;
    std::fs::remove_file(&note).ok().map(|()| note.with_file_name(name))
}

/// For a `drop`: saves something if a panic is the reason, and bears a second panic.
pub fn on_panic(save: impl FnOnce() -> anyhow::Result<()>) {
    if std::thread::panicking()
        && let Ok(Err(error)) = catch_unwind(AssertUnwindSafe(save))
    {
        log::error!("{}", plain(&format!("{error:#}")));
    }
}

/// From now on Ctrl+C, a closed terminal or the system's shutdown ends a match as leaving it would. A second one
/// ends the program at once.
pub fn stop_on_signals() -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| {
        if STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    })?)
}

pub fn must_stop() -> bool {
    STOP.load(Ordering::Relaxed)
}
