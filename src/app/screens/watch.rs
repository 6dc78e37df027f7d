//! Watching a replay, with pause, speed and seeking.

use super::choices::{Choice, Choices};
use super::{Frame, Listener, Next, Screen, Shared};
use crate::app::buttons::Stroke;
use crate::app::viewer::Viewer;
use crate::content::Action::*;
use crate::game::Playback;
use crate::scene::Scene;
use crate::sim::{Mode, Outcome, Tick};
use crate::ui::{self, Hints};

/// How far one press seeks, in ticks.
const LEAP: u32 = 5 * Tick::PER_SECOND;
const PACES: (f32, f32) = (0.25, 16.0);

pub struct Watch {
    title: String,
    playback: Box<dyn Playback>,
    viewer: Viewer,
    pace: f32,
    held: bool,
    card: Option<Choices>,
}

impl Watch {
    pub fn new(shared: &Shared, playback: Box<dyn Playback>) -> Self {
        let viewer = Viewer::new(&*playback, &shared.library.interface, &shared.options, shared.quality);
        Self {
            title: playback.level().heading.title.clone(),
            playback,
            viewer,
            pace: 1.0,
            held: false,
            card: None,
        }
    }

    fn seek(&mut self, tick: Tick) {
        if tick != self.playback.tick() {
            self.playback.seek(tick);
            self.viewer.keep_up(&*self.playback);
            self.viewer.stage.catch_up(&*self.playback);
        }
    }

    fn choose(&mut self, choice: Choice, shared: &mut Shared) {
        match choice {
            Choice::Leave => shared.next = Some(Next::Menu),
            Choice::Quit => shared.next = Some(Next::Quit),
            Choice::Settings => shared.shows_settings = true,
            _ => self.card = None,
        }
    }
}

impl Listener for Watch {
    fn title(&self) -> &str {
        &self.title
    }

    fn keys(&self) -> &'static [&'static str] {
        match self.card {
            Some(_) => &["menu"],
            None if self.viewer.is_flying() => &["maze", "replay", "camera"],
            None if self.viewer.stage.rig().globe().is_some() => &["replay", "sandbox", "camera"],
            None => &["replay", "camera"],
        }
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        let (Stroke::Start(action), now) = (stroke, self.playback.tick()) else { return };
        if let Some(choices) = &mut self.card {
            return choices.act(action).into_iter().for_each(|choice| self.choose(choice, shared));
        }
        match action {
            Pause => {
                self.card = Some(Choices::new(
                    "paused",
                    &[Choice::Resume, Choice::Settings, Choice::Leave, Choice::Quit],
                ))
            }
            Hold => self.held ^= true,
            Faster => self.pace = (self.pace * 2.0).min(PACES.1),
            Slower => self.pace = (self.pace / 2.0).max(PACES.0),
            Rewind => self.seek(Tick(now.0.saturating_sub(LEAP))),
            Skip => self.seek(now.plus(LEAP)),
            NextItem => self.viewer.stage.follow_next(),
            Restart => self.seek(self.playback.start()),
            _ => self.viewer.act(action, &shared.library.interface),
        }
    }
}

impl Screen for Watch {
    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        self.viewer.retune(&shared.library.interface, shared.quality);
        let stopped = self.held || self.card.is_some();
        let (moment, _) =
            self.viewer.run(&mut *self.playback, frame.elapsed, if stopped { 0.0 } else { self.pace });
        if self.viewer.is_out_of_ticks() || (self.playback.is_over() && shared.options.exit_at_end) {
            shared.next = Some(Next::Quit);
        }
        self.viewer.steer_camera(&*self.playback, frame.buttons, &frame.canvas, frame.elapsed, false);
        let hints = shared.hints(&["replay", "camera"]);
        // A replay's inventory cannot be browsed, so it names no keys.
        let scene = self.viewer.show(&*self.playback, moment, &frame.canvas, Hints { sets: &[], ..hints });
        let pace = match self.playback.is_over() {
            true => shared
                .texts
                .get(match self.playback.outcome() {
                    Outcome::Won => "won",
                    Outcome::Lost => "lost",
                    Outcome::Running => "replay_end",
                })
                .to_owned(),
            false if stopped => shared.texts.get("paused").to_owned(),
            false => format!("× {}", self.pace),
        };
        let rows = [
            (&[Hold][..], "hint_hold"),
            (&[Rewind, Skip], "hint_seek"),
            (&[Slower, Faster], "hint_pace"),
            (&[Restart], "hint_restart"),
        ];
        let players =
            (self.playback.setup().mode != Mode::Solo).then_some((&[NextItem][..], "hint_next_player"));
        ui::draw_hints(&frame.canvas, hints, &rows.into_iter().chain(players).collect::<Vec<_>>());
        if let Some(tick) = ui::draw_timeline(&frame.canvas, self.playback.tick(), self.playback.end(), &pace)
            && self.card.is_none()
        {
            self.seek(tick);
        }
        if let Some(choice) = self.card.as_mut().and_then(|choices| choices.draw(&frame.canvas, Vec::new())) {
            self.choose(choice, shared);
        }
        if self.card.is_none() && ui::draw_pause_button(&frame.canvas, false) {
            self.strike(Stroke::Start(Pause), shared);
        }
        scene
    }

    fn is_still(&self) -> bool {
        self.card.is_some()
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.report = Some(self.playback.report());
    }
}
