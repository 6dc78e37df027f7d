//! What each tool does.

use orbarium::content::{Level, Library, Sketch, Source};
use orbarium::editor::{Area, Pointer, Tool, Twist, palette};
use orbarium::world::{Direction, Pos};
use serde_json::json;

use super::support::{Desk, at};
use crate::marble::support::{as_course, text};
use crate::support::{level_text, maze};

fn yard(head: &str, floor: &str) -> Desk {
    Desk::new(level_text(head, &[floor]))
}

#[test]
fn line_box_and_fill_paint_their_cells() {
    let mut desk = yard("", "------/------/------/------/-----P");
    desk.take("wall")
        .stroke(Tool::Box, at([0, 0]), Pointer { shift: true, ..at([3, 3]) })
        .take("pellet")
        .click(Tool::Fill, [1, 1]);
    assert_eq!(desk.rows(), "####--/#..#--/#..#--/####--/-----P");
    desk.take("power_pill").drag(Tool::Line, [4, 0], [5, 3]);
    assert_eq!(desk.rows(), "####o-/#..#oo/#..#-o/####-o/-----P");
}

#[test]
fn a_brush_changes_one_layer_and_the_eraser_takes_the_top_one_off() {
    let mut desk = yard("", "P.#");
    desk.take("ice").click(Tool::Pencil, [1, 0]).take("pellet").click(Tool::Pencil, [2, 0]);
    let level = maze(desk.level());
    assert!(level.block(level.grid.get(Pos::x())).name.as_str() == "ice" && level.pellets == 2);
    let mut erased = || desk.click(Tool::Eraser, [1, 0]).rows();
    assert_eq!([erased(), erased(), erased()], ["Pi.", "P-.", "P_."]);
}

#[test]
fn picking_takes_a_cell_whole_and_teleporters_stay_with_their_own() {
    let mut desk = yard("legend: {A: teleporter, B: teleporter}", "PAB.-/-AB--");
    desk.click(Tool::Pick, [2, 0]).click(Tool::Pencil, [4, 1]);
    assert_eq!(desk.rows(), "PAB.-/-AB-B");
}

#[test]
fn turning_and_mirroring_take_facings_along_and_four_turns_change_nothing() {
    let mut desk = yard("legend: {L: {cell: ladder, facing: north}}", "L.-/#--/--P");
    desk.drag(Tool::Select, [0, 0], [2, 2]);
    let (before, facing) =
        (desk.text(), |desk: &Desk, cell| maze(desk.level()).block(maze(desk.level()).grid.get(cell)).facing);
    desk.editor.twist_selection(Twist::Turn).unwrap();
    assert_eq!((desk.rows(), facing(&desk, Pos::new(2, 0, 0))), ("-#l/--./P--".into(), Direction::East));
    (0..3).for_each(|_| desk.editor.twist_selection(Twist::Turn).unwrap());
    assert_eq!(desk.text(), before);
    desk.editor.twist_selection(Twist::Flip).unwrap();
    assert_eq!((desk.rows(), facing(&desk, Pos::new(0, 0, 2))), ("--P/#--/l.-".into(), Direction::South));
}

#[test]
fn a_copy_can_be_pasted_into_another_level_with_its_own_symbols() {
    let from = yard("legend: {x: {monster: hunter, speed: 1}}", "Px.");
    let mut to = yard("legend: {x: wall}", "P.x--");
    to.hand.clip = Some(from.editor.copy(Area::between(Pos::x(), Pos::x() * 2)));
    let level = maze(to.click(Tool::Paste, [4, 0]).level());
    assert!(
        *level.monsters[0].kind.speed == 1.0 && level.monsters[0].start.cell.x == 3 && level.pellets == 2
    );
}

#[test]
fn a_corner_moves_with_its_neighbours_or_apart_and_so_does_a_centre() {
    let drag = |point: [f32; 2], shift| {
        let (mut desk, from) =
            (Desk::new(text("", "2 2;2 2")), Pointer { point: point.into(), shift, ..at([0, 0]) });
        desk.stroke(Tool::Corner, from, Pointer { rise: 0.95, ..from }).rows()
    };
    assert_eq!(drag([0.9, 0.9], false), "2/2/3/2 2/2/2/3;2/3/2/2 3/2/2/2");
    assert_eq!(drag([0.9, 0.9], true), "2/2/3/2 2;2 2");
    assert_eq!(drag([0.5, 0.4], false), "2/2/2/2/3 2;2 2");
}

#[test]
fn raising_leaves_no_step_unless_apart_and_smoothing_closes_one() {
    let steps = |desk: &Desk| {
        let field = &desk.editor.course().unwrap().field;
        field
            .tiles()
            .filter(|it| field.rise(it.0, Direction::East).is_some_and(|rise| rise != [0.0; 2]))
            .count()
    };
    let mut desk = Desk::new(text("", &["2 2 2 2 2"; 5].join(";")));
    desk.click(Tool::Raise, [2, 2]);
    assert!(steps(&desk) == 0 && desk.editor.course().unwrap().field.top([2, 2].into()).unwrap().y == 2.25);
    desk.hand.radius = 0;
    desk.stroke(Tool::Raise, Pointer { shift: true, ..at([2, 2]) }, Pointer { shift: true, ..at([2, 2]) });
    assert_eq!(steps(&desk), 2);
    assert_eq!(steps(desk.click(Tool::Smooth, [2, 2])), 0);
}

