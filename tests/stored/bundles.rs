//! Replays, saves and guests get what a level can reach, and nothing else of a player's folder.

use orbarium::content::{Audience, Kind, Level, Library, Rgb, Source, Voxels};
use orbarium::game::{self, Controls, Outing};
use orbarium::world::{BlockId, Extent, Grid};
use tempfile::{TempDir, tempdir};

use super::{read, write};
use crate::living::outing;
use crate::support::{LIBRARY, level_text, setup};

/// Each of its entries has a file by the same name, and one gives the shipped stone block another look.
const MOD: &str = r##"
blocks:
  secret_block: {admits: nobody, look: {block: true, texture: secret_block.png}, rules: [{when: {above: water}, becomes: sand}]}
  stone: {look: {texture: stone.png}}
cells:
  secret_cell: {admits: nobody, look: {block: true, texture: secret_cell.png}}
  sprout: {floor: true, rules: [{when: {beside: creeper}, becomes: secret_cell, chance: 0.1}]}
  ivy: {floor: true, tags: [creeper]}
surfaces: {secret_surface: {texture: secret_surface.png}}
legend: {"%": {cell: wall, texture: secret_legend.png}}
models:
  secret_orb: {parts: [{shape: {vox: secret_orb.vox}, size: [1, 1, 1]}]}
  secret_monster: {parts: [{shape: {vox: secret_monster.vox}, size: [1, 1, 1]}]}
orbs: {secret_orb: {title: Mine, model: secret_orb, color: "#fff"}}
monsters: {secret_monster: {strategy: hunter, speed: 1, search_radius: 1, talk_radius: 1, model: secret_monster, color: "#fff"}}
"##;
const ALONE: Audience = Audience::Alone { orb: "pip" };

fn modded() -> (TempDir, Library) {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    write(data.join("mod.yaml"), MOD);
    for name in ["secret_block", "stone", "secret_cell", "secret_surface", "secret_legend"] {
        image::RgbImage::new(2, 2).save(data.join(format!("{name}.png"))).unwrap();
    }
    let voxel =
        Voxels { grid: Grid::from_fn(Extent::new(1, 1, 1), |_| BlockId(1)), colors: vec![Rgb::WHITE] };
    for name in ["secret_orb", "secret_monster"] {
        write(data.join(format!("{name}.vox")), voxel.write().unwrap());
    }
    let library = Library::open(Some(folder.path().into())).unwrap();
    (folder, library)
}

/// The files that come with a level's bundle, and the entries of the mod.
fn sent(level: &Level, audience: Audience) -> (String, String) {
    let copy = Level::from_bundle(&level.bundle(audience)).unwrap_or_else(|problems| panic!("{problems}"));
    let sections = ["blocks", "cells", "surfaces", "models", "orbs", "monsters"];
    let names = sections.into_iter().flat_map(|section| copy.catalog.names(section));
    let secrets: std::collections::BTreeSet<String> =
        names.filter(|name| name.starts_with("secret")).collect();
    (Vec::from_iter(copy.assets.keys().cloned()).join(" "), Vec::from_iter(secrets).join(" "))
}

#[test]
fn each_kind_of_level_takes_only_what_it_can_show() {
    let (_folder, library) = modded();
    let own = |text: String| library.level_from(Source::new("it.yaml", text), None).unwrap();
    let named = |name| library.level(name).unwrap();
    let laid = Outing { kind: Kind::Marble, start: None, goal: None };
    let laid = laid.level(game::unplayed(named("oasis")).unwrap(), "Laid").unwrap();
    for (level, audience, files, entries) in [
        (named("hedgerow"), ALONE, "", ""),
        (named("greenway"), ALONE, "", ""),
        (named("petri"), ALONE, "", ""),
        (named("hedgerow"), Audience::Alone { orb: "secret_orb" }, "secret_orb.vox", "secret_orb"),
        (named("hedgerow"), Audience::Anyone, "secret_orb.vox", "secret_orb"),
        (own(level_text("", &["P.%"])), ALONE, "secret_legend.png", ""),
        (
            own(level_text("legend: {M: secret_monster}", &["P.M"])),
            ALONE,
            "secret_monster.vox",
            "secret_monster",
        ),
        (own(level_text("legend: {S: sprout}", &["P.S"])), ALONE, "secret_cell.png", "secret_cell"),
        // A world's blocks are all numbered, but only a creative player can place any of them.
        (named("firstlight"), ALONE, "stone.png", "secret_block"),
        (laid, ALONE, "stone.png", "secret_block"),
        (named("oasis"), ALONE, "secret_block.png stone.png", "secret_block"),
    ] {
        assert_eq!(
            sent(&level, audience),
            (files.to_owned(), entries.to_owned()),
            "{}",
            level.source().text()
        );
    }
}

