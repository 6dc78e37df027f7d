//! What is drawn, with no display.

use image::{Rgb, RgbImage};
use orbarium::content::Pose;
use tempfile::tempdir;

use crate::support::{LIBRARY, level_text, run};

fn shot(head: &str, floors: &[&str], options: &str) -> RgbImage {
    shot_of(level_text(head, floors), options)
}

fn shot_of(text: String, options: &str) -> RgbImage {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("level.yaml"), text).unwrap();
    RgbImage::from_pixel(2, 2, Rgb([255, 0, 255])).save(folder.path().join("pink.png")).unwrap();
    std::fs::write(folder.path().join("pink.vox"), pink_voxel()).unwrap();
    let output =
        run(folder.path(), format!("shot level.yaml -o out.png --window 240x135 {options}").trim_end());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    image::open(folder.path().join("out.png")).unwrap().into_rgb8()
}

fn pink_voxel() -> Vec<u8> {
    let chunk = |name: &str, own: &[u8], inner: &[u8]| {
        [name.as_bytes(), &(own.len() as u32).to_le_bytes(), &(inner.len() as u32).to_le_bytes(), own, inner]
            .concat()
    };
    let model = [
        chunk("SIZE", &[1, 0, 0, 0].repeat(3), &[]),
        chunk("XYZI", &[1, 0, 0, 0, 0, 0, 0, 1], &[]),
        chunk("RGBA", &[255, 0, 255, 255].repeat(256), &[]),
    ];
    [b"VOX \x96\0\0\0".to_vec(), chunk("MAIN", &[], &model.concat())].concat()
}

fn pink(picture: &RgbImage) -> usize {
    picture.pixels().filter(|&&Rgb([r, g, b])| r > 90 && b > 90 && g < 40).count()
}

fn brightness(picture: &RgbImage) -> u32 {
    picture.as_raw().iter().map(|&channel| u32::from(channel)).sum()
}

const ROOM: &str = "#######/#--X--#/#-----#/#--P-.#/#######";

#[test]
fn a_cell_shows_its_own_colour_or_picture_at_every_quality_and_in_every_view() {
    assert_eq!(pink(&shot("legend: {X: wall}", &[ROOM], "")), 0);
    assert!(pink(&shot("legend: {X: {cell: wall, texture: pink.png}}", &[ROOM], "")) > 50);
    for options in [
        "--quality medium",
        "--quality high --hud",
        "--camera ego",
        "--camera bird",
        "--camera iso",
        "--camera free",
        "--wireframe",
    ] {
        assert!(pink(&shot("legend: {X: {cell: wall, color: '#f0f'}}", &[ROOM], options)) > 20, "{options}");
    }
}

#[test]
fn a_model_can_be_a_voxel_file() {
    let head = "legend: {X: floor}\ndata: {models: {walker: {parts: [{shape: {vox: pink.vox}, size: [1, 1, 1], at: [0, 0.5, 0]}]}}}";
    assert!(pink(&shot(head, &[ROOM], "")) > 50);
}

#[test]
fn the_floor_above_is_hidden_except_from_the_orbs_own_eyes() {
    let (head, roof) = ("legend: {X: floor, R: {color: '#f0f'}}", ["RRRRRRR"; 5].join("/"));
    assert_eq!(pink(&shot(head, &[ROOM, &roof], "")), 0);
    assert!(pink(&shot(head, &[ROOM, &roof], "--camera ego")) > 1000);
}

#[test]
fn torches_and_beacons_light_the_room_unless_the_lights_are_off() {
    let room = |item: &str, dark: bool, ticks: u32| {
        shot(&format!("dark: {dark}\nlegend: {{X: {item}}}"), &[ROOM], &format!("--ticks {ticks}"))
    };
    let gain = |item, dark| {
        i64::from(brightness(&room(item, dark, 0))) - i64::from(brightness(&room("floor", dark, 0)))
    };
    assert!(gain("torch", false) > 20_000 && gain("beacon", false) > 20_000);
    assert!(gain("torch", true).abs() < 5_000);
    assert!(
        brightness(&room("beacon", false, 0)).abs_diff(brightness(&room("beacon", false, 50))) > 5_000,
        "the beam turns"
    );
}

