//! Worlds with very many animals.

use orbarium::content::{Doing, Level};
use orbarium::sandbox::{self, Animal, Command, Event};
use specs::{Join, WorldExt};
use tempfile::tempdir;

use super::support::*;
use crate::support::LIBRARY;

const BOOM: &str =
    "animals: {rabbit: {litter: 8, breeding: 1, youth: 0, stomach: 3600, meal: 3600, lifespan: 36000}}";

/// A small world whose rabbits multiply many times over in a second.
fn boom(limit: u32) -> Game {
    let tuning = format!("sandbox: {{birth_cost: 0, most_animals: {limit}}}");
    Game::new("sandbox", &format!("size: [64, 32, 64]\nterrain: plain\ndata: {{{BOOM}, {tuning}}}"))
}

fn population(game: &Game) -> usize {
    sandbox::census(game.0.world()).iter().sum()
}

#[test]
fn births_stop_at_the_limit_and_fill_the_places_of_the_dead() {
    let mut game = boom(500);
    game.until("the limit", 30, |game| population(game) == 500);
    let mut deaths = 0;
    for _ in 0..6000 {
        game.run(1);
        assert!(population(&game) <= 500);
        deaths += sandbox::events(game.0.world())
            .iter()
            .filter(|event| matches!(event, Event::Gone { .. }))
            .count();
    }
    assert!(deaths > 0 && population(&game) == 500, "{deaths} deaths");
}

#[test]
fn a_new_world_is_stocked_up_to_the_limit_and_none_arrives_after_that() {
    assert_eq!(population(&boom(7)), 7);
    let calling = "blocks: {stone: {rules: [{spawns: rabbit}]}}, sandbox: {most_animals: 1}, ";
    let mut game = Game::new("sandbox", &SLAB.replace("data: {", &format!("data: {{{calling}")));
    game.run(120);
    assert_eq!(population(&game), 1);
}

#[test]
fn the_shipped_limit_is_the_manuals_and_data_without_one_keeps_that_of_the_ids() {
    let limit = |level: Level| *Game::of(level).globe().level.tuning().most_animals;
    assert_eq!(limit(read("sandbox", SLAB).unwrap()), 20_000.0);
    assert!(include_str!("../../docs/nature.md").contains("| Animals in a world | 20,000"));
    let without = SLAB.replace("data: {", "data: {sandbox: {most_animals: null}, ");
    assert_eq!(limit(read("sandbox", &without).unwrap()), 60_000.0);
}

#[test]
fn a_world_that_was_saved_with_sixty_thousand_animals_keeps_them_all_and_bears_no_more() {
    let mut game = boom(60_000);
    game.until("the last id", 30, |game| population(game) == 60_000);
    let folder = tempdir().unwrap();
    let file = folder.path().join("crowd.orb");
    sandbox::saved(game.0.world()).write(&file).unwrap();

    let mut opened = Game::of(LIBRARY.level(&file).unwrap());
    let births = opened.globe().land.ledger.births;
    assert_eq!(population(&opened), 60_000);
    opened.run(30);
    assert_eq!(opened.globe().land.ledger.births, births);
}

#[test]
fn no_more_than_1024_animals_search_for_their_way_in_one_step() {
    let mut game = boom(30_000);
    game.until("the limit", 30, |game| population(game) == 30_000);
    game.send(Command::Hour(21));
    let homebound = |game: &Game| {
        let animals = game.0.world().read_storage::<Animal>();
        let age = game.globe().land.ledger.age;
        let walks = animals.join().map(|Animal(creature)| &creature.walk);
        let at_night = walks.filter(|walk| matches!(walk.doing, Doing::Homing | Doing::Sleeping));
        at_night.filter(|walk| walk.began + sandbox::BEAT >= age).count()
    };
    let mut most = 0;
    for _ in 0..20 {
        game.run(10);
        most = most.max(homebound(&game));
    }
    assert!((1000..=1024).contains(&most), "{most}");
}
