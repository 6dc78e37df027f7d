//! The data that belongs to the player rather than to a match: keys, cameras and texts.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use winit::keyboard::KeyCode;

use super::values::Fraction;
use super::yaml::Document;
use super::{Name, Number, Problems, Rgb, Seconds, Table, Triple, unknown};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Interface {
    /// A set of bindings for each game and each other mode.
    pub keys: Table<BTreeMap<Action, Vec<Chord>>>,
    pub cameras: Cameras,
    /// What a player can paint an orb.
    pub colors: Vec<Rgb>,
    pub texts: Texts,
    pub plan: PlanColors,
}

impl Interface {
    pub(super) const SECTIONS: [&str; 5] = ["keys", "cameras", "colors", "texts", "plan"];

    /// The program asks only for the sets of keys and the texts that it is `shipped` with.
    pub(super) fn read(document: &Document, shipped: &Document) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        for (section, what) in [("keys", "set of keys"), ("texts", "text")] {
            for name in
                document.keys(section).filter(|&name| !shipped.keys(section).any(|known| known == name))
            {
                problems
                    .add(|| document.problem(&[section, name], unknown(what, name, shipped.keys(section))));
            }
        }
        problems.into_result()?;
        Ok(document.read()?)
    }

    /// Every binding in the named sets, in their order.
    pub fn bindings<'a>(&'a self, sets: &'a [&str]) -> impl Iterator<Item = (Action, Chord)> + 'a {
        let sets = sets.iter().filter_map(|&set| self.keys.get(&Name::from(set))).flatten();
        sets.flat_map(|(&action, chords)| chords.iter().map(move |&chord| (action, chord)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Forward,
    Back,
    Left,
    Right,
    Climb,
    Descend,
    StepLeft,
    StepRight,
    Run,
    PreviousItem,
    NextItem,
    Use,
    Pause,
    Ego,
    Tracker,
    Bird,
    Iso,
    Free,
    Wireframe,
    Style,
    OrbitUp,
    OrbitDown,
    OrbitLeft,
    OrbitRight,
    ZoomIn,
    ZoomOut,
    ResetView,
    Hold,
    Faster,
    Slower,
    Rewind,
    Skip,
    Restart,
    Confirm,
    Erase,
    Arcade,
    Recall,
    Ghost,
    Hand,
    Net,
    Shovel,
    Brush,
    Stamp,
    Turn,
    Pick,
    Undo,
    Redo,
    Journal,
    Save,
    Focus,
    Weather,
    Later,
    Slot1,
    Slot2,
    Slot3,
    Slot4,
    Slot5,
    Slot6,
    Slot7,
    Slot8,
    Slot9,
    Edit,
    Inspect,
    Try,
    Help,
    New,
    Open,
    SaveAs,
    Search,
    Select,
    SelectAll,
    Line,
    Area,
    Fill,
    Rub,
    Corner,
    Raise,
    Smooth,
    Ramp,
    Path,
    Cut,
    Copy,
    Paste,
    Mirror,
    Flip,
}

/// A physical key, named as on a US keyboard, with or without Ctrl: `KeyA`, `Ctrl+ArrowUp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Chord {
    pub key: KeyCode,
    pub ctrl: bool,
}

impl TryFrom<String> for Chord {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (ctrl, name) = match text.split_once('+') {
            Some((modifier, name)) if modifier.trim().eq_ignore_ascii_case("ctrl") => (true, name.trim()),
            Some((modifier, _)) if !modifier.is_empty() => {
                return Err("only Ctrl can go with another key".to_owned());
            }
            _ => (false, text.trim()),
        };
        let key =
            KeyCode::deserialize(name.into_deserializer()).map_err(|error: serde::de::value::Error| {
                match name.parse::<char>() {
                    Ok(letter) if letter.is_ascii_alphabetic() => {
                        format!("write the key {letter} as `Key{}`", letter.to_ascii_uppercase())
                    }
                    Ok(digit) if digit.is_ascii_digit() => format!("write the key {digit} as `Digit{digit}`"),
                    _ => unknown("key", name, error.to_string().split('`').skip(3).step_by(2)),
                }
            })?;
        Ok(Self { key, ctrl })
    }
}

impl Chord {
    /// What is printed on the key.
    pub fn label(self) -> String {
        let name = format!("{:?}", self.key);
        let name =
            ["Key", "Arrow", "Digit"].iter().find_map(|start| name.strip_prefix(start)).unwrap_or(&name);
        let name = name.replace("Escape", "Esc").replace("ShiftLeft", "Shift").replace("Numpad", "Pad ");
        let signs = [("Minus", "-"), ("Equal", "="), ("BracketLeft", "["), ("BracketRight", "]")];
        let name = signs.into_iter().find(|sign| sign.0 == name).map_or(name, |sign| sign.1.to_owned());
        if self.ctrl { format!("Ctrl+{name}") } else { name }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum View {
    Ego,
    #[default]
    Tracker,
    Bird,
    Iso,
    Arcade,
    Free,
}

/// How a view starts. `data/cameras.yaml` explains each number.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lens {
    pub pitch: Number<-89, 89>,
    pub distance: Number<0, 100>,
    pub field: Number<1, 140>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cameras {
    pub ego: Lens,
    pub tracker: Lens,
    pub bird: Lens,
    pub iso: Lens,
    pub arcade: Lens,
    pub course_tracker: Lens,
    pub globe: Lens,
    pub course_distance: Number<0, 10>,
    pub binoculars: Number<1, 20>,
    pub cage: Number<0, 50>,
    pub follow_seconds: Seconds,
    pub turn_seconds: Seconds,
    pub orbit_speed: Number<0, 1000>,
    pub zoom_speed: Number<1, 100>,
    pub fly_speed: Number<0, 100>,
    pub mouse_orbit: Number<-10, 10>,
    pub wall_height: Fraction,
    pub shake_pace: Triple,
    pub shake_size: Triple,
}

/// The colours of a floor's plan, in the editor and in an SVG file. Items, monsters and surfaces have their own.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanColors {
    /// Where there is nothing: air, or the void.
    pub empty: Rgb,
    /// A cell that can be walked on, and a tile with no surface of its own.
    pub floor: Rgb,
    /// A cell that nobody can enter, and the line of a step between tiles.
    pub wall: Rgb,
    /// A ladder, a door or any other cell that does something.
    pub special: Rgb,
    /// A cell that kills.
    pub danger: Rgb,
    /// The items that must be eaten.
    pub pellet: Rgb,
    /// The arrow where a player starts.
    pub start: Rgb,
    /// The way that a thing takes, and a leap.
    pub path: Rgb,
}

/// Everything that the player reads, by key.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Texts(BTreeMap<String, String>);

impl Texts {
    /// A text that was deleted shows as its key.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.0.get(key).map_or(key, String::as_str)
    }

    /// The text with its `{}` replaced by the values, in order.
    pub fn fill(&self, key: &str, values: &[&dyn std::fmt::Display]) -> String {
        let mut values = values.iter();
        let mut pieces = self.get(key).split("{}");
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |text, piece| {
            text + &values.next().map(ToString::to_string).unwrap_or_default() + piece
        })
    }
}
