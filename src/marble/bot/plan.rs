//! The velocity that the bot wants now: along its way, and no faster than lets it take each bend and stop for each danger.

use crate::content::{Behaviour, Thing};
use crate::marble::routes::{Passage, docks};
use crate::marble::{Body, RADIUS, Roller, Track, Vec2, Vec3, machines, unit};
use crate::world::{Direction, Spot, middle, spot, spots};

/// How many tiles of its way it looks at.
const FORESIGHT: usize = 20;
/// The most braking and cornering that it counts on, in tiles a second each second, and the share of a surface's grip.
const FIRMEST: f32 = 13.0;
const TRUST: f32 = 0.6;
/// The radius of its turns in tiles: beside the void or acid, and elsewhere.
const TURNS: (f32, f32) = (1.1, 2.6);
const BOARDING_SPEED: f32 = 4.0;

pub struct Wish {
    pub velocity: Vec2,
    /// Where to and how fast, if it is taking off now.
    pub leap: Option<(Spot, f32)>,
}

pub struct Outlook<'a> {
    pub track: &'a Track,
    pub body: &'a Body,
    pub roller: &'a Roller,
    pub seconds: f32,
}

impl Outlook<'_> {
    pub fn wish(&self) -> Wish {
        let (track, here) = (self.track, self.body.position.xz());
        let only = |velocity| Wish { velocity, leap: None };
        if let Some(index) = self.roller.footing.and_then(|footing| footing.platform) {
            return only(self.ride(&track.course.things[index]));
        }
        let near = spots(spot(here).add_scalar(-1), spot(here).add_scalar(1))
            .filter(|&it| track.routes().cost(it).is_some());
        let Some(first) = near.min_by_key(|&it| ((middle(it) - here).abs().max() * 100.0) as i32) else {
            return only(self.body.velocity.xz());
        };
        let mut way = vec![first];
        let mut beyond = None;
        for (next, passage) in track.routes().way(first).take(FORESIGHT) {
            if passage != Passage::Roll {
                beyond = Some((next, passage));
                break;
            }
            way.push(next);
        }
        let mut points: Vec<Vec2> = way.iter().map(|&it| middle(it)).collect();
        let (mut last_speed, to_last) = (f32::MAX, (points[points.len() - 1] - here).norm());
        match beyond {
            Some((to, Passage::Leap(speed))) if way.len() == 1 => {
                return Wish { velocity: unit(middle(to) - here) * speed, leap: Some((to, speed)) };
            }
            Some((to, Passage::Leap(speed))) => {
                points.extend([1.0, 2.0, 3.0].map(|along| {
                    middle(way[way.len() - 1]) + unit((to - way[way.len() - 1]).cast()) * along
                }));
                last_speed = speed;
            }
            Some((_, Passage::Ride(index, stop))) => {
                let platform = &track.course.things[usize::from(index)];
                let is_there =
                    |later: f32| machines::along_path(platform, self.seconds + later).1 == Some(stop.into());
                let can_board = is_there(to_last / 12.0) && is_there(0.35 + to_last / BOARDING_SPEED);
                if can_board && way.len() == 1 {
                    return only(unit(platform.path[usize::from(stop)].xz() - here) * BOARDING_SPEED);
                }
                last_speed = BOARDING_SPEED * f32::from(can_board);
            }
            Some(_) => last_speed = 6.0,
            None => {}
        }
        let stop = self.danger(&way).map(|at| (at, 0.0));
        let (last, last_speed) = stop.unwrap_or((points.len() - 1, last_speed));
        points.truncate(last + 1);
        let aim = self.aim(&points);
        only(unit(aim - here) * self.speed(&points, last_speed))
    }

    /// Keeps to the middle until the platform is where the way goes on.
    fn ride(&self, platform: &Thing) -> Vec2 {
        let (here, at) =
            (self.body.position.xz(), |later| machines::along_path(platform, self.seconds + later));
        let exits = docks(platform, &self.track.field)
            .into_iter()
            .filter_map(|it| Some((self.track.routes().cost(it.1)?, it.0, it.1)));
        match exits.min_by_key(|exit| exit.0) {
            Some((_, stop, to))
                if [0.0, ((middle(to) - here).norm() - 0.5) / 6.0]
                    .iter()
                    .all(|&it| at(it).1 == Some(stop.into())) =>
            {
                unit(middle(to) - here) * 6.0
            }
            _ => {
                ((at(0.0).0.xz() - here) * 3.0).cap_magnitude(BOARDING_SPEED)
                    + (at(0.02).0 - at(0.0).0).xz() / 0.02
            }
        }
    }

    /// The place on its way to wait at: before a tile that is gone or has turned deadly, or a hammer that would meet it.
    fn danger(&self, way: &[Spot]) -> Option<usize> {
        let (track, here) = (self.track, self.body.position.xz());
        let gap = way.iter().skip(1).position(|&it| track.ground(it).is_none_or(|it| it.kind.deadly));
        let hammers =
            track.course.things.iter().filter(|it| {
                it.kind.behaviour == Behaviour::Hammer && (it.position.xz() - here).norm() < 9.0
            });
        let wait_for = |hammer: &Thing| {
            let (along, reach) =
                (hammer.facing.vector().xz().cast::<f32>(), machines::swing(hammer, 0.0).radius + RADIUS);
            let off = |point: Vec2| point - hammer.position.xz();
            let first = way.iter().position(|&it| {
                off(middle(it)).dot(&along).abs() < reach + 0.3
                    && off(middle(it)).norm() < *hammer.kind.reach + reach
            })?;
            let speed = self.body.velocity.xz().norm();
            let can_stop = off(here).dot(&along).abs() - reach > speed * speed / (4.0 * FIRMEST);
            // Once it has set off, only a plain danger turns it back.
            let margin = if speed < 1.0 { 0.35 } else { 0.05 };
            let is_hit = |later: f32| {
                let covered = [0.75, 1.0].map(|haste| {
                    (speed * later + 4.0 * later * later).min(later * self.roller.speed * 0.9) * haste
                });
                let head = machines::swing(hammer, self.seconds + later).head;
                covered.into_iter().any(|covered| (self.along(way, covered) - head).norm() < reach + margin)
            };
            (can_stop && (0..45u8).any(|step| is_hit(f32::from(step) / 30.0)))
                .then(|| first.saturating_sub(1))
        };
        hammers.filter_map(wait_for).chain(gap).min()
    }

    /// Where the ball's centre would be after so many tiles of its way.
    fn along(&self, way: &[Spot], mut tiles: f32) -> Vec3 {
        let mut at = self.body.position;
        for next in way.iter().skip(1).filter_map(|&it| self.track.resting(it)) {
            let step = (next - at).cap_magnitude(tiles);
            (at, tiles) = (at + step, (tiles - step.norm()).max(0.0));
        }
        at
    }

    /// The farthest of the next few points that it can roll straight at.
    fn aim(&self, points: &[Vec2]) -> Vec2 {
        let (here, field) = (self.body.position.xz(), &self.track.field);
        let is_clear = |to: Vec2| {
            let (way, steps) = (unit(to - here), ((to - here).norm() * 3.0) as u8);
            [-0.4, 0.4].into_iter().all(|side: f32| {
                let height = |step: u8| {
                    let point = here + way * (f32::from(step) / 3.0) + Vec2::new(-way.y, way.x) * side;
                    self.track
                        .ground(spot(point))
                        .filter(|it| !it.kind.deadly)
                        .and(field.at(point))
                        .map(|it| it.0)
                };
                (1..steps).all(|step| {
                    height(step).zip(height(step + 1)).is_some_and(|(before, after)| after - before < 0.3)
                })
            })
        };
        let reach = 1.8 + self.body.velocity.norm() * 0.25;
        let ahead =
            points.iter().skip(2).take_while(|&point| (point - here).norm() < reach && is_clear(*point));
        *ahead.last().unwrap_or(&points[1.min(points.len() - 1)])
    }

    /// Works back from the last point, through the bends and slopes before it.
    fn speed(&self, points: &[Vec2], last_speed: f32) -> f32 {
        let (track, here) = (self.track, self.body.position.xz());
        let gravity = *track.course.tuning().gravity;
        let height = |point: Vec2| track.course.field.top(spot(point)).map(|top| top.y);
        // Its steering lags, so the faster it is, the less of the way is left for braking.
        let (velocity, share) = (self.body.velocity.xz(), 1.0 / (1.0 + self.body.velocity.norm() * 0.05));
        let mut speed = last_speed.min(self.roller.speed * 1.5);
        for at in (1..points.len()).rev() {
            let firmness = track
                .ground(spot(points[at - 1]))
                .map_or(FIRMEST, |it| (*it.kind.grip * gravity * TRUST).min(FIRMEST));
            let behind =
                at.checked_sub(3).map_or(here - unit(velocity) * (3 - at.min(3)) as f32, |it| points[it]);
            let (before, after) = (points[at] - behind, points[(at + 3).min(points.len() - 1)] - points[at]);
            let bend = (unit(after) - unit(before)).norm() * f32::from(at + 2 < points.len());
            let is_brink = |point: &Vec2| {
                Direction::LEVEL
                    .iter()
                    .any(|way| track.ground(spot(*point) + way.vector().xz()).is_none_or(|it| it.kind.deadly))
            };
            let radius =
                if bend > 0.05 && points[at..].iter().take(3).any(is_brink) { TURNS.0 } else { TURNS.1 };
            speed = speed.min((firmness * radius / bend.max(0.01)).sqrt());
            let fall = height(points[at - 1]).zip(height(points[at])).map_or(0.0, |(from, to)| from - to);
            let length = (points[at] - if at == 1 { here } else { points[at - 1] }).norm() * share;
            speed =
                (speed * speed + 2.0 * (firmness * length - fall * gravity * 5.0 / 7.0).max(length)).sqrt();
        }
        let to_last = (points[points.len() - 1] - here).norm();
        if last_speed == 0.0 || points.len() == 1 {
            speed.max(3.0).min(last_speed + to_last * 3.0)
        } else {
            speed
        }
    }
}
