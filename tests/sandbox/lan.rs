//! One world on several machines.

use orbarium::content::{Rgb, Stamp};
use orbarium::game::lan::{Attendance, Party};
use orbarium::game::{self, Controls};
use orbarium::sandbox::{Command, Globe};
use orbarium::sim::Mode;
use orbarium::world::{BlockId, Extent, Pos};
use tempfile::tempdir;

use super::support::*;
use crate::lan::network::{Lan, Network, Weather, attendance, hosting};
use crate::lan::streams::assert_one_hash;
use crate::support::LIBRARY;

const ROUGH: Weather = Weather { loss: 0.05, duplicates: 0.02, delay: 1, jitter: 2 };
const RAINY: &str = "size: [48, 32, 48]\ndata: {terrains: {hilly: {weather: rain}}}";

#[test]
fn four_players_building_in_the_rain_end_with_one_hash_and_so_do_their_replays() {
    let folder = tempdir().unwrap();
    let recorded = |who: &str| Attendance {
        record: Some(folder.path().join(who)),
        ..attendance(who, Some(Controls::Bot))
    };
    let mut lan = Lan::new(
        Network::new(ROUGH, 1),
        hosting(read("sandbox", RAINY).unwrap(), Mode::Coop, 3, Some(1500)),
        recorded("host"),
    );
    (1..3).for_each(|number| lan.join(number, recorded(&format!("guest{number}")), ""));
    lan.until(|lan| lan.host.game().is_some_and(|game| game.tick().0 > 500));
    lan.join(3, recorded("late"), "");
    assert_one_hash(&mut lan);
    let report = lan.host.report().unwrap();
    assert!(report.players.len() == 4 && report.players.iter().all(|player| player.score > 10), "{report}");
    for who in ["host", "late"] {
        let mut replay = game::open_replay(&folder.path().join(who)).unwrap();
        assert_eq!(replay.verify().unwrap().hash, report.hash);
        replay.seek(orbarium::sim::Tick(700));
        replay.play_to(None);
        assert_eq!(replay.report().hash, report.hash);
    }
}

#[test]
fn a_chunk_that_has_drifted_on_a_guest_is_repaired() {
    let mut lan = Lan::of_bots(
        Network::new(ROUGH, 2),
        hosting(read("sandbox", RAINY).unwrap(), Mode::Coop, 2, Some(1200)),
        1,
    );
    lan.until(|lan| lan.guests[&1].game().is_some_and(|game| game.tick().0 > 100));
    lan.guests[&1]
        .game()
        .unwrap()
        .world()
        .fetch_mut::<Globe>()
        .land
        .grid
        .set(Pos::new(40, 1, 40), BlockId(0));
    assert_one_hash(&mut lan);
}

#[test]
fn traffic_does_not_grow_with_what_the_rules_change() {
    let sent = |weather: &str| {
        let level = read(
            "sandbox",
            &format!("terrain: barren\ndata: {{terrains: {{barren: {{weather: {weather}}}}}}}"),
        )
        .unwrap();
        let mut lan = Lan::of_bots(
            Network::new(Weather { loss: 0.0, duplicates: 0.0, delay: 1, jitter: 0 }, 1),
            hosting(level, Mode::Coop, 2, Some(1800)),
            1,
        );
        assert_one_hash(&mut lan);
        lan.host.report().unwrap().net.unwrap().bytes_sent as f64
    };
    assert!((sent("rain") / sent("clear") - 1.0).abs() < 0.02);
}

#[test]
fn a_duel_ends_on_time_with_one_hash() {
    let mut lan = Lan::of_bots(
        Network::new(ROUGH, 3),
        hosting(LIBRARY.level("duel").unwrap(), Mode::Versus, 2, None),
        1,
    );
    assert_one_hash(&mut lan);
    let report = lan.host.report().unwrap();
    assert!(report.ticks == 90 * 60 && report.winner.is_some(), "{report}");
}

#[test]
fn a_host_s_next_match_goes_on_from_the_world_that_it_has_saved() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("w.orb");
    game::export(game::unplayed(read("sandbox", SLAB).unwrap()).unwrap(), &file).unwrap();
    let mut lan = Lan::of_bots(
        Network::new(ROUGH, 4),
        hosting(LIBRARY.level(&file).unwrap(), Mode::Coop, 2, Some(200)),
        1,
    );
    assert_one_hash(&mut lan);
    lan.host.start().unwrap();
    lan.until(|lan| lan.all_are((2, false)));
    assert_eq!(Game::of(LIBRARY.level(&file).unwrap()).globe().land.ledger.age, 400);
}

#[test]
fn a_guest_s_largest_stamp_arrives_whole() {
    let level = read("sandbox", "size: [64, 64, 64]\nterrain: flat").unwrap();
    let mut lan =
        Lan::new(Network::new(ROUGH, 5), hosting(level, Mode::Coop, 1, Some(900)), attendance("Host", None));
    lan.join(1, attendance("Guest", Some(Controls::Person)), "");
    lan.until(|lan| lan.all_are((1, true)));
    let stamp = Stamp {
        cells: Extent::new(64, 32, 64).cells().map(|cell| (cell, 0)).collect(),
        colors: vec![Rgb::WHITE],
    };
    lan.guests
        .get_mut(&1)
        .unwrap()
        .command(game::Command::Sandbox(Command::Stamp { at: Pos::new(0, 32, 0), stamp }));
    assert_one_hash(&mut lan);
    assert_eq!(lan.host.report().unwrap().players[0].score as usize, Stamp::MOST_CELLS);
}
