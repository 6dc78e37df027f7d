//! The maze game's feel and balance.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::{Factor, Fraction, Speed};
use super::{Name, Seconds};

/// The maze game's feel and balance.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// The lives that an orb starts with; at least 1.
    pub lives: u8,
    /// The most lives that items can bring an orb to. An extra life beyond this waits in the inventory.
    pub most_lives: u8,
    /// The orb's speed, in cells a second.
    pub speed: Speed,
    /// Multiplies the orb's speed while it runs.
    pub run: Factor,
    /// Seconds of running on full stamina.
    pub run_seconds: Seconds,
    /// Seconds without running to get all stamina back.
    pub rest_seconds: Seconds,
    /// Multiplies the speed of an orb with the status `haste`.
    pub haste: Factor,
    /// Multiplies the speed of orbs and monsters on a ladder, and when flying up or down without gravity.
    pub climb: Factor,
    /// The speed of a fall, and of an updraft, in cells a second.
    pub fall_speed: Speed,
    /// Cells before or after a junction's centre within which the orb can turn.
    pub corner: Fraction,
    /// Seconds that a tapped turn waits for its opening.
    pub turn_memory: Seconds,
    /// Seconds from an orb's death until it comes back.
    pub dying_seconds: Seconds,
    /// Seconds after an orb comes back in which nothing harms or notices it.
    pub safe_seconds: Seconds,
    /// Cells to each side within which an orb with the status `magnet` collects the pellets of its floor.
    pub magnet_radius: u8,
    /// Points for the first monster caught under one shield, and for catching a rival player.
    pub catch_score: u16,
    /// How many times the points double for further monsters caught under one shield. More than 15 counts as
    /// 15.
    pub catch_doublings: u8,
    /// Seconds from the start until the first monster wakes.
    pub wake_seconds: Seconds,
    /// Seconds between one monster waking and the next. The seventh wakes with the first, and so on.
    pub wake_gap: Seconds,
    /// Seconds until a caught monster comes back. It waits longer while an orb is within two cells of its
    /// home.
    pub return_seconds: Seconds,
    /// Seconds that each wave of hunting lasts.
    pub hunt_seconds: Seconds,
    /// Seconds of calm between two waves of hunting, in which monsters notice an orb only within `pounce`
    /// steps.
    pub lull_seconds: Seconds,
    /// Seconds for which a monster acts on where an orb was seen.
    pub memory_seconds: Seconds,
    /// Steps within which a monster flees a shielded orb.
    pub flee_radius: u8,
    /// Multiplies a monster's speed while it flees.
    pub flee_pace: Factor,
    /// Multiplies a monster's search radius while the lights are off.
    pub dark_sight: Factor,
    /// The most extra steps that a pincer takes to come from another side.
    pub detour: u8,
    /// Steps within which any hunting monster comes straight at an orb, even between waves of hunting.
    pub pounce: u8,
    /// The time limit of a versus match or a chase, in seconds, unless the level sets its own.
    pub contest_seconds: Seconds,
    /// The speed of a player who steers a monster, in cells a second.
    pub chaser_speed: Speed,
    /// Multiplies every monster's speed; 1 if left out.
    #[serde(default = "Factor::one")]
    pub monster_pace: Factor,
    /// In a living maze, the seconds that an orb can be cut off from all pellets before a way opens for it; 3 if
    /// left out.
    #[serde(default = "seconds::<3>")]
    pub sealed_seconds: Seconds,
    /// The same for a monster that is cut off from all orbs; 20 if left out.
    #[serde(default = "seconds::<20>")]
    pub penned_seconds: Seconds,
    /// Seconds that such a way stays open; 8 if left out.
    #[serde(default = "seconds::<8>")]
    pub opened_seconds: Seconds,
    /// The orb of a player who has chosen none.
    #[schemars(extend("x-names" = "orbs"))]
    pub orb: Name,
    /// The theme of a maze that names none, and of `.lay` files.
    #[schemars(extend("x-names" = "themes"))]
    pub theme: Name,
    /// The monsters that the letters G of a `.lay` file become, and that the players of a chase look like, in
    /// turn; at least one.
    #[schemars(extend("x-names" = "monsters"))]
    pub lay_monsters: Vec<Name>,
}

fn seconds<const COUNT: u8>() -> Seconds {
    Seconds::near(COUNT.into())
}
