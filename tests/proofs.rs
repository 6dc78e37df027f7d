//! What `check` proves of a level by its rules, and what it must not claim.

use orbarium::content::{Level, Problem};
use orbarium::game::{self, Controls};
use orbarium::sim::Outcome;
use orbarium::world::rules::{Engine, Occasion, Prospects};
use orbarium::world::{Direction, Pos};
use tempfile::tempdir;

use crate::marble::support::course;
use crate::support::{Game, LIBRARY, level, run, setup};

const NO_MERCY: &str = "maze: {sealed_seconds: 3600}";

fn causes(level: impl Into<Level>) -> String {
    game::problems(&level.into()).causes()
}

fn only_problem(level: impl Into<Level>) -> Problem {
    let mut problems = game::problems(&level.into());
    assert_eq!(problems.0.len(), 1, "{problems}");
    problems.0.remove(0)
}

fn bot_wins(level: impl Into<Level>) -> bool {
    let mut live = game::start(level, setup(1, None), Controls::Bot);
    live.run(Some(3000)).unwrap();
    live.outcome() == Outcome::Won
}

/// A maze with a gate `D` that has one rule, and with things that might open it.
fn gated(head: &str, tuning: &str, rule: &str, rows: &str) -> Level {
    let head = format!(
        "{head}
legend: {{D: gate, l: lever, f: fuse, k: key, X: switch}}
data:
  {tuning}
  cells:
    lever: {{floor: true}}
    fuse: {{floor: true, rules: [{{when: {{beside: lever}}, becomes: lever}}]}}
    switch: {{admits: nobody, opens: {{with: key, into: lever}}}}
    gate: {{admits: nobody, rules: [{{{rule}, becomes: floor}}]}}"
    );
    level(&head, &[rows]).into()
}

#[test]
fn a_file_with_nothing_in_it_is_a_problem() {
    let folder = tempdir().unwrap();
    let files = [
        ("a.yaml", ""),
        ("b.yml", " \n\n"),
        ("c.yaml", "# To do\n"),
        ("d.yaml", "---\n"),
        ("e.yaml", "{}"),
        ("f.yaml", "version: 1"),
        ("g.cells", "!Name: nothing\n"),
        ("h.rle", "#C nothing\n\n"),
        ("i.lay", ""),
    ];
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
        let output = run(folder.path(), &format!("check {name}"));
        let told = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{name}");
        let cause = if name == "h.rle" { "2: there are only comments here" } else { "1: the file is empty" };
        assert!(told.contains(&format!("{name}:{cause}")), "{name}: {told}");
    }
    std::fs::write(folder.path().join("one.yaml"), "# Fewer\nmaze: {lives: 1}").unwrap();
    assert!(run(folder.path(), "check one.yaml").status.success());
}

#[test]
fn a_gate_that_no_rule_can_open_is_named_and_the_level_still_plays() {
    let clear = "nature: {weather: [{kind: clear, seconds: 5}], hour: 12}";
    let late_rain = "seconds: 20\nnature: {weather: [{kind: clear, seconds: 30}, {kind: rain, seconds: 5}]}";
    for (head, rule, rows) in [
        ("", "when: {beside: lever}", "P--D..."),
        ("", "when: {beside: lever}", "Pl-D..."),
        ("", "when: {beside: lever}", "P-fD..."),
        ("", "when: {count: {of: lever, among: 8, least: 2}}", "P-lD..."),
        ("", "when: {not: {beside: lever}}", "P-lD..."),
        ("", "when: {height: [2, 9]}", "P--D..."),
        ("", "chance: 0", "P--D..."),
        ("", "when: {beside: lever}", "P--D..k./###X####"),
        (clear, "when: {weather: rain}", "P--D..."),
        (clear, "when: {hours: [20, 4]}", "P--D..."),
        (late_rain, "when: {weather: rain}", "P--D..."),
    ] {
        let level = gated(head, NO_MERCY, rule, rows);
        let problem = only_problem(level.clone());
        let expected = "no rule can ever open this `gate`, so 3 pellets are unreachable from the start";
        assert!(problem.cause.starts_with(expected), "{rule} in {rows}: {problem}");
        assert!(game::winnable(level.clone()).is_ok() && !bot_wins(level), "{rule} in {rows}");
    }
}

#[test]
fn a_gate_that_can_open_is_not_accused() {
    let rain = "nature: {weather: [{kind: clear, seconds: 3}, {kind: rain, seconds: 5}]}";
    for (head, tuning, rule, rows) in [
        ("", NO_MERCY, "when: {beside: lever}", "P-lD..."),
        ("", NO_MERCY, "when: {beside: lever}", "PlffD..."),
        ("", NO_MERCY, "chance: 0.05", "P--D..."),
        (rain, NO_MERCY, "when: {weather: rain}", "P--D..."),
        ("nature: {day_seconds: 20}", NO_MERCY, "when: {hours: [20, 4]}", "P--D..."),
        // The way that opens for whoever is sealed in.
        ("", "maze: {sealed_seconds: 3}", "when: {beside: lever}", "P--D..."),
    ] {
        let level = gated(head, tuning, rule, rows);
        assert_eq!(causes(level.clone()), "", "{rule} in {rows}");
        assert!(bot_wins(level), "{rule} in {rows}");
    }
}

