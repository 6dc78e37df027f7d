//! Times the maze game's ticks and frames of scene building. Run with `cargo bench --profile quick --bench maze`.

mod times;

use std::time::Instant;

use orbarium::content::{Library, Source, View};
use orbarium::game::{Controls, Live};
use orbarium::maze::{Monster, Mood};
use orbarium::scene::{Moment, Quality, stage};
use orbarium::sim::{Seat, Setup};
use specs::{Join, WorldExt};

const TICKS: usize = 10_000;
const HUGE: &str = include_str!("../levels/nightspire.yaml");

fn main() {
    let library = Library::open(None).unwrap();
    let start = |text: &str| {
        let level = library.level_from(Source::new("bench.yaml", text), None).unwrap();

        orbarium::game::start(level, Setup::solo(Seat::default(), 1, None), Controls::Bot)
    };
    for (name, strategies, talk) in
        [("hunters", ["hunter"; 2], 0), ("pincers and ambushers", ["pincer", "ambusher"], 18)]
    {
        for (place, level) in
            [("spread over all floors", HUGE.to_owned()), ("packed around the orb", packed())]
        {
            let kinds = ["wanderer", "hunter", "scout", "patroller", "pincer", "ambusher"]
                .into_iter()
                .zip(strategies.iter().cycle());
            let kind = |(kind, strategy)| {
                format!("    {kind}: {{strategy: {strategy}, search_radius: 30, talk_radius: {talk}}}\n")
            };
            let tuning = "  maze: {lives: 255, lull_seconds: 0, wake_seconds: 0, wake_gap: 0, dying_seconds: 0.5, safe_seconds: 0.5}";
            ticks(
                &format!("100 {name}, {place}"),
                start(&format!(
                    "{level}data:\n{tuning}\n  monsters:\n{}",
                    kinds.map(kind).collect::<String>()
                )),
            );
        }
    }
    scenes(start(HUGE), &library);
}

/// The huge level with all its monsters moved to the corridors of the first floor that are nearest to the start.
fn packed() -> String {
    let (head, floors) = HUGE.split_at(HUGE.find("  - |").unwrap());
    let mut cells: Vec<char> =
        floors.chars().map(|cell| if "whsrpa".contains(cell) { '-' } else { cell }).collect();
    let (row, start) = (floors.lines().nth(1).unwrap().len() + 1, floors.find('P').unwrap());
    let distance =
        |at: usize| (at / row).abs_diff(start / row) + ((at - 6) % row).abs_diff((start - 6) % row);
    let mut free: Vec<usize> = (6..64 * row).filter(|&at| cells[at] == '-' && distance(at) > 5).collect();
    free.sort_by_key(|&at| distance(at));
    free.into_iter().zip("ha".chars().cycle()).take(100).for_each(|(at, monster)| cells[at] = monster);
    head.chars().chain(cells).collect()
}

fn ticks(name: &str, mut live: Box<dyn Live>) {
    let (mut times, mut hunting) = (Vec::new(), 0);
    while times.len() < TICKS && !live.is_over() {
        let began = Instant::now();
        live.step().unwrap();
        times.push(began.elapsed());
        hunting +=
            live.world().read_storage::<Monster>().join().filter(|it| it.mood == Mood::Hunting).count();
    }
    times::print(&format!("tick, {name} ({} on the orb's trail on average)", hunting / times.len()), times);
}

fn scenes(mut live: Box<dyn Live>, library: &Library) {
    let mut stage = stage(&*live, &library.interface.cameras, View::Tracker, Quality::Low);
    let frame = |_| {
        live.step().unwrap();
        let began = Instant::now();
        stage.follow(&*live);
        let world = live.world();
        std::hint::black_box((
            stage.scene(world, Moment { between: 1.0, elapsed: 0.016, played: 0.016 }, 1.78),
            stage.hud(world),
        ));
        began.elapsed()
    };
    times::print("scene of the huge level, meshing included", (0..TICKS).map(frame).collect());
}
