//! Makes a course or a maze that is laid over a sandbox world, which lives on under it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use fastrand::Rng;
use pathfinding::prelude::{bfs, bfs_reach};

use super::{pick, shuffled, trial};
use crate::content::{Column, Country, Files, Kind, Level, Living, STEEPEST, Saved, unused_file};
use crate::game::write_new;
use crate::sim::Tick;
use crate::world::{Direction, Spot, spots};

/// In blocks from the marks: how far a course reaches, how far a maze does, and how much country lies around that.
const COURSE_REACH: i32 = 56;
const MAZE_REACH: (i32, i32) = (12, 7);
/// How far away a goal that nobody has marked may lie, in blocks, and the tiles from one gem to the next on the way.
const GOALS: [i32; 4] = [70, 40, 24, 14];
/// A ball should have this many tiles to roll on from its start.
const ROOM: usize = 300;
const GEM_GAP: usize = 5;
/// A player has time to look around, and the bot has not.
const SECONDS: u32 = 300;
const TRIAL_SECONDS: u32 = 30;
/// Light enough for a ball to climb out of any lake.
const GRAVITY: u32 = 16;
const NO_ROOM: &str = "there is too little open ground here";
/// A maze has at least this many junctions.
const LEAST_JUNCTIONS: usize = 12;
const SPELLS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Outing {
    /// A maze, or else a course.
    pub kind: Kind,
    /// Without one, the middle of the world.
    pub start: Option<Spot>,
    /// Of a course; in a maze, the monsters begin there. Without one, somewhere far from the start.
    pub goal: Option<Spot>,
}

/// The part of a world that a level is drawn on.
struct Site<'a> {
    world: &'a Saved,
    country: Country,
}

/// A symbol for some spots, row by row.
type Marks = BTreeMap<[i32; 2], char>;

impl Outing {
    pub fn level(&self, mut world: Saved, title: &str) -> Result<Level> {
        ensure!(!world.level.is_life, "a Life board has no ground to play on");
        let last = world.level.size.xz().add_scalar(-1);
        let inside = |spot: Spot| spot.sup(&Spot::zeros()).inf(&last);
        let (start, goal) = (inside(self.start.unwrap_or(last / 2)), self.goal.map(inside));
        let reach = if self.kind == Kind::Maze { MAZE_REACH.0 + MAZE_REACH.1 } else { COURSE_REACH };
        let span = (start.inf(&goal.unwrap_or(start)), start.sup(&goal.unwrap_or(start)));
        let most = if self.kind == Kind::Maze { 96 } else { Living::MOST_SIDE } - 2 * reach;
        ensure!(
            (span.1 - span.0).max() < most,
            "the start and the goal must be less than {most} blocks apart"
        );
        let low = inside(span.0.add_scalar(-reach));
        world.land = world.land.cropped(low, inside(span.1.add_scalar(reach)));
        let site = Site { country: Country::new(&world.land.grid, &world.level.nature), world: &world };
        let (start, goal, weather) = (start - low, goal.map(|goal| goal - low), site.weather());
        let (sandbox, hour) = (&world.level, world.land.ledger.hour(world.level.tuning()));
        let file = world.to_file()?;
        let read = |times: &str, body: &str| {
            let [title, name] = [title, &file.name].map(serde_json::Value::from);
            let (kind, day) = (self.kind.word(), *sandbox.tuning().day_seconds);
            let nature = format!(
                "nature:\n  world: {name}\n  hour: {hour:.1}\n  day_seconds: {day}\n  weather:\n{weather}"
            );
            let text = format!("kind: {kind}\ntitle: {title}\n{times}{nature}{body}");
            sandbox.companion(&text, &file).map_err(|problems| anyhow!(problems.causes()))
        };
        if self.kind == Kind::Maze {
            return read("", &site.maze(start, goal).context(NO_ROOM)?);
        }
        // A goal that nobody has marked comes nearer until the bot can reach it.
        let mut body = String::new();
        for reach in GOALS.into_iter().take(if goal.is_some() { 1 } else { GOALS.len() }) {
            body = site.course(start, goal, reach).context(NO_ROOM)?;
            if let Some(time) = trial(&read(&format!("seconds: {TRIAL_SECONDS}\n"), &body)?)? {
                let [gold, silver, bronze] =
                    [(1.1, 0.0), (1.4, 1.0), (1.9, 2.0)].map(|(share, more)| (time * share).ceil() + more);
                return read(&format!("seconds: {SECONDS}\nmedals: [{gold}, {silver}, {bronze}]\n"), &body);
            }
        }
        read(&format!("seconds: {SECONDS}\n"), &body)
    }
}

/// Writes a level that is in no file into a folder, under a new name, with the files that it names.
pub fn keep_level(level: &Level, folder: &Path, files: &Files) -> Result<PathBuf> {
    let file = unused_file(folder, &level.heading.title, "yaml");
    write_level(level, &file, files).map(|()| file)
}

