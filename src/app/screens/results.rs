//! What a match on this machine leaves behind: its results, its replay, and a best score or time.

use std::fs::File;

use anyhow::{Context, Result};

use super::Shared;
use super::choices::{Choice, Choices, Fact};
use super::play::Purpose;
use super::race::{Race, next_medal};
use super::records::{Best, at_speed};
use crate::app::Options;
use crate::content::{Difficulty, GameSpeed, Level, Maze, MazeRecord, Texts};
use crate::game::{self, Controls, Live, Report, keep_replay};
use crate::sim::{Mode, Outcome, Tick, stopwatch};

pub struct Results {
    pub race: Option<Race>,
    /// It is a person's, alone, with all the level's creatures and on the level as it began.
    counts: bool,
    /// Where the match is recorded, in case the player wants to keep it.
    replay: Option<File>,
    /// As the match began, and the slowest that it has run at.
    difficulty: Difficulty,
    speed: GameSpeed,
    /// In a maze, before this match.
    best_score: Option<Best<u32>>,
    best_time: Option<Best<Tick>>,
}

impl Results {
    pub fn new(live: &mut dyn Live, options: &Options, purpose: Purpose, shared: &mut Shared) -> Self {
        let (level, is_alone) = (live.level(), live.setup().mode == Mode::Solo);
        let is_own = purpose != Purpose::Trial
            && options.controls == Controls::Person
            && !matches!(level, Level::Sandbox(_));
        let mut record = || -> Result<File> {
            let file = tempfile::tempfile().context("this match cannot be kept")?;
            live.record_into(file.try_clone()?, &std::env::temp_dir()).map(|()| file)
        };
        let replay = is_own.then(&mut record).and_then(|file| shared.mention(file));
        let race = if let (Level::Marble(course), true) = (&level, is_alone) {
            Some(Race::new(course.clone(), shared))
        } else {
            None
        };
        let fingerprint = if let Level::Maze(maze) = &level { Some(maze.fingerprint()) } else { None };
        Self {
            race,
            counts: is_own && is_alone && options.monsters.is_none(),
            replay,
            difficulty: options.settings.difficulty,
            speed: GameSpeed::FULL,
            best_score: fingerprint.and_then(|it| shared.best_score(it)),
            best_time: fingerprint.and_then(|it| shared.best_time(it)),
        }
    }

    /// A result counts only under the conditions that the match began with.
    pub fn follow(&mut self, level: &Level) {
        self.counts &= match (&mut self.race, level) {
            (Some(race), Level::Marble(course)) => race.follow(course),
            _ => false,
        };
    }

    /// Call this whenever the match goes on.
    pub fn note_speed(&mut self, speed: GameSpeed) {
        self.speed = self.speed.min(speed);
    }

    /// Call this once the match's replay is finished.
    pub fn submit(&mut self, live: &dyn Live, shared: &mut Shared) -> Result<()> {
        let (level, report) = (live.level(), live.report());
        match (&self.race, &mut self.replay, &shared.records) {
            _ if !self.counts || !live.is_over() => {}
            (Some(race), Some(replay), Some(records)) => race.submit(&report, self.speed, replay, records)?,
            // A maze that was made for this one match has no records.
            (None, ..) if let (Level::Maze(maze), Some(wanted)) = (&level, &level.origin.wanted) => {
                let player = &report.players[0];
                let run = MazeRecord {
                    fingerprint: maze.fingerprint(),
                    difficulty: self.difficulty,
                    speed: self.speed,
                    score: player.score,
                    ticks: player.time.map(|_| report.ticks),
                };
                // A file from elsewhere is no version of the menu's level by that name.
                let is_listed = shared.library.has_level(&wanted.to_string_lossy());
                let name =
                    if is_listed { wanted.as_os_str() } else { wanted.file_name().unwrap_or_default() };
                shared.progress.note(&name.to_string_lossy(), run);
                shared.save();
            }
            _ => {}
        }
        Ok(())
    }

