//! What the head-up display shows of a maze match.

use std::rc::Rc;

use nalgebra::Vector2;
use specs::prelude::*;

use super::MazeStage;
use super::cast::look;
use crate::content::{Action, Admits, ItemId, Medal, Rgb, Status};
use crate::maze::{Labyrinth, Life, Monster, Motion, Mover, Pilot, Player};
use crate::scene::Outlook;
use crate::scene::{Figure, Standing};
use crate::sim::{Directory, Mode, SubjectId, Tick};
use crate::world::{Direction, Extent, Pos};

/// The most cells along a side of the map.
const MAP_SIDE: i32 = 29;
/// Without radar, the map shows monsters this many cells away.
const MAP_SIGHT: f32 = 7.0;
/// An item that was found is explained for this long.
const FOUND_SECONDS: f32 = 3.5;

pub struct MazeHud {
    pub score: u32,
    /// Absent where they are unlimited.
    pub lives: Option<u8>,
    /// On the LAN, everyone who has had a seat, the best first.
    pub standings: Vec<Standing>,
    /// What is left of a contest's time.
    pub time_left: Option<Tick>,
    /// Alone: the time so far, and the best medal that can still be had.
    pub race: Option<(Tick, Option<Medal>)>,
    pub chaser: bool,
    pub color: Rgb,
    pub pellets_left: u32,
    pub pellets: u32,
    /// Counted from zero.
    pub floor: usize,
    pub pellets_by_floor: Vec<u32>,
    /// From 0 to 1; a replay does not know it.
    pub stamina: Option<f32>,
    pub inventory: Vec<HudSlot>,
    pub hand: usize,
    /// With the seconds left.
    pub statuses: Vec<(Status, f32)>,
    pub found: Option<HudSlot>,
    /// The item that would open the cell ahead, if the orb lacks it.
    pub lacking: Option<String>,
    /// From 1 down to 0 while the orb is dying.
    pub hurt: f32,
    pub map: Map,
    pub outlook: Option<Outlook>,
}

pub struct HudSlot {
    pub title: String,
    pub about: String,
    pub count: u16,
    pub color: Rgb,
    pub figure: Option<Rc<Figure>>,
}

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

impl MazeStage {
    pub(super) fn display(&self, world: &World) -> Option<MazeHud> {
        let (labyrinth, now) = (world.read_resource::<Labyrinth>(), *world.read_resource::<Tick>());
        let (players, motions) = (world.read_storage::<Player>(), world.read_storage::<Motion>());
        let (ids, own) = (
            world.read_storage::<SubjectId>(),
            world.read_resource::<Directory>().entity(self.cast.spotlight.followed)?,
        );
        let (player, motion, solo) = (players.get(own)?, motions.get(own)?, labyrinth.mode == Mode::Solo);
        let standing = |(&id, it): (&SubjectId, &Player)| Standing {
            name: it.seat.name.clone(),
            color: look(&self.level, it, id).1,
            result: it.score.to_string(),
            deaths: it.deaths,
            own: id == self.cast.spotlight.followed,
            lit: labyrinth.mode == Mode::Chase && !it.chaser,
        };
        let mut seated: Vec<_> =
            (&ids, &players).join().filter(|it| !solo && !it.1.seat.name.is_empty()).collect();
        seated.sort_by_key(|it| std::cmp::Reverse(it.1.score));
        let statuses = player.statuses.keys().map(|&status| (status, player.seconds_of(status, now)));
        Some(MazeHud {
            score: player.score,
            lives: solo.then_some(player.lives),
            standings: seated.into_iter().map(standing).collect(),
            chaser: player.chaser,
            race: solo.then(|| (now, Medal::earned(self.level.medals, now.seconds()))),
            outlook: Outlook::of(&self.level, now),
            time_left: labyrinth.deadline().map(|deadline| Tick(deadline.0.saturating_sub(now.0))),
            color: look(&self.level, player, self.cast.spotlight.followed).1,
            pellets_left: labyrinth.pellets_left(),
            pellets: self.level.pellets,
            floor: motion.cell.y as usize,
            pellets_by_floor: labyrinth.pellets_by_floor.clone(),
            stamina: world.read_storage::<Pilot>().get(own).map(Pilot::stamina),
            inventory: player.inventory.iter().map(|slot| self.slot(slot.item, slot.count)).collect(),
            hand: player.hand(),
            statuses: statuses.filter(|it| it.1 > 0.0).collect(),
            found: self
                .found
                .filter(|it| it.1.seconds_until(now) < FOUND_SECONDS)
                .map(|it| self.slot(it.0, 1)),
            lacking: lacking(&labyrinth, player, motion),
            hurt: match player.life {
                Life::Dying { until } => {
                    now.seconds_until(until) / self.level.tuning().dying_seconds.max(0.01)
                        * *self.rig.tuning().flashes
                }
                _ => 0.0,
            },
            map: map(world, &labyrinth, motion, player.has(Status::Radar, now)),
        })
    }

    /// The ways up and down that the orb could take from where it is.
    pub(super) fn ways_up_and_down(&self, world: &World) -> Vec<Action> {
        let (labyrinth, cell) = (world.read_resource::<Labyrinth>(), self.cast.cell());
        let open = |way| {
            labyrinth.pull(cell, Mover::Orb).is_none() && labyrinth.step(cell, way, Mover::Orb).is_some()
        };
        let ways = [(Direction::Up, Action::Climb), (Direction::Down, Action::Descend)];
        ways.into_iter().filter(|it| open(it.0)).map(|it| it.1).collect()
    }

    fn slot(&self, id: ItemId, count: u16) -> HudSlot {
        let item = self.level.item(id);
        let figure = item.kind.model.as_ref().and_then(|model| self.wardrobe.figure(model)).cloned();
        HudSlot {
            title: item.title().to_owned(),
            about: item.kind.about.clone(),
            count,
            color: item.kind.color,
            figure,
        }
    }
}

fn lacking(labyrinth: &Labyrinth, player: &Player, orb: &Motion) -> Option<String> {
    let (level, tool) =
        (&labyrinth.level, &labyrinth.block(orb.cell + orb.facing.vector()).kind.opens.as_ref()?.with);
    let has_one = player.inventory.iter().any(|slot| level.item(slot.item).kind.opens(tool));
    level.items.iter().find(|item| !has_one && item.kind.opens(tool)).map(|item| item.title().to_owned())
}

fn map(world: &World, labyrinth: &Labyrinth, orb: &Motion, radar: bool) -> Map {
    let (level, floor) = (labyrinth.extent().0, orb.cell.y);
    let size = level.xz().inf(&Vector2::repeat(MAP_SIDE));
    let corner = (orb.cell.xz() - size / 2).inf(&(level.xz() - size)).sup(&Vector2::zeros());
    let window = Extent::new(size.x, 1, size.y).cells();
    let cells: Vec<Marker> =
        window.map(|at| marker(labyrinth, at + Pos::new(corner.x, floor, corner.y))).collect();
    let place = |position: crate::scene::Vec3| position.xz() - corner.cast();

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
        beyond: pellets
            .min_by_key(|cell| (cell - orb.cell).abs().sum())
            .map(|cell| place(crate::scene::foot(cell))),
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
