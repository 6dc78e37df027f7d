//! A board for Life and its relatives, kept as one bit a cell in tiles of 64×64. Empty tiles are not kept at all.

mod kernel;
mod rule;

use serde::{Deserialize, Serialize};

pub use self::kernel::Scratch;
pub use self::rule::LifeRule;
use super::{Extent, Pos};

pub const TILE: i32 = 64;

/// A row along x for each z.
pub type Rows = [u64; TILE as usize];

#[derive(Clone)]
#[repr(align(64))]
struct Tile(Rows);

const EMPTY: Tile = Tile([0; TILE as usize]);

/// All that a board is but its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// Y counts the layers.
    pub size: Pos,
    /// Along x and along z. Beyond any other edge all is dead.
    pub wraps: [bool; 2],
    /// The sides that its file has given bounds.
    pub walled: [bool; 2],
    pub rule: LifeRule,
}

/// What lies beyond two opposite sides of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// More of an endless plane, which the board has no room for.
    Open,
    /// Cells that never live. The edge is part of the pattern.
    Dead,
    /// The other side.
    Wrapping,
}

/// A board as it is stored and sent: each tile that has life, by its place among the tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedBoard {
    layout: Layout,
    tiles: Vec<(u32, Vec<u8>)>,
}

#[derive(Clone)]
pub struct Board {
    layout: Layout,
    /// In tiles, with a ring of unused ones all round.
    places: Extent,
    /// For each place, its slot in `tiles`. Slot zero stays empty.
    slots: Vec<u32>,
    covers: std::sync::Arc<[kernel::Cover]>,
    tiles: Vec<Tile>,
    /// For each slot: its place, and where in it there may be life.
    marks: Vec<(u32, u8)>,
}

impl std::fmt::Debug for Board {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.layout.fmt(out)
    }
}

impl Layout {
    /// The longest side of a board that is played on, and its most cells and layers.
    pub const MOST_SIDE: i32 = 8192;
    pub const MOST_CELLS: usize = 1 << 26;
    pub const MOST_LAYERS: i32 = 64;

    pub fn is_playable(&self) -> bool {
        self.size.min() >= 1
            && self.size.max() <= Self::MOST_SIDE
            && self.size.y <= Self::MOST_LAYERS
            && Extent(self.size).volume() <= Self::MOST_CELLS
    }

    /// Along x and along z. A rule that fills the void cannot have open edges.
    pub fn edges(&self) -> [Edge; 2] {
        [0, 1].map(|axis| {
            if self.wraps[axis] {
                Edge::Wrapping
            } else if self.walled[axis] || self.rule.fills() {
                Edge::Dead
            } else {
                Edge::Open
            }
        })
    }

    /// A wrapping edge has a spare cell beyond it, for a copy of the opposite edge.
    fn margin(&self) -> Pos {
        Pos::new(self.wraps[0].into(), 0, self.wraps[1].into())
    }
}

impl Board {
    pub fn new(layout: Layout) -> Self {
        let span = layout.size + layout.margin() * 2;
        let places = Extent::new((span.x + TILE - 1) / TILE + 2, span.y + 2, (span.z + TILE - 1) / TILE + 2);
        Self {
            layout,
            places,
            covers: kernel::covers(layout, places),
            slots: vec![0; places.volume()],
            tiles: vec![EMPTY],
            marks: vec![(0, 0)],
        }
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn extent(&self) -> Extent {
        Extent(self.layout.size)
    }

    /// The same cells under another rule, or with other edges.
    pub fn with(&self, rule: LifeRule, wraps: [bool; 2]) -> Self {
        let mut board = Self::new(Layout { rule, wraps, ..self.layout });
        self.runs().for_each(|(first, length)| board.fill(first, length));
        board
    }

    /// The same board with no open edges.
    pub fn walled_in(mut self) -> Self {
        self.layout.walled = [true; 2];
        self
    }

    pub fn get(&self, cell: Pos) -> bool {
        self.extent().contains(cell) && self.bit(cell)
    }

    /// Does nothing outside the board.
    pub fn set(&mut self, cell: Pos, alive: bool) {
        if self.extent().contains(cell) {
            self.put(cell, alive);
        }
    }

    /// Brings to life a run of cells along x, which must lie inside.
    pub fn fill(&mut self, mut cell: Pos, length: i32) {
        let end = cell.x + length;
        while cell.x < end {
            let (place, row, bit) = self.locate(cell);
            let count = (end - cell.x).min(TILE - bit as i32);
            self.tile_mut(place)[row] |= u64::MAX >> (TILE - count) << bit;
            cell.x += count;
        }
    }

    /// Brings to life the cells along x whose bits are set. They must lie inside.
    pub fn sow(&mut self, first: Pos, bits: u64) {
        let (place, row, bit) = self.locate(first);
        let spread = u128::from(bits) << bit;
        for (place, part) in
            [(place, spread as u64), (place + 1, (spread >> TILE) as u64)].into_iter().filter(|it| it.1 != 0)
        {
            self.tile_mut(place)[row] |= part;
        }
    }

    /// The tiles that it keeps.
    pub fn weight(&self) -> usize {
        self.tiles.len()
    }

    pub fn population(&self) -> u64 {
        self.tiles.iter().flat_map(|tile| tile.0).map(|row| u64::from(row.count_ones())).sum()
    }

    /// Every tile that may have life, with the cell of its first bit, in no order.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, &Rows)> {
        let corner = |place| {
            self.places.pos(super::Node(place)).add_scalar(-1).component_mul(&Pos::new(TILE, 1, TILE))
                - self.layout.margin()
        };
        self.marks
            .iter()
            .zip(&self.tiles)
            .filter(|it| it.0.1 != 0)
            .map(move |(mark, tile)| (corner(mark.0), &tile.0))
    }

