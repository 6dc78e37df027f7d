//! The host's check on a guest's orb: it follows the master's ticks one by one, and passes on only what is possible.

use specs::prelude::*;

use super::board::Board;
use super::{Claim, Labyrinth, Message, Motion, Mover, Player};
use crate::content::{Admits, Status};
use crate::sim::{Envelope, History, Stride, SubjectId, Tick};
use crate::world::{Direction, Pos};

/// A status may have run out here this many ticks before it does for the guest.
const LAG: u32 = 5 * Tick::PER_SECOND;

#[derive(Default)]
pub struct Escort {
    /// The master's motion after the last stride that counted, and the placing that it follows from.
    known: Option<(u8, Motion)>,
    /// Until then, it may claim the cell that it began in.
    begun: bool,
}

fn was_beside(history: &History, subject: SubjectId, cell: Pos, labyrinth: &Labyrinth) -> bool {
    let around =
        Direction::ALL.map(|way| labyrinth.step(cell, way, Mover::Orb).unwrap_or(cell + way.vector()));
    history.places_of(subject).any(|at| at == cell || around.contains(&at))
}

impl Escort {
    /// The mail that makes the orb's shadow take these strides in the host's next tick. With none, it stands still.
    pub fn follow(
        &mut self,
        orb: SubjectId,
        strides: Vec<Stride<Message>>,
        world: &World,
        history: &History,
    ) -> Vec<Envelope<Message>> {
        let board: Board = world.system_data();
        let (Some(player), Some(&shown)) = (board.player(orb), board.motion(orb)) else { return Vec::new() };
        let (labyrinth, extent) = (&*board.labyrinth, board.labyrinth.extent());
        let mut motion = self.known.filter(|known| known.0 == player.placed).map_or(shown, |known| known.1);
        let (mut messages, mut strode) = (Vec::new(), false);
        for stride in strides {
            let selected = stride.messages.iter().rfind(|message| matches!(message, Message::Selected(_)));
            messages.extend(selected.cloned());
            if stride.placed != player.placed || !player.is_alive() {
                continue;
            }
            let mut next = motion;
            next.coast(extent);
            let announced = stride
                .messages
                .iter()
                .find_map(|it| if let Message::Moved(to) = it { Some(*to) } else { None });
            let next = announced.unwrap_or(next);
            if !is_possible(&motion, &next, player, labyrinth, *board.now) {
                messages.push(Message::Claim(Claim::Strayed));
                break;
            }
            let entered = !std::mem::replace(&mut self.begun, true) || next.cell != motion.cell;
            let believable = |claim: &Claim| match *claim {
                Claim::Entered(cell) => entered && cell == next.cell,
                Claim::Met(other) | Claim::Caught(other) => was_beside(history, other, next.cell, labyrinth),
                Claim::Use { .. } | Claim::Burnt => true,
                Claim::Strayed => false,
            };
            let mut claims: Vec<Claim> = Vec::new();
            for message in &stride.messages {
                claims.extend(match message {
                    Message::Claim(claim) if claims.len() < 8 && !claims.contains(claim) => {
                        Some(*claim).filter(believable)
                    }
                    _ => None,
                });
            }
            messages.extend(claims.into_iter().map(Message::Claim));
            (motion, strode) = (next, true);
        }
        self.known = Some((player.placed, motion));

        let (mut coasted, wanted) =
            (shown, Motion { speed: if strode { motion.speed } else { 0 }, ..motion });
        coasted.coast(extent);
        let moved = (wanted != coasted).then_some(Message::Moved(wanted));
        let address = |message| {
            let to = if matches!(message, Message::Claim(_)) { SubjectId::HOST } else { orb };
            Envelope { from: orb, to: to.into(), message }
        };
        moved.into_iter().chain(messages).map(address).collect()
    }
}

/// No faster than the orb could be at its best, and through no wall.
fn is_possible(from: &Motion, to: &Motion, player: &Player, labyrinth: &Labyrinth, now: Tick) -> bool {
    let (tuning, here) = (labyrinth.level.tuning(), &labyrinth.block(from.cell).kind);
    let haste = if player.has(Status::Haste, now.minus(LAG)) { tuning.haste.max(1.0) } else { 1.0 };
    let boost =
        tuning.run.max(1.0) * haste * here.pace.map_or(1.0, |pace| pace.max(1.0)) * tuning.climb.max(1.0);
    let level = tuning.speed.max(*tuning.chaser_speed) * boost + here.conveys.map_or(0.0, |belt| *belt);
    let fastest =
        Motion::pace(if to.heading.is_level() { level.max(0.5) } else { level.max(*tuning.fall_speed) }) + 1;
    let mut steered = Motion { heading: to.heading, speed: to.speed, facing: to.facing, ..*from };
    // A floor crumbles here a moment before it does for the guest, and comes back sooner too.
    let fickle = labyrinth.level.block(labyrinth.level.grid.get(from.cell)).crumbled.is_some();
    let open = to.heading != Direction::Up && labyrinth.block(to.cell).kind.admits == Admits::Everyone;
    let legal = to.cell == from.cell
        || (fickle && open)
        || labyrinth.step(from.cell, to.heading, player.mover()) == Some(to.cell);
    to.fits(labyrinth.extent()) && to.speed <= fastest && legal && {
        steered.coast(labyrinth.extent());
        steered == *to
    }
}
