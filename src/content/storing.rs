//! Writes a user's files so that no kill, full disk or second running copy can cost what is there.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::user_folders;

/// Replaces a file in one step, so that it is never found half written. A link to it stays one.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    path.metadata().iter().try_for_each(|old| file.as_file().set_permissions(old.permissions()))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}

/// Of a YAML file. No folder is searched for its extension.
pub fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// Until this is dropped, the user's other running copies wait for theirs. Hold it from looking at a file to
/// replacing it.
pub fn take_turn() -> Option<File> {
    let folder = user_folders()?.cache_dir().to_owned();
    let file =
        std::fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("saving.lock"))).ok()?;
    file.lock().ok().map(|()| file)
}

/// A name's letters and digits, with a number if that file is taken.
pub fn unused_file(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = if words.is_empty() {
        "world".into()
    } else {
        words.join("-").to_lowercase().chars().take(40).collect()
    };
    // Windows keeps these names for devices.
    let is_device = ["con", "prn", "aux", "nul"].contains(&&*stem)
        || stem.strip_suffix(|c: char| c.is_ascii_digit()).is_some_and(|it| it == "com" || it == "lpt");
    let file = |number: u32| {
        folder.join(if number == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}-{number}.{extension}")
        })
    };
    (1 + u32::from(is_device)..)
        .map(file)
        .find(|file| !file.exists() && !file.with_extension("bak.orb").exists())
        .unwrap_or_default()
}
