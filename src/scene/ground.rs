//! The meshes of a field's tiles, made patch by patch as they come into view, and again when they change.

use std::collections::HashMap;
use std::rc::Rc;

use nalgebra::Vector2;

use crate::content::{Ground, Rgb};
use crate::scene::mesh::{Surface, Workshop};
use crate::scene::{Camera, Draw, Mesh, Pass, Vec3, placed};
use crate::world::{Direction, Field, PATCH, Spot, Tile, middle, spot, spots};

/// The marks on a moving surface slide half a tile in this many pictures, this many times a second.
const FRAMES: usize = 6;
const SLIDES: f32 = 3.0;
/// In tiles: the band of a tile's own colour along the top of its walls, and how far they go under the lowest tile.
const LIP: f32 = 0.22;
const FOOT: f32 = 40.0;
/// How bright every other tile is, and a corner for each higher tile beside it, and the lip.
const CHECKER: f32 = 0.93;
const SHELTER: f32 = 0.86;
const LIP_LIGHT: f32 = 0.85;

/// The width and the brightness of the line along a drop.
const BRINK: (f32, f32) = (0.1, 0.62);
/// Slopes are lit as if they were this many times steeper.
const RELIEF: f32 = 1.9;

struct Look {
    top: Surface,
    /// In place of the cliff.
    sides: Option<Surface>,
    mark: Mesh,
    /// The way that its marks slide.
    flow: Option<Vec3>,
}

struct Patch {
    revision: u64,
    ground: Rc<Mesh>,
    /// Empty where nothing slides.
    frames: Vec<Rc<Mesh>>,
}

pub struct Landscape {
    /// By ground.
    looks: Vec<Look>,
    cliff: Surface,
    patches: HashMap<Spot, Patch>,
}

impl Landscape {
    pub fn new(grounds: &[Ground], workshop: &mut Workshop) -> Self {
        let cliff = workshop.surface(workshop.theme.wall.color, workshop.theme.wall.texture.as_ref());
        Self { looks: grounds.iter().map(|it| look(it, workshop)).collect(), cliff, patches: HashMap::new() }
    }

    /// How many it has a look for.
    pub fn grounds(&self) -> usize {
        self.looks.len()
    }

    /// Takes in a list of grounds that has grown.
    pub fn learn(&mut self, grounds: &[Ground], workshop: &mut Workshop) {
        self.looks.extend(grounds[self.looks.len()..].iter().map(|ground| look(ground, workshop)));
    }

    /// Nearest first.
    pub fn draws(&mut self, field: &Field, camera: &Camera, time: f32) -> Vec<Draw> {
        let (frustum, eye) = (camera.frustum(), camera.eye());
        let [low, high] =
            [-1.0, 1.0].map(|sign| Field::patch(spot(camera.focus.xz().add_scalar(sign * camera.range()))));
        let in_view = |patch: Spot| {
            let (top, centre) = (field.patch_heights(patch)?.1, middle(patch) * PATCH as f32);
            let (foot, half) = ((camera.focus.y - FOOT).min(top), PATCH as f32 / 2.0);
            let shows = frustum.shows(
                Vec3::new(centre.x, (top + foot) / 2.0, centre.y),
                Vec3::new(half, (top - foot) / 2.0, half),
            );
            shows.then(|| (patch, (centre - eye.xz()).norm_squared()))
        };
        let mut shown: Vec<_> = spots(low, high).filter_map(in_view).collect();
        shown.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut draws = Vec::new();
        for (at, _) in shown {
            if self.patches.get(&at).is_none_or(|patch| patch.revision != field.revision(at)) {
                self.patches.insert(at, self.mesh(field, at));
            }
            let patch = &self.patches[&at];
            let meshes = patch
                .frames
                .get((time * SLIDES * FRAMES as f32) as usize % FRAMES)
                .into_iter()
                .chain([&patch.ground]);
            draws.extend(meshes.filter(|mesh| !mesh.is_empty()).map(|mesh| Draw::new(mesh, Pass::Terrain)));
        }
        draws
    }

    fn mesh(&self, field: &Field, patch: Spot) -> Patch {
        let (mut ground, mut walls, mut frames) = (Mesh::default(), Mesh::default(), Vec::new());
        for (spot, tile) in field.patch_tiles(patch) {
            let look = &self.looks[usize::from(tile.ground.0)];
            match look.flow {
                None => lay(&mut ground, &look.mark, spot, tile, Vec3::zeros()),
                Some(flow) => {
                    frames.resize(FRAMES, Mesh::default());
                    for (frame, mesh) in frames.iter_mut().enumerate() {
                        let slid = frame as f32 / FRAMES as f32 / 2.0;
                        [-0.46, 0.04]
                            .into_iter()
                            .for_each(|start| lay(mesh, &look.mark, spot, tile, flow * (start + slid)));
                    }
                }
            }
            top(&mut ground, field, spot, tile, look);
            for way in Direction::LEVEL {
                self.wall(&mut walls, field, spot, way, look);
            }
        }
        // Tops hide walls more often than walls do tops.
        ground.add(&walls, Vec3::zeros());
        Patch {
            revision: field.revision(patch),
            ground: Rc::new(ground),
            frames: frames.into_iter().map(Rc::new).collect(),
        }
    }

