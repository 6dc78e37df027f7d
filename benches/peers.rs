//! The rows of `tools/bench` that are measured inside one process. Each is printed as a line of JSON.
//! Run with `cargo bench --bench peers [PART]`.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use binary_greedy_meshing as greedy;
use cpu_time::ProcessTime;
use orbarium::content::{Level, Library, Sandbox, Source, View};
use orbarium::game::{self, Command, Controls, Live};
use orbarium::maze::{Labyrinth, Mover};
use orbarium::sandbox::{self, Globe, Habitat};
use orbarium::scene::{Moment, Palette, Quality, Slice, Workshop, mesh_chunk, stage};
use orbarium::sim::{Mode, Seat, Setup, Tick};
use orbarium::world::rules::{Action, Around, Condition, Engine, Kinds, Occasion, Rule, Rulebook};
use orbarium::world::{BlockId, CHUNK, Extent, Flow, Grid, Node, Pos, Search, Visit};
use pathfinding::prelude::{astar, bfs};
use serde_json::json;

const STILL: Moment = Moment { between: 1.0, elapsed: 0.0, played: 0.0 };

fn main() {
    let (library, wanted) =
        (Library::open(None).unwrap(), std::env::args().skip(1).find(|it| !it.starts_with('-')));
    let seed = std::env::var("SEED").map_or(7, |it| it.parse().unwrap());
    let parts: [Part; 7] = [
        ("rules", eight_rules),
        ("running", running_rules),
        ("meshing", meshing),
        ("mazes", maze_paths),
        ("ways", terrain_paths),
        ("terrain", terrain),
        ("storm", storm),
    ];
    let bench = Bench { library, seed };
    parts.iter().filter(|part| wanted.as_ref().is_none_or(|it| it == part.0)).for_each(|part| part.1(&bench));
}

type Part = (&'static str, fn(&Bench));

struct Bench {
    library: Library,
    seed: u64,
}

impl Bench {
    fn level(&self, keys: &str) -> Level {
        let text = format!("kind: sandbox\nseed: {}\n{keys}", self.seed);
        self.library.level_from(Source::new("bench.yaml", text), None).unwrap()
    }

    fn world(&self) -> Arc<Sandbox> {
        let Level::Sandbox(world) = self.level("size: [256, 64, 256]") else { unreachable!() };
        world
    }
}

fn start(level: Level) -> Box<dyn Live> {
    game::start(level, Setup::solo(Seat::default(), 0, None), Controls::Person)
}

fn tell(name: &str, ours: f64, peer: Option<f64>) {
    println!("{}", json!({"name": name, "ours": ours, "peer": peer}));
}

/// The median of some runs, in CPU seconds of all threads.
fn cpu<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let began = ProcessTime::now();
        black_box(work());
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(run).collect();
    times.sort();
    times[runs / 2].as_secs_f64()
}

