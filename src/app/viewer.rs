//! Shows a match, live or replayed: runs its ticks in time, works the camera and draws the display.

use std::sync::Arc;

use super::Options;
use super::buttons::Buttons;
use super::clock::Clock;
use crate::content::{Action, Interface, Level, View};
use crate::game::{Ghost, Match};
use crate::scene::{self, Hud, Moment, Quality, Scene, Stage, Vec3};
use crate::ui::{self, Canvas, Hints};

/// The level's name shows for this many seconds, and a notice for this many.
const BANNER_SECONDS: f32 = 2.5;
const NOTICE_SECONDS: f32 = 1.6;

pub struct Viewer {
    pub stage: Box<dyn Stage>,
    /// What the stage was built for.
    level: Level,
    quality: Quality,
    is_stale: bool,
    ghost: Option<Arc<Ghost>>,
    wireframe: bool,
    clock: Clock,
    notice: Option<(String, f32)>,
    /// `--ticks`: the ticks that may still run.
    ticks_left: Option<u32>,
}

impl Viewer {
    pub fn new(game: &dyn Match, interface: &Interface, options: &Options, quality: Quality) -> Self {
        let view = options.camera.unwrap_or(game.level().heading.camera);
        let mut stage = scene::stage(game, &interface.cameras, view, quality);
        stage.race(options.ghost.clone());
        Self {
            stage,
            level: game.level(),
            quality,
            ghost: options.ghost.clone(),
            wireframe: options.wireframe,
            clock: Clock::default(),
            notice: None,
            is_stale: false,
            ticks_left: options.ticks,
        }
    }

    /// Call this whenever the match's level may have been revised, before the stage sees its world.
    pub fn keep_up(&mut self, game: &dyn Match) {
        if std::mem::take(&mut self.is_stale) || !self.level.is(&game.level()) {
            let rig = self.stage.rig();
            let mut stage = scene::stage(game, rig.tuning(), rig.view(), self.quality);
            stage.take_over(&mut *self.stage);
            stage.race(self.ghost.clone());
            (self.stage, self.level) = (stage, game.level());
        }
    }

    /// Takes in changed data or settings. A change of quality shows with the next [`Viewer::keep_up`].
    pub fn retune(&mut self, interface: &Interface, quality: Quality) {
        self.stage.rig_mut().retune(&interface.cameras);
        self.is_stale |= std::mem::replace(&mut self.quality, quality) != quality;
    }

    /// Call this after every tick.
    pub fn follow(&mut self, game: &dyn Match) {
        self.keep_up(game);
        self.stage.follow(game);
    }

    pub fn race(&mut self, ghost: Option<Arc<Ghost>>) {
        self.stage.race(ghost.clone());
        self.ghost = ghost;
    }

    /// Whether the free camera has taken the keys from the game. A sandbox has keys for both.
    pub fn is_flying(&self) -> bool {
        self.stage.rig().view() == View::Free && self.stage.rig().globe().is_none()
    }

    pub fn is_out_of_ticks(&self) -> bool {
        self.ticks_left == Some(0)
    }

    pub fn notify(&mut self, text: String, seconds: f32) {
        self.notice = Some((text, seconds));
    }

    /// Runs the ticks that fall into `elapsed` seconds at a pace. The match goes on if its recording fails.
    pub fn run(&mut self, game: &mut dyn Match, elapsed: f32, pace: f32) -> (Moment, Option<anyhow::Error>) {
        self.run_and(game, elapsed, pace, |_| {})
    }

    /// The same, with a call after each tick.
    pub fn run_and(
        &mut self,
        game: &mut dyn Match,
        elapsed: f32,
        pace: f32,
        mut each: impl FnMut(&mut dyn Match),
    ) -> (Moment, Option<anyhow::Error>) {
        let mut failure = None;

        for _ in 0..self.clock.advance(elapsed * pace) {
            if !game.is_over() && !self.is_out_of_ticks() {
                self.ticks_left = self.ticks_left.map(|left| left - 1);
                failure = game.step().err().or(failure);
                self.follow(game);
                each(game);
            }
        }
        let between = if game.is_over() { 1.0 } else { self.clock.between() };
        (Moment { between, elapsed, played: elapsed * pace }, failure)
    }

