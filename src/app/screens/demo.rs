//! What plays when the menu is left alone: the computer, in a level.

use super::show::Show;
use super::{Frame, Listener, Next, Screen, Shared};
use crate::app::buttons::Stroke;
use crate::content::{Chord, Level};
use crate::scene::Scene;
use crate::ui;

/// The longest, in seconds.
const LENGTH: f32 = 60.0;

pub struct Demo(Show);

impl Demo {
    pub fn new(shared: &Shared, level: Level) -> Self {
        Self(Show::new(level, shared))
    }
}

impl Listener for Demo {
    fn title(&self) -> &str {
        "replay_demo"
    }

    fn keys(&self) -> &'static [&'static str] {
        &[]
    }

    fn intercepts(&mut self, _: Option<Chord>, shared: &mut Shared) -> bool {
        shared.next = Some(Next::Menu);
        true
    }

    fn strike(&mut self, _: Stroke, _: &mut Shared) {}
}

impl Screen for Demo {
    fn show(&mut self) -> Option<&mut Show> {
        Some(&mut self.0)
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        let Show { live, viewer } = &mut self.0;
        let moment = viewer.run(&mut **live, frame.elapsed, 1.0).0;
        if live.is_over() || live.tick().seconds() > LENGTH {
            shared.next = Some(Next::Menu);
        }
        let scene = viewer.show(&**live, moment, &frame.canvas, shared.hints(&[]));
        ui::draw_invitation(&frame.canvas, "demo_any_key");
        scene
    }
}
