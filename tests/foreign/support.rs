//! A scratch folder to run the program in.

use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{json, run};

pub const GUN: &str = include_str!("../../data/stamps/glider-gun.rle");

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/foreign").join(name)).unwrap()
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// What a command prints with `--json`. It must succeed.
    pub fn json(&self, command: &str) -> Value {
        json(&run(self.0.path(), &format!("{command} --json")))
    }

    /// What a command says as it refuses its input.
    pub fn refusal(&self, command: &str) -> String {
        let output = run(self.0.path(), command);
        assert_eq!(output.status.code(), Some(1), "{command}");
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn assert_refused(&self, command: &str, cause: &str) {
        let said = self.refusal(command);
        assert!(said.contains(cause), "{command}: {said}");
    }

    /// What a command that writes a file says it has left out.
    pub fn left_out(&self, command: &str) -> Vec<String> {
        serde_json::from_value(self.json(command)["left_out"].take()).unwrap()
    }

    pub fn population(&self, file: &str, generations: u32) -> u64 {
        self.json(&format!("life {file} --generations {generations}"))["population"].as_u64().unwrap()
    }

    /// The rule, the grid and every cell after some generations, as RLE.
    pub fn outcome(&self, file: &str, generations: u32) -> String {
        self.json(&format!("life {file} --generations {generations} -o outcome.rle"));
        self.text("outcome.rle")
    }
}
