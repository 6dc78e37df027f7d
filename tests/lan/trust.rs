//! Guests that lie, and strangers that send rubbish.

use orbarium::game::lan::{Down, Packed, Party, Up};
use orbarium::maze::{Claim, Event, Message, Motion};
use orbarium::net::{Client, Parting};
use orbarium::sim::{Mode, Outcome, Stride, SubjectId};
use orbarium::world::{Direction, Pos};

use super::network::{Lan, Network, Weather, attendance, hosting, machine};
use super::streams::{assert_one_hash, motion};
use crate::support::{level, seat, shipped};

/// A guest that speaks the protocol by hand.
struct Liar {
    lan: Lan,
    client: Client,
}

impl Liar {
    fn new() -> Self {
        let maze = level("data: {maze: {wake_seconds: 999, safe_seconds: 0}}", &["P#.--h/-#####/------"]);
        let lan = Lan::new(
            Network::new(Weather::default(), 1),
            hosting(maze, Mode::Coop, 1, None),
            attendance("Host", None),
        );
        let mut liar = Self { client: Client::new(lan.network.wire(1), machine(0), String::new()), lan };
        liar.wait(10);
        liar.client.send(&Up::Hello { seat: seat("Liar"), token: 1, watching: false });
        liar.wait(5);
        [Up::Loaded(0), Up::Ready(true)].iter().for_each(|message| liar.client.send(message));
        liar.wait(30);
        liar
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.lan.tick();
            self.client.poll::<Down>(self.lan.network.now);
            self.client.flush(self.lan.network.now);
        }
    }

    /// Its orb has been placed twice so far: when it was seated, and when it was sent to its start.
    fn stride(&mut self, first: Vec<Message>, count: usize) -> Motion {
        let strides = std::iter::once(first).chain(std::iter::repeat(Vec::new())).take(count);
        self.client.send(&Up::Strides(
            1,
            Packed::of(&strides.map(|messages| Stride { placed: 2, messages }).collect::<Vec<_>>()),
        ));
        self.wait(60);
        motion(&self.lan.host, SubjectId::seat(0))
    }
}

fn setting_off(heading: Direction, speed: f32) -> Message {
    let speed = Motion::pace(speed);
    Message::Moved(Motion {
        cell: Pos::zeros(),
        offset: heading.vector() * speed,
        heading,
        speed,
        facing: heading,
    })
}

#[test]
fn the_host_follows_a_possible_move_and_no_other() {
    assert_eq!(Liar::new().stride(vec![setting_off(Direction::South, 4.6)], 26).cell.z, 2);
    assert_eq!(Liar::new().stride(vec![setting_off(Direction::South, 15.0)], 8).cell.z, 0, "too fast");
    assert_eq!(Liar::new().stride(vec![setting_off(Direction::East, 4.6)], 26).cell.x, 0, "through a wall");
    let elsewhere = Motion {
        cell: Pos::new(0, 0, 1),
        offset: Pos::zeros(),
        heading: Direction::South,
        speed: 0,
        facing: Direction::South,
    };
    assert_eq!(Liar::new().stride(vec![Message::Moved(elsewhere)], 4).cell.z, 0, "a leap");
}

#[test]
fn a_guest_cannot_claim_what_is_elsewhere_or_speak_for_the_host() {
    let mut liar = Liar::new();
    let claims = [
        Claim::Entered(Pos::new(2, 0, 0)),
        Claim::Met(SubjectId::creature(0)),
        Claim::Use { item: orbarium::content::ItemId(0), toward: Direction::East },
    ];
    let decree = Message::Event(Event::Ended(Outcome::Won));
    liar.stride(claims.map(Message::Claim).into_iter().chain([decree]).collect(), 4);
    let report = liar.lan.host.report().unwrap();
    assert_eq!((report.players[0].score, report.players[0].deaths, report.outcome), (0, 0, Outcome::Running));
}

#[test]
fn a_guest_cannot_run_ahead_of_the_clock_and_an_oversized_message_ends_its_link() {
    let mut liar = Liar::new();
    (0..3).for_each(|_| {
        liar.client.send(&Up::Strides(
            1,
            Packed::of(&vec![Stride::<Message> { placed: 2, messages: Vec::new() }; 500]),
        ))
    });
    liar.wait(10);
    assert_eq!(liar.client.parting(), Some(Parting::Garbled));
    let mut liar = Liar::new();
    liar.client.send(&Up::Say("x".repeat(1 << 20)));
    liar.wait(10);
    assert_eq!(
        (liar.client.parting(), liar.lan.host.lobby().unwrap().members.len()),
        (Some(Parting::Garbled), 0)
    );
}

#[test]
fn a_flood_from_strangers_and_from_a_guests_address_changes_nothing() {
    let play = |flood: usize| {
        let mut lan = Lan::of_bots(
            Network::new(Weather::default(), 1),
            hosting(shipped("hedgerow"), Mode::Versus, 3, Some(400)),
            2,
        );
        let mut random = fastrand::Rng::with_seed(1);
        lan.until(|lan| lan.all_are((1, true)));
        while lan.all_are((1, true)) {
            for _ in 0..flood {
                let start: &[u8] = random
                    .choice([
                        &b""[..],
                        b"\x01",
                        b"\0orbarium",
                        b"\0orbarium\0\x01",
                        b"\0orbarium\x03",
                        b"\0orbarium\x05",
                    ])
                    .unwrap();
                let rubbish: Vec<u8> =
                    start.iter().copied().chain((0..random.usize(..90)).map(|_| random.u8(..))).collect();
                let from = if random.bool() { 1 } else { random.usize(3..200) };
                lan.network.wire(from).send_packet(&machine(0), &rubbish).unwrap();
            }
            lan.tick();
        }
        assert_one_hash(&mut lan);
        lan.host.report().unwrap().state_hash
    };
    assert_eq!(play(300), play(0));
}
