//! The ship whose bridge is the menu, and the flight to it.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::{Model, Number, Theme, Triple};

/// The ship whose bridge is the menu. It measures in cells, with its bow to the north.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bridge {
    /// Its paints, and the sky of space.
    pub theme: Theme,
    /// The ship with its bridge. Nothing on it may come between the camera and a globe. It takes only built-in
    /// shapes and patterns.
    pub ship: Model,
    /// What lies far around it, such as planets.
    pub scenery: Model,
    /// The globes of the maze, the marble and the sandbox, in this order.
    pub globes: [Showpiece; 3],
    /// The camera's way in the intro; at least one point. It rests at the last.
    pub flight: Vec<Waypoint>,
    /// Seconds that the intro lasts.
    pub seconds: Number<0, 60>,
    /// Seconds with no key pressed in the menu until a demo plays.
    pub idle_seconds: Number<1, 3600>,
}

/// A globe on the bridge.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Showpiece {
    /// Where its middle is.
    pub at: Triple,
    /// Its radius, in cells.
    pub radius: Number<0, 20>,
    /// The text of the level that the computer plays in it. `SEED` in it stands for a new number each time.
    pub level: String,
}

/// A point on the camera's way.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Waypoint {
    /// Where the camera is.
    pub from: Triple,
    /// What it looks at.
    pub to: Triple,
}
