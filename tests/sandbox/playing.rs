//! Digging and building, in both modes.

use orbarium::content::{Rgb, Stamp, View};
use orbarium::sandbox::Command;
use orbarium::scene::{Moment, Quality, Scene, stage};
use orbarium::world::Pos;

use super::support::*;
use crate::support::LIBRARY;

const FRAME: Moment = Moment { between: 1.0, elapsed: 1.0 / 60.0, played: 0.0 };

#[test]
fn in_an_adventure_only_what_was_dug_is_built_and_nothing_is_free() {
    let mut game = Game::new("sandbox", &format!("mode: adventure\n{SLAB}"));
    game.put([5, 4, 5], "stone");
    assert_eq!(game.at([5, 4, 5]), "air");
    game.put([1, 3, 1], "air");
    for cell in [[5, 16, 5], [-1, 4, 5], [5, 3, 5], [5, 4, 5], [6, 4, 5]] {
        game.put(cell, "stone");
    }
    let before = game.globe().land.ledger.weather;
    [Command::Undo, Command::Weather(before.now + 1)].into_iter().for_each(|command| game.send(command));
    assert_eq!([[1, 3, 1], [5, 4, 5], [6, 4, 5]].map(|cell| game.at(cell)), ["air", "stone", "air"]);
    assert_eq!(game.globe().land.ledger.weather, before);
}

#[test]
fn stamps_and_the_shovel_can_be_undone_and_redone() {
    let mut game = Game::new("sandbox", SLAB);
    game.put([2, 4, 2], "reed");
    game.send(Command::Replant { from: Pos::new(2, 4, 2), to: Pos::new(4, 4, 4) });
    let stamp = Stamp { cells: vec![(Pos::zeros(), 0), (Pos::x(), 0)], colors: vec![Rgb([1, 2, 3])] };
    game.send(Command::Stamp { at: Pos::new(15, 4, 0), stamp });
    let seen = |game: &Game| [[2, 4, 2], [4, 4, 4], [15, 4, 0]].map(|cell| game.at(cell));
    assert_eq!(seen(&game), ["air", "reed", "#010203"]);
    [Command::Undo, Command::Undo].into_iter().for_each(|command| game.send(command));
    assert_eq!(seen(&game), ["reed", "air", "air"]);
    game.send(Command::Redo);
    assert_eq!(seen(&game), ["air", "reed", "air"]);
}

#[test]
fn a_world_that_is_full_of_colours_stamps_in_the_nearest_that_it_has() {
    let mut game = Game::new("sandbox", SLAB);
    let mut stamp = |colors: Vec<Rgb>| {
        game.send(Command::Stamp {
            at: Pos::new(2, 4, 2),
            stamp: Stamp { cells: vec![(Pos::zeros(), 0)], colors },
        });
        game.at([2, 4, 2])
    };
    for red in 0..17 {
        stamp((0..=255).map(|green| Rgb([red, green, 0])).collect());
    }
    assert_eq!(stamp(vec![Rgb([3, 40, 9])]), "#032800");
}

#[test]
fn an_edit_shows_in_the_next_frame_however_busy_the_rules_are() {
    let mut game = Game::new("sandbox", "size: [128, 48, 128]");
    let mut stage = stage(&*game.0, &LIBRARY.interface.cameras, View::Tracker, Quality::Low);
    stage.scene(game.0.world(), FRAME, 1.78);
    game.weather("snow");
    game.run(600);
    game.put([20, 45, 20], "brick");
    stage.follow(&*game.0);
    let has_it = |scene: Scene| {
        scene
            .draws
            .iter()
            .flat_map(|draw| &draw.mesh.vertices)
            .any(|vertex| vertex.position == [21.0, 46.0, 21.0])
    };
    assert!(has_it(stage.scene(game.0.world(), FRAME, 1.78)));
}

#[test]
fn each_camera_takes_over_from_where_the_last_one_was() {
    let game = Game::new("sandbox", "seed: 7");
    let mut stage = stage(&*game.0, &LIBRARY.interface.cameras, View::Tracker, Quality::Low);
    let mut eye = stage.scene(game.0.world(), FRAME, 1.78).camera.eye();
    for view in [View::Free, View::Ego, View::Free, View::Tracker, View::Ego, View::Tracker] {
        stage.rig_mut().set_view(view);
        let (start, mut longest) = (eye, 0.0_f32);
        for _ in 0..150 {
            let next = stage.scene(game.0.world(), FRAME, 1.78).camera.eye();
            longest = longest.max((std::mem::replace(&mut eye, next) - next).norm());
        }
        assert_eq!(stage.rig().view(), view);
        assert!(
            longest < 0.01 + (eye - start).norm() * 0.3,
            "{view:?} leaps {longest} of {}",
            (eye - start).norm()
        );
    }
}
