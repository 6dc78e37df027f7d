//! What the head-up display shows of a maze match.

use std::rc::Rc;

use specs::prelude::*;

use super::MazeStage;
use super::cast::look;
use super::map::{Map, map};
use crate::content::{Action, ItemId, Medal, Rgb, Status};
use crate::maze::{Labyrinth, Life, Motion, Mover, Pilot, Player};
use crate::scene::{Figure, Outlook, Standing};
use crate::sim::{Directory, Mode, SubjectId, Tick};
use crate::world::Direction;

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
            time_left: labyrinth.deadline().map(|deadline| deadline.minus(now.0)),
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
