//! Turns one player's keys, buttons and sticks into the starts and ends of actions.

use winit::keyboard::KeyCode;

use crate::content::{Action, Button, Chord, Key};

/// Ctrl and an arrow are never let go at the same instant. Only an arrow held this many seconds longer counts alone.
const GRACE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Start(Action),
    End(Action),
}

#[derive(Default)]
pub struct Buttons {
    /// Where a chord is bound twice, the first counts.
    bindings: Vec<(Action, Chord)>,
    held: Vec<(Key, Option<Action>)>,
    /// The ways that sticks lean, each by how much.
    leans: Vec<(Button, f32)>,
    /// Seconds left until the held keys lose their Ctrl.
    grace: Option<f32>,
}

impl Buttons {
    /// Keys that are down keep their meaning until they are pressed again.
    pub fn bind(&mut self, bindings: impl Iterator<Item = (Action, Chord)>) {
        self.bindings = bindings.collect();
    }

    pub fn holds(&self, action: Action) -> bool {
        self.held.iter().any(|held| held.1 == Some(action))
    }

    pub fn holds_ctrl(&self) -> bool {
        self.held.iter().any(|held| is_ctrl(held.0))
    }

    /// From 0 to 1: all for a key that is held, and for a stick as much as it leans.
    pub fn amount(&self, action: Action) -> f32 {
        let is_stick = |key| self.leans.iter().any(|lean| Key::Pad(lean.0) == key);
        let is_held = self.held.iter().any(|held| held.1 == Some(action) && !is_stick(held.0));
        let leans = self.leans.iter().filter(|lean| self.meaning(Key::Pad(lean.0)) == Some(action));
        leans.map(|lean| lean.1).fold(is_held.into(), f32::max)
    }

    /// From -1 to 1.
    pub fn axis(&self, less: Action, more: Action) -> f32 {
        self.amount(more) - self.amount(less)
    }

    pub fn lean(&mut self, way: Button, amount: f32) {
        self.leans.retain(|lean| lean.0 != way);
        self.leans.push((way, amount));
    }

    /// Whether the key was pressed to move through a list, to erase or to undo, where holding it should repeat.
    pub fn browses(&self, key: Key) -> bool {
        self.held.iter().any(|held| {
            held.0 == key
                && matches!(
                    held.1,
                    Some(
                        Action::Forward
                            | Action::Back
                            | Action::Erase
                            | Action::Undo
                            | Action::Redo
                            | Action::NextItem
                            | Action::PreviousItem
                    )
                )
        })
    }

    pub fn press(&mut self, key: Key) -> Vec<Stroke> {
        if self.held.iter().any(|held| held.0 == key) {
            return Vec::new();
        }
        let action = self.meaning(key);
        self.held.push((key, action));
        if is_ctrl(key) { self.reinterpret() } else { action.map(Stroke::Start).into_iter().collect() }
    }

    pub fn release(&mut self, key: Key) -> Vec<Stroke> {
        self.grace = self.grace.or(is_ctrl(key).then_some(GRACE));
        let ended: Vec<Action> =
            self.held.extract_if(.., |held| held.0 == key).filter_map(|held| held.1).collect();
        ended.into_iter().filter(|&action| !self.holds(action)).map(Stroke::End).collect()
    }

    /// For when the window loses the keyboard, and will not hear of keys going up.
    pub fn release_all(&mut self) -> Vec<Stroke> {
        self.leans.clear();
        self.held.drain(..).filter_map(|held| held.1).map(Stroke::End).collect()
    }

    pub fn pass(&mut self, seconds: f32) -> Vec<Stroke> {
        self.grace = self.grace.map(|left| left - seconds);
        if self.grace.take_if(|left| *left <= 0.0).is_some() { self.reinterpret() } else { Vec::new() }
    }

    fn reinterpret(&mut self) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        for index in 0..self.held.len() {
            let (key, old) = self.held[index];
            let (new, has_chord) =
                (self.meaning(key), self.bindings.iter().any(|it| it.1 == Chord { key, ctrl: true }));
            if has_chord && new != old {
                self.held[index].1 = new;
                strokes.extend(old.map(Stroke::End).into_iter().chain(new.map(Stroke::Start)));
            }
        }
        strokes
    }

    fn meaning(&self, key: Key) -> Option<Action> {
        let bound = |ctrl| self.bindings.iter().find(|it| it.1 == Chord { key, ctrl }).map(|it| it.0);
        bound(self.holds_ctrl()).or_else(|| bound(false))
    }
}

fn is_ctrl(key: Key) -> bool {
    matches!(key, Key::Board(KeyCode::ControlLeft | KeyCode::ControlRight))
}

#[cfg(test)]
mod tests {
    use super::Stroke::{End, Start};
    use super::*;
    use crate::content::Library;

    fn keyboard() -> Buttons {
        let mut keyboard = Buttons::default();
        keyboard.bind(Library::open(None).unwrap().interface.bindings(&["maze"]));
        keyboard
    }

    #[test]
    fn losing_focus_leaves_nothing_held() {
        let mut keyboard = keyboard();
        keyboard.press(Key::Board(KeyCode::ControlLeft));
        assert_eq!(keyboard.press(Key::Board(KeyCode::ArrowUp)), [Start(Action::Climb)]);
        assert_eq!(keyboard.release_all(), [End(Action::Climb)]);
        assert_eq!(keyboard.press(Key::Board(KeyCode::ArrowUp)), [Start(Action::Forward)]);
    }

    #[test]
    fn ctrl_changes_a_held_arrow_but_letting_both_go_adds_no_step() {
        let mut keyboard = keyboard();
        keyboard.press(Key::Board(KeyCode::ArrowUp));
        assert_eq!(
            keyboard.press(Key::Board(KeyCode::ControlLeft)),
            [End(Action::Forward), Start(Action::Climb)]
        );
        keyboard.release(Key::Board(KeyCode::ControlLeft));
        assert_eq!(keyboard.pass(0.2), [End(Action::Climb), Start(Action::Forward)]);
        keyboard.press(Key::Board(KeyCode::ControlLeft));
        let strokes = [
            keyboard.release(Key::Board(KeyCode::ControlLeft)),
            keyboard.pass(0.05),
            keyboard.release(Key::Board(KeyCode::ArrowUp)),
            keyboard.pass(0.2),
        ];
        assert_eq!(strokes.concat(), [End(Action::Climb)]);
    }
}
