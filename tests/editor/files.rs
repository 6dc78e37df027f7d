//! An edited level's way to disk.

use orbarium::content::{Kind, Sketch};
use orbarium::editor::{Editor, Folio, Rescue, SaveError, Tool};
use orbarium::world::Pos;
use serde_json::json;
use tempfile::tempdir;

use super::support::Desk;
use crate::support::{LIBRARY, level_text};

const MAZE: &str = "# My first maze.
#   Mind the gap!

kind: maze
title:   'Old # name'   # shown in the menu
about: >
  Two lines
  of text.
legend:
    # the way up
    L: ladder

# The ground floor
floors:
- | # lowest
   #P L#  
   #...#
data: {maze: {lives: 1}} # hard
";

#[test]
fn saving_a_hand_written_maze_changes_only_what_was_edited() {
    let saved_as: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n").trim_end()).into(),
        |text| [b"# caf\xe9\n", text.as_bytes()].concat(),
    ];
    let wanted = MAZE
        .replace("title:   'Old # name'", "title: \"New: name\"")
        .replace("text.\n", "text.\nauthor: Me\n")
        .replace("L: ladder\n", "L: ladder\n    \"i\": {cell: ice, item: pellet}\n")
        .replace("#...#", "#.i.#");
    for saved_as in saved_as {
        let mut desk = Desk::new(saved_as(MAZE));
        let mut head = desk.editor.sketch().head.clone();
        head.extend([("title".into(), json!("New: name")), ("author".into(), json!("Me"))]);
        desk.editor.set_head(head);
        desk.take("ice").click(Tool::Pencil, [2, 1]);
        assert_eq!(desk.bytes(), saved_as(&wanted), "{}", String::from_utf8_lossy(&desk.bytes()));
    }
}

#[test]
fn a_course_keeps_its_numbers_as_typed_and_its_columns() {
    let mut desk =
        Desk::new("kind: marble\nlegend: {x: ice} # mine\nmap: |\n  1.50P  1.0   2G\n  1      -     2\n");
    desk.take("hammer").click(Tool::Pencil, [1, 0]);
    let wanted = "kind: marble\nlegend: # mine\n  \"x\": ice\n  \"H\": {thing: hammer}\nmap: |\n  1.50P  1H    2G\n  1      -     2\n";
    assert_eq!(desk.text(), wanted);
}

#[test]
fn a_level_that_is_not_finished_is_saved_and_opens_again() {
    let folder = tempdir().unwrap();
    for kind in [Kind::Maze, Kind::Marble] {
        let (mut editor, file) = (
            Editor::new(Sketch::blank(&LIBRARY, kind, "", Pos::new(1, 1, 1)).unwrap()),
            folder.path().join(kind.word() + ".yaml"),
        );
        Folio::new("new").save(&mut editor, &LIBRARY, &file, false).unwrap();
        assert!(
            LIBRARY.level(&file).is_err() && Folio::open(&LIBRARY, &file).unwrap().1.is_like(editor.sketch())
        );
    }
}

#[test]
fn saving_asks_before_it_replaces_what_somebody_else_has_written() {
    let (folder, text) = (tempdir().unwrap(), level_text("", &["P.-"]));
    let (own, other) = (folder.path().join("own.yaml"), folder.path().join("other.yaml"));
    [&own, &other].iter().for_each(|file| std::fs::write(file, &text).unwrap());
    let (mut folio, mut desk) = (Folio::open(&LIBRARY, &own).unwrap().0, Desk::new(text));
    desk.take("wall").click(Tool::Pencil, [2, 0]);
    assert!(
        !folio.is_saved(&desk.editor)
            && matches!(folio.save(&mut desk.editor, &LIBRARY, &other, false), Err(SaveError::Occupied))
    );
    folio.save(&mut desk.editor, &LIBRARY, &own, false).unwrap();
    assert!(folio.is_saved(&desk.editor) && std::fs::read(&own).unwrap() == desk.bytes());
    desk.editor.retrace(true);
    assert!(!folio.is_saved(&desk.editor));

    std::fs::write(&own, "# theirs").unwrap();
    assert!(matches!(folio.save(&mut desk.editor, &LIBRARY, &own, false), Err(SaveError::Occupied)));
    assert_eq!(std::fs::read(&own).unwrap(), b"# theirs");
}

