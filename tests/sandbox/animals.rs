//! What animals do.

use orbarium::content::Doing;
use orbarium::sandbox::{Animal, Command, WalkStage};
use orbarium::sim::SubjectId;
use orbarium::world::Pos;
use specs::{Join, WorldExt};

use super::support::*;

/// The slab with so many of an animal for each 1000 columns, on which no plant comes or goes by itself.
fn pen(animals: &str) -> Game {
    let still = "blocks: {carrot: {rules: []}, burrow: {rules: []}, stone: {rules: []}}, ";
    Game::new(
        "sandbox",
        &SLAB
            .replace("weather: clear", &format!("weather: clear, animals: {{{animals}}}"))
            .replace("data: {", &format!("data: {{{still}")),
    )
}

fn first(game: &Game) -> (SubjectId, Pos, Doing) {
    let (ids, animals) =
        (game.0.world().read_storage::<SubjectId>(), game.0.world().read_storage::<Animal>());
    (&ids, &animals)
        .join()
        .map(|(&id, it)| {
            (id, WalkStage::of(&it.0.walk, game.globe().land.ledger.age).cell(), it.0.walk.doing)
        })
        .next()
        .unwrap()
}

#[test]
fn a_hungry_rabbit_finds_its_way_round_a_wall_to_food_and_starves_without_any() {
    let mut game = pen("rabbit: 4");
    let wall = (0..14).flat_map(|z| [4, 5].map(|y| Pos::new(8, y, z))).collect();
    game.send(Command::Put { cells: wall, block: game.id("brick") });
    game.send(Command::Carry { animal: first(&game).0, to: Pos::new(5, 4, 2) });
    assert_eq!(first(&game).1, Pos::new(5, 4, 2));
    game.put([11, 4, 2], "carrot");
    game.until("the meal", 60, |game| game.all("carrot").is_empty());
    game.until("the end", 400, |game| game.animals("rabbit") == 0);
}

#[test]
fn at_night_a_rabbit_sleeps_in_a_burrow_and_in_the_morning_it_leaves() {
    let mut game = pen("rabbit: 4");
    game.put([3, 4, 12], "burrow");
    game.send(Command::Hour(22));
    game.until("sleep", 30, |game| first(game).2 == Doing::Sleeping);
    assert_eq!(first(&game).1, Pos::new(3, 4, 12));
    game.send(Command::Hour(7));
    game.until("waking", 15, |game| first(game).1 != Pos::new(3, 4, 12));
}

#[test]
fn fed_rabbits_breed_and_a_fox_catches_them() {
    let (mut warren, mut hunt) = (pen("rabbit: 8"), pen("rabbit: 8, fox: 4"));
    for game in [&mut warren, &mut hunt] {
        let field = (0..64).map(|at| Pos::new(at % 8 * 2, 4, at / 8 * 2)).collect();
        game.send(Command::Put { cells: field, block: game.id("carrot") });
    }
    warren.until("a birth", 400, |game| game.animals("rabbit") > 2);
    hunt.until("a catch", 100, |game| game.animals("rabbit") < 2);
}
