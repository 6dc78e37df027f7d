//! How monsters notice orbs: one search back from each orb serves all of them.

use crate::content::Status;
use crate::maze::{Labyrinth, Motion, Mover, Player};
use crate::sim::Tick;
use crate::world::{Direction, Flow, Node, Search};

/// Every nearby cell's distance to one orb, as a monster walks.
#[derive(Default)]
pub struct Trail {
    pub search: Search,
    pub cell: Node,
    pub heading: Direction,
    pub shielded: bool,
    pub noticeable: bool,
    /// The cell and grid revision that the search is for.
    searched: Option<(Node, u64)>,
}

impl Trail {
    pub fn update(
        &mut self,
        player: &Player,
        motion: &Motion,
        labyrinth: &Labyrinth,
        radius: u32,
        now: Tick,
    ) {
        let hidden = player.has(Status::Cloak, now) || labyrinth.block(motion.cell).kind.hides;
        self.cell = labyrinth.node(motion.cell);
        self.heading = motion.heading;
        self.shielded = player.has(Status::Shield, now);
        self.noticeable = player.can_be_harmed(now) && !hidden;
        let current = Some((self.cell, labyrinth.grid.revision()));
        if self.searched != current {
            self.searched = current;
            self.search.flood(labyrinth.graph(Mover::Monster), Flow::Inward, [self.cell], radius);
        }
    }
}

/// Among the trails that `count`, the one whose orb is nearest to a cell and within a radius.
pub fn nearest(trails: &[Trail], from: Node, radius: u32, count: impl Fn(&Trail) -> bool) -> Option<&Trail> {
    let distances =
        trails.iter().filter(|it| count(it)).filter_map(|it| Some((it.search.distance(from)?, it)));
    distances.filter(|it| it.0 <= radius).min_by_key(|it| it.0).map(|it| it.1)
}
