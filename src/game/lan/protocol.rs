//! What a host and a guest say to each other. A change here needs a new protocol number in `net`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::Bundle;
use crate::sim::{Mode, Seat, Setup, SubjectId};

/// In characters.
pub const MOST_NAME: usize = 16;
pub const MOST_CHAT: usize = 160;
/// Ticks travel this many to a packet.
pub const BATCH: usize = 2;

/// Something that only the match's own game can read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed(Vec<u8>);

impl Packed {
    pub fn of(value: &impl Serialize) -> Self {
        Self(postcard::to_stdvec(value).expect("game state can always be encoded"))
    }

    pub fn unpack<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&self.0).ok()
    }
}

/// From a guest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Up {
    Hello {
        seat: Seat,
        token: u64,
        watching: bool,
    },
    /// It has the level with this number.
    Loaded(u32),
    Ready(bool),
    Say(String),
    /// Of its orb, in the match with this number.
    Strides(u32, Packed),
}

/// From the host.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Down {
    Lobby(Lobby),
    /// Of the lobby's members, in order.
    Pings(Vec<u16>),
    Line(Line),
    Level(u32, Bundle),
    Start {
        number: u32,
        setup: Setup,
        snapshot: Packed,
        orb: Option<SubjectId>,
    },
    /// The public mail of each tick.
    Ticks(Packed),
    End,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub level: String,
    pub mode: Mode,
    pub members: Vec<Member>,
    /// The reader's own place among them.
    pub you: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub seat: Seat,
    pub ready: bool,
    pub watching: bool,
    pub loading: bool,
    /// The round trip in milliseconds, for those who are not on the host's machine.
    pub ping: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Line {
    Said(String, String),
    Joined(String),
    Left(String),
}

/// What a host tells the network about its game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Advert {
    pub host: String,
    pub level: String,
    pub mode: Mode,
    pub players: u8,
    pub locked: bool,
    pub running: bool,
}

/// Someone else's text as one plain line: no control characters, and nothing that turns the writing direction.
pub fn tidy(text: &str, most: usize) -> String {
    let shows = |c: &char| {
        !c.is_control()
            && !matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.trim().chars().filter(shows).take(most).collect::<String>().trim().to_owned()
}
