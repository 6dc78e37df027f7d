//! The files of version 0.1.0 give what they gave then.

use std::path::Path;

use orbarium::content::{Files, Library, schema};
use orbarium::game::{self, Verification};
use serde_json::{Value, json};
use tempfile::tempdir;

use super::{read, released, stderr, write};
use crate::support::{LIBRARY, json, run};

#[test]
fn every_file_gives_what_is_expected_of_it() {
    let (folder, table) = (tempdir().unwrap(), read(released("expected.json")));
    for (name, expected) in serde_json::from_slice::<serde_json::Map<_, _>>(&table).unwrap() {
        write(folder.path().join(&name), read(released(&name)));
        let mut given = match name.rsplit('.').next() {
            Some("replay") => json(&run(folder.path(), &format!("replay {name} --headless --json"))),
            Some("orb") => json(&run(folder.path(), &format!("play {name} --headless --ticks 1 --json"))),
            _ => json(&run(&released(""), &format!("check {name} --json"))),
        };
        for player in given["players"].as_array_mut().into_iter().flatten() {
            *player = json!([player["score"], player["deaths"]]);
        }
        if let Some(animals) = given["animals"].as_object_mut() {
            animals.retain(|_, count| *count != 0);
        }
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&given[key], value, "{name}: {key}");
        }
    }
}

/// The hashes cover every block. If one changes, so have the rules of replays that users have: give the new behaviour a
/// key of its own. `every_rule` has each condition and action that the rules had.
#[test]
fn replays_lead_to_each_of_their_keyframes_and_end_with_the_hash_that_they_did() {
    for (name, hash) in [
        ("course", "1b80f92bf9b2034e"),
        ("every_rule", "8b1334a5efafb3ef"),
        ("guest", "bb2fb1a6b9fc0d2f"),
        ("host_with_reload", "bb2fb1a6b9fc0d2f"),
        ("life", "1d3e60416f2dbd1c"),
        ("living_course", "60e18396f4d90c90"),
        ("living_maze", "62f780f15ce3d0ce"),
        ("maze", "88a44094bf818abd"),
        ("over_world", "6e4147c09a45a03a"),
        ("over_world_with_reload", "c25badb9ae8d33c6"),
        ("sandbox", "ac06181e7bb0e616"),
    ] {
        let mut replay = game::open_replay(&released(&format!("{name}.replay"))).unwrap();
        assert_eq!(replay.verification(), Verification::Keyframes);
        assert_eq!(replay.verify().unwrap().hash, hash, "{name}");
        replay.seek(orbarium::sim::Tick(replay.end().0 / 2));
        replay.play_to(None);
        assert_eq!(replay.report().hash, hash, "{name}, after a seek");
    }
}

#[test]
fn a_replay_whose_messages_do_not_lead_to_its_keyframes_fails_to_verify() {
    // Some batches lose their mail.
    let whole = read(released("maze.replay"));
    let (mut damaged, mut rest) = (whole[..20].to_vec(), &whole[20..]);
    for place in 0.. {
        let before = rest;
        let Some(packed) = orbarium::content::frame::packed(&mut rest).unwrap() else { break };
        if (10..16).contains(&place) {
            let plain = lz4_flex::block::decompress_size_prepended(&packed).unwrap();
            let (through, _): (u32, _) = postcard::take_from_bytes(&plain).unwrap();
            let no_mail = postcard::to_stdvec(&(through, Vec::<()>::new(), None::<()>)).unwrap();
            damaged.extend(orbarium::content::frame::wrap(&no_mail).unwrap());
        } else {
            damaged.extend(&before[..before.len() - rest.len()]);
        }
    }
    let error = game::read_replay(std::io::Cursor::new(damaged)).unwrap().verify().unwrap_err();
    assert_eq!(error.to_string(), "the recording plays differently from its keyframe at tick 600");
}

#[test]
fn a_world_is_the_same_after_it_has_been_saved_in_todays_format() {
    let folder = tempdir().unwrap();
    for name in ["adventure.orb", "board.orb", "creative.orb"] {
        let (old, new) = (released(name), folder.path().join(name));
        game::unplayed(LIBRARY.level(&old).unwrap()).unwrap().write(&new).unwrap();
        let [old, new] = [old, new].map(|file| game::unplayed(LIBRARY.level(file).unwrap()).unwrap());
        assert!(new.land.changes_since(&old.land).is_empty(), "{name}");
        let parts = |world: &orbarium::content::Saved| {
            let board = world.land.board.as_ref().map(|board| board.pack());
            (
                world.level.heading.title.clone(),
                world.level.freedom,
                world.land.ledger.clone(),
                world.beasts.clone(),
                board,
            )
        };
        assert_eq!(parts(&new), parts(&old), "{name}");
    }
}

