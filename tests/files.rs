//! Levels and data as people write them, right and wrong.

use orbarium::content::{Library, Problem};
use orbarium::game;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::{TempDir, tempdir};

use crate::support::{LIBRARY, level, level_text, read};

fn first_problem(text: &str) -> Problem {
    let problems =
        read("my.yaml", text).map_or_else(|problems| problems, |level| game::problems(&level.into()));
    problems.0.into_iter().next().unwrap_or_else(|| panic!("nothing is wrong with {text}"))
}

fn overlay(data: &str) -> (TempDir, Result<Library, orbarium::content::Problems>) {
    let folder = tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(folder.path().join("data/mine.yaml"), data).unwrap();
    let library = Library::open(Some(folder.path().into()));
    (folder, library)
}

#[test]
fn a_bad_level_is_told_by_file_line_and_cause() {
    let table: [(&str, &[&str], usize, &str); 26] = [
        ("titel: x", &["P."], 2, "did you mean `title`?"),
        ("theme: gardn", &["P."], 2, "did you mean `garden`?"),
        ("legend:\n  A: wall\n  X: glas_wall", &["P."], 4, "did you mean `glass_wall`?"),
        ("legend:\n  X:\n    monster: hunter\n    strategy: pinser", &["P."], 5, "did you mean `pincer`?"),
        ("legend:\n  X:\n    monster: hunter\n    speed: 0,5", &["P."], 5, "comma"),
        ("legend:\n  X: {monster: hunter, speed: 0,5}", &["P."], 3, "comma"),
        ("legend:\n  X: {monster: hunter, speed: .nan}", &["P."], 3, "outside the range 0 to 20"),
        ("legend:\n  X:\n    color: #ff0000", &["P."], 4, "in quotes"),
        ("legend:\n  X: wall\n  #: pillar", &["P."], 4, "in quotes"),
        ("legend:\n  X: wall\n  Y: wall\n  X: pillar", &["P."], 5, "given twice"),
        ("legend:\n\tX: wall", &["P."], 3, "tab"),
        ("data:\n  maze:\n    sped: 3", &["P."], 4, "did you mean `speed`?"),
        ("legend: {X: {texture: ../secret.png}}", &["P./XX"], 2, "must lie in the level's folder"),
        ("", &["P./-?"], 6, "`?` is not in the legend"),
        ("", &["P./-"], 6, "this row has 1 cells"),
        ("legend:\n  X: {color: #ff0000}", &["P."], 3, "in quotes"),
        ("legend:\n  !: ice\n  X: ice", &["P."], 3, "in quotes"),
        ("legend:\n  X: {cell:wall}", &["P."], 3, "needs a space"),
        ("data: {maze: {livs: null}}", &["P."], 2, "did you mean `lives`?"),
        ("", &["P..\n   #.#"], 6, "indented less"),
        ("", &["TP."], 5, "needs another"),
        ("legend: {X: {cell: wall, monster: hunter}}", &["P.X"], 5, "cannot start"),
        ("", &["-."], 5, "no start"),
        ("", &["P-"], 5, "no pellets"),
        ("", &["P.#/###/#.."], 7, "and 1 more beside it are unreachable"),
        ("", &["#.", "P_"], 7, "never get back"),
    ];
    for (head, floors, line, cause) in table {
        let problem = first_problem(&level_text(head, floors));
        assert!(
            problem.file == "my.yaml" && problem.line == Some(line) && problem.cause.contains(cause),
            "{head}: {problem}"
        );
    }
}

#[test]
fn a_door_counts_as_open_only_if_its_key_can_be_reached() {
    let problems = |floor| {
        game::problems(
            &level("legend: {K: key, D: locked_door, M: hammer, C: cracked_wall}", &[floor]).into(),
        )
        .0
        .len()
    };
    assert_eq!((problems("MDKPC."), problems("KDMPC."), problems("PDK.")), (0, 0, 1));
}