    pub fn act(&mut self, action: Action, interface: &Interface) {
        let rig = self.stage.rig_mut();
        match action {
            Action::Ego if rig.view() == View::Ego && rig.globe().is_some() => rig.set_view(View::Tracker),
            Action::Ego => rig.set_view(View::Ego),
            Action::Tracker => rig.set_view(View::Tracker),
            Action::Bird => rig.set_view(View::Bird),
            Action::Iso => rig.set_view(View::Iso),
            Action::Arcade => rig.set_view(View::Arcade),
            Action::Free => rig.set_view(View::Free),
            Action::Style => rig.next_style(),
            Action::NextView => rig.set_view(match rig.view() {
                View::Tracker => View::Bird,
                View::Bird => View::Iso,
                View::Iso => View::Ego,
                _ => View::Tracker,
            }),
            Action::ResetView => {
                self.stage.as_sandbox().into_iter().for_each(|stage| stage.focus_on(None));
                return self.stage.rig_mut().reset();
            }
            Action::Wireframe => return self.wireframe ^= true,
            _ => return,
        }
        self.notify(interface.texts.get(&self.stage.rig().caption()).to_owned(), NOTICE_SECONDS);
    }

    /// Moves the camera by the keys that are held, and by the mouse, unless its first button `steers` a ball.
    pub fn steer_camera(
        &mut self,
        game: &dyn Match,
        buttons: &Buttons,
        canvas: &Canvas,
        elapsed: f32,
        steers: bool,
    ) {
        if let Some(stage) = self.stage.as_sandbox() {
            return super::roaming::steer(stage, game.world(), buttons, canvas, elapsed);
        }
        let pointer = canvas.camera_pointer(!steers || self.is_flying());
        self.turn_camera(buttons, pointer, elapsed);
    }

    /// For a player who has no mouse.
    pub fn steer_camera_by(&mut self, buttons: &Buttons, elapsed: f32) {
        self.turn_camera(buttons, Default::default(), elapsed);
    }

    fn turn_camera(
        &mut self,
        buttons: &Buttons,
        (drag, wheel, reset): (egui::Vec2, f32, bool),
        elapsed: f32,
    ) {
        let axis = |less, more| buttons.axis(less, more);
        let rig = self.stage.rig_mut();
        let tuning = rig.tuning().clone();
        // From outside, the keys move the camera around the orb; from inside, they turn the head.
        let sense = if matches!(rig.view(), View::Ego | View::Free) { -1.0 } else { 1.0 };
        let keys = tuning.orbit_speed.to_radians() * elapsed * sense;
        let turn = axis(Action::Left, Action::Right) * f32::from(rig.view() == View::Free);
        let swing = (axis(Action::OrbitRight, Action::OrbitLeft) - turn) * keys
            + drag.x * tuning.mouse_orbit.to_radians();
        rig.orbit(
            swing,
            axis(Action::OrbitDown, Action::OrbitUp) * keys + drag.y * tuning.mouse_orbit.to_radians(),
        );
        rig.zoom_by(tuning.zoom_speed.powf(axis(Action::ZoomOut, Action::ZoomIn) * elapsed + wheel));
        let flight = Vec3::new(
            axis(Action::StepLeft, Action::StepRight),
            axis(Action::Descend, Action::Climb),
            axis(Action::Back, Action::Forward),
        );
        rig.fly(
            flight * *tuning.fly_speed * elapsed * if buttons.holds(Action::Run) { 3.0 } else { 1.0 },
            |_| false,
        );
        if reset {
            rig.reset();
        }
    }

    pub fn scene(&mut self, game: &dyn Match, moment: Moment, aspect: f32) -> Scene {
        Scene { wireframe: self.wireframe, ..self.stage.scene(game.world(), moment, aspect) }
    }

    /// Makes the scene, and draws the head-up display over it.
    pub fn show(&mut self, game: &dyn Match, moment: Moment, canvas: &Canvas, hints: Hints) -> Scene {
        self.notice = self
            .notice
            .take()
            .map(|(text, left)| (text, left - moment.elapsed))
            .filter(|notice| notice.1 > 0.0);
        let mut scene = self.scene(game, moment, canvas.aspect());
        if (moment.played == 0.0 && moment.elapsed > 0.0) || game.is_over() {
            scene.mix.hush();
        }
        if self.stage.rig().has_binoculars() {
            ui::draw_binoculars(canvas);
        }
        ui::draw_labels(canvas, &scene);
        let hud = self.stage.hud(game.world());
        hud.iter().for_each(|hud| ui::draw_hud(canvas, hud, hints));
        if game.tick().seconds() < BANNER_SECONDS
            && matches!(hud, Some(Hud::Maze(hud)) if hud.found.is_none())
        {
            ui::draw_banner(canvas, canvas.texts.phrase(&game.level().heading.title));
        }
        self.notice.iter().for_each(|notice| ui::draw_notice(canvas, &notice.0));
        scene
    }
}
