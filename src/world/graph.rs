//! Which steps lead where, packed for fast searching in both directions.

use std::collections::{BTreeMap, BTreeSet};

use super::{Direction, Extent, Node};

/// Beside the six direction bits: the cell has a step that does not end in its neighbour.
const JUMPS: u8 = 1 << 6;
const ALL_SIDES: u8 = JUMPS - 1;

/// A directed graph on the cells of a box, with at most one step out of a cell in each direction.
/// Most steps end in the neighbouring cell; tunnels and teleporters are jumps.
#[derive(Clone, Debug)]
pub struct Graph {
    extent: Extent,
    strides: [i32; 6],
    exits: Vec<u8>,
    entries: Vec<u8>,
    jumps: BTreeMap<(Node, Direction), Node>,
    /// The jumps again, as (to, from, direction).
    landings: BTreeSet<(Node, Node, Direction)>,
}

impl Graph {
    pub fn new(extent: Extent) -> Self {
        Self {
            extent,
            strides: Direction::ALL.map(|direction| extent.node(direction.vector()).0 as i32),
            exits: vec![0; extent.volume()],
            entries: vec![0; extent.volume()],
            jumps: BTreeMap::new(),
            landings: BTreeSet::new(),
        }
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// Replaces the step from a cell in one direction.
    pub fn set_step(&mut self, from: Node, direction: Direction, to: Option<Node>) {
        let (bit, neighbour) = (1 << direction as u8, self.neighbour(from, direction as usize));
        if self.exits[from.index()] & bit != 0 {
            self.exits[from.index()] &= !bit;
            self.entries[neighbour.index()] &= !bit;
        } else if let Some(old) = self.jumps.remove(&(from, direction)) {
            self.landings.remove(&(old, from, direction));
        }
        let Some(to) = to else { return };
        let mark = if to == neighbour { bit } else { JUMPS };
        self.exits[from.index()] |= mark;
        self.entries[to.index()] |= mark;
        if mark == JUMPS {
            self.jumps.insert((from, direction), to);
            self.landings.insert((to, from, direction));
        }
    }

    #[inline]
    pub fn step(&self, from: Node, direction: Direction) -> Option<Node> {
        if self.exits[from.index()] & 1 << direction as u8 != 0 {
            Some(self.neighbour(from, direction as usize))
        } else {
            self.jumps.get(&(from, direction)).copied()
        }
    }

    /// How many steps leave the cell.
    pub fn exit_count(&self, from: Node) -> usize {
        let mut count = 0;
        self.each_exit(from, |_, _| count += 1);
        count
    }

    /// Calls `each` with where every step out of the cell ends, and its direction.
    #[inline]
    pub fn each_exit(&self, from: Node, each: impl FnMut(Node, Direction)) {
        self.exits_among(from, ALL_SIDES, each)
    }

    /// The same for the jumps, and the steps in the directions whose bits are set.
    #[inline]
    pub(super) fn exits_among(&self, from: Node, ways: u8, mut each: impl FnMut(Node, Direction)) {
        let exits = self.exits[from.index()];
        for side in sides(exits & ways) {
            each(self.neighbour(from, side), Direction::ALL[side]);
        }
        if exits & JUMPS != 0 {
            let jumps = self.jumps.range((from, Direction::North)..=(from, Direction::Down));
            jumps.for_each(|(&(_, direction), &to)| each(to, direction));
        }
    }

    /// Like that, with where the steps into the cell start.
    #[inline]
    pub(super) fn entries_among(&self, to: Node, ways: u8, mut each: impl FnMut(Node, Direction)) {
        let entries = self.entries[to.index()];
        for side in sides(entries & ways) {
            each(Node(to.0.wrapping_add_signed(-self.strides[side])), Direction::ALL[side]);
        }
        if entries & JUMPS != 0 {
            let landings = self.landings.range((to, Node(0), Direction::North)..);
            landings.take_while(|landing| landing.0 == to).for_each(|&(_, from, way)| each(from, way));
        }
    }

    /// From a cell's number to its neighbour's, in each direction.
    pub(super) fn strides(&self) -> [i32; 6] {
        self.strides
    }

    #[inline]
    fn neighbour(&self, from: Node, side: usize) -> Node {
        Node(from.0.wrapping_add_signed(self.strides[side]))
    }
}

fn sides(mask: u8) -> impl Iterator<Item = usize> {
    let mut left = mask & !JUMPS;
    std::iter::from_fn(move || {
        let side = (left != 0).then(|| left.trailing_zeros() as usize);
        left &= left.wrapping_sub(1);
        side
    })
}