#[test]
fn a_ramp_bridges_the_void_and_a_written_one_follows_its_ends_until_it_loses_one() {
    assert_eq!(Desk::new(text("", "1 . . 3")).drag(Tool::Ramp, [0, 0], [3, 0]).rows(), "1 1/2/2/1 2/3/3/2 3");
    let mut desk = Desk::new(text("", "1 - - 3"));
    desk.editor.shift_heights(Area::between(Pos::x() * 3, Pos::x() * 3), 2.0);
    assert_eq!(desk.rows(), "1 - - 5");
    assert_eq!(desk.click(Tool::Eraser, [0, 0]).rows(), ". 1/3/3/1 3/5/5/3 5");
}

#[test]
fn a_course_keeps_one_start_and_a_platform_is_led_as_a_whole_and_turns_with_its_path() {
    let mut desk = Desk::new(text("", "1P 1 1 . . 1G;1 1 1 . . 3;. . . . . ."));
    desk.take("start").click(Tool::Pencil, [0, 1]).take("platform").drag(Tool::Box, [2, 0], [2, 1]);
    desk.click(Tool::Path, [2, 1]).click(Tool::Path, [4, 1]).click(Tool::Path, [5, 1]);
    assert_eq!(desk.rows(), "1 1 1p . . 1G;1P 1 1p . . 3;. . . . . .");
    assert!(
        desk.text().contains("\"p\": {thing: platform, path: [[2, 0, 0], [3, 2, 0]]}"),
        "{}",
        desk.text()
    );
    desk.drag(Tool::Select, [0, 0], [5, 2]).editor.twist_selection(Twist::Mirror).unwrap();
    assert_eq!(as_course(desk.level()).things[0].path[2], nalgebra::Vector3::new(0.5, 3.0, 1.0));
}

#[test]
fn resizing_keeps_what_fits_and_moves_the_leaps() {
    let mut desk = Desk::new(text("leaps: [{from: [1, 1], to: [3, 1], speed: 8}]", "2P . 1G"));
    desk.editor.resize(Pos::new(4, 1, 2), Pos::new(1, 0, 1)).unwrap();
    assert_eq!(
        (desk.rows(), as_course(desk.level()).leaps[0].to),
        (". . . .;. 2P . 1G".into(), [3, 1].into())
    );
    assert!(desk.editor.resize(Pos::new(2000, 1, 2), Pos::zeros()).unwrap_err().contains("limit"));

    let mut desk = yard("", "#P .#");
    desk.editor.resize(Pos::new(3, 2, 1), Pos::new(-2, 0, 0)).unwrap();
    assert!(desk.text().ends_with("  - |\n    -.#\n  - |\n    ___\n"), "{}", desk.text());
}

#[test]
fn author_gravity_and_time_limit_reach_the_level() {
    for (mut desk, gravity) in [(yard("", "P."), json!(false)), (Desk::new(text("", "1P 1G")), json!(9))] {
        let keys = [("author", json!("Some, one")), ("gravity", gravity), ("seconds", json!(2))];
        desk.editor.set_head(keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect());
        assert!(desk.level().heading.author == "Some, one");
        assert!(match desk.level() {
            Level::Maze(maze) => !maze.gravity,
            level => *as_course(level).tuning().gravity == 9.0,
        });
        let mut live = orbarium::game::start(
            desk.level(),
            crate::support::setup(0, None),
            orbarium::game::Controls::Person,
        );
        live.run(Some(600)).unwrap();
        assert!(live.outcome() == orbarium::sim::Outcome::Lost && (120..200).contains(&live.tick().0));
    }
}

#[test]
fn a_kind_that_is_added_in_yaml_is_in_the_palette_with_its_form() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(
        folder.path().join("data/my.yaml"),
        "things: {whirl: {behaviour: fan, model: blower, color: '#fff', force: 3}}",
    )
    .unwrap();
    let library = Library::open(Some(folder.path().into())).unwrap();
    let sketch = Sketch::open(&library, Source::new("my.yaml", text("", "1")), None).unwrap();
    let swatch = palette(&sketch).into_iter().find(|it| it.name.as_str() == "whirl").unwrap();
    let keys: Vec<&str> = sketch.keys_for(&swatch.keys).iter().map(|key| key.name).collect();
    assert!(keys.contains(&"force") && keys.contains(&"facing") && !keys.contains(&"mass"), "{keys:?}");
}

#[test]
fn a_leap_is_laid_with_the_path_tool_and_is_mirrored_with_its_tiles_on_its_own_line() {
    let head = "leaps:\n  - {from: [2, 1], to: [2, 2], speed: 5} # the short one\n  # and more\n";
    let mut desk = Desk::new(crate::marble::support::text(head, "1P 1 1;1 1 1;1G 1 1"));
    desk.click(Tool::Path, [0, 0]).click(Tool::Path, [0, 2]);
    desk.editor.selection = Some(orbarium::editor::Area::sized(Pos::zeros(), desk.editor.extent().0));
    desk.editor.twist_selection(Twist::Mirror).unwrap();
    assert!(
        desk.text()
            .contains("speed: 5} # the short one\n  - {from: [3, 1], to: [3, 3], speed: 8}\n  # and more"),
        "{}",
        desk.text()
    );
}

#[test]
fn what_another_program_saves_is_one_more_step_to_undo() {
    let mut desk = Desk::new(crate::support::level_text("", &["P.."]));
    desk.take("wall").click(Tool::Pencil, [2, 0]);
    desk.editor
        .succeed(super::support::sketch(crate::support::level_text("legend: {X: ice}", &["P.X#"])))
        .unwrap();
    let rows: Vec<String> = (0..3).map(|_| (desk.rows(), desk.editor.retrace(true)).0).collect();
    assert_eq!(rows, ["P.X#", "P.#", "P.."]);
}
