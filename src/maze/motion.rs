//! Gliding from cell to cell, in whole numbers. Orbs and monsters, masters and shadows all move by this.

use nalgebra::Vector3;
use serde::{Deserialize, Serialize};
use specs::{Component, VecStorage};

use crate::content::Start;
use crate::sim::Tick;
use crate::world::{Direction, Extent, Pos};

/// Offsets and speeds count in parts of a cell.
const CELL: i32 = 6000;
const HALF: i32 = CELL / 2;
/// Under half a cell a tick, so that nothing can pass through a cell unseen.
const TOP_SPEED: i32 = HALF - 300;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[storage(VecStorage)]
pub struct Motion {
    /// The one cell that it is in, for the rules.
    pub cell: Pos,
    /// From the cell's centre.
    pub offset: Pos,
    pub heading: Direction,
    /// A tick's travel.
    pub speed: i32,
    /// Always level.
    pub facing: Direction,
}

impl Motion {
    pub fn at(start: Start) -> Self {
        Self { cell: start.cell, offset: Pos::zeros(), heading: start.facing, speed: 0, facing: start.facing }
    }

    /// A speed in cells a second, as a tick's travel.
    pub fn pace(cells_a_second: f32) -> i32 {
        ((cells_a_second * (CELL / Tick::PER_SECOND as i32) as f32) as i32).min(TOP_SPEED)
    }

    /// A length in cells, as an offset.
    pub fn length(cells: f32) -> i32 {
        (cells * CELL as f32) as i32
    }

    /// The middle of its underside, in cells.
    pub fn position(&self) -> Vector3<f32> {
        self.cell.cast() + self.offset.cast() / CELL as f32 + Vector3::new(0.5, 0.0, 0.5)
    }

    /// Whether a master could have sent this.
    pub fn fits(&self, extent: Extent) -> bool {
        let near = self.offset.iter().all(|part| (-HALF..=HALF).contains(part));
        extent.contains(self.cell) && near && (0..=TOP_SPEED).contains(&self.speed)
    }

    /// Whether it is no further than `reach` from the centre of its cell along any axis.
    pub fn near_centre(&self, reach: i32) -> bool {
        self.offset.abs().max() <= reach
    }

    /// The same, seen from above.
    pub fn near_centre_line(&self, reach: i32) -> bool {
        self.offset.xz().abs().max() <= reach
    }

    /// Whether it can set off this way now. `open` tells the ways out of its cell, and it may be up to `corner`
    /// off the line that it turns onto.
    pub fn can_go(&self, way: Direction, corner: i32, open: impl Fn(Direction) -> bool) -> bool {
        let in_line =
            (0..3).all(|axis| axis == way.axis() || self.offset[axis].abs() <= corner.max(self.speed));
        let to_centre = way.axis() == self.heading.axis() && self.along(way) < 0;
        to_centre || (in_line && open(way))
    }

    /// Sets heading and speed for this tick. With no way to go it comes to rest at the next centre.
    pub fn steer(&mut self, way: Option<Direction>, speed: i32, open: impl Fn(Direction) -> bool) {
        let leaving = self.along(self.heading) > 0 && open(self.heading);
        let inward =
            Direction::ALL.into_iter().min_by_key(|&way| self.along(way)).filter(|&way| self.along(way) < 0);
        let onward = way.or(leaving.then_some(self.heading));
        self.heading = onward.or(inward).unwrap_or(self.heading);
        let to_centre = -self.along(self.heading);
        self.speed = if onward.is_some_and(open) { speed } else { speed.min(to_centre).max(0) };
    }

    /// One tick's travel. Any offset to the side shrinks at the same speed, which is what cuts a corner.
    pub fn coast(&mut self, extent: Extent) {
        let way = self.heading.vector();
        for axis in (0..3).filter(|&axis| axis != self.heading.axis()) {
            self.offset[axis] -= self.offset[axis].clamp(-self.speed, self.speed);
        }
        self.offset += way * self.speed;
        if self.along(self.heading) > HALF {
            self.offset -= way * CELL;
            self.cell = extent.wrap(self.cell + way);
        }
    }

    /// The cell that it was in a tick ago.
    pub fn previous_cell(&self, extent: Extent) -> Pos {
        let crossed = self.along(self.heading) - self.speed <= -HALF && self.speed > 0;
        if crossed { extent.wrap(self.cell - self.heading.vector()) } else { self.cell }
    }

    /// Takes the tick's travel as `steered`, and says whether shadows, which only coast, need to hear of it.
    pub fn advance(&mut self, mut steered: Self, extent: Extent) -> bool {
        let changed = steered != *self;
        steered.coast(extent);
        *self = steered;
        changed
    }

    fn along(&self, way: Direction) -> i32 {
        self.offset.dot(&way.vector())
    }
}
