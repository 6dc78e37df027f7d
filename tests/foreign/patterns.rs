//! Macrocell and gzip files are read, and other programs' formats are refused by name.

use std::collections::BTreeSet;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use orbarium::content::{LifePattern, NamedStamp, Source};

use super::support::{Folder, GUN, fixture};
use crate::console::support::Player;
use crate::support::LIBRARY;

const PICTURE: &[u8] = include_bytes!("../fixtures/torches.png");

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn read(name: &str, content: impl Into<Vec<u8>>) -> Result<LifePattern, String> {
    LifePattern::read(&Source::new(name, content)).map_err(|problem| problem.to_string())
}

fn assert_refused(name: &str, content: impl Into<Vec<u8>>, cause: &str) {
    let said = read(name, content).err().unwrap_or_else(|| panic!("{name} was read; expected: {cause}"));
    assert!(said.contains(cause), "{said}");
}

fn cells(content: &str) -> BTreeSet<[i64; 2]> {
    read("it", content).unwrap().cells().map(Into::into).collect()
}

/// A leaf, and above it nodes up to a level, each made of the one before as `quarters` says.
fn macrocell(leaf: &str, top_level: u32, quarters: [u32; 4]) -> String {
    let node = |level: u32| {
        let [a, b, c, d] = quarters.map(|is_used| is_used * (level - 3));
        format!("{level} {a} {b} {c} {d}\n")
    };
    format!("[M2]\n{leaf}\n{}", (4..=top_level).map(node).collect::<String>())
}

#[test]
fn macrocell_and_gzip_files_open_wherever_a_pattern_does() {
    let folder = Folder::new();
    folder.write("r.mc", fixture("packed.mc"));
    folder.write("r.rle.gz", fixture("packed.rle.gz"));
    folder.write("r.MC.GZ", gzip(fixture("packed.mc")));
    folder.write("r.gz", gzip(".OO\nOO\n.O\n"));
    for file in ["r.mc", "r.rle.gz", "r.MC.GZ", "r.gz"] {
        assert_eq!(folder.population(file, 50), 64, "{file}");
        assert_eq!(folder.json(&format!("check {file}"))["title"], "r");
        let played =
            folder.json(&format!("play {file} --stamp {file} --headless --ticks 30 --record r.replay"));
        assert_eq!(played["population"], 5);
        assert_eq!(folder.json("replay r.replay --verify")["hash"], played["hash"]);
        folder.json(&format!("convert {file} out.rle"));
        assert_eq!(folder.text("out.rle"), "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n");
    }
    folder.assert_refused("convert out.rle out.mc", "the name must end in");
}

#[test]
fn a_packed_pattern_can_be_dropped_on_the_window_and_keeps_its_title_as_a_stamp() {
    let mut player = Player::in_the_menu(|_| {});
    let file = player.home.path().join("packed gun.rle.gz");
    std::fs::write(&file, gzip(GUN)).unwrap();
    player.console.drop_file(&file);
    player.wait(0.1).is_at("packed gun");
    let named = NamedStamp::read(&Source::read(&file).unwrap()).unwrap();
    assert_eq!((named.title.as_str(), named.stamp.cells.len()), ("Gosper glider gun", 36));
}

#[test]
fn a_macrocell_trees_quarters_are_where_they_belong_at_every_level() {
    // North-west and south-east at each level: a leaf every eight cells down the diagonal.
    let diagonal = (0..64).flat_map(|leaf| [[8 * leaf + 1, 8 * leaf], [8 * leaf, 8 * leaf + 2]]);
    assert_eq!(cells(&macrocell(".*$$*$", 9, [1, 0, 0, 1])), diagonal.collect());
    let row = (0..32).map(|leaf| [8 * leaf, 0]);
    assert_eq!(cells(&macrocell("*$", 8, [0, 0, 1, 1])), row.collect());
    assert_eq!(cells(&macrocell("**$", 60, [0, 1, 0, 0])), [[0, 0], [1, 0]].into());
}

#[test]
fn a_macrocell_pattern_has_its_rule_and_its_place_on_a_bounded_grid() {
    let folder = Folder::new();
    folder.write("a.mc", "[M2]\n#R B36/S23:P20,20\n***$\n4 0 0 0 1\n");
    assert_eq!(folder.outcome("a.mc", 0), "#CXRLE Pos=0,1\nx = 3, y = 1, rule = B36/S23:P20,20\n3o!\n");
}

#[test]
fn a_macrocell_bomb_is_refused_before_it_is_unfolded() {
    let full = "********$".repeat(8);
    assert_refused("a.mc", macrocell(&full, 50, [1; 4]), "the limit is 32768 cells a side");
    assert_refused("a.mc", macrocell(&full, 500, [1; 4]), "32768 cells a side");
    assert_refused("a.mc", macrocell(&full, 15, [1; 4]), "life in 262144 squares of 64×64 cells");
    assert_eq!(cells(&macrocell("$", 60, [1; 4])), [].into());
    let large = read("a.mc", macrocell(&full, 11, [1; 4])).unwrap();
    assert_eq!(large.to_play().unwrap().population(), 2048 * 2048);
}

