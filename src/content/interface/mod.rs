//! The data that belongs to the player rather than to a match: keys, cameras, texts, sounds and the menu's room.

mod actions;
mod bridge;
mod cameras;
mod colors;
mod keys;
mod texts;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::actions::Action;
pub use self::bridge::{Bridge, Waypoint};
pub use self::cameras::{Cameras, Lens, View};
pub use self::colors::{Palette, PlanColors};
pub use self::keys::{Button, Chord, Key};
use self::texts::Language;
pub use self::texts::Texts;
use super::schema::{ByWord, Keys};
use super::values::Factor;
use super::yaml::Document;
use super::{Difficulty, Name, Number, Problems, Rgb, Seconds, Settings, Sound, Table, unknown};

type Bindings = Table<BTreeMap<Action, Vec<Chord>>>;

/// The sections of the data that belong to the player. A level's own data cannot change them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Interface {
    /// Sets of bindings: `maze`, `marble`, `sandbox` (for Life too), `camera`, `replay`, `menu`, `form`,
    /// `editor`, `window`, and `player1` to `player4` for a split screen. Each maps an action to a list of keys,
    /// named by their place on a US keyboard, such as `KeyA`, `Digit1`, `F1` or `Ctrl+ArrowUp`, and of a pad's
    /// buttons: `PadSouth`, `PadEast`, `PadWest`, `PadNorth`, `PadUp` and so on, `PadL1` to `PadR3`,
    /// `PadSelect`, `PadStart`, and `StickUp` or `LookUp` and so on for the left and the right stick. A list
    /// with no button in it keeps the shipped buttons.
    #[schemars(with = "Table<ByWord<Action, Vec<Chord>>>")]
    pub keys: Bindings,
    /// Other layouts of the keyboard that the settings offer. Each is written like `keys`, and replaces the
    /// keys of the actions that it names.
    #[schemars(with = "Table<Table<ByWord<Action, Vec<Chord>>>>")]
    pub presets: Table<Bindings>,
    /// Each view's lens, and how the camera moves. A level's own data cannot change them.
    pub cameras: Cameras,
    /// The colours that a player can paint an orb; on a LAN, who chooses none gets the first that is free. A
    /// level's own data cannot change them.
    pub colors: Vec<Rgb>,
    /// The palettes that the settings offer to players who see colours differently.
    pub palettes: Table<Palette>,
    /// Everything that the interface says, in English, by its shipped name; each `{}` is filled in, in order.
    /// A level's own data cannot change them.
    pub texts: Texts,
    /// Translations, each under the code of its language, such as `de`.
    pub languages: Table<Language>,
    /// The colours of a floor's plan, in the editor and in an SVG file. A level's own data cannot change
    /// them.
    pub plan: PlanColors,
    /// Every effect, ambience and piece of music. Where the game asks for a name that is not here, such as
    /// `take_pear`, it drops the last word and tries again.
    pub sounds: Table<Sound>,
    /// By a level's name, the prompts that teach the controls when it is first played.
    pub lessons: Table<Vec<Lesson>>,
    /// What the difficulties change in a maze and on a course.
    pub difficulties: Difficulties,
    /// The ship whose bridge is the menu.
    pub bridge: Bridge,
}

/// A prompt that teaches one control.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// What it says: a text's name, or words of its own.
    pub say: String,
    /// The actions whose keys it shows. It is over soon after one of them has been used.
    #[serde(default)]
    pub keys: Vec<Action>,
    /// Seconds after which it is over in any case. If left out, it waits for one of its keys.
    pub seconds: Option<Seconds>,
}

/// What the difficulties change. The normal one is the data as it is.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Difficulties {
    /// The easy one.
    pub easy: Handicap,
    /// The hard one.
    pub hard: Handicap,
}

/// Numbers that take the place of the data's own.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    /// In place of `lives` in the `maze` section.
    pub lives: std::num::NonZeroU8,
    /// In place of `monster_pace` in the `maze` section.
    pub monster_pace: Factor,
    /// In place of `clock` in the `marble` section.
    pub clock: Factor,
}

impl Difficulties {
    /// To lay over the data.
    pub(super) fn changes(&self, difficulty: Difficulty) -> Keys {
        let Handicap { lives, monster_pace, clock } = match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => return Keys::new(),
            Difficulty::Hard => &self.hard,
        };
        let maze = serde_json::json!({"lives": lives, "monster_pace": monster_pace});
        Keys::from_iter([
            ("maze".to_owned(), maze),
            ("marble".to_owned(), serde_json::json!({"clock": clock})),
        ])
    }
}

