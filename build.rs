//! The data, levels and shaders are built into the program, so a change to them must rebuild it. The program is also
//! told a hash of its source, by which it knows the replays that it has recorded itself.

use std::hash::{DefaultHasher, Hasher};

fn main() -> std::io::Result<()> {
    for folder in ["data", "levels", "shaders", "src"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let mut hasher = DefaultHasher::new();
    for entry in walkdir::WalkDir::new("src").sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            hasher.write(&std::fs::read(path)?);
        }
    }
    println!("cargo::rustc-env=ORBARIUM_SOURCE_HASH={:016x}", hasher.finish());
    Ok(())
}
