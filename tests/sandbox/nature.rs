//! The shipped rules and terrains.

use orbarium::sandbox::Command;
use orbarium::world::Pos;

use super::support::*;
use crate::support::LIBRARY;

#[test]
fn sand_falls_water_runs_off_and_lava_meets_it() {
    let mut game = Game::new("sandbox", SLAB);
    game.put([2, 12, 2], "sand");
    (4..8).for_each(|y| game.put([8, y, 8], "brick"));
    game.put([8, 9, 8], "water");
    game.until("the water running off", 5, |game| game.all("water").iter().any(|cell| cell.y == 4));
    game.run(120);
    assert_eq!((game.at([2, 4, 2]), game.at([2, 12, 2])), ("sand".into(), "air".into()));
    game.put([12, 3, 12], "lava");
    game.put([12, 4, 12], "water");
    game.until("the quenching", 3, |game| game.at([12, 3, 12]) == "basalt");
}

#[test]
fn a_sapling_grows_into_a_tree_and_fire_takes_it() {
    let mut game = Game::new("sandbox", SLAB);
    game.put([8, 3, 8], "grass");
    game.put([8, 4, 8], "sapling");
    game.until("the tree", 80, |game| game.all("leaves").len() > 20 && game.all("trunk").len() == 3);
    game.put([8, 9, 8], "fire");
    game.until("the fire", 60, |game| game.all("leaves").is_empty());
}

#[test]
fn snow_whitens_the_grass_and_freezes_the_shore_until_the_sun_is_back() {
    let mut game = Game::new("sandbox", "size: [48, 32, 48]\nseed: 2");
    game.weather("snow");
    game.until("the frost", 34, |game| game.all("frost").len() > 100 && game.all("ice").len() > 5);
    game.weather("clear");
    game.until("the thaw", 89, |game| game.all("frost").len() < 5 && game.all("ice").len() < 5);
}

#[test]
fn a_player_takes_a_barren_world_to_its_first_rabbit_within_ten_minutes() {
    for seed in [3, 4, 5] {
        let mut game = Game::new(
            "sandbox",
            &format!("mode: adventure\nterrain: barren\nsize: [56, 40, 56]\nseed: {seed}"),
        );
        assert!(game.all("earth").is_empty() && game.all("grass").is_empty() && game.animals("rabbit") == 0);
        let mut seconds = 0;
        for name in ["stone", "earth", "grass", "carrot"] {
            seconds += game.until(name, 600 - seconds, |game| !game.all(name).is_empty());
            game.put(game.all(name)[0].into(), "air");
            assert!(game.globe().land.ledger.discovered.contains(&game.id(name)));
        }
        let lawn = game
            .all("grass")
            .into_iter()
            .map(|cell| cell + Pos::y())
            .find(|&cell| game.at(cell.into()) == "air")
            .unwrap();
        game.put(lawn.into(), "carrot");
        seconds += game.until("a rabbit", 600 - seconds, |game| game.animals("rabbit") > 0);
        println!("seed {seed}: the first rabbit after {seconds} s");
    }
}

#[test]
fn the_terrains_rise_in_order_and_each_seed_gives_its_own_world_again() {
    let relief = |terrain: &str| {
        let game = Game::new(
            "sandbox",
            &format!("terrain: {terrain}\nseed: 9\ndata: {{terrains: {{{terrain}: {{gorges: 0}}}}}}"),
        );
        let heights: Vec<i32> =
            ["grass", "sand", "snow"].iter().flat_map(|name| game.all(name)).map(|cell| cell.y).collect();
        heights.iter().max().unwrap() - heights.iter().min().unwrap()
    };
    assert!(["flat", "plain", "hilly", "mountainous"].map(relief).is_sorted_by(|a, b| a < b));
    let hash = |seed| Game::new("sandbox", &format!("seed: {seed}")).0.report().state_hash;
    assert!(hash(1) == hash(1) && hash(1) != hash(2));
    assert!(
        LIBRARY.catalog.blocks.len() >= 24
            && LIBRARY.catalog.blocks.values().map(|it| it.rules.len()).sum::<usize>() >= 40
    );
}

#[test]
fn a_pause_stops_the_world_and_a_faster_pace_runs_the_same_rules_sooner() {
    let [mut plain, mut fast] = [(); 2].map(|()| Game::new("sandbox", "size: [32, 32, 32]\nterrain: barren"));
    plain.run(800);
    assert!(!plain.all("earth").is_empty());
    fast.send(Command::Pace(orbarium::sandbox::Pace::STILL));
    fast.run(50);
    assert_eq!(fast.globe().land.ledger.age, 0);
    fast.send(Command::Pace(orbarium::sandbox::Pace::FASTEST));
    fast.run(99);
    assert_eq!((fast.globe().land.ledger.steps, fast.all("earth")), (80, plain.all("earth")));
}
