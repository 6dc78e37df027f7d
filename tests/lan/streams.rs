//! Whatever the network does, everyone sees the same match.

use orbarium::game::Controls;
use orbarium::game::lan::Party;
use orbarium::maze::{Command, Motion, Move};
use orbarium::sim::{Directory, Mode, SubjectId};
use specs::WorldExt;
use tempfile::tempdir;

use super::network::{Lan, Network, Weather, attendance, hosting};
use crate::support::{read, shipped};

const STORM: Weather = Weather { loss: 0.2, duplicates: 0.05, delay: 3, jitter: 3 };

pub fn motion(party: &dyn Party, subject: SubjectId) -> Motion {
    let world = party.game().unwrap().world();
    *world.read_storage().get(world.read_resource::<Directory>().entity(subject).unwrap()).unwrap()
}

fn events(party: &dyn Party) -> Vec<orbarium::maze::Event> {
    orbarium::maze::events(party.game().unwrap().world())
}

pub fn assert_one_hash(lan: &mut Lan) {
    lan.until(|lan| lan.all_are((1, false)));
    let host = lan.host.report().unwrap();
    for guest in lan.guests.values().map(|guest| guest.report().unwrap()) {
        assert_eq!((&guest.hash, guest.ticks, &guest.players), (&host.hash, host.ticks, &host.players));
    }
}

#[test]
fn sixteen_players_in_a_storm_with_outages_end_with_one_hash() {
    let mut scorers = 0;
    for (seed, (mode, level)) in
        (0..).zip([(Mode::Coop, "nightspire"), (Mode::Versus, "sunstair"), (Mode::Chase, "hedgerow")])
    {
        let mut lan =
            Lan::of_bots(Network::new(STORM, seed), hosting(shipped(level), mode, 16, Some(1500)), 15);
        lan.until(|lan| lan.all_are((1, true)));
        for machine in [3, 9, 0, 3] {
            lan.network.cut(machine, 180);
            for _ in 0..300 {
                lan.tick();
                let put_back = |event: &orbarium::maze::Event| matches!(event, orbarium::maze::Event::Sent { from, to, .. } if from == to);
                assert!(!events(&lan.host).iter().any(put_back), "an honest move was refused");
            }
        }
        assert_one_hash(&mut lan);
        let players = lan.host.report().unwrap().players;
        assert_eq!(players.len(), 16);
        scorers += players.iter().filter(|player| player.score > 0).count();
    }
    assert!(scorers > 16, "only {scorers} of the players got to play");
}

#[test]
fn the_replays_of_the_host_and_of_a_late_guest_verify_and_print_the_hash_of_the_match() {
    let folder = tempdir().unwrap();
    let recorded = |name: &str| orbarium::game::lan::Attendance {
        record: Some(folder.path().join(name)),
        ..attendance(name, Some(Controls::Bot))
    };
    let mut lan = Lan::new(
        Network::new(STORM, 1),
        hosting(shipped("sunstair"), Mode::Versus, 1, Some(1400)),
        recorded("host"),
    );
    (0..200).for_each(|_| lan.tick());
    lan.join(1, recorded("guest"), "");
    lan.join(2, attendance("Watcher", None), "");
    assert_one_hash(&mut lan);
    let report = lan.host.report().unwrap();
    assert!(report.players.len() == 2 && report.players[1].score > 0);
    for name in ["host", "guest"] {
        assert_eq!(
            orbarium::game::open_replay(&folder.path().join(name)).unwrap().verify().unwrap().hash,
            report.hash,
            "{name}"
        );
    }
    let mut late = orbarium::game::open_replay(&folder.path().join("guest")).unwrap();
    late.seek(Default::default());
    assert!(late.tick().0 >= 200);
}

#[test]
fn the_own_orb_answers_in_the_same_tick_at_any_ping() {
    let network = Network::new(Weather { delay: 30, ..Weather::default() }, 1);
    let mut lan =
        Lan::new(network, hosting(shipped("hedgerow"), Mode::Coop, 1, None), attendance("Host", None));
    lan.join(1, attendance("Far", Some(Controls::Person)), "");
    lan.until(|lan| lan.all_are((1, true)));
    (0..20).for_each(|_| lan.tick());
    let before = motion(&lan.guests[&1], SubjectId::seat(0));
    lan.guests.get_mut(&1).unwrap().command(orbarium::game::Command::Maze(Command::Press(Move::FORWARD)));
    lan.tick();
    assert_ne!(motion(&lan.guests[&1], SubjectId::seat(0)).position(), before.position());
}

