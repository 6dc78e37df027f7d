//! A LAN game in the window, from its lobby into each match and back. It never pauses.

use std::time::Instant;

use super::choices::{Choice, Choices};
use super::errands;
use super::hints::key_rows;
use super::lobby::{LobbyView, spell};
use super::{Frame, Listener, Next, Screen, Shared, Trouble};
use crate::app::Options;
use crate::app::building::Errand;
use crate::app::buttons::Stroke;
use crate::app::clock::Clock;
use crate::app::split::{Seats, Split};
use crate::app::steering::{self, Steering};
use crate::app::viewer::Viewer;
use crate::content::{Action, Kind, Level};
use crate::editor::Tinker;
use crate::game::lan::Party;
use crate::game::{Command, Revised, next_recording};
use crate::scene::{Moment, Scene};
use crate::ui;

const NOTICE_SECONDS: f32 = 3.0;

/// A match, or its results.
struct Playing {
    title: String,
    kind: Kind,
    viewer: Viewer,
    steering: Steering,
    split: Split,
    tinker: Tinker,
    card: Option<Choices>,
    /// Seconds since this machine came into it.
    age: f32,
    ended: bool,
    warning: Option<String>,
}

pub struct PartyScreen {
    party: Box<dyn Party>,
    clock: Clock,
    lobby: LobbyView,
    playing: Option<Playing>,
    /// The matches and the lines of chat that have been seen.
    seen: (u32, usize),
    ticks: u32,
}

impl PartyScreen {
    /// Until the party has a level, `backdrop` shows.
    pub fn new(shared: &Shared, party: Box<dyn Party>, backdrop: Level) -> Self {
        let lobby = LobbyView::new(party.level().unwrap_or(backdrop), shared);
        Self { party, clock: Clock::default(), lobby, playing: None, seen: (0, 0), ticks: 0 }
    }

    fn tick(&mut self, shared: &mut Shared) {
        shared.note_failure(self.party.tick(Instant::now()));
        let ((matches, running), (lines, said)) = (self.party.progress(), self.party.chat());
        let (fresh, news) = (matches != self.seen.0, lines.last().filter(|_| said != self.seen.1));
        self.seen = (matches, said);
        self.ticks += u32::from(running);
        let players = self.party.players_here();
        let Some(game) = self.party.game() else { return };
        if fresh {
            let options = Options { ticks: None, ..shared.options.clone() };
            let viewer = Viewer::new(game, &shared.library.interface, &options, shared.quality);
            let title = game.level().heading.title.clone();
            self.playing = Some(Playing {
                title,
                viewer,
                kind: game.level().kind(),
                tinker: Tinker::on_lan(game.level()),
                split: Split::new(players, game.level().kind()),
                steering: errands::steering(game, shared),
                card: None,
                age: 0.0,
                ended: false,
                warning: None,
            });
        }
        let Some(playing) = self.playing.as_mut().filter(|playing| !playing.ended) else { return };
        playing.viewer.follow(game);
        news.filter(|_| !fresh)
            .into_iter()
            .for_each(|line| playing.viewer.notify(spell(line, &shared.texts).0, NOTICE_SECONDS));
        playing.split.follow(Seats::Lan(&mut *self.party));
        if !running && let Some(report) = self.party.report() {
            let title = super::results::verdict(&report, shared);
            (playing.ended, playing.card) =
                (true, Some(Choices::new(&title, &[Choice::Lobby, Choice::Leave])));
        }
    }

    fn choose(&mut self, choice: Choice, shared: &mut Shared) {
        match choice {
            Choice::Lobby => self.playing = None,
            Choice::EndMatch if !self.may_close(shared) => {}
            Choice::EndMatch => {
                self.party.as_host().into_iter().for_each(|host| shared.note_failure(host.stop()))
            }
            Choice::Leave => shared.next = self.may_close(shared).then_some(Next::Menu),
            Choice::Settings => shared.shows_settings = true,
            _ => self.playing.iter_mut().for_each(|playing| playing.card = None),
        }
    }

    fn build(&mut self, frame: &Frame, shared: &mut Shared) -> Option<()> {
        let (playing, game) = (
            self.playing.as_mut().filter(|it| it.card.is_none())?,
            self.party.game().filter(|it| it.own_orb().is_some())?,
        );
        let hints = shared.hints(&["sandbox", "camera"]);
        let (commands, errand) =
            playing.steering.builder()?.frame(game.world(), &mut playing.viewer, &frame.canvas, hints);
        commands.into_iter().for_each(|it| self.party.command(Command::Sandbox(it)));
        match errand? {
            Errand::Save => errands::tell_saved(self.party.as_host()?.save(), shared),
            Errand::Export => errands::export(self.party.game()?, shared),
            Errand::Rules => playing.tinker.toggle(),
            Errand::Outing(_) => {}
            Errand::Leave => self.choose(Choice::Leave, shared),
            Errand::Quit => shared.next = self.may_close(shared).then_some(Next::Quit),
        }
        Some(())
    }

