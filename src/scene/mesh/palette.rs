//! A grid's materials by their blocks' ids, with what the mesher asks of each worked out once.

use std::collections::HashMap;
use std::ops::Deref;

use super::{Material, Surface, Vertex};
use crate::content::Rgb;

#[derive(Clone, Debug, Default)]
pub struct Palette {
    materials: Vec<Material>,
    pub(super) kinds: Vec<Kind>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Kind {
    /// A bit for each sort of an excerpt's columns that it is in.
    pub traits: u16,
    /// The same for blocks that look the same, so that their faces can merge. Never 0.
    pub look: u16,
    /// Of its cube's sides, top and cap, and of its floor. That of a part which it lacks is never used.
    pub paints: [Paint; 4],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    pub like: Vertex,
    /// Which of a chunk's meshes it goes in.
    pub mesh: usize,
}

impl FromIterator<Material> for Palette {
    fn from_iter<All: IntoIterator<Item = Material>>(materials: All) -> Self {
        let materials: Vec<Material> = materials.into_iter().collect();
        let mut looks = HashMap::new();
        let kind = |(id, it): (u16, &Material)| {
            let has_model = !it.model.iter().all(|mesh| mesh.is_empty());
            let sorts =
                [it.cube.is_some(), it.is_opaque(), it.floor.is_some(), it.has_opaque_floor(), has_model];
            let paint = |surface: Option<Surface>, solid| {
                let surface = surface.unwrap_or(Surface::plain(Rgb::WHITE));
                Paint { like: surface.sample(), mesh: if surface.is_opaque() { solid } else { 1 } }
            };
            let top = it.top.or(it.cube);
            Kind {
                traits: sorts.into_iter().rev().fold(0, |bits, has| bits << 1 | u16::from(has)),
                look: *looks.entry([it.cube, it.top, it.cap, it.floor]).or_insert(id + 1),
                paints: [paint(it.cube, 0), paint(top, 0), paint(it.cap.or(top), 2), paint(it.floor, 0)],
            }
        };
        Self { kinds: (0..).zip(&materials).map(kind).collect(), materials }
    }
}

impl Deref for Palette {
    type Target = [Material];

    fn deref(&self) -> &[Material] {
        &self.materials
    }
}
