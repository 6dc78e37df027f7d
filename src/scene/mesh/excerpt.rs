//! A chunk with a border of one cell, and what its blocks are as rows of bits.

use std::ops::RangeInclusive;

use multiversion::multiversion;

use super::Material;
use crate::world::{BlockId, CHUNK, Grid, Pos};

/// The sorts of row. A roof is a floor that nothing shows through.
pub const CUBE: usize = 0;
pub const OPAQUE: usize = 1;
pub const FLOOR: usize = 2;
pub const ROOF: usize = 3;
pub const MODEL: usize = 4;
const SORTS: usize = 5;

const SIDE: usize = CHUNK as usize;
/// This many lines lie between one layer's and the next's.
pub const PADDED: usize = SIDE + 2;
type Line = [BlockId; PADDED];

pub struct Excerpt {
    /// Both by y, and then by z. Outside the grid and the chosen layers there is nothing at all.
    blocks: [Line; PADDED * PADDED],
    rows: [[u32; SORTS]; PADDED * PADDED],
    /// A bit for each sort that occurs.
    sorts: u8,
}

impl Material {
    /// A bit for each sort of row that it is in.
    pub(super) fn traits(&self) -> u8 {
        let has_model = !self.model.iter().all(|mesh| mesh.is_empty());
        let sorts =
            [self.cube.is_some(), self.is_opaque(), self.floor.is_some(), self.has_opaque_floor(), has_model];
        sorts.into_iter().rev().fold(0, |bits, has| bits << 1 | u8::from(has))
    }
}

impl Excerpt {
    pub const EMPTY: Self = Self { blocks: [[BlockId(0); PADDED]; _], rows: [[0; SORTS]; _], sorts: 0 };

    /// The layers count from the chunk's lowest.
    pub fn fill(&mut self, grid: &Grid, materials: &[Material], chunk: Pos, layers: RangeInclusive<i32>) {
        let (origin, size, chunks) = (chunk * CHUNK, grid.extent().0, grid.chunk_extent());
        let near: [[_; 3]; 9] = std::array::from_fn(|at| {
            let beside = [-1, 0, 1].map(|x| chunk + Pos::new(x, at as i32 / 3 - 1, at as i32 % 3 - 1));
            beside.map(|it| chunks.contains(it).then(|| grid.chunk(it)).flatten())
        });
        let within = |axis: usize| (-origin[axis]).max(-1)..=(size[axis] - 1 - origin[axis]).min(CHUNK);
        let inside = within(0).fold(0, |bits, x| bits | 1 << (x + 1));
        for y in layers.filter(|y| within(1).contains(y)) {
            for z in within(2) {
                let [west, own, east] = near[((y + CHUNK) / CHUNK * 3 + (z + CHUNK) / CHUNK) as usize];
                let first = ((y & (CHUNK - 1)) * CHUNK + (z & (CHUNK - 1))) as usize * SIDE;
                let line = &mut self.blocks[place(Pos::new(0, y, z))];
                own.into_iter().for_each(|cells| line[1..=SIDE].copy_from_slice(&cells[first..first + SIDE]));
                line[0] = west.map_or(BlockId(0), |cells| cells[first + SIDE - 1]);
                line[SIDE + 1] = east.map_or(BlockId(0), |cells| cells[first]);
                self.rows[place(Pos::new(0, y, z))][0] = inside;
            }
        }
        self.sorts = sort(&self.blocks, &mut self.rows, materials);
    }

    pub fn has(&self, sort: usize) -> bool {
        self.sorts >> sort & 1 == 1
    }

    /// `x` counts from the border.
    #[inline(always)]
    pub fn block(&self, line: usize, x: usize) -> BlockId {
        self.blocks[line][x]
    }

    /// The lowest bit is the border's.
    #[inline(always)]
    pub fn row(&self, sort: usize, line: usize) -> u32 {
        self.rows[line][sort]
    }
}

/// The number of the line that a cell is in.
#[inline(always)]
pub fn place(cell: Pos) -> usize {
    ((cell.y + 1) * PADDED as i32 + cell.z + 1) as usize
}

/// Each line's first row comes with the bits of the cells that count. A line has few kinds of block, and each is
/// found along all of it at once.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn sort(lines: &[Line], rows: &mut [[u32; SORTS]], materials: &[Material]) -> u8 {
    // By the lowest bits of a block's id: the id, and for each sort of row all bits or none.
    let (mut known, mut sorts) = ([(u32::MAX, [0; SORTS]); 64], 0);
    for (line, rows) in lines.iter().zip(rows) {
        let mut left = std::mem::take(&mut rows[0]);
        while left != 0 {
            let block = line[left.trailing_zeros() as usize];
            let is = |x: usize| u32::from(line[x] == block) << x;
            let middle = (0..SIDE).fold(0u16, |bits, x| bits | if line[x + 1] == block { 1 << x } else { 0 });
            let (same, known) = (
                (is(0) | u32::from(middle) << 1 | is(SIDE + 1)) & left,
                &mut known[usize::from(block.0) % 64],
            );
            if known.0 != u32::from(block.0) {
                let traits = materials[usize::from(block.0)].traits();
                *known = (
                    block.0.into(),
                    std::array::from_fn(|sort| 0u32.wrapping_sub((traits >> sort & 1).into())),
                );
                sorts |= traits;
            }
            rows.iter_mut().zip(known.1).for_each(|(row, all)| *row |= same & all);
            left &= !same;
        }
    }
    sorts
}