#[test]
fn a_level_that_is_saved_elsewhere_takes_its_pictures_along() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    image::RgbImage::new(2, 2).save(here.path().join("p.png")).unwrap();
    std::fs::write(
        here.path().join("a.yaml"),
        level_text("legend: {x: {cell: wall, texture: p.png}}", &["P.x"]),
    )
    .unwrap();
    let (mut folio, sketch) = Folio::open(&LIBRARY, &here.path().join("a.yaml")).unwrap();
    folio.save(&mut Editor::new(sketch), &LIBRARY, &there.path().join("b.yaml"), false).unwrap();
    assert!(LIBRARY.level(there.path().join("b.yaml")).unwrap().assets.contains_key("p.png"));
}

#[test]
fn unsaved_work_is_offered_only_once_its_editor_is_gone() {
    let (folder, text) = (tempdir().unwrap(), level_text("title: Kept", &["P."]));
    let mut rescue = Rescue::new(folder.path()).unwrap();
    rescue.keep(&Folio::new("mine"), text.as_bytes()).unwrap();
    assert!(Rescue::leftovers(folder.path()).is_empty());
    drop(rescue);
    // A process that another test is just starting holds the lock for a moment.
    let rescue = crate::window::until("the lock to go", || Rescue::leftovers(folder.path()).pop());
    let (folio, sketch) = rescue.open(&LIBRARY).unwrap();
    assert!(folio.name == "mine" && sketch.head["title"] == "Kept" && !folio.is_saved(&Editor::new(sketch)));
    rescue.discard();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn what_could_not_be_opened_again_is_never_saved_and_wrong_times_can_be_mended() {
    let folder = tempdir().unwrap();
    let (file, text) =
        (folder.path().join("my.yaml"), crate::support::level_text("title: &t Yard\nabout: *t", &["P."]));
    std::fs::write(&file, &text).unwrap();
    let (mut folio, opened) = Folio::open(&LIBRARY, &file).unwrap();
    let mut editor = orbarium::editor::Editor::new(opened);
    let mut head = editor.sketch().head.clone();
    head["title"] = "Garden".into();
    editor.set_head(head);
    assert!(
        folio.save(&mut editor, &LIBRARY, &file, true).is_err()
            && std::fs::read_to_string(&file).unwrap() == text
    );
    assert_eq!(
        super::support::sketch(crate::marble::support::text("medals: [9, 2, 3]", "1P 1G")).head["medals"][0],
        9
    );
}

#[test]
fn levels_of_one_name_never_keep_the_game_from_starting_and_nor_do_kept_rules() {
    let folder = tempdir().unwrap();
    std::fs::create_dir(folder.path().join("levels")).unwrap();
    let maze = crate::support::level_text("title: Ours", &["P."]);
    for (name, text) in [("a.lay", "P."), ("a.yaml", &maze), ("b.yaml", &maze), ("b.yml", &maze)] {
        std::fs::write(folder.path().join("levels").join(name), text).unwrap();
    }
    let library = orbarium::content::Library::open(Some(folder.path().into())).unwrap();
    assert_eq!(library.level("a").unwrap().heading.title, "Ours");
    assert!(library.level("b").unwrap_err().to_string().contains("same name"));
    let rules = serde_json::json!({"blocks": {"stone": {"rules": [{"becomes": "slime"}]}}});
    assert!(
        library.keep("rules", rules.as_object().unwrap()).is_err() && !folder.path().join("data").exists()
    );
}
