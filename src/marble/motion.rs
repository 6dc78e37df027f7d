//! Where a subject is going, as its shadows know it. In whole numbers, so that all of them coast exactly alike.

use nalgebra::Vector3;
use serde::{Deserialize, Serialize};
use specs::{Component, VecStorage};

use super::{Body, TICK, Vec3};

/// Parts of a tile: for positions, and for what is covered in a tick.
const PLACE: f32 = 2048.0;
const PACE: f32 = 8192.0;
/// With no news for this many ticks it stands still, rather than run off.
const LONGEST: u8 = 90;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[storage(VecStorage)]
pub struct Motion {
    position: Vector3<i32>,
    velocity: Vector3<i16>,
    /// Added to the velocity in each tick.
    gain: Vector3<i8>,
    /// In radians a second.
    spin: Vector3<i8>,
    age: u8,
}

impl Motion {
    pub fn at(position: Vec3) -> Self {
        Self { age: LONGEST, ..Self::of(&Body::at(position), Vec3::zeros()) }
    }

    pub fn of(body: &Body, acceleration: Vec3) -> Self {
        Self {
            position: body.position.map(|part| (part * PLACE).round() as i32),
            velocity: body.velocity.map(|part| (part * TICK * PACE).round() as i16),
            gain: acceleration.map(|part| (part * TICK * TICK * PACE).round() as i8),
            spin: body.spin.map(|part| part.round() as i8),
            age: 0,
        }
    }

    /// Goes on for a tick.
    pub fn coast(&mut self) {
        if self.age < LONGEST {
            let before = self.velocity;
            self.velocity = before.zip_map(&self.gain, |speed, gain| speed.saturating_add(gain.into()));
            let step = (before.cast::<i32>() + self.velocity.cast()) / (2.0 * PACE / PLACE) as i32;
            (self.position, self.age) = (self.position.zip_map(&step, i32::saturating_add), self.age + 1);
        }
    }

    /// Of its centre.
    pub fn position(&self) -> Vec3 {
        self.position.cast() / PLACE
    }

    pub fn body(&self) -> Body {
        let going = f32::from(self.age < LONGEST);
        let velocity = self.velocity.cast() * (going / (TICK * PACE));
        Body { position: self.position(), velocity, spin: self.spin.cast() * going }
    }
}