    /// Only the host's changes count, and they reach everyone.
    fn revise(&mut self, level: Option<Level>, shared: &mut Shared) -> Option<()> {
        if self.party.as_host()?.revise(level?) == Revised::Refused {
            shared.notice = Some(shared.texts.get("reload_later").to_owned());
        }
        self.playing.as_mut().filter(|playing| !playing.ended)?.viewer.keep_up(self.party.game()?);
        Some(())
    }

    fn tinker(&mut self, frame: &Frame, shared: &mut Shared) -> Option<()> {
        let playing = self.playing.as_mut().filter(|it| it.card.is_none())?;
        let pointed = playing.steering.builder().and_then(|builder| builder.pointed());
        playing.viewer.stage.watch(playing.tinker.watched());
        let level =
            playing.tinker.frame(self.party.game()?, pointed, &frame.canvas, &shared.library, frame.elapsed);
        self.revise(level, shared)?;
        let playing = self.playing.as_mut()?;
        playing.steering.builder()?.take(self.party.game()?.world(), &playing.tinker.take_made()?);
        Some(())
    }

    /// Whether to go, and where: when the host has, or when the command line has had what it asked for.
    fn departure(&mut self, shared: &mut Shared) -> Option<Next> {
        let (is_host, (matches, running)) = (self.party.as_host().is_some(), self.party.progress());
        let out_of_ticks = shared
            .options
            .ticks
            .is_some_and(|ticks| if is_host { matches > 0 && !running } else { self.ticks >= ticks });
        if out_of_ticks || (shared.options.exit_at_end && matches > 0 && !running) {
            return self.party.is_settled().then_some(Next::Quit);
        }
        let parting = self.party.parting()?;
        if shared.options.exit_at_end {
            shared.note_failure(Err(parting.into()));
            return Some(Next::Quit);
        }
        shared.notice = Some(shared.texts.get(&format!("parting_{parting:?}").to_lowercase()).to_owned());
        // Who was never let in will want to try again.
        Some(if self.party.lobby().is_none() { Next::Join(self.lobby.backdrop()) } else { Next::Menu })
    }
}

impl Listener for PartyScreen {
    fn title(&self) -> &str {
        self.playing.as_ref().map_or("lobby", |playing| &playing.title)
    }

    fn keys(&self) -> &'static [&'static str] {
        match &self.playing {
            None => &["form"],
            Some(playing) if playing.card.is_some() => &["menu"],
            Some(playing) => steering::keys(playing.kind, playing.viewer.is_flying()),
        }
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        let Some(playing) = &mut self.playing else {
            return if let Stroke::Start(action) = stroke {
                self.lobby.act(action, &mut *self.party, shared)
            };
        };
        let watching = self.party.game().is_some_and(|game| game.own_orb().is_none());
        match (stroke, &mut playing.card) {
            (Stroke::Start(Action::Pause), Some(_)) if playing.ended => return self.playing = None,
            (Stroke::Start(Action::Pause), Some(_)) => return playing.card = None,
            (Stroke::Start(action), Some(choices)) => {
                return choices.act(action).into_iter().for_each(|it| self.choose(it, shared));
            }
            (Stroke::Start(Action::Pause), None) if playing.tinker.is_open => {
                return playing.tinker.back_out();
            }
            (Stroke::Start(Action::Inspect), None) if self.party.as_host().is_some() => {
                return playing.tinker.toggle();
            }
            (Stroke::Start(Action::Pause), None) => {
                if playing.steering.builder().is_some_and(|builder| builder.cancel()) {
                    return;
                }
                let own = self.party.as_host().map(|_| Choice::EndMatch);
                let options: Vec<Choice> = [Choice::Resume, Choice::Settings]
                    .into_iter()
                    .chain(own)
                    .chain([Choice::Leave])
                    .collect();
                return playing.card = Some(Choices::new("lobby_running", &options));
            }
            (Stroke::Start(Action::NextItem), None) if watching || playing.kind != Kind::Maze => {
                playing.viewer.stage.follow_next()
            }
            (Stroke::Start(action), None) => playing.viewer.act(action, &shared.library.interface),
            (Stroke::End(_), _) => {}
        }
        playing.steering.strike(stroke, &playing.viewer).into_iter().for_each(|it| self.party.command(it));
    }

    fn players(&self) -> usize {
        self.playing.as_ref().filter(|it| it.card.is_none()).map_or(1, |it| it.split.players())
    }

    fn strike_for(&mut self, player: usize, stroke: Stroke, shared: &mut Shared) {
        self.playing
            .iter_mut()
            .for_each(|it| it.split.strike(Seats::Lan(&mut *self.party), player, stroke, shared));
    }

    fn typed(&mut self, text: &str, _: &mut Shared) {
        self.lobby.typed(text);
    }
}

