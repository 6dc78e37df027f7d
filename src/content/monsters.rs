//! Kinds of monster.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::{Factor, Speed};
use super::{Name, Rgb};

/// How a monster roams, and what it does when it notices an orb or hears of one. All of them flee a shielded
/// orb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// Roams at random, and never chases or calls out.
    Wanderer,
    /// Roams at random, and takes the shortest way to an orb that it notices or hears of.
    Hunter,
    /// Roams at random, and calls out the orbs that it sees. It never chases.
    Scout,
    /// Goes to the cells that it has neglected longest, and takes the shortest way to an orb that it notices
    /// or hears of.
    Patroller,
    /// Roams at random until it knows of an orb. Then it avoids the routes that nearer monsters announce,
    /// and so comes from another side.
    Pincer,
    /// Roams at random until it knows of an orb. Then it heads for the junction that it can reach first and
    /// that cuts off most escapes.
    Ambusher,
}

/// A kind of monster in a maze.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    /// How it roams, and what it does when it notices an orb or hears of one.
    pub strategy: Strategy,
    /// How fast it goes, in cells a second.
    pub speed: Speed,
    /// It notices an orb within this many steps of walking. The radius is smaller in the dark and between
    /// waves of hunting.
    pub search_radius: u8,
    /// Multiplies that radius while the lights are off, and at night. If left out, that of the `maze` section.
    pub dark_sight: Option<Factor>,
    /// Monsters within this many cells hear its sightings and routes, through walls too. With 0 it keeps
    /// quiet.
    pub talk_radius: u8,
    /// The model that it is drawn with. The model `moods` is drawn over every monster, in the same poses.
    #[schemars(extend("x-names" = "models"))]
    pub model: Name,
    /// The colour of its model's `own` parts, and of its mark on the map.
    pub color: Rgb,
}
