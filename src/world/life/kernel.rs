//! One generation, worked out for 64 cells in each machine word and for as many words at once as the processor can.

use std::array::from_fn;

use multiversion::multiversion;
use rayon::prelude::*;

use super::{Board, EMPTY, Layout, LifeRule, Rows, TILE, Tile};
use crate::world::{Extent, Node, Pos};

const ROWS: usize = TILE as usize;
/// Where a tile has life.
const ANY: u8 = 1;
const WEST: u8 = 2;
const EAST: u8 = 4;
const NORTH: u8 = 8;
const SOUTH: u8 = 16;
/// The tiles that one thread takes at a time. Waking it costs as much as a few hundred.
const BATCH: usize = 2048;

/// Where the next generation is built. Keeping it saves allocating.
#[derive(Default)]
pub struct Scratch {
    tiles: Vec<Tile>,
    marks: Vec<(u32, u8)>,
    wanted: Vec<bool>,
}

/// The part of a tile that lies on the board.
pub(super) struct Inside {
    bits: u64,
    rows: std::ops::Range<usize>,
}

impl Inside {
    pub fn row(&self, z: usize) -> u64 {
        if self.rows.contains(&z) { self.bits } else { 0 }
    }
}

/// How much of a place lies on the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cover {
    None,
    Part,
    Whole,
}

/// For each place.
pub(super) fn covers(layout: Layout, places: Extent) -> std::sync::Arc<[Cover]> {
    let along = |axis: usize, place: i32| {
        let (side, first) = (if axis == 1 { 1 } else { TILE }, layout.margin()[axis]);
        let is_whole = (place - 1) * side >= first && place * side <= first + layout.size[axis];
        usize::from((1..places.0[axis] - 1).contains(&place)) * (1 + usize::from(is_whole))
    };
    places
        .cells()
        .map(|at| {
            [Cover::None, Cover::Part, Cover::Whole][along(0, at.x).min(along(1, at.y)).min(along(2, at.z))]
        })
        .collect()
}

/// Nothing for a place in the unused ring, or beyond it.
pub(super) fn inside(board: &Board, place: u32) -> Option<Inside> {
    let tile = board.places.pos(Node(place)).add_scalar(-1);
    let first = board.layout.margin() - tile * TILE;
    let [start, end] = [first, first + board.layout.size].map(|it| it.map(|it| it.clamp(0, TILE) as u32));
    let below = |bit: u32| 1u64.checked_shl(bit).map_or(u64::MAX, |it| it - 1);
    let is_used = board.covers.get(place as usize).is_some_and(|&cover| cover != Cover::None);
    is_used.then(|| Inside { bits: below(end.x) & !below(start.x), rows: start.z as usize..end.z as usize })
}

impl Board {
    pub fn step(&mut self, scratch: &mut Scratch) {
        self.copy_edges();
        self.choose_tiles(scratch);
        scratch.tiles.resize(scratch.marks.len(), EMPTY);
        let (tiles, marks) = (&mut scratch.tiles[1..], &mut scratch.marks[1..]);
        if tiles.len() <= BATCH {
            advance(self, tiles, marks);
        } else {
            tiles
                .par_chunks_mut(BATCH)
                .zip(marks.par_chunks_mut(BATCH))
                .for_each(|(tiles, marks)| advance(self, tiles, marks));
        }
        self.marks.iter().for_each(|mark| self.slots[mark.0 as usize] = 0);
        (0..).zip(&scratch.marks).for_each(|(slot, mark)| self.slots[mark.0 as usize] = slot);
        std::mem::swap(&mut self.tiles, &mut scratch.tiles);
        std::mem::swap(&mut self.marks, &mut scratch.marks);
    }

    /// Puts a copy of each wrapping edge in the margin beyond the opposite one.
    fn copy_edges(&mut self) {
        let (size, margin) = (self.layout.size, self.layout.margin());
        for (axis, along) in
            [(0, 0..size.z), (2, -margin.x..size.x + margin.x)].into_iter().filter(|it| margin[it.0] == 1)
        {
            for (y, at) in (0..size.y).flat_map(|y| along.clone().map(move |at| (y, at))) {
                let cell = |across| if axis == 0 { Pos::new(across, y, at) } else { Pos::new(at, y, across) };
                self.put(cell(-1), self.bit(cell(size[axis] - 1)));
                self.put(cell(size[axis]), self.bit(cell(0)));
            }
        }
    }

