//! What happens when an orb and a monster meet.

use orbarium::content::Status;
use orbarium::maze::Event;
use orbarium::sim::Outcome;
use orbarium::world::Direction::*;

use crate::support::{EAGER, Game};

fn deaths(game: &Game) -> usize {
    game.count(|event| matches!(event, Event::Died { .. }))
}

#[test]
fn head_on_orb_and_monster_always_meet() {
    let speeds = [1.0, 3.0, 4.6, 7.5, 20.0];
    for (orb, monster) in speeds.into_iter().flat_map(|orb| speeds.map(|monster| (orb, monster))) {
        let head = format!(
            "data: {{maze: {{speed: {orb}, wake_seconds: 0, lull_seconds: 0, lives: 1}}}}
legend: {{h: {{monster: hunter, speed: {monster}}}, m: {{cell: hatch, monster: hunter, speed: {monster}}}, L: {{cell: ladder, start: true}}, R: rungs}}"
        );
        for gap in 1..=4 {
            let (corridor, tunnel) =
                (format!("-P{}h-#.", "-".repeat(gap)), format!("TP#.#h{}T", "-".repeat(gap - 1)));
            let ladder = [&["L#."][..], &vec!["R##"; gap], &["m##"]].concat();
            for (floors, way) in [(vec![&*corridor], East), (vec![&*tunnel], West), (ladder, Up)] {
                let mut game = Game::new(&head, &floors);
                let order = |game: &Game| (game.monster_cell(0) - game.motion().cell).dot(&way.vector());
                while deaths(game.hold(way, 1)) == 0 {
                    assert!(
                        game.now().0 < 600 && (way == West || order(&game) > 0),
                        "{orb} and {monster} in {floors:?}"
                    );
                }
                assert_eq!(deaths(game.wait(200)), 1);
            }
        }
    }
}

#[test]
fn the_orb_comes_back_at_its_start_briefly_safe_and_eaten_pellets_stay_eaten() {
    let mut game = Game::new(EAGER, &["P..----h#."]);
    game.hold(East, 60);
    while !game.wait(1).player().is_alive() {}
    assert_eq!((game.cell(), game.player().lives, game.labyrinth().pellets_left()), ([0, 0, 0], 4, 1));
    assert!(game.player().has(Status::Safe, game.now()));
    assert_eq!(deaths(game.wait(178)), 1);
}

#[test]
fn the_fifth_death_is_game_over() {
    let mut game = Game::new(EAGER, &["P-h#."]);
    assert_eq!((deaths(game.wait(3000)), game.live.outcome()), (5, Outcome::Lost));
}

#[test]
fn a_shielded_orb_catches_monsters_for_doubling_points_and_they_come_back() {
    let mut game = Game::new("", &["Po-w-w-w#."]);
    assert_eq!(game.hold(East, 100).player().score, 50 + 200 + 400 + 800);
    assert!(game.monster(0).is_caught() && deaths(&game) == 0);
    game.wait(480);
    assert!(!game.monster(0).is_caught());
    assert!(game.monster(2).is_caught(), "no monster comes back on top of the orb");
}
