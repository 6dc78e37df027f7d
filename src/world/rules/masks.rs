//! Conditions worked out for a whole chunk at once, on one bit for each block.

use std::cell::OnceCell;

use super::{Around, Condition, Kinds};
use crate::world::{BlockId, CHUNK, CHUNK_CELLS, Grid, Pos};

const SIDE: usize = CHUNK as usize;
const ROWS: usize = SIDE * SIDE;
const PADDED: usize = SIDE + 2;

/// A row of blocks along x for each z, and then for each y.
pub type Mask = [u16; ROWS];
/// The same with a border of one block all round.
type Padded = [[u32; PADDED]; PADDED];

/// Where each kind of block is in one chunk.
#[derive(Default)]
pub struct Census(pub Vec<(BlockId, Mask)>);

impl Census {
    pub fn of(grid: &Grid, chunk: Pos) -> Self {
        let size = (grid.extent().0 - chunk * CHUNK).inf(&Pos::repeat(CHUNK)).map(|it| it as usize);
        let (cells, whole) =
            (grid.chunk(chunk).unwrap_or(&[BlockId(0); CHUNK_CELLS]), (u32::MAX >> (32 - size.x)) as u16);
        let (mut found, mut last): (Vec<(BlockId, Mask)>, _) = (Vec::new(), 0);
        for row in (0..size.y).flat_map(|y| y * SIDE..y * SIDE + size.z) {
            let (blocks, mut left) = (&cells.as_chunks::<SIDE>().0[row], whole);
            while left != 0 {
                let block = blocks[left.trailing_zeros() as usize];
                let same = left & (0..SIDE).fold(0, |bits, x| bits | u16::from(blocks[x] == block) << x);
                if found.get(last).is_none_or(|it| it.0 != block) {
                    last = found.iter().position(|it| it.0 == block).unwrap_or(found.len());
                    found.extend((last == found.len()).then_some((block, [0; ROWS])));
                }
                (found[last].1[row], left) = (same, left ^ same);
            }
        }
        Self(found)
    }
}

/// A condition's answer for every block. Most are the same for all, and cost nothing more.
#[derive(Clone)]
pub enum Truth {
    Always(bool),
    Where(Box<Mask>),
}

impl Truth {
    fn of(mask: Mask) -> Self {
        if mask.iter().fold(0, |any, row| any | row) == 0 {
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
                Self::of(std::array::from_fn(|row| one[row] & other[row]))
            }
            (Self::Where(one), Self::Where(other)) => {
                Self::of(std::array::from_fn(|row| one[row] | other[row]))
            }
        }
    }
}

/// One chunk among its neighbours.
pub struct Vicinity<'a> {
    /// In the order of x, then z, then y.
    censuses: [Option<&'a Census>; 27],
    lowest: i32,
    sets: &'a [Kinds],
    facts: u64,
    /// For each set, made when first needed. Absent if no such block is near.
    padded: Vec<OnceCell<Option<Box<Padded>>>>,
}

impl<'a> Vicinity<'a> {
    pub fn new(
        chunk: Pos,
        census: impl Fn(Pos) -> Option<&'a Census>,
        sets: &'a [Kinds],
        facts: u64,
    ) -> Self {
        let censuses = std::array::from_fn(|at| {
            census(chunk + Pos::new(at as i32 % 3 - 1, at as i32 / 9 - 1, at as i32 / 3 % 3 - 1))
        });
        Self { censuses, lowest: chunk.y * CHUNK, sets, facts, padded: vec![OnceCell::new(); sets.len()] }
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
                Truth::Where(mask) => Truth::of(mask.map(|row| !row)),
            },
            Condition::At { offset, kinds } => {
                self.padded(kinds).map_or(Truth::Always(false), |it| Truth::of(shifted(it, offset)))
            }
            Condition::Count { around, kinds, least, most } => self
                .padded(kinds)
                .map_or(Truth::Always(least == 0), |it| Truth::of(counted(it, around, least, most))),
            Condition::Height(low, high) => Truth::of(std::array::from_fn(|row| {
                u16::MAX * u16::from((low..=high).contains(&(self.lowest + (row / SIDE) as i32)))
            })),
            Condition::Fact(bit) => Truth::Always(self.facts >> bit & 1 == 1),
        }
    }

    fn padded(&self, kinds: usize) -> Option<&Padded> {
        let build = || {
            let mut padded: Option<Box<Padded>> = None;
            for (at, census) in self.censuses.iter().enumerate() {
                // Which of a neighbour's rows touch the chunk, and where they go.
                let span = |side: usize| [(SIDE - 1, 0, 1), (0, 1, SIDE), (0, SIDE + 1, 1)][side];
                let ((from_y, to_y, layers), (from_z, to_z, rows)) = (span(at / 9), span(at / 3 % 3));
                let (down, up) = [(SIDE, 1), (0, 1), (0, SIDE + 1)][at % 3];
                for (_, mask) in census.iter().flat_map(|it| &it.0).filter(|it| self.sets[kinds].has(it.0)) {
                    let padded = padded.get_or_insert_with(|| Box::new([[0; PADDED]; PADDED]));
                    for layer in 0..layers {
                        let from = &mask[(from_y + layer) * SIDE + from_z..][..rows];
                        let to = padded[to_y + layer][to_z..].iter_mut();
                        to.zip(from).for_each(|(to, &from)| *to |= u32::from(from) << up >> down);
                    }
                }
            }
            padded
        };
        self.padded[kinds].get_or_init(build).as_deref()
    }
}

fn shifted(padded: &Padded, offset: Pos) -> Mask {
    let ([x, y, z], mut mask) = ([offset.x, offset.y, offset.z].map(|it| (it + 1) as usize), [0; ROWS]);
    for (layer, from) in mask.as_chunks_mut::<SIDE>().0.iter_mut().zip(&padded[y..]) {
        layer.iter_mut().zip(&from[z..z + SIDE]).for_each(|(row, from)| *row = (from >> x) as u16);
    }
    mask
}

/// Adds the neighbours up with a mask for each binary digit of the sum.
fn counted(padded: &Padded, around: Around, least: u8, most: u8) -> Mask {
    let mut digits = [[0; ROWS]; 5];
    if least == 1 && usize::from(most) >= around.offsets().count() {
        around
            .offsets()
            .for_each(|it| digits[0].iter_mut().zip(shifted(padded, it)).for_each(|(any, row)| *any |= row));
        return digits[0];
    }
    for (added, offset) in (1u8..).zip(around.offsets()) {
        let mut carry = shifted(padded, offset);
        for digit in &mut digits[..=added.ilog2() as usize] {
            digit
                .iter_mut()
                .zip(&mut carry)
                .for_each(|(digit, carry)| (*digit, *carry) = (*digit ^ *carry, *digit & *carry));
        }
    }
    let at_least = |bound: u8| {
        (0..).zip(&digits).fold([u16::MAX; ROWS], |rest, (place, digit): (u8, _)| match bound >> place & 1 {
            1 => std::array::from_fn(|row| rest[row] & digit[row]),
            _ => std::array::from_fn(|row| rest[row] | digit[row]),
        })
    };
    let (enough, too_many) = (at_least(least.min(31)), at_least(most.min(30) + 1));
    std::array::from_fn(|row| enough[row] & !too_many[row])
}
