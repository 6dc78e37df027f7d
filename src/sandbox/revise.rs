//! Carries a world over to changed data. Its blocks, animals and weather are known again by name.

use specs::prelude::*;

use super::board::Board;
use super::referee::Referee;
use super::{Player, saved};
use crate::sim::{Directory, SubjectId};

/// A world that is only what its recipe makes is made afresh when that changes. Any other keeps its blocks, and so
/// cannot follow a change of size.
pub fn carry_over(world: &World, old: &World) -> Option<()> {
    let (level, earlier) =
        (world.fetch::<super::Globe>().level.clone(), old.fetch::<super::Globe>().level.clone());
    let is_built_in = old.read_storage::<Player>().join().any(|player| player.score > 0);
    let keeps = is_built_in || earlier.beasts.is_some() || level.has_recipe_of(&earlier);
    let carried = if keeps { Some(saved(old).moved_to(&level)?) } else { None };

    let (mut board, mut before): (Board, Board) = (world.system_data(), old.system_data());
    for (&hand, player) in (&before.ids, &before.players).join() {
        board.player_mut(hand)?.clone_from(player);
    }
    (board.globe.outcome, board.globe.pace) = (before.globe.outcome, before.globe.pace);
    let Some((land, beasts, strays)) = carried else { return Some(()) };
    board.replace_animals(&beasts);
    (board.globe.land, board.globe.strays) = (land, strays);
    std::mem::swap(&mut board.globe.dish, &mut before.globe.dish);
    drop((board, before));

    // What can be undone is kept by the numbers of blocks.
    if level.nature.numbers_like(&earlier.nature) {
        let host = |world: &World| world.fetch::<Directory>().entity(SubjectId::HOST);
        if let Some(referee) = old.write_storage::<Referee>().remove(host(old)?) {
            _ = world.write_storage().insert(host(world)?, referee);
        }
    }
    Some(())
}
