//! Playing a level, with its pause and its results.

use anyhow::Result;

use super::choices::{Choice, Choices};
use super::{Frame, Next, Screen, Shared};
use crate::app::keyboard::Stroke;
use crate::app::steering::Steering;
use crate::app::viewer::Viewer;
use crate::content::Action::{self, *};
use crate::content::Level;
use crate::game::{self, Controls, Live, Match};
use crate::scene::Scene;
use crate::sim::Outcome;
use crate::ui::{self, Hints};

/// The keys are explained for this many seconds, and the results wait this many for the last sparks.
const HINT_SECONDS: f32 = 8.0;
const RESULT_DELAY: f32 = 0.9;

type Row = (&'static [Action], &'static str);

pub struct Play {
    title: String,
    live: Box<dyn Live>,
    viewer: Viewer,
    steering: Steering,
    person: bool,
    /// The pause or the results, with the facts to show.
    card: Option<(Choices, Vec<(&'static str, String)>)>,
    /// Seconds since the match ended.
    ended: f32,
    next_level: Option<Level>,
}

impl Play {
    pub fn new(shared: &mut Shared, level: Level) -> Result<Self> {
        let live = shared.options.start(level)?;
        shared.options.record = shared.options.record.as_deref().and_then(game::next_recording);
        Ok(Self {
            title: live.level().heading.title.clone(),
            viewer: Viewer::new(&*live, &shared.library.interface, &shared.options, shared.quality),
            steering: Steering::default(),
            person: shared.options.controls == Controls::Person,
            card: None,
            ended: 0.0,
            next_level: None,
            live,
        })
    }

    fn pause(&mut self) {
        if self.card.is_none() && !self.live.is_over() {
            self.card = Some((
                Choices::new("paused", &[Choice::Resume, Choice::Again, Choice::Menu, Choice::Quit]),
                Vec::new(),
            ));
        }
    }

    fn show_results(&mut self, shared: &Shared) {
        let (report, level) = (self.live.report(), self.live.level());
        let won = report.outcome == Outcome::Won;
        let later = game::listing(&shared.library).into_iter().skip_while(|it| it.0 != level.name).skip(1);
        self.next_level = later.filter(|_| won).find_map(|it| game::playable(&shared.library, it.0).ok());
        let options: Vec<Choice> =
            self.next_level.iter().map(|_| Choice::NextLevel).chain([Choice::Again, Choice::Menu]).collect();
        let Level::Maze(maze) = &level;
        let facts = vec![
            ("result_score", report.players[0].score.to_string()),
            ("result_time", self.live.tick().clock()),
            (
                "result_pellets",
                format!("{} / {}", maze.pellets - report.pellets_left.unwrap_or(0), maze.pellets),
            ),
            ("result_deaths", report.players[0].deaths.to_string()),
        ];
        self.card = Some((Choices::new(if won { "won" } else { "lost" }, &options), facts));
    }

    fn choose(&mut self, choice: Choice, shared: &mut Shared) {
        shared.next = match choice {
            Choice::Resume => return self.card = None,
            Choice::Again => Some(Next::Play(self.live.level())),
            Choice::NextLevel => self.next_level.clone().map(Next::Play),
            Choice::Quit => Some(Next::Quit),
            _ => Some(Next::Menu),
        };
    }
}

impl Screen for Play {
    fn title(&self) -> &str {
        &self.title
    }

    fn keys(&self) -> &'static [&'static str] {
        if self.card.is_some() { &["menu"] } else { &["maze", "camera"] }
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        match (stroke, &mut self.card) {
            (Stroke::Start(action), Some((choices, _))) => {
                return choices.act(action).into_iter().for_each(|it| self.choose(it, shared));
            }
            (Stroke::Start(Pause), None) => return self.pause(),
            (Stroke::Start(action), None) => self.viewer.act(action, &shared.library.interface),
            (Stroke::End(_), _) => {}
        }
        if !self.viewer.is_flying() || matches!(stroke, Stroke::End(_)) {
            self.steering
                .command(stroke, self.viewer.stage.rig())
                .into_iter()
                .for_each(|it| self.live.command(it));
        }
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        // The free camera takes the keys, so a person's match waits for it.
        let waits = !self.live.is_over() && (self.card.is_some() || (self.person && self.viewer.is_flying()));
        let (moment, failure) = self.viewer.run(&mut *self.live, frame.elapsed, f32::from(!waits));
        shared.note_failure(failure.map_or(Ok(()), Err));
        self.ended += frame.elapsed * f32::from(self.live.is_over());
        if self.viewer.is_out_of_ticks() || (self.live.is_over() && shared.options.exit_at_end) {
            shared.next = Some(Next::Quit);
        } else if self.ended > RESULT_DELAY && self.card.is_none() {
            self.show_results(shared);
        }
        if self.card.is_none() {
            self.viewer.steer_camera(frame.keyboard, &frame.canvas, frame.elapsed);
        }
        let hints = Hints { interface: &shared.library.interface, sets: &["maze", "camera"] };
        let scene = self.viewer.show(&*self.live, moment, &frame.canvas, hints);
        let choice = self
            .card
            .as_mut()
            .and_then(|(choices, facts)| choices.draw(&frame.canvas, facts.clone(), Vec::new()));
        if self.person && !self.live.is_over() {
            let rows = key_rows(&self.viewer, &*self.live, self.live.tick().seconds(), self.card.is_some());
            ui::draw_hints(&frame.canvas, hints, &rows);
        }
        choice.into_iter().for_each(|choice| self.choose(choice, shared));
        scene
    }

    fn look_away(&mut self) {
        if self.person {
            self.pause();
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.report = Some(self.live.report());
        shared.options.camera = Some(self.viewer.stage.rig().view())
            .filter(|&view| view != self.live.level().heading.camera && !self.viewer.is_flying());
        shared.note_failure(self.live.finish());
    }
}

/// The keys worth showing: those for moving at first, all of them over a card, and otherwise those that apply here.
pub fn key_rows(viewer: &Viewer, game: &dyn Match, seconds: f32, all: bool) -> Vec<Row> {
    if !all && seconds > HINT_SECONDS {
        let row = |action| -> Row {
            if action == Climb { (&[Climb], "hint_climb") } else { (&[Descend], "hint_descend") }
        };
        return viewer.stage.prompts(game.world()).into_iter().map(row).collect();
    }
    let moving: &[Row] = match viewer.stage.rig().turns_with_target() || viewer.is_flying() {
        true => &[
            (&[Forward, Back], "hint_move"),
            (&[Left, Right], "hint_turn"),
            (&[StepLeft, StepRight], "hint_sidestep"),
        ],
        false => &[(&[Forward, Back, Left, Right], "hint_move")],
    };
    let first: &[Row] = &[
        (&[Climb, Descend], "hint_vertical"),
        (&[Run], "hint_run"),
        (&[Ego, Tracker, Bird, Iso], "hint_camera"),
    ];
    let rest: &[Row] = &[
        (&[Style], "hint_style"),
        (&[OrbitLeft, OrbitRight], "hint_orbit"),
        (&[ZoomOut, ZoomIn, ResetView], "hint_zoom"),
        (&[Free], "hint_free"),
        (&[Wireframe], "hint_wireframe"),
        (&[PreviousItem, NextItem, Use], "hint_items"),
    ];
    [moving, first, if all { rest } else { &[] }].concat()
}
