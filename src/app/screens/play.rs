//! Playing a level, with its pause and its results.

use anyhow::Result;

use super::choices::{Choice, Choices, Fact};
use super::errands;
use super::hints::key_rows;
use super::race::Race;
use super::{Frame, Next, Screen, Shared};
use crate::app::building::Errand;
use crate::app::keyboard::Stroke;
use crate::app::steering::{self, Steering};
use crate::app::viewer::Viewer;
use crate::content::Action::{Ghost, Pause, Restart};
use crate::content::{Level, Maze};
use crate::game::{self, Command, Controls, Live, Report};
use crate::scene::Scene;
use crate::sim::{Outcome, Tick};
use crate::ui::{self, Hints};

/// The results wait this many seconds for the last sparks.
const RESULT_DELAY: f32 = 0.6;

pub struct Play {
    title: String,
    live: Box<dyn Live>,
    viewer: Viewer,
    steering: Steering,
    person: bool,
    race: Option<Race>,
    /// The pause or the results.
    card: Option<Choices>,
    /// Seconds since the match ended.
    ended: f32,
    next_level: Option<Level>,
    /// The player has been told that leaving would lose something.
    warned: bool,
}

impl Play {
    pub fn new(shared: &mut Shared, level: Level) -> Result<Self> {
        let mut live = shared.options.start(level.clone())?;
        live.keep(&shared.options.keeping);
        shared.options.record = shared.options.record.as_deref().and_then(game::next_recording);
        let race = if let Level::Marble(course) = &level {
            Some(Race::new(course.clone(), &mut *live, shared))
        } else {
            None
        };
        let mut play = Self {
            title: level.heading.title.clone(),
            viewer: Viewer::new(&*live, &shared.library.interface, &shared.options, shared.quality),
            steering: errands::steering(&*live, shared),
            person: shared.options.controls == Controls::Person,
            card: None,
            ended: 0.0,
            next_level: None,
            warned: false,
            race,
            live,
        };
        play.show_ghost(shared);
        Ok(play)
    }

    fn show_ghost(&mut self, shared: &Shared) {
        self.viewer
            .race(self.race.as_ref().and_then(|race| race.ghost.clone()).filter(|_| !shared.hides_ghost));
    }

    fn pause(&mut self) {
        if self.card.is_none() && !self.live.is_over() {
            let again = self.steering.builder().is_none().then_some(Choice::Again);
            let options: Vec<Choice> =
                [Choice::Resume].into_iter().chain(again).chain([Choice::Menu, Choice::Quit]).collect();
            self.card = Some(Choices::new("paused", &options));
        }
    }

    fn show_results(&mut self, shared: &mut Shared) {
        self.put_away(shared);
        let (report, level) = (self.live.report(), self.live.level());
        let won = report.outcome == Outcome::Won;
        let later = game::listing(&shared.library).into_iter().skip_while(|it| it.0 != level.name).skip(1);
        let mut later = later.filter(|it| {
            (won || self.race.is_some()) && it.1.as_ref().is_ok_and(|it| it.kind == level.kind())
        });
        self.next_level = later.find_map(|it| game::playable(&shared.library, it.0).ok());
        let mut options = vec![Choice::Again, Choice::Menu];
        self.next_level.iter().for_each(|_| options.insert(usize::from(!won), Choice::NextLevel));
        let (title, medal, facts) = match (&level, &self.race) {
            (_, Some(race)) => race.results(&report),
            (Level::Maze(maze), _) => {
                (if won { "won" } else { "lost" }.to_owned(), None, maze_facts(maze, &report))
            }
            _ => return,
        };
        let card = self.card.insert(Choices::new(&title, &options));
        (card.medal, card.facts) = (medal, facts);
    }

    /// Finishes the replay, and keeps a best time.
    fn put_away(&mut self, shared: &mut Shared) {
        let finished = self.live.finish();
        let submitted = self.race.as_mut().map_or(Ok(()), |race| race.submit(&self.live.report()));
        shared.note_failure(finished.and(submitted));
    }

    fn build(&mut self, frame: &Frame, shared: &mut Shared) {
        let Some(builder) = self.steering.builder().filter(|_| self.card.is_none() && self.person) else {
            return;
        };
        let hints = Hints { interface: &shared.library.interface, sets: &["sandbox"] };
        let (commands, errand) = builder.frame(self.live.world(), &mut self.viewer, &frame.canvas, hints);
        commands.into_iter().for_each(|it| self.live.command(Command::Sandbox(it)));
        match errand {
            Some(Errand::Save) => errands::tell_saved(self.live.save(), shared),
            Some(Errand::Export) => errands::export(&*self.live, shared),
            Some(Errand::Leave) => self.choose(Choice::Menu, shared),
            Some(Errand::Quit) => self.choose(Choice::Quit, shared),
            None => {}
        }
    }

