//! Life: its kernel, its files, its controls and its duel.

use std::collections::BTreeSet;

use fastrand::Rng;
use orbarium::content::{LifePattern, PatternFormat, Source, write_pattern};
use orbarium::game::{self, Controls};
use orbarium::sandbox::{Command, Duel, Pace};
use orbarium::sim::{Mode, Outcome, Seating, Setup, SubjectId};
use orbarium::world::life::{Board, Layout, LifeRule, Scratch};
use orbarium::world::rules::Around;
use orbarium::world::{BlockId, Pos};
use proptest::prelude::*;

use super::support::*;
use crate::support::{corpus, json, run, seat};

fn living(board: &Board) -> BTreeSet<[i32; 3]> {
    board.cells().map(Into::into).collect()
}

fn write_rle(board: &Board) -> String {
    let (text, _) = write_pattern(board, "", PatternFormat::Rle).unwrap();
    text
}

fn plainly(board: &Board) -> BTreeSet<[i32; 3]> {
    let Layout { size, wraps, rule, .. } = board.layout();
    let wrapped = |cell: Pos| {
        Pos::from_fn(|axis, _| {
            if [wraps[0], false, wraps[1]][axis] { cell[axis].rem_euclid(size[axis]) } else { cell[axis] }
        })
    };
    let lives = |cell: &Pos| {
        let count = Around::All.offsets().filter(|offset| board.get(wrapped(cell + offset))).count();
        (if board.get(*cell) { rule.survival } else { rule.birth }) >> count & 1 == 1
    };
    board.extent().cells().filter(lives).map(Into::into).collect()
}

#[test]
fn the_kernel_agrees_with_plain_counting_for_any_rule_size_and_edges() {
    for seed in 0..60 {
        let random = &mut Rng::with_seed(seed);
        let side = |random: &mut Rng| [1, 2, 62, 63, 64, 65, 130, 17][random.usize(..8)];
        let size = Pos::new(side(random), if seed % 4 == 0 { random.i32(2..5) } else { 1 }, side(random));
        let rule = if seed % 3 == 1 {
            LifeRule::CONWAY
        } else {
            LifeRule { birth: random.u32(..1 << 27), survival: random.u32(..1 << 27) }
        };
        let (mut board, mut scratch) = (
            Board::new(Layout { size, wraps: [random.bool(), random.bool()], walled: [false; 2], rule }),
            Scratch::default(),
        );
        let reach = random.i32(1..140);
        board
            .extent()
            .cells()
            .filter(|cell| cell.max() < reach && random.bool())
            .for_each(|cell| board.fill(cell, 1));
        for generation in 0..4 {
            let expected = plainly(&board);
            board.step(&mut scratch);
            assert!(living(&board) == expected, "seed {seed}, generation {generation}, {:?}", board.layout());
        }
        assert_eq!(living(&Board::unpack(&board.pack()).unwrap()), living(&board));
    }
}

#[test]
fn every_pattern_of_the_corpus_has_its_populations_or_is_refused_for_an_allowed_reason() {
    for table in corpus("life", "tsv") {
        for line in std::fs::read_to_string(&table).unwrap().lines().skip(1) {
            let [file, first, later, excuse] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            for (generations, expected) in [(0, first), (100, later)] {
                let output =
                    run(table.parent().unwrap(), &format!("life {file} --generations {generations} --json"));
                let said = String::from_utf8_lossy(&output.stderr);
                match output.status.success() {
                    true => assert_eq!(json(&output)["population"].to_string(), expected, "{file}"),
                    false => assert!(
                        excuse != "-"
                            && excuse.split([',', ' ']).any(|word| !word.is_empty() && said.contains(word)),
                        "{line}: {said}"
                    ),
                }
            }
        }
    }
}

#[test]
fn a_glider_is_the_same_in_every_format_and_after_being_written() {
    let shape = |text: &str| {
        LifePattern::read(&Source::new("glider", text))
            .unwrap()
            .cells()
            .map(|it| (it.x, it.y))
            .collect::<BTreeSet<_>>()
    };
    let rle = "x = 3, y = 3\nbo$2bo$3o!";
    let written = write_rle(&LifePattern::read(&Source::new("glider", rle)).unwrap().to_run(5).unwrap());
    for text in [
        &written,
        "\u{feff}!Name: x\r\n.O\r\n..O \r\nOOO",
        "#Life 1.05\n#N\n#P -1 -1\n.*\n..*\n***\n",
        "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    ] {
        assert_eq!(shape(text), shape(rle), "{text}");
    }
}