impl Screen for PartyScreen {
    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        if let Some(playing) =
            self.playing.as_mut().filter(|_| self.party.game().is_some_and(|game| game.own_orb().is_some()))
        {
            let command = playing.steering.poll(
                frame.buttons,
                Some(&frame.canvas).filter(|_| playing.split.players() == 1),
                &playing.viewer,
                playing.card.is_none(),
            );
            command.into_iter().for_each(|it| self.party.command(it));
        }
        if let Some(playing) = &mut self.playing {
            playing.viewer.retune(&shared.library.interface, shared.quality);
            playing.split.poll(Seats::Lan(&mut *self.party), frame, shared, playing.card.is_none());
        }
        self.build(frame, shared);
        self.tinker(frame, shared);
        (0..self.clock.advance(frame.elapsed)).for_each(|_| self.tick(shared));
        shared.next = self.departure(shared).or(shared.next.take());
        let (Some(playing), Some(game)) = (&mut self.playing, self.party.game()) else {
            return self.lobby.frame(frame, &mut *self.party, shared);
        };
        playing.age += frame.elapsed;
        if self.party.is_cut_off(Instant::now()) {
            playing.viewer.notify(shared.texts.get("lobby_knocking").to_owned(), 0.3);
        }
        if playing.card.is_none() {
            playing.viewer.steer_camera(
                game,
                frame.buttons,
                &frame.canvas,
                frame.elapsed,
                playing.kind == Kind::Marble && game.own_orb().is_some(),
            );
        }
        let moment = Moment {
            between: if playing.ended { 1.0 } else { self.clock.between() },
            elapsed: frame.elapsed,
            played: frame.elapsed,
        };
        let hints = shared.hints(steering::keys(playing.kind, playing.viewer.is_flying()));
        let canvas = if playing.card.is_some() { frame.hidden } else { &frame.canvas };
        let mut scene = playing.split.first(canvas, shared, playing.kind, |canvas, hints| {
            playing.viewer.show(game, moment, canvas, hints)
        });
        playing.tinker.mark(game, &mut scene);
        let rows = match game.own_orb() {
            _ if playing.ended
                || playing.split.players() > 1
                || playing.tinker.is_open
                || playing.steering.builder().is_some_and(|it| it.is_reading()) =>
            {
                Vec::new()
            }
            Some(_) => key_rows(&playing.viewer, game, playing.age, playing.card.is_some()),
            None => vec![(&[Action::NextItem][..], "hint_next_player")],
        };
        let hud = playing.viewer.stage.hud(game.world()).filter(|_| playing.ended);
        let standings = hud.map(|hud| ui::standings(&frame.canvas, hud.standings())).unwrap_or_default();
        playing.split.show(Seats::Lan(&mut *self.party), &mut scene, moment, canvas, shared);
        let choice = playing.card.as_mut().and_then(|card| card.draw(&frame.canvas, standings));
        match playing.card {
            Some(_) => ui::draw_all_hints(&frame.canvas, hints, &rows),
            None => ui::draw_hints(&frame.canvas, hints, &rows),
        }
        if playing.card.is_none()
            && playing.steering.builder().is_none()
            && ui::draw_pause_button(&frame.canvas, playing.split.players() > 1)
        {
            self.strike(Stroke::Start(Action::Pause), shared);
        }
        choice.into_iter().for_each(|choice| self.choose(choice, shared));
        scene
    }

    fn most_scale(&self) -> f32 {
        1.0
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn may_close(&mut self, shared: &mut Shared) -> bool {
        let Some(playing) = &mut self.playing else { return true };
        let host = self.party.as_host().filter(|host| matches!(host.hosting.level, Level::Sandbox(_)));
        errands::may_leave(host.map_or(Ok(()), Party::finish), &playing.tinker, &mut playing.warning, shared)
    }

    fn dropped(&mut self, _: &std::path::Path, shared: &mut Shared) {
        shared.notice = Some(shared.texts.get("lobby_no_drop").to_owned());
    }

    fn file(&mut self) -> Option<std::path::PathBuf> {
        self.party.level()?.origin.file.clone()
    }

    fn reload(&mut self, shared: &mut Shared) {
        let Some(hosted) = self.party.as_host().map(|host| host.hosting.level.clone()) else { return };
        let level = match self.playing.as_mut().filter(|playing| !playing.ended) {
            Some(playing) => shared.troubles.note(
                Trouble::Level,
                playing.tinker.level(&shared.library, !shared.troubles.has(Trouble::Data)),
            ),
            None => shared.again(&hosted, &Default::default()),
        };
        self.revise(level, shared);
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.report = self.party.report().or(shared.report.take());
        shared.note_failure(self.party.finish());
        if std::mem::take(&mut self.seen.0) > 0 {
            shared.options.record = shared.options.record.as_deref().and_then(next_recording);
        }
    }
}
