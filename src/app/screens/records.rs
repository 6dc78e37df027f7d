//! The player's best results, as menus and results show them.

use super::Shared;
use crate::content::{GameSpeed, MazeRecord, Texts};
use crate::sim::{Tick, stopwatch};

/// A score or a time, with the speed of the game that it was made in.
#[derive(Clone, Copy)]
pub struct Best<T> {
    pub value: T,
    pub speed: GameSpeed,
}

impl Best<u32> {
    pub fn text(self, texts: &Texts) -> String {
        at_speed(self.value.to_string(), self.speed, texts)
    }
}

/// Marks a result from a game that was slowed down.
pub fn at_speed(result: String, speed: GameSpeed, texts: &Texts) -> String {
    if speed == GameSpeed::FULL { result } else { texts.fill("result_slowed", &[&result, &speed.0]) }
}

impl Shared {
    pub fn speed(&self) -> GameSpeed {
        GameSpeed::of(&self.options.settings)
    }

    /// In the maze with this fingerprint, at the present difficulty and speed.
    pub fn best_score(&self, fingerprint: u64) -> Option<Best<u32>> {
        let scores = self.maze_results(fingerprint, |record| Some(record.score).filter(|&score| score > 0));
        scores.into_iter().max_by_key(|best| (best.value, best.speed))
    }

    /// The same for the time.
    pub fn best_time(&self, fingerprint: u64) -> Option<Best<Tick>> {
        self.maze_results(fingerprint, |record| record.ticks.map(Tick))
            .into_iter()
            .min_by_key(|best| best.value)
    }

    fn maze_results<T>(&self, fingerprint: u64, result: impl Fn(&MazeRecord) -> Option<T>) -> Vec<Best<T>> {
        let records = self.progress.records(fingerprint, self.options.settings.difficulty);
        let results = records.filter_map(|record| Some(Best { value: result(record)?, speed: record.speed }));
        self.speed().comparable(results, |best| best.speed)
    }

    /// What was done on another version of a maze.
    pub fn earlier_in_maze(&self, name: &str, fingerprint: u64) -> Option<String> {
        let record = self.progress.earlier_record(name, fingerprint, self.options.settings.difficulty)?;
        let result = match record.ticks {
            Some(ticks) => {
                self.texts.fill("result_points_in", &[&record.score, &stopwatch(Tick(ticks).seconds())])
            }
            None => self.texts.fill("result_points", &[&record.score]),
        };
        Some(self.earlier(result, record.speed))
    }

    /// The same for a course.
    pub fn earlier_on_course(&self, name: &str, fingerprint: u64) -> Option<String> {
        let record = self.records.as_ref()?.earlier(name, fingerprint)?;
        Some(self.earlier(stopwatch(record.time.seconds()), record.speed))
    }

    fn earlier(&self, result: String, speed: GameSpeed) -> String {
        // A card has room for the speed only on a line of its own.
        let slowed = at_speed(String::new(), speed, &self.texts);
        format!("{}\n{result}\n{}", self.texts.get("result_earlier"), slowed.trim()).trim_end().to_owned()
    }
}
