//! The views, and how the camera moves.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::values::Fraction;
use crate::content::{Number, Seconds, Triple};

/// Where the camera looks from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum View {
    /// Through the orb's eyes.
    Ego,
    /// From behind and above the orb, following it.
    #[default]
    Tracker,
    /// From high above, looking almost straight down.
    Bird,
    /// From far off and diagonally, with little perspective.
    Iso,
    /// Without perspective, and with north to the upper right.
    Arcade,
    /// From a camera that flies freely.
    Free,
}

/// How a view starts, before the player orbits or zooms.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lens {
    /// How far the camera looks down, in degrees below level.
    pub pitch: Number<-89, 89>,
    /// How far the camera is from the orb, in cells. For `globe`, 1 is the distance at which the whole globe
    /// just fits the view.
    pub distance: Number<0, 100>,
    /// The angle from the top of the view to the bottom, in degrees.
    pub field: Number<1, 140>,
}

/// Each view's lens, and how the camera moves.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cameras {
    /// The lens of the view through the orb's eyes.
    pub ego: Lens,
    /// The lens of the view that follows the orb from behind in a maze. The free camera has its `field` too.
    pub tracker: Lens,
    /// The lens of the view from high above.
    pub bird: Lens,
    /// The lens of the isometric view.
    pub iso: Lens,
    /// The lens of the view without perspective, which is as wide as this lens would be at the orb.
    pub arcade: Lens,
    /// The lens of the view that follows the ball on a course.
    pub course_tracker: Lens,
    /// The lens that orbits a sandbox. At a `distance` of 1 the whole globe is in view.
    pub globe: Lens,
    /// On a course, multiplies the distance of every view but the ego view and the free camera.
    pub course_distance: Number<0, 10>,
    /// How many times the ego view's binoculars magnify.
    pub binoculars: Number<1, 20>,
    /// Cells from the middle of the unseen box to its sides. A caged camera moves only when the orb reaches
    /// a side.
    pub cage: Number<0, 50>,
    /// How far the camera lags in following the orb: the seconds in which it closes about two thirds of the
    /// gap.
    pub follow_seconds: Seconds,
    /// How far the camera lags in turning, tilting and zooming: the seconds in which it makes about two
    /// thirds of a change.
    pub turn_seconds: Seconds,
    /// How fast the keys swing the camera round, in degrees a second.
    pub orbit_speed: Number<0, 1000>,
    /// How many times closer the view comes for each second of zooming.
    pub zoom_speed: Number<1, 100>,
    /// The free camera's speed, in cells a second. Over a large sandbox world it is up to six times this.
    pub fly_speed: Number<0, 100>,
    /// Degrees that the camera swings for each point that the mouse is dragged. Below 0 it swings the other
    /// way.
    pub mouse_orbit: Number<-10, 10>,
    /// The share of their height that a maze's walls keep around the orb, outside the ego view.
    pub wall_height: Fraction,
    /// How fast a death shakes the camera along east, up and south, in radians a second.
    pub shake_pace: Triple,
    /// How far a death shakes the camera along east, up and south, in cells times seconds. After t seconds
    /// it is off by sin(pace × t) × size / t.
    pub shake_size: Triple,
    /// How strongly the screen flashes red and shields flicker. At 0 nothing does.
    pub flashes: Fraction,
}
