//! Recipes, rules and voxel models as users write them.

use orbarium::content::Voxels;
use orbarium::game;
use tempfile::tempdir;

use super::support::*;
use crate::support::{LIBRARY, corpus};

#[test]
fn a_mistake_in_a_recipe_or_a_rule_is_told_with_its_line_and_cause() {
    let rule = |rule: &str| format!("data:\n  blocks:\n    sand:\n      rules:\n        - {rule}");
    for (kind, keys, expected) in [
        ("sandbox", "terrain: hily".to_owned(), ":2: unknown terrain `hily`; did you mean `hilly`?"),
        ("sandbox", "size: [513, 8, 8]".into(), ":2: 513×8×8 is outside the limits"),
        ("sandbox", "rule: B3/S23".into(), ":2: `rule` means nothing"),
        ("life", "rule: B3/S23/4".into(), ":2: the rule `B3/S23/4` cannot be run"),
        ("life", "size: [8193, 1, 8]".into(), ":2: 8193×1×8 is outside the limits"),
        (
            "sandbox",
            rule("{when: {above: watr}, becomes: air}"),
            ":6: unknown block or tag `watr`; did you mean `water`?",
        ),
        ("sandbox", rule("{swaps: [0, -2, 0]}"), ":6: a neighbour is"),
        ("sandbox", rule("{when: {count: {of: air, among: 7}}, becomes: air}"), ":6: a count is"),
        ("sandbox", rule("{chance: 0.5}"), ":6: a rule needs"),
    ] {
        let said = read(kind, &keys).unwrap_err().to_string();
        assert!(said.contains(&format!("test.yaml{expected}")), "{said}");
    }
}

#[test]
fn every_model_of_the_corpus_opens_as_a_world_and_is_exported_as_it_was() {
    let folder = tempdir().unwrap();
    let colors = |path: &std::path::Path| {
        let Voxels { grid, colors } = Voxels::read(&std::fs::read(path).unwrap()).unwrap();
        grid.extent()
            .cells()
            .map(|cell| Some(colors[usize::from(grid.get(cell).0.checked_sub(1)?)]))
            .collect::<Vec<_>>()
    };
    for path in corpus("vox", "vox") {
        let copy = folder.path().join("copy.vox");
        game::export(game::unplayed(LIBRARY.level(&path).unwrap()).unwrap(), &copy).unwrap();
        assert!(colors(&copy) == colors(&path), "{}", path.display());
    }
}

#[test]
fn a_world_too_wide_for_one_model_is_exported_whole() {
    let (folder, game) = (tempdir().unwrap(), Game::new("sandbox", "size: [301, 20, 259]"));
    let file = folder.path().join("wide.vox");
    game::export(orbarium::sandbox::saved(game.0.world()), &file).unwrap();
    let (Voxels { grid, .. }, globe) = (Voxels::read(&std::fs::read(file).unwrap()).unwrap(), game.globe());
    assert!(
        globe
            .land
            .extent()
            .cells()
            .all(|cell| globe.block(globe.get(cell)).kind.look.block == (grid.get(cell).0 > 0))
    );
}
