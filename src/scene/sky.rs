//! The sky of whatever lives: the light of its weather and hour, its stars, what falls from it, and how it sounds.

use std::f32::consts::{PI, TAU};
use std::rc::Rc;

use super::mesh::Surface;
use super::stars::{star_sprites, stars};
use super::{Draw, Heard, Lighting, Mat4, Mesh, Mix, Pass, Scene, Sprite, SpriteKind, Vec3, ease};
use crate::content::{Conditions, Curve, Fall, Nature, Number, Rgb, SandboxTuning, WeatherKind};

const STARS: usize = 700;
/// Drops or flakes.
const FALLING: usize = 520;

pub struct Sky {
    /// Each with its share of the look. The shares and the hour ease after the world's.
    weathers: Vec<(WeatherKind, f32)>,
    hour: f32,
    night: [f32; 2],
    stars: Vec<(Vec3, f32)>,
}

impl Sky {
    pub fn new(nature: &Nature, tuning: &SandboxTuning) -> Self {
        Self {
            weathers: nature.weathers.iter().map(|it| (it.1.clone(), 0.0)).collect(),
            hour: 0.0,
            night: tuning.night.map(|hour| *hour),
            stars: stars(STARS, &mut fastrand::Rng::with_seed(7)),
        }
    }

    pub fn catch_up(&mut self, now: Conditions) {
        self.follow(now, 1.0, f32::INFINITY);
    }

    /// Call this once a frame. The look goes a share of the way to the weather's.
    pub fn follow(&mut self, now: Conditions, share: f32, elapsed: f32) {
        for (at, weather) in (0..).zip(&mut self.weathers) {
            weather.1 += (f32::from(at == now.weather) - weather.1) * share;
        }
        let behind = (now.hour - self.hour + 12.0).rem_euclid(24.0) - 12.0;
        self.hour = (self.hour + behind * ease(elapsed, 0.25)).rem_euclid(24.0);
    }

    fn blend(&self, value: impl Fn(&WeatherKind) -> Vec3) -> Vec3 {
        self.weathers.iter().map(|(weather, share)| value(weather) * *share).sum()
    }

    pub fn color(&self, curve: impl Fn(&WeatherKind) -> &Curve<Rgb>) -> Vec3 {
        self.blend(|weather| {
            let (before, after, share) = curve(weather).around(self.hour);
            before.vector().lerp(&after.vector(), share)
        })
    }

    pub fn amount(&self, curve: impl Fn(&WeatherKind) -> &Curve<Number<0, 1>>) -> f32 {
        let amount = |weather: &WeatherKind| {
            let (before, after, share) = curve(weather).around(self.hour);
            Vec3::repeat(*before + (*after - *before) * share)
        };
        self.blend(amount).x
    }

    fn falling(&self, fall: Fall) -> f32 {
        self.blend(|weather| Vec3::repeat((weather.falls == Some(fall)).into())).x
    }

    /// Whether it is the sun that is up, rather than the moon, and the way to it.
    pub fn luminary(&self) -> (bool, Vec3) {
        let [dusk, dawn] = self.night;
        let (day, since) =
            ((dusk - dawn).rem_euclid(24.0).clamp(0.1, 23.9), (self.hour - dawn).rem_euclid(24.0));
        let (rise, east) =
            (PI * if since < day { since / day } else { (since - day) / (24.0 - day) }).sin_cos();
        (since < day, Vec3::new(east, rise * 0.85, rise * 0.5).normalize())
    }

    pub fn lighting(&self) -> Lighting {
        let zenith = self.color(|it| &it.zenith);
        Lighting {
            to_sun: (self.luminary().1 + Vec3::y() * 0.35).normalize(),
            sun: self.color(|it| &it.sun),
            shade: self.color(|it| &it.shade),
            zenith,
            horizon: self.color(|it| &it.horizon),
            nadir: zenith,
        }
    }

    /// Adds the sounds of the weather and the hour, and says how gloomy they are, from 0 to 1.
    pub fn sound(&self, mix: &mut Mix) -> f32 {
        let ((is_day, way), rain) = (self.luminary(), self.falling(Fall::Rain));
        let dark = (1.0 - way.y.min(0.2) * if is_day { 5.0 } else { -5.0 }) / 2.0;
        let (fair, wind) = (1.0 - (rain + self.falling(Fall::Snow)).min(1.0), self.amount(|it| &it.cover));
        let beds = [("rain", rain), ("wind", wind), ("birds", fair * (1.0 - dark)), ("night", fair * dark)];
        mix.drones.extend(beds.map(|(name, volume)| Heard::ambience(name, volume)));
        (1.0 - fair).max(dark * 0.6)
    }

    /// As bright as the weather and the hour make them, unless told.
    pub fn add_stars(&self, scene: &mut Scene, brightness: Option<f32>) {
        let brightness = brightness.unwrap_or_else(|| self.amount(|it| &it.stars));
        let drift = Mat4::from_euler_angles(0.0, self.hour / 24.0 * TAU, 0.0);
        let turned =
            self.stars.iter().filter(|_| brightness > 0.02).map(|it| (drift.transform_vector(&it.0), it.1));
        let stars = star_sprites(turned, &scene.camera);
        scene.sprites.extend(stars.map(|star| Sprite { opacity: star.opacity * brightness, ..star }));
    }

    /// Fills a box with whatever falls. Drops keep their places as the box moves.
    pub fn add_fall(&self, scene: &mut Scene, corner: Vec3, span: Vec3) {
        let (camera, time, mut random, mut rain) =
            (scene.camera, scene.time, fastrand::Rng::with_seed(3), Mesh::default());
        let drop = Surface { opacity: 130, ..Surface::plain(Rgb([225, 238, 255])) };
        for (fall, speed) in [(Fall::Rain, 34.0), (Fall::Snow, 4.5)] {
            for _ in 0..((self.falling(fall) - 0.02) * FALLING as f32) as usize {
                let own = Vec3::from_fn(|_, _| random.f32());
                let sway = (time + own.y * 40.0).sin() * f32::from(fall == Fall::Snow);
                let free = own.component_mul(&span) + Vec3::new(sway, -time * speed, sway);
                let position = corner + (free - corner).zip_map(&span, f32::rem_euclid);
                let width = (position - camera.eye()).norm() * (camera.field / 2.0).tan() * 0.002;
                if fall == Fall::Snow {
                    let (kind, color) = (SpriteKind::Spark, Vec3::repeat(0.9));
                    scene.sprites.push(Sprite { kind, position, radius: width * 5.0, color, opacity: 0.9 });
                } else {
                    let (across, up) = (camera.right() * width, Vec3::y() * (width * 18.0).max(0.6));
                    let corners = [-across, across, across + up, up - across];
                    rain.quad(corners.map(|off| drop.vertex(position + off, Vec3::y(), 255)));
                }
            }
        }
        scene.draws.extend((!rain.is_empty()).then(|| Draw::new(&Rc::new(rain), Pass::Clear)));
    }
}
