//! Turns what pads report into buttons that go down and up, and sticks that lean by some amount.

use std::collections::BTreeMap;

use nalgebra::Vector2;

use crate::content::Button::{self, *};
use crate::content::Settings;

/// A stick counts as pressed from this far out, and as let go within this.
const PRESS: (f32, f32) = (0.5, 0.35);
/// It changes to another way once it leans that way this many times more.
const TURN: f32 = 1.25;
/// Seconds until a held button repeats, and between repeats.
const REPEAT: (f32, f32) = (0.4, 0.11);
/// Of each stick: right, left, up and down.
const WAYS: [[Button; 4]; 2] =
    [[StickRight, StickLeft, StickUp, StickDown], [LookRight, LookLeft, LookUp, LookDown]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Connected,
    Gone,
    Button(Button, bool),
    /// The left or the right stick is here: from -1 to 1, to the right and up.
    Stick {
        is_right: bool,
        at: [f32; 2],
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down(Button),
    Repeat(Button),
    Up(Button),
    /// From 0 to 1.
    Lean(Button, f32),
}

#[derive(Default)]
struct Pad {
    /// The last pressed last.
    held: Vec<Button>,
    /// Seconds until that one repeats.
    repeat: f32,
}

/// Those that are plugged in, by their number.
#[derive(Default)]
pub struct Pads(BTreeMap<usize, Pad>);

impl Pads {
    /// Each has a player of its own. Where there are too few, the first players make do with the keyboard.
    pub fn player_of(&self, pad: usize, players: usize) -> usize {
        (self.0.range(..pad).count() + players.saturating_sub(self.0.len())) % players
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.0.keys().copied()
    }

    /// For when what goes up will not be heard of.
    pub fn release_all(&mut self) {
        self.0.values_mut().for_each(|pad| pad.held.clear());
    }

    pub fn forget(&mut self, pad: usize) {
        self.0.remove(&pad);
    }

    pub fn hear(&mut self, pad: usize, event: PadEvent, settings: &Settings) -> Vec<Touch> {
        let pad = self.0.entry(pad).or_default();
        match event {
            PadEvent::Connected | PadEvent::Gone => Vec::new(),
            PadEvent::Button(button, is_down) => pad.set(button, is_down).into_iter().collect(),
            PadEvent::Stick { is_right, at } => {
                let (at, dead) = (Vector2::from(at), settings.dead_zone.min(0.9));
                let beyond = ((at.norm() - dead) / (1.0 - dead)).clamp(0.0, 1.0);
                let lean =
                    (at.try_normalize(1e-4).unwrap_or_default() * beyond * *settings.stick_sensitivity)
                        .cap_magnitude(1.0);
                let ways = WAYS[usize::from(is_right)]
                    .into_iter()
                    .zip([lean.x, -lean.x, lean.y, -lean.y].map(|it| it.max(0.0)));
                // It presses one way at a time, or a maze would take turns that were not meant.
                let claim = |&(way, amount): &(Button, f32)| match pad.held.contains(&way) {
                    true => amount * TURN * f32::from(amount > PRESS.1 * settings.stick_sensitivity.min(1.0)),
                    false => amount * f32::from(amount > PRESS.0 * settings.stick_sensitivity.min(1.0)),
                };
                let pressed = ways
                    .clone()
                    .filter(|it| claim(it) > 0.0)
                    .max_by(|a, b| claim(a).total_cmp(&claim(b)))
                    .map(|it| it.0);
                let mut touches: Vec<Touch> =
                    ways.clone().map(|(way, amount)| Touch::Lean(way, amount)).collect();
                touches.extend(ways.filter(|it| Some(it.0) != pressed).filter_map(|it| pad.set(it.0, false)));
                touches.extend(pressed.and_then(|way| pad.set(way, true)));
                touches
            }
        }
    }

    /// The repeats that have come due, with their pads.
    pub fn pass(&mut self, seconds: f32) -> Vec<(usize, Touch)> {
        let due = |(&number, pad): (&usize, &mut Pad)| {
            pad.repeat -= seconds;
            let button = *pad.held.last().filter(|_| pad.repeat <= 0.0)?;
            pad.repeat = REPEAT.1;
            Some((number, Touch::Repeat(button)))
        };
        self.0.iter_mut().filter_map(due).collect()
    }
}

impl Pad {
    fn set(&mut self, button: Button, is_down: bool) -> Option<Touch> {
        (self.held.contains(&button) != is_down).then(|| {
            self.held.retain(|&held| held != button);
            self.held.extend(is_down.then_some(button));
            self.repeat = REPEAT.0;
            if is_down { Touch::Down(button) } else { Touch::Up(button) }
        })
    }
}
