//! Playing a level on this machine, alone or on a split screen, with its pause and its results.

use anyhow::Result;

use super::choices::{Choice, Choices};
use super::errands;
use super::hints::{key_rows, tinkering};
use super::results::Results;
use super::{Frame, Listener, Next, Screen, Shared, Trouble};
use crate::app::Options;
use crate::app::building::Errand;
use crate::app::buttons::Stroke;
use crate::app::lessons::Teacher;
use crate::app::split::{Seats, Split};
use crate::app::steering::{self, Steering};
use crate::app::viewer::Viewer;
use crate::content::Action::{Edit, Ghost, Inspect, Pause, Restart};
use crate::content::{GameSpeed, Kind, Level, Name, View};
use crate::editor::{Amendment, Tinker};
use crate::game::{self, Command, Controls, Live, Revised};
use crate::scene::Scene;
use crate::ui;

/// The results wait this many seconds for the last sparks.
const RESULT_DELAY: f32 = 0.6;

/// What a match belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Own,
    /// The editor, which it goes back to.
    Trial,
    /// A world, which it goes back to.
    Outing,
}

pub struct Play {
    /// A level that the player has made of this world, and wants to play now.
    pub outing: Option<Level>,
    title: String,
    live: Box<dyn Live>,
    viewer: Viewer,
    steering: Steering,
    split: Split,
    person: bool,
    teacher: Teacher,
    results: Results,
    /// The pause or the results.
    card: Option<Choices>,
    /// Seconds since the match ended.
    ended: f32,
    next_level: Option<Level>,
    /// The level as it has become since the match ended.
    again: Option<Level>,
    tinker: Tinker,
    purpose: Purpose,
    /// What the player has been told that leaving would lose.
    warning: Option<String>,
}

impl Play {
    pub fn new(shared: &mut Shared, level: Level) -> Result<Self> {
        let options = shared.options.clone();
        let play = Self::with(shared, &options, level, Purpose::Own)?;
        shared.options.record = options.record.as_deref().and_then(game::next_recording);
        Ok(play)
    }

    /// For the editor, which it goes back to. It sets no best time.
    pub fn trial(shared: &mut Shared, level: Level, controls: Controls) -> Result<Self> {
        let options = Options { controls, record: None, ticks: None, players: 1, ..shared.options.clone() };
        Self::with(shared, &options, level, Purpose::Trial)
    }

    pub fn outing(shared: &mut Shared, level: Level) -> Result<Self> {
        let options = Options { record: None, ticks: None, players: 1, ..shared.options.clone() };
        Self::with(shared, &options, level, Purpose::Outing)
    }

    fn with(shared: &mut Shared, options: &Options, level: Level, purpose: Purpose) -> Result<Self> {
        let mut live = options.start(level.clone())?;
        live.keep(&options.keeping);
        let (split, person, name) = (
            Split::new(options.players, level.kind()),
            options.controls == Controls::Person,
            Name::from(&level.name),
        );
        let is_new = person
            && purpose == Purpose::Own
            && split.players() == 1
            && !shared.progress.learnt.contains(name.as_str());
        let lessons = shared.library.interface.lessons.get(&name).filter(|_| is_new).cloned();
        let mut play = Self {
            title: level.heading.title.clone(),
            results: Results::new(&mut *live, options, purpose, shared),
            viewer: Viewer::new(&*live, &shared.library.interface, options, shared.quality),
            steering: errands::steering(&*live, shared),
            teacher: shared.teacher.take().unwrap_or_else(|| Teacher::new(lessons.unwrap_or_default())),
            tinker: shared.tinker.take().unwrap_or_else(|| Tinker::new(level.clone())),
            card: None,
            ended: 0.0,
            next_level: None,
            again: None,
            warning: None,
            purpose,
            outing: None,
            person,
            split,
            live,
        };
        if !play.amendments().is_empty() {
            play.results.follow(&level);
        }
        play.show_ghost(shared);
        Ok(play)
    }

    pub fn controls(&self) -> Controls {
        if self.person { Controls::Person } else { Controls::Bot }
    }

    pub fn amendments(&self) -> &[Amendment] {
        self.tinker.amendments()
    }

