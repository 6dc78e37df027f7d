//! The rule engine against a plain reading of the rules.

use std::sync::Arc;

use fastrand::Rng;
use orbarium::world::rules::{Action, Around, Condition, Engine, Firing, Kinds, Occasion, Rule, Rulebook};
use orbarium::world::{BlockId, Extent, Grid, Pos};

const KINDS: u16 = 5;
const SETS: usize = 6;

fn holds(condition: &Condition, book: &Rulebook, grid: &Grid, cell: Pos, facts: u64) -> bool {
    let is = |offset: Pos, kinds: usize| {
        grid.extent().contains(cell + offset) && book.sets[kinds].has(grid.get(cell + offset))
    };
    match *condition {
        Condition::All(ref parts) => parts.iter().all(|part| holds(part, book, grid, cell, facts)),
        Condition::Any(ref parts) => parts.iter().any(|part| holds(part, book, grid, cell, facts)),
        Condition::Not(ref inner) => !holds(inner, book, grid, cell, facts),
        Condition::At { offset, kinds } => is(offset, kinds),
        Condition::Count { around, kinds, least, most } => {
            (least..=most).contains(&(around.offsets().filter(|&it| is(it, kinds)).count() as u8))
        }
        Condition::Height(low, high) => (low..=high).contains(&cell.y),
        Condition::Fact(bit) => facts >> bit & 1 == 1,
    }
}

fn plainly(book: &Rulebook, grid: &Grid, occasion: Occasion) -> Vec<Firing> {
    let first = |cell: Pos| {
        let node = grid.extent().node(cell);
        let applies = |(place, rule): &(usize, &Rule)| {
            rule.of == grid.get(cell)
                && occasion.dice(*place)(node) < rule.chance
                && holds(&rule.when, book, grid, cell, occasion.facts)
        };
        book.rules.iter().enumerate().find(applies).map(|(place, _)| Firing { node, rule: place as u16 })
    };
    grid.extent().cells().filter_map(first).collect()
}

fn offset(random: &mut Rng) -> Pos {
    Around::All.offsets().nth(random.usize(..26)).unwrap()
}

fn condition(random: &mut Rng, depth: u8) -> Condition {
    let parts = |random: &mut Rng| (0..random.u8(..4)).map(|_| condition(random, depth - 1)).collect();
    match random.u8(if depth == 0 { 3 } else { 0 }..9) {
        0 => Condition::All(parts(random)),
        1 => Condition::Any(parts(random)),
        2 => Condition::Not(condition(random, depth - 1).into()),
        3 => Condition::Height(random.i32(-2..12), random.i32(8..30)),
        4 => Condition::Fact(random.u8(..2)),
        5 | 6 => Condition::At { offset: offset(random), kinds: random.usize(..SETS) },
        _ => {
            let around = [Around::Faces, Around::Plane, Around::All][random.usize(..3)];
            let least = random.u8(..=around.offsets().count() as u8 / 2);
            Condition::Count { around, kinds: random.usize(..SETS), least, most: random.u8(least..=27) }
        }
    }
}

fn world(seed: u64, swaps_only: bool) -> (Arc<Rulebook>, Grid) {
    let random = &mut Rng::with_seed(seed);
    let sets = (0..SETS)
        .map(|_| Kinds { listed: (1..KINDS).map(|_| random.bool()).collect(), rest: random.bool() })
        .collect();
    let rule = |_| Rule {
        of: BlockId(random.u16(..KINDS)),
        when: condition(random, 2),
        chance: [1 << 32, 1 << 31, 1 << 22][random.usize(..3)],
        step: [240, 120, 50][random.usize(..3)],
        action: if swaps_only || random.bool() {
            Action::Swap(offset(random))
        } else {
            Action::Become(BlockId(random.u16(..KINDS)))
        },
        spawns: None,
    };
    let rules = (0..8).map(rule).collect();
    let (extent, ground) =
        (Extent::new(random.i32(1..52), random.i32(1..36), random.i32(1..40)), random.i32(4..30));
    (
        Arc::new(Rulebook { sets, rules }),
        Grid::from_fn(extent, |cell| BlockId(if cell.y < ground { random.u16(..KINDS) } else { 0 })),
    )
}

#[test]
fn the_engine_agrees_with_a_plain_reference_on_any_number_of_threads() {
    let mut fired = 0;
    for seed in 0..40 {
        let (book, mut grid) = world(seed, false);
        let (mut engine, mut progress) = (Engine::new(book.clone()), Grid::new(grid.extent()));
        let threads = rayon::ThreadPoolBuilder::new().num_threads(1 + seed as usize % 4).build().unwrap();
        for step in 0..4 {
            let occasion = Occasion { seed, step, facts: (seed + step / 2) % 4 };
            // As in play, a block changes after the step has been worked out.
            threads.install(|| engine.prepare(&grid, occasion));
            grid.set(Pos::new(16, step as i32, 15), BlockId(step as u16));
            let firings = threads.install(|| engine.firings(&grid, occasion));
            assert!(firings == plainly(&book, &grid, occasion), "seed {seed}, step {step}");
            book.apply(&firings, &mut grid, &mut progress);
            fired += firings.len();
        }
    }
    assert!(fired > 100_000);
}

#[test]
fn swapping_never_makes_or_loses_a_block() {
    for seed in 0..12 {
        let (book, mut grid) = world(seed, true);
        let count = |grid: &Grid| {
            (0..KINDS)
                .map(|kind| grid.extent().cells().filter(|&cell| grid.get(cell).0 == kind).count())
                .collect::<Vec<_>>()
        };
        let (before, mut engine, mut progress) =
            (count(&grid), Engine::new(book.clone()), Grid::new(grid.extent()));
        for step in 0..6 {
            book.apply(
                &engine.firings(&grid, Occasion { seed, step, facts: step % 4 }),
                &mut grid,
                &mut progress,
            );
        }
        assert_eq!(count(&grid), before, "seed {seed}");
    }
}