#[test]
fn a_gate_that_a_key_opens_by_way_of_a_lever_is_not_accused() {
    let level = gated("", NO_MERCY, "when: {beside: lever}", "Pk-X/###D/###.");
    assert_eq!(causes(level.clone()), "");
    let mut game = Game::on(crate::support::maze(level), 1);
    game.hold(Direction::East, 120).hold(Direction::South, 120);
    assert_eq!(game.live.outcome(), Outcome::Won);
}

#[test]
fn a_ladder_is_named_only_if_it_must_rot_before_the_orb_can_get_there() {
    let tower = |rule: &str| {
        let head = format!(
            "legend: {{L: rotten}}\ndata: {{cells: {{rotten: {{floor: true, ladder: true, rules: [{{{rule}}}]}}}}}}"
        );
        level(&head, &["############/#P........L#/############", "############/#.........O#/############"])
    };
    assert_eq!(
        only_problem(tower("becomes: floor")).cause.split(" (").next().unwrap(),
        "the rules take this `rotten` away before an orb can get here, so 9 pellets are unreachable from the start"
    );
    assert!(!bot_wins(tower("becomes: floor")));
    for rule in ["becomes: floor, step: 0.02", "becomes: floor, chance: 0.001"] {
        assert_eq!(causes(tower(rule)), "", "{rule}");
        assert!(bot_wins(tower(rule)), "{rule}");
    }
}

/// A course whose only way leads over twelve tiles of one surface.
fn bridge(surfaces: &str) -> Level {
    let head = format!("legend: {{g: span}}\ndata: {{surfaces: {{gap: {{gone: true}}, {surfaces}}}}}");
    course(&head, &format!("1 1P 1 {}1 1G", "1g ".repeat(12))).into()
}

#[test]
fn a_bridge_that_never_carries_the_ball_is_named() {
    let never = "no rule can ever make this `span` carry a ball";
    let too_soon = "the rules take this `span` away before a ball can get here";
    for (surfaces, cause) in [
        ("span: {gone: true}", never),
        ("span: {gone: true, rules: [{when: {weather: snow}, becomes: stone}]}", never),
        ("span: {gone: true, rules: [{when: {beside: ice}, becomes: stone}]}", never),
        ("span: {gone: true, rules: [{becomes: acid}]}", never),
        ("span: {rules: [{becomes: gap}]}", too_soon),
        ("span: {rules: [{becomes: thin}]}, thin: {rules: [{becomes: gap, step: 0.5}]}", too_soon),
    ] {
        let problem = only_problem(bridge(surfaces));
        assert!(problem.cause.contains(cause), "{surfaces}: {problem}");
        assert!(game::winnable(bridge(surfaces)).is_ok() && !bot_wins(bridge(surfaces)), "{surfaces}");
    }
}

#[test]
fn a_bridge_that_comes_or_lasts_is_not_accused() {
    for surfaces in [
        "span: {gone: true, rules: [{when: {beside: stone}, becomes: stone}]}",
        "span: {rules: [{becomes: gap, step: 0.02}]}",
        "span: {rules: [{when: {above: ball}, becomes: gap, step: 0.1}]}",
        "span: {rules: [{becomes: lost}]}, lost: {gone: true, rules: [{becomes: stone, step: 0.2}]}",
    ] {
        assert_eq!(causes(bridge(surfaces)), "", "{surfaces}");
        assert!(bot_wins(bridge(surfaces)), "{surfaces}");
    }
    assert_eq!(causes(bridge("span: {deadly: true, rules: [{becomes: stone}]}")), "");
}

#[test]
fn whatever_the_rules_do_in_a_shipped_level_has_been_foreseen() {
    let mut changes = 0;
    for name in LIBRARY.level_names() {
        let level = LIBRARY.level(name).unwrap();
        let Some(living) = level.living.as_ref().filter(|living| living.world.is_none()) else { continue };
        let (book, climate) = (&living.nature.book, &living.climate);
        let facts = climate.possible_facts(&living.nature, None);
        let prospects = Prospects::new(book, &living.land.grid, facts, |_: Pos, _| Vec::new()).unwrap();
        let mut land = living.land.clone();
        let mut engine = Engine::new(book.clone());
        for step in 1..400 {
            let before = land.grid.clone();
            let facts = living.nature.facts_under(climate.at(step * climate.beat));
            let firings = engine.firings(&land.grid, Occasion { seed: 1, step: step.into(), facts });
            book.apply(&firings, &mut land.grid, &mut land.progress);
            for cell in land.grid.changes_since(&before) {
                let foreseen =
                    prospects.of(cell).into_iter().find(|prospect| prospect.kind == land.grid.get(cell));
                assert!(
                    foreseen.is_some_and(|prospect| prospect.gone_by.is_none_or(|gone| step < gone)),
                    "{name}"
                );
                changes += 1;
            }
        }
    }
    assert!(changes > 1000, "{changes}");
}
