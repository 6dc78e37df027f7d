//! A chunk with a border of one cell, and what its blocks are as columns of bits.
//!
//! A column is one word, with a bit for each height. Whatever is asked of all columns is then a plain loop over words,
//! which the compiler turns into vector code.

use std::ops::{Range, RangeInclusive};

use multiversion::multiversion;

use super::palette::{Kind, Palette};
use crate::world::{BlockId, CHUNK, CHUNK_CELLS, Grid, Pos};

/// The sorts of column. A roof is a floor that nothing shows through.
pub const CUBE: usize = 0;
pub const OPAQUE: usize = 1;
pub const FLOOR: usize = 2;
pub const ROOF: usize = 3;
pub const MODEL: usize = 4;
/// For each axis: the cells that look just like the next along it.
pub const ALIKE: usize = 5;
const SORTS: usize = ALIKE + 3;

const SIDE: usize = CHUNK as usize;
const PADDED: usize = SIDE + 2;
/// From a column to the next along each axis.
pub const STRIDES: [usize; 3] = [1, 0, PADDED];
/// The columns, rounded up to whole vectors.
pub const COLUMNS: usize = (PADDED * PADDED).next_multiple_of(32);
/// The columns that hold all of the chunk's, in whole vectors.
pub const INNER: Range<usize> = PADDED + 1..PADDED * (SIDE + 1) + 1;
/// What lies outside the grid and the chosen layers. Unlike air, it has no material.
const NOTHING: BlockId = BlockId(u16::MAX);

pub type Columns = [u32; COLUMNS];

#[repr(C, align(64))]
pub struct Excerpt {
    blocks: [[BlockId; COLUMNS]; PADDED],
    /// The lowest bit is the border's.
    bits: [Columns; SORTS],
    /// A bit for each sort that occurs.
    sorts: u16,
}

impl Excerpt {
    #[inline(always)]
    pub fn empty() -> Self {
        Self { blocks: [[NOTHING; COLUMNS]; _], bits: [[0; COLUMNS]; _], sorts: 0 }
    }

    /// The layers count from the chunk's lowest.
    pub fn fill(&mut self, grid: &Grid, palette: &Palette, chunk: Pos, layers: RangeInclusive<i32>) {
        static BLANKS: [[BlockId; CHUNK_CELLS]; 2] = [[BlockId(0); _], [NOTHING; _]];
        let (origin, size, chunks) = (chunk * CHUNK, grid.extent().0, grid.chunk_extent());
        let cells = |it| if chunks.contains(it) { grid.chunk(it).unwrap_or(&BLANKS[0]) } else { &BLANKS[1] };
        let near =
            [-1, 0, 1].map(|y| [-1, 0, 1].map(|z| [-1, 0, 1].map(|x| cells(chunk + Pos::new(x, y, z)))));
        let ends = (size - origin).map(|left| (left as usize + 1).min(PADDED));
        for y in layers.map(|y| (y + 1) as usize).filter(|&y| y < ends.y) {
            let (lines, _) = self.blocks[y].as_chunks_mut::<PADDED>();
            let (near, first) = (near[y.div_ceil(SIDE)], (y + SIDE - 1) % SIDE * SIDE);
            let mut copy = |line: usize, [west, own, east]: [&[BlockId; CHUNK_CELLS]; 3], z: usize| {
                let at = (first + z) * SIDE;
                lines[line][1..=SIDE].copy_from_slice(&own[at..at + SIDE]);
                (lines[line][0], lines[line][SIDE + 1]) = (west[at + SIDE - 1], east[at]);
            };
            copy(0, near[0], SIDE - 1);
            copy(SIDE + 1, near[2], 0);
            (0..SIDE).for_each(|z| copy(z + 1, near[1], z));
            // A grid can end within a chunk.
            if ends.x.min(ends.z) <= SIDE {
                lines.iter_mut().for_each(|line| line[ends.x..].fill(NOTHING));
                lines[ends.z..].fill([NOTHING; _]);
            }
        }
        sort(self, palette);
    }

    pub fn has(&self, sort: usize) -> bool {
        self.sorts >> sort & 1 == 1
    }

    #[inline(always)]
    pub fn block(&self, column: usize, y: i32) -> BlockId {
        self.blocks[(y + 1) as usize][column]
    }

    /// For each cell of a column, from the chunk's lowest: whether the cell at an offset from it is of a sort.
    #[inline(always)]
    pub fn bits(&self, sort: usize, column: usize, off: Pos) -> u32 {
        self.bits[sort][beside(column, off)] >> (1 + off.y)
    }
}

/// The column that a cell is in.
#[inline(always)]
pub fn column(cell: Pos) -> usize {
    beside(PADDED + 1, cell)
}

#[inline(always)]
pub fn beside(column: usize, off: Pos) -> usize {
    column.wrapping_add_signed(off.x as isize + PADDED as isize * off.z as isize)
}

#[inline(always)]
pub fn cell(column: usize, y: i32) -> Pos {
    Pos::new((column as u32 % PADDED as u32) as i32 - 1, y, (column as u32 / PADDED as u32) as i32 - 1)
}

/// The heights whose bits are set.
#[inline(always)]
pub fn ones(mut bits: u32) -> impl Iterator<Item = i32> {
    (0..bits.count_ones()).map(move |_| {
        let lowest = bits.trailing_zeros() as i32;
        bits &= bits - 1;
        lowest
    })
}

/// A layer has few kinds of block. They are taken in rising order, and each is found all over the layer at once.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn sort(Excerpt { blocks, bits, sorts }: &mut Excerpt, palette: &Palette) {
    let mut below = [0u16; COLUMNS + 32];
    for (y, blocks) in blocks.iter().enumerate() {
        let (mut traits, mut looks, mut found) = ([0u16; COLUMNS], [0u16; COLUMNS + 32], 0);
        let mut kind = blocks.iter().fold(NOTHING.0, |least, it| least.min(it.0));
        while kind != NOTHING.0 {
            let (&Kind { traits: own, look, .. }, mut gap) = (&palette.kinds[usize::from(kind)], u16::MAX);
            for at in 0..COLUMNS {
                let is = 0u16.wrapping_sub((blocks[at].0 == kind).into());
                (traits[at], looks[at]) = (traits[at] | own & is, looks[at] | look & is);
                gap = gap.min(blocks[at].0.wrapping_sub(kind + 1));
            }
            (kind, found) = (kind + 1 + gap, found | own);
        }
        let mark = |bits: &mut u32, is: bool| *bits |= if is { 1 << y } else { 0 };
        for (sort, bits) in bits[..ALIKE].iter_mut().enumerate().filter(|it| found >> it.0 & 1 == 1) {
            (0..COLUMNS).for_each(|at| mark(&mut bits[at], traits[at] & 1 << sort != 0));
        }
        if found & (1 << CUBE | 1 << FLOOR) != 0 {
            for at in 0..COLUMNS {
                mark(&mut bits[ALIKE][at], looks[at] == looks[at + 1]);
                bits[ALIKE + 1][at] |= if looks[at] == below[at] { 1 << y >> 1 } else { 0 };
                mark(&mut bits[ALIKE + 2][at], looks[at] == looks[at + PADDED]);
            }
        }
        (below, *sorts) = (looks, *sorts | found);
    }
}
