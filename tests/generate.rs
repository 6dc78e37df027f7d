//! Generated mazes and courses.

use std::time::{Duration, UNIX_EPOCH};

use orbarium::content::Kind;
use orbarium::game::{self, Commission, Controls};
use orbarium::sim::Outcome;
use tempfile::tempdir;

use crate::console::support::Player;
use crate::support::{LIBRARY, json, run, setup};

/// `ORBARIUM_SEEDS` says how many of each.
#[test]
fn every_seed_gives_another_level_that_passes_the_check_and_that_the_bot_wins() {
    let seeds: u64 = std::env::var("ORBARIUM_SEEDS").map_or(5, |it| it.parse().unwrap());
    for kind in [Kind::Maze, Kind::Marble] {
        let mut drawings = std::collections::BTreeSet::new();
        for seed in 0..seeds {
            let commission = Commission {
                kind,
                title: "It: #1".into(),
                seed,
                difficulty: (seed % 5) as u8 + 1,
                size: None,
            };
            let level =
                commission.fulfil(&LIBRARY, "it").unwrap_or_else(|error| panic!("{commission:?}: {error}"));
            let mut live =
                game::start(level.clone(), setup(0, (kind == Kind::Maze).then_some(0)), Controls::Bot);
            live.run(None).unwrap();
            assert!(game::problems(&level).0.is_empty() && live.outcome() == Outcome::Won, "{commission:?}");
            assert!(drawings.insert(level.source().bytes.clone()));
        }
    }
}

#[test]
fn a_maze_has_few_dead_ends() {
    let commission = Commission {
        kind: Kind::Maze,
        title: String::new(),
        seed: 1,
        difficulty: 5,
        size: Some([31, 3, 31]),
    };
    let maze = crate::support::maze(commission.fulfil(&LIBRARY, "it").unwrap());
    let is_open = |cell| maze.extent().contains(cell) && !maze.block(maze.grid.get(cell)).kind.is_solid();
    let ways =
        |cell| orbarium::world::Direction::LEVEL.iter().filter(|way| is_open(cell + way.vector())).count();
    let open: Vec<_> = maze.extent().cells().filter(|&cell| is_open(cell)).collect();
    assert!(open.iter().filter(|&&cell| ways(cell) < 2).count() * 50 < open.len());
}

#[test]
fn the_daily_level_changes_at_midnight_and_not_before() {
    let at =
        |seconds| Commission::daily(Kind::Maze, String::new(), UNIX_EPOCH + Duration::from_secs(seconds));
    assert!(at(86_400 * 9) == at(86_400 * 10 - 1) && at(86_400 * 10) != at(86_400 * 10 - 1));
}

#[test]
fn new_writes_the_same_level_for_a_seed_and_refuses_what_does_not_apply() {
    let folder = tempdir().unwrap();
    for (kind, size) in [("maze", "21x2x9"), ("marble", "30x1x60")] {
        let made = ["a", "b"].map(|place| {
            json(&run(
                folder.path(),
                &format!("new {kind} -o {place}/{kind}.yaml --seed 4 --size {size} --json"),
            ))
        });
        let checked = json(&run(folder.path(), &format!("check a/{kind}.yaml --json")));
        assert!(made[0].as_object().unwrap().iter().all(|(key, value)| checked[key] == *value), "{checked}");
        let [a, b] =
            ["a", "b"].map(|it| std::fs::read(folder.path().join(format!("{it}/{kind}.yaml"))).unwrap());
        assert_eq!(a, b);
    }
    for (arguments, cause) in [
        ("-o c.orb", ".yaml"),
        ("-o c.yaml --size 3x1x3", "between 9x1x7"),
        ("-o c.yaml --wrap", "are for worlds"),
    ] {
        assert!(
            String::from_utf8(run(folder.path(), &format!("new maze {arguments}")).stderr)
                .unwrap()
                .contains(cause),
            "{arguments}"
        );
    }
}

#[test]
fn an_endless_run_goes_from_one_level_to_the_next() {
    let mut player = Player::in_the_menu(|it| (it.controls, it.monsters) = (Controls::Bot, Some(0)));
    player.keys("Right Enter Left*2 Enter").is_at("Endless 1");
    crate::window::until("the goal", || player.frame(0.25).screen().contains("Next level").then_some(()));
    player.keys("Enter").is_at("Endless 2");
}
