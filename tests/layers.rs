//! The modules stack as `docs/architecture.md` says.

use std::collections::BTreeMap;
use std::path::Path;

/// The first word of each path that begins at the crate's root, also of those within one pair of braces.
fn roots(code: &str) -> Vec<String> {
    let word = |text: &str| text.trim_start().chars().take_while(|c| c.is_alphanumeric()).collect();
    let of = |path: &str| {
        let (mut depth, mut starts) = (0, vec![0]);
        for (at, letter) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (letter, depth) {
                (_, 0) => break,
                ('{' | ',', 1) => starts.push(at + 1),
                _ => {}
            }
        }
        starts.into_iter().map(|at| word(&path[at..])).collect::<Vec<String>>()
    };
    code.split("crate::").skip(1).flat_map(of).filter(|it| !it.is_empty()).collect()
}

#[test]
fn a_module_uses_only_those_in_lower_rows() {
    assert_eq!(roots("use crate::{ui::{a, b}, net}; crate::sim::c(d, e)"), ["ui", "net", "sim"]);
    let table = include_str!("../docs/architecture.md").split("| `src/` | Job |").nth(1).unwrap();
    let rows = table
        .lines()
        .skip(2)
        .take_while(|line| line.starts_with('|'))
        .map(|it| it.split('|').nth(1).unwrap());
    let rows: BTreeMap<&str, usize> = rows
        .enumerate()
        .flat_map(|(row, names)| names.split('`').skip(1).step_by(2).map(move |it| (it, row)))
        .collect();
    let (source, mut faults) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    for file in walkdir::WalkDir::new(&source)
        .min_depth(2)
        .into_iter()
        .map(Result::unwrap)
        .filter(|it| it.file_type().is_file())
    {
        let path = file.path().strip_prefix(&source).unwrap();
        let (own, code) =
            (path.iter().next().unwrap().to_str().unwrap(), std::fs::read_to_string(file.path()).unwrap());
        let upward = roots(&code).into_iter().filter(|used| used != own && rows[&**used] <= rows[own]);
        faults.extend(upward.map(|used| format!("{} uses {used}", path.display())));
        // No way round by relative paths either.
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        let code = code.split("#[cfg(test)]").next().unwrap();
        faults.extend(
            code.contains(&"super::".repeat(depth)).then(|| format!("{} leaves {own}", path.display())),
        );
    }
    assert_eq!(faults, [""; 0]);
}
