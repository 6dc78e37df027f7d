//! The safest way to the goal from every tile, worked out once: for the bot, the check, and who leads a race.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::{RADIUS, Vec3, machines};
use crate::content::{Behaviour, Course, Thing};
use crate::world::{Direction, Field, Spot, middle, spot, spots};

/// The most that a ball can climb from one tile to the next, in tiles.
const STEEPEST: f32 = 0.9;
/// Costs are in hundredths of a tile of plain ground.
const TILE: f32 = 100.0;
/// What a tile in a gale costs more, in tiles, and the share of a wind that is left once a ball rolls with it.
const GALE_TOLL: f32 = 20.0;
const WIND_SHARE: f32 = 5.0 / 7.0;

/// How a way goes on from a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Passage {
    #[default]
    Roll,
    /// By a catapult or a teleporter.
    Thrown,
    /// At this speed.
    Leap(f32),
    /// On the platform with this place among the things, boarded at this stop.
    Ride(u16, u8),
}

#[derive(Clone, Copy)]
struct Waymark {
    cost: u32,
    next: Option<(Spot, Passage)>,
}

pub struct Routes {
    width: i32,
    marks: Vec<Waymark>,
}

impl Routes {
    /// By the course as it is drawn, as if every tile that is gone would come back.
    pub(super) fn new(course: &Course) -> Self {
        Self::over(course, |spot| course.ground_at(spot).is_some_and(|ground| !ground.kind.deadly))
    }

    /// Rolling over some tiles only.
    pub(super) fn over(course: &Course, is_safe: impl Fn(Spot) -> bool) -> Self {
        let field = &course.field;
        let (links, mut tolls) = (links(course), tolls(course, is_safe));
        let mut marks = vec![Waymark { cost: u32::MAX, next: None }; tolls.len()];
        let goals = course.gates.iter().filter(|gate| gate.goal).flat_map(|gate| &gate.tiles);
        let goals = goals.filter(|&&spot| course.ground_at(spot).is_some_and(|ground| !ground.kind.gone));
        let mut open: BinaryHeap<_> =
            goals.filter_map(|&spot| Some(Reverse((0, field.index(spot)?)))).collect();
        open.iter().for_each(|goal| marks[goal.0.1].cost = 0);
        // Whatever throws a ball lets it roll no further.
        let throwers: Vec<usize> = links
            .values()
            .flatten()
            .filter(|it| it.1 == Passage::Thrown)
            .filter_map(|it| field.index(it.0))
            .collect();
        let pads = course
            .pickups
            .iter()
            .filter(|it| it.link.is_some())
            .filter_map(|it| field.index(it.spot))
            .collect::<Vec<_>>();
        throwers.iter().filter(|index| !pads.contains(index)).for_each(|&index| tolls[index] = None);
        while let Some(Reverse((cost, index))) = open.pop() {
            let to = field.spot(index);
            if cost > marks[index].cost {
                continue;
            }
            let rolls = spots(to.add_scalar(-1), to.add_scalar(1)).filter_map(|from| {
                let toll = tolls[field.index(from)?]?;
                Some((from, Passage::Roll, effort(course, from, to, &tolls)? * toll))
            });
            for (from, passage, tiles) in rolls.chain(links.get(&index).into_iter().flatten().copied()) {
                let (Some(index), cost) = (field.index(from), cost.saturating_add((tiles * TILE) as u32 + 1))
                else {
                    continue;
                };
                if cost < marks[index].cost {
                    marks[index] = Waymark { cost, next: Some((to, passage)) };
                    open.push(Reverse((cost, index)));
                }
            }
        }
        Self { width: field.size().x, marks }
    }

    fn mark(&self, spot: Spot) -> Option<&Waymark> {
        let inside = (0..self.width).contains(&spot.x) && spot.y >= 0;
        self.marks
            .get(inside.then(|| spot.y as usize * self.width as usize + spot.x as usize)?)
            .filter(|it| it.cost < u32::MAX)
    }

    /// How far a tile is from the goal, with its dangers counted in, if there is a way.
    pub fn cost(&self, spot: Spot) -> Option<u32> {
        Some(self.mark(spot)?.cost)
    }

    /// The tiles after one, up to the goal, each with how it is got to.
    pub fn way(&self, from: Spot) -> impl Iterator<Item = (Spot, Passage)> {
        std::iter::successors(Some((from, Passage::Roll)), |at| self.mark(at.0)?.next).skip(1)
    }
}

/// Whether a ball can roll over an edge, if only by dropping off it.
fn is_open(field: &Field, from: Spot, way: Direction) -> bool {
    field.rise(from, way).is_some_and(|[one, other]| one <= 0.0 && other <= 0.0)
}

/// What rolling to a neighbour costs, in tiles. Across a corner, both ways round it must be open.
fn effort(course: &Course, from: Spot, to: Spot, tolls: &[Option<f32>]) -> Option<f32> {
    let (field, off) = (&course.field, to - from);
    let mut ways = Direction::LEVEL.into_iter().filter(|way| way.vector().xz().dot(&off) > 0);
    let is_clear = match (ways.next()?, ways.next()) {
        (way, None) => is_open(field, from, way),
        (one, Some(other)) => [(one, other), (other, one)].into_iter().all(|(first, second)| {
            let corner = from + first.vector().xz();
            is_open(field, from, first)
                && is_open(field, corner, second)
                && field.index(corner).is_some_and(|it| tolls[it].is_some())
        }),
    };
    let (length, ground) = (off.cast::<f32>().norm(), course.ground_at(from).filter(|_| is_clear)?);
    let climb =
        Some((field.get(to)?.centre() - field.get(from)?.centre()) / length).filter(|&it| it <= STEEPEST)?;
    let drives = ground.kind.boosts.or(ground.kind.conveys).map_or(0.0, |speed| *speed);
    let along = ground.facing.vector().xz().cast::<f32>().dot(&off.cast()) / length;
    let slips = f32::from(climb > *ground.kind.grip) * 4.0;
    Some(
        length
            * (1.0 + climb.max(0.0) + (-climb - 1.0).clamp(0.0, 2.0) + slips + drives * (0.08 - 0.1 * along))
                .max(0.5),
    )
}

