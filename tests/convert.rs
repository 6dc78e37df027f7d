//! `convert` between formats.

use orbarium::content::{Kind, Voxels};
use tempfile::tempdir;

use crate::marble::support::as_course;
use crate::support::{LIBRARY, json, level_text, maze, names, run};

#[test]
fn a_lay_maze_comes_back_from_yaml_as_it_was() {
    let (folder, lay) = (tempdir().unwrap(), "%%%%%%%\n%P.o G%\n  .%.  \n%%%%%%%\n");
    std::fs::write(folder.path().join("a.lay"), lay).unwrap();
    assert_eq!(json(&run(folder.path(), "convert a.lay b.yaml --json"))["left_out"], serde_json::json!([]));
    json(&run(folder.path(), "convert b.yaml c.lay --json"));
    assert_eq!(std::fs::read_to_string(folder.path().join("c.lay")).unwrap(), lay);
    let hash = |file| {
        json(&run(folder.path(), &format!("play {file} --bot --headless --json")))["state_hash"].clone()
    };
    assert_eq!(hash("a.lay"), hash("b.yaml"));
    assert!(
        !run(folder.path(), "convert hedgerow b.yaml").status.success(),
        "a level's text is never replaced"
    );
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let folder = tempdir().unwrap();
    let printed = String::from_utf8(run(folder.path(), "convert hedgerow h.lay").stdout).unwrap();
    for lost in
        ["all floors but the lowest", "`ladder`, which becomes floor", "`plums`", "the monsters' kinds"]
    {
        assert!(printed.contains(&format!("left out: {lost}")), "{printed}");
    }
    assert_eq!(maze(LIBRARY.level(folder.path().join("h.lay")).unwrap()).monsters.len(), 4);
    assert!(
        String::from_utf8(run(folder.path(), "convert greenway g.lay").stderr)
            .unwrap()
            .contains("a course can be written as")
    );
}

#[test]
fn a_maze_becomes_a_model_and_a_model_a_mazes_walls() {
    let folder = tempdir().unwrap();
    std::fs::write(
        folder.path().join("a.yaml"),
        level_text("legend: {x: {cell: wall, color: '#123456'}}", &["P.x"]),
    )
    .unwrap();
    for conversion in ["a.yaml a.vox", "a.vox b.yaml", "greenway g.vox"] {
        json(&run(folder.path(), &format!("convert {conversion} --json")));
    }
    let model =
        |name| Voxels::read(&std::fs::read(folder.path().join(name)).unwrap()).unwrap().grid.extent().0;
    assert!(
        model("a.vox").as_slice() == [3, 2, 1]
            && model("g.vox").x == 2 * as_course(LIBRARY.level("greenway").unwrap()).field.size().x
    );
    let walls = std::fs::read_to_string(folder.path().join("b.yaml")).unwrap();
    assert!(
        walls.contains("color: \"#123456\"") && walls.lines().last().unwrap().trim().starts_with("__"),
        "{walls}"
    );
}

#[test]
fn a_pattern_keeps_its_cells_through_every_life_format() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("a.rle"), "x = 7, y = 3\nbo5b$3bo3b$2o2b3o!").unwrap();
    for pair in ["a.rle", "b.cells", "c.lif", "d.yaml", "e.life", "f.rle"].windows(2) {
        json(&run(folder.path(), &format!("convert {} {} --json", pair[0], pair[1])));
    }
    assert!(std::fs::read_to_string(folder.path().join("f.rle")).unwrap().ends_with("bo$3bo$2o2b3o!\n"));
    std::fs::write(folder.path().join("g.rle"), "x = 1, y = 1, rule = B36/S23\no!").unwrap();
    assert_eq!(json(&run(folder.path(), "convert g.rle h.cells --json"))["left_out"][0], "the rule B36/S23");
}

#[test]
fn every_kind_of_level_has_a_plan_in_which_a_title_stays_text() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("a.yaml"), level_text("title: </text><script>&", &["P-", "__"]))
        .unwrap();
    let plan = |level: &str| {
        json(&run(folder.path(), &format!("convert {level} plan.svg --json")));
        std::fs::read_to_string(folder.path().join("plan.svg")).unwrap()
    };
    let own = plan("a.yaml");
    assert!(
        own.matches("&lt;/text&gt;&lt;script&gt;&amp;").count() == 2 && !own.contains("<script"),
        "{own}"
    );
    for kind in [Kind::Maze, Kind::Marble, Kind::Sandbox, Kind::Life] {
        assert!(plan(names(kind).nth(1).unwrap()).matches("<rect").count() > 20, "{kind:?}");
    }
}
