//! Shadows follow: they go on as they were told, and take over whatever their masters have announced since.

use specs::prelude::*;

use super::board::Board;
use super::monsters::walk;
use super::{Message, Post};
use crate::sim::{Beat, Envelope, Shadow, SubjectId};

pub struct Follow;

impl<'a> System<'a> for Follow {
    type SystemData = (Board<'a>, ReadStorage<'a, Shadow>, ReadExpect<'a, Post>, ReadExpect<'a, Beat>);

    fn run(&mut self, (mut board, shadows, post, beat): Self::SystemData) {
        if *beat == Beat::Masters {
            return;
        }
        for (motion, monster, _) in (&mut board.motions, (&mut board.monsters).maybe(), &shadows).join() {
            match monster {
                Some(monster) => walk(monster, motion, &board.labyrinth, *board.now),
                None => motion.coast(board.labyrinth.extent()),
            }
        }
        for envelope in post.incoming().iter().filter(|envelope| envelope.is_public()) {
            if board.directory.entity(envelope.from).is_some_and(|entity| shadows.contains(entity)) {
                follow(&mut board, envelope);
            }
        }
    }
}

fn follow(board: &mut Board, Envelope { from, message, .. }: &Envelope<Message>) -> Option<()> {
    let extent = board.labyrinth.extent();
    match *message {
        Message::Moved(motion) if motion.fits(extent) => *board.motion_mut(*from)? = motion,
        Message::Walking { motion, mood, path } if motion.fits(extent) => {
            let monster = board.monster_mut(*from)?;
            (monster.mood, monster.path) = (mood, path);
            *board.motion_mut(*from)? = motion;
        }
        Message::Selected(slot) => board.player_mut(*from)?.selected = slot,
        Message::Event(event) if *from == SubjectId::HOST => board.apply(event)?,
        Message::Seated(ref seating) if *from == SubjectId::HOST => board.seat(seating)?,
        _ => {}
    }
    Some(())
}
