//! What the game stores for its users: that it opens in every later version, is never lost, and holds nothing else.

mod bundles;
mod formats;
mod records;
mod released;
mod restore_points;
mod seeking;

use std::path::{Path, PathBuf};

/// A file that version 0.1.0 has stored. Never write one of them again.
fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0").join(name)
}

fn write(path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    std::fs::write(path, content).unwrap();
}

fn read(path: impl AsRef<Path>) -> Vec<u8> {
    std::fs::read(path).unwrap()
}

fn stderr(output: &std::process::Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}