pub fn write_level(level: &Level, file: &Path, files: &Files) -> Result<()> {
    write_new(file, &level.source().bytes)?;
    level.bring_files(files, file).with_context(|| format!("cannot write beside {}", file.display()))
}

impl Site<'_> {
    /// The world's own for as long as it lasts, and then others by their odds.
    fn weather(&self) -> String {
        let (ledger, weathers) = (&self.world.land.ledger, &self.world.level.nature.weathers);
        let left = ledger.weather.until.saturating_sub(ledger.age) / u64::from(Tick::PER_SECOND);
        let lots: Vec<_> =
            weathers.iter().flat_map(|it| std::iter::repeat_n(it, it.1.odds.ceil() as usize)).collect();
        let mut random = Rng::with_seed(ledger.seed ^ ledger.age);
        let later = (1..SPELLS).filter_map(|_| pick(&mut random, &lots)).map(|it| (&it.0, *it.1.seconds[0]));
        let first =
            weathers.get(usize::from(ledger.weather.now)).map(|it| (&it.0, left.clamp(10, 3600) as f32));
        let line = |(name, seconds): (&crate::content::Name, f32)| {
            format!("    - {{kind: {}, seconds: {seconds}}}\n", serde_json::Value::from(name.as_str()))
        };
        first.into_iter().chain(later).map(line).collect()
    }

    /// Whether there is ground with nothing solid or deadly on it, under at most so many blocks of anything liquid.
    fn is_open(&self, spot: Spot, depth: i32) -> bool {
        let is_free = |column: Column| !column.is_post && column.level - column.height <= depth;
        self.country.column(spot).is_some_and(is_free) && !self.is_deadly(spot)
    }

    /// Open spots, the dry ones before the wet, and each of those by their distance from one.
    fn around(&self, wish: Spot, is_fit: impl Fn(Spot) -> bool) -> Vec<Spot> {
        let mut all: Vec<Spot> =
            self.country.spots().filter(|&it| self.is_open(it, 256) && is_fit(it)).collect();
        all.sort_by_cached_key(|&it| (!self.is_open(it, 0), (it - wish).dot(&(it - wish))));
        all
    }

    fn is_deadly(&self, spot: Spot) -> bool {
        let level = &self.world.level;
        let block = self.country.column(spot).and_then(|it| level.nature.blocks.get(usize::from(it.block.0)));
        block
            .and_then(|it| level.catalog.surfaces.get(it.kind.rolls_as.as_ref()?))
            .is_some_and(|it| it.deadly)
    }

    fn rise(&self, from: Spot, to: Spot) -> Option<i32> {
        Some(self.country.column(to)?.height - self.country.column(from)?.height)
    }

    fn rows(&self, word: impl Fn(Spot) -> String, indent: &str, between: &str) -> String {
        let size = self.world.land.extent().0;
        let row = |z| (0..size.x).map(|x| word(Spot::new(x, z))).collect::<Vec<_>>().join(between);
        (0..size.z).map(|z| format!("{indent}{}\n", row(z))).collect()
    }

    fn course(&self, start: Spot, goal: Option<Spot>, reach: i32) -> Option<String> {
        let is_level = |spot| self.country.heights(spot).is_some_and(|it| it == [it[0]; 5]);
        let next = |from: &[i32; 2], depth| {
            let from = Spot::from(*from);
            let can_roll = move |to: &Spot| {
                self.is_open(*to, depth) && self.rise(from, *to).is_some_and(|it| it.abs() <= 1)
            };
            Direction::LEVEL
                .map(|way| from + way.vector().xz())
                .into_iter()
                .filter(can_roll)
                .map(<[i32; 2]>::from)
        };
        let is_safe =
            |spot: Spot| !spots(spot.add_scalar(-3), spot.add_scalar(3)).any(|it| self.is_deadly(it));
        let is_roomy = |&spot: &Spot| bfs_reach(spot.into(), |from| next(from, 0)).nth(ROOM).is_some();
        let good = self.around(start, |it| is_level(it) && is_safe(it)).into_iter().take(ROOM).find(is_roomy);
        let start = good.or_else(|| {
            self.around(start, is_level).into_iter().chain(self.around(start, |_| true)).next()
        })?;
        let is_inland = |spot: &Spot| {
            spots(spot.add_scalar(-2), spot.add_scalar(2)).all(|it| self.country.column(it).is_some())
        };
        let is_apart = |spot: Spot| (spot - start).abs().max() > 2;
        let far = |depth| {
            let reached = bfs_reach(start.into(), |from| next(from, depth)).map(Spot::from);
            let near = reached.take_while(|it| (it - start).abs().sum() < reach);
            near.filter(|it| is_inland(it) && (it - start).abs().sum() > reach / 4).last()
        };
        let wish = goal.or_else(|| far(0)).or_else(|| far(256)).unwrap_or(Spot::zeros());
        let goal = if goal.is_some() && is_apart(wish) && self.is_open(wish, 256) {
            wish
        } else {
            *self.around(wish, is_apart).first()?
        };
        let way = [0, 256]
            .into_iter()
            .find_map(|depth| bfs(&start.into(), |from| next(from, depth), |at| goal == Spot::from(*at)));
        let gems = way.into_iter().flatten().step_by(GEM_GAP).map(|spot| (spot, '*'));
        let gate = spots(goal.add_scalar(-1), goal.add_scalar(1)).filter(|&it| self.is_open(it, 256));
        let marks: Marks =
            gems.chain(gate.map(|spot| (spot.into(), 'G'))).chain([(start.into(), 'P')]).collect();
        let word = |spot: Spot| format!("0{}", String::from_iter(marks.get(&<[i32; 2]>::from(spot))));
        Some(format!("gravity: {GRAVITY}\nmap: |\n{}", self.rows(word, "  ", " ")))
    }

    fn maze(&self, start: Spot, goal: Option<Spot>) -> Option<String> {
        let mut random = Rng::with_seed(self.world.land.ledger.seed);
        let firsts = self.around(start, |_| true).into_iter().step_by(5).take(60).collect::<Vec<_>>();
        let tries = [1, 256].into_iter().flat_map(|depth| firsts.iter().map(move |&first| (first, depth)));
        let carved = tries.map(|(first, depth)| self.carve(first, (start, goal), depth, &mut random));
        let (mut marks, mut junctions) = carved.into_iter().find(|it| it.1.len() >= LEAST_JUNCTIONS)?;
        let (start, distance) = (junctions[0], |a: &Spot, b: Spot| (a - b).abs().sum());
        junctions.sort_by_key(|it| std::cmp::Reverse(distance(it, start)));
        // The monsters begin in the further half, and the pills lie as far from each other as they can.
        let (den, far) = (goal.unwrap_or(junctions[0]), junctions.len() / 2);
        junctions[..far].sort_by_key(|it| distance(it, den));
        let monsters = junctions.drain(..(junctions.len() / 30 + 2).min(6)).collect::<Vec<_>>();
        let mut taken = vec![start];
        for _ in 0..monsters.len() {
            let apart = |it: &&Spot| taken.iter().map(|other| distance(it, *other)).min();
            taken.extend(junctions.iter().max_by_key(apart).copied());
        }
        marks.extend(taken.iter().map(|&spot| (spot.into(), if spot == start { 'P' } else { 'o' })));
        marks.extend(monsters.into_iter().map(Into::into).zip("hwrapp".chars()));
        let word = |spot: Spot| {
            let is_beside = spots(spot.add_scalar(-1), spot.add_scalar(1))
                .any(|it| marks.contains_key(&<[i32; 2]>::from(it)));
            let wall = if is_beside && self.country.column(spot).is_some() { '#' } else { '~' };
            marks.get(&<[i32; 2]>::from(spot)).unwrap_or(&wall).to_string()
        };
        Some(format!(
            "legend:\n  \"#\": field_wall\n  \"~\": wilderness\nfloors:\n  - |\n{}",
            self.rows(word, "    ", "")
        ))
    }

    /// Corridors from one junction on, wherever the ground lets them go, with few dead ends. Returns the junctions too.
    fn carve(
        &self,
        first: Spot,
        (start, goal): (Spot, Option<Spot>),
        depth: i32,
        random: &mut Rng,
    ) -> (Marks, Vec<Spot>) {
        let ends = [start, goal.unwrap_or(start)];
        let (low, high) =
            (ends[0].inf(&ends[1]).add_scalar(-MAZE_REACH.0), ends[0].sup(&ends[1]).add_scalar(MAZE_REACH.0));
        let leads = |from: Spot, to: Spot| {
            low <= to
                && to <= high
                && self.is_open(to, depth)
                && self.rise(from, to).is_some_and(|it| it.abs() <= STEEPEST)
        };
        let exits = |from: Spot| -> Vec<(Spot, Spot)> {
            let all = Direction::LEVEL.map(|way| (from + way.vector().xz(), from + way.vector().xz() * 2));
            all.into_iter().filter(|&(between, to)| leads(from, between) && leads(between, to)).collect()
        };
        let (mut marks, mut junctions, mut trail) =
            (Marks::from([(first.into(), '.')]), vec![first], vec![first]);
        let has = |marks: &Marks, spot: Spot| marks.contains_key(&<[i32; 2]>::from(spot));
        while let Some(&here) = trail.last() {
            let fresh: Vec<_> = exits(here).into_iter().filter(|it| !has(&marks, it.1)).collect();
            let Some(&(between, to)) = pick(random, &fresh) else {
                trail.pop();
                continue;
            };
            marks.extend([between, to].map(|spot| (spot.into(), '.')));
            trail.push(to);
            junctions.push(to);
        }
        for junction in shuffled(random, junctions.clone()) {
            let (open, shut): (Vec<_>, Vec<_>) =
                exits(junction).into_iter().partition(|it| has(&marks, it.0));
            let opened = pick(random, &shut).filter(|_| open.len() < 2 || random.u32(..6) == 0);
            marks.extend(opened.map(|it| (it.0.into(), '.')));
        }
        (marks, junctions)
    }
}
