//! Setting up a game for the LAN.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU16;

use super::form::{Form, Input, append, button, cycle, field};
use super::profile::{self, Trait};
use super::show::Show;
use super::{Frame, Listener, Next, Screen, Shared};
use crate::app::buttons::Stroke;
use crate::content::{Kind, Level, Texts};
use crate::game;
use crate::net;
use crate::scene::Scene;
use crate::sim::Mode;
use crate::ui::{Field, Value};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Open,
    Level,
    Mode,
    Address,
    Port,
    Own(Trait),
    Back,
}

pub struct HostForm {
    form: Form<Row>,
    show: Show,
    mode: Mode,
    /// Listening on all of them comes first.
    addresses: Vec<Ipv4Addr>,
    address: usize,
    port: String,
    failure: Option<String>,
}

pub fn mode_key(mode: Mode) -> String {
    format!("mode_{mode:?}").to_lowercase()
}

/// A line on what a mode is in a game.
pub fn mode_about(kind: Kind, mode: Mode, texts: &Texts) -> String {
    texts
        .get(&format!(
            "{}_{}",
            mode_key(mode),
            match kind {
                Kind::Maze => "about",
                Kind::Marble => "course",
                Kind::Sandbox | Kind::Life => "world",
            }
        ))
        .to_owned()
}

pub fn mode_field(kind: Kind, mode: Mode, texts: &Texts) -> Field {
    Field {
        note: Some((mode_about(kind, mode, texts), false)),
        ..field(texts.get("form_mode"), Value::Choice(texts.get(&mode_key(mode)).to_owned()))
    }
}

pub fn next_mode(kind: Kind, mode: Mode, by: isize) -> Mode {
    let modes = game::modes(kind);
    modes[cycle(modes.iter().position(|&it| it == mode).unwrap_or(0), by, modes.len())]
}

impl HostForm {
    pub fn new(shared: &Shared, level: Level) -> Self {
        let addresses = std::iter::once(Ipv4Addr::UNSPECIFIED).chain(net::local_addresses()).collect();
        let (form, show, port) =
            (Form::new(Row::Open), Show::new(level, shared), shared.options.port.to_string());
        Self { form, show, mode: Mode::Coop, addresses, address: 0, port, failure: None }
    }

    fn take(&mut self, input: Input<Row>, shared: &mut Shared) {
        self.failure = None;
        match input {
            Input::Back | Input::Confirm(Row::Back) => shared.next = Some(Next::Menu),
            Input::Confirm(Row::Open | Row::Port | Row::Own(Trait::Name | Trait::Password)) => {
                self.open(shared)
            }
            Input::Confirm(row) => self.take(Input::Change(row, 1), shared),
            Input::Change(Row::Level, by) => {
                self.show = Show::new(shared.next_level(self.show.level(), by), shared);
                self.take(Input::Change(Row::Mode, 0), shared);
            }
            Input::Change(Row::Mode, by) => self.mode = next_mode(self.show.level().kind(), self.mode, by),
            Input::Change(Row::Address, by) => self.address = cycle(self.address, by, self.addresses.len()),
            Input::Erase(Row::Port) => _ = self.port.pop(),
            Input::Erase(Row::Own(row)) => _ = profile::take(Input::Erase(row), shared),
            Input::Change(Row::Own(row), by) if profile::take(Input::Change(row, by), shared) => {
                self.show = Show::new(self.show.level(), shared);
            }
            _ => {}
        }
    }

    fn open(&mut self, shared: &mut Shared) {
        let Ok(port) = self.port.parse::<NonZeroU16>() else { return self.form.chosen = Row::Port };
        shared.options.port = port.get();
        let address = SocketAddr::from((self.addresses[self.address], port.get()));
        match shared.options.host(self.show.level(), self.mode, address, None, true) {
            Ok(host) => shared.next = Some(Next::Party(Box::new(host), self.show.level())),
            Err(error)
                if error
                    .downcast_ref::<io::Error>()
                    .is_some_and(|error| error.kind() == io::ErrorKind::AddrInUse) =>
            {
                self.failure = Some(shared.texts.get("form_port_taken").to_owned());
            }
            Err(error) => self.failure = Some(error.root_cause().to_string()),
        }
    }
}

impl Listener for HostForm {
    fn title(&self) -> &str {
        "menu_host"
    }

    fn keys(&self) -> &'static [&'static str] {
        &["form"]
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        let Stroke::Start(action) = stroke else { return };
        self.form.act(action).into_iter().for_each(|input| self.take(input, shared));
    }

    fn typed(&mut self, text: &str, shared: &mut Shared) {
        match self.form.chosen {
            Row::Port => append(&mut self.port, text, 5),
            Row::Own(row) => profile::typed(row, text, shared),
            _ => {}
        }
    }
}

impl Screen for HostForm {
    fn show(&mut self) -> Option<&mut Show> {
        Some(&mut self.show)
    }

    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        let (texts, address) = (&shared.texts, self.addresses[self.address]);
        let address = if address.is_unspecified() {
            texts.get("form_everywhere").to_owned()
        } else {
            address.to_string()
        };
        let bad_port =
            self.port.parse::<NonZeroU16>().err().map(|_| (texts.get("form_bad_port").to_owned(), true));
        let mut rows = vec![
            (
                Row::Open,
                Field {
                    note: self.failure.clone().map(|failure| (failure, true)),
                    ..button(texts.get("form_open"))
                },
            ),
            (
                Row::Level,
                field(
                    texts.get("form_level"),
                    Value::Choice(texts.phrase(&self.show.level().heading.title).to_owned()),
                ),
            ),
            (Row::Mode, mode_field(self.show.level().kind(), self.mode, texts)),
            (Row::Address, field(texts.get("form_listen"), Value::Choice(address))),
            (
                Row::Port,
                Field { note: bad_port, ..field(texts.get("form_port"), Value::Text(self.port.clone())) },
            ),
        ];
        rows.extend(
            profile::rows(shared, Row::Own).into_iter().chain([(Row::Back, button(texts.get("form_back")))]),
        );
        self.form
            .draw(&frame.canvas, texts.get("menu_host"), rows)
            .into_iter()
            .for_each(|input| self.take(input, shared));
        self.show.scene(frame, shared, frame.canvas.form_share())
    }
}
