//! The colours that mean the same in every game.

use super::Vec3;
use crate::content::{Catalog, Rgb};
use crate::sim::Seat;

pub const WHITE: Vec3 = Vec3::new(1.0, 1.0, 1.0);
pub const GOLD: Vec3 = Vec3::new(1.0, 0.8, 0.3);
pub const SHIELD: Vec3 = Vec3::new(0.35, 0.95, 1.0);

/// The one that its player has chosen, or else that of its orb.
pub fn of_seat(seat: &Seat, catalog: &Catalog) -> Rgb {
    seat.color.map_or(catalog.orb(&seat.orb).color, Rgb)
}

pub fn cloaked(own: Vec3) -> Vec3 {
    own.lerp(&Vec3::new(0.3, 0.25, 0.5), 0.75)
}

pub fn stunned(own: Vec3) -> Vec3 {
    own.lerp(&Vec3::repeat(0.6), 0.6)
}
