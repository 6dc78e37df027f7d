//! The lobby of a LAN game: who is in and ready, the chat, and the host's choices.

use super::form::{Form, Input, append, button, cycle, field};
use super::host::{mode_about, mode_field, mode_key, next_mode};
use super::show::Show;
use super::{Frame, Next, Shared};
use crate::content::{Action, Level, Rgb, Texts};
use crate::game::lan::{Line, MOST_CHAT, MOST_NAME, Member, Party, tidy};
use crate::scene::Scene;
use crate::sim::Seat;
use crate::ui::{self, Field, RosterRow, Value};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Go,
    Level,
    Mode,
    AddBot,
    Remove,
    Chat,
    Leave,
}

pub struct LobbyView {
    form: Form<Row>,
    show: Show,
    chat: String,
    /// A place in the lobby, counted from its end, where the newest are.
    unwanted: usize,
}

/// A line of chat as it is shown, and whether somebody said it.
pub fn spell(line: &Line, texts: &Texts) -> (String, bool) {
    match line {
        Line::Said(name, text) => (format!("{}: {}", tidy(name, 2 * MOST_NAME), tidy(text, MOST_CHAT)), true),
        Line::Joined(name) => (texts.fill("lobby_joined", &[&tidy(name, 2 * MOST_NAME)]), false),
        Line::Left(name) => (texts.fill("lobby_left", &[&tidy(name, 2 * MOST_NAME)]), false),
    }
}

fn own_member(party: &dyn Party) -> Option<&Member> {
    party.lobby().and_then(|lobby| lobby.members.get(usize::from(lobby.you?)))
}

impl LobbyView {
    pub fn new(level: Level, shared: &Shared) -> Self {
        Self { form: Form::new(Row::Go), show: Show::new(level, shared), chat: String::new(), unwanted: 0 }
    }

    pub fn backdrop(&self) -> Level {
        self.show.level()
    }

    pub fn act(&mut self, action: Action, party: &mut dyn Party, shared: &mut Shared) {
        self.form.act(action).into_iter().for_each(|input| self.take(input, party, shared));
    }

    pub fn typed(&mut self, text: &str) {
        self.form.chosen = Row::Chat;
        append(&mut self.chat, text, MOST_CHAT);
    }

    /// Those whom the host could remove, the newest first.
    fn others(party: &dyn Party) -> Vec<(usize, &Member)> {
        let members = party
            .lobby()
            .into_iter()
            .flat_map(|lobby| lobby.members.iter().enumerate().filter(|it| Some(it.0 as u8) != lobby.you));
        members.rev().collect()
    }

    fn take(&mut self, input: Input<Row>, party: &mut dyn Party, shared: &mut Shared) {
        if party.lobby().is_none() && matches!(input, Input::Back | Input::Confirm(_)) {
            return shared.next = Some(Next::Menu);
        }
        let (ready, others) = (own_member(party).is_some_and(|member| member.ready), Self::others(party));
        let (unwanted, count) = (others.get(self.unwanted).or(others.last()).map(|it| it.0), others.len());
        match (input, party.as_host()) {
            (Input::Back, _) if self.form.chosen != Row::Leave => self.form.chosen = Row::Leave,
            (Input::Back | Input::Confirm(Row::Leave), _) => shared.next = Some(Next::Menu),
            (Input::Erase(Row::Chat), _) => _ = self.chat.pop(),
            (Input::Confirm(Row::Chat), _) => party.say(&std::mem::take(&mut self.chat)),
            (Input::Confirm(Row::Go), None) => party.set_ready(!ready),
            (Input::Confirm(Row::Go), Some(host)) if host.can_start() => shared.note_failure(host.start()),
            (Input::Confirm(Row::AddBot), Some(host)) => {
                let orb = shared
                    .library
                    .catalog
                    .orbs
                    .keys()
                    .cycle()
                    .nth(count)
                    .map(ToString::to_string)
                    .unwrap_or_default();
                host.add_bot(Seat { name: shared.texts.get("name_bot").to_owned(), orb, color: None });
            }
            (Input::Confirm(Row::Remove), Some(host)) => {
                unwanted.into_iter().for_each(|index| host.remove(index))
            }
            (Input::Confirm(row @ (Row::Level | Row::Mode)), _) => {
                self.take(Input::Change(row, 1), party, shared)
            }
            (Input::Change(Row::Remove, by), _) => self.unwanted = cycle(self.unwanted, by, count),
            (Input::Change(Row::Mode, by), Some(host)) => {
                host.hosting.mode = next_mode(host.hosting.level.kind(), host.hosting.mode, by)
            }
            (Input::Change(Row::Level, by), Some(host)) => {
                host.set_level(shared.next_level(host.hosting.level.clone(), by))
            }
            _ => {}
        }
    }