impl Interface {
    pub(super) const SECTIONS: [&str; 12] = [
        "keys",
        "presets",
        "cameras",
        "colors",
        "palettes",
        "texts",
        "languages",
        "plan",
        "sounds",
        "lessons",
        "difficulties",
        "bridge",
    ];

    /// The program asks only for the sets of keys and the texts that it is `shipped` with.
    pub(super) fn read(document: &Document, shipped: &Document) -> Result<Self, Problems> {
        let (mut interface, mut problems): (Self, _) = (document.read()?, Problems::default());
        let mut check = |section: &str, what, path: &[&str], names: &mut dyn Iterator<Item = &str>| {
            let known: std::collections::BTreeSet<&str> = shipped.keys(section).collect();
            for name in names.filter(|name| !known.contains(name)) {
                let cause = unknown(what, name, known.iter().copied());
                problems.add(|| document.problem(&[path, &[name]].concat(), cause));
            }
        };
        check("keys", "set of keys", &["keys"], &mut document.keys("keys"));
        check("texts", "text", &["texts"], &mut document.keys("texts"));
        for (name, preset) in &interface.presets {
            check("keys", "set of keys", &["presets", name.as_str()], &mut preset.keys().map(Name::as_str));
        }
        for (code, language) in &interface.languages {
            let names = &mut language.texts.keys().map(String::as_str);
            check("texts", "text", &["languages", code.as_str(), "texts"], names);
        }
        for (name, flaw) in interface.sounds.iter().filter_map(|(name, sound)| Some((name, sound.flaw()?))) {
            problems.add(|| document.problem(&["sounds", name.as_str()], flaw));
        }
        if interface.bridge.flight.is_empty() {
            problems.add(|| document.problem(&["bridge", "flight"], "the flight needs at least one point"));
        }
        interface.keep_buttons(shipped);
        problems.into_result().map(|()| interface)
    }

    /// A list of keys that names no button of a pad keeps the shipped ones, unless another action has them.
    fn keep_buttons(&mut self, shipped: &Document) {
        for (name, set) in self.keys.iter_mut().filter(|set| !set.1.is_empty()) {
            let shipped = shipped
                .value(&["keys", name.as_str()])
                .and_then(|it| serde_json::from_value::<BTreeMap<Action, Vec<Chord>>>(it).ok());
            for (action, chords) in shipped.into_iter().flatten() {
                let is_free =
                    |chord: &Chord| chord.key.is_pad() && set.values().flatten().all(|own| own != chord);
                let free: Vec<Chord> = chords.into_iter().filter(is_free).collect();
                set.get_mut(&action)
                    .filter(|own| !own.is_empty() && own.iter().all(|it| !it.key.is_pad()))
                    .into_iter()
                    .for_each(|own| own.extend(&free));
            }
        }
    }

    /// Every binding in the named sets, in their order.
    pub fn bindings<'a>(&'a self, sets: &'a [&str]) -> impl Iterator<Item = (Action, Chord)> + 'a {
        let sets = sets.iter().filter_map(|&set| self.keys.get(&Name::from(set))).flatten();
        sets.flat_map(|(&action, chords)| chords.iter().map(move |&chord| (action, chord)))
    }

    pub fn sound(&self, name: &str) -> Option<&Sound> {
        fallbacks(name).find_map(|name| self.sounds.get(&name))
    }

    pub(super) fn personalise(&mut self, settings: &Settings) {
        let preset = settings.preset.as_ref().and_then(|name| self.presets.get(&name.into()));
        for (set, bindings) in preset.into_iter().flatten() {
            for (action, keys) in bindings {
                let chords = self.keys.entry(set.clone()).or_default().entry(*action).or_default();
                chords.retain(|chord| chord.key.is_pad());
                chords.splice(..0, keys.iter().copied());
            }
        }
        for (set, bindings) in &settings.keys {
            self.keys.entry(set.into()).or_default().extend(bindings.clone());
        }
        let language = settings.language.as_ref().and_then(|code| self.languages.get(&code.into()));
        language.into_iter().for_each(|language| self.texts.translate(language));

        let cameras = &mut self.cameras;
        cameras.mouse_orbit = Number::near(*cameras.mouse_orbit * *settings.mouse_sensitivity);
        cameras.flashes = if settings.flashes { cameras.flashes } else { Number::default() };
        cameras.shake_size = if settings.shake { cameras.shake_size } else { Default::default() };
    }
}

/// A sound's name, and then that name with ever fewer words.
pub fn fallbacks(name: &str) -> impl Iterator<Item = Name> {
    std::iter::successors(Some(name), |name| Some(name.rsplit_once('_')?.0)).map(Name::from)
}
