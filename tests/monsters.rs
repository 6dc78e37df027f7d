//! Each strategy, and how much cooperation is worth.

use std::collections::BTreeSet;

use orbarium::maze::{Mind, Mood};
use orbarium::sim::{Outcome, SubjectId};
use orbarium::world::Direction::*;
use orbarium::world::Pos;

use crate::support::{EAGER, Game, bot_match, level, read};

fn route(game: &Game, index: usize) -> Vec<Pos> {
    game.of::<Mind>(SubjectId::creature(index))
        .route()
        .map(|node| game.labyrinth().extent().pos(node))
        .collect()
}

#[test]
fn a_hunter_notices_the_orb_only_within_its_radius_which_darkness_halves() {
    for (dark, gap, mood) in [
        (false, 10, Mood::Hunting),
        (false, 11, Mood::Roaming),
        (true, 5, Mood::Hunting),
        (true, 6, Mood::Roaming),
    ] {
        let head = format!("{EAGER}\ndark: {dark}\nlegend: {{h: {{monster: hunter, speed: 0}}}}");
        assert_eq!(
            Game::new(&head, &[&format!("P{}h#.", "-".repeat(gap - 1))]).wait(20).monster(0).mood,
            mood,
            "{gap}"
        );
    }
}

#[test]
fn a_hunter_takes_the_shortest_way_even_over_another_floor() {
    let mut game = Game::new(EAGER, &["PH#Hh#./-###-##/-###-##/-----##", "#O-O###/#######/#######/#######"]);
    assert!(route(game.wait(15), 0).contains(&Pos::new(2, 1, 0)));
    assert_eq!(game.wait(150).player().deaths, 1);
}

#[test]
fn a_wanderer_ignores_the_orb_and_goes_where_its_seed_says() {
    let maze = level(EAGER, &["P------#./-------##/---w---##/-------##/-------##"]);
    let goal = |seed| {
        let mut game = Game::on(maze.clone(), seed);
        assert_eq!(game.wait(15).monster(0).mood, Mood::Roaming);
        route(&game, 0).last().map(|cell| (cell.x, cell.z))
    };
    assert_eq!(goal(1), goal(1));
    assert!((0..20).map(goal).collect::<BTreeSet<_>>().len() > 5);
}

#[test]
fn a_scout_tells_only_the_monsters_in_earshot() {
    for (radius, mood) in [(18, Mood::Hunting), (5, Mood::Roaming)] {
        let head = format!(
            "{EAGER}\nlegend: {{s: {{monster: scout, speed: 0, talk_radius: {radius}}}, h: {{monster: hunter, speed: 0}}}}"
        );
        let mut game = Game::new(&head, &["s--P-------------h#."]);
        assert_eq!((game.wait(40).monster(0).mood, game.monster(1).mood), (Mood::Calling, mood));
    }
}

#[test]
fn a_patroller_covers_the_maze_sooner_than_a_wanderer() {
    let covered = |monster: &str| {
        let maze = "P#.########/###########/m---#-----#/-##-#-###-#/-#--------#/-#-###-##-#/---#---#--#/-###-#-#-##/-----#----#";
        let mut game =
            Game::new(&format!("{EAGER}\nlegend: {{m: {{monster: {monster}, speed: 4}}}}"), &[maze]);
        let cells: BTreeSet<_> = (0..1100).map(|_| <[i32; 3]>::from(game.wait(1).monster_cell(0))).collect();
        cells.len() as f32 / maze.matches(['-', 'm']).count() as f32
    };
    assert_eq!(covered("patroller"), 1.0);
    assert!(covered("wanderer") < 1.0);
}

#[test]
fn pincers_come_from_different_sides_where_hunters_share_the_short_one() {
    for (strategy, apart) in [("pincer", true), ("hunter", false)] {
        let head = format!(
            "{EAGER}\nlegend: {{m: {{monster: pincer, strategy: {strategy}, speed: 0, search_radius: 20}}}}"
        );
        let mut game = Game::new(&head, &["----P----#./-#######-##/-#######-##/-mm------##"]);
        let (first, second) = (route(game.wait(40), 0), route(&game, 1));
        assert!(first.contains(&Pos::new(3, 0, 0)));
        assert_eq!(second.contains(&Pos::new(5, 0, 0)), apart, "{strategy}");
    }
}

#[test]
fn an_ambusher_makes_for_the_junction_that_cuts_off_most() {
    // The orb can get out only east, through the junction at x = 6, which the monster reaches first.
    let head = format!("{EAGER}\nlegend: {{a: {{monster: ambusher, search_radius: 20}}}}");
    let mut game = Game::new(&head, &["######---#./######-####/P--------##/######-####/######--a##"]);
    assert_eq!(route(game.wait(12), 0).last(), Some(&Pos::new(6, 0, 2)));
}

#[test]
fn a_monster_flees_a_shielded_orb_past_a_dead_end() {
    let head = "data: {maze: {wake_seconds: 0.5}}";
    let mut game = Game::new(head, &["####-###############./####-################/Po-h----------------#"]);
    game.walk(&[East]);
    assert!((0..120).all(|_| game.wait(1).monster_cell(0).z == 2));
    assert!(game.monster(0).mood == Mood::Fleeing && game.monster_cell(0).x > 6);
}

#[test]
fn cooperating_monsters_catch_the_bot_sooner_than_lone_hunters_and_those_sooner_than_wanderers() {
    let ticks_a_catch = |strategies: [&str; 4], talk: u8| {
        // All have the same speed and sight, so that only their strategies differ.
        let kinds = ["pincer", "hunter", "ambusher", "scout"].iter().zip(strategies);
        let kinds = kinds.map(|(kind, strategy)| {
            format!(
                "    {kind}: {{strategy: {strategy}, speed: 4.1, search_radius: 10, talk_radius: {talk}}}\n"
            )
        });
        let (level, kinds) = (include_str!("../levels/hedgerow.yaml"), kinds.collect::<String>());
        let level =
            read("test.yaml", format!("{level}data:\n  maze: {{lives: 1}}\n  monsters:\n{kinds}")).unwrap();
        let (ticks, catches) = (0..150).fold((0, 0), |(ticks, catches), seed| {
            let mut live = bot_match(&level, seed, None);
            live.run(Some(10_000)).unwrap();
            (ticks + live.tick().0, catches + u32::from(live.outcome() == Outcome::Lost))
        });
        println!("{strategies:?}: {catches} catches in {ticks} ticks");
        ticks as f32 / catches as f32
    };
    let team = ticks_a_catch(["pincer", "pincer", "ambusher", "pincer"], 18);
    let (hunters, wanderers) = (ticks_a_catch(["hunter"; 4], 0), ticks_a_catch(["wanderer"; 4], 0));
    assert!(team * 1.2 < hunters && hunters * 1.2 < wanderers);
}
