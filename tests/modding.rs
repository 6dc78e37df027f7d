//! The modding guide's examples, the schema, and what the inspector and the rule builder look at.

use std::path::Path;

use orbarium::content::{Level, Library, Source, reference, replace_file, schema};
use orbarium::maze::{Call, Probe};
use orbarium::sim::SubjectId;
use orbarium::world::{Direction, Pos};
use tempfile::tempdir;

use crate::marble::support::{Run, as_course};
use crate::sandbox::support as sandbox;
use crate::support::{EAGER, Game, maze};

fn read(file: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

/// The level under a heading of the guide, with the data file there, changed as given.
fn example(heading: &str, change: [&str; 2]) -> Level {
    let (guide, folder) = (read("docs/modding.md"), tempdir().unwrap());
    let section = guide.split_once(&format!("### {heading}\n")).expect(heading).1;
    let files: Vec<&str> =
        section.split("```yaml\n").skip(1).take(2).map(|rest| rest.split("```").next().unwrap()).collect();
    replace_file(&folder.path().join("data/example.yaml"), files[0].replace(change[0], change[1]).as_bytes())
        .unwrap();
    let level = Library::open(Some(folder.path().into()))
        .unwrap()
        .level_from(Source::new("example.yaml", files[1]), None)
        .unwrap();
    assert!(orbarium::game::problems(&level).0.is_empty());
    level
}

#[test]
fn the_guides_fruit_turns_a_monster_round() {
    let [turned, unturned] = [["", ""], [", {reverse: 6}", ""]].map(|change| {
        let mut game = Game::on(maze(example("A fruit that reverses the monsters", change)), 1);
        while game.monster_cell(0).x > 9 {
            game.wait(1);
        }
        game.walk(&[Direction::East]).wait(30).monster_cell(0).x
    });
    assert!(turned > 9 && unturned < 7, "{turned} and {unturned}");
}

#[test]
fn the_guides_surface_throws_a_ball_back_up() {
    let [bouncy, soft] = [["", ""], ["0.95", "0.4"]].map(|change| {
        let mut run = Run::on(&as_course(example("A bouncy surface", change)));
        let path = run.command(orbarium::marble::Command::Steer([70, 0])).trace(200);
        path.iter().skip_while(|body| body.position.y > 2.0).map(|body| body.position.y).fold(0.0, f32::max)
    });
    assert!(bouncy > 7.0 && soft < 4.0, "{bouncy} and {soft}");
}

#[test]
fn the_guides_moss_spreads_and_a_block_tells_which_rule_is_at_work_on_it() {
    let mut game = sandbox::Game::of(example("A spreading moss", ["", ""]));
    let is_bare = |cell: &Pos| game.at((cell + Pos::y()).into()) == "air";
    let bare: Vec<Pos> = game.all("stone").into_iter().filter(is_bare).collect();
    let first = *bare.iter().find(|cell| bare.contains(&(*cell + Pos::x())) && cell.x > 8).unwrap();
    let working = |game: &sandbox::Game| {
        game.globe().working(first + Pos::x()).iter().map(|rule| rule.0).collect::<Vec<_>>()
    };
    // It lies by the sea, which one of the shipped rules is about.
    assert_eq!(working(&game), [1]);
    game.put(first.into(), "moss");
    assert_eq!(working(&game), [0, 1]);
    game.until("the moss to spread", 60, |game| game.all("moss").len() > 20);
}

#[test]
fn the_probe_notes_what_monsters_search_say_and_hear_and_changes_nothing() {
    let [watched, unwatched] = [true, false].map(|is_on| {
        let mut game = Game::new(EAGER, &["P.....s#p...."]);
        game.live.world().fetch_mut::<Probe>().is_on = is_on;
        game.wait(40);
        game
    });
    let (probe, [scout, pincer]) = (watched.live.world().fetch::<Probe>(), [0, 1].map(SubjectId::creature));
    for monster in [scout, pincer] {
        let notes = &probe.notes[&monster];
        assert!(
            !notes.searched.is_empty()
                && notes.calls.iter().any(|call| call.1 == scout && matches!(call.2, Call::Sighted { .. }))
        );
    }
    assert_eq!(watched.live.report(), unwatched.live.report());
}

#[test]
fn the_schema_and_the_reference_are_those_of_the_types_and_explain_every_key() {
    assert!(
        read("data/schema.json") == schema::published() && read("docs/reference.md") == reference(),
        "run tools/reference"
    );
    let unexplained: Vec<_> =
        reference().lines().filter(|row| row.ends_with("|  |")).map(str::to_owned).collect();
    assert!(unexplained.is_empty(), "{unexplained:#?}");
}

#[test]
fn every_exported_yaml_file_names_the_schema_by_a_path_that_leads_to_it() {
    let folder = tempdir().unwrap();
    orbarium::content::Files::export(folder.path()).unwrap();
    let files = walkdir::WalkDir::new(folder.path()).into_iter().flatten().map(|entry| entry.into_path());
    for file in files.filter(|file| file.extension().is_some_and(|it| it == "yaml")) {
        let text = std::fs::read_to_string(&file).unwrap();
        let path = text.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=");
        assert!(path.is_some_and(|path| file.with_file_name(path).is_file()), "{}", file.display());
    }
}
