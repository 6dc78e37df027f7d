//! Writes a user's files so that no kill, full disk, mistyped command or second running copy can cost what is there.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Problem, RestorePoint, SaveKind, user_folders};

/// What the names of files begin with while they are being written.
const UNFINISHED: &str = ".orbarium-saving-";

/// Why a file has not been replaced, though another could be written beside it.
#[derive(Debug, thiserror::Error)]
#[error("what the file holds cannot be kept in `{}` beside it: {}", RestorePoint::FOLDER, .0)]
pub struct NoRestorePoint(pub(super) io::Error);

/// Replaces a file in one step, so that it is never found half written, and keeps what it held as a restore point.
/// A link to it stays one, and a file that is write-protected stays as it is.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    save_file(path, bytes, SaveKind::First)
}

/// The same for a file that may be saved many times while it is open.
pub fn save_file(path: &Path, bytes: &[u8], kind: SaveKind) -> io::Result<()> {
    let path = resolved(path)?;
    let replacement = write_beside(&path, bytes)?;
    let kept = if has_content(&path, bytes) { Ok(None) } else { RestorePoint::keep(&path, kind) };
    let restore_point = match (kept.map_err(NoRestorePoint), kind) {
        (Ok(restore_point), _) => restore_point,
        (Err(error), SaveKind::First) => return Err(io::Error::other(error)),
        // What the file held when it was opened is safe, and the new work counts for more than the save before it.
        (Err(error), SaveKind::Routine) => {
            log::warn!("{}", Problem::new(path.display(), None, error));
            None
        }
    };
    replacement.persist(&path)?;
    if let Some(restore_point) = restore_point {
        restore_point.thin_out_others();
    }
    Ok(())
}

/// The same with no restore point, for a file that is itself only a copy.
pub fn replace_scratch_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = resolved(path)?;
    write_beside(&path, bytes)?.persist(path)?;
    Ok(())
}

/// Whether it is marked as read-only, which would not stop an administrator, or this user may not write to it.
pub fn is_write_protected(path: &Path) -> bool {
    let is_denied = || {
        File::options().append(true).open(path).is_err_and(|it| it.kind() == io::ErrorKind::PermissionDenied)
    };
    path.metadata().is_ok_and(|it| it.is_file() && (it.permissions().readonly() || is_denied()))
}

/// With links followed, as far as it exists.
pub(super) fn resolved(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path))
}

pub(super) fn has_content(path: &Path, bytes: &[u8]) -> bool {
    path.metadata().is_ok_and(|it| it.len() == bytes.len() as u64)
        && std::fs::read(path).is_ok_and(|it| it == bytes)
}

/// A whole file on the disk that is ready to take a path's place.
fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("there is a folder or a device by this name"));
    }
    if is_write_protected(path) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is write-protected"));
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    remove_abandoned_files(folder);
    let mut file = unfinished_file(folder)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// It is locked for as long as it is open, which tells it from one that a killed process has left.
pub(super) fn unfinished_file(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let file =
            tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
        // Where files cannot be locked, none is taken for abandoned either.
        _ = file.as_file().lock();
        // Another process may have removed it just before the lock.
        if file.path().exists() {
            return Ok(file);
        }
    }
}

fn remove_abandoned_files(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(UNFINISHED.as_bytes())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = std::fs::remove_file(entry.path());
        }
    }
}

/// Until this is dropped, the user's other running copies wait for theirs. Hold it from looking at a file to
/// replacing it.
pub fn take_turn() -> Option<File> {
    let folder = user_folders()?.cache_dir().to_owned();
    let file =
        std::fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("saving.lock"))).ok()?;
    file.lock().ok().map(|()| file)
}

/// A name's letters and digits, with a number if that file is taken or still has restore points.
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
        .find(|file| !file.exists() && RestorePoint::all_of(file).is_empty())
        .unwrap_or_default()
}