    fn is_world(&self) -> bool {
        matches!(self.live.level(), Level::Sandbox(_))
    }

    /// A level that the match cannot be carried over to starts a new one, unless that would lose a world's blocks.
    fn revise(&mut self, level: Level, shared: &mut Shared) {
        let is_built = self.is_world() && self.live.report().players[0].score > 0;
        self.again = None;
        match self.live.revise(level.clone()) {
            Revised::Refused if self.live.is_over() => self.again = Some(level),
            Revised::Refused if is_built => shared.notice = Some(shared.texts.get("reload_later").to_owned()),
            Revised::Refused => shared.next = Some(Next::Play(level)),
            Revised::Unchanged => {}
            Revised::Carried => {
                self.results.follow(&level);
                self.viewer.keep_up(&*self.live);
            }
        }
    }

    fn show_ghost(&mut self, shared: &Shared) {
        self.viewer.race(
            self.results.race.as_ref().and_then(|race| race.ghost.clone()).filter(|_| !shared.hides_ghost),
        );
    }

    fn pause(&mut self) {
        if self.card.is_none() && !self.live.is_over() {
            let options = [
                (Choice::Resume, true),
                (Choice::Again, !self.is_world()),
                (Choice::Settings, true),
                (
                    Choice::Edit,
                    self.purpose == Purpose::Trial
                        || (!self.is_world() && self.live.level().origin.wanted.is_some()),
                ),
                (Choice::KeepLevel, self.purpose == Purpose::Outing),
                (Choice::World, self.purpose == Purpose::Outing),
                (Choice::Menu, self.purpose == Purpose::Own),
                (Choice::Quit, true),
            ];
            self.card = Some(Choices::new(
                "paused",
                &options.iter().filter(|it| it.1).map(|it| it.0).collect::<Vec<_>>(),
            ));
        }
    }

    /// Finishes the replay, and keeps a best result and what has been learnt.
    fn put_away(&mut self, shared: &mut Shared) {
        shared
            .progress
            .learnt
            .extend(self.teacher.has_finished().then(|| Name::from(&self.live.level().name).to_string()));
        let finished = self.live.finish().and(self.results.submit(&*self.live, shared));
        shared.note_failure(finished);
    }

    fn build(&mut self, frame: &Frame, shared: &mut Shared) {
        let Some(builder) = self.steering.builder().filter(|_| self.card.is_none() && self.person) else {
            return;
        };
        let hints = shared.hints(&["sandbox", "camera"]);
        let (commands, errand) = builder.frame(self.live.world(), &mut self.viewer, &frame.canvas, hints);
        commands.into_iter().for_each(|it| self.live.command(Command::Sandbox(it)));
        match errand {
            Some(Errand::Save) => errands::tell_saved(self.live.save(), shared),
            Some(Errand::Export) => errands::export(&*self.live, shared),
            Some(Errand::Rules) => self.tinker.toggle(),
            Some(Errand::Outing(outing)) => self.outing = errands::outing(outing, &mut *self.live, shared),
            Some(Errand::Leave) => self.choose(Choice::Menu, shared),
            Some(Errand::Quit) => self.choose(Choice::Quit, shared),
            None => {}
        }
    }

    fn choose(&mut self, choice: Choice, shared: &mut Shared) {
        shared.next = match choice {
            Choice::Resume => return self.card = None,
            Choice::Settings => return shared.shows_settings = true,
            Choice::KeepReplay => return self.results.keep_replay(&self.live.level().name, shared),
            Choice::KeepLevel => return errands::keep_level(&self.live.level(), shared),
            _ if !self.may_close(shared) => return,
            Choice::Again => {
                let fresh = Tinker::new(self.live.level());
                shared.tinker = Some(std::mem::replace(&mut self.tinker, fresh));
                shared.teacher = Some(std::mem::take(&mut self.teacher).resumed());
                Some(Next::Play(self.again.take().unwrap_or_else(|| self.live.level())))
            }
            Choice::Edit if self.purpose != Purpose::Trial => {
                let wanted = self.live.level().origin.wanted.clone();
                return wanted.iter().for_each(|wanted| shared.edit(wanted, self.tinker.amendments()));
            }
            Choice::NextLevel => self.next_level.clone().map(Next::Play),
            Choice::Quit => Some(Next::Quit),
            _ => Some(Next::Menu),
        };
    }

