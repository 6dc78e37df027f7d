//! The data, levels and shaders are built into the program, so a change to them must rebuild it.

fn main() {
    for folder in ["data", "levels", "shaders"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
