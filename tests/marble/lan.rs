//! Races and teams on the LAN.

use orbarium::content::Tweak;
use orbarium::game::lan::{Attendance, Down, Packed, Party, Up};
use orbarium::game::{self, Controls, Ghost};
use orbarium::marble::{self, Body, Claim, Command, Event, Fate, Message, Motion, Player, Track};
use orbarium::net::Client;
use orbarium::sim::{Mode, Outcome, Seating, Setup, Stride, SubjectId, Tick};
use tempfile::tempdir;

use super::support::*;
use crate::lan::network::{Lan, Network, Weather, attendance, hosting, machine};
use crate::lan::streams::assert_one_hash;
use crate::support::{LIBRARY, seat};

const ROUGH: Weather = Weather { loss: 0.05, duplicates: 0.02, delay: 1, jitter: 2 };

fn party(lan: &mut Lan, seat: usize) -> &mut dyn Party {
    if seat == 0 { &mut lan.host } else { lan.guests.get_mut(&seat).unwrap() }
}

/// People on so many machines, the host's first, whose clock is running.
fn people(
    course: std::sync::Arc<orbarium::content::Course>,
    mode: Mode,
    count: usize,
    weather: Weather,
) -> Lan {
    let mut lan = Lan::new(
        Network::new(weather, 1),
        hosting(course, mode, count, None),
        attendance("Host", Some(Controls::Person)),
    );
    for seat in 1..count {
        lan.join(seat, attendance(&format!("Guest {seat}"), Some(Controls::Person)), "");
        lan.until(|lan| lan.host.lobby().unwrap().members.len() > seat);
    }
    lan.until(|lan| {
        lan.guests
            .values()
            .all(|guest| guest.game().is_some_and(|game| game.tick() >= game.world().fetch::<Track>().go))
    });
    lan
}

fn steer(lan: &mut Lan, seat: usize, east: f32) {
    party(lan, seat).command(game::Command::Marble(Command::steer(Vec2::new(east, 0.0))));
}

