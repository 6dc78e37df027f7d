//! Undo and redo, without limit. A step holds what it has replaced, so making it again is the same as taking it back.

use std::collections::BTreeMap;

use crate::content::schema::Keys;
use crate::content::{Cell, Sheet};

#[derive(Default)]
pub struct Change {
    pub cells: BTreeMap<[i32; 3], Cell>,
    pub head: Option<Keys>,
    /// A change of size replaces all cells.
    pub sheet: Option<Sheet>,
}

impl Change {
    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.cells.values_mut().chain(self.sheet.iter_mut().flat_map(Sheet::cells_mut))
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.head.is_none() && self.sheet.is_none()
    }
}

#[derive(Default)]
pub struct History {
    /// Each with a number that no other step has had.
    steps: Vec<(u64, Change)>,
    /// How many of them are in force.
    done: usize,
    made: u64,
}

impl History {
    pub fn state(&self) -> u64 {
        self.steps[..self.done].last().map_or(0, |step| step.0)
    }

    pub fn can_retrace(&self) -> [bool; 2] {
        [self.done > 0, self.done < self.steps.len()]
    }

    pub fn push(&mut self, change: Change) {
        self.steps.truncate(self.done);
        (self.done, self.made) = (self.done + 1, self.made + 1);
        self.steps.push((self.made, change));
    }

    /// Of all steps.
    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.steps.iter_mut().flat_map(|step| step.1.cells_mut())
    }

    /// The step to take back, or else the one to make again.
    pub fn retrace(&mut self, back: bool) -> Option<&mut Change> {
        let place = if back { self.done.checked_sub(1)? } else { self.done };
        let step = self.steps.get_mut(place)?;
        self.done = place + usize::from(!back);
        Some(&mut step.1)
    }
}