    fn rows(&self, party: &mut dyn Party, texts: &Texts) -> Vec<(Row, Field)> {
        let noted = |field, note: String| Field { note: Some((note, false)), ..field };
        let hosting = party.as_host().map(|host| (host.can_start(), host.reached_at().to_owned()));
        let Some(lobby) = party.lobby() else {
            return vec![(
                Row::Leave,
                noted(button(texts.get("form_back")), texts.get("lobby_knocking").to_owned()),
            )];
        };
        let (level, others) = (tidy(texts.phrase(&lobby.level), 40), Self::others(party));
        let mut rows = Vec::new();
        if let Some((can_start, reached_at)) = hosting {
            let note = if can_start {
                texts.fill("lobby_address", &[&reached_at])
            } else {
                texts.get("lobby_not_all_ready").to_owned()
            };
            rows.extend([
                (Row::Go, noted(button(texts.get("lobby_start")), note)),
                (Row::Level, field(texts.get("form_level"), Value::Choice(level))),
                (Row::Mode, mode_field(self.show.level().kind(), lobby.mode, texts)),
                (
                    Row::AddBot,
                    field(
                        texts.get("lobby_add_bot"),
                        Value::Button(texts.fill(
                            "form_players",
                            &[&lobby.members.iter().filter(|it| !it.watching).count()],
                        )),
                    ),
                ),
            ]);
            let unwanted = others.get(self.unwanted).or(others.last()).map(|it| it.1.seat.name.clone());
            rows.extend(
                unwanted.map(|name| (Row::Remove, field(texts.get("lobby_remove"), Value::Choice(name)))),
            );
        } else {
            let label = match own_member(party) {
                Some(member) if member.watching => "lobby_will_watch",
                Some(member) if member.ready => "lobby_unready",
                _ => "lobby_be_ready",
            };
            let (mode, about) = (
                texts.get(&mode_key(lobby.mode)).to_owned(),
                mode_about(self.show.level().kind(), lobby.mode, texts),
            );
            rows.push((
                Row::Go,
                noted(field(texts.get(label), Value::Button(format!("{level} · {mode}"))), about),
            ));
        }
        rows.push((Row::Chat, field(texts.get("lobby_chat"), Value::Text(self.chat.clone()))));
        rows.push((Row::Leave, button(texts.get("hint_leave"))));
        rows
    }

    pub fn frame(&mut self, frame: &Frame, party: &mut dyn Party, shared: &mut Shared) -> Scene {
        if let Some(level) = party.level().filter(|level| !level.is(&self.show.level())) {
            self.show = Show::new(level, shared);
        }
        let (texts, knocking) = (shared.texts.clone(), party.lobby().is_none());
        let input = self.form.draw(&frame.canvas, texts.get("lobby"), self.rows(party, &texts));
        if knocking {
            self.form.chosen = Row::Go;
        }
        if let Some(lobby) = party.lobby() {
            let row = |(index, member): (usize, &Member)| {
                let states = [
                    (member.loading, "lobby_loading"),
                    (member.watching, "lobby_watching"),
                    (member.ready, "lobby_ready"),
                ];
                let state = states.into_iter().find(|state| state.0).map_or("lobby_waiting", |state| state.1);
                RosterRow {
                    name: tidy(&member.seat.name, 2 * MOST_NAME),
                    color: member.seat.color.map_or(shared.library.catalog.orb(&member.seat.orb).color, Rgb),
                    columns: [
                        member.ping.map(|ping| texts.fill("lobby_ping", &[&ping])).unwrap_or_default(),
                        texts.get(state).to_owned(),
                    ],
                    good: state == "lobby_ready",
                    own: lobby.you == Some(index as u8),
                }
            };
            let chat: Vec<_> = party.chat().0.iter().map(|line| spell(line, &texts)).collect();
            ui::draw_lobby(
                &frame.canvas,
                &lobby.members.iter().enumerate().map(row).collect::<Vec<_>>(),
                &chat,
            );
        }
        party
            .loading()
            .into_iter()
            .for_each(|share| ui::draw_progress(&frame.canvas, texts.get("lobby_receiving"), share));
        input.into_iter().for_each(|input| self.take(input, party, shared));
        self.show.scene(frame, shared, frame.canvas.form_share())
    }
}