#[test]
fn however_a_file_was_saved_it_reads_the_same() {
    for (name, text) in
        [("a.yaml", include_str!("../levels/hedgerow.yaml")), ("a.LAY", "%%%%%\n%P .%\n%G%o%\n%%%%%\n")]
    {
        let essence = |bytes: Vec<u8>| {
            let level = read(name, bytes).unwrap();
            let cell = |at| (level.block(level.grid.get(at)).name.clone(), level.placed.get(at));
            (level.extent().cells().map(cell).collect::<Vec<_>>(), level.starts.clone(), level.monsters.len())
        };
        let texts = [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "  \n"),
            text.replace('\n', "\n\n"),
            text.trim_end().to_owned(),
        ];
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for variant in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(essence(variant), essence(text.into()));
        }
    }
}

#[test]
fn an_overlay_merges_maps_replaces_lists_and_deletes_by_null() {
    let (_folder, library) = overlay("maze: {lives: 9, lay_monsters: [scout]}\nitems: {pear: null}");
    let catalog = library.unwrap().catalog;
    assert_eq!((catalog.maze.lives, catalog.maze.lay_monsters.len(), *catalog.maze.speed), (9, 1, 4.6));
    assert_eq!(catalog.items.len(), LIBRARY.catalog.items.len() - 1);
}

#[test]
fn a_name_in_another_case_is_the_same_name_and_a_misspelt_text_is_refused() {
    let catalog = overlay("Cells: {Wall: {look: {color: '#f00'}}}").1.unwrap().catalog;
    assert_eq!(catalog.cells[&"wall".into()].admits, orbarium::content::Admits::Nobody);
    assert!(overlay("texts: {titel: Hi}").1.err().unwrap().to_string().contains("did you mean `title`?"));
}

#[test]
fn an_error_in_merged_data_names_the_file_that_the_value_came_from() {
    let problem =
        overlay("items:\n  pear:\n    title: Big pear\n    model: peer").1.err().unwrap().0.remove(0);
    assert!(
        problem.file.ends_with("mine.yaml") && problem.line == Some(4) && problem.cause.contains("`pear`?"),
        "{problem}"
    );
    let problem = overlay("models: {pear: null}").1.err().unwrap().0.remove(0);
    assert_eq!(problem.file, "data/items.yaml");
}

#[test]
fn input_past_a_limit_is_refused() {
    let aliases: String = (1..12)
        .map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9)))
        .collect();
    assert!(first_problem(&format!("a0: &a0 [x]\n{aliases}")).cause.contains("limit"));
    assert!(first_problem(&format!("a: {}", "[".repeat(100_000))).cause.contains("brackets"));
    assert!(first_problem(&level_text("", &[&".".repeat(1025)])).cause.contains("limit"));
}

#[test]
fn a_users_text_in_a_message_stays_text() {
    let shown = first_problem(&level_text("theme: \"\\e[2Jx\\ny\"", &["P."])).to_string();
    assert!(!shown.contains(char::is_control), "{shown:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_mangled_level_is_refused_with_a_line_or_can_be_played(edits in prop::collection::vec((any::<prop::sample::Index>(), "[ -~\n\té]{0,3}"), 1..4)) {
        let mut text: Vec<String> = include_str!("../levels/switchback.yaml").chars().map(String::from).collect();
        edits.into_iter().for_each(|(at, with)| *at.get_mut(&mut text) = with);
        match read("my.yaml", text.concat()) {
            Ok(level) => crate::support::bot_match(&level, 1, None).run(Some(200)).unwrap(),
            Err(problems) => prop_assert!(problems.0.iter().all(|problem| problem.line.is_some()), "{problems}"),
        }
    }

    #[test]
    fn the_bot_clears_any_text_maze_that_passes_the_check(rows in prop::collection::vec("[%.][%%...  oGP1]{5}[%.]", 1..7)) {
        if let Some(level) = read("my.lay", rows.join("\n")).ok().filter(|level| game::problems(&level.clone().into()).0.is_empty()) {
            let mut live = crate::support::bot_match(&level, 1, Some(0));
            live.run(None).unwrap();
            prop_assert_eq!(live.outcome(), orbarium::sim::Outcome::Won);
        }
    }
}
