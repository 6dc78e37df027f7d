//! The figures that a level needs, each made once.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::mesh::Workshop;
use super::{Draw, Figure, Mat4, Pass, Posture, Vec3};
use crate::content::Name;

pub struct Wardrobe {
    figures: BTreeMap<Name, Rc<Figure>>,
}

impl Wardrobe {
    /// Holds every orb too. A model that the data lacks is left out.
    pub(super) fn new<'a>(models: impl Iterator<Item = &'a Name>, workshop: &mut Workshop) -> Self {
        let (catalog, mut figures) = (workshop.catalog, BTreeMap::new());
        let orbs = catalog.orbs.values().map(|orb| catalog.models.get_key_value(&orb.model));
        for (name, model) in orbs.chain(models.map(|name| catalog.models.get_key_value(name))).flatten() {
            figures.entry(name.clone()).or_insert_with(|| Rc::new(Figure::new(model, workshop)));
        }
        Self { figures }
    }

    pub fn figure(&self, model: &Name) -> Option<&Rc<Figure>> {
        self.figures.get(model)
    }

    /// [`Figure::draws`], or nothing for a model that it lacks.
    pub(super) fn draws(
        &self,
        model: &Name,
        place: Mat4,
        tint: Vec3,
        pass: Pass,
        posture: Posture,
    ) -> impl Iterator<Item = Draw> {
        self.figure(model).into_iter().flat_map(move |figure| figure.draws(place, tint, pass, posture))
    }
}
