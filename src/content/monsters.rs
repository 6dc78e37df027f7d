//! Kinds of monster.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::Speed;
use super::{Name, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    Wanderer,
    Hunter,
    Scout,
    Patroller,
    Pincer,
    Ambusher,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    pub strategy: Strategy,
    pub speed: Speed,
    /// It notices an orb this many steps away.
    pub search_radius: u8,
    /// Monsters this many cells away hear it, through walls too.
    pub talk_radius: u8,
    #[schemars(extend("x-names" = "models"))]
    pub model: Name,
    pub color: Rgb,
}
