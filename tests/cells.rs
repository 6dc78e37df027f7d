//! What each kind of cell does.

use orbarium::maze::Mover;
use orbarium::world::Direction::*;
use orbarium::world::Pos;

use crate::support::{EAGER, Game, LIBRARY};

fn corridor(cell: &str) -> Game {
    Game::new(&format!("legend: {{X: {cell}}}"), &["P-X-#."])
}

#[test]
fn each_cell_admits_whom_it_should() {
    let table = [
        ("floor glass_floor false_wall archway rubble tunnel ice mud thicket hatch air", true, true),
        ("wall half_wall glass_wall pillar window unseen_wall cracked_wall locked_door", false, false),
        ("monster_door", false, true),
        ("sanctuary", true, false),
    ];
    for (names, orb, monster) in table {
        for name in names.split(' ') {
            let mut game = corridor(name);
            assert_eq!(game.hold(East, 90).cell()[0], if orb { 3 } else { 1 }, "{name}");
            assert_eq!(
                game.labyrinth().step(Pos::new(1, 0, 0), East, Mover::Monster).is_some(),
                monster,
                "{name}"
            );
        }
    }
}

#[test]
fn looks_and_behaviour_are_independent() {
    let cell = |name: &str| &LIBRARY.catalog.cells[&name.into()];
    assert!(cell("false_wall").look.is_opaque() && !cell("unseen_wall").look.block);
    assert!(cell("false_floor").look.floor.is_some() && !cell("false_floor").floor);
}

#[test]
fn the_orb_falls_through_holes_and_stands_on_floors_and_walls() {
    for (over, under, lands) in
        [("air", "floor", 0), ("false_floor", "floor", 0), ("glass_floor", "floor", 1), ("air", "wall", 1)]
    {
        let mut game = Game::new(&format!("legend: {{X: {over}, Y: {under}}}"), &["#Y#.", "PX##"]);
        assert_eq!(game.walk(&[East]).wait(30).cell(), [1, lands, 0], "{over} over {under}");
    }
}

#[test]
fn a_fall_cannot_be_steered() {
    let mut game = Game::new("", &["#-#.", "#_-#", "P_-#"]);
    assert_eq!(game.hold(East, 90).cell(), [1, 0, 0]);
}

#[test]
fn a_ladder_is_climbed_by_pushing_against_it_whichever_way_it_faces() {
    for (name, way) in [("north", North), ("east", East), ("south", South), ("west", West)] {
        let head = format!(
            "legend: {{L: {{cell: ladder, facing: {name}, start: true}}, R: {{cell: rungs, facing: {name}}}}}"
        );
        let mut game = Game::new(&head, &[".--/-L-/---", "###/#R#/###", "---/-O-/---"]);
        assert_eq!(game.hold(way, 90).motion().cell, Pos::new(1, 2, 1) + way.vector(), "{name}");
        assert_eq!(game.walk(&[way.opposite()]).hold(Down, 70).cell(), [1, 0, 1], "{name}");
    }
}

#[test]
fn without_a_ladder_only_a_weightless_orb_rises() {
    assert_eq!(Game::new("", &["P#.", "_##"]).walk(&[Up]).cell(), [0, 0, 0]);
    assert_eq!(Game::new("gravity: false", &["P#.", "_##"]).walk(&[Up]).wait(60).cell(), [0, 1, 0]);
}

#[test]
fn only_a_pair_of_tunnels_wraps_around() {
    assert_eq!(Game::new("", &["TP#.#-T"]).hold(West, 90).cell()[0], 5);
    assert_eq!(Game::new("", &["TP#.#--"]).hold(West, 90).cell()[0], 0);
    assert_eq!(Game::new("", &["-P#.#--"]).hold(West, 90).cell()[0], 0);
}

#[test]
fn a_one_way_gate_lets_nobody_back() {
    let mut game = corridor("{cell: one_way, facing: east}");
    assert_eq!(game.hold(East, 90).hold(West, 90).cell()[0], 3);
}

#[test]
fn mud_and_rubble_slow_the_orb_and_ice_speeds_it() {
    let ticks = |cell: &str| {
        let mut game = Game::new(&format!("legend: {{X: {cell}}}"), &["PXXXXXX."]);
        game.hold(East, 600).now()
    };
    assert!(
        ticks("ice") < ticks("floor") && ticks("floor") < ticks("rubble") && ticks("rubble") < ticks("mud")
    );
}

#[test]
fn the_orb_cannot_stop_on_ice() {
    assert_eq!(Game::new("legend: {X: ice}", &["PXXX--#."]).walk(&[East]).wait(90).cell()[0], 4);
}

#[test]
fn a_conveyor_carries_an_idle_orb_and_can_be_walked_against() {
    let mut game = Game::new("legend: {X: {cell: conveyor, facing: east}}", &["PXXX--#."]);
    assert_eq!(game.walk(&[East]).wait(120).cell()[0], 4);
    assert_eq!(game.hold(West, 150).cell()[0], 0);
}

#[test]
fn an_updraft_lifts_the_orb_and_holds_it_up() {
    assert_eq!(Game::new("legend: {U: updraft}", &["PU#.", "#_-#"]).walk(&[East]).wait(60).cell(), [1, 1, 0]);
}

#[test]
fn a_crumbling_floor_drops_the_orb_and_comes_back() {
    let mut game = Game::new("legend: {X: crumbling_floor}", &["#-#.", "PX##"]);
    assert_eq!(game.walk(&[East]).cell(), [1, 1, 0]);
    assert_eq!(game.wait(60).cell(), [1, 0, 0]);
    assert_eq!(game.wait(300).labyrinth().block(Pos::new(1, 1, 0)).name.as_str(), "crumbling_floor");
}

#[test]
fn embers_kill_unless_the_orb_is_shielded_and_monsters_keep_out() {
    assert_eq!(corridor("embers").hold(East, 60).player().deaths, 1);
    assert_eq!(Game::new("legend: {X: embers}", &["PoX-#."]).hold(East, 60).player().deaths, 0);
    assert_eq!(corridor("embers").labyrinth().step(Pos::new(1, 0, 0), East, Mover::Monster), None);
}

#[test]
fn a_thicket_hides_the_orb() {
    for (cell, hunted) in [("floor", true), ("thicket", false)] {
        let mut game =
            Game::new(&format!("{EAGER}\nlegend: {{P: {{cell: {cell}, start: true}}}}"), &["P-------h#."]);
        assert_eq!(game.wait(30).monster(0).mood == orbarium::maze::Mood::Hunting, hunted, "{cell}");
    }
}

#[test]
fn a_new_cell_and_a_new_item_need_only_yaml() {
    let head = "data:
  cells: {curtain: {admits: nobody, opens: {with: scissors, into: floor}, look: {model: bars}}}
  items: {scissors: {effects: [{open: scissors}], model: key}}
legend: {X: curtain, S: scissors}";
    let mut game = Game::new(head, &["PSX-X-#."]);
    assert_eq!(game.hold(East, 150).cell()[0], 3, "the scissors are used up on the first curtain");
}
