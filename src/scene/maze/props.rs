//! The items that lie about in a maze.

use std::collections::HashMap;

use super::Wardrobe;
use crate::content::{Item, ItemId, Light};
use crate::scene::terrain::{Terrain, chunks_in_view};
use crate::scene::{Pass, Posture, Scene, Sprite, SpriteKind, Vec3, foot, placed};
use crate::world::{CHUNK, Grid, Pos};

/// A bead floats this high.
pub const BEAD_HEIGHT: f32 = 0.23;

pub struct Stock<'a> {
    pub placed: &'a Grid<Option<ItemId>>,
    pub kinds: &'a [Item],
    /// For a shadow to fall on.
    pub has_ground: &'a dyn Fn(Pos) -> bool,
    pub lights_on: bool,
}

#[derive(Default)]
pub struct Props {
    /// Each chunk's items, and the revision that they were listed at.
    chunks: HashMap<Pos, (u64, Vec<(Pos, ItemId)>)>,
}

impl Props {
    /// Adds the items in view, and returns the lamps that shine into it, with their colours.
    pub fn add_to(
        &mut self,
        scene: &mut Scene,
        stock: &Stock,
        terrain: &Terrain,
        wardrobe: &Wardrobe,
        time: f32,
    ) -> Vec<(Pos, Light, Vec3)> {
        let (items, frustum, mut lamps) = (stock.placed, scene.camera.frustum(), Vec::new());
        let (focus, range) = (scene.camera.focus, scene.camera.range());
        for chunk in chunks_in_view(items, &scene.camera, 0..=items.extent().0.y - 1, false) {
            let listed = self.chunks.entry(chunk).or_insert((u64::MAX, Vec::new()));
            if listed.0 != items.chunk_revision(chunk) {
                let cells = items.extent().between(chunk * CHUNK, (chunk * CHUNK).add_scalar(CHUNK - 1));
                *listed = (
                    items.chunk_revision(chunk),
                    cells.filter_map(|cell| Some((cell, items.get(cell)?))).collect(),
                );
            }
            for &(cell, id) in listed.1.iter().filter(|it| terrain.sees(it.0)) {
                let (item, position) = (&stock.kinds[usize::from(id.0)], foot(cell));
                let depth = scene.spotlight.map_or(0.0, |floor| (floor - position.y).clamp(0.0, 1.0));
                let color = item.kind.color.vector() * (1.0 - 0.35 * depth);
                let light = item
                    .kind
                    .light
                    .filter(|light| frustum.shows(position, Vec3::new(*light.radius, 1.0, *light.radius)));
                lamps.extend(light.map(|light| (cell, light, color)));
                if !frustum.shows_cell(position) {
                    continue;
                }
                let own_time = time + (cell.x + cell.z) as f32 * 0.21;
                let opacity = ((range - (position - focus).norm()) / range * 4.0).clamp(0.0, 1.0);
                let mut sprite = |kind, height: f32, radius, opacity| {
                    scene.sprites.push(Sprite {
                        kind,
                        position: position + Vec3::y() * height,
                        radius,
                        color,
                        opacity,
                    });
                };
                if !item.kind.fixed && (stock.has_ground)(cell) {
                    sprite(
                        SpriteKind::Shadow,
                        0.02,
                        item.kind.bead.map_or(0.3, |radius| *radius * 1.5),
                        0.3 * opacity,
                    );
                }
                if let Some(radius) = item.kind.bead {
                    sprite(
                        SpriteKind::Bead,
                        BEAD_HEIGHT + (own_time * 3.0).sin() * 0.03,
                        *radius * (1.0 - 0.2 * depth),
                        opacity,
                    );
                }
                if let Some(figure) = item.kind.model.as_ref().and_then(|model| wardrobe.figure(model)) {
                    // A lamp keeps time with its beam, and stands still when it is off.
                    let time = if light.is_none() { own_time } else { time * f32::from(stock.lights_on) };
                    let tint = if light.is_some() && !stock.lights_on { color * 0.2 } else { color };
                    scene.draws.extend(figure.draws(
                        placed(position, item.facing.bearing()),
                        tint,
                        Pass::Figure,
                        Posture::idle(time),
                    ));
                }
            }
        }
        lamps
    }
}
