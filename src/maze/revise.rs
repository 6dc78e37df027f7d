//! Carries a match over to a changed level. Whatever still fits stays, and the rest begins afresh.

use specs::prelude::*;

use super::board::Board;
use super::{Labyrinth, Monster, Motion, Mover, Pilot, Player, Probe, Slot};
use crate::content::{Admits, ItemId};
use crate::sim::{SubjectId, inherit};
use crate::world::{BlockId, Pos};

pub fn carry_over(world: &World, old: &World) {
    let (mut board, before): (Board, Board) = (world.system_data(), old.system_data());
    carry_cells(&mut board.labyrinth, &before.labyrinth);
    for (&orb, player, &motion) in (&before.ids, &before.players, &before.motions).join() {
        carry_orb(&mut board, &before.labyrinth, orb, player, motion);
    }
    // A monster is known again by its home.
    let (level, earlier) = (board.labyrinth.level.clone(), &before.labyrinth.level);
    for (monster, &motion) in (&before.monsters, &before.motions).join() {
        let home = earlier.monsters[usize::from(monster.index)].start.cell;
        let Some(index) = level.monsters.iter().position(|it| it.start.cell == home) else { continue };
        let id = SubjectId::creature(index);
        if admits(&board.labyrinth, motion.cell, Mover::Monster) {
            board.monster_mut(id).into_iter().for_each(|it| *it = Monster { index: it.index, ..*monster });
            board.motion_mut(id).into_iter().for_each(|it| *it = motion);
        }
    }
    let seats: Vec<SubjectId> = (&before.ids, &before.players).join().map(|it| *it.0).collect();
    if level.extent() == earlier.extent() && level.monsters.len() == earlier.monsters.len() {
        std::mem::swap::<Probe>(&mut world.fetch_mut(), &mut old.fetch_mut());
    }
    drop((board, before));
    seats.into_iter().for_each(|orb| _ = inherit::<Pilot>(world, orb, old, orb));
}

/// What was eaten stays eaten, and what was opened stays open. What had crumbled is whole again.
fn carry_cells(labyrinth: &mut Labyrinth, before: &Labyrinth) {
    let (level, earlier) = (labyrinth.level.clone(), &before.level);
    labyrinth.outcome = before.outcome;
    labyrinth.lights_on ^= level.dark == earlier.dark && before.lights_on == earlier.dark;
    for cell in before.extent().cells().filter(|&cell| before.items.get(cell).is_none()) {
        let taken = earlier.placed.get(cell).map(|item| &earlier.item(item).name);
        if taken.is_some() && taken == labyrinth.item(cell).map(|item| &item.name) {
            labyrinth.set_item(cell, None);
        }
    }
    for (&node, &block) in &before.changed {
        let (cell, now) = (before.extent().pos(node), earlier.block(block));
        let first = earlier.block(earlier.grid.get(cell));
        let same = level.blocks.iter().position(|it| it.name == now.name && it.facing == now.facing);
        let is_same_door = first.opened.is_some()
            && level.extent().contains(cell)
            && labyrinth.block(cell).name == first.name;
        same.filter(|_| is_same_door)
            .into_iter()
            .for_each(|same| labyrinth.set_block(cell, BlockId(same as u16)));
    }
}

fn carry_orb(
    board: &mut Board,
    before: &Labyrinth,
    orb: SubjectId,
    player: &Player,
    motion: Motion,
) -> Option<()> {
    let (labyrinth, seat) = (&*board.labyrinth, orb.seat_index());
    let slot = |slot: &Slot| {
        let place =
            labyrinth.level.items.iter().position(|it| it.name == before.level.item(slot.item).name)?;
        Some(Slot { item: ItemId(place as u16), ..*slot })
    };
    let has_checkpoint = player.start != Player::home(before, seat, player.chaser);
    let start = match has_checkpoint && admits(labyrinth, player.start.cell, player.mover()) {
        true => player.start,
        false => Player::home(labyrinth, seat, player.chaser),
    };
    // More or fewer lives in the data count at once, but take nobody's last.
    let lives = player
        .lives
        .saturating_add(labyrinth.level.tuning().lives)
        .saturating_sub(before.level.tuning().lives);
    let carried = Player {
        inventory: player.inventory.iter().filter_map(slot).collect(),
        lives: lives.max(player.lives.min(1)) * u8::from(player.lives > 0),
        start,
        ..player.clone()
    };
    let motion = if admits(labyrinth, motion.cell, player.mover()) { motion } else { Motion::at(start) };
    (*board.player_mut(orb)?, *board.motion_mut(orb)?) = (carried, motion);
    Some(())
}

fn admits(labyrinth: &Labyrinth, cell: Pos, mover: Mover) -> bool {
    let own = if mover == Mover::Orb { Admits::Orbs } else { Admits::Monsters };
    labyrinth.extent().contains(cell) && [Admits::Everyone, own].contains(&labyrinth.block(cell).kind.admits)
}
