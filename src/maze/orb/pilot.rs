//! Turns the moves that a player presses into the way that the orb goes.

use serde::Serialize;
use specs::{Component, DenseVecStorage};

use crate::content::Tuning;
use crate::maze::{Labyrinth, Motion, Move, Mover};
use crate::sim::Tick;
use crate::world::Direction;

/// The most ticks between two taps that mean one about-turn.
const DOUBLE_TAP: u32 = 20;
/// Full stamina.
const RESTED: u32 = 1 << 20;

#[derive(Component, Clone, Debug, Default, Serialize)]
pub struct Pilot {
    /// Oldest first.
    held: Vec<Move>,
    /// The newest move, until it has been carried out or is forgotten.
    wish: Option<(Move, Tick)>,
    /// A turn that has found no opening, and until when pressing it again turns the orb round.
    unturned: Option<(Move, Tick)>,
    pub(super) run: bool,
    /// It has claimed the cell that it began in.
    pub(super) begun: bool,
    tiredness: u32,
    /// Out of breath, until half the stamina is back.
    winded: bool,
}

/// What the pilot has decided for one tick.
pub(super) struct Course {
    pub way: Option<Direction>,
    pub facing: Direction,
    /// The way that the player most wants to go, possible or not.
    pub pushing: Option<Direction>,
}

impl Pilot {
    /// From 0 to 1.
    pub fn stamina(&self) -> f32 {
        1.0 - self.tiredness as f32 / RESTED as f32
    }

    pub(super) fn press(&mut self, pressed: Move, forget: Tick) {
        self.release(pressed);
        self.held.push(pressed);
        let again = self.unturned.take().is_some_and(|(turn, until)| turn == pressed && forget <= until);
        self.unturned =
            matches!(pressed, Move::Turn(_)).then(|| (pressed, forget.plus(DOUBLE_TAP))).filter(|_| !again);
        self.wish = Some((if again { Move::Turn(2) } else { pressed }, forget));
    }

    pub(super) fn release(&mut self, released: Move) {
        self.held.retain(|&held| held != released);
    }

    pub(super) fn forget(&mut self) {
        self.wish = None;
    }

    /// Spends or regains stamina, and says whether the orb runs in this tick.
    pub(super) fn breathe(&mut self, moving: bool, tuning: &Tuning) -> bool {
        let running = self.run && moving && !self.winded;
        let share = |span| RESTED / Tick::count(span).max(1);
        self.tiredness = match running {
            true => (self.tiredness + share(tuning.run_seconds)).min(RESTED),
            false => self.tiredness.saturating_sub(share(tuning.rest_seconds)),
        };
        self.winded = self.tiredness == RESTED || (self.winded && self.tiredness > RESTED / 2);
        running
    }

    pub(super) fn course(
        &mut self,
        motion: &Motion,
        mover: Mover,
        labyrinth: &Labyrinth,
        now: Tick,
    ) -> Course {
        let corner = Motion::length(*labyrinth.level.tuning().corner);
        let open = |way| labyrinth.step(motion.cell, way, mover).is_some();
        let can_go = |way| motion.can_go(way, corner, open);
        // Pushing against a ladder climbs it, and pushing away from its top goes down it.
        let (here, below) =
            (labyrinth.block(motion.cell), labyrinth.block(motion.cell + Direction::Down.vector()));
        let aim = |wanted: Move, facing: Direction| {
            let way = match wanted {
                Move::Step(quarters) => facing.turned(quarters.into()),
                Move::Toward(way) => way,
                Move::Turn(_) => return None,
            };
            let from_top =
                below.kind.ladder && way == below.facing.opposite() && open(Direction::Down) && !open(way);
            Some(match way {
                _ if here.kind.ladder
                    && way == here.facing
                    && open(Direction::Up)
                    && motion.near_centre_line(corner) =>
                {
                    Direction::Up
                }
                _ if from_top && motion.near_centre_line(corner) => Direction::Down,
                _ => way,
            })
        };

        self.wish = self.wish.filter(|(wish, forget)| *forget >= now || self.held.contains(wish));
        let mut facing = motion.facing;
        if let Some((Move::Turn(quarters), _)) = self.wish {
            // Under way, a turn waits for its opening; otherwise it happens on the spot.
            let turned = facing.turned(quarters.into());
            let stepping = self.held.iter().rev().find(|held| matches!(held, Move::Step(_)));
            let under_way =
                stepping.filter(|&&step| motion.speed > 0 && aim(step, facing).is_some_and(can_go));
            if under_way.is_none_or(|&step| aim(step, turned).is_some_and(can_go)) {
                (facing, self.wish, self.unturned) = (turned, None, None);
            }
        }

        // The newest move that is possible wins, unless a newer one points the other way.
        let moves = self.wish.map(|(wish, _)| wish).into_iter().chain(self.held.iter().rev().copied());
        let wanted: Vec<(Move, Direction)> = moves.filter_map(|it| Some((it, aim(it, facing)?))).collect();
        let overruled =
            |rank: usize, way: Direction| wanted[..rank].iter().any(|newer| newer.1 == way.opposite());
        let chosen = wanted
            .iter()
            .enumerate()
            .find(|&(rank, it)| can_go(it.1) && !overruled(rank, it.1))
            .map(|it| it.1);
        if chosen.is_some_and(|chosen| self.wish.is_some_and(|(wish, _)| wish == chosen.0)) {
            self.wish = None;
        }
        if let Some((Move::Toward(way), _)) = chosen.or(wanted.first().filter(|_| motion.speed == 0)) {
            facing = if way.is_level() { *way } else { facing };
        }

        // A move that is not possible yet keeps the orb going, so that it can be pressed before the junction.
        let waiting = !wanted.is_empty() && !overruled(wanted.len(), motion.heading);
        let rolling = motion.speed > 0 && (waiting || here.kind.slippery) && can_go(motion.heading);
        let carried = here.kind.conveys.map(|_| here.facing).filter(|&way| can_go(way));
        let way = match labyrinth.pull(motion.cell, mover) {
            Some(pull) => Some(pull).filter(|&pull| can_go(pull)),
            None => chosen.map(|it| it.1).or(rolling.then_some(motion.heading)).or(carried),
        };
        Course { way, facing, pushing: wanted.first().map(|it| it.1) }
    }
}
