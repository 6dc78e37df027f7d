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
const ALL: [usize; 27] =
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26];

/// A column of blocks for each x, and then for each z. A chunk stores layers, so that whole layers go in at once.
pub type Mask = [u16; COLUMNS];
/// The same with a border of one column all round: of the chunks below, of those at the same height, and of those above.
/// A neighbour's column is always the same number of places away.
type Padded = [[u16; PADDED * PADDED + 2]; 3];
/// The places there of a chunk's own rows, borders included.
const SPAN: usize = SIDE * PADDED;

/// Where each kind of block is in one chunk.
pub struct Census {
    pub kinds: Vec<(BlockId, Mask)>,
    summary: Summary,
    /// For each bit of the summary, the place of its first kind.
    places: [u16; 128],
}

impl Default for Census {
    fn default() -> Self {
        Self { kinds: Vec::new(), summary: 0, places: [0; _] }
    }
}

/// A bit for each of some kinds of block, where all from the last on share one. Two that share no bit share no kind.
pub type Summary = u128;

fn bit(block: usize) -> Summary {
    1 << block.min(127)
}

impl Kinds {
    pub(super) fn summary(&self) -> Summary {
        let listed = self.listed.iter().enumerate().filter(|it| *it.1).map(|it| bit(it.0));
        listed.fold(if self.rest { !(bit(self.listed.len()) - 1) } else { 0 }, |bits, bit| bits | bit)
    }
}

impl Census {
    pub fn of(grid: &Grid, chunk: Pos) -> Self {
        let mut census = Self::default();
        census.take(grid, chunk);
        census
    }

    /// Counts afresh.
    pub fn take(&mut self, grid: &Grid, chunk: Pos) {
        let size = (grid.extent().0 - chunk * CHUNK).inf(&Pos::repeat(CHUNK)).map(|it| it as usize);
        let mut inside = [0; COLUMNS];
        inside.chunks_mut(SIDE).take(size.z).for_each(|row| row[..size.x].fill(u16::MAX >> (SIDE - size.y)));
        self.kinds.clear();
        match grid.chunk(chunk) {
            Some(cells) => sort(cells, inside, &mut self.kinds),
            None => self.kinds.push((BlockId(0), inside)),
        }
        self.summary = 0;
        for (place, (block, _)) in self.kinds.iter().enumerate().rev() {
            self.summary |= bit(block.0.into());
            self.places[usize::from(block.0).min(127)] = place as u16;
        }
    }

