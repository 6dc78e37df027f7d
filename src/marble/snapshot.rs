//! The whole public state of a match, for keyframes and hashes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use specs::prelude::*;

use super::ball::Pilot;
use super::board::Board;
use super::creatures::Mind;
use super::growth::follow_world;
use super::referee::Referee;
use super::{Body, Clockwork, Motion, Player, Roller, Soundness, Track};
use crate::sim::{Outcome, Random, SubjectId, Tick, Wilds, digest, digest_all};
use crate::world::Spot;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    tick: Tick,
    outcome: Outcome,
    bonus: u32,
    stunned: Tick,
    taken: BTreeSet<u16>,
    unsound: Vec<(Spot, Soundness)>,
    players: Vec<(SubjectId, Player)>,
    motions: Vec<(SubjectId, Motion)>,
}

impl Snapshot {
    pub fn take(world: &World) -> Self {
        let board: Board = world.system_data();
        let track = &board.track;
        Self {
            tick: *board.now,
            outcome: track.outcome,
            bonus: track.bonus,
            stunned: track.stunned,
            taken: track.taken.clone(),
            unsound: track
                .unsound
                .iter()
                .map(|(&index, &soundness)| (track.field.spot(index), soundness))
                .collect(),
            players: (&board.ids, &board.players).join().map(|it| (*it.0, it.1.clone())).collect(),
            motions: (&board.ids, &board.motions).join().map(|it| (*it.0, *it.1)).collect(),
        }
    }

    pub fn restore(&self, world: &World) {
        let mut board: Board = world.system_data();
        let track = &mut *board.track;
        *world.write_resource() = Clockwork::at(*board.now, track);
        (track.outcome, track.bonus, track.stunned) = (self.outcome, self.bonus, self.stunned);
        track.taken.clone_from(&self.taken);
        let mended: Vec<_> =
            track.unsound.keys().map(|&index| (track.field.spot(index), Soundness::Whole)).collect();
        mended
            .iter()
            .chain(&self.unsound)
            .for_each(|&(spot, soundness)| _ = track.set_soundness(spot, soundness));
        world.try_fetch_mut::<Wilds>().into_iter().for_each(|mut wilds| follow_world(&mut board, &mut wilds));
        for (id, saved) in &self.players {
            board.player_mut(*id).into_iter().for_each(|player| player.clone_from(saved));
        }
        for &(id, saved) in &self.motions {
            board.motion_mut(id).into_iter().for_each(|motion| *motion = saved);
        }
    }

    /// Covers what all machines must agree on: tiles, items, clocks, times, scores and the outcome.
    pub fn hash(&self) -> u64 {
        let players = self.players.iter().map(|(id, it)| (id, it.score, it.deaths, it.time, it.bonus));
        digest(&(self.outcome, self.bonus, &self.taken, &self.unsound, players.collect::<Vec<_>>()))
    }
}

pub fn state_hash(world: &World) -> u64 {
    let course = world.fetch::<Track>().course.clone();
    let masters = [
        digest_all::<Body>,
        digest_all::<Roller>,
        digest_all::<Pilot>,
        digest_all::<Mind>,
        digest_all::<Referee>,
    ];
    digest(&(
        Snapshot::take(world),
        masters.map(|digest| digest(world)),
        world.fetch::<Random>().0.get_seed(),
    )) ^ Wilds::hash_in(world, course.living.as_ref())
}
