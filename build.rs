//! The data, levels and shaders are built into the program, so a change to them must rebuild it. The program is also
//! told a hash of its source and its libraries' versions, by which it knows the replays that it has recorded itself.

use std::hash::{DefaultHasher, Hasher};

use walkdir::WalkDir;

fn main() -> std::io::Result<()> {
    for path in ["data", "levels", "shaders", "src", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={path}");
    }
    let mut hasher = DefaultHasher::new();
    for entry in ["src", "Cargo.lock"].into_iter().flat_map(|root| WalkDir::new(root).sort_by_file_name()) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs" || extension == "lock") {
            // A checkout on Windows is the same program.
            hasher.write(std::fs::read_to_string(path)?.replace('\r', "").as_bytes());
        }
    }
    println!("cargo::rustc-env=ORBARIUM_SOURCE_HASH={:016x}", hasher.finish());
    Ok(())
}
