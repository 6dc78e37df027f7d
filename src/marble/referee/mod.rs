//! The host's master: it settles claims, keeps the clock and ends the match.

mod checkpoints;
mod items;

use std::collections::BTreeMap;

use serde::Serialize;
use specs::Component;
use specs::prelude::*;

use super::board::Board;
use super::{Claim, Event, Fate, Life, Message, Player, Post, Soundness};
use crate::content::Status;
use crate::sim::{Group, Master, Mode, Outcome, Seating, SubjectId, Tick};
use crate::world::Spot;

/// A guest's view of the clock may be this many ticks old, and still count.
const LAG: u32 = Tick::PER_SECOND / 2;
/// The fewest ticks between two bumps of one pair.
const BUMP_GAP: u32 = 8;
/// The ticks from when the last ball has finished to the end of the match, in which it rolls out.
const ROLL_OUT: u32 = Tick::PER_SECOND / 2;

#[derive(Component, Clone, Debug, Default, Serialize)]
pub struct Referee {
    /// Tiles that will crumble or come back.
    due: Vec<(Tick, Spot, Soundness)>,
    /// When two balls last bumped, with the lower id first.
    bumped: BTreeMap<(SubjectId, SubjectId), Tick>,
    /// Somebody's time has run out.
    timed_out: bool,
    closing: Option<Tick>,
    /// For each tile that has been tried, whether a ball that comes back there must be lost. Only a cache.
    #[serde(skip)]
    death_traps: BTreeMap<[i32; 2], bool>,
}

pub struct Settle;

impl<'a> System<'a> for Settle {
    type SystemData = (Board<'a>, WriteExpect<'a, Post>, WriteStorage<'a, Referee>, ReadStorage<'a, Master>);

    fn run(&mut self, (mut board, mut post, mut referees, masters): Self::SystemData) {
        for (referee, _) in (&mut referees, &masters).join() {
            let mut court = Court { now: *board.now, board: &mut board, post: &mut post, referee };
            court.hear();
            court.keep_time();
            court.end();
        }
    }
}

/// The referee at work. Each decision takes effect at once, so the next claim is judged by it.
struct Court<'a, 'w> {
    now: Tick,
    board: &'a mut Board<'w>,
    post: &'a mut Post,
    referee: &'a mut Referee,
}

impl Court<'_, '_> {
    crate::sim::hear_inbox!(Message);

    fn decree(&mut self, event: Event) -> Option<()> {
        self.board.decree(self.post, event)
    }

    fn seat(&mut self, seating: Seating) -> Option<()> {
        let (ball, arrives) = (seating.orb, seating.seat.is_some());
        self.board.seat(&seating)?;
        self.post.send(SubjectId::HOST, Group::Everyone, Message::Seated(seating));
        let (track, player) = (&self.board.track, self.board.player(ball).filter(|_| arrives)?);
        let (mut spot, is_team) = (player.checkpoint, track.mode == Mode::Coop && player.time.is_none());
        // Who joins a team catches up with it, and once one of them has arrived can no longer hold it back.
        let reached =
            self.board.players.join().filter(|it| is_team && !it.gates.is_empty()).map(|it| it.checkpoint);
        spot = reached.min_by_key(|&it| track.routes().cost(it).unwrap_or(u32::MAX)).unwrap_or(spot);
        let is_too_late = is_team && self.board.players.join().any(|it| it.time.is_some());
        if spot != player.checkpoint {
            self.decree(Event::Checkpoint { ball, spot });
        }
        self.bring_back(ball, spot);
        is_too_late.then(|| self.decree(Event::Finished { ball, time: None }))?
    }

    fn settle(&mut self, ball: SubjectId, claim: Claim) -> Option<()> {
        let (player, now) = (self.board.player(ball).filter(|player| player.is_rolling()), self.now);
        match claim {
            Claim::Bumped { other, impulse, at } => {
                // A claim made before its ball had heard of the last bump is about that same bump.
                let pair = (ball.min(other), ball.max(other));
                self.board.mass(ball).and(self.board.mass(other)).filter(|_| ball != other)?;
                let is_new =
                    self.referee.bumped.get(&pair).is_none_or(|&last| last.plus(BUMP_GAP) < at.min(now));
                is_new.then(|| self.referee.bumped.insert(pair, now))?;
                self.decree(Event::Bumped { ball, other, impulse })
            }
            Claim::Touched(item) => player.map(drop).and_then(|()| self.take(ball, item)),
            Claim::Entered { spot, at } => player
                .filter(|it| at <= self.board.track.deadline(Some(it)))
                .map(drop)
                .and_then(|()| self.enter(ball, spot, at)),
            Claim::Lost { fate, rest } => {
                let player = player
                    .filter(|it| matches!(fate, Fate::Fell | Fate::Recalled) || it.can_be_harmed(now))?;
                let back = self.place_of_return(player, fate, rest);
                self.decree(Event::Lost {
                    ball,
                    fate,
                    until: now.after(self.board.track.course.tuning().return_seconds),
                    back,
                })
            }
        }
    }

