//! What the map shows of the floor around an orb.

use nalgebra::Vector2;
use specs::prelude::*;

use super::cast::look;
use crate::content::{Admits, Rgb};
use crate::maze::{Labyrinth, Monster, Motion, Mover, Player};
use crate::scene::{Vec3, foot};
use crate::sim::SubjectId;
use crate::world::{Direction, Extent, Pos};

/// The most cells along a side of the map.
const MAP_SIDE: i32 = 29;
/// Without radar, the map shows monsters this many cells away.
const MAP_SIGHT: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Nothing,
    Floor,
    Wall,
    Pellet,
    Item(Rgb),
    Up,
    Down,
    Danger,
}

/// The floor around the orb, with north up. Positions count in cells from its corner.
pub struct Map {
    pub size: Vector2<i32>,
    /// Row by row.
    pub cells: Vec<Marker>,
    pub orb: (Vector2<f32>, Direction),
    /// Monsters and other players.
    pub others: Vec<(Vector2<f32>, Rgb)>,
    /// The nearest pellet of this floor, if none is on the map.
    pub beyond: Option<Vector2<f32>>,
}

pub(super) fn map(world: &World, labyrinth: &Labyrinth, orb: &Motion, radar: bool) -> Map {
    let (level, floor) = (labyrinth.extent().0, orb.cell.y);
    let size = level.xz().inf(&Vector2::repeat(MAP_SIDE));
    let corner = (orb.cell.xz() - size / 2).inf(&(level.xz() - size)).sup(&Vector2::zeros());
    let window = Extent::new(size.x, 1, size.y).cells();
    let cells: Vec<Marker> =
        window.map(|at| marker(labyrinth, at + Pos::new(corner.x, floor, corner.y))).collect();
    let place = |position: Vec3| position.xz() - corner.cast();

    let (monsters, motions) = (world.read_storage::<Monster>(), world.read_storage::<Motion>());
    let shows = |motion: &Motion| {
        motion.cell.y == floor && (radar || (motion.position() - orb.position()).norm() <= MAP_SIGHT)
    };
    let monsters = (&monsters, &motions).join().filter(|it| !it.0.is_caught() && shows(it.1));
    let color = |monster: &Monster| labyrinth.level.monsters[usize::from(monster.index)].kind.color;

    let (ids, players) = (world.read_storage::<SubjectId>(), world.read_storage::<Player>());
    let orbs = (&ids, &players, &motions)
        .join()
        .filter(|it| it.1.is_alive() && it.2.cell.y == floor && !std::ptr::eq(it.2, orb));
    let orbs = orbs.map(|(&id, player, motion)| (motion, look(&labyrinth.level, player, id).1));

    let lost = labyrinth.pellets_by_floor[floor as usize] > 0 && !cells.contains(&Marker::Pellet);
    let whole_floor = labyrinth.extent().between(Pos::new(0, floor, 0), Pos::new(level.x, floor, level.z));
    let pellets = whole_floor
        .take_while(|_| lost)
        .filter(|&cell| labyrinth.item(cell).is_some_and(|item| item.kind.pellet));
    Map {
        beyond: pellets.min_by_key(|cell| (cell - orb.cell).abs().sum()).map(|cell| place(foot(cell))),
        others: monsters
            .map(|(monster, motion)| (motion, color(monster)))
            .chain(orbs)
            .map(|it| (place(it.0.position()), it.1))
            .collect(),
        orb: (place(orb.position()), orb.facing),
        size,
        cells,
    }
}

/// The map goes by looks, so it gives away neither false nor unseen walls.
fn marker(labyrinth: &Labyrinth, cell: Pos) -> Marker {
    let (kind, below) = (&labyrinth.block(cell).kind, &labyrinth.block(cell - Pos::y()).kind);
    let closed = matches!(kind.admits, Admits::Nobody | Admits::Monsters)
        && (kind.look.model.is_some() || kind.look.floor.is_none());
    let shaft = |way| {
        let next = labyrinth.step(cell, way, Mover::Orb).filter(|_| !labyrinth.level.gravity);
        next.is_some_and(|next| labyrinth.graph(Mover::Orb).exit_count(labyrinth.node(next)) <= 2)
    };
    match labyrinth.item(cell).map(|item| &item.kind) {
        _ if kind.look.block || closed => Marker::Wall,
        None if shaft(Direction::Up) => Marker::Up,
        None if shaft(Direction::Down) => Marker::Down,
        Some(item) if item.pellet => Marker::Pellet,
        _ if kind.ladder || kind.updraft => Marker::Up,
        _ if below.ladder && !kind.floor => Marker::Down,
        _ if kind.deadly => Marker::Danger,
        Some(item) if !item.effects.is_empty() => Marker::Item(item.color),
        _ if labyrinth.has_ground(cell) => Marker::Floor,
        _ => Marker::Nothing,
    }
}
