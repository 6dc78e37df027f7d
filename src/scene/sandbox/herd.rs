//! The animals, moved in stop motion.

use std::collections::btree_map::{BTreeMap, Entry};
use std::f32::consts::PI;

use specs::{Join, World, WorldExt};

use crate::content::{Doing, Gait, Pose, Sandbox};
use crate::sandbox::{Animal, Globe, WalkStage};
use crate::scene::{Mat4, Moment, Pass, Posture, Scene, Sprite, SpriteKind, Vec3, Wardrobe, foot, placed};
use crate::sim::{Directory, SubjectId, Tick};

/// An animal holds each pose for this many ticks.
const HELD: u64 = 5;
/// How high a hop goes, and how large the newborn are.
const HOP: f32 = 0.45;
const NEWBORN: f32 = 0.6;
/// Animals are drawn a little larger than their models, to be seen from afar.
const SIZE: f32 = 1.25;

struct Seen {
    species: u16,
    /// Where it is drawn, and where it would be if it moved smoothly.
    drawn: Vec3,
    position: Vec3,
    bearing: f32,
    size: f32,
    pose: Pose,
}

#[derive(Default)]
pub struct Herd {
    seen: BTreeMap<SubjectId, Seen>,
    /// In seconds of the world's own time.
    time: f32,
}

impl Herd {
    pub fn update(&mut self, world: &World, moment: Moment, carried: Option<(SubjectId, Vec3)>) {
        let (globe, ids, animals) =
            (world.fetch::<Globe>(), world.read_storage::<SubjectId>(), world.read_storage::<Animal>());
        let (age, ahead) = (globe.land.ledger.age, moment.between * globe.pace.ticks() as f32);
        self.time = ((age - age % HELD) % (1 << 20)) as f32 / Tick::PER_SECOND as f32;
        let mut present = 0;
        for (&id, Animal(creature)) in (&ids, &animals).join() {
            let (walk, kind) =
                (&creature.walk, &globe.level.nature.species[usize::from(creature.species)].kind);
            let (held, now) = (WalkStage::of(walk, age - age % HELD), WalkStage::of(walk, age));
            let along = |stage: WalkStage, share: f32| foot(stage.from).lerp(&foot(stage.to), share.min(1.0));
            let leaps = !held.is_over()
                && (kind.gait == Gait::Hop || (kind.gait == Gait::Walk && held.from.y != held.to.y));
            let drawn =
                along(held, held.share) + Vec3::y() * if leaps { (held.share * PI).sin() * HOP } else { 0.0 };
            let way = (held.to - held.from).xz().cast::<f32>();
            let place = self.seen.entry(id);
            let before =
                if let Entry::Occupied(seen) = &place { seen.get().bearing } else { f32::from(id.0) * 2.4 };
            let pose = if walk.doing == Doing::Sleeping {
                Pose::Asleep
            } else if held.is_over() {
                Pose::Idle
            } else {
                Pose::Moving
            };
            let seen = Seen {
                species: creature.species,
                drawn: carried.filter(|it| it.0 == id).map_or(drawn, |it| it.1),
                position: along(now, now.share + ahead / f32::from(walk.ticks.max(1))),
                bearing: if way.norm() > 0.0 { way.x.atan2(-way.y) } else { before },
                size: SIZE * if age < creature.adult { NEWBORN } else { 1.0 },
                pose,
            };
            place.insert_entry(seen);
            present += 1;
        }
        if present < self.seen.len() {
            let directory = world.fetch::<Directory>();
            self.seen.retain(|&id, _| directory.entity(id).is_some_and(|it| animals.contains(it)));
        }
    }

    /// Of its feet, with its bearing.
    pub fn place(&self, animal: SubjectId) -> Option<(Vec3, f32)> {
        self.seen.get(&animal).map(|seen| (seen.position, seen.bearing))
    }

    pub fn nearest(&self, to: Vec3) -> Option<SubjectId> {
        self.seen.iter().min_by_key(|it| (it.1.position - to).norm().to_bits()).map(|it| *it.0)
    }

    /// One by chance, with its species and its place, unless it sleeps.
    pub fn any_awake(&self) -> Option<(usize, Vec3)> {
        let seen = fastrand::choice(self.seen.values()).filter(|seen| seen.pose != Pose::Asleep)?;
        Some((seen.species.into(), seen.position))
    }

    pub fn after(&self, animal: Option<SubjectId>) -> Option<SubjectId> {
        self.seen.keys().find(|&&id| Some(id) > animal).or(self.seen.keys().next()).copied()
    }

    /// The one nearest to a line of sight, if that passes close by it within a distance.
    pub fn under(&self, origin: Vec3, way: Vec3, within: f32) -> Option<SubjectId> {
        let miss = |(&id, seen): (&SubjectId, &Seen)| {
            let off = seen.drawn + Vec3::y() * 0.5 - origin;
            let (along, aside) = (off.dot(&way), off.cross(&way).norm());
            ((0.6..within).contains(&along) && aside < 0.7 + along * 0.004).then_some((aside.to_bits(), id))
        };
        self.seen.iter().filter_map(miss).min().map(|it| it.1)
    }

    pub fn add_to(
        &self,
        scene: &mut Scene,
        level: &Sandbox,
        wardrobe: &Wardrobe,
        hidden: Option<SubjectId>,
        is_far: impl Fn(Vec3) -> bool,
    ) {
        let frustum = scene.camera.frustum();
        scene.sprites.reserve(self.seen.len());
        for (id, seen) in self
            .seen
            .iter()
            .filter(|it| Some(*it.0) != hidden && frustum.shows(it.1.drawn, Vec3::repeat(1.5)))
        {
            let kind = &level.nature.species[usize::from(seen.species)].kind;
            if is_far(seen.drawn) {
                let (position, radius) = (seen.drawn + Vec3::y() * 0.5 * seen.size, 0.55 * seen.size);
                scene.sprites.push(Sprite {
                    kind: SpriteKind::Bead,
                    position,
                    radius,
                    color: kind.color.vector(),
                    opacity: 1.0,
                });
                continue;
            }
            let Some(figure) = wardrobe.figure(&kind.model) else { continue };
            let posture =
                Posture { poses: &[seen.pose], time: self.time + f32::from(id.0 % 16) * 0.37, progress: 0.0 };
            let place = placed(seen.drawn, seen.bearing) * Mat4::new_scaling(seen.size);
            scene.draws.extend(figure.draws(place, kind.color.vector(), Pass::Figure, posture));
            if matches!(kind.gait, Gait::Walk | Gait::Hop) {
                let position = Vec3::new(seen.drawn.x, seen.drawn.y.floor() + 0.03, seen.drawn.z);
                scene.sprites.push(Sprite {
                    kind: SpriteKind::Shadow,
                    position,
                    radius: 0.55 * seen.size,
                    color: Vec3::zeros(),
                    opacity: 0.35,
                });
            }
        }
    }
}
