//! The commands, their JSON and their exit codes.

use serde_json::json;
use tempfile::tempdir;

use crate::support::{json, level_text, run};

#[test]
fn a_match_its_replay_and_its_verification_print_the_same_hash() {
    let folder = tempdir().unwrap();
    let played =
        json(&run(folder.path(), "play hedgerow --headless --bot --seed 2 --record run.replay --json"));
    assert_eq!(
        (&played["kind"], &played["outcome"], &played["pellets_left"]),
        (&json!("maze"), &json!("won"), &json!(0))
    );
    let replayed = json(&run(folder.path(), "replay run.replay --headless --json"));
    assert!(["hash", "ticks", "outcome", "players", "level"].iter().all(|key| replayed[key] == played[key]));
    assert_eq!(json(&run(folder.path(), "--json replay run.replay --verify")), played);
}

#[test]
fn a_replay_carries_its_level_and_tweaked_data() {
    let folder = tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("mod/data")).unwrap();
    std::fs::write(folder.path().join("mod/data/rich.yaml"), "items: {pellet: {effects: [{score: 7}]}}")
        .unwrap();
    std::fs::write(folder.path().join("mine.yaml"), level_text("", &["P..."])).unwrap();
    let played = json(&run(folder.path(), "play mine.yaml --data mod --headless --bot --record run --json"));
    std::fs::remove_dir_all(folder.path().join("mod")).unwrap();
    std::fs::remove_file(folder.path().join("mine.yaml")).unwrap();
    assert_eq!(played["players"][0]["score"], 21);
    assert_eq!(json(&run(folder.path(), "replay run --verify --json")), played);
}

#[test]
fn list_and_check_describe_the_levels() {
    let folder = tempdir().unwrap();
    let list = json(&run(folder.path(), "list --json"));
    let sizes: Vec<_> = list.as_array().unwrap().iter().take(3).map(|level| level["size"].clone()).collect();
    assert_eq!(json!(sizes), json!([[15, 3, 15], [19, 1, 15], [19, 1, 19]]));
    assert_eq!(
        (&list[0]["name"], &list[0]["kind"], &list[0]["living"]),
        (&json!("hedgerow"), &json!("maze"), &json!(false))
    );
    assert_eq!(
        (&list[25]["name"], &list[25]["kind"], &list[25]["size"]),
        (&json!("greenway"), &json!("marble"), &json!([44, 14, 92]))
    );
    std::fs::write(folder.path().join("a.lay"), "%%%%%%\n%P.oG%\n%%%%%%").unwrap();
    let checked = json(&run(folder.path(), "check a.lay --json"));
    assert_eq!(
        json!([checked["kind"], checked["size"], checked["pellets"], checked["monsters"]]),
        json!(["maze", [6, 1, 3], 1, 1])
    );
    assert!(run(folder.path(), "check").status.success());
}

#[test]
fn bad_input_ends_with_code_1_and_a_message() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("a.lay"), "%%%%%\n%P%.%\n%%%%%").unwrap();
    let table = [
        ("play hedgerov --headless", "did you mean `hedgerow`?"),
        ("play a.lay --headless", "a.lay:2: this pellet is unreachable"),
        ("check a.lay", "a.lay:2: this pellet is unreachable"),
        ("play gone.yaml", "gone.yaml: No such file"),
        ("replay a.lay --verify", "not an Orbarium replay"),
        ("shot hedgerow -o a.lay", "must end in .png"),
        ("play hedgerow --window 0x5", "1280x720"),
        ("play hedgerow --orb olly", "did you mean `ollie`?"),
        ("play hedgerow", "no display"),
        ("host flume --chase --headless", "`--chase` is for mazes"),
    ];
    for (arguments, message) in table {
        let output = run(folder.path(), arguments);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && said.contains(message), "{arguments}: {said}");
    }
}

#[test]
fn exported_data_plays_as_the_shipped_data_does_and_exporting_again_keeps_a_change() {
    let folder = tempfile::tempdir().unwrap();
    let said = |arguments: &str| json(&run(folder.path(), &format!("{arguments} --json")));
    assert!(said("data export mod")["written"].as_u64() > Some(40));
    for level in ["hedgerow", "flume", "meadow"] {
        let [shipped, exported] =
            ["", " --data mod"].map(|data| said(&format!("play {level} --headless --bot --ticks 300{data}")));
        assert_eq!(shipped, exported);
    }
    let changed = folder.path().join("mod/data/maze.yaml");
    std::fs::write(&changed, "maze: {lives: 9}").unwrap();
    assert_eq!(said("data export mod")["kept"].as_array().unwrap().len(), 1);
    assert_eq!(std::fs::read_to_string(changed).unwrap(), "maze: {lives: 9}");
}