    fn enter(&mut self, ball: SubjectId, spot: Spot, at: Tick) -> Option<()> {
        let course = self.board.track.course.clone();
        if let Some(crumbles) = course.ground_at(spot)?.kind.crumbles
            && self.board.track.soundness(spot) == Soundness::Whole
        {
            let gone = self.now.after(crumbles.after);
            self.referee
                .due
                .extend([(gone, spot, Soundness::Gone), (gone.after(crumbles.back), spot, Soundness::Whole)]);
            self.decree(Event::Tile { spot, soundness: Soundness::Cracking });
        }
        match course.gate_at(spot) {
            Some(gate) if course.gates[usize::from(gate)].goal => return self.arrive(ball, at),
            Some(gate) if !self.board.player(ball)?.gates.contains(&gate) => {
                let is_first = self.board.players.join().all(|player| !player.gates.contains(&gate));
                self.pass_checkpoint(ball, spot);
                if is_first || self.board.track.mode != Mode::Coop {
                    self.gain_time(ball, course.tuning().checkpoint_seconds);
                }
            }
            _ => {}
        }
        let pad = self.board.track.item(spot).filter(|&item| course.pickups[usize::from(item)].kind.fixed)?;
        self.take_effect(ball, pad)
    }

    /// A guest began and ends by the clock as it sees it, so the network takes nothing from its time.
    fn arrive(&mut self, ball: SubjectId, at: Tick) -> Option<()> {
        let (track, at) = (&self.board.track, at.clamp(self.now.minus(LAG), self.now));
        let left = at.seconds_until(track.deadline(self.board.player(ball)));
        let points = (left as u32).saturating_mul(track.course.tuning().second_score.into());
        self.decree(Event::Finished { ball, time: Some(at.0.saturating_sub(track.go.0)) });
        self.decree(Event::Scored { ball, points })
    }

    fn bring_back(&mut self, ball: SubjectId, spot: Spot) -> Option<()> {
        self.decree(Event::Placed { ball, spot })?;
        let until = self.now.after(self.board.track.course.tuning().safe_seconds);
        (self.now > self.board.track.go)
            .then(|| self.decree(Event::Granted { ball, status: Status::Safe, until }))?
    }

    fn keep_time(&mut self) {
        let (now, board) = (self.now, &*self.board);
        // On a LAN, word of a last-moment arrival may still be on its way.
        let grace = if board.track.mode == Mode::Solo { 0 } else { LAG };
        let state = |(&id, player): (&SubjectId, &Player)| {
            (id, player.life, board.track.deadline(Some(player)).plus(grace) <= now)
        };
        for (ball, life, is_late) in (&board.ids, &board.players).join().map(state).collect::<Vec<_>>() {
            match life {
                Life::Rolling | Life::Lost { .. } if is_late => {
                    self.referee.timed_out = true;
                    self.decree(Event::Finished { ball, time: None })
                }
                Life::Lost { until, back, .. } if until <= now => self.bring_back(ball, back),
                _ => None,
            };
        }
        let due: Vec<_> = self.referee.due.extract_if(.., |due| due.0 <= now).collect();
        due.into_iter().for_each(|(_, spot, soundness)| _ = self.decree(Event::Tile { spot, soundness }));
    }

    /// A team needs everyone at the goal; otherwise one is enough.
    fn end(&mut self) {
        let track = &self.board.track;
        let present: Vec<&Player> = self.board.players.join().filter(|it| it.life != Life::Absent).collect();
        let is_over = present.iter().all(|it| it.life == Life::Finished)
            && (!present.is_empty() || self.now >= track.deadline(None));
        let won = self.board.players.join().any(|player| player.time.is_some())
            && (track.mode != Mode::Coop || !self.referee.timed_out);
        self.referee.closing = self.referee.closing.or(Some(self.now.plus(ROLL_OUT))).filter(|_| is_over);
        if track.outcome == Outcome::Running
            && self.referee.closing.is_some_and(|closing| closing <= self.now)
        {
            self.decree(Event::Ended(if won { Outcome::Won } else { Outcome::Lost }));
        }
    }
}
