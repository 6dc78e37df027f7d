//! Coming and going, and the lobby.

use orbarium::game::Controls::{Bot, Person};
use orbarium::game::lan::{Guest, Hosting, Line, Party};
use orbarium::maze::Player;
use orbarium::net::Parting;
use orbarium::sim::Mode;
use specs::{Join, WorldExt};

use super::network::{Lan, Network, Weather, attendance, hosting, machine};
use super::streams::assert_one_hash;
use crate::support::{level, seat, shipped};

fn lossy() -> Network {
    Network::new(Weather { loss: 0.1, duplicates: 0.1, delay: 2, jitter: 4 }, 3)
}

fn lobby() -> Lan {
    Lan::new(
        Network::new(Weather::default(), 1),
        Hosting { wait_for: None, ..hosting(shipped("hedgerow"), Mode::Coop, 0, None) },
        attendance("Host", Some(Person)),
    )
}

#[test]
fn who_drops_out_or_restarts_on_the_same_port_gets_back_seat_score_and_inventory() {
    // After a goodbye; at once after a crash; and after a crash, once the host has given up.
    for (crash, pause) in [(false, 60), (true, 1), (true, 600)] {
        let maze = level("legend: {K: key}", &["PPK..#."]);
        let mut lan =
            Lan::new(lossy(), hosting(maze, Mode::Coop, 1, Some(1300)), attendance("Host", Some(Person)));
        lan.join(1, attendance("Red", Some(Bot)), "");
        let player = |lan: &Lan| {
            lan.host.game().unwrap().world().read_storage::<Player>().join().nth(1).cloned().unwrap()
        };
        lan.until(|lan| lan.host.game().is_some() && player(lan).score == 20);
        lan.network.cut(1, u32::from(crash));
        lan.guests.clear();
        (0..pause).for_each(|_| lan.tick());
        lan.join(1, attendance("Red", Some(Person)), "");
        assert_one_hash(&mut lan);
        assert_eq!(lan.host.report().unwrap().players.len(), 2);
        assert!(player(&lan).is_alive() && player(&lan).score == 20 && player(&lan).inventory.len() == 1);
        assert_eq!(player(&lan).seat.name, "Red");
    }
}

#[test]
fn a_guest_is_refused_with_the_reason() {
    let locked = Hosting { password: "sesame".into(), ..hosting(shipped("hedgerow"), Mode::Coop, 99, None) };
    let mut lan = Lan::new(Network::new(Weather::default(), 1), locked, attendance("Host", Some(Person)));
    (1..=15).for_each(|number| lan.join(number, attendance("Guest", Some(Bot)), "sesame"));
    lan.until(|lan| lan.host.lobby().unwrap().members.len() == 16);
    assert_eq!(lan.host.lobby().unwrap().members[15].seat.name, "Guest 15");
    for (number, controls, password) in
        [(16, Some(Bot), "sesame"), (17, None, "Sesame"), (18, None, "sesame")]
    {
        lan.join(number, attendance("Late", controls), password);
    }
    (0..30).for_each(|_| lan.tick());
    assert_eq!(
        [16, 17, 18].map(|number| lan.guests[&number].parting()),
        [Some(Parting::Full), Some(Parting::Password), None]
    );

    // The first datagram of another version, and the answer that every version can read.
    let (mut stranger, mut buffer) = (lan.network.wire(19), [0; 1500]);
    stranger.send_packet(&machine(0), &[&b"\0orbarium\0\x63"[..], &[7; 60]].concat()).unwrap();
    lan.tick();
    assert_eq!(
        stranger.receive_packet(&mut buffer).unwrap().0,
        [&b"\0orbarium\x01"[..], &[7; 16], &[0]].concat()
    );
}

#[test]
fn a_guest_knocks_for_ten_seconds_and_hears_at_once_when_the_host_goes() {
    let Lan { mut network, host, mut guests } = {
        let mut lan = lobby();
        lan.join(1, attendance("Red", Some(Person)), "");
        lan.until(|lan| lan.guests[&1].lobby().is_some());
        lan
    };
    drop(host);
    let mut wait = |guest: &mut Guest| {
        (1..).find(|_| (network.tick(), guest.tick(network.now), guest.parting().is_some()).2).unwrap()
    };
    let mut guest = guests.remove(&1).unwrap();
    assert_eq!((wait(&mut guest), guest.parting()), (1, Some(Parting::Left)));
    let mut guest = Guest::new(
        Network::new(Weather::default(), 1).wire(1),
        machine(0),
        String::new(),
        attendance("Red", None),
    );
    assert!((600..605).contains(&wait(&mut guest)) && guest.parting() == Some(Parting::NoAnswer));
}