    /// Takes the controls' word and runs the ticks that are due.
    fn advance(&mut self, frame: &Frame, shared: &mut Shared) -> crate::scene::Moment {
        // The free camera takes the keys, so a person's match waits for it.
        let is_free = self.card.is_none();
        let waits = !self.live.is_over()
            && (!is_free
                || self.tinker.holds()
                || (self.teacher.holds() && !self.is_world())
                || (self.person && self.viewer.is_flying()));
        self.viewer.retune(&shared.library.interface, shared.quality);
        self.viewer.keep_up(&*self.live);
        let mouse = Some(&frame.canvas).filter(|_| self.split.players() == 1);
        self.steering
            .poll(frame.buttons, mouse, &self.viewer, is_free)
            .into_iter()
            .for_each(|it| self.live.command(it));
        self.split.poll(Seats::Here(&mut *self.live), frame, shared, is_free);
        self.build(frame, shared);
        let pointed = self.steering.builder().and_then(|builder| builder.pointed());
        let tinkered = is_free
            .then(|| self.tinker.frame(&*self.live, pointed, &frame.canvas, &shared.library, frame.elapsed));
        if let Some(level) = tinkered.flatten() {
            self.revise(level, shared);
            self.steering
                .builder()
                .zip(self.tinker.take_made())
                .into_iter()
                .for_each(|(builder, block)| builder.take(self.live.world(), &block));
        }
        self.viewer.stage.watch(self.tinker.watched());

        let speed = if self.person && !self.is_world() { shared.speed() } else { GameSpeed::FULL };
        if !waits && !self.live.is_over() {
            self.results.note_speed(speed);
        }
        let pace = if waits { 0.0 } else { speed.share() };
        let (moment, failure) = self
            .viewer
            .run_and(&mut *self.live, frame.elapsed, pace, |game| self.split.follow(Seats::Here(game)));
        shared.note_failure(failure.map_or(Ok(()), Err));
        self.ended += frame.elapsed * f32::from(self.live.is_over());
        if self.viewer.is_out_of_ticks()
            || (self.live.is_over() && shared.options.exit_at_end && self.purpose == Purpose::Own)
        {
            shared.next = Some(Next::Quit);
        } else if self.ended > RESULT_DELAY && is_free {
            self.put_away(shared);
            let (card, next) = self.results.card(&*self.live, self.purpose, shared);
            (self.card, self.next_level, shared.idle) = (Some(card), next, 0.0);
        }
        if is_free {
            self.viewer.steer_camera(
                &*self.live,
                frame.buttons,
                &frame.canvas,
                frame.elapsed,
                self.live.level().kind() == Kind::Marble,
            );
        }
        moment
    }

    /// The lesson, or else the keys that are worth a reminder.
    fn explain(&mut self, frame: &Frame, scene: &mut Scene, shared: &mut Shared) {
        let (kind, is_reading) =
            (self.live.level().kind(), self.steering.builder().is_some_and(|it| it.is_reading()));
        let hints = shared.hints(steering::keys(kind, self.viewer.is_flying()));
        if self.live.is_over() || self.tinker.is_open || is_reading || self.split.players() > 1 {
            return;
        } else if self.teacher.is_teaching() && self.card.is_none() {
            self.teacher.frame(&frame.canvas, hints, frame.elapsed, &mut scene.mix);
            return;
        }
        let mut rows = key_rows(&self.viewer, &*self.live, self.live.tick().seconds(), self.card.is_some());
        rows.retain(|_| self.person);
        rows.extend(tinkering(kind, self.card.is_some(), self.purpose == Purpose::Trial));
        rows.retain(|row| self.purpose != Purpose::Outing || row.0 != [Edit]);
        match self.card {
            Some(_) => ui::draw_all_hints(&frame.canvas, hints, &rows),
            None => ui::draw_hints(&frame.canvas, hints, &rows),
        }
    }
}

impl Listener for Play {
    fn title(&self) -> &str {
        &self.title
    }

