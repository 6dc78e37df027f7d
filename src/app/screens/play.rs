//! Playing a level, with its pause and its results.

use anyhow::Result;

use super::choices::{Choice, Choices, Fact};
use super::errands;
use super::hints::{key_rows, tinkering};
use super::race::Race;
use super::{Frame, Next, Screen, Shared, Trouble};
use crate::app::Options;
use crate::app::building::Errand;
use crate::app::keyboard::Stroke;
use crate::app::steering::{self, Steering};
use crate::app::viewer::Viewer;
use crate::content::Action::{Edit, Ghost, Inspect, Pause, Restart};
use crate::content::{Level, Maze};
use crate::editor::{Amendment, Tinker};
use crate::game::{self, Command, Controls, Live, Report, Revised};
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
    /// The level as it has become since the match ended.
    again: Option<Level>,
    tinker: Tinker,
    is_trial: bool,
    /// The player has been told that leaving would lose something.
    warned: bool,
}

impl Play {
    pub fn new(shared: &mut Shared, level: Level) -> Result<Self> {
        let options = shared.options.clone();
        let play = Self::with(shared, &options, level, false)?;
        shared.options.record = options.record.as_deref().and_then(game::next_recording);
        Ok(play)
    }

    /// For the editor, which it goes back to. It sets no best time.
    pub fn trial(shared: &mut Shared, level: Level, controls: Controls) -> Result<Self> {
        let options = Options { controls, record: None, ticks: None, ..shared.options.clone() };
        Self::with(shared, &options, level, true)
    }

    fn with(shared: &mut Shared, options: &Options, level: Level, is_trial: bool) -> Result<Self> {
        let mut live = options.start(level.clone())?;
        live.keep(&options.keeping);
        let race = if let Level::Marble(course) = &level {
            Some(Race::new(course.clone(), &mut *live, shared, is_trial))
        } else {
            None
        };
        let mut play = Self {
            title: level.heading.title.clone(),
            viewer: Viewer::new(&*live, &shared.library.interface, options, shared.quality),
            steering: errands::steering(&*live, shared),
            person: options.controls == Controls::Person,
            tinker: Tinker::new(level),
            card: None,
            ended: 0.0,
            next_level: None,
            again: None,
            warned: false,
            is_trial,
            race,
            live,
        };
        play.show_ghost(shared);
        Ok(play)
    }

    pub fn controls(&self) -> Controls {
        if self.person { Controls::Person } else { Controls::Bot }
    }

    pub fn amendments(&self) -> &[Amendment] {
        self.tinker.amendments()
    }

    /// A level that the match cannot be carried over to starts a new one, unless that would lose a world's blocks.
    fn revise(&mut self, level: Level, shared: &mut Shared) {
        let is_built =
            matches!(self.live.level(), Level::Sandbox(_)) && self.live.report().players[0].score > 0;
        match self.live.revise(level.clone()) {
            Revised::Refused if self.live.is_over() => self.again = Some(level),
            Revised::Refused if is_built => shared.notice = Some(shared.texts.get("reload_later").to_owned()),
            Revised::Refused => shared.next = Some(Next::Play(level)),
            Revised::Unchanged => {}
            Revised::Carried => {
                if let (Some(race), Level::Marble(course)) = (&mut self.race, &level) {
                    race.follow(course);
                }
                self.viewer.keep_up(&*self.live);
            }
        }
    }

    /// Where leaving leads.
    fn exit(&self) -> Choice {
        if self.is_trial { Choice::Edit } else { Choice::Menu }
    }

    fn show_ghost(&mut self, shared: &Shared) {
        self.viewer
            .race(self.race.as_ref().and_then(|race| race.ghost.clone()).filter(|_| !shared.hides_ghost));
    }

    fn pause(&mut self) {
        if self.card.is_none() && !self.live.is_over() {
            let again = self.steering.builder().is_none().then_some(Choice::Again);
            let options: Vec<Choice> = [Choice::Resume]
                .into_iter()
                .chain(again)
                .chain(again.map(|_| Choice::Edit).filter(|_| !self.is_trial))
                .chain([self.exit(), Choice::Quit])
                .collect();
            self.card = Some(Choices::new("paused", &options));
        }
    }