    /// Those with life, and those that life touches.
    fn choose_tiles(&self, Scratch { marks, wanted, .. }: &mut Scratch) {
        let [across, layer] = [Pos::z(), Pos::y()].map(|step| self.places.node(step).0 as i32);
        let layers: &[i32] = if self.layout.size.y == 1 { &[0] } else { &[-1, 0, 1] };
        wanted.resize(self.slots.len(), false);
        marks.clear();
        marks.push((0, 0));
        let everywhere = 0..self.slots.len() as u32 * u32::from(self.layout.rule.fills());
        let living = || self.marks.iter().filter(|mark| mark.1 != 0);
        let mut want = |place: u32, reaches: bool| {
            // Nearly all are wanted already, so that is asked first, and the branch is foreseen.
            if !wanted[place as usize] && reaches && self.covers[place as usize] != Cover::None {
                wanted[place as usize] = true;
                marks.push((place, 0));
            }
        };
        everywhere.chain(living().map(|mark| mark.0)).for_each(|place| want(place, true));
        for &up in layers {
            for &(place, life) in living() {
                for (south, rows) in [(-1, NORTH), (0, ANY), (1, SOUTH)] {
                    for (east, columns) in [(-1, WEST), (0, ANY), (1, EAST)] {
                        want(
                            place.wrapping_add_signed(east + south * across + up * layer),
                            life & (rows | columns) == rows | columns,
                        );
                    }
                }
            }
        }
        marks.iter().for_each(|mark| wanted[mark.0 as usize] = false);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn advance(board: &Board, tiles: &mut [Tile], marks: &mut [(u32, u8)]) {
    let (rule, layer) = (board.layout.rule, board.places.node(Pos::y()).index());
    let [mut below, mut level, mut above] = [const { Sums([[0; _]; 2]) }; 3];
    for (Tile(next), (place, life)) in tiles.iter_mut().zip(marks) {
        let at = *place as usize;
        let own = &board.tiles[board.slots[at] as usize].0;
        sums(board, at, &mut level);
        if board.layout.size.y > 1 {
            sums(board, at - layer, &mut below);
            sums(board, at + layer, &mut above);
            let total = |z| add(add(digits(&below, z), digits(&level, z)), digits(&above, z));
            *next = decide(rule, own, &from_fn(total));
        } else if rule == LifeRule::CONWAY {
            for z in 0..ROWS {
                // With the cell itself, three are life and four keep it as it is.
                let [ones, twos, fours, ..] = digits(&level, z);
                next[z] = (ones & twos & !fours) | (own[z] & !ones & !twos & fours);
            }
        } else {
            *next = decide(rule, own, &from_fn(|z| digits(&level, z)));
        }
        if board.covers[at] != Cover::Whole
            && let Some(inside) = inside(board, *place)
        {
            (0..ROWS).for_each(|z| next[z] &= inside.row(z));
        }
        let any = next.iter().fold(0, |any, row| any | row);
        let found =
            [(any, ANY), (any & 1, WEST), (any >> 63, EAST), (next[0], NORTH), (next[ROWS - 1], SOUTH)];
        *life = found.into_iter().fold(0, |life, (bits, flag)| life | if bits != 0 { flag } else { 0 });
    }
}

/// For each row and those just beyond the tile, how many of a cell and its two neighbours along x are alive:
/// the ones, and the twos. The first row is at [`FIRST`], where it begins a cache line.
#[repr(align(64))]
struct Sums([[u64; ROWS + 2 * FIRST]; 2]);

const FIRST: usize = 8;

#[inline(always)]
fn sums(board: &Board, place: usize, Sums([ones, twos]): &mut Sums) {
    let (across, tile) =
        (board.places.0.x as usize, |place: usize| &board.tiles[board.slots[place] as usize].0);
    let band = |middle: usize| [tile(middle - 1), tile(middle), tile(middle + 1)];
    let sum = |[west, own, east]: [&Rows; 3], z: usize| {
        full_add(own[z] << 1 | west[z] >> 63, own[z], own[z] >> 1 | east[z] << 63)
    };
    let level = band(place);
    (ones[FIRST - 1], twos[FIRST - 1]) = sum(band(place - across), ROWS - 1);
    (ones[FIRST + ROWS], twos[FIRST + ROWS]) = sum(band(place + across), 0);
    for z in 0..ROWS {
        (ones[FIRST + z], twos[FIRST + z]) = sum(level, z);
    }
}

/// The binary digits of how many are alive in the 3×3 cells around each of a row's.
#[inline(always)]
fn digits(Sums([ones, twos]): &Sums, z: usize) -> [u64; 5] {
    let (one, carry) = full_add(ones[FIRST + z - 1], ones[FIRST + z], ones[FIRST + z + 1]);
    let (two, four) = full_add(twos[FIRST + z - 1], twos[FIRST + z], twos[FIRST + z + 1]);
    [one, two ^ carry, four ^ (two & carry), four & two & carry, 0]
}

#[inline(always)]
fn full_add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}

#[inline(always)]
fn add(one: [u64; 5], other: [u64; 5]) -> [u64; 5] {
    let mut carry = 0;
    from_fn(|place| {
        let digit;
        (digit, carry) = full_add(one[place], other[place], carry);
        digit
    })
}

/// The totals count each cell itself.
#[inline(always)]
fn decide(rule: LifeRule, own: &Rows, totals: &[[u64; 5]; ROWS]) -> Rows {
    let mut next = [0; ROWS];
    let everywhere = |bit: u32| 0u64.wrapping_sub((bit & 1).into());
    for total in (0..28).filter(|total| (rule.birth | rule.survival << 1) >> total & 1 == 1) {
        let (born, survives) = (everywhere(rule.birth >> total), everywhere(rule.survival << 1 >> total));
        for z in 0..ROWS {
            let differs =
                (0..5).fold(0, |differs, place| differs | (totals[z][place] ^ everywhere(total >> place)));
            next[z] |= !differs & ((born & !own[z]) | (survives & own[z]));
        }
    }
    next
}
