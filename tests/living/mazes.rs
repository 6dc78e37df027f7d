//! Cells that change by rules, and what the host keeps them from doing.

use orbarium::content::{Kind, Level};
use orbarium::maze::{Event, Labyrinth, Mood, Motion, Player};
use orbarium::world::life::{Board, Layout, LifeRule, Scratch};
use orbarium::world::{Direction, Extent, Pos};
use specs::{Join, LendJoin, WorldExt};

use crate::support::*;

/// `v` closes for good after half a second; `V` is what it becomes.
const VINES: &str = "legend: {v: vine, V: knot, k: key, D: locked_door}
data:
  maze: {wake_seconds: 0, wake_gap: 0, lull_seconds: 0, sealed_seconds: 1, penned_seconds: 2, opened_seconds: 3}
  cells:
    vine: {floor: true, rules: [{becomes: knot, step: 0.34}]}
    knot: {admits: nobody, rules: [{when: {weather: snow}, becomes: vine}]}";

fn corridor(row: &str) -> Game {
    let wall = "#".repeat(row.len());
    Game::new(VINES, &[&format!("{wall}/{row}/{wall}")])
}

fn name(game: &Game, x: i32) -> String {
    game.labyrinth().block(Pos::new(x, 0, 1)).name.to_string()
}

#[test]
fn a_cell_waits_for_whoever_is_beside_it_and_closes_behind_them() {
    let mut game = corridor("#vP---.#");
    assert_eq!(name(game.wait(120), 1), "vine");
    assert_eq!(name(game.walk(&[Direction::East]), 1), "knot");
}

#[test]
fn a_cell_that_was_kept_open_does_not_turn_deadly_under_the_orb() {
    let head = VINES.replace("{when: {weather: snow}, becomes: vine}", "{becomes: embers, step: 0.2}");
    let mut game = Game::new(&head, &["#######/#Pv--.#/#######"]);
    assert_eq!(game.walk(&[Direction::East]).wait(300).player().deaths, 0);
    assert_eq!(name(game.walk(&[Direction::East; 2]), 2), "embers");
}

#[test]
fn an_orb_that_is_sealed_in_gets_a_way_out_which_closes_again() {
    let mut game = corridor("#P--vv--..#");
    assert_eq!([name(game.wait(60), 4), name(&game, 5)], ["knot", "knot"]);
    assert_eq!([name(game.wait(70), 4), name(&game, 5)], ["vine", "vine"]);
    game.walk(&[Direction::East; 7]).wait(200);
    assert_eq!((game.cell(), name(&game, 4)), ([8, 0, 1], "knot".into()));
}

#[test]
fn a_key_behind_an_obstacle_is_not_lost_and_no_door_opens_by_itself() {
    let mut game = corridor("#k-V--P-D.#");
    assert_eq!([name(game.wait(130), 3), name(&game, 8)], ["vine", "locked_door"]);
    let mut live = bot_match(&game.labyrinth().level, 1, None);
    live.run(Some(3600)).unwrap();
    assert_eq!(live.report().pellets_left, Some(0));
}

#[test]
fn a_penned_monster_gets_a_way_too() {
    let mut game = corridor("#.P------V--h#");
    assert_eq!(name(game.wait(100), 9), "knot");
    assert_eq!(name(game.wait(60), 9), "vine");
}

#[test]
fn a_hunter_takes_another_way_when_its_own_grows_shut() {
    let head = VINES.replace("legend: {", "legend: {h: {monster: hunter, search_radius: 40}, ");
    let mut game =
        Game::new(&head, &["#############/#P--v------h#/#-#########-#/#.----------#/#############"]);
    let has_gone_round = (0..600).any(|_| game.wait(1).monster_cell(0) == Pos::new(5, 0, 3));
    assert!(has_gone_round && game.wait(200).player().deaths > 0);
}