#[test]
fn four_bots_race_every_course_to_one_hash_and_the_replays_verify() {
    let folder = tempdir().unwrap();
    // Bots that bump each other off a course can run out of time, as the network's dice have it. With this clock none may.
    let unhurried = Tweak { data: serde_json::from_str(r#"{"marble": {"clock": 4}}"#).unwrap(), level: None };
    for name in crate::support::names(orbarium::content::Kind::Marble) {
        let course = LIBRARY.again(&LIBRARY.level(name).unwrap(), &unhurried).unwrap();
        let recorded = |who: &str| Attendance {
            record: Some(folder.path().join(who)),
            ..attendance(who, Some(Controls::Bot))
        };
        let mut lan =
            Lan::new(Network::new(ROUGH, 1), hosting(course, Mode::Versus, 4, None), recorded("host"));
        (1..4).for_each(|number| lan.join(number, recorded(&format!("guest{number}")), ""));
        assert_one_hash(&mut lan);
        let report = lan.host.report().unwrap();
        println!("{report}");
        let times: Vec<f32> = report.players.iter().filter_map(|player| player.time).collect();
        assert!(times.len() == 4 && report.outcome == Outcome::Won, "{report}");
        for who in ["host", "guest2"] {
            assert_eq!(
                game::open_replay(&folder.path().join(who)).unwrap().verify().unwrap().hash,
                report.hash
            );
            assert_eq!(
                Ghost::open(&folder.path().join(who)).unwrap().time,
                times.iter().copied().reduce(f32::min)
            );
        }
    }
}

#[test]
fn a_bump_between_machines_is_one_claim_and_within_a_tenth_of_the_same_bump_on_one() {
    let course = course(
        IDEAL,
        &drawn(60, 30, |x, z| if (x, z) == (30, 15) { "1P" } else { "1" }.into()).replace("0P", "0"),
    );
    // Where each is, and how it rolls: one at rest and hit square or at an angle, head-on, and from behind.
    let cases = [
        [([27.0, 8.0], [8.0, 0.0]), ([32.0, 8.0], [0.0, 0.0])],
        [([27.0, 8.5], [8.0, 0.0]), ([32.0, 8.0], [0.0, 0.0])],
        [([27.0, 8.0], [6.0, 0.0]), ([35.0, 8.0], [-5.0, 0.0])],
        [([27.0, 8.0], [9.0, 0.0]), ([31.0, 8.0], [3.0, 0.0])],
    ];
    for (case, seats) in
        cases.into_iter().flat_map(|case| [[0, 1], [1, 0], [1, 2]].map(|seats| (case, seats)))
    {
        let bodies = case.map(|(at, velocity)| rolling(&course, at.into(), velocity.into()));
        let mut alone = game::start(
            course.clone(),
            Setup { mode: Mode::Versus, seed: 1, monsters: None, first: None },
            Controls::Person,
        );
        (0..2).for_each(|it| {
            alone.seat(
                Seating { orb: SubjectId::seat(it), seat: Some(seat("One")), keep: false },
                Some(Controls::Person),
            )
        });
        alone.run(Some(200)).unwrap();
        (0..2).for_each(|it| set_body(alone.world(), SubjectId::seat(it), bodies[it]));
        alone.run(Some(320)).unwrap();

        // No guest's ball may leap, so each is carried to its place.
        let mut lan = people(course.clone(), Mode::Versus, 3, Weather { delay: 1, ..Weather::default() });
        let own = |lan: &mut Lan, seat: usize| {
            of::<Body>(party(lan, seat).game().unwrap().world(), SubjectId::seat(seat))
        };
        for tick in 0..=90 {
            for (seat, body) in seats.into_iter().zip(bodies) {
                let here = own(&mut lan, seat).position;
                let goal = body.position + Vec3::y() * if tick < 70 { 2.0 * (seat + 1) as f32 } else { 0.0 };
                let step = (goal - here).cap_magnitude(0.6);
                let position = here + if here.y < 3.0 && tick < 70 { Vec3::y() * 0.6 } else { step };
                set_body(
                    party(&mut lan, seat).game().unwrap().world(),
                    SubjectId::seat(seat),
                    if tick < 90 { Body::at(position) } else { body },
                );
            }
            lan.tick();
        }
        let mut bumps = 0;
        for _ in 0..120 {
            lan.tick();
            bumps += marble::events(lan.host.game().unwrap().world())
                .iter()
                .filter(|it| matches!(it, Event::Bumped { .. }))
                .count();
        }
        let changes = [0, 1].map(|it| own(&mut lan, seats[it]).velocity - bodies[it].velocity);
        let expected = of::<Body>(alone.world(), SubjectId::seat(1)).velocity - bodies[1].velocity;
        let error = (changes[1] - expected).norm() / expected.norm();
        println!("{case:?} on {seats:?}: {:.1}% off", error * 100.0);
        assert!(
            bumps == 1 && expected.norm() > 2.0 && error < 0.1,
            "{case:?} on {seats:?}: {bumps} bumps, {changes:?} instead of {expected:?}"
        );
        assert!((changes[0] + changes[1]).norm() < 0.03 * expected.norm(), "{changes:?}");
    }
}

const LANES: &str = "1 1 1C 1 1 1 1 1 1 1G 1 1 1;1P 1 1C 1 1+ 1 1 1 1 1G 1 1 1;1 1 1C 1 1 1 1 1 1 1G 1 1 1";

#[test]
fn a_team_shares_its_clock_and_wins_only_if_everyone_arrives() {
    for (everyone, outcome) in [(true, Outcome::Won), (false, Outcome::Lost)] {
        let mut lan = people(course("seconds: 2", LANES), Mode::Coop, 2, ROUGH);
        steer(&mut lan, 0, 1.0);
        (0..500).for_each(|_| lan.tick());
        // The host's checkpoint and bonus have kept the guest in the match.
        assert!(of::<Player>(lan.host.game().unwrap().world(), SubjectId::seat(1)).is_rolling());
        steer(&mut lan, 1, f32::from(everyone));
        assert_one_hash(&mut lan);
        assert_eq!(
            (lan.host.report().unwrap().outcome, lan.host.game().unwrap().world().fetch::<Track>().bonus),
            (outcome, 600)
        );
    }
}

#[test]
fn nobody_starts_ahead_and_who_joins_a_team_late_catches_up_or_cannot_spoil_it() {
    assert!(Track::new(course("", "1P 1 1 1 1G"), Mode::Versus).starts().iter().all(|spot| spot.x == 0));
    let mut lan = people(course("", &format!("1P 1 1C {}1G 1 1", "1 ".repeat(30))), Mode::Coop, 1, ROUGH);
    let player = |lan: &Lan, seat| of::<Player>(lan.host.game().unwrap().world(), SubjectId::seat(seat));
    lan.until(|lan| lan.host.game().is_some());
    steer(&mut lan, 0, 1.0);
    lan.until(|lan| !player(lan, 0).gates.is_empty());
    lan.join(1, attendance("Late", Some(Controls::Person)), "");
    lan.until(|lan| player(lan, 0).time.is_some());
    assert!(player(&lan, 1).is_rolling() && player(&lan, 1).checkpoint.x == 2);
    lan.join(2, attendance("Too late", Some(Controls::Person)), "");
    steer(&mut lan, 1, 1.0);
    assert_one_hash(&mut lan);
    assert_eq!(
        (lan.host.report().unwrap().outcome, lan.host.report().unwrap().players.len()),
        (Outcome::Won, 3)
    );
}

#[test]
fn in_a_race_the_network_costs_a_guest_no_time() {
    let mut lan = Lan::new(
        Network::new(Weather { delay: 4, ..Weather::default() }, 1),
        hosting(
            course(
                "seconds: 1.6\ndata: {marble: {checkpoint_seconds: 0}, items: {time_bonus: {effects: []}}}",
                LANES,
            ),
            Mode::Versus,
            2,
            None,
        ),
        attendance("Host", Some(Controls::Person)),
    );
    lan.join(1, attendance("Guest", Some(Controls::Person)), "");
    lan.until(|lan| lan.all_are((1, true)));
    (0..2).for_each(|seat| steer(&mut lan, seat, 1.0));
    assert_one_hash(&mut lan);
    let players = lan.host.report().unwrap().players;
    assert!((players[0].time.unwrap() - players[1].time.unwrap()).abs() < 0.02, "{players:?}");
}

#[test]
fn a_guest_cannot_leap_to_the_goal_or_claim_what_is_far_from_it() {
    let mut lan = Lan::new(
        Network::new(Weather::default(), 1),
        hosting(course("", LANES), Mode::Versus, 1, None),
        attendance("Host", None),
    );
    let mut client = Client::new(lan.network.wire(1), machine(0), String::new());
    let mut say = |message: Option<Up>, ticks| {
        message.iter().for_each(|message| client.send(message));
        let mut events = Vec::new();
        for _ in 0..ticks {
            lan.tick();
            client.poll::<Down>(lan.network.now);
            client.flush(lan.network.now);
            events.extend(lan.host.game().map(|game| marble::events(game.world())).unwrap_or_default());
        }
        events
    };
    say(None, 10);
    say(Some(Up::Hello { seat: seat("Liar"), token: 1, watching: false }), 5);
    say(Some(Up::Loaded(0)), 1);
    say(Some(Up::Ready(true)), 220);
    let strides =
        |messages: Vec<Message>| Some(Up::Strides(1, Packed::of(&vec![Stride { placed: 2, messages }; 3])));
    let goal = Message::Claim(Claim::Entered { spot: [9, 1].into(), at: Tick(0) });
    assert_eq!(
        say(
            strides(vec![
                goal.clone(),
                Message::Claim(Claim::Touched(0)),
                Message::Claim(Claim::Touched(999))
            ]),
            20
        ),
        []
    );
    let events = say(strides(vec![Message::Moved(Motion::at(Vec3::new(9.5, 1.5, 1.5))), goal]), 20);
    assert!(matches!(events[..], [Event::Lost { fate: Fate::Fell, back, .. }] if back.x == 0), "{events:?}");
}