    /// The same by layer, then from north to south, then from west to east.
    pub fn sorted_tiles(&self) -> Vec<(Pos, &Rows)> {
        let mut tiles: Vec<_> = self.tiles().collect();
        tiles.sort_unstable_by_key(|(corner, _)| (corner.y, corner.z, corner.x));
        tiles
    }

    /// Each row of a tile that has life, with the cell of its first bit, in no order.
    pub fn words(&self) -> impl Iterator<Item = (Pos, u64)> {
        let rows = self.tiles().flat_map(|(corner, rows)| {
            (0..).zip(rows).map(move |(z, &bits)| (corner + Pos::new(0, 0, z), bits))
        });
        rows.filter(|&(_, bits)| bits != 0)
    }

    /// The living cells as runs along x, each with its length, in no order. A run ends at the edge of a tile.
    pub fn runs(&self) -> impl Iterator<Item = (Pos, i32)> {
        self.words().flat_map(|(start, bits)| runs_in_word(start, bits))
    }

    /// The same in the order of reading: by layer, then by row, then from west to east.
    pub fn sorted_runs(&self) -> impl Iterator<Item = (Pos, i32)> {
        let tiles = self.sorted_tiles();
        let bands: Vec<_> =
            tiles.chunk_by(|(one, _), (other, _)| one.yz() == other.yz()).map(<[_]>::to_vec).collect();
        let words = bands.into_iter().flat_map(|band| {
            (0..TILE as usize * band.len()).map(move |index| {
                let (corner, rows) = band[index % band.len()];
                let z = index / band.len();
                (corner + Pos::new(0, 0, z as i32), rows[z])
            })
        });
        words.flat_map(|(start, bits)| runs_in_word(start, bits))
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.runs().flat_map(|(first, length)| (0..length).map(move |x| first + Pos::x() * x))
    }

    /// The lowest and the highest corner of what holds all life.
    pub fn bounds(&self) -> Option<(Pos, Pos)> {
        let ends = |(start, bits): (Pos, u64)| {
            (start + Pos::x() * bits.trailing_zeros() as i32, start + Pos::x() * bits.ilog2() as i32)
        };
        self.words().map(ends).reduce(|(low, high), (first, last)| (low.inf(&first), high.sup(&last)))
    }

    /// Equal boards pack alike.
    pub fn pack(&self) -> PackedBoard {
        let living = self.marks.iter().zip(&self.tiles).filter(|it| it.1.0 != EMPTY.0);
        let mut tiles: Vec<_> = living
            .map(|(mark, tile)| (mark.0, tile.0.iter().flat_map(|row| row.to_le_bytes()).collect()))
            .collect();
        tiles.sort_unstable();
        PackedBoard { layout: self.layout, tiles }
    }

    /// Gives nothing for a board that cannot be.
    pub fn unpack(packed: &PackedBoard) -> Option<Self> {
        let mut board = packed.layout.is_playable().then(|| Self::new(packed.layout))?;
        for (place, bytes) in &packed.tiles {
            let rows: &[[u8; 8]; TILE as usize] = bytes.as_chunks().0.try_into().ok()?;
            let inside = kernel::inside(&board, *place)?;
            *board.tile_mut(*place as usize) =
                std::array::from_fn(|z| u64::from_le_bytes(rows[z]) & inside.row(z));
        }
        Some(board)
    }

    /// A cell's place, row and bit. It may lie in the margin.
    fn locate(&self, cell: Pos) -> (usize, usize, u32) {
        let at = cell + self.layout.margin();
        (
            self.places.node(Pos::new(at.x / TILE, at.y, at.z / TILE).add_scalar(1)).index(),
            (at.z % TILE) as usize,
            (at.x % TILE) as u32,
        )
    }

    fn bit(&self, cell: Pos) -> bool {
        let (place, row, bit) = self.locate(cell);
        self.tiles[self.slots[place] as usize].0[row] >> bit & 1 == 1
    }

    fn put(&mut self, cell: Pos, alive: bool) {
        if self.bit(cell) != alive {
            let (place, row, bit) = self.locate(cell);
            self.tile_mut(place)[row] ^= 1 << bit;
        }
    }

    fn tile_mut(&mut self, place: usize) -> &mut Rows {
        if self.slots[place] == 0 {
            self.slots[place] = self.tiles.len() as u32;
            self.tiles.push(EMPTY);
            self.marks.push((place as u32, 0));
        }
        self.marks[self.slots[place] as usize].1 = u8::MAX;
        &mut self.tiles[self.slots[place] as usize].0
    }
}

/// The first cell and the length of each run of set bits.
fn runs_in_word(start: Pos, mut bits: u64) -> impl Iterator<Item = (Pos, i32)> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let first = bits.trailing_zeros();
        let length = (bits >> first).trailing_ones();
        bits &= bits.wrapping_add(1 << first);
        Some((start + Pos::new(first as i32, 0, 0), length as i32))
    })
}