#[test]
fn under_loss_and_jitter_orbs_and_near_monsters_stay_on_their_masters_paths_and_never_jump() {
    (1..=12).for_each(shadows_follow_smoothly);
}

fn shadows_follow_smoothly(seed: u64) {
    let network = Network::new(Weather { loss: 0.05, delay: 1, jitter: 2, ..Weather::default() }, seed);
    let mut lan = Lan::of_bots(network, hosting(shipped("hedgerow"), Mode::Coop, 3, None), 2);
    lan.until(|lan| lan.all_are((1, true)));
    // Another guest's orb, which has come over two links, and a monster.
    let subjects = [lan.guests[&1].game().unwrap().own_orb().unwrap(), SubjectId::creature(1)];
    let (mut paths, mut shown) = ([Vec::new(), Vec::new()], subjects.map(|id| motion(&lan.guests[&2], id)));
    while lan.all_are((1, true)) {
        lan.tick();
        let placed = lan.guests[&2]
            .game()
            .map(|game| orbarium::maze::events(game.world()))
            .unwrap()
            .iter()
            .any(|it| matches!(it, orbarium::maze::Event::Returned { .. }));
        for (index, master) in [&lan.guests[&1] as &dyn Party, &lan.host].into_iter().enumerate() {
            paths[index].push(motion(master, subjects[index]).position());
            let before =
                std::mem::replace(&mut shown[index], motion(&lan.guests[&2], subjects[index])).position();
            let (now, through_tunnel) =
                (shown[index].position(), (before.x - shown[index].position().x).abs() > 13.0);
            // A far monster's news waits while the guest's byte budget is spent, and then puts it right.
            let own = motion(&lan.guests[&2], lan.guests[&2].game().unwrap().own_orb().unwrap()).position();
            let off = (before - own).abs();
            if !subjects[index].is_seat() && off.x + 6.0 * off.y + off.z > 7.0 {
                continue;
            }
            assert!(
                paths[index].iter().rev().take(90).any(|at| (at - now).norm() < 0.5),
                "{index} has left the path"
            );
            assert!(
                placed || through_tunnel || (now - before).norm() < 0.6,
                "{index} jumped from {before} to {now}"
            );
        }
    }
    assert!(paths[0].len() > 400);
}

#[test]
fn a_crowd_of_monsters_fits_the_budget_and_the_near_ones_are_right() {
    let keen = "data: {monsters: {hunter: {search_radius: 200}, pincer: {search_radius: 200}}}";
    let level = read("keen.yaml", format!("{}{keen}", include_str!("../../levels/nightspire.yaml"))).unwrap();
    let mut lan = Lan::of_bots(Network::new(Weather::default(), 1), hosting(level, Mode::Coop, 2, None), 1);
    (0..900).for_each(|_| lan.tick());
    let (received, mut near) = (|lan: &Lan| lan.guests[&1].report().unwrap().net.unwrap().bytes_received, 0);
    let before = received(&lan);
    for _ in 0..1200 {
        lan.tick();
        let own = motion(&lan.guests[&1], SubjectId::seat(1)).position();
        for [real, shown] in (0..30).map(|index| {
            [&lan.host as &dyn Party, &lan.guests[&1]]
                .map(|it| motion(it, SubjectId::creature(index)).position())
        }) {
            let is_near = (real - own).norm() < 5.0 && (real.y - own.y).abs() < 0.5;
            near += u32::from(is_near);
            assert!(!is_near || (real - shown).norm() < 1.5, "a monster at {real} shows at {shown}");
        }
    }
    assert!(
        near > 20 && (received(&lan) - before) * 8 / 20 <= 32_000,
        "{near}, {} bytes",
        received(&lan) - before
    );
}

#[test]
fn after_the_host_has_stalled_a_guests_orb_is_soon_caught_up_with() {
    let mut lan = Lan::of_bots(
        Network::new(Weather::default(), 1),
        hosting(shipped("nightspire"), Mode::Coop, 2, None),
        1,
    );
    lan.until(|lan| lan.all_are((1, true)));
    for _ in 0..180 {
        lan.network.tick();
        lan.guests.get_mut(&1).unwrap().tick(lan.network.now).unwrap();
    }
    (0..240).for_each(|_| lan.tick());
    let [master, shadow] =
        [&lan.guests[&1] as &dyn Party, &lan.host].map(|it| motion(it, SubjectId::seat(1)).position());
    assert!((master - shadow).norm() < 1.2, "{master} shows at {shadow}");
}