#[test]
fn the_same_shot_comes_out_the_same() {
    let take = || shot("legend: {X: hunter}", &[ROOM], "--bot --ticks 15 --hud");
    assert!(take() == take());
}

#[test]
fn every_orb_has_its_three_animations() {
    assert!(LIBRARY.catalog.orbs.len() >= 4);
    for orb in LIBRARY.catalog.orbs.values() {
        let animations = &LIBRARY.catalog.models[&orb.model].animations;
        assert!([Pose::Moving, Pose::Shielded, Pose::Dying].iter().all(|pose| !animations[pose].is_empty()));
    }
}

#[test]
fn a_course_shows_in_every_view_and_the_arcade_view_has_no_perspective() {
    let course = |pink_row: i32, options: &str| {
        let word = |x, z| match (x, z) {
            (4, 7) => "1P",
            (0, 0) => "1G",
            (4, _) if z == pink_row => "1X",
            _ => "1",
        };
        let rows: Vec<String> =
            (0..13).map(|z| (0..9).map(|x| word(x, z)).collect::<Vec<_>>().join(" ")).collect();
        let head = "legend: {P: {start: true, facing: north}, X: {color: '#f0f'}}";
        pink(&shot_of(crate::marble::support::text(head, &rows.join(";")), options)) as f32
    };
    for options in ["--quality high --hud", "--camera ego", "--camera bird", "--camera iso", "--camera free"]
    {
        assert!(course(4, options) > 10.0, "{options}");
    }
    let nearer = |view| course(11, view) / course(2, view);
    assert!(nearer("--camera tracker --ticks 1") > 1.8 && (nearer("--camera arcade") - 1.0).abs() < 0.08);
}

#[test]
fn a_world_shows_at_every_quality_and_is_darker_at_night_and_a_board_shows_its_cells() {
    let world = |hour: u8| {
        format!(
            "kind: sandbox\nsize: [24, 24, 24]\ndata: {{sandbox: {{first_hour: {hour}}}, blocks: {{stone: {{look: {{color: '#ff00ff'}}}}}}}}"
        )
    };
    for quality in ["low", "medium", "high"] {
        let [day, night] = [12, 0].map(|hour| shot_of(world(hour), &format!("--quality {quality}")));
        assert!(pink(&day) > 50 && brightness(&night) < brightness(&day) / 2, "{quality}");
    }
    let board = |soup: f32| {
        shot_of(
            format!(
                "kind: life\nsize: [20, 1, 20]\nsoup: {soup}\ndata: {{sandbox: {{cell_colors: ['#f0f', '#f0f']}}}}"
            ),
            "",
        )
    };
    assert!(pink(&board(0.0)) == 0 && pink(&board(0.5)) > 500);
}

/// With `ORBARIUM_NEW_REFERENCES` set, it draws the references anew instead.
#[test]
fn some_scenes_look_as_their_references_do() {
    let scenes = [
        ("maze", "hedgerow --bot --ticks 200 --hud --quality low"),
        ("torches", "nightspire --camera ego --quality medium"),
        ("course", "flume --bot --ticks 400 --quality high"),
        ("world", "meadow --ticks 5 --quality medium"),
    ];
    for (name, arguments) in scenes {
        let (folder, file) =
            (tempdir().unwrap(), format!("{}/tests/fixtures/{name}.png", env!("CARGO_MANIFEST_DIR")));
        assert!(
            run(folder.path(), &format!("shot {arguments} -o out.png --window 640x360")).status.success()
        );
        // Drivers differ at edges, which a smaller picture evens out.
        let drawn = image::imageops::thumbnail(
            &image::open(folder.path().join("out.png")).unwrap().into_rgb8(),
            160,
            90,
        );
        std::env::var_os("ORBARIUM_NEW_REFERENCES").iter().for_each(|_| drawn.save(&file).unwrap());
        let reference = image::open(file).unwrap().into_rgb8();
        let differs = |(a, b): &(&Rgb<u8>, &Rgb<u8>)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 16);
        let wrong = drawn.pixels().zip(reference.pixels()).filter(differs).count();
        assert!(wrong < 144, "{name}: {wrong} of 14400 pixels differ");
    }
}
