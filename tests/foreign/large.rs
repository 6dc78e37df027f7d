//! Whatever the game writes opens again, or is refused before anything is written.

use base64::prelude::{BASE64_STANDARD, Engine};
use orbarium::content::{PatternFormat, Source, Voxels, write_pattern};
use orbarium::game;
use orbarium::world::life::{Board, Layout, LifeRule};
use orbarium::world::{BlockId, Extent, Grid, Pos};

use super::support::Folder;
use crate::support::{LIBRARY, level_text};

fn assert_nothing_is_written(folder: &Folder, command: &str, file: &str, cause: &str) {
    folder.assert_refused(&format!("{command} {file}"), cause);
    assert!(!folder.path(file).exists());
}

#[test]
fn a_model_is_written_only_if_it_fits_a_world() {
    let folder = Folder::new();
    folder.json("new life --size 512x1x300 --soup 0.3 --seed 1 -o fits.vox");
    assert_eq!(folder.json("check fits.vox")["size"], serde_json::json!([512, 1, 300]));
    let new = |size| format!("new life --size {size} --soup 0.9 --seed 1 -o");
    assert_nothing_is_written(&folder, &new("513x1x300"), "wide.vox", "513×1×300 would be too large");
    assert_nothing_is_written(&folder, &new("300x64x300"), "full.vox", "the limit is 4193280");
    folder.write("long.yaml", level_text("", &[&format!("P{}", ".".repeat(600))]));
    assert_nothing_is_written(&folder, "convert long.yaml", "long.vox", "601×2×1 would be too large");
}

#[test]
fn a_small_pattern_on_a_vast_board_makes_a_small_model() {
    let folder = Folder::new();
    folder.write("a.yaml", "kind: life\nsize: [8192, 1, 8192]\npattern: bo$2bo$3o!");
    folder.json("convert a.yaml a.vox");
    let model = Voxels::read(&std::fs::read(folder.path("a.vox")).unwrap()).unwrap();
    assert_eq!(model.grid.extent(), Extent::new(3, 1, 3));
}

#[test]
fn the_fullest_model_that_is_written_is_within_the_limits_for_reading() {
    let extent = Extent::new(512, 16, 512);
    let model = |count: usize| Voxels {
        grid: Grid::from_par_fn(extent, |cell| BlockId((extent.node(cell).index() < count).into())),
        colors: vec![Default::default()],
    };
    let bytes = model(4_193_280).write().unwrap();
    assert!(bytes.len() as u64 <= Source::MOST_BYTES);
    assert_eq!(Voxels::read(&bytes).unwrap().grid.extent(), extent);
    assert!(model(4_193_281).write().is_err());
}

/// A board on which every other cell is alive, which no format packs.
fn stripes(side: i32) -> Board {
    let size = Pos::new(side, 1, side);
    let mut board = Board::new(Layout { size, wraps: [false; 2], walled: [true; 2], rule: LifeRule::CONWAY });
    for word in Extent::new(side / 64, 1, side).cells() {
        board.sow(Pos::new(word.x * 64, 0, word.z), 0x5555_5555_5555_5555);
    }
    board
}

#[test]
fn a_pattern_that_would_be_over_its_formats_limit_is_refused() {
    let board = stripes(4160);
    for (format, limit) in
        [(PatternFormat::Cells, 16), (PatternFormat::Life, 16), (PatternFormat::Recipe, 12)]
    {
        let refusal = write_pattern(&board, "", format).err().unwrap();
        assert!(refusal.ends_with(&format!("limit is {limit} MiB; write it as .rle")), "{refusal}");
    }
}

#[test]
fn a_recipe_that_is_just_within_its_limit_opens_again() {
    let board = stripes(3456);
    let (text, _) = write_pattern(&board, "stripes", PatternFormat::Recipe).unwrap();
    assert!(text.len() > 11 << 20);
    let level = LIBRARY.level_from(Source::new("it.yaml", text), None).unwrap();
    assert_eq!(game::life_board(&game::unplayed(level).unwrap()).unwrap().pack(), board.pack());
}

#[test]
fn a_lay_maze_that_could_not_be_played_is_not_written() {
    let folder = Folder::new();
    folder.write("upstairs.yaml", level_text("", &["P-", "-."]));
    assert_nothing_is_written(&folder, "convert upstairs.yaml", "a.lay", "this maze has no pellets");
    assert_nothing_is_written(&folder, "convert mirage", "a.lay", "unreachable from the start");
}

#[test]
fn the_plan_of_a_crowded_board_takes_about_a_bit_for_each_cell_and_shows_them_all() {
    let folder = Folder::new();
    folder.json("new life --size 301x1x2100 --wrap --soup 0.4 --seed 1 -o soup.orb");
    folder.json("convert soup.orb soup.svg");
    let plan = folder.text("soup.svg");
    assert!(plan.len() < 301 * 2100 / 5, "{}", plan.len());

    let mut shown = Vec::new();
    for image in plan.split("base64,").skip(1) {
        let png = BASE64_STANDARD.decode(image.split('"').next().unwrap()).unwrap();
        shown.extend(image::load_from_memory(&png).unwrap().into_rgba8().pixels().map(|pixel| pixel[3] > 0));
    }
    let board = game::unplayed(LIBRARY.level(folder.path("soup.orb")).unwrap()).unwrap().land.board.unwrap();
    assert!(board.extent().cells().map(|cell| board.get(cell)).eq(shown));
}