    /// Where any of some kinds is, if anywhere. Several are joined in `room`.
    #[inline(always)]
    fn find<'a>(&'a self, (kinds, summary): &(Kinds, Summary), room: &'a mut Mask) -> Option<&'a Mask> {
        let common = self.summary & summary;
        let first = &self.kinds.get(usize::from(*self.places.get(common.trailing_zeros() as usize)?))?.1;
        if common.is_power_of_two() && common != bit(usize::MAX) {
            return Some(first);
        }
        *room = [0; _];
        for (_, mask) in self.kinds.iter().filter(|it| kinds.has(it.0)) {
            room.iter_mut().zip(mask).for_each(|(column, more)| *column |= more);
        }
        Some(room)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn sort(cells: &[BlockId; CHUNK_CELLS], mut left: Mask, found: &mut Vec<(BlockId, Mask)>) {
    let mut first = 0;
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
}

/// A condition's answer for every block. Most are the same for all, and cost nothing more.
#[derive(Clone)]
pub enum Truth {
    Always(bool),
    Where(Box<Mask>),
}

fn is_empty(mask: &Mask) -> bool {
    mask.iter().fold(0, |any, bits| any | bits) == 0
}

impl Truth {
    fn of(mask: Mask) -> Self {
        if is_empty(&mask) { Self::Always(false) } else { Self::Where(mask.into()) }
    }

    /// Calls back with the column and the height of each block of a mask that it holds for.
    pub fn each_within(&self, mask: &Mask, mut each: impl FnMut(u32, u32)) {
        let joined: Mask = match self {
            Self::Always(false) => return,
            Self::Always(true) => *mask,
            Self::Where(own) => std::array::from_fn(|at| own[at] & mask[at]),
        };
        // Four columns at a time.
        for (first, columns) in (0..).step_by(4).zip(joined.as_chunks::<4>().0) {
            let mut left = columns.iter().rev().fold(0, |bits, &column| bits << SIDE | u64::from(column));
            while left != 0 {
                each(first + left.trailing_zeros() / CHUNK as u32, left.trailing_zeros() % CHUNK as u32);
                left &= left - 1;
            }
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
            (Self::Where(mut one), Self::Where(other)) => {
                one.iter_mut()
                    .zip(*other)
                    .for_each(|(one, other)| *one = if both { *one & other } else { *one | other });
                if is_empty(&one) { Self::Always(false) } else { Self::Where(one) }
            }
        }
    }
}

/// One chunk among its neighbours.
pub struct Vicinity<'a> {
    /// In the order of y, then x, then z.
    censuses: [Option<&'a Census>; 27],
    lowest: i32,
    sets: &'a [(Kinds, Summary)],
    /// Of all the censuses.
    present: Summary,
    facts: u64,
    /// For each set, without and with the chunks that touch only along an edge; made when first needed.
    /// Absent if no such block is near.
    padded: Vec<[OnceCell<Option<Box<Padded>>>; 2]>,
}

impl<'a> Vicinity<'a> {
    pub fn new(
        chunk: Pos,
        census: impl Fn(Pos) -> Option<&'a Census>,
        sets: &'a [(Kinds, Summary)],
        facts: u64,
    ) -> Self {
        let censuses: [Option<&Census>; 27] = std::array::from_fn(|at| {
            census(chunk + Pos::new(at as i32 / 3 % 3 - 1, at as i32 % 3 - 1, at as i32 / 9 - 1))
        });
        let present = censuses.iter().flatten().fold(0, |bits, census| bits | census.summary);
        Self {
            censuses,
            present,
            lowest: chunk.y * CHUNK,
            sets,
            facts,
            padded: vec![Default::default(); sets.len()],
        }
    }

    /// The answer need be right only for the blocks that are `asked` about.
    pub fn judge(&self, condition: &Condition, asked: &Mask) -> Truth {
        match *condition {
            Condition::All(ref parts) | Condition::Any(ref parts) => {
                let both = matches!(condition, Condition::All(_));
                let joined = parts.iter().try_fold(Truth::Always(both), |so_far, part| {
                    match so_far.join(self.judge(part, asked), both) {
                        Truth::Always(value) if value != both => None,
                        Truth::Where(mask)
                            if both && mask.iter().zip(asked).fold(0, |any, (a, b)| any | a & b) == 0 =>
                        {
                            None
                        }
                        joined => Some(joined),
                    }
                });
                joined.unwrap_or(Truth::Always(!both))
            }
            Condition::Not(ref inner) => match self.judge(inner, asked) {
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
        self.padded.get(kinds).filter(|_| self.sets[kinds].1 & self.present != 0)?[usize::from(slants)]
            .get_or_init(|| pad(&self.censuses, &self.sets[kinds], slants))
            .as_deref()
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn pad(censuses: &[Option<&Census>; 27], set: &(Kinds, Summary), slants: bool) -> Option<Box<Padded>> {
    let (mut padded, mut room): (Option<Box<Padded>>, Mask) = (None, [0; _]);
    for &at in if slants { &ALL[..] } else { &BY_FACE } {
        let Some(mask) = censuses[at].and_then(|it| it.find(set, &mut room)) else { continue };
        // Which of a neighbour's columns touch the chunk, and where they go.
        let span = |side: usize| [(SIDE - 1, 0, 1), (0, 1, SIDE), (0, SIDE + 1, 1)][side];
        let ((from_z, to_z, rows), (from_x, to_x, columns)) = (span(at / 9), span(at / 3 % 3));
        let layer = &mut padded.get_or_insert_with(|| Box::new([[0; _]; 3]))[at % 3];
        let rows = layer.as_chunks_mut::<PADDED>().0[to_z..][..rows]
            .iter_mut()
            .zip(&mask.as_chunks::<SIDE>().0[from_z..]);
        if columns == 1 {
            rows.for_each(|(to, from)| to[to_x] = from[from_x]);
        } else {
            rows.for_each(|(to, from)| to[1..=SIDE].copy_from_slice(from));
        }
    }
    padded
}

/// The neighbours of one column's blocks. Each part of the offset is one greater than it would be.
#[inline(always)]
fn neighbours(padded: &Padded, [x, y, z]: [usize; 3], place: usize) -> u16 {
    let at = z * PADDED + x + place;
    match y {
        0 => padded[1][at] << 1 | padded[0][at] >> 15,
        1 => padded[1][at],
        _ => padded[1][at] >> 1 | padded[2][at] << 15,
    }
}

/// One plain loop over all places, borders too, becomes vector code. Then the borders are dropped.
#[inline(always)]
fn for_all(column: impl Fn(usize) -> u16) -> Mask {
    let (mut all, mut mask) = ([0; SPAN], [0; COLUMNS]);
    for (place, bits) in all.iter_mut().enumerate() {
        *bits = column(place);
    }
    for (to, from) in mask.as_chunks_mut::<SIDE>().0.iter_mut().zip(all.as_chunks::<PADDED>().0) {
        to.copy_from_slice(&from[..SIDE]);
    }
    mask
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn shifted(padded: &Padded, offset: Pos) -> Mask {
    let [x, y, z] = <[i32; 3]>::from(offset).map(|it| (it + 1).clamp(0, 2) as usize);
    match y {
        0 => for_all(
            #[inline(always)]
            |place| neighbours(padded, [x, 0, z], place),
        ),
        1 => for_all(
            #[inline(always)]
            |place| neighbours(padded, [x, 1, z], place),
        ),
        _ => for_all(
            #[inline(always)]
            |place| neighbours(padded, [x, 2, z], place),
        ),
    }
}

/// A number for each of a column's blocks, with a word for each binary digit, the lowest first.
type Sum = [u16; 5];

#[inline(always)]
fn plus(one: Sum, other: Sum) -> Sum {
    let (mut sum, mut carry) = ([0; 5], 0);
    for digit in 0..5 {
        let (either, both) = (one[digit] ^ other[digit], one[digit] & other[digit]);
        (sum[digit], carry) = (either ^ carry, both | either & carry);
    }
    sum
}

#[inline(always)]
fn of_three(a: u16, b: u16, c: u16) -> Sum {
    [a ^ b ^ c, a & b | c & (a ^ b), 0, 0, 0]
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn counted(padded: &Padded, around: Around, least: u8, most: u8) -> Mask {
    // For each digit, all bits if a bound lacks it.
    let lacks = |bound: u8| -> Sum {
        std::array::from_fn(|digit| u16::from(bound.min(31) >> digit & 1).wrapping_sub(1))
    };
    let bounds = [lacks(least), lacks(most.saturating_add(1))];
    match around {
        Around::Faces => for_all(
            #[inline(always)]
            |place| within(faces(padded, place), &bounds),
        ),
        Around::Plane => for_all(
            #[inline(always)]
            |place| within(ring(padded, 1, 0, place), &bounds),
        ),
        Around::All => for_all(
            #[inline(always)]
            |place| {
                let [below, above] =
                    [neighbours(padded, [1, 0, 1], place), neighbours(padded, [1, 2, 1], place)];
                let outer = plus(ring(padded, 0, below, place), ring(padded, 2, above, place));
                within(plus(outer, ring(padded, 1, 0, place)), &bounds)
            },
        ),
    }
}

#[inline(always)]
fn faces(padded: &Padded, place: usize) -> Sum {
    let [west, below, north] = [
        neighbours(padded, [0, 1, 1], place),
        neighbours(padded, [1, 0, 1], place),
        neighbours(padded, [1, 1, 0], place),
    ];
    let [east, above, south] = [
        neighbours(padded, [2, 1, 1], place),
        neighbours(padded, [1, 2, 1], place),
        neighbours(padded, [1, 1, 2], place),
    ];
    plus(of_three(west, below, north), of_three(east, above, south))
}

/// The eight neighbours in a layer, and one more.
#[inline(always)]
fn ring(padded: &Padded, y: usize, more: u16, place: usize) -> Sum {
    let north = of_three(
        neighbours(padded, [0, y, 0], place),
        neighbours(padded, [1, y, 0], place),
        neighbours(padded, [2, y, 0], place),
    );
    let south = of_three(
        neighbours(padded, [0, y, 2], place),
        neighbours(padded, [1, y, 2], place),
        neighbours(padded, [2, y, 2], place),
    );
    plus(
        plus(north, south),
        of_three(neighbours(padded, [0, y, 1], place), more, neighbours(padded, [2, y, 1], place)),
    )
}

/// Whether a sum is at least a bound is settled from its lowest digit up.
#[inline(always)]
fn within(sum: Sum, [least, beyond]: &[Sum; 2]) -> u16 {
    let (mut reaches, mut exceeds) = (u16::MAX, u16::MAX);
    for digit in 0..5 {
        reaches = reaches & sum[digit] | (reaches | sum[digit]) & least[digit];
        exceeds = exceeds & sum[digit] | (exceeds | sum[digit]) & beyond[digit];
    }
    reaches & !exceeds
}