    fn keys(&self) -> &'static [&'static str] {
        match (&self.card, &self.results.race) {
            (Some(_), Some(_)) => &["menu", "marble"],
            (Some(_), None) => &["menu"],
            (None, _) => steering::keys(self.live.level().kind(), self.viewer.is_flying()),
        }
    }

    fn players(&self) -> usize {
        if self.card.is_some() { 1 } else { self.split.players() }
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        match (stroke, &mut self.card) {
            (Stroke::Start(Edit), _) if self.steering.builder().is_none() => {
                return self.choose(Choice::Edit, shared);
            }
            (Stroke::Start(Inspect), None) => return self.tinker.toggle(),
            (Stroke::Start(Pause), None) if self.tinker.is_open => return self.tinker.back_out(),
            (Stroke::Start(Restart), _) => {
                self.teacher.notice(Restart);
                return self.choose(Choice::Again, shared);
            }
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
            (Stroke::Start(action), None) => {
                self.teacher.notice(action);
                self.viewer.act(action, &shared.library.interface);
            }
            (Stroke::End(_), _) => {}
        }
        self.steering.strike(stroke, &self.viewer).into_iter().for_each(|it| self.live.command(it));
    }

    fn strike_for(&mut self, player: usize, stroke: Stroke, shared: &mut Shared) {
        self.split.strike(Seats::Here(&mut *self.live), player, stroke, shared);
    }
}

impl Screen for Play {
    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        let moment = self.advance(frame, shared);
        let (kind, has_card) = (self.live.level().kind(), self.card.is_some());
        let canvas = if has_card { frame.hidden } else { &frame.canvas };
        let mut scene = self.split.first(canvas, shared, kind, |canvas, hints| {
            self.viewer.show(&*self.live, moment, canvas, hints)
        });
        self.split.show(Seats::Here(&mut *self.live), &mut scene, moment, canvas, shared);
        self.tinker.mark(&*self.live, &mut scene);

        let hud = self.viewer.stage.hud(self.live.world()).filter(|_| self.live.is_over());
        let standings = hud.map(|hud| ui::standings(&frame.canvas, hud.standings())).unwrap_or_default();
        let choice = self.card.as_mut().and_then(|choices| choices.draw(&frame.canvas, standings));
        self.explain(frame, &mut scene, shared);
        choice.into_iter().for_each(|choice| self.choose(choice, shared));
        if !has_card
            && !self.is_world()
            && !self.tinker.is_open
            && ui::draw_pause_button(&frame.canvas, self.split.players() > 1)
        {
            self.pause();
        }
        scene
    }

    fn most_scale(&self) -> f32 {
        if self.is_world() || self.tinker.is_open || self.split.players() > 1 { 1.0 } else { 1.25 }
    }

    fn is_still(&self) -> bool {
        self.card.is_some()
    }

    fn file(&mut self) -> Option<std::path::PathBuf> {
        self.live.level().origin.file.clone()
    }

    fn reload(&mut self, shared: &mut Shared) {
        self.next_level = self
            .next_level
            .take()
            .map(|next| shared.library.again(&next, &Default::default()).unwrap_or(next));
        errands::restock(&mut self.steering, &*self.live, shared);
        let level = self.tinker.level(&shared.library, !shared.troubles.has(Trouble::Data));
        shared.troubles.note(Trouble::Level, level).into_iter().for_each(|level| self.revise(level, shared));
    }

    fn may_close(&mut self, shared: &mut Shared) -> bool {
        let saved = if self.is_world() { self.live.finish() } else { Ok(()) };
        errands::may_leave(saved, &self.tinker, &mut self.warning, shared)
    }

    fn look_away(&mut self) {
        // A world is worth watching from another window.
        if self.person && !self.is_world() {
            self.pause();
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        let (level, rig) = (self.live.level(), self.viewer.stage.rig());
        shared.report = Some(self.live.report());
        shared.last_level = (self.purpose == Purpose::Own).then(|| (level.kind(), level.name.clone()));
        shared.options.camera = Some(rig.view())
            .filter(|&view| view != level.heading.camera && view != View::Free && rig.globe().is_none());
        self.put_away(shared);
    }
}
