//! The command that lists a file's restore points, and brings one back.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::Output;
use super::arguments::RestoreArguments;
use crate::content::{Cover, Files, Library, Name, RestorePoint, Settings, extension, plain};
use crate::game::{Shelved, Worlds};

#[derive(Serialize)]
struct Listed {
    number: usize,
    file: String,
    /// In UTC.
    saved: String,
    bytes: u64,
    before_opening: bool,
}

/// The data may be just what needs restoring, so it does not have to be sound.
pub fn restore(files: Files, arguments: RestoreArguments, output: Output) -> Result<()> {
    let file = file_named(&arguments.file, files)?;
    let points = RestorePoint::earlier_than(&file);
    ensure!(
        file.exists() || !points.is_empty(),
        "{}: there is no such file, and no restore point of it",
        file.display()
    );
    let Some(number) = arguments.number else { return list(&file, &points, output) };
    let point = number.checked_sub(1).and_then(|place| points.get(place)).with_context(|| {
        format!("{} has no restore point {number}; leave the number out to list them", file.display())
    })?;
    if extension(&file) == "orb" {
        Cover::read(&point.path).with_context(|| format!("restore point {number} cannot be brought back"))?;
    }
    let target = arguments.output.unwrap_or(file.clone());
    ensure!(
        extension(&target) == extension(&file),
        "{}: the name must end like that of {}",
        target.display(),
        file.display()
    );
    let remark = if target.exists() { "; what it held is a restore point now" } else { "" };
    point.restore_to(&target).with_context(|| format!("cannot write {}", target.display()))?;
    output.print(
        &serde_json::json!({"file": target.to_string_lossy(), "saved": point.saved.to_string()}),
        plain(&format!("wrote {} as it was saved at {}{remark}", target.display(), point.date())),
    )
}

/// By its path, or else by the name of a level, of one of the player's worlds, or of the settings or the progress.
fn file_named(wanted: &Path, files: Files) -> Result<PathBuf> {
    let is_known = |file: &PathBuf| file.is_file() || !RestorePoint::earlier_than(file).is_empty();
    if is_known(&wanted.to_owned()) || wanted.components().count() > 1 {
        return Ok(wanted.to_owned());
    }
    let level = Library::without_own_data(files).ok().and_then(|library| library.source(wanted).ok()?.1);
    let name = Name::from(wanted.to_string_lossy());
    let is_named = |world: &Shelved| {
        world.file.file_stem().is_some_and(|stem| Name::from(stem.to_string_lossy()) == name)
            || world.cover.as_ref().is_ok_and(|cover| Name::from(&cover.name) == name)
    };
    let worlds =
        Worlds::of_user().into_iter().flat_map(|shelf| [false, true].map(|deleted| shelf.list(deleted)));
    let worlds = worlds.flatten().filter(is_named).map(|world| world.file);
    let own_files = [
        Files::own_folder().map(|home| home.join("worlds").join(wanted).with_added_extension("orb")),
        Files::own_folder().map(|home| home.join(wanted).with_added_extension("yaml")),
        Settings::path().map(|file| file.with_file_name(wanted).with_added_extension("yaml")),
    ];
    let candidates = level.into_iter().chain(own_files.into_iter().flatten()).chain(worlds);
    let found: BTreeSet<PathBuf> = candidates.filter(is_known).collect();
    let paths: Vec<String> = found.iter().map(|file| file.display().to_string()).collect();
    ensure!(found.len() < 2, "several files go by that name; give the path of one:\n{}", paths.join("\n"));
    Ok(found.into_iter().next().unwrap_or_else(|| wanted.to_owned()))
}

fn list(file: &Path, points: &[RestorePoint], output: Output) -> Result<()> {
    let mut lines = vec![match points.len() {
        0 => format!("{} has no restore points", file.display()),
        _ => format!(
            "restore points of {}, the newest first (* from before a command or an opening):",
            file.display()
        ),
    }];
    let mut listed = Vec::new();
    for (number, point) in (1..).zip(points) {
        let (date, size) = (point.date(), indicatif::DecimalBytes(point.bytes).to_string());
        let mark = if point.is_before_opening { '*' } else { ' ' };
        lines.push(format!("{number:>3}{mark} {date}  {size:>10}  {}", point.path.display()));
        listed.push(Listed {
            number,
            file: point.path.to_string_lossy().into_owned(),
            saved: point.saved.to_string(),
            bytes: point.bytes,
            before_opening: point.is_before_opening,
        });
    }
    output.print(&listed, lines.iter().map(|line| plain(line)).collect::<Vec<_>>().join("\n"))
}