/// Every chunk is written anew before each pass, so that nothing that the engine remembers of it counts.
fn eight_rules(bench: &Bench) {
    let (extent, mut random) = (Extent::new(128, 64, 128), fastrand::Rng::with_seed(bench.seed));
    let grid = Grid::from_fn(extent, |_| BlockId(random.u16(1..=8)));
    let rule = |of: u16| Rule {
        of: BlockId(of),
        when: Condition::Count { around: Around::Faces, kinds: of.into(), least: 4, most: 6 },
        chance: 1 << 30,
        step: u8::MAX,
        action: Action::Become(BlockId(3)),
        spawns: None,
    };
    let set = |of| Kinds { listed: (0..9).map(|kind| kind == of % 8 + 1).collect(), rest: false };
    let book = Arc::new(Rulebook { sets: (0..9).map(set).collect(), rules: (1..=8).map(rule).collect() });
    let (mut engine, mut progress, mut now) = (Engine::new(book.clone()), Grid::new(extent), grid.clone());
    let mut pass = |step| {
        grid.chunk_extent().cells().for_each(|chunk| now.set_chunk(chunk, grid.chunk(chunk).unwrap()));
        cpu(1, || {
            let firings = engine.firings(&now, Occasion { step, ..Occasion::default() });
            assert!(firings.len() > 500);
            book.apply(&firings, &mut now, &mut progress)
        })
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut passes: Vec<f64> = pool.install(|| (0..301).map(&mut pass).collect());
    passes.sort_by(f64::total_cmp);
    tell("eight_rules", extent.volume() as f64 / passes[150] / 1e6, None);
}

/// Half a minute each of sunshine and of rain.
fn running_rules(bench: &Bench) {
    let world = bench.world();
    let (mut land, mut engine) = (world.land().clone(), Engine::new(world.nature.book.clone()));
    let weathers = ["clear", "rain"].map(|name| world.nature.weather_id(&name.into()).unwrap());
    let minute = || {
        for step in 0..360 {
            let conditions = orbarium::content::Conditions { weather: weathers[step / 180], hour: 12.0 };
            let occasion =
                Occasion { seed: bench.seed, step: step as u64, facts: world.nature.facts_under(conditions) };
            let firings = engine.firings(&land.grid, occasion);
            world.nature.book.apply(&firings, &mut land.grid, &mut land.progress);
        }
    };
    tell("running_rules", 360.0 * Extent(world.size).volume() as f64 / cpu(1, minute) / 1e6, None);
}

/// The chunks that have both air and ground. The peer is handed each with its border, and draws no plants.
fn meshing(bench: &Bench) {
    let world = bench.world();
    let (grid, mut workshop) = (&world.land().grid, Workshop::new(&world, Quality::Low));
    let mut materials: Vec<_> = world.nature.blocks.iter().map(|block| workshop.material(block)).collect();
    materials.iter_mut().for_each(|material| material.model = Default::default());
    let materials = Palette::from_iter(materials);
    let is_surface =
        |chunk: &Pos| grid.chunk(*chunk).is_some_and(|it| it.iter().filter(|it| it.0 == 0).count() > 400);
    let chunks: Vec<Pos> = grid.chunk_extent().cells().filter(is_surface).collect();
    let all = || {
        chunks.iter().for_each(|&it| drop(black_box(mesh_chunk(grid, &materials, it, Slice::WHOLE, None))))
    };
    let ours = cpu(41, all);

    let is_cube = |block: &BlockId| materials[usize::from(block.0)].cube.is_some();
    let padded = |chunk: &Pos| -> Vec<u16> {
        let cells = Extent::new(18, 18, 18).cells().map(|it| (chunk * CHUNK + it.zyx()).add_scalar(-1));
        cells.map(|cell| Some(grid.get(cell)).filter(is_cube).unwrap_or_default().0).collect()
    };
    let clear: BTreeSet<u16> = (0..)
        .zip(materials.iter())
        .filter(|it| it.1.cube.is_some() && !it.1.is_opaque())
        .map(|it| it.0)
        .collect();
    let (inputs, mut mesher) = (chunks.iter().map(padded).collect::<Vec<_>>(), greedy::Mesher::<16>::new());
    let peer = cpu(41, || {
        for voxels in &inputs {
            mesher.clear();
            let opaque = greedy::compute_opaque_mask::<16>(voxels, &clear);
            mesher.fast_mesh(voxels, &opaque, &greedy::compute_transparent_mask::<16>(voxels, &clear));
            black_box(&mesher.quads);
        }
    });
    let [ours, peer] = [ours, peer].map(|seconds| seconds * 1e6 / chunks.len() as f64);
    tell("meshing", ours, Some(peer));
}

/// Between random pellets of the largest shipped maze. The peer's figure is the better of its two searches'.
fn maze_paths(bench: &Bench) {
    let Ok(Level::Maze(level)) = bench.library.level("nightspire") else { unreachable!() };
    let (extent, mut random) = (level.extent(), fastrand::Rng::with_seed(bench.seed));
    let pellets: Vec<Node> =
        extent.cells().filter(|&it| level.placed.get(it).is_some()).map(|it| extent.node(it)).collect();
    let pairs: Vec<[Node; 2]> =
        (0..100).map(|_| [(); 2].map(|()| *random.choice(&pellets).unwrap())).collect();
    let (labyrinth, mut search) = (Labyrinth::new(level, Mode::Solo), Search::default());
    let graph = labyrinth.graph(Mover::Monster);
    let next = |&from: &u32| {
        let (mut exits, mut count) = ([0; 6], 0);
        graph.each_exit(Node(from), |to, _| (exits[count], count) = (to.0, count + 1));
        exits.into_iter().take(count)
    };
    let mut ours = |&[from, to]: &[Node; 2]| {
        let goal = search.run(graph, Flow::Outward, [from], u32::MAX, |node, _| Visit::goal_if(node == to));
        goal.map_or(0, |goal| search.trace(goal).map(|at| at.node).collect::<Vec<_>>().len())
    };
    let broad = |&[from, to]: &[Node; 2]| bfs(&from.0, next, |&it| it == to.0).map_or(0, |way| way.len() - 1);
    let aimed = |&[from, to]: &[Node; 2]| {
        let guess = |&it: &u32| (extent.pos(Node(it)) - extent.pos(to)).abs().sum();
        astar(&from.0, |it| next(it).map(|it| (it, 1)), guess, |&it| it == to.0)
            .map_or(0, |way| way.1 as usize)
    };
    assert!(pairs.iter().all(|pair| ours(pair) == broad(pair)));
    let each = |way: &mut dyn FnMut(&[Node; 2]) -> usize| {
        cpu(5, || pairs.iter().map(&mut *way).sum::<usize>()) * 1e4
    };
    tell("maze_paths", each(&mut ours), Some(each(&mut { broad }).min(each(&mut { aimed }))));
}

/// A rabbit's shortest ways across the world, with the same function for its steps.
fn terrain_paths(bench: &Bench) {
    let (world, mut random) = (bench.world(), fastrand::Rng::with_seed(bench.seed));
    let species = &world.nature.species[usize::from(world.nature.species_id(&"rabbit".into()).unwrap())];
    let habitat = Habitat { grid: &world.land().grid, species };
    let mut places =
        std::iter::repeat_with(|| habitat.refuge(Pos::new(random.i32(0..256), 63, random.i32(0..256))))
            .flatten();
    let ours = |&[from, to]: &[Pos; 2]| habitat.way(from, to, 1 << 20).map_or(0, |way| way.len());
    let pairs: Vec<[Pos; 2]> = std::iter::repeat_with(|| [(); 2].map(|()| places.next().unwrap()))
        .filter(|it| ours(it) > 0)
        .take(100)
        .collect();
    let aimed = |&[from, to]: &[Pos; 2]| {
        let guess = |cell: &Pos| (cell - to).xz().abs().sum();
        astar(&from, |&it| habitat.steps(it).map(|it| (it, 1)), guess, |&it| it == to)
            .map_or(0, |way| way.0.len())
    };
    assert!(pairs.iter().all(|pair| ours(pair) == aimed(pair)));
    let each = |way: &dyn Fn(&[Pos; 2]) -> usize| cpu(9, || pairs.iter().map(way).sum::<usize>()) * 1e4;
    tell("terrain_paths", each(&ours), Some(each(&aimed)));
}

/// With its caves, ores and plants, and the steps of the rules that make its trees stand.
fn terrain(bench: &Bench) {
    let mut worlds: Vec<Arc<Sandbox>> = (0..9).map(|_| bench.world()).collect();
    let volume = Extent(worlds[0].size).volume();
    tell("terrain", volume as f64 / cpu(9, || worlds.pop().unwrap().land().clone()) / 1e6, None);
}

/// In real time, as the rules and the animals' ways are worked out between the ticks. It is saved every five seconds.
fn storm(bench: &Bench) {
    let (folder, library) = (tempfile::tempdir().unwrap(), &bench.library);
    let file = folder.path().join("storm.orb");
    let animals = "{rabbit: 2, sheep: 0.8, fox: 0.2, bee: 0.6, fish: 0.6}";
    let level =
        bench.level(&format!("size: [512, 128, 512]\ndata: {{terrains: {{hilly: {{animals: {animals}}}}}}}"));
    game::unplayed(level).unwrap().write(&file).unwrap();
    let mut live = start(library.level(&file).unwrap());
    live.keep(&game::Keeping { seconds: 5, shelf: None });
    let rain = live.world().fetch::<Globe>().level.nature.weather_id(&"rain".into()).unwrap();
    live.command(Command::Sandbox(sandbox::Command::Weather(rain)));
    let mut stage = stage(&*live, &library.interface.cameras, View::Tracker, Quality::Low);
    let frame = |_| {
        let began = Instant::now();
        live.step().unwrap();
        stage.follow(&*live);
        black_box(stage.scene(live.world(), STILL, 1.78));
        let took = began.elapsed();
        std::thread::sleep((Duration::from_secs(1) / Tick::PER_SECOND).saturating_sub(took));
        took
    };
    let mut frames: Vec<Duration> = (0..1260).map(frame).skip(60).collect();
    frames.sort();
    assert!(sandbox::census(live.world()).iter().sum::<usize>() >= 1000);
    tell("storm", frames[frames.len() * 99 / 100].as_secs_f64() * 1e3, None);
    live.finish().unwrap();

    let began = Instant::now();
    sandbox::saved(live.world()).write(&file).unwrap();
    tell("saving", began.elapsed().as_secs_f64(), None);
    let began = Instant::now();
    black_box(start(library.level(&file).unwrap()));
    tell("loading", began.elapsed().as_secs_f64(), None);
}
