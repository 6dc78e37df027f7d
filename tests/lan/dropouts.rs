//! A dedicated server whose players drop out.

use orbarium::content::Level;
use orbarium::game::Controls::{Bot, Person};
use orbarium::game::lan::Party;
use orbarium::net::Parting;
use orbarium::sim::{Mode, Outcome, Tick};

use super::network::{Lan, Network, Weather, attendance, hosting};
use super::streams::assert_one_hash;
use crate::marble::support::course;
use crate::support::{level, shipped};

const SECOND: u32 = Tick::PER_SECOND;

/// With Red on machine 1, two seconds into the match.
fn server(level: impl Into<Level>, controls: orbarium::game::Controls) -> Lan {
    let network = Network::new(Weather { delay: 1, ..Weather::default() }, 1);
    let mut lan = Lan::new(network, hosting(level, Mode::Coop, 1, None), attendance("Server", None));
    lan.join(1, attendance("Red", Some(controls)), "");
    lan.until(|lan| lan.all_are((1, true)));
    wait(&mut lan, 2 * SECOND);
    lan
}

fn wait(lan: &mut Lan, ticks: u32) {
    for _ in 0..ticks {
        lan.tick();
    }
}

/// With no goodbye.
fn crash(lan: &mut Lan, machine: usize) {
    lan.network.cut(machine, 1);
    lan.guests.remove(&machine);
}

fn now(lan: &Lan) -> u32 {
    lan.host.game().unwrap().tick().0
}

#[test]
fn a_lone_guest_who_drops_out_for_ten_seconds_gets_back_seat_and_score() {
    let mut lan = server(shipped("hedgerow"), Bot);
    lan.network.cut(1, 10 * SECOND);
    wait(&mut lan, 10 * SECOND);
    assert_eq!(lan.guests[&1].parting(), Some(Parting::Silent));
    let score = lan.host.report().unwrap().players[0].score;
    assert!(score > 0);

    lan.join(1, attendance("Red", Some(Person)), "");
    lan.until(|lan| lan.all_are((1, true)));
    let resumed = now(&lan);
    wait(&mut lan, SECOND);
    let players = lan.guests[&1].report().unwrap().players;
    assert_eq!((players.len(), players[0].score, now(&lan)), (1, score, resumed + SECOND));
}

#[test]
fn a_guest_who_gives_up_on_a_stalled_server_is_waited_for() {
    let mut lan = server(shipped("hedgerow"), Person);
    let mut guest = lan.guests.remove(&1).unwrap();
    while guest.parting().is_none() {
        lan.network.tick();
        guest.tick(lan.network.now).unwrap();
    }
    drop(guest);
    wait(&mut lan, 20 * SECOND);
    assert_eq!(lan.host.progress(), (1, true));
}

#[test]
fn the_clock_of_a_course_stands_still_for_a_guest_who_is_cut_off() {
    // Less time than either outage lasts.
    for (outage, joins_again) in [(7, false), (40, true)] {
        let mut lan = server(course("seconds: 5", "1P 1 1 1 1 1 1 1G"), Bot);
        let cut_at = now(&lan);
        lan.network.cut(1, outage * SECOND);
        wait(&mut lan, outage * SECOND);
        assert!((SECOND..SECOND + 5).contains(&(now(&lan) - cut_at)), "{} after {cut_at}", now(&lan));
        if joins_again {
            lan.join(1, attendance("Red", Some(Bot)), "");
        }
        assert_one_hash(&mut lan);
        assert_eq!(lan.host.report().unwrap().outcome, Outcome::Won);
    }
}

#[test]
fn the_seat_is_held_for_a_minute_after_the_link_is_given_up() {
    let mut lan = server(shipped("hedgerow"), Person);
    crash(&mut lan, 1);
    let waited = lan.until(|lan| lan.host.progress() == (1, false));
    assert!((68 * SECOND..68 * SECOND + 10).contains(&waited), "{waited}");
    lan.join(2, attendance("Blue", Some(Person)), "");
    lan.until(|lan| lan.host.progress() == (2, true));
}

#[test]
fn who_leaves_on_purpose_or_is_removed_is_not_waited_for() {
    for is_removed in [false, true] {
        let mut lan = server(shipped("hedgerow"), Person);
        if is_removed {
            lan.host.remove(0);
        } else {
            lan.guests.clear();
        }
        assert!(lan.until(|lan| lan.host.progress() == (1, false)) < 5);
    }
}

#[test]
fn the_match_runs_while_anyone_plays_and_waits_for_a_dropout_once_they_have_left() {
    let mut lan = server(shipped("hedgerow"), Person);
    lan.join(2, attendance("Blue", Some(Person)), "");
    lan.join(3, attendance("Watcher", None), "");
    lan.until(|lan| lan.all_are((1, true)));
    crash(&mut lan, 1);
    let crashed_at = now(&lan);
    wait(&mut lan, 10 * SECOND);
    assert_eq!(now(&lan), crashed_at + 10 * SECOND);

    lan.guests.remove(&2);
    wait(&mut lan, 5);
    let paused_at = now(&lan);
    wait(&mut lan, 30 * SECOND);
    assert_eq!((now(&lan), lan.host.progress()), (paused_at, (1, true)));
    assert_eq!(lan.guests[&3].parting(), None);
}

#[test]
fn a_guest_comes_back_to_a_level_that_has_changed_during_the_wait() {
    let mut lan = server(level("", &["P...."]), Person);
    crash(&mut lan, 1);
    for rows in ["P.....", "P......"] {
        wait(&mut lan, 10 * SECOND);
        let before = now(&lan);
        lan.host.revise(level("", &[rows]).into());
        wait(&mut lan, SECOND);
        assert_eq!(now(&lan), before + 1);
    }
    lan.join(1, attendance("Red", Some(Bot)), "");
    assert_one_hash(&mut lan);
    assert_eq!(lan.host.report().unwrap().players[0].score, 60);
}
