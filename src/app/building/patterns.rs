//! The library of patterns that a Life board's player stamps with.

use super::{Builder, Deed, Tool};
use crate::ui::Entry;

/// A larger pattern has no picture.
const MOST_DOTS: usize = 2000;

impl Builder {
    pub(super) fn patterns(&self) -> Vec<Entry<Deed>> {
        let entry = |(place, it): (usize, &crate::content::NamedStamp)| Entry {
            dots: it
                .stamp
                .cells
                .iter()
                .take_while(|_| it.stamp.cells.len() <= MOST_DOTS)
                .map(|it| it.0.xz())
                .collect(),
            title: it.title.clone(),
            about: it.about.clone(),
            lit: place == self.stamp && self.tool == Tool::Stamp,
            deed: Some(Deed::Stamp(place)),
            ..Entry::default()
        };
        self.stamps.iter().enumerate().map(entry).collect()
    }
}
