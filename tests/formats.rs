//! Levels and data files: their versions, and the ways in which people save and type them.

use std::path::{Path, PathBuf};

use orbarium::content::schema::{Schema, Sort};
use orbarium::content::{Kind, Level, Library, LifePattern, Rgb, Source, Voxels, frame};
use orbarium::editor::Rescue;
use orbarium::game::{self, Controls};
use orbarium::world::{BlockId, Extent, Grid};
use tempfile::tempdir;

use crate::support::{LIBRARY, json, level_text, read, run, setup};

const LEVELS: [(&str, Kind); 4] =
    [("maze", Kind::Maze), ("course", Kind::Marble), ("sandbox", Kind::Sandbox), ("life", Kind::Life)];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn text(level: &str) -> String {
    Source::read(&fixture(&format!("{level}-1.yaml"))).unwrap().text()
}

fn hash(level: Level) -> String {
    let mut live = game::start(level, setup(1, None), Controls::Bot);
    live.run(Some(90)).unwrap();
    serde_json::to_string(&live.report()).unwrap()
}

#[test]
fn levels_data_and_unsaved_work_of_version_1_open() {
    for (name, kind) in LEVELS {
        let level = game::playable(&LIBRARY, fixture(&format!("{name}-1.yaml"))).unwrap();
        assert_eq!((level.kind(), &*level.heading.title), (kind, "Sampler"));
    }
    let folder = tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    for (from, to) in
        [("data-1.yaml", "data/mine.yaml"), ("maze-1.yaml", "level.yaml"), ("unsaved-1.json", "level.json")]
    {
        std::fs::copy(fixture(from), folder.path().join(to)).unwrap();
    }
    let library = Library::open(Some(folder.path().into())).unwrap();
    assert_eq!(*library.catalog.monsters[&"hunter".into()].speed, 2.5);
    let (folio, sketch) = Rescue::leftovers(folder.path())[0].open(&library).unwrap();
    assert_eq!((&*folio.name, sketch.source("level.yaml").text()), ("sampler", text("maze")));
}

#[test]
fn files_from_a_newer_version_are_refused_and_left_alone() {
    let folder = tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    let files: [(&str, &[u8]); 4] = [
        ("level.yaml", b"version: 2\nkind: pinball"),
        ("data.yaml", b"version: 2\nflippers: {}"),
        ("it.orb", b"Orbarium world\n\x03\0\0\0more"),
        ("it.replay", b"Orbarium replay\n\x03\0\0\0more"),
    ];
    files.iter().for_each(|(name, bytes)| write(name, bytes));
    for command in [
        "check level.yaml",
        "edit level.yaml",
        "check data.yaml",
        "play it.orb --headless",
        "replay it.replay",
    ] {
        let output = run(folder.path(), command);
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(1) && said.contains("newer version"), "{command}: {said}");
    }
    for command in [
        "new maze -o level.yaml",
        "new life -o it.orb",
        "play hedgerow --headless --ticks 1 --record it.replay",
    ] {
        assert_eq!(run(folder.path(), command).status.code(), Some(1), "{command}");
    }
    write("level.json", br#"{"version":2}"#);
    assert_eq!(Rescue::leftovers(folder.path()).len(), 1, "of the two YAML files, one has a newer note");
    assert!(files.iter().all(|(name, bytes)| std::fs::read(folder.path().join(name)).unwrap() == *bytes));
}

#[test]
fn every_kind_of_level_plays_the_same_with_its_words_in_capitals() {
    for (name, _) in LEVELS {
        let (plain, mut is_drawing) = (text(name), false);
        let shout = |line: &str| {
            is_drawing |= line.starts_with("floors") || line.starts_with("map");
            match line.split_once("\": ") {
                Some((symbol, entry)) => format!("{symbol}\": {}\n", entry.to_uppercase()),
                None if is_drawing || line.starts_with("title") => format!("{line}\n"),
                None => line.to_uppercase() + "\n",
            }
        };
        let loud: String = plain.lines().map(shout).collect();
        let [plain, loud] =
            [plain, loud].map(|text| LIBRARY.level_from(Source::new("it.YAML", text), None).unwrap());
        assert_eq!(hash(plain), hash(loud), "{name}");
    }
}

