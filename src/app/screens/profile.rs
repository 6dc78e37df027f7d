//! The rows that hosting and joining share: who the player is, and the password.

use super::Shared;
use super::form::{Input, append, cycle, field};
use crate::content::Rgb;
use crate::game::lan::MOST_NAME;
use crate::ui::{Field, Value};

const MOST_PASSWORD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    Name,
    Orb,
    Color,
    Password,
    Players,
}

pub fn rows<K>(shared: &Shared, key: impl Fn(Trait) -> K) -> [(K, Field); 5] {
    let (texts, orb) = (&shared.texts, shared.orb());
    let color = shared.options.seat.color.map_or(orb.color, Rgb);
    let hidden = "•".repeat(shared.options.password.chars().count());
    [
        (key(Trait::Password), field(texts.get("form_password"), Value::Text(hidden))),
        (key(Trait::Name), field(texts.get("form_name"), Value::Text(shared.options.seat.name.clone()))),
        (key(Trait::Orb), field(texts.get("menu_orb"), Value::Choice(texts.phrase(&orb.title).to_owned()))),
        (key(Trait::Color), field(texts.get("form_color"), Value::Swatch(color))),
        (
            key(Trait::Players),
            field(texts.get("form_players_here"), Value::Choice(shared.options.players.to_string())),
        ),
    ]
}

pub fn typed(row: Trait, text: &str, shared: &mut Shared) {
    // The first letter replaces the name that nobody chose.
    if row == Trait::Name
        && shared.options.seat.name == shared.texts.get("name_player")
        && !std::mem::replace(&mut shared.named, true)
    {
        shared.options.seat.name.clear();
    }
    match row {
        Trait::Name => append(&mut shared.options.seat.name, text, MOST_NAME),
        Trait::Password => append(&mut shared.options.password, text, MOST_PASSWORD),
        Trait::Orb | Trait::Color | Trait::Players => {}
    }
}

/// Says whether the orb's look has changed.
pub fn take(input: Input<Trait>, shared: &mut Shared) -> bool {
    match input {
        Input::Erase(Trait::Name) => _ = shared.options.seat.name.pop(),
        Input::Erase(Trait::Password) => _ = shared.options.password.pop(),
        Input::Change(Trait::Players, by) => {
            shared.options.players = cycle(shared.options.players - 1, by, crate::app::MOST_PLAYERS) + 1
        }
        Input::Change(Trait::Orb, by) => shared.change_orb(by),
        Input::Change(Trait::Color, by) => {
            // The orb's own colour comes first.
            let colors: Vec<_> = std::iter::once(None)
                .chain(shared.library.interface.colors.iter().map(|it| Some(it.0)))
                .collect();
            let place = colors.iter().position(|color| *color == shared.options.seat.color).unwrap_or(0);
            shared.options.seat.color = colors[cycle(place, by, colors.len())];
        }
        _ => {}
    }
    matches!(input, Input::Change(Trait::Orb | Trait::Color, _))
}
