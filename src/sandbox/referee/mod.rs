//! The host's master: it settles what hands ask for, changes the weather, and runs a duel.

mod edits;

use std::collections::BTreeMap;

use specs::Component;
use specs::prelude::*;

use self::edits::Memory;
use super::board::Board;
use super::{Command, Duel, Event, Message, Pace, Post, team};
use crate::content::{Age, Stamp};
use crate::sim::{Group, Mode, Outcome, Seating, SubjectId, Tick};
use crate::world::Node;
use crate::world::life::Board as LifeBoard;
use crate::world::rules::{mix, share};

/// Every second, the host tells the hashes of this many chunks, in turn.
const VOUCHED: u32 = 16;
const DUEL_PACE: Pace = Pace(2);

#[derive(Component, Default)]
pub struct Referee {
    memories: BTreeMap<SubjectId, Memory>,
    /// When each chunk was last sent, so that asking again and again costs nothing.
    mended: BTreeMap<Node, Tick>,
}

pub struct Settle;

impl<'a> System<'a> for Settle {
    type SystemData = (Board<'a>, WriteExpect<'a, Post>, WriteStorage<'a, Referee>);

    fn run(&mut self, (mut board, mut post, mut referees): Self::SystemData) {
        for referee in (&mut referees).join() {
            let mut court = Court { now: *board.now, board: &mut board, post: &mut post, referee };
            court.hear();
            court.change_weather();
            court.run_duel();
        }
    }
}

/// Lets guests find out whether their blocks have drifted from the host's.
pub struct Vouch;

impl<'a> System<'a> for Vouch {
    type SystemData = (Board<'a>, WriteExpect<'a, Post>);

