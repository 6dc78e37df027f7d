//! What the player has chosen, kept between runs.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::values::Fraction;
use super::{Action, Chord, Kept, Number, Rgb};

/// Where this platform keeps a user's settings and records.
pub fn user_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "orbarium")
}

/// Whatever is absent has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub name: Option<String>,
    pub orb: Option<String>,
    pub color: Option<Rgb>,
    pub port: Option<NonZeroU16>,
    /// Without one, the system's.
    pub language: Option<String>,
    pub difficulty: Difficulty,
    /// How fast a maze or a course runs, away from the LAN.
    pub speed: Number<0, 1>,

    pub resolution: Option<[NonZeroU16; 2]>,
    pub window: WindowMode,
    pub vsync: bool,
    /// Without one, to suit the graphics driver.
    pub quality: Option<Quality>,
    /// Of the interface.
    pub scale: Number<0, 2>,
    /// One of the data's `palettes`.
    pub palette: Option<String>,
    pub shake: bool,
    pub flashes: bool,
    pub volumes: Volumes,

    pub mouse_sensitivity: Number<0, 4>,
    pub stick_sensitivity: Number<0, 4>,
    /// The share of a stick's way in which it counts as resting.
    pub dead_zone: Fraction,
    pub rumble: bool,
    /// One of the data's `presets`.
    pub preset: Option<String>,
    /// By set. Each list replaces the data's and the preset's.
    pub keys: BTreeMap<String, BTreeMap<Action, Vec<Chord>>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            orb: None,
            color: None,
            port: None,
            language: None,
            difficulty: Difficulty::Normal,
            speed: Number::one(),
            resolution: None,
            window: WindowMode::Window,
            vsync: true,
            quality: None,
            scale: Number::one(),
            palette: None,
            shake: true,
            flashes: true,
            volumes: Volumes::default(),
            mouse_sensitivity: Number::one(),
            stick_sensitivity: Number::one(),
            dead_zone: Number::near(0.2),
            rumble: true,
            preset: None,
            keys: BTreeMap::new(),
        }
    }
}

impl Kept for Settings {
    const VERSION: u16 = 2;
    const IS_EDITED_BY_HAND: bool = true;
}

impl Settings {
    pub fn path() -> Option<PathBuf> {
        Some(user_folders()?.config_dir().join("settings.yaml"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    pub all: Fraction,
    pub music: Fraction,
    pub effects: Fraction,
    pub ambience: Fraction,
}

impl Default for Volumes {
    fn default() -> Self {
        let [all, music, effects, ambience] = [1.0, 0.8, 1.0, 1.0].map(Number::near);
        Self { all, music, effects, ambience }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum WindowMode {
    Window,
    /// The whole screen, at the desktop's resolution.
    Borderless,
    /// The whole screen, switched to the chosen resolution.
    Fullscreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}