#[test]
fn what_could_be_read_in_two_ways_is_refused_and_bounds_outlast_a_save() {
    let refusal = |text: &str| LifePattern::read(&Source::new("p", text)).err().unwrap().to_string();
    assert!(refusal("!\n O\n  O\nOOO").starts_with("p:3: this row is indented differently"));
    assert!(refusal("x = 1, y = 1, rule = B10/S2\no!").contains("cannot be run"));
    let folder = tempfile::tempdir().unwrap();
    for grid in [":P8,8", ":T0,20", ""] {
        std::fs::write(folder.path().join("a.rle"), format!("x = 3, y = 3, rule = B3/S23{grid}\nbo$2bo$3o!"))
            .unwrap();
        ["a.rle b.orb", "b.orb c.rle"]
            .iter()
            .for_each(|files| _ = json(&run(folder.path(), &format!("convert {files} --json"))));
        assert!(
            std::fs::read_to_string(folder.path().join("c.rle"))
                .unwrap()
                .contains(&format!("B3/S23{grid}\n"))
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_refused_or_is_written_back_with_its_population(text in r"(x = [0-9]{1,3}, y = [0-9]{1,2}(, rule = B[0-3]{1,2}/S23(:[TP][0-9]{1,3},[0-9]{1,2})?)?\n|#Life 1.0[56]\n)?([0-9]{0,2}[bo$.*O\n -]){0,30}!?") {
        if let Ok(board) = LifePattern::read(&Source::new("any", text)).and_then(|it| it.to_run(1)) {
            let again = LifePattern::read(&Source::new("again", write_rle(&board))).unwrap();
            prop_assert_eq!(again.to_run(1).unwrap().population(), board.population());
        }
    }
}

#[test]
fn a_board_waits_to_be_built_on_and_then_runs_steps_and_goes_back() {
    let mut game = Game::new("life", "size: [70, 1, 40]\nsoup: 0.3");
    let cells = |game: &Game| living(game.globe().land.board.as_ref().unwrap());
    game.run(30);
    game.send(Command::Put { cells: vec![Pos::new(1, 0, 1), Pos::new(70, 0, 1)], block: BlockId(1) });
    let mut past = vec![cells(&game)];
    assert!(past[0].contains(&[1, 0, 1]) && game.globe().land.ledger.steps == 0);
    for _ in 0..40 {
        game.send(Command::Step);
        past.push(cells(&game));
    }
    for expected in past.iter().rev().skip(1).take(25) {
        game.send(Command::Back);
        assert_eq!(&cells(&game), expected);
    }
    game.send(Command::Pace(Pace(3)));
    game.run(24);
    assert_eq!(cells(&game), past[40]);
    let rule = "B36/S23".parse().unwrap();
    [Command::Law { rule, wraps: false }, Command::Rewind].into_iter().for_each(|command| game.send(command));
    assert_eq!(
        (cells(&game), game.globe().land.board.as_ref().unwrap().layout().rule),
        (past[0].clone(), rule)
    );
    game.send(Command::Clear);
    assert!(cells(&game).is_empty());
    game.send(Command::Undo);
    assert_eq!(cells(&game), past[0]);
}

#[test]
fn in_a_duel_the_newborn_take_the_colour_of_most_parents_and_the_larger_team_wins() {
    let level = read(
        "life",
        "size: [20, 1, 10]\ndata: {sandbox: {duel_building_seconds: 1, duel_running_seconds: 1}}",
    )
    .unwrap();
    let mut game = Game(game::start(
        level,
        Setup { mode: Mode::Versus, seed: 0, monsters: None, first: Some(seat("West")) },
        Controls::Person,
    ));
    game.0.seat(
        Seating { orb: SubjectId::seat(1), seat: Some(seat("East")), keep: false },
        Some(Controls::Person),
    );
    let sow = |cells: &[[i32; 2]]| Command::Put {
        cells: cells.iter().map(|&[x, z]| Pos::new(x, 0, z)).collect(),
        block: BlockId(1),
    };
    game.send(sow(&[[9, 4], [15, 8]]));
    game.0.adopt(Some(SubjectId::seat(1)));
    game.send(sow(&[[10, 4], [10, 5]]));
    assert_eq!(Duel::counts(&game.globe()), [1, 2], "nobody builds on the other half");
    game.0.run(None).unwrap();
    assert_eq!((game.0.outcome(), Duel::counts(&game.globe())), (Outcome::Won, [1, 3]));
    assert_eq!(game.0.report().winner.as_deref(), Some("East"));
}

#[test]
fn the_library_has_a_line_on_each_pattern_and_a_click_takes_one() {
    let mut player =
        crate::console::support::Player::playing(crate::support::LIBRARY.level("petri").unwrap());
    player.keys("Tab").sees("Pulsar").click("Glider").sees("Stamp: Glider");
    let patterns = orbarium::content::Stamp::all(&Default::default(), true);
    let shipped: Vec<_> = patterns.into_iter().flatten().filter(|it| !it.about.is_empty()).collect();
    assert!(shipped.len() >= 20);
    player.sees(&shipped.iter().find(|it| it.title == "Glider").unwrap().about);
}
