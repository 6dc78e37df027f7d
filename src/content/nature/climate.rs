//! The weather and the hour of a living maze or course. Both go by the clock alone, so nothing needs to announce them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::kinds::Hour;
use super::{Fact, Nature, SandboxTuning, is_between};
use crate::content::{Name, Number};
use crate::world::rules::PossibleFacts;

const TICKS: f32 = crate::content::TICKS_A_SECOND as f32;
const NOON: f32 = 12.0;

/// How a maze or a course lives: the rules of its cells or surfaces run, under this weather and day. A level that
/// draws a kind with rules lives without this key too.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NatureEntry {
    /// The weathers that follow each other, and then start over. Without any, that of the sandbox's usual terrain.
    pub(in crate::content) weather: Vec<Spell>,
    /// The hour at which the level begins; noon if left out. With this, a `weather` or `day_seconds`, the sky
    /// is the weather's and not the theme's.
    #[schemars(extend("x-first" = 12))]
    hour: Option<Hour>,
    /// Seconds that a whole day and night last. Without it the hour stands still.
    #[schemars(extend("x-first" = 120))]
    day_seconds: Option<Number<10, 86400>>,
    /// Seconds from one step of the rules to the next; a sixth if left out or less.
    #[schemars(extend("x-first" = 1))]
    step_seconds: Option<Number<0, 60>>,
    /// A saved world (`.orb`) beside the level, with as many columns and rows as the drawing, which is laid
    /// over its ground. The world's blocks live on, in place of the level's own rules.
    pub(in crate::content) world: Option<String>,
}

/// One weather, and how long it lasts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::content) struct Spell {
    /// Which weather it is.
    #[schemars(extend("x-names" = "weathers"))]
    pub kind: Name,
    /// How long it lasts.
    #[schemars(extend("x-first" = 20))]
    seconds: Number<1, 3600>,
}

/// The weather and the hour at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    /// A place in the list of weathers.
    pub weather: u16,
    pub hour: f32,
}

#[derive(Clone, Debug)]
pub struct Climate {
    /// Whether it is drawn in place of the theme's sky.
    pub has_sky: bool,
    /// The ticks from one step of the rules to the next.
    pub beat: u32,
    /// Each weather with its ticks; never empty.
    pub spells: Vec<(u16, u32)>,
    pub first_hour: f32,
    /// In ticks.
    pub day: Option<u32>,
    night: [f32; 2],
}

impl Climate {
    pub(in crate::content) fn new(
        entry: &NatureEntry,
        nature: &Nature,
        tuning: &SandboxTuning,
        usual: &Name,
    ) -> Self {
        let (id, ticks) =
            (|name| nature.weather_id(name).unwrap_or(0), |seconds: f32| (seconds * TICKS).round() as u32);
        let mut spells: Vec<_> = entry.weather.iter().map(|it| (id(&it.kind), ticks(*it.seconds))).collect();
        let has_sky = !spells.is_empty() || entry.hour.is_some() || entry.day_seconds.is_some();
        spells.extend(spells.is_empty().then(|| (id(usual), 1)));
        Self {
            has_sky,
            beat: ticks(entry.step_seconds.map_or(0.0, |it| *it).max(1.0 / 6.0)),
            spells,
            first_hour: entry.hour.map_or(NOON, |it| *it),
            day: entry.day_seconds.map(|it| ticks(*it)),
            night: tuning.night.map(|it| *it),
        }
    }

    pub fn at(&self, tick: u32) -> Conditions {
        let passed = self.day.map_or(0.0, |day| (tick % day) as f32 * 24.0 / day as f32);
        Conditions { weather: self.spells[self.spell(tick).0].0, hour: (self.first_hour + passed) % 24.0 }
    }

    /// What the rules may find true or false of weather and hour, up to a tick or else at any time.
    pub fn possible_facts(&self, nature: &Nature, until: Option<u32>) -> PossibleFacts {
        if let Some(until) = until {
            return (0..=until)
                .step_by(self.beat as usize)
                .map(|tick| nature.facts_under(self.at(tick)))
                .collect();
        }
        // Between the ends of the spans that rules ask about, nothing changes.
        let mut hours = vec![self.at(0).hour];
        for fact in &nature.facts {
            if let (Fact::Hours(from, to), Some(_)) = (fact, self.day) {
                hours.extend([0.0, from % 24.0, to % 24.0]);
            }
        }
        let all = self
            .spells
            .iter()
            .flat_map(|&(weather, _)| hours.iter().map(move |&hour| Conditions { weather, hour }));
        all.map(|conditions| nature.facts_under(conditions)).collect()
    }

    pub fn is_night(&self, tick: u32) -> bool {
        is_between(self.at(tick).hour, self.night)
    }

    /// The next other weather, and in how many ticks it comes.
    pub fn forecast(&self, tick: u32) -> Option<(u16, u32)> {
        let (place, mut wait) = self.spell(tick);
        let mut later = self.spells.iter().cycle().skip(place + 1).take(self.spells.len());
        later.find_map(|&(weather, ticks)| {
            let found = (weather != self.spells[place].0).then_some((weather, wait));
            wait = wait.saturating_add(ticks);
            found
        })
    }

    /// Its place among the spells, and the ticks that are left of it.
    fn spell(&self, tick: u32) -> (usize, u32) {
        let (tick, mut end) =
            (u64::from(tick) % self.spells.iter().map(|it| u64::from(it.1)).sum::<u64>(), 0);
        let place = self.spells.iter().position(|spell| {
            end += u64::from(spell.1);
            tick < end
        });
        (place.unwrap_or(0), (end - tick) as u32)
    }
}
