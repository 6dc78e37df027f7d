//! A converted Life pattern runs as it did, or the loss is listed.

use orbarium::content::Source;

use super::support::{Folder, GUN};
use crate::console::support::Player;
use crate::support::LIBRARY;

const NOTHING: [&str; 0] = [];

/// Converts each file to the next. None may lose anything, or end otherwise than the first.
fn assert_lossless(folder: &Folder, files: &[&str], generations: u32) {
    let expected = folder.outcome(files[0], generations);
    for pair in files.windows(2) {
        assert_eq!(folder.left_out(&format!("convert {} {}", pair[0], pair[1])), NOTHING, "{pair:?}");
        assert_eq!(folder.outcome(pair[1], generations), expected, "{pair:?}");
    }
}

#[test]
fn a_glider_gun_stays_on_an_endless_plane_in_every_format() {
    let folder = Folder::new();
    folder.write("a.rle", GUN);
    assert_lossless(&folder, &["a.rle", "b.orb", "c.yaml", "d.orb", "e.cells", "f.lif", "g.rle"], 3000);
    assert_eq!(folder.population("b.orb", 3000), 536);
}

#[test]
fn a_board_from_a_pattern_keeps_its_open_edges_through_play_and_its_replay() {
    let folder = Folder::new();
    folder.write("gun.rle", GUN);
    folder.json("convert gun.rle gun.orb");
    folder.json("play gun.orb --headless --ticks 30 --record gun.replay");
    folder.json("replay gun.replay --verify");
    assert_eq!(folder.population("gun.orb", 3000), 536);
}

#[test]
fn a_soup_keeps_its_dead_or_wrapping_edges() {
    for (flag, grid) in [("", ":P40,31\n"), (" --wrap", ":T40,31\n")] {
        let folder = Folder::new();
        let new = |file| format!("new life --size 40x1x31 --soup 0.4 --seed 3{flag} -o {file}");
        folder.json(&new("a.yaml"));
        assert_lossless(&folder, &["a.yaml", "b.rle", "c.orb", "d.yaml", "e.orb", "f.rle"], 200);
        assert!(folder.text("b.rle").contains(grid));
        assert_eq!(folder.left_out(&new("new.rle")), NOTHING);
        assert_eq!(folder.text("new.rle"), folder.text("b.rle"));
        assert_eq!(folder.left_out(&new("new.cells")), ["the board's edges"]);
        assert_eq!(folder.left_out("convert c.orb g.lif"), ["the board's edges"]);
    }
}

#[test]
fn a_run_that_is_written_halfway_ends_as_a_whole_one_does() {
    let folder = Folder::new();
    folder.json("new life --size 33x1x20 --soup 0.4 --seed 5 -o soup.orb");
    folder.json("life soup.orb --generations 60 -o half.rle");
    assert_eq!(folder.outcome("half.rle", 90), folder.outcome("soup.orb", 150));
}

#[test]
fn a_pattern_keeps_its_place_between_its_walls() {
    let folder = Folder::new();
    folder.write("a.rle", "#CXRLE Pos=5,-9\nx = 3, y = 3, rule = B3/S23:P21,20\nbo$2bo$3o!");
    assert_lossless(&folder, &["a.rle", "b.yaml", "c.rle"], 30);
    assert!(folder.text("b.yaml").contains("corner: [15, 1]\n"));
    // In the middle it would still be a glider.
    assert_eq!(folder.population("b.yaml", 30), 4);
}

#[test]
fn a_corner_needs_a_pattern_that_fits_there() {
    let read = |keys: &str| {
        let source = Source::new("it.yaml", format!("kind: life\nsize: [8, 1, 8]\n{keys}"));
        LIBRARY.level_from(source, None).unwrap_err().to_string()
    };
    assert!(read("corner: [1, 1]").contains("`corner` places a `pattern`"));
    assert!(read("corner: [6, 0]\npattern: 3o!").contains("reaches beyond its grid of 8×8"));
}

#[test]
fn a_rule_is_kept_by_life_105_and_listed_where_it_is_lost() {
    let folder = Folder::new();
    folder.write("a.rle", "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!");
    folder.json("life a.rle --generations 400 -o b.rle");
    assert_lossless(&folder, &["b.rle", "c.lif", "d.yaml", "e.life"], 100);
    assert!(folder.text("c.lif").starts_with("#Life 1.05\n#R 23/36\n#P "));
    assert_eq!(folder.left_out("convert c.lif f.cells"), ["the rule B36/S23"]);

    folder.write("fills.rle", "x = 2, y = 1, rule = B03/S23:T9,9\n2o!");
    assert_eq!(folder.left_out("convert fills.rle g.lif"), ["the rule B03/S23", "the board's edges"]);
    assert_eq!(folder.population("g.lif", 0), 2);
}

#[test]
fn edges_of_two_kinds_outlast_a_save_and_are_listed_for_a_recipe() {
    for (grid, lost) in
        [("T0,30", "that only two of its edges wrap"), ("P60,0", "that two of its edges are open")]
    {
        let folder = Folder::new();
        folder.write("a.rle", GUN.replace("B3/S23", &format!("B3/S23:{grid}")));
        assert_lossless(&folder, &["a.rle", "b.orb", "c.rle"], 700);
        assert_eq!(folder.left_out("convert b.orb d.yaml"), [lost]);
    }
}

#[test]
fn an_empty_board_opens_again_in_every_format() {
    let folder = Folder::new();
    folder.write("a.rle", "x = 0, y = 0\n!");
    assert_lossless(&folder, &["a.rle", "b.cells", "c.lif", "d.yaml", "e.orb", "f.rle"], 1);
    folder.assert_refused("convert a.rle a.vox", "there are no cubes to write");
}

#[test]
fn the_generation_and_the_own_data_are_listed() {
    let folder = Folder::new();
    folder
        .write("a.yaml", "kind: life\nsoup: 0.3\nsize: [20, 1, 20]\ndata: {sandbox: {board_color: '#123'}}");
    folder.json("convert a.yaml a.orb");
    let generation = &folder.json("play a.orb --headless --bot --ticks 300")["rule_steps"];
    assert_eq!(
        folder.left_out("convert a.orb a.rle"),
        [format!("that this is generation {generation}"), "the level's own data".to_owned()]
    );
}

#[test]
fn the_window_exports_a_board_with_its_edges_and_lists_what_a_model_loses() {
    let level = |text: &str| LIBRARY.level_from(Source::new("it.yaml", text), None).unwrap();
    let mut player = Player::playing(level("kind: life\nsize: [20, 1, 10]\npattern: 3o!"));
    player.wait(0.1).click("Export").sees("Exported to");
    let exported = std::fs::read_to_string(player.home.path().join("exports/it.rle")).unwrap();
    assert_eq!(exported, "#CXRLE Pos=-2,-1\nx = 3, y = 1, rule = B3/S23:P20,10\n3o!\n");

    let mut player = Player::playing(level("kind: life\nsize: [8, 3, 8]\npattern: 3o!"));
    player.wait(0.1).click("Export").sees("Left out: the rule and the edges");
}
