//! Worlds and replays can gain sections, fields and messages, and whatever is written can be read.

use std::io::{Cursor, ErrorKind};

use orbarium::content::frame::{self, UnknownFields};
use orbarium::content::{Course, Maze, Sandbox, Source};
use orbarium::game::{self, Controls, Verification};
use orbarium::sim::{Game, Tick};
use rmpv::Value;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::tempdir;

use super::read;
use crate::sandbox::support::{Game as World, SLAB};
use crate::support::{LIBRARY, bot_match, level, setup, shipped};

/// A file with each of its frames changed. They are counted from 0.
fn rewritten(file: &[u8], change: impl Fn(usize, &mut Vec<(Value, Value)>)) -> Vec<u8> {
    let start = file.iter().position(|&byte| byte == b'\n').unwrap() + 5;
    let (mut bytes, mut rest) = (file[..start].to_vec(), &file[start..]);
    for place in 0.. {
        let Some(packed) = frame::packed(&mut rest).unwrap() else { break };
        let mut plain = lz4_flex::block::decompress_size_prepended(&packed).unwrap();
        let Value::Map(mut sections) = rmpv::decode::read_value(&mut &plain[..]).unwrap() else { panic!() };
        change(place, &mut sections);
        plain.clear();
        rmpv::encode::write_value(&mut plain, &Value::Map(sections)).unwrap();
        bytes.extend(frame::wrap(&plain).unwrap());
    }
    bytes
}

fn recorded() -> Vec<u8> {
    let (folder, mut live) = (tempdir().unwrap(), bot_match(&shipped("hedgerow"), 1, None));
    live.record(&folder.path().join("run")).and_then(|()| live.run(Some(700))).unwrap();
    read(folder.path().join("run"))
}

#[test]
fn a_world_opens_with_its_sections_in_any_order_and_without_those_that_it_does_not_need() {
    let (folder, mut world) = (tempdir().unwrap(), World::new("sandbox", SLAB));
    world.put([3, 9, 3], "crystal");
    orbarium::sandbox::saved(world.0.world()).write(&folder.path().join("it.orb")).unwrap();
    let file = read(folder.path().join("it.orb"));
    let open = |bytes| LIBRARY.level_from(Source::new("it.orb", bytes), None);

    let bare = rewritten(&file, |place, sections| {
        sections.reverse();
        sections.retain(|(name, _)| place == 0 || ["blocks", "chunks"].contains(&name.as_str().unwrap()));
    });
    assert_eq!(World::of(open(bare).unwrap()).at([3, 9, 3]), "crystal");
    // Saving it again would lose that section.
    let newer = rewritten(&file, |place, sections| {
        sections.extend((place == 1).then(|| ("settlers".into(), 7.into())))
    });
    assert_eq!(open(newer).unwrap_err().to_string(), "it.orb: this file is from a newer version of Orbarium");
}

#[test]
fn a_replay_plays_with_sections_that_are_unknown_and_names_the_newer_version_for_such_a_message() {
    let file = recorded();
    let hash = |bytes| game::read_replay(Cursor::new(bytes)).unwrap().verify().unwrap().hash;
    let grown =
        rewritten(&file, |_, sections| sections.insert(0, ("applause".into(), vec![Value::from(1)].into())));
    assert_eq!(hash(grown), hash(file.clone()));

    let mail = serde_json::json!([{"tick": 1, "outputs": [{"from": 0, "to": {"Subject": 0}, "message": {"Jumped": 1}}]}]);
    let entries = rmpv::decode::read_value(&mut &rmp_serde::to_vec(&mail).unwrap()[..]).unwrap();
    let newer = rewritten(&file, |place, sections| {
        if place == 1 {
            *sections = vec![("through".into(), 30.into()), ("entries".into(), entries.clone())];
        }
    });
    let error = game::read_replay(Cursor::new(newer)).err().unwrap();
    assert_eq!(error.downcast::<std::io::Error>().unwrap().kind(), ErrorKind::Unsupported);
}

#[test]
fn only_the_program_that_recorded_a_replay_runs_its_masters_again() {
    let (file, verification) =
        (recorded(), |bytes| game::read_replay(Cursor::new(bytes)).unwrap().verification());
    let another = rewritten(&file, |_, sections| {
        sections
            .iter_mut()
            .filter(|(name, _)| name.as_str() == Some("source_hash"))
            .for_each(|(_, hash)| *hash = "1".into())
    });
    assert_eq!([file, another].map(verification), [Verification::Inputs, Verification::Keyframes]);
}

/// Reads small numbers as an `Old`, which comes to every variant and field. Each must have its name in today's type.
fn converts<Old: Serialize + DeserializeOwned, New: DeserializeOwned>() {
    let (mut random, mut converted) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..60_000 {
        let most = [2, 3, 8, 20][random.usize(..4)];
        let bytes: Vec<u8> = (0..400)
            .map(|place| random.u8(..if place < 3 { most } else { 2 + u8::from(place % 7 == 0) }))
            .collect();
        let Ok(old) = postcard::from_bytes::<Old>(&bytes) else { continue };
        let text = serde_json::to_string(&old).unwrap();
        // Such small numbers spell no colour.
        if !text.contains(r#""colors":[""#) {
            let packed = frame::packed(&mut &frame::encode(&old).unwrap()[..]).unwrap().unwrap();
            assert!(frame::unpack::<New>(&packed, UnknownFields::Refuse).is_ok(), "{text}");
            converted += 1;
        }
    }
    assert!(converted > 1000, "{converted}");
}

#[test]
fn every_message_and_keyframe_of_version_1_converts_with_all_its_fields() {
    fn of<G: Game>() {
        converts::<G::MessageV1, G::Message>();
        converts::<G::SnapshotV1, G::Snapshot>();
    }
    of::<Maze>();
    of::<Course>();
    of::<Sandbox>();
}

#[test]
fn a_tick_in_which_a_whole_large_maze_changes_is_recorded_and_plays() {
    let head = "nature: {weather: [{kind: clear, seconds: 1}, {kind: rain, seconds: 5}]}\nlegend: {c: dry}\n\
        data: {cells: {dry: {floor: true, rules: [{when: {weather: rain}, becomes: mud}]}}}";
    let rows = [vec![format!("P.{}", "c".repeat(258))], vec!["c".repeat(260); 259]].concat().join("/");
    let (folder, maze) = (tempdir().unwrap(), level(head, &[&rows]));
    let mut live = game::start(maze, setup(1, None), Controls::Person);
    live.record(&folder.path().join("run")).and_then(|()| live.run(Some(90))).unwrap();
    let mut replay = game::open_replay(&folder.path().join("run")).unwrap();
    replay.play_to(None);
    assert_eq!((replay.tick(), replay.report().hash), (Tick(90), live.report().hash));
    assert_eq!(
        replay.world().fetch::<orbarium::maze::Labyrinth>().block([259, 0, 259].into()).name.as_str(),
        "mud"
    );
}
