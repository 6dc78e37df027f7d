//! The way that a monster has announced it will take. Masters and shadows walk it by the same code,
//! so a shadow needs to hear only when the plan changes, and stops at a cell's centre if it hears nothing.

use serde::{Deserialize, Serialize};

use crate::maze::{Labyrinth, Monster, Mood, Motion, Mover};
use crate::sim::Tick;
use crate::world::Direction;

/// The most steps in one announcement.
const MOST_STEPS: usize = 18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path {
    /// Three bits a step, the next one lowest; zero ends them.
    steps: u64,
    /// The step out of the present cell, once its centre has been reached.
    taken: Option<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Step {
    /// Without one, the monster stays.
    way: Option<Direction>,
}

impl Path {
    pub fn new(ways: impl Iterator<Item = Direction>) -> Self {
        let steps =
            ways.take(MOST_STEPS).enumerate().map(|(place, way)| (way as u64 + 1) << (3 * place)).sum();
        Self { steps, taken: None }
    }

    pub fn next(&self) -> Option<Direction> {
        Direction::ALL.get((self.steps as usize & 7).checked_sub(1)?).copied()
    }

    /// Whether it takes its next step in this tick. Monsters turn only at a cell's centre.
    pub fn is_at_fork(&self, motion: &Motion) -> bool {
        self.taken.is_none() && motion.near_centre(motion.speed)
    }
}

/// One tick along the monster's path.
pub fn walk(monster: &mut Monster, motion: &mut Motion, labyrinth: &Labyrinth, now: Tick) {
    if !monster.is_free(now) {
        monster.path = Path::default();
        return;
    }
    let (level, path, cell) = (&labyrinth.level, &mut monster.path, motion.cell);
    if path.is_at_fork(motion) {
        (path.taken, path.steps) = (Some(Step { way: path.next() }), path.steps >> 3);
    }
    let open = |way| labyrinth.step(cell, way, Mover::Monster).is_some();
    let pull = labyrinth.pull(cell, Mover::Monster);
    let way = pull.or(path.taken.and_then(|step| step.way)).filter(|&way| motion.can_go(way, 0, open));
    let fright = if monster.mood == Mood::Fleeing { *level.tuning().flee_pace } else { 1.0 };
    let own = *level.monsters[usize::from(monster.index)].kind.speed * *level.tuning().monster_pace * fright;
    motion.steer(way, Motion::pace(labyrinth.speed(cell, way.unwrap_or(motion.heading), pull, own)), open);
    if motion.heading.is_level() {
        motion.facing = motion.heading;
    }
    motion.coast(labyrinth.extent());
    path.taken = path.taken.filter(|_| motion.cell == cell);
}
