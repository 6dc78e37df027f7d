//! All that is around a world: its light and sky, sun, moon and stars, clouds, rain and snow, and the globe itself.

use std::f32::consts::{PI, TAU};
use std::rc::Rc;

use fastnoise_lite::{FastNoiseLite, NoiseType};

use super::{cuboid, globe_around};
use crate::content::{Curve, Fall, Number, Rgb, Sandbox, WeatherKind};
use crate::sandbox::Globe;
use crate::scene::backdrop::{star_sprites, stars};
use crate::scene::glass::Glass;
use crate::scene::mesh::{Surface, Workshop};
use crate::scene::{Draw, Lighting, Mat4, Mesh, Moment, Pass, Scene, Sprite, SpriteKind, Vec3, ease};
use crate::sim::Tick;
use crate::world::Direction;

/// How many clouds fit along a world, and how many of them drift by in a second.
const CLOUDS: (f32, f32) = (20.0, 0.12);
const STARS: usize = 700;
/// Drops or flakes, and how far from the focus they fall.
const FALLING: (usize, f32) = (520, 60.0);

pub struct Heavens {
    plinth: Rc<Mesh>,
    glass: Glass,
    noise: FastNoiseLite,
    stars: Vec<(Vec3, f32)>,
    /// These two ease after the world's: the hour, and each weather's share of the look.
    hour: f32,
    shares: Vec<f32>,
}

impl Heavens {
    pub fn new(level: &Sandbox, workshop: &mut Workshop) -> Self {
        let mut noise = FastNoiseLite::with_seed(level.land().ledger.seed as i32);
        noise.set_noise_type(Some(NoiseType::Perlin));
        noise.set_frequency(Some(0.23));
        let (plinth, stars) = (
            Rc::new(workshop.still(Some(&level.tuning().plinth), level.theme().trim.color, 4.0)),
            stars(STARS, &mut fastrand::Rng::with_seed(7)),
        );
        Self { plinth, glass: Glass::default(), noise, stars, hour: 0.0, shares: Vec::new() }
    }

    pub fn catch_up(&mut self, globe: &Globe) {
        let share = |at| f32::from(at == usize::from(globe.land.ledger.weather.now));
        (self.hour, self.shares) =
            (globe.hour(), (0..globe.level.nature.weathers.len()).map(share).collect());
    }

    fn blend(&self, globe: &Globe, value: impl Fn(&WeatherKind) -> Vec3) -> Vec3 {
        globe
            .level
            .nature
            .weathers
            .iter()
            .zip(&self.shares)
            .map(|(weather, &share)| value(&weather.1) * share)
            .sum()
    }

    fn color(&self, globe: &Globe, curve: impl Fn(&WeatherKind) -> &Curve<Rgb>) -> Vec3 {
        self.blend(globe, |weather| {
            let (before, after, share) = curve(weather).around(self.hour);
            before.vector().lerp(&after.vector(), share)
        })
    }

    fn amount(&self, globe: &Globe, curve: impl Fn(&WeatherKind) -> &Curve<Number<0, 1>>) -> f32 {
        let amount = |weather: &WeatherKind| {
            let (before, after, share) = curve(weather).around(self.hour);
            Vec3::repeat(*before + (*after - *before) * share)
        };
        self.blend(globe, amount).x
    }

    /// Whether it is the sun that is up, rather than the moon, and the way to it.
    fn luminary(&self, globe: &Globe) -> (bool, Vec3) {
        let [dusk, dawn] = globe.level.tuning().night.map(|it| *it);
        let (day, since) =
            ((dusk - dawn).rem_euclid(24.0).clamp(0.1, 23.9), (self.hour - dawn).rem_euclid(24.0));
        let (rise, east) =
            (PI * if since < day { since / day } else { (since - day) / (24.0 - day) }).sin_cos();
        (since < day, Vec3::new(east, rise * 0.85, rise * 0.5).normalize())
    }

    /// Call this once a frame. A Life board has no hours, and lies in the dark with a light of its own.
    pub fn lighting(&mut self, globe: &Globe, moment: Moment) -> Lighting {
        if globe.level.is_life {
            let board = globe.level.tuning().board_color.vector();
            return Lighting {
                zenith: board * 0.3,
                horizon: board * 0.9,
                nadir: board * 0.4,
                ..Lighting::of(globe.level.theme(), 1.0)
            };
        }
        let pace = globe.pace.ticks().max(1) as f32;
        let blended = ease(moment.elapsed * pace, *globe.level.tuning().blend_seconds / 3.0);
        (0..).zip(&mut self.shares).for_each(|(at, share)| {
            *share += (f32::from(at == globe.land.ledger.weather.now) - *share) * blended
        });
        self.hour = (self.hour
            + ((globe.hour() - self.hour + 12.0).rem_euclid(24.0) - 12.0) * ease(moment.elapsed, 0.25))
        .rem_euclid(24.0);
        let (zenith, to_sun) = (self.color(globe, |it| &it.zenith), self.luminary(globe).1);
        let (sun, shade, horizon) = (
            self.color(globe, |it| &it.sun),
            self.color(globe, |it| &it.shade),
            self.color(globe, |it| &it.horizon),
        );
        Lighting {
            to_sun: (to_sun + Vec3::y() * 0.35).normalize(),
            sun,
            shade,
            zenith,
            horizon,
            nadir: zenith,
        }
    }

