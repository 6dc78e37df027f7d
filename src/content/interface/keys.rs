//! What actions are bound to: a keyboard's keys, and a pad's buttons and sticks.

use serde::de::{IntoDeserializer, value};
use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use crate::content::unknown;

/// A button of a pad by its place, or one way of a stick. `Stick` is the left one and `Look` the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Button {
    PadSouth,
    PadEast,
    PadWest,
    PadNorth,
    PadUp,
    PadDown,
    PadLeft,
    PadRight,
    PadL1,
    PadR1,
    PadL2,
    PadR2,
    PadL3,
    PadR3,
    PadSelect,
    PadStart,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Board(KeyCode),
    Pad(Button),
}

impl Key {
    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

/// A physical key, named as on a US keyboard, with or without Ctrl, or a pad's button: `KeyA`, `Ctrl+ArrowUp`,
/// `PadSouth`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Chord {
    pub key: Key,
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
        let board: Result<_, value::Error> = KeyCode::deserialize(name.into_deserializer());
        let pad: Result<_, value::Error> = Button::deserialize(name.into_deserializer());
        match (board, pad, name.parse::<char>()) {
            (Ok(key), ..) => Ok(Self { key: Key::Board(key), ctrl }),
            (_, Ok(_), _) if ctrl => Err("Ctrl does not go with a pad's button".to_owned()),
            (_, Ok(button), _) => Ok(Self { key: Key::Pad(button), ctrl }),
            (.., Ok(letter)) if letter.is_ascii_alphabetic() => {
                Err(format!("write the key {letter} as `Key{}`", letter.to_ascii_uppercase()))
            }
            (.., Ok(digit)) if digit.is_ascii_digit() => {
                Err(format!("write the key {digit} as `Digit{digit}`"))
            }
            (Err(board), Err(pad), _) => {
                let lists = [board, pad].map(|error| error.to_string());
                Err(unknown("key", name, lists.iter().flat_map(|list| list.split('`').skip(3).step_by(2))))
            }
        }
    }
}

impl From<Chord> for String {
    fn from(Chord { key, ctrl }: Chord) -> Self {
        let ctrl = if ctrl { "Ctrl+" } else { "" };
        match key {
            Key::Board(key) => format!("{ctrl}{key:?}"),
            Key::Pad(button) => format!("{button:?}"),
        }
    }
}

impl Chord {
    /// What is printed on the key. Where the texts have a `key_` and its name in lower case, that is.
    pub fn label(self, texts: &super::Texts) -> String {
        let name = String::from(Self { ctrl: false, ..self });
        let bare = ["Key", "Digit"].iter().find_map(|start| name.strip_prefix(start)).unwrap_or(&name);
        let bare = bare.replace("Numpad", "Num ");
        let label = texts.find(&format!("key_{}", name.to_lowercase())).unwrap_or(&bare);
        if self.ctrl { format!("{}+{label}", texts.get("key_controlleft")) } else { label.to_owned() }
    }
}
