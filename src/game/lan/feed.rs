//! What one guest gets of a match. Events always go out; news that can wait shares what is left of a byte budget,
//! the nearest and stalest first.

use std::collections::BTreeMap;

use serde::Serialize;

use super::protocol::{BATCH, Down, Packed};
use crate::sim::{Envelope, Game, Simulation, SubjectId, Tick};
use crate::world::Pos;

/// Bytes a tick. Headers take about 30 more, which leaves room for resending under 32 kbit/s.
const BUDGET: i32 = 25;
/// News gets at least this much a tick, however much else happens, and can save up this much.
const LEAST: i32 = 6;
const MOST_SAVED: i32 = 400;
/// News from this near goes out whatever it costs. A floor counts as several cells, as it hides what is on it.
const NEAR: i32 = 9;
const FLOOR: i32 = 6;

pub struct Feed<G: Game> {
    /// The subjects whose news the guest has not had, and since when.
    stale: BTreeMap<SubjectId, Tick>,
    credit: i32,
    ticks: Vec<Vec<Envelope<G::Message>>>,
}

impl<G: Game> Default for Feed<G> {
    fn default() -> Self {
        Self { stale: BTreeMap::new(), credit: 0, ticks: Vec::new() }
    }
}

impl<G: Game> Feed<G> {
    /// Takes in the tick just run, and returns a batch when one is full. A watcher has no orb, and cares about all.
    pub fn take(
        &mut self,
        simulation: &Simulation<G::Message>,
        whereabouts: &[(SubjectId, Pos)],
        orb: Option<SubjectId>,
    ) -> Option<Down> {
        let (now, mut mail) = (simulation.tick(), Vec::new());
        for envelope in simulation.post().published() {
            match G::can_wait(&envelope.message) {
                true => _ = self.stale.entry(envelope.from).or_insert(now),
                false => mail.push(envelope.clone()),
            }
        }
        self.credit = (self.credit + (BUDGET - mail.iter().map(size).sum::<i32>()).max(-BUDGET))
            .clamp(-MOST_SAVED, MOST_SAVED);

        let watched = |it: &&(SubjectId, Pos)| orb.map_or(it.0.is_seat(), |orb| orb == it.0);
        let eyes: Vec<Pos> = whereabouts.iter().filter(watched).map(|it| it.1).collect();
        let distance = |cell: Pos| {
            eyes.iter().map(|eye| (eye - cell).abs().dot(&Pos::new(1, FLOOR, 1))).min().unwrap_or(NEAR)
        };
        let mut waiting = Vec::new();
        for &(id, cell) in whereabouts {
            if let Some(since) = self.stale.get(&id)
                && let Some(message) = G::news(&simulation.world, id)
            {
                let distance = distance(cell);
                let urgency = if distance <= NEAR {
                    u32::MAX
                } else {
                    (now.0 - since.0 + 1) * 10_000 / (distance * distance) as u32
                };
                waiting.push((urgency, Envelope { from: id, to: id.into(), message }));
            }
        }
        waiting.sort_by_key(|it| std::cmp::Reverse(it.0));
        for (place, (urgency, news)) in waiting.into_iter().enumerate() {
            let its_turn = place == 0
                && now.0.is_multiple_of((size(&news) / LEAST).max(1) as u32)
                && self.credit <= -MOST_SAVED;
            if urgency == u32::MAX || self.credit > 0 || its_turn {
                self.credit -= size(&news);
                self.stale.remove(&news.from);
                mail.push(news);
            }
        }
        self.ticks.push(mail);
        (self.ticks.len() >= BATCH).then(|| self.rest())
    }

    /// The ticks that have not gone out yet.
    pub fn rest(&mut self) -> Down {
        Down::Ticks(Packed::of(&std::mem::take(&mut self.ticks)))
    }
}

fn size(envelope: &impl Serialize) -> i32 {
    postcard::to_stdvec(envelope).map_or(0, |bytes| bytes.len() as i32)
}