#[test]
fn the_lobby_has_ready_marks_chat_bots_and_removal_and_follows_each_match() {
    let mut lan = lobby();
    lan.join(1, attendance("Red\u{1b}[2J\n", Some(Bot)), "");
    lan.join(2, attendance("Blue", Some(Bot)), "");
    lan.host.add_bot(seat("Bot"));
    lan.host.set_level(level("title: Tiny", &["P..."]).into());
    lan.until(|lan| {
        lan.guests[&1].lobby().is_some_and(|lobby| lobby.members.len() == 4 && lobby.level == "Tiny")
    });
    lan.guests.get_mut(&1).unwrap().say("hello\r\n\u{202e}all");
    lan.until(|lan| lan.guests[&2].chat().0.last() == Some(&Line::Said("Red[2J".into(), "helloall".into())));
    lan.host.remove(3);
    lan.until(|lan| lan.guests[&2].parting() == Some(Parting::Removed));
    lan.guests.remove(&2);
    for round in 1..=2 {
        assert!(!lan.host.can_start());
        lan.guests.get_mut(&1).unwrap().set_ready(true);
        lan.until(|lan| lan.host.can_start());
        lan.host.start().unwrap();
        lan.until(|lan| lan.all_are((round, false)));
        assert_eq!(
            (lan.guests[&1].report().unwrap().pellets_left, lan.host.report().unwrap().players.len()),
            (Some(0), 3)
        );
    }
}

#[test]
fn a_dedicated_server_goes_back_to_its_lobby_for_the_next_players() {
    let mut lan =
        Lan::new(lossy(), hosting(level("", &["P..."]), Mode::Coop, 1, None), attendance("Server", None));
    for round in 1..=2 {
        lan.join(round, attendance("Red", Some(Bot)), "");

        lan.until(|lan| lan.guests[&round].progress() == (1, false));
        assert_eq!(
            (lan.host.progress(), lan.host.report().unwrap().pellets_left),
            ((round as u32, false), Some(0))
        );
        lan.guests.clear();
    }
}

#[test]
fn namesakes_on_one_machine_each_get_their_own_seat_back() {
    let mut lan = Lan::new(
        lossy(),
        hosting(shipped("hedgerow"), Mode::Coop, 1, None),
        attendance("Host", Some(Person)),
    );
    let twins = [attendance("Twin", Some(Person)), attendance("Twin", Some(Person))];
    let mut seats = [None; 2];
    for order in [[0, 1], [1, 0]] {
        for twin in order {
            let wire = lan.network.wire_at((machine(1).ip(), 2000 + twin as u16).into());
            lan.guests.insert(twin, Guest::new(wire, machine(0), String::new(), twins[twin].clone()));
            lan.until(|lan| lan.all_are((1, true)));
            let seat = lan.guests[&twin].game().unwrap().own_orb();
            assert_eq!(*seats[twin].get_or_insert(seat), seat);
        }
        lan.guests.clear();
        (0..30).for_each(|_| lan.tick());
    }
}

#[test]
fn who_crashes_and_is_back_at_once_from_another_port_keeps_the_seat_and_gets_a_colour_of_their_own() {
    let mut lan = Lan::new(
        lossy(),
        hosting(shipped("hedgerow"), Mode::Coop, 1, None),
        attendance("Host", Some(Person)),
    );
    for port in [2000, 2001] {
        std::mem::forget(lan.guests.remove(&1));
        let wire = lan.network.wire_at((machine(1).ip(), port).into());
        lan.guests.insert(1, Guest::new(wire, machine(0), String::new(), attendance("Red", Some(Person))));
        lan.until(|lan| lan.all_are((1, true)));
        (0..30).for_each(|_| lan.tick());
    }
    let members = &lan.host.lobby().unwrap().members;
    assert_eq!((members.len(), &*members[1].seat.name, members[1].seat.color), (2, "Red", Some([1, 2, 3])));
    assert_eq!(lan.host.report().unwrap().players.len(), 2);
}

#[test]
fn a_newcomer_takes_a_bots_seat_rather_than_that_of_somebody_who_dropped_out() {
    let mut lan = Lan::new(
        lossy(),
        hosting(shipped("nightspire"), Mode::Coop, 16, None),
        attendance("Host", Some(Person)),
    );
    (0..14).for_each(|_| lan.host.add_bot(seat("Bot")));
    let mut seat_of = |number: usize, name: &str| {
        lan.guests.clear();
        (0..30).for_each(|_| lan.tick());
        lan.join(number, attendance(name, Some(Person)), "");
        lan.until(|lan| lan.all_are((1, true)));
        lan.guests[&number].game().unwrap().own_orb().unwrap()
    };
    let (first, newcomer, again) = (seat_of(1, "Red"), seat_of(2, "Blue"), seat_of(1, "Red"));
    assert!(first == again && newcomer != first);
}
