//! How the orb answers its controls.

use orbarium::maze::{Command, Motion, Move, Mover};
use orbarium::sim::SubjectId;
use orbarium::world::Direction::{self, *};

use crate::support::{Game, names, shipped};

const JUNCTION: &str = "###-##./###-###/P-----#";

#[test]
fn a_tap_is_one_cell_and_typing_ahead_queues_nothing() {
    let mut game = Game::new("", &["P-----#."]);
    assert_eq!(game.walk(&[East]).cell()[0], 1);
    (0..4).for_each(|_| _ = game.tap(Move::Toward(East)));
    assert_eq!(game.wait(120).cell()[0], 2);
    assert_eq!(
        game.tap(Move::Toward(East)).tap(Move::Toward(West)).wait(60).cell()[0],
        1,
        "only the newest is kept"
    );
}

#[test]
fn the_orb_glides_over_cell_borders_at_one_speed() {
    let mut game = Game::new("", &["P---------#."]);
    game.command(Command::Press(Move::FORWARD));
    let places: Vec<f32> = (0..100).map(|_| game.wait(1).motion().position().x).collect();
    assert!(places.windows(2).all(|pair| (pair[1] - pair[0] - 4.6 / 60.0).abs() < 1e-3), "{places:?}");
}

#[test]
fn an_early_turn_is_remembered_for_150_ms_and_no_longer() {
    // The turn opens 0.3 cells before the junction, which is 36 ticks in.
    for (tapped, turns) in [(20, false), (28, true), (35, true), (41, true)] {
        let mut game = Game::new("", &[JUNCTION]);
        game.command(Command::Press(Move::FORWARD)).wait(tapped).tap(Move::LEFT).wait(90);
        assert_eq!(game.cell(), if turns { [3, 0, 0] } else { [5, 0, 2] }, "tapped at tick {tapped}");
    }
}

#[test]
fn tapping_a_turn_twice_in_a_corridor_turns_the_orb_round() {
    let mut game = Game::new("", &["P---------#."]);
    game.command(Command::Press(Move::FORWARD)).wait(40).tap(Move::LEFT).wait(12).tap(Move::LEFT).wait(90);
    assert_eq!((game.cell()[0], game.motion().facing), (0, West));
}

#[test]
fn a_held_direction_waits_for_its_opening_and_cuts_the_corner() {
    let mut game = Game::new("", &[JUNCTION]);
    game.hold(East, 5).command(Command::Press(Move::Toward(North)));
    let diagonal =
        (0..90).filter(|_| game.wait(1).motion().offset.xz().iter().all(|&part| part != 0)).count();
    assert_eq!(game.cell(), [3, 0, 0]);
    assert!(diagonal > 0);
}

#[test]
fn turning_backing_and_sidestepping_go_by_the_facing() {
    let mut game = Game::new("legend: {P: {start: true, facing: north}}", &["---#./-P-##/---##"]);
    assert_eq!(game.tap(Move::RIGHT).wait(1).motion().facing, East);
    assert_eq!(game.tap(Move::BACK).wait(30).cell(), [0, 0, 1]);
    assert_eq!(game.tap(Move::Step(-1)).wait(30).cell(), [0, 0, 0]);
    assert_eq!(game.motion().facing, East);
}

#[test]
fn running_is_faster_until_the_stamina_is_gone() {
    let mut game = Game::new("", &[&format!("P{}.", "-".repeat(60))]);
    game.command(Command::Run(true)).command(Command::Press(Move::FORWARD));
    assert_eq!(game.wait(60).motion().speed, Motion::pace(4.6 * 1.45));
    assert_eq!(game.wait(120).motion().speed, Motion::pace(4.6));
}

/// Also the test that no monster steps through a wall near a tunnel.
#[test]
fn under_random_input_every_step_on_every_level_is_to_an_open_neighbour() {
    let moves = [Move::FORWARD, Move::BACK, Move::LEFT, Move::RIGHT, Move::Step(1)];
    let moves = [&moves[..], &Direction::ALL.map(Move::Toward)].concat();
    for name in names(orbarium::content::Kind::Maze) {
        let (mut game, mut random) = (Game::on(shipped(name), 3), fastrand::Rng::with_seed(3));
        let monsters = (0..game.labyrinth().level.monsters.len())
            .map(|index| (SubjectId::creature(index), Mover::Monster));
        let subjects: Vec<_> = monsters.chain([(SubjectId::seat(0), Mover::Orb)]).collect();
        let mut steps = 0;
        for _ in 0..4000 {
            let pressed = moves[random.usize(..moves.len())];
            match random.u8(..24) {
                0 => game.command(Command::Press(pressed)),
                1..=6 => game.command(Command::Release(pressed)),
                7 => game.command(Command::Run(random.bool())),
                _ => &mut game,
            };
            let allowed = |&(id, mover): &(SubjectId, Mover)| {
                let cell = game.of::<Motion>(id).cell;
                (cell, Direction::ALL.map(|way| game.labyrinth().step(cell, way, mover)))
            };
            let before: Vec<_> = subjects.iter().map(allowed).collect();
            game.events.clear();
            let placed = game.wait(1).count(|it| {
                matches!(it, orbarium::maze::Event::Returned { .. } | orbarium::maze::Event::Sent { .. })
            });
            for (&(id, _), (from, open)) in subjects.iter().zip(before).filter(|_| placed == 0) {
                let motion: Motion = game.of(id);
                steps += usize::from(motion.cell != from);
                assert!(
                    motion.cell == from || open.contains(&Some(motion.cell)),
                    "{name}: {id:?} from {from:?}"
                );
                assert!(motion.fits(game.labyrinth().extent()), "{name}: {motion:?}");
            }
        }
        assert!(steps > 100, "{name}: only {steps} steps were taken");
    }
}