    pub fn keep_replay(&mut self, name: &str, shared: &mut Shared) {
        let (Some(replay), Some(folder)) = (&mut self.replay, shared.folder("replays")) else { return };
        if let Some(file) = shared.mention(keep_replay(replay, &folder, name)) {
            (shared.notice, self.replay) = (Some(shared.texts.fill("world_saved", &[&file.display()])), None);
        }
    }

    /// With the level that comes next, if it offers one.
    pub fn card(&self, live: &dyn Live, purpose: Purpose, shared: &mut Shared) -> (Choices, Option<Level>) {
        let (report, level) = (live.report(), live.level());
        let goes_on = purpose == Purpose::Own
            && (report.outcome == Outcome::Won || self.race.is_some() || report.mode != Mode::Solo);
        let listing = if goes_on { shared.listing() } else { Default::default() };
        let later = listing.iter().skip_while(|it| it.0 != level.name).skip(1);
        let mut later = later.filter(|it| goes_on && it.1.as_ref().is_ok_and(|it| it.kind == level.kind()));
        let next = later.find_map(|it| game::playable(&shared.library, &it.0).ok());
        let next = next
            .or_else(|| (report.outcome == Outcome::Won).then(|| super::endless::after(&level, shared))?);

        let keep = self.replay.as_ref().map(|_| Choice::KeepReplay);
        let mut options: Vec<Choice> = match purpose {
            Purpose::Outing => vec![Choice::World, Choice::Again, Choice::KeepLevel],
            Purpose::Trial => vec![Choice::Edit, Choice::Again],
            Purpose::Own => [Choice::Again].into_iter().chain(keep).chain([Choice::Menu]).collect(),
        };
        next.iter()
            .for_each(|_| options.insert(usize::from(report.outcome != Outcome::Won), Choice::NextLevel));
        let (title, medal, facts) = match (&level, &self.race) {
            (_, Some(race)) => race.results(&report, self.counts, self.speed, &shared.texts),
            (Level::Maze(maze), _) if report.mode == Mode::Solo => (
                if report.outcome == Outcome::Won { "won" } else { "lost" }.to_owned(),
                report.players[0].medal,
                self.maze_facts(maze, &report, &shared.texts),
            ),
            _ => (verdict(&report, shared), None, Vec::new()),
        };
        let mut card = Choices::new(&title, &options);
        (card.medal, card.facts) = (medal, facts);
        (card, next)
    }

    fn maze_facts(&self, maze: &Maze, report: &Report, texts: &Texts) -> Vec<Fact> {
        let (player, left) = (&report.players[0], report.pellets_left.unwrap_or(0));
        let is_best = self.counts && self.best_score.is_some_and(|best| player.score > best.value);
        let time = Tick(report.ticks);
        let is_fastest = self.counts && left == 0 && self.best_time.is_some_and(|best| time < best.value);
        let facts = [
            Some((if is_best { "result_high_score" } else { "result_score" }, player.score.to_string())),
            self.best_score.filter(|_| !is_best).map(|best| ("result_best_score", best.text(texts))),
            Some((
                if is_fastest { "result_record" } else { "result_time" },
                at_speed(stopwatch(time.seconds()), self.speed, texts),
            )),
            (left > 0).then(|| {
                ("result_pellets", format!("{} / {}", maze.pellets.saturating_sub(left), maze.pellets))
            }),
            Some(("result_deaths", player.deaths.to_string())),
        ];
        let facts = facts.into_iter().flatten().map(|(key, value)| (key.to_owned(), value));
        facts.chain(next_medal(player, maze.medals)).collect()
    }
}

/// How a match of several players has ended.
pub fn verdict(report: &Report, shared: &Shared) -> String {
    let key = match (&report.winner, report.outcome, report.mode) {
        (Some(winner), ..) => return shared.texts.fill("result_winner", &[winner]),
        (_, Outcome::Lost, _) => "time_up",
        (_, Outcome::Won, Mode::Coop) => "won",
        (.., Mode::Coop) => "replay_end",
        _ => "result_draw",
    };
    shared.texts.get(key).to_owned()
}
