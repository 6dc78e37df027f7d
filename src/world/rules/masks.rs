//! Conditions worked out for a whole chunk at once, on one bit for each block.

use std::cell::OnceCell;

use multiversion::multiversion;

use super::{Around, Condition, Kinds};
use crate::world::{BlockId, CHUNK, CHUNK_CELLS, Grid, Pos};

const SIDE: usize = CHUNK as usize;
const COLUMNS: usize = SIDE * SIDE;
const PADDED: usize = SIDE + 2;

/// Among a chunk's 27, itself and those that share a face with it.
const BY_FACE: [usize; 7] = [4, 10, 12, 13, 14, 16, 22];

/// A column of blocks for each x, and then for each z. A chunk stores layers, so that whole layers go in at once.
pub type Mask = [u16; COLUMNS];
/// The same with a border of one block all round.
type Padded = [[u32; PADDED]; PADDED];

/// Where each kind of block is in one chunk.
#[derive(Default)]
pub struct Census(pub Vec<(BlockId, Mask)>);

impl Census {
    pub fn of(grid: &Grid, chunk: Pos) -> Self {
        let size = (grid.extent().0 - chunk * CHUNK).inf(&Pos::repeat(CHUNK)).map(|it| it as usize);
        let mut inside = [0; COLUMNS];
        inside.chunks_mut(SIDE).take(size.z).for_each(|row| row[..size.x].fill(u16::MAX >> (SIDE - size.y)));
        Self(sort(grid.chunk(chunk).unwrap_or(&[BlockId(0); CHUNK_CELLS]), inside))
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn sort(cells: &[BlockId; CHUNK_CELLS], mut left: Mask) -> Vec<(BlockId, Mask)> {
    let (mut found, mut first) = (Vec::with_capacity(8), 0);
    while let Some(skipped) = left[first..].iter().position(|&bits| bits != 0) {
        first += skipped;
        let (block, mut mask) =
            (cells[left[first].trailing_zeros() as usize * COLUMNS + first], [0; COLUMNS]);
        for column in 0..COLUMNS {
            let same =
                (0..SIDE).fold(0, |bits, y| bits | u16::from(cells[y * COLUMNS + column] == block) << y);
            (mask[column], left[column]) = (same & left[column], left[column] & !same);
        }
        found.push((block, mask));
    }
    found
}

/// A condition's answer for every block. Most are the same for all, and cost nothing more.
#[derive(Clone)]
pub enum Truth {
    Always(bool),
    Where(Box<Mask>),
}

impl Truth {
    fn of(mask: Mask) -> Self {
        if mask.iter().fold(0, |any, bits| any | bits) == 0 {
            Self::Always(false)
        } else {
            Self::Where(mask.into())
        }
    }

    pub fn within(&self, mask: &Mask) -> Option<Box<Mask>> {
        match self.clone().join(Self::Where((*mask).into()), true) {
            Self::Where(mask) => Some(mask),
            Self::Always(_) => None,
        }
    }

    /// Where `both` hold, or else where either does.
    fn join(self, other: Self, both: bool) -> Self {
        match (self, other) {
            (Self::Always(value), other) | (other, Self::Always(value)) => {
                if value == both {
                    other
                } else {
                    Self::Always(value)
                }
            }
            (Self::Where(one), Self::Where(other)) if both => {
                Self::of(std::array::from_fn(|at| one[at] & other[at]))
            }
            (Self::Where(one), Self::Where(other)) => Self::of(std::array::from_fn(|at| one[at] | other[at])),
        }
    }
}

/// One chunk among its neighbours.
pub struct Vicinity<'a> {
    /// In the order of y, then x, then z.
    censuses: [Option<&'a Census>; 27],
    lowest: i32,
    sets: &'a [Kinds],
    facts: u64,
    /// For each set, without and with the chunks that touch only along an edge; made when first needed.
    /// Absent if no such block is near.
    padded: Vec<[OnceCell<Option<Box<Padded>>>; 2]>,
}

impl<'a> Vicinity<'a> {
    pub fn new(
        chunk: Pos,
        census: impl Fn(Pos) -> Option<&'a Census>,
        sets: &'a [Kinds],
        facts: u64,
    ) -> Self {
        let censuses = std::array::from_fn(|at| {
            census(chunk + Pos::new(at as i32 / 3 % 3 - 1, at as i32 % 3 - 1, at as i32 / 9 - 1))
        });
        Self { censuses, lowest: chunk.y * CHUNK, sets, facts, padded: vec![Default::default(); sets.len()] }
    }

    pub fn judge(&self, condition: &Condition) -> Truth {
        match *condition {
            Condition::All(ref parts) | Condition::Any(ref parts) => {
                let both = matches!(condition, Condition::All(_));
                let joined = parts.iter().try_fold(Truth::Always(both), |so_far, part| {
                    match so_far.join(self.judge(part), both) {
                        Truth::Always(value) if value != both => None,
                        joined => Some(joined),
                    }
                });
                joined.unwrap_or(Truth::Always(!both))
            }
            Condition::Not(ref inner) => match self.judge(inner) {
                Truth::Always(value) => Truth::Always(!value),
                Truth::Where(mask) => Truth::of(mask.map(|bits| !bits)),
            },
            Condition::At { offset, kinds } => self
                .padded(kinds, offset.abs().sum() > 1)
                .map_or(Truth::Always(false), |it| Truth::of(shifted(it, offset))),
            Condition::Count { around, kinds, least, most } => self
                .padded(kinds, around != Around::Faces)
                .map_or(Truth::Always(least == 0), |it| Truth::of(counted(it, around, least, most))),
            Condition::Height(low, high) => Truth::of(
                [(0..CHUNK)
                    .fold(0, |bits, y| bits | u16::from((low..=high).contains(&(self.lowest + y))) << y);
                    COLUMNS],
            ),
            Condition::Fact(bit) => Truth::Always(self.facts >> bit & 1 == 1),
        }
    }

    fn padded(&self, kinds: usize, slants: bool) -> Option<&Padded> {
        self.padded[kinds][usize::from(slants)]
            .get_or_init(|| pad(&self.censuses, &self.sets[kinds], slants))
            .as_deref()
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn pad(censuses: &[Option<&Census>; 27], kinds: &Kinds, slants: bool) -> Option<Box<Padded>> {
    let mut padded: Option<Box<Padded>> = None;
    for (at, census) in censuses.iter().enumerate().filter(|it| slants || BY_FACE.contains(&it.0)) {
        // Which of a neighbour's columns touch the chunk, and where they go.
        let span = |side: usize| [(SIDE - 1, 0, 1), (0, 1, SIDE), (0, SIDE + 1, 1)][side];
        let ((from_z, to_z, rows), (from_x, to_x, columns)) = (span(at / 9), span(at / 3 % 3));
        let (down, up) = [(CHUNK, 1), (0, 1), (0, CHUNK + 1)][at % 3];
        for (_, mask) in census.map_or(&[][..], |it| &it.0).iter().filter(|it| kinds.has(it.0)) {
            let padded = padded.get_or_insert_with(|| Box::new([[0; PADDED]; PADDED]));
            let (rows, moved) = (
                padded[to_z..][..rows].iter_mut().zip(&mask.as_chunks::<SIDE>().0[from_z..]),
                |bits: u16| u32::from(bits) << up >> down,
            );
            if columns == 1 {
                rows.for_each(|(to, from)| to[to_x] |= moved(from[from_x]));
            } else {
                for (to, &from) in rows {
                    let row: [u32; SIDE] = std::array::from_fn(|x| to[x + 1] | moved(from[x]));
                    to[1..=SIDE].copy_from_slice(&row);
                }
            }
        }
    }
    padded
}

#[inline(always)]
fn shifted(padded: &Padded, offset: Pos) -> Mask {
    let ((x, y, z), mut mask) =
        (((offset.x + 1) as usize, offset.y + 1, (offset.z + 1) as usize), [0; COLUMNS]);
    for (row, from) in mask.as_chunks_mut::<SIDE>().0.iter_mut().zip(&padded[z..]) {
        row.iter_mut().zip(&from[x..x + SIDE]).for_each(|(column, from)| *column = (from >> y) as u16);
    }
    mask
}

/// Adds the neighbours up with a mask for each binary digit of the sum.
#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn counted(padded: &Padded, around: Around, least: u8, most: u8) -> Mask {
    let (mut digits, mut added) = ([[0; COLUMNS]; 5], 0u8);
    for offset in around.offsets() {
        let mut carry = shifted(padded, offset);
        added += 1;
        for digit in &mut digits[..=added.ilog2() as usize] {
            (0..COLUMNS)
                .for_each(|at| (digit[at], carry[at]) = (digit[at] ^ carry[at], digit[at] & carry[at]));
        }
    }
    // Whether the sum is at least a bound is settled from its lowest digit up.
    let bit = |bound: u8, place: usize| 0u16.wrapping_sub((bound.min(31) >> place & 1).into());
    let mut within = [0; COLUMNS];
    for (at, within) in within.iter_mut().enumerate() {
        let at_least = |bound| {
            (0..5).fold(u16::MAX, |rest, place| {
                (rest & digits[place][at]) | ((rest | digits[place][at]) & !bit(bound, place))
            })
        };
        *within = at_least(least) & !at_least(most.saturating_add(1));
    }
    within
}
