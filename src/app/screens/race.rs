//! What playing a course alone adds to a match: the ghost, the best time, and the medal.

use std::fs::File;
use std::sync::Arc;

use anyhow::Result;

use super::Shared;
use super::choices::Fact;
use super::records::at_speed;
use crate::content::{Course, GameSpeed, Medal, Texts};
use crate::game::{Ghost, Record, Records, Report};
use crate::sim::{Tick, stopwatch};
use crate::ui::medal_key;

pub struct Race {
    course: Arc<Course>,
    /// Before this run.
    best: Option<Record>,
    pub ghost: Option<Arc<Ghost>>,
}

impl Race {
    pub fn new(course: Arc<Course>, shared: &mut Shared) -> Self {
        let best =
            shared.records.as_ref().and_then(|records| records.best(course.fingerprint(), shared.speed()));
        let given = shared.options.ghost.clone().filter(|ghost| ghost.is_of(&course));
        let ghost = given.or_else(|| shared.mention(best.as_ref()?.ghost()).map(Arc::new));
        Self { course, best: best.filter(|it| it.replay.exists()), ghost }
    }

    /// Goes on with a changed course, and says whether times on it are the same as before.
    pub fn follow(&mut self, course: &Arc<Course>) -> bool {
        let is_same =
            std::mem::replace(&mut self.course, course.clone()).fingerprint() == course.fingerprint();
        self.best = self.best.take().filter(|_| is_same);
        is_same
    }

    pub fn submit(
        &self,
        report: &Report,
        speed: GameSpeed,
        replay: &mut File,
        records: &Records,
    ) -> Result<()> {
        time(report).map_or(Ok(()), |time| records.offer(&self.course, time, speed, replay))
    }

    /// The key of the results' title, their medal and their facts.
    pub fn results(
        &self,
        report: &Report,
        counts: bool,
        speed: GameSpeed,
        texts: &Texts,
    ) -> (String, Option<Medal>, Vec<Fact>) {
        let (player, best) = (&report.players[0], self.best.as_ref());
        let is_best = counts
            && time(report)
                .is_some_and(|time| best.is_none_or(|best| time < best.time || speed > best.speed));
        let label = if is_best { "result_record" } else { "result_time" };
        let mut facts: Vec<Fact> =
            player.time.iter().map(|&time| (label.into(), at_speed(stopwatch(time), speed, texts))).collect();
        facts.extend(best.map(|best| {
            let label = if is_best { "result_old_best" } else { "result_best" };
            (label.into(), at_speed(stopwatch(best.time.seconds()), best.speed, texts))
        }));
        facts.extend(next_medal(player, self.course.medals));
        facts.extend([
            ("result_score".into(), player.score.to_string()),
            ("result_falls".into(), player.deaths.to_string()),
        ]);
        let title = match (player.medal, player.time) {
            (Some(medal), _) => medal_key(medal) + "_won",
            (None, Some(_)) => "result_goal".into(),
            (None, None) => "time_up".into(),
        };
        (title, player.medal, facts)
    }
}

fn time(report: &Report) -> Option<Tick> {
    report.players.first()?.time.map(Tick::at)
}

/// The time that the next better medal needs, for who has finished.
pub fn next_medal(player: &crate::game::PlayerReport, limits: [f32; 3]) -> Option<Fact> {
    let better = *Medal::ALL[..player.medal.map_or(Medal::ALL.len(), |medal| medal as usize)].last()?;
    player.time.map(|_| (medal_key(better) + "_needs", stopwatch(limits[better as usize])))
}
