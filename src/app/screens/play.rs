//! Playing a level, with its pause and its results.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::choices::{Choice, Choices};
use super::{Frame, Next, Screen, Shared};
use crate::app::keyboard::Stroke;
use crate::app::steering::Steering;
use crate::app::viewer::Viewer;
use crate::content::Action::{self, *};
use crate::content::Level;
use crate::game::{self, Controls, Live, Match, Report};
use crate::maze::Outcome;
use crate::scene::Scene;
use crate::ui::{self, Hints};

/// The keys are explained for this many seconds, and the results wait this many for the last sparks.
const HINT_SECONDS: f32 = 8.0;
const RESULT_DELAY: f32 = 0.9;
const ERROR_SECONDS: f32 = 8.0;

type Row = (&'static [Action], &'static str);

pub struct Play {
    title: String,
    live: Live,
    viewer: Viewer,
    steering: Steering,
    person: bool,
    /// The pause or the results, with the facts to show.
    card: Option<(Choices, Vec<(&'static str, String)>)>,
    /// Seconds since the match ended.
    ended: f32,
    next_level: Option<Arc<Level>>,
}

impl Play {
    pub fn new(shared: &mut Shared, level: Arc<Level>) -> Result<Self> {
        let live = shared.options.start(&shared.library, level)?;
        shared.options.record = shared.options.record.as_deref().and_then(unused_name);
        Ok(Self {
            title: shared.title_for(&live),
            viewer: Viewer::new(&live, &shared.library.interface, &shared.options, shared.quality),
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
        let (report, level) = (Report::of(self.live.simulation(), self.live.setup()), self.live.level());
        let won = report.outcome == Outcome::Won;
        let later = game::listing(&shared.library).into_iter().skip_while(|it| it.0 != level.name).skip(1);
        self.next_level = later.filter(|_| won).find_map(|it| game::playable(&shared.library, it.0).ok());
        let options: Vec<Choice> =
            self.next_level.iter().map(|_| Choice::NextLevel).chain([Choice::Again, Choice::Menu]).collect();
        let facts = vec![
            ("result_score", report.players[0].score.to_string()),
            ("result_time", self.live.simulation().tick().clock()),
            ("result_pellets", format!("{} / {}", level.pellets - report.pellets_left, level.pellets)),
            ("result_deaths", report.players[0].deaths.to_string()),
        ];
        self.card = Some((Choices::new(if won { "won" } else { "lost" }, &options), facts));
    }

    fn choose(&mut self, choice: Choice, shared: &mut Shared) {
        shared.next = match choice {
            Choice::Resume => return self.card = None,
            Choice::Again => Some(Next::Play(self.live.level())),
            Choice::NextLevel => self.next_level.clone().map(Next::Play),
            Choice::Menu => Some(Next::Menu),
            Choice::Quit => Some(Next::Quit),
        };
    }

    fn hint_rows(&self) -> Vec<Row> {
        let (rig, world) = (&self.viewer.stage.rig, &self.live.simulation().world);
        let mut rows: Vec<Row> = match rig.turns_with_target() || self.viewer.is_flying() {
            true => vec![
                (&[Forward, Back], "hint_move"),
                (&[Left, Right], "hint_turn"),
                (&[StepLeft, StepRight], "hint_sidestep"),
            ],
            false => vec![(&[Forward, Back, Left, Right], "hint_move")],
        };
        rows.extend::<[Row; 3]>([
            (&[Climb, Descend], "hint_vertical"),
            (&[Run], "hint_run"),
            (&[Ego, Tracker, Bird, Iso], "hint_camera"),
        ]);
        match self.card {
            Some(_) if self.live.is_over() => Vec::new(),
            Some(_) => [
                rows,
                vec![
                    (&[PreviousItem, NextItem, Use], "hint_items"),
                    (&[Style], "hint_style"),
                    (&[OrbitLeft, OrbitRight], "hint_orbit"),
                    (&[ZoomOut, ZoomIn, ResetView], "hint_zoom"),
                    (&[Free], "hint_free"),
                    (&[Wireframe], "hint_wireframe"),
                    (&[Pause], "hint_leave"),
                ],
            ]
            .concat(),
            None if self.person && self.live.simulation().tick().seconds() < HINT_SECONDS => rows,
            None => {
                let row = |action| -> Row {
                    if action == Climb { (&[Climb], "hint_climb") } else { (&[Descend], "hint_descend") }
                };
                self.viewer.stage.prompts(world).into_iter().filter(|_| self.person).map(row).collect()
            }
        }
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
                .command(stroke, &self.viewer.stage.rig)
                .into_iter()
                .for_each(|it| self.live.command(it));
        }
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        // The free camera takes the keys, so a person's match waits for it.
        let waits = !self.live.is_over() && (self.card.is_some() || (self.person && self.viewer.is_flying()));
        let (moment, failure) = self.viewer.run(&mut self.live, frame.elapsed, f32::from(!waits));
        if let Some(error) = failure {
            self.viewer.notify(format!("{error:#}"), ERROR_SECONDS);
            shared.failure = Some(error);
        }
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
        let scene = self.viewer.show(&self.live, moment, &frame.canvas, hints);
        let choice =
            self.card.as_mut().and_then(|(choices, facts)| choices.draw(&frame.canvas, facts.clone()));
        ui::draw_hints(&frame.canvas, hints, &self.hint_rows());
        choice.into_iter().for_each(|choice| self.choose(choice, shared));
        scene
    }

    fn look_away(&mut self) {
        if self.person {
            self.pause();
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.report = Some(Report::of(self.live.simulation(), self.live.setup()));
        shared.options.camera = Some(self.viewer.stage.rig.view())
            .filter(|&view| view != self.live.level().heading.camera && !self.viewer.is_flying());
        if let Err(error) = self.live.finish() {
            shared.failure = Some(error);
        }
    }
}

/// Where the next match is recorded, so that it does not replace this one: `run.replay`, then `run-2.replay`.
fn unused_name(path: &Path) -> Option<std::path::PathBuf> {
    let stem = path.file_stem()?.to_string_lossy();
    let base = stem
        .rsplit_once('-')
        .filter(|(_, number)| number.parse::<u16>().is_ok())
        .map_or(&*stem, |(base, _)| base);
    let extension = path.extension().map(|it| format!(".{}", it.to_string_lossy())).unwrap_or_default();
    (2..).map(|number| path.with_file_name(format!("{base}-{number}{extension}"))).find(|path| !path.exists())
}
