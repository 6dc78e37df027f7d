//! Restore points: what a file held before the game replaced it. Each is a write-protected copy in
//! `restore-points/FILE/` beside the file, is named by when that content was saved, and opens like any other file.

mod thinning;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::{SignedDuration, Timestamp};

use super::storing::{has_content, resolved, unfinished_file};
use super::{NoRestorePoint, Problem, extension, replace_file};

/// In UTC, and with no colons, which Windows does not allow.
const NAME: &str = "%Y-%m-%dT%H-%M-%S%.3fZ";
/// Ends the name of one from before a [`SaveKind::First`].
const BEFORE_OPENING: &str = "-opened";

/// Decides how long the content that a save replaces is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    /// By a command, or the first since the file was opened. What it replaces is not thinned out with age.
    First,
    Routine,
}

impl SaveKind {
    /// The kind of the next save. One that has changed nothing has kept no restore point, and does not count.
    pub fn followed_by(self, has_changed_the_file: bool) -> Self {
        if has_changed_the_file { Self::Routine } else { self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RestorePoint {
    pub path: PathBuf,
    /// When the file was saved with this content; or when that was replaced, if the restore point before it is later.
    pub saved: Timestamp,
    pub bytes: u64,
    pub is_before_opening: bool,
}

impl RestorePoint {
    pub const FOLDER: &str = "restore-points";

    /// The newest first. The file itself need not exist any more.
    pub fn all_of(file: &Path) -> Vec<Self> {
        let Ok(file) = resolved(file) else { return Vec::new() };
        let mut points = Self::in_folder(&folder_of(&file));
        points.extend(Self::single_backup(&file));
        points.sort_by_key(|point| std::cmp::Reverse(point.saved));
        points
    }

    /// Those that a player can go back to, which leaves out one of the file as it is.
    pub fn earlier_than(file: &Path) -> Vec<Self> {
        let mut points = Self::all_of(file);
        let is_present = |point: &Self| {
            file.metadata().is_ok_and(|it| it.len() == point.bytes)
                && std::fs::read(&point.path).is_ok_and(|content| has_content(file, &content))
        };
        if points.first().is_some_and(is_present) {
            points.remove(0);
        }
        points
    }

    /// The file that a path is a restore point of, if it is one.
    pub fn original_of(path: &Path) -> Option<PathBuf> {
        let path = resolved(path).ok()?;
        if let Some(stem) = path.to_str().and_then(|path| path.strip_suffix(".bak.orb")) {
            return Some(format!("{stem}.orb").into());
        }
        let folder = path.parent()?;
        let all = folder.parent().filter(|all| all.ends_with(Self::FOLDER))?;
        Some(all.with_file_name(folder.file_name()?))
    }

    /// Writes its content to a file, which gets a restore point like any that is replaced.
    pub fn restore_to(&self, file: &Path) -> io::Result<()> {
        let content = std::fs::read(&self.path)?;
        // A new file is as private as the one that this was kept of.
        #[cfg(unix)]
        if file.symlink_metadata().is_err() {
            use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
            const OWNER_WRITES: u32 = 0o200;
            let mode = self.path.metadata()?.permissions().mode() | OWNER_WRITES;
            std::fs::create_dir_all(resolved(file)?.parent().unwrap_or(file))?;
            std::fs::File::options().write(true).create_new(true).mode(mode).open(file)?;
        }
        replace_file(file, &content)
    }

    /// In the local time zone, as in `2027-01-04 18:22:05`.
    pub fn date(&self) -> String {
        self.saved.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M:%S").to_string()
    }

    /// For a file that has been moved to a name with no restore points.
    pub fn move_all(from: &Path, to: &Path) -> io::Result<()> {
        for point in Self::all_of(from) {
            let moved = path_for(to, point.saved, point.is_before_opening);
            std::fs::create_dir_all(folder_of(to))?;
            std::fs::rename(point.path, moved)?;
        }
        // This fails if somebody has put a file of their own there.
        _ = std::fs::remove_dir(folder_of(from));
        Ok(())
    }

    /// For a small file that has just been saved, so that damage to it costs not even that save.
    pub fn keep_present(file: &Path) {
        match resolved(file).and_then(|file| Self::keep(&file, SaveKind::Routine)) {
            Ok(Some(point)) => point.thin_out_others(),
            Ok(None) => {}
            Err(error) => log::warn!("{}", Problem::new(file.display(), None, NoRestorePoint(error))),
        }
    }

    /// Keeps what a file holds now, unless that is nothing. The path must be resolved.
    pub(super) fn keep(file: &Path, kind: SaveKind) -> io::Result<Option<Self>> {
        let Some(metadata) = file.metadata().ok().filter(|it| it.len() > 0) else { return Ok(None) };
        let (content, existing) = (std::fs::read(file)?, Self::in_folder(&folder_of(file)));
        let is_before_opening = kind == SaveKind::First;
        let newest = existing.iter().max_by_key(|point| point.saved);
        if let Some(same) = newest.filter(|point| has_content(&point.path, &content)) {
            let path = path_for(file, same.saved, same.is_before_opening || is_before_opening);
            std::fs::rename(&same.path, &path)?;
            return Ok(Self::at(path));
        }

        // A file that was copied here may have any date, and must not sink down the list.
        let (modified, now) = (timestamp(metadata.modified()?), timestamp(SystemTime::now()));
        let after_newest =
            newest.and_then(|point| point.saved.checked_add(SignedDuration::from_millis(1)).ok());
        let saved = match after_newest {
            Some(least) if !(least..=now).contains(&modified) => least.max(now),
            _ => modified.min(now),
        };
        let mut copy = unfinished_file(file.parent().unwrap_or(file))?;
        // Nobody can read it who could not read the file.
        let mut permissions = metadata.permissions();
        permissions.set_readonly(true);
        copy.as_file().set_permissions(permissions)?;
        copy.as_file_mut().write_all(&content)?;
        copy.as_file().sync_all()?;
        let path = path_for(file, saved, is_before_opening);
        std::fs::create_dir_all(folder_of(file))?;
        copy.persist(&path)?;
        Ok(Self::at(path))
    }

    /// Deletes those of its file that are no longer wanted. One that cannot be deleted is tried again the next time.
    pub(super) fn thin_out_others(&self) {
        let points = Self::in_folder(self.path.parent().unwrap_or(&self.path));
        for point in thinning::surplus(points, self, Timestamp::now()) {
            _ = std::fs::remove_file(point.path);
        }
    }

    /// Files by other names are not ours, and are left alone.
    fn in_folder(folder: &Path) -> Vec<Self> {
        folder.read_dir().into_iter().flatten().flatten().filter_map(|entry| Self::at(entry.path())).collect()
    }

    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let (time, rest) = name.split_at(name.find('Z')? + 1);
        let saved =
            jiff::tz::Offset::UTC.to_timestamp(jiff::civil::DateTime::strptime(NAME, time).ok()?).ok()?;
        let (metadata, is_before_opening) = (path.metadata().ok()?, rest.starts_with(BEFORE_OPENING));
        Some(Self { path, saved, bytes: metadata.len(), is_before_opening })
    }

    /// What version 0.1.0 has kept beside a file.
    fn single_backup(file: &Path) -> Option<Self> {
        let path = if extension(file) == "orb" {
            file.with_extension("bak.orb")
        } else {
            file.with_added_extension("bak")
        };
        let metadata = path.metadata().ok()?;
        let saved = timestamp(metadata.modified().ok()?);
        Some(Self { path, saved, bytes: metadata.len(), is_before_opening: false })
    }
}

fn folder_of(file: &Path) -> PathBuf {
    file.with_file_name(RestorePoint::FOLDER).join(file.file_name().unwrap_or_default())
}

fn path_for(file: &Path, saved: Timestamp, is_before_opening: bool) -> PathBuf {
    let name = format!("{}{}", saved.strftime(NAME), if is_before_opening { BEFORE_OPENING } else { "" });
    folder_of(file).join(name).with_added_extension(file.extension().unwrap_or_default())
}

/// To the millisecond, as a name has it.
fn timestamp(time: SystemTime) -> Timestamp {
    let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    Timestamp::from_millisecond(since_1970.as_millis() as i64).unwrap_or_default()
}
