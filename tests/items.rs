//! What each kind of item does.

use orbarium::content::Status;
use orbarium::maze::{Command, Event, Mood};
use orbarium::sim::Outcome;
use orbarium::world::Direction::*;
use orbarium::world::Pos;

use crate::support::{EAGER, Game};

fn with(item: &str, floor: &str) -> Game {
    Game::new(
        &format!(
            "{EAGER}\nlegend: {{X: {item}, D: locked_door, C: cracked_wall, h: {{monster: hunter, search_radius: 40}}}}"
        ),
        &[floor],
    )
}

fn inventory(game: &Game) -> Vec<(String, u16)> {
    game.player()
        .inventory
        .iter()
        .map(|slot| (game.labyrinth().level.item(slot.item).name.to_string(), slot.count))
        .collect()
}

#[test]
fn food_scores_and_is_gone() {
    for (item, points) in [("pellet", 10), ("plums", 100), ("pear", 300), ("melon", 500), ("first_aid", 750)]
    {
        let mut game = with(item, "PX#.");
        assert_eq!(game.walk(&[East, West, East]).player().score, points, "{item}");
        assert_eq!(inventory(&game), []);
    }
}

#[test]
fn the_last_pellet_wins_whatever_else_is_left() {
    assert_eq!(with("pear", "P..X").walk(&[East]).live.outcome(), Outcome::Running);
    assert_eq!(with("pear", "P..X").walk(&[East, East]).live.outcome(), Outcome::Won);
}

#[test]
fn a_status_starts_on_touch_and_runs_out() {
    use Status::*;
    let table = [
        ("power_pill", Shield, 8),
        ("boots", Haste, 12),
        ("cloak", Cloak, 12),
        ("magnet", Magnet, 10),
        ("star", Double, 15),
        ("lantern", Glow, 45),
        ("radar", Radar, 60),
    ];
    for (item, status, seconds) in table {
        let mut game = with(item, "PX####.");
        assert!(game.walk(&[East]).wait(seconds * 60 - 30).player().has(status, game.now()), "{item}");
        assert!(!game.wait(30).player().has(status, game.now()), "{item}");
    }
}

#[test]
fn an_item_that_cannot_be_used_yet_waits_in_the_inventory() {
    let mut game = with("power_pill", "PXXX#.");
    assert_eq!(inventory(game.walk(&[East, East, East])), [("power_pill".into(), 2)]);
    assert!(game.wait(600).command(Command::Use).wait(1).player().has(Status::Shield, game.now()));
    assert_eq!(inventory(&game), [("power_pill".into(), 1)]);
}

#[test]
fn extra_lives_stop_at_the_most_and_the_rest_are_kept() {
    let mut game = with("extra_life", "PXXX#.");
    assert_eq!(game.walk(&[East, East, East]).command(Command::Use).wait(1).player().lives, 7);
    assert_eq!(inventory(&game), [("extra_life".into(), 1)]);
}

#[test]
fn browsing_and_using_keep_their_order_within_a_tick() {
    let mut game = Game::new("legend: {K: key, F: feather}", &["PKF-#."]);
    game.walk(&[East, East, East]).command(Command::Use).command(Command::Browse(1)).wait(1);
    assert_eq!(game.cell()[0], 3, "the key was in hand");
    game.command(Command::Browse(1)).command(Command::Browse(-1)).command(Command::Use).wait(1);
    assert_eq!((game.cell()[0], inventory(&game)), (0, vec![("key".into(), 1)]));
}

#[test]
fn each_tool_opens_only_its_own_cells_and_lasts() {
    assert_eq!(with("key", "PXD-D-C-#.").hold(East, 200).cell()[0], 5);
    assert_eq!(with("hammer", "PXC-C-D-#.").hold(East, 200).cell()[0], 5);
}

#[test]
fn a_stunner_stuns_down_the_corridor_and_no_further() {
    let mut game = Game::new("legend: {X: stunner}", &["h-PX--w-w#w#."]);
    game.walk(&[East]);
    let stunned: Vec<bool> = (0..4).map(|index| !game.monster(index).is_free(game.now())).collect();
    assert_eq!(stunned, [false, true, true, false]);
    assert_eq!(inventory(&game), [("stunner".into(), 2)]);
    assert_eq!(game.hold(East, 100).player().deaths, 0, "stunned monsters do not bite");
    assert!(game.wait(200).monster(1).is_free(game.now()));
}

#[test]
fn an_hourglass_stops_every_monster() {
    let mut game = with("hourglass", "PX#-h---#---w#.");
    let before = (game.walk(&[East]).monster_cell(0), game.monster_cell(1));
    assert_eq!((game.wait(200).monster_cell(0), game.monster_cell(1)), before);
    assert_eq!(game.count(|event| matches!(event, Event::Stunned { .. })), 2);
}

#[test]
fn boots_are_faster_and_a_star_doubles_the_score() {
    assert!(
        with("boots", "PX--------.").hold(East, 300).now()
            < with("floor", "PX--------.").hold(East, 300).now()
    );
    assert_eq!(with("star", "PX..").hold(East, 100).player().score, 40);
}

#[test]
fn a_magnet_takes_pellets_through_walls_within_its_radius() {
    assert_eq!(with("magnet", "PX-#..").walk(&[East, East]).labyrinth().pellets_left(), 1);
}

#[test]
fn a_cloaked_orb_is_not_hunted() {
    let mood =
        |item| with(item, "PX------------------------------h#.").walk(&[East]).wait(200).monster(0).mood;
    assert_eq!(mood("floor"), Mood::Hunting);
    let mut game = with("cloak", &format!("PX{}h#.", "-".repeat(36)));
    assert_eq!(game.walk(&[East]).wait(220).monster(0).mood, Mood::Roaming);
}

#[test]
fn teleporters_form_a_ring_and_do_not_bounce_back() {
    let mut game = with("teleporter", "PX#X-#X-#.");
    assert_eq!(game.walk(&[East]).wait(60).cell()[0], 3);
    assert_eq!(game.walk(&[East, West]).cell()[0], 6);
    assert_eq!(game.walk(&[East, West]).cell()[0], 1);
}

#[test]
fn a_switch_stays_put_and_turns_the_lights_off_and_on() {
    let mut game = with("light_switch", "PX#.");
    assert!(!game.walk(&[East]).wait(60).labyrinth().lights_on);
    assert!(game.walk(&[West, East]).labyrinth().lights_on);
    assert!(game.labyrinth().item(Pos::new(1, 0, 0)).is_some());
}

#[test]
fn after_a_flag_the_orb_comes_back_there() {
    let mut game = Game::new("legend: {X: flag, E: embers}", &["P-X-E#."]);
    assert_eq!(game.hold(East, 60).wait(120).cell()[0], 2);
    assert_eq!(game.player().deaths, 1);
}
