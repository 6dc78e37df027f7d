//! Times the marble game on a large course. Run with `cargo bench --profile quick --bench marble`.

mod times;

use std::time::Instant;

use orbarium::content::{Library, Source, View};
use orbarium::game::{self, Controls, Live};
use orbarium::marble::Body;
use orbarium::scene::{Moment, Quality, stage};
use orbarium::sim::{Mode, Seat, Seating, Setup, SubjectId};
use specs::{Join, WorldExt};

const SIDE: i32 = 256;

fn main() {
    let library = Library::open(None).unwrap();
    let start = |text: &str| {
        let level = library.level_from(Source::new("bench.yaml", text), None).unwrap();
        let mut live = game::start(
            level,
            Setup { mode: Mode::Versus, seed: 1, monsters: None, first: None },
            Controls::Bot,
        );
        for orb in (0..SubjectId::MOST_SEATS).map(SubjectId::seat) {
            live.seat(Seating { orb, seat: Some(Seat::default()), keep: false }, Some(Controls::Bot));
        }
        live.run(Some(1)).unwrap();
        live
    };
    for (name, text) in [("ramps and bowls", shaped()), ("five numbers a tile", sculpted())] {
        let load = |_| {
            let began = Instant::now();
            let live = start(&text);
            let mut stage = stage(&*live, &library.interface.cameras, View::Tracker, Quality::Low);
            std::hint::black_box(stage.scene(
                live.world(),
                Moment { between: 1.0, elapsed: 0.0, played: 0.0 },
                1.78,
            ));
            began.elapsed()
        };
        times::print(
            &format!("{SIDE}×{SIDE}, {name} ({} kB): from text to the first scene", text.len() / 1000),
            (0..9).map(load).collect(),
        );
        ticks(name, start(&text), false);
        ticks(name, start(&text), true);
    }
}

/// In a pack the balls keep bumping; scattered, each needs its own colliders.
fn ticks(name: &str, mut live: Box<dyn Live>, scattered: bool) {
    live.run(Some(181)).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for body in (&mut live.world().write_storage::<Body>()).join().filter(|_| scattered) {
        body.position = [random.f32() * 250.0 + 3.0, 30.0, random.f32() * 40.0 + 210.0].into();
    }
    let tick = |_| {
        let began = Instant::now();
        live.step().unwrap();
        began.elapsed()
    };
    let times = (0..1200).map(tick).collect();
    let rolling = live.world().read_storage::<Body>().join().filter(|it| it.velocity.norm() > 1.0).count();
    times::print(
        &format!(
            "tick, {name}, 16 bots {} ({rolling} still rolling at the end)",
            if scattered { "scattered" } else { "in a pack" }
        ),
        times,
    );
}

fn course(word: impl Fn(i32, i32) -> String) -> String {
    let word = |x, z| match (x, z) {
        (_, 0) => "10G".to_owned(),
        (128, 253) => "10P".to_owned(),
        (_, 250..) | (_, 1) => "10".to_owned(),
        _ => word(x, z),
    };
    let row = |z| format!("  {}\n", (0..SIDE).map(|x| word(x, z)).collect::<Vec<_>>().join(" "));
    format!("kind: marble\nseconds: 600\nmap: |\n{}", (0..SIDE).map(row).collect::<String>())
}

/// Terraces, with a bowl, a hill, ice or a block in each square.
fn shaped() -> String {
    course(|x, z| match (x % 8, z % 16) {
        (_, 2 | 3 | 14 | 15) if z < 240 => "|".to_owned(),
        (_, 4 | 13) if z < 240 => "11".to_owned(),
        (1..7, 5..=12) if z < 240 => format!("11{}", ["b", "n", "i", "#"][(x / 8 + z / 16) as usize % 4]),
        (_, 5..=12) if z < 240 => "11".to_owned(),
        _ => "10".to_owned(),
    })
}

/// Rolling hills, in which no tile is level.
fn sculpted() -> String {
    let height =
        |x: f32, z: f32| 10.0 + (x * 0.3).sin() * ((z - 2.0) / 248.0 * 22.0 * std::f32::consts::PI).sin();
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.5, 0.5)];
    course(|x, z| {
        corners.map(|(east, south)| format!("{:.2}", height(x as f32 + east, z as f32 + south))).join("/")
    })
}
