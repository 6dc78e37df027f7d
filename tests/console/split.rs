//! Several players at one screen.

use orbarium::app::{Opening, PadEvent};
use orbarium::content::Level;
use orbarium::game::Controls;
use orbarium::game::lan::{Company, Guest, Host, Party};
use orbarium::sim::Mode;
use winit::keyboard::KeyCode;

use super::support::{Player, lane};
use crate::lan::network::{Network, Weather, attendance, hosting, machine};
use crate::support::{level, seat};

/// Each of four starts has a row of pellets to itself, and one more pellet keeps the match going.
fn rows() -> Level {
    level(
        "title: Rows\nlegend: {P: {start: true, facing: east}}",
        &["########/#P.....#/#-######/#P.....#/#-######/#P.....#/#-######/#P.....#/#.######/########"],
    )
    .into()
}

#[test]
fn each_player_steers_one_orb_with_own_keys_or_an_own_pad() {
    for (players, mover) in [(2, 0), (2, 1), (3, 2), (4, 1), (4, 3)] {
        let mut player = Player::new(Opening::Play(rows()), |it| it.players = players);
        player.console.pad(5, PadEvent::Connected);
        player.wait(0.2);
        assert_eq!(player.shown.as_ref().unwrap().scene.beside.len() + 1, players.next_multiple_of(2));
        match mover == players - 1 {
            true => player.lean(5, [0.0, 1.0]),
            false => player.hold([KeyCode::KeyW, KeyCode::ArrowUp][mover]),
        };
        player.wait(2.0);
        let scores: Vec<u32> = player.report().players.iter().map(|it| it.score).collect();
        assert_eq!(scores, (0..players).map(|at| 50 * u32::from(at == mover)).collect::<Vec<_>>());
    }
}

#[test]
fn a_race_on_a_split_screen_has_a_winner_and_a_replay_that_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("race.replay");
    let mut player = Player::new(Opening::Play(lane()), |it| {
        (it.players, it.mode, it.record) = (2, Mode::Versus, Some(file.clone()))
    });
    player.hold(KeyCode::ArrowUp).wait(5.0).hold(KeyCode::KeyW).wait(16.0).sees("Player 2 wins");
    assert_eq!(player.report().hash, orbarium::game::open_replay(&file).unwrap().verify().unwrap().hash);
}

#[test]
fn two_at_the_host_and_two_at_a_guest_each_have_a_seat_of_a_lan_match() {
    for (is_host, mover) in [(true, 1), (false, 1), (false, 0)] {
        let (mut network, person) = (Network::new(Weather::default(), 1), Some(Controls::Person));
        let mut host =
            Host::new(network.wire(0), hosting(rows(), Mode::Coop, 4, None), attendance("H", person));
        host.add_companion(seat("H 2"), Controls::Person);
        let guest = |number, name| {
            Guest::new(network.wire(number), machine(0), String::new(), attendance(name, person))
        };
        let mut company = Company::new(guest(1, "G"), vec![guest(2, "G 2")]);
        company.set_ready(true);
        let (own, mut other): (Box<dyn Party>, Box<dyn Party>) =
            if is_host { (Box::new(host), Box::new(company)) } else { (Box::new(company), Box::new(host)) };
        let mut player = Player::new(Opening::Party(own), |it| it.players = 2);
        let mut step = |player: &mut Player| {
            // The console goes by the real clock, which the lobby needs to pass too.
            std::thread::sleep(std::time::Duration::from_millis(
                if player.console.title().starts_with("Lobby") { 16 } else { 0 },
            ));
            network.tick();
            other.tick(std::time::Instant::now()).unwrap();
            player.frame(1.0 / 60.0);
            other.report().map(|it| {
                it.players.iter().filter(|it| it.score > 0).map(|it| it.name.clone()).collect::<Vec<_>>()
            })
        };
        crate::window::until("the match", || {
            step(&mut player).filter(|_| player.console.title().starts_with("Rows"))
        });
        (0..30).for_each(|_| _ = step(&mut player));
        player.hold([KeyCode::KeyW, KeyCode::ArrowUp][mover]);
        let scorers = crate::window::until("a pellet", || step(&mut player).filter(|it| !it.is_empty()));
        assert_eq!(scorers, [format!("{}{}", if is_host { "H" } else { "G" }, ["", " 2"][mover])]);
        assert_eq!(player.shown.unwrap().scene.beside.len(), 1);
    }
}
