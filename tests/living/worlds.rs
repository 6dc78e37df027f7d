//! Courses and mazes that are laid over a sandbox world.

use orbarium::content::{Kind, Level, Quality, Source, View};
use orbarium::game::{self, Controls, Outing};
use orbarium::marble::Track;
use orbarium::scene::{Hud, Moment, Vec3, stage};
use orbarium::sim::Outcome;
use orbarium::world::{Direction, Spot};

use crate::console::support::Player;
use crate::support::{LIBRARY, json, names, run, setup};

pub fn outing(world: &str, kind: Kind, marks: Option<[Spot; 2]>) -> Level {
    let outing = Outing { kind, start: marks.map(|it| it[0]), goal: marks.map(|it| it[1]) };
    outing.level(game::unplayed(LIBRARY.level(world).unwrap()).unwrap(), "Outing").unwrap()
}

#[test]
fn every_shipped_world_makes_a_course_and_a_maze_that_the_bot_wins() {
    for (world, kind) in names(Kind::Sandbox).flat_map(|name| [(name, Kind::Maze), (name, Kind::Marble)]) {
        let level = outing(world, kind, None);
        assert_eq!(game::problems(&level).to_string(), "", "{world}");
        let wins = |seed| {
            let mut live = game::start(level.clone(), setup(seed, Some(0)), Controls::Bot);
            live.run(None).is_ok() && live.outcome() == Outcome::Won
        };
        assert!(wins(0), "{world} {kind:?}");
    }
}

#[test]
fn the_ground_is_smooth_wherever_the_blocks_step_by_one_and_it_lives_on() {
    let level = outing("firstlight", Kind::Marble, None);
    let mut live = game::start(level.clone(), setup(0, None), Controls::Person);
    let Level::Marble(course) = level else { panic!() };
    let rises = course.field.tiles().filter_map(|(spot, _)| course.field.rise(spot, Direction::East));
    let (flush, steps): (Vec<_>, Vec<_>) = rises.partition(|rise| *rise == [0.0; 2]);
    assert!(steps.len() * 20 < flush.len() && course.size()[1] > 4, "{} steps", steps.len());
    live.run(Some(3600)).unwrap();
    let field = &live.world().fetch::<Track>().field;
    assert!(course.field.tiles().filter(|&(spot, tile)| field.get(spot) != Some(tile)).count() > 50);
}

#[test]
fn the_arrow_points_to_where_the_goal_is_on_the_screen() {
    for goal in [Spot::new(50, 41), Spot::new(22, 52), Spot::new(14, 20)] {
        let flat =
            LIBRARY.level_from(Source::new("flat.yaml", "kind: sandbox\nterrain: flat"), None).unwrap();
        let outing = Outing { kind: Kind::Marble, start: Some(Spot::new(32, 32)), goal: Some(goal) };
        let level = outing.level(game::unplayed(flat).unwrap(), "Flat").unwrap();
        let live = game::start(level, setup(0, None), Controls::Person);
        let mut stage = stage(&*live, &LIBRARY.interface.cameras, View::Tracker, Quality::Low);
        let camera =
            stage.scene(live.world(), Moment { between: 1.0, elapsed: 0.0, played: 0.0 }, 1.0).camera;
        let Some(Hud::Marble(hud)) = stage.hud(live.world()) else { panic!() };
        let off = Vec3::new(goal.x as f32 - 32.0, 0.0, goal.y as f32 - 32.0).normalize();
        let [right, down] = hud.to_goal.unwrap();
        let seen = [off.dot(&camera.right()), -off.dot(&camera.up()) / camera.pitch.sin()];
        assert!((right * seen[0] + down * seen[1]) / right.hypot(down) > 0.98, "{goal}");
    }
}

#[test]
fn the_marks_are_the_start_and_the_goal() {
    let flat = LIBRARY.level_from(Source::new("flat.yaml", "kind: sandbox\nterrain: flat"), None).unwrap();
    let (start, goal) = (Spot::new(20, 30), Spot::new(50, 41));
    let outing = Outing { kind: Kind::Marble, start: Some(start), goal: Some(goal) };
    let Level::Marble(course) = outing.level(game::unplayed(flat).unwrap(), "Flat").unwrap() else {
        panic!()
    };
    assert!(course.start == start && course.gates[0].tiles.contains(&goal));
}

#[test]
fn a_world_with_no_room_is_refused_and_any_other_size_is_taken() {
    for size in ["[1, 1, 1]", "[3, 9, 2]", "[9, 2, 9]", "[12, 30, 40]", "[300, 16, 20]"] {
        let world =
            LIBRARY.level_from(Source::new("w.yaml", format!("kind: sandbox\nsize: {size}")), None).unwrap();
        for kind in [Kind::Maze, Kind::Marble] {
            let outing = Outing { kind, start: Some(Spot::new(-5, 999)), goal: None };
            match outing.level(game::unplayed(world.clone()).unwrap(), "a: \"b\"\n") {
                Ok(level) => assert_eq!(level.heading.title, "a: \"b\"\n"),
                Err(error) => assert_eq!(error.to_string(), "there is too little open ground here", "{size}"),
            }
        }
    }
}

#[test]
fn a_level_that_is_kept_can_be_moved_with_its_world_and_says_when_that_is_missing() {
    let (folder, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let made =
        json(&run(folder.path(), "new marble --world volcano --from 10,10 --to 30,12 -o run.yaml --json"));
    assert_eq!(made["living"], true);
    std::fs::copy(folder.path().join("run.yaml"), other.path().join("run.yaml")).unwrap();
    assert!(
        String::from_utf8_lossy(&run(other.path(), "check run.yaml").stderr)
            .contains("there is no such file")
    );
    for file in folder.path().read_dir().unwrap().flatten() {
        std::fs::copy(file.path(), other.path().join(file.file_name())).unwrap();
    }
    let hash = |folder: &std::path::Path| {
        json(&run(folder, "play run.yaml --headless --bot --ticks 600 --json"))["state_hash"].clone()
    };
    assert_eq!(hash(folder.path()), hash(other.path()));
}

#[test]
fn one_key_leads_into_the_world_and_the_pause_leads_back_to_it() {
    let mut player = Player::playing(LIBRARY.level("oasis").unwrap());
    player.wait(0.5).keys("KeyM").is_at("Oasis: Marble").wait(1.5).keys("Escape").sees("Keep as a level");
    player
        .click("Back to the world")
        .is_at("Oasis")
        .click("Maze")
        .is_at("Oasis: Maze")
        .wait(0.5)
        .sees("pellets");
    let report = player.report();
    assert!(report.kind == Kind::Sandbox && report.ticks < 90, "the world has waited: {report}");
}