    fn show_results(&mut self, shared: &mut Shared) {
        self.put_away(shared);
        let (report, level) = (self.live.report(), self.live.level());
        let won = report.outcome == Outcome::Won;
        let later = game::listing(&shared.library).into_iter().skip_while(|it| it.0 != level.name).skip(1);
        let mut later = later.filter(|it| {
            !self.is_trial
                && (won || self.race.is_some())
                && it.1.as_ref().is_ok_and(|it| it.kind == level.kind())
        });
        self.next_level = later.find_map(|it| game::playable(&shared.library, it.0).ok());
        let mut options =
            if self.is_trial { vec![Choice::Edit, Choice::Again] } else { vec![Choice::Again, Choice::Menu] };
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
        let hints = Hints { interface: &shared.library.interface, sets: &["sandbox", "camera"] };
        let (commands, errand) = builder.frame(self.live.world(), &mut self.viewer, &frame.canvas, hints);
        commands.into_iter().for_each(|it| self.live.command(Command::Sandbox(it)));
        match errand {
            Some(Errand::Save) => errands::tell_saved(self.live.save(), shared),
            Some(Errand::Export) => errands::export(&*self.live, shared),
            Some(Errand::Rules) => self.tinker.toggle(),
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
            Choice::Again => Some(Next::Play(self.again.take().unwrap_or_else(|| self.live.level()))),
            Choice::Edit if !self.is_trial => {
                let wanted = self.live.level().origin.wanted.clone();
                return wanted.iter().for_each(|wanted| shared.edit(wanted, self.tinker.amendments()));
            }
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
            (Stroke::Start(Edit), _) if self.steering.builder().is_none() => {
                return self.choose(Choice::Edit, shared);
            }
            (Stroke::Start(Inspect), None) => return self.tinker.toggle(),
            (Stroke::Start(Pause), None) if self.tinker.is_open => return self.tinker.toggle(),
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
        let waits = !self.live.is_over()
            && (self.card.is_some() || self.tinker.holds() || (self.person && self.viewer.is_flying()));
        let command = self.steering.poll(frame.keyboard, &frame.canvas, &self.viewer, self.card.is_none());
        command.into_iter().for_each(|it| self.live.command(it));
        self.build(frame, shared);
        let pointed = self.steering.builder().and_then(|builder| builder.pointed());
        let tinkered = self
            .card
            .is_none()
            .then(|| self.tinker.frame(&*self.live, pointed, &frame.canvas, &shared.library, frame.elapsed));
        tinkered.flatten().into_iter().for_each(|level| self.revise(level, shared));
        let (moment, failure) = self.viewer.run(&mut *self.live, frame.elapsed, f32::from(!waits));
        shared.note_failure(failure.map_or(Ok(()), Err));
        self.ended += frame.elapsed * f32::from(self.live.is_over());
        if self.viewer.is_out_of_ticks()
            || (self.live.is_over() && shared.options.exit_at_end && !self.is_trial)
        {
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
        let mut scene = self.viewer.show(&*self.live, moment, &frame.canvas, hints);
        self.tinker.mark(&*self.live, &mut scene);
        let choice = self.card.as_mut().and_then(|choices| choices.draw(&frame.canvas, Vec::new()));
        if !self.live.is_over()
            && !self.tinker.is_open
            && !self.steering.builder().is_some_and(|it| it.is_reading())
        {
            let mut rows =
                key_rows(&self.viewer, &*self.live, self.live.tick().seconds(), self.card.is_some());
            rows.retain(|_| self.person);
            rows.extend(tinkering(self.live.level().kind(), self.card.is_some(), self.is_trial));
            ui::draw_hints(&frame.canvas, hints, &rows);
        }
        choice.into_iter().for_each(|choice| self.choose(choice, shared));
        scene
    }

    fn file(&mut self) -> Option<std::path::PathBuf> {
        self.live.level().origin.file.clone()
    }

    fn reload(&mut self, shared: &mut Shared) {
        self.viewer.stage.rig_mut().retune(&shared.library.interface.cameras);
        self.next_level = self
            .next_level
            .take()
            .map(|next| shared.library.again(&next, &Default::default()).unwrap_or(next));
        errands::restock(&mut self.steering, &*self.live, shared);
        shared
            .troubles
            .note(Trouble::Level, self.tinker.level(&shared.library))
            .into_iter()
            .for_each(|level| self.revise(level, shared));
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