    fn choose(&mut self, choice: Choice, shared: &mut Shared) {
        if choice != Choice::Resume
            && self.steering.builder().is_some()
            && !self.warned
            && let Err(error) = self.live.finish()
        {
            self.warned = true;
            return shared.notice = Some(shared.texts.fill("world_unsaved", &[&format!("{error:#}")]));
        }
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
        match (&self.card, &self.race) {
            (Some(_), Some(_)) => &["menu", "marble"],
            (Some(_), None) => &["menu"],
            (None, _) => steering::keys(self.live.level().kind(), self.viewer.is_flying()),
        }
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        match (stroke, &mut self.card) {
            (Stroke::Start(Restart), _) => return self.choose(Choice::Again, shared),
            (Stroke::Start(Pause), Some(_)) if self.steering.builder().is_some() => return self.card = None,
            (Stroke::Start(action), Some(choices)) => {
                return choices.act(action).into_iter().for_each(|it| self.choose(it, shared));
            }
            (Stroke::Start(Pause), None) => {
                return if !self.steering.builder().is_some_and(|builder| builder.cancel()) {
                    self.pause()
                };
            }
            (Stroke::Start(Ghost), None) => {
                shared.hides_ghost ^= true;
                self.show_ghost(shared);
            }
            (Stroke::Start(action), None) => self.viewer.act(action, &shared.library.interface),
            (Stroke::End(_), _) => {}
        }
        self.steering.strike(stroke, &self.viewer).into_iter().for_each(|it| self.live.command(it));
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        // The free camera takes the keys, so a person's match waits for it.
        let waits = !self.live.is_over() && (self.card.is_some() || (self.person && self.viewer.is_flying()));
        let command = self.steering.poll(frame.keyboard, &frame.canvas, &self.viewer, self.card.is_none());
        command.into_iter().for_each(|it| self.live.command(it));
        self.build(frame, shared);
        let (moment, failure) = self.viewer.run(&mut *self.live, frame.elapsed, f32::from(!waits));
        shared.note_failure(failure.map_or(Ok(()), Err));
        self.ended += frame.elapsed * f32::from(self.live.is_over());
        if self.viewer.is_out_of_ticks() || (self.live.is_over() && shared.options.exit_at_end) {
            shared.next = Some(Next::Quit);
        } else if self.ended > RESULT_DELAY && self.card.is_none() {
            self.show_results(shared);
        }
        if self.card.is_none() {
            self.viewer.steer_camera(
                &*self.live,
                frame.keyboard,
                &frame.canvas,
                frame.elapsed,
                self.race.is_some(),
            );
        }
        let hints = Hints {
            interface: &shared.library.interface,
            sets: steering::keys(self.live.level().kind(), self.viewer.is_flying()),
        };
        let scene = self.viewer.show(&*self.live, moment, &frame.canvas, hints);
        let choice = self.card.as_mut().and_then(|choices| choices.draw(&frame.canvas, Vec::new()));
        if self.person && !self.live.is_over() && !self.steering.builder().is_some_and(|it| it.is_reading()) {
            let rows = key_rows(&self.viewer, &*self.live, self.live.tick().seconds(), self.card.is_some());
            ui::draw_hints(&frame.canvas, hints, &rows);
        }
        choice.into_iter().for_each(|choice| self.choose(choice, shared));
        scene
    }

    fn look_away(&mut self) {
        // A world is worth watching from another window.
        if self.person && self.steering.builder().is_none() {
            self.pause();
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.report = Some(self.live.report());
        shared.options.camera = Some(self.viewer.stage.rig().view()).filter(|&view| {
            view != self.live.level().heading.camera
                && view != crate::content::View::Free
                && self.viewer.stage.rig().globe().is_none()
        });
        self.put_away(shared);
    }
}

fn maze_facts(maze: &Maze, report: &Report) -> Vec<Fact> {
    let facts = [
        ("result_score", report.players[0].score.to_string()),
        ("result_time", Tick(report.ticks).clock()),
        ("result_pellets", format!("{} / {}", maze.pellets - report.pellets_left.unwrap_or(0), maze.pellets)),
        ("result_deaths", report.players[0].deaths.to_string()),
    ];
    facts.map(|(key, value)| (key.to_owned(), value)).into()
}