    fn run(&mut self, (board, mut post): Self::SystemData) {
        if board.is_host() && board.globe.mode != Mode::Solo && board.now.0.is_multiple_of(Tick::PER_SECOND) {
            let rounds = (board.globe.land.grid.chunk_extent().volume() as u32).div_ceil(VOUCHED);
            let first = board.now.0 / Tick::PER_SECOND % rounds * VOUCHED;
            let hashes =
                (first..first + VOUCHED).map_while(|chunk| board.globe.chunk_hash(Node(chunk))).collect();
            post.send(
                SubjectId::HOST,
                Group::Everyone,
                Message::Event(Event::Hashes { first: Node(first), hashes }),
            );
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
        self.board.seat(&seating)?;
        self.referee.memories.retain(|&hand, _| seating.keep || hand != seating.orb);
        self.post.send(SubjectId::HOST, Group::Everyone, Message::Seated(seating));
        Some(())
    }

    fn settle(&mut self, hand: SubjectId, command: Command) -> Option<()> {
        self.board.player(hand).filter(|player| player.is_present)?;
        let globe = &mut *self.board.globe;
        let (is_free, board) = (globe.is_free(), globe.land.board.as_ref());
        let replaced =
            |board: LifeBoard, generation| Event::Board { board: board.pack(), rivals: None, generation };
        let event = match command {
            Command::Put { cells, block } => {
                return self.put(hand, cells.into_iter().map(|cell| (cell, block)).collect());
            }
            Command::Stamp { at, stamp } => return self.stamp(hand, at, &stamp),
            Command::Replant { from, to } => return self.replant(hand, from, to),
            Command::Carry { animal, to } => return super::animals::carry(self.board, self.post, animal, to),
            Command::Mend(chunk) => return self.mend(chunk),
            Command::Pace(pace) if globe.mode != Mode::Versus => Event::Pace(pace),
            _ if !is_free => return None,
            Command::Undo => return self.retrace(hand, true),
            Command::Redo => return self.retrace(hand, false),
            Command::Weather(to) => return self.bring_weather(to),
            Command::Hour(hour) => Event::Clock(globe.day() * u32::from(hour % 24) / 24),
            Command::Step => board.map(|_| Event::Step)?,
            Command::Back => globe.step_back()?,
            Command::Rewind => globe.rewind()?,
            Command::Clear if board?.population() <= Stamp::MOST_CELLS as u64 => {
                let cells = board?.cells().map(|cell| (cell, super::AIR)).collect();
                self.decree(Event::Pace(Pace::STILL));
                return self.put(hand, cells);
            }
            Command::Clear => replaced(LifeBoard::new(board?.layout()), globe.land.ledger.steps),
            Command::Law { rule, wraps } => replaced(board?.with(rule, [wraps; 2]), globe.land.ledger.steps),
            Command::Pace(_) | Command::Point(_) => return None,
        };
        if matches!(event, Event::Step | Event::Board { .. }) && self.board.globe.pace != Pace::STILL {
            self.decree(Event::Pace(Pace::STILL));
        }
        self.decree(event)
    }

    fn mend(&mut self, chunk: Node) -> Option<()> {
        let (globe, now) = (&self.board.globe, self.now);
        let chunks = Some(globe.land.grid.chunk_extent()).filter(|chunks| chunk.index() < chunks.volume())?;
        let last = self.referee.mended.entry(chunk).or_default();
        (*last == Tick(0) || last.plus(Tick::PER_SECOND / 2) <= now).then(|| *last = now)?;
        let event = match &globe.land.board {
            Some(board) => Event::Board {
                board: board.pack(),
                rivals: globe.rivals().map(LifeBoard::pack),
                generation: globe.land.ledger.steps,
            },
            None => Event::Chunk(globe.land.pack(chunks.pos(chunk))),
        };
        self.post.send(SubjectId::HOST, Group::Everyone, Message::Event(event));
        Some(())
    }

    /// From 0 to 1, by the world's seed and age.
    fn chance(&self, salt: u64) -> f32 {
        let ledger = &self.board.globe.land.ledger;
        share(mix(ledger.seed ^ salt), ledger.age)
    }

    /// To any other, by their odds.
    fn change_weather(&mut self) -> Option<()> {
        let (globe, forecast) = (&self.board.globe, self.board.globe.land.ledger.weather);
        let weathers = (globe.is_beat() && globe.land.ledger.age >= forecast.until)
            .then_some(&globe.level.nature.weathers)?;
        let others =
            || (0..).zip(weathers).filter(|it| it.0 != forecast.now).map(|(id, it)| (id, *it.1.odds));
        let mut left = self.chance(1) * others().map(|it| it.1).sum::<f32>();
        let next = others().find(|&(_, odds)| (left < odds, left -= odds).0);
        self.bring_weather(next.map_or(forecast.now, |it| it.0))
    }

    fn bring_weather(&mut self, to: u16) -> Option<()> {
        let [shortest, longest] =
            self.board.globe.level.nature.weathers.get(usize::from(to))?.1.seconds.map(|it| *it);
        let seconds = shortest + (longest - shortest) * self.chance(2);
        self.decree(Event::Weather {
            to,
            until: self
                .board
                .globe
                .land
                .ledger
                .age
                .saturating_add((seconds * Tick::PER_SECOND as f32) as Age),
        })
    }

    fn run_duel(&mut self) -> Option<()> {
        let duel = Duel::of(&self.board.globe).filter(|_| self.board.globe.outcome == Outcome::Running)?;
        if self.now < duel.ends {
            return (self.now >= duel.runs && self.board.globe.pace != DUEL_PACE)
                .then(|| self.decree(Event::Pace(DUEL_PACE)))?;
        }
        self.decree(Event::Pace(Pace::STILL));
        let counts = Duel::counts(&self.board.globe);
        let seated = (&self.board.ids, &self.board.players).join().filter(|it| !it.1.seat.name.is_empty());
        for hand in seated.map(|it| *it.0).collect::<Vec<_>>() {
            self.decree(Event::Scored { hand, score: counts[usize::from(team(hand).0) - 1] });
        }
        self.decree(Event::Ended(Outcome::Won))
    }
}
