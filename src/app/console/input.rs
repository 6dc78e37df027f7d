//! Keys and pads on their way to the screen, each for the player whom it belongs to.

use winit::keyboard::KeyCode;

use super::Console;
use crate::app::buttons::Stroke;
use crate::app::pads::{PadEvent, Touch};
use crate::app::screens::{Listener, Shared};
use crate::app::split::OWN_KEYS;
use crate::content::{Action, Chord, Key, WindowMode};
use crate::scene::Heard;

/// What a pad can write.
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz0123456789.:-/ ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Console {
    /// A key goes down, or repeats. Bindings go by its place, and text by what it types.
    pub fn press(&mut self, key: KeyCode, text: Option<&str>, is_repeat: bool) {
        (self.shared.uses_pad, self.spelt) = (false, None);
        let typed = text.filter(|text| !text.contains(char::is_control));
        if let (Some(text), (screen, shared)) = (typed, self.top())
            && screen.keys() == ["form"]
        {
            screen.typed(text, shared);
        }
        self.push(Key::Board(key), None, is_repeat);
    }

    pub fn release(&mut self, key: KeyCode) {
        (0..self.seated).for_each(|player| self.lift(Key::Board(key), player));
    }

    /// Whether a text field has the keyboard, and takes this key.
    pub fn is_writing(&self, key: KeyCode, ctrl: bool) -> bool {
        let is_command = |(action, chord): (Action, Chord)| {
            chord == Chord { key: Key::Board(key), ctrl }
                && matches!(action, Action::Save | Action::SaveAs | Action::Edit | Action::Screenshot)
        };
        self.context.text_edit_focused()
            && !self.shared.library.interface.bindings(&["editor", "window"]).any(is_command)
    }

    /// The window has lost the keyboard, and will not hear of keys going up.
    pub fn look_away(&mut self) {
        self.release_all();
        self.pads.release_all();
        self.screen.look_away();
        self.shared.idle = 0.0;
    }

    pub fn release_all(&mut self) {
        for player in 0..self.seated {
            let strokes = self.players[player].release_all();
            self.strike(player, strokes);
        }
    }

    pub fn pad(&mut self, pad: usize, event: PadEvent) {
        let touches = self.pads.hear(pad, event, &self.shared.options.settings);
        if matches!(event, PadEvent::Connected | PadEvent::Gone) {
            self.release_all();
            let text = if event == PadEvent::Gone { "pad_gone" } else { "pad_connected" };
            self.shared.notice.get_or_insert_with(|| self.shared.texts.get(text).to_owned());
        }
        if event == PadEvent::Gone {
            self.pads.forget(pad);
            self.look_away();
        }
        touches.into_iter().for_each(|touch| self.touch(pad, touch));
    }

    /// Call this once a frame.
    pub(super) fn pass(&mut self, elapsed: f32, input: &mut egui::RawInput) {
        self.bind();
        self.pads.pass(elapsed).into_iter().for_each(|(pad, touch)| self.touch(pad, touch));
        for player in 0..self.seated {
            let strokes = self.players[player].pass(elapsed);
            self.strike(player, strokes);
        }
        let is_click =
            |event: &egui::Event| matches!(event, egui::Event::PointerButton { pressed: true, .. });
        if input.events.iter().any(is_click) {
            self.shared.uses_pad = false;
            let (screen, shared) = self.top();
            if screen.intercepts(None, shared) {
                input.events.retain(|event| !is_click(event));
            } else if matches!(screen.keys(), ["menu" | "form", ..]) {
                self.cues.cue(Heard::new("menu_confirm"));
            }
        }
        let moves = |event: &egui::Event| matches!(event, egui::Event::PointerMoved(_));
        if input.events.iter().any(moves) || self.top().0.keys().contains(&"menu") {
            self.pointer.hide();
        }
        self.pointer.steer(&self.players[0], elapsed, self.context.content_rect(), &mut input.events);
        if !input.events.is_empty() {
            self.shared.idle = 0.0;
        }
    }

    fn top(&mut self) -> (&mut dyn Listener, &mut Shared) {
        match &mut self.over {
            Some(over) => (over, &mut self.shared),
            None => (&mut *self.screen, &mut self.shared),
        }
    }

    /// On a split screen each player has a patch of the keyboard, and a pad as if alone.
    fn bind(&mut self) {
        let (sets, seated) = (self.top().0.keys(), self.top().0.players());
        if seated != self.seated {
            self.release_all();
            self.seated = seated;
        }
        self.shared.players_with_pads =
            self.pads.numbers().map(|pad| self.pads.player_of(pad, seated)).collect();
        let interface = &self.shared.library.interface;
        for (player, buttons) in self.players.iter_mut().enumerate().take(seated) {
            let is_own = |it: &(Action, Chord)| {
                seated == 1 || it.1.key.is_pad() || (player == 0 && it.0 == Action::Pause)
            };
            let patch = interface.bindings(&OWN_KEYS[player..=player]).filter(|_| seated > 1);
            let window = interface.bindings(&["window"]).filter(|_| player == 0);
            buttons.bind(patch.chain(interface.bindings(sets).filter(is_own)).chain(window));
        }
    }

    fn touch(&mut self, pad: usize, touch: Touch) {
        self.bind();
        let player = self.pads.player_of(pad, self.seated);
        match touch {
            Touch::Down(button) | Touch::Repeat(button) => {
                self.shared.uses_pad = true;
                self.push(Key::Pad(button), Some(player), touch == Touch::Repeat(button));
            }
            Touch::Up(button) => self.lift(Key::Pad(button), player),
            Touch::Lean(way, amount) => self.players[player].lean(way, amount),
        }
    }

    /// For one player, or else for whoever has the key.
    fn push(&mut self, key: Key, only: Option<usize>, is_repeat: bool) {
        self.bind();
        self.shared.idle = 0.0;
        let chord = Chord { key, ctrl: !key.is_pad() && self.players[0].holds_ctrl() };
        let (screen, shared) = self.top();
        let repeats = screen.repeats_keys();
        if !is_repeat && screen.intercepts(Some(chord), shared) {
            return;
        }
        for player in (0..self.seated).filter(|&player| only.is_none_or(|only| only == player)) {
            if is_repeat && !(repeats && self.players[player].browses(key)) {
                continue;
            } else if is_repeat {
                self.lift(key, player);
            }
            let strokes = self.players[player].press(key);
            self.strike(player, strokes);
        }
    }

    fn lift(&mut self, key: Key, player: usize) {
        let strokes = self.players[player].release(key);
        self.strike(player, strokes);
    }

    fn strike(&mut self, player: usize, strokes: Vec<Stroke>) {
        for stroke in strokes {
            let keys = self.top().0.keys();
            if let (Stroke::Start(action), ["menu" | "form", ..]) = (stroke, keys) {
                self.cues.cue(Heard::new(match action {
                    Action::Confirm => "menu_confirm",
                    Action::Pause => "menu_back",
                    _ => "menu_move",
                }));
            }
            self.pointer.strike(stroke);
            match stroke {
                Stroke::Start(Action::Screenshot) => self.wants_picture = true,
                Stroke::Start(Action::Fullscreen) => self.shared.change_settings(|settings| {
                    settings.window = if settings.window == WindowMode::Window {
                        WindowMode::Borderless
                    } else {
                        WindowMode::Window
                    }
                }),
                Stroke::Start(action) if keys == ["form"] && self.spell(action) => {}
                _ => {
                    let (screen, shared) = self.top();
                    match stroke == Stroke::Start(Action::Pause) || player == 0 {
                        true => screen.strike(stroke, shared),
                        false => screen.strike_for(player, stroke, shared),
                    }
                }
            }
        }
    }

    /// Writes with a pad, a letter at a time. Says whether the action was for that.
    fn spell(&mut self, action: Action) -> bool {
        let (last, count) = (self.spelt.take(), ALPHABET.len());
        let (at, replaces) = match (action, last) {
            (Action::NextItem, Some(last)) => ((last + 1) % count, true),
            (Action::PreviousItem, Some(last)) => ((last + count - 1) % count, true),
            (Action::Use | Action::NextItem | Action::PreviousItem, _) => (last.unwrap_or(0), false),
            _ => return false,
        };
        self.spelt = Some(at);
        let (screen, shared) = self.top();
        if replaces {
            screen.strike(Stroke::Start(Action::Erase), shared);
        }
        screen.typed(&ALPHABET[at..=at], shared);
        true
    }
}
