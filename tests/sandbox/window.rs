//! Digging and building in the real window.

#![cfg(target_os = "linux")]

use tempfile::tempdir;

use super::support::*;
use crate::support::{LIBRARY, program};
use crate::window::{Desktop, until};

#[test]
fn the_mouse_digs_and_builds_and_a_right_drag_only_looks() {
    let (desktop, folder) = (Desktop::new(), tempdir().unwrap());
    let (file, slab) = (
        folder.path().join("w.orb"),
        read("sandbox", &format!("title: Slab\nmode: adventure\n{SLAB}")).unwrap(),
    );
    orbarium::game::export(orbarium::game::unplayed(slab).unwrap(), &file).unwrap();
    let _game = desktop.start(program(), folder.path(), "play w.orb --autosave 1");
    let window = desktop.focus("^Slab");
    let saved = || Game::of(LIBRARY.level(&file).unwrap());
    let stock = |game: &Game| game.globe().land.ledger.inventory.values().sum::<u32>();
    until("the first frames", || (saved().globe().land.ledger.age > 0).then_some(()));
    desktop.xdotool(&format!("mousemove --window {window} 230 205 sleep 0.3 mousedown 3 sleep 0.2 mousemove_relative 20 0 sleep 0.2 mouseup 3 sleep 0.3 click 3"));
    let dug = until("the digging", || Some(saved()).filter(|game| stock(game) > 0));
    assert_eq!((stock(&dug), dug.all("stone").len()), (1, 4 * 256 - 1));
    desktop.xdotool("mousemove_relative -- -40 0 sleep 0.3 click 1");
    let built = until("the building", || Some(saved()).filter(|game| stock(game) == 0));
    assert_eq!(built.all("stone").iter().filter(|cell| cell.y == 4).count(), 1);
}
