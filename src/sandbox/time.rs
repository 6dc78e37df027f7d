//! A world's own time passes, on every machine alike: the clock moves, and the rules or Life take their steps.

use specs::prelude::*;

use super::Globe;
use super::job::Job;
use crate::sim::{Beat, Tick};
use crate::world::rules::{Engine, Occasion};

/// Between two steps, the engine works the next one out on other threads.
#[derive(Default)]
pub struct Pass(Job<Engine>);

impl<'a> System<'a> for Pass {
    type SystemData = (WriteExpect<'a, Globe>, ReadExpect<'a, Beat>);

    fn run(&mut self, (mut globe, beat): Self::SystemData) {
        if *beat == Beat::Masters {
            return;
        } else if globe.level.is_life {
            // Here the age counts sixtieths of a generation.
            let (before, second) = (globe.land.ledger.age, u64::from(Tick::PER_SECOND));
            globe.land.ledger.age = before.saturating_add(globe.pace.generations().into());
            return (before / second..globe.land.ledger.age / second).for_each(|_| globe.step_life());
        }
        if globe.is_beat() {
            self.step(&mut globe);
        } else if self.0.is_idle() {
            self.prepare(&globe, Engine::new(globe.level.nature.book.clone()));
        }
        let (ticks, day) = (globe.pace.ticks(), globe.day());
        let ledger = &mut globe.land.ledger;
        (ledger.age, ledger.clock) =
            (ledger.age.saturating_add(ticks), (ledger.clock % day + ticks as u32) % day);
    }
}

impl Pass {
    fn step(&mut self, globe: &mut Globe) {
        let (book, facts) =
            (globe.level.nature.book.clone(), globe.level.nature.facts_under(globe.conditions()));
        let mut engine = self.0.result().take().unwrap_or_else(|| Engine::new(book.clone()));
        let firings = engine.firings(&globe.land.grid, occasion(globe));
        let land = &mut globe.land;
        land.ledger.arrivals = book.apply(&firings, &mut land.grid, &mut land.progress);
        (land.ledger.steps, land.ledger.facts) = (land.ledger.steps.wrapping_add(1), facts);
        self.prepare(globe, engine);
    }

    fn prepare(&mut self, globe: &Globe, mut engine: Engine) {
        let (grid, occasion) = (globe.land.grid.clone(), occasion(globe));
        self.0 = Job::start(move || {
            engine.prepare(&grid, occasion);
            engine
        });
    }
}

fn occasion(globe: &Globe) -> Occasion {
    let ledger = &globe.land.ledger;
    Occasion { seed: ledger.seed, step: ledger.steps, facts: ledger.facts }
}
