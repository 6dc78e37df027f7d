//! The figures that a level needs, each made once.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::content::{Level, Name};
use crate::scene::Figure;
use crate::scene::mesh::Workshop;

/// The model that is drawn over every monster to show its mood.
pub const MOODS: &str = "moods";

pub struct Wardrobe {
    figures: BTreeMap<Name, Rc<Figure>>,
}

impl Wardrobe {
    pub(super) fn new(level: &Level, workshop: &mut Workshop) -> Self {
        let moods = Name::from(MOODS);
        let orbs = level.catalog.orbs.values().map(|orb| &orb.model);
        let monsters = level
            .monsters
            .iter()
            .map(|it| &it.kind)
            .chain(level.catalog.monsters.values())
            .map(|kind| &kind.model);
        let items = level.items.iter().filter_map(|item| item.kind.model.as_ref());
        let mut figures = BTreeMap::new();
        for (name, model) in orbs
            .chain(monsters)
            .chain(items)
            .chain([&moods])
            .filter_map(|it| level.catalog.models.get_key_value(it))
        {
            figures.entry(name.clone()).or_insert_with(|| Rc::new(Figure::new(model, workshop)));
        }
        Self { figures }
    }

    pub fn figure(&self, model: &Name) -> Option<&Rc<Figure>> {
        self.figures.get(model)
    }
}
