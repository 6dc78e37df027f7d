//! A model made ready to draw, and its animation.

use std::f32::consts::{PI, TAU};
use std::rc::Rc;

use super::mesh::{Material, Slice, Surface, Workshop, mesh_chunk};
use super::{Draw, Mat4, Mesh, Pass, Vec3};
use crate::content::{Limb, Model, Movement, Name, Pose, Rgb, Wave};
use crate::world::{BlockId, Extent, Grid, Pos};

/// What a figure is doing, and how far along it is.
#[derive(Clone, Copy)]
pub struct Posture<'a> {
    pub poses: &'a [Pose],
    /// Seconds on any clock that keeps running.
    pub time: f32,
    /// From 0 to 1, for movements that happen once.
    pub progress: f32,
}

impl Posture<'_> {
    pub fn idle(time: f32) -> Self {
        Self { poses: &[Pose::Idle], time, progress: 0.0 }
    }
}

#[derive(Default)]
pub struct Figure {
    model: Model,
    /// One mesh for the parts that belong to no limb, and one for each limb.
    pieces: Vec<(Option<Name>, Rc<Mesh>)>,
}

impl Figure {
    pub(super) fn new(model: &Model, workshop: &mut Workshop) -> Self {
        let own = Surface { tinted: true, ..Surface::plain(Rgb::WHITE) };
        let mut piece = |limb: Option<Name>| {
            let mut mesh = Mesh::default();
            for part in model.parts.iter().filter(|part| part.limb == limb) {
                let surface = workshop.paint(part.color, own);
                mesh.add(&workshop.part(part, surface), Vec3::zeros());
            }
            (limb, Rc::new(mesh))
        };
        let limbs = std::iter::once(None).chain(model.limbs.keys().cloned().map(Some));
        Self {
            pieces: limbs.map(&mut piece).filter(|piece| !piece.1.is_empty()).collect(),
            model: model.clone(),
        }
    }

    /// For the interface, outside any level.
    pub fn of(model: &Name, library: &crate::content::Library) -> Self {
        let mut workshop =
            Workshop::bare(&library.catalog, &library.interface.bridge.theme, super::Quality::Low).coarse();
        library.catalog.models.get(model).map(|model| Self::new(model, &mut workshop)).unwrap_or_default()
    }

    /// One block, which never moves.
    pub(super) fn of_material(material: &Material) -> Self {
        let (one, mut whole) = (Grid::from_fn(Extent::new(1, 1, 1), |_| BlockId(1)), Mesh::default());
        let palette = [Material::default(), material.clone()].into_iter().collect();
        let meshes = mesh_chunk(&one, &palette, Pos::zeros(), Slice::WHOLE, None);
        meshes
            .iter()
            .take(if meshes[0].is_empty() { 2 } else { 1 })
            .for_each(|mesh| whole.add(mesh, Vec3::new(-0.5, 0.0, -0.5)));
        Self { pieces: vec![(None, Rc::new(whole))], ..Self::default() }
    }

    /// The pieces that show in this posture, each where it belongs.
    pub fn draws(&self, place: Mat4, tint: Vec3, pass: Pass, posture: Posture) -> impl Iterator<Item = Draw> {
        let body = place * self.movement(None, self.model.pivot.vector(), posture);
        let any = move |poses: &[Pose]| poses.iter().any(|pose| posture.poses.contains(pose));
        self.pieces.iter().filter_map(move |(name, mesh)| {
            let transform = match name.as_ref().map(|name| &self.model.limbs[name]) {
                Some(Limb { only, except, .. }) if any(except) || !(only.is_empty() || any(only)) => {
                    return None;
                }
                Some(limb) => body * self.movement(name.as_ref(), limb.pivot.vector(), posture),
                None => body,
            };
            Some(Draw { transform, tint, ..Draw::new(mesh, pass) })
        })
    }

    fn movement(&self, limb: Option<&Name>, pivot: Vec3, posture: Posture) -> Mat4 {
        let (mut turn, mut shift, mut size) = (Vec3::zeros(), Vec3::zeros(), Vec3::repeat(1.0));
        let movements = posture.poses.iter().filter_map(|pose| self.model.animations.get(pose)).flatten();
        for movement in movements.filter(|movement| movement.limb.as_ref() == limb) {
            let amount = wave(movement, posture);
            turn += movement.turn.vector().map(f32::to_radians) * amount;
            shift += movement.shift.vector() * amount;
            size += movement.grow.vector() * amount;
        }
        Mat4::new_translation(&(pivot + shift))
            * Mat4::from_euler_angles(turn.x, turn.y, turn.z)
            * Mat4::new_nonuniform_scaling(&size.sup(&Vec3::repeat(1e-3)))
            * Mat4::new_translation(&-pivot)
    }
}

fn wave(movement: &Movement, posture: Posture) -> f32 {
    let cycles = |along: f32| along * *movement.rate + *movement.phase;
    match movement.wave {
        Wave::Swing => (cycles(posture.time) * TAU).sin(),
        Wave::Bounce => (cycles(posture.time) * PI).sin().abs(),
        Wave::Loop => cycles(posture.time).rem_euclid(1.0),
        Wave::Once => (1.0 - (cycles(posture.progress).clamp(0.0, 1.0) * PI).cos()) / 2.0,
        Wave::Hold => 1.0,
    }
}
