//! The manual's examples of data files, read from its own text: none may spoil the shipped game.

use std::path::Path;

use orbarium::content::{Catalog, Library, replace_file};
use orbarium::world::Pos;
use tempfile::{TempDir, tempdir};

use crate::sandbox::support::Game;
use crate::support::LIBRARY;

/// The sections of the data that decide how levels play.
const SECTIONS: [&str; 11] = [
    "blocks", "animals", "terrains", "weathers", "sandbox", "cells", "items", "monsters", "maze", "surfaces",
    "marble",
];

struct Example {
    /// The page, and the example's number on it.
    place: String,
    text: String,
}

impl Example {
    fn has(&self, section: &str) -> bool {
        self.text.lines().any(|line| line.starts_with(&format!("{section}:")))
    }

    fn install(&self) -> (TempDir, Library) {
        let folder = tempdir().unwrap();
        replace_file(&folder.path().join("data/example.yaml"), self.text.as_bytes()).unwrap();
        let library = Library::open(Some(folder.path().into()));
        (folder, library.unwrap_or_else(|problems| panic!("{}: {problems}", self.place)))
    }
}

fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    for page in Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").read_dir().unwrap() {
        let page = page.unwrap().path();
        if page.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        for (number, rest) in std::fs::read_to_string(&page).unwrap().split("```yaml\n").enumerate().skip(1) {
            let text = rest.split("```").next().unwrap().to_owned();
            examples.push(Example { place: format!("{}, example {number}", page.display()), text });
        }
    }
    examples.retain(|example| SECTIONS.iter().any(|section| example.has(section)));
    assert!(examples.len() >= 7, "the examples were not found");
    examples
}

/// Every rule, with the kind that has it.
fn rules(catalog: &Catalog) -> Vec<String> {
    let blocks = catalog.blocks.iter().chain(&catalog.cells).map(|(name, kind)| (name, &kind.rules));
    let surfaces = catalog.surfaces.iter().map(|(name, kind)| (name, &kind.rules));
    let all = blocks.chain(surfaces);
    all.flat_map(|(name, rules)| rules.iter().map(move |rule| format!("{name}: {rule:?}"))).collect()
}

#[test]
fn no_example_takes_a_shipped_rule_away() {
    for example in examples() {
        let (_folder, library) = example.install();
        let kept = rules(&library.catalog);
        for rule in rules(&LIBRARY.catalog) {
            assert!(kept.contains(&rule), "{} loses {rule}", example.place);
        }
    }
}

#[test]
fn first_light_gets_its_rabbit_with_any_example_that_changes_the_sandbox() {
    let changes_it = |example: &Example| SECTIONS[..5].iter().any(|section| example.has(section));
    let examples: Vec<Example> = examples().into_iter().filter(changes_it).collect();
    assert!(examples.iter().any(|example| example.text.contains("creeps over bare stone")));
    for example in examples {
        let (_folder, library) = example.install();
        let mut game = Game::of(library.level("firstlight").unwrap());
        let awaited = |what: &str| format!("with {}, {what}", example.place);
        game.until(&awaited("a carrot"), 600, |game| !game.all("carrot").is_empty());
        game.put(game.all("carrot")[0].into(), "air");
        let mut lawn = game.all("grass").into_iter().map(|cell| cell + Pos::y());
        let bed = lawn.find(|&cell| game.at(cell.into()) == "air").unwrap();
        game.put(bed.into(), "carrot");
        game.until(&awaited("a rabbit"), 600, |game| game.animals("rabbit") > 0);
    }
}

#[test]
fn with_all_examples_at_once_the_shipped_levels_pass_the_check() {
    let folder = tempdir().unwrap();
    for (number, example) in examples().iter().enumerate() {
        replace_file(&folder.path().join(format!("data/{number}.yaml")), example.text.as_bytes()).unwrap();
    }
    let library = Library::open(Some(folder.path().into())).unwrap();
    for name in library.level_names() {
        assert_eq!(orbarium::game::problems(&library.level(name).unwrap()).to_string(), "", "{name}");
    }
}
