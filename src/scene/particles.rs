//! Short-lived sparks, ripples and floating numbers.

use super::{Label, Sprite, SpriteKind, Vec3};

/// However fast a replay runs, no more than this many live at once.
const MOST: usize = 1500;
const LABEL_SECONDS: f32 = 1.1;

struct Particle {
    sprite: Sprite,
    velocity: Vec3,
    age: f32,
    life: f32,
}

pub struct Particles {
    particles: Vec<Particle>,
    labels: Vec<(Label, f32)>,
    random: fastrand::Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { particles: Vec::new(), labels: Vec::new(), random: fastrand::Rng::with_seed(0) }
    }
}

impl Particles {
    /// Sparks that fly apart at up to `speed` cells a second.
    pub fn burst(&mut self, position: Vec3, color: Vec3, count: usize, speed: f32) {
        for _ in 0..count {
            let velocity = (Vec3::from_fn(|_, _| self.random.f32() * 2.0 - 1.0) + Vec3::y() * 0.8) * speed;
            let (radius, life) =
                (0.07 + self.random.f32() * 0.08, 0.3 + self.random.f32() * (0.2 + speed * 0.15));
            self.add(
                Sprite { kind: SpriteKind::Spark, position, radius, color, opacity: 1.0 },
                velocity,
                life,
            );
        }
    }

    /// A ring that spreads over the floor.
    pub fn ripple(&mut self, position: Vec3, color: Vec3, radius: f32) {
        let position = position + Vec3::y() * 0.04;
        self.add(
            Sprite { kind: SpriteKind::Ripple, position, radius, color, opacity: 1.0 },
            Vec3::zeros(),
            0.55,
        );
    }

    pub fn beam(&mut self, from: Vec3, to: Vec3, color: Vec3) {
        let count = ((to - from).norm() * 6.0) as usize + 1;
        for position in (0..=count).map(|step| from.lerp(&to, step as f32 / count as f32)) {
            self.add(
                Sprite { kind: SpriteKind::Glow, position, radius: 0.3, color, opacity: 1.0 },
                Vec3::zeros(),
                0.35,
            );
        }
    }

    pub fn label(&mut self, position: Vec3, text: String) {
        self.labels.push((Label { position, text, opacity: 1.0, small: false }, 0.0));
    }

    pub fn update(&mut self, elapsed: f32) {
        self.particles.retain_mut(|particle| {
            if particle.sprite.kind == SpriteKind::Spark {
                particle.velocity.y -= 6.0 * elapsed;
                particle.sprite.position += particle.velocity * elapsed;
            }
            particle.age += elapsed;
            particle.age < particle.life
        });
        self.labels.retain_mut(|(label, age)| {
            *age += elapsed;
            label.position.y += elapsed * 0.9;
            label.opacity = (3.0 * (1.0 - *age / LABEL_SECONDS)).min(1.0);
            *age < LABEL_SECONDS
        });
    }

    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        self.particles.iter().map(|Particle { sprite, age, life, .. }| {
            let spent = age / life;
            let size = if sprite.kind == SpriteKind::Ripple { spent.sqrt() } else { 1.0 - spent * 0.6 };
            Sprite { radius: sprite.radius * size, opacity: 1.0 - spent * spent, ..*sprite }
        })
    }

    pub fn labels(&self) -> Vec<Label> {
        self.labels.iter().map(|it| it.0.clone()).collect()
    }

    fn add(&mut self, sprite: Sprite, velocity: Vec3, life: f32) {
        if self.particles.len() < MOST {
            self.particles.push(Particle { sprite, velocity, age: 0.0, life });
        }
    }
}