#[test]
fn a_letter_that_is_not_utf_8_is_told_of_unless_it_is_in_a_comment() {
    let latin =
        |head: &str| read("my.yaml", level_text(head, &["P."]).chars().map(|c| c as u8).collect::<Vec<_>>());
    assert_eq!(latin("# Café\ntitle: Cafe").unwrap().heading.title, "Cafe");
    let refusal = latin("# Café\ntitle: Café").unwrap_err().to_string();
    assert_eq!(refusal, "my.yaml:3: a letter here cannot be read; save the file as UTF-8");
}

#[test]
fn tags_and_keys_that_are_no_words_are_refused_with_their_line() {
    let refusal = |head: &str| read("my.yaml", level_text(head, &["P."])).unwrap_err().to_string();
    let tagged = refusal("data: !it {? {a: b} : c}");
    assert!(
        tagged.starts_with("my.yaml:2: ") && tagged.ends_with("a symbol such as ! needs quotes"),
        "{tagged}"
    );
    assert_eq!(refusal("data: {? {a: b} : c}"), "my.yaml:2: a key must be a word or a symbol in quotes");
}

#[test]
fn a_level_finds_its_picture_in_any_case_under_a_path_with_accents_and_spaces() {
    let folder = tempdir().unwrap();
    let inner = folder.path().join("Zoë's levels");
    std::fs::create_dir_all(inner.join("Art")).unwrap();
    std::fs::copy(fixture("torches.png"), inner.join("Art/Mur É.PNG")).unwrap();
    let head = "legend: {W: {cell: wall, texture: art/mur é.png}}";
    std::fs::write(inner.join("Château 1.YML"), level_text(head, &["P.W"])).unwrap();
    assert_eq!(LIBRARY.level(inner.join("Château 1.YML")).unwrap().assets.len(), 1);
    assert_eq!(json(&run(folder.path(), "check HEDGEROW --json"))["kind"], "maze");
}

#[test]
fn every_number_in_a_file_has_a_range() {
    fn unbounded(path: String, schema: Schema, seen: &mut Vec<&str>) -> Vec<String> {
        if let Some(name) = schema.type_name() {
            if seen.contains(&name) {
                return Vec::new();
            }
            seen.push(name);
        }
        let inner = match schema.sort() {
            Sort::Number { least, most, .. } => return Vec::from_iter((most - least > 1e20).then_some(path)),
            Sort::Keys(keys) | Sort::Either(_, keys) => keys.iter().map(|it| (it.name, it.schema)).collect(),
            Sort::Row(items) => items.into_iter().map(|it| ("", it)).collect(),
            Sort::List(item) | Sort::Table(item) => vec![("", item)],
            _ => Vec::new(),
        };
        inner.into_iter().flat_map(|(key, it)| unbounded(format!("{path}.{key}"), it, seen)).collect()
    }
    let seen = &mut Vec::new();
    let roots = ["Data", "MazeFile", "CourseFile", "RecipeFile"];
    assert_eq!(
        roots.map(|it| unbounded(it.into(), Schema::of(it), seen)).concat(),
        ["RecipeFile.seed"],
        "any seed will do"
    );
    assert!(seen.len() > 40);
    for number in [".nan", ".inf", "-.inf", "1e39"] {
        let refusal = read("my.yaml", level_text(&format!("medals: [1, 2, {number}]"), &["P."])).unwrap_err();
        assert!(refusal.to_string().starts_with("my.yaml:2: medals.2: "), "{refusal}");
    }
}

#[test]
fn a_replay_that_unpacks_to_too_much_is_refused_before_any_of_it_is_unpacked() {
    let mut bytes = std::fs::read(fixture("course-1.replay")).unwrap();
    bytes.extend(frame::encode(&"\u{7f}".repeat(1 << 20)).unwrap().repeat(520));
    let refusal = game::read_replay(std::io::Cursor::new(bytes)).err().unwrap();
    assert_eq!(refusal.to_string(), "a replay cannot unpack to over 512 MiB");
}

