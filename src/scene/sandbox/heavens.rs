//! All that is around a world: its sky, sun and moon, clouds, and the globe itself.

use std::rc::Rc;

use fastnoise_lite::{FastNoiseLite, NoiseType};

use super::{cuboid, globe_around};
use crate::content::{Rgb, Sandbox};
use crate::sandbox::Globe;
use crate::scene::glass::Glass;
use crate::scene::mesh::{Surface, Workshop};
use crate::scene::sky::Sky;
use crate::scene::{
    Draw, Lighting, Mat4, Mesh, Moment, Pass, Quality, Scene, Sprite, SpriteKind, Vec3, ease,
};
use crate::sim::Tick;
use crate::world::Direction;

/// How many clouds fit along a world, and how many of them drift by in a second.
const CLOUDS: (f32, f32) = (20.0, 0.12);
/// How far from the focus rain and snow fall.
const FALLING: f32 = 60.0;

pub struct Heavens {
    pub sky: Sky,
    plinth: Rc<Mesh>,
    plinth_pass: Pass,
    glass: Glass,
    noise: FastNoiseLite,
}

impl Heavens {
    pub fn new(level: &Sandbox, workshop: &mut Workshop) -> Self {
        let mut noise = FastNoiseLite::with_seed(level.land().ledger.seed as i32);
        noise.set_noise_type(Some(NoiseType::Perlin));
        noise.set_frequency(Some(0.23));
        let plinth = Rc::new(workshop.still(Some(&level.tuning().plinth), level.theme().trim.color, 4.0));
        let is_plain = workshop.quality == Quality::Low && plinth.vertices.iter().all(|it| it.extra[1] == 0);
        let plinth_pass = if is_plain { Pass::Far } else { Pass::Terrain };
        Self {
            sky: Sky::new(&level.nature, level.tuning()),
            plinth,
            plinth_pass,
            glass: Glass::default(),
            noise,
        }
    }

    /// Call this once a frame. A Life board has no hours, and lies in the dark with a light of its own.
    pub fn lighting(&mut self, globe: &Globe, moment: Moment) -> Lighting {
        if globe.level.is_life {
            let board = globe.level.tuning().board_color.vector();
            return Lighting {
                zenith: board * 0.3,
                horizon: board * 0.9,
                nadir: board * 0.4,
                ..Lighting::of(globe.level.theme())
            };
        }
        let pace = globe.pace.ticks().max(1) as f32;
        let blended = ease(moment.elapsed * pace, *globe.level.tuning().blend_seconds / 3.0);
        self.sky.follow(globe.conditions(), blended, moment.elapsed);
        self.sky.lighting()
    }

    pub fn add_to(&self, scene: &mut Scene, globe: &Globe) {
        let (camera, (middle, radius), size) =
            (scene.camera, globe_around(&globe.level), globe.level.size.cast::<f32>());
        self.sky.add_stars(scene, globe.level.is_life.then_some(0.6));
        if globe.level.is_life {
            return;
        }
        let foot = Mat4::new_translation(&Vec3::new(middle.x, 0.0, middle.z))
            * Mat4::new_scaling((radius * radius - middle.y * middle.y).sqrt());
        scene.draws.push(Draw { transform: foot, ..Draw::new(&self.plinth, self.plinth_pass) });
        let (is_day, way) = self.sky.luminary();
        let color = if is_day { Vec3::new(1.0, 0.86, 0.45) } else { Vec3::new(0.8, 0.86, 1.0) };
        let (position, opacity) = (
            middle + way.component_mul(&Vec3::new(0.88, 0.8, 0.5)) * radius,
            (way.y * 6.0).min((0.66 - self.sky.amount(|it| &it.cover)) * 4.0).clamp(0.0, 1.0),
        );
        scene.sprites.push(Sprite {
            kind: SpriteKind::Bead,
            position,
            radius: radius * 0.045,
            color,
            opacity,
        });

        let ceiling = size.y * 0.9;
        scene.draws.push(Draw::new(&Rc::new(self.clouds(scene, globe, ceiling)), Pass::Terrain));
        let room = Vec3::new(size.x, ceiling, size.z);
        let span =
            if camera.distance < FALLING { room.inf(&Vec3::new(FALLING, ceiling, FALLING)) } else { room };
        self.sky.add_fall(scene, (camera.focus - span / 2.0).inf(&(room - span)).sup(&Vec3::zeros()), span);
        scene.draws.extend(self.glass.draw(&camera, middle, radius));
    }

    /// Each is the thicker the further its noise is over the weather's threshold. They melt away at the world's edge,
    /// and where they would hide the land.
    fn clouds(&self, scene: &Scene, globe: &Globe, height: f32) -> Mesh {
        let (size, eye, mut mesh) = (globe.level.size.cast::<f32>(), scene.camera.eye(), Mesh::default());
        let (side, threshold) = (size.xz().max() / CLOUDS.0, (0.5 - self.sky.amount(|it| &it.cover)) * 1.1);
        let blown = (globe.land.ledger.age % (1 << 22)) as f32 / Tick::PER_SECOND as f32 * CLOUDS.1;
        let surface = Surface {
            glow: 150,
            shadow: false,
            ..Surface::plain(Rgb(self.sky.color(|it| &it.cloud).map(|it| (it * 255.0) as u8).into()))
        };
        let inset = |at: Vec3| at.x.min(at.z).min(size.x - at.x).min(size.z - at.z) / side;
        for (x, z) in
            (0..CLOUDS.0 as i32).flat_map(|x| (0..CLOUDS.0 as i32).map(move |z| (x as f32, z as f32)))
        {
            let centre = Vec3::new((x + blown.fract()) * side, height, (z + 0.5) * side);
            let behind = eye + (centre - eye) * ((eye.y - size.y * 0.4) / (eye.y - height).max(0.01));
            let thickness = self.noise.get_noise_2d(x - blown.floor() + 0.5, z + 0.3) - threshold;
            let share = (thickness * 12.0)
                .min(inset(centre))
                .min(0.5 - inset(behind) * 0.4)
                .min((eye - centre).norm() / side - 2.0)
                .min(1.0);
            if share > 0.0 {
                let half = Vec3::new(0.5, 0.14 + thickness.min(0.6) * 0.6, 0.5) * side * share;
                cuboid(
                    &mut mesh,
                    centre - half + Vec3::y() * half.y * 0.6,
                    centre + half + Vec3::y() * half.y * 0.6,
                    surface,
                    |way: Direction| way.vector().cast().dot(&(eye - centre)) > 0.0,
                );
            }
        }
        mesh
    }
}
