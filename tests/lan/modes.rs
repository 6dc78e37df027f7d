//! The rules of co-op, versus and the chase.

use orbarium::game::Controls::Person;
use orbarium::game::lan::Party;
use orbarium::maze::{Command, Move, Player};
use orbarium::sim::{Mode, Outcome};
use orbarium::world::Direction::{self, East, West};
use specs::{Join, WorldExt};

use super::network::{Lan, Network, Weather, attendance, hosting};
use crate::support::{EAGER, level};

/// Two guests of a dedicated server, the first on the left, once both can be harmed.
fn pair(mode: Mode, head: &str, floor: &str) -> Lan {
    let mut lan = Lan::new(
        Network::new(Weather::default(), 1),
        hosting(level(head, &[floor]), mode, 2, None),
        attendance("Host", None),
    );
    [(1, "Red"), (2, "Blue")]
        .into_iter()
        .for_each(|(number, name)| lan.join(number, attendance(name, Some(Person)), ""));
    (0..240).for_each(|_| lan.tick());
    lan
}

fn walk(lan: &mut Lan, ways: [Option<Direction>; 2], ticks: u32) -> Vec<Player> {
    for command in [Command::Press, Command::Release] {
        lan.guests.values_mut().zip(ways).for_each(|(guest, way)| {
            way.into_iter()
                .for_each(|way| guest.command(orbarium::game::Command::Maze(command(Move::Toward(way)))))
        });
        (0..ticks).for_each(|_| lan.tick());
    }
    lan.host.game().unwrap().world().read_storage::<Player>().join().take(2).cloned().collect()
}

#[test]
fn of_two_claims_on_the_same_tick_one_wins() {
    let players = walk(&mut pair(Mode::Versus, "", "P-.-P#."), [Some(East), Some(West)], 60);
    assert_eq!(players[0].score + players[1].score, 10);
    let head = "data: {maze: {wake_seconds: 99}}";
    let players = walk(&mut pair(Mode::Coop, head, "Po-w-oP#."), [Some(East), Some(West)], 45);
    assert_eq!(players[0].score + players[1].score, 50 + 50 + 200);
}

#[test]
fn a_shielded_orb_passes_through_a_partner_and_catches_a_rival() {
    for (mode, deaths) in [(Mode::Coop, 0), (Mode::Versus, 1)] {
        let players = walk(&mut pair(mode, "", "Po-P-#."), [Some(East), None], 60);
        assert_eq!((players[1].deaths, players[0].score), (deaths, 50 + 200 * deaths));
    }
}

#[test]
fn with_one_start_drawn_players_begin_apart() {
    let players = walk(&mut pair(Mode::Versus, "", "P--------#."), [None; 2], 1);
    assert_eq!((players[0].start.cell.x, players[1].start.cell.x), (0, 8));
}

#[test]
fn a_shot_catches_a_rival() {
    let players =
        walk(&mut pair(Mode::Versus, "legend: {S: stunner}", "PS------P#."), [Some(East), None], 15);
    assert_eq!((players[1].deaths, players[0].score), (1, 200));
}

#[test]
fn lives_are_unlimited_and_versus_ends_on_time_with_the_highest_score() {
    let mut lan = pair(Mode::Versus, EAGER, "P.#P-h#.");
    walk(&mut lan, [Some(East), None], 20);
    lan.until(|lan| lan.all_are((1, false)));
    let report = lan.guests[&2].report().unwrap();
    assert_eq!(
        (report.ticks, report.outcome, report.winner.as_deref()),
        (180 * 60, Outcome::Won, Some("Red"))
    );
    assert!(report.players[1].deaths > 10);
}

#[test]
fn a_chaser_does_not_start_in_a_sealed_room() {
    assert_eq!(walk(&mut pair(Mode::Chase, "", "P.-h#h"), [None; 2], 1)[1].start.cell.x, 3);
}

#[test]
fn in_a_chase_whoever_catches_the_orb_becomes_it() {
    let mut lan = pair(Mode::Chase, "", "P--..h#.");
    let players = walk(&mut lan, [None, Some(West)], 75);
    assert_eq!(players.iter().map(|it| (it.chaser, it.deaths)).collect::<Vec<_>>(), [(true, 1), (false, 0)]);
    assert_eq!(
        (players[1].score, lan.host.report().unwrap().pellets_left),
        (200, Some(3)),
        "a monster eats no pellets"
    );
    lan.guests.remove(&2);
    assert!(!walk(&mut lan, [None; 2], 5)[0].chaser, "when the orb leaves, another takes its place");
}

#[test]
fn what_a_distant_guest_saw_counts_at_the_end_of_a_shield_and_on_a_crumbling_floor() {
    let distant = |head: &str, floors: &[&str], ticks| {
        let network = Network::new(Weather { delay: 10, ..Weather::default() }, 1);
        let mut lan =
            Lan::new(network, hosting(level(head, floors), Mode::Coop, 1, None), attendance("Host", None));
        lan.join(1, attendance("Red", Some(Person)), "");
        (0..360).for_each(|_| lan.tick());
        (
            walk(&mut lan, [Some(East), None], ticks).remove(0),
            super::streams::motion(&lan.host, orbarium::sim::SubjectId::seat(0)),
        )
    };
    // It sees the shield from a round trip after the pill, for 0.4 s, and meets the monster within that time.
    let head = "data: {maze: {wake_seconds: 99}, items: {power_pill: {effects: [{grant: {status: shield, seconds: 0.4}}]}}}";
    let (player, _) = distant(head, &["Po--w#."], 90);
    assert_eq!((player.deaths, player.score), (0, 200));
    let (_, motion) = distant(
        "data: {cells: {crumbling_floor: {crumbles: {after: 0.1}}}}\nlegend: {C: crumbling_floor}",
        &["#-##.", "PC--#"],
        90,
    );
    assert_eq!(<[i32; 3]>::from(motion.cell), [3, 1, 0]);
}
