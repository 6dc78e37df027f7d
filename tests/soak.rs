//! Long play by chance. The tests here take half a minute of game time; `tools/soak` runs each alone for an hour of it,
//! and then memory must keep within a bound.

use egui::{PointerButton, pos2};
use orbarium::game::Controls;
use orbarium::game::lan::Party;
use orbarium::sim::Mode;
use winit::keyboard::KeyCode::{self, *};

use crate::console::support::Player;
use crate::lan::network::{Lan, Network, Weather, attendance, hosting};
use crate::support::LIBRARY;

/// In MiB: what the allocator and the caches may still add after the first third.
const SLACK: usize = 4;
/// In MiB: what a builder can undo is at most 2²⁰ blocks of 16 bytes, and takes most of an hour to get there.
const UNDO_HISTORY: usize = 16;

/// Calls back for each tenth of a second. Memory may grow by so many MiB after the first third.
fn soak(most_growth: usize, mut tenth: impl FnMut(&mut fastrand::Rng)) {
    let minutes: Option<usize> = std::env::var("ORBARIUM_SOAK_MINUTES").ok().map(|it| it.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(1);
    let mebibytes = [(); 6].map(|()| {
        (0..minutes.map_or(50, |minutes| minutes * 100)).for_each(|_| tenth(&mut random));
        memory_stats::memory_stats().unwrap().physical_mem >> 20
    });
    if minutes.is_some() {
        println!("MiB after each sixth: {mebibytes:?}");
        assert!(mebibytes[5] <= mebibytes[1] + most_growth);
    }
}

/// With every key and click that keeps one in the game, and again whenever it is over.
fn play(level: &str, most_growth: usize, keys: &[KeyCode]) {
    let cameras =
        [F1, F2, F3, F4, F7, Space, Minus, Equal, Digit0, KeyV, ArrowUp, ArrowDown, ArrowLeft, ArrowRight];
    let (level, keys) = (LIBRARY.level(level).unwrap(), [keys, keys, &cameras].concat());
    let (title, again) = (level.heading.title.clone(), LIBRARY.interface.texts.get("choice_again"));
    let (mut player, mut matches) = (Player::playing(level), 0);
    soak(most_growth, |random| {
        if player.words().iter().any(|it| it.text == again) {
            player.click(again);
            matches += 1;
        }
        let (key, at) = (
            *random.choice(&keys).unwrap(),
            pos2(300.0 + 600.0 * random.f32(), 150.0 + 400.0 * random.f32()),
        );
        let button = *random.choice(&[PointerButton::Primary, PointerButton::Secondary]).unwrap();
        match random.u8(..8) {
            0 => _ = player.mouse(at, None).mouse(at, Some((button, true))).mouse(at, Some((button, false))),
            1..4 => _ = player.hold(key),
            _ => player.console.release(key),
        }
        player.frame(0.1).is_at(&title).heard.clear();
    });
    let report = player.report();
    println!("{matches} matches have ended, and the last is at tick {}", report.ticks);
    assert!(matches > 0 || report.ticks > 900, "the game has stood still");
}

#[test]
fn a_maze_bears_any_input() {
    play(
        "brushfire",
        SLACK,
        &[ArrowUp, ArrowUp, ArrowLeft, ArrowRight, ControlLeft, ShiftLeft, KeyA, KeyS, KeyD, PageUp],
    );
}

#[test]
fn a_course_bears_any_input() {
    play("clockwork", SLACK, &[KeyW, KeyW, KeyW, KeyA, KeyS, KeyD, KeyQ, KeyE, KeyG, Backspace]);
}

#[test]
fn a_world_bears_any_input() {
    let tools = [
        KeyH,
        KeyN,
        KeyG,
        KeyT,
        KeyR,
        KeyB,
        KeyC,
        KeyK,
        KeyL,
        KeyZ,
        KeyY,
        ControlLeft,
        BracketLeft,
        BracketRight,
    ];
    play(
        "meadow",
        SLACK + UNDO_HISTORY,
        &[&tools[..], &[KeyW, KeyA, KeyD, KeyQ, KeyE, KeyF, Digit1, Digit4, Digit6, Digit9]].concat(),
    );
}

#[test]
fn sixteen_players_come_and_go() {
    let network = Network::new(Weather { loss: 0.02, duplicates: 0.01, delay: 1, jitter: 2 }, 1);
    let (mut lan, mut comers) =
        (Lan::of_bots(network, hosting(LIBRARY.level("hedgerow").unwrap(), Mode::Versus, 2, None), 15), 0);
    soak(SLACK, |random| {
        let machine = random.usize(1..=15);
        if random.u8(..40) == 0 {
            // With a goodbye or without; the next at that machine may have been here before.
            lan.network.cut(machine, if random.bool() { 9 } else { 0 });
            lan.guests.remove(&machine);
        } else if !lan.guests.contains_key(&machine) || lan.guests[&machine].parting().is_some() {
            comers += 1;
            let name = format!("Guest {}", if random.bool() { machine } else { 15 + comers });
            lan.join(machine, attendance(&name, Some(Controls::Bot)), "");
        }
        lan.guests.values_mut().filter(|guest| !guest.progress().1).for_each(|guest| guest.set_ready(true));
        (0..6).for_each(|_| lan.tick());
    });
    assert!(comers > 2 && lan.host.report().unwrap().players.len() > 12);
}
