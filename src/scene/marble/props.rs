//! What stands on a course: items, machines, and the pennants beside its gates.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use super::Set;
use crate::content::{Behaviour, Course, Pickup, Pose, Thing};
use crate::marble::machines::{self, DRAUGHT};
use crate::marble::{RADIUS, Soundness};
use crate::scene::{Mat4, Pass, Posture, Sprite, SpriteKind, Vec3, placed};
use crate::world::{Spot, spot};

/// Items are made for a maze's cells, and are this much larger here.
const ITEM_SIZE: f32 = 1.35;
/// The arm that a hammer's model is made with, in tiles.
const MODEL_ARM: f32 = 3.0;
const THROW_SECONDS: f32 = 0.6;
/// Specks of dust for each tile of a fan's reach.
const DUST: f32 = 3.0;

pub struct Props {
    /// The foot and the colour of each.
    pennants: Vec<(Vec3, Vec3)>,
    /// When each catapult last threw, by its tile.
    throws: BTreeMap<[i32; 2], f32>,
}

impl Props {
    /// A pennant stands at the outer corner of each gate's first tile, and of its last.
    pub fn new(course: &Course) -> Self {
        let pennant = |spot: Spot, side: f32| {
            let color = course.ground_at(spot)?.own_color(course.theme());
            let corner = crate::world::middle(spot).add_scalar(0.42 * side);
            Some((Vec3::new(corner.x, course.field.at(corner)?.0, corner.y), color.vector()))
        };
        let ends = course
            .gates
            .iter()
            .flat_map(|gate| [pennant(gate.tiles[0], -1.0), pennant(gate.tiles[gate.tiles.len() - 1], 1.0)]);
        Self { pennants: ends.flatten().collect(), throws: BTreeMap::new() }
    }

    /// Something has been flung up from here.
    pub fn throw_from(&mut self, position: Vec3, time: f32) {
        self.throws.retain(|_, thrown| time - *thrown < THROW_SECONDS);
        self.throws.insert(spot(position.xz()).into(), time);
    }

    pub fn add_to(&self, set: &mut Set) {
        let track = set.track;
        for (item, pickup) in (0..).zip(&track.course.pickups) {
            if set.shows(pickup.position, 1.5) && !track.taken.contains(&item) {
                add_item(set, pickup);
            }
        }
        track
            .course
            .things
            .iter()
            .filter(|it| it.kind.behaviour.is_machine())
            .for_each(|it| self.add_machine(set, it));
        for &(foot, tint) in self.pennants.iter().filter(|it| set.frustum.shows(it.0, Vec3::repeat(2.5))) {
            let (model, posture) = (&track.course.tuning().pennant, Posture::idle(set.time + foot.x * 0.3));
            set.scene.draws.extend(set.wardrobe.draws(model, placed(foot, 0.4), tint, Pass::Figure, posture));
        }
        for (&index, _) in track.unsound.iter().filter(|it| *it.1 == Soundness::Cracking) {
            let flicker = 0.55 + 0.2 * (set.time * 40.0 + index as f32).sin();
            track
                .field
                .top(track.field.spot(index))
                .into_iter()
                .for_each(|top| set.shadow(top + Vec3::y(), 0.499, flicker));
        }
    }

    fn add_machine(&self, set: &mut Set, thing: &Thing) {
        let (bearing, mut poses, mut progress) = (thing.facing.bearing(), [Pose::Idle], 0.0);
        let (place, radius) = match thing.kind.behaviour {
            Behaviour::Platform => {
                let (top, size) = (machines::along_path(thing, set.seconds).0, thing.size.cast::<f32>());
                (
                    Mat4::new_translation(&top)
                        * Mat4::new_nonuniform_scaling(&Vec3::new(size.x, 1.0, size.y)),
                    size.max(),
                )
            }
            Behaviour::Hammer => {
                let swing = machines::swing(thing, set.seconds);
                if set.shows(swing.head, 3.0) {
                    set.shadow(swing.head, swing.radius * 1.5, 0.45);
                }
                let arm = Mat4::from_axis_angle(&Vec3::z_axis(), swing.angle)
                    * Mat4::new_scaling(*thing.kind.reach / MODEL_ARM);
                (placed(swing.pivot, bearing) * arm, *thing.kind.reach * 1.3)
            }
            Behaviour::Fan => {
                add_dust(set, thing);
                poses = [if machines::gust(thing, set.seconds) > 0.0 { Pose::Moving } else { Pose::Idle }];
                (placed(thing.position, bearing), 2.0)
            }
            _ => {
                let since = self
                    .throws
                    .get(&<[i32; 2]>::from(thing.spot))
                    .map(|thrown| (set.time - thrown) / THROW_SECONDS);
                if let Some(since) = since.filter(|since| (0.0..1.0).contains(since)) {
                    (poses, progress) = ([Pose::Moving], 1.0 - since);
                }
                let aim = thing.path[thing.path.len() - 1] - thing.position;
                (placed(thing.position, (aim.x.atan2(-aim.z) / FRAC_PI_2).round() * FRAC_PI_2), 2.0)
            }
        };
        if set.shows(place.column(3).xyz(), radius) {
            let (tint, posture) =
                (thing.kind.color.vector(), Posture { poses: &poses, time: set.time, progress });
            set.scene.draws.extend(set.wardrobe.draws(&thing.kind.model, place, tint, Pass::Figure, posture));
        }
    }
}

fn add_item(set: &mut Set, Pickup { spot, position, kind, .. }: &Pickup) {
    let (color, time) = (kind.color.vector(), set.time + (spot.x + spot.y) as f32 * 0.21);
    let size = if kind.fixed { 1.0 } else { ITEM_SIZE };
    let centre = position + Vec3::y() * RADIUS;
    let bead = |radius: f32| Sprite {
        kind: SpriteKind::Bead,
        position: centre,
        radius: radius * size,
        color,
        opacity: 1.0,
    };
    set.scene.sprites.extend(kind.bead.map(|radius| bead(*radius)));
    if let Some(model) = &kind.model {
        let place = placed(*position, 0.0) * Mat4::new_scaling(size);
        set.scene.draws.extend(set.wardrobe.draws(model, place, color, Pass::Figure, Posture::idle(time)));
    }
    if !kind.fixed {
        set.shadow(centre, 0.4, 0.3);
    }
}

/// Shows where a fan's wind blows, and how hard.
fn add_dust(set: &mut Set, fan: &Thing) {
    let (ahead, right) = (fan.facing.vector().cast::<f32>(), fan.facing.turned(1).vector().cast::<f32>());
    let (reach, gust, mut random) =
        (*fan.kind.reach, machines::gust(fan, set.seconds), fastrand::Rng::with_seed(3));
    if gust == 0.0 || !set.shows(fan.position, reach) {
        return;
    }
    for _ in 0..(reach * DUST) as usize {
        let share = (random.f32() + set.time * (7.0 + random.f32() * 4.0) / reach).fract();
        let aside = (random.f32() * 2.0 - 1.0) * DRAUGHT * (0.4 + share * 3.0).min(1.0);
        let position = fan.position
            + ahead * (0.4 + share * reach)
            + right * aside
            + Vec3::y() * (0.2 + random.f32() * 0.9);
        let opacity = gust * (3.0 - 3.0 * share).min(0.8);
        set.scene.sprites.extend([(0.0, 0.1), (0.12, 0.08), (0.22, 0.06)].map(|(back, radius)| Sprite {
            kind: SpriteKind::Spark,
            position: position - ahead * back,
            radius,
            color: Vec3::repeat(1.0),
            opacity,
        }));
    }
}
