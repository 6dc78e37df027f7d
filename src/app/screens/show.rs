//! What goes on behind the menus: the bot plays a level.

use super::{Frame, Shared};
use crate::app::Options;
use crate::app::viewer::Viewer;
use crate::content::{Level, Tweak, View};
use crate::game::{Controls, Live, Revised};
use crate::scene::Scene;
use crate::sim::Setup;

pub struct Show {
    pub live: Box<dyn Live>,
    pub viewer: Viewer,
}

impl Show {
    pub fn new(level: Level, shared: &Shared) -> Self {
        let options =
            Options { camera: Some(View::Tracker), ticks: None, ghost: None, ..shared.options.clone() };
        let live = crate::game::start(
            level.clone(),
            Setup::solo(
                options.seat.clone(),
                if matches!(level, Level::Sandbox(_)) { 0 } else { fastrand::u64(..) },
                None,
            ),
            Controls::Bot,
        );
        Self { viewer: Viewer::new(&*live, &shared.library.interface, &options, shared.quality), live }
    }

    pub fn level(&self) -> Level {
        self.live.level()
    }

    pub fn reload(&mut self, shared: &mut Shared) {
        let Some(level) = shared.again(&self.level(), &Tweak::default()) else { return };
        if self.live.revise(level.clone()) == Revised::Refused {
            *self = Self::new(level, shared);
        }
        self.viewer.keep_up(&*self.live);
    }

    /// A match that has ended begins again.
    pub fn run(&mut self, elapsed: f32, shared: &Shared) -> crate::scene::Moment {
        if self.live.is_over() {
            *self = Self::new(self.level(), shared);
        }
        self.viewer.run(&mut *self.live, elapsed, 1.0).0
    }

    /// `covered` is the share of the screen's width that a sidebar takes.
    pub fn scene(&mut self, frame: &Frame, shared: &Shared, covered: f32) -> Scene {
        let moment = self.run(frame.elapsed, shared);
        self.viewer.stage.overview(self.live.world(), moment, frame.canvas.aspect(), covered / 2.0)
    }
}
