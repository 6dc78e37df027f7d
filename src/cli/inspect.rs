//! The commands that show the content: `check`, `list` and `data export`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use super::Output;
use crate::content::{Files, Level, Library, Problem, Problems, plain};
use crate::game::{self, Facts, Summary};

#[derive(Serialize)]
struct Checked {
    file: String,
    #[serde(flatten)]
    level: Option<Summary>,
    problems: Vec<Problem>,
}

impl Checked {
    fn new(library: &Library, file: &Path) -> Self {
        let (level, problems) = match library.check_data(file) {
            Some(checked) => (None, checked.err().unwrap_or_default()),
            None => match library.level(file) {
                Ok(level) if is_empty_pattern(&level) => {
                    (None, Problem::new(file.display(), Some(1), "the file is empty").into())
                }
                Ok(level) => (Some(Summary::of(&level)), game::problems(&level)),
                Err(problems) => (None, problems),
            },
        };
        Self { file: file.display().to_string(), level, problems: problems.0 }
    }

    fn verdict(&self) -> String {
        let verdict = match (&self.level, self.problems.len()) {
            (Some(Summary { size: [x, y, z], facts: Facts::Maze { pellets, monsters, .. }, .. }), 0) => {
                format!("ok, maze {x}×{y}×{z}, pellets {pellets}, monsters {monsters}")
            }
            (Some(Summary { size: [x, y, z], facts: Facts::Marble { items, things, .. }, .. }), 0) => {
                format!("ok, marble {x}×{y}×{z}, items {items}, things {things}")
            }
            (Some(Summary { size: [x, y, z], kind, .. }), 0) => format!("ok, {} {x}×{y}×{z}", kind.word()),
            (None, 0) => "ok".to_owned(),
            (_, 1) => "1 problem".to_owned(),
            (_, count) => format!("{count} problems"),
        };
        format!("{}: {verdict}", plain(&self.file))
    }
}

/// A Life pattern with nothing but comments opens as a board with no cells.
fn is_empty_pattern(level: &Level) -> bool {
    let Level::Sandbox(world) = level else { return false };
    let is_comment = |line: &str| line.trim().is_empty() || line.trim().starts_with(['#', '!']);
    let has_no_cells =
        world.is_life && world.land().board.as_ref().is_some_and(|board| board.population() == 0);
    has_no_cells && level.source().text().lines().all(is_comment)
}

/// One file gives one JSON object; any other number gives an array.
pub fn check(library: Result<Library, Problems>, files: &[PathBuf], output: Output) -> Result<()> {
    let all = |library: &Library, files: &[PathBuf]| -> Vec<Checked> {
        let done = super::progress::count(files.len());
        files.par_iter().map(|file| Checked::new(library, file)).inspect(|_| done()).collect()
    };
    let checked: Vec<Checked> = match &library {
        Err(problems) => vec![Checked { file: "data".to_owned(), level: None, problems: problems.0.clone() }],
        Ok(library) if files.is_empty() => {
            let globes = (0..library.interface.bridge.globes.len())
                .filter_map(|at| library.showpiece(at, 0).and_then(game::winnable).err());
            let problems: Vec<Problem> =
                globes.chain([crate::audio::Bank::new(library).1]).flat_map(|it| it.0).collect();
            let data =
                (!problems.is_empty()).then(|| Checked { file: "data".to_owned(), level: None, problems });
            let names: Vec<PathBuf> = library.level_names().map(Into::into).collect();
            all(library, &names).into_iter().chain(data).collect()
        }
        Ok(library) => all(library, files),
    };
    let text = checked.iter().map(Checked::verdict).collect::<Vec<_>>().join("\n");
    if files.len() == 1 { output.print(&checked[0], text) } else { output.print(&checked, text) }?;
    // A problem with the data shows in every level, and is told once.
    let mut told = std::collections::BTreeSet::new();
    let problems =
        checked.into_iter().flat_map(|it| it.problems).filter(|problem| told.insert(problem.to_string()));
    Ok(Problems(problems.collect()).into_result()?)
}

/// A level that cannot be read is reported, and does not keep the others from being listed.
pub fn list(library: &Library, output: Output) -> Result<()> {
    let readable = |(_, summary): (String, Result<Summary, Problems>)| {
        summary.inspect_err(|problems| _ = writeln!(std::io::stderr(), "{problems}")).ok()
    };
    let listing = game::listing(library, super::progress::count(library.level_names().count()));
    super::progress::end();
    let levels: Vec<Summary> = listing.into_iter().filter_map(readable).collect();
    let row = |Summary { name, kind, size: [x, y, z], title, .. }: &Summary| {
        format!("{:<16} {:<7} {:<10} {}", plain(name), kind.word(), format!("{x}×{y}×{z}"), plain(title))
    };
    output.print(&levels, levels.iter().map(row).collect::<Vec<_>>().join("\n"))
}

pub fn export(folder: &Path, output: Output) -> Result<()> {
    let (written, kept) = Files::export(folder)?;
    let kept: Vec<String> = kept.iter().map(|path| path.display().to_string()).collect();
    let lines = kept.iter().map(|path| format!("kept {path}, which differs from the shipped file"));
    let lines: Vec<String> = lines
        .chain([format!("wrote {written} files to {}", folder.display())])
        .map(|line| plain(&line))
        .collect();
    output.print(&serde_json::json!({"written": written, "kept": kept}), lines.join("\n"))
}