#[test]
fn a_replay_that_a_power_cut_has_padded_with_zeros_plays_as_far_as_it_is_whole() {
    let whole = std::fs::read(fixture("alone-1.replay")).unwrap();
    let end = |bytes: Vec<u8>| game::read_replay(std::io::Cursor::new(bytes)).unwrap().end();
    for kept in [whole.len(), whole.len() - 40] {
        assert_eq!(end([&whole[..kept], &[0; 4096]].concat()), end(whole[..kept].to_vec()));
    }
}

#[test]
fn a_model_with_a_broken_or_nested_chunk_is_refused() {
    let sound =
        Voxels { grid: Grid::from_fn(Extent::new(2, 2, 2), |_| BlockId(1)), colors: vec![Rgb::WHITE] }
            .write()
            .unwrap();
    let (mut broken, at) = (sound.clone(), sound.windows(4).position(|it| it == b"nGRP").unwrap());
    broken[at + 16..at + 20].fill(99);
    let nested =
        (0..20_000u32).rev().flat_map(|depth| [*b"MAIN", [0; 4], (12 * depth).to_le_bytes()].concat());
    assert!(Voxels::read(&sound).is_ok() && Voxels::read(&broken).is_err());
    assert!(Voxels::read(&sound[..8].iter().copied().chain(nested).collect::<Vec<u8>>()).is_err());
}

#[test]
fn long_runs_of_a_pattern_are_whole_and_one_that_is_cut_after_its_header_is_refused() {
    let read = |text: &str| LifePattern::read(&Source::new("it.rle", text));
    let long = read("b200o$64o3b65o!").unwrap();
    assert_eq!((long.cells().count(), long.to_run(0).unwrap().population()), (329, 329));
    assert!(read("x = 30, y = 30\n").is_err() && read("9o0$9o!").is_err());
}

#[test]
#[cfg(unix)]
fn a_link_to_nothing_among_the_levels_is_only_that_levels_problem() {
    let folder = tempdir().unwrap();
    std::fs::create_dir(folder.path().join("levels")).unwrap();
    for name in ["old.txt", "gone.yaml"] {
        std::os::unix::fs::symlink("nowhere", folder.path().join("levels").join(name)).unwrap();
    }
    let library = Library::open(Some(folder.path().into())).unwrap();
    assert!(
        library.level("hedgerow").is_ok()
            && library.level("gone").unwrap_err().to_string().contains("gone.yaml")
    );
}

#[test]
fn a_world_keeps_its_own_files_while_the_mod_that_it_needs_is_away() {
    let folder = tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("mod/data")).unwrap();
    std::fs::copy(fixture("torches.png"), folder.path().join("p.png")).unwrap();
    std::fs::write(folder.path().join("mod/data/m.yaml"), "blocks: {amber: {admits: nobody}}").unwrap();
    let own = "data: {blocks: {coal: {gives: amber, look: {texture: p.png}}}}";
    std::fs::write(folder.path().join("w.yaml"), format!("kind: sandbox\nsize: [16, 16, 16]\n{own}"))
        .unwrap();
    json(&run(folder.path(), "convert w.yaml w.orb --data mod --json"));
    std::fs::remove_file(folder.path().join("p.png")).unwrap();
    json(&run(folder.path(), "play w.orb --headless --ticks 10 --json"));
    let modded = Library::open(Some(folder.path().join("mod"))).unwrap();
    assert!(modded.level(folder.path().join("w.orb")).unwrap().assets.contains_key("p.png"));
}

#[test]
fn lists_that_begin_within_each_other_count_towards_the_limit() {
    let refusal =
        read("my.yaml", format!("kind: maze\nabout:\n{}x", "- ".repeat(300_000))).unwrap_err().to_string();
    assert!(refusal.starts_with("my.yaml:3: ") && refusal.contains("200000 values"), "{refusal}");
}
