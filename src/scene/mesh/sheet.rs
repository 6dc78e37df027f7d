//! Covers the faces that look one way with as few rectangles as a greedy sweep finds.
//!
//! A branch that goes by the shape of the ground is guessed wrong half of the time. So the lists here are made by writing
//! every candidate and counting only the good ones, and the many faces that merge with none take no branch at all.

use super::excerpt::{Columns, INNER, STRIDES};
use crate::world::CHUNK_CELLS;

pub struct Sheet {
    pub shown: Columns,
    /// For each of the two axes: the faces that can merge with the next one along it.
    pub joins: [Columns; 2],
    /// The faces that can merge with any.
    pub joined: Columns,
    rectangles: [Rectangle; CHUNK_CELLS],
}

#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Rectangle {
    /// Of its first face.
    pub column: u16,
    pub y: u8,
    pub size: [u8; 3],
}

/// Columns to come back to, in a ring.
struct Queue {
    columns: [u16; 512],
    end: usize,
}

impl Queue {
    #[inline(always)]
    fn add_if(&mut self, column: usize, is_due: bool) {
        self.columns[self.end % 512] = column as u16;
        self.end += usize::from(is_due);
    }

    #[inline(always)]
    fn get(&self, place: usize) -> Option<usize> {
        (place < self.end).then(|| self.columns[place % 512].into())
    }
}

impl Sheet {
    pub const EMPTY: Self = Self {
        shown: [0; _],
        joins: [[0; _]; _],
        joined: [0; _],
        rectangles: [Rectangle { column: 0, y: 0, size: [0; 3] }; _],
    };

    /// Uses up the faces. They merge into rows along the first axis, and rows along the second.
    #[inline(always)]
    pub fn cover(&mut self, axes: [usize; 2]) -> &mut [Rectangle] {
        let [mut all, mut again, mut joined] = [(); 3].map(|()| Queue { columns: [0; _], end: 0 });
        INNER.for_each(|column| all.add_if(column, self.shown[column] != 0));
        let (mut count, mut place) = (0, 0);
        // Takes a column's lowest face that merges with none, and says whether it has any that do merge.
        let mut pick = |column: usize, again: &mut Queue| {
            let (shown, lone) = (self.shown[column], self.shown[column] & !self.joined[column]);
            self.rectangles[count % CHUNK_CELLS] =
                Rectangle { column: column as u16, y: lone.trailing_zeros() as u8, size: [1; 3] };
            self.shown[column] ^= lone & lone.wrapping_neg();
            again.add_if(column, lone & lone.wrapping_sub(1) != 0);
            count += usize::from(lone != 0);
            shown != lone
        };
        for &column in &all.columns[..all.end] {
            joined.add_if(column.into(), pick(column.into(), &mut again));
        }
        while let Some(column) = again.get(place) {
            pick(column, &mut again);
            place += 1;
        }
        for &column in &joined.columns[..joined.end] {
            while self.shown[usize::from(column)] != 0 {
                self.rectangles[count] = self.take(axes, column.into());
                count += 1;
            }
        }
        &mut self.rectangles[..count]
    }

    /// Removes the rectangle that begins with a column's lowest face.
    #[inline(always)]
    fn take(&mut self, [along, across]: [usize; 2], column: usize) -> Rectangle {
        let (Self { shown, joins: [wide, deep], .. }, step, stride) = (self, STRIDES[along], STRIDES[across]);
        let (y, rise, mut size) = (shown[column].trailing_zeros(), u32::from(across == 1), [1; 3]);
        // Clears a face, and tells where the faces of its column can be joined by those of the next row.
        let clear = |shown: &mut Columns, at: usize, bit: u32| {
            shown[at] &= !bit;
            deep[at] & shown[at + stride] >> rise
        };
        let (mut first, mut last, mut bit) = (column, column, 1 << y);
        let mut onward = clear(shown, first, bit);
        while wide[last] & shown[last + step] & bit != 0 {
            (last, size[along]) = (last + step, size[along] + 1);
            onward &= clear(shown, last, bit);
        }
        while onward & bit != 0 {
            (first, last, bit, size[across]) = (first + stride, last + stride, bit << rise, size[across] + 1);
            let mut at = first;
            while at <= last {
                (onward, at) = (onward & clear(shown, at, bit), at + step);
            }
        }
        Rectangle { column: column as u16, y: y as u8, size }
    }
}
