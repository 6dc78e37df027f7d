//! What the head-up display shows of a match on a course.

use specs::prelude::*;

use super::MarbleStage;
use super::cast::{GHOST, color};
use crate::content::{Medal, Rgb, Status};
use crate::marble::{Fate, Life, Motion, Player, Track};
use crate::scene::{Outlook, Standing};
use crate::sim::{Directory, Mode, SubjectId, Tick, stopwatch};

/// A gain of time is shown for this many seconds.
const GAIN_SECONDS: f32 = 1.5;

/// Times are in seconds.
pub struct MarbleHud {
    pub title: String,
    /// Since the clock started; less than zero before that.
    pub elapsed: f32,
    pub left: f32,
    pub gained: Option<f32>,
    /// The best medal that can still be had, and the time that it needs.
    pub medal: Option<(Medal, f32)>,
    /// The ghost's, if it arrived.
    pub ghost_time: Option<f32>,
    pub score: u32,
    /// How far along the course each ball is, from 0 to 1. The followed one comes last.
    pub progress: Vec<(f32, Rgb)>,
    pub standings: Vec<Standing>,
    /// With the seconds left.
    pub statuses: Vec<(Status, f32)>,
    /// The key of a text on what has become of the ball.
    pub news: Option<&'static str>,
    /// From 1 down to 0 after the ball has been destroyed.
    pub hurt: f32,
    pub outlook: Option<Outlook>,
    /// In open country, the tiles from the ball to the goal: to the right on the screen, and down it.
    pub to_goal: Option<[f32; 2]>,
}

impl MarbleStage {
    fn to_goal(&self, world: &World, ball: SubjectId) -> Option<[f32; 2]> {
        self.course.living.as_ref()?.world?;
        let at =
            world.read_storage::<Motion>().get(world.fetch::<Directory>().entity(ball)?)?.position().xz();
        let tiles = self.course.gates.iter().filter(|it| it.goal).flat_map(|it| &it.tiles);
        let off =
            tiles.map(|spot| spot.cast().add_scalar(0.5) - at).min_by_key(|off| off.norm().to_bits())?;
        let right = self.rig.camera().right().xz();
        Some([off.dot(&right), right.perp(&off)])
    }

    pub(super) fn display(&self, world: &World) -> Option<MarbleHud> {
        let (track, now, me) = (world.fetch::<Track>(), *world.fetch::<Tick>(), self.cast.spotlight.followed);
        let (ids, players) = (world.read_storage::<SubjectId>(), world.read_storage::<Player>());
        let (course, player) = (&*self.course, players.get(world.fetch::<Directory>().entity(me)?)?);
        let end = player.time.map_or(now.min(track.deadline(Some(player))), |time| track.go.plus(time));
        let elapsed = end.seconds() - track.go.seconds();

        let mut field: Vec<_> = (&ids, &players).join().filter(|it| !it.1.seat.name.is_empty()).collect();
        field.sort_by_key(|(id, it)| {
            (it.time.unwrap_or(u32::MAX), it.life == Life::Absent, (self.cast.progress(**id) * -1e4) as i32)
        });
        let standing = |&(&id, it): &(&SubjectId, &Player)| Standing {
            name: it.seat.name.clone(),
            color: color(course, it),
            result: it.time.map_or_else(
                || {
                    if it.life == Life::Absent {
                        "–".to_owned()
                    } else {
                        format!("{:.0}%", self.cast.progress(id) * 100.0)
                    }
                },
                |time| stopwatch(Tick(time).seconds()),
            ),
            deaths: 0,
            own: id == me,
            lit: it.time.is_some(),
        };
        let others =
            field.iter().filter(|it| *it.0 != me && it.1.life != Life::Absent).map(|it| (*it.0, it.1));
        let balls = others
            .chain([(me, player)])
            .map(|(id, it)| (it.time.map_or(self.cast.progress(id), |_| 1.0), color(course, it)));
        let statuses = player.statuses.iter().map(|(&status, &until)| (status, now.seconds_until(until)));
        Some(MarbleHud {
            title: course.heading.title.clone(),
            elapsed,
            outlook: Outlook::of(course, now),
            to_goal: self.to_goal(world, me).filter(|_| player.time.is_none()),
            left: if track.mode == Mode::Coop { now } else { end }
                .max(track.go)
                .seconds_until(track.deadline(Some(player))),
            gained: self
                .gained
                .filter(|it| it.1.seconds_until(now) < GAIN_SECONDS)
                .map(|it| Tick(it.0).seconds()),
            medal: course.medal(elapsed).map(|medal| (medal, course.medals[medal as usize])),
            ghost_time: self.cast.ghost.as_ref().and_then(|ghost| ghost.time),
            score: player.score,
            progress: self
                .cast
                .ghost_progress()
                .map(|share| (share, GHOST))
                .into_iter()
                .chain(balls)
                .collect(),
            standings: field.iter().filter(|_| track.mode != Mode::Solo).map(standing).collect(),
            statuses: statuses.filter(|it| it.1 > 0.0 && it.0 != Status::Safe).collect(),
            news: match player.life {
                Life::Lost { fate: Fate::Fell, .. } => Some("hud_fell"),
                Life::Lost { fate: Fate::Dissolved, .. } => Some("hud_dissolved"),
                Life::Lost { fate: Fate::Swallowed, .. } => Some("hud_swallowed"),
                Life::Finished if track.outcome != crate::sim::Outcome::Running => None,
                Life::Finished if player.time.is_none() => {
                    Some("time_up").filter(|_| end == track.deadline(Some(player)))
                }
                Life::Finished if track.mode != Mode::Solo && self.own.0 == Some(me) => Some("hud_waiting"),
                _ => None,
            },
            hurt: match player.life {
                Life::Lost { fate: Fate::Dissolved | Fate::Swallowed, until, .. } => {
                    now.seconds_until(until) / course.tuning().return_seconds.max(0.01)
                        * *self.rig.tuning().flashes
                }
                _ => 0.0,
            },
        })
    }
}
