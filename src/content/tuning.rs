//! The maze game's feel and balance. `data/maze.yaml` explains each number.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::{Factor, Fraction, Speed};
use super::{Name, Seconds};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub lives: u8,
    pub most_lives: u8,
    pub speed: Speed,
    pub run: Factor,
    pub run_seconds: Seconds,
    pub rest_seconds: Seconds,
    pub haste: Factor,
    pub climb: Factor,
    pub fall_speed: Speed,
    pub corner: Fraction,
    pub turn_memory: Seconds,
    pub dying_seconds: Seconds,
    pub safe_seconds: Seconds,
    pub magnet_radius: u8,
    pub catch_score: u16,
    pub catch_doublings: u8,
    pub wake_seconds: Seconds,
    pub wake_gap: Seconds,
    pub return_seconds: Seconds,
    pub hunt_seconds: Seconds,
    pub lull_seconds: Seconds,
    pub memory_seconds: Seconds,
    pub flee_radius: u8,
    pub flee_pace: Factor,
    pub dark_sight: Factor,
    pub detour: u8,
    pub pounce: u8,
    pub contest_seconds: Seconds,
    pub chaser_speed: Speed,
    #[schemars(extend("x-names" = "orbs"))]
    pub orb: Name,
    #[schemars(extend("x-names" = "themes"))]
    pub theme: Name,
    pub lay_monsters: Vec<Name>,
}
