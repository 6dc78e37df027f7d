//! Courses as people write them.

use orbarium::game;
use orbarium::world::{Direction, Spot};
use proptest::prelude::*;

use super::support::*;
use crate::support::setup;

fn heights(head: &str, rows: &str, x: i32, z: i32) -> [f32; 5] {
    course(head, rows).field.get(Spot::new(x, z)).unwrap().heights
}

fn first_problem(text: &str) -> String {
    let problems = read(text).map_or_else(|problems| problems, |course| game::problems(&course.into()));
    problems.0.first().unwrap_or_else(|| panic!("nothing is wrong with {text}")).to_string()
}

#[test]
fn numbers_ramps_and_shapes_give_the_five_heights() {
    assert_eq!(heights("", "1P 2.5 1G", 1, 0), [2.5; 5]);
    assert_eq!(heights("", "1P 1/2/3/4 1G", 1, 0), [1.0, 2.0, 3.0, 4.0, 2.5]);
    assert_eq!(heights("", "5P - - 1G", 1, 0), [5.0, 3.0, 3.0, 5.0, 4.0]);
    assert_eq!(heights("", "5P;|#;|;1G", 0, 1), [5.5, 5.5, 3.5, 3.5, 4.5]);
    assert_eq!(heights("", "1/2/2/0P - 1/9/9/5G", 1, 0), [2.0, 1.0, 5.0, 2.0, 2.5]);
    assert_eq!(heights("", ". 5P .;| | |;. 1G .", 0, 1), heights("", ". 5P .;| | |;. 1G .", 2, 1));
    assert_eq!(heights("", "5P 5b 5b 5b 5G;5 5b 5b 5b 5;5 5b 5b 5b 5", 2, 1)[4], 3.5);
    assert_eq!(
        heights("legend: {k: {shape: kicker, height: 2, facing: east}}", "1P 1k 1k 1G", 2, 0),
        [1.5, 3.0, 3.0, 1.5, 2.125]
    );
}

#[test]
fn bowls_hills_waves_and_winding_pipes_join_the_ground_around_them_with_no_step() {
    let head = "legend: {w: {shape: waves, height: 1, facing: east}}";
    for symbol in ["b", "n", "u", "w"] {
        let is_void = |x, z| symbol == "u" && ((x < 12 && z > 6) || z == 0);
        let is_plain = |x, z| x == 0 || if symbol == "u" { z == 19 } else { x == 19 };
        let course = course(
            head,
            &drawn(20, 20, |x, z| {
                if is_void(x, z) {
                    ".".into()
                } else if is_plain(x, z) {
                    "5".into()
                } else {
                    format!("5{symbol}")
                }
            }),
        );
        let field = &course.field;
        assert!(field.tiles().any(|(_, tile)| (tile.centre() - 5.0).abs() > 0.7));
        assert!(
            field.tiles().all(|(spot, _)| Direction::LEVEL
                .iter()
                .all(|&way| field.rise(spot, way).is_none_or(|it| it == [0.0; 2]))),
            "{symbol}"
        );
    }
}

#[test]
fn a_course_reads_the_same_however_it_was_saved() {
    let clean = text("title: Mine", "3P - 1i*;.  . 1G");
    let variants = [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace(" - ", "\t-\t"),
        clean.replace("*\n", "*  \n\n"),
        clean.replace(".  .", ".. ..."),
        clean.replace("3P", "3.0P"),
        clean.replace("i*", "*i"),
        clean.replace("map: |", "map: |- # rows"),
        clean.trim_end().to_owned(),
    ];
    for variant in variants {
        assert_eq!(
            read(variant.as_str()).unwrap_or_else(|it| panic!("{it}")).fingerprint(),
            read(clean.as_str()).unwrap().fingerprint(),
            "{variant:?}"
        );
    }
}

