//! Binding any action to another key or button.

use winit::keyboard::KeyCode;

use super::Row;
use crate::app::screens::Shared;
use crate::app::screens::form::{button, cycle, field};
use crate::content::{Action, Button, Chord, Key};
use crate::ui::{Field, Value};

const SETS: [&str; 13] = [
    "maze", "marble", "sandbox", "camera", "player1", "player2", "player3", "player4", "replay", "editor",
    "menu", "form", "window",
];
/// Seconds that it waits for a key.
const PATIENCE: f32 = 5.0;

#[derive(Default)]
pub struct KeyList {
    set: usize,
    /// With the seconds left.
    waiting: Option<(Action, f32)>,
}

/// A new key takes the place of the keys, a button that of the buttons, and a stick that of the sticks.
fn sort(chord: &Chord) -> Option<bool> {
    let Key::Pad(button) = chord.key else { return None };
    Some(button as u8 >= Button::StickUp as u8)
}

impl KeyList {
    pub fn change_set(&mut self, by: isize) {
        self.set = cycle(self.set, by, SETS.len());
    }

    pub fn listen(&mut self, action: Action) {
        self.waiting = Some((action, PATIENCE));
    }

    pub fn pass(&mut self, elapsed: f32, shared: &mut Shared) {
        self.waiting = self.waiting.map(|(action, left)| (action, left - elapsed)).filter(|it| it.1 > 0.0);
        self.waiting.iter().for_each(|_| shared.idle = 0.0);
    }

    /// Says whether it has taken the key. A click or Escape gives up waiting. An action that would lose its only key of a
    /// sort gets the other's old ones, so that nobody is locked out of a menu.
    pub fn hear(&mut self, chord: Option<Chord>, shared: &mut Shared) -> bool {
        let is_ctrl =
            |chord: Chord| matches!(chord.key, Key::Board(KeyCode::ControlLeft | KeyCode::ControlRight));
        let Some((action, _)) = self.waiting.take_if(|_| !chord.is_some_and(is_ctrl)) else { return false };
        let cancels = |chord: &Chord| chord.key == Key::Board(KeyCode::Escape) && action != Action::Pause;
        let Some(chord) = chord.filter(|chord| !cancels(chord)) else { return true };
        if SETS[self.set] != "window"
            && shared.library.interface.bindings(&["window"]).any(|it| it.1 == chord)
        {
            shared.notice = Some(shared.texts.get("settings_needed").to_owned());
            return true;
        }
        let mut set = shared.library.interface.keys.get(&SETS[self.set].into()).cloned().unwrap_or_default();
        let own = set.entry(action).or_default();
        let freed: Vec<Chord> =
            own.extract_if(.., |it| sort(it) == sort(&chord)).filter(|it| *it != chord).collect();
        own.insert(if chord.key.is_pad() { own.len() } else { 0 }, chord);
        set.retain(|&other, chords| other == action || chords.contains(&chord));
        for (other, chords) in set.iter_mut().filter(|it| *it.0 != action) {
            chords.retain(|it| *it != chord);
            if chords.iter().all(|it| sort(it) != sort(&chord)) {
                if freed.is_empty()
                    && matches!(other, Action::Confirm | Action::Pause | Action::Forward | Action::Back)
                {
                    shared.notice = Some(shared.texts.get("settings_needed").to_owned());
                    return true;
                }
                chords.splice(..0, freed.iter().copied());
            }
        }
        shared.change_settings(|settings| {
            settings.keys.entry(SETS[self.set].to_owned()).or_default().extend(set)
        });
        shared.save();
        true
    }

    /// One action, with those that have taken its keys, or else the whole set.
    pub fn reset(&self, action: Option<Action>, shared: &mut Shared) {
        let name = SETS[self.set];
        let mut lost: Vec<Action> =
            shared.options.settings.keys.get(name).into_iter().flat_map(|set| set.keys().copied()).collect();
        lost.retain(|&it| action.is_none_or(|action| action == it));
        while let Some(action) = lost.pop() {
            shared.change_settings(|settings| {
                settings.keys.get_mut(name).into_iter().for_each(|set| _ = set.remove(&action));
                settings.keys.retain(|_, set| !set.is_empty());
            });
            let sets = [name];
            let back: Vec<Chord> =
                shared.library.interface.bindings(&sets).filter(|it| it.0 == action).map(|it| it.1).collect();
            let own = shared.options.settings.keys.get(name).into_iter().flatten();
            lost.extend(own.filter(|it| it.1.iter().any(|chord| back.contains(chord))).map(|it| *it.0));
        }
    }

    pub(super) fn rows(&self, shared: &Shared) -> Vec<(Row, Field)> {
        let (name, texts) = (SETS[self.set], &shared.texts);
        let set =
            field(texts.get("settings_set"), Value::Choice(texts.get(&format!("keys_{name}")).to_owned()));
        let binding = |(&action, chords): (&Action, &Vec<Chord>)| {
            let word = action.word();
            let label = [format!("action_{word}_{name}"), format!("action_{word}"), format!("editor_{word}")];
            let label = label.iter().find_map(|key| texts.find(key)).unwrap_or(&word);
            let firsts =
                [None, Some(true), Some(false)].map(|wanted| chords.iter().find(|it| sort(it) == wanted));
            let keys: Vec<String> = [firsts[0], firsts[1].or(firsts[2])]
                .into_iter()
                .flatten()
                .map(|it| it.label(texts))
                .collect();
            let keys = match self.waiting.filter(|it| it.0 == action) {
                Some((_, left)) => texts.fill("settings_press", &[&left.ceil()]),
                None => keys.join("  ·  "),
            };
            (Row::Binding(action), field(label, Value::Button(keys)))
        };
        let note = Some((texts.get("settings_keys_about").to_owned(), false));
        let bindings = shared.library.interface.keys.get(&name.into()).into_iter().flatten().map(binding);
        let reset = (Row::Reset, button(texts.get("settings_reset")));
        std::iter::once((Row::Set, Field { note, ..set })).chain(bindings).chain([reset]).collect()
    }
}
