//! Times edits in large levels, up to the scene that shows them. Run with `cargo bench --profile quick --bench editor`.

mod times;

use std::time::Instant;

use orbarium::content::{Kind, Library, Sketch, Tweak};
use orbarium::editor::{Area, Brush, Editor, Hand, Pointer, Tool, palette};
use orbarium::game::{self, Controls};
use orbarium::scene::{Camera, DraftStage, Marks, Moment, Quality, Vec3, stage};
use orbarium::sim::{Seat, Setup};
use orbarium::world::{Pos, middle};

fn main() {
    let library = Library::open(None).unwrap();
    let maze: &[_] = &[
        (Tool::Pencil, "wall", 0),
        (Tool::Pencil, "hunter", 0),
        (Tool::Eraser, "wall", 0),
        (Tool::Box, "ice", 20),
    ];
    let course: &[_] = &[
        (Tool::Pencil, "ice", 0),
        (Tool::Eraser, "ice", 0),
        (Tool::Corner, "ice", 0),
        (Tool::Raise, "ice", 0),
        (Tool::Smooth, "ice", 0),
        (Tool::Ramp, "ice", 8),
        (Tool::Box, "hill", 8),
    ];
    edits(&library, Kind::Maze, Pos::new(64, 16, 64), &["wall", "pellet", "pellet", "air", "ladder"], maze);
    edits(&library, Kind::Marble, Pos::new(256, 1, 256), &["stone", "stone", "sand", "rail", "bowl"], course);
    ["hedgerow", "nightspire", "clockwork", "meadow", "highlands"]
        .into_iter()
        .for_each(|name| reloads(&library, name));
}

/// The level is first painted all over with some brushes, in patches; a course gets hills too.
fn edits(library: &Library, kind: Kind, size: Pos, filling: &[&str], strokes: &[(Tool, &str, i32)]) {
    let (mut editor, mut random) =
        (Editor::new(Sketch::blank(library, kind, "Bench", size).unwrap()), fastrand::Rng::with_seed(1));
    let swatches = palette(editor.sketch());
    let brush =
        |name: &str| Brush::of(swatches.iter().find(|it| it.name.as_str() == name).unwrap().keys.clone());
    let patch = |cell: Pos| {
        fastrand::Rng::with_seed(seed_of(cell / if kind == Kind::Maze { 1 } else { 6 }))
            .usize(..filling.len())
    };
    for (place, name) in filling.iter().enumerate() {
        editor
            .paint(
                Area::sized(Pos::zeros(), size).cells().filter(|&cell| patch(cell) == place).collect(),
                &brush(name),
                4.0,
            )
            .unwrap();
    }
    for _ in 0..if kind == Kind::Marble { 2000 } else { 0 } {
        editor.raise([random.i32(0..size.x), random.i32(0..size.z)].into(), 2, 1.0, true);
    }
    editor.commit();

    let (mut stage, floor) = (DraftStage::new(editor.sketch(), editor.preview(), Quality::Low), size.y - 1);
    let focus = Vec3::new(size.x as f32 / 2.0, floor as f32, size.z as f32 / 2.0);
    let camera = Camera {
        focus,
        distance: 60.0,
        pitch: 0.95,
        field: 0.6,
        aspect: 1.78,
        reach: 120.0,
        ..Camera::default()
    };
    let mut show =
        |editor: &Editor| drop(stage.scene(editor.preview(), (floor, 0.55), camera, Marks::new(camera), 0.0));
    let name = format!("{}×{}×{} {}", size.x, size.y, size.z, kind.word());
    show(&editor);
    let mut undos = Vec::new();
    for &(tool, paint, span) in strokes {
        let mut hand = Hand::new(brush(paint));
        hand.take_tool(tool);
        let stroke = |_| {
            let cell = Pos::new(size.x / 2 + random.i32(-12..12), floor, size.z / 2 + random.i32(-12..12));
            let from = Pointer { cell, point: middle(cell.xz()), ..Pointer::default() };
            let (before, is_dragged) = (editor.state(), span > 0 || tool == Tool::Corner);
            // What is timed is the last frame of a drag, or else a click.
            if is_dragged {
                hand.press(&mut editor, from).unwrap();
            }
            let took = timed(|| {
                match is_dragged {
                    true => hand.aim(Pointer { cell: cell + Pos::new(span, 0, span), rise: 1.0, ..from }),
                    false => hand.press(&mut editor, from).unwrap(),
                }
                hand.release(&mut editor).unwrap();
                show(&editor)
            });
            // A stroke that changes nothing does not count, and each begins from the same level.
            (editor.state() != before).then(|| (took, timed(|| (editor.retrace(true), show(&editor)))))
        };
        let (made, undone): (Vec<_>, Vec<_>) = (0..5000).filter_map(stroke).take(100).unzip();
        times::print(&format!("{name}, {tool:?} with {paint}"), made);
        undos.extend(undone);
    }
    times::print(&format!("{name}, undo"), undos);
    times::print(
        &format!("{name}, writing its text"),
        (0..5).map(|_| timed(|| editor.sketch().source(""))).collect(),
    );
}

/// From reading the files to the first scene of the changed match.
fn reloads(library: &Library, name: &str) {
    let level = library.level(name).unwrap();
    let mut live = game::start(level.clone(), Setup::solo(Seat::default(), 1, None), Controls::Bot);
    live.run(Some(300)).unwrap();
    let mut reload = |speed: u8| {
        let (library, data) = (Library::open(None).unwrap(), serde_json::json!({"maze": {"speed": speed}}));
        let tweak = Tweak { data: data.as_object().unwrap().clone(), level: None };
        live.revise(game::winnable(library.again(&level, &tweak).unwrap()).unwrap());
        let mut stage = stage(&*live, &library.interface.cameras, level.heading.camera, Quality::Low);
        stage.scene(live.world(), Moment { between: 1.0, elapsed: 0.0, played: 0.0 }, 1.78)
    };
    times::print(&format!("{name}, a reload"), (1..10).map(|speed| timed(|| reload(speed))).collect());
}

fn seed_of(cell: Pos) -> u64 {
    orbarium::world::rules::mix(cell.dot(&Pos::new(1, 1 << 10, 1 << 20)) as u64)
}

fn timed<T>(work: impl FnOnce() -> T) -> std::time::Duration {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed()
}