/// Replays hold their data and saves their level's changes to it, and nothing fills those in.
#[test]
fn no_key_has_been_renamed_or_has_got_another_default() {
    /// Each key, word and default, by its path.
    fn facts(
        root: &Value,
        node: &Value,
        path: &str,
        depth: usize,
        found: &mut std::collections::BTreeSet<String>,
    ) {
        if let Some(name) = node["$ref"].as_str().and_then(|it| it.rsplit('/').next()) {
            // Conditions hold conditions.
            if depth < 6 {
                facts(root, &root["definitions"][name], path, depth + 1, found);
            }
        }
        let words = node["enum"].as_array().into_iter().flatten().chain(node.get("const"));
        found.extend(words.map(|word| format!("{path} can be {word}")));
        found.extend(node.get("default").map(|default| format!("{path} is {default} by default")));
        for (key, inner) in node["properties"].as_object().into_iter().flatten() {
            found.insert(format!("{path}.{key}"));
            facts(root, inner, &format!("{path}.{key}"), depth, found);
        }
        for key in ["allOf", "anyOf", "oneOf", "items", "additionalProperties", "then", "else"] {
            let inner = node
                .get(key)
                .map_or(&[][..], |it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice));
            inner.iter().for_each(|inner| facts(root, inner, path, depth, found));
        }
    }
    let [then, now] =
        [read(released("export/data/schema.json")), schema::published().into_bytes()].map(|text| {
            let (schema, mut found) = (serde_json::from_slice(&text).unwrap(), Default::default());
            facts(&schema, &schema, "", 0, &mut found);
            found
        });
    assert!(
        then.contains(".blocks.rules.when.count.among can be 26")
            && then.contains(".blocks.rules.step is 1 by default")
    );
    assert_eq!(then.difference(&now).collect::<Vec<_>>(), [""; 0]);
}

fn as_base(folder: &Path) -> Library {
    Library::read(Files::with_base(folder.into())).unwrap()
}

#[test]
fn exported_data_and_levels_work_as_a_base_and_as_an_overlay() {
    for library in [as_base(&released("export")), Library::open(Some(released("export"))).unwrap()] {
        let listing = game::listing(&library, || ());
        assert!(listing.len() >= 49 && listing.iter().all(|(_, summary)| summary.is_ok()));
        let translated = &library.interface.languages[&"de".into()].texts;
        assert!(library.interface.texts.names().all(|name| translated.contains_key(name)));
    }
}

#[test]
fn what_a_base_lacks_is_built_in_and_what_it_has_stands_as_written() {
    let folder = tempdir().unwrap();
    let data = "maze: {lives: 2}\nblocks: {sand: {admits: nobody}}\nmonsters: {hunter: {speed: 1}, wanderer: null}\nlegend: {w: null}\nmarble: {legend: {u: {surface: ice}}}";
    write(folder.path().join("data/all.yaml"), data);
    let (base, built_in) = (as_base(folder.path()), &LIBRARY.catalog);
    let (catalog, sand, hunter) = (&base.catalog, &"sand".into(), &"hunter".into());
    assert_eq!((catalog.maze.lives, catalog.maze.speed), (2, built_in.maze.speed));
    assert!(catalog.blocks[sand].rules.is_empty() && !built_in.blocks[sand].rules.is_empty());
    assert_eq!(
        (*catalog.monsters[hunter].speed, &catalog.monsters[hunter].model),
        (1.0, &built_in.monsters[hunter].model)
    );
    assert_eq!(catalog.monsters.len(), built_in.monsters.len() - 1);
    let course = base.level("greenway").unwrap();
    assert_eq!(course.written(&["marble", "legend", "u"]), Some(json!({"surface": "ice"})));
}

#[test]
fn a_stale_shader_is_set_aside_with_a_message() {
    let folder = tempdir().unwrap();
    let shot = |options: &str| {
        let output = run(folder.path(), &format!("shot hedgerow -o it.png --window 64x48{options}"));
        assert!(output.status.success(), "{}", stderr(&output));
        (read(folder.path().join("it.png")), stderr(&output))
    };
    let (plain, _) = shot("");
    let red = "out vec4 result;\nvoid main() { result = vec4(1, 0, 0, 1); }";
    for (shader, cause) in [
        (format!("// Shader interface 0\n{red}"), "surface.frag:1: this shader is for another version"),
        ("void main() {\n  gone();\n}".to_owned(), "surface.frag:2: "),
    ] {
        write(folder.path().join("old/shaders/surface.frag"), shader);
        let (picture, said) = shot(" --base old");
        assert!(picture == plain && said.contains(cause) && said.contains("set aside"), "{said}");
    }
}

/// Once they differ, raise `SHADER_INTERFACE` and each shader's first line, and compare with the new ones here.
#[test]
fn shaders_of_one_interface_have_the_same_inputs() {
    for name in Files::shipped_names("shaders") {
        let inputs = |text: &str| -> Vec<String> {
            let code = text.lines().map(|line| line.split("//").next().unwrap().trim());
            let is_input =
                |line: &&str| ["uniform ", "in ", "out ", "flat "].iter().any(|it| line.starts_with(it));
            code.filter(is_input).map(str::to_owned).collect()
        };
        let now = Files::default().read("shaders", &name).unwrap().text();
        let then = String::from_utf8(read(released("export/shaders").join(&name))).unwrap();
        assert!(now.starts_with("// Shader interface 1\n"), "{name}");
        assert_eq!(inputs(&now), inputs(&then), "{name}");
    }
}
