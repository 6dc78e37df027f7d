//! The data that belongs to the player rather than to a match: keys, cameras and texts.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use winit::keyboard::KeyCode;

use super::values::Fraction;
use super::yaml::Document;
use super::{Name, Number, Problems, Rgb, Seconds, Table, Triple, unknown};

/// The sections of the data that belong to the player. A level's own data cannot change them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Interface {
    /// Sets of key bindings, one for each game and mode, such as `maze`, `marble`, `sandbox` (for Life too),
    /// `camera`, `replay`, `menu` and `form`. Each maps an action to a list of keys, named by their place on
    /// a US keyboard, such as `KeyA`, `Digit1`, `Numpad8`, `F1` or `Ctrl+ArrowUp`.
    #[schemars(with = "Table<super::schema::ByWord<Action, Vec<Chord>>>")]
    pub keys: Table<BTreeMap<Action, Vec<Chord>>>,
    /// Each view's lens, and how the camera moves. A level's own data cannot change them.
    pub cameras: Cameras,
    /// The colours that a player can paint an orb; on a LAN, who chooses none gets the first that is free. A
    /// level's own data cannot change them.
    pub colors: Vec<Rgb>,
    /// Everything that the interface says, by its shipped name; each `{}` is filled in, in order. A level's
    /// own data cannot change them.
    pub texts: Texts,
    /// The colours of a floor's plan, in the editor and in an SVG file. A level's own data cannot change
    /// them.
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