#[test]
fn night_halves_what_most_monsters_see_and_lets_others_see_further() {
    let hunts = |hour: u8, dark_sight: &str| {
        let head = format!(
            "nature: {{hour: {hour}}}\nlegend: {{h: {{monster: hunter, speed: 0.01, search_radius: {}}}}}\n\
             data: {{maze: {{wake_seconds: 0}}, monsters: {{hunter: {{{dark_sight}}}}}}}",
            if dark_sight.is_empty() { 10 } else { 4 }
        );
        let mut game = Game::new(&head, &["############/#.P-------h#/############"]);
        game.wait(40).monster(0).mood == Mood::Hunting
    };
    assert_eq!([hunts(12, ""), hunts(23, "")], [true, false]);
    assert_eq!([hunts(12, "dark_sight: 3"), hunts(23, "dark_sight: 3")], [false, true]);
}

#[test]
fn life_walls_follow_the_game_of_life() {
    let (size, mut random) = (Pos::new(14, 1, 12), fastrand::Rng::with_seed(3));
    let mut board = Board::new(Layout { size, wraps: [false; 2], walled: [true; 2], rule: LifeRule::CONWAY });
    Extent(size).cells().filter(|_| random.u8(..3) == 0).for_each(|cell| board.fill(cell, 1));
    let row =
        |z| (0..size.x).map(|x| if board.get(Pos::new(x, 0, z)) { 'X' } else { 'x' }).collect::<String>();
    let rows: Vec<String> = (0..size.z).map(|z| row(z) + if z == 0 { "##P." } else { "####" }).collect();
    let mut game = Game::new("legend: {x: life_off, X: life_on}", &[&rows.join("/")]);
    for generation in 1..30 {
        board.step(&mut Scratch::default());
        let labyrinth = game.wait(20).labyrinth();
        assert!(
            Extent(size).cells().all(|it| labyrinth.block(it).kind.is_solid() == board.get(it)),
            "{generation}"
        );
    }
    assert!(board.population() > 0);
}

#[test]
fn in_the_shipped_living_mazes_much_changes_and_nobody_is_ever_inside_a_wall() {
    for level in names(Kind::Maze).map(shipped).filter(|level| level.living.is_some()) {
        let (mut live, mut changes) = (bot_match(&level, 5, None), 0);
        while !live.is_over() && live.tick().0 < 3000 {
            live.step().unwrap();
            let (world, labyrinth) = (live.world(), live.world().fetch::<Labyrinth>());
            changes +=
                orbarium::maze::events(world).iter().filter(|it| matches!(it, Event::Grew { .. })).count();
            for (motion, player) in
                (&world.read_storage::<Motion>(), world.read_storage::<Player>().maybe()).join()
            {
                let is_there = player.is_none_or(Player::is_alive);
                assert!(!is_there || !labyrinth.block(motion.cell).kind.is_solid(), "{}", level.name);
            }
        }
        assert!(changes > 20 || level.living.as_ref().unwrap().climate.day.is_some(), "{}", level.name);
    }
}

#[test]
fn a_sandbox_block_brings_its_rules_only_into_a_maze_that_lives() {
    let burns = |head: &str| {
        let mut game = Game::new(&format!("legend: {{w: wood, f: lava}}\n{head}"), &["######/#P.#wf/######"]);
        let level = Level::from(game.labyrinth().level.clone());
        (level.living.is_some(), name(game.wait(1200), 4) != "wood")
    };
    assert_eq!([burns(""), burns("nature: {}")], [(false, false), (true, true)]);
}

#[test]
fn mistakes_in_rules_and_weather_are_told_with_their_line() {
    for (head, cause) in [
        ("nature:\n  weather: [{kind: rian, seconds: 3}]", "test.yaml:3: unknown weather `rian`"),
        ("data:\n  cells:\n    floor: {rules: [{becomes: wal}]}", "test.yaml:4: unknown cell `wal`"),
        ("data:\n  cells:\n    floor: {rules: [{spawns: fox}]}", "test.yaml:4: animals live only"),
        ("data:\n  surfaces:\n    ice: {rules: [{becomes: goal}]}", "test.yaml:4: goals, checkpoints"),
        ("nature:\n  world: ../secret.orb", "test.yaml:3: ../secret.orb: the file must lie in"),
        ("medals: [3, 2, 1]", "test.yaml:2: list the times"),
    ] {
        let problems = read("test.yaml", level_text(head, &["P."])).unwrap_err().to_string();
        assert!(problems.contains(cause), "{problems}");
    }
}
