//! The bot plays the shipped levels.

use orbarium::content::Kind;
use orbarium::game::{self};
use orbarium::sim::Outcome;

use crate::support::{bot_match, names, shipped};

#[test]
fn every_level_passes_the_check_and_the_bot_clears_it_without_monsters() {
    for name in names(Kind::Maze) {
        assert_eq!(game::problems(&shipped(name).into()).0, []);
        let mut live = bot_match(&shipped(name), 0, Some(0));
        live.run(None).unwrap();
        assert_eq!(live.outcome(), Outcome::Won, "{name}");
    }
}

#[test]
fn with_monsters_the_bot_wins_every_level_for_some_seed() {
    for name in names(Kind::Maze) {
        let wins = |seed| {
            let mut live = bot_match(&shipped(name), seed, None);
            live.run(None).is_ok() && live.outcome() == Outcome::Won
        };
        assert!((0..16).any(wins), "{name}");
    }
}

#[test]
fn with_monsters_the_bot_wins_the_first_level_for_most_seeds() {
    let level = shipped("hedgerow");
    let wins = |seed: &u64| {
        let mut live = bot_match(&level, *seed, None);
        live.run(None).is_ok() && live.outcome() == Outcome::Won
    };
    let wins = (0..40).filter(wins).count();
    println!("{wins} wins in 40");
    assert!(wins >= 20);
}

#[test]
fn a_seed_decides_the_whole_match() {
    let report = |seed| {
        let mut live = bot_match(&shipped("sunstair"), seed, None);
        live.run(Some(1500)).unwrap();
        live.report()
    };
    assert_eq!(report(7), report(7));
    assert_ne!(report(7).state_hash, report(8).state_hash);
}
