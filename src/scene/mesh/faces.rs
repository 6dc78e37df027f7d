//! Which faces of an excerpt's cubes or slabs show in one direction, how they are shaded, and which can merge.

use multiversion::multiversion;

use super::excerpt::{ALIKE, CUBE, Columns, Excerpt, FLOOR, INNER, OPAQUE, ROOF, STRIDES};
use super::shading::Shading;
use super::sheet::Sheet;
use crate::world::{Direction, Pos};

const HERE: Pos = Pos::new(0, 0, 0);

/// Of either the cubes or the floors' slabs. The direction is a constant, so that each gets its own code.
#[derive(Clone, Copy)]
pub struct Faces<'a, const WAY: usize, const IS_SLAB: bool>(pub &'a Excerpt);

impl<const WAY: usize, const IS_SLAB: bool> Faces<'_, WAY, IS_SLAB> {
    pub const WAY: Direction = Direction::ALL[WAY];
    /// Faces merge into rows along the first, and rows along the second.
    pub const AXES: [usize; 2] = [[0, 1], [2, 1], [0, 1], [2, 1], [0, 2], [0, 2]][WAY];

    /// From a cell to the one that its face looks into.
    #[inline(always)]
    pub fn front() -> Pos {
        let way = Self::WAY.vector();
        Pos::new(way.x, way.y - i32::from(IS_SLAB && Self::WAY != Direction::Down), way.z)
    }

    #[inline(always)]
    fn shown(self, column: usize) -> u32 {
        let (is, step) = (|sort, off| self.0.bits(sort, column, off), Self::WAY.vector());
        let (down, lesser) = (Pos::new(0, -1, 0), Pos::new(step.x.min(0), step.y.min(0), step.z.min(0)));
        let cubes = is(CUBE, HERE) & !is(OPAQUE, step) & !is(ALIKE + Self::WAY.axis(), lesser);
        match (IS_SLAB, Self::WAY) {
            (false, Direction::Up) => cubes & !is(FLOOR, step),
            (false, _) => cubes,
            (true, Direction::Up | Direction::Down) => is(FLOOR, HERE) & !is(OPAQUE, Self::front()),
            (true, _) => is(FLOOR, HERE) & !(is(FLOOR, step) | is(OPAQUE, down) | is(OPAQUE, Self::front())),
        }
    }

    /// The faces of see-through cubes that look into another cube.
    #[inline(always)]
    pub fn doubtful(self, column: usize) -> u32 {
        if IS_SLAB {
            0
        } else {
            self.0.bits(CUBE, column, Self::front()) & !self.0.bits(OPAQUE, column, HERE)
        }
    }

    /// The blocks around the one before each face, row by row. Seen from a wall, a floor or a ceiling shades like a block.
    #[inline(always)]
    fn around(self, column: usize) -> [u32; 8] {
        let ([along, across], mut around) = (Self::AXES, [0; 8]);
        for (place, bits) in [0, 1, 2, 3, 5, 6, 7, 8].into_iter().zip(&mut around) {
            let mut off = Self::front();
            off[along] += place % 3 - 1;
            off[across] += place / 3 - 1;
            *bits = self.0.bits(OPAQUE, column, off);
            if across == 1 && off.y != 0 {
                *bits |= self.0.bits(ROOF, column, Pos::new(off.x, off.y.max(0), off.z));
            }
        }
        around
    }
}

/// Finds those of some cells. Says whether there are any, and whether any are [`Faces::doubtful`].
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn find<const WAY: usize, const IS_SLAB: bool>(
    faces: Faces<WAY, IS_SLAB>,
    cells: &Columns,
    shown: &mut Columns,
) -> [bool; 2] {
    let (mut any, mut doubtful) = (0, 0);
    for column in INNER {
        shown[column] = cells[column] & faces.shown(column);
        (any, doubtful) = (any | shown[column], doubtful | shown[column] & faces.doubtful(column));
    }
    [any != 0, doubtful != 0]
}

/// Shades the faces that show, if need be evenly, and notes which can merge.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn survey<const WAY: usize, const IS_SLAB: bool>(
    faces: Faces<WAY, IS_SLAB>,
    is_even: bool,
    sheet: &mut Sheet,
    shading: &mut Shading,
) {
    let (Sheet { shown, joins, joined, .. }, axes) = (sheet, Faces::<WAY, IS_SLAB>::AXES);
    let mut steady = [*shown; 2];
    if is_even {
        shading.even(Direction::ALL[WAY] != Direction::Up);
    } else {
        INNER.for_each(|column| shading.set(column, faces.around(column)));
        for column in INNER {
            let [along, across] = shading.steady(column);
            (steady[0][column], steady[1][column]) = (shown[column] & along, shown[column] & across);
        }
    }
    let [steps, rises] = [axes.map(|axis| STRIDES[axis]), axes.map(|axis| usize::from(axis == 1))];
    for side in 0..2 {
        // Slabs do not touch those above them.
        let may = if IS_SLAB && axes[side] == 1 { 0 } else { u32::MAX };
        for column in INNER {
            let both = steady[side][column] & steady[side][column + steps[side]] >> rises[side];
            joins[side][column] = may & both & faces.0.bits(ALIKE + axes[side], column, HERE);
        }
    }
    for column in INNER {
        let either = |side: usize| joins[side][column] | joins[side][column - steps[side]] << rises[side];
        joined[column] = either(0) | either(1);
    }
}