#[test]
fn a_damaged_macrocell_file_is_refused_with_its_line() {
    for (nodes, cause) in [
        ("*$\n4 1 2 0 0", "a.mc:3: there is no node 2 of level 3"),
        ("*$\n5 1 0 0 0", "a.mc:3: there is no node 1 of level 4"),
        ("*$\n4 1 0 0", "a.mc:3: expected a macrocell node"),
        ("*$\n0 0 0 0 0", "a.mc:3: a macrocell node with children has a level of 4"),
        ("........*$", "a.mc:2: a macrocell leaf has at most 8×8"),
        ("*$\n4 1 0 0 0\n**$", "a.mc:4: the last node does not hold all the others"),
    ] {
        assert_refused("a.mc", format!("[M2]\n{nodes}\n"), cause);
    }
}

#[test]
fn the_limit_on_a_files_size_holds_for_its_unpacked_content() {
    let blank_mebibytes = |count| gzip(vec![b'\n'; 1 << 20]).repeat(count);
    let padded = |count| [gzip("x = 1, y = 1\no!"), blank_mebibytes(count)].concat();
    assert_refused("a.mc.gz", padded(16), "unpacked, the file is larger than the limit of 16 MiB");
    assert_refused("a.rle.gz", padded(500), "unpacked, the file is larger than the limit of 80 MiB");
    assert_eq!(read("a.rle.gz", padded(16)).unwrap().cells().count(), 1);
    assert_refused("a.rle.gz", &gzip(GUN)[..60], "damaged or cut short");
}

#[test]
fn after_a_header_any_letter_but_b_is_alive() {
    assert_eq!(read("y.rle", fixture("letter-y.rle")).unwrap().cells().count(), 6);
    assert_eq!(cells("x = 4, y = 1\nzbqY!"), [[0, 0], [2, 0], [3, 0]].into());
    assert_refused("letter.rle", "Dear all, hello!", "`D` means nothing");
    assert_refused("notes.rle", "#C a comment\n# and another\n", "only comments");
}

#[test]
fn another_life_programs_file_is_refused_by_its_formats_name() {
    let mcell = String::from_utf8(fixture("mcell.mcl")).unwrap();
    for (text, name) in [
        (mcell.as_str(), "an MCell file"),
        ("#GAME Life\n#RULE 23/3\n#L .2A$2A$.A\n", "an MCell file"),
        ("[M2] (golly 3.3)\n#R WireWorld\n1 0 1 2 3\n2 1 0 0 1\n", "multi-state macrocell"),
        ("[M2] (golly 3.3)\n#FRAMES 2 0 1^1\n*$\n#FRAME 0 1\n", "a Golly timeline"),
        ("#B glider\n#P\n.*\n..*\n***\n#E\n#I :glider 10 10 0 1 0\n", "an XLife file"),
        ("#N Blinker\n#A\n1 1\n2 1\n3 1\n", "an XLife file"),
        ("! Blinkers\n3O4.3O\n", "a dbLife file"),
        ("xq4_153\n", "an apgcode"),
        ("@RULE WireWorld\n@TABLE\n", "a Golly rule file"),
        ("3D version=1 size=40\nx=1 y=1 z=1 rule=3D5..7/6\no!", "3D.lua"),
    ] {
        assert_refused("it.lif", text, name);
        assert_refused("it.lif.gz", gzip(text), name);
    }
}

#[test]
fn a_foreign_file_is_named_under_any_extension() {
    let zip = [b"PK\x03\x04".as_slice(), &[0; 40]].concat();
    for (content, name) in [
        (PICTURE, "PNG"),
        (&zip, "ZIP"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "JPEG"),
        (b"%PDF-1.7\n", "PDF"),
        (b"GOX \x02\0\0\0", "Goxel"),
        (b"#binvox 1\ndim 2 2 2\ndata\n\x01\x08", "binvox"),
        (&fixture("mcell.mcl"), "MCell"),
    ] {
        for extension in ["rle", "cells", "mc", "vox", "lay", "orb", "yaml", "dat"] {
            let source = Source::new(format!("it.{extension}"), content);
            let as_stamp = NamedStamp::read(&source).unwrap_err().to_string();
            let as_level = LIBRARY.level_from(source, None).unwrap_err().to_string();
            assert!(as_level.contains(name) && as_stamp.contains(name), "{as_level}\n{as_stamp}");
        }
    }
    assert_refused("it.plf", [1, 2, 3], "a ProLife file");
    assert_refused("it.rle", fixture("glass.vox"), "a MagicaVoxel model, which is opened only from");
}

#[test]
fn every_command_refuses_an_mcell_file_by_name() {
    let folder = Folder::new();
    folder.write("a.mcl", fixture("mcell.mcl"));
    for command in [
        "life a.mcl --generations 50",
        "check a.mcl",
        "play a.mcl --headless",
        "play petri --headless --ticks 1 --stamp a.mcl",
        "convert a.mcl a.rle",
        "convert a.mcl a.svg",
    ] {
        folder.assert_refused(command, "MCell");
    }
}

#[test]
fn a_comment_that_looks_like_a_signature_does_not_hide_a_mistake() {
    // `wide` after four bytes is how a QuickTime film begins.
    let source = Source::new("it.yaml", "# a wide maze\nkind: maze\nfloors: 3\n");
    let said = LIBRARY.level_from(source, None).unwrap_err().to_string();
    assert!(said.starts_with("it.yaml:3: floors"), "{said}");
    assert_refused("it.rle", "#C  wide\nx = 1, y = 1\n?!", "it.rle:3: `?` means nothing");
    assert_refused("it.rle", "<!DOCTYPE html>\n<html>", "HTML");
}