/// Something that a key can do. Its meaning depends on the set of bindings that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Moves forwards, or up the screen. In a menu, goes to the row above.
    Forward,
    /// Moves backwards, or down the screen. In a menu, goes to the row below.
    Back,
    /// Turns left, or moves left on the screen. In a menu, takes the previous choice.
    Left,
    /// Turns right, or moves right on the screen. In a menu, takes the next choice.
    Right,
    /// Climbs or flies up. In the editor, goes up a floor.
    Climb,
    /// Climbs or flies down. In the editor, goes down a floor.
    Descend,
    /// Steps or flies to the left without turning.
    StepLeft,
    /// Steps or flies to the right without turning.
    StepRight,
    /// While held, the orb runs and a flying camera goes faster.
    Run,
    /// Selects the previous item in the inventory.
    PreviousItem,
    /// Selects the next item in the inventory. When watching, follows the next player.
    NextItem,
    /// Uses the selected item.
    Use,
    /// Pauses the game, or backs out of whatever is open.
    Pause,
    /// Switches to the view through the orb's eyes. In the sandbox, enters or leaves an animal's eyes.
    Ego,
    /// Switches to the view that follows the orb from behind.
    Tracker,
    /// Switches to the view from high above.
    Bird,
    /// Switches to the isometric view.
    Iso,
    /// Switches to the camera that flies freely.
    Free,
    /// Switches the wireframe on or off.
    Wireframe,
    /// Changes to the present view's next style, such as binoculars or caged.
    Style,
    /// Swings the camera upwards around what it looks at.
    OrbitUp,
    /// Swings the camera downwards around what it looks at.
    OrbitDown,
    /// Swings the camera to the left around what it looks at.
    OrbitLeft,
    /// Swings the camera to the right around what it looks at.
    OrbitRight,
    /// Brings the view closer.
    ZoomIn,
    /// Takes the view further away.
    ZoomOut,
    /// Undoes all orbiting and zooming. In the sandbox, orbits the whole globe again.
    ResetView,
    /// Stops the time of a replay, world or Life board, or starts it again.
    Hold,
    /// Speeds up a replay, world or Life board.
    Faster,
    /// Slows down a replay, world or Life board.
    Slower,
    /// Goes back five seconds in a replay, or one generation on a Life board.
    Rewind,
    /// Goes on five seconds in a replay, or one generation on a Life board.
    Skip,
    /// Starts a course or a replay again.
    Restart,
    /// Accepts the chosen row of a menu or form.
    Confirm,
    /// Deletes the last letter in a form, all cells of a Life board, or the selection in the editor.
    Erase,
    /// Switches to the view without perspective, with north to the upper right.
    Arcade,
    /// On a course, gives up the ball and goes back to the last checkpoint. On a Life board, goes back to
    /// the cells as they were last built.
    Recall,
    /// Hides or shows the ghost on a course.
    Ghost,
    /// Takes the tool that builds in the sandbox, or the pencil in the editor.
    Hand,
    /// Takes the sandbox's net, which moves animals.
    Net,
    /// Takes the sandbox's shovel, which moves plants.
    Shovel,
    /// Changes to the next size of brush.
    Brush,
    /// Takes the stamp tool, or the next stamp if it is already in hand.
    Stamp,
    /// Turns the stamp in the sandbox, or the selection or brush in the editor.
    Turn,
    /// Takes what is pointed at in hand, in a creative world or in the editor.
    Pick,
    /// Takes back your last edit.
    Undo,
    /// Makes the edit that was last undone again.
    Redo,
    /// Opens or closes the sandbox's journal, which in a creative world is the list of all blocks.
    Journal,
    /// Saves the world, or the level in the editor.
    Save,
    /// In the sandbox, orbits the animal or block that is pointed at.
    Focus,
    /// In a creative world, brings the next weather.
    Weather,
    /// In a creative world, moves the time of day on by up to three hours.
    Later,
    /// Takes what is in the hotbar's first slot.
    Slot1,
    /// Takes what is in the hotbar's second slot.
    Slot2,
    /// Takes what is in the hotbar's third slot.
    Slot3,
    /// Takes what is in the hotbar's fourth slot.
    Slot4,
    /// Takes what is in the hotbar's fifth slot.
    Slot5,
    /// Takes what is in the hotbar's sixth slot.
    Slot6,
    /// Takes what is in the hotbar's seventh slot.
    Slot7,
    /// Takes what is in the hotbar's eighth slot.
    Slot8,
    /// Takes what is in the hotbar's ninth slot.
    Slot9,
    /// Goes from playing a level to editing it, and back.
    Edit,
    /// Opens the monster inspector in a maze, or the rule builder in a sandbox.
    Inspect,
    /// In the editor, has the bot try the level.
    Try,
    /// Shows the editor's help.
    Help,
    /// In the editor, starts a new level.
    New,
    /// In the editor, opens a level.
    Open,
    /// In the editor, saves the level under another name.
    SaveAs,
    /// Searches the editor's palette.
    Search,
    /// Takes the editor's tool that selects.
    Select,
    /// In the editor, selects everything.
    SelectAll,
    /// Takes the editor's tool that draws lines.
    Line,
    /// Takes the editor's tool that draws boxes.
    Area,
    /// Takes the editor's tool that fills.
    Fill,
    /// Takes the editor's eraser.
    Rub,
    /// Takes the editor's tool that drags a tile's corner or centre.
    Corner,
    /// Takes the editor's tool that raises tiles.
    Raise,
    /// Takes the editor's tool that smooths tiles.
    Smooth,
    /// Takes the editor's tool that makes ramps.
    Ramp,
    /// Takes the editor's tool that lays a thing's path.
    Path,
    /// In the editor, cuts out the selection, to be pasted.
    Cut,
    /// In the editor, copies the selection.
    Copy,
    /// In the editor, pastes what was cut or copied.
    Paste,
    /// In the editor, mirrors from east to west.
    Mirror,
    /// In the editor, flips from north to south.
    Flip,
}

impl Action {
    /// As files write it.
    pub fn word(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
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
        let signs =
            [("Minus", "-"), ("Equal", "="), ("BracketLeft", "["), ("BracketRight", "]"), ("Slash", "/")];
        let name = signs.into_iter().find(|sign| sign.0 == name).map_or(name, |sign| sign.1.to_owned());
        if self.ctrl { format!("Ctrl+{name}") } else { name }
    }
}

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
}

/// The colours of a floor's plan, in the editor and in an SVG file. Items, monsters and surfaces have their
/// own.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanColors {
    /// The colour where there is nothing: air, or the void.
    pub empty: Rgb,
    /// The colour of a cell that can be walked on, and of a tile with no surface of its own.
    pub floor: Rgb,
    /// The colour of a cell that nobody can enter, and of the line of a step between tiles.
    pub wall: Rgb,
    /// The colour of a ladder, a door or any other cell that does something.
    pub special: Rgb,
    /// The colour of a cell that kills.
    pub danger: Rgb,
    /// The colour of the items that must be eaten.
    pub pellet: Rgb,
    /// The colour of the arrow where a player starts.
    pub start: Rgb,
    /// The colour of a thing's path, and of a leap.
    pub path: Rgb,
}

/// Everything that the interface says, by name. Each `{}` is filled in, in order, and a deleted text shows
/// as its name.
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
