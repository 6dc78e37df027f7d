//! A maze that is laid over a world. It is played flat, and drawn on the world's smoothed ground.

use crate::content::{Block, Country, Ground, Living, Maze, Paint, SurfaceKind};
use crate::maze::Labyrinth;
use crate::scene::ground::Landscape;
use crate::scene::mesh::Workshop;
use crate::scene::{Camera, Draw, Scene, Vec3};
use crate::world::{Field, Grid, GroundId, Pos, Spot, Tile, spots};

/// How far a wall stands over the ground.
const WALL: f32 = 0.6;

pub struct Relief {
    landscape: Landscape,
    /// The ground alone, and with the walls.
    ground: Field,
    walled: Field,
    /// The maze's grounds follow this many of the world's.
    first: u16,
    /// As they were when the fields were last brought up to date.
    seen: Option<(Country, Grid)>,
}

impl Relief {
    pub fn new(level: &Maze, workshop: &mut Workshop) -> Option<Self> {
        let world: &Living = level.living.as_ref().filter(|living| living.world.is_some())?;
        let mut grounds = Ground::of_world(world, &level.catalog);
        let (first, field) = (grounds.len() as u16, Field::new(level.extent().0.xz()));
        grounds.extend(level.blocks.iter().map(|block| ground(block, level)));
        let landscape = Landscape::new(&grounds, workshop);
        Some(Self { landscape, ground: field.clone(), walled: field, first, seen: None })
    }

    pub fn keep_up(&mut self, country: &Country, labyrinth: &Labyrinth) {
        let changed: Vec<Spot> = match self.seen.replace((country.clone(), labyrinth.grid.clone())) {
            Some((before, cells)) => {
                let columns =
                    country.changes_since(&before).flat_map(|it| spots(it.add_scalar(-1), it.add_scalar(1)));
                columns.chain(labyrinth.grid.changes_since(&cells).iter().map(|cell| cell.xz())).collect()
            }
            None => country.spots().collect(),
        };
        for spot in changed {
            let (cell, column) = (Pos::new(spot.x, 0, spot.y), country.column(spot));
            let tile = column
                .zip(country.heights(spot))
                .map(|(it, heights)| Tile { heights, ground: GroundId(it.under.0) });
            let (drawn, kind) = (labyrinth.level.grid.get(cell), &labyrinth.block(cell).kind);
            // What the world has made of a plain floor shows by itself.
            let is_plain = labyrinth.level.block(drawn).name.as_str() == "floor"
                || kind.look.floor.is_none() && !kind.look.block;
            let walled = tile.map(|tile| match is_plain {
                true => tile,
                false => Tile {
                    heights: tile.heights.map(|height| height + WALL * f32::from(kind.look.block)),
                    ground: GroundId(self.first + labyrinth.grid.get(cell).0),
                },
            });
            for (field, tile) in [(&mut self.ground, tile), (&mut self.walled, walled)] {
                if field.get(spot) != tile.as_ref() {
                    field.set(spot, tile);
                }
            }
        }
    }

    /// From the maze's flat floor up to the ground.
    pub fn lift(&self, at: Vec3) -> Vec3 {
        let inside =
            at.xz().sup(&nalgebra::Vector2::zeros()).inf(&self.ground.size().cast().add_scalar(-0.01));
        Vec3::y() * self.ground.at(inside).map_or(self.ground.heights().0, |ground| ground.0)
    }

    /// Puts all that is in a scene of the flat maze on the ground, as a camera over that sees it.
    pub fn carry(&mut self, scene: &mut Scene, camera: Camera) {
        for Draw { transform, .. } in &mut scene.draws {
            transform.append_translation_mut(&self.lift(transform.column(3).xyz()));
        }
        scene.sprites.iter_mut().for_each(|sprite| sprite.position += self.lift(sprite.position));
        scene.labels.iter_mut().for_each(|label| label.position += self.lift(label.position));
        scene.draws.extend(self.landscape.draws(&self.walled, &camera, scene.time));
        let lowest = self.ground.heights().0;
        (scene.camera, scene.mist) = (camera, Some([lowest - 2.0, lowest - 20.0]));
    }
}

/// A cell's look, as that of a tile.
fn ground(block: &Block, level: &Maze) -> Ground {
    let (look, theme) = (&block.kind.look, level.theme());
    let own = block.color.unwrap_or(look.own_color(theme));
    let (color, texture) = match look.floor.filter(|_| !look.block) {
        Some(paint) if paint != Paint::Own => (paint, None),
        _ if look.block && look.color == Paint::Wall && block.color.is_none() => {
            (Paint::Color(theme.cap.color), theme.cap.texture.clone())
        }
        _ => (Paint::Color(own), look.texture.clone()),
    };
    let kind =
        SurfaceKind { color, texture, glow: look.glow, model: look.model.clone(), ..SurfaceKind::default() };
    Ground {
        facing: block.facing,
        sides: look.block.then_some(own),
        ..Ground::plain(block.name.clone(), kind)
    }
}
