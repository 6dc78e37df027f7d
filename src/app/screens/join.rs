//! Finding a game on the LAN, or typing its address.

use std::net::SocketAddr;
use std::thread::JoinHandle;
use std::time::Instant;

use super::form::{Form, Input, append, button, field};
use super::host::mode_key;
use super::profile::{self, Trait};
use super::show::Show;
use super::{Frame, Listener, Next, Screen, Shared};
use crate::app::buttons::Stroke;
use crate::content::Level;
use crate::game::lan::{Advert, MOST_NAME, tidy};
use crate::net::{Browser, Destination};
use crate::scene::Scene;
use crate::ui::{Field, Value};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Game(SocketAddr),
    Searching,
    Address,
    Go,
    Own(Trait),
    Watch,
    Back,
}

pub struct JoinForm {
    form: Form<Row>,
    show: Show,
    browser: std::io::Result<Browser<Advert>>,
    address: String,
    watch: bool,
    /// A name server may take its time.
    resolving: Option<JoinHandle<std::io::Result<SocketAddr>>>,
    /// The game that waits for a password.
    locked: Option<SocketAddr>,
    failure: Option<String>,
}

impl JoinForm {
    pub fn new(shared: &Shared, level: Level) -> Self {
        let (form, show, address) =
            (Form::new(Row::Searching), Show::new(level, shared), shared.last_address.clone());
        Self {
            form,
            show,
            browser: Browser::open(),
            address,
            watch: false,
            resolving: None,
            locked: None,
            failure: None,
        }
    }

    fn games(&self) -> impl Iterator<Item = (SocketAddr, &Advert)> {
        self.browser.iter().flat_map(Browser::games)
    }

    fn take(&mut self, input: Input<Row>, shared: &mut Shared) {
        self.failure = None;
        match input {
            Input::Back | Input::Confirm(Row::Back) => shared.next = Some(Next::Menu),
            Input::Confirm(Row::Game(address)) => {
                let locked = self.games().any(|game| game.0 == address && game.1.locked);
                self.locked = locked.then_some(address);
                match self.locked {
                    Some(_) => self.form.chosen = Row::Own(Trait::Password),
                    None => self.join(Ok(address), shared),
                }
            }
            Input::Confirm(Row::Own(Trait::Password)) if let Some(address) = self.locked => {
                self.join(Ok(address), shared)
            }
            Input::Confirm(Row::Address | Row::Go | Row::Own(Trait::Password)) => {
                let (destination, port) = (self.address.parse::<Destination>(), shared.options.port);
                self.resolving =
                    destination.ok().map(|destination| std::thread::spawn(move || destination.resolve(port)));
                shared.last_address = self.address.clone();
            }
            Input::Confirm(row) => self.take(Input::Change(row, 1), shared),
            Input::Change(Row::Watch, _) => self.watch ^= true,
            Input::Erase(Row::Address) => _ = self.address.pop(),
            Input::Erase(Row::Own(row)) => _ = profile::take(Input::Erase(row), shared),
            Input::Change(Row::Own(row), by) if profile::take(Input::Change(row, by), shared) => {
                self.show = Show::new(self.show.level(), shared);
            }
            _ => {}
        }
    }

    fn join(&mut self, address: std::io::Result<SocketAddr>, shared: &mut Shared) {
        match address
            .map_err(anyhow::Error::from)
            .and_then(|address| shared.options.join(address, self.watch))
        {
            Ok(guest) => shared.next = Some(Next::Party(Box::new(guest), self.show.level())),
            Err(error) => self.failure = Some(error.root_cause().to_string()),
        }
    }

    fn rows(&self, shared: &Shared) -> Vec<(Row, Field)> {
        let texts = &shared.texts;
        let game = |(address, game): (SocketAddr, &Advert)| {
            let state =
                [(game.locked, "form_locked"), (game.running, "form_running")].into_iter().filter(|it| it.0);
            let facts = [
                tidy(texts.phrase(&game.level), 24),
                texts.get(&mode_key(game.mode)).to_owned(),
                address.ip().to_string(),
            ];
            let facts: Vec<String> =
                facts.into_iter().chain(state.map(|it| texts.get(it.1).to_owned())).collect();
            let players = Value::Button(texts.fill("form_players", &[&game.players]));
            (
                Row::Game(address),
                Field {
                    note: Some((facts.join(" · "), false)),
                    ..field(&tidy(&game.host, MOST_NAME), players)
                },
            )
        };
        let mut rows: Vec<_> = self.games().map(game).collect();
        if rows.is_empty() {
            let note = self.browser.as_ref().err().map(|error| (error.to_string(), true));
            rows.push((Row::Searching, Field { note, ..button(texts.get("form_searching")) }));
        }
        let note = match (&self.failure, self.address.parse::<Destination>()) {
            (Some(failure), _) => (failure.clone(), true),
            _ if self.address.is_empty() => (texts.get("form_address_about").to_owned(), false),
            (_, Err(mistake)) => (mistake.to_owned(), true),
            (_, Ok(_)) => (
                texts
                    .get(if self.resolving.is_some() { "form_resolving" } else { "form_address_good" })
                    .to_owned(),
                false,
            ),
        };
        rows.push((
            Row::Address,
            Field { note: Some(note), ..field(texts.get("form_address"), Value::Text(self.address.clone())) },
        ));
        rows.extend(
            self.address.parse::<Destination>().ok().map(|_| (Row::Go, button(texts.get("form_join")))),
        );
        let mut own = profile::rows(shared, Row::Own);
        own[0].1.note = self.locked.map(|_| (texts.get("form_password_needed").to_owned(), false));
        let part = Value::Choice(texts.get(if self.watch { "form_watch" } else { "menu_play" }).to_owned());
        rows.extend(own.into_iter().chain([
            (Row::Watch, field(texts.get("form_part"), part)),
            (Row::Back, button(texts.get("form_back"))),
        ]));
        rows
    }
}

impl Listener for JoinForm {
    fn title(&self) -> &str {
        "menu_join"
    }

    fn keys(&self) -> &'static [&'static str] {
        &["form"]
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        let Stroke::Start(action) = stroke else { return };
        self.form.act(action).into_iter().for_each(|input| self.take(input, shared));
    }

    /// Typing on a row that takes no text starts an address.
    fn typed(&mut self, text: &str, shared: &mut Shared) {
        match self.form.chosen {
            Row::Own(row) => profile::typed(row, text, shared),
            _ => {
                (self.form.chosen, self.locked, self.failure) = (Row::Address, None, None);
                append(&mut self.address, text, 100);
            }
        }
    }
}

impl Screen for JoinForm {
    fn show(&mut self) -> Option<&mut Show> {
        Some(&mut self.show)
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        self.browser.iter_mut().for_each(|browser| browser.poll(Instant::now()));
        if let Some(Ok(address)) = self.resolving.take_if(|lookup| lookup.is_finished()).map(JoinHandle::join)
        {
            self.join(address, shared);
        }
        let input = self.form.draw(&frame.canvas, shared.texts.get("menu_join"), self.rows(shared));
        input.into_iter().for_each(|input| self.take(input, shared));
        self.show.scene(frame, shared, frame.canvas.form_share())
    }
}
