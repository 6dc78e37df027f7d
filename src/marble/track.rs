//! The course as it stands now, with its clock.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use super::{Body, Player, RADIUS, Routes, Soundness, Vec3};
use crate::content::{Behaviour, Course, Ground};
use crate::sim::{Mode, Outcome, SubjectId, Tick};
use crate::world::{Direction, Field, GroundId, Spot, Tile, spot, spots};

/// A ball is lost once it is this many tiles under all the ground near the rest of its flight,
/// which is looked at so many times, this many seconds apart.
const DEPTH: f32 = 2.0;
const MOMENTS: u8 = 28;
const MOMENT: f32 = 0.25;

pub struct Track {
    pub course: Arc<Course>,
    pub mode: Mode,
    pub field: Field,
    /// The tick on which the clock starts, and the balls with it.
    pub go: Tick,
    /// Ticks on everyone's clock, beyond the course's own.
    pub bonus: u32,
    pub taken: BTreeSet<u16>,
    /// The tiles that are not whole, by index.
    pub unsound: BTreeMap<usize, Soundness>,
    pub stunned: Tick,
    pub outcome: Outcome,
    /// Each by the index of its tile.
    items: BTreeMap<usize, u16>,
    unrestful: BTreeSet<usize>,
    routes: OnceLock<Routes>,
}

impl Track {
    pub fn new(course: Arc<Course>, mode: Mode) -> Self {
        let (tuning, mut field) = (course.tuning(), course.field.clone());
        let gone = course.field.tiles().filter(|it| course.ground(it.1.ground).kind.gone);
        gone.for_each(|it| field.set(it.0, None));
        let machines = course.things.iter().filter(|it| it.kind.behaviour.is_machine());
        let danger = machines.flat_map(|it| {
            let (ahead, right) = (it.facing.vector().xz(), it.facing.turned(1).vector().xz());
            let reach = it.kind.reach.ceil() as i32;
            let [one, other] = match it.kind.behaviour {
                Behaviour::Hammer => [-1, 1].map(|sign| it.spot + (right * (reach + 1) + ahead) * sign),
                Behaviour::Fan => [it.spot - right, it.spot + right + ahead * reach],
                _ => [it.spot; 2],
            };
            spots(one.inf(&other), one.sup(&other))
        });
        let pads = course.pickups.iter().filter(|it| it.link.is_some()).map(|it| it.spot);
        Self {
            go: Tick(0).after(if mode == Mode::Solo {
                tuning.ready_seconds
            } else {
                tuning.lan_ready_seconds
            }),
            items: (0..)
                .zip(&course.pickups)
                .filter_map(|(id, it)| Some((field.index(it.spot)?, id)))
                .collect(),
            unrestful: danger.chain(pads).filter_map(|spot| field.index(spot)).collect(),
            bonus: 0,
            taken: BTreeSet::new(),
            unsound: BTreeMap::new(),
            stunned: Tick(0),
            outcome: Outcome::Running,
            routes: OnceLock::new(),
            course,
            mode,
            field,
        }
    }

    pub fn routes(&self) -> &Routes {
        self.routes.get_or_init(|| Routes::new(&self.course))
    }

    /// When a player's time runs out, or with none, when everyone's first does.
    pub fn deadline(&self, player: Option<&Player>) -> Tick {
        self.go.after(self.course.seconds).plus(self.bonus).plus(player.map_or(0, |player| player.bonus))
    }

    pub fn ground(&self, spot: Spot) -> Option<&Ground> {
        Some(self.course.ground(self.field.get(spot)?.ground))
    }

    /// The item that is still on a tile.
    pub fn item(&self, spot: Spot) -> Option<u16> {
        self.items.get(&self.field.index(spot)?).copied().filter(|item| !self.taken.contains(item))
    }

    pub fn soundness(&self, spot: Spot) -> Soundness {
        self.field.index(spot).and_then(|index| self.unsound.get(&index).copied()).unwrap_or(Soundness::Whole)
    }

    pub fn set_soundness(&mut self, spot: Spot, soundness: Soundness) -> Option<()> {
        let (index, drawn) = (self.field.index(spot)?, *self.course.field.get(spot)?);
        let ground = if let Soundness::Turned(ground) = soundness { GroundId(ground) } else { drawn.ground };
        let is_there =
            soundness != Soundness::Gone && !self.course.grounds.get(usize::from(ground.0))?.kind.gone;
        let tile = is_there.then_some(Tile { ground, ..drawn });
        if tile.as_ref() != self.field.get(spot) {
            self.field.set(spot, tile);
        }
        match soundness {
            Soundness::Whole => self.unsound.remove(&index),
            _ => self.unsound.insert(index, soundness),
        };
        Some(())
    }