#[test]
fn a_replay_is_no_larger_for_what_else_is_in_the_folder() {
    let (folder, library) = modded();
    let size = |library: &Library| {
        let mut live = game::start(library.level("hedgerow").unwrap(), setup(1, None), Controls::Bot);
        live.record(&folder.path().join("run")).and_then(|()| live.run(Some(60))).unwrap();
        read(folder.path().join("run")).len()
    };
    // The mod has taken the pattern from the stone block.
    assert!(size(&library).abs_diff(size(&LIBRARY)) < 20);
}

#[test]
fn a_save_holds_only_its_own_blocks_and_the_files_that_its_own_data_names() {
    let (folder, library) = modded();
    let text =
        "kind: sandbox\nsize: [16, 16, 16]\ndata: {blocks: {coal: {look: {texture: secret_cell.png}}}}";
    let file = folder.path().join("it.orb");
    let world = library.level_from(Source::new("it.yaml", text), None).unwrap();
    game::unplayed(world).unwrap().write(&file).unwrap();
    let mut rest = &read(&file)[19..];
    let [_, body] = [(); 2].map(|()| orbarium::content::frame::packed(&mut rest).unwrap().unwrap());
    let body =
        String::from_utf8_lossy(&lz4_flex::block::decompress_size_prepended(&body).unwrap()).into_owned();
    assert_eq!(
        [
            body.matches("secret").count(),
            body.matches("secret_cell.png").count(),
            body.matches("PNG").count()
        ],
        [2, 2, 1]
    );
    assert_eq!(game::unplayed(LIBRARY.level(&file).unwrap()).unwrap().land.ledger.locals, [""; 0]);
}

#[test]
fn a_level_that_changes_or_deletes_what_it_does_not_use_still_travels() {
    let (_folder, library) = modded();
    let data = "data:\n  blocks: {secret_block: {look: {texture: null}}}\n  legend: {\"%\": null, P: {facing: east}}\n  \
        surfaces: {secret_surface: null}\n  models: {secret_monster: {pivot: [0, 1, 0]}}";
    let level = library.level_from(Source::new("it.yaml", level_text(data, &["P."])), None).unwrap();
    assert_eq!(sent(&level, ALONE).0, "secret_monster.vox");
}

#[test]
fn a_level_travels_even_if_the_first_holder_of_a_tag_is_hidden_by_a_cell() {
    let folder = tempdir().unwrap();
    let data = "blocks: {ice: {tags: [slick]}, glaze: {tags: [slick], admits: nobody}}\n\
        cells: {rime: {floor: true, rules: [{when: {beside: slick}, becomes: floor}]}}";
    write(folder.path().join("data/mod.yaml"), data);
    let source = Source::new("it.yaml", level_text("legend: {R: rime}", &["P.R"]));
    let level = Library::open(Some(folder.path().into())).unwrap().level_from(source, None).unwrap();
    assert!(Level::from_bundle(&level.bundle(ALONE)).unwrap().living.is_some());
}

#[test]
fn a_level_is_not_copied_to_where_another_picture_has_the_name_of_its_own() {
    let folder = tempdir().unwrap();
    write(folder.path().join("a/it.yaml"), level_text("legend: {W: {cell: wall, texture: p.png}}", &["P.W"]));
    write(folder.path().join("b/p.png"), "another");
    image::RgbImage::new(2, 2).save(folder.path().join("a/p.png")).unwrap();
    let told = super::stderr(&crate::support::run(folder.path(), "convert a/it.yaml b/it.yaml"));
    assert!(told.contains("needs its p.png") && !folder.path().join("b/it.yaml").exists(), "{told}");
}

#[test]
fn every_level_plays_the_same_from_its_bundle() {
    let (_folder, library) = modded();
    let laid = [Kind::Maze, Kind::Marble].map(|kind| outing("volcano", kind, None));
    let lay = library.level_from(Source::new("it.lay", "%%%%%%\n%P.oG%\n%%%%%%"), None).unwrap();
    for level in library.level_names().map(|name| library.level(name).unwrap()).chain(laid).chain([lay]) {
        let copy = Level::from_bundle(&level.bundle(ALONE)).unwrap_or_else(|problems| panic!("{problems}"));
        assert!(
            !copy.catalog.blocks.contains_key(&"secret_block".into())
                || copy.living_world().is_some()
                || copy.kind() == Kind::Sandbox
        );
        let [original, copy] = [level, copy].map(|level| {
            let mut live = game::start(level, setup(1, None), Controls::Bot);
            live.run(Some(150)).unwrap();
            live.report()
        });
        assert_eq!(copy, original);
    }
}