/// For each tile that a ball can be on, what its dangers multiply the cost of leaving it by.
fn tolls(course: &Course, is_safe: impl Fn(Spot) -> bool) -> Vec<Option<f32>> {
    let field = &course.field;
    let toll = |spot: Spot| {
        let (tile, ground) = (field.get(spot).filter(|_| is_safe(spot))?, course.ground_at(spot)?);
        let danger = |way: Direction| match field.rise(spot, way) {
            Some(rise) if rise[0].min(rise[1]) > 0.0 => 0.3,
            _ if !is_safe(spot + way.vector().xz()) => 1.2,
            Some(rise) if rise[0].max(rise[1]) < 0.0 => 0.6,
            _ => 0.25 * f32::from(!is_safe(spot + way.vector().xz() * 2)),
        };
        let tilt = tile.heights.iter().map(|height| (height - tile.centre()).abs()).fold(0.0, f32::max);
        Some(
            1.0 + Direction::LEVEL.map(danger).iter().sum::<f32>() + *ground.kind.friction * 4.0 + tilt * 1.5,
        )
    };
    let mut tolls: Vec<_> = spots(Spot::zeros(), field.size().add_scalar(-1)).map(toll).collect();
    let fans = course.things.iter().filter(|it| it.kind.behaviour == Behaviour::Fan);
    for fan in fans {
        for index in gale(fan, course).filter_map(|spot| field.index(spot)) {
            tolls[index] = tolls[index].map(|toll| toll + GALE_TOLL);
        }
        if let Some(index) = field.index(fan.spot) {
            tolls[index] = None;
        }
    }
    tolls
}

/// The tiles on which a fan blows without rest, and too hard to steer against.
fn gale(fan: &Thing, course: &Course) -> impl Iterator<Item = Spot> {
    let reach = Spot::repeat(fan.kind.reach.ceil() as i32);
    let is_steady = *fan.kind.period == 0.0;
    spots(fan.spot - reach, fan.spot + reach).filter(move |&spot| {
        let wind = |top: Vec3| machines::wind(fan, 0.0, top + Vec3::y() * RADIUS).norm();
        is_steady && course.field.top(spot).is_some_and(|top| wind(top) * WIND_SHARE > *course.tuning().push)
    })
}

/// The ways that skip tiles, by the index of where they lead: from where, how, and what they cost in tiles.
fn links(course: &Course) -> BTreeMap<usize, Vec<(Spot, Passage, f32)>> {
    let mut links = BTreeMap::<_, Vec<_>>::new();
    let mut add = |from: Spot, to: Spot, passage, per_tile: f32, extra: f32| {
        let cost = (to - from).cast::<f32>().norm() * per_tile + extra;
        course
            .field
            .index(to)
            .into_iter()
            .for_each(|to| links.entry(to).or_default().push((from, passage, cost)));
    };
    course.leaps.iter().for_each(|leap| add(leap.from, leap.to, Passage::Leap(leap.speed), 0.8, 0.0));
    course
        .pickups
        .iter()
        .filter_map(|it| Some((it.spot, it.link?)))
        .for_each(|(from, to)| add(from, to, Passage::Thrown, 0.0, 4.0));
    for (index, thing) in (0..).zip(&course.things) {
        match thing.kind.behaviour {
            Behaviour::Catapult => {
                add(thing.spot, spot(thing.path[thing.path.len() - 1].xz()), Passage::Thrown, 0.5, 4.0)
            }
            Behaviour::Platform => {
                let docks = docks(thing, &course.field);
                for (&(stop, from), &(_, to)) in
                    docks.iter().flat_map(|from| docks.iter().map(move |to| (from, to)))
                {
                    add(from, to, Passage::Ride(index, stop), 2.0, 8.0);
                }
            }
            _ => {}
        }
    }
    links
}

/// For each stop of a platform and each of its sides, the tile nearest the middle that lies flush with it.
pub fn docks(platform: &Thing, field: &Field) -> Vec<(u8, Spot)> {
    let half = platform.size.cast::<f32>() / 2.0;
    let dock = |top: &Vec3, way: Direction| {
        let (out, along) = (way.vector().xz().cast::<f32>(), way.turned(1).vector().xz().cast::<f32>());
        let (beside, span) =
            (top.xz() + out * (half.dot(&out).abs() + 0.5), along * (half.dot(&along).abs() - 0.5));
        let (one, other) = (spot(beside - span), spot(beside + span));
        let is_flush = |&spot: &Spot| {
            field
                .get(spot)
                .is_some_and(|it| it.edge(way.opposite()).iter().all(|it| (it - top.y).abs() < 0.01))
        };
        spots(one.inf(&other), one.sup(&other))
            .filter(is_flush)
            .min_by_key(|&spot| ((middle(spot) - beside).norm() * 10.0) as i32)
    };
    let sides = (0..)
        .zip(&platform.path)
        .flat_map(|(stop, top)| Direction::LEVEL.map(|way| Some((stop, dock(top, way)?))));
    sides.flatten().collect()
}
