//! The computer's hand: it digs and builds, and on a Life board sows patterns and lets them run.
//! It goes by the world's seed and age alone, so it plays on after a save as it would have without.

use specs::World;

use super::globe::AIR;
use super::{Command, Duel, Globe, Pace};
use crate::sim::{SubjectId, Tick};
use crate::world::rules::mix;
use crate::world::{BlockId, Pos};

/// The ticks from one move to the next.
const GAP: u64 = 40;
/// That it runs a Life board at.
const PACE: Pace = Pace(2);
/// Five cells that grow for a long time.
const SEED: [[i32; 2]; 5] = [[1, 0], [2, 0], [0, 1], [1, 1], [1, 2]];

pub fn play(world: &World, hand: SubjectId) -> Vec<Command> {
    let (globe, now) = (world.fetch::<Globe>(), *world.fetch::<Tick>());
    let (ledger, size) = (&globe.land.ledger, globe.level.size);
    // A board's age grows by the generations of a second in each tick, and a duel's stands still while it is built on.
    let time = match globe.rivals() {
        Some(_) => now.0.into(),
        None => ledger.age / if globe.level.is_life { PACE.generations().into() } else { 1 },
    };
    if time % GAP >= globe.pace.ticks().max(globe.level.is_life.into()) {
        // A board that has just been opened is still.
        return (globe.level.is_life && now == Tick(0)).then_some(Command::Pace(PACE)).into_iter().collect();
    }
    let mut random = fastrand::Rng::with_seed(mix(ledger.seed ^ u64::from(hand.0)) ^ (time / GAP / 2));
    let mut column = || Pos::new(random.i32(0..size.x), size.y / 2, random.i32(0..size.z));
    let (dug, built) = (column(), column());
    if globe.level.is_life {
        let is_own = |&cell: &Pos| Duel::of(&globe).is_none_or(|duel| duel.allows(&globe, hand, cell, now));
        let at = Some(dug).filter(is_own).unwrap_or(Pos::new(size.x - 3 - dug.x, dug.y, dug.z));
        let sow = Command::Put { cells: SEED.map(|[x, z]| at + Pos::new(x, 0, z)).into(), block: BlockId(1) };
        return [sow].into_iter().chain((globe.pace == Pace::STILL).then_some(Command::Pace(PACE))).collect();
    }
    let top = |column: Pos| {
        (0..size.y).rev().map(|y| Pos::new(column.x, y, column.z)).find(|&cell| globe.get(cell) != AIR)
    };
    let in_stock = ledger.inventory.iter().find(|it| *it.1 > 0).map(|it| *it.0);
    let edit = match (time / GAP).is_multiple_of(2) {
        true => top(dug).map(|cell| (cell, AIR)),
        false => top(built).map(|cell| cell + Pos::y()).zip(in_stock.or_else(|| Some(globe.get(top(dug)?)))),
    };
    edit.into_iter()
        .flat_map(|(cell, block)| [Command::Point(Some(cell)), Command::Put { cells: vec![cell], block }])
        .collect()
}
