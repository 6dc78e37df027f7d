//! What playing a course alone adds to a match: the ghost, the best time, and the medal.

use std::fs::File;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::Shared;
use super::choices::Fact;
use crate::content::{Course, Medal};
use crate::game::{Controls, Ghost, Live, Record, Records, Report};
use crate::sim::{Tick, stopwatch};
use crate::ui::medal_key;

pub struct Race {
    course: Arc<Course>,
    counts: bool,
    /// Before this run.
    best: Option<Record>,
    /// Where the run is kept if it is the best, and where it is recorded until then.
    entry: Option<(Records, File)>,
    pub ghost: Option<Arc<Ghost>>,
}

impl Race {
    /// Only a person's run counts, and only with all the course's creatures.
    pub fn new(course: Arc<Course>, live: &mut dyn Live, shared: &mut Shared, is_trial: bool) -> Self {
        let counts =
            !is_trial && shared.options.controls == Controls::Person && shared.options.monsters.is_none();
        let best = shared.records.as_ref().and_then(|records| records.best(course.fingerprint()));
        let enter = |records: Records| -> Result<_> {
            let file = tempfile::tempfile().context("this run cannot be kept as a best time")?;
            live.record_into(file.try_clone()?, &std::env::temp_dir())?;
            Ok((records, file))
        };
        let entry =
            shared.records.clone().filter(|_| counts).map(enter).and_then(|entry| shared.mention(entry));
        let given = shared.options.ghost.clone().filter(|ghost| ghost.is_of(&course));
        let ghost = given.or_else(|| shared.mention(Ghost::open(&best.as_ref()?.replay)).map(Arc::new));
        Self { course, counts, best, entry, ghost }
    }

    /// A run counts only under the conditions that it began with.
    pub fn follow(&mut self, course: &Arc<Course>) {
        if course.fingerprint() != self.course.fingerprint() {
            (self.counts, self.best, self.entry) = (false, None, None);
        }
        self.course = course.clone();
    }

    /// Call this once the match's replay is finished.
    pub fn submit(&mut self, report: &Report) -> Result<()> {
        let (Some((records, mut file)), Some(time)) = (self.entry.take(), time(report)) else {
            return Ok(());
        };
        records.offer(&self.course, time, &mut file)
    }

    /// The key of the results' title, their medal and their facts.
    pub fn results(&self, report: &Report) -> (String, Option<Medal>, Vec<Fact>) {
        let (player, best) = (&report.players[0], self.best.as_ref().map(|best| best.time));
        let is_best = self.counts && time(report).is_some_and(|time| best.is_none_or(|best| time < best));
        let label = if is_best { "result_record" } else { "result_time" };
        let mut facts: Vec<Fact> = player.time.iter().map(|&time| (label.into(), stopwatch(time))).collect();
        facts.extend(best.map(|best| {
            (if is_best { "result_old_best" } else { "result_best" }.into(), stopwatch(best.seconds()))
        }));
        let better = Medal::ALL[..player.medal.map_or(Medal::ALL.len(), |medal| medal as usize)]
            .last()
            .filter(|_| player.time.is_some());
        facts.extend(
            better.map(|&medal| (medal_key(medal) + "_needs", stopwatch(self.course.medals[medal as usize]))),
        );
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