    pub fn add_to(&self, scene: &mut Scene, globe: &Globe, time: f32) {
        let (camera, (middle, radius), size) =
            (scene.camera, globe_around(&globe.level), globe.level.size.cast::<f32>());
        let (starlight, drift) = (
            if globe.level.is_life { 0.6 } else { self.amount(globe, |it| &it.stars) },
            Mat4::from_euler_angles(0.0, self.hour / 24.0 * TAU, 0.0),
        );
        let turned = self
            .stars
            .iter()
            .filter(|_| starlight > 0.02)
            .map(|star| (drift.transform_vector(&star.0), star.1));
        scene.sprites.extend(
            star_sprites(turned, &camera).map(|star| Sprite { opacity: star.opacity * starlight, ..star }),
        );
        if globe.level.is_life {
            return;
        }
        let foot = Mat4::new_translation(&Vec3::new(middle.x, 0.0, middle.z))
            * Mat4::new_scaling((radius * radius - middle.y * middle.y).sqrt());
        scene.draws.push(Draw { transform: foot, ..Draw::new(&self.plinth, Pass::Terrain) });
        let (is_day, way) = self.luminary(globe);
        let color = if is_day { Vec3::new(1.0, 0.86, 0.45) } else { Vec3::new(0.8, 0.86, 1.0) };
        let (position, opacity) = (
            middle + way.component_mul(&Vec3::new(0.88, 0.8, 0.5)) * radius,
            (way.y * 6.0).min((0.66 - self.amount(globe, |it| &it.cover)) * 4.0).clamp(0.0, 1.0),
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
        self.add_fall(scene, globe, ceiling, time);
        scene.draws.extend(self.glass.draw(&camera, middle, radius));
    }

    /// From 0 to 1: how much it rains and snows, how cloudy it is and how dark.
    pub fn mood(&self, globe: &Globe) -> (f32, f32, f32, f32) {
        let dark =
            1.0 - self.luminary(globe).1.y.min(0.2) * 5.0 * if self.luminary(globe).0 { 1.0 } else { -1.0 };
        (
            self.falling(globe, Fall::Rain),
            self.falling(globe, Fall::Snow),
            self.amount(globe, |it| &it.cover),
            dark / 2.0,
        )
    }

    fn falling(&self, globe: &Globe, fall: Fall) -> f32 {
        self.blend(globe, |weather| Vec3::repeat((weather.falls == Some(fall)).into())).x
    }

    /// Each is the thicker the further its noise is over the weather's threshold. They melt away at the world's edge,
    /// and where they would hide the land.
    fn clouds(&self, scene: &Scene, globe: &Globe, height: f32) -> Mesh {
        let (size, eye, mut mesh) = (globe.level.size.cast::<f32>(), scene.camera.eye(), Mesh::default());
        let (side, threshold) =
            (size.xz().max() / CLOUDS.0, (0.5 - self.amount(globe, |it| &it.cover)) * 1.1);
        let blown = (globe.land.ledger.age % (1 << 22)) as f32 / Tick::PER_SECOND as f32 * CLOUDS.1;
        let surface = Surface {
            glow: 150,
            shadow: false,
            ..Surface::plain(Rgb(self.color(globe, |it| &it.cloud).map(|it| (it * 255.0) as u8).into()))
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

    fn add_fall(&self, scene: &mut Scene, globe: &Globe, ceiling: f32, time: f32) {
        let (camera, size, mut random, mut rain) =
            (scene.camera, globe.level.size.cast::<f32>(), fastrand::Rng::with_seed(3), Mesh::default());
        let span = Vec3::repeat(if camera.distance < FALLING.1 { FALLING.1 } else { f32::MAX }).inf(&size);
        let corner = (camera.focus - span / 2.0).inf(&(size - span)).sup(&Vec3::zeros());
        let drop = Surface { opacity: 130, ..Surface::plain(Rgb([225, 238, 255])) };
        for (fall, speed) in [(Fall::Rain, 34.0), (Fall::Snow, 4.5)] {
            let share = self.falling(globe, fall);
            for index in 0..FALLING.0 {
                let [x, y, z] = [(); 3].map(|()| random.f32());
                let sway = (time + y * 40.0).sin() * f32::from(fall == Fall::Snow);
                let wrapped = |at: f32, axis: usize| {
                    corner[axis] + (at * span[axis] + sway - corner[axis]).rem_euclid(span[axis])
                };
                let position = Vec3::new(
                    wrapped(x, 0),
                    ceiling * (y - time * speed / ceiling).rem_euclid(1.0),
                    wrapped(z, 2),
                );
                let width = (position - camera.eye()).norm() * (camera.field / 2.0).tan() * 0.002;
                match fall {
                    _ if index as f32 >= (share - 0.02) * FALLING.0 as f32 => {}
                    Fall::Snow => scene.sprites.push(Sprite {
                        kind: SpriteKind::Spark,
                        position,
                        radius: width * 5.0,
                        color: Vec3::repeat(0.9),
                        opacity: 0.9,
                    }),
                    Fall::Rain => {
                        let (across, up) = (camera.right() * width, Vec3::y() * (width * 18.0).max(0.6));
                        rain.quad(
                            [-across, across, across + up, up - across]
                                .map(|off| drop.vertex(position + off, Vec3::y(), 255)),
                        );
                    }
                }
            }
        }
        scene.draws.push(Draw::new(&Rc::new(rain), Pass::Clear));
    }
}
