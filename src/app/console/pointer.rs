//! A pointer that a pad moves and clicks with, where a game is played by pointing.

use egui::{Event, PointerButton, Pos2, Rect, vec2};

use crate::app::buttons::{Buttons, Stroke};
use crate::content::Action;

/// Points a second, with the stick fully out.
const SPEED: f32 = 620.0;

#[derive(Default)]
pub struct Pointer {
    at: Option<Pos2>,
    is_shown: bool,
    /// Since the last frame, each with whether it went down.
    clicks: Vec<(PointerButton, bool)>,
}

impl Pointer {
    pub fn shown(&self) -> Option<Pos2> {
        self.at.filter(|_| self.is_shown)
    }

    pub fn hide(&mut self) {
        self.is_shown = false;
    }

    pub fn strike(&mut self, stroke: Stroke) {
        let (Stroke::Start(action) | Stroke::End(action)) = stroke;
        let button = match action {
            Action::Click => PointerButton::Primary,
            Action::RightClick => PointerButton::Secondary,
            _ => return,
        };
        self.clicks.push((button, stroke == Stroke::Start(action)));
    }

    pub fn steer(&mut self, buttons: &Buttons, elapsed: f32, screen: Rect, events: &mut Vec<Event>) {
        let lean = vec2(
            buttons.axis(Action::PointLeft, Action::PointRight),
            buttons.axis(Action::PointUp, Action::PointDown),
        );
        if lean == egui::Vec2::ZERO && self.clicks.is_empty() {
            return;
        }
        // A slight lean is slower still, to hit single blocks with.
        let pos = screen.clamp(self.at.unwrap_or(screen.center()) + lean * lean.length() * SPEED * elapsed);
        (self.at, self.is_shown) = (Some(pos), true);
        events.push(Event::PointerMoved(pos));
        let click =
            |(button, pressed)| Event::PointerButton { pos, button, pressed, modifiers: Default::default() };
        events.extend(self.clicks.drain(..).map(click));
    }
}