#[test]
fn a_mistake_is_told_with_its_line_and_cause() {
    let table = [
        ("", "1P 1;1G", "my.yaml:5: this row has 1 tiles, but the first has 2"),
        ("", "1P 0,5 1G", "my.yaml:4: `0,5` has a comma"),
        ("", "1P -2 1G", "my.yaml:4: `-2` is below 0"),
        ("", "1P 1/2 1G", "my.yaml:4: `1/2` is no height"),
        ("", "1P 1.2.3 1G", "is no height"),
        ("", "1P 9999 1G", "over the greatest height"),
        ("", "P 1G", "needs a height or a ramp before its symbols"),
        ("", "1P1 1G", "is a space missing?"),
        ("", "1P 1;1? 1G", "my.yaml:5: the symbol `?` is not in the legend (column 1, row 2)"),
        ("", "1P 1is 1G", "two surfaces on one tile"),
        ("", "1P - . 1G", "this ramp needs a tile with a number left and right of it (column 2, row 1)"),
        ("", " 9P 9;10 9G", "my.yaml:4: the first row of a drawing cannot be indented more"),
        ("", "1P 1G;# the end", "my.yaml:5: a `#` needs a height"),
        ("medals: [1, 2]", "1P 1G", "expected a list of three numbers"),
        ("data: {things: {hammer: {mass: 2}}}", "1P 1G", "`mass` would change nothing"),
        ("", "1 1G", "no start"),
        ("", "1P 1P 1G", "this is a second"),
        ("", "1P 1", "no goal"),
        ("", "1P 1;1 1;1.1 1.1G", "my.yaml:6: no way leads from the start to here"),
        ("", "1P 1a 1G", "no way leads"),
        ("", "1P> 1G", "the start must be a level tile"),
        ("medals: [9, 8, 7]", "1P 1G", "my.yaml:2: list the times"),
        ("seconds: 0,5", "1P 1G", "my.yaml:2:"),
        (
            "leaps: [{from: [1, 1], to: [2, 1], speed: 9}]",
            "1P . 1G",
            "my.yaml:2: a leap goes from one tile to another",
        ),
        ("legend: {X: hamer}", "1P 1G", "did you mean `hammer`?"),
        ("legend: {'1': ice}", "1P 1G", "cannot be symbols"),
        ("legend: {X: {thing: hammer, mass: 3}}", "1P 1G", "`mass` would change nothing"),
        ("legend: {X: {thing: hammer, period: 0}}", "1P 1G", "needs a `period` of at least"),
        ("legend: {X: {shape: bowl}}", "1P 1G", "needs a `height`"),
        ("legend: {X: platform}", "1P 1G", "needs a path"),
        ("legend: {X: {thing: platform, path: [[1, 0, 0]]}}", "1P 1X 2X 1G", "a level rectangle"),
        ("legend: {X: {thing: catapult, to: [5, 5]}}", "1P 1X 1G", "throws into the void"),
        ("legend: {X: {thing: platform, path: [[1, 0, 0]]}}", "1P 1Xi 1G", "a platform has no surface"),
        ("legend: {X: {thing: fan, period: 0.00001}}", "1P 1G", "needs a `period` of at least"),
        ("legend: {X: key}", "1P 1X 1G", "does nothing on a course"),
        ("data: {marble: {gravity: 0}}", "1P 1G", "my.yaml:2: marble.gravity"),
        ("", &"1 ".repeat(1025), "over the limit of 1024 tiles a side"),
    ];
    for (head, rows, expected) in table {
        let told = first_problem(&text(head, rows));
        assert!(told.contains(expected), "{head} {rows}: {told}");
    }
    assert!(first_problem("kind: marble\nmap: >\n  1P\n  1G").contains("my.yaml:2: write `map: |`"));
}

#[test]
fn a_leap_tells_the_check_and_the_bot_of_a_jump() {
    let course =
        course("leaps: [{from: [6, 1], to: [11, 1], speed: 9}]", "3P 3 3 3 3 3 . . 1 1 1 1 1 1G 1 1");
    assert_eq!(game::problems(&course.clone().into()).0, []);
    let mut live = game::start(course, setup(1, None), game::Controls::Bot);
    live.run(None).unwrap();
    assert!(live.report().players[0].time.is_some() && live.report().players[0].deaths == 0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_map_is_refused_or_can_be_played_and_verified(
        words in prop::collection::vec("(\\.|[0-3]|[0-3]|1|1|1|0/9/0/500/3)|[1-2][#iscra^>v<Cbnu]?[*+oRhxHFT]?|1A", 24),
        ramp in "[1|-]",
    ) {
        let head = "seconds: 4\nlegend: {H: hammer, F: fan, T: {thing: catapult, to: [1, 0]}, A: {thing: platform, path: [[0, 0, 0], [2, 1, 1]]}}";
        let rows: Vec<String> = words.chunks(6).map(|row| row.join(" ")).collect();
        if let Ok(course) = read(text(head, &format!("1 1P {ramp} 1 1 1;{};1G 1G 1G 1G 1G 1G", rows.join(";")))) {
            game::problems(&course.clone().into());
            game::start(course, setup(1, None), game::Controls::Bot).demo().unwrap().verify().unwrap();
        }
    }
}