    /// Whether a ball can be put on a tile and stay there unharmed.
    pub fn is_restful(&self, spot: Spot) -> bool {
        self.field
            .get(spot)
            .is_some_and(|tile| tile.is_level() && self.course.ground(tile.ground).kind.is_calm())
            && self.field.index(spot).is_some_and(|index| !self.unrestful.contains(&index))
    }

    /// The centre of a ball that lies on a tile.
    pub fn resting(&self, spot: Spot) -> Option<Vec3> {
        let field = if self.field.get(spot).is_some() { &self.field } else { &self.course.field };
        let (top, tile) = (field.top(spot)?, field.get(spot)?);
        let steepest = tile.faces(spot).iter().map(|face| crate::world::normal(face).y).fold(1.0, f32::min);
        Some(top + Vec3::y() * (RADIUS / steepest))
    }

    /// Whether a ball's centre is inside the ground.
    pub fn buries(&self, position: Vec3) -> bool {
        self.field.at(position.xz()).is_some_and(|ground| position.y < ground.0)
    }

    /// Whether a ball has fallen past everything that it could still land on.
    pub fn has_lost(&self, &Body { position, velocity, .. }: &Body) -> bool {
        if let Some((ground, _)) = self.field.at(position.xz()) {
            return position.y < ground;
        }
        let decks = || {
            self.course
                .things
                .iter()
                .filter(|it| it.kind.behaviour == Behaviour::Platform)
                .flat_map(|it| &it.path)
        };
        let is_above_something = |at: Vec3| {
            let here = Field::patch(spot(at.xz().map(|it| it.clamp(-1e6, 1e6))));
            let near = spots(here.add_scalar(-1), here.add_scalar(1))
                .filter_map(|it| Some(self.field.patch_heights(it)?.0));
            let decks = decks().filter(|stop| (*stop - at).xz().norm() < 24.0).map(|stop| stop.y);
            near.chain(decks).any(|lowest| at.y >= lowest - DEPTH)
        };
        let gravity = *self.course.tuning().gravity;
        let mut flight = (0..MOMENTS)
            .map(|moment| f32::from(moment) * MOMENT)
            .map(|it| position + (velocity - Vec3::y() * (gravity * it / 2.0)) * it);
        velocity.y < 0.0 && !flight.any(is_above_something)
    }

    /// Where the camera looks at first: as the course says, or else along the way to the goal.
    pub fn facing(&self) -> Direction {
        self.course.facing.unwrap_or_else(|| {
            let ahead =
                self.routes().way(self.course.start).take(4).last().map_or(self.course.start, |it| it.0);
            let along = |way: &Direction| way.vector().xz().dot(&(ahead - self.course.start));
            Direction::LEVEL.into_iter().rev().max_by_key(along).unwrap_or_default()
        })
    }

    /// For each seat: the start, then the level tiles joined to it, abreast before behind and never ahead.
    /// Where there are too few, seats share them.
    pub fn starts(&self) -> Vec<Spot> {
        let (start, mut found) = (self.course.start, vec![self.course.start]);
        if self.mode == Mode::Solo {
            return found;
        }
        for next in 0..8 * SubjectId::MOST_SEATS {
            let Some(&from) = found.get(next) else { break };
            for way in
                Direction::LEVEL.into_iter().filter(|&way| self.field.rise(from, way) == Some([0.0; 2]))
            {
                let to = from + way.vector().xz();
                let is_free =
                    self.course.gate_at(to).is_none() && self.course.things.iter().all(|it| it.spot != to);
                found.extend((self.is_restful(to) && is_free && !found.contains(&to)).then_some(to));
            }
        }
        let ahead = self.facing().vector().xz();
        let cost = |spot| self.routes().cost(spot).unwrap_or(u32::MAX);
        found
            .retain(|&spot| (spot - start).dot(&ahead) <= 0 && cost(spot) >= cost(start).saturating_sub(100));
        found.sort_by_key(|&spot| {
            let (along, off) = ((spot - start).dot(&ahead), (spot - start).abs().sum());
            off + along.abs() * 3
        });
        found.into_iter().cycle().take(SubjectId::MOST_SEATS).collect()
    }
}
