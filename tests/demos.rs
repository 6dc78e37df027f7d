//! The shipped mazes and courses as a campaign. `tools/demos` brings their demos, medals and order up to date.

use std::collections::BTreeSet;

use orbarium::content::{Kind, Level};
use orbarium::game;

use crate::support::{LIBRARY, json, names, run};

fn levels(kind: Kind) -> impl Iterator<Item = Level> {
    names(kind).map(|name| LIBRARY.level(name).unwrap())
}

#[test]
fn every_maze_and_course_has_a_winning_demo_that_verifies_and_is_of_the_level_as_it_is() {
    for level in levels(Kind::Maze).chain(levels(Kind::Marble)) {
        let name = &level.name;
        let demo =
            game::recorded_demo(&LIBRARY, name.as_ref()).unwrap_or_else(|| panic!("{name}: run tools/demos"));
        let report = json(&run(".".as_ref(), &format!("replay {name} --verify --json")));
        assert!(report["outcome"] == "won" && demo.setup().monsters.is_none(), "{name}");
        assert!(report["players"][0]["medal"].is_string(), "{name}");
    }
}

#[test]
fn each_set_is_in_one_piece_has_its_music_and_gets_no_easier() {
    for (kind, game) in [(Kind::Maze, "maze"), (Kind::Marble, "marble")] {
        let mut all: Vec<Level> = levels(kind).collect();
        all.sort_by_key(|level| level.heading.order);
        let sets: Vec<&[Level]> = all.chunk_by(|a, b| a.heading.theme == b.heading.theme).collect();
        assert_eq!(sets.len(), all.iter().map(|it| &it.heading.theme).collect::<BTreeSet<_>>().len());
        assert!(all.len() >= 20 && sets.iter().all(|set| set.is_sorted_by_key(|it| it.heading.difficulty)));
        // The first has the game's own.
        for theme in sets[1..].iter().map(|set| &set[0].heading.theme) {
            let period = |layer| LIBRARY.interface.sounds[&format!("{layer}_{game}_{theme}").into()].period;
            assert!(period("music").is_some() && period("music") == period("danger"), "{theme}");
        }
    }
}

#[test]
fn everything_in_the_data_gets_its_turn() {
    let (catalog, mut used) = (&LIBRARY.catalog, BTreeSet::new());
    let worlds = [Kind::Maze, Kind::Marble].map(|kind| crate::living::outing("oasis", kind, None));
    for level in levels(Kind::Maze).chain(levels(Kind::Marble)).chain(worlds) {
        match level {
            Level::Maze(maze) => {
                used.extend(maze.blocks.iter().map(|it| format!("cell {}", it.name)));
                used.extend(maze.items.iter().map(|it| format!("item {:?}", it.kind.title)));
                used.extend(maze.monsters.iter().map(|it| format!("{:?}", it.kind.strategy)));
            }
            Level::Marble(course) => {
                used.extend(course.grounds.iter().map(|it| format!("surface {}", it.name)));
                used.extend(course.pickups.iter().map(|it| format!("item {:?}", it.kind.title)));
                used.extend(course.things.iter().map(|it| format!("{:?}", it.kind.behaviour)));
            }
            Level::Sandbox(_) => {}
        }
    }
    let cells =
        catalog.cells.keys().filter(|it| !catalog.blocks.contains_key(it)).map(|it| format!("cell {it}"));
    let all = cells
        .chain(catalog.surfaces.keys().map(|it| format!("surface {it}")))
        .chain(catalog.items.values().map(|it| format!("item {:?}", it.title)))
        .chain(catalog.monsters.values().map(|it| format!("{:?}", it.strategy)))
        .chain(catalog.things.values().map(|it| format!("{:?}", it.behaviour)));
    assert_eq!(all.filter(|it| !used.contains(it)).collect::<Vec<_>>(), [""; 0]);
}