    fn wall(&self, mesh: &mut Mesh, field: &Field, spot: Spot, way: Direction, look: &Look) {
        let own = look.top;
        let Some([a, b, foot_a, foot_b]) = field.wall(spot, way, field.heights().0 - FOOT) else { return };
        // A low wall is a kerb, and all of its tile's colour.
        let lip = if (a.y - foot_a.y).max(b.y - foot_b.y) < 0.8 { 0.8 } else { LIP };
        let [under_a, under_b] =
            [(a, foot_a), (b, foot_b)].map(|(top, foot)| top + (foot - top).cap_magnitude(lip));
        let mut quad = |surface: Surface, corners: [Vec3; 4], light: f32| {
            mesh.quad(
                corners.map(|corner| surface.vertex(corner, way.vector().cast(), (light * 255.0) as u8)),
            );
        };
        quad(Surface { layer: 0, ..own }, [a, b, under_b, under_a], LIP_LIGHT);
        if lip == LIP {
            quad(look.sides.unwrap_or(self.cliff), [under_a, under_b, foot_b, foot_a], 1.0);
        }
        // A drop that faces away from the camera shows only by this line along its brink.
        let inward = |point: Vec3| {
            let at = point.xz() - way.vector().xz().cast() * BRINK.0;
            field.get(spot).map_or(point, |tile| Vec3::new(at.x, tile.at(spot, at).0, at.y))
        };
        let line = [inward(a), inward(b), b, a].map(|corner| corner + Vec3::y() * 0.01);
        mesh.quad(line.map(|corner| {
            Surface { layer: 0, glow: 0, ..own }.vertex(corner, Vec3::y(), (BRINK.1 * 255.0) as u8)
        }));
    }
}

fn look(Ground { kind, facing, color, sides, .. }: &Ground, workshop: &mut Workshop) -> Look {
    let swatch = workshop.theme.swatch(kind.color).unwrap_or_else(|| workshop.theme.floor.clone());
    let top =
        workshop.surface(color.unwrap_or(swatch.color), kind.texture.as_ref().or(swatch.texture.as_ref()));
    let mark = workshop
        .still(kind.model.as_ref(), Rgb::WHITE, 1.0)
        .transformed(&placed(Vec3::zeros(), facing.bearing()));
    let flow = kind.boosts.or(kind.conveys).map(|_| facing.vector().cast());
    Look {
        top: Surface { glow: (*kind.glow * 255.0) as u8, ..top },
        sides: sides.map(|color| Surface { color, ..top }),
        mark,
        flow,
    }
}

/// Puts a model on a tile, bent to follow it.
fn lay(mesh: &mut Mesh, model: &Mesh, spot: Spot, tile: &Tile, shift: Vec3) {
    let first = mesh.vertices.len();
    mesh.add(model, Vec3::new(middle(spot).x, 0.0, middle(spot).y) + shift);
    for vertex in &mut mesh.vertices[first..] {
        vertex.position[1] += tile.at(spot, Vec3::from(vertex.position).xz()).0;
    }
}

/// Gentle creases are lit as if they were round, and corners under a step are darker.
fn top(mesh: &mut Mesh, field: &Field, spot: Spot, tile: &Tile, look: &Look) {
    let tone = if (spot.x + spot.y) % 2 == 0 { 1.0 } else { CHECKER };
    let own = tile.faces(spot).iter().map(crate::world::normal).sum::<Vec3>().normalize();
    let vertex = |position: Vec3| {
        let around = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|way| field.at(position.xz() + Vector2::from(way) * 0.02));
        let joined =
            around.iter().flatten().filter(|it| (it.0 - position.y).abs() < 0.06 && it.1.dot(&own) > 0.8);
        let normal = if tile.is_plane() {
            own
        } else {
            joined.map(|it| it.1).fold(own * 0.01, |sum, it| sum + it).normalize()
        };
        let higher = around.iter().flatten().filter(|it| it.0 > position.y + 0.15).count();
        // The sun alone would light some slopes just as it does level ground.
        let light = tone * SHELTER.powi(higher as i32) * (0.6 + 0.4 * normal.y);
        let mut lit = normal.component_mul(&Vec3::new(RELIEF, 1.0, RELIEF));
        if look.sides.is_some() {
            // A texture is projected along the normal's main axis, which on rough ground would keep changing.
            lit = lit.map(|part| part.clamp(-0.9 * normal.y, 0.9 * normal.y)) + Vec3::y() * (0.1 * normal.y);
        }
        look.top.vertex(position, lit.normalize(), (light * 255.0) as u8)
    };
    let [north_west, north_east, south_east, south_west, centre] = tile.vertices(spot).map(vertex);
    if tile.is_plane() {
        return mesh.quad([north_west, south_west, south_east, north_east]);
    }
    let first = mesh.vertices.len() as u32;
    mesh.vertices.extend([north_west, north_east, south_east, south_west, centre]);
    mesh.indices.extend((0..4).flat_map(|side| [4, (side + 1) % 4, side]).map(|corner| first + corner));
}
